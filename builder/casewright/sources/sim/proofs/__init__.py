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

ClaimVerdict = tuple[bool, str]


class Claim(Record):
    """The base class of a claim: a measurement that is stored in a case's proof, with a rule for passing it.

    A subclass is a pydantic model. Set `NAME`, which is its key in the proof and the name of its check. Declare the
    measured values as fields, and implement `measure` and `verdict`. Then decorate it with `@claim`, and list it in
    `@recipe(claims=...)`.
    """

    NAME: ClassVar[str]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        """Measure one take. `group` has all the twins, including this one."""
        raise NotImplementedError

    def verdict(self) -> ClaimVerdict:
        """Return whether the claim holds, and a reason with the figures. Use only the stored fields."""
        raise NotImplementedError


CLAIMS: Registry[type[Claim]] = Registry("claim", __name__)
Kind = TypeVar("Kind", bound=type[Claim])


def claim(kind: Kind) -> Kind:
    """Register a `Claim` subclass under its `NAME`, so that a stored proof can be checked again. Use as a decorator."""
    CLAIMS.register(kind.NAME)(kind)
    return kind


def recheck(name: str, stored: JsonValue) -> Check:
    """Check a claim from its stored JSON alone. Malformed JSON fails the check."""
    try:
        passed, reason = CLAIMS.get(name).model_validate(stored).verdict()
    except ValidationError as error:
        passed, reason = False, f"the stored proof is malformed at {'.'.join(map(str, error.errors()[0]['loc']))}"
    return Check(name=name, passed=passed, reason=reason)
