"""Carries out what the open round's counted verdicts ask for. Call these in a transaction, which a refusal undoes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from casewright.authoring.revising import Notes, revised
from casewright.authoring.writer import Auditor
from casewright.core.case import Check
from casewright.review.entries import DECISIONS, Closing, Dispute, Note, Verdict, about
from casewright.review.rounds import REJECTED_BY, Group, Review

LoadAuditor = Callable[[], Auditor]  # most verdicts change nothing, and need none


@dataclass(frozen=True)
class Settled:
    """Case ids, by what became of them."""

    revised: list[str] = field(default_factory=list)
    rejected: list[str] = field(default_factory=list)
    disputed: list[str] = field(default_factory=list)


def new_fault(review: Review, group: Group, reviewer: str, notes: dict[str, Note], auditor: LoadAuditor) -> str | None:
    """Why a reviewer's changes, by case id, could not be made along with those that they asked for earlier.

    Other reviewers' changes play no part, so it tells nothing of them.
    """
    if not any(note.changes() for note in notes.values()):
        return None
    earlier = {v.case_id: review.log.note(v) for v in _objections(group) if v.reviewer == reviewer}
    return _fault(review, group, list((earlier | notes).items()), auditor)


def _fault(review: Review, group: Group, notes: Notes, auditor: LoadAuditor) -> str | None:
    if any(note.new_media for _, note in notes) and not review.store.is_sampled(group[0].case.id):
        return "its media came from a file, so it cannot be made anew. Crop it, cut it or reject it."
    try:
        if any(note.edits for _, note in notes):
            revised([each.case for each in group], notes, auditor())
    except ValueError as error:
        return str(error)
    return None


def carry_out(review: Review, groups: Iterable[Group], auditor: LoadAuditor) -> Settled:
    """A group whose reviewers disagree is left as it is, and goes to adjudication."""
    settled, log = Settled(), review.log
    for group in groups:
        if not (objections := _objections(group)):
            continue
        cases, notes = [each.case for each in group], [(v.case_id, log.note(v)) for v in objections]
        split = _split(group)
        if not split and (rejection := next((v for v in objections if v.decision == "reject"), None)):
            reason = log.note(rejection).comment or f"rejected in round {review.round}"
            for case in cases:
                review.store.reject_case(case.id, Check(name=REJECTED_BY, passed=False, reason=reason))
                settled.rejected.append(case.id)
        elif split or _fault(review, group, notes, auditor):
            for case in (case for case in cases if case.id in dict(notes)):
                log.append(Dispute(**about(case, review.round), over="decisions" if split else "changes"))
                settled.disputed.append(case.id)
        elif any(note.edits for _, note in notes):
            for old, new in zip(cases, revised(cases, notes, auditor()), strict=True):
                if new != old:
                    log.edit(old, new, auditor().audit(new), "revised")
                    settled.revised.append(new.id)
    review.refresh()
    return settled


def close(review: Review, auditor: LoadAuditor) -> Settled:
    """Raises `Refused` while a case is still owed a verdict."""
    review.require_complete()
    settled = carry_out(review, list(review.groups.values()), auditor)
    review.log.append(Closing(round=review.round, policy=review.policy))
    review.refresh()
    return settled


def _objections(group: Group) -> list[Verdict]:
    return [verdict for each in group for verdict in each.pending if verdict.decision != "accept"]


def _split(group: Group) -> bool:
    """Whether two reviewers of one case would leave its group to different fates."""
    fates: dict[str, int] = {}
    for verdict in (verdict for each in group for verdict in each.pending):
        fates[verdict.reviewer] = max(fates.get(verdict.reviewer, 0), DECISIONS.index(verdict.decision))
    return any(len({fates[verdict.reviewer] for verdict in each.pending}) > 1 for each in group)
