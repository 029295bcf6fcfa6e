"""Running totals over all cases, from which the status is read at a cost that hardly grows with the workspace."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from casewright.definition.review_policy import ReviewerKind
from casewright.review import statistics
from casewright.review.entries import CaseLogEntry, Verdict, current_verdicts
from casewright.review.requirements import JudgedCase, Need
from casewright.review.rounds import Review
from casewright.review.snapshot import ReviewSnapshot

ReviewerAndKind = tuple[str, ReviewerKind]  # a reviewer's id and kind


class Demand(NamedTuple):
    """What a case needs now: `lacking` verdicts, or else an acceptance, from anyone but those `excused`."""

    need: Need
    lacking: int
    excused: frozenset[str]
    uncounted: frozenset[ReviewerAndKind]


class _Contribution(NamedTuple):
    """What one case adds to the totals that can change within a round. A rejected case has no `judged`."""

    case_id: str
    judged: JudgedCase | None
    guessed: tuple[statistics.GuessOutcome, ...]
    recent: tuple[Verdict, ...]


class Totals:
    """Counts over all cases, for one open round and policy. They include verdicts on cases later edited or rejected."""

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
        self.given: Counter[ReviewerAndKind] = Counter()
        self.times: defaultdict[ReviewerAndKind, Counter[float]] = defaultdict(Counter)
        self.earlier_reviewers: set[ReviewerAndKind] = set()
        self._tallies: defaultdict[int, statistics.Tally] = defaultdict(statistics.Tally)
        self._units: Counter[statistics.Unit] = Counter()
        for judged in review.judged():
            self._add_closed(judged.entries)
            self._add(judged.case_status.case.id, judged, judged.entries)
        for entries in review.rejected_entries():
            self._add_closed(entries)
            self._add(entries[0].case_id, None, entries)
        closed = self.gate.closed.items()
        self.rounds = tuple(self._tallies[number].of_round(number, policy) for number, policy in closed)
        self.agreement = statistics.agreement(self._units, self.gate.closed_criteria)

    def _add_closed(self, entries: Sequence[CaseLogEntry]) -> None:
        closed = statistics.closed_verdicts(self.gate, entries)
        self._units.update(statistics.shared_units(closed))
        for verdict in closed:
            self._tallies[verdict.round].add(verdict)
            self.earlier_reviewers.add((verdict.reviewer, verdict.kind))
            self._count_time(verdict, 1)

    def _add(self, case_id: str, judged: JudgedCase | None, entries: Sequence[CaseLogEntry]) -> _Contribution:
        guessed = statistics.counted_guesses(self.gate, judged.case_status, entries) if judged else ()
        recent = current_verdicts(entry for entry in entries if entry.round == self.round)
        self._count(contribution := _Contribution(case_id, judged, tuple(guessed), tuple(recent)), 1)
        return contribution

    def _count(self, contribution: _Contribution, sign: int) -> None:
        """Add a case's contribution, or with a `sign` of -1 subtract it."""
        for verdict in contribution.recent:
            self.given[verdict.reviewer, verdict.kind] += sign
            self._count_time(verdict, sign)
        for guess in contribution.guessed:
            self.guessed[guess] += sign
        if not contribution.judged:
            return
        case_status, requirements, case = (
            contribution.judged.case_status,
            contribution.judged.requirements,
            contribution.judged.case_status.case,
        )
        self.by_rounds[case_status.rounds] += sign
        self.unfinished += sign if case_status.blockers else 0
        self.built[case.suite, case.category] += sign if case.provenance.recipe else 0
        lists = [self.live, *(self.blocked[cause] for cause in case_status.blockers)]
        if case_status.dispute or case_status.objections or case_status.leaks:
            lists.append(self.disputed if case_status.dispute else self.sent_back)
        for ids in lists:
            if sign > 0:
                ids.add(case.id)
            else:
                ids.remove(case.id)
        if requirements.need and requirements.urgent:
            demand = Demand(requirements.need, requirements.lacking, requirements.excused, requirements.uncounted)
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
        self._contributions: dict[str, _Contribution] = {}
        self._members: defaultdict[str, set[str]] = defaultdict(set)
        super().__init__(review)

    def follow(self, groups: Iterable[str]) -> None:
        """Count again the groups that `Review.refresh` has named."""
        review, ids = self._review, set[str]()
        for name in groups:
            ids |= self._members.pop(name, set()) | {each.case.id for each in review.groups.get(name, ())}
        for case_id in ids:
            if old := self._contributions.pop(case_id, None):
                self._count(old, -1)
            entries, case_status = review.log.about(case_id), review.statuses.get(case_id)
            self._add(
                case_id,
                JudgedCase(case_status, review.requirements[case_id], entries) if case_status else None,
                entries,
            )

    def _add(self, case_id: str, judged: JudgedCase | None, entries: Sequence[CaseLogEntry]) -> _Contribution:
        self._contributions[case_id] = contribution = super()._add(case_id, judged, entries)
        if judged:
            self._members[judged.case_status.case.group].add(case_id)
        return contribution
