"""What the open round waits for: which case, from whom, and what closing it now would leave undone."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nsmallest
from itertools import islice

from casewright.core.errors import Refused, name_some
from casewright.io.templates import listed
from casewright.review import assignments
from casewright.review import reviewers as team
from casewright.review.drafts import Drafts
from casewright.review.requirements import Need
from casewright.review.rounds import Review
from casewright.review.totals import Demand, Totals, Who

_MOST_NAMED = 4


@dataclass(frozen=True)
class Waiting:
    """A case that keeps the round from closing. `needs` says in words what it lacks, and from whom.

    Any of `reviewers` can give a verdict. If it is `stuck`, they are too few.
    """

    case_id: str
    needs: str
    reviewers: tuple[str, ...]
    stuck: bool
    on_screen_of: tuple[str, ...]
    on_sheet_of: tuple[str, ...]

    def __str__(self) -> str:
        screens = [f"on the screen of {listed(self.on_screen_of)}"] if self.on_screen_of else []
        sheets = [f"on a sheet of {listed(self.on_sheet_of)}"] if self.on_sheet_of else []
        return "; ".join([f"{self.case_id} needs {self.needs}", *screens, *sheets])


class Roster:
    """Everyone who has a link, a sheet that is out, or a verdict that counts or is of this round."""

    def __init__(self, totals: Totals) -> None:
        store, self._totals = totals.store, totals
        members = store.links(team.Reviewer)
        self.names = team.names(store)
        self.revoked = {each.id for each in members if each.revoked}
        self.holds = assignments.holds(store)
        self.sheets = assignments.sheets_out(store, totals.round)
        self.everyone: set[Who] = {(each.id, each.kind) for each in members if not each.revoked}
        self.everyone |= totals.heard_before | set(+totals.given)
        counted = {who for who, kind in self.everyone if kind in totals.gate.policy.counted_kinds}
        unknown = {each.reviewer for each in self.sheets} - {who for who, _ in self.everyone}
        self._able = (counted | unknown) - self.revoked

    def waiting(self, most: int | None = None) -> list[Waiting]:
        """List the cases that are owed a verdict: those that are stuck, then those on a screen, then adjudications."""
        on_screen = defaultdict[str, set[str]](set)
        for each in self.holds:
            on_screen[each.group].add(each.reviewer)
        demands = {demand: cases for demand, cases in self._totals.demands.items() if demand.lacking}
        held = {each.case_id for each in self.holds}

        def candidates() -> Iterator[tuple[bool, bool, bool, str, Demand]]:
            for demand, cases in demands.items():
                first = cases if most is None else {*nsmallest(most, cases), *(held & cases.keys())}
                for case_id in first:
                    free = cases[case_id] not in on_screen
                    yield not self._stuck(demand), free, demand.need is Need.ROUND, case_id, demand

        chosen = islice(sorted(candidates(), key=lambda each: each[:-1]), most)
        return [self._one(name, demand, on_screen.get(demands[demand][name], set())) for *_, name, demand in chosen]

    def warnings(self) -> list[str]:
        """Say what closing the round now would leave undone."""
        totals = self._totals
        found = [
            f"The sheet of {self.names[each.reviewer]} ({_cases(each.cases)}, written {each.written}) is still out. "
            "If it comes late, its verdicts count only once they confirm them in a later round."
            for each in self.sheets
        ]
        lacking = [cases for demand, cases in totals.demands.items() if demand.need is Need.ACCEPTANCE]
        if count := sum(map(len, lacking)):
            demands = [demand for demand in totals.demands if demand.need is Need.ACCEPTANCE]
            able = self._named({who for demand in demands for who in self._able - demand.excused})
            found.append(
                f"Another reviewer's acceptance is missing for {_cases(count)}, which will take one more round without "
                + (f"it. Ask {listed(able, 'or')}." if able else "it. Invite another reviewer.")
            )
        for reviewer in sorted(self.names.keys() - self.revoked, key=self.names.__getitem__):
            if ids := sorted(Drafts(totals.store, reviewer).carried_ids() & totals.live):
                found.append(f"{self.names[reviewer]} has yet to confirm a late sheet's verdicts on {name_some(ids)}.")
        return found

    def _stuck(self, demand: Demand) -> bool:
        return len(self._able - demand.excused) < demand.lacking

    def _one(self, case_id: str, demand: Demand, on_screen: set[str]) -> Waiting:
        able, group = self._named(self._able - demand.excused), self._totals.demands[demand][case_id]
        verdicts = f"{demand.lacking} verdicts" if demand.lacking > 1 else "a verdict"
        what = {Need.ADJUDICATION: "an adjudication", Need.TWIN: f"{verdicts} for {Need.TWIN}"}.get(
            demand.need, verdicts
        )
        if self._stuck(demand):
            others, short = self._named({*demand.excused, *self._able}), demand.lacking - len(able)
            invite = f"{short} reviewers" if short > 1 else "a reviewer"
            needs = f"{what}: invite {invite}" + (f" other than {listed(others)}" if others else "")
        elif len(able) > _MOST_NAMED:
            needs = f"{what} from any of {len(able)} reviewers"
        else:
            needs = f"{what} from {listed(able, 'and' if len(able) == demand.lacking else 'or')}"
        with_sheets = {each.reviewer for each in self.sheets} - demand.excused
        shown = self._totals.store.views(group) if with_sheets else ()
        on_sheet = with_sheets & {who for who, number in shown if number == self._totals.round}
        return Waiting(case_id, needs, able, self._stuck(demand), self._named(on_screen), self._named(on_sheet))

    def _named(self, reviewers: set[str]) -> tuple[str, ...]:
        return tuple(sorted((self.names.get(each, each) for each in reviewers), key=str.casefold))


def require_complete(review: Review) -> None:
    """Raise `Refused`, saying what is missing and from whom, unless the open round can close."""
    verdicts = review.log.verdicts(review.round)
    if owed := review.owed:
        by = " by someone who took no part in the disagreement" if review.policy.adjudicator == "outsider" else ""
        causes = defaultdict[str, list[str]](list)
        for case_id in (each.case.id for each in owed):
            owing = review.owing[case_id]
            cause = f"an adjudication{by}" if owing.dispute else f"a verdict ({owing.needed} needed for each)"
            causes[cause].append(case_id)
        problems = [f"still owed {cause}: {name_some(ids)}" for cause, ids in causes.items()]
        if uncounted := sorted({verdict.kind for verdict in verdicts} - set(review.policy.counted_kinds)):
            problems.append(
                f"verdicts of kind {' and '.join(uncounted)} are not in counted_kinds of review/policy.yaml"
            )
        problems += map(str, Roster(Totals(review)).waiting(3))
        raise Refused(f"Round {review.round} cannot close yet:", problems)
    if not verdicts:
        raise Refused(f"Round {review.round} has no verdicts and no case is owed one, so there is nothing to close.")


def _cases(count: int) -> str:
    return "1 case" if count == 1 else f"{count} cases"
