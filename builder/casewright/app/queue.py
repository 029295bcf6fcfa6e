"""Which group each reviewer gets next. The cost of asking does not grow with the workspace."""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from itertools import chain

from casewright.core.hashing import digest
from casewright.definition.review_policy import TOP_SCORE
from casewright.review import assignments
from casewright.review.drafts import Drafts
from casewright.review.gate import CaseStatus
from casewright.review.requirements import Need
from casewright.review.reviewers import Reviewer
from casewright.review.rounds import Group, Review

_Rank = tuple[int, int, tuple[int, str], str, str]
_shuffled = lru_cache(maxsize=2**16)(digest)


class _Urgency(IntEnum):
    """Why a group comes early or late in a reviewer's queue. The lowest comes first."""

    ADJUDICATION = 0
    LATE_SHEET = 1
    NEEDS_THEIR_ACCEPTANCE = 2
    ORDINARY = 3
    NEEDS_OTHER_ACCEPTANCE = 4
    DEFERRED = 5


@dataclass
class _ReviewerQueue:
    """One reviewer's groups, in order. `taken` has the one that they were last shown, and then the one preloaded."""

    reviewer: Reviewer
    order: list[_Rank] = field(default_factory=list)
    places: dict[str, tuple[_Rank, int]] = field(default_factory=dict)
    cases: int = 0
    carried: set[str] = field(default_factory=set)
    skipped: set[str] = field(default_factory=set)
    taken: list[str] = field(default_factory=list)


class Queue:
    """Each reviewer's order of groups. It avoids the groups that are on other reviewers' screens."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._queues: dict[str, _ReviewerQueue] = {}
        for reviewer in review.store.links(Reviewer):  # now, so that nobody waits for their first case
            if not reviewer.revoked:
                self._queue_of(reviewer)

    def follow(self, groups: Collection[str]) -> None:
        """Place again the groups that `Review.refresh` has named."""
        for queue in self._queues.values():
            self._place(queue, groups)

    def left(self, reviewer: Reviewer) -> int:
        """Count the cases in a reviewer's queue."""
        return self._queue_of(reviewer).cases

    def need(self, reviewer: Reviewer, case_id: str) -> Need | None:
        """Say why a case is in a reviewer's queue, if it is."""
        return self._need(self._queue_of(reviewer), case_id)

    def due(self, reviewer: Reviewer, group: Group) -> list[CaseStatus]:
        """List a group's cases that are in a reviewer's queue, disputed cases first."""
        return self._due(self._queue_of(reviewer), group)

    def has_free(self, reviewer: Reviewer) -> bool:
        """Say whether `take` would give a group."""
        return bool(self._choose(self._queue_of(reviewer), None, skipped=()))

    def take(self, reviewer: Reviewer, first: str | None = None, skip: str | None = None) -> list[Group]:
        """Return the group to show and the one after it, as far as there are any. Skipped groups come back last."""
        queue = self._queue_of(reviewer)
        if skip:
            queue.skipped.add(skip)
        queue.taken = self._choose(queue, first, queue.skipped)
        if not queue.taken and queue.skipped:
            queue.skipped = {skip} if skip and len(queue.places) > 1 else set()
            queue.taken = self._choose(queue, first, queue.skipped)
        return [self._review.groups[name] for name in queue.taken]

    def _choose(self, queue: _ReviewerQueue, first: str | None, skipped: Collection[str]) -> list[str]:
        """Pick up to two groups, among those that need more verdicts than other reviewers are already giving."""
        others = [
            (lease.group, other)
            for lease in assignments.active_leases(self._review.store)
            if (other := self._queues.get(lease.reviewer)) and other is not queue
        ]
        on_screen = Counter(name for name, other in others if name in other.places)
        reserved = on_screen + Counter(name for _, other in others for name in other.taken[1:] if name in other.places)
        requirements, groups = self._review.requirements, self._review.groups

        def free(names: Iterable[str], occupied: Counter[str]) -> Iterator[str]:
            for name in names:
                if name in queue.places and name not in skipped:
                    room = max(1, *(requirements[each.case.id].lacking for each in groups[name]))
                    if room > occupied[name]:
                        yield name

        chosen: dict[str, None] = {}
        for name in chain(
            [first] if first else [],
            free(queue.taken, on_screen),
            free((rank[-1] for rank in queue.order), reserved),
            # Nobody waits for what another reviewer has only preloaded.
            free((rank[-1] for rank in queue.order), on_screen),
        ):
            chosen[name] = None
            if len(chosen) == 2:
                break
        return list(chosen)

    def _queue_of(self, reviewer: Reviewer) -> _ReviewerQueue:
        """Return a reviewer's queue, updated for verdicts that a late sheet has added or that they have confirmed."""
        carried, statuses = Drafts(self._review.store, reviewer.id).carried_ids(), self._review.statuses
        queue = self._queues.get(reviewer.id)
        if not queue or queue.reviewer != reviewer:
            self._queues[reviewer.id] = queue = _ReviewerQueue(reviewer, carried=carried)
            self._place(queue, self._review.groups)
        elif changed := carried ^ queue.carried:
            queue.carried = carried
            self._place(queue, {statuses[case_id].case.group for case_id in changed if case_id in statuses})
        return queue

    def _need(self, queue: _ReviewerQueue, case_id: str) -> Need | None:
        requirements, reviewer = self._review.requirements[case_id], queue.reviewer
        late = case_id in queue.carried and reviewer.id not in requirements.barred
        return requirements.urgent_need_for(reviewer.id, reviewer.kind) or (Need.CONFIRMATION if late else None)

    def _due(self, queue: _ReviewerQueue, group: Group) -> list[CaseStatus]:
        """List a group's cases that are in a reviewer's queue, disputed cases first."""
        return sorted((each for each in group if self._need(queue, each.case.id)), key=lambda each: not each.dispute)

    def _place(self, queue: _ReviewerQueue, names: Iterable[str]) -> None:
        """Put these groups in their places in a reviewer's queue, or remove those that need nothing from them."""
        for name in names:
            if name in queue.places:
                rank, cases = queue.places.pop(name)
                del queue.order[bisect_left(queue.order, rank)]
                queue.cases -= cases
            if due := self._due(queue, self._review.groups.get(name, ())):
                queue.places[name] = (rank := self._rank(queue, due), len(due))
                insort(queue.order, rank)
                queue.cases += len(due)

    def _rank(self, queue: _ReviewerQueue, due: Group) -> _Rank:
        """Return a group's sort key: its urgency, then the lowest score from a pre-review, then its suite."""
        review, first, name, reviewer = self._review, due[0], due[0].case.group, queue.reviewer
        requirements = [review.requirements[each.case.id] for each in due]
        if requirements[0].dispute:
            urgency = _Urgency.DEFERRED if reviewer.id in requirements[0].parties else _Urgency.ADJUDICATION
        elif any(each.case.id in queue.carried for each in due):
            urgency = _Urgency.LATE_SHEET
        elif any(each.objections for each in review.groups[name]):
            urgency = _Urgency.DEFERRED  # a build may yet revise it
        elif len(first.accepted_by) < review.policy.accepting_reviewers:
            accepted = reviewer.id in first.accepted_by
            urgency = _Urgency.NEEDS_OTHER_ACCEPTANCE if accepted else _Urgency.NEEDS_THEIR_ACCEPTANCE
        else:
            urgency = _Urgency.ORDINARY
        advised = (each.advice.scores for each in requirements if each.advice)
        lowest = min(
            (each.get(key, TOP_SCORE) for each in advised for key in review.policy.criteria), default=TOP_SCORE
        )
        return urgency, lowest, review.gate.suites.position(first.case.suite), _shuffled(review.round, name), name
