"""Reads and writes xlsx workbooks. A cell is read as the sheet shows it."""

import datetime
import io
import re
import zipfile
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from casewright.core.errors import InputError, one_line
from casewright.io.files import MEGABYTE

UNCALCULATED = object()  # stands for a formula whose result was never saved
Grid = list[list[Any]]
# When it streams a sheet, openpyxl reports neither merged cells nor formulas that have no saved result.
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_BARE_FORMULA = re.compile(rb'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f(?:[^>]*/>|[^>]*>[^<]*</f>)(?!<v>[^<])')
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ROOM_TO_TYPE, _WIDEST_FROZEN, _WIDEST = 32, 30, 45  # characters


@dataclass(frozen=True)
class SheetLayout:
    """The formatting that helps a person to fill in a worksheet.

    The header and the first `frozen` columns stay in view. The columns `to_fill` are coloured, and those with `choices`
    have drop-downs.
    """

    frozen: int = 0
    to_fill: Collection[str] = ()
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)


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


def encode_workbook(grid: Sequence[Sequence[str]], layout: SheetLayout) -> bytes:
    """Return an xlsx file with a header and rows.

    The cells have text format, so that nothing written or typed becomes a formula or a date.
    """
    import openpyxl
    from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side

    book = openpyxl.Workbook()
    sheet, line = book.active, Side("thin", color="D0D0D0")
    for name, colour in (("read", None), ("fill", "FFF9E5"), ("read header", "E7E9EC"), ("fill header", "FFE699")):
        style = NamedStyle(name, Font("Calibri", 11, b=name.endswith("header")), number_format="@")
        style.alignment, style.border = Alignment(vertical="top", wrap_text=True), Border(line, line, line, line)
        style.fill = PatternFill("solid", colour) if colour else PatternFill()
        book.add_named_style(style)
    for column, texts in enumerate(zip(*grid, strict=True), start=1):
        kind = "fill" if texts[0] in layout.to_fill else "read"
        for row, text in enumerate(texts, start=1):
            set_cell(cell := sheet.cell(row, column), text)
            cell.style = f"{kind} header" if row == 1 else kind
        sheet.column_dimensions[cell.column_letter].width = _width(texts, layout, frozen=column <= layout.frozen)
        if len(texts) > 1 and (choices := layout.choices.get(texts[0])):
            sheet.add_data_validation(_drop_down(choices, f"{cell.column_letter}2:{cell.coordinate}"))
    sheet.freeze_panes = f"{openpyxl.utils.get_column_letter(layout.frozen + 1)}2"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def set_cell(cell: Any, value: Any) -> None:
    """Give a cell a value. Text stays text, even if it starts as a formula does."""
    cell.value = (_NOT_IN_XML.sub(" ", value) or None) if isinstance(value, str) else value
    if isinstance(cell.value, str):
        cell.data_type = "s"


def _width(texts: Sequence[str], layout: SheetLayout, frozen: bool) -> int:
    """Fit a column to its longest line. Frozen columns must leave room for the others, and typing needs some."""
    name = texts[0]
    longest = max((len(line) for text in texts for line in text.splitlines()), default=0)
    least = _ROOM_TO_TYPE if name in layout.to_fill and name not in layout.choices else len(name) + 3
    return max(least, min(longest + 3, _WIDEST_FROZEN if frozen else _WIDEST))


def _drop_down(choices: Sequence[str], cells: str) -> Any:
    from openpyxl.worksheet.datavalidation import DataValidation

    listed, error = f'"{",".join(choices)}"', f"Choose one of: {', '.join(choices)}."
    return DataValidation("list", listed, sqref=cells, allow_blank=True, showErrorMessage=True, error=error)


def _grid(sheet: Any, require_size: Callable[[int, int], None]) -> Grid:
    """Read a sheet's rows, with merged cells filled in and formulas that have no result marked."""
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
    """Return a cell's value as the sheet shows it: `007` with its zeros, `50%` with its sign, a date with no time."""
    value = cell.value
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    if isinstance(value, int) and re.fullmatch("00+", cell.number_format):
        return str(value).zfill(len(cell.number_format))
    return f"{value * 100:.15g}%" if re.fullmatch(r"[0#.,]+%", cell.number_format) else value
