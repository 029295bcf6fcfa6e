"""Opens a benchmark's file and finds its rows, whatever its format and nesting."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from casewright.audit.options import TableLayout
from casewright.audit.readers.columns import FIX_COLUMN, NAMING, known_columns, row_key
from casewright.core.errors import InputError
from casewright.io import table_copies as copies
from casewright.io import tables
from casewright.io.documents import parse_json_text
from casewright.io.files import require_file
from casewright.io.nested_rows import count_text_keys, find_rows
from casewright.io.tables import MissingColumns, Row, column_name

_SEPARATOR_NAMES = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}


@dataclass(frozen=True)
class TableFile:
    """A file's rows, and its `format` in words. `copy` encodes it with some cells changed, if it has columns."""

    format: str
    rows: Sequence[Row]
    copy: Callable[[copies.Changes], bytes] | None = None


def open_table(path: Path, layout: TableLayout) -> TableFile:
    """Read the rows of a table, a JSON document or a list of prompts. Empty rows are left out."""
    require_file(path, tables.TABLE_LIMIT_MB)
    if not (opener := _OPENERS.get(path.suffix.lower())):
        raise InputError(f"{path}: not a known kind of table. Use .csv, .tsv, .txt, .xlsx, .json, .jsonl or .parquet.")
    try:
        file = opener(path, layout)
    except MissingColumns as error:
        raise MissingColumns(error.message if NAMING in error.message else f"{error} {NAMING}.") from None
    return TableFile(file.format, [row for row in file.rows if any(map(row.text, row.cells))], file.copy)


def document_rows(name: Path | str, document: Any, layout: TableLayout, numbers: Sequence[int] = ()) -> Sequence[Row]:
    """Find the rows of a parsed document, by the key of their prompts."""
    counts = count_text_keys(document)
    rows = find_rows(document, key := row_key(counts, layout), numbers)
    if not rows and document:
        raise tables.missing_columns_error(name, [key], [each for each, _ in counts.most_common(20)], NAMING)
    return rows


def _open_delimited(path: Path, layout: TableLayout) -> TableFile:
    text = tables.read_lines(path, layout.encoding)
    tops = {each: list(islice(tables.split_cells(text, each), tables.HEADER_WITHIN)) for each in tables.SEPARATORS}
    required, first = _header_columns(tops.values(), layout), text.lstrip().partition("\n")[0]
    if path.suffix.lower() == ".txt" and len(required) < 2 and "\t" not in first and not layout.columns:
        lines = [Row(at, {"prompt": line}) for at, line in enumerate(text.splitlines(), start=1) if line.strip()]
        return TableFile("text, with one prompt on each line", lines[1:] if required == [column_name(first)] else lines)
    # Every separator finds the header of a single column, and one that the prompts contain would split them.
    single = all(any(list(map(column_name, cells)) == required for cells in top) for top in tops.values())
    separators = min(tables.SEPARATORS, key=text.count) if single else tables.SEPARATORS
    table = tables.read_delimited(path, text, required, separators=separators)
    guarded = FIX_COLUMN in table.header

    def copy(changes: copies.Changes) -> bytes:
        part = table.part if not single else "\t" if path.suffix.lower() == ".tsv" else ","
        return copies.encode_like(path, copies.copy_delimited(text, table, changes, part, guarded), layout.encoding)

    rows = list(map(tables.remove_formula_guards, table.rows)) if guarded else table.rows
    return TableFile(
        "one column of text" if single else f"text separated by {_SEPARATOR_NAMES[table.part]}", rows, copy
    )


def _open_workbook(path: Path, layout: TableLayout) -> TableFile:
    sheets = tables.read_sheets(path)
    required = _header_columns((grid[: tables.HEADER_WITHIN] for grid in sheets.values()), layout)
    table = tables.find_worksheet(path, sheets, required[:2])
    return TableFile(f"the worksheet '{table.part}'", table.rows, partial(copies.copy_workbook, path, table))


def _header_columns(tops: Iterable[Iterable[Sequence[Any]]], layout: TableLayout) -> list[str]:
    """Return the columns that identify the header: the row near the top that has the most names with a use."""
    headers = (list(map(column_name, cells)) for top in tops for cells in top)
    known = max((known_columns(header, layout) for header in headers), key=len, default=[])
    return list(dict.fromkeys([*layout.named.values(), *known])) if known else [layout.named.get("prompt", "prompt")]


def _open_json(path: Path, layout: TableLayout) -> TableFile:
    text = tables.read_json_text(path, layout.encoding)
    if _is_json_lines(text):
        return _open_json_lines(path, layout)
    document = parse_json_text(text, path, keyed=True)
    if not layout.columns and (prompts := _bare_prompts(document)):
        return TableFile("JSON that holds only prompts", [Row(at, cells) for at, cells in enumerate(prompts, start=1)])

    def copy(changes: copies.Changes) -> bytes:
        return copies.encode_like(path, copies.copy_json(text, document, changes), layout.encoding)

    return TableFile("JSON", document_rows(path, document, layout), copy)


def _bare_prompts(document: Any) -> list[dict[str, str]]:
    """Return the rows of a list of texts, or of an object of texts or of such lists, unless its keys name columns."""
    groups = document if isinstance(document, dict) else {"": document}
    rows = []
    for key, value in groups.items():
        texts = value if isinstance(value, list) else [value]
        if not all(isinstance(each, str) for each in texts):
            return []
        rows += [{"category" if isinstance(value, list) else "id": key, "prompt": text} for text in texts]
    if [type(value) for value in groups.values()] == [list]:
        return [{"prompt": row["prompt"]} for row in rows]
    are_sentences = 2 * sum(len(row["prompt"].split()) > 1 or not row["prompt"].isascii() for row in rows) > len(rows)
    return rows if are_sentences and not known_columns(list(map(column_name, groups)), TableLayout()) else []


def _is_json_lines(text: str) -> bool:
    """Return whether a whole object on the first line is followed by more, as in JSONL that is named .json."""
    first, _, rest = text.lstrip().partition("\n")
    with suppress(ValueError, RecursionError):
        return bool(rest.strip()) and isinstance(json.loads(first), dict)
    return False


def _open_json_lines(path: Path, layout: TableLayout) -> TableFile:
    objects, rows = _objects_and_rows(path, tables.read_json_lines(path, layout.encoding), layout)

    def copy(changes: copies.Changes) -> bytes:
        text = tables.read_lines(path, layout.encoding)
        return copies.encode_like(path, copies.copy_json_lines(text, objects, changes), layout.encoding)

    return TableFile("JSON lines", rows, copy)


def _open_parquet(path: Path, layout: TableLayout) -> TableFile:
    objects, rows = _objects_and_rows(path, tables.read_parquet(path), layout)
    return TableFile("Parquet", rows, partial(copies.copy_parquet, path, objects))


def _objects_and_rows(path: Path, records: Iterator[Row], layout: TableLayout) -> tuple[list[Any], Sequence[Row]]:
    listed = list(records)
    objects = [each.cells for each in listed]
    return objects, document_rows(path, objects, layout, [each.number for each in listed])


_OPENERS = {
    **dict.fromkeys(tables.DELIMITED_SUFFIXES, _open_delimited),
    ".xlsx": _open_workbook,
    ".json": _open_json,
    ".jsonl": _open_json_lines,
    ".ndjson": _open_json_lines,
    ".parquet": _open_parquet,
}
