"""The sandbox, overriding a prediction, and pruning."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.rules import sandbox
from casewright.rules.corrector import Corrector, Prediction
from casewright.rules.prune import prune
from casewright.rules.rulebook import make_learned_rule
from casewright.rules.transitions import Transition


def rule(body, action=None):
    return make_learned_rule(action, body, f"def rule(state, action):\n    {body}", "test")


def saying(success, states):
    return rule(f"return ('why', {success}, 'how') if state in {list(states)} else None")


def history(failures, count=10):
    return [Transition(at, "go", at not in failures, f"line {at}") for at in range(count)]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("while True: pass", "it runs for more than"),
        ("return 1 / 0", "it raises ZeroDivisionError"),
        ("return rule(state, action)", "it raises RecursionError"),
        ("return 'a' * 10**10", "it needs more than 256 MB"),
        ("open(PATH, 'w').write('x')", "it tries to open a file"),
        ("import socket", "it imports a module"),
        ("return __import__('os')", "it raises"),
        ("exec('1')", "it tries to run other code"),
        ("return (", "its code is not Python"),
        ("return False", "it gives neither"),
        ("pass" + " " * 10_000 + "#", "its code is longer"),
    ],
    ids=lambda text: text[:24],
)
def test_a_faulty_rule_is_dropped_with_its_reason_and_the_others_go_on(body, reason, tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox, "SECONDS", 0.3)
    faulty, sound = rule(body.replace("PATH", repr(str(tmp_path / "made")))), saying(False, [1])
    corrector = Corrector([faulty, sound])
    assert [each.success for each in corrector.correct([(0, "go"), (1, "go")], [True, True])] == [True, False]
    assert list(corrector.dropped) == [faulty.name] and corrector.dropped[faulty.name].startswith(reason)
    assert not (tmp_path / "made").exists()


def test_the_interpreter_itself_has_no_files(tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox, "_inspect", lambda code: None)
    (secret := tmp_path / "secret").write_text("hidden")
    corrector = Corrector([rule(f"return open({str(secret)!r}).read(), False, ''")])
    assert corrector.correct([(0, "go")], [True]) == [Prediction(True)] and corrector.dropped


def test_a_rule_cannot_change_the_state_for_the_next():
    state, rules = {"n": 1}, [rule("state['n'] = 0"), rule("return '', bool(state['n']), ''")]
    assert Corrector(rules).correct([(state, "go")], [True])[0].success and state == {"n": 1}


def test_a_rule_overrides_only_where_it_fires_and_disagrees():
    no, yes, other = saying(False, [0, 1, 4]), saying(True, [2, 4]), rule("return '', False, ''", "jump")
    predictions = Corrector([yes, no, other]).correct([(at, "go") for at in range(5)], [True, False, False, True, True])
    refused, allowed = Prediction(False, "why", "how", no.name), Prediction(True, "why", "how", yes.name)
    assert predictions == [refused, Prediction(False), allowed, Prediction(True), refused]


def test_pruning_takes_the_widest_first_and_says_why_the_others_go():
    wide, within, last, idle, harmful = (saying(False, s) for s in ([0, 1, 2], [1, 2], [2, 3], [], [4, 7, 8]))
    candidates, seen = [idle, within, harmful, last, wide], history(range(5))
    kept, dropped = prune(candidates, seen, [True] * 10)
    assert [(each.name, each.corrects) for each in kept] == [(wide.name, 3), (last.name, 2)]
    assert kept[1].explains == ('line 2: "go"', 'line 3: "go"')
    assert {each.rule: each.reason for each in dropped} == {
        within.name: "other rules correct what it does",
        idle.name: "it corrects nothing",
        harmful.name: "it breaks 2 right predictions, and corrects 1",
    }
    kept, dropped = prune(candidates, seen, [True] * 10, most=1)
    assert len(kept) == 1 and {each.rule: each.reason for each in dropped}[last.name] == "it is past the cap of 1"


STATES = st.frozensets(st.integers(0, 9))


@settings(max_examples=30)
@given(STATES, STATES, st.lists(st.tuples(st.booleans(), STATES), max_size=5))
def test_each_rule_that_is_kept_lowers_the_wrong_predictions(failures, predicted_to_fail, candidates):
    seen, base = history(failures), [at not in predicted_to_fail for at in range(10)]
    kept, _ = prune([saying(*each) for each in candidates], seen, base)

    def wrong(rules):
        predictions = Corrector(rules).correct([(each.state, each.action) for each in seen], base)
        return sum(guess.success != each.success for guess, each in zip(predictions, seen, strict=True))

    counts = [wrong(kept[:count]) for count in range(len(kept) + 1)]
    assert counts == sorted(set(counts), reverse=True)
