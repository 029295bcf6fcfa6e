"""Checks from outside Casewright: how they are chosen, how their findings are stored, and how they fail."""

import re
import sys

import pytest

import casewright
from casewright.plugins.checks import CHECKS, CaseCheck, Flag
from helpers import replace_in, review, sql, write_csv

ROW = {"id": "a", "prompt": "Animate the picture.", "answer": "The dog barks.", "alternatives": "The cat meows."}
QUICK = ["shortcuts", "duplicates", "side_channels"]


@pytest.fixture
def register(monkeypatch):
    """Registers a function as a check, for this test alone."""
    assert "literal" in CHECKS  # which loads the built-in ones

    def add(name, check, **more):
        kind = type("Scripted", (CaseCheck,), {"check": lambda self, case: check(case), **more})
        monkeypatch.setitem(CHECKS._entries, name, kind)

    return add


@pytest.fixture
def table(tmp_path):
    return write_csv(tmp_path / "t.csv", [ROW])


def flagging(case_id, score=1):
    return lambda case: [Flag(reason="Scripted.", score=score)] if case.text.id == case_id else []


def nothing(case):
    return []


def found_in_one(workspace, **options):
    audit = next(each for each in casewright.audit_prompts(workspace, **options) if each.id == "one")
    return [finding.check for finding in audit.findings]


def blocked(workspace):
    return [case.id for case in casewright.list_cases(workspace) if case.status == "needs_revision"]


@pytest.mark.parametrize(("score", "verdict"), [(0.2, "clean"), (0.5, "unsure"), (0.8, "leak")])
def test_a_flags_score_sets_the_verdict(register, table, score, verdict):
    register("My-Check", lambda case: [Flag(reason="Scripted.", score=score, span="picture")])
    [audit] = casewright.audit_prompts(table, only="my_check")
    assert (audit.verdict, audit.tiers, audit.complete) == (verdict, ("My-Check",), False)
    assert [(each.check, each.start) for each in audit.findings] == [("My-Check", 12)]


def test_a_loaded_check_runs_only_when_it_is_named(register, table):
    register("mine", flagging("a"), default=True)
    usual = casewright.audit_benchmark(table, skip=QUICK)
    added = casewright.audit_benchmark(table, skip=QUICK, checks=["mine"])
    assert (len(usual.leaks), len(added.leaks)) == (0, 1)
    assert sorted(added.checks) == sorted((*usual.checks, "mine"))
    assert added.tiers[:-1] == usual.tiers


def test_a_workspaces_checks_run_unless_they_are_left_out(register, imported, table):
    def ran(target, **options):
        return "mine" in casewright.audit_benchmark(target, **{"skip": QUICK} | options).checks

    register("mine", nothing)
    replace_in(imported / "casewright.yaml", "checks: []", "checks: [mine]")
    assert ran(imported) and ran(table, workspace=imported)
    assert not ran(imported, only=["literal"]) and not ran(imported, skip=[*QUICK, "mine"])
    config = imported / "casewright.yaml"
    config.write_text(re.sub(r"(?m)^audit:\n.*\n", "", config.read_text("utf-8")), "utf-8")
    assert not ran(imported)


@pytest.mark.parametrize("how", ["only", "checks"])
def test_a_leak_blocks_the_gate_until_a_full_audit_with_the_check_drops_it(register, imported, how):
    register("mine", flagging("one"))
    assert found_in_one(imported, **{how: ["mine"]}) == found_in_one(imported) == ["mine"]
    register("mine", nothing)
    casewright.audit_prompts(imported, only=["mine"])
    assert blocked(imported) == ["one"]
    assert found_in_one(imported, checks=["mine"]) == blocked(imported) == []


@pytest.mark.parametrize("how", ["only", "checks"])
def test_one_checks_leak_does_not_hide_anothers(register, imported, how):
    for name in ("first", "second"):
        register(name, flagging("one"))
        assert name in found_in_one(imported, **{how: [name]})
    stored = sql(imported, "SELECT COUNT(*) FROM audits")
    found_in_one(imported, **{how: ["second"]})
    assert sql(imported, "SELECT COUNT(*) FROM audits") == stored
    register("first", nothing)
    assert "second" in found_in_one(imported, checks=["first"])
    assert blocked(imported) == ["one"]
    register("second", nothing)
    assert found_in_one(imported, checks=["first", "second"]) == blocked(imported) == []


@pytest.mark.parametrize(
    ("check", "message"),
    [
        (lambda case: 1 / 0, "ZeroDivisionError: division by zero"),
        (lambda case: sys.exit(0), "SystemExit"),
        (lambda case: None, "it returned None"),
        (lambda case: Flag(reason="One."), "return a list of them"),
        (lambda case: ["leak"], "it gave 'leak'"),
        (lambda case: [Flag(reason="Far too sure.", score=7)], "score.*less than or equal to 1"),
        (lambda case: [Flag(reason="Misquoted.", span="hound")], "'hound' is not in the prompt"),
        (lambda case: [Flag(reason="Misplaced.", span="picture", start=0)], "not in the prompt at 0"),
        (lambda case: [Flag(reason="Misplaced.", step="c9")], "no step 'c9'"),
    ],
)
def test_a_check_that_fails_is_named_with_the_case(register, table, check, message):
    register("mine", check)
    with pytest.raises(casewright.InputError, match=f"^The check 'mine' failed on case a: .*{message}.*--skip mine"):
        casewright.audit_prompts(table, only=["mine"])


def test_a_check_that_cannot_start_changes_nothing(register, imported):
    register("sound", flagging("one"))
    register("broken", nothing, prepare=lambda self: {}["weights"])
    with pytest.raises(casewright.InputError, match="'broken' failed to start: KeyError"):
        casewright.audit_prompts(imported, checks=["sound", "broken"])
    assert blocked(imported) == []


def test_an_entry_that_is_no_check_or_has_a_reserved_name_is_refused(register, table, monkeypatch):
    register("words", nothing)
    monkeypatch.setitem(CHECKS._entries, "function", nothing)
    for name, message in (("words", "cannot be named 'words'"), ("function", "not a subclass of CaseCheck")):
        with pytest.raises(casewright.InputError, match=message):
            casewright.audit_prompts(table, checks=[name])
    assert casewright.audit_prompts(table, only=["literal"])[0].verdict == "clean"


def test_a_configured_check_must_have_seen_each_released_wording(register, imported):
    register("mine", nothing)
    replace_in(imported / "casewright.yaml", "checks: []", "checks: [mine]")
    review(imported, 10)
    with pytest.raises(casewright.Refused, match="not checked by 'mine': one, two"):
        casewright.pack_release(imported, "v1")
    assert casewright.pack_release(imported, "v0", draft=True).cases == 2
    casewright.audit_prompts(imported, skip=QUICK)
    assert casewright.pack_release(imported, "v1").cases == 2


def test_an_edit_in_review_needs_the_configured_check_again(register, imported):
    register("mine", nothing)
    replace_in(imported / "casewright.yaml", "checks: []", "checks: [mine]")
    casewright.audit_prompts(imported, skip=QUICK)
    review(imported, changes={"one": {"decision": "revise", "new_prompt": "Carry on as you are told."}})
    review(imported, 9)
    with pytest.raises(casewright.Refused, match=r"not checked by 'mine': one$"):
        casewright.pack_release(imported, "v1")
