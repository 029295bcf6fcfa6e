"""Parses the cells of users' tables. A cell that cannot be read raises `ValueError`, with the remedy."""

import ast
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from casewright.core.case import TEXT_LIMIT, Credit
from casewright.core.controls import KEYS
from casewright.core.credits import StatedCredit
from casewright.core.errors import InputError, suggest
from casewright.io.tables import Row

T = TypeVar("T")
CREDIT_COLUMNS = ("author", "license", "url", "title", "consent", "consent_note", "local_only")
CREDIT_ALIASES = {"licence": "license", "creator": "author", "uploader": "author", "consent_notes": "consent_note"}
_YES, _NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0", "")
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_ITEM = re.compile(rf"""({_QUOTED})|[^\s,'"\[\]|][^,'"\[\]|]*""")
_MISSING_VALUES = ("None", "null", "nan", "NaN")
_TIME = re.compile(r"(-?)(?:(?:(\d+):)?(\d+):)?(\d*[.,]?\d+(?:e[-+]?\d\d?)?)\s*(?:s|sec|seconds)?")


def parse_rows(path: Path, rows: Sequence[Row], columns: Collection[str], read: Callable[[Row], T]) -> list[T]:
    """Read every row, or refuse the table with all of its faults.

    Unknown columns are ignored, unless one looks like a misspelling of a missing column.
    """
    found = {name for row in rows for name in row.cells}
    problems = [
        f"the column '{name}' looks like '{close[0]}'. Rename it to that, or to something unlike it."
        for name in sorted(found - set(columns))
        if (close := get_close_matches(name, set(columns) - found, n=1, cutoff=0.85))
    ]
    results = []
    for row in () if problems else rows:
        try:
            results.append(read(row))
        except (ValueError, InputError) as error:
            problems.append(f"row {row.number}: {error}")
    if problems or not rows:
        raise InputError(f"{path} needs correcting:", problems or ["it has no rows under its header."])
    return results


def unused_column_warnings(rows: Sequence[Row], columns: Collection[str]) -> list[str]:
    """Return a warning if the table has content in columns that are not read."""
    unread = sorted({name for row in rows for name in row.cells if row.text(name)} - set(columns))
    return [f"These columns mean nothing here, and were ignored: {', '.join(unread)}."] if unread else []


def parse_text(row: Row, column: str, required: bool = False) -> str:
    """Return a cell's text, checked against the length limit."""
    text = unicodedata.normalize("NFC", row.text(column)) if column == "twin_group" else row.text(column)
    if required and not text:
        raise ValueError(f"'{column}' is empty or missing. Fill it in.")
    if len(text) > TEXT_LIMIT:
        raise ValueError(f"'{column}' is over the limit of {TEXT_LIMIT:,} characters. Shorten it.")
    return text


def parse_list(row: Row, column: str) -> tuple[str, ...]:
    """Read a list: a real one, one as JSON or pandas writes it, or text split at bars, semicolons or line ends."""
    items, text = row.cells.get(column), parse_text(row, column)
    if not isinstance(items, list):
        items = (
            parse_list_literal(text)
            if text.startswith("[")
            else re.split(r"[|\n]" if "|" in text else r"[;；\n]", text)
        )
    if items is None:
        raise ValueError(f'\'{column}\' is not a list. Write ["a", "b"], or a | b.')
    return tuple(str(item).strip() for item in items if item is not None and str(item).strip())


def parse_list_literal(text: str) -> list[str] | None:
    """Read a list as JSON, Python or NumPy writes it, or return None if the text is not one.

    Items without quotes stay as typed, except that missing values such as `nan` are dropped from among quoted ones.
    """
    spans = find_list_items(text)
    items = None if spans is None else parse_list_items([text[start:end] for start, end in spans])
    return None if items is None else [item for item in items if item is not None]


def find_list_items(text: str) -> list[tuple[int, int]] | None:
    """Return where the items of a written list are, with their quotes, or None if the text is not such a list."""
    if not (text.startswith("[") and text.endswith("]")) or _ITEM.sub("", text[1:-1]).strip(", \t\n"):
        return None
    return [item.span() for item in _ITEM.finditer(text, 1, len(text) - 1)]


def parse_list_items(items: Sequence[str]) -> list[str | None] | None:
    """Take the quotes off the items of a written list, or return None if one is malformed. A missing value is None."""
    missing = _MISSING_VALUES if any(item[0] in "'\"" for item in items) else ()
    try:
        return [
            ast.literal_eval(item) if item[0] in "'\"" else None if item.strip() in missing else item for item in items
        ]
    except (ValueError, SyntaxError):
        return None


def parse_yes_no(row: Row, column: str) -> bool:
    """Read a yes or a no. An empty cell means no."""
    answer = row.text(column).casefold()
    if answer not in (*_YES, *_NO):
        raise ValueError(f"'{column}' is '{row.text(column)}'. Write yes or no.")
    return answer in _YES


def parse_seconds(row: Row, column: str) -> float | None:
    """Read a time such as 2.5, 2,5 or 0:02.5. An empty cell gives None."""
    if not (text := row.text(column)):
        return None
    if not (match := _TIME.fullmatch(text.casefold().replace("\u2212", "-"))):
        raise ValueError(f"'{column}' is '{text}', which is not a time. Write seconds, such as 2.5, or 1:02.5.")
    sign, hours, minutes, rest = match.groups()
    return (-1 if sign else 1) * (int(hours or 0) * 3600 + int(minutes or 0) * 60 + float(rest.replace(",", ".")))


def parse_controls(row: Row) -> list[str]:
    """Read the control keys in the `controls` column, in any letter case."""
    spellings = {key.casefold(): key for key in KEYS}
    written = re.findall(r"[^\s,;|]+", parse_text(row, "controls"))
    if unknown := [key for key in written if key.casefold() not in spellings]:
        raise ValueError(f"'controls' has the unknown key '{unknown[0]}'. {suggest(unknown[0], KEYS)}")
    return [spellings[key.casefold()] for key in written]


def parse_credit(row: Row, default: Credit) -> StatedCredit:
    """Read the row's own credit, with `default` for what it leaves empty."""
    given = {column: text for column in ("author", "license", "url", "title") if (text := parse_text(row, column))}
    marked = parse_yes_no(row, "local_only")
    stated = StatedCredit(**dict(default)).replace(
        **given, local_only=marked or default.local_only, unmarked=bool(row.text("local_only")) and not marked
    )
    return stated.with_consent(parse_text(row, "consent"), parse_text(row, "consent_note"))


def find_repeated_ids(ids: Iterable[tuple[int, str]]) -> list[str]:
    """Return a problem for each row whose id an earlier row has. `ids` are pairs of row number and id."""
    first: dict[str, int] = {}
    return [
        f"row {number}: it repeats row {first[name]}. Remove it, or give it an id of its own."
        for number, name in ids
        if first.setdefault(name, number) != number
    ]


def twin_faults(group: str, twins: Sequence[tuple[str, str, str]]) -> list[str]:
    """Return the problems of a twin group. Each twin is given as its suite, its category and any shared prompt."""
    if len(twins) < 2:
        remedy = "List every twin, even one that is stored and unchanged. For a new case with no twin, empty the cell."
        return [f"no other row is in the twin group '{group}'. {remedy}"]
    if len(set(twins)) > 1:
        return [f"the twins of '{group}' differ in their category or prompt. Give them the same."]
    return []
