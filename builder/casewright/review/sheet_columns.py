"""A review sheet's columns, and how they are laid out in its file."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from casewright.definition.review_policy import CRITERIA, TOP_SCORE
from casewright.io.tables import Row, read_table, remove_formula_guards, write_table
from casewright.io.workbooks import SheetLayout
from casewright.review.entries import DECISIONS

# Reviewers type free text into WRITTEN, and fill in all of FILLED. A sheet without REQUIRED cannot be read.
WRITTEN = ("comment", "new_prompt", "new_answer", "new_outcome", "new_steps")
FILLED = (*CRITERIA, "decision", *WRITTEN, "new_media")
REQUIRED = ("round", "case_id", "content_hash", *CRITERIA, "decision")
COLUMNS = (
    *("round", "case_id", "suite", "category", "prompt", "steps", "answer", "alternatives", "audit"),
    *FILLED,
    *("needed_for", "disagreement", "carried_over", "twin_group", "media", "reviewer", "content_hash"),
)
_SCORES = [str(score) for score in range(1, TOP_SCORE + 1)]
_LAYOUT = SheetLayout(
    frozen=COLUMNS.index("case_id") + 1,
    to_fill=FILLED,
    choices={**dict.fromkeys(CRITERIA, _SCORES), "decision": DECISIONS, "new_media": ("yes", "no")},
)


def write_rows(path: Path, rows: Iterable[Mapping[str, str]]) -> None:
    """Write a sheet as CSV or xlsx. Cells that reviewers fill may be given too."""
    write_table(path, COLUMNS, rows, _LAYOUT)


def read_rows(path: Path, encoding: str | None = None) -> list[Row]:
    """Read a sheet, with its cells as they were given to `write_rows` or typed."""
    rows = read_table(path, REQUIRED, encoding=encoding)
    return rows if path.suffix.lower() == ".xlsx" else list(map(remove_formula_guards, rows))
