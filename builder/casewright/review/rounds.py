"""A workspace's review as it stands, and who is owed what in the open round."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from casewright.core.case import Case
from casewright.core.errors import Refused
from casewright.core.findings import Audit
from casewright.core.workspace import Workspace
from casewright.review.entries import Advice, Closing, Edit
from casewright.review.gate import Gate, Standing, some_of
from casewright.review.log import Log
from casewright.review.policy import KINDS, Kind, load_policy, policy_path

Group = Sequence[Standing]
REJECTED_BY = "review"  # the name of the check, on the cases that reviewers reject


class Need(StrEnum):
    """Why a case is put to a reviewer. The first two keep the round from closing."""

    ADJUDICATION = "adjudication"
    ROUND = "this round"
    ACCEPTANCE = "another reviewer's acceptance"


class Review:
    """Make it, and `refresh` it, inside a transaction, so that the log and the cases agree.

    `policy` is the one in force in the open round.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.store, self._root = workspace.store, workspace.root
        self.log = Log(self.store)
        self.standings: dict[str, Standing] = {}
        self.groups: dict[str, Group] = {}
        self._cases: dict[str, dict[str, Case]] = {}
        self._audits: dict[str, Audit] = {}
        self._terms: object = None
        self._change, self._audit, self._entry = self.store.last_change(), 0, 0
        self._place({case.id: case for case in self.store.cases()})
        self.refresh()
        self.standings = dict(sorted(self.standings.items()))

    @classmethod
    def read(cls, workspace: Workspace) -> "Review":
        with workspace.store.transaction():
            return cls(workspace)

    def refresh(self) -> set[str] | None:
        """Judge again what has changed, at a cost that does not grow with the workspace, and name those groups.

        A new round or policy concerns every group, and gives None.
        """
        self.log.catch_up()
        anew = self._follow_policy()
        ids = {entry.case_id for entry in self.log.entries[self._entry :] if not isinstance(entry, Closing)}
        self._entry = len(self.log.entries)
        for seq, content_hash, audit in self.store.audits_after(self._audit):
            self._audit = seq
            if audit.replaces(self._audits.get(content_hash)):
                self._audits[content_hash] = audit
                ids.add(audit.id)
        touched = {self.standings[case_id].case.group for case_id in ids if case_id in self.standings}
        touched |= self._place(self.store.changed_after(self._change))
        self._change = self.store.last_change()
        self._judge(list(self._cases) if anew else touched)
        return None if anew else touched

    def _follow_policy(self) -> bool:
        path = policy_path(self._root)
        terms = (self.log.open_round, path.is_file() and path.read_bytes())
        if terms == self._terms:
            return False
        self.round, self.policy = self.log.open_round, load_policy(self._root).at(self.log.open_round)
        self.gate, self._terms = Gate({each.round: each.policy for each in self.log.closings}, self.policy), terms
        return True

    def _place(self, changed: dict[str, Case | None]) -> set[str]:
        touched = set()
        for case_id, case in changed.items():
            if old := self.standings.pop(case_id, None):
                del self._cases[old.case.group][case_id]
                touched.add(old.case.group)
            if case:
                self._cases.setdefault(case.group, {})[case_id] = case
                touched.add(case.group)
        return touched

    def _judge(self, names: Iterable[str]) -> None:
        for name in names:
            cases = [(case, self.log.about(case_id)) for case_id, case in sorted(self._cases[name].items())]
            self.groups[name] = self.gate.judge(cases, self._audits)
            self.standings.update((each.case.id, each) for each in self.groups[name])
            if not cases:
                del self.groups[name], self._cases[name]

    @property
    def unfinished(self) -> list[Standing]:
        return [standing for standing in self.standings.values() if not standing.finished]

    @property
    def owed(self) -> list[Standing]:
        """The cases that keep the open round from closing."""
        return [standing for standing in self.standings.values() if self.lacking(standing)]

    def needed(self, standing: Standing) -> int:
        return 1 if standing.dispute else self.policy.verdicts_for(standing.case.group, self.round)

    def lacking(self, standing: Standing) -> int:
        """The verdicts that a case is still owed in this round."""
        return 0 if standing.finished else max(self.needed(standing) - len(self._lookers(standing)), 0)

    def _lookers(self, standing: Standing) -> set[str]:
        """Whoever rejects a case has spoken for its twins."""
        twins = self.groups[standing.case.group]
        rejecters = {verdict.reviewer for twin in twins for verdict in twin.pending if verdict.decision == "reject"}
        return standing.looks(self.round) | rejecters

    def need(self, standing: Standing, reviewer: str, kind: Kind | None = None) -> Need | None:
        """Why a reviewer's verdict would advance a case, if it would. One of theirs that does not count ends it too."""
        if standing.finished or self.barred(standing, reviewer) or reviewer in (lookers := self._lookers(standing)):
            return None
        given = (
            self.log.given(self.round, reviewer, each).get(standing.case.id) for each in ([kind] if kind else KINDS)
        )
        if any(verdict and verdict.content_hash == standing.content_hash for verdict in given):
            return None
        if self.lacking(standing):
            return Need.ADJUDICATION if standing.dispute else Need.ROUND
        if reviewer in standing.accepted_by or len(standing.accepted_by | lookers) >= self.policy.accepting_reviewers:
            return None
        return None if standing.dispute or self._acted_on(self.groups[standing.case.group]) else Need.ACCEPTANCE

    def due(self, standing: Standing, reviewer: str, kind: Kind) -> Need | None:
        """As `need`, but a further acceptance is due only in a case's last round. Until then it may come by itself."""
        need = self.need(standing, reviewer, kind)
        return None if need is Need.ACCEPTANCE and standing.rounds + 1 < self.policy.rounds else need

    def advice(self, standing: Standing) -> Advice | None:
        """A model's latest pre-review of the case as it stands."""
        entries = reversed(self.log.about(standing.case.id))
        return next((e for e in entries if isinstance(e, Advice) and e.content_hash == standing.content_hash), None)

    def parties(self, standing: Standing) -> set[str]:
        """Who disagreed about a case."""
        twins, dispute = self.groups[standing.case.group], standing.dispute
        return {reviewer for twin in twins for reviewer in twin.looks(dispute.round)} if dispute else set()

    def barred(self, standing: Standing, reviewer: str) -> bool:
        return self.policy.adjudicator == "outsider" and reviewer in self.parties(standing)

    def held(self, group: Group) -> bool:
        """Whether the open round's objections to a group wait for its close.

        They do if they can still be undone, or if acting on them would show them to another reviewer of the group.
        """
        verdicts = [verdict for each in group for verdict in each.pending]
        if all(verdict.decision == "accept" for verdict in verdicts):
            return False
        asked = {reviewer for reviewer, number in self.store.sights(group[0].case.group) if number == self.round}
        others = len(asked.union(verdict.reviewer for verdict in verdicts)) > 1 or max(map(self.needed, group)) > 1
        return others or any(verdict.via == "app" for verdict in verdicts)

    def _acted_on(self, group: Group) -> bool:
        """Whether the group shows the effect of a verdict of the open round."""
        entries = (entry for each in group for entry in self.log.about(each.case.id))
        edited = any(isinstance(entry, Edit) and entry.round == self.round for entry in entries)
        return edited and any(v.round == self.round and v.decision != "accept" for s in group for v in s.verdicts)

    def require_complete(self) -> None:
        """Raises `Refused` unless the open round can close."""
        verdicts = self.log.verdicts(self.round)
        if owed := self.owed:
            problems = [f"still owed {cause}: {some_of(ids)}" for cause, ids in self._causes(owed).items()]
            if uncounted := sorted({verdict.kind for verdict in verdicts} - set(self.policy.counted_kinds)):
                problems.append(
                    f"verdicts of kind {' and '.join(uncounted)} are not in counted_kinds of review/policy.yaml"
                )
            raise Refused(f"Round {self.round} cannot close yet:", problems)
        if not verdicts:
            raise Refused(f"Round {self.round} has no verdicts and no case is owed one, so there is nothing to close.")

    def _causes(self, owed: Iterable[Standing]) -> dict[str, list[str]]:
        by = " by someone who took no part in the disagreement" if self.policy.adjudicator == "outsider" else ""
        causes: dict[str, list[str]] = {}
        for each in owed:
            cause = f"an adjudication{by}" if each.dispute else f"a verdict ({self.needed(each)} needed for each)"
            causes.setdefault(cause, []).append(each.case.id)
        return causes
