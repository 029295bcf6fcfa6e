"""The review at a glance, for `review status` and the dashboard. It tells nothing of the open round's decisions."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from casewright.review import figures, team
from casewright.review.entries import Verdict
from casewright.review.gate import blocking
from casewright.review.owing import Need
from casewright.review.policy import Kind
from casewright.review.rounds import REJECTED_BY, Review

QUOTAS = "quotas"  # the fact in which a build leaves them, by suite and category


@dataclass(frozen=True)
class ReviewerStatus:
    """In the open round they have `given` verdicts and can take `owed` more, which others may take instead.

    `acceptances` counts the further cases that cannot finish without someone like them. `seconds` is their median.
    """

    name: str
    kind: str
    counted: bool
    given: int
    owed: int
    acceptances: int
    seconds: float | None


@dataclass(frozen=True)
class Replacement:
    """A category in which reviewers have rejected cases. If none are `missing`, spares or refills stand in."""

    suite: str
    category: str
    rejected: int
    cases: int
    missing: int


@dataclass(frozen=True)
class ReviewStatus:
    """`round` is the open one. `owed` holds the ids of the cases that keep it from closing."""

    round: int
    gate_open: bool
    cases: int
    finished: int
    rounds_needed: int
    cases_by_rounds: dict[int, int]
    owed: tuple[str, ...]
    blockers: tuple[str, ...]
    focus: str
    verdicts_owed: int
    disputed: tuple[str, ...]
    sent_back: tuple[str, ...]
    replacements: tuple[Replacement, ...]
    reviewers: tuple[ReviewerStatus, ...]
    rounds: tuple[figures.RoundFigures, ...]
    agreement: figures.Agreement
    guesses: tuple[figures.Guesses, ...]


def status(review: Review) -> ReviewStatus:
    standings, owed, by_round = review.standings.values(), review.owed, figures.counted_by_round(review)
    closed = [verdict for verdicts in by_round.values() for verdict in verdicts]
    guessed = (g for s in standings for g in figures.counted_guesses(review.gate, s, review.log.about(s.case.id)))
    return ReviewStatus(
        round=review.round,
        gate_open=bool(standings) and not review.unfinished,
        cases=len(standings),
        finished=len(standings) - len(review.unfinished),
        rounds_needed=review.policy.rounds,
        cases_by_rounds=dict(sorted(Counter(standing.rounds for standing in standings).items())),
        owed=tuple(sorted(standing.case.id for standing in owed)),
        blockers=tuple(blocking(standings)),
        focus=review.policy.focus,
        verdicts_owed=sum(each.lacking for each in review.owing.values()),
        disputed=tuple(each.case.id for each in standings if each.dispute),
        sent_back=tuple(each.case.id for each in standings if (each.objections or each.leaks) and not each.dispute),
        replacements=_replacements(review),
        reviewers=_reviewers(review, [*closed, *review.log.verdicts(review.round)]),
        rounds=tuple(figures.round_figures(review, number, verdicts) for number, verdicts in by_round.items()),
        agreement=figures.agreement(figures.shared_units(closed)),
        guesses=tuple(figures.guesses(Counter(guessed))),
    )


def _reviewers(review: Review, verdicts: Sequence[Verdict]) -> tuple[ReviewerStatus, ...]:
    """Those who have a link, or have given a verdict that counts or is of this round."""
    members = review.store.links(team.Member)
    own: dict[tuple[str, Kind], list[Verdict]] = {(m.id, m.kind): [] for m in members if not m.revoked}
    for verdict in verdicts:
        own.setdefault((verdict.reviewer, verdict.kind), []).append(verdict)
    names = team.names(review.store)

    def one(reviewer: str, kind: Kind) -> ReviewerStatus:
        needs = Counter(each.due(reviewer) for each in review.owing.values())
        return ReviewerStatus(
            names.get(reviewer, reviewer),
            kind,
            kind in review.policy.counted_kinds,
            len(review.log.given(review.round, reviewer, kind)),
            needs[Need.ROUND] + needs[Need.ADJUDICATION],
            needs[Need.ACCEPTANCE],
            figures.median_seconds(own[reviewer, kind]),
        )

    return tuple(sorted((one(*who) for who in own), key=lambda each: each.name.casefold()))


def _replacements(review: Review) -> tuple[Replacement, ...]:
    quotas: Mapping[str, int] = json.loads(review.store.fact(QUOTAS) or "{}")
    rejected = Counter((case.suite, case.category) for case in review.store.rejected_by(REJECTED_BY))
    built = Counter(
        (each.case.suite, each.case.category) for each in review.standings.values() if each.case.provenance.recipe
    )
    return tuple(
        Replacement(*place, count, built[place], max(quotas["/".join(place)] - built[place], 0))
        for place, count in sorted(rejected.items())
        if "/".join(place) in quotas
    )
