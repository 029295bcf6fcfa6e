"""The data of the app's dashboard. It is read from running totals, and long lists are sent in parts."""

from collections import Counter
from collections.abc import Collection, Iterable
from heapq import nsmallest

from casewright.app.views import Json
from casewright.review.drafts import Drafts
from casewright.review.entries import Note
from casewright.review.pending import Roster
from casewright.review.reviewers import Reviewer
from casewright.review.rounds import Review
from casewright.review.status import overview, rejected_counts
from casewright.review.totals import LiveTotals

_FIRST = 6  # of each list
_MOST_DRAFTS_SHOWN = 50


class Dashboard:
    """The figures of one open round and policy."""

    def __init__(self, review: Review) -> None:
        self._totals, self._store = LiveTotals(review), review.store
        self._titles = {name: scale.name for name, scale in review.rubric.criteria.items()}
        self._rejected: tuple[int, Counter[tuple[str, str]]] = (-1, Counter())
        self._rejected_counts()

    def follow(self, groups: Iterable[str]) -> None:
        """Count again the groups that `Review.refresh` has named."""
        self._totals.follow(groups)

    def warnings(self) -> list[str]:
        """Say what closing the round now would leave undone."""
        return Roster(self._totals).warnings()

    def figures(self, reviewer: Reviewer) -> Json:
        """Return the overview, the start of each list, and the reviewer's own drafts."""
        totals, roster = self._totals, Roster(self._totals)
        return {
            **vars(overview(totals, roster, self._rejected_counts())),
            "titles": self._titles,
            "waiting": self._waiting(roster, _FIRST),
            "disputed": _first(totals.disputed, _FIRST),
            "blocked": {cause: _first(ids, _FIRST) for cause, ids in sorted(totals.blocked.items()) if ids},
            "sent_back": len(totals.sent_back),
            "drafts": self._drafts(reviewer),
        }

    def listing(self, name: str, most: int) -> Json:
        """Give the start of one list: `waiting`, `disputed`, or the cases that a cause blocks."""
        if name == "waiting":
            return self._waiting(Roster(self._totals), most)
        return _first(self._totals.disputed if name == "disputed" else self._totals.blocked.get(name, ()), most)

    def _waiting(self, roster: Roster, most: int) -> Json:
        count = sum(len(cases) for demand, cases in self._totals.demands.items() if demand.lacking)
        return {"count": count, "items": roster.waiting(most)}

    def _drafts(self, reviewer: Reviewer) -> Json:
        """List the reviewer's drafts that hold words or changes, the latest first."""
        written = [draft for draft in reversed(Drafts(self._store, reviewer.id).all()) if draft.note != Note()]
        items = [
            {**draft.model_dump(), "rejected": draft.case_id not in self._totals.live}
            for draft in written[:_MOST_DRAFTS_SHOWN]
        ]
        return {"count": len(written), "items": items}

    def _rejected_counts(self) -> Counter[tuple[str, str]]:
        if self._rejected[0] != (change := self._store.last_change()):
            self._rejected = (change, rejected_counts(self._totals))
        return self._rejected[1]


def _first(ids: Collection[str], most: int) -> Json:
    return {"count": len(ids), "items": nsmallest(most, ids)}
