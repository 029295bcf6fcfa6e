"""The review commands: sheets out, verdicts in, rounds closed."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from casewright.core.errors import InputError, suggest
from casewright.core.workspace import PathLike, Workspace
from casewright.pipeline.gallery import refresh_gallery
from casewright.pipeline.revising import carry_out
from casewright.review import sheet
from casewright.review.gate import blocking
from casewright.review.log import Log, Verdict, enrol
from casewright.review.policy import KINDS
from casewright.review.rounds import Review


@dataclass(frozen=True)
class Sheet:
    """`set_aside` is a copy of what `path` held before, if that had verdicts that were never submitted."""

    path: Path
    gallery: Path
    round: int
    cases: int
    set_aside: Path | None


@dataclass(frozen=True)
class Submission:
    """Rows are `recorded`, `repeated` (already in the log) or `blank`. `revised` and `rejected` hold case ids."""

    round: int
    recorded: int
    repeated: int
    blank: int
    counted: bool
    revised: tuple[str, ...]
    rejected: tuple[str, ...]


@dataclass(frozen=True)
class ReviewStatus:
    """`round` is the open one. `owed` holds the ids of the cases that keep it from closing."""

    round: int
    gate_open: bool
    cases: int
    finished: int
    rounds_needed: int
    cases_by_rounds: dict[int, int]
    owed: tuple[str, ...]
    blockers: tuple[str, ...]


@dataclass(frozen=True)
class LogCheck:
    entries: int
    head: str


def write_sheet(workspace: PathLike, reviewer: str, out: PathLike) -> Sheet:
    """Write what a reviewer still owes in the open round, as CSV or xlsx."""
    path = Path(out)
    with Workspace(workspace) as ws:
        review = Review.read(ws)
        ws.store.require_media(standing.case for standing in review.standings.values())
        kept = sheet.set_aside(path, ws.store, review.log)
        count = sheet.write(path, ws.store, review, reviewer)
        return Sheet(path, refresh_gallery(ws), review.round, count, kept)


def submit_sheet(workspace: PathLike, path: PathLike, reviewer: str, *, kind: str = "person") -> Submission:
    """Log a sheet's verdicts and carry them out. One bad or stale row refuses the whole sheet."""
    known = next((each for each in KINDS if each == kind), None)
    if known is None:
        raise InputError(f"Unknown kind of reviewer '{kind}'. {suggest(kind, KINDS)}")
    with Workspace(workspace) as ws, ws.store.transaction():
        marks, blank = sheet.read(Path(path), reviewer)
        review, reviewer_id = Review(ws), enrol(ws.store, reviewer)
        log = review.log
        if stale := sorted({mark.round for mark in marks} - {review.round}):
            raise InputError(
                f"{path} is a sheet for round {stale[0]}, but round {review.round} is open. A sheet counts only in its "
                "own round: get a new one with `casewright review sheet`."
            )
        given = {v.case_id: v for v in log.verdicts(review.round) if (v.reviewer, v.kind) == (reviewer_id, known)}
        fresh = [mark for mark in marks if not mark.repeats(given.get(mark.case_id), log)]
        if problems := [f"row {mark.row}: {fault}" for mark in fresh if (fault := mark.fault(review))]:
            raise InputError(f"{path} was not submitted:", problems)
        for mark in sorted(fresh, key=lambda mark: mark.case_id):  # the sheet's own order would show who is whose twin
            log.append(
                Verdict(
                    round=review.round,
                    case_id=mark.case_id,
                    content_hash=mark.content_hash,
                    evidence_hash=review.standings[mark.case_id].case.evidence_hash,
                    reviewer=reviewer_id,
                    kind=known,
                    scores=mark.scores,
                    decision=mark.decision,
                    note=log.keep_note(mark.note),
                )
            )
        revised, rejected = carry_out(ws, review, f"{path} was not submitted:")
        counted = known in review.policy.counted_kinds
        return Submission(review.round, len(fresh), len(marks) - len(fresh), blank, counted, revised, rejected)


def close_round(workspace: PathLike) -> ReviewStatus:
    """Close the open round and open the next. Raises `Refused` while a case is still owed a verdict."""
    with Workspace(workspace) as ws, ws.store.transaction():
        # The policy may have come to count verdicts that it did not count when they were submitted.
        carry_out(ws, Review(ws), "The round was not closed:")
        Review(ws).close()
        return _status(Review(ws))


def review_status(workspace: PathLike) -> ReviewStatus:
    with Workspace(workspace) as ws:
        return _status(Review.read(ws))


def verify_log(workspace: PathLike) -> LogCheck:
    """Check the hash chain from its first entry. Raises `Refused`, naming the entry, if it is broken."""
    with Workspace(workspace) as ws, ws.store.transaction():
        log = Log(ws.store)
        return LogCheck(len(log.entries), log.head)


def _status(review: Review) -> ReviewStatus:
    standings = review.standings.values()
    return ReviewStatus(
        round=review.round,
        gate_open=bool(standings) and not review.unfinished,
        cases=len(standings),
        finished=len(standings) - len(review.unfinished),
        rounds_needed=review.policy.rounds,
        cases_by_rounds=dict(sorted(Counter(standing.rounds for standing in standings).items())),
        owed=tuple(standing.case.id for standing in review.owed),
        blockers=tuple(blocking(standings)),
    )
