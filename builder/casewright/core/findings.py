"""The result of a leak audit, as the store keeps it."""

from typing import Literal

from casewright.core.case import Record


class Finding(Record):
    """`span` quotes the offending words. `step` names the control chunk that holds them, or is None for the prompt."""

    check: str
    span: str
    reason: str
    step: str | None = None

    def __str__(self) -> str:
        return f'"{self.span}"{f" (step {self.step})" if self.step else ""}: {self.reason}'


class Audit(Record):
    """One prompt's audit. It is `complete` if every check ran, and `fingerprint` identifies the checker."""

    id: str
    verdict: Literal["leak", "unsure", "clean"]
    score: float
    findings: tuple[Finding, ...]
    complete: bool
    fingerprint: str
