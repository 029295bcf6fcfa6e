"""Running totals over all cases, from which the status is read at a cost that hardly grows with the workspace."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from casewright.definition.review_policy import Kind
from casewright.review import statistics
from casewright.review.entries import About, Verdict, standing_verdicts
from casewright.review.requirements import Judged, Need
from casewright.review.rounds import Review
from casewright.review.snapshot import ReviewSnapshot

Who = tuple[str, Kind]


class Demand(NamedTuple):
    """What a case needs now: `lacking` verdicts, or else an acceptance, from anyone but those `excused`."""

    need: Need
    lacking: int
    excused: frozenset[str]
    uncounted: frozenset[Who]


class _Share(NamedTuple):
    """What one case adds to the totals that can change within a round. A rejected case has no `judged`."""

    case_id: str
    judged: Judged | None
    guessed: tuple[statistics.GuessOutcome, ...]
    recent: tuple[Verdict, ...]


class Totals:
    """The figures of one open round and policy. They take in verdicts on cases that were later edited or rejected."""

    def __init__(self, review: Review | ReviewSnapshot) -> None:
        self.store, self.gate, self.round = review.store, review.gate, review.round
        self.by_rounds: Counter[int] = Counter()
        self.unfinished = 0
        self.blocked: defaultdict[str, set[str]] = defaultdict(set)
        self.demands: defaultdict[Demand, dict[str, str]] = defaultdict(dict)  # each case's group
        self.disputed: set[str] = set()
        self.sent_back: set[str] = set()
        self.live: set[str] = set()
        self.built: Counter[tuple[str, str]] = Counter()
        self.guessed: Counter[statistics.GuessOutcome] = Counter()
        self.given: Counter[Who] = Counter()
        self.times: defaultdict[Who, Counter[float]] = defaultdict(Counter)
        self.heard_before: set[Who] = set()
        self._tallies: defaultdict[int, statistics.Tally] = defaultdict(statistics.Tally)
        self._units: Counter[statistics.Unit] = Counter()
        for judged in review.judged():
            self._add_closed(judged.entries)
            self._add(judged.standing.case.id, judged, judged.entries)
        for entries in review.bygone():
            self._add_closed(entries)
            self._add(entries[0].case_id, None, entries)
        closed = self.gate.closed.items()
        self.rounds = tuple(self._tallies[number].of_round(number, policy.focus) for number, policy in closed)
        self.agreement = statistics.agreement(self._units)

    def _add_closed(self, entries: Sequence[About]) -> None:
        closed = statistics.closed_verdicts(self.gate, entries)
        self._units.update(statistics.shared_units(closed))
        for verdict in closed:
            self._tallies[verdict.round].add(verdict)
            self.heard_before.add((verdict.reviewer, verdict.kind))
            self._count_time(verdict, 1)

    def _add(self, case_id: str, judged: Judged | None, entries: Sequence[About]) -> _Share:
        guessed = statistics.counted_guesses(self.gate, judged.standing, entries) if judged else ()
        recent = standing_verdicts(entry for entry in entries if entry.round == self.round)
        self._count(share := _Share(case_id, judged, tuple(guessed), tuple(recent)), 1)
        return share

    def _count(self, share: _Share, sign: int) -> None:
        """Add a case's share, or with a `sign` of -1 take it away."""
        for verdict in share.recent:
            self.given[verdict.reviewer, verdict.kind] += sign
            self._count_time(verdict, sign)
        for guess in share.guessed:
            self.guessed[guess] += sign
        if not share.judged:
            return
        standing, owing, case = share.judged.standing, share.judged.owing, share.judged.standing.case
        self.by_rounds[standing.rounds] += sign
        self.unfinished += sign * bool(standing.blockers)
        self.built[case.suite, case.category] += sign * bool(case.provenance.recipe)
        lists = [self.live, *(self.blocked[cause] for cause in standing.blockers)]
        if standing.dispute or standing.objections or standing.leaks:
            lists.append(self.disputed if standing.dispute else self.sent_back)
        for ids in lists:
            (ids.add if sign > 0 else ids.remove)(case.id)
        if owing.need and owing.pressing:
            demand = Demand(owing.need, owing.lacking, owing.excused, owing.uncounted)
            if sign > 0:
                self.demands[demand][case.id] = case.group
            else:
                del self.demands[demand][case.id]
                if not self.demands[demand]:
                    del self.demands[demand]

    def _count_time(self, verdict: Verdict, sign: int) -> None:
        if verdict.seconds is not None:
            self.times[verdict.reviewer, verdict.kind][verdict.seconds] += sign


class LiveTotals(Totals):
    """Totals that follow a `Review` through its open round."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._shares: dict[str, _Share] = {}
        self._members: defaultdict[str, set[str]] = defaultdict(set)
        super().__init__(review)

    def follow(self, groups: Iterable[str]) -> None:
        """Count again the groups that `Review.refresh` has named."""
        review, ids = self._review, set[str]()
        for name in groups:
            ids |= self._members.pop(name, set()) | {each.case.id for each in review.groups.get(name, ())}
        for case_id in ids:
            if old := self._shares.pop(case_id, None):
                self._count(old, -1)
            entries, standing = review.log.about(case_id), review.standings.get(case_id)
            self._add(case_id, Judged(standing, review.owing[case_id], entries) if standing else None, entries)

    def _add(self, case_id: str, judged: Judged | None, entries: Sequence[About]) -> _Share:
        self._shares[case_id] = share = super()._add(case_id, judged, entries)
        if judged:
            self._members[judged.standing.case.group].add(case_id)
        return share
