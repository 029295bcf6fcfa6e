"""Finds who disagreed about a twin group, and whose verdicts settle the disagreement."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from casewright.review.entries import DECISIONS, Dispute, Verdict
from casewright.review.gate import CaseStatus


def opposed_pair(verdicts: Iterable[Verdict]) -> tuple[str, ...]:
    """Find the first two reviewers of one case whose strictest decisions on its group differ, or none."""
    strictest: dict[str, int] = {}
    by_case: dict[str, list[str]] = {}
    for verdict in verdicts:
        strictest[verdict.reviewer] = max(strictest.get(verdict.reviewer, 0), DECISIONS.index(verdict.decision))
        by_case.setdefault(verdict.case_id, []).append(verdict.reviewer)
    pairs = (pair for reviewers in by_case.values() for pair in combinations(reviewers, 2))
    return next((pair for pair in pairs if strictest[pair[0]] != strictest[pair[1]]), ())


def open_dispute(group: Iterable[CaseStatus], open_round: int) -> Dispute | None:
    """Find the disagreement that the open round must settle. It concerns the whole group."""
    earlier = (each.dispute for each in group if each.dispute and each.dispute.round < open_round)
    return max(earlier, key=lambda dispute: dispute.round, default=None)


def disputed_verdicts(group: Iterable[CaseStatus], dispute: Dispute) -> list[Verdict]:
    """List a group's verdicts from the round in which its reviewers disagreed."""
    return [verdict for each in group for verdict in each.verdicts if verdict.round == dispute.round]


def parties(group: Iterable[CaseStatus], dispute: Dispute) -> list[str]:
    """List who took part: the first two who differed, then other objectors, then other reviewers of the same cases."""
    verdicts = disputed_verdicts(group, dispute)
    objections = [verdict for verdict in verdicts if verdict.decision != "accept"]
    contested = {verdict.case_id for verdict in objections}
    others = [verdict for verdict in verdicts if verdict.case_id in contested]
    return list(dict.fromkeys([*opposed_pair(verdicts), *(verdict.reviewer for verdict in (*objections, *others))]))


def rulings(group: Sequence[CaseStatus]) -> list[Verdict]:
    """List the open round's verdicts that settle a group's disagreement.

    They are the first verdict on each disputed case, and the same reviewers' verdicts on its twins. If a disputed case
    has no verdict, a rejection of one of its twins counts in its place.
    """
    disputed = [each for each in group if each.dispute]
    firsts = [each.pending[0] for each in disputed if each.pending]
    on_twins = [verdict for each in group if not each.dispute for verdict in each.pending]
    adjudicators = {verdict.reviewer for verdict in firsts}
    if len(firsts) < len(disputed):
        adjudicators.update(verdict.reviewer for verdict in on_twins if verdict.decision == "reject")
    return firsts + [verdict for verdict in on_twins if verdict.reviewer in adjudicators]
