"""Which group each reviewer gets next. The cost of asking does not grow with the workspace."""

import time
from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from math import inf

from casewright.core.case import SUITES
from casewright.core.hashing import digest
from casewright.review.gate import Standing
from casewright.review.policy import TOP_SCORE
from casewright.review.rounds import Group, Review
from casewright.review.team import Member

HOLD_SECONDS = 15 * 60
_Rank = tuple[int, int, int, str, str]
_shuffled = lru_cache(maxsize=2**16)(digest)


@dataclass
class _Line:
    """One reviewer's groups, in order. `holding` has the one on their screen, and then the one that is preloaded."""

    member: Member
    order: list[_Rank] = field(default_factory=list)
    places: dict[str, tuple[_Rank, int]] = field(default_factory=dict)
    cases: int = 0
    skipped: set[str] = field(default_factory=set)
    holding: list[str] = field(default_factory=list)
    since: float = -inf


class Queue:
    """Holds keep reviewers off one another's groups. They are a courtesy, kept in memory: no verdict depends on one."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._lines: dict[str, _Line] = {}
        self.follow(None)

    def follow(self, changed: Iterable[str] | None) -> None:
        """Takes what `Review.refresh` gives."""
        if changed is None:
            self._lines.clear()
            for member in self._review.store.links(Member):  # now, so that nobody waits for their first case
                if not member.revoked:
                    self._line(member)
        for line in self._lines.values():
            self._place(line, changed or ())

    def left(self, member: Member) -> int:
        return self._line(member).cases

    def due(self, member: Member, group: Group) -> list[Standing]:
        """Disagreements first."""
        due = (each for each in group if self._review.owing[each.case.id].due(member.id))
        return sorted(due, key=lambda each: not each.dispute)

    def take(self, member: Member, first: str | None = None, skip: str | None = None) -> list[Group]:
        """The group to show and the one after it, as far as there are any. Skipped groups come back last."""
        line = self._line(member)
        line.skipped |= {skip} if skip else set()
        line.holding = self._choose(line, first)
        if not line.holding and line.skipped:
            line.skipped = {skip} if skip and len(line.places) > 1 else set()
            line.holding = self._choose(line, first)
        line.since = time.monotonic()
        return [self._review.groups[name] for name in line.holding]

    def _choose(self, line: _Line, first: str | None) -> list[str]:
        others = [each for each in self._lines.values() if each is not line and self._at_work(each)]
        on_screen = Counter(name for each in others for name in each.holding[:1] if name in each.places)
        held = Counter(name for each in others for name in each.holding if name in each.places)

        def free(names: Iterable[str], taken: Counter[str]) -> Iterator[str]:
            for name in names:
                if name in line.places and name not in line.skipped:
                    room = max(1, *(self._review.owing[each.case.id].lacking for each in self._review.groups[name]))
                    yield from [name] * (room > taken[name])

        chosen: dict[str, None] = {}
        for name in chain(
            [first] if first else [],
            free(line.holding, on_screen),
            free((rank[-1] for rank in line.order), held),
            free((rank[-1] for rank in line.order), on_screen),  # nobody waits for what another has only preloaded
        ):
            chosen[name] = None
            if len(chosen) == 2:
                break
        return list(chosen)

    def _at_work(self, line: _Line) -> bool:
        return time.monotonic() - line.since < HOLD_SECONDS and line.member.kind in self._review.policy.counted_kinds

    def _line(self, member: Member) -> _Line:
        if member.id not in self._lines or self._lines[member.id].member != member:
            self._lines[member.id] = _Line(member)
            self._place(self._lines[member.id], self._review.groups)
        return self._lines[member.id]

    def _place(self, line: _Line, names: Iterable[str]) -> None:
        for name in names:
            if name in line.places:
                rank, cases = line.places.pop(name)
                del line.order[bisect_left(line.order, rank)]
                line.cases -= cases
            if due := self.due(line.member, self._review.groups.get(name, ())):
                line.places[name] = (rank := self._rank(line.member, due), len(due))
                insort(line.order, rank)
                line.cases += len(due)

    def _rank(self, member: Member, due: Group) -> _Rank:
        """By urgency, then by a model's doubts, then suite by suite."""
        review, first, name = self._review, due[0], due[0].case.group
        owing = [review.owing[each.case.id] for each in due]
        if first.dispute:
            urgency = 4 if member.id in owing[0].parties else 0
        elif any(each.objections for each in review.groups[name]):
            urgency = 4  # a build may yet revise it
        elif len(first.accepted_by) < review.policy.accepting_reviewers:
            urgency = 3 if member.id in first.accepted_by else 1
        else:
            urgency = 2
        lowest = min((min(each.advice.scores.values()) for each in owing if each.advice), default=TOP_SCORE)
        return urgency, lowest, SUITES.index(first.case.suite), _shuffled(review.round, name), name
