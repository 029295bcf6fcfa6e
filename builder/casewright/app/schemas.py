"""What a browser may send. None of it names a reviewer: that comes from the link."""

from pydantic import Field, field_validator

from casewright.core.errors import Refused
from casewright.core.record import Record
from casewright.definition.review_policy import Score
from casewright.review.drafts import MOST_DRAFTS, CaseId, DraftVersion, VerdictDraft
from casewright.review.entries import Decision, Note, Stage
from casewright.review.rubric import MAX_CRITERIA
from casewright.review.submission import Submission

_MOST_SECONDS = 3600  # the longest time that is recorded for one verdict


class StaleScreen(Refused):
    """The error for a request from a screen that is out of date, because the workspace has changed since."""


class NextCaseRequest(Record):
    """A request for a case by its id, or by its hash where the id could reveal its answer. With neither, the next."""

    case_id: CaseId | None = None
    content_hash: str | None = None
    skip: CaseId | None = None


class HoldRequest(Record):
    """A notice that a case is still on the reviewer's screen, or has left it."""

    case_id: CaseId
    on_screen: bool


class ListRequest(Record):
    """A request for more of one of the dashboard's lists: `waiting`, `disputed`, or a cause that blocks the gate."""

    name: str
    most: int = Field(ge=1)


class RoundRequest(Record):
    """A request that names the round in which it was made."""

    round: int


class CloseRequest(RoundRequest):
    """A request to close a round. `warnings` are those that the lead has seen."""

    warnings: tuple[str, ...] = ()


class GuessRequest(RoundRequest):
    """A blind guess. `choice` is the index of an option, or None if the reviewer could not tell."""

    case_id: CaseId
    content_hash: str
    stage: Stage
    choice: int | None = Field(ge=0)


class TurnRequest(RoundRequest):
    """A verdict or an undo. `turn` counts the reviewer's earlier ones on the case, so that each happens once."""

    case_id: CaseId
    turn: int = Field(ge=0)


class DiscardDraftsRequest(Record):
    """A request to remove some of the reviewer's drafts of a case."""

    case_id: CaseId
    drafts: tuple[DraftVersion, ...] = Field(default=(), max_length=MOST_DRAFTS)


class SaveDraftRequest(Record):
    """A draft to keep, with the versions of other drafts that it `replaces`."""

    draft: VerdictDraft
    replaces: tuple[DraftVersion, ...] = Field(default=(), max_length=MOST_DRAFTS)


class NoteRequest(Record):
    """A case's note as the reviewer typed it, to be audited or sent with a verdict."""

    case_id: CaseId
    note: Note = Note()

    @field_validator("note")
    @classmethod
    def _as_written(cls, note: Note) -> Note:
        """Trim the texts, and drop `files`: only the server says what files a correction gives."""
        texts = {name: value.strip() for name, value in note if isinstance(value, str)}
        return note.replace(**texts, files={})


class VerdictRequest(NoteRequest, TurnRequest, DiscardDraftsRequest):
    """A verdict, with the `drafts` that it takes the place of."""

    content_hash: str
    scores: dict[str, Score] = Field(max_length=MAX_CRITERIA)
    decision: Decision
    seconds: float | None = Field(default=None, ge=0)

    def to_submission(self, note: Note) -> Submission:
        """Return the verdict with this note. Its time is capped, since a screen can be left open."""
        seconds = self.seconds and round(min(self.seconds, _MOST_SECONDS), 1)
        return Submission(
            round=self.round,
            case_id=self.case_id,
            content_hash=self.content_hash,
            scores=self.scores,
            decision=self.decision,
            note=note,
            seconds=seconds,
        )
