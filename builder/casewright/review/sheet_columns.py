"""A review sheet's columns, and how they are laid out in its file."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from casewright.core.tables import write_table
from casewright.review.policy import CRITERIA

WRITTEN = ("comment", "new_prompt", "new_answer", "new_outcome", "new_steps")
FILLED = (*CRITERIA, "decision", *WRITTEN, "new_media")
REQUIRED = ("round", "case_id", "content_hash", *CRITERIA, "decision")
COLUMNS = (
    *("round", "case_id", "suite", "category", "prompt", "steps", "answer", "alternatives", "audit"),
    *FILLED,
    *("needed_for", "disagreement", "carried_over", "twin_group", "media", "reviewer", "content_hash"),
)


def write_rows(path: Path, rows: Iterable[Mapping[str, str]]) -> None:
    write_table(path, COLUMNS, rows)
