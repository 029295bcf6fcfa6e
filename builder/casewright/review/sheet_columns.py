"""A review sheet's columns, and how they are laid out in its file."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from casewright.definition.review_policy import TOP_SCORE
from casewright.io.tables import Row, read_table, remove_formula_guards, write_table
from casewright.io.workbooks import SheetLayout
from casewright.review.entries import DECISIONS

# Reviewers type free text into WRITTEN, and fill in FILLED and the criteria. A sheet without REQUIRED cannot be read.
WRITTEN = ("comment", "new_prompt", "new_answer", "new_outcome", "new_steps")
FILLED = ("decision", *WRITTEN, "new_media")
REQUIRED = ("round", "case_id", "content_hash", "decision")
REOPENED = "reopened_because"
_SCORES = [str(score) for score in range(1, TOP_SCORE + 1)]


def columns(criteria: Sequence[str]) -> tuple[str, ...]:
    """Return all the columns of a sheet with these criteria, in order."""
    return (
        *("round", "case_id", "suite", "category", "prompt", "steps", "answer", "alternatives", "audit"),
        *criteria,
        *FILLED,
        *("needed_for", REOPENED, "disagreement", "carried_over", "twin_group", "media", "reviewer", "content_hash"),
    )


def write_rows(path: Path, criteria: Sequence[str], rows: Iterable[Mapping[str, str]]) -> None:
    """Write a sheet as CSV or xlsx. Cells that reviewers fill may be given too."""
    layout = SheetLayout(
        frozen=columns(criteria).index("case_id") + 1,
        to_fill=(*criteria, *FILLED),
        choices={**dict.fromkeys(criteria, _SCORES), "decision": DECISIONS, "new_media": ("yes", "no")},
    )
    write_table(path, columns(criteria), rows, layout)


def read_rows(path: Path, encoding: str | None = None) -> list[Row]:
    """Read a sheet, with its cells as they were given to `write_rows` or typed."""
    rows = read_table(path, REQUIRED, encoding=encoding)
    return rows if path.suffix.lower() == ".xlsx" else list(map(remove_formula_guards, rows))
