"""The review at a glance, for `review status` and the dashboard. It tells nothing of the open round's decisions."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from casewright.core.store import Store
from casewright.review import figures, team
from casewright.review.entries import About, standing_verdicts
from casewright.review.gate import Gate, listing
from casewright.review.owing import Judged, Need
from casewright.review.policy import Kind
from casewright.review.rounds import REJECTED_BY, Review
from casewright.review.survey import Survey

QUOTAS = "quotas"  # the fact in which a build leaves them, by suite and category
_Place = tuple[str, str]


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


def status(review: Review | Survey) -> ReviewStatus:
    gate, count = review.gate, _Count(review.gate, review.round)
    for each in review.judged():
        count.add(each)
    for entries in review.bygone():
        count.hear(entries)
    cases = count.by_rounds.total()
    return ReviewStatus(
        round=review.round,
        gate_open=bool(cases) and not count.blocked,
        cases=cases,
        finished=cases - len(count.blocked),
        rounds_needed=gate.policy.rounds,
        cases_by_rounds=dict(sorted(count.by_rounds.items())),
        owed=tuple(sorted(count.lacking)),
        blockers=tuple(listing(sorted(count.blocked.items()))),
        focus=gate.policy.focus,
        verdicts_owed=sum(count.lacking.values()),
        disputed=tuple(sorted(count.disputed)),
        sent_back=tuple(sorted(count.sent_back)),
        replacements=_replacements(review.store, count.built),
        reviewers=_reviewers(review.store, count),
        rounds=tuple(count.rounds[number].of_round(number, policy.focus) for number, policy in gate.closed.items()),
        agreement=figures.agreement(count.units),
        guesses=tuple(figures.guesses(count.guessed)),
    )


class _Count:
    """The rounds' figures take in verdicts on cases that were later edited or rejected."""

    def __init__(self, gate: Gate, now: int) -> None:
        self.gate, self._now = gate, now
        self.by_rounds: Counter[int] = Counter()
        self.blocked: dict[str, tuple[str, ...]] = {}
        self.lacking: dict[str, int] = {}
        self.disputed: list[str] = []
        self.sent_back: list[str] = []
        self.built: Counter[_Place] = Counter()
        self.wanted: Counter[tuple[Need | None, frozenset[str]]] = Counter()
        self.given: Counter[tuple[str, Kind]] = Counter()
        self.reviewers: defaultdict[tuple[str, Kind], figures.Tally] = defaultdict(figures.Tally)
        self.rounds: defaultdict[int, figures.Tally] = defaultdict(figures.Tally)
        self.units: Counter[figures.Unit] = Counter()
        self.guessed: Counter[figures.Guessed] = Counter()

    def add(self, judged: Judged) -> None:
        (standing, owing, entries), case = judged, judged.standing.case
        self.by_rounds[standing.rounds] += 1
        self.blocked |= {case.id: standing.blockers} if standing.blockers else {}
        self.lacking |= {case.id: owing.lacking} if owing.lacking else {}
        if standing.dispute or standing.objections or standing.leaks:
            (self.disputed if standing.dispute else self.sent_back).append(case.id)
        self.built[case.suite, case.category] += bool(case.provenance.recipe)
        self.wanted[owing.need, owing.excused] += owing.pressing
        self.guessed.update(figures.counted_guesses(self.gate, standing, entries))
        self.hear(entries)

    def hear(self, entries: Sequence[About]) -> None:
        closed = figures.closed_verdicts(self.gate, entries)
        recent = [verdict for verdict in standing_verdicts(entries) if verdict.round == self._now]
        self.units.update(figures.shared_units(closed))
        self.given.update((verdict.reviewer, verdict.kind) for verdict in recent)
        for verdict in closed:
            self.rounds[verdict.round].add(verdict)
        for verdict in (*closed, *recent):
            self.reviewers[verdict.reviewer, verdict.kind].add(verdict)


def _reviewers(store: Store, count: _Count) -> tuple[ReviewerStatus, ...]:
    """Those who have a link, or have given a verdict that counts or is of this round."""
    linked, names = [(each.id, each.kind) for each in store.links(team.Member) if not each.revoked], team.names(store)

    def one(reviewer: str, kind: Kind) -> ReviewerStatus:
        def due(*needs: Need) -> int:
            return sum(n for (need, excused), n in count.wanted.items() if need in needs and reviewer not in excused)

        return ReviewerStatus(
            names.get(reviewer, reviewer),
            kind,
            kind in count.gate.policy.counted_kinds,
            count.given[reviewer, kind],
            due(Need.ROUND, Need.ADJUDICATION),
            due(Need.ACCEPTANCE),
            count.reviewers[reviewer, kind].seconds,
        )

    found = (one(*who) for who in sorted({*linked, *count.reviewers}))
    return tuple(sorted(found, key=lambda each: each.name.casefold()))


def _replacements(store: Store, built: Counter[_Place]) -> tuple[Replacement, ...]:
    quotas: Mapping[str, int] = json.loads(store.fact(QUOTAS) or "{}")
    rejected = Counter((case.suite, case.category) for case in store.rejected_by(REJECTED_BY))
    return tuple(
        Replacement(*place, count, built[place], max(quotas["/".join(place)] - built[place], 0))
        for place, count in sorted(rejected.items())
        if "/".join(place) in quotas
    )
