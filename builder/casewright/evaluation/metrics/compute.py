"""The step that a worker runs: decode one rollout, and run its metrics."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from casewright.core.case import Case
from casewright.core.errors import InputError
from casewright.dataset.model_inputs import interfaces
from casewright.definition.case_templates import CaseTemplates
from casewright.evaluation.metrics.base import MetricInput, run_metric
from casewright.evaluation.metrics.video_features import extract_features, fit_size, resize
from casewright.executors.file_ref import FileRef
from casewright.media import Blob, Pixels, decode_image, jpeg, side_by_side
from casewright.media.video import Footage
from casewright.workspace.records.evaluation import Evidence

_TILE_SIZE = 320


class UnreadableVideo(InputError):
    """A rollout cannot be decoded, or is too short or too long. That fails its own case, and the run goes on."""


@dataclass(frozen=True, kw_only=True)
class MetricJob:
    """One rollout, and all that a worker needs to measure it.

    `outcome` is the simulator's picture of the end, and `twin_outcomes` are the twins'. Workers find `metrics` by name.
    """

    case: Case
    video: FileRef
    media: Mapping[str, Blob]
    outcome: bytes | None
    twin_outcomes: Sequence[bytes]
    metrics: Sequence[str]
    templates: CaseTemplates
    frames: int
    with_prefix: bool


@dataclass(frozen=True, kw_only=True)
class MetricResult:
    """A rollout's measurements, and the copies of it that judges and raters see.

    `task` is the case's whole instruction, and `sheet` has the `sampled` frames side by side.
    """

    measurements: Mapping[str, Evidence]
    task: str
    sampled: Sequence[tuple[float, Pixels]]
    playable: Blob
    sheet: Blob


def compute_metrics(job: MetricJob) -> MetricResult:
    """Decode a rollout once, and run the job's metrics on it. Raises `UnreadableVideo`."""
    case = job.case
    start, prefix_seconds = _start_frame(case, job.media)
    chunks, skip = max(len(case.inputs.controls), 1), prefix_seconds if job.with_prefix else 0
    with job.video.opened() as video:
        try:
            features, playable = extract_features(Footage(video), start, chunks, job.frames, skip)
        except InputError as error:
            raise UnreadableVideo(error.message.replace(str(video), video.name)) from None
    for _, pixels in features.sampled:
        pixels.flags.writeable = False  # the judge sees these after the metrics do
    model_inputs = interfaces(case.id, case.category, case.inputs, start.shape[1::-1], job.templates.steps)
    outcome = decode_image(job.outcome) if job.outcome else None
    given = MetricInput(features, model_inputs, outcome, [decode_image(each) for each in job.twin_outcomes])
    tiles = np.hstack([resize(pixels, fit_size(pixels, _TILE_SIZE)) for _, pixels in features.sampled])
    return MetricResult(
        measurements={name: run_metric(name, given, case.id) for name in job.metrics},
        task=model_inputs.text.instruction,
        sampled=features.sampled,
        playable=playable,
        sheet=Blob.of(jpeg(tiles, max(tiles.shape)), "image", "jpg"),
    )


def _start_frame(case: Case, media: Mapping[str, Blob]) -> tuple[Pixels, float]:
    """Return the picture that a rollout should begin from, and the seconds of the prefix: the clip that leads to it."""
    if "video" not in media:
        return side_by_side([decode_image(blob.data) for blob in media.values() if blob.file.kind == "image"]), 0
    clip = Footage(media["video"])
    return (clip.spread(2)[0][1], 0) if case.annotates else (clip.spread(2)[1][1], clip.seconds)
