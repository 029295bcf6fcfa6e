"""Carries out what the open round's counted verdicts ask for. Call these in a transaction, which a refusal undoes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from casewright.authoring.template_writer import Auditor
from casewright.core.case import Check
from casewright.review import disagreement
from casewright.review.edits import Notes, revised
from casewright.review.entries import Adjudication, Closing, Dispute, Note, Verdict, about
from casewright.review.pending import require_complete
from casewright.review.rounds import REJECTED_BY, Group, Review

LoadAuditor = Callable[[], Auditor]  # most verdicts change nothing, and need none


@dataclass(frozen=True)
class Resolution:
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
    return _fault(review, group, with_earlier(review, group, reviewer, notes), auditor)


def with_earlier(review: Review, group: Group, reviewer: str, notes: dict[str, Note]) -> Notes:
    """Add to a reviewer's notes, by case id, those of their pending objections to the group's other cases."""
    earlier = {v.case_id: review.log.note(v) for v in _objections(_pending(group)) if v.reviewer == reviewer}
    return list((earlier | notes).items())


def _fault(review: Review, group: Group, notes: Notes, auditor: LoadAuditor) -> str | None:
    if any(note.new_media for _, note in notes) and not review.store.is_sampled(group[0].case.id):
        return "its media came from a file, so it cannot be made anew. Crop it, cut it or reject it."
    try:
        if any(note.edits for _, note in notes):
            revised([each.case for each in group], notes, auditor())
    except ValueError as error:
        return str(error)
    return None


def apply_decisions(review: Review, groups: Iterable[Group], auditor: LoadAuditor) -> Resolution:
    """Act on each group's objections. One whose reviewers disagree is left as it is, and goes to adjudication."""
    settled, log = Resolution(), review.log
    for group in groups:
        if dispute := review.owing[group[0].case.id].dispute:
            _adjudicate(review, group, dispute, auditor, settled)
        elif objections := _objections(_pending(group)):
            split = bool(disagreement.opposed_pair(_pending(group)))
            if not split and _act(review, group, objections, auditor, settled):
                continue
            for case in (each.case for each in group if _objections(each.pending)):
                log.append(Dispute(**about(case, review.round), over="decisions" if split else "changes"))
                settled.disputed.append(case.id)
    review.refresh()
    return settled


def close(review: Review, auditor: LoadAuditor) -> Resolution:
    """Raises `Refused` while a case is still owed a verdict."""
    require_complete(review)
    settled = apply_decisions(review, list(review.groups.values()), auditor)
    review.log.append(Closing(round=review.round, policy=review.policy))
    review.refresh()
    return settled


def _adjudicate(review: Review, group: Group, dispute: Dispute, auditor: LoadAuditor, settled: Resolution) -> None:
    """Settle a group for good. Of several adjudicators' changes that cannot all be made, the first one's stand."""
    upheld = _objections(disagreement.rulings(group))
    if upheld and not _rejection(upheld) and _fault(review, group, _notes(review, upheld), auditor):
        first = _earliest(review, upheld).reviewer
        upheld = [verdict for verdict in upheld if verdict.reviewer == first]
    for each in group:
        overruled = tuple(verdict.reviewer for verdict in _objections(each.pending) if verdict not in upheld)
        review.log.append(
            Adjudication(**about(each.case, review.round), dispute_round=dispute.round, overruled=overruled)
        )
    _act(review, group, upheld, auditor, settled)  # a change that can no longer be made leaves the group sent back


def _act(
    review: Review, group: Group, objections: Sequence[Verdict], auditor: LoadAuditor, settled: Resolution
) -> bool:
    """Reject the group or edit it. Returns False, having done nothing, if the changes cannot all be made."""
    cases, notes, log = [each.case for each in group], _notes(review, objections), review.log
    if rejection := _rejection(objections):
        reason = log.note(rejection).comment or f"rejected in round {review.round}"
        for case in cases:
            review.store.reject_case(case.id, Check(name=REJECTED_BY, passed=False, reason=reason))
            settled.rejected.append(case.id)
    elif _fault(review, group, notes, auditor):
        return False
    elif any(note.edits for _, note in notes):
        for old, new in zip(cases, revised(cases, notes, auditor()), strict=True):
            if new != old:
                log.edit(old, new, auditor().audit(new), "revised")
                settled.revised.append(new.id)
    return True


def _earliest(review: Review, verdicts: Sequence[Verdict]) -> Verdict:
    wanted = {(each.round, each.case_id, each.reviewer) for each in verdicts}
    logged = (each for each in review.log.entries if isinstance(each, Verdict) and review.log.stands(each))
    return next(each for each in logged if (each.round, each.case_id, each.reviewer) in wanted)


def _pending(group: Group) -> list[Verdict]:
    return [verdict for each in group for verdict in each.pending]


def _objections(verdicts: Iterable[Verdict]) -> list[Verdict]:
    return [verdict for verdict in verdicts if verdict.decision != "accept"]


def _rejection(verdicts: Iterable[Verdict]) -> Verdict | None:
    return next((verdict for verdict in verdicts if verdict.decision == "reject"), None)


def _notes(review: Review, verdicts: Iterable[Verdict]) -> Notes:
    return [(verdict.case_id, review.log.note(verdict)) for verdict in verdicts]
