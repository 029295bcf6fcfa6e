"""Drafts cases from real footage: a whole clip that the planner cuts, or an episode that its lab has cut."""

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
from casewright.sources.designs import Design
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.planner import make_plan
from casewright.sources.vision.plans import CutPlan
from casewright.sources.vision.validator import ValidationItem, validate
from casewright.workspace.media_store import MediaStore
from casewright.workspace.records.library import LibraryItem

_OVERVIEW_FRAMES = 12  # frames of a whole clip that the planner sees
_LONGEST, _LEAST_BEFORE, _LEAST_AFTER = 10.0, 1.0, 0.5  # seconds on either side of the cut
CLIP_CALLS = (
    Call("validator", _OVERVIEW_FRAMES),
    Call("planner", _OVERVIEW_FRAMES),
    Call("validator", FRAMES),
    Call("writer", 1),
)
_RECIPES: Mapping[Design | None, str] = {
    "two_views": "two_views",
    "heard_source": "heard_source",
    "continuation": "continuation",
    "clip_with_sound": "audio_continuation",
}


FileRefs = Mapping[MediaFile, FileRef]


def file_refs(root: Path, items: Sequence[LibraryItem]) -> FileRefs:
    """Return a reference to each file of these items, through which a worker on any machine can read it."""
    files = (file for item in items for file in (*item.files.values(), *item.reference.values()))
    return {file: FileRef(MediaStore(root).path(file)) for file in files}


def read_files(refs: FileRefs, item: LibraryItem, files: Mapping[str, MediaFile]) -> dict[str, Blob]:
    """Read some of an item's files, by role. Raise `InputError` if one is missing or corrupt."""
    blobs = {}
    for role, file in files.items():
        with refs[file].opened() as path:
            if not path.is_file() or sha256(data := path.read_bytes()) != file.sha256:
                raise InputError(
                    f"{refs[file].path}, of {item.id}, is missing or corrupt. "
                    "Run `casewright library add` for it again."
                )
        blobs[role] = Blob(file, data)
    return blobs


def draft_from_clip(candidate: CandidateContext, whole: Blob) -> GroupDraft:
    """Draft a case from a whole clip. The planner chooses the cut, and the validator checks the outcome."""
    footage = Footage(whole)
    latest = round(footage.seconds - _LEAST_AFTER, 1)

    def check_form(reply: CutPlan) -> None:
        if not _LEAST_BEFORE <= reply.cut <= latest:
            raise RepairableError("cut_in_clip", f"the cut must be from {_LEAST_BEFORE} to {latest} seconds")

    design = make_plan(
        candidate,
        CutPlan,
        pictures({"video": whole}, _OVERVIEW_FRAMES),
        check_form,
        earliest=_LEAST_BEFORE,
        latest=latest,
    )
    start, cut, setup = max(0, design.cut - _LONGEST), design.cut, {"action": ""}
    inputs = {"video": footage.cut(start, cut)}
    validate(
        candidate, [ValidationItem(inputs, design.target, setup, outcome=design.outcome, others=design.alternatives)]
    )
    spec = CaseSpec(
        outcome=design.outcome,
        setup=setup,
        result={"outcome": design.outcome, "start": start, "cut": cut},
        target=design.target,
        anchors=tuple(design.anchors),
        alternatives=tuple(design.alternatives),
        credits=candidate.credits,
    )
    reference = {"continuation": footage.cut(cut, min(footage.seconds, cut + _LONGEST))}
    return candidate.make_draft("continuation", [spec], [Media(inputs, reference)])


def draft_from_episodes(
    refs: FileRefs, items: Sequence[LibraryItem], design: Design | None, models: Mapping[str, str]
) -> GroupDraft:
    """Draft a group from episodes. The outcome is the lab's own statement, so no model plans or validates it."""
    specs = [
        CaseSpec(
            item.outcome,
            {"prompt": item.prompt} if item.prompt else {"action": ""},
            {"outcome": item.outcome},
            target=item.target or None,
            anchors=item.anchors,
            controls=chunks(item.controls),
            alternatives=item.alternatives,
            credits=(item.credit,),
            attributes=item.attributes,
        )
        for item in items
    ]
    media = [Media(read_files(refs, item, item.files), read_files(refs, item, item.reference)) for item in items]
    recipe = "given" if items[0].prompt else _RECIPES.get(design, "episode")
    tools = {"casewright": version("casewright"), **models}
    return GroupDraft(recipe=recipe, specs=specs, checks=(), tools=tools, render=lambda: media, ready=True)
