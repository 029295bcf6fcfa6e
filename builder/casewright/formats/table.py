"""The format `table`: the user's own finished cases, one in each row. Plug-ins' rows are read here too."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.core.case import AXES, ID_PATTERN, Case, Hidden, Inputs, MediaKind, Provenance, Scene, by_group
from casewright.core.controls import chunks
from casewright.core.errors import InputError
from casewright.core.hashing import digest
from casewright.formats.base import Format, register_format
from casewright.formats.reading import CaseReader, ImportRequest
from casewright.io import case_columns, table_cells
from casewright.io.files import resolve_listed_file
from casewright.io.tables import TABLE_SUFFIXES, MissingColumns, Row, read_table
from casewright.io.templates import join_words
from casewright.media import Blob, read_clean_image
from casewright.media.sound import read_sound
from casewright.media.video import Footage

_CONTINUATION = "continuation"
_COLUMNS = (*case_columns.SHARED_COLUMNS, "target", "anchors", _CONTINUATION, *AXES)
_ID_COLUMNS = ("image", "view_1", "view_2", "audio", "video", _CONTINUATION)  # stored default ids hash them in order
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
        self.listing, self._request, self._suites = listing, request, request.taxonomy.suites
        self._roles = list(dict.fromkeys(role for suite in self._suites.values() for role in suite.inputs))
        self._columns, rows = {*_COLUMNS, *self._roles}, case_columns.with_shared_names(rows, self._roles)
        self.warnings = case_columns.attribute_notes(rows, self._columns)
        self.omitted = set(_OPTIONAL).difference(*(row.cells for row in rows))
        self._listed = table_cells.parse_rows(listing, rows, self._columns, self._read)
        problems = table_cells.find_repeated_ids((each.row, each.case.id) for each in self._listed)
        problems += self._twin_faults()
        if problems:
            raise InputError(f"{listing} needs correcting:", problems)

    def cases(self, seed: int, is_stored: Callable[[str], bool]) -> Iterator[tuple[Case, list[Blob]]]:
        """Yield each case with its files. A default id is salted, or guessing a file's name would confirm it."""
        groups, problems = by_group(each.case for each in self._listed), []
        for each in self._listed:
            kinds = self._suites.of(each.case).inputs
            try:
                blobs = {role: clean_media(kinds.get(role, "video"), path) for role, path in each.files.items()}
            except InputError as error:
                problems.append(f"row {each.row}: {error}")
                continue
            case, files = each.case, {role: blob.file for role, blob in blobs.items()}
            others = dict.fromkeys((*case.hidden.alternatives, *(twin.hidden.answer for twin in groups[case.group])))
            hidden = case.hidden.replace(
                alternatives=tuple(other for other in others if other != case.hidden.answer),
                reference={role: file for role, file in files.items() if role == _CONTINUATION},
            )
            inputs = case.inputs.replace(media={role: files[role] for role in kinds})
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
            shared = self._suites.shares_prompt
            twins = [(case.suite, case.category, case.inputs.prompt if shared(case) else "") for case in group]
            faults = table_cells.twin_faults(name, twins)
            if not all(case.twin_group for case in group):
                faults.append(f"'{name}' is both an id and a twin group. Rename one.")
            yield from (f"row {rows_by_id[group[0].id]}: {fault}" for fault in faults)

    def _read(self, row: Row) -> _Listed:
        suite, category = self._request.taxonomy.parse_category(row.text("category"), row.text("suite"))
        names = self._file_names(row, suite)
        files = {role: resolve_listed_file(self.listing, name) for role, name in names.items()}
        for role in self._suites[suite].roles("video"):
            if files[role] == files.get(_CONTINUATION):
                raise ValueError(f"'{role}' is also the hidden 'continuation'. Cut it, or use an episode table.")
        if missing := [path for path in files.values() if not path.is_file()]:
            raise ValueError(f"{missing[0]}: no such file. Check the path.")
        keys = table_cells.parse_controls(row)
        prompt = table_cells.parse_text(row, "prompt", required=not keys)
        answer = table_cells.parse_text(row, "answer", required=True)
        spelt = [names.get(role, "").replace("\\", "/") for role in dict.fromkeys((*_ID_COLUMNS, *names))]
        spelt += [] if self._suites[suite].inputs else [prompt]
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
            provenance=Provenance(
                source=self.source,
                credits=(table_cells.parse_credit(row, self._request.credit),),
                attributes=case_columns.parse_attributes(row, self._columns),
            ),
        )
        return _Listed(row.number, case, bool(row.text("id")), files)

    def _file_names(self, row: Row, suite: str) -> dict[str, str]:
        """Return a row's paths as they are written, by role."""
        roles, names = list(self._suites[suite].inputs), {}
        if spare := [role for role in self._roles if row.text(role) and role not in roles]:
            has = join_words(roles, "and") if roles else "only a prompt"
            raise ValueError(f"a case of {suite} has {has}, and no {spare[0]}. Empty that cell.")
        for role in roles:
            stands_in = role == roles[0] and not row.text(role) and row.text(case_columns.FIRST_INPUT)
            names[role] = table_cells.parse_text(row, case_columns.FIRST_INPUT if stands_in else role, required=True)
        return names | ({_CONTINUATION: name} if (name := table_cells.parse_text(row, _CONTINUATION)) else {})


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


def clean_media(kind: MediaKind, path: Path) -> Blob:
    """Read a media file and encode it again, without tags that could give the answer away."""
    if kind == "audio":
        return read_sound(path).blob()
    if kind == "video":
        footage = Footage(path)
        return footage.cut(0, footage.seconds)
    return read_clean_image(path)


def _is_table(path: Path) -> bool:
    return path.suffix.lower() in TABLE_SUFFIXES and not path.is_dir()


def _read_table(request: ImportRequest) -> CaseReader:
    for aliases in ({}, case_columns.ANSWER_ALIASES):
        try:
            rows = read_table(request.path, ("prompt", "answer"), aliases, request.encoding)
        except MissingColumns as error:
            missing = error
        else:
            return TableReader(request, request.path, rows)
    raise InputError(f"{missing} Episodes and plain files go to `casewright library add`.")


register_format(Format(name="table", recognize=_is_table, read=_read_table, priority=1))
