"""The review commands: write and submit sheets, close rounds, report the status and verify the log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from casewright.authoring.template_writer import Auditor
from casewright.core.errors import InputError, Refused
from casewright.definition.review_policy import parse_kind
from casewright.review import assignments, late_sheets, resolution, reviewers, sheet
from casewright.review.gallery.api import sheet_gallery
from casewright.review.log import Log
from casewright.review.pending import Roster, require_complete
from casewright.review.rounds import Group, Review
from casewright.review.sheet_columns import write_rows
from casewright.review.snapshot import ReviewSnapshot
from casewright.review.status import ReviewStatus, status
from casewright.review.totals import Totals
from casewright.workspace.workspace import PathLike, Workspace


@dataclass(frozen=True)
class Sheet:
    """A review sheet that was just written, and its gallery.

    `set_aside` is a copy of what `path` held before, if that had verdicts that were never submitted.
    """

    path: Path
    gallery: Path
    round: int
    cases: int
    set_aside: Path | None


@dataclass(frozen=True)
class SubmitReport:
    """What submitting a sheet did.

    Rows are `recorded`, `repeated` (submitted before), `blank`, or `carried` from a closed round to the open one. The
    cases in `revised` and `rejected` were changed at once. The decisions on those in `held` wait until the round
    closes. On those in `replaced`, the row replaced the reviewer's earlier verdict in the round.
    """

    round: int
    recorded: int
    repeated: int
    blank: int
    counted: bool
    revised: tuple[str, ...]
    rejected: tuple[str, ...]
    held: tuple[str, ...]
    carried: int
    replaced: tuple[str, ...]


@dataclass(frozen=True)
class LogCheck:
    """The length of a verified review log, and the hash of its last line."""

    entries: int
    head: str


def write_sheet(workspace: PathLike, reviewer: str, out: PathLike) -> Sheet:
    """Write a CSV or xlsx sheet of the cases that still need a reviewer's verdict, and a gallery of them beside it."""
    path = Path(out)
    with Workspace(workspace) as ws:
        invited, review = reviewers.require_active(ws.store, reviewer), Review.read(ws)
        rows = sheet.rows_for(review, reviewer, invited.kind if invited else None)
        groups = dict.fromkeys(review.statuses[row["case_id"]].case.group for row in rows)
        listed = {row["case_id"]: number for number, row in enumerate(rows)}
        shown = [
            each
            for name in groups
            for each in sorted(review.groups[name], key=lambda each: listed.get(each.case.id, len(rows)))
        ]
        ws.store.media.require(each.case for each in shown)
        kept = sheet.set_aside(path, review)
        write_rows(path, review.policy.criteria, rows)
        with ws.store.transaction():  # a sheet shows the answers, so no blind guess can follow it
            reviewer_id = reviewers.enrol(ws.store, reviewer)
            assignments.send_sheet(ws.store, reviewer_id, review.round, len(rows))
            for name in groups:
                ws.store.add_view(name, reviewer_id, review.round)
        gallery = sheet_gallery(ws, path.with_name(f"{path.stem}.gallery.html"), review, shown)
        return Sheet(path=path, gallery=gallery, round=review.round, cases=len(rows), set_aside=kept)


def submit_sheet(
    workspace: PathLike, path: PathLike, reviewer: str, *, kind: str | None = None, encoding: str | None = None
) -> SubmitReport:
    """Log a sheet's verdicts, and apply those that need not wait. One bad or stale row refuses the whole sheet.

    `kind` defaults to that of the reviewer's link, or else `person`. Rows of a closed round are carried over as drafts.
    """
    stated_kind = None if kind is None else parse_kind(kind)
    with Workspace(workspace) as ws, ws.store.transaction():
        invited = reviewers.require_active(ws.store, reviewer)
        reviewer_kind = stated_kind or (invited.kind if invited else "person")
        review, reviewer_id, auditor = Review(ws), reviewers.enrol(ws.store, reviewer), _auditor_loader(ws)
        rows, blank = sheet.read_filled_rows(Path(path), reviewer, review, encoding)
        late = [
            row
            for row in rows
            if row.submission.round < review.round and not row.submission.is_logged(review.log, reviewer_id)
        ]
        current = [row for row in rows if row.submission.round >= review.round]
        given = review.log.given(review.round, reviewer_id, reviewer_kind)
        fresh = [row for row in current if not row.submission.was_submitted(review.log, reviewer_id, reviewer_kind)]
        replaced = tuple(row.submission.case_id for row in fresh if row.submission.case_id in given)
        problems = [f"row {row.row}: {problem}" for row in late if (problem := row.late_problem(ws.store))]
        problems += [f"row {row.row}: {problem}" for row in fresh if (problem := row.problem(review, reviewer_id))]
        if problems := problems or _change_problems(review, fresh, reviewer_id, auditor):
            raise InputError(f"{path} was not submitted:", problems)
        carried = sum(late_sheets.carry(review, reviewer_id, reviewer_kind, row.submission) for row in late)
        if current:
            assignments.end_sheet(ws.store, reviewer_id)
        # The log is published, and the sheet's own order would show which cases are twins.
        for row in sorted(fresh, key=lambda row: row.submission.case_id):
            row.submission.record(review, reviewer_id, reviewer_kind, "sheet")
        review.refresh()
        free: list[Group] = []
        held: list[str] = []
        for name, own in _by_group(review, fresh).items():
            if review.is_held(review.groups[name]):
                held += (row.submission.case_id for row in own if row.submission.decision != "accept")
            else:
                free.append(review.groups[name])
        done = resolution.apply_decisions(review, free, auditor)
        return SubmitReport(
            round=review.round,
            recorded=len(fresh),
            repeated=len(rows) - len(fresh) - carried,
            blank=blank,
            counted=reviewer_kind in review.policy.counted_kinds,
            revised=tuple(done.revised),
            rejected=tuple(done.rejected),
            held=tuple(held),
            carried=carried,
            replaced=replaced,
        )


def close_round(workspace: PathLike, *, confirm: Callable[[Sequence[str]], bool] = lambda _: True) -> ReviewStatus:
    """Apply the open round's decisions, and open the next. Raises `Refused` while a case still needs a verdict.

    If closing would leave something undone, `confirm` is first given the warnings, and can return False to stop.
    """
    with Workspace(workspace) as ws:
        with ws.store.transaction():
            require_complete(review := Review(ws))
            number, warnings = review.round, Roster(Totals(review)).warnings()
        if warnings and not confirm(warnings):  # outside a transaction, since a person may take their time
            raise Refused(f"Round {number} was left open.")
        with ws.store.transaction():
            review.refresh()
            if review.round != number:
                raise Refused(f"Someone else has just closed round {number}.")
            resolution.close(review, _auditor_loader(ws))
        return status(review)


def review_status(workspace: PathLike) -> ReviewStatus:
    """Report how far the review has come, what keeps the gate closed, and what the rounds have measured."""
    with Workspace(workspace) as ws, ReviewSnapshot.of_copy(ws) as snapshot:
        return status(snapshot)


def verify_log(workspace: PathLike) -> LogCheck:
    """Check the hash chain from its first entry. Raises `Refused`, naming the entry, if it is broken."""
    with Workspace(workspace) as ws, ws.store.transaction():
        log = Log(ws.store)
        return LogCheck(len(log.entries), log.head)


def _auditor_loader(ws: Workspace) -> resolution.LoadAuditor:
    return cache(partial(Auditor.load, ws.root))


def _by_group(review: Review, rows: Sequence[sheet.FilledRow]) -> dict[str, list[sheet.FilledRow]]:
    groups: dict[str, list[sheet.FilledRow]] = {}
    for row in rows:
        groups.setdefault(review.statuses[row.submission.case_id].case.group, []).append(row)
    return groups


def _change_problems(
    review: Review, rows: Sequence[sheet.FilledRow], reviewer: str, auditor: resolution.LoadAuditor
) -> list[str]:
    """List, by row, why the changes that the rows ask for cannot be made."""
    problems = []
    for name, own in _by_group(review, rows).items():
        notes = {row.submission.case_id: row.submission.note for row in own}
        if problem := resolution.find_change_problem(review, review.groups[name], reviewer, notes, auditor):
            numbers = [str(row.row) for row in own if row.submission.note.changes()]
            label = "rows" if len(numbers) > 1 else "row"
            problems.append(f"{label} {', '.join(numbers)}: {problem}")
    return problems
