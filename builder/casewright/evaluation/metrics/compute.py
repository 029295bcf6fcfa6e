"""The step that a worker runs: decode one rollout, and run its metrics."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from casewright.core.case import Case
from casewright.core.errors import InputError
from casewright.dataset.model_inputs import interfaces
from casewright.definition.case_templates import CaseTemplates
from casewright.evaluation.metrics.base import MetricInput, run_metric
from casewright.evaluation.metrics.video_features import extract_features, fit_size, resize, similarity
from casewright.executors.file_ref import FileRef
from casewright.media import Blob, Pixels, decode_image, jpeg, side_by_side
from casewright.media.video import Footage
from casewright.workspace.records.evaluation import Evidence

_TILE_SIZE, _MATCH_SIZE = 320, (64, 36)


class UnreadableVideo(InputError):
    """A rollout cannot be decoded, or is too short or too long. That fails its own case, and the run goes on."""


@dataclass(frozen=True, kw_only=True)
class MetricJob:
    """One rollout, and all that a worker needs to measure it.

    `outcome` is the simulator's picture of the end, and `twin_outcomes` are the twins'. Workers find `metrics` by name.
    With `match_start`, a rollout may begin from any of several input pictures, and is compared with that one.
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
    match_start: bool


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
    starts, prefix_seconds = _start_pictures(job)
    chunks, skip = max(len(case.inputs.controls), 1), prefix_seconds if job.with_prefix else 0
    with job.video.opened() as video:
        try:
            start = _nearest(starts, clip := Footage(video), skip)
            features, playable = extract_features(clip, start, chunks, job.frames, skip)
        except InputError as error:
            raise UnreadableVideo(error.message.replace(str(video), video.name)) from None
    features.has_start = bool(starts)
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


def _start_pictures(job: MetricJob) -> tuple[list[Pixels], float]:
    """Return the pictures that a rollout may begin from, and the seconds of the prefix: the clip that leads to it.

    The first is the first clip's end, or else all pictures side by side. A case with neither has none.
    """
    clips = [Footage(blob) for blob in job.media.values() if blob.file.kind == "video"]
    ends = [clip.spread(2)[0 if job.case.annotates else 1][1] for clip in clips]
    views = [decode_image(blob.data) for blob in job.media.values() if blob.file.kind == "image"]
    each = [*views, *ends]
    together = [side_by_side(each)] if len(each) > 1 else []
    starts = [*ends, *together, *views]
    return starts if job.match_start else starts[:1], clips[0].seconds if clips and not job.case.annotates else 0


def _nearest(starts: Sequence[Pixels], clip: Footage, skip: float) -> Pixels:
    """Return the input picture that is most like a rollout's first frame, or that frame if there is none."""
    if len(starts) == 1:
        return starts[0]
    first = next(clip.frames([skip if skip < clip.seconds else 0]))
    small = resize(first, _MATCH_SIZE)
    return max(starts, key=lambda start: similarity(resize(start, _MATCH_SIZE), small), default=first)
