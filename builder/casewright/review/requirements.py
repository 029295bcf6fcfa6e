"""What the open round still wants of each case, and from whom."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from casewright.definition.review_policy import Kind
from casewright.review import disagreement
from casewright.review.entries import About, Advice, Dispute, Edit, standing_verdicts
from casewright.review.gate import CaseStatus, Gate


class Need(StrEnum):
    """Why a case is put to a reviewer. The first three keep the round from closing."""

    ADJUDICATION = "adjudication"
    TWIN = "its twin's adjudication"
    ROUND = "this round"
    ACCEPTANCE = "another reviewer's acceptance"
    CONFIRMATION = "confirming your late sheet"


@dataclass(frozen=True, slots=True)
class RoundRequirements:
    """A case lacks `lacking` of the `needed` verdicts. Anyone but those `excused` can meet its `need`.

    A need is `pressing` unless it is for an acceptance that a later round may bring by itself. `uncounted` holds who
    has given a verdict that does not count, and as what kind. `dispute` is the disagreement about its group that this
    round settles, `parties` took part in it, and those `barred` may not settle it. `advice` is a model's pre-review.
    """

    needed: int
    lacking: int
    need: Need | None
    pressing: bool
    excused: frozenset[str]
    uncounted: frozenset[tuple[str, Kind]]
    dispute: Dispute | None
    parties: frozenset[str]
    barred: frozenset[str]
    advice: Advice | None

    def of(self, reviewer: str, kind: Kind | None) -> Need | None:
        """Say what a reviewer could add. With no `kind`, any verdict that they have given excuses them."""
        heard = any(who == reviewer and kind in (None, given_as) for who, given_as in self.uncounted)
        return None if heard or reviewer in self.excused else self.need

    def due(self, reviewer: str, kind: Kind) -> Need | None:
        return self.of(reviewer, kind) if self.pressing else None


class Judged(NamedTuple):
    standing: CaseStatus
    owing: RoundRequirements
    entries: Sequence[About]


def owing(
    group: Sequence[CaseStatus], about: Callable[[str], Sequence[About]], gate: Gate
) -> Iterator[RoundRequirements]:
    """Work out what each case of a group is owed. Whoever rejects a case has spoken for its twins."""
    now, policy = gate.open_round, gate.policy
    dispute = disagreement.open_dispute(group, now)
    needed = 1 if dispute else policy.verdicts_for(group[0].case.group, now)
    deciding = disagreement.rulings(group) if dispute else [verdict for each in group for verdict in each.pending]
    rejecters = {verdict.reviewer for verdict in deciding if verdict.decision == "reject"}
    edited = any(isinstance(e, Edit) and e.round == now for each in group for e in about(each.case.id))
    # Asking for a further acceptance would then show a change that a verdict of this round has made.
    telling = edited and any(v.round == now and v.decision != "accept" for each in group for v in each.verdicts)
    parties = disagreement.parties(group, dispute) if dispute else []
    barred = frozenset(parties[: _most_barred(gate, dispute)])
    for each in group:
        entries = about(each.case.id)
        present = [entry for entry in entries if entry.content_hash == each.content_hash]
        lookers = each.looks(now) | rejecters
        lacking = 0 if each.finished else max(needed - len(lookers), 0)
        excused, need = barred | lookers, None
        if lacking:
            need = Need.ROUND if not dispute else Need.ADJUDICATION if each.dispute else Need.TWIN
        elif not (each.finished or dispute or telling):
            excused |= each.accepted_by
            need = Need.ACCEPTANCE if len(each.accepted_by | lookers) < policy.accepting_reviewers else None
        given = standing_verdicts(entry for entry in present if entry.round == now)
        yield RoundRequirements(
            needed=needed,
            lacking=lacking,
            need=need,
            pressing=bool(lacking) or each.rounds + 1 >= policy.rounds,
            excused=excused,
            uncounted=frozenset((v.reviewer, v.kind) for v in given if not gate.counts(v.kind, now)),
            dispute=dispute,
            parties=frozenset(parties),
            barred=barred,
            advice=next((entry for entry in reversed(present) if isinstance(entry, Advice)), None),
        )


def _most_barred(gate: Gate, dispute: Dispute | None) -> int:
    """No more are barred than a round can ask for, or a whole team that gave more verdicts could never settle it."""
    if not dispute or gate.policy.adjudicator != "outsider":
        return 0
    return max(2, gate.closed[dispute.round].verdicts_per_case)
