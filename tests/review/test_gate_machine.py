"""Random verdicts, edits, undos, builds, policies and closings on a real workspace, against the stated rules.

Safety: nothing finishes that the gate's rule excludes. Progress: after any history, a team of the documented size that
does what it is asked opens the gate within the documented number of rounds.
"""

import os
import shutil
import tempfile
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from pydantic_core import to_jsonable_python

import casewright
from app_clients import InProcessApp, verdict_on
from casewright.definition.review_policy import load_policy
from casewright.review.rounds import Review
from casewright.review.status import Overview
from helpers import SCORES, set_policy, sql, submit, write_csv
from tiny_source import OUTCOMES, build_tiny

WHO = st.sampled_from(["script-a", "script-b", "script-c", "a-model"])
CASE = st.integers(0, 1)
WORDS = [{}, {"new_prompt": "Go on."}, {"new_prompt": "Carry on."}, {"new_answer": "It ends."}]
WORDS += [{"new_outcome": OUTCOMES[0]}, {"new_prompt": OUTCOMES[1]}, {"new_media": True}]
ACTS = [("accept", {}), ("reject", {}), *(("revise", note) for note in WORDS)]
APP_ACTS = [*ACTS, ("revise", {"crop": {"image": (0, 0, 0.9, 0.9)}})]
REFUSALS = (casewright.InputError, casewright.Refused)
SPLITS = st.lists(st.tuples(CASE, st.sampled_from(APP_ACTS[1:])), min_size=1, max_size=3)
MOST_CLOSINGS = 10 + 2
POLICIES = st.fixed_dictionaries(
    {
        "verdicts_per_case": st.sampled_from([1, 1, 2, 3]),
        "double_review": st.sampled_from([0, 0.5, 1]),
        "adjudicator": st.sampled_from(["anyone", "outsider"]),
        "accepting_reviewers": st.sampled_from([2, 2, 3]),
    }
)


def kind_of(name):
    return "model" if name == "a-model" else "scripted"


class Ledger:
    """What the test did and was told had worked. It reads neither the log nor the gate."""

    def __init__(self):
        self.round, self.evidence, self.verdicts = 1, {}, {}

    def watch(self, cases):
        for case in cases:
            if self.evidence.get(case.id) != (evidence := (case.inputs.media, case.hidden.outcome)):
                self.evidence[case.id], self.verdicts[case.id] = evidence, {}

    def meets_the_rule(self, case, audits):
        closed = {
            (number, name): said
            for (number, name), said in self.verdicts[case.id].items()
            if number < self.round and kind_of(name) == "scripted"
        }
        rounds = {number for number, _ in closed}
        accepted = {key for key, said in closed.items() if said == ("accept", case.content_hash)}
        objected = {
            number
            for (number, _), (decision, seen) in closed.items()
            if seen == case.content_hash and decision != "accept"
        }
        audit = audits.get(case.content_hash)
        return (
            len(rounds) >= 10
            and max(rounds) in {number for number, _ in accepted} - objected
            and len({name for _, name in accepted}) >= 2
            and audit is not None
            and audit.complete
            and audit.verdict != "leak"
        )


class Team(RuleBasedStateMachine):
    def __init__(self, root, ledger, seen):
        super().__init__()
        self.root, self.ledger, self.seen = root, ledger, seen
        self.app = InProcessApp(root)
        self.store = self.app.ws.store
        self.ledger.watch([*self.store.cases()])

    def teardown(self):
        self.store.close()

    def seat(self, name):
        return self.app.reviewer(name, kind_of(name))

    def note(self, name, case, decision):
        self.ledger.verdicts[case.id][self.ledger.round, name] = (decision, case.content_hash)

    @rule(name=WHO, index=CASE, act=st.sampled_from(APP_ACTS))
    def decide_in_the_app(self, name, index, act):
        for case in [*self.store.cases()][index : index + 1]:
            with suppress(*REFUSALS):
                self.seat(name).decide(case.id, act[0], **act[1])
                self.note(name, case, act[0])

    @rule(name=WHO, index=CASE, act=st.sampled_from(ACTS))
    def decide_on_a_sheet(self, name, index, act):
        for case in [*self.store.cases()][index : index + 1]:
            row = {"round": self.ledger.round, "case_id": case.id, "content_hash": case.content_hash}
            sheet = write_csv(self.root / "sheet.csv", [row | SCORES | {"decision": act[0], **act[1]}])
            with suppress(*REFUSALS):
                casewright.submit_sheet(self.root, sheet, name, kind=kind_of(name))
                self.note(name, case, act[0])

    @rule(name=WHO)
    def undo(self, name):
        if latest := (seat := self.seat(name)).call("status")["bar"]["undo"]:
            seat.call("undo", **latest)
            self.ledger.verdicts[latest["case_id"]].pop((self.ledger.round, name), None)

    @rule()
    def close(self):
        with suppress(casewright.Refused):
            self.app.reviewer("script-lead", lead=True).close()
            self.ledger.round += 1
        self.ledger.watch([*self.store.cases()])

    @rule(names=st.lists(WHO, min_size=1, max_size=2, unique=True), rounds=st.sampled_from([1, 1, 1, 2, 9]))
    def accept_what_is_left_and_close(self, names, rounds):
        for _ in range(rounds):
            for name in names:
                for index, case in enumerate([*self.store.cases()]):
                    if (self.ledger.round, name) not in self.ledger.verdicts[case.id]:
                        self.decide_in_the_app(name, index, ACTS[0])
            self.close()
            self.only_what_the_rule_allows_is_finished()

    # Single steps seldom carry a change or an undo as far as an open gate, so these two rules do.
    @rule(index=CASE, act=st.sampled_from(APP_ACTS), then=st.lists(WHO, min_size=1, max_size=2, unique=True))
    def object_for_a_round_and_go_on(self, index, act, then):
        self.decide_in_the_app("script-a", index, act)
        self.accept_what_is_left_and_close(["script-a"], 1)
        self.build()
        self.only_what_the_rule_allows_is_finished()
        self.accept_what_is_left_and_close(then, 2)

    @rule(name=WHO)
    def accept_and_take_it_back(self, name):
        for index in (0, 1):
            self.decide_in_the_app(name, index, ACTS[0])
            self.undo(name)
        self.accept_what_is_left_and_close(["script-a"], 1)

    @rule(index=CASE)
    def reopen(self, index):
        for case in [*self.store.cases()][index : index + 1]:
            for case_id in casewright.reopen_cases(self.root, case.id, reason="Look again.").reopened:
                said = self.ledger.verdicts[case_id]  # its acceptances so far count only as rounds
                said |= {key: ("accept", None) for key in said if said[key][0] == "accept"}

    @rule()
    def build(self):
        build_tiny(self.root)

    @rule(policy_values=POLICIES)
    def change_the_policy(self, policy_values):
        set_policy(self.root, **policy_values)

    @rule(index=CASE, leaks=st.booleans(), complete=st.booleans())
    def audit(self, index, leaks, complete):
        for case in [*self.store.cases()][index : index + 1]:
            found = {"verdict": "leak" if leaks else "clean", "complete": complete}
            self.store.add_audit(case.content_hash, self.store.audit(case.content_hash).replace(**found))

    @invariant()
    def only_what_the_rule_allows_is_finished(self):
        self.ledger.watch(cases := [*self.store.cases()])
        statuses = (review := Review.read(self.app.ws)).statuses
        allowed = all(self.ledger.meets_the_rule(case, self.store.audits(cases)) for case in cases)
        for case in cases:
            self.seen[review.status(statuses[case.id])] += 1
            if statuses[case.id].finished:
                assert allowed and len({twin.inputs.prompt for twin in cases}) == 1
        with self.app.service._transaction() as followed:
            assert (followed.statuses, followed.requirements) == (statuses, review.requirements)

    @invariant()
    def the_dashboards_running_totals_are_what_the_status_works_out_anew(self):
        shown, fresh = self.seat("script-a").call("status"), to_jsonable_python(casewright.review_status(self.root))
        assert {field.name: shown[field.name] for field in fields(Overview)}.items() <= fresh.items()
        assert {cause: ids["items"] for cause, ids in shown["blocked"].items()} == fresh["blocked"]
        assert (shown["waiting"]["items"], shown["disputed"]["items"]) == (fresh["waiting"], fresh["disputed"])


class Finishing(Team):
    """Whatever has happened, a team then does what its queues or sheets ask. It may object while it adjudicates."""

    @initialize(
        policy_values=POLICIES,
        on_sheets=st.booleans(),
        ruling=st.sampled_from(ACTS),
        start=st.integers(0, 3),
        acts=SPLITS,
    )
    def choose(self, policy_values, on_sheets, ruling, start, acts):
        set_policy(self.root, **policy_values)
        self.on_sheets, self.ruling, self.start = on_sheets, ruling, start
        self.disagree(acts)

    @rule(acts=SPLITS)
    def disagree(self, acts):
        for name, (index, act) in zip(["script-a", "script-b", "script-c"], acts, strict=False):
            self.decide_in_the_app(name, index, act)
        self.accept_what_is_left_and_close(["script-a", "script-b", "script-c"], 1)  # and so they differ

    def documented_team(self):
        policy, closed = load_policy(self.root), Review.read(self.app.ws).gate.closed.values()
        most = max(2, *(each.verdicts_per_case for each in (policy, *closed)))
        size = max(policy.accepting_reviewers, most + (policy.adjudicator == "outsider"))
        return [f"script-{'abcd'[(self.start + place) % size]}" for place in range(size)]

    def work(self, name, ruling):
        if self.on_sheets:
            asked = {"decision": ruling[0], **ruling[1]}
            try:
                return submit(self.root, name, dict.fromkeys(casewright.review_status(self.root).disputed[:1], asked))
            except casewright.InputError:  # a change that cannot be made
                return submit(self.root, name)
        screen = (seat := self.seat(name)).open()
        while screen["stage"] != "done":
            try:
                decision, note = ruling if screen["need"] == "adjudication" else ACTS[0]
                screen = seat.call("verdict", **verdict_on(screen, decision, **note))
            except casewright.InputError:
                screen = seat.call("verdict", **verdict_on(screen))

    def teardown(self):
        try:
            if hasattr(self, "start"):
                self.finish()
        finally:
            super().teardown()

    def finish(self):
        sql(self.root, "DELETE FROM reviewer_records WHERE kind = 'Hold'")  # a minute passes
        team, closings = self.documented_team(), 0
        while True:
            self.build()
            if any("casewright audit" in cause for cause in casewright.review_status(self.root).blocked):
                casewright.audit(self.root)
            if (now := casewright.review_status(self.root)).gate_open:
                break
            assert closings < MOST_CLOSINGS, now.blockers
            for name in team:
                self.work(name, self.ruling)
            before, now = now, casewright.review_status(self.root)
            if not now.cases:  # a sheet's rejection was carried out at once
                continue
            after, closings = casewright.close_round(self.root), closings + 1
            assert not set(before.disputed) & set(after.disputed)
            self.seen["adjudicated"] += bool(before.disputed)
        self.seen["most closings"] = max(self.seen["most closings"], closings)


def run(machine, tmp_path, rounds, examples, steps):
    build_tiny(start := tmp_path / "start", 2)
    set_policy(start, blind_first=False)
    first = Team(start, Ledger(), seen := Counter())
    first.accept_what_is_left_and_close(["script-a"], rounds)  # so that the gate is within a few steps' reach
    first.teardown()

    def copy():
        root = shutil.copytree(start, Path(tempfile.mkdtemp(dir=tmp_path)) / "ws")
        return machine(root, deepcopy(first.ledger), seen)

    run_state_machine_as_test(
        copy, settings=settings(max_examples=examples, stateful_step_count=steps, phases=[Phase.generate])
    )
    return seen


@pytest.mark.slow
def test_no_sequence_opens_the_gate_for_a_case_that_the_rule_excludes(tmp_path):
    seen = run(Team, tmp_path, rounds=8, examples=50, steps=16)
    assert seen["finished"] and seen["needs_revision"]


@pytest.mark.slow
def test_after_any_sequence_a_team_of_the_documented_size_opens_the_gate(tmp_path):
    seen = run(Finishing, tmp_path, rounds=8, examples=int(os.environ.get("CASEWRIGHT_TEST_HISTORIES", 50)), steps=6)
    print(seen)
    assert seen["adjudicated"] >= 10
