"""What an audit reports."""

from collections.abc import Iterable
from typing import Literal, Self

from casewright.audit.reading import FixedCopy, TableReading
from casewright.core.hashing import digest
from casewright.core.record import Record
from casewright.workspace.records.audit import ANSWER_KEY, Audit

WHOLE_SET = "whole_set"  # the metadata key under which a workspace keeps its last summary of the whole set


class PredictiveFeature(Record):
    """A feature that goes with an outcome. Of the `cases` that have the feature and could have had this outcome,
    `right` did.
    """

    feature: str
    outcome: str
    cases: int
    right: int

    def __str__(self) -> str:
        return f"{self.feature} goes with {self.outcome} in {self.right} of {self.cases} cases"


class Probe(Record):
    """The result of a classifier that sees only what it `reads`.

    `gain` is its accuracy less chance, with a confidence interval from `low` to `high`. `prune` lists the cases to
    remove, to bring it back to chance.
    """

    suite: str
    reads: str
    cases: int
    groups: int
    accuracy: float
    chance: float
    gain: float
    low: float
    high: float
    shortcut: bool
    features: tuple[PredictiveFeature, ...] = ()
    prune: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.suite}, {self.reads}" if self.suite else self.reads

    def __str__(self) -> str:
        points = f"{100 * self.gain:+.0f} points ({100 * self.low:+.0f} to {100 * self.high:+.0f})"
        return f"{self.accuracy:.0%} right against {self.chance:.0%} by chance, {points}"


class AnswerCount(Record):
    """How often an outcome was `right`, and would be by chance. It is `uneven` if the difference is significant."""

    answer: str
    right: int
    expected: float
    uneven: bool


class Duplicates(Record):
    """Cases, not all twins of one another, with nearly the same prompt or file."""

    kind: Literal["prompt", "image", "audio", "video"]
    ids: tuple[str, ...]


class Tier(Record):
    """A group of checks, and whether it ran. `detail` names its model, or says how to turn it on."""

    name: str
    ran: bool
    detail: str


class AuditReport(Record):
    """All the results of one audit. `checks` are those that ran, and `notes` say what could not be checked."""

    target: str
    tiers: tuple[Tier, ...]
    checks: tuple[str, ...]
    audits: tuple[Audit, ...]
    probes: tuple[Probe, ...] = ()
    answers: tuple[AnswerCount, ...] = ()
    duplicates: tuple[Duplicates, ...] = ()
    notes: tuple[str, ...] = ()
    reading: TableReading | None = None
    fixed: FixedCopy | None = None

    def with_notes(self, *notes: str) -> Self:
        return self.replace(notes=(*self.notes, *notes))

    @property
    def leaks(self) -> list[Audit]:
        return [audit for audit in self.audits if audit.verdict == "leak"]

    @property
    def shortcuts(self) -> list[Probe]:
        return [probe for probe in self.probes if probe.shortcut]

    @property
    def key_faults(self) -> list[Audit]:
        """The cases whose options or answer are at fault."""
        return [audit for audit in self.audits if any(each.check == ANSWER_KEY for each in audit.findings)]

    @property
    def unanswerable(self) -> list[Audit]:
        """The cases that a model could not answer even with the media."""
        return [audit for audit in self.audits if audit.sufficient is False]


class WholeSetSummary(Record):
    """The summary of a dataset-level audit, for the card. It names no case, and no feature that reveals an answer.

    `cases` is the `set_digest` of what was audited. `duplicates` counts clusters, and `side_channels` counts cases.
    """

    cases: str
    probes: tuple[Probe, ...]
    duplicates: int
    side_channels: int

    @classmethod
    def of(cls, report: AuditReport, content_hashes: Iterable[str]) -> "WholeSetSummary":
        return cls(
            cases=set_digest(content_hashes),
            probes=tuple(probe.replace(features=(), prune=()) for probe in report.probes),
            duplicates=len(report.duplicates),
            side_channels=sum(any(finding.channel for finding in audit.findings) for audit in report.audits),
        )


def set_digest(content_hashes: Iterable[str]) -> str:
    """Return a hash that identifies a set of cases, in any order."""
    return digest(sorted(content_hashes))
