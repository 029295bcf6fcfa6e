"""Review sheets: written for one reviewer and one round, and read back whole or not at all."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from casewright.core.case import TEXT_LIMIT
from casewright.core.errors import InputError, suggest
from casewright.core.files import write_atomic
from casewright.core.store import Store
from casewright.core.tables import Row, read_table, write_table
from casewright.review.gate import Standing
from casewright.review.log import CRITERIA, DECISIONS, Decision, Log, Note, Verdict, reviewer_key
from casewright.review.rounds import Review

_WRITTEN = ("comment", "new_prompt", "new_answer", "new_steps")
_REQUIRED = ("round", "case_id", "content_hash", *CRITERIA, "decision")
_COLUMNS = (
    *("round", "case_id", "suite", "category", "prompt", "steps", "answer", "alternatives", "audit"),
    *(*CRITERIA, "decision", *_WRITTEN),
    *("needed_for", "twin_group", "media", "reviewer", "content_hash"),
)


@dataclass(frozen=True)
class Mark:
    """One filled row. `shown` holds its prompt and answer cells, which are there only to be read."""

    row: int
    round: int
    case_id: str
    content_hash: str
    scores: dict[str, int]
    decision: Decision
    note: Note
    shown: dict[str, str]

    def repeats(self, verdict: Verdict | None, log: Log) -> bool:
        if verdict is None:
            return False
        logged = (verdict.content_hash, verdict.scores, verdict.decision, log.note(verdict))
        return logged == (self.content_hash, self.scores, self.decision, self.note)

    def fault(self, review: Review) -> str | None:
        """Why the row does not fit the case as it now is."""
        if self.case_id not in review.standings:
            return f"there is no case '{self.case_id}', or it was rejected, which is final. Delete the row."
        case = review.standings[self.case_id].case
        if self.content_hash != case.content_hash:
            return f"{case.id} has changed since this sheet was made. Delete the row, and review it on a new sheet."
        for column, text in (("prompt", case.inputs.prompt), ("answer", case.hidden.answer)):
            if self.shown[column] and _letters(self.shown[column]) != _letters(text):
                return f"'{column}' was typed over. Clear that cell, and put new words in 'new_{column}'."
        if unknown := set(self.note.new_steps) - {chunk.id for chunk in case.inputs.controls}:
            return f"{case.id} has no step '{min(unknown)}'. Use the names in the 'steps' column."
        return None


def write(path: Path, store: Store, review: Review, reviewer: str) -> int:
    owed = review.owed_by(reviewer)
    standings = sorted((review.standings[case_id] for case_id in owed), key=lambda s: (s.case.suite, s.case.group))
    shared = {"round": str(review.round), "reviewer": reviewer.strip()}
    write_table(
        path, _COLUMNS, ({**shared, **_to_read(each, store), "needed_for": owed[each.case.id]} for each in standings)
    )
    return len(standings)


def set_aside(path: Path, store: Store, log: Log) -> Path | None:
    """Copy a sheet that is about to be overwritten, if it holds anything that is not in the log."""
    try:
        rows = list(filter(_touched, read_table(path, _REQUIRED))) if path.exists() and path.stat().st_size else []
    except InputError:
        raise InputError(f"{path} exists and is not a review sheet. Choose another --out.") from None
    verdicts = {(v.round, v.case_id, v.reviewer): v for v in log.entries if isinstance(v, Verdict)}
    reviewers = store.reviewers()
    with suppress(ValueError, InputError):  # a row that cannot be read cannot have been submitted
        marks = [(_mark(row), reviewers.get(reviewer_key(row.text("reviewer")), "")) for row in rows]
        if all(mark.repeats(verdicts.get((mark.round, mark.case_id, who)), log) for mark, who in marks):
            return None
    copies = (path.with_stem(f"{path.stem}-unsubmitted-{number}") for number in count(1))
    copy = next(copy for copy in copies if not copy.exists())
    write_atomic(copy, path.read_bytes())
    return copy


def read(path: Path, reviewer: str) -> tuple[list[Mark], int]:
    """The filled rows, and the number left blank."""
    rows = read_table(path, _REQUIRED)
    for name in {row.text("reviewer") for row in rows} - {""}:
        if reviewer_key(name) != reviewer_key(reviewer):
            raise InputError(f"{path} was made for '{name}', not '{reviewer}'. Each reviewer needs their own sheet.")
    marks: dict[str, Mark] = {}
    problems = []
    for row in filter(_touched, rows):
        try:
            mark = _mark(row)
            if mark.case_id in marks:
                raise ValueError(f"{mark.case_id} is also in row {marks[mark.case_id].row}. Keep one of the two.")
            marks[mark.case_id] = mark
        except ValueError as error:
            problems.append(f"row {row.number}: {error}")
    if problems:
        raise InputError(f"{path} was not submitted:", problems)
    return list(marks.values()), len(rows) - len(marks)


def _to_read(standing: Standing, store: Store) -> Mapping[str, str]:
    case, audit = standing.case, standing.audit
    return {
        "case_id": case.id,
        "content_hash": case.content_hash,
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
            store.media_path(file).relative_to(store.root).as_posix() for file in case.inputs.media.values()
        ),
    }


def _touched(row: Row) -> bool:
    return any(map(row.text, (*CRITERIA, "decision", *_WRITTEN)))


def _mark(row: Row) -> Mark:
    decision = next((known for known in DECISIONS if known == row.text("decision").casefold()), None)
    if decision is None:
        raise ValueError(f"'decision' is '{row.text('decision')}'. {suggest(row.text('decision'), DECISIONS)}")
    if long := [column for column in _WRITTEN if len(row.text(column)) > TEXT_LIMIT]:
        raise ValueError(f"'{long[0]}' is over the limit of {TEXT_LIMIT:,} characters. Shorten it.")
    steps = [re.fullmatch(r"\s*([\w-]+)\s*:(.*)", line) for line in row.text("new_steps").splitlines() if line.strip()]
    if not all(steps):
        raise ValueError("'new_steps' takes one step on each line, such as 'c03: Move forward.'")
    note = Note(
        comment=row.text("comment"),
        new_prompt=row.text("new_prompt"),
        new_answer=row.text("new_answer"),
        new_steps={step[1]: step[2].strip() for step in steps if step},
    )
    if note.edits and decision != "revise":
        raise ValueError(f"new wording needs the decision 'revise', not '{decision}'. Change one or the other.")
    scores = {criterion: _whole(row, criterion, 5) for criterion in CRITERIA}
    return Mark(
        row.number,
        _whole(row, "round", 9999),
        row.text("case_id"),
        row.text("content_hash").lower(),
        scores,
        decision,
        note,
        {column: row.text(column) for column in ("prompt", "answer")},
    )


def _letters(text: str) -> list[str]:
    """What is left of a text however a spreadsheet spaces, quotes or accents it."""
    return re.findall(r"[^\W_]", unicodedata.normalize("NFKD", text).casefold())


def _whole(row: Row, column: str, most: int) -> int:
    with suppress(ValueError):
        number = float(re.sub(r",0$", "", row.text(column)))
        if number.is_integer() and 1 <= number <= most:
            return int(number)
    raise ValueError(f"'{column}' is '{row.text(column)}'. Give a whole number from 1 to {most}.")
