"""What a browser may send. None of it names a reviewer: that comes from the link."""

from typing import Annotated

from pydantic import Field, field_validator

from casewright.core.case import Record
from casewright.review.entries import Decision, Note, Stage
from casewright.review.marks import Mark
from casewright.review.policy import CRITERIA, Criterion, Score

CaseId = Annotated[str, Field(max_length=200)]
_LONGEST_LOOK = 3600  # seconds


class Next(Record):
    """Without a `case_id`, the reviewer's next case."""

    case_id: CaseId | None = None
    skip: CaseId | None = None


class InRound(Record):
    round: int


class Guessed(InRound):
    case_id: CaseId
    content_hash: str
    stage: Stage
    choice: int | None = Field(ge=0)


class Typed(Record):
    case_id: CaseId
    note: Note = Note()

    @field_validator("note")
    @classmethod
    def _as_written(cls, note: Note) -> Note:
        """Only the server says what files a correction gives."""
        texts = {name: value.strip() for name, value in note if isinstance(value, str)}
        return note.replace(**texts, files={})


class Decided(Typed, InRound):
    content_hash: str
    scores: dict[Criterion, Score] = Field(min_length=len(CRITERIA))
    decision: Decision
    seconds: float | None = Field(default=None, ge=0)

    def mark(self, note: Note) -> Mark:
        seconds = self.seconds and round(min(self.seconds, _LONGEST_LOOK), 1)
        scores: dict[str, int] = {name: self.scores[name] for name in CRITERIA}
        return Mark(self.round, self.case_id, self.content_hash, scores, self.decision, note, seconds)
