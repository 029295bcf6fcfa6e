"""Loads data_cards/model_limits.yaml: the inputs that video models accept."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator

from casewright.core.case import MediaKind
from casewright.definition.loader import load_definition

FILE = "data_cards/model_limits.yaml"
Measure = Literal["count", "seconds", "total_seconds", "side", "aspect", "fps"]
Measures = Mapping[Measure, Sequence[float]]  # of one case's files of one kind
_NOUNS = {"image": "picture", "video": "clip", "audio": "sound"}
_WORDING = {
    "count": "a count of {noun}s that is {limit}",
    "seconds": "a {noun} of {limit} s",
    "total_seconds": "{limit} s of {noun}s in all",
    "side": "a {noun} with a side of {limit} pixels",
    "aspect": "a {noun} that is {limit} times as wide as it is high",
    "fps": "a {noun} of {limit} frames a second",
}


def _in_order(bounds: tuple[float | None, float | None]) -> tuple[float | None, float | None]:
    least, most = bounds
    if least is not None and most is not None and least > most:
        raise ValueError("write the least first, and then the most")
    return bounds


Limits = dict[Measure, Annotated[tuple[float | None, float | None], AfterValidator(_in_order)]]
ModelLimits = dict[str, dict[MediaKind, Limits]]


def load_model_limits(root: Path) -> ModelLimits:
    """Return each model's limits, by the kind of input."""
    return load_definition(root, FILE, ModelLimits | None) or {}  # type: ignore[arg-type]


def breaches(kind: MediaKind, limits: Limits, measures: Measures) -> Iterator[str]:
    """Describe each limit that a case's files of one kind are outside of, as in "a clip of under 2 s"."""
    for name, (least, most) in limits.items():
        values = [round(value, 3) for value in measures.get(name, ())]
        if least is not None and any(value < least for value in values):
            yield _WORDING[name].format(noun=_NOUNS[kind], limit=f"under {least:g}")
        if most is not None and any(value > most for value in values):
            yield _WORDING[name].format(noun=_NOUNS[kind], limit=f"over {most:g}")
