"""What the rating page may send. None of it names a rater: that comes from the link."""

from typing import Literal

from pydantic import Field

from casewright.core.record import Record
from casewright.workspace.records.evaluation import Failure

Mode = Literal["rate", "choose"]


class Wanted(Record):
    """The `item` to show, or else the next one in `mode`. With no mode, it is the first that has any."""

    mode: Mode | None = None
    item: str | None = None


class Target(Record):
    """The output or pair on screen. `attempt` is how many answers on it the rater had taken back by then."""

    item: str
    attempt: int = Field(ge=0)


class Rated(Target):
    failure: Failure | None
    twin_shown: bool = False


class Chosen(Target):
    """`better` is an output's key, or None for a tie."""

    better: str | None
