"""What the open round still wants of each case, and from whom."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from casewright.review.entries import About, Advice, Edit, standing_verdicts
from casewright.review.gate import Standing
from casewright.review.policy import Policy


class Need(StrEnum):
    """Why a case is put to a reviewer. The first two keep the round from closing."""

    ADJUDICATION = "adjudication"
    ROUND = "this round"
    ACCEPTANCE = "another reviewer's acceptance"


@dataclass(frozen=True, slots=True)
class Owing:
    """A case lacks `lacking` of the `needed` verdicts. Anyone but those `excused` can meet its `need`.

    A need is `pressing` unless it is for an acceptance that a later round may bring by itself. `parties` are those who
    disagreed about its group, and `barred` those who may not settle that. `advice` is a model's latest pre-review.
    """

    needed: int
    lacking: int
    need: Need | None
    pressing: bool
    excused: frozenset[str]
    parties: frozenset[str]
    barred: frozenset[str]
    advice: Advice | None

    def of(self, reviewer: str) -> Need | None:
        return None if reviewer in self.excused else self.need

    def due(self, reviewer: str) -> Need | None:
        return self.need if self.pressing and reviewer not in self.excused else None


class Judged(NamedTuple):
    standing: Standing
    owing: Owing
    entries: Sequence[About]


def owing(
    group: Sequence[Standing], about: Callable[[str], Sequence[About]], now: int, policy: Policy
) -> Iterator[Owing]:
    """For each case in turn. Whoever rejects a case has spoken for its twins."""
    drawn = policy.verdicts_for(group[0].case.group, now)
    rejecters = {verdict.reviewer for each in group for verdict in each.pending if verdict.decision == "reject"}
    edited = any(isinstance(e, Edit) and e.round == now for each in group for e in about(each.case.id))
    # Asking for a further acceptance would then show a change that a verdict of this round has made.
    telling = edited and any(v.round == now and v.decision != "accept" for each in group for v in each.verdicts)
    disputed = {each.dispute.round for each in group if each.dispute}
    parties = frozenset(who for number in disputed for each in group for who in each.looks(number))
    barred = parties if policy.adjudicator == "outsider" else frozenset()
    for each in group:
        present = [e for e in about(each.case.id) if e.content_hash == each.content_hash]
        lookers, needed = each.looks(now) | rejecters, 1 if each.dispute else drawn
        lacking = 0 if each.finished else max(needed - len(lookers), 0)
        # Those whose verdict does not count are not asked twice either.
        given = {v.reviewer for v in standing_verdicts(about(each.case.id)) if v.round == now and v in present}
        excused, need = barred | lookers | given, None
        if lacking:
            need = Need.ADJUDICATION if each.dispute else Need.ROUND
        elif not (each.finished or each.dispute or telling):
            excused |= each.accepted_by
            need = Need.ACCEPTANCE if len(each.accepted_by | lookers) < policy.accepting_reviewers else None
        pressing = bool(lacking) or each.rounds + 1 >= policy.rounds
        advice = next((entry for entry in reversed(present) if isinstance(entry, Advice)), None)
        yield Owing(needed, lacking, need, pressing, excused, parties, barred, advice)
