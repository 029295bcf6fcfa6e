"""Tells what kind of collection a path holds, and reads a plain folder's table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.core.errors import InputError
from casewright.io import table_cells
from casewright.io.files import beside
from casewright.io.tables import TABLE_SUFFIXES, MissingColumns, Row, read_table
from casewright.media import media_kind
from casewright.sources.library import datasets, entries, episodes
from casewright.sources.library.entries import LibraryEntry, Reading

_ALIASES = (
    table_cells.CREDIT_ALIASES
    | dict.fromkeys(("filename", "file_name", "path", "video", "view_1", "view1"), "file")
    | {"view2": "view_2", "cut_time": "cut"}
)
_COLUMNS = ("file", "label", "category", "suite", *table_cells.CREDIT_COLUMNS)
NO_LICENSE = "it has no licence. Fill in 'license', or pass --license for every row."


@dataclass(frozen=True)
class Collection:
    """A fault in a user's `own` table stops the whole. A public collection is often incomplete, so it goes on.

    `omitted` names the fields of its items that it does not state.
    """

    name: str
    listing: Path
    entries: Sequence[LibraryEntry]
    own: bool = False
    warnings: Sequence[str] = ()
    omitted: frozenset[str] = frozenset()


def read_collection(reading: Reading, path: Path, encoding: str | None, first: bool) -> Collection:
    """Check what a path lists, without reading its media. In a library's `first` table, each row needs a licence."""
    folder = path.parent.parent if path.match(datasets.ESC50_TABLE) else path
    if (folder / datasets.ESC50_TABLE).is_file():
        return Collection("ESC-50", folder, datasets.esc50(reading, folder))
    if (path / datasets.FSD50K_TABLES).is_dir():
        return Collection("FSD50K", path, datasets.fsd50k(reading, path))
    table, *more = _listings(path) if path.is_dir() else [path]
    try:
        rows = [] if table.suffix.lower() == ".json" else read_table(table, ["file"], _ALIASES, encoding)
    except MissingColumns as error:
        raise InputError(f"{error} An episode table has 'view_1' instead, and finished cases go to `import`.") from None
    columns = {name for row in rows for name in row.cells}
    if table.suffix.lower() == ".json" or "conversations" in columns:
        found = list(datasets.video_lists(reading, [table, *more], encoding))
        return Collection(
            "a list of videos", table.parent, found, omitted=frozenset([] if reading.category else ["category"])
        )
    if first and not reading.credit.license and (bare := [row.number for row in rows if not row.text("license")]):
        raise InputError(f"{table} needs correcting:", (f"row {number}: {NO_LICENSE}" for number in bare))
    if columns & {"cut", "outcome"}:
        found = episodes.episode_entries(reading, table, rows)
        omitted = frozenset({"prompt", "alternatives", "controls", "twin_group"} - columns)
        return Collection("an episode table", table, found, True, table_cells.ignored(rows, episodes.COLUMNS), omitted)
    found = table_cells.each_row(table, rows, _COLUMNS, partial(_file, reading, table))
    return Collection("a table of files", table, found, True, table_cells.ignored(rows, _COLUMNS))


def _listings(folder: Path) -> list[Path]:
    """The folder's one table, or else its JSON lists."""
    files = sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith((".", "~$")))
    tables = [path for path in files if path.suffix.lower() in TABLE_SUFFIXES and path.suffix.lower() != ".txt"]
    if len(tables) > 1:
        raise InputError(f"{folder} has several tables ({', '.join(t.name for t in tables)}). Give the path of one.")
    if not (found := tables or [path for path in files if path.suffix.lower() == ".json"]):
        raise InputError(
            f"{folder} is not ESC-50 or FSD50K, and has no table or JSON list. Add a table, such as metadata.csv, with "
            "the columns file, author and license, and label (for sounds) or category (for pictures and clips)."
        )
    return found


def _file(reading: Reading, table: Path, row: Row) -> LibraryEntry:
    path = beside(table, table_cells.words(row, "file", required=True))
    credit = table_cells.credit(row, reading.credit).replace(file=path.name)
    if not path.is_file():
        raise ValueError(f"{path}: no such file. Check the path.")
    if (kind := media_kind(path)) == "audio":
        return entries.sound(
            reading, path, [row.text("label") or row.text("category") or table_cells.words(row, "label", True)], credit
        )
    category = row.text("category") or reading.category or table_cells.words(row, "category", required=True)
    if kind == "image":
        return entries.picture(path, reading.taxonomy.place_of(category, "agentic"), credit)
    return entries.clip(path, reading.taxonomy.place_of(category, "VDR"), credit)
