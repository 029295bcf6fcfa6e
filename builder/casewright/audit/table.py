"""A table of prompts and answers, as subjects for an audit."""

from difflib import get_close_matches
from pathlib import Path

from casewright.audit.checker import Subject
from casewright.core.case import TEXT_LIMIT
from casewright.core.cells import several
from casewright.core.errors import InputError
from casewright.core.tables import read_table

_REQUIRED = ("prompt", "answer")


def read_subjects(path: Path) -> list[Subject]:
    """A row without an id is named by its place among the rows, from 1."""
    subjects: list[Subject] = []
    problems: list[str] = []
    rows = read_table(path, _REQUIRED)
    columns = {name for row in rows for name in row.cells}
    if "alternatives" not in columns and (close := get_close_matches("alternatives", columns, 1, 0.8)):
        raise InputError(f"{path}: the column '{close[0]}' would be ignored. Name it 'alternatives', or remove it.")
    for place, row in enumerate(rows, start=1):
        problems += (
            f"row {row.number}: '{name}' is empty. Fill it in, or delete the row."
            for name in _REQUIRED
            if not row.text(name)
        )
        if long := [name for name in (*_REQUIRED, "alternatives") if len(row.text(name)) > TEXT_LIMIT]:
            problems.append(
                f"row {row.number}: '{long[0]}' is over the limit of {TEXT_LIMIT:,} characters. Shorten it."
            )
            continue
        try:
            subjects.append(
                Subject(
                    row.text("id") or str(place), row.text("prompt"), row.text("answer"), several(row, "alternatives")
                )
            )
        except ValueError as error:
            problems.append(f"row {row.number}: {error}")
    if problems or not subjects:
        raise InputError(f"{path} needs correcting:" if problems else f"{path} has no rows to audit.", problems)
    return subjects
