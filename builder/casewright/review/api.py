"""The review commands: sheets out, verdicts in, rounds closed."""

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
    """`set_aside` is a copy of what `path` held before, if that had verdicts that were never submitted."""

    path: Path
    gallery: Path
    round: int
    cases: int
    set_aside: Path | None


@dataclass(frozen=True)
class SubmitReport:
    """Rows are `recorded`, `repeated` (submitted before), `blank`, or `carried` from a closed round to the open one.

    The cases in `revised` and `rejected` were changed at once. What was asked of those `held` waits for the close.
    On those in `replaced`, the row took the place of the reviewer's earlier verdict in the round.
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
    entries: int
    head: str


def write_sheet(workspace: PathLike, reviewer: str, out: PathLike) -> Sheet:
    """Write what a reviewer still owes in the open round, as CSV or xlsx, and beside it a page with those cases."""
    path = Path(out)
    with Workspace(workspace) as ws:
        member, review = reviewers.require_active(ws.store, reviewer), Review.read(ws)
        rows = sheet.rows_for(review, reviewer, member.kind if member else None)
        groups = dict.fromkeys(review.standings[row["case_id"]].case.group for row in rows)
        listed = {row["case_id"]: number for number, row in enumerate(rows)}
        shown = [
            each
            for name in groups
            for each in sorted(review.groups[name], key=lambda each: listed.get(each.case.id, len(rows)))
        ]
        ws.store.media.require(each.case for each in shown)
        kept = sheet.set_aside(path, ws.store, review.log)
        write_rows(path, rows)
        with ws.store.transaction():  # a sheet shows the answers, so no blind guess can follow it
            reviewer_id = reviewers.enrol(ws.store, reviewer)
            assignments.send_sheet(ws.store, reviewer_id, review.round, len(rows))
            for name in groups:
                ws.store.add_view(name, reviewer_id, review.round)
        gallery = sheet_gallery(ws, path.with_name(f"{path.stem}.gallery.html"), review, shown)
        return Sheet(path, gallery, review.round, len(rows), kept)


def submit_sheet(
    workspace: PathLike, path: PathLike, reviewer: str, *, kind: str | None = None, encoding: str | None = None
) -> SubmitReport:
    """Log a sheet's verdicts, and carry out those that need not wait. One bad or stale row refuses the whole sheet.

    `kind` defaults to that of the reviewer's link, or else `person`. Rows of a closed round are carried over as drafts.
    """
    stated = None if kind is None else parse_kind(kind)
    with Workspace(workspace) as ws, ws.store.transaction():
        member = reviewers.require_active(ws.store, reviewer)
        known = stated or (member.kind if member else "person")
        review, reviewer_id, auditor = Review(ws), reviewers.enrol(ws.store, reviewer), _auditor(ws)
        rows, blank = sheet.read(Path(path), reviewer, review, encoding)
        late = [r for r in rows if r.mark.round < review.round and not r.mark.is_logged(review.log, reviewer_id)]
        current = [row for row in rows if row.mark.round >= review.round]
        given = review.log.given(review.round, reviewer_id, known)
        fresh = [row for row in current if not row.mark.was_submitted(review.log, reviewer_id, known)]
        replaced = tuple(row.mark.case_id for row in fresh if row.mark.case_id in given)
        problems = [f"row {row.row}: {fault}" for row in late if (fault := row.late_fault(ws.store))]
        problems += [f"row {row.row}: {fault}" for row in fresh if (fault := row.fault(review, reviewer_id))]
        if problems := problems or _change_faults(review, fresh, reviewer_id, auditor):
            raise InputError(f"{path} was not submitted:", problems)
        carried = sum(late_sheets.carry(review, reviewer_id, known, row.mark) for row in late)
        if current:
            assignments.end_sheet(ws.store, reviewer_id)
        for row in sorted(fresh, key=lambda row: row.mark.case_id):  # the sheet's own order would show the twins
            row.mark.record(review, reviewer_id, known, "sheet")
        review.refresh()
        free: list[Group] = []
        held: list[str] = []
        for name, own in _by_group(review, fresh).items():
            if review.held(review.groups[name]):
                held += (row.mark.case_id for row in own if row.mark.decision != "accept")
            else:
                free.append(review.groups[name])
        done = resolution.apply_decisions(review, free, auditor)
        return SubmitReport(
            round=review.round,
            recorded=len(fresh),
            repeated=len(rows) - len(fresh) - carried,
            blank=blank,
            counted=known in review.policy.counted_kinds,
            revised=tuple(done.revised),
            rejected=tuple(done.rejected),
            held=tuple(held),
            carried=carried,
            replaced=replaced,
        )


def close_round(workspace: PathLike, *, confirm: Callable[[Sequence[str]], bool] = lambda _: True) -> ReviewStatus:
    """Carry out the open round's decisions, and open the next. Raises `Refused` while a case is owed a verdict.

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
            resolution.close(review, _auditor(ws))
        return status(review)


def review_status(workspace: PathLike) -> ReviewStatus:
    with Workspace(workspace) as ws, ReviewSnapshot.of_snapshot(ws) as survey:
        return status(survey)


def verify_log(workspace: PathLike) -> LogCheck:
    """Check the hash chain from its first entry. Raises `Refused`, naming the entry, if it is broken."""
    with Workspace(workspace) as ws, ws.store.transaction():
        log = Log(ws.store)
        return LogCheck(len(log.entries), log.head)


def _auditor(ws: Workspace) -> resolution.LoadAuditor:
    return cache(partial(Auditor.load, ws.root))


def _by_group(review: Review, rows: Sequence[sheet.Filled]) -> dict[str, list[sheet.Filled]]:
    groups: dict[str, list[sheet.Filled]] = {}
    for row in rows:
        groups.setdefault(review.standings[row.mark.case_id].case.group, []).append(row)
    return groups


def _change_faults(
    review: Review, rows: Sequence[sheet.Filled], reviewer: str, auditor: resolution.LoadAuditor
) -> list[str]:
    problems = []
    for name, own in _by_group(review, rows).items():
        notes = {row.mark.case_id: row.mark.note for row in own}
        if fault := resolution.new_fault(review, review.groups[name], reviewer, notes, auditor):
            numbers = [str(row.row) for row in own if row.mark.note.changes()]
            problems.append(f"row{'s' * (len(numbers) > 1)} {', '.join(numbers)}: {fault}")
    return problems
