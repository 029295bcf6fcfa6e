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
    `right` did. In `ties` more, several options had the feature and the answer was among them.
    """

    feature: str
    outcome: str
    cases: int
    right: int
    ties: int = 0

    def __str__(self) -> str:
        ties = f", and ties in {self.ties} more" if self.ties else ""
        return f"{self.feature} goes with {self.outcome} in {self.right} of {self.cases} cases{ties}"


class Probe(Record):
    """The result of a classifier that sees only what it `reads`.

    `chance` is the accuracy of a random pick. `baseline` is the accuracy without what it reads, where that is higher.
    `gain` is its accuracy less the higher of the two, with a confidence interval from `low` to `high`. `null_accuracy`
    is what it gets when a random option is declared the answer, if that was tried.

    A shortcut has `advice`. `prune` lists the cases that carry it, unless the advice is to shuffle, or to fix
    another shortcut first.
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
    baseline: float | None = None
    null_accuracy: float | None = None
    advice: str = ""

    @property
    def title(self) -> str:
        return f"{self.suite}, {self.reads}" if self.suite else self.reads

    def __str__(self) -> str:
        gain, low, high = (round(100 * each) for each in (self.gain, self.low, self.high))
        points = f"{gain:+d} points ({low:+d} to {high:+d})"
        baseline = "" if self.baseline is None else f" and {self.baseline:.0%} without it"
        return f"{self.accuracy:.0%} right against {self.chance:.0%} by chance{baseline}, {points}"


class Power(Record):
    """What a suite's size could have detected.

    `gain` is the smallest gain over chance that a probe finds with 80% power, if the shortcut is a simple rule. It is
    None if the suite is too small for any.
    """

    suite: str
    cases: int
    groups: int
    chance: float
    gain: float | None

    def __str__(self) -> str:
        size = f"{self.suite}{': ' if self.suite else ''}{self.cases} cases in {self.groups} groups"
        if self.gain is None:
            return f"{size} are too few to detect any shortcut, even one that is always right"
        return (
            f"{size} can detect a simple shortcut that is right in {self.chance + self.gain:.0%} of the cases, "
            f"{100 * self.gain:.0f} points over chance, with 80% power"
        )


class Control(Record):
    """The leak check's control, on the `cases` that have alternatives.

    `leaks` and `unsure` count the verdicts when a wrong option is declared the answer. `true_leaks` and `true_unsure`
    count them on the same cases with the true answers.
    """

    cases: int
    leaks: int
    unsure: int
    true_leaks: int
    true_unsure: int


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
    control: Control | None = None
    probes: tuple[Probe, ...] = ()
    power: tuple[Power, ...] = ()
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
    power: tuple[Power, ...] = ()

    @classmethod
    def of(cls, report: AuditReport, content_hashes: Iterable[str]) -> "WholeSetSummary":
        return cls(
            cases=set_digest(content_hashes),
            probes=tuple(probe.replace(features=(), prune=(), advice="") for probe in report.probes),
            power=report.power,
            duplicates=len(report.duplicates),
            side_channels=sum(any(finding.channel for finding in audit.findings) for audit in report.audits),
        )


def set_digest(content_hashes: Iterable[str]) -> str:
    """Return a hash that identifies a set of cases, in any order."""
    return digest(sorted(content_hashes))
