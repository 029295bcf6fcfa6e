"""Reads the rows of a table as the cases of a benchmark."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path, PurePosixPath
from typing import Any

from casewright.audit.benchmark import Attachment, AuditCase, Benchmark
from casewright.audit.leaks.checker import PromptCase
from casewright.audit.options import REQUIRED, TableLayout
from casewright.audit.readers.multiple_choice import MAX_ALTERNATIVES, MultipleChoice, option_columns
from casewright.core.case import SUITE_SPELLINGS
from casewright.core.errors import InputError, suggest
from casewright.core.hashing import sha256
from casewright.io import table_cells as cells
from casewright.io.tables import MissingColumns, Row, missing_columns_error, plain_name, read_json_list, read_table
from casewright.media import kinds_by_ending, media_kind

_MISSING = {"NA", "NaN", "nan", "<NA>", "#N/A", "NULL"}  # as R, pandas, Excel and databases write an empty cell
_NAMING = "Options such as --prompt-column name the columns that it has"
_LABELS = ("category", "subcategory")


def read_benchmark(path: Path, layout: TableLayout, scratch: Path) -> Benchmark:
    """Read a table file as a benchmark. Embedded media is saved in `scratch`."""
    try:
        if path.suffix.lower() == ".json":
            rows = read_json_list(path, layout.encoding)
        else:
            rows = read_table(path, layout.required, encoding=layout.encoding)
    except MissingColumns as error:
        raise MissingColumns(f"{error} {_NAMING}.") from None
    return from_rows(str(path), rows, layout, layout.folder or path.parent, scratch)


def from_rows(name: str, rows: Sequence[Row], layout: TableLayout, folder: Path, scratch: Path) -> Benchmark:
    """Read every row as a case, or refuse the table with all of its faults. A row without an id gets its position."""
    found = list(dict.fromkeys(column for row in rows for column in row.cells))
    if rows and not set(layout.required) <= set(found):
        raise missing_columns_error(name, layout.required, found, _NAMING)
    for column in layout.ignore:
        if plain_name(column) not in found:
            raise InputError(f"{name}: no column named '{column}' to ignore. {suggest(column, found)}")
    reader = _RowReader(rows, layout, _find_option_columns(name, found, layout), folder, scratch)
    cases, problems = [], []
    for place, row in enumerate(rows, start=1):
        try:
            cases.append((row.number, reader.read(row, str(place))))
        except ValueError as error:
            problems.append(f"row {row.number}: {error}")
    problems += cells.find_repeated_ids((number, case.text.id) for number, case in cases)
    if problems or not cases:
        raise InputError(f"{name} needs correcting:" if problems else f"{name} has no rows to audit.", problems)
    read = [case for _, case in cases]
    return Benchmark(name, read, list(reader.notes(read)))


def _find_option_columns(name: str, found: Collection[str], layout: TableLayout) -> list[str]:
    """Return the columns that hold the alternatives. An unused column that seems to hold them is an error."""
    own, ignored = layout.names["alternatives"], set(map(plain_name, layout.ignore))
    if own in found:
        return ["" if own in ignored else own]
    others = set(found) - set(layout.names.values()) - ignored
    if wide := option_columns(others):
        return wide
    if close := get_close_matches("alternatives", others, 1, 0.8) or sorted(
        others & {"options", "choices", "candidates"}
    ):
        raise InputError(
            f"{name}: the column '{close[0]}' would be ignored. Pass --alternatives-column {close[0]}, or "
            f"--ignore-column {close[0]}."
        )
    return [own]


def save_embedded(name: str, data: bytes, scratch: Path) -> Attachment:
    """Save media that a table holds in a cell to a file, so that it does not stay in memory."""
    (path := scratch / sha256(data)).write_bytes(data)
    return Attachment(name, media_kind(path, name) or "audio", path)


class _RowReader:
    """Turns one table's rows into cases. A column that is no known field is read as media or as metadata."""

    def __init__(
        self, rows: Sequence[Row], layout: TableLayout, options: list[str], folder: Path, scratch: Path
    ) -> None:
        ignored = set(map(plain_name, layout.ignore))
        self._names = {
            name: "" if each in ignored - set(layout.required) else each for name, each in layout.names.items()
        }
        self._taken = {column for name, column in self._names.items() if name != "category"} | ignored | set(options)
        self._labels = sorted({self._names["category"], *_LABELS} - ignored)
        grouped = (row for row in rows if row.text(self._names["twin_group"]) in _MISSING)
        are_twins = len({row.text(self._names["prompt"]) for row in grouped}) == 1  # in a group that is named NA
        self._optional = {"recording", "suite"} if are_twins else {"recording", "suite", "twin_group"}
        self._options, self._multiple_choice = options, MultipleChoice(rows, self._names["answer"], options)
        self._folder, self._scratch, self._unopened = Path(os.path.normpath(folder.absolute())), scratch, list[str]()

    def read(self, row: Row, default_id: str) -> AuditCase:
        def text(name: str) -> str:
            column = self._names[name]
            is_gap = row.text(column) in _MISSING and name in self._optional
            return "" if is_gap else cells.parse_text(row, column, name in REQUIRED)

        outcomes, media, metadata = self._multiple_choice.read(row, text("prompt"), text("answer")), {}, {}
        for column, value in _flatten({name: value for name, value in row.cells.items() if name not in self._taken}):
            if attachment := self._attachment(value):
                media[column] = attachment
            elif words := Row(0, {column: value}).text(column):
                metadata[column] = words[:200]
        return AuditCase(
            text=PromptCase(text("id") or default_id, outcomes.prompt, outcomes.answer, outcomes.alternatives),
            suite=SUITE_SPELLINGS.get(text("suite").casefold(), text("suite")),
            twin_group=text("twin_group"),
            recordings=[text("recording")] if text("recording") else (),
            labels=[metadata[column] for column in self._labels if column in metadata],
            metadata=metadata,
            media=media,
            answer_index=outcomes.answer_index,
            local_only=cells.parse_yes_no(row, "local_only"),
        )

    def notes(self, cases: Sequence[AuditCase]) -> Iterator[str]:
        """Yield notes on how the columns were read, and on what could not be read."""
        uses = {
            "options": self._options if len(self._options) > 1 else [],
            "media": sorted({column for case in cases for column in case.media}),
            "metadata": sorted({column for case in cases for column in case.metadata}),
        }
        if said := "; ".join(f"as {use}: {', '.join(columns[:20])}" for use, columns in uses.items() if columns):
            yield f"Columns read {said}."
        if gaps := [each.text.id for each in cases if _MISSING & {each.text.prompt, each.text.answer}]:
            yield f"In {len(gaps)} rows, such as {gaps[0]}, a prompt or an answer such as NA was read as text."
        if self._unopened:
            yield (
                f"Of {len(self._unopened)} media files, such as {self._unopened[0]}, only the names were checked: they "
                f"are not in {self._folder}. --media-folder says where they are."
            )

    def _attachment(self, value: Any) -> Attachment | None:
        """Return the media file that a cell names, or holds as Parquet files on the Hub do. Other cells give None."""
        held = value if isinstance(value, Mapping) else {"path": value}
        name, data = str(held.get("path") or "").strip().replace("\\", "/"), held.get("bytes")
        kinds = kinds_by_ending(name) if "." in name[-5:] else ()
        if isinstance(value, Attachment):
            return value
        if isinstance(data, bytes):
            return save_embedded(name, data, self._scratch)
        if not kinds:
            return None
        try:
            path = Path(os.path.normpath(self._folder / name))  # links are followed: the Hub's cache is made of them
            opened = path.is_relative_to(self._folder) and path.is_file()
        except (OSError, ValueError):
            opened = False
        if not opened:
            self._unopened.append(name)
        seen = PurePosixPath(name).name if PurePosixPath(name).is_absolute() else name
        return Attachment(seen, media_kind(path) or kinds[0], path) if opened else Attachment(seen, kinds[0], None)


def _flatten(cells: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yield the cells, with one level of lists and mappings opened, such as `media: {image: a.png}`."""
    for column, value in cells.items():
        if isinstance(value, Mapping) and not {"path", "bytes"} & set(value):
            yield from ((f"{column}.{key}", each) for key, each in value.items())
        elif isinstance(value, list):
            yield from ((f"{column}.{at}", each) for at, each in enumerate(value[:MAX_ALTERNATIVES], start=1))
        else:
            yield column, value
