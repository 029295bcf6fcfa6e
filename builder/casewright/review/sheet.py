"""Review sheets: written for one reviewer and one round, and read back whole or not at all."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from casewright.core import cells
from casewright.core.case import TEXT_LIMIT
from casewright.core.errors import InputError, suggest
from casewright.core.files import NotText, write_atomic
from casewright.core.store import Store
from casewright.core.tables import Row, read_table
from casewright.review import team
from casewright.review.entries import DECISIONS, Note
from casewright.review.gate import Standing
from casewright.review.log import Log
from casewright.review.marks import Mark
from casewright.review.owing import Need
from casewright.review.policy import CRITERIA, KINDS, TOP_SCORE
from casewright.review.rounds import Review
from casewright.review.sheet_columns import FILLED, REQUIRED, WRITTEN


@dataclass(frozen=True)
class Filled:
    """One filled row. `shown` holds its prompt and answer cells, which are there only to be read."""

    row: int
    mark: Mark
    shown: dict[str, str]

    def fault(self, review: Review, reviewer: str) -> str | None:
        if stale := self.mark.staleness(review):
            return f"{stale}. Delete the row, and get a new sheet."
        case = review.standings[self.mark.case_id].case
        for column, text in (("prompt", case.inputs.prompt), ("answer", case.hidden.answer)):
            if self.shown[column] and _letters(self.shown[column]) != _letters(text):
                return f"'{column}' was typed over. Clear that cell, and put new words in 'new_{column}'."
        return self.mark.fault(review, reviewer)


def rows_for(review: Review, name: str) -> list[dict[str, str]]:
    """What a reviewer can still advance in the open round."""
    reviewer, rows = review.store.reviewers().get(team.reviewer_key(name), ""), []
    for each in sorted(review.standings.values(), key=lambda each: (each.case.suite, each.case.group)):
        if need := review.owing[each.case.id].of(reviewer):
            about = {"round": str(review.round), "reviewer": name.strip(), "needed_for": need.value}
            disagreement = _disagreement(each, review.log) if need is Need.ADJUDICATION else ""
            rows.append({**about, "disagreement": disagreement, **_to_read(each, review.store)})
    return rows


def set_aside(path: Path, store: Store, log: Log) -> Path | None:
    """Copy a sheet that is about to be overwritten, if it holds anything that is not in the log."""
    try:
        rows = list(filter(_touched, read_table(path, REQUIRED))) if path.exists() and path.stat().st_size else []
    except NotText:  # it may hold anything
        return _copy_aside(path)
    except InputError:
        raise InputError(f"{path} exists and is not a review sheet. Choose another --out.") from None
    reviewers = store.reviewers()
    with suppress(ValueError, InputError):  # a row that cannot be read cannot have been submitted
        marks = [(_mark(row), reviewers.get(team.reviewer_key(row.text("reviewer")), "")) for row in rows]
        if all(
            any(mark.repeats(log.given(mark.round, who, kind).get(mark.case_id), log) for kind in KINDS)
            for mark, who in marks
        ):
            return None
    return _copy_aside(path)


def _copy_aside(path: Path) -> Path:
    copies = (path.with_stem(f"{path.stem}-unsubmitted-{number}") for number in count(1))
    copy = next(copy for copy in copies if not copy.exists())
    write_atomic(copy, path.read_bytes())
    return copy


def read(path: Path, reviewer: str, review: Review, encoding: str | None) -> tuple[list[Filled], int]:
    """The filled rows, and the number left blank."""
    rows = read_table(path, REQUIRED, encoding=encoding)
    for name in {row.text("reviewer") for row in rows} - {""}:
        if team.reviewer_key(name) != team.reviewer_key(reviewer):
            raise InputError(f"{path} was made for '{name}', not '{reviewer}'. Each reviewer needs their own sheet.")
    marks: dict[str, Filled] = {}
    problems, ids = [], {each.content_hash: case_id for case_id, each in review.standings.items()}
    for row in filter(_touched, rows):
        try:
            mark = _mark(row)
            if mark.case_id not in review.standings:  # a spreadsheet takes ids such as 007 for numbers or dates
                earlier = review.store.version(mark.content_hash)
                mark = replace(mark, case_id=ids.get(mark.content_hash, earlier.id if earlier else mark.case_id))
            if mark.case_id in marks:
                raise ValueError(f"{mark.case_id} is also in row {marks[mark.case_id].row}. Keep one of the two.")
            marks[mark.case_id] = Filled(row.number, mark, {name: row.text(name) for name in ("prompt", "answer")})
        except ValueError as error:
            problems.append(f"row {row.number}: {error}")
    if problems:
        raise InputError(f"{path} was not submitted:", problems)
    return list(marks.values()), len(rows) - len(marks)


def _to_read(standing: Standing, store: Store) -> Mapping[str, str]:
    case, audit = standing.case, standing.audit
    return {
        "case_id": case.id,
        "content_hash": standing.content_hash,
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


def _disagreement(standing: Standing, log: Log) -> str:
    assert standing.dispute
    notes = ((v.decision, log.note(v)) for v in standing.verdicts if v.round == standing.dispute.round)
    return "\n".join(
        [
            standing.dispute.cause,
            *("; ".join(filter(None, [decision, note.comment, *note.changes()])) for decision, note in notes),
        ]
    )


def _touched(row: Row) -> bool:
    return any(map(row.text, FILLED))


def _mark(row: Row) -> Mark:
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
        new_media=cells.yes(row, "new_media"),
    )
    scores: dict[str, int] = {criterion: _whole(row, criterion, TOP_SCORE) for criterion in CRITERIA}
    return Mark(
        _whole(row, "round", 9999), row.text("case_id"), row.text("content_hash").lower(), scores, decision, note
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
