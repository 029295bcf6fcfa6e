"""What a browser may send. None of it names a reviewer: that comes from the link."""

from pydantic import Field, field_validator

from casewright.core.errors import Refused
from casewright.core.record import Record
from casewright.definition.review_policy import CRITERIA, Criterion, Score
from casewright.review.drafts import MOST_DRAFTS, CaseId, DraftVersion, VerdictDraft
from casewright.review.entries import Decision, Note, Stage
from casewright.review.submission import Submission

_LONGEST_LOOK = 3600  # seconds


class Stale(Refused):
    """The workspace has moved on from the screen that a request was made on."""


class Next(Record):
    """Asks for a case by its id, or by its hash where the id could tell its answer. With neither, for the next."""

    case_id: CaseId | None = None
    content_hash: str | None = None
    skip: CaseId | None = None


class Held(Record):
    """Says that a case is still on the reviewer's screen, or has left it."""

    case_id: CaseId
    on_screen: bool


class Listed(Record):
    """Asks for more of one of the dashboard's lists: `waiting`, `disputed`, or a cause that blocks the gate."""

    name: str
    most: int = Field(ge=1)


class InRound(Record):
    round: int


class Closed(InRound):
    """`warnings` are those that the lead has seen."""

    warnings: tuple[str, ...] = ()


class GuessRequest(InRound):
    case_id: CaseId
    content_hash: str
    stage: Stage
    choice: int | None = Field(ge=0)


class Turn(InRound):
    """A verdict or an undo. `turn` counts the reviewer's earlier ones on the case, so that each happens once."""

    case_id: CaseId
    turn: int = Field(ge=0)


class Discarded(Record):
    case_id: CaseId
    drafts: tuple[DraftVersion, ...] = Field(default=(), max_length=MOST_DRAFTS)


class SaveDraftRequest(Record):
    draft: VerdictDraft
    replaces: tuple[DraftVersion, ...] = Field(default=(), max_length=MOST_DRAFTS)


class Typed(Record):
    case_id: CaseId
    note: Note = Note()

    @field_validator("note")
    @classmethod
    def _as_written(cls, note: Note) -> Note:
        """Only the server says what files a correction gives."""
        texts = {name: value.strip() for name, value in note if isinstance(value, str)}
        return note.replace(**texts, files={})


class Decided(Typed, Turn, Discarded):
    """A verdict, with the `drafts` that it takes the place of."""

    content_hash: str
    scores: dict[Criterion, Score] = Field(min_length=len(CRITERIA))
    decision: Decision
    seconds: float | None = Field(default=None, ge=0)

    def mark(self, note: Note) -> Submission:
        seconds = self.seconds and round(min(self.seconds, _LONGEST_LOOK), 1)
        scores: dict[str, int] = {name: self.scores[name] for name in CRITERIA}
        return Submission(self.round, self.case_id, self.content_hash, scores, self.decision, note, seconds)
