"""Reads a HarnessEval-W manifest. Each case keeps its whole original record and its plan, so no field is lost."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from casewright.core.case import Case, Chunk, Hidden, Inputs, Provenance, Scene
from casewright.core.controls import STAY
from casewright.core.errors import InputError, suggest
from casewright.core.hashing import canonical, digest
from casewright.dataset.model_inputs import Interfaces
from casewright.definition.case_templates import CaseTemplates
from casewright.formats.harnesseval.schema import HarnessEntry, HarnessManifest
from casewright.formats.merge import FIELDS
from casewright.formats.reading import CaseReader, ImportRequest
from casewright.io.documents import parse_json, validate
from casewright.io.files import resolve_listed_file
from casewright.media import Blob, read_image

PLAN, INTERFACES = "benchmark/plans/{family}/{id}.skill_plan.json", "benchmark/interfaces/{id}.json"
_ASSETS = "benchmark"


def is_manifest(path: Path) -> bool:
    """Return whether a path is a JSON file, or a folder with a manifest.json."""
    return (path / "manifest.json").exists() if path.is_dir() else path.suffix.lower() == ".json"


def read_benchmark(request: ImportRequest) -> CaseReader:
    """Open a manifest with the workspace's families and wording."""
    families = list(request.taxonomy.categories.get("agentic", {}))
    return HarnessEvalReader(request.path, families, CaseTemplates(request.workspace).anchors_only, request.encoding)


class HarnessEvalReader(CaseReader):
    """A manifest that has been checked whole, pictures included, so that importing it cannot fail half way."""

    source = "harnesseval"
    checks_twins = False  # its groups are series in which one control value varies

    def __init__(
        self,
        path: Path,
        families: Sequence[str],
        anchors_only: Callable[[Sequence[str]], str],
        encoding: str | None = None,
    ) -> None:
        self._anchors_only, self._encoding = anchors_only, encoding
        self.listing = path / "manifest.json" if path.is_dir() else path
        document = parse_json(self.listing, encoding)
        self._manifest = validate(document, HarnessManifest, self.listing)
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
            raise InputError(f"{self.listing} was not imported:", problems)

    def cases(self, seed: int, is_stored: Callable[[str], bool]) -> Iterator[tuple[Case, list[Blob]]]:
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
                    foreground=tags.foreground if "foreground" in tags.model_fields_set else target,
                ),
                twin_group=group if group in whole else None,
                inputs=Inputs(
                    prompt=action.prompt,
                    media={"image": picture.file},
                    controls=forms.chunks if forms else action.steps,
                    camera_path=forms.camera.path if forms and forms.camera.basis == "case" else (),
                    parameters=action.parameters,
                ),
                hidden=Hidden(
                    outcome=entry.outcome or ", ".join(hidden.stable_anchors),
                    answer=entry.outcome or self._anchors_only(hidden.stable_anchors),
                    alternatives=tuple(hidden.alternatives),
                    target=target,
                    anchors=tuple(hidden.stable_anchors),
                    salt=digest("salt", seed, entry.case_id),
                ),
                provenance=Provenance(
                    source=self.source,
                    credit=self._manifest.dataset_id,
                    original=original,
                    beside={"manifest": self._header, "position": position, "plan": self._plan(entry)},
                ),
            )
            yield case, [picture]

    def unstated_fields(self, stored: Case, given: Case) -> Collection[str]:
        """Return every field that comes from the record alone, if the record is as it was."""
        is_same = stored.provenance.original == given.provenance.original
        return FIELDS - {"media", "twin_group", "camera_path"} if is_same else ()

    def _located(self, entry: HarnessEntry, written: str) -> Path:
        """Find one of a case's files, in the manifest's folder or else in the nearest benchmark/ above it.

        The authors' manifests lie below their repository's root, where their paths start. No other folder is read.
        """
        picture = entry.world.initial_observation.path.replace("\\", "/").removeprefix("./")
        if resolve_listed_file(self.listing, picture).exists() or not picture.startswith(f"{_ASSETS}/"):
            return resolve_listed_file(self.listing, written)
        folder = self.listing.parent.resolve()
        if not (root := next((each for each in (folder, *folder.parents) if (each / _ASSETS).is_dir()), None)):
            return resolve_listed_file(self.listing, written)
        path = resolve_listed_file(root / self.listing.name, written)
        if not path.resolve().is_relative_to(root / _ASSETS):
            raise InputError(f"the path '{written}' leaves {root / _ASSETS}. Copy the file inside, and name it there.")
        return path

    def _picture(self, entry: HarnessEntry) -> Blob:
        return read_image(self._located(entry, entry.world.initial_observation.path))

    def _plan(self, entry: HarnessEntry) -> Any:
        path = self._located(entry, PLAN.format(family=entry.taxonomy.probe_family, id=entry.case_id))
        return validate(parse_json(path, self._encoding), dict[str, Any], path) if path.is_file() else None

    def _interfaces(self, entry: HarnessEntry) -> Interfaces | None:
        """Read the camera path and the waits that Casewright's own export writes beside the manifest.

        Return None if there are none, or if the manifest's steps were changed since.
        """
        if not (path := self._located(entry, INTERFACES.format(id=entry.case_id))).is_file():
            return None
        forms = validate(parse_json(path), Interfaces, path)
        return forms if _steps(forms.chunks) == _steps(entry.interaction.action.steps) else None

    def _whole_groups(self) -> set[str]:
        """Return the ids of the complete twin groups.

        The manifest gives no group sizes, so a group is complete if it has several variants and none is skipped.
        """
        variants: dict[str, list[int]] = {}
        for entry in self._manifest.cases:
            if entry.counterfactual:
                variants.setdefault(entry.counterfactual.group_id, []).append(entry.counterfactual.variant_index)
        return {
            group
            for group, found in variants.items()
            if len(found) > 1 and min(found) <= 1 and sorted(found) == list(range(min(found), min(found) + len(found)))
        }


def _steps(chunks: Iterable[Chunk]) -> dict[str, str]:
    """Return each chunk's pressed keys by id, or its words if no chunk presses a key."""
    listed = list(chunks)
    pressed = {chunk.id: "+".join(chunk.keys) for chunk in listed if set(chunk.keys) - {STAY}}
    return pressed or {chunk.id: chunk.text for chunk in listed if not chunk.keys}
