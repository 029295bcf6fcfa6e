"""Review sheets: written for one reviewer and one round, and read back whole or not at all."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from casewright.core.case import TEXT_LIMIT, Case
from casewright.core.errors import InputError, suggest
from casewright.definition.review_policy import TOP_SCORE, ReviewerKind
from casewright.io import table_cells
from casewright.io.files import NotText, write_atomic
from casewright.io.tables import Row, missing_columns_error, plain_name
from casewright.review import reviewers, rubric
from casewright.review.disagreement import disputed_verdicts
from casewright.review.drafts import Drafts, DraftVersion
from casewright.review.entries import DECISIONS, Dispute, Note, current_verdicts
from casewright.review.gate import CaseStatus
from casewright.review.late_sheets import carried_cells, draft_id
from casewright.review.reopen import reasons_shown
from casewright.review.requirements import Need
from casewright.review.rounds import Review
from casewright.review.sheet_columns import FILLED, REOPENED, WRITTEN, read_rows
from casewright.review.submission import Submission
from casewright.workspace.store import Store


@dataclass(frozen=True)
class FilledRow:
    """One filled row. `shown` holds its prompt and answer cells, which are there only to be read.

    `lacks_reason` says that the sheet has a cell for why the case was reopened, and that it is empty.
    """

    row: int
    submission: Submission
    shown: dict[str, str]
    lacks_reason: bool

    def problem(self, review: Review, reviewer: str) -> str | None:
        """Say why a row of the open round cannot be recorded, or return None."""
        if stale := self.submission.stale_reason(review):
            return f"{stale}. Delete the row, and get a new sheet."
        if self.lacks_reason and reasons_shown(review, self.submission.case_id):
            return "the case was reopened after this sheet was written. Delete the row, and get a new sheet."
        return self._typed_over(review.statuses[self.submission.case_id].case) or self.submission.problem(
            review, reviewer
        )

    def late_problem(self, store: Store) -> str | None:
        """Say why a row of a closed round cannot be carried over."""
        if not store.has_case(self.submission.case_id):
            return f"there is no case '{self.submission.case_id}'. Delete the row."
        case = store.case(self.submission.case_id)
        shown = (
            case if case.content_hash == self.submission.content_hash else store.version(self.submission.content_hash)
        )
        return self._typed_over(shown) if shown else "'content_hash' was changed. Restore it, or delete the row."

    def _typed_over(self, case: Case) -> str | None:
        for column, text in (("prompt", case.inputs.prompt), ("answer", case.hidden.answer)):
            if self.shown[column] and _letters(self.shown[column]) != _letters(text):
                return f"'{column}' was typed over. Clear that cell, and put new words in 'new_{column}'."
        return None


def rows_for(review: Review, name: str, kind: ReviewerKind | None) -> list[dict[str, str]]:
    """List what a reviewer can still advance in the open round, and what they have to confirm from a late sheet."""
    reviewer, rows = review.store.reviewers().get(reviewers.reviewer_key(name), ""), []
    drafts = Drafts(review.store, reviewer)
    carried = drafts.carried_ids()
    for each in sorted(review.statuses.values(), key=lambda each: (each.case.suite, each.case.group, each.case.id)):
        case, requirements = each.case, review.requirements[each.case.id]
        late = case.id in carried and reviewer not in requirements.barred
        if need := requirements.need_for(reviewer, kind) or (late and Need.CONFIRMATION):
            row = {"round": str(review.round), "reviewer": name.strip(), "needed_for": need.value}
            if requirements.dispute:
                row["disagreement"] = _disagreement(review, case, requirements.dispute)
            row[REOPENED] = "\n".join(reasons_shown(review, case.id))
            if late:
                row |= carried_cells(drafts, case.id, each.content_hash, review.policy)
            else:
                row |= _cells_to_complete(review, each, reviewer)
            rows.append(row | _read_only_cells(each, review.store))
    return rows


def _cells_to_complete(review: Review, case_status: CaseStatus, reviewer: str) -> dict[str, str]:
    """Return the cells of a reviewer's acceptance in this round that lacks a criterion, which was added since."""
    given = current_verdicts(entry for entry in review.log.about(case_status.case.id) if entry.round == review.round)
    for verdict in given:
        own = (verdict.reviewer, verdict.content_hash, verdict.decision) == (
            reviewer,
            case_status.content_hash,
            "accept",
        )
        if own and (new := review.policy.unscored_criteria(verdict.scores)):
            return {
                **{name: str(score) for name, score in verdict.scores.items()},
                "decision": verdict.decision,
                "comment": review.log.note(verdict).comment,
                "carried_over": f"You accepted it before the rubric changed. Also score: {', '.join(new)}.",
            }
    return {}


def set_aside(path: Path, review: Review) -> Path | None:
    """Copy a sheet that is about to be overwritten, if it holds anything that is not in the log."""
    store, log = review.store, review.log
    try:
        rows = _filled(read_rows(path), review) if path.exists() and path.stat().st_size else []
    except NotText:  # it may hold anything
        return _copy_aside(path)
    except InputError:
        raise InputError(f"{path} exists and is not a review sheet. Choose another --out.") from None
    reviewer_ids = store.reviewers()
    with suppress(ValueError, InputError):  # a row that cannot be read cannot have been submitted
        submissions = [
            (_parse_row(row, review), reviewer_ids.get(reviewers.reviewer_key(row.text("reviewer")), ""))
            for row in rows
        ]
        if all(
            submission.is_logged(log, who)
            or Drafts(store, who).has_had(submission.case_id, DraftVersion(id=draft_id(submission)))
            for submission, who in submissions
        ):
            return None
    return _copy_aside(path)


def _copy_aside(path: Path) -> Path:
    copies = (path.with_stem(f"{path.stem}-unsubmitted-{number}") for number in count(1))
    copy = next(copy for copy in copies if not copy.exists())
    write_atomic(copy, path.read_bytes())
    return copy


def read_filled_rows(path: Path, reviewer: str, review: Review, encoding: str | None) -> tuple[list[FilledRow], int]:
    """Read a reviewer's sheet, and return its filled rows and the number left blank."""
    rows = read_rows(path, encoding)
    for name in {row.text("reviewer") for row in rows} - {""}:
        if reviewers.reviewer_key(name) != reviewers.reviewer_key(reviewer):
            raise InputError(f"{path} was made for '{name}', not '{reviewer}'. Each reviewer needs their own sheet.")
    filled: dict[str, FilledRow] = {}
    problems, ids = [], {each.content_hash: case_id for case_id, each in review.statuses.items()}
    for row in _filled(rows, review):
        try:
            submission = _parse_row(row, review)
            if submission.round >= review.round and (new := review.policy.unscored_criteria(submission.scores)):
                remedy = f"{rubric.FILE} has that criterion. Add the column and its scores, or get a new sheet"
                raise missing_columns_error(path, new, list(row.cells), remedy)
            if submission.case_id not in review.statuses:  # a spreadsheet takes ids such as 007 for numbers or dates
                earlier = review.store.version(submission.content_hash)
                submission = replace(
                    submission, case_id=ids.get(submission.content_hash, earlier.id if earlier else submission.case_id)
                )
            if submission.case_id in filled:
                raise ValueError(
                    f"{submission.case_id} is also in row {filled[submission.case_id].row}. Keep one of the two."
                )
            filled[submission.case_id] = FilledRow(
                row=row.number,
                submission=submission,
                shown={name: row.text(name) for name in ("prompt", "answer")},
                lacks_reason=REOPENED in row.cells and not row.text(REOPENED),
            )
        except ValueError as error:
            problems.append(f"row {row.number}: {error}")
    if problems:
        raise InputError(f"{path} was not submitted:", problems)
    return list(filled.values()), len(rows) - len(filled)


def _read_only_cells(case_status: CaseStatus, store: Store) -> dict[str, str]:
    case, audit = case_status.case, case_status.audit
    return {
        "case_id": case.id,
        "content_hash": case_status.content_hash,
        "suite": case.suite,
        "category": case.category,
        "twin_group": case.twin_group or "",
        "prompt": case.inputs.prompt,
        "steps": "\n".join(
            f"{chunk.id}: {' '.join([*chunk.keys, chunk.text]).strip()}" for chunk in case.inputs.controls
        ),
        "answer": case.hidden.answer,
        "alternatives": " | ".join(case.hidden.alternatives),
        "audit": "; ".join([audit.verdict, *map(str, audit.findings)]) if audit else "missing",
        "media": " | ".join(
            store.media.path(file).relative_to(store.root).as_posix() for file in case.inputs.media.values()
        ),
    }


def _disagreement(review: Review, case: Case, dispute: Dispute) -> str:
    """Describe the disputed round's verdicts on the case, and its objections to the twins."""
    lines = [dispute.cause]
    for verdict in disputed_verdicts(review.groups[case.group], dispute):
        if verdict.case_id == case.id or verdict.decision != "accept":
            note, twin = review.log.note(verdict), "" if verdict.case_id == case.id else f"on {verdict.case_id}: "
            lines.append(twin + "; ".join(filter(None, [verdict.decision, note.comment, *note.changes()])))
    return "\n".join(lines)


def _filled(rows: Sequence[Row], review: Review) -> list[Row]:
    """Return the rows in which anything was entered, under the criteria of any round."""
    entered = {*FILLED, *map(plain_name, (*review.gate.closed_criteria, *review.policy.criteria))}
    return [row for row in rows if any(map(row.text, entered))]


def _parse_row(row: Row, review: Review) -> Submission:
    """Parse a filled row, with those criteria of its round that it has. Raises `ValueError`, with the remedy."""
    decision = next((known for known in DECISIONS if known == row.text("decision").casefold()), None)
    if decision is None:
        raise ValueError(f"'decision' is '{row.text('decision')}'. {suggest(row.text('decision'), DECISIONS)}")
    if long := [column for column in WRITTEN if len(row.text(column)) > TEXT_LIMIT]:
        raise ValueError(f"'{long[0]}' is over the limit of {TEXT_LIMIT:,} characters. Shorten it.")
    if lost := [column for column in WRITTEN[1:] if re.search(r"\?{3}|[^\W\d]\?+[a-z]", row.text(column))]:
        raise ValueError(f"'{lost[0]}' has ? in place of letters. Type them again, and save as xlsx or CSV UTF-8.")
    steps = [re.fullmatch(r"\s*([\w-]+)\s*:(.*)", line) for line in row.text("new_steps").splitlines() if line.strip()]
    if not all(steps):
        raise ValueError("'new_steps' takes one step on each line, such as 'c03: Move forward.'")
    note = Note(
        comment=row.text("comment"),
        new_prompt=row.text("new_prompt"),
        new_answer=row.text("new_answer"),
        new_outcome=row.text("new_outcome"),
        new_steps={step[1]: step[2].strip() for step in steps if step},
        new_media=table_cells.parse_yes_no(row, "new_media"),
    )
    number = _whole_number(row, "round", 9999)
    scored = [name for name in review.gate.closed.get(number, review.policy).criteria if plain_name(name) in row.cells]
    scores = {name: _whole_number(row, plain_name(name), TOP_SCORE) for name in scored}
    return Submission(
        round=number,
        case_id=row.text("case_id"),
        content_hash=row.text("content_hash").lower(),
        scores=scores,
        decision=decision,
        note=note,
    )


def _letters(text: str) -> list[str]:
    """Reduce a text to its letters and digits, which survive however a spreadsheet spaces, quotes or accents it."""
    return re.findall(r"[^\W_]", unicodedata.normalize("NFKD", text).casefold())


def _whole_number(row: Row, column: str, most: int) -> int:
    with suppress(ValueError):
        number = float(re.sub(r",0$", "", row.text(column)))
        if number.is_integer() and 1 <= number <= most:
            return int(number)
    raise ValueError(f"'{column}' is '{row.text(column)}'. Give a whole number from 1 to {most}.")
