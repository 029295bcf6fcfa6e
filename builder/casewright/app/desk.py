"""What a reviewer can do in the app. Each call is one transaction, which is on disk before the call returns."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from casewright.app import screens
from casewright.app.blind import Riddle, riddle
from casewright.app.queue import Queue
from casewright.app.requests import Decided, Guessed, InRound, Next, Typed
from casewright.app.screens import Json
from casewright.authoring import settling
from casewright.authoring.corrections import with_files
from casewright.authoring.revising import reworded
from casewright.authoring.writer import Auditor
from casewright.core.errors import InputError, Refused
from casewright.core.workspace import Workspace
from casewright.review.entries import Undo, about
from casewright.review.gate import Standing
from casewright.review.rounds import Group, Review
from casewright.review.rubric import load_rubric
from casewright.review.status import ReviewStatus, status
from casewright.review.team import Member


class Stale(Refused):
    """The workspace has moved on from what is on the reviewer's screen."""


class Desk:
    """Threads share it. Other processes may write to the workspace: each call first reads what they have added."""

    def __init__(self, ws: Workspace) -> None:
        """`ws` must be open to any thread."""
        self._ws, self._lock = ws, threading.Lock()
        self._rubric, self._auditor = load_rubric(ws.root), Auditor.load(ws.root)
        self._sound = False
        with self._turn():
            pass  # a broken log or policy is refused now, and not at the first request

    @contextmanager
    def _turn(self, anew: bool = False) -> Iterator[Review]:
        """What is in memory is read again if a transaction that added to it was undone."""
        with self._lock:
            was_sound, self._sound = self._sound and not anew, False
            with self._ws.store.transaction():
                if was_sound:
                    self._refresh()
                else:
                    self._review = Review(self._ws)
                    self._queue = Queue(self._review)
                head = self._review.log.head
                try:
                    yield self._review
                except (InputError, Refused):
                    self._sound = self._review.log.head == head
                    raise
            self._sound = True

    def _refresh(self) -> None:
        self._queue.follow(self._review.refresh())

    def session(self, member: Member) -> Json:
        return {"title": self._ws.title, "rubric": self._rubric, **member.model_dump(include={"name", "kind", "lead"})}

    def next(self, member: Member, asked: Next) -> Json:
        with self._turn() as review:
            wanted = self._standing(asked.case_id) if asked.case_id else None
            skipped = review.standings.get(asked.skip or "")
            return self._show(member, wanted, skipped.case.group if skipped else None)

    def guess(self, member: Member, given: Guessed) -> Json:
        with self._turn() as review:
            standing = self._standing(given.case_id)
            due = self._riddle(member, review.groups[standing.case.group], shown=standing)
            seen = (given.round, given.content_hash, given.stage)
            if not due or seen != (review.round, due.standing.content_hash, due.stage):
                raise Stale("That guess is no longer open, so it was not recorded.")
            if given.choice is not None and given.choice >= len(due.options):
                raise InputError(f"Choose one of the {len(due.options)} outcomes.")
            review.log.append(due.guess(member, review.round, given.choice))
            return self._show(member, standing)

    def audit(self, member: Member, typed: Typed) -> Json:
        """The case's words as typed, under the audit of whichever twin they give away most."""
        with self._turn():
            cases = [each.case for each in self._revealed(member, self._standing(typed.case_id))]
        try:
            edited = reworded(cases, [(typed.case_id, typed.note)], self._auditor)
        except ValueError as error:
            raise InputError(f"This cannot be recorded: {error}") from None
        own = next(case for case in edited if case.id == typed.case_id)
        audits = map(self._auditor.audit, edited if own.shares_prompt else [own])
        return screens.words(own, max(audits, key=lambda audit: audit.score))

    def decide(self, member: Member, given: Decided) -> Json:
        """Sent twice, it is recorded once."""
        mark = given.mark(given.note)
        if mark.note.corrects_media:  # encoding can take seconds, for which nobody else should wait
            with self._turn():
                cases = [each.case for each in self._admitted(member, given)]
            try:
                mark = given.mark(with_files(given.note, cases, self._ws.store))
            except ValueError as error:
                raise InputError(f"Not recorded: {error}") from None
        with self._turn() as review:
            group = self._admitted(member, given)
            if mark.note.corrects_media and [each.case for each in group] != cases:
                raise Stale("A twin has just changed, so this was not recorded. Look again.")
            if not mark.repeats(review.log.given(review.round, member.id, member.kind).get(mark.case_id), review.log):
                notes = {mark.case_id: mark.note}
                if fault := settling.new_fault(review, group, member.id, notes, lambda: self._auditor):
                    raise InputError(f"Not recorded: {fault}")
                mark.record(review, member.id, member.kind, "app")
                self._refresh()
            return self._show(member)

    def undo(self, member: Member, asked: InRound) -> Json:
        """Takes back the reviewer's latest verdict of the open round, and shows its case with the verdict filled in."""
        with self._turn() as review:
            self._require_round(asked.round)
            latest = reversed(review.log.given(review.round, member.id, member.kind).values())
            verdict = next((each for each in latest if each.via == "app" and each.case_id in review.standings), None)
            if not verdict:
                raise Refused(f"You have given no verdict here in round {review.round}, so there is nothing to undo.")
            case = review.standings[verdict.case_id].case
            review.log.append(Undo(**about(case, review.round), reviewer=member.id, kind=member.kind))
            self._refresh()
            shown = self._show(member, review.standings[case.id])
            if verdict.content_hash == case.content_hash:
                note = screens.as_form(review.log.note(verdict))
                shown["draft"] = {"scores": verdict.scores, "note": note, "from": "the verdict that you took back"}
            return shown

    def status(self, _: Member) -> ReviewStatus:
        with self._turn() as review:
            return status(review)

    def close(self, member: Member, asked: InRound) -> ReviewStatus:
        """It reads the whole log again, so that no round closes on one that was altered while the app ran."""
        if not member.lead:
            raise Refused("Only a lead can close a round here. Ask one, or run `casewright review close`.")
        with self._turn(anew=True) as review:
            self._require_round(asked.round)
            settling.close(review, lambda: self._auditor)
            self._queue.follow(None)
            return status(review)

    def _require_round(self, number: int) -> None:
        if number != self._review.round:
            raise Stale(f"Round {number} is not open; round {self._review.round} is.")

    def _standing(self, case_id: str) -> Standing:
        if case_id not in self._review.standings:
            raise Stale(f"There is no case '{case_id}', or it was rejected.")
        return self._review.standings[case_id]

    def _riddle(self, member: Member, group: Group, shown: Standing | None = None) -> Riddle | None:
        return riddle(self._review, self._auditor.taxonomy, member, group, shown)

    def _revealed(self, member: Member, standing: Standing) -> Group:
        group = self._review.groups[standing.case.group]
        if self._riddle(member, group):
            raise Stale("This round is blind-first, so your guesses come first.")
        self._review.store.add_sight(standing.case.group, member.id, self._review.round)
        return group

    def _admitted(self, member: Member, given: Decided) -> Group:
        mark = given.mark(given.note)
        if stale := mark.staleness(self._review):
            raise Stale(f"Not recorded: {stale}.")
        if fault := mark.fault(self._review, member.id):
            raise InputError(f"Not recorded: {fault}")
        return self._revealed(member, self._review.standings[mark.case_id])

    def _show(self, member: Member, wanted: Standing | None = None, skip: str | None = None) -> Json:
        review, policy = self._review, self._review.policy
        groups = self._queue.take(member, wanted.case.group if wanted else None, skip)
        frame: Json = {
            "round": review.round,
            **policy.model_dump(include={"focus", "pass_marks"}),
            "rounds_needed": policy.rounds,
            "counted": member.kind in policy.counted_kinds,
            "given": len(review.log.given(review.round, member.id, member.kind)),
            "left": self._queue.left(member),
            "preload": [
                screens.address(file)
                for group in groups[1:]
                if not self._riddle(member, group)
                for file in dict.fromkeys(file for each in group for file in each.case.files)
            ],
        }
        if not groups:
            return frame | {"stage": "done"}
        if due := self._riddle(member, groups[0]):
            return frame | screens.blind_screen(review.store, due)
        standing = wanted or self._queue.due(member, groups[0])[0]
        self._revealed(member, standing)
        return frame | screens.review_screen(review, member, standing)
