"""A workspace's review as it stands: who is owed what, and whether the open round can close."""

from casewright.core.errors import Refused
from casewright.core.workspace import Workspace
from casewright.review.gate import Standing, judge, some_of
from casewright.review.log import Closing, Log, reviewer_key
from casewright.review.policy import load_policy


class Review:
    """A snapshot. Take it inside a transaction, so that the log and the cases agree."""

    def __init__(self, workspace: Workspace) -> None:
        self._store = workspace.store
        self.policy = load_policy(workspace.root)
        self.log = Log(workspace.store)
        self.round = self.log.open_round
        self.standings = judge(workspace.store.cases(), workspace.store.audits(), self.log.entries, self.policy)

    @classmethod
    def read(cls, workspace: Workspace) -> "Review":
        with workspace.store.transaction():
            return cls(workspace)

    @property
    def unfinished(self) -> list[Standing]:
        return [standing for standing in self.standings.values() if not standing.finished]

    @property
    def owed(self) -> list[Standing]:
        """The cases that keep the open round from closing."""
        return [each for each in self.unfinished if len(each.looks(self.round)) < self.policy.verdicts_per_case]

    def owed_by(self, name: str) -> dict[str, str]:
        """The ids of the cases that a reviewer can still advance in this round, each with the reason."""
        reviewer = self._store.reviewers().get(reviewer_key(name))
        done = {(v.case_id, v.evidence_hash) for v in self.log.verdicts(self.round) if v.reviewer == reviewer}
        owed = {standing.case.id for standing in self.owed}
        return {
            each.case.id: "this round" if each.case.id in owed else "another reviewer's acceptance"
            for each in self.unfinished
            if (each.case.id, each.case.evidence_hash) not in done
            if each.case.id in owed
            or (reviewer not in each.accepted_by and len(each.accepted_by) < self.policy.accepting_reviewers)
        }

    def close(self) -> None:
        verdicts = list(self.log.verdicts(self.round))
        if owed := [standing.case.id for standing in self.owed]:
            problems = [f"still owed a verdict ({self.policy.verdicts_per_case} needed for each): {some_of(owed)}"]
            if uncounted := sorted({verdict.kind for verdict in verdicts} - set(self.policy.counted_kinds)):
                problems.append(
                    f"verdicts of kind {' and '.join(uncounted)} are not in counted_kinds of review/policy.yaml"
                )
            raise Refused(f"Round {self.round} cannot close yet:", problems)
        if not verdicts:
            raise Refused(f"Round {self.round} has no verdicts and no case is owed one, so there is nothing to close.")
        self.log.append(Closing(round=self.round, policy=self.policy))
