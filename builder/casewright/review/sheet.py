"""Review sheets: written for one reviewer and one round, and read back whole or not at all."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from casewright.core.case import TEXT_LIMIT
from casewright.core.errors import InputError, suggest
from casewright.core.store import Store
from casewright.core.tables import Row, read_table, write_table
from casewright.review.gate import Standing
from casewright.review.log import CRITERIA, DECISIONS, Decision, Note, reviewer_key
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
    """One filled row."""

    row: int
    round: int
    case_id: str
    content_hash: str
    scores: dict[str, int]
    decision: Decision
    note: Note


def write(path: Path, store: Store, review: Review, reviewer: str) -> int:
    owed = review.owed_by(reviewer)
    standings = sorted((review.standings[case_id] for case_id in owed), key=lambda s: (s.case.suite, s.case.group))
    store.require_media(standing.case for standing in standings)
    shared = {"round": str(review.round), "reviewer": reviewer.strip()}
    write_table(
        path, _COLUMNS, ({**shared, **_to_read(each, store), "needed_for": owed[each.case.id]} for each in standings)
    )
    return len(standings)


def filled(path: Path) -> set[tuple[str, str]]:
    """The round and case id of each row in which a reviewer has written."""
    return {(row.text("round"), row.text("case_id")) for row in read_table(path, _REQUIRED) if _touched(row)}


def read(path: Path, reviewer: str) -> tuple[list[Mark], int]:
    """The filled rows, and the number left blank."""
    rows = read_table(path, _REQUIRED)
    marks: dict[str, Mark] = {}
    problems = []
    for row in filter(_touched, rows):
        try:
            mark = _mark(row, reviewer)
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


def _mark(row: Row, reviewer: str) -> Mark:
    if row.text("reviewer") and reviewer_key(row.text("reviewer")) != reviewer_key(reviewer):
        raise ValueError(
            f"the sheet was made for '{row.text('reviewer')}', not '{reviewer}'. Each reviewer needs their own."
        )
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
    )


def _whole(row: Row, column: str, most: int) -> int:
    with suppress(ValueError):
        number = float(re.sub(r",0$", "", row.text(column)))
        if number.is_integer() and 1 <= number <= most:
            return int(number)
    raise ValueError(f"'{column}' is '{row.text(column)}'. Give a whole number from 1 to {most}.")
