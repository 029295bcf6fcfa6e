"""Finds the cases whose media a common video model would refuse."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image

from casewright.core.case import Case, MediaFile
from casewright.core.errors import name_some
from casewright.definition.model_limits import Measure, Measures, breaches, load_model_limits
from casewright.io.templates import join_words
from casewright.media.sound_files import decode_samples
from casewright.media.video import Footage
from casewright.workspace.media_store import MediaStore


@dataclass(frozen=True)
class OutsideLimits:
    """The `cases` that have what `models` would refuse. `cause` is a phrase such as "a clip of under 2 s"."""

    cause: str
    models: tuple[str, ...]
    cases: tuple[str, ...]

    def __str__(self) -> str:
        return f"{join_words(self.models)} would refuse {self.cause}: {name_some(self.cases)}"


def find_outside_limits(root: Path, cases: Iterable[Case]) -> tuple[OutsideLimits, ...]:
    """Measure the cases' inputs, and list each limit that some of them are outside of."""
    limits, measure_file = load_model_limits(root), lru_cache(maxsize=256)(lambda file: _measure(root, file))
    models, ids = defaultdict[str, dict[str, None]](dict), defaultdict[str, set[str]](set)
    for case in cases:
        for kind in dict.fromkeys(file.kind for file in case.inputs.media.values()):
            measures = _together([measure_file(file) for file in case.inputs.media.values() if file.kind == kind])
            if case.provenance.quality == "draft":  # it is small and slow on purpose, and the release says so
                measures = {name: values for name, values in measures.items() if name not in ("side", "fps")}
            for model, own in limits.items():
                for cause in breaches(kind, own.get(kind, {}), measures):
                    models[cause][model] = None
                    ids[cause].add(case.id)
    return tuple(OutsideLimits(cause, tuple(models[cause]), tuple(sorted(ids[cause]))) for cause in sorted(ids))


def _measure(root: Path, file: MediaFile) -> Measures:
    path = MediaStore(root).path(file)
    if file.kind == "audio":
        samples, rate = decode_samples(path.read_bytes())
        return {"seconds": [len(samples) / rate]}
    if file.kind == "image":
        with Image.open(path) as picture:
            return {"side": picture.size, "aspect": [picture.width / picture.height]}
    clip = Footage(path)
    width, height = clip.stored_size
    return {"side": [width, height], "aspect": [width / height], "seconds": [clip.seconds], "fps": [float(clip.fps)]}


def _together(files: list[Measures]) -> Measures:
    found: dict[Measure, list[float]] = {name: [value for each in files for value in each[name]] for name in files[0]}
    found["count"] = [len(files)]
    if "seconds" in found:
        found["total_seconds"] = [sum(found["seconds"])]
    return found
