"""What the closed rounds measured: scores, agreement, time and blind guesses. The open round is in none of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from casewright.core.case import SUITES
from casewright.review.agreement import alpha
from casewright.review.entries import DECISIONS, STAGES, Guess, Verdict
from casewright.review.gate import Standing
from casewright.review.policy import CRITERIA
from casewright.review.rounds import Review


@dataclass(frozen=True)
class RoundFigures:
    """`scores` are means. `seconds` is the median for a verdict, of those given in the app."""

    round: int
    focus: str
    verdicts: int
    decisions: dict[str, int]
    scores: dict[str, float]
    seconds: float | None


@dataclass(frozen=True)
class Agreement:
    """Over the `units` in which several reviewers judged one content in one round. `alpha` is by criterion."""

    units: int
    alpha: dict[str, float | None]


@dataclass(frozen=True)
class Guesses:
    """In `accuracy`, a reviewer who could not tell scores what chance would."""

    suite: str
    stage: str
    guesses: int
    right: int
    could_not_tell: int
    accuracy: float
    chance: float


def counted_by_round(review: Review) -> dict[int, list[Verdict]]:
    """Those on cases that were later edited or rejected are among them."""
    return {
        number: [each for verdict in review.log.verdicts(number) if (each := review.gate.counted(verdict))]
        for number in range(1, review.round)
    }


def round_figures(review: Review, number: int, verdicts: Sequence[Verdict]) -> RoundFigures:
    decisions = Counter(verdict.decision for verdict in verdicts)
    return RoundFigures(
        number,
        review.gate.closed[number].focus,
        len(verdicts),
        {decision: decisions[decision] for decision in DECISIONS},
        {name: round(fmean(verdict.scores[name] for verdict in verdicts), 2) for name in CRITERIA if verdicts},
        median_seconds(verdicts),
    )


def median_seconds(verdicts: Iterable[Verdict]) -> float | None:
    times = [verdict.seconds for verdict in verdicts if verdict.seconds is not None]
    return round(median(times), 1) if times else None


def agreement(verdicts: Iterable[Verdict]) -> Agreement:
    """Scores are taken as ordinal, and decisions as nominal."""
    by_unit: dict[tuple[int, str], dict[str, Verdict]] = defaultdict(dict)
    for verdict in verdicts:
        by_unit[verdict.round, verdict.content_hash][verdict.reviewer] = verdict
    units = [unit.values() for unit in by_unit.values() if len(unit) > 1]
    alphas: dict[str, float | None] = {
        name: alpha(([verdict.scores[name] for verdict in unit] for unit in units), ordinal=True) for name in CRITERIA
    }
    alphas["decision"] = alpha(([DECISIONS.index(v.decision) for v in unit] for unit in units), ordinal=False)
    return Agreement(len(units), {name: value and round(value, 3) for name, value in alphas.items()})


def guesses(review: Review, standings: Iterable[Standing]) -> list[Guesses]:
    """Only those on a case's present content: a guess at a prompt that was then mended says nothing of the new one."""
    made: dict[tuple[str, str], list[Guess]] = defaultdict(list)
    for each in standings:
        for entry in review.log.about(each.case.id):
            if isinstance(entry, Guess) and entry.round < review.round and entry.content_hash == each.content_hash:
                made[each.case.suite, entry.stage] += [entry] * review.gate.counts(entry.kind, entry.round)
    return [
        Guesses(
            suite,
            stage,
            len(some),
            sum(guess.right is True for guess in some),
            sum(guess.right is None for guess in some),
            round(fmean(1 / guess.options if guess.right is None else guess.right for guess in some), 3),
            round(fmean(1 / guess.options for guess in some), 3),
        )
        for suite in SUITES
        for stage in STAGES
        if (some := made[suite, stage])
    ]
