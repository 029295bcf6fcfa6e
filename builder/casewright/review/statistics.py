"""What the closed rounds measured: scores, agreement, time and blind guesses. The open round is in none of them."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, product
from typing import NamedTuple

from casewright.core.agreement import krippendorff_alpha
from casewright.definition.review_policy import RoundRules
from casewright.definition.suites import Suites
from casewright.review.entries import DECISIONS, STAGES, CaseLogEntry, Guess, Verdict, current_verdicts
from casewright.review.gate import CaseStatus, Gate

Rating = tuple[tuple[str, int], ...]  # one reviewer's scores and decision, each with its name
Unit = tuple[Rating, ...]
_DECISION = "decision"


class GuessOutcome(NamedTuple):
    """One blind guess, as the statistics count it. `right` is None if the reviewer could not tell."""

    suite: str
    stage: str
    options: int
    right: bool | None


@dataclass(frozen=True)
class RoundFigures:
    """The statistics of one closed round.

    `scores` are the means of its `criteria`. `seconds` is the median for a verdict, of those given in the app.
    """

    round: int
    focus: str
    criteria: tuple[str, ...]
    verdicts: int
    decisions: dict[str, int]
    scores: dict[str, float]
    seconds: float | None


@dataclass(frozen=True)
class ReviewerAgreement:
    """Krippendorff's `alpha` for each criterion and for the decision.

    It is measured over the `units` in which several reviewers judged the same content in one round. `measured`
    counts those for each alpha, since a criterion may have been scored in only some rounds.
    """

    units: int
    alpha: dict[str, float | None]
    measured: dict[str, int]


@dataclass(frozen=True)
class GuessStatistics:
    """The blind guesses of one suite and stage. In `accuracy`, "could not tell" scores as a random guess would."""

    suite: str
    stage: str
    guesses: int
    right: int
    could_not_tell: int
    accuracy: float
    chance: float


@dataclass
class Tally:
    """Running counts of verdicts' decisions, scores and times. It does not keep the verdicts."""

    decisions: Counter[str] = field(default_factory=Counter)
    scores: Counter[str] = field(default_factory=Counter)
    scored: Counter[str] = field(default_factory=Counter)
    times: Counter[float] = field(default_factory=Counter)

    def add(self, verdict: Verdict) -> None:
        self.decisions[verdict.decision] += 1
        self.scores.update(verdict.scores)
        self.scored.update(verdict.scores.keys())
        self.times.update([] if verdict.seconds is None else [verdict.seconds])

    @property
    def seconds(self) -> float | None:
        """The median time for a verdict."""
        return median_seconds(self.times)

    def of_round(self, number: int, rules: RoundRules) -> RoundFigures:
        """Return the counts as one round's statistics."""
        means = {name: round(self.scores[name] / self.scored[name], 2) for name in rules.criteria if self.scored[name]}
        return RoundFigures(
            round=number,
            focus=rules.focus,
            criteria=rules.criteria,
            verdicts=self.decisions.total(),
            decisions={name: self.decisions[name] for name in DECISIONS},
            scores=means,
            seconds=self.seconds,
        )


def median_seconds(times: Counter[float]) -> float | None:
    """Take the median from how often each time occurs, at a cost that does not grow with the verdicts."""
    if not (total := times.total()):
        return None
    values = sorted(times)
    reached = list(accumulate(map(times.__getitem__, values)))
    return round(sum(values[bisect_right(reached, at)] for at in ((total - 1) // 2, total // 2)) / 2, 1)


def closed_verdicts(gate: Gate, entries: Iterable[CaseLogEntry]) -> list[Verdict]:
    """List one case's current verdicts that count and are of closed rounds, with only their rounds' criteria."""
    counted = (each for v in current_verdicts(entries) if v.round in gate.closed and (each := gate.counted(v)))
    return [_within(verdict, gate.closed[verdict.round].criteria) for verdict in counted]


def _within(verdict: Verdict, criteria: Sequence[str]) -> Verdict:
    scores = {name: score for name, score in verdict.scores.items() if name in criteria}
    return verdict if len(scores) == len(verdict.scores) else verdict.replace(scores=scores)


def shared_units(verdicts: Iterable[Verdict]) -> Counter[Unit]:
    """Count how often each set of ratings was given where several reviewers judged the same content in one round."""
    by_unit: dict[tuple[int, str], dict[str, Rating]] = defaultdict(dict)
    for verdict in verdicts:
        rating = (*sorted(verdict.scores.items()), (_DECISION, DECISIONS.index(verdict.decision)))
        by_unit[verdict.round, verdict.content_hash][verdict.reviewer] = rating
    return Counter(tuple(sorted(unit.values())) for unit in by_unit.values() if len(unit) > 1)


def agreement(units: Counter[Unit], criteria: Sequence[str]) -> ReviewerAgreement:
    """Measure agreement between reviewers. Scores are taken as ordinal, and decisions as nominal."""
    alphas, measured = dict[str, float | None](), dict[str, int]()
    for name in (*criteria, _DECISION):
        shared: list[list[int]] = []
        for unit, times in units.items():
            if len(values := [value for rating in unit for each, value in rating if each == name]) > 1:
                shared += [values] * times
        alpha = krippendorff_alpha(shared, ordinal=name != _DECISION)
        alphas[name] = None if alpha is None else round(alpha, 3) + 0.0  # adding 0.0 turns -0.0 into 0.0
        measured[name] = len(shared)
    return ReviewerAgreement(units=units.total(), alpha=alphas, measured=measured)


def counted_guesses(gate: Gate, case_status: CaseStatus, entries: Iterable[CaseLogEntry]) -> Iterator[GuessOutcome]:
    """Yield the closed rounds' guesses at a case's present content.

    A guess at a prompt that was then fixed says nothing about the new one.
    """
    for entry in entries:
        present = entry.round in gate.closed and entry.content_hash == case_status.content_hash
        if present and isinstance(entry, Guess) and gate.counts(entry.kind, entry.round):
            yield GuessOutcome(case_status.case.suite, entry.stage, entry.options, entry.right)


def guesses(made: Counter[GuessOutcome], suites: Suites) -> list[GuessStatistics]:
    """Summarise blind guesses by suite and stage."""
    found = []
    for suite, stage in product(sorted({guess.suite for guess in made}, key=suites.position), STAGES):
        some = [(guess, times) for guess, times in made.items() if (guess.suite, guess.stage) == (suite, stage)]
        if total := sum(times for _, times in some):
            right = sum(times for guess, times in some if guess.right)
            unsure = [(guess, times) for guess, times in some if guess.right is None]
            found.append(
                GuessStatistics(
                    suite=suite,
                    stage=stage,
                    guesses=total,
                    right=right,
                    could_not_tell=sum(times for _, times in unsure),
                    accuracy=round((right + sum(times / guess.options for guess, times in unsure)) / total, 3),
                    chance=round(sum(times / guess.options for guess, times in some) / total, 3),
                )
            )
    return found
