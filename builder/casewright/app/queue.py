"""Which group each reviewer gets next. The cost of asking does not grow with the workspace."""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain

from casewright.core.case import SUITES
from casewright.core.hashing import digest
from casewright.definition.review_policy import TOP_SCORE
from casewright.review import assignments
from casewright.review.drafts import Drafts
from casewright.review.gate import CaseStatus
from casewright.review.requirements import Need
from casewright.review.reviewers import Reviewer
from casewright.review.rounds import Group, Review

_Rank = tuple[int, int, int, str, str]
_shuffled = lru_cache(maxsize=2**16)(digest)


@dataclass
class _Line:
    """One reviewer's groups, in order. `taken` has the one that they were last shown, and then the one preloaded."""

    member: Reviewer
    order: list[_Rank] = field(default_factory=list)
    places: dict[str, tuple[_Rank, int]] = field(default_factory=dict)
    cases: int = 0
    carried: set[str] = field(default_factory=set)
    skipped: set[str] = field(default_factory=set)
    taken: list[str] = field(default_factory=list)


class Queue:
    """Orders each reviewer's groups, and keeps them off those that are on others' screens."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._lines: dict[str, _Line] = {}
        for member in review.store.links(Reviewer):  # now, so that nobody waits for their first case
            if not member.revoked:
                self._line(member)

    def follow(self, groups: Collection[str]) -> None:
        """Place again the groups that `Review.refresh` has named."""
        for line in self._lines.values():
            self._place(line, groups)

    def left(self, member: Reviewer) -> int:
        return self._line(member).cases

    def need(self, member: Reviewer, case_id: str) -> Need | None:
        """Say why a case is in a reviewer's queue, if it is."""
        return self._need(self._line(member), case_id)

    def due(self, member: Reviewer, group: Group) -> list[CaseStatus]:
        return self._due(self._line(member), group)

    def has_free(self, member: Reviewer) -> bool:
        """Say whether `take` would give a group."""
        return bool(self._choose(self._line(member), None, skipped=()))

    def take(self, member: Reviewer, first: str | None = None, skip: str | None = None) -> list[Group]:
        """The group to show and the one after it, as far as there are any. Skipped groups come back last."""
        line = self._line(member)
        line.skipped |= {skip} if skip else set()
        line.taken = self._choose(line, first, line.skipped)
        if not line.taken and line.skipped:
            line.skipped = {skip} if skip and len(line.places) > 1 else set()
            line.taken = self._choose(line, first, line.skipped)
        return [self._review.groups[name] for name in line.taken]

    def _choose(self, line: _Line, first: str | None, skipped: Collection[str]) -> list[str]:
        others = [
            (hold.group, other)
            for hold in assignments.holds(self._review.store)
            if (other := self._lines.get(hold.reviewer)) and other is not line
        ]
        on_screen = Counter(name for name, other in others if name in other.places)
        held = on_screen + Counter(name for _, other in others for name in other.taken[1:] if name in other.places)

        def free(names: Iterable[str], occupied: Counter[str]) -> Iterator[str]:
            for name in names:
                if name in line.places and name not in skipped:
                    room = max(1, *(self._review.owing[each.case.id].lacking for each in self._review.groups[name]))
                    if room > occupied[name]:
                        yield name

        chosen: dict[str, None] = {}
        for name in chain(
            [first] if first else [],
            free(line.taken, on_screen),
            free((rank[-1] for rank in line.order), held),
            free((rank[-1] for rank in line.order), on_screen),  # nobody waits for what another has only preloaded
        ):
            chosen[name] = None
            if len(chosen) == 2:
                break
        return list(chosen)

    def _line(self, member: Reviewer) -> _Line:
        """Get a reviewer's line, with the verdicts that a late sheet has added or they have since confirmed."""
        carried, standings = Drafts(self._review.store, member.id).carried_ids(), self._review.standings
        line = self._lines.get(member.id)
        if not line or line.member != member:
            self._lines[member.id] = line = _Line(member, carried=carried)
            self._place(line, self._review.groups)
        elif changed := carried ^ line.carried:
            line.carried = carried
            self._place(line, {standings[case_id].case.group for case_id in changed if case_id in standings})
        return line

    def _need(self, line: _Line, case_id: str) -> Need | None:
        owing, member = self._review.owing[case_id], line.member
        late = case_id in line.carried and member.id not in owing.barred
        return owing.due(member.id, member.kind) or (Need.CONFIRMATION if late else None)

    def _due(self, line: _Line, group: Group) -> list[CaseStatus]:
        """Disputed cases first."""
        return sorted((each for each in group if self._need(line, each.case.id)), key=lambda each: not each.dispute)

    def _place(self, line: _Line, names: Iterable[str]) -> None:
        for name in names:
            if name in line.places:
                rank, cases = line.places.pop(name)
                del line.order[bisect_left(line.order, rank)]
                line.cases -= cases
            if due := self._due(line, self._review.groups.get(name, ())):
                line.places[name] = (rank := self._rank(line, due), len(due))
                insort(line.order, rank)
                line.cases += len(due)

    def _rank(self, line: _Line, due: Group) -> _Rank:
        """By urgency, then by a model's doubts, then suite by suite."""
        review, first, name, member = self._review, due[0], due[0].case.group, line.member
        owing = [review.owing[each.case.id] for each in due]
        if owing[0].dispute:
            urgency = 5 if member.id in owing[0].parties else 0
        elif any(each.case.id in line.carried for each in due):
            urgency = 1
        elif any(each.objections for each in review.groups[name]):
            urgency = 5  # a build may yet revise it
        elif len(first.accepted_by) < review.policy.accepting_reviewers:
            urgency = 4 if member.id in first.accepted_by else 2
        else:
            urgency = 3
        lowest = min((min(each.advice.scores.values()) for each in owing if each.advice), default=TOP_SCORE)
        return urgency, lowest, SUITES.index(first.case.suite), _shuffled(review.round, name), name
