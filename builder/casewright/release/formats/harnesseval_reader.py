"""Reads a HarnessEval-W manifest. Each case keeps its whole original record and its plan, so no field is lost."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, JsonValue

from casewright.core.case import ID_PATTERN, TEXT_LIMIT, Case, Chunk, Hidden, Inputs, Provenance, Scene
from casewright.core.controls import STAY
from casewright.core.documents import parse_json, validate
from casewright.core.errors import InputError, suggest
from casewright.core.files import beside
from casewright.core.hashing import canonical, digest
from casewright.media import Blob, decode_image, encode_image, read_image
from casewright.media.tags import image_tags
from casewright.release.formats.interfaces import Interfaces

PLAN, INTERFACES = "benchmark/plans/{family}/{id}.skill_plan.json", "benchmark/interfaces/{id}.json"
_Text = Annotated[str, Field(max_length=TEXT_LIMIT)]
_Id = Annotated[str, Field(pattern=ID_PATTERN)]


class _Step(BaseModel):
    action: str | None = None
    text: _Text = ""


class _Chunk(BaseModel):
    chunk_id: _Id
    actions: list[_Step] = []
    action: _Step | None = None


class _Action(BaseModel):
    text: _Text = ""
    chunks: list[_Chunk] = []
    parameters: dict[str, JsonValue] = {}


class _Interaction(BaseModel):
    action: _Action


class _Observation(BaseModel):
    path: str


class _Tags(BaseModel):
    scene: str | None = None
    foreground: str | None = None
    midground: str | None = None
    density: str | None = None
    appearance: str | None = None
    perspective: str | None = None


class _World(BaseModel):
    initial_observation: _Observation
    source_tags: _Tags = _Tags()


class _Taxonomy(BaseModel):
    probe_family: str


class _Offscreen(BaseModel):
    target_process: str | None = None
    expected_evolution: list[_Text] = []


class _Hidden(BaseModel):
    stable_anchors: list[str] = []
    target_entity: str | None = None
    alternatives: list[_Text] = []
    expected_outcome: list[_Text] | _Text = []
    offscreen_evolution_spec: _Offscreen = _Offscreen()


class _Physics(BaseModel):
    expected_transition: _Text = ""


class _Counterfactual(BaseModel):
    group_id: _Id
    variant_index: int


class _Entry(BaseModel):
    case_id: _Id
    taxonomy: _Taxonomy
    world: _World
    interaction: _Interaction
    non_model_facing: _Hidden = _Hidden()
    physics: _Physics = _Physics()
    counterfactual: _Counterfactual | None = None


class _Manifest(BaseModel):
    dataset_id: str | None = None
    cases: list[_Entry] = Field(min_length=1)


class HarnessEval:
    """A manifest that has been checked whole, pictures included, so that importing it cannot fail half way."""

    source = "harnesseval"
    warnings: Sequence[str] = ()

    def __init__(
        self, path: Path, families: Sequence[str], license: str | None, anchors_only: Callable[[Sequence[str]], str]
    ) -> None:
        self._license, self._anchors_only = license, anchors_only
        self._path = path / "manifest.json" if path.is_dir() else path
        document = parse_json(self._path)
        self._manifest = validate(document, _Manifest, self._path)
        self._originals: list[dict[str, Any]] = document["cases"]
        self._header = {name: value for name, value in document.items() if name != "cases"}
        ids = Counter(entry.case_id for entry in self._manifest.cases)
        problems = [
            f"{case_id}: {count} cases have this id. Give each its own." for case_id, count in ids.items() if count > 1
        ]
        for entry, original in zip(self._manifest.cases, self._originals, strict=True):
            if (family := entry.taxonomy.probe_family) not in families:
                problems.append(f"{entry.case_id}: unknown probe family '{family}'. {suggest(family, families)}")
            try:
                self._picture(entry)
                canonical([original, self._header, self._plan(entry)])
                self._interfaces(entry)
            except InputError as error:
                problems.append(f"{entry.case_id}: {error}")
            except ValueError as error:
                problems.append(f"{entry.case_id}: {error}. Correct that value.")
        if problems:
            raise InputError(f"{self._path} was not imported:", problems)

    def cases(self, seed: int) -> Iterator[tuple[Case, list[Blob]]]:
        whole = self._whole_groups()
        for position, (entry, original) in enumerate(zip(self._manifest.cases, self._originals, strict=True)):
            picture, action, hidden = self._picture(entry), entry.interaction.action, entry.non_model_facing
            tags, forms = entry.world.source_tags, self._interfaces(entry)
            target = hidden.target_entity or hidden.offscreen_evolution_spec.target_process
            group = entry.counterfactual.group_id if entry.counterfactual else None
            case = Case(
                id=entry.case_id,
                suite="agentic",
                category=entry.taxonomy.probe_family,
                scene=Scene(
                    **tags.model_dump(exclude={"scene", "foreground"}),
                    environment=tags.scene,
                    foreground=tags.foreground or target,
                ),
                twin_group=group if group in whole else None,
                inputs=Inputs(
                    prompt=action.text,
                    media={"image": picture.file},
                    controls=forms.chunks if forms else tuple(map(_chunk, action.chunks)),
                    camera_path=forms.camera.path if forms and forms.camera.basis == "case" else (),
                    parameters=action.parameters,
                ),
                hidden=Hidden(
                    outcome=_stated_outcome(entry) or ", ".join(hidden.stable_anchors),
                    answer=stated_answer(original, self._anchors_only),
                    alternatives=tuple(hidden.alternatives),
                    target=target,
                    anchors=tuple(hidden.stable_anchors),
                    salt=digest("salt", seed, entry.case_id),
                ),
                provenance=Provenance(
                    source=self.source,
                    license=self._license,
                    credit=self._manifest.dataset_id,
                    original=original,
                    beside={"manifest": self._header, "position": position, "plan": self._plan(entry)},
                ),
            )
            yield case, [picture]

    def _picture(self, entry: _Entry) -> Blob:
        """Byte for byte, unless it carries text, which could name the answer."""
        picture = read_image(beside(self._path, entry.world.initial_observation.path))
        return encode_image(decode_image(picture.data)) if image_tags(picture.data) else picture

    def _plan(self, entry: _Entry) -> Any:
        path = beside(self._path, PLAN.format(family=entry.taxonomy.probe_family, id=entry.case_id))
        return validate(parse_json(path), dict[str, Any], path) if path.is_file() else None

    def _interfaces(self, entry: _Entry) -> Interfaces | None:
        """Casewright's own export has the camera path and the waits, for which a manifest has no place.

        They no longer hold if the manifest's steps were changed since.
        """
        if not (path := self._path.parent / INTERFACES.format(id=entry.case_id)).is_file():
            return None
        forms, listed = validate(parse_json(path), Interfaces, path), map(_chunk, entry.interaction.action.chunks)
        return forms if _steps(forms.chunks) == _steps(listed) else None

    def _whole_groups(self) -> set[str]:
        """The manifest gives no group sizes, so a group is whole if it has several variants and none is skipped."""
        variants: dict[str, list[int]] = {}
        for entry in self._manifest.cases:
            if entry.counterfactual:
                variants.setdefault(entry.counterfactual.group_id, []).append(entry.counterfactual.variant_index)
        return {
            group
            for group, found in variants.items()
            if len(found) > 1 and min(found) <= 1 and sorted(found) == list(range(min(found), min(found) + len(found)))
        }


def stated_answer(record: Mapping[str, Any], anchors_only: Callable[[Sequence[str]], str]) -> str:
    entry = _Entry.model_validate(record)
    return _stated_outcome(entry) or anchors_only(entry.non_model_facing.stable_anchors)


def _steps(chunks: Iterable[Chunk]) -> dict[str, str]:
    """The keys that are pressed, or the words if none is."""
    listed = list(chunks)
    pressed = {chunk.id: "+".join(chunk.keys) for chunk in listed if set(chunk.keys) - {STAY}}
    return pressed or {chunk.id: chunk.text for chunk in listed if not chunk.keys}


def _stated_outcome(entry: _Entry) -> str:
    hidden = entry.non_model_facing
    stated = [hidden.expected_outcome] if isinstance(hidden.expected_outcome, str) else hidden.expected_outcome
    lines = (*stated, *hidden.offscreen_evolution_spec.expected_evolution, entry.physics.expected_transition)
    return " ".join(f"{line.strip().rstrip('.')}." for line in dict.fromkeys(lines) if line.strip())


def _chunk(chunk: _Chunk) -> Chunk:
    steps = [*chunk.actions, *([chunk.action] if chunk.action else [])]
    keys = tuple(step.action for step in steps if step.action)
    return Chunk(id=chunk.chunk_id, keys=keys, text=" ".join(step.text for step in steps if step.text))
