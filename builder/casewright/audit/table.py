"""The rows of a table, as the members of a benchmark."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path, PurePosixPath
from typing import Any

from casewright.audit.benchmark import Attachment, Benchmark, Member
from casewright.audit.checker import Subject
from casewright.core import cells
from casewright.core.case import SUITE_SPELLINGS, MediaKind
from casewright.core.errors import InputError, suggest
from casewright.core.hashing import sha256
from casewright.core.tables import MissingColumns, Row, plain_name, read_table

FIELDS = ("id", "prompt", "answer", "alternatives", "twin_group", "recording", "category", "suite")
REQUIRED = ("prompt", "answer")
MOST_ALTERNATIVES = 50
_LABELS = ("category", "subcategory")
_SUFFIXES: dict[MediaKind, str] = {
    "image": ".png .jpg .jpeg .webp",
    "audio": ".wav .flac .ogg .mp3",
    "video": ".mp4 .mov .mkv .webm .avi",
}
_KINDS = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_LETTER = re.compile(r"\(?([A-Za-z])[.)]?")


@dataclass(frozen=True)
class Layout:
    """`columns` gives the table's own name for a field. Media paths are relative to `folder`, and stay inside it."""

    columns: Mapping[str, str] = field(default_factory=dict)
    ignore: Collection[str] = ()
    folder: Path | None = None

    def __post_init__(self) -> None:
        for name in self.columns:
            if name not in FIELDS:
                raise InputError(f"A column cannot be named for '{name}'. {suggest(name, FIELDS)}")
        if len(set(map(plain_name, self.columns.values()))) < len(self.columns):
            raise InputError("One column is named for two fields. Give each field a column of its own.")

    @property
    def names(self) -> dict[str, str]:
        """The column of each field."""
        chosen = {name: plain_name(column) for name, column in self.columns.items()}
        return {name: chosen.get(name, "" if name in chosen.values() else name) for name in FIELDS}

    @property
    def required(self) -> list[str]:
        return [column or name for name, column in self.names.items() if name in REQUIRED or name in self.columns]


def read_benchmark(path: Path, layout: Layout, scratch: Path) -> Benchmark:
    try:
        rows = read_table(path, layout.required)
    except MissingColumns as error:
        raise MissingColumns(f"{error} Options such as --prompt-column name the columns that it has.") from None
    return from_rows(str(path), rows, layout, layout.folder or path.parent, scratch)


def from_rows(name: str, rows: Sequence[Row], layout: Layout, folder: Path, scratch: Path) -> Benchmark:
    """Every row is read, or the table is refused with all of its faults. A row without an id is named by its place."""
    found = {column for row in rows for column in row.cells}
    for column in layout.ignore:
        if plain_name(column) not in found:
            raise InputError(f"{name}: no column named '{column}' to ignore. {suggest(column, sorted(found))}")
    reader = _Reader(rows, layout, folder, scratch)
    if reader.names["alternatives"] not in found:
        others = found - reader.taken
        if close := get_close_matches("alternatives", others, 1, 0.8) or sorted(others & {"options", "choices"}):
            raise InputError(
                f"{name}: the column '{close[0]}' would be ignored. Pass --alternatives-column {close[0]}, or "
                f"--ignore-column {close[0]}."
            )
    members, problems = [], []
    for place, row in enumerate(rows, start=1):
        try:
            members.append((row.number, reader.member(row, str(place))))
        except ValueError as error:
            problems.append(f"row {row.number}: {error}")
    problems += cells.repeated((number, member.subject.id) for number, member in members)
    if problems or not members:
        raise InputError(f"{name} needs correcting:" if problems else f"{name} has no rows to audit.", problems)
    return Benchmark(name, [member for _, member in members], reader.notes())


def embedded(name: str, data: bytes, scratch: Path) -> Attachment:
    """Media that a table holds in its cells waits on disk, and not in memory."""
    (path := scratch / sha256(data)).write_bytes(data)
    return Attachment(name, _KINDS.get(PurePosixPath(name).suffix.lower()) or _kind_of(data), path)


class _Reader:
    def __init__(self, rows: Sequence[Row], layout: Layout, folder: Path, scratch: Path) -> None:
        self.names, self._folder, self._scratch = layout.names, folder.resolve(), scratch
        self._ignored = set(map(plain_name, layout.ignore))
        self.taken = {column for name, column in self.names.items() if name != "category"} | self._ignored
        self._labels = {self.names["category"], *_LABELS} - self._ignored
        self._answers = {row.text(self.names["answer"]) for row in rows}
        self._rows, self._unopened = rows, list[str]()
        self._first_number: int | None = None

    def member(self, row: Row, place: str) -> Member:
        def text(name: str) -> str:
            return "" if self.names[name] in self._ignored else cells.words(row, self.names[name], name in REQUIRED)

        prompt, (answer, others, at) = text("prompt"), self._outcomes(text("answer"), self._options(row))
        media, metadata = {}, {}
        for column, value in _flat({name: value for name, value in row.cells.items() if name not in self.taken}):
            if attachment := self._attachment(value):
                media[column] = attachment
            elif words := Row(0, {column: value}).text(column):
                metadata[column] = words[:200]
        return Member(
            Subject(text("id") or place, prompt, answer, others),
            SUITE_SPELLINGS.get(text("suite").casefold(), text("suite")),
            text("twin_group"),
            [text("recording")] if text("recording") else (),
            [metadata[column] for column in sorted(self._labels) if column in metadata],
            metadata,
            media,
            at,
            cells.yes(row, "local_only"),
        )

    def notes(self) -> list[str]:
        if not self._unopened:
            return []
        return [
            f"Of {len(self._unopened)} media files, such as {self._unopened[0]}, only the names were checked: they are "
            f"not in {self._folder}. --media-folder says where they are."
        ]

    def _options(self, row: Row) -> tuple[str, ...]:
        options = cells.several(row, self.names["alternatives"])
        if len(options) > MOST_ALTERNATIVES:
            raise ValueError(f"it has more than the limit of {MOST_ALTERNATIVES} alternatives. Remove some.")
        return options

    def _outcomes(self, answer: str, options: Sequence[str]) -> tuple[str, tuple[str, ...], int | None]:
        """Multiple-choice sets list the answer among the options, and give its text, its letter or its number."""
        same = [at for at, option in enumerate(options) if option.casefold() == answer.casefold()]
        at = same[0] if same else None
        if at is None and (letter := _LETTER.fullmatch(answer)) and any(len(option) > 3 for option in options):
            at = ord(letter[1].upper()) - ord("A")
        elif at is None and _is_number(answer) and any(map(str.isalpha, "".join(options))):
            at = int(answer) - self._counts_from()
        if at is None:
            return answer, tuple(options), None
        if not 0 <= at < len(options):
            raise ValueError(
                f"its answer '{answer}' names none of its {len(options)} options. Write the answer's text."
            )
        return options[at], tuple(each for each in options if each.casefold() != options[at].casefold()), at

    def _counts_from(self) -> int:
        if self._first_number is None:
            last = any(row.text(self.names["answer"]) == str(len(self._options(row))) for row in self._rows)
            self._first_number = 0 if "0" in self._answers else 1 if last else -1
        if self._first_number < 0:
            raise ValueError("nothing shows whether its answer's number counts from 0 or from 1. Write the text.")
        return self._first_number

    def _attachment(self, value: Any) -> Attachment | None:
        """A cell that names a media file, or holds one as Parquet files on the Hub do."""
        held = value if isinstance(value, Mapping) else {"path": value}
        name, data = str(held.get("path") or "").strip().replace("\\", "/"), held.get("bytes")
        kind = _KINDS.get(PurePosixPath(name).suffix.lower()) if "." in name[-5:] else None
        if isinstance(value, Attachment):
            return value
        if isinstance(data, bytes):
            return embedded(name, data, self._scratch)
        if kind is None:
            return None
        try:
            path = (self._folder / name).resolve()
            opened = path.is_relative_to(self._folder) and path.is_file()
        except (OSError, ValueError):
            opened = False
        self._unopened += [] if opened else [name]
        seen = PurePosixPath(name).name if PurePosixPath(name).is_absolute() else name
        return Attachment(seen, kind, path if opened else None)


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 3


def _kind_of(data: bytes) -> MediaKind:
    if data.startswith((b"\x89PNG", b"\xff\xd8")) or data[8:12] == b"WEBP":
        return "image"
    return "video" if data[4:8] == b"ftyp" or data.startswith(b"\x1aE\xdf\xa3") else "audio"


def _flat(cells: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """One level of lists and mappings is opened, such as `media: {image: a.png}`."""
    for column, value in cells.items():
        if isinstance(value, Mapping) and not {"path", "bytes"} & set(value):
            yield from ((f"{column}.{key}", each) for key, each in value.items())
        elif isinstance(value, list):
            yield from ((f"{column}.{at}", each) for at, each in enumerate(value[:MOST_ALTERNATIVES], start=1))
        else:
            yield column, value
