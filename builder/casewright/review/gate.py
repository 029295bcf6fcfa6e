"""The review gate: each case's status, worked out from the log alone. Nothing else can finish a case."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from casewright.core.case import Case
from casewright.core.errors import Refused, list_by_cause
from casewright.definition.review_policy import ReviewerKind, RoundRules
from casewright.definition.suites import Suites
from casewright.review.entries import Adjudication, CaseLogEntry, Dispute, Edit, Reopening, ReopenRequest, Undo, Verdict
from casewright.workspace.records.audit import Audit

StatusLabel = Literal["finished", "needs_revision", "in_review"]


@dataclass(frozen=True)
class CaseStatus:
    """How far a case's review has come. The case is finished when it has no blockers.

    The blockers reveal nothing of the open round's decisions. `verdicts` are the counted ones on its present evidence,
    and `pending` are those of them that were given in the open round and that no edit has followed. `objections` are
    those of its latest closed round that still hold.
    """

    case: Case
    content_hash: str
    audit: Audit | None
    rounds: int
    verdicts: Sequence[Verdict]
    pending: Sequence[Verdict]
    objections: Sequence[Verdict]
    dispute: Dispute | None
    accepted_by: frozenset[str]
    blockers: tuple[str, ...]

    @property
    def finished(self) -> bool:
        return not self.blockers

    @property
    def leaks(self) -> bool:
        return self.audit is not None and self.audit.verdict == "leak"

    def label(self, visible_objections: Sequence[Verdict]) -> StatusLabel:
        """Return the status as one word, given the objections to the case that may be shown."""
        if self.finished:
            return "finished"
        return "needs_revision" if self.leaks or visible_objections else "in_review"

    def reviewers_in(self, round_number: int) -> set[str]:
        """Return the reviewers whose verdict of a round counts."""
        return {verdict.reviewer for verdict in self.verdicts if verdict.round == round_number}


@dataclass(frozen=True)
class Gate:
    """The rules that decide whether a case is finished.

    `closed` holds the policy and the criteria that each closed round recorded, and `policy` is the open round's.
    """

    closed: Mapping[int, RoundRules]
    policy: RoundRules
    suites: Suites

    @property
    def open_round(self) -> int:
        return len(self.closed) + 1

    @property
    def closed_criteria(self) -> tuple[str, ...]:
        """The criteria that any closed round had, the earliest first. With no closed round, those of the open one."""
        rounds = self.closed.values() or [self.policy]
        return tuple(dict.fromkeys(name for rules in rounds for name in rules.criteria))

    def judge(
        self, group: Iterable[tuple[Case, Sequence[CaseLogEntry]]], audits: Mapping[str, Audit]
    ) -> list[CaseStatus]:
        """Return the status of each case of a twin group, from the case and its log entries."""
        alone = [self._judge_alone(case, entries, audits) for case, entries in group]
        return [replace(each, blockers=(*each.blockers, *_twin_blockers(each, alone, self.suites))) for each in alone]

    def counts(self, kind: ReviewerKind, round_number: int) -> bool:
        """Say whether a kind of reviewer counts in a round. It must count now, and also when the round closed."""
        return kind in self.policy.counted_kinds and kind in self.closed.get(round_number, self.policy).counted_kinds

    def counted(self, verdict: Verdict) -> Verdict | None:
        """Return the verdict as it counts, or None.

        An acceptance under one of its round's pass marks becomes `revise`. Any other acceptance counts only if it
        scores all of its round's criteria, which it does not if one was added after it. An objection stands.
        """
        if not self.counts(verdict.kind, verdict.round):
            return None
        if verdict.decision != "accept":
            return verdict
        rules = self.closed.get(verdict.round, self.policy)
        if rules.missed_criteria(verdict.scores):
            return verdict.replace(decision="revise")
        return None if rules.unscored_criteria(verdict.scores) else verdict

    def _judge_alone(self, case: Case, entries: Sequence[CaseLogEntry], audits: Mapping[str, Audit]) -> CaseStatus:
        """Return a case's status without regard to its twins."""
        content_hash, policy, closed = case.content_hash, self.policy, self.closed
        history = _History.of(entries, case.evidence_hash)
        counted = [each for verdict in history.verdicts.values() if (each := self.counted(verdict))]
        reviewers_by_round: dict[int, set[str]] = {}
        for verdict in (verdict for verdict in counted if verdict.round in closed):
            reviewers_by_round.setdefault(verdict.round, set()).add(verdict.reviewer)
        rounds = [
            number
            for number, who in reviewers_by_round.items()
            if len(who) >= closed[number].verdicts_per_case or number in history.adjudicated
        ]
        last_full, latest = max(rounds, default=0), max(reviewers_by_round, default=0)
        present = [verdict for verdict in counted if verdict.content_hash == content_hash and verdict.round in closed]
        against = [verdict for verdict in present if verdict.decision != "accept"]
        objections = [verdict for verdict in against if verdict.round == latest and not history.overrules(verdict)]
        acceptors = frozenset(v.reviewer for v in present if v.decision == "accept" and v.round >= history.reopened_in)
        pending = [
            verdict
            for verdict in counted
            if verdict.round not in closed and (_key(verdict) not in history.answered or verdict.decision == "reject")
        ]
        dispute = history.dispute if history.dispute and history.dispute.round >= latest else None
        audit = audits.get(content_hash)

        blockers = []
        if len(rounds) < policy.rounds:
            restart = " since its media or outcome changed" if history.restarted else ""
            blockers.append(f"reviewed in {len(rounds)} of {policy.rounds} closed rounds{restart}")
        if dispute:
            blockers.append("its reviewers disagreed, so it waits for adjudication")
        elif objections:
            blockers.append("sent back for revision, and not accepted since (`casewright build` revises built cases)")
        elif any(verdict.round >= last_full for verdict in against):
            blockers.append("objected to in its last full round, so it needs another")
        elif rounds and not any(verdict.round == last_full for verdict in present):
            blockers.append("edited after its last verdict, so its present content needs another round")
        if history.before_reopening is not None and all(
            _key(verdict) in history.before_reopening for verdict in present if verdict.round == last_full
        ):
            blockers.append("sent back since it tells no models apart, so it needs another round")
        if last_full < history.reopened_in:
            blockers.append("reopened with a reason, so it needs another round")
        if rounds and len(acceptors) < policy.accepting_reviewers:
            blockers.append(
                f"accepted as it stands by {len(acceptors)} of {policy.accepting_reviewers} different reviewers"
            )
        if audit is not None and audit.verdict == "leak":
            blockers.append("its prompt leaks the answer, so it needs a new one")
        elif audit is None or not audit.complete:
            blockers.append("no complete audit of its present content (run `casewright audit`)")
        if not blockers and any(verdict.decision != "accept" for verdict in pending):
            blockers.append("a verdict of the open round has reopened it")
        return CaseStatus(
            case=case,
            content_hash=content_hash,
            audit=audit,
            rounds=len(rounds),
            verdicts=counted,
            pending=pending,
            objections=objections,
            dispute=dispute,
            accepted_by=acceptors,
            blockers=tuple(blockers),
        )


_Key = tuple[int, str, str]


def _key(entry: Verdict | Undo) -> _Key:
    return entry.round, entry.reviewer, entry.kind


class _History:
    """A summary of a case's entries since its evidence last changed. An edit has followed the `answered` verdicts.

    `reopened_in` is the round of the latest `ReopenRequest`, or 0.
    """

    def __init__(self, evidence: str | None = None, restarted: bool = False) -> None:
        self.evidence, self.restarted = evidence, restarted
        self.verdicts: dict[_Key, Verdict] = {}
        self.answered: set[_Key] = set()
        self.dispute: Dispute | None = None
        self.before_reopening: set[_Key] | None = None
        self.reopened_in = 0
        self.adjudicated: set[int] = set()
        self._overruled: set[tuple[int, str]] = set()

    def overrules(self, verdict: Verdict) -> bool:
        return (verdict.round, verdict.reviewer) in self._overruled

    @classmethod
    def of(cls, entries: Iterable[CaseLogEntry], evidence: str) -> "_History":
        history = cls()
        for entry in entries:
            if isinstance(entry, Verdict):
                history = history._for_evidence(entry.evidence_hash)
                history.verdicts[_key(entry)] = entry
                history.answered.discard(_key(entry))
            elif isinstance(entry, Undo):
                history.verdicts.pop(_key(entry), None)
            elif isinstance(entry, Edit):
                history = history._for_evidence(entry.evidence_hash)
                history.answered, history.dispute = set(history.verdicts), None
            elif isinstance(entry, Dispute):
                history.dispute = entry
            elif isinstance(entry, Adjudication):
                history.dispute = None
                history.adjudicated.update((entry.dispute_round, entry.round))
                history._overruled.update((entry.round, reviewer) for reviewer in entry.overruled)
            elif isinstance(entry, Reopening):
                history.before_reopening = set(history.verdicts)
            elif isinstance(entry, ReopenRequest):
                history._reopen(entry.round)
        return history._for_evidence(evidence)

    def _reopen(self, round_number: int) -> None:
        """Drop the round's acceptances so far, since they were given without the reason in view."""
        self.reopened_in = round_number
        self.verdicts = {
            key: each for key, each in self.verdicts.items() if (each.round, each.decision) != (round_number, "accept")
        }

    def _for_evidence(self, evidence: str) -> "_History":
        """Return this history if the evidence is unchanged, or else a new, empty one."""
        return self if evidence == self.evidence else _History(evidence, self.restarted or bool(self.verdicts))


def _twin_blockers(own: CaseStatus, group: Sequence[CaseStatus], suites: Suites) -> Iterator[str]:
    if suites.shares_prompt(own.case) and any(twin.case.inputs.prompt != own.case.inputs.prompt for twin in group):
        yield "its twins no longer share its prompt"
    if own.case.twin_group and len(group) < 2:
        yield "its twins are missing"
    if own.finished and not all(twin.finished for twin in group):
        yield "a twin is not finished"


def list_blockers(statuses: Iterable[CaseStatus]) -> list[str]:
    """List each cause that keeps the gate closed, with the cases that it blocks."""
    return list_by_cause((case_status.case.id, case_status.blockers) for case_status in statuses)


def closed_gate_error(unfinished: Mapping[str, Sequence[str]], total: int) -> Refused:
    """Return the error that says why the gate is closed. `unfinished` holds the blockers by case."""
    counts = f"{len(unfinished)} of {total} cases are not finished"
    return Refused(f"The review gate is closed: {counts}.", list_by_cause(sorted(unfinished.items())))
