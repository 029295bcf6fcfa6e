"""Cases from real footage: a whole clip that the planner cuts, or an episode that its lab has cut."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from casewright.core.case import MediaFile
from casewright.core.controls import chunks
from casewright.core.errors import InputError
from casewright.core.hashing import sha256
from casewright.executors.file_ref import FileRef
from casewright.media import Blob
from casewright.media.video import Footage
from casewright.models.chat import RepairableError
from casewright.models.costs import Call
from casewright.models.pictures import FRAMES, pictures
from casewright.sources.base import CaseSpec, GroupDraft, Media
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.planner import plan
from casewright.sources.vision.plans import CutPlan
from casewright.sources.vision.validator import ValidationItem, validate
from casewright.workspace.media_store import MediaStore
from casewright.workspace.records.library import LibraryItem

_SURVEY = 12  # frames of a whole clip
_MOST, _LEAST_BEFORE, _LEAST_AFTER = 10.0, 1.0, 0.5  # seconds on either side of the cut
CLIP_CALLS = (Call("validator", _SURVEY), Call("planner", _SURVEY), Call("validator", FRAMES), Call("writer", 1))
_RECIPES = {"MSR": "two_views", "ADR": "heard_source", "VDR": "continuation", "AVIR": "audio_continuation"}


Parcels = Mapping[MediaFile, FileRef]


def parcels(root: Path, items: Sequence[LibraryItem]) -> Parcels:
    files = (file for item in items for file in (*item.files.values(), *item.reference.values()))
    return {file: FileRef(MediaStore(root).path(file)) for file in files}


def stored(own: Parcels, item: LibraryItem, files: Mapping[str, MediaFile]) -> dict[str, Blob]:
    blobs = {}
    for role, file in files.items():
        with own[file].opened() as path:
            if not path.is_file() or sha256(data := path.read_bytes()) != file.sha256:
                raise InputError(
                    f"{own[file].path}, of {item.id}, is missing or corrupt. Run `casewright library add` for it again."
                )
        blobs[role] = Blob(file, data)
    return blobs


def from_clip(desk: CandidateContext, whole: Blob) -> GroupDraft:
    footage = Footage(whole)
    latest = round(footage.seconds - _LEAST_AFTER, 1)

    def shape(reply: CutPlan) -> None:
        if not _LEAST_BEFORE <= reply.cut <= latest:
            raise RepairableError("cut_in_clip", f"the cut must be from {_LEAST_BEFORE} to {latest} seconds")

    design = plan(desk, CutPlan, pictures({"video": whole}, _SURVEY), shape, earliest=_LEAST_BEFORE, latest=latest)
    start, cut, setup = max(0, design.cut - _MOST), design.cut, {"action": ""}
    inputs = {"video": footage.cut(start, cut)}
    validate(desk, [ValidationItem(inputs, design.target, setup, design.outcome, design.alternatives)])
    sketch = CaseSpec(
        design.outcome,
        setup,
        {"outcome": design.outcome, "start": start, "cut": cut},
        design.target,
        tuple(design.anchors),
        alternatives=tuple(design.alternatives),
        credits=desk.credits,
    )
    reference = {"continuation": footage.cut(cut, min(footage.seconds, cut + _MOST))}
    return desk.draft("continuation", [sketch], [Media(inputs, reference)])


def from_episodes(own: Parcels, items: Sequence[LibraryItem], models: Mapping[str, str]) -> GroupDraft:
    """The outcome is the lab's own statement, so no model plans or validates it."""
    sketches = [
        CaseSpec(
            item.outcome,
            {"prompt": item.prompt} if item.prompt else {"action": ""},
            {"outcome": item.outcome},
            controls=chunks(item.controls),
            alternatives=item.alternatives,
            credits=(item.credit,),
        )
        for item in items
    ]
    media = [Media(stored(own, item, item.files), stored(own, item, item.reference)) for item in items]
    recipe = "given" if items[0].prompt else _RECIPES[items[0].suite]
    return GroupDraft(recipe, sketches, (), {"casewright": version("casewright"), **models}, lambda: media, ready=True)
