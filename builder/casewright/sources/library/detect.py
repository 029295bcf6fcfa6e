"""Detects what kind of collection a path holds, and passes it to its reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.core.errors import InputError
from casewright.io import case_columns
from casewright.io.case_columns import FIRST_INPUT
from casewright.io.tables import TABLE_SUFFIXES, MissingColumns, Row, read_table
from casewright.media import kinds_by_ending
from casewright.sources.library import datasets
from casewright.sources.library.entries import LibraryEntry, ReadContext
from casewright.sources.library.episodes import FIRST_CAMERA, OPTIONAL, EpisodeTable
from casewright.sources.library.plain_files import FileTable

_ALIASES = {"cut_time": "cut"}
_HEADER_NAMES = (FIRST_INPUT, "answer", "outcome", "filename", "file_name", "path")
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
    if files := _loose_files(context, path):
        return _read_loose_files(context, path, files, first)
    table, *more = _listings(path) if path.is_dir() else [path]
    roles = [role for suite in context.taxonomy.suites.values() for role in suite.inputs]
    path_columns = list(dict.fromkeys((*FIRST_CAMERA, *roles)))
    rows = [] if table.suffix.lower() == ".json" else _read_rows(table, path_columns, encoding)
    columns = {name for row in rows for name in row.cells}
    if table.suffix.lower() == ".json" or "conversations" in columns:
        found = list(datasets.read_video_lists(context, [table, *more], encoding))
        omitted = frozenset([] if context.category else ["suite", "category"])
        return MediaCollection("a list of videos", table.parent, found, omitted=omitted)
    if first and not context.credit.license and (unlicensed := [row.number for row in rows if not row.text("license")]):
        raise InputError(f"{table} needs correcting:", (f"row {number}: {NO_LICENSE}" for number in unlicensed))
    if columns & {"cut", "answer"}:
        episodes, omitted = EpisodeTable(context, table, rows, path_columns), frozenset(OPTIONAL) - columns
        return MediaCollection(
            "an episode table", table, episodes.entries, user_made=True, warnings=episodes.warnings, omitted=omitted
        )
    listed = FileTable(context, table, rows, path_columns)
    return MediaCollection("a table of files", table, listed.entries, user_made=True, warnings=listed.warnings)


def _read_rows(table: Path, path_columns: Sequence[str], encoding: str | None) -> list[Row]:
    """Read a table whose header has `file`, `answer` or a role, and give its columns their shared names."""
    errors = []
    for name in (*_HEADER_NAMES, *path_columns):
        try:
            return case_columns.with_shared_names(read_table(table, [name], _ALIASES, encoding), path_columns)
        except InputError as error:  # the search for a missing name also tries separators that the table does not use
            errors.append(error)
    if fault := next((error for error in errors if not isinstance(error, MissingColumns)), None):
        raise fault
    raise InputError(f"{errors[0]} An episode table has 'answer', and a column for each role.")


def _loose_files(context: ReadContext, path: Path) -> list[Path]:
    """Return the media file at `path`, or those in a folder that has no table and that the options describe."""
    if not path.is_dir():
        return [path] if kinds_by_ending(path.name) else []
    files = _visible_files(path)
    if not (context.shows or context.label or context.category) or any(_is_table(f) or _is_list(f) for f in files):
        return []
    return [file for file in files if kinds_by_ending(file.name)]


def _read_loose_files(context: ReadContext, path: Path, files: Sequence[Path], first: bool) -> MediaCollection:
    """Read files that have no table as if they had one, with the options in every row."""
    if not files[0].is_file():
        raise InputError(f"{path}: no such file. Check the path.")
    if first and not context.credit.license:
        raise InputError(f"{path} has no licence. Pass --license, such as --license cc-by-4.0.")
    rows = [Row(number, {FIRST_INPUT: file.name}) for number, file in enumerate(files)]
    try:
        listed = FileTable(context, files[0], rows, ())
    except InputError as error:
        faults = dict.fromkeys(problem.partition(": ")[2] for problem in error.problems)
        raise InputError(f"{path} was not added:", faults) from None
    name = "a folder of files" if path.is_dir() else "one file"
    return MediaCollection(name, files[0].parent, listed.entries, user_made=True, warnings=listed.warnings)


def _visible_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith((".", "~$")))


def _is_table(path: Path) -> bool:
    return path.suffix.lower() in TABLE_SUFFIXES and path.suffix.lower() != ".txt"


def _is_list(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def _listings(folder: Path) -> list[Path]:
    """Return the folder's one table, or else its JSON lists."""
    files = _visible_files(folder)
    tables = list(filter(_is_table, files))
    if len(tables) > 1:
        raise InputError(f"{folder} has several tables ({', '.join(t.name for t in tables)}). Give the path of one.")
    if not (found := tables or list(filter(_is_list, files))):
        raise InputError(
            f"{folder} is not ESC-50 or FSD50K, and has no table or JSON list. Add a table, such as metadata.csv, with "
            "the columns file, author and license, and label (for sounds), shows or category (for pictures and clips). "
            "If its files are all alike, pass --label, --shows or --category instead."
        )
    return found
