"""Reads a dataset in MiniMax-H3-Reason's layout. Each case keeps its original records, so no field is lost."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, JsonValue

from casewright.core.case import ID_PATTERN, TEXT_LIMIT, Case, Hidden, Inputs, MediaKind, Provenance, Scene
from casewright.core.errors import InputError
from casewright.core.hashing import canonical, digest, file_hash
from casewright.formats.h3_reason.references import answer_of
from casewright.formats.reading import CaseReader, ImportRequest
from casewright.formats.table import clean_media
from casewright.io import table_cells
from casewright.io.documents import parse_json, validate
from casewright.io.files import require_file, resolve_listed_file
from casewright.io.tables import read_json_lines
from casewright.media import Blob, decode_image, encode_image, read_image
from casewright.media.video import VIDEO_LIMIT_MB

ABOUT, CASES = "data/dataset.json", "data/cases.jsonl"
REFERENCES, SOUNDS = "data/evaluation/references.jsonl", "data/evaluation/audio_evidence.jsonl"
HASHES = {CASES: "manifest_sha256", REFERENCES: "references_sha256", SOUNDS: "audio_evidence_sha256"}
_INPUTS: dict[str, tuple[MediaKind, ...]] = {
    "MSR": ("image",),
    "ADR": ("image", "audio"),
    "VDR": ("video",),
    "AVIR": ("video", "audio"),
}
_Text = Annotated[str, Field(max_length=TEXT_LIMIT)]
_Outcome = Annotated[str, Field(pattern=r"\S", max_length=TEXT_LIMIT + 200)]  # an export puts words before an answer
_Id = Annotated[str, Field(pattern=ID_PATTERN)]


class _Line(BaseModel):
    id: _Id


class _Asset(BaseModel):
    path: str
    sha256: str | None = None


class _Entry(_Line):
    schema_version: Literal["0.1.0"]
    scenario: Literal["MSR", "ADR", "VDR", "AVIR"]
    subcategory: str
    prompt: _Text
    inputs: dict[Literal["image", "audio", "video"], _Asset | None]


class _Reference(_Line):
    """A line of references.jsonl. The fields after the first are those that Casewright's own export adds."""

    plausible_outcomes: list[_Outcome] = Field(min_length=1, max_length=1000)
    answer: JsonValue = None
    alternatives: list[_Text] = []
    twin_group: _Id | None = None
    target: _Text | None = None
    scene: Scene = Scene()


L = TypeVar("L", bound=_Line)


@dataclass(frozen=True)
class _Listed:
    """A case whose media has not been read yet, and its files by kind."""

    case: Case
    files: Mapping[MediaKind, Path]


def dataset_root(path: Path) -> Path | None:
    """Return the dataset's folder, if `path` is that, its data/ folder, or its cases.jsonl or dataset.json."""
    above = [path.parents[name.count("/")] for name in ("data", CASES, ABOUT) if path.match(name)]
    return next((folder for folder in (path, *above) if (folder / CASES).is_file()), None)


class H3ReasonReader(CaseReader):
    """A dataset whose records and hashes have been checked. Its media is saved again, without tags, case by case."""

    source = "h3-reason"

    def __init__(self, request: ImportRequest) -> None:
        if not (root := dataset_root(request.path)):
            raise InputError(f"{request.path} has no {CASES}. Name the dataset's folder.")
        self.listing, self._taxonomy, self._encoding = root, request.taxonomy, request.encoding
        self._about: dict[str, Any] = {}
        if (root / ABOUT).exists():
            self._about = validate(parse_json(root / ABOUT, request.encoding), dict[str, Any], root / ABOUT)
        entries, references = self._lines(CASES, _Entry), self._lines(REFERENCES, _Reference)
        sounds = self._lines(SOUNDS, _Line) if (root / SOUNDS).exists() else {}
        self.warnings = [
            f"{root / name} is not the file that dataset.json lists. It was read as it is."
            for name, key in HASHES.items()
            if key in self._about and (root / name).exists() and file_hash(root / name) != self._about[key]
        ]
        self._listed: list[_Listed] = []
        problems = [] if entries else [f"{CASES} has no cases."]
        for name, (entry, original) in entries.items():
            try:
                if name not in references:
                    raise ValueError(f"it has no line in {REFERENCES}. Add one.")
                records = {"case": original, "reference": references[name][1]}
                records |= {"sound": sounds[name][1]} if name in sounds else {}
                self._listed.append(self._read(entry, references[name][0], records, len(self._listed)))
            except (InputError, ValueError) as error:
                problems.append(f"{name}: {error}")
        if problems:
            raise InputError(f"{root} was not imported:", problems)

    def cases(self, seed: int, is_stored: Callable[[str], bool]) -> Iterator[tuple[Case, list[Blob]]]:
        sizes, problems = Counter(each.case.twin_group for each in self._listed), []
        for each in self._listed:
            case = each.case
            blobs: dict[str, Blob]
            try:
                blobs = {kind: clean_media(kind, path) for kind, path in each.files.items() if case.suite != "MSR"}
                blobs = blobs or _views(each.files["image"])
            except InputError as error:
                problems.append(f"{case.id}: {error}")
                continue
            yield (
                case.replace(
                    twin_group=case.twin_group if sizes[case.twin_group] > 1 else None,
                    inputs=case.inputs.replace(media={role: blob.file for role, blob in blobs.items()}),
                    hidden=case.hidden.replace(salt=digest("salt", seed, case.id)),
                ),
                list(blobs.values()),
            )
        if problems:
            raise InputError(f"{self.listing} was not imported:", problems)

    def _lines(self, name: str, kind: type[L]) -> dict[str, tuple[L, Any]]:
        """Read a JSON Lines file. Return each line by id, both validated and as it was written."""
        path = self.listing / name
        rows = [
            (row.number, validate(row.cells, kind, f"{path}, line {row.number}"), row.cells)
            for row in read_json_lines(path, self._encoding)
        ]
        if repeats := table_cells.find_repeated_ids((number, line.id) for number, line, _ in rows):
            raise InputError(f"{path} needs correcting:", repeats)
        return {line.id: (line, original) for _, line, original in rows}

    def _read(self, entry: _Entry, reference: _Reference, records: dict[str, Any], position: int) -> _Listed:
        suite, category = self._taxonomy.parse_category(entry.subcategory, entry.scenario)
        assets = {kind: asset for kind, asset in entry.inputs.items() if asset}
        if set(assets) != set(needed := _INPUTS[entry.scenario]):
            raise ValueError(f"a case of {suite} has {' and '.join(needed)} as its inputs, and nothing else.")
        files = {kind: resolve_listed_file(self.listing / "dataset.json", assets[kind].path) for kind in needed}
        for kind, path in files.items():
            require_file(path, VIDEO_LIMIT_MB)
            if assets[kind].sha256 and file_hash(path) != str(assets[kind].sha256).casefold():
                raise ValueError(f"{path} does not have its listed hash. Download it again, or run `git lfs pull`.")
        canonical(records)  # raises ValueError for a value that cannot be stored
        stated = reference.answer if isinstance(reference.answer, str) else None
        answer = answer_of(suite, reference.plausible_outcomes, stated, reference.alternatives)
        case = Case(
            id=entry.id,
            suite=suite,
            category=category,
            scene=reference.scene,
            twin_group=reference.twin_group,
            inputs=Inputs(prompt=entry.prompt),
            hidden=Hidden(
                outcome=answer,
                answer=answer,
                alternatives=tuple(reference.alternatives),
                target=reference.target,
                salt="",
            ),
            provenance=Provenance(
                source=self.source,
                credit=str(self._about.get("name") or "") or None,
                original=records,
                beside={"dataset": self._about, "position": position},
            ),
        )
        return _Listed(case, files)


def _views(path: Path) -> dict[str, Blob]:
    """Split an MSR picture into its left and right views."""
    pixels = decode_image(read_image(path).data)
    if (middle := pixels.shape[1] // 2) < 1:
        raise InputError(f"{path}: too narrow to hold two views. Replace the file.")
    return {"view_1": encode_image(pixels[:, :middle]), "view_2": encode_image(pixels[:, middle:])}
