"""Chooses the screen that a reviewer gets: a blind guess, a case to judge, or none."""

from casewright.app import views
from casewright.app.blind import BlindQuestion, riddle
from casewright.app.queue import Queue
from casewright.app.schemas import Stale
from casewright.app.views import Json
from casewright.core.case import Case
from casewright.definition.taxonomy import Taxonomy
from casewright.review import assignments
from casewright.review.drafts import Drafts
from casewright.review.entries import Guess, Verdict
from casewright.review.gate import CaseStatus
from casewright.review.reviewers import Reviewer
from casewright.review.rounds import Group, Review


class Navigation:
    """The screens of one open round and policy. Use it in a transaction."""

    def __init__(self, review: Review, taxonomy: Taxonomy) -> None:
        self._review, self._taxonomy, self.queue = review, taxonomy, Queue(review)

    def show(self, member: Reviewer, wanted: CaseStatus | None = None, skip: str | None = None) -> Json:
        """Give the screen of the `wanted` case, or else of the next in the queue. `skip` names a group to put last."""
        review, policy = self._review, self._review.policy
        groups = self.queue.take(member, wanted.case.group if wanted else None, skip)
        frame: Json = {
            **self.bar(member),
            **policy.model_dump(include={"focus", "pass_marks"}),
            "rounds_needed": policy.rounds,
            "preload": [
                views.address(file)
                for group in groups[1:]
                if not self.riddle(member, group)
                for file in dict.fromkeys(file for each in group for file in each.case.files)
            ],
        }
        if not groups:
            assignments.release(review.store, member.id)
            return frame | {"stage": "done"}
        if due := self.riddle(member, groups[0]):
            self.hold(member, due.standing.case)
            return frame | views.blind_screen(review.store, due)
        standing = wanted or min(self.queue.due(member, groups[0]), key=lambda each: not self._begun(member, each))
        self.reveal(member, standing)
        self.hold(member, standing.case)
        return frame | views.review_screen(review, member, standing, self.queue.need(member, standing.case.id))

    def bar(self, member: Reviewer) -> Json:
        """Give what the top of every screen shows, with the verdict that an undo would take back."""
        review, last = self._review, self.undoable(member)
        return {
            "round": review.round,
            "counted": member.kind in review.policy.counted_kinds,
            "given": len(review.log.given(review.round, member.id, member.kind)),
            "left": self.queue.left(member),
            "undo": last
            and {"round": last.round, "case_id": last.case_id, "turn": len(review.log.turns(last.case_id, member.id))},
        }

    def undoable(self, member: Reviewer) -> Verdict | None:
        review = self._review
        latest = reversed(review.log.given(review.round, member.id, member.kind).values())
        return next((each for each in latest if each.via == "app" and each.case_id in review.standings), None)

    def riddle(self, member: Reviewer, group: Group, shown: CaseStatus | None = None) -> BlindQuestion | None:
        return riddle(self._review, self._taxonomy, member, group, shown)

    def reveal(self, member: Reviewer, standing: CaseStatus) -> Group:
        """Note that a reviewer sees the answers of a case's group. Raises `Stale` if their guesses come first."""
        group = self._review.groups[standing.case.group]
        if self.riddle(member, group):
            raise Stale("This round is blind-first, so your guesses come first.")
        self._review.store.add_view(standing.case.group, member.id, self._review.round)
        return group

    def hold(self, member: Reviewer, case: Case) -> None:
        if member.kind in self._review.policy.counted_kinds:
            assignments.hold(self._review.store, member.id, case)

    def _begun(self, member: Reviewer, standing: CaseStatus) -> bool:
        """Say whether a reviewer has a draft of a case, or has guessed at it in this round."""
        review, case_id = self._review, standing.case.id
        guesses = (each for each in review.log.about(case_id) if isinstance(each, Guess))
        guessed = any((each.reviewer, each.round) == (member.id, review.round) for each in guesses)
        return guessed or bool(Drafts(review.store, member.id).on(case_id))
