"""What a reviewer can do in the app. Each call is one transaction, which is on disk before the call returns."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from casewright.app import schemas
from casewright.app.dashboard import Dashboard
from casewright.app.effects import effects
from casewright.app.navigation import Navigation
from casewright.app.schemas import Stale
from casewright.app.views import Json, words
from casewright.authoring.template_writer import Auditor
from casewright.core.case import Case
from casewright.core.errors import InputError, Refused
from casewright.review import assignments, resolution
from casewright.review.drafts import Drafts, VerdictDraft
from casewright.review.edits import reworded
from casewright.review.entries import Guess, Undo, Verdict, about
from casewright.review.gate import CaseStatus
from casewright.review.media_edits import check_cut, with_files
from casewright.review.pending import require_complete
from casewright.review.reviewers import Reviewer
from casewright.review.rounds import Group, Review
from casewright.review.rubric import load_rubric
from casewright.workspace.workspace import Workspace


class ReviewService:
    """Threads share it. Other processes may write to the workspace: each call first reads what they have added.

    Every call that records something names what it acts on, so one that is sent again changes nothing more.
    """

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
                    self._start_round()
                head = self._review.log.head
                try:
                    yield self._review
                except (InputError, Refused):
                    self._sound = self._review.log.head == head
                    raise
            self._sound = True

    def _start_round(self) -> None:
        self._navigation, self._dashboard = Navigation(self._review, self._auditor.taxonomy), Dashboard(self._review)

    def _refresh(self) -> None:
        if (changed := self._review.refresh()) is None:
            self._start_round()
        else:
            self._navigation.queue.follow(changed)
            self._dashboard.follow(changed)

    def session(self, member: Reviewer) -> Json:
        return {"title": self._ws.title, "rubric": self._rubric, **member.model_dump(exclude={"revoked"})}

    def next(self, member: Reviewer, asked: schemas.Next) -> Json:
        with self._turn() as review:
            wanted = self._standing(asked.case_id) if asked.case_id else None
            if asked.content_hash:
                wanted = next((s for s in review.standings.values() if s.content_hash == asked.content_hash), None)
            skipped = review.standings.get(asked.skip or "")
            return self._navigation.show(member, wanted, skipped.case.group if skipped else None)

    def hold(self, member: Reviewer, said: schemas.Held) -> Json:
        with self._turn() as review:
            if said.on_screen and said.case_id in review.standings:
                self._navigation.hold(member, review.standings[said.case_id].case)
            else:
                assignments.release(review.store, member.id, said.case_id)
            return {"round": review.round}

    def guess(self, member: Reviewer, given: schemas.GuessRequest) -> Json:
        """Record a blind guess. If the reviewer has already made it, the first stands."""
        with self._turn() as review:
            standing, seen = self._standing(given.case_id), (given.round, given.content_hash, given.stage)
            own = (e for e in review.log.about(given.case_id) if isinstance(e, Guess) and e.reviewer == member.id)
            if all(seen != (each.round, each.content_hash, each.stage) for each in own):
                due = self._navigation.riddle(member, review.groups[standing.case.group], shown=standing)
                if not due or seen != (review.round, due.standing.content_hash, due.stage):
                    raise Stale("That guess is no longer open, so it was not recorded.")
                if given.choice is not None and given.choice >= len(due.options):
                    raise InputError(f"Choose one of the {len(due.options)} outcomes.")
                if due.stage == "media":
                    self._require_media(standing.case)
                review.log.append(due.guess(member, review.round, given.choice))
            return self._navigation.show(member, standing)

    def audit(self, member: Reviewer, typed: schemas.Typed) -> Json:
        """Show the words as typed, under the audit of the twin that they give away most, and what will change."""
        with self._turn() as review:
            group = self._navigation.reveal(member, self._standing(typed.case_id))
            notes = resolution.with_earlier(review, group, member.id, {typed.case_id: typed.note})
        cases = [each.case for each in group]
        try:
            check_cut(typed.note, cases, typed.case_id, self._ws.store)
            edited = reworded(cases, notes, self._auditor)
        except ValueError as error:
            raise InputError(f"This cannot be recorded: {error}") from None
        own = next(case for case in edited if case.id == typed.case_id)
        audits = map(self._auditor.audit, edited if own.shares_prompt else [own])
        shown = words(own, max(audits, key=lambda audit: audit.score))
        return shown | {"effects": effects(cases, edited, typed.case_id, typed.note)}

    def save_draft(self, member: Reviewer, saved: schemas.SaveDraftRequest) -> Json:
        """Keep a draft, also if its round has closed or its case was rejected meanwhile."""
        with self._turn() as review:
            if not review.store.has_case(saved.draft.case_id):
                raise InputError(f"There is no case '{saved.draft.case_id}'.")
            draft = saved.draft.replace(note=saved.draft.note.replace(files={}))
            Drafts(review.store, member.id).save(draft, saved.replaces)
            return {}

    def discard_drafts(self, member: Reviewer, asked: schemas.Discarded) -> Json:
        with self._turn() as review:
            drafts = Drafts(review.store, member.id)
            drafts.remove(asked.case_id, asked.drafts)
            if not drafts.on(asked.case_id):
                drafts.stop_carrying(asked.case_id)
            return {}

    def decide(self, member: Reviewer, given: schemas.Decided) -> Json:
        """Record a verdict, and show the next case."""
        mark, cases = given.mark(given.note), None
        if mark.note.corrects_media:  # encoding can take seconds, for which nobody else should wait
            with self._turn():
                if self._already_recorded(member, given):
                    return self._navigation.show(member)
                cases = [each.case for each in self._admitted(member, given)]
            try:
                check_cut(given.note, cases, given.case_id, self._ws.store)
                mark = given.mark(with_files(given.note, cases, self._ws.store))
            except ValueError as error:
                raise InputError(f"Not recorded: {error}") from None
        with self._turn() as review:
            if not self._already_recorded(member, given):
                group = self._admitted(member, given)
                if cases and [each.case for each in group] != cases:
                    raise Stale("A twin has just changed, so this was not recorded. Look again.")
                notes = {mark.case_id: mark.note}
                if fault := resolution.new_fault(review, group, member.id, notes, lambda: self._auditor):
                    raise InputError(f"Not recorded: {fault}")
                mark.record(review, member.id, member.kind, "app")
                Drafts(review.store, member.id).remove(given.case_id, given.drafts)
                self._refresh()
            return self._navigation.show(member)

    def undo(self, member: Reviewer, asked: schemas.Turn) -> Json:
        """Take back the reviewer's latest verdict of the open round, which becomes their draft, and show its case."""
        with self._turn() as review:
            turns = review.log.turns(asked.case_id, member.id)
            if not any(isinstance(each, Undo) for each in turns[asked.turn : asked.turn + 1]):
                self._require_round(asked.round)
                verdict = self._navigation.undoable(member)
                if not verdict or (verdict.case_id, len(turns)) != (asked.case_id, asked.turn):
                    raise Stale("Nothing was undone: that is no longer your latest verdict.")
                self._take_back(member, verdict, len(turns) + 1)
            return self._navigation.show(member, self._standing(asked.case_id))

    def status(self, member: Reviewer) -> Json:
        with self._turn():
            return self._status(member)

    def listing(self, _: Reviewer, asked: schemas.Listed) -> Json:
        with self._turn():
            return self._dashboard.listing(asked.name, asked.most)

    def close(self, member: Reviewer, asked: schemas.Closed) -> Json:
        """Close a round. It reads the whole log again, in case that was altered while the app ran."""
        if not member.lead:
            raise Refused("Only a lead can close a round here. Ask one, or run `casewright review close`.")
        with self._turn(anew=True) as review:
            if asked.round not in review.gate.closed:
                self._require_round(asked.round)
                require_complete(review)
                if set(self._dashboard.warnings()) - set(asked.warnings):
                    raise Stale(f"Round {review.round} was left open, since there is a new warning. Read it first.")
                resolution.close(review, lambda: self._auditor)
                self._start_round()
            return self._status(member)

    def _already_recorded(self, member: Reviewer, given: schemas.Decided) -> bool:
        """Say whether this is a verdict sent again. Raises `Stale` if another has taken its turn."""
        turns = self._review.log.turns(given.case_id, member.id)
        if len(turns) == given.turn:
            return False
        taken = turns[given.turn] if given.turn < len(turns) else None
        if isinstance(taken, Verdict) and taken.round == given.round:
            if given.mark(given.note).repeats(taken, self._review.log):
                return True
            raise Stale(f"Not recorded: you had already given a verdict on this case ({taken.decision}). Look again.")
        raise Stale("Not recorded: your verdicts on this case have changed since it was shown. Look again.")

    def _take_back(self, member: Reviewer, verdict: Verdict, turn: int) -> None:
        review, case = self._review, self._review.standings[verdict.case_id].case
        draft = VerdictDraft(
            id=secrets.token_hex(16),
            **verdict.model_dump(include={"case_id", "content_hash", "round", "scores"}),
            turn=turn,
            note=review.log.note(verdict).replace(files={}),
            origin="undo",
        )
        Drafts(review.store, member.id).save(draft)
        review.log.append(Undo(**about(case, review.round), reviewer=member.id, kind=member.kind))
        self._refresh()

    def _require_media(self, case: Case) -> None:
        if not all(self._ws.store.media.path(file).is_file() for file in case.inputs.media.values()):
            raise Refused(
                "Not recorded: its media is missing from the workspace. Ask for `casewright doctor` to be run."
            )

    def _require_round(self, number: int) -> None:
        if number != self._review.round:
            raise Stale(f"Round {number} is not open; round {self._review.round} is.")

    def _standing(self, case_id: str) -> CaseStatus:
        if case_id not in self._review.standings:
            raise Stale(f"There is no case '{case_id}', or it was rejected.")
        return self._review.standings[case_id]

    def _admitted(self, member: Reviewer, given: schemas.Decided) -> Group:
        mark = given.mark(given.note)
        if stale := mark.staleness(self._review):
            raise Stale(f"Not recorded: {stale}.")
        if fault := mark.fault(self._review, member.id):
            raise InputError(f"Not recorded: {fault}")
        self._require_media(self._review.standings[mark.case_id].case)
        return self._navigation.reveal(member, self._review.standings[mark.case_id])

    def _status(self, member: Reviewer) -> Json:
        own = {"bar": self._navigation.bar(member), "has_free": self._navigation.queue.has_free(member)}
        return self._dashboard.figures(member) | own
