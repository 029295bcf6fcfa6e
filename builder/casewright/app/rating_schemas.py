"""What the rating page may send. None of it names a rater: that comes from the link."""

from typing import Literal

from pydantic import Field

from casewright.core.record import Record
from casewright.workspace.records.evaluation import Failure

Mode = Literal["rate", "choose"]


class NextItemRequest(Record):
    """A request for one `item`, or else for the next in `mode`. With no mode, it is the first mode that has any."""

    mode: Mode | None = None
    item: str | None = None


class ItemRequest(Record):
    """A request about the output or pair on screen. `attempt` counts the rater's undone answers on it by then."""

    item: str
    attempt: int = Field(ge=0)


class RatingRequest(ItemRequest):
    """A verdict on one output. With no `failure` and no twin's outcome shown, it is a success."""

    failure: Failure | None
    twin_shown: bool = False


class ChoiceRequest(ItemRequest):
    """A choice between two outputs. `better` is an output's key, or None for a tie."""

    better: str | None
