import random
from collections import Counter

import pytest

from casewright.core.case import Case, Chunk, Hidden, Inputs, MediaFile, Provenance, Scene
from casewright.core.errors import InputError
from casewright.dataset.questions import QuestionSet
from casewright.workspace.defaults import DEFAULTS


def twins(name, answers, wrong=(), suite="VDR", seed=0, **inputs):
    """A group. `wrong` is every twin's alternatives, or a list with each one's own."""
    return [
        Case(
            id=f"{name}-{at}",
            suite=suite,
            category="any",
            scene=Scene(),
            twin_group=name if len(answers) > 1 else None,
            inputs=Inputs(**{"prompt": "Go on."} | inputs),
            hidden=Hidden(
                outcome=answer,
                answer=answer,
                alternatives=wrong[at] if isinstance(wrong, list) else wrong,
                salt=f"{seed} {name} {at}",
            ),
            provenance=Provenance(source="test"),
        )
        for at, answer in enumerate(answers)
    ]


def ask(*groups, root=DEFAULTS):
    return QuestionSet(root, [case for group in groups for case in group])


def options(*group):
    return sorted(next(iter(ask(twins("g", *group)).questions.values())).options)


def singles(count, size=4, suite="VDR", seed=0):
    wrong = tuple(f"wrong {at}" for at in range(size - 1))
    return [twins(f"{suite}{size}-{at}", ["right"], wrong, suite, seed) for at in range(count)]


def test_twins_share_their_options_and_always_one_letter_gets_no_group_right():
    found = ask(twins("four", ["red", "blue", "blue", "red"], ("green",)), twins("same", ["red", "red"], ("blue",)))
    four = [each for each in found.questions.values() if each.case.group == "four"]
    assert len({each.text for each in four}) == 1 and sorted(four[0].options) == ["blue", "green", "red"]
    assert all(each.options[each.answer] == each.case.hidden.answer and each.twins == 4 for each in four)
    assert found.questions["same-0"].twins == 0


def test_no_option_repeats_another_or_could_be_right_too():
    assert options(["The red ball."], ("red  ball", "A blue ball", "the blue ball!", "", "None of the above")) == [
        "A blue ball",
        "The red ball.",
    ]
    assert options(["-1"], ("1", "1.5", "15")) == ["-1", "1", "1.5", "15"]
    lists = [("It goes right.", "It stops."), ("It goes left.", "it stops")]
    assert options(["Left.", "Right."], lists) == ["It stops.", "Left.", "Right."]
    many = options(["x", "y"], tuple(f"wrong {at}" for at in range(40)))
    assert len(many) == 26 and {"x", "y"} <= set(many)


def test_cases_that_are_left_out_have_a_reason():
    one, other = twins("reworded", ["It falls.", "It drops."], ("It rises.",))
    found = ask(
        twins("alone", ["x"]),
        twins("repeats", ["x"], ("X.",)),
        twins("many", [f"n{at}" for at in range(27)]),
        twins("above", ["None of the above"], ("x",)),
        [one, other.replace(hidden=other.hidden.replace(outcome="It falls."))],
    )
    reasons = {
        "alone": "no alternatives",
        "repeats": "surely",
        "many": "26",
        "above": "order",
        "reworded": "two options",
    }
    assert not found.questions and all(words in found.left_out[f"{name}-0"] for name, words in reasons.items())


@pytest.mark.parametrize("seed", range(3))
def test_right_positions_are_balanced_in_each_suite_and_overall(seed):
    pairs = [twins(f"p{at}", ["x", "y"], ("v", "w"), "ADR", seed) for at in range(9)]
    groups = [
        *pairs,
        *(g for suite in ("VDR", "MSR", "AVIR") for size in (2, 4) for g in singles(13, size, suite, seed)),
    ]
    counts = {}
    for each in ask(*groups).questions.values():
        for suite in (each.case.suite, "all"):
            size = len(each.options)
            counts.setdefault((suite, size), Counter(dict.fromkeys(range(size), 0)))[each.answer] += 1
    assert all(max(each.values()) - min(each.values()) <= 1 for each in counts.values())


def test_the_order_follows_the_secret_and_changes_little_between_versions():
    def orders(groups):
        return {name: each.options for name, each in ask(*groups).questions.items()}

    first, groups = orders(singles(200)), singles(200)
    random.Random(0).shuffle(groups)
    assert orders(groups) == first
    later = orders(singles(205)[3:])
    assert sum(later[name] != first[name] for name in first.keys() & later.keys()) <= 10
    other = orders(singles(200, seed=1))  # the same ids and texts
    assert sum(other[name].index("right") == first[name].index("right") for name in first) < 75


def test_the_wording_names_the_inputs_and_the_steps(tmp_path):
    media = {role: MediaFile(sha256="0" * 64, kind="image", format="png") for role in ("view_2", "view_1")}
    controls = (Chunk(id="1", keys=("W", "left")), Chunk(id="2", text="Open it"), Chunk(id="3", keys=("stay",)))
    group = twins("g", ["x\ny"], ("z",), "MSR", media=media, controls=controls, parameters={"mass_kg": 2})
    text = ask(group).questions["g-0"].text
    assert "- a picture (view 1)\n- a picture (view 2)" in text and ". x y\n" in text and "mass_kg = 2" in text
    assert '"curve forward to the left", "Open it", "wait"' in text
    assert ask(twins("q", ["x"], ("y",), prompt="Which is it?")).questions["q-0"].text.startswith("Which is it?\n\nA. ")

    (own := tmp_path / "prompts/models/question.j2").parent.mkdir(parents=True)
    own.write_text("{{ prompt }}")
    with pytest.raises(InputError, match="does not show the options"):
        ask(group, root=tmp_path)
