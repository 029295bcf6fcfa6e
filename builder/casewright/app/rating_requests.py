"""What the rating page may send. None of it names a rater: that comes from the link."""

from typing import Literal

from casewright.core.case import Record
from casewright.core.results import Failure


class Mode(Record):
    mode: Literal["rate", "choose"]


class Rated(Record):
    output: str
    failure: Failure | None
    twin_shown: bool = False


class Chosen(Record):
    outputs: tuple[str, str]
    better: str | None
