"""Finds a model's rollouts in a folder, and says whether each was made from the inputs that a release has now."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from casewright.core.case import Inputs
from casewright.core.errors import InputError
from casewright.core.hashing import digest
from casewright.core.unicode_names import name_key
from casewright.io.documents import parse_json, validate
from casewright.media import kinds_by_ending
from casewright.workspace.records.evaluation import RunRecord


@dataclass(frozen=True)
class FoundRollouts:
    """The videos in a folder, by case id. The `unmatched` are named for no case."""

    videos: dict[str, Path]
    unmatched: list[Path]


def input_hash(case_id: str, inputs: Inputs) -> str:
    """Hash all that a model is given for a case."""
    return digest(case_id, inputs.non_default_fields())


def run_path(video: Path) -> Path:
    """Return the path of the record that says how a video was made."""
    return video.with_suffix(".run.json")


def read_run(video: Path) -> RunRecord | None:
    """Read a video's run record, if it has one."""
    return validate(parse_json(path), RunRecord, path) if (path := run_path(video)).exists() else None


def find_rollouts(folder: Path, ids: Collection[str], model: str) -> FoundRollouts:
    """Find each case's video: ID.mp4, or HarnessEval-W's MODEL/ID/output.mp4, at any depth.

    Among several models' folders, `model` chooses.
    """
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give --rollouts the folder that holds the videos.")
    spellings, named, unmatched = (
        {name.casefold(): name for name in ids},
        defaultdict[str, list[Path]](list),
        list[Path](),
    )
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if "video" in kinds_by_ending(path.name) and not any(part.startswith(".") for part in parts) and path.is_file():
            name = path.parent.name if path.stem == "output" and "output" not in ids else path.stem
            case_id = name if name in ids else spellings.get(name.casefold())
            (named[case_id] if case_id else unmatched).append(path)
    own = {
        name: [p for p in paths if name_key(model) in map(name_key, p.relative_to(folder).parts)]
        for name, paths in named.items()
    }
    videos = {name: paths for name, paths in (own if any(own.values()) else named).items() if paths}
    owners = {
        path.parts[-3]
        for paths in videos.values()
        for path in paths
        if path.stem == "output" and len(path.relative_to(folder).parts) > 2
    }
    several = [f"{name}: {', '.join(map(str, paths))}" for name, paths in videos.items() if len(paths) > 1]
    if several or len(owners) > 1:
        raise InputError(
            f"{folder} has several videos for a case, or several models'. Name a folder with one model's, or make "
            "--name that of its folder:",
            several or sorted(owners),
        )
    return FoundRollouts({name: paths[0] for name, paths in videos.items()}, unmatched)
