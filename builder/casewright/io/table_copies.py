"""Encodes a copy of a table with some cells changed, in the table's own format and layout.

Each function takes the changes by row. A change gives new values by column, and a column that is not there is added.
A parsed document is changed in place.
"""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from casewright.io.files import text_encoding
from casewright.io.nested_rows import NestedRow, object_at
from casewright.io.tables import GridTable, Row, guard_formula, plain_name, split_cells, unguard_formula
from casewright.io.workbooks import set_cell

Changes = Sequence[tuple[Row, Mapping[str, Any]]]
_NUMBER = re.compile(r"[-+]?\d*[.,]?\d+(?:e[-+]?\d+)?|[-+]", re.IGNORECASE)  # a spreadsheet runs none of these


def copy_delimited(text: str, table: GridTable, changes: Changes, separator: str, guarded: bool) -> str:
    """Return CSV or TSV text in which no cell is a formula. `guarded` says whether that was so already."""
    grid = [list(map(unguard_formula, cells)) if guarded else cells for cells in split_cells(text, table.part)]
    header = _with_new_columns(table, changes)
    grid[table.header_number - 1] += header[len(table.header) :]
    for row, change in changes:
        cells = grid[row.number - 1]
        cells += [""] * (len(header) - len(cells))
        for column, value in change.items():
            cells[header.index(column)] = "" if value is None else str(value)
    lines, ending = [], _line_ending(text)
    for cells in grid:
        # The writer quotes only the line ends that it would write itself, so it is given both kinds.
        csv.writer(line := io.StringIO(), delimiter=separator).writerow(
            cell if _NUMBER.fullmatch(cell) else guard_formula(cell) for cell in cells
        )
        lines.append(line.getvalue().removesuffix("\r\n") + ending)
    return "".join(lines)


def copy_workbook(path: Path, table: GridTable, changes: Changes) -> bytes:
    """Return a workbook with its other sheets and its formatting. Formulas are replaced by their results."""
    import openpyxl

    book, header = openpyxl.load_workbook(path, data_only=True), _with_new_columns(table, changes)
    sheet, changed = book[table.part], {header.index(column) + 1 for _, change in changes for column in change}
    for merged in list(sheet.merged_cells.ranges):
        if merged.max_row >= table.header_number and changed.intersection(range(merged.min_col, merged.max_col + 1)):
            value = sheet.cell(merged.min_row, merged.min_col).value
            sheet.unmerge_cells(merged.coord)
            for number in range(merged.min_row, merged.max_row + 1):
                set_cell(sheet.cell(number, merged.min_col), value)
    for at in range(len(table.header), len(header)):
        set_cell(sheet.cell(table.header_number, at + 1), header[at])
    for row, change in changes:
        for column, value in change.items():
            set_cell(sheet.cell(row.number, header.index(column) + 1), value)
    book.save(out := io.BytesIO())
    return out.getvalue()


def copy_json(text: str, document: Any, changes: Changes) -> str:
    """Return a JSON document, indented and escaped as `text` is."""
    indent = re.match(r"\s*[\[{]+[ \t]*\r?\n([ \t]*)", text)
    dumped = json.dumps(
        _changed(document, changes), indent=indent[1] if indent else None, ensure_ascii=_is_escaped(text)
    )
    return (dumped + "\n" * text.endswith("\n")).replace("\n", _line_ending(text))


def copy_json_lines(text: str, objects: list[Any], changes: Changes) -> str:
    """Return JSONL, escaped as `text` is."""
    escaped, ending = _is_escaped(text), _line_ending(text)
    return "".join(json.dumps(each, ensure_ascii=escaped) + ending for each in _changed(objects, changes))


def copy_parquet(path: Path, objects: list[Any], changes: Changes) -> bytes:
    """Return a Parquet file. Its columns keep their types, as far as their new values allow."""
    import pyarrow
    import pyarrow.parquet

    table, objects = pyarrow.parquet.read_table(path), _changed(objects, changes)
    nested = {row.keys[1] for row, _ in changes if isinstance(row, NestedRow) and len(row.keys) > 1}
    changed = {column for _, change in changes for column in change}
    for name in dict.fromkeys(name for each in objects for name in each):
        values, at = [each.get(name) for each in objects], table.schema.get_field_index(name)
        if at < 0:
            table = table.append_column(name, pyarrow.array(values))
        elif name in nested:
            table = table.set_column(at, name, pyarrow.array(values))
        elif plain_name(name) in changed:
            try:
                column = pyarrow.array(values, table.schema.field(at).type)
            except (pyarrow.ArrowException, OverflowError):  # a value came from a column of another type
                column = pyarrow.array(None if value is None else str(value) for value in values)
            table = table.set_column(at, name, column)
    pyarrow.parquet.write_table(table, out := io.BytesIO())
    return out.getvalue()


def encode_like(path: Path, text: str, encoding: str | None) -> bytes:
    """Encode text as the file at `path` is encoded. A character that the encoding lacks is written as its code."""
    with path.open("rb") as file:
        name = text_encoding(file.read(4), encoding)
    return text.encode(name, "backslashreplace")


def _changed(document: Any, changes: Changes) -> Any:
    for row, change in changes:
        assert isinstance(row, NestedRow), "the rows of a document know their place in it"
        target = object_at(document, row.keys)
        keys = {plain_name(key): key for key in target}
        target.update({keys.get(column, column): value for column, value in change.items()})
    return document


def _with_new_columns(table: GridTable, changes: Changes) -> list[str]:
    used = dict.fromkeys(column for _, change in changes for column in change)
    return [*table.header, *(column for column in used if column not in table.header)]


def _is_escaped(text: str) -> bool:
    return text.isascii() or bool(re.search(r"\\u[0-9a-fA-F]{4}", text))


def _line_ending(text: str) -> str:
    return found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
