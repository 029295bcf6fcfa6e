"""The inducer that needs no model, on worlds whose true rules are known."""

import json
import random
from statistics import mean

import pytest

import casewright
from casewright.rules.rulebook import load_rules
from worlds import BlockFacts, Blocks, Grid, SmallGrid, TinyGrid, Towers, Vault, Workshop, wander

SLOW = Grid, SmallGrid, TinyGrid, Blocks, BlockFacts


def accuracy(rules, records):
    said = casewright.predict_with_rules(rules, records).predictions
    return mean(guess.success == each["success"] for guess, each in zip(said, records, strict=True))


@pytest.mark.slow
@pytest.mark.parametrize("world", [Vault, Towers, Workshop, *(pytest.param(w, marks=pytest.mark.slow) for w in SLOW)])
@pytest.mark.parametrize(("noise", "least"), [(0, 0.98), (0.08, 0.94)])
def test_rules_predict_play_that_they_never_saw(world, noise, least, tmp_path):
    learned = casewright.learn_rules(wander(world(), 400, noise=noise), tmp_path / "rules.yaml")
    unseen = wander(world(), 300, seed=1)
    assert mean(not each["success"] for each in unseen) > 2 * (1 - least), "with no rules, the bar is far off"
    assert accuracy(learned.path, unseen) >= least and len(learned.rules) <= 10


def test_outcomes_that_depend_on_nothing_give_no_rule(tmp_path):
    rng = random.Random(0)
    records = [each | {"success": rng.random() < 0.7} for each in wander(Vault(), 300)]
    assert casewright.learn_rules(records, tmp_path / "rules.yaml").rules == ()


@pytest.mark.parametrize(
    ("fails", "words"),
    [
        (lambda s, to: to == s["at"], "action.to is state.at"),
        (lambda s, to: to not in s["open"], "action.to is not in state.open"),
        (lambda s, to: s["hand"] is not None, "state.hand is not empty"),
        (lambda s, to: s["fuel"] < 4, "state.fuel is below 4"),
        (lambda s, to: s["hand"] and to not in s["open"], "state.hand is not empty"),
    ],
)
def test_each_kind_of_relation_is_found_and_put_in_words(fails, words, tmp_path):
    rng, places, records = random.Random(0), list("abcdef"), []
    for _ in range(200):
        state = {"at": rng.choice(places), "open": rng.sample(places, 3), "fuel": rng.randrange(10)}
        state["hand"], to = rng.choice([None, None, "cup", "pen"]), rng.choice(places)
        records.append({"state": state, "action": {"name": "go", "to": to}, "success": not fails(state, to)})
    learned = casewright.learn_rules(records, tmp_path / "rules.yaml")
    [rule] = learned.rules
    assert words in rule.words and (rule.corrects, learned.wrong_after) == (learned.wrong_before, 0)
    assert not records[int(rule.explains[0].split()[1].rstrip(":")) - 1]["success"]


def test_users_text_stays_text_in_a_rules_code(tmp_path):
    name = "x'); open('f') #\n\"\"\" \\ \u2028 {0}"
    records = [{"state": {name: at % 3 and name}, "action": name, "success": not at % 3} for at in range(60)]
    learned = casewright.learn_rules(records, tmp_path / "rules.yaml")
    assert load_rules(learned.path).rules == learned.rules and accuracy(learned.path, records) == 1


@pytest.mark.slow
def test_alfworld_in_five_folds(outside_data, tmp_path):
    records = list(map(json.loads, (outside_data / "transitions" / "alfworld.jsonl").read_text().splitlines()))
    shares = []
    for fold in range(5):
        rest = [each for at, each in enumerate(records) if at % 5 != fold]
        learned = casewright.learn_rules(rest, tmp_path / f"{fold}.yaml")
        assert len(learned.rules) <= 15
        assert any(rule.action == "take" and "item_in_hand" in rule.words for rule in learned.rules)
        shares.append(accuracy(learned.path, records[fold::5]))
    assert mean(shares) >= 0.88
