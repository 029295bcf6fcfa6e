"""A verdict on its way to the log, from a sheet or from the app, and what it must satisfy."""

from dataclasses import dataclass
from typing import Literal

from casewright.definition.review_policy import ReviewerKind
from casewright.review.drafts import Drafts
from casewright.review.entries import Decision, Note, Verdict, entry_fields
from casewright.review.log import Log
from casewright.review.rounds import Review


@dataclass(frozen=True)
class Submission:
    """A verdict that has not been checked or logged yet."""

    round: int
    case_id: str
    content_hash: str
    scores: dict[str, int]
    decision: Decision
    note: Note
    seconds: float | None = None

    def repeats(self, verdict: Verdict | None, log: Log) -> bool:
        """Say whether it is the same as a logged verdict, apart from made files and criteria that are gone."""
        if verdict is None:
            return False
        scores = {name: verdict.scores.get(name) for name in self.scores}
        logged = (verdict.content_hash, scores, verdict.decision, log.note(verdict).replace(files={}))
        return logged == (self.content_hash, self.scores, self.decision, self.note.replace(files={}))

    def is_logged(self, log: Log, reviewer: str) -> bool:
        """Say whether it was logged in its round, though another verdict may have replaced it since."""
        return any(self.repeats(each, log) for each in self._earlier(log, reviewer))

    def was_submitted(self, log: Log, reviewer: str, kind: ReviewerKind) -> bool:
        """Say whether a sheet's row is as it was last submitted. It must not replace what was done in the app since."""
        current = log.given(self.round, reviewer, kind).get(self.case_id)
        on_sheets = [each for each in self._earlier(log, reviewer) if (each.kind, each.via) == (kind, "sheet")]
        if current is None or (self.decision == "accept" and log.reopened_since(current)):
            return False
        return any(self.repeats(each, log) for each in (current, *on_sheets[-1:]))

    def _earlier(self, log: Log, reviewer: str) -> list[Verdict]:
        turns = log.turns(self.case_id, reviewer)
        return [each for each in turns if isinstance(each, Verdict) and each.round == self.round]

    def stale_reason(self, review: Review) -> str | None:
        """Say how the workspace has changed since the reviewer saw the case, or return None."""
        if self.round != review.round:
            return f"round {self.round} is not open; round {review.round} is"
        if self.case_id not in review.statuses:
            return f"there is no case '{self.case_id}', or it was rejected, which is final"
        if self.content_hash != review.statuses[self.case_id].content_hash:
            return f"{self.case_id} has changed since it was shown"
        if self.scores.keys() != set(review.policy.criteria):
            return f"the criteria are now: {', '.join(review.policy.criteria) or 'none'}"
        return None

    def problem(self, review: Review, reviewer: str) -> str | None:
        """Say why a submission that is not stale cannot be recorded, with the remedy, or return None."""
        case_status, note = review.statuses[self.case_id], self.note
        if reviewer in review.requirements[self.case_id].barred:
            return "you took part in the disagreement about it, and the policy wants an outsider to settle that."
        if (note.edits or note.new_media) and self.decision != "revise":
            return f"a change needs the decision 'revise', not '{self.decision}'. Change one or the other."
        if self.decision == "accept" and (missed := review.policy.missed_criteria(self.scores)):
            score, least = self.scores[missed[0]], review.policy.pass_marks[missed[0]]
            return f"'{missed[0]}' is {score}, under this round's pass mark of {least}. Choose 'revise' or 'reject'."
        if unknown := set(note.new_steps) - {chunk.id for chunk in case_status.case.inputs.controls}:
            return f"{self.case_id} has no step '{min(unknown)}'. Use the names of its own steps."
        return None

    def record(self, review: Review, reviewer: str, kind: ReviewerKind, via: Literal["sheet", "app"]) -> None:
        """Log the verdict. It replaces a late sheet's row on the case, whose words stay as a draft if they differ."""
        drafts = Drafts(review.store, reviewer)
        said = self.note.replace(files={})
        drafts.remove(self.case_id, [each for each in drafts.on(self.case_id) if each.note in (said, Note())])
        drafts.stop_carrying(self.case_id)
        review.log.append(
            Verdict(
                **entry_fields(review.statuses[self.case_id].case, review.round),
                reviewer=reviewer,
                kind=kind,
                scores={name: self.scores[name] for name in review.policy.criteria},
                decision=self.decision,
                note=review.log.keep_note(self.note),
                via=via,
                seconds=self.seconds,
            )
        )
