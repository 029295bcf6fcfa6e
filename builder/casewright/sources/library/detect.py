"""Detects what kind of collection a path holds, and reads a plain folder's table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.core.errors import InputError
from casewright.io import table_cells
from casewright.io.files import resolve_listed_file
from casewright.io.tables import TABLE_SUFFIXES, MissingColumns, Row, read_table
from casewright.media import media_kind
from casewright.sources.library import datasets, entries, episodes
from casewright.sources.library.entries import LibraryEntry, ReadContext

_ALIASES = (
    table_cells.CREDIT_ALIASES
    | dict.fromkeys(("filename", "file_name", "path", "video", "view_1", "view1"), "file")
    | {"view2": "view_2", "cut_time": "cut"}
)
_COLUMNS = ("file", "label", "category", "suite", *table_cells.CREDIT_COLUMNS)
NO_LICENSE = "it has no licence. Fill in 'license', or pass --license for every row."


@dataclass(frozen=True)
class MediaCollection:
    """What a path lists: its entries, and the table or folder (`listing`) that they came from.

    A fault in a user's own table stops the command. A public collection is often incomplete, so its faulty entries are
    skipped. `omitted` names the fields of its items that the collection does not state.
    """

    name: str
    listing: Path
    entries: Sequence[LibraryEntry]
    user_made: bool = False
    warnings: Sequence[str] = ()
    omitted: frozenset[str] = frozenset()


def read_collection(context: ReadContext, path: Path, encoding: str | None, first: bool) -> MediaCollection:
    """Check what a path lists, without reading its media. In a library's `first` table, each row needs a licence."""
    folder = path.parent.parent if path.match(datasets.ESC50_TABLE) else path
    if (folder / datasets.ESC50_TABLE).is_file():
        return MediaCollection("ESC-50", folder, datasets.read_esc50(context, folder))
    if (path / datasets.FSD50K_TABLES).is_dir():
        return MediaCollection("FSD50K", path, datasets.read_fsd50k(context, path))
    table, *more = _listings(path) if path.is_dir() else [path]
    try:
        rows = [] if table.suffix.lower() == ".json" else read_table(table, ["file"], _ALIASES, encoding)
    except MissingColumns as error:
        raise InputError(f"{error} An episode table has 'view_1' instead, and finished cases go to `import`.") from None
    columns = {name for row in rows for name in row.cells}
    if table.suffix.lower() == ".json" or "conversations" in columns:
        found = list(datasets.read_video_lists(context, [table, *more], encoding))
        return MediaCollection(
            "a list of videos", table.parent, found, omitted=frozenset([] if context.category else ["category"])
        )
    if first and not context.credit.license and (unlicensed := [row.number for row in rows if not row.text("license")]):
        raise InputError(f"{table} needs correcting:", (f"row {number}: {NO_LICENSE}" for number in unlicensed))
    if columns & {"cut", "outcome"}:
        found = episodes.episode_entries(context, table, rows)
        omitted = frozenset({"prompt", "alternatives", "controls", "twin_group"} - columns)
        return MediaCollection(
            "an episode table",
            table,
            found,
            user_made=True,
            warnings=table_cells.unused_column_warnings(rows, episodes.COLUMNS),
            omitted=omitted,
        )
    found = table_cells.parse_rows(table, rows, _COLUMNS, partial(_file_entry, context, table))
    return MediaCollection(
        "a table of files", table, found, user_made=True, warnings=table_cells.unused_column_warnings(rows, _COLUMNS)
    )


def _listings(folder: Path) -> list[Path]:
    """Return the folder's one table, or else its JSON lists."""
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


def _file_entry(context: ReadContext, table: Path, row: Row) -> LibraryEntry:
    path = resolve_listed_file(table, table_cells.parse_text(row, "file", required=True))
    credit = table_cells.parse_credit(row, context.credit).replace(file=path.name)
    if not path.is_file():
        raise ValueError(f"{path}: no such file. Check the path.")
    if (kind := media_kind(path)) == "audio":
        return entries.own_sound_entry(
            context,
            path,
            [row.text("label") or row.text("category") or table_cells.parse_text(row, "label", True)],
            credit,
        )
    category = row.text("category") or context.category or table_cells.parse_text(row, "category", required=True)
    if kind == "image":
        return entries.picture_entry(path, context.taxonomy.parse_category(category, "agentic"), credit)
    return entries.clip_entry(path, context.taxonomy.parse_category(category, "VDR"), credit)
