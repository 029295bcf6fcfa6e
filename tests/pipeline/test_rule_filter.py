"""Rules in the builder: learning from rejections, skipping, and staying repeatable."""

import shutil
from dataclasses import replace
from functools import partial

import pytest

import casewright
import tiny_source
from casewright.core.case import Check
from casewright.rules.rulebook import FILE, Rule, Rulebook, load_definition_rules, pinned_rules
from casewright.sources.base import SOURCES, Task
from casewright.workspace.workspace import Workspace
from helpers import by_id, hashes, review


@SOURCES.register("picky")
class Picky(tiny_source.Tiny):
    """A source whose validator rejects every cluttered scene."""

    def task(self, request):
        return Task(partial(draft, request))


def draft(request):
    made = tiny_source.draft(request.seed)
    return replace(made, checks=[Check(name="in_view", passed=request.scene.density != "cluttered", reason="Hidden.")])


def build(root, count, seed=0, code=None):
    """Build with the `picky` source. `code` is the body of the one rule that the workspace is to have."""
    if not root.exists():
        tiny_source.init_tiny(root)
    if code:
        rule = Rule(id="mine", action="build", words="Mine.", code=f"def rule(state, action):\n    {code}")
        (root / FILE).write_bytes(Rulebook(rules=(rule,)).text())
    return casewright.build(root, suites=["ADR"], count=count, seed=seed, sources=["picky"], executor="inline")


def densities(root):
    return {case.scene.density for case in casewright.list_cases(root)}


@pytest.mark.slow
def test_a_later_build_skips_what_was_rejected_and_says_what_that_cost(tmp_path):
    build(first := tmp_path / "first", 80)
    learned = casewright.learn_rules(first)
    [rule] = [each for each in learned.rules if each.action == "build"]
    assert rule.words == "`build` fails when state.density is 'cluttered'." and "by in_view" in rule.explains[0]
    assert {"walk", "pick", "put"} < {each.action for each in learned.rules}

    tiny_source.init_tiny(aware := tmp_path / "aware")
    shutil.copy(learned.path, aware / FILE)
    before, after = build(tmp_path / "plain", 80, seed=1), build(aware, 80, seed=1)
    [tally] = after.rules.rules
    assert not after.shortfalls and after.cases == before.cases and not before.rules.rules
    assert sum(after.rejected.values()) == 2 * tally.tried < sum(before.rejected.values()) / 2
    assert tally.skipped > 4 * tally.tried and tally.false_skips == 0
    assert all("density cluttered" in values for values in after.rules.lost.values()) and after.rules.lost
    assert after.rules.coverage_if_kept > after.coverage.whole.share
    assert build(aware, 80, seed=1).rules == after.rules


@pytest.mark.slow
def test_reviewers_rejections_are_learned_from_too(tmp_path):
    build(root := tmp_path / "ws", 100)
    disliked = {name: {"decision": "reject"} for name, case in by_id(root).items() if case.scene.density == "sparse"}
    review(root, changes=disliked)
    casewright.learn_rules(root)
    fresh = set(by_id(root))
    assert not (done := build(root, 100)).shortfalls
    refills = [case.scene.density for name, case in by_id(root).items() if name not in fresh]
    # With no rule, every refill would keep its sparse scene. With one, only those that are built to test it do.
    assert refills.count("moderate") > refills.count("sparse") == 2 * sum(each.false_skips for each in done.rules.rules)


@pytest.mark.slow
def test_a_rule_against_everything_cannot_empty_a_quota_and_its_false_skips_show(tmp_path):
    done = build(tmp_path / "ws", 30, code="return 'No.', False, ''")
    [tally] = done.rules.rules
    assert not done.shortfalls and done.cases >= 30 and tally.false_skips == done.cases // 2
    assert 0.06 < tally.tried / (tally.tried + tally.skipped) < 0.16
    build(tmp_path / "again", 30, code="return 'No.', False, ''")
    assert hashes(tmp_path / "again") == hashes(tmp_path / "ws")


@pytest.mark.slow
def test_a_rule_cannot_approve_a_case(tmp_path):
    done = build(root := tmp_path / "ws", 30, code="return 'Fine.', True, ''")
    assert done.rejected["in_view"] and "cluttered" not in densities(root)
    assert not casewright.review_status(root).gate_open


@pytest.mark.slow
def test_a_rule_that_raises_is_dropped_and_the_build_goes_on(tmp_path):
    done = build(tmp_path / "ws", 12, code="return state['weather']")
    assert not done.shortfalls and any("mine" in each and "KeyError" in each for each in done.warnings)


@pytest.mark.slow
def test_each_case_keeps_the_rules_that_it_was_built_with(tmp_path):
    one = build(root := tmp_path / "ws", 12, code="return None")
    old = hashes(root)
    two = build(root, 24, code="pass")
    assert (
        one.rules.digest != two.rules.digest == load_definition_rules(root).digest
        and old.items() < hashes(root).items()
    )
    with Workspace(root) as ws:
        for case in ws.store.cases():
            assert pinned_rules(ws.store, case).rules[0].code.endswith("return None" if case.id in old else "pass")


@pytest.mark.slow
def test_practice_learns_the_planners_rules_from_nothing(tmp_path):
    casewright.init_workspace(root := tmp_path / "ws")
    (root / FILE).write_text("rules: []")
    words = [each.words for each in casewright.learn_rules(root, practise=1).rules]
    assert "`pick` fails when action.args.place is not state.part.at." in words
