"""Reads and writes tables as people save them: CSV, TSV, xlsx, JSONL and Parquet."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, chain, count, islice
from pathlib import Path
from typing import Any

from casewright.core.errors import InputError, one_line
from casewright.io.files import MEGABYTE, read_data, require_file, write_atomic
from casewright.io.workbooks import UNCALCULATED, Grid, SheetLayout, encode_workbook, read_workbook

TABLE_LIMIT_MB = 200
MAX_ROWS = 2**20  # as many as a worksheet can have
_UNPACKED_MB, _MAX_CELLS = 1000, 20_000_000
DELIMITED_SUFFIXES = (".csv", ".tsv", ".txt")
TABLE_SUFFIXES = (*DELIMITED_SUFFIXES, ".xlsx", ".jsonl", ".ndjson", ".parquet")
HEADER_WITHIN = 30  # rows from the top
SEPARATORS = ",;\t|"
_END = "\uffff"  # appended as a last line, to detect a quotation that is never closed
_FORMULA = re.compile(r"'*[=+\-@\t\r]")  # with the apostrophes that may guard one, so that guarding can be undone
_Naming = Callable[[object], str]  # gives a column's name for a cell of the header


class MissingColumns(InputError):
    """A table lacks a required column, perhaps because it is meant for another command."""


@dataclass(frozen=True)
class Row:
    """A row that is not empty. `number` is the one that a spreadsheet or an editor shows."""

    number: int
    cells: Mapping[str, Any]

    def text(self, column: str) -> str:
        """Return a cell as trimmed text. A missing cell is empty, and a whole number has no decimal point."""
        value = self.cells.get(column)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return "" if value is None else str(value).replace("\r\n", "\n").strip()


@dataclass(frozen=True)
class GridTable:
    """The rows under a header, and where they are. `part` is the worksheet's title, or the text's separator."""

    part: str
    header: list[str]
    header_number: int
    rows: list[Row]


def plain_name(name: str) -> str:
    """Normalise the letter case and spacing of a column's or a label's name."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def column_name(cell: object) -> str:
    """Return the name that a cell of a header gives its column."""
    return plain_name(str(cell or ""))


def read_table(
    path: Path, required: Sequence[str], aliases: Mapping[str, str] | None = None, encoding: str | None = None
) -> list[Row]:
    """Read the rows under the header that names `required`. Column names match whatever their case and spacing."""

    def column(name: object) -> str:
        plain = column_name(name)
        return (aliases or {}).get(plain, plain)

    require_file(path, TABLE_LIMIT_MB)
    suffix = path.suffix.lower()
    if suffix in DELIMITED_SUFFIXES:
        rows = read_delimited(path, read_lines(path, encoding), required, column).rows
    elif suffix == ".xlsx":
        rows = find_worksheet(path, read_sheets(path), required, column).rows
    elif suffix in (".jsonl", ".ndjson", ".parquet"):
        records = read_parquet(path) if suffix == ".parquet" else read_json_lines(path, encoding)
        rows = [Row(row.number, {column(name): value for name, value in row.cells.items()}) for row in records]
        columns = list(dict.fromkeys(name for row in rows for name in row.cells))
        if not set(required) <= set(columns):
            raise missing_columns_error(path, required, columns)
    else:
        raise InputError(f"{path}: not a known kind of table. Use .csv, .tsv, .xlsx, .jsonl or .parquet.")
    return [row for row in rows if any(map(row.text, row.cells))]


def write_table(
    path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, str]], layout: SheetLayout | None = None
) -> None:
    """Write CSV or xlsx so that no cell becomes a formula. In CSV, an apostrophe is put before any that could."""
    grid = [list(columns), *([row.get(column, "") for column in columns] for row in rows)]
    if path.suffix.lower() == ".csv":
        text = io.StringIO()
        csv.writer(text).writerows(map(guard_formula, row) for row in grid)
        write_atomic(path, text.getvalue().encode("utf-8-sig"))  # without the BOM, Excel garbles non-ASCII text
    elif path.suffix.lower() == ".xlsx":
        write_atomic(path, encode_workbook(grid, layout or SheetLayout()))
    else:
        raise InputError(f"{path}: cannot write this kind of table. End the name in .csv or .xlsx.")


def guard_formula(cell: str) -> str:
    """Put an apostrophe before a cell of a CSV file that a spreadsheet could take for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguard_formula(cell: Any) -> Any:
    """Undo `guard_formula`."""
    return cell.removeprefix("'") if isinstance(cell, str) and _FORMULA.match(cell) else cell


def remove_formula_guards(row: Row) -> Row:
    """Remove the apostrophes that `write_table` puts before the cells of a CSV file that could be formulas."""
    return Row(row.number, {name: unguard_formula(cell) for name, cell in row.cells.items()})


def missing_columns_error(
    path: Path | str, required: Sequence[str], found: Sequence[str], remedy: str = "Add or rename it in the header"
) -> InputError:
    """Return the error for a table that lacks required columns."""
    missing = ", ".join(f"'{name}'" for name in required if name not in found)
    seen = ", ".join(name[:40] for name in found if name) or "nothing"
    return MissingColumns(f"{path}: no column named {missing} (found: {seen}). {remedy}.")


def _rows_under_header(
    path: Path, grids: Mapping[str, Iterable[Sequence[Any]]], required: Sequence[str], column: _Naming
) -> GridTable:
    """Read the rows of the first grid with a header near its top.

    A grid is a worksheet, or the text split at one separator.
    """
    headers: list[list[str]] = [[]]
    for part, grid in grids.items():
        lines = enumerate(grid, start=1)
        for top, cells in islice(lines, HEADER_WITHIN):
            header = [column(cell) for cell in cells]
            if set(required) <= set(header):
                if twice := {name for name, times in Counter(header).items() if name and times > 1}:
                    raise InputError(f"{path}: two columns are named '{min(twice)}'. Rename or remove one.")
                return GridTable(part, header, top, [_row(path, number, header, cells) for number, cells in lines])
            headers.append(header)
    raise missing_columns_error(path, required, max(headers, key=lambda h: (len(set(h) & set(required)), len(h))))


def _row(path: Path, number: int, header: Sequence[str], cells: Sequence[Any]) -> Row:
    if any(str(cell or "").strip() for cell in cells[len(header) :]):
        raise InputError(f"{path}, row {number}: more cells than the header. Quote any text that holds the separator.")
    if UNCALCULATED in cells:
        raise InputError(f"{path}, row {number}: a formula has no saved result. Open it in a spreadsheet, and save it.")
    return Row(number, {name: cell for name, cell in zip(header, cells, strict=False) if name})


def read_lines(path: Path, encoding: str | None) -> str:
    """Read a table's text, within the limits on its size and its lines."""
    text = read_data(path, TABLE_LIMIT_MB, encoding)
    _require_rows(path, max(text.count("\n"), text.count("\r")))
    return text


def _require_rows(path: Path, rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(f"{path}: over the limit of {MAX_ROWS:,} rows. Split it.")


def _require_cells(path: Path, cells: int) -> None:
    if cells > _MAX_CELLS:
        raise InputError(f"{path}: over the limit of {_MAX_CELLS:,} cells. Delete unused columns, or split it.")


def read_delimited(
    path: Path, text: str, required: Sequence[str], column: _Naming = column_name, separators: str = SEPARATORS
) -> GridTable:
    """Read delimited text, with the first separator that gives the required header."""
    _require_cells(path, max(map(text.count, SEPARATORS)) + text.count("\n"))

    def split(separator: str) -> Iterator[list[str]]:
        # A quotation that is never closed takes in the rest of the file, including this last line.
        for number, cells in enumerate(split_cells(text, separator, "\n", _END), start=1):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                raise InputError(f"{path}, row {number}: a quotation mark is never closed. Close or remove it.")
            yield cells

    table = _rows_under_header(path, {each: split(each) for each in separators}, required, column)
    if table.rows and '"' in text:
        _require_whole_quotes(path, text, table.part, first=table.rows[0].number)
    return table


def split_cells(text: str, separator: str, *more_lines: str) -> Iterator[list[str]]:
    """Split delimited text into rows of cells."""
    csv.field_size_limit(TABLE_LIMIT_MB * MEGABYTE)  # a column's own limit gives a better message
    return csv.reader(chain(io.StringIO(text, newline=""), more_lines), delimiter=separator, skipinitialspace=True)


def _require_whole_quotes(path: Path, text: str, separator: str, first: int) -> None:
    """Refuse a cell such as `"Stop" is on the sign` from row `first` on, since reading it would drop its quotes."""
    lines = io.StringIO(re.sub(rf'" +(?=[{separator}\r\n]|$)', '"', text), newline="")
    for _ in islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), first - 1):
        pass
    number = first
    try:
        for _ in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            number += 1
    except csv.Error:
        raise InputError(
            f"{path}, row {number}: a cell goes on after its closing quotation mark. Put the whole cell in "
            'quotation marks, and write each one inside it twice: """Stop"" is on the sign".'
        ) from None


def read_sheets(path: Path) -> dict[str, Grid]:
    """Read every sheet of a workbook, within the limits on a table's size."""

    def require_size(rows: int, cells: int) -> None:
        _require_rows(path, rows)
        _require_cells(path, cells)

    return read_workbook(path, TABLE_LIMIT_MB, require_size)


def find_worksheet(
    path: Path, sheets: Mapping[str, Grid], required: Sequence[str], column: _Naming = column_name
) -> GridTable:
    """Read the one sheet that holds the table.

    Other sheets may hold notes. A second such table is refused, since its rows would be lost.
    """
    tables = dict[str, GridTable]()
    for name, grid in sheets.items():
        with suppress(MissingColumns):
            table = _rows_under_header(path, {name: grid}, required, column)
            if any(any(map(row.text, row.cells)) for row in table.rows):
                tables[name] = table
    if len(tables) > 1:
        raise InputError(f"{path}: the sheets {' and '.join(tables)} each hold such a table. Save one to a file.")
    return tables.popitem()[1] if tables else _rows_under_header(path, sheets, required, column)


def read_json_text(path: Path, encoding: str | None) -> str:
    """Read the text of a JSON table, within the limits on its size and its cells."""
    text = read_data(path, TABLE_LIMIT_MB, encoding)
    _require_cells(path, text.count('":'))
    return text


def read_json_lines(path: Path, encoding: str | None = None) -> Iterator[Row]:
    """Read a JSONL file as rows, numbered by line."""
    text = read_lines(path, encoding)
    _require_cells(path, text.count('":'))
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if line.strip():
            try:
                yield Row(number, dict(json.loads(line).items()))
            except json.JSONDecodeError as error:
                raise InputError(
                    f"{path}, line {number}, column {error.colno}: not a JSON object ({error.msg}). Put one whole "
                    "object on each line, with double quotes and lower-case true, false and null."
                ) from None
            except (ValueError, AttributeError, RecursionError):
                raise InputError(f"{path}, line {number}: not a JSON object. Put one object on each line.") from None


def read_parquet(path: Path) -> Iterator[Row]:
    """Read a Parquet file as rows, numbered from 1."""
    import pyarrow
    import pyarrow.parquet

    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            _require_rows(path, file.metadata.num_rows)
            _require_cells(path, file.metadata.num_rows * len(file.schema_arrow))
            stated = (file.metadata.row_group(at).total_byte_size for at in range(file.num_row_groups))
            real = (batch.nbytes for batch in file.iter_batches(64))  # a value that repeats is stored once
            if any(total > _UNPACKED_MB * MEGABYTE for sizes in (stated, real) for total in accumulate(sizes)):
                raise InputError(f"{path}: unpacks to more than the limit of {_UNPACKED_MB} MB. Split it.")
            records = file.read().to_pylist()
    except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
        raise InputError(f"{path}: not a readable Parquet file ({one_line(error)}). Write it again.") from None
    yield from map(Row, count(1), records)
