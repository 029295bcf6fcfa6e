"""Applies the decisions of the open round's counted verdicts. Call these in a transaction, which a refusal undoes."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from casewright.authoring.template_writer import Auditor
from casewright.core.case import Case, Check
from casewright.review import disagreement
from casewright.review.edits import Notes, revise_group
from casewright.review.entries import Adjudication, Closing, Dispute, Note, Verdict, entry_fields
from casewright.review.pending import require_complete
from casewright.review.rounds import REJECTED_BY, Group, Review

logger = logging.getLogger(__name__)

LoadAuditor = Callable[[], Auditor]  # most verdicts change nothing, and need none


@dataclass(frozen=True)
class Resolution:
    """The ids of the cases that applying decisions revised, rejected or left in dispute."""

    revised: list[str] = field(default_factory=list)
    rejected: list[str] = field(default_factory=list)
    disputed: list[str] = field(default_factory=list)


def find_change_problem(
    review: Review, group: Group, reviewer: str, notes: dict[str, Note], auditor: LoadAuditor
) -> str | None:
    """Say why a reviewer's changes, by case id, cannot be made along with their earlier ones, or return None.

    Other reviewers' changes play no part, so it reveals nothing of them.
    """
    if not any(note.changes() for note in notes.values()):
        return None
    return _change_problem(review, group, with_earlier_notes(review, group, reviewer, notes), auditor)


def with_earlier_notes(review: Review, group: Group, reviewer: str, notes: dict[str, Note]) -> Notes:
    """Add to a reviewer's notes, by case id, those of their pending objections to the group's other cases."""
    earlier = {v.case_id: review.log.note(v) for v in _objections(_pending(group)) if v.reviewer == reviewer}
    return list((earlier | notes).items())


def _change_problem(review: Review, group: Group, notes: Notes, auditor: LoadAuditor) -> str | None:
    try:
        _revised_cases(review, group, notes, auditor)
    except ValueError as error:
        return str(error)
    return None


def _revised_cases(review: Review, group: Group, notes: Notes, auditor: LoadAuditor) -> list[Case]:
    """Return a group's cases with the notes' edits. Raises `ValueError` if the changes cannot all be made."""
    cases = [each.case for each in group]
    if any(note.new_media for _, note in notes) and not review.store.is_sampled(cases[0].id):
        raise ValueError("its media came from a file, so it cannot be made anew. Crop it, cut it or reject it.")
    return revise_group(cases, notes, auditor()) if any(note.edits for _, note in notes) else cases


def apply_decisions(review: Review, groups: Iterable[Group], auditor: LoadAuditor) -> Resolution:
    """Act on each group's objections. One whose reviewers disagree is left as it is, and goes to adjudication."""
    result, log = Resolution(), review.log
    for group in groups:
        if dispute := review.requirements[group[0].case.id].dispute:
            _adjudicate(review, group, dispute, auditor, result)
        elif objections := _objections(_pending(group)):
            split = bool(disagreement.opposed_pair(_pending(group)))
            if not split and _reject_or_edit(review, group, objections, auditor, result):
                continue
            for case in (each.case for each in group if _objections(each.pending)):
                log.append(Dispute(**entry_fields(case, review.round), over="decisions" if split else "changes"))
                result.disputed.append(case.id)
    review.refresh()
    return result


def close(review: Review, auditor: LoadAuditor) -> Resolution:
    """Apply every group's decisions, and close the round. Raises `Refused` while a case still needs a verdict."""
    require_complete(review)
    result = apply_decisions(review, list(review.groups.values()), auditor)
    logger.info(
        "Closing round %d: %d cases revised, %d rejected, %d disputed",
        review.round,
        len(result.revised),
        len(result.rejected),
        len(result.disputed),
    )
    review.log.append(Closing(round=review.round, policy=review.policy))
    review.refresh()
    return result


def _adjudicate(review: Review, group: Group, dispute: Dispute, auditor: LoadAuditor, result: Resolution) -> None:
    """Settle a group's disagreement. If several adjudicators' changes conflict, the first adjudicator's are made."""
    upheld = _objections(disagreement.rulings(group))
    if upheld and not _rejection(upheld) and _change_problem(review, group, _notes(review, upheld), auditor):
        first = _earliest(review, upheld).reviewer
        upheld = [verdict for verdict in upheld if verdict.reviewer == first]
    for each in group:
        overruled = tuple(verdict.reviewer for verdict in _objections(each.pending) if verdict not in upheld)
        review.log.append(
            Adjudication(**entry_fields(each.case, review.round), dispute_round=dispute.round, overruled=overruled)
        )
    # A change that can no longer be made leaves the group sent back.
    _reject_or_edit(review, group, upheld, auditor, result)


def _reject_or_edit(
    review: Review, group: Group, objections: Sequence[Verdict], auditor: LoadAuditor, result: Resolution
) -> bool:
    """Reject the group or edit it. Returns False, having done nothing, if the changes cannot all be made."""
    cases, log = [each.case for each in group], review.log
    if rejection := _rejection(objections):
        reason = log.note(rejection).comment or f"rejected in round {review.round}"
        for case in cases:
            review.store.reject_case(case.id, Check(name=REJECTED_BY, passed=False, reason=reason))
            result.rejected.append(case.id)
        return True
    notes = _notes(review, objections)
    try:
        edited = _revised_cases(review, group, notes, auditor)
    except ValueError:
        return False
    for old, new in zip(cases, edited, strict=True):
        if new != old:
            log.edit(old, new, auditor().audit(new), "revised")
            result.revised.append(new.id)
    return True


def _earliest(review: Review, verdicts: Sequence[Verdict]) -> Verdict:
    wanted = {(each.round, each.case_id, each.reviewer) for each in verdicts}
    logged = (each for each in review.log.entries if isinstance(each, Verdict) and review.log.is_current(each))
    return next(each for each in logged if (each.round, each.case_id, each.reviewer) in wanted)


def _pending(group: Group) -> list[Verdict]:
    return [verdict for each in group for verdict in each.pending]


def _objections(verdicts: Iterable[Verdict]) -> list[Verdict]:
    return [verdict for verdict in verdicts if verdict.decision != "accept"]


def _rejection(verdicts: Iterable[Verdict]) -> Verdict | None:
    return next((verdict for verdict in verdicts if verdict.decision == "reject"), None)


def _notes(review: Review, verdicts: Iterable[Verdict]) -> Notes:
    return [(verdict.case_id, review.log.note(verdict)) for verdict in verdicts]
