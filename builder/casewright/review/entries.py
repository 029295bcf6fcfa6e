"""The entries of the review log.

An entry can be published. What a reviewer wrote is in a `Note`, of which the entry holds only a digest. The fields and
the `type` values are stored and hashed.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from casewright.core.case import TEXT_LIMIT, Case, MediaFile
from casewright.core.record import Record
from casewright.definition.review_policy import ReviewerKind, RoundRules

Decision = Literal["accept", "revise", "reject"]
DECISIONS: tuple[Decision, ...] = get_args(Decision)
Stage = Literal["text", "media"]
STAGES: tuple[Stage, ...] = get_args(Stage)
Text = Annotated[str, Field(max_length=TEXT_LIMIT)]
_Fraction = Annotated[float, Field(ge=0, le=1)]
Box = tuple[
    _Fraction, _Fraction, _Fraction, _Fraction
]  # left, top, right and bottom, as fractions of the width and the height


class Note(Record):
    """What a reviewer wrote beside a verdict.

    `new_answer` rewords the outcome, and `new_outcome` says that another happens. `crop` is by role, and `cut` is in
    seconds from the start of the clip in `cut_role`, or else of the first clip. `files` holds what a crop and a cut
    give, by each twin's evidence hash and role.
    """

    comment: Text = ""
    new_prompt: Text = ""
    new_answer: Text = ""
    new_outcome: Text = ""
    new_steps: dict[str, Text] = {}
    new_media: bool = False
    crop: dict[str, Box] = {}
    cut: float | None = Field(default=None, gt=0)
    cut_role: str = Field(default="", max_length=200)
    files: dict[str, dict[str, MediaFile]] = {}

    @property
    def corrects_media(self) -> bool:
        """Whether it asks for a crop or a cut."""
        return bool(self.crop or self.cut)

    @property
    def edits(self) -> bool:
        """Whether it asks for a change that can be made at once. New media needs a build, and so is not one."""
        return bool(self.new_prompt or self.new_answer or self.new_outcome or self.new_steps or self.corrects_media)

    def changes(self) -> list[str]:
        """List the changes that it asks for, in words."""
        texts = {"prompt": self.new_prompt, "answer": self.new_answer, "outcome": self.new_outcome}
        texts |= {f"step {step}": text for step, text in self.new_steps.items()}
        clip = self.cut_role and f" of the {self.cut_role.replace('_', ' ')}"
        return [
            *(f'new {what} "{text}"' for what, text in texts.items() if text),
            *(f"crop of the {role.replace('_', ' ')}" for role in self.crop),
            *([f"cut{clip} at {self.cut:.2f} s"] if self.cut else []),
            *(["new media"] if self.new_media else []),
        ]


class CaseLogEntry(Record):
    """An entry about one case, as it was then."""

    round: int
    case_id: str
    content_hash: str
    evidence_hash: str


def entry_fields(case: Case, round_number: int) -> dict[str, Any]:
    """Return the fields that every `CaseLogEntry` has, for a case and a round."""
    hashes = {"content_hash": case.content_hash, "evidence_hash": case.evidence_hash}
    return {"round": round_number, "case_id": case.id, **hashes}


class Verdict(CaseLogEntry):
    """A reviewer's scores and decision on a case.

    `seconds` is how long the case was on the reviewer's screen, by their browser's clock.
    """

    type: Literal["verdict"] = "verdict"
    reviewer: str
    kind: ReviewerKind
    scores: dict[str, int]
    decision: Decision
    note: str | None = None
    via: Literal["sheet", "app"] = "sheet"
    seconds: float | None = None


class Undo(CaseLogEntry):
    """An entry that takes back a reviewer's verdict of this round."""

    type: Literal["undo"] = "undo"
    reviewer: str
    kind: ReviewerKind


class Guess(CaseLogEntry):
    """A choice among `options` outcomes, made before seeing the answer. `right` is None if they could not tell."""

    type: Literal["guess"] = "guess"
    reviewer: str
    kind: ReviewerKind
    stage: Stage
    options: int
    right: bool | None


class Advice(CaseLogEntry):
    """A model's pre-review. It is no verdict, whichever kinds count."""

    type: Literal["advice"] = "advice"
    kind: Literal["model"] = "model"
    model: str
    scores: dict[str, int]
    note: str | None = None


class Dispute(CaseLogEntry):
    """A disagreement among the round's verdicts on this case's group. None of them was applied."""

    type: Literal["dispute"] = "dispute"
    over: Literal["decisions", "changes"]

    @property
    def cause(self) -> str:
        """What the reviewers disagreed about, as a sentence."""
        return "The decisions differ." if self.over == "decisions" else "The changes cannot all be made."


class Adjudication(CaseLogEntry):
    """The settling, in this round, of the disagreement of `dispute_round` about the case's group.

    Both count as full rounds. The objections that the `overruled` reviewers made to the case in this round were not
    applied.
    """

    type: Literal["adjudication"] = "adjudication"
    dispute_round: int
    overruled: tuple[str, ...] = ()


class Edit(CaseLogEntry):
    """A change to a case's content."""

    type: Literal["edit"] = "edit"
    previous_hash: str
    cause: str


class Reopening(CaseLogEntry):
    """A case's return to review, because every model evaluated on this `version` passed it, or every one failed it."""

    type: Literal["reopening"] = "reopening"
    version: str


class ReopenRequest(CaseLogEntry):
    """A case's return to review by `review reopen`. The reason is the comment of its `note`.

    With `for_twin`, the request named only a twin of this case.
    """

    type: Literal["reopen_request"] = "reopen_request"
    note: str
    for_twin: bool = False


class Closing(Record):
    """The end of a round, with the policy and the criteria that were in force."""

    type: Literal["closing"] = "closing"
    round: int
    policy: RoundRules


Entry = Verdict | Undo | Guess | Advice | Dispute | Adjudication | Edit | Reopening | ReopenRequest | Closing


def current_verdicts(entries: Iterable[CaseLogEntry]) -> list[Verdict]:
    """List the verdicts among one case's entries, without those that were replaced or taken back."""
    last = {(e.round, e.reviewer, e.kind): e for e in entries if isinstance(e, Verdict | Undo)}
    return [entry for entry in last.values() if isinstance(entry, Verdict)]
