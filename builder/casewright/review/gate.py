"""The review gate: where each case stands, worked out from the log alone. Nothing else can finish a case."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from casewright.core.case import Case, by_group
from casewright.core.findings import Audit
from casewright.review.log import Closing, Entry, Verdict
from casewright.review.policy import Policy


@dataclass(frozen=True)
class Standing:
    """`verdicts` are the counted ones on the present evidence. The case is finished when nothing blocks it."""

    case: Case
    audit: Audit | None
    rounds: int
    verdicts: Sequence[Verdict]
    needs_revision: bool
    blockers: tuple[str, ...]

    @property
    def finished(self) -> bool:
        return not self.blockers

    @property
    def status(self) -> Literal["finished", "needs_revision", "in_review"]:
        return "finished" if self.finished else "needs_revision" if self.needs_revision else "in_review"

    def looks(self, round_number: int) -> set[str]:
        return {verdict.reviewer for verdict in self.verdicts if verdict.round == round_number}

    @property
    def accepted_by(self) -> set[str]:
        return _acceptors(self.verdicts, self.case.content_hash)


@dataclass
class _History:
    """A case's verdicts since its evidence last changed."""

    evidence: str | None = None
    restarted: bool = False
    verdicts: dict[tuple[int, str, str], Verdict] = field(default_factory=dict)

    def follow(self, evidence: str) -> None:
        if evidence != self.evidence:
            self.evidence, self.restarted, self.verdicts = evidence, self.restarted or bool(self.verdicts), {}


def judge(
    cases: Sequence[Case], audits: Mapping[str, Audit], entries: Iterable[Entry], policy: Policy
) -> dict[str, Standing]:
    closed: dict[int, Policy] = {}
    histories: dict[str, _History] = defaultdict(_History)
    for entry in entries:
        if isinstance(entry, Closing):
            closed[entry.round] = entry.policy
            continue
        histories[entry.case_id].follow(entry.evidence_hash)
        if isinstance(entry, Verdict):
            histories[entry.case_id].verdicts[entry.round, entry.reviewer, entry.kind] = entry
    alone = {case.id: _stand(case, audits.get(case.content_hash), histories[case.id], closed, policy) for case in cases}
    groups = by_group(cases)
    return {
        case.id: replace(
            alone[case.id], blockers=(*alone[case.id].blockers, *_twin_blockers(case, groups[case.group], alone))
        )
        for case in cases
    }


def blocking(standings: Iterable[Standing]) -> list[str]:
    """Each cause that keeps the gate shut, with the cases that it holds."""
    held: dict[str, list[str]] = {}
    for standing in standings:
        for cause in standing.blockers:
            held.setdefault(cause, []).append(standing.case.id)
    return [f"{cause}: {some_of(ids)}" for cause, ids in held.items()]


def some_of(ids: Sequence[str]) -> str:
    return ", ".join(ids[:3]) + (f" and {len(ids) - 3} more" if len(ids) > 3 else "")


def _acceptors(verdicts: Iterable[Verdict], content_hash: str) -> set[str]:
    return {
        verdict.reviewer
        for verdict in verdicts
        if verdict.decision == "accept" and verdict.content_hash == content_hash
    }


def _stand(
    case: Case, audit: Audit | None, history: _History, closed: Mapping[int, Policy], policy: Policy
) -> Standing:
    history.follow(case.evidence_hash)
    content_hash = case.content_hash
    # A verdict counts only if its kind counts now, and also did when its round closed.
    counted = [
        verdict
        for verdict in history.verdicts.values()
        if verdict.kind in policy.counted_kinds and verdict.kind in closed.get(verdict.round, policy).counted_kinds
    ]
    rounds = sorted(
        number
        for number in {verdict.round for verdict in counted} & set(closed)
        if len({verdict.reviewer for verdict in counted if verdict.round == number}) >= closed[number].verdicts_per_case
    )
    last = rounds[-1] if rounds else 0
    present = [verdict for verdict in counted if verdict.content_hash == content_hash]
    objections = [verdict.round for verdict in present if verdict.decision != "accept"]
    acceptors = _acceptors((verdict for verdict in present if verdict.round in closed), content_hash)

    blockers = []
    if len(rounds) < policy.rounds:
        restart = " since its media or outcome changed" if history.restarted else ""
        blockers.append(f"reviewed in {len(rounds)} of {policy.rounds} closed rounds{restart}")
    if sent_back := any(number >= last for number in objections):
        blockers.append("sent back for revision, and not accepted since (`casewright build` rewrites built cases)")
    elif rounds and not any(verdict.round == last for verdict in present):
        blockers.append("edited after its last verdict, so its present content needs another round")
    if rounds and len(acceptors) < policy.accepting_reviewers:
        blockers.append(
            f"accepted as it stands by {len(acceptors)} of {policy.accepting_reviewers} different reviewers"
        )
    if leaks := audit is not None and audit.verdict == "leak":
        blockers.append("its prompt leaks the answer, so it needs a new one")
    elif audit is None or not audit.complete:
        blockers.append("no complete audit of its present content (run `casewright audit`)")
    return Standing(case, audit, len(rounds), counted, sent_back or leaks, tuple(blockers))


def _twin_blockers(case: Case, group: Sequence[Case], alone: Mapping[str, Standing]) -> Iterator[str]:
    if case.shares_prompt and any(twin.inputs.prompt != case.inputs.prompt for twin in group):
        yield "its twins no longer share its prompt"
    if case.twin_group and len(group) < 2:
        yield "its twins are missing"
    if alone[case.id].finished and not all(alone[twin.id].finished for twin in group):
        yield "a twin is not finished"
