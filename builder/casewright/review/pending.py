"""What the open round waits for: which case, from whom, and what closing it now would leave undone."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nsmallest
from itertools import islice

from casewright.core.errors import Refused, name_some
from casewright.io.templates import join_words
from casewright.review import assignments, reviewers
from casewright.review.drafts import Drafts
from casewright.review.requirements import Need
from casewright.review.rounds import Review
from casewright.review.totals import Demand, ReviewerAndKind, Totals

_MOST_NAMED = 4


@dataclass(frozen=True)
class WaitingCase:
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
        screens = [f"on the screen of {join_words(self.on_screen_of)}"] if self.on_screen_of else []
        sheets = [f"on a sheet of {join_words(self.on_sheet_of)}"] if self.on_sheet_of else []
        return "; ".join([f"{self.case_id} needs {self.needs}", *screens, *sheets])


class Roster:
    """The open round's reviewers, and what the round still needs from them.

    It includes everyone who has a link, a sheet that is out, or a verdict that counts or is of this round.
    """

    def __init__(self, totals: Totals) -> None:
        store, self._totals = totals.store, totals
        invited = store.links(reviewers.Reviewer)
        self.names = reviewers.names(store)
        self.revoked = {each.id for each in invited if each.revoked}
        self.leases = assignments.active_leases(store)
        self.sheets = assignments.sheets_out(store, totals.round)
        self.everyone: set[ReviewerAndKind] = {(each.id, each.kind) for each in invited if not each.revoked}
        self.everyone |= totals.earlier_reviewers | {who for who, count in totals.given.items() if count > 0}
        counted = {who for who, kind in self.everyone if kind in totals.gate.policy.counted_kinds}
        unknown = {each.reviewer for each in self.sheets} - {who for who, _ in self.everyone}
        self._able = (counted | unknown) - self.revoked

    def waiting(self, most: int | None = None) -> list[WaitingCase]:
        """List the cases that still need a verdict: the stuck ones, then those on a screen, then adjudications."""
        on_screen = defaultdict[str, set[str]](set)
        for each in self.leases:
            on_screen[each.group].add(each.reviewer)
        demands = {demand: cases for demand, cases in self._totals.demands.items() if demand.lacking}
        leased = {each.case_id for each in self.leases}

        def candidates() -> Iterator[tuple[bool, bool, bool, str, Demand]]:
            for demand, cases in demands.items():
                first = cases if most is None else {*nsmallest(most, cases), *(leased & cases.keys())}
                for case_id in first:
                    free = cases[case_id] not in on_screen
                    yield not self._stuck(demand), free, demand.need is Need.ROUND, case_id, demand

        chosen = islice(sorted(candidates(), key=lambda each: each[:-1]), most)
        return [
            self._waiting_case(name, demand, on_screen.get(demands[demand][name], set())) for *_, name, demand in chosen
        ]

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
                + (f"it. Ask {join_words(able, 'or')}." if able else "it. Invite another reviewer.")
            )
        for reviewer in sorted(self.names.keys() - self.revoked, key=self.names.__getitem__):
            if ids := sorted(Drafts(totals.store, reviewer).carried_ids() & totals.live):
                found.append(f"{self.names[reviewer]} has yet to confirm a late sheet's verdicts on {name_some(ids)}.")
        return found

    def _stuck(self, demand: Demand) -> bool:
        """Say whether too few reviewers are able to meet a demand."""
        return len(self._able - demand.excused) < demand.lacking

    def _waiting_case(self, case_id: str, demand: Demand, on_screen: set[str]) -> WaitingCase:
        able, group = self._named(self._able - demand.excused), self._totals.demands[demand][case_id]
        verdicts = f"{demand.lacking} verdicts" if demand.lacking > 1 else "a verdict"
        if demand.need is Need.ADJUDICATION:
            what = "an adjudication"
        else:
            what = f"{verdicts} for {Need.TWIN}" if demand.need is Need.TWIN else verdicts
        if self._stuck(demand):
            others, short = self._named({*demand.excused, *self._able}), demand.lacking - len(able)
            invite = f"{short} reviewers" if short > 1 else "a reviewer"
            needs = f"{what}: invite {invite}" + (f" other than {join_words(others)}" if others else "")
        elif len(able) > _MOST_NAMED:
            needs = f"{what} from any of {len(able)} reviewers"
        else:
            needs = f"{what} from {join_words(able, 'and' if len(able) == demand.lacking else 'or')}"
        with_sheets = {each.reviewer for each in self.sheets} - demand.excused
        shown = self._totals.store.views(group) if with_sheets else ()
        on_sheet = with_sheets & {who for who, number in shown if number == self._totals.round}
        return WaitingCase(
            case_id=case_id,
            needs=needs,
            reviewers=able,
            stuck=self._stuck(demand),
            on_screen_of=self._named(on_screen),
            on_sheet_of=self._named(on_sheet),
        )

    def _named(self, ids: set[str]) -> tuple[str, ...]:
        return tuple(sorted((self.names.get(each, each) for each in ids), key=str.casefold))


def require_complete(review: Review) -> None:
    """Raise `Refused`, saying what is missing and from whom, unless the open round can close."""
    verdicts = review.log.verdicts(review.round)
    if incomplete := review.needing_verdicts:
        by = " by someone who took no part in the disagreement" if review.policy.adjudicator == "outsider" else ""
        causes = defaultdict[str, list[str]](list)
        for case_id in (each.case.id for each in incomplete):
            requirements = review.requirements[case_id]
            cause = (
                f"an adjudication{by}" if requirements.dispute else f"a verdict ({requirements.needed} needed for each)"
            )
            causes[cause].append(case_id)
        problems = [f"still needs {cause}: {name_some(ids)}" for cause, ids in causes.items()]
        if uncounted := sorted({verdict.kind for verdict in verdicts} - set(review.policy.counted_kinds)):
            problems.append(
                f"verdicts of kind {' and '.join(uncounted)} are not in counted_kinds of review/policy.yaml"
            )
        accepted = (verdict for verdict in verdicts if verdict.decision == "accept")
        if new := sorted({name for each in accepted for name in review.policy.unscored_criteria(each.scores)}):
            problems.append(f"acceptances from before the rubric changed count once they score {join_words(new)}")
        problems += map(str, Roster(Totals(review)).waiting(3))
        raise Refused(f"Round {review.round} cannot close yet:", problems)
    if not verdicts:
        raise Refused(f"Round {review.round} has no verdicts and no case needs one, so there is nothing to close.")


def _cases(count: int) -> str:
    return "1 case" if count == 1 else f"{count} cases"
