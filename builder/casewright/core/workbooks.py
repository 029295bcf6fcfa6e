"""Reads and writes xlsx workbooks. A cell is read as the sheet shows it."""

import datetime
import io
import re
import zipfile
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from casewright.core.errors import InputError, one_line
from casewright.core.files import MEGABYTE

UNCALCULATED = object()  # stands for a formula whose result was never saved
Grid = list[list[Any]]
# In the mode that streams a sheet, openpyxl reports neither of these.
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_BARE_FORMULA = re.compile(rb'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f(?:[^>]*/>|[^>]*>[^<]*</f>)(?!<v>[^<])')


def read_workbook(path: Path, limit_mb: int, require_size: Callable[[int, int], None]) -> dict[str, Grid]:
    """Return each sheet's rows by its title. `require_size` is given a sheet's rows and cells so far."""
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > limit_mb * MEGABYTE:
                raise InputError(f"{path}: unpacks to more than the limit of {limit_mb} MB. Split it.")
        with closing(openpyxl.load_workbook(path, data_only=True, read_only=True)) as book:
            return {sheet.title: _grid(sheet, require_size) for sheet in book.worksheets}
    except InputError:
        raise
    except Exception as error:  # the errors of zip, zlib, XML and openpyxl have no common kind
        raise InputError(f"{path}: not a readable workbook ({one_line(error)}). Save it again as .xlsx.") from None


def workbook_of(grid: Sequence[Sequence[str]]) -> bytes:
    """Write rows of text, so that no cell becomes a formula."""
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book = openpyxl.Workbook()
    sheet = book.active
    for row in grid:
        sheet.append([ILLEGAL_CHARACTERS_RE.sub(" ", cell) or None for cell in row])
    for column in sheet.columns:
        for cell in column:
            if cell.value:
                cell.data_type = "s"
        widest = max(len(cell.value or "") for cell in column)
        sheet.column_dimensions[column[0].column_letter].width = min(widest + 2, 50)
    sheet.freeze_panes = "A2"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _grid(sheet: Any, require_size: Callable[[int, int], None]) -> Grid:
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

    sheet.reset_dimensions()  # or one stray cell would widen every row
    rows, cells = Grid(), 0
    for row in sheet.rows:
        rows.append([None if cell.value is None else _as_shown(cell) for cell in row])
        require_size(len(rows), cells := cells + len(row))
    with sheet._get_source() as source:
        xml = source.read()
    for row, column in (coordinate_to_tuple(name.decode()) for name in _BARE_FORMULA.findall(xml)):
        rows[row - 1][column - 1] = UNCALCULATED
    for column, top, _, bottom in (range_boundaries(name.decode()) for name in _MERGED.findall(xml)):
        first = rows[top - 1][column - 1 : column] if top <= len(rows) else []
        for row in rows[top:bottom] if first else ():  # a cell that is merged downward holds for each of its rows
            require_size(len(rows), cells := cells + max(column - len(row), 1))
            row += [None] * (column - len(row))
            row[column - 1] = first[0]
    return rows


def _as_shown(cell: Any) -> Any:
    """Keep the zeros of `007`, the sign of `50%`, and a date with no time."""
    value = cell.value
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    if isinstance(value, int) and re.fullmatch("00+", cell.number_format):
        return str(value).zfill(len(cell.number_format))
    return f"{value * 100:.15g}%" if re.fullmatch(r"[0#.,]+%", cell.number_format) else value
