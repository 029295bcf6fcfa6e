"""Chooses the screen that a reviewer gets: a blind guess, a case to judge, or none."""

from casewright.app import views
from casewright.app.blind import BlindQuestion, blind_question
from casewright.app.queue import Queue
from casewright.app.schemas import StaleScreen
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

    def show(self, reviewer: Reviewer, wanted: CaseStatus | None = None, skip: str | None = None) -> Json:
        """Give the screen of the `wanted` case, or else of the next in the queue. `skip` names a group to put last."""
        review, policy = self._review, self._review.policy
        groups = self.queue.take(reviewer, wanted.case.group if wanted else None, skip)
        frame: Json = {
            **self.bar(reviewer),
            **policy.model_dump(include={"focus", "pass_marks"}),
            "rubric": review.rubric,
            "rounds_needed": policy.rounds,
            "preload": [
                views.media_url(file)
                for group in groups[1:]
                if not self.blind_question(reviewer, group)
                for file in dict.fromkeys(file for each in group for file in each.case.files)
            ],
        }
        if not groups:
            assignments.release_lease(review.store, reviewer.id)
            return frame | {"stage": "done"}
        if question := self.blind_question(reviewer, groups[0]):
            self.lease(reviewer, question.case_status.case)
            return frame | views.blind_screen(review.store, question)
        case_status = wanted or min(
            self.queue.due(reviewer, groups[0]), key=lambda each: not self._begun(reviewer, each)
        )
        self.reveal(reviewer, case_status)
        self.lease(reviewer, case_status.case)
        return frame | views.review_screen(
            review, reviewer, case_status, self.queue.need(reviewer, case_status.case.id)
        )

    def bar(self, reviewer: Reviewer) -> Json:
        """Give what the top of every screen shows, with the verdict that an undo would take back."""
        review, last = self._review, self.undoable(reviewer)
        return {
            "round": review.round,
            "counted": reviewer.kind in review.policy.counted_kinds,
            "given": len(review.log.given(review.round, reviewer.id, reviewer.kind)),
            "left": self.queue.left(reviewer),
            "undo": last
            and {
                "round": last.round,
                "case_id": last.case_id,
                "turn": len(review.log.turns(last.case_id, reviewer.id)),
            },
        }

    def undoable(self, reviewer: Reviewer) -> Verdict | None:
        """Return the reviewer's latest verdict of the open round that was given in the app, on a case not rejected."""
        review = self._review
        latest = reversed(review.log.given(review.round, reviewer.id, reviewer.kind).values())
        return next((each for each in latest if each.via == "app" and each.case_id in review.statuses), None)

    def blind_question(self, reviewer: Reviewer, group: Group, shown: CaseStatus | None = None) -> BlindQuestion | None:
        """Return the question that a reviewer must answer before they see a group, if there is one."""
        return blind_question(self._review, self._taxonomy, reviewer, group, shown)

    def reveal(self, reviewer: Reviewer, case_status: CaseStatus) -> Group:
        """Record that a reviewer sees a group's answers. Raises `StaleScreen` if their guesses come first."""
        group = self._review.groups[case_status.case.group]
        if self.blind_question(reviewer, group):
            raise StaleScreen("This round is blind-first, so your guesses come first.")
        self._review.store.add_view(case_status.case.group, reviewer.id, self._review.round)
        return group

    def lease(self, reviewer: Reviewer, case: Case) -> None:
        """Keep a case's group from other reviewers, if this reviewer's verdicts count."""
        if reviewer.kind in self._review.policy.counted_kinds:
            assignments.renew_lease(self._review.store, reviewer.id, case)

    def _begun(self, reviewer: Reviewer, case_status: CaseStatus) -> bool:
        """Say whether a reviewer has a draft of a case, or has guessed at it in this round."""
        review, case_id = self._review, case_status.case.id
        guesses = (each for each in review.log.about(case_id) if isinstance(each, Guess))
        guessed = any((each.reviewer, each.round) == (reviewer.id, review.round) for each in guesses)
        return guessed or bool(Drafts(review.store, reviewer.id).on(case_id))
