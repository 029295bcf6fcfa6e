"""The proof in each case's hidden part: measurements that show its answer to be in its evidence.

Each kind of claim is measured once and stored as JSON. The verdict is then reached from that JSON alone, so it can be
reached again by anyone who holds the answers.
"""

from collections.abc import Sequence
from typing import ClassVar, Self, TypeVar

from pydantic import JsonValue, ValidationError

from casewright.core.case import Check
from casewright.core.record import Record
from casewright.core.registry import Registry
from casewright.sources.sim.take import SegmentationCache, Take

Verdict = tuple[bool, str]


class Claim(Record):
    """`NAME` is its key in the proof, and the name of its check."""

    NAME: ClassVar[str]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], eyes: SegmentationCache) -> Self:
        raise NotImplementedError

    def verdict(self) -> Verdict:
        raise NotImplementedError


CLAIMS: Registry[type[Claim]] = Registry("claim", __name__)
Kind = TypeVar("Kind", bound=type[Claim])


def claim(kind: Kind) -> Kind:
    CLAIMS.register(kind.NAME)(kind)
    return kind


def recheck(name: str, stored: JsonValue) -> Check:
    try:
        passed, reason = CLAIMS.get(name).model_validate(stored).verdict()
    except ValidationError as error:
        passed, reason = False, f"the stored proof is malformed at {'.'.join(map(str, error.errors()[0]['loc']))}"
    return Check(name=name, passed=passed, reason=reason)
