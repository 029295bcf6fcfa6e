"""What a reviewer can do in the app. Each call is one transaction, which is on disk before the call returns."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from casewright.app import schemas
from casewright.app.dashboard import Dashboard
from casewright.app.effects import describe_effects
from casewright.app.navigation import Navigation
from casewright.app.schemas import StaleScreen
from casewright.app.views import Json, marked_words
from casewright.authoring.template_writer import Auditor
from casewright.core.case import Case
from casewright.core.errors import InputError, Refused
from casewright.definition.taxonomy import Taxonomy
from casewright.review import assignments, resolution
from casewright.review.drafts import Drafts, VerdictDraft
from casewright.review.edits import reword_group
from casewright.review.entries import Guess, Undo, Verdict, entry_fields
from casewright.review.gate import CaseStatus
from casewright.review.media_edits import check_cut, with_files
from casewright.review.pending import require_complete
from casewright.review.reviewers import Reviewer
from casewright.review.rounds import Group, Review
from casewright.workspace.workspace import Workspace


class ReviewService:
    """The review app's actions on one workspace.

    Threads share it. Other processes may write to the workspace: each call first reads what they have added. Every call
    that records something names what it acts on, so one that is sent again changes nothing more.
    """

    def __init__(self, ws: Workspace) -> None:
        """`ws` must be open to any thread."""
        self._ws, self._lock = ws, threading.Lock()
        self._auditor = Auditor.load(ws.root)
        self._cache_valid = False
        with self._transaction():
            pass  # a broken log or policy is refused now, and not at the first request

    def preload(self) -> None:
        """Load the leak checker's models, so that the first words that a reviewer types are audited at once."""
        self._auditor.checker.preload(self._auditor.prompt_case(each.case) for each in self._review.statuses.values())

    @contextmanager
    def _transaction(self, reload: bool = False) -> Iterator[Review]:
        """Lock the workspace, and yield the up-to-date review.

        The cached review is read again in full with `reload`, or if a transaction that added to it was rolled back.
        """
        with self._lock:
            was_valid, self._cache_valid = self._cache_valid and not reload, False
            with self._ws.store.transaction():
                if was_valid:
                    self._refresh()
                else:
                    self._review = Review(self._ws)
                    self._start_round()
                head = self._review.log.head
                try:
                    yield self._review
                except (InputError, Refused):
                    self._cache_valid = self._review.log.head == head
                    raise
            self._cache_valid = True

    def _start_round(self) -> None:
        if self._auditor.taxonomy.suites != self._review.gate.suites:
            self._auditor = replace(self._auditor, taxonomy=Taxonomy.load(self._ws.root))
        self._navigation, self._dashboard = Navigation(self._review, self._auditor.taxonomy), Dashboard(self._review)

    def _refresh(self) -> None:
        if (changed := self._review.refresh()) is None:
            self._start_round()
        else:
            self._navigation.queue.follow(changed)
            self._dashboard.follow(changed)

    def session(self, reviewer: Reviewer) -> Json:
        """Return what the page needs at its start: the title, and who is signed in."""
        return {"title": self._ws.title, **reviewer.model_dump(exclude={"revoked"})}

    def next(self, reviewer: Reviewer, request: schemas.NextCaseRequest) -> Json:
        """Show the case that was asked for, or else the next in the reviewer's queue."""
        with self._transaction() as review:
            wanted = self._case_status(request.case_id) if request.case_id else None
            if request.content_hash:
                wanted = next((s for s in review.statuses.values() if s.content_hash == request.content_hash), None)
            skipped = review.statuses.get(request.skip or "")
            return self._navigation.show(reviewer, wanted, skipped.case.group if skipped else None)

    def hold(self, reviewer: Reviewer, request: schemas.HoldRequest) -> Json:
        """Renew or end the reviewer's lease on a case, and say which round is open."""
        with self._transaction() as review:
            if request.on_screen and request.case_id in review.statuses:
                self._navigation.lease(reviewer, review.statuses[request.case_id].case)
            else:
                assignments.release_lease(review.store, reviewer.id, request.case_id)
            return {"round": review.round}

    def guess(self, reviewer: Reviewer, request: schemas.GuessRequest) -> Json:
        """Record a blind guess. If the reviewer has already made it, the first stands."""
        with self._transaction() as review:
            case_status, seen = self._case_status(request.case_id), (request.round, request.content_hash, request.stage)
            own = (e for e in review.log.about(request.case_id) if isinstance(e, Guess) and e.reviewer == reviewer.id)
            if all(seen != (each.round, each.content_hash, each.stage) for each in own):
                question = self._navigation.blind_question(
                    reviewer, review.groups[case_status.case.group], shown=case_status
                )
                if not question or seen != (review.round, question.case_status.content_hash, question.stage):
                    raise StaleScreen("That guess is no longer open, so it was not recorded.")
                if request.choice is not None and request.choice >= len(question.options):
                    raise InputError(f"Choose one of the {len(question.options)} outcomes.")
                if question.stage == "media":
                    self._require_media(case_status.case)
                review.log.append(question.guess(reviewer, review.round, request.choice))
            return self._navigation.show(reviewer, case_status)

    def audit(self, reviewer: Reviewer, request: schemas.NoteRequest) -> Json:
        """Audit the words as typed, and say what they will change. Of twins, the audit that scores worst is shown."""
        with self._transaction() as review:
            group = self._navigation.reveal(reviewer, self._case_status(request.case_id))
            notes = resolution.with_earlier_notes(review, group, reviewer.id, {request.case_id: request.note})
        cases = [each.case for each in group]
        try:
            check_cut(request.note, cases, request.case_id, self._ws.store)
            edited = reword_group(cases, notes, self._auditor)
        except ValueError as error:
            raise InputError(f"This cannot be recorded: {error}") from None
        own = next(case for case in edited if case.id == request.case_id)
        audits = map(self._auditor.audit, edited if self._auditor.taxonomy.suites.shares_prompt(own) else [own])
        shown = marked_words(own, max(audits, key=lambda audit: audit.score))
        return shown | {"effects": describe_effects(cases, edited, request.case_id, request.note)}

    def save_draft(self, reviewer: Reviewer, request: schemas.SaveDraftRequest) -> Json:
        """Keep a draft, also if its round has closed or its case was rejected meanwhile."""
        with self._transaction() as review:
            if not review.store.has_case(request.draft.case_id):
                raise InputError(f"There is no case '{request.draft.case_id}'.")
            draft = request.draft.replace(note=request.draft.note.replace(files={}))
            Drafts(review.store, reviewer.id).save(draft, request.replaces)
            return {}

    def discard_drafts(self, reviewer: Reviewer, request: schemas.DiscardDraftsRequest) -> Json:
        """Remove drafts of a case. With the last one goes a late sheet's verdict that waits for confirmation."""
        with self._transaction() as review:
            drafts = Drafts(review.store, reviewer.id)
            drafts.remove(request.case_id, request.drafts)
            if not drafts.on(request.case_id):
                drafts.stop_carrying(request.case_id)
            return {}

    def decide(self, reviewer: Reviewer, request: schemas.VerdictRequest) -> Json:
        """Record a verdict, and show the next case."""
        submission, cases = request.to_submission(request.note), None
        if submission.note.corrects_media:  # encoding can take seconds, for which nobody else should wait
            with self._transaction():
                if self._already_recorded(reviewer, request):
                    return self._navigation.show(reviewer)
                cases = [each.case for each in self._checked_group(reviewer, request)]
            try:
                check_cut(request.note, cases, request.case_id, self._ws.store)
                submission = request.to_submission(with_files(request.note, cases, self._ws.store))
            except ValueError as error:
                raise InputError(f"Not recorded: {error}") from None
        with self._transaction() as review:
            if not self._already_recorded(reviewer, request):
                group = self._checked_group(reviewer, request)
                if cases and [each.case for each in group] != cases:
                    raise StaleScreen("A twin has just changed, so this was not recorded. Look again.")
                notes = {submission.case_id: submission.note}
                if problem := resolution.find_change_problem(review, group, reviewer.id, notes, lambda: self._auditor):
                    raise InputError(f"Not recorded: {problem}")
                submission.record(review, reviewer.id, reviewer.kind, "app")
                Drafts(review.store, reviewer.id).remove(request.case_id, request.drafts)
                self._refresh()
            return self._navigation.show(reviewer)

    def undo(self, reviewer: Reviewer, request: schemas.TurnRequest) -> Json:
        """Take back the reviewer's latest verdict of the open round, which becomes their draft, and show its case."""
        with self._transaction() as review:
            turns = review.log.turns(request.case_id, reviewer.id)
            if not any(isinstance(each, Undo) for each in turns[request.turn : request.turn + 1]):
                self._require_round(request.round)
                verdict = self._navigation.undoable(reviewer)
                if not verdict or (verdict.case_id, len(turns)) != (request.case_id, request.turn):
                    raise StaleScreen("Nothing was undone: that is no longer your latest verdict.")
                self._take_back(reviewer, verdict, len(turns) + 1)
            return self._navigation.show(reviewer, self._case_status(request.case_id))

    def status(self, reviewer: Reviewer) -> Json:
        """Return the dashboard's data."""
        with self._transaction():
            return self._status(reviewer)

    def listing(self, _: Reviewer, request: schemas.ListRequest) -> Json:
        """Return more of one of the dashboard's lists."""
        with self._transaction():
            return self._dashboard.listing(request.name, request.most)

    def close(self, reviewer: Reviewer, request: schemas.CloseRequest) -> Json:
        """Close a round. It reads the whole log again, in case that was altered while the app ran."""
        if not reviewer.lead:
            raise Refused("Only a lead can close a round here. Ask one, or run `casewright review close`.")
        with self._transaction(reload=True) as review:
            if request.round not in review.gate.closed:
                self._require_round(request.round)
                require_complete(review)
                if set(self._dashboard.warnings()) - set(request.warnings):
                    raise StaleScreen(
                        f"Round {review.round} was left open, since there is a new warning. Read it first."
                    )
                resolution.close(review, lambda: self._auditor)
                self._start_round()
            return self._status(reviewer)

    def _already_recorded(self, reviewer: Reviewer, request: schemas.VerdictRequest) -> bool:
        """Say whether this is a verdict sent again. Raises `StaleScreen` if another was logged in its place."""
        turns = self._review.log.turns(request.case_id, reviewer.id)
        if len(turns) == request.turn:
            return False
        taken = turns[request.turn] if request.turn < len(turns) else None
        if isinstance(taken, Verdict) and taken.round == request.round:
            if request.to_submission(request.note).repeats(taken, self._review.log):
                return True
            raise StaleScreen(
                f"Not recorded: you had already given a verdict on this case ({taken.decision}). Look again."
            )
        raise StaleScreen("Not recorded: your verdicts on this case have changed since it was shown. Look again.")

    def _take_back(self, reviewer: Reviewer, verdict: Verdict, turn: int) -> None:
        review, case = self._review, self._review.statuses[verdict.case_id].case
        draft = VerdictDraft(
            id=secrets.token_hex(16),
            **verdict.model_dump(include={"case_id", "content_hash", "round", "scores"}),
            turn=turn,
            note=review.log.note(verdict).replace(files={}),
            origin="undo",
        )
        Drafts(review.store, reviewer.id).save(draft)
        review.log.append(Undo(**entry_fields(case, review.round), reviewer=reviewer.id, kind=reviewer.kind))
        self._refresh()

    def _require_media(self, case: Case) -> None:
        if not all(self._ws.store.media.path(file).is_file() for file in case.inputs.media.values()):
            raise Refused(
                "Not recorded: its media is missing from the workspace. Ask for `casewright doctor` to be run."
            )

    def _require_round(self, number: int) -> None:
        if number != self._review.round:
            raise StaleScreen(f"Round {number} is not open; round {self._review.round} is.")

    def _case_status(self, case_id: str) -> CaseStatus:
        if case_id not in self._review.statuses:
            raise StaleScreen(f"There is no case '{case_id}', or it was rejected.")
        return self._review.statuses[case_id]

    def _checked_group(self, reviewer: Reviewer, request: schemas.VerdictRequest) -> Group:
        """Check that a verdict can be recorded, and return its case's group."""
        submission = request.to_submission(request.note)
        if stale := submission.stale_reason(self._review):
            raise StaleScreen(f"Not recorded: {stale}.")
        if problem := submission.problem(self._review, reviewer.id):
            raise InputError(f"Not recorded: {problem}")
        self._require_media(self._review.statuses[submission.case_id].case)
        return self._navigation.reveal(reviewer, self._review.statuses[submission.case_id])

    def _status(self, reviewer: Reviewer) -> Json:
        own = {"bar": self._navigation.bar(reviewer), "has_free": self._navigation.queue.has_free(reviewer)}
        return self._dashboard.figures(reviewer) | own
