"""The format `table`: the user's own finished cases, one in each row. Plug-ins' rows are read here too."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.core.case import AXES, ID_PATTERN, Case, Hidden, Inputs, Provenance, Scene, Suite, by_group
from casewright.core.controls import chunks
from casewright.core.credits import StatedCredit
from casewright.core.errors import InputError
from casewright.core.hashing import digest
from casewright.definition.taxonomy import Taxonomy
from casewright.formats.base import Format, register_format
from casewright.formats.reading import CaseReader, ImportRequest
from casewright.io import table_cells
from casewright.io.files import resolve_listed_file
from casewright.io.tables import TABLE_SUFFIXES, MissingColumns, Row, read_table
from casewright.media import Blob, read_clean_image
from casewright.media.sound import read_sound
from casewright.media.video import Footage

ROLES: Mapping[Suite, tuple[str, ...]] = {
    "agentic": ("image",),
    "MSR": ("view_1", "view_2"),
    "ADR": ("image", "audio"),
    "VDR": ("video",),
    "AVIR": ("video", "audio"),
}
_FILES = ("image", "view_1", "view_2", "audio", "video", "continuation")
_WORDS = ("id", "suite", "category", "twin_group", "prompt", "answer", "alternatives", "target", "anchors", "controls")
_OPTIONAL = ("twin_group", "alternatives", "target", "anchors", "controls", "continuation", *AXES)


@dataclass(frozen=True)
class _Listed:
    """A row's case before its media is read. Unless it is `named`, its id so far is a hash of its cells."""

    row: int
    case: Case
    named: bool
    files: Mapping[str, Path]


class TableReader(CaseReader):
    """Rows of cases, whose cells have all been checked. Media is read, and saved without its tags, case by case."""

    source = "own"
    keeps_originals = False

    def __init__(self, request: ImportRequest, listing: Path, rows: Sequence[Row]) -> None:
        self.listing = listing
        columns = (*_WORDS, *_FILES, *AXES, *table_cells.CREDIT_COLUMNS)
        self.warnings = table_cells.unused_column_warnings(rows, columns)
        self.omitted = set(_OPTIONAL).difference(*(row.cells for row in rows))
        read_row = partial(self._read, request.taxonomy, request.credit)
        self._listed = table_cells.parse_rows(listing, rows, columns, read_row)
        problems = table_cells.find_repeated_ids((each.row, each.case.id) for each in self._listed)
        problems += self._twin_faults()
        if problems:
            raise InputError(f"{listing} needs correcting:", problems)

    def cases(self, seed: int, is_stored: Callable[[str], bool]) -> Iterator[tuple[Case, list[Blob]]]:
        """Yield each case with its files. A default id is salted, or guessing a file's name would confirm it."""
        groups, problems = by_group(each.case for each in self._listed), []
        for each in self._listed:
            try:
                blobs = {role: clean_media(role, path) for role, path in each.files.items()}
            except InputError as error:
                problems.append(f"row {each.row}: {error}")
                continue
            case, files = each.case, {role: blob.file for role, blob in blobs.items()}
            others = dict.fromkeys((*case.hidden.alternatives, *(twin.hidden.answer for twin in groups[case.group])))
            hidden = case.hidden.replace(
                alternatives=tuple(other for other in others if other != case.hidden.answer),
                reference={role: file for role, file in files.items() if role == "continuation"},
            )
            inputs = case.inputs.replace(media={role: files[role] for role in ROLES[case.suite]})
            salted = f"{case.suite.lower()}-{digest('id', seed, case.id)[:12]}"
            name = case.id if each.named or is_stored(case.id) else salted
            hidden = hidden.replace(salt=digest("salt", seed, name))
            yield case.replace(id=name, inputs=inputs, hidden=hidden), list(blobs.values())
        if problems:
            raise InputError(f"{self.listing} was not imported:", problems)

    def _twin_faults(self) -> Iterator[str]:
        rows_by_id = {each.case.id: each.row for each in self._listed}
        for name, group in by_group(each.case for each in self._listed).items():
            if not any(case.twin_group for case in group):
                continue
            faults = table_cells.twin_faults(name, [(case.suite, case.category, case.inputs.prompt) for case in group])
            if not all(case.twin_group for case in group):
                faults.append(f"'{name}' is both an id and a twin group. Rename one.")
            yield from (f"row {rows_by_id[group[0].id]}: {fault}" for fault in faults)

    def _read(self, taxonomy: Taxonomy, default: StatedCredit, row: Row) -> _Listed:
        suite, category = taxonomy.parse_category(
            table_cells.parse_text(row, "category", required=True), row.text("suite")
        )
        names = {role: table_cells.parse_text(row, role, required=role in ROLES[suite]) for role in _FILES}
        if spare := [role for role, name in names.items() if name and role not in (*ROLES[suite], "continuation")]:
            raise ValueError(f"a case of {suite} has {' and '.join(ROLES[suite])}, and no {spare[0]}. Empty that cell.")
        files = {role: resolve_listed_file(self.listing, name) for role, name in names.items() if name}
        if "video" in files and files["video"] == files.get("continuation"):
            raise ValueError("'video' is also the hidden 'continuation'. Cut it, or use an episode table.")
        if missing := [path for path in files.values() if not path.is_file()]:
            raise ValueError(f"{missing[0]}: no such file. Check the path.")
        keys = table_cells.parse_controls(row)
        prompt = table_cells.parse_text(row, "prompt", required=not keys)
        answer = table_cells.parse_text(row, "answer", required=True)
        spelt = [name.replace("\\", "/") for name in names.values()]
        case_id = table_cells.parse_text(row, "id") or f"{suite.lower()}-{digest(category, spelt, keys)[:12]}"
        if not re.fullmatch(ID_PATTERN, case_id):
            raise ValueError(f"'{case_id[:60]}' cannot be an id. Use letters, digits and _ . - alone.")
        case = Case(
            id=case_id,
            suite=suite,
            category=category,
            scene=Scene(**{axis: table_cells.parse_text(row, axis) or None for axis in AXES}),
            twin_group=table_cells.parse_text(row, "twin_group") or None,
            inputs=Inputs(prompt=prompt, controls=chunks(keys)),
            hidden=Hidden(
                outcome=answer,
                answer=answer,
                alternatives=table_cells.parse_list(row, "alternatives"),
                target=table_cells.parse_text(row, "target") or None,
                anchors=table_cells.parse_list(row, "anchors"),
                salt="",
            ),
            provenance=Provenance(source=self.source, credits=(table_cells.parse_credit(row, default),)),
        )
        return _Listed(row.number, case, bool(row.text("id")), files)


def read_rows(request: ImportRequest, listing: Path, rows: Iterable[Mapping[str, object]]) -> CaseReader:
    """Read cases from rows that have the columns of a table of cases, with all the checks that a table gets.

    `listing` is the file that the rows came from. Media paths are relative to its folder, and cannot leave it.
    """
    numbered = []
    for number, cells in enumerate(rows, start=1):
        if not (isinstance(cells, Mapping) and all(isinstance(column, str) for column in cells)):
            raise TypeError(f"row {number} is not a mapping from column names to values")
        numbered.append(Row(number, {name: list(v) if isinstance(v, tuple) else v for name, v in cells.items()}))
    return TableReader(request, Path(listing), numbered)


def clean_media(role: str, path: Path) -> Blob:
    """Read a media file and encode it again, without tags that could give the answer away."""
    if role == "audio":
        return read_sound(path).blob()
    if role in ("video", "continuation"):
        footage = Footage(path)
        return footage.cut(0, footage.seconds)
    return read_clean_image(path)


def _is_table(path: Path) -> bool:
    return path.suffix.lower() in TABLE_SUFFIXES and not path.is_dir()


def _read_table(request: ImportRequest) -> CaseReader:
    aliases = table_cells.CREDIT_ALIASES | {"view1": "view_1", "view2": "view_2"}
    try:
        rows = read_table(request.path, ("prompt", "answer"), aliases, request.encoding)
    except MissingColumns as error:
        raise InputError(f"{error} Episodes and plain files go to `casewright library add`.") from None
    return TableReader(request, request.path, rows)


register_format(Format(name="table", recognize=_is_table, read=_read_table, priority=1))
