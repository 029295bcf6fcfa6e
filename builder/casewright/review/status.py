"""The review's status, for `review status` and the dashboard. It reveals nothing of the open round's decisions."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from casewright.core.errors import name_some
from casewright.definition.review_policy import ReviewerKind
from casewright.review import statistics
from casewright.review.pending import Roster, WaitingCase
from casewright.review.requirements import Need
from casewright.review.rounds import REJECTED_BY, Review
from casewright.review.snapshot import ReviewSnapshot
from casewright.review.totals import Totals

QUOTAS = "quotas"  # the metadata key under which a build stores its quotas, by suite and category


@dataclass(frozen=True)
class ReviewerStatus:
    """One reviewer's part in the open round.

    They have `given` verdicts and can give `owed` more, which others may give instead. `acceptances` counts the further
    cases that need an acceptance which they could give. `seconds` is their median time. `on_screen` is the case that
    they have open in the app, and `on_sheet` counts the cases of a sheet that is out.
    """

    name: str
    kind: str
    counted: bool
    given: int
    owed: int
    acceptances: int
    seconds: float | None
    revoked: bool
    on_screen: str | None
    on_sheet: int


@dataclass(frozen=True)
class Replacement:
    """A category in which reviewers have rejected cases. If none are `missing`, spares or refills replace them."""

    suite: str
    category: str
    rejected: int
    cases: int
    missing: int


@dataclass(frozen=True)
class Overview:
    """The part of the status whose size does not grow with the cases. `round` is the open one.

    `warnings` say what closing it now would leave undone.
    """

    round: int
    gate_open: bool
    cases: int
    finished: int
    rounds_needed: int
    cases_by_rounds: dict[int, int]
    focus: str
    criteria: tuple[str, ...]
    verdicts_owed: int
    can_close: bool
    warnings: tuple[str, ...]
    replacements: tuple[Replacement, ...]
    reviewers: tuple[ReviewerStatus, ...]
    rounds: tuple[statistics.RoundFigures, ...]
    agreement: statistics.ReviewerAgreement
    guesses: tuple[statistics.GuessStatistics, ...]


@dataclass(frozen=True)
class ReviewStatus(Overview):
    """The overview, with the lists of cases behind it.

    `owed` holds the ids of the cases that keep the round from closing, and `waiting` says what each needs. `blocked`
    holds the ids that each cause keeps from finishing, and `blockers` is the same in short.
    """

    owed: tuple[str, ...]
    waiting: tuple[WaitingCase, ...]
    blockers: tuple[str, ...]
    blocked: dict[str, tuple[str, ...]]
    disputed: tuple[str, ...]
    sent_back: tuple[str, ...]


def status(review: Review | ReviewSnapshot) -> ReviewStatus:
    """Work out the whole status of a review."""
    roster = Roster(totals := Totals(review))
    waiting = roster.waiting()
    blocked = {cause: tuple(sorted(ids)) for cause, ids in sorted(totals.blocked.items())}
    return ReviewStatus(
        **vars(overview(totals, roster, rejected_counts(totals))),
        owed=tuple(sorted(each.case_id for each in waiting)),
        waiting=tuple(waiting),
        blockers=tuple(f"{cause}: {name_some(ids)}" for cause, ids in blocked.items()),
        blocked=blocked,
        disputed=tuple(sorted(totals.disputed)),
        sent_back=tuple(sorted(totals.sent_back)),
    )


def overview(totals: Totals, roster: Roster, rejected: Counter[tuple[str, str]]) -> Overview:
    """Summarise the totals. `rejected` counts the rejected cases by suite and category."""
    cases, policy = totals.by_rounds.total(), totals.gate.policy
    lacking = sum(demand.lacking * len(ids) for demand, ids in totals.demands.items())
    reviewers = (_reviewer(totals, roster, *who) for who in sorted(roster.everyone))
    return Overview(
        round=totals.round,
        gate_open=bool(cases) and not totals.unfinished,
        cases=cases,
        finished=cases - totals.unfinished,
        rounds_needed=policy.rounds,
        cases_by_rounds=dict(sorted((+totals.by_rounds).items())),
        focus=policy.focus,
        criteria=policy.criteria,
        verdicts_owed=lacking,
        can_close=not lacking and totals.given.total() > 0,
        warnings=tuple(roster.warnings()),
        replacements=_replacements(totals, rejected),
        reviewers=tuple(sorted(reviewers, key=lambda each: each.name.casefold())),
        rounds=totals.rounds,
        agreement=totals.agreement,
        guesses=tuple(statistics.guesses(totals.guessed, totals.gate.suites)),
    )


def rejected_counts(totals: Totals) -> Counter[tuple[str, str]]:
    """Count the cases that reviewers have rejected, by suite and category. It reads every stored case."""
    return Counter((case.suite, case.category) for case in totals.store.rejected_by(REJECTED_BY))


def _reviewer(totals: Totals, roster: Roster, reviewer: str, kind: ReviewerKind) -> ReviewerStatus:
    verdicts = acceptances = 0
    for demand, ids in totals.demands.items():
        if reviewer not in roster.revoked | demand.excused and (reviewer, kind) not in demand.uncounted:
            if demand.need is Need.ACCEPTANCE:
                acceptances += len(ids)
            else:
                verdicts += len(ids)
    return ReviewerStatus(
        name=roster.names.get(reviewer, reviewer),
        kind=kind,
        counted=kind in totals.gate.policy.counted_kinds,
        given=totals.given[reviewer, kind],
        owed=verdicts,
        acceptances=acceptances,
        seconds=statistics.median_seconds(totals.times[reviewer, kind]),
        revoked=reviewer in roster.revoked,
        on_screen=next((each.case_id for each in roster.leases if each.reviewer == reviewer), None),
        on_sheet=sum(each.cases for each in roster.sheets if each.reviewer == reviewer),
    )


def _replacements(totals: Totals, rejected: Counter[tuple[str, str]]) -> tuple[Replacement, ...]:
    quotas: Mapping[str, int] = json.loads(totals.store.metadata(QUOTAS) or "{}")
    return tuple(
        Replacement(
            suite=suite,
            category=category,
            rejected=count,
            cases=totals.built[suite, category],
            missing=max(quota - totals.built[suite, category], 0),
        )
        for (suite, category), count in sorted(rejected.items())
        if (quota := quotas.get(f"{suite}/{category}")) is not None
    )
