"""Reads a table of the user's own finished cases."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.core.case import AXES, ID_PATTERN, Case, Hidden, Inputs, Provenance, Scene, Suite, by_group
from casewright.core.controls import chunks
from casewright.core.credits import StatedCredit
from casewright.core.errors import InputError
from casewright.core.hashing import digest
from casewright.definition.taxonomy import Taxonomy
from casewright.io import table_cells
from casewright.io.files import beside
from casewright.io.tables import MissingColumns, Row, read_table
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
    """A case that is not `named` has a hash of its cells as its id so far."""

    row: int
    case: Case
    named: bool
    files: Mapping[str, Path]


class OwnCases:
    """A table whose cells have all been checked. Its media is read, and saved without its tags, case by case."""

    source = "own"

    def __init__(self, path: Path, taxonomy: Taxonomy, default: StatedCredit, encoding: str | None) -> None:
        self._path, aliases = path, table_cells.CREDIT_ALIASES | {"view1": "view_1", "view2": "view_2"}
        try:
            rows = read_table(path, ("prompt", "answer"), aliases, encoding)
        except MissingColumns as error:
            raise InputError(f"{error} Episodes and plain files go to `casewright library add`.") from None
        columns = (*_WORDS, *_FILES, *AXES, *table_cells.CREDIT_COLUMNS)
        self.warnings = table_cells.ignored(rows, columns)
        self.omitted = set(_OPTIONAL).difference(*(row.cells for row in rows))
        self._listed = table_cells.each_row(path, rows, columns, partial(self._read, taxonomy, default))
        rows_by_id = {each.case.id: each.row for each in self._listed}
        problems = table_cells.repeated((each.row, each.case.id) for each in self._listed)
        for name, group in by_group(each.case for each in self._listed).items():
            if any(case.twin_group for case in group):
                faults = table_cells.twin_faults(
                    name, [(case.suite, case.category, case.inputs.prompt) for case in group]
                )
                faults += (
                    []
                    if all(c.twin_group for c in group)
                    else [f"'{name}' is both an id and a twin group. Rename one."]
                )
                problems += (f"row {rows_by_id[group[0].id]}: {fault}" for fault in faults)
        if problems:
            raise InputError(f"{path} needs correcting:", problems)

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
            raise InputError(f"{self._path} was not imported:", problems)

    def _read(self, taxonomy: Taxonomy, default: StatedCredit, row: Row) -> _Listed:
        suite, category = taxonomy.place_of(table_cells.words(row, "category", required=True), row.text("suite"))
        names = {role: table_cells.words(row, role, required=role in ROLES[suite]) for role in _FILES}
        if spare := [role for role, name in names.items() if name and role not in (*ROLES[suite], "continuation")]:
            raise ValueError(f"a case of {suite} has {' and '.join(ROLES[suite])}, and no {spare[0]}. Empty that cell.")
        files = {role: beside(self._path, name) for role, name in names.items() if name}
        if "video" in files and files["video"] == files.get("continuation"):
            raise ValueError("'video' is also the hidden 'continuation'. Cut it, or use an episode table.")
        if missing := [path for path in files.values() if not path.is_file()]:
            raise ValueError(f"{missing[0]}: no such file. Check the path.")
        keys = table_cells.keys(row)
        prompt, answer = (
            table_cells.words(row, "prompt", required=not keys),
            table_cells.words(row, "answer", required=True),
        )
        spelt = [name.replace("\\", "/") for name in names.values()]
        case_id = table_cells.words(row, "id") or f"{suite.lower()}-{digest(category, spelt, keys)[:12]}"
        if not re.fullmatch(ID_PATTERN, case_id):
            raise ValueError(f"'{case_id[:60]}' cannot be an id. Use letters, digits and _ . - alone.")
        case = Case(
            id=case_id,
            suite=suite,
            category=category,
            scene=Scene(**{axis: table_cells.words(row, axis) or None for axis in AXES}),
            twin_group=table_cells.words(row, "twin_group") or None,
            inputs=Inputs(prompt=prompt, controls=chunks(keys)),
            hidden=Hidden(
                outcome=answer,
                answer=answer,
                alternatives=table_cells.several(row, "alternatives"),
                target=table_cells.words(row, "target") or None,
                anchors=table_cells.several(row, "anchors"),
                salt="",
            ),
            provenance=Provenance(source=self.source, credits=(table_cells.credit(row, default),)),
        )
        return _Listed(row.number, case, bool(row.text("id")), files)


def clean_media(role: str, path: Path) -> Blob:
    if role == "audio":
        return read_sound(path).blob()
    if role in ("video", "continuation"):
        footage = Footage(path)
        return footage.cut(0, footage.seconds)
    return read_clean_image(path)
