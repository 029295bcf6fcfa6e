"""`rules learn` and `rules predict`, their files, and users' edits."""

import json

import pytest

import casewright
from casewright import InputError
from casewright.rules.rulebook import load_rules
from helpers import cli, json_lines, replace_in

RECORDS = [
    {"state": {"hand": hand, "fuel": fuel}, "action": action, "success": not hand if action == "take" else fuel > 2}
    for hand in (None, None, "cup", "pen")
    for fuel in range(8)
    for action in ("take", "go")
]


def jsonl(path, records):
    path.write_text("".join(f"{json.dumps(each)}\n" for each in records))
    return path


@pytest.fixture
def rules(tmp_path):
    return casewright.learn_rules(RECORDS, tmp_path / "rules.yaml").path


def predicted(rules, hand, fuel, action):
    query = {"state": {"hand": hand, "fuel": fuel}, "action": action}
    return casewright.predict_with_rules(rules, [query]).predictions[0].success


def test_the_commands_learn_and_predict_in_order_without_the_files_own_outcomes(tmp_path):
    source, out = jsonl(tmp_path / "steps.jsonl", RECORDS), tmp_path / "new" / "rules.yaml"
    assert "from 28 to 0 of the 64" in cli("rules", "learn", source, "--out", out).stdout
    jsonl(source, [each | {"success": "unknown"} for each in RECORDS])
    lines = json_lines(cli("rules", "predict", out, source, "--json"))
    assert [each["success"] for each in lines] == [each["success"] for each in RECORDS]
    assert all(each["feedback"] and each["suggestion"] for each in lines if not each["success"])


def test_learning_is_repeatable_and_capped(rules, tmp_path):
    assert casewright.learn_rules(RECORDS, tmp_path / "again.yaml").path.read_bytes() == rules.read_bytes()
    assert [each.action for each in casewright.learn_rules(RECORDS, rules, max_rules=1).rules] == ["take"]


def test_an_edit_holds_through_learning_again(rules):
    assert predicted(rules, None, 3, "go")
    replace_in(rules, "< 3", "< 5")
    casewright.learn_rules(RECORDS, rules)
    assert not predicted(rules, None, 3, "go") and len(load_rules(rules).rules) == 2


def test_a_typo_in_an_edit_is_marked_and_nothing_takes_the_rules_place(rules, tmp_path):
    # Few things are taken on a low tank, so a rule against every action there is nearly right.
    records = [each for each in RECORDS if each["state"]["fuel"] > 2 or each["action"] == "go" or each["state"]["hand"]]
    source = jsonl(tmp_path / "steps.jsonl", [*records, RECORDS[0]])
    before = casewright.learn_rules(source, rules).rules
    replace_in(rules, "state, 'fuel'", "stat, 'fuel'")
    assert "(does not run" in cli("rules", "learn", source, "--out", rules).stdout
    replace_in(rules, "stat, 'fuel'", "state, 'fuel'")
    assert set(load_rules(rules).rules) == set(before)


def test_a_misspelt_action_and_swapped_files_are_named(rules, tmp_path):
    replace_in(rules, "action: take", "action: tak")
    assert (
        "no rule is about `take`, though one is about `tak`" in casewright.predict_with_rules(rules, RECORDS).warnings
    )
    with pytest.raises(InputError, match="Give the rules first"):
        casewright.predict_with_rules(jsonl(tmp_path / "steps.jsonl", RECORDS), rules)


def test_a_rule_that_is_switched_off_does_not_come_back(rules):
    replace_in(rules, "enabled: true\n  action: take", "enabled: false\n  action: take")
    casewright.learn_rules(RECORDS, rules)
    assert predicted(rules, "cup", 5, "take") and not predicted(rules, None, 0, "go")


@pytest.mark.slow
def test_a_users_faulty_rule_is_named_and_the_run_goes_on(rules, tmp_path):
    rules.write_text(f"{rules.read_text()}- id: mine\n  words: Mine.\n  code: 'def rule(s, a): return s[\"x\"]'\n")
    done = cli("rules", "predict", rules, source := jsonl(tmp_path / "steps.jsonl", RECORDS), "--json")
    assert "mine was dropped, since it raises KeyError" in done.stderr
    assert [each["success"] for each in json_lines(done)] == [each["success"] for each in RECORDS]
    assert "since it raises KeyError" in cli("rules", "learn", source, "--out", rules).stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"state": {}, "success": true}', "line 2: it has no `action`"),
        ('{"state": {}, "action": "go", "success": "maybe"}', "line 2: `success` is 'maybe'"),
        ('{"state": ' + "[" * 40 + "]" * 40 + ', "action": "go", "success": true}', "nested more than 30 deep"),
        ('{"state": "' + "a" * 200_001 + '", "action": "go", "success": true}', "longer than the limit"),
        ('{"state": {}, ', "line 2"),
    ],
    ids=range(5),
)
def test_a_bad_line_is_named(line, message, tmp_path):
    (source := tmp_path / "steps.jsonl").write_text(f"{json.dumps(RECORDS[0])}\n{line}\n")
    with pytest.raises(InputError, match=message):
        casewright.learn_rules(source, tmp_path / "rules.yaml")


def test_another_file_is_never_written_over(tmp_path):
    before = (source := jsonl(tmp_path / "steps.jsonl", RECORDS)).read_bytes()
    with pytest.raises(InputError, match="was left as it is"):
        casewright.learn_rules(source, source)
    assert source.read_bytes() == before
