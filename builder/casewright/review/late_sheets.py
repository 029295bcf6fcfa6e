"""Carries the rows of a sheet whose round has closed into the open round, as drafts for their reviewer to confirm."""

from collections.abc import Collection

from casewright.core.errors import Refused
from casewright.core.hashing import digest
from casewright.definition.review_policy import ReviewerKind, RoundRules
from casewright.review import reviewers
from casewright.review.drafts import CarriedVerdict, Drafts, VerdictDraft
from casewright.review.entries import Note, Verdict
from casewright.review.rounds import Review
from casewright.review.submission import Submission
from casewright.workspace.store import Store


def carry(review: Review, reviewer: str, kind: ReviewerKind, submission: Submission) -> bool:
    """Keep a late row, and return False if it was kept before. It counts for nothing until it is confirmed.

    The reviewer is not asked to confirm it if its case was rejected, if they have judged the case since, if their
    kind does not count, or if it only accepts a finished case.
    """
    drafts, turns = Drafts(review.store, reviewer), review.log.turns(submission.case_id, reviewer)
    overtaken = any(
        isinstance(each, Verdict) and each.round > submission.round and review.log.is_current(each) for each in turns
    )
    draft = VerdictDraft(
        id=draft_id(submission),
        case_id=submission.case_id,
        content_hash=submission.content_hash,
        round=submission.round,
        turn=-1 if overtaken else len(turns),
        scores=submission.scores,
        note=submission.note,
        origin="sheet",
    )
    if not drafts.save(draft):
        return False
    case_status = review.statuses.get(submission.case_id)
    counts = kind in review.policy.counted_kinds
    if case_status and counts and not overtaken and not (case_status.finished and submission.decision == "accept"):
        drafts.carry(
            submission.case_id, CarriedVerdict(round=submission.round, decision=submission.decision, draft_id=draft.id)
        )
    return True


def require_no_objections(store: Store, case_ids: Collection[str]) -> None:
    """Raise `Refused` while a late sheet's objection to one of these cases is neither confirmed nor discarded."""
    revoked, problems = {each.id for each in store.links(reviewers.Reviewer) if each.revoked}, []
    for reviewer, name in reviewers.names(store).items():
        drafts = Drafts(store, reviewer)
        for case_id in sorted(() if reviewer in revoked else drafts.carried_ids()):
            if case_id in case_ids and (carried := drafts.carried(case_id)) and carried.decision != "accept":
                problems.append(f"{name} asked to {carried.decision} {case_id}")
    if problems:
        raise Refused(
            "A late sheet objects to cases of this release. Its reviewer must judge them, in the app or on a new "
            "sheet, or be revoked:",
            problems,
        )


def draft_id(submission: Submission) -> str:
    """Derive a draft's id from everything in its row, so that submitting the row again adds nothing."""
    return digest(
        submission.round,
        submission.content_hash,
        submission.scores,
        submission.decision,
        submission.note.non_default_fields(),
    )[:32]


def carried_cells(drafts: Drafts, case_id: str, content_hash: str, rules: RoundRules) -> dict[str, str]:
    """Return the cells that a new sheet's row takes from a late one.

    If the case has changed since, the old row is only quoted, and no verdict is filled in.
    """
    carried, kept = drafts.carried(case_id), drafts.on(case_id)
    if not carried or not kept:
        return {}
    draft = next((each for each in kept if each.id == carried.draft_id), kept[-1])
    note, source = draft.note, f"From your sheet of round {carried.round}, which came after the round had closed."
    if draft.content_hash != content_hash:
        said = "; ".join(filter(None, [carried.decision, note.comment, *note.changes()]))
        return {"carried_over": f"{source} The case has changed since, so judge it anew. You wrote: {said}"}
    edited = draft.id != carried.draft_id
    step = (
        f"It said {carried.decision}, and you edited it in the app. Decide anew."
        if edited
        else "Check this row, and send it back to confirm it."
    )
    if new := rules.unscored_criteria(draft.scores):
        step += f" Also score: {', '.join(new)}."
    return {
        "carried_over": f"{source} {step}",
        "decision": "" if edited else carried.decision,
        **{name: str(score) for name, score in draft.scores.items()},
        **_note_cells(note),
    }


def _note_cells(note: Note) -> dict[str, str]:
    return {
        **note.model_dump(include={"comment", "new_prompt", "new_answer", "new_outcome"}),
        "new_steps": "\n".join(f"{step}: {text}" for step, text in note.new_steps.items()),
        "new_media": "yes" if note.new_media else "",
    }
