"""A workspace's review in memory, kept up to date as the workspace changes."""

from collections.abc import Iterable, Iterator, Sequence

from casewright.core.case import Case
from casewright.definition import suites
from casewright.definition.loader import definition_path
from casewright.definition.review_policy import policy_path
from casewright.review import rubric
from casewright.review.entries import CaseLogEntry, Closing, Verdict
from casewright.review.gate import CaseStatus, Gate, StatusLabel
from casewright.review.log import Log
from casewright.review.requirements import JudgedCase, RoundRequirements, round_requirements
from casewright.workspace.records.audit import Audit
from casewright.workspace.workspace import Workspace

Group = Sequence[CaseStatus]
REJECTED_BY = "review"  # the name of the check, on the cases that reviewers reject


class Review:
    """Every case's status and requirements, with the log that they come from.

    Make it, and `refresh` it, inside a transaction, so that the log and the cases agree. `policy` and `rubric` are
    those in force in the open round.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.store, self._root = workspace.store, workspace.root
        self.log = Log(self.store)
        self.statuses: dict[str, CaseStatus] = {}
        self.requirements: dict[str, RoundRequirements] = {}
        self.groups: dict[str, Group] = {}
        self._cases: dict[str, dict[str, Case]] = {}
        self._audits: dict[str, Audit] = {}
        self._policy_key: object = None
        self._last_change, self._last_audit, self._entries_read = self.store.last_change(), 0, 0
        self._update_cases({case.id: case for case in self.store.cases()})
        self.refresh()
        self.statuses = dict(sorted(self.statuses.items()))

    @classmethod
    def read(cls, workspace: Workspace) -> "Review":
        """Read the review in a transaction of its own."""
        with workspace.store.transaction():
            return cls(workspace)

    def refresh(self) -> set[str] | None:
        """Judge again the groups that have changed, and return their names.

        The cost does not grow with the workspace. A new round or new rules concern every group, and gives None.
        """
        self.log.catch_up()
        all_changed = self._follow_policy()
        ids = {entry.case_id for entry in self.log.entries[self._entries_read :] if not isinstance(entry, Closing)}
        self._entries_read = len(self.log.entries)
        for seq, content_hash, audit in self.store.audits_after(self._last_audit):
            self._last_audit = seq
            if audit.replaces(self._audits.get(content_hash)):
                self._audits[content_hash] = audit
                ids.add(audit.id)
        touched = {self.statuses[case_id].case.group for case_id in ids if case_id in self.statuses}
        touched |= self._update_cases(self.store.changed_after(self._last_change))
        self._last_change = self.store.last_change()
        self._judge(list(self._cases) if all_changed else touched)
        return None if all_changed else touched

    def _follow_policy(self) -> bool:
        """Load the policy, rubric and suites again if the round or their files have changed, and say whether so."""
        root, number = self._root, self.log.open_round
        paths = (policy_path(root), definition_path(root, rubric.FILE), definition_path(root, suites.FILE))
        policy_key = (number, *(path.is_file() and path.read_bytes() for path in paths))
        if policy_key == self._policy_key:
            return False
        self.round, self.policy, self.rubric = number, rubric.load_round_rules(root, number), rubric.load_rubric(root)
        closed = {each.round: each.policy for each in self.log.closings}
        self.gate, self._policy_key = Gate(closed, self.policy, suites.Suites.load(root)), policy_key
        return True

    def _update_cases(self, changed: dict[str, Case | None]) -> set[str]:
        """Put changed cases in their groups, remove those given as None, and name the groups affected."""
        touched = set()
        for case_id, case in changed.items():
            if old := self.statuses.pop(case_id, None):
                del self._cases[old.case.group][case_id], self.requirements[case_id]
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
            for each, required in zip(group, round_requirements(group, self.log.about, self.gate), strict=True):
                self.statuses[each.case.id], self.requirements[each.case.id] = each, required

    def judged(self) -> Iterator[JudgedCase]:
        """Yield each case that is not rejected, with its status, requirements and entries."""
        return (JudgedCase(each, self.requirements[name], self.log.about(name)) for name, each in self.statuses.items())

    def rejected_entries(self) -> Iterator[Sequence[CaseLogEntry]]:
        """Yield the entries of each case that has been rejected."""
        return (self.log.about(case_id) for case_id in self.log.case_ids() if case_id not in self.statuses)

    @property
    def unfinished(self) -> list[CaseStatus]:
        return [case_status for case_status in self.statuses.values() if not case_status.finished]

    @property
    def needing_verdicts(self) -> list[CaseStatus]:
        """The cases that keep the open round from closing."""
        return [case_status for case_status in self.statuses.values() if self.requirements[case_status.case.id].lacking]

    def is_held(self, group: Group) -> bool:
        """Say whether the open round's decisions on a group must wait until it closes.

        An adjudication must. So must objections that can still be undone, or that would be revealed to other reviewers
        by applying them.
        """
        if self.requirements[group[0].case.id].dispute:
            return True
        verdicts = [verdict for each in group for verdict in each.pending]
        if all(verdict.decision == "accept" for verdict in verdicts):
            return False
        asked = {reviewer for reviewer, number in self.store.views(group[0].case.group) if number == self.round}
        needed = max(self.requirements[each.case.id].needed for each in group)
        asked.update(verdict.reviewer for verdict in verdicts)
        return needed > 1 or len(asked) > 1 or any(verdict.via == "app" for verdict in verdicts)

    def objections(self, case_status: CaseStatus) -> list[Verdict]:
        """List the objections to a case that anyone may see and act on."""
        held = self.is_held(self.groups[case_status.case.group])
        return [
            *(each for each in case_status.pending if each.decision != "accept" and not held),
            *case_status.objections,
        ]

    def status(self, case_status: CaseStatus) -> StatusLabel:
        """Return a case's status as one word."""
        return case_status.label(self.objections(case_status))
