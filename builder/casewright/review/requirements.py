"""What the open round still requires for each case, and from whom."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from casewright.definition.review_policy import ReviewerKind
from casewright.review import disagreement
from casewright.review.entries import Advice, CaseLogEntry, Dispute, Edit, current_verdicts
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
    """What the open round still requires for one case.

    The case lacks `lacking` of the `needed` verdicts. Anyone but those `excused` can meet its `need`. A need is
    `urgent` unless it is for an acceptance that a later round may bring anyway. `uncounted` holds who has given a
    verdict that does not count, and as what kind. `dispute` is the disagreement about its group that this round
    settles, `parties` took part in it, and those `barred` may not settle it. `advice` is a model's pre-review.
    """

    needed: int
    lacking: int
    need: Need | None
    urgent: bool
    excused: frozenset[str]
    uncounted: frozenset[tuple[str, ReviewerKind]]
    dispute: Dispute | None
    parties: frozenset[str]
    barred: frozenset[str]
    advice: Advice | None

    def need_for(self, reviewer: str, kind: ReviewerKind | None) -> Need | None:
        """Return the need that a reviewer could meet. With no `kind`, any verdict that they have given excuses them."""
        has_judged = any(who == reviewer and kind in (None, given_as) for who, given_as in self.uncounted)
        return None if has_judged or reviewer in self.excused else self.need

    def urgent_need_for(self, reviewer: str, kind: ReviewerKind) -> Need | None:
        """Return the need that a reviewer could meet, if it is urgent."""
        return self.need_for(reviewer, kind) if self.urgent else None


class JudgedCase(NamedTuple):
    """A case's status, with what the open round requires for it and its log entries."""

    case_status: CaseStatus
    requirements: RoundRequirements
    entries: Sequence[CaseLogEntry]


def round_requirements(
    group: Sequence[CaseStatus], entries_of: Callable[[str], Sequence[CaseLogEntry]], gate: Gate
) -> Iterator[RoundRequirements]:
    """Yield the requirements of each case of a group.

    A rejection counts as that reviewer's verdict on the twins too.
    """
    now, policy = gate.open_round, gate.policy
    dispute = disagreement.open_dispute(group, now)
    needed = 1 if dispute else policy.verdicts_for(group[0].case.group, now)
    deciding = disagreement.rulings(group) if dispute else [verdict for each in group for verdict in each.pending]
    rejecters = {verdict.reviewer for verdict in deciding if verdict.decision == "reject"}
    edited = any(isinstance(e, Edit) and e.round == now for each in group for e in entries_of(each.case.id))
    # Asking for a further acceptance would then show a change that a verdict of this round has made.
    would_reveal_edit = edited and any(
        v.round == now and v.decision != "accept" for each in group for v in each.verdicts
    )
    parties = disagreement.parties(group, dispute) if dispute else []
    barred = frozenset(parties[: _most_barred(gate, dispute)])
    for each in group:
        entries = entries_of(each.case.id)
        present = [entry for entry in entries if entry.content_hash == each.content_hash]
        reviewed_by = each.reviewers_in(now) | rejecters
        lacking = 0 if each.finished else max(needed - len(reviewed_by), 0)
        excused, need = barred | reviewed_by, None
        if lacking and dispute:
            need = Need.ADJUDICATION if each.dispute else Need.TWIN
        elif lacking:
            need = Need.ROUND
        elif not (each.finished or dispute or would_reveal_edit):
            excused |= each.accepted_by
            need = Need.ACCEPTANCE if len(each.accepted_by | reviewed_by) < policy.accepting_reviewers else None
        given = current_verdicts(entry for entry in present if entry.round == now)
        yield RoundRequirements(
            needed=needed,
            lacking=lacking,
            need=need,
            urgent=bool(lacking) or each.rounds + 1 >= policy.rounds,
            excused=excused,
            uncounted=frozenset((v.reviewer, v.kind) for v in given if not gate.counts(v.kind, now)),
            dispute=dispute,
            parties=frozenset(parties),
            barred=barred,
            advice=next((entry for entry in reversed(present) if isinstance(entry, Advice)), None),
        )


def _most_barred(gate: Gate, dispute: Dispute | None) -> int:
    """Return how many parties to a disagreement may be barred from settling it.

    It is no more than a round can ask for. Otherwise a team whose members all gave verdicts could never settle it.
    """
    if not dispute or gate.policy.adjudicator != "outsider":
        return 0
    return max(2, gate.closed[dispute.round].verdicts_per_case)
