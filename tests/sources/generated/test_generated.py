"""The source `generated`, against scripted models."""

import random
import re
import signal
import subprocess
import time
from collections import Counter

import pytest

import casewright
from casewright.models import client
from helpers import COMMAND, cli, configure, count_scripted, hashes, json_lines, of_suite, replace_in, review
from stand_in_models import completion, error, hang

BOTH = {"sources": ["generated"], "suites": ["agentic", "MSR"], "seed": 0}
OPTIONS = ("--source", "generated", "--suite", "agentic", "--suite", "MSR", "--seed", "0")
PRICED = {"price": {"input": 0, "output": 0, "call": 1}, "max_tokens": 500}
REFUSAL = "I'm sorry, but I can't help with that."


def one_category_workspace(service, tmp_path, suite, category, attempts=1, **settings):
    workspace = configure(tmp_path / "ws", **service.roles(**settings))
    config = workspace / "casewright.yaml"
    config.write_text(re.sub(r"\bseed: \d+", "seed: 0", config.read_text()))  # which draft scores lowest depends on it
    (workspace / "taxonomy" / "presets.yaml").write_text(f"demo: {{{suite}: {{{category}: 1}}}}")
    replace_in(config, "max_attempts: 30", f"max_attempts: {attempts}")
    replace_in(config, "sources: [sim]", "sources: [generated]")
    return workspace


def change_replies(service, form, **changes):
    service.amend = lambda call, fields: call.form.endswith(form) and fields.update(changes)


def test_the_six_families_and_two_views_are_planned_validated_and_worded(service, tmp_path):
    workspace = configure(tmp_path / "ws", **service.roles())
    report = casewright.build(workspace, **BOTH)
    assert (report.made, report.rejected, report.shortfalls) == (11, {}, ())
    cases = {case.category: case for case in of_suite(workspace, "agentic")}
    assert len(cases) == 6
    for case in cases.values():
        assert (case.source, case.tools["planner"], case.prompt[:7]) == ("generated", "scripted", "Please:")
        assert len(case.camera_path) == len(case.controls) + 1
        assert {"family_kept", "grounded", "target_visible", "evidence_sufficient"} <= {c.name for c in case.checks}
    assert [chunk.keys for chunk in cases["intentional_transition"].controls] == [("stay",)] * 3
    last = cases["exploratory_transition"].camera_path[-1]
    assert (last.time, last.position, last.yaw) == (2, (0, 0.5, 1.5), 135)
    trials = [case for case in of_suite(workspace, "agentic") if case.category == "physical_transition"]
    assert {(c.parameters["initial speed"]["value"], "0.5 m/s" in c.prompt, "green" in c.answer) for c in trials} == {
        (0.5, True, True),
        (2, False, False),
    }
    twins = of_suite(workspace, "MSR")
    assert len({case.prompt for case in twins}) == 1
    for role in ("view_1", "view_2"):  # exclusive-or: each view comes once with each answer
        assert len({case.media[role] for case in twins}) == 2
        assert len({(case.media[role], case.answer) for case in twins}) == 4

    assert len({call.text for call in service.asked("Inventory")}) == 1  # it is told nothing of the case
    assert not any("green" in call.text for call in service.asked("Drafts"))  # nor the writer of the outcome
    assert casewright.build(workspace, quality="high").requests == {}


@pytest.mark.parametrize(
    ("category", "changes", "check", "told"),
    [
        ("intentional_transition", {"family": "physical_transition"}, "family_kept", "must stay"),
        ("exploratory_transition", {"keys": ["stay"]}, "family_kept", "move or turn the camera"),
        ("drift_resistance", {"keys": ["W"] * 7 + ["stay"]}, "family_kept", "8 chunks or more"),
        ("return_revisit_consistency", {"keys": ["W", "W", "S"]}, "family_kept", "exactly where it starts"),
        ("offscreen_evolution", {"keys": ["left", "stay", "right"]}, "family_kept", "90 degrees or more"),
        ("drift_resistance", {"keys": ["W"], "target": "vase"}, "family_kept", "Also, it names what was not seen"),
        ("intentional_transition", {"target": "black mug"}, "grounded", "black mug"),
        ("intentional_transition", {"anchors": ["floor lamp", "sofa"]}, "grounded", "sofa"),
        ("intentional_transition", {"action": "Hit the mug with a hammer."}, "grounded", "a hammer"),
        ("intentional_transition", {"outcome": "The white giraffe drinks."}, "grounded", "the white giraffe"),
        ("physical_transition", {"trials": [{"value": 1, "outcome": o} for o in "ab"]}, "reply_format", "must differ"),
    ],
)
def test_the_planner_keeps_its_family_and_names_only_what_is_seen(service, tmp_path, category, changes, check, told):
    change_replies(service, "Plan", **changes)
    workspace = one_category_workspace(service, tmp_path, "agentic", category, repairs=1)
    assert casewright.build(workspace).rejected == {check: 1}
    [case] = casewright.list_cases(workspace, rejected=True)
    assert told in case.reason and told in service.calls[-1].repair
    assert (case.prompt, case.answer, case.media["image"].is_file(), service.asked("Verdict")) == ("", "", True, [])


@pytest.mark.parametrize(
    ("form", "changes", "check"),
    [
        ("Plan", {"feasible": False, "anchors": []}, "plan_possible"),
        ("Plan", {"second_change": "Leave it."}, "outcome_inferred"),  # the editor changes nothing
        ("Verdict", {"choice": 0}, "outcome_inferred"),
        *(
            ("Verdict", {name: False}, name)
            for name in ("tags_true", "target_visible", "action_feasible", "outcome_specific", "evidence_sufficient")
        ),
    ],
)
def test_what_an_author_turns_down_is_recorded_with_its_remark(service, tmp_path, form, changes, check):
    change_replies(service, form, **changes)
    workspace = one_category_workspace(service, tmp_path, "MSR", "pouring")
    [short] = casewright.build(workspace).shortfalls
    [case] = casewright.list_cases(workspace, rejected=True)
    assert (case.rejected_by, case.reason[-9:], short.missing) == (check, "Scripted.", 4)


def test_the_writer_keeps_the_cleanest_draft_and_gets_the_findings_back(service, tmp_path):
    leak, hint, clean = "The white mug reaches the green box.", "Show the mug. Not by any box.", "Continue both views."
    drafts = iter([[leak, "Head for the blue box."], [leak, hint, clean]])
    service.amend = lambda call, fields: call.form == "Drafts" and fields.update(prompts=next(drafts))
    workspace = one_category_workspace(service, tmp_path, "MSR", "pouring")
    casewright.build(workspace)
    assert {case.prompt for case in casewright.list_cases(workspace)} == {hint}
    assert "\"blue\": 'blue' is in the answer" in service.asked("Drafts")[1].repair


def test_the_writer_cannot_change_the_route(service, tmp_path):
    change_replies(service, "Drafts", prompts=["From this view, step forward, then turn right."])
    assert casewright.build(
        one_category_workspace(service, tmp_path, "agentic", "exploratory_transition")
    ).rejected == {"instruction_kept": 1}


def test_a_reviewers_comment_goes_back_to_the_writer_and_the_rounds_are_kept(service, tmp_path):
    workspace = one_category_workspace(service, tmp_path, "MSR", "pouring")
    casewright.build(workspace)
    count_scripted(workspace)
    old = casewright.list_cases(workspace)
    review(workspace, changes={old[0].id: {"decision": "revise", "comment": "Too {{ stiff }}."}})
    assert [casewright.build(workspace).rewritten for _ in range(2)] == [4, 0]
    assert "A reviewer wrote: Too {{ stiff }}." in service.calls[-1].text
    new = casewright.list_cases(workspace)
    assert {(case.prompt, case.rounds, case.status) for case in new} == {
        (old[0].prompt.replace("Please", "Next"), 1, "in_review")
    }


@pytest.mark.slow
def test_faults_of_the_service_change_no_case(service, tmp_path, monkeypatch):
    monkeypatch.setattr(client, "_FIRST_BACKOFF", 0.01)
    casewright.build(configure(tmp_path / "calm", **service.roles()), **BOTH)
    monkeypatch.setenv("CASEWRIGHT_CACHE", str(tmp_path / "empty"))
    faults, rng = [error(429, Retry_After="0.05"), error(500), hang(1.5), (200, {"choices": []}, {})], random.Random(0)
    clean_calls, service.fault = len(service.calls), lambda call: rng.choice(faults) if rng.random() < 0.2 else None
    casewright.build(configure(tmp_path / "rough", **service.roles(timeout=0.5, retries=20)), **BOTH)
    assert hashes(tmp_path / "rough") == hashes(tmp_path / "calm")
    assert len(service.calls) > 2 * clean_calls


@pytest.mark.slow
def test_a_build_reaches_its_quota_through_every_kind_of_fault(service, tmp_path, monkeypatch):
    monkeypatch.setattr(client, "_FIRST_BACKOFF", 0.01)
    faults = [error(429), error(500), hang(1.5), (200, {"choices": []}, {}), completion("Just prose.")]
    faults += [completion(None, refusal=REFUSAL), completion(REFUSAL), completion('{"prompts": ["Cut of', "length")]
    service.fault = lambda call: (
        faults[n // 4] if (n := len(service.calls)) % 4 == 0 and n < 32 else faults[0] if n == 1 else None
    )
    workspace = configure(tmp_path / "ws", **service.roles(timeout=0.5, concurrency=1))
    report = casewright.build(workspace, **BOTH)
    assert (report.made, report.shortfalls) == (11, ())
    assert report.rejected["refusal"] > 0
    stored = (workspace / "casewright.sqlite").read_bytes()
    assert not any(words in stored for words in (b"sorry", b"Just prose", b"Cut of"))


@pytest.mark.slow
def test_a_stage_that_keeps_failing_stops_the_build(service, tmp_path):
    change_replies(service, "Verdict", target_visible=False)
    workspace = configure(tmp_path / "ws", {"max_failures": 3}, **service.roles(concurrency=1))
    done = cli("build", workspace, *OPTIONS, expect=1)
    assert "3 candidates in a row failed at the validator, the last by `target_visible`" in done.stderr
    assert len(service.asked("/v1/images/generations")) == 3
    assert len(json_lines(cli("cases", workspace, "--rejected", "--json"))) == 3


@pytest.mark.slow
def test_after_sigkill_only_requests_in_flight_are_repeated_and_the_budget_holds(service, tmp_path):
    workspace = configure(tmp_path / "ws", **service.roles(**PRICED, concurrency=4))
    service.delay = 0.05
    with subprocess.Popen(
        [*COMMAND, "build", workspace, *OPTIONS, "--budget", "30"], stderr=subprocess.DEVNULL
    ) as running:
        while len(service.calls) < 14 and running.poll() is None:
            time.sleep(0.005)
        running.send_signal(signal.SIGKILL)
    assert running.returncode == -signal.SIGKILL
    assert casewright.estimate_build(workspace).spent >= len(service.calls) >= 14

    with pytest.raises(casewright.Refused, match="budget of 30 is reached"):
        casewright.build(workspace, **BOTH, budget=30)
    assert 30 - 4 <= len(service.calls) <= 30
    report = casewright.build(workspace, **BOTH, budget=60)
    assert (report.cases, report.shortfalls) == (11, ())
    assert sum(times - 1 for times in Counter(call.digest for call in service.calls).values()) <= 4
    assert len(service.calls) <= report.spent <= 60


def test_a_small_budget_finishes_some_cases_and_says_what_failures_cost(service, tmp_path):
    service.fault = lambda call: error(429, Retry_After="0.01") if len(service.calls) == 1 else None
    workspace = configure(tmp_path / "ws", **service.roles(**PRICED))
    with pytest.raises(casewright.Refused, match="Of that, 1 is the worst case of this run's failed requests"):
        casewright.build(workspace, sources=["generated"], suites=["agentic"], budget=12)
    assert (len(service.calls), len(casewright.list_cases(workspace))) == (12, 2)


def test_a_category_without_its_generator_falls_short_and_names_it(service, tmp_path):
    [short] = casewright.build(one_category_workspace(service, tmp_path, "VDR", "humans")).shortfalls
    assert "generated: it needs models.video" in short.reason


@pytest.mark.slow
def test_the_writer_can_rewrite_every_simulated_group(service, demo):
    before = {case.id: case.prompt for case in casewright.list_cases(demo)}
    review(demo, changes={case_id: {"decision": "revise", "comment": "Warmer."} for case_id in before})
    configure(demo, writer=service.role())
    assert [(each.role, each.calls) for each in casewright.estimate_build(demo).roles] == [("writer", 10)]
    assert casewright.build(demo).rewritten == 19
    after = {case.id: case.prompt.split(": ", 1) for case in casewright.list_cases(demo)}
    assert all(after[i] in (["Please", prompt], ["Next", prompt]) for i, prompt in before.items())
