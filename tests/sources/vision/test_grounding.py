"""A plan may name only the things that were seen in its picture."""

import pytest

from casewright.definition.taxonomy import Taxonomy
from casewright.sources.vision.grounding import Grounding
from casewright.workspace.defaults import DEFAULTS

GROUNDING = Grounding(Taxonomy.load(DEFAULTS))
THINGS = ["white ceramic mug", "glass jug of water", "Wooden Chairs", "woman in a red coat"]


@pytest.mark.parametrize("name", ["mug", "The white mug", "jug of water", "wooden chair", "woman"])
def test_a_listed_thing_may_be_named_more_briefly(name):
    assert GROUNDING.unlisted([name], THINGS) == []


@pytest.mark.parametrize("name", ["red mug", "white", "glass", "table", "mug handle", "white jug", "the"])
def test_a_name_cannot_add_to_what_was_seen(name):
    assert GROUNDING.unlisted([name], THINGS) == [name]


@pytest.mark.parametrize(
    ("text", "result", "absent"),
    [
        ("Give the mug a gentle push to the left, toward the woman's chair.", False, []),
        ("The water runs out of the jug and leaves a small puddle.", True, []),
        ("Wipe up the puddle.", False, ["the puddle"]),
        ("A white dog knocks the mug over.", True, ["a white dog knocks"]),
        ("Put two spoons in the mug.", False, ["two spoons"]),
    ],
)
def test_a_sentence_speaks_only_of_what_was_seen(text, result, absent):
    assert GROUNDING.absent(text, THINGS, result) == absent
