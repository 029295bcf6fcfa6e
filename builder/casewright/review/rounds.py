"""A workspace's review as it stands, kept up with what is written to it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from casewright.core.case import Case
from casewright.definition.review_policy import load_policy, policy_path
from casewright.review.entries import About, Closing, Verdict
from casewright.review.gate import CaseStatus, Gate
from casewright.review.log import Log
from casewright.review.requirements import Judged, RoundRequirements, owing
from casewright.workspace.records.audit import Audit
from casewright.workspace.workspace import Workspace

Group = Sequence[CaseStatus]
REJECTED_BY = "review"  # the name of the check, on the cases that reviewers reject


class Review:
    """Make it, and `refresh` it, inside a transaction, so that the log and the cases agree.

    `policy` is the one in force in the open round.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.store, self._root = workspace.store, workspace.root
        self.log = Log(self.store)
        self.standings: dict[str, CaseStatus] = {}
        self.owing: dict[str, RoundRequirements] = {}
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
                del self._cases[old.case.group][case_id], self.owing[case_id]
                touched.add(old.case.group)
            if case:
                self._cases.setdefault(case.group, {})[case_id] = case
                touched.add(case.group)
        return touched

    def _judge(self, names: Iterable[str]) -> None:
        for name in names:
            cases = [(case, self.log.about(case_id)) for case_id, case in sorted(self._cases[name].items())]
            if not cases:
                del self.groups[name], self._cases[name]
                continue
            self.groups[name] = group = self.gate.judge(cases, self._audits)
            for each, owed in zip(group, owing(group, self.log.about, self.gate), strict=True):
                self.standings[each.case.id], self.owing[each.case.id] = each, owed

    def judged(self) -> Iterator[Judged]:
        return (Judged(each, self.owing[name], self.log.about(name)) for name, each in self.standings.items())

    def bygone(self) -> Iterator[Sequence[About]]:
        """The entries about each case that has been rejected."""
        return (self.log.about(case_id) for case_id in self.log.case_ids() if case_id not in self.standings)

    @property
    def unfinished(self) -> list[CaseStatus]:
        return [standing for standing in self.standings.values() if not standing.finished]

    @property
    def owed(self) -> list[CaseStatus]:
        """The cases that keep the open round from closing."""
        return [standing for standing in self.standings.values() if self.owing[standing.case.id].lacking]

    def held(self, group: Group) -> bool:
        """Whether the open round's decisions on a group wait for its close.

        An adjudication does. So do objections that can still be undone, or that acting on would show to others.
        """
        if self.owing[group[0].case.id].dispute:
            return True
        verdicts = [verdict for each in group for verdict in each.pending]
        if all(verdict.decision == "accept" for verdict in verdicts):
            return False
        asked = {reviewer for reviewer, number in self.store.views(group[0].case.group) if number == self.round}
        needed = max(self.owing[each.case.id].needed for each in group)
        asked.update(verdict.reviewer for verdict in verdicts)
        return needed > 1 or len(asked) > 1 or any(verdict.via == "app" for verdict in verdicts)

    def objections(self, standing: CaseStatus) -> list[Verdict]:
        """Those that anyone may know of and act on."""
        held = self.held(self.groups[standing.case.group])
        return [*(each for each in standing.pending if each.decision != "accept" and not held), *standing.objections]

    def status(self, standing: CaseStatus) -> Literal["finished", "needs_revision", "in_review"]:
        flagged = standing.leaks or self.objections(standing)
        return "finished" if standing.finished else "needs_revision" if flagged else "in_review"
