"""Reads the rows of a table as the cases of a benchmark."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from casewright.audit.benchmark import Attachment, AuditCase, Benchmark
from casewright.audit.leaks.checker import PromptCase
from casewright.audit.options import TableLayout
from casewright.audit.readers.columns import find_columns
from casewright.audit.readers.media_cells import MediaCells, names_media, names_part
from casewright.audit.readers.multiple_choice import MAX_ALTERNATIVES, QuestionReader, TableQuestion
from casewright.audit.readers.option_lists import cell_text
from casewright.audit.readers.row_places import RowPlaces, numbered_repeats
from casewright.audit.readers.table_file import TableFile, open_table
from casewright.audit.reading import TableReading
from casewright.core.errors import InputError
from casewright.io import table_cells as cells
from casewright.io.nested_rows import NestedRow
from casewright.io.tables import Row

_MISSING = {"NA", "NaN", "nan", "<NA>", "#N/A", "NULL"}  # as R, pandas, Excel and databases write an empty cell
_LABELS = ("category", "subcategory", "sub_category")
_HINTS = ("hint", "hints", "提示")
_LARGEST_GROUP = 0.2  # of the rows. A larger one would not fit in a fold.


@dataclass(frozen=True, kw_only=True)
class TableBenchmark(Benchmark):
    """A benchmark that was read from a table, with the question behind each case."""

    file: TableFile
    questions: Sequence[TableQuestion]


def read_benchmark(path: Path, layout: TableLayout, scratch: Path) -> TableBenchmark:
    """Read a table file as a benchmark. Embedded media is saved in `scratch`."""
    return from_rows(str(path), open_table(path, layout), layout, MediaCells(layout.folder or path.parent, scratch))


def from_rows(name: str, file: TableFile, layout: TableLayout, media: MediaCells) -> TableBenchmark:
    """Read every row as a case, or refuse the table with all of its faults."""
    if not file.rows:
        raise InputError(f"{name} has no rows to audit.")
    reader = _RowReader(name, file.rows, layout, media)
    questions, cases, problems = [], [], []
    for position, row in enumerate(reader.rows, start=1):
        try:
            question = reader.questions.read(row)
            cases.append(reader.read(question, position))
            questions.append(question)
        except ValueError as error:
            problems.append(f"{reader.places.describe(row)}: {error}")
    if problems := problems or reader.repeated_ids(questions, cases):
        raise InputError(f"{name} needs correcting:", problems)
    notes, ids = list(reader.notes(cases)), numbered_repeats([case.text.id for case in cases])
    cases = [replace(case, text=replace(case.text, id=new)) for case, new in zip(cases, ids, strict=True)]
    reading = reader.reading(file.format, questions, cases)
    return TableBenchmark(name, _with_recordings(cases), notes, reading=reading, file=file, questions=questions)


class _RowReader:
    """Turns one table's rows into cases. A column that is no known field is read as media or as metadata."""

    def __init__(self, name: str, rows: Sequence[Row], layout: TableLayout, media: MediaCells) -> None:
        self._columns, self._media, self.places = find_columns(name, rows, layout), media, RowPlaces(rows)
        self._names, self._id_is_named = dict(self._columns.fields), "id" in layout.columns
        stated = [self._names["prompt"], self._names["answer"], *self._columns.options]
        # An object with none of the keys of a question is another kind of record.
        other = {id(row): row for row in rows if isinstance(row, NestedRow) and row.cells.keys().isdisjoint(stated)}
        self.rows = [row for row in rows if id(row) not in other]
        self._left_out = list(map(self.places.describe, other.values()))
        self.questions = QuestionReader(name, self.rows, self._columns, layout.numeric_answers)
        self._taken = {column for field, column in self._names.items() if field != "category"}
        self._taken |= {*self._columns.ignored, *self._columns.options, *self.questions.repeats}
        self._suites: dict[str, str] = {}  # the first spelling of each
        self._labels = sorted({self._names["category"], *_LABELS})
        grouped = (row for row in rows if row.text(self._names["twin_group"]) in _MISSING)
        are_twins = len({row.text(self._names["prompt"]) for row in grouped}) == 1  # in a group that is named NA
        self._optional = {"recording", "suite"} if are_twins else {"recording", "suite", "twin_group"}
        if self.places.nested and not self._id_is_named and len({r.text(self._names["id"]) for r in rows}) < len(rows):
            self._names["id"] = ""  # it counts within each group
        self._by_id = {row.text(self._names["id"]): row for row in rows} if self._names["id"] else {}

    def read(self, question: TableQuestion, position: int) -> AuditCase:
        row = question.row

        def text(name: str) -> str:
            column = self._names[name]
            return "" if row.text(column) in _MISSING and name in self._optional else cells.parse_text(row, column)

        media, metadata = {}, self.places.group_keys(row)
        for column, value in _flatten({name: value for name, value in row.cells.items() if name not in self._taken}):
            if attachment := self._media.read(value) or self._picture_of_other_row(column, cell_text(value)):
                media[column] = attachment
            elif words := cell_text(value):
                metadata[column] = words[:200]
        names = [file.name or str(file.path) for file in media.values()]
        names += [value for column, value in metadata.items() if names_media(column) and value not in _MISSING]
        case_id = text("id") or self.places.default_id(row, position)
        return AuditCase(
            text=PromptCase(case_id, question.prompt, question.answer, question.alternatives),
            suite=self._suites.setdefault(text("suite").casefold(), text("suite")),
            twin_group=text("twin_group"),
            recordings=[text("recording")] if text("recording") else (),
            labels=[metadata[column] for column in self._labels if column in metadata],
            hint="; ".join(row.text(column) for column in _HINTS if column in metadata),
            metadata=metadata,
            media=media,
            answer_index=question.position,
            local_only=cells.parse_yes_no(row, "local_only"),
            media_id="; ".join(names) or self.places.group(row),
            media_part="; ".join(value for column, value in metadata.items() if names_part(column)),
            key_faults=question.faults,
        )

    def _picture_of_other_row(self, column: str, cell: str) -> Attachment | None:
        """Return the picture in the row whose id a cell holds. MMBench stores each picture once, in that way."""
        other = self._by_id.get(cell) if cell and names_media(column) else None
        found = self._media.read(other.cells.get(column)) if other else None
        return found if found and not found.name else None

    def repeated_ids(self, questions: Sequence[TableQuestion], cases: Sequence[AuditCase]) -> list[str]:
        """Return a problem for each row that repeats an id and its prompt, or any id in a column that was named."""
        first: dict[tuple[str, str], Row] = {}
        return [
            f"{self.places.describe(each.row)}: it repeats {self.places.describe(earlier).removeprefix('at ')}. Remove "
            f"it, or give it an id of its own. Or number the rows, with --ignore-column {self._names['id']}."
            for each, case in zip(questions, cases, strict=True)
            if each.row.text(self._names["id"])
            and (earlier := first.setdefault((case.text.id, "" if self._id_is_named else each.prompt), each.row))
            is not each.row
        ]

    def reading(self, file_format: str, questions: Sequence[TableQuestion], cases: Sequence[AuditCase]) -> TableReading:
        """Return the record of how the table was read."""
        uses: dict[str, Sequence[str]] = {field: [column] for field, column in self._names.items() if column}
        uses.pop("alternatives", None)
        uses["options" if self.questions.offers else "wrong_options"] = self._columns.options
        uses["answer_again"] = self.questions.repeats
        uses["media"] = sorted({column for case in cases for column in case.media})
        uses["metadata"] = sorted({column for case in cases for column in case.metadata})
        return TableReading(
            format=f"{file_format}, at {self.places.pattern}" if self.places.pattern else file_format,
            rows=len(cases),
            columns={use: tuple(columns) for use, columns in uses.items() if columns},
            options=dict(Counter(each.options.style for each in questions if each.options.texts).most_common()),
            answers=dict(Counter(each.key.style for each in questions if each.key.style).most_common()),
            unanswered=tuple(
                case.text.id for case, each in zip(cases, questions, strict=True) if not (each.answer or each.key.fault)
            ),
        )

    def notes(self, cases: Sequence[AuditCase]) -> Iterator[str]:
        """Yield notes on what could not be read, or may have been misread."""
        if not self._names["prompt"]:
            yield "The rows are pairs of a right and a wrong caption. They have no prompt that could leak."
        if self._left_out:
            count, first = len(self._left_out), self._left_out[0].removeprefix("at ")
            yield f"{count} objects, such as {first}, have no prompt, options or answer, and were left out."
        if repeated := [name for name, times in Counter(case.text.id for case in cases).items() if times > 1]:
            yield f"{len(repeated)} ids are on several rows, such as {repeated[0]}. Later rows got #2, #3 and so on."
        if gaps := [each.text.id for each in cases if _MISSING & {each.text.prompt, each.text.answer}]:
            yield f"In {len(gaps)} rows, such as {gaps[0]}, a prompt or an answer such as NA was read as text."
        if unopened := self._media.unopened:
            yield (
                f"Of {len(set(unopened))} media files, such as {unopened[0]}, only the names were checked: they "
                f"are not in {self._media.folder}. --media-folder says where they are."
            )


def _with_recordings(cases: list[AuditCase]) -> list[AuditCase]:
    """Give rows that name the same media one recording, so that they stay in one fold even if it cannot be opened."""
    sizes = Counter(case.media_id for case in cases if case.media_id)
    if any(case.recordings for case in cases) or max(sizes.values(), default=0) > _LARGEST_GROUP * len(cases):
        return cases
    return [replace(case, recordings=[case.media_id]) if sizes[case.media_id] > 1 else case for case in cases]


def _flatten(cells: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yield the cells, with one level of lists and mappings opened, such as `media: {image: a.png}`."""
    for column, value in cells.items():
        if isinstance(value, Mapping) and not {"path", "bytes"} & set(value):
            yield from ((f"{column}.{key}", each) for key, each in value.items())
        elif isinstance(value, list):
            yield from ((f"{column}.{at}", each) for at, each in enumerate(value[:MAX_ALTERNATIVES], start=1))
        else:
            yield column, value
