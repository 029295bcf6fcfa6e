import random
import re

from casewright.definition.phrases import load_phrases
from casewright.workspace.defaults import DEFAULTS


def test_a_long_route_is_told_in_short_sentences_with_every_move_in_order():
    phrases, rng = load_phrases(DEFAULTS), random.Random(0)
    for count in range(1, 15):
        keys = [rng.choice(("W", "A", "S") if at % 2 else ("left", "right")) for at in range(count)]
        sentences = [re.findall(r"(?:step|turn) \w+", each) for each in phrases.steps(keys).split(". ")]
        assert [move for each in sentences for move in each] == [phrases.keys[key] for key in keys]
        assert all(min(count, 2) <= len(each) <= 4 for each in sentences)
