"""The step that a worker runs: decode one rollout, and take its measurements."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from casewright.core.case import Case
from casewright.core.errors import InputError
from casewright.dataset.model_inputs import interfaces
from casewright.definition.case_templates import CaseTemplates
from casewright.evaluation.metrics.pixel import METRICS, MetricInput
from casewright.evaluation.metrics.video_features import at_width, extract_features, scaled
from casewright.executors.file_ref import FileRef
from casewright.media import Blob, Pixels, decode_image, jpeg, side_by_side
from casewright.media.video import Footage
from casewright.workspace.records.evaluation import Evidence

_TILE = 320


@dataclass(frozen=True)
class MetricJob:
    """`outcome` is the simulator's picture of the end, and `rivals` are its twins'."""

    case: Case
    video: FileRef
    media: Mapping[str, Blob]
    outcome: bytes | None
    rivals: Sequence[bytes]
    measurements: Sequence[str]
    wording: CaseTemplates
    frames: int
    with_prefix: bool


@dataclass(frozen=True)
class MetricResult:
    """`task` is all that the case says, and `sheet` has the `sampled` frames side by side."""

    measured: Mapping[str, Evidence]
    task: str
    sampled: Sequence[tuple[float, Pixels]]
    playable: Blob
    sheet: Blob


def compute_metrics(job: MetricJob) -> MetricResult | str:
    """Or else why the video cannot be read."""
    case, (start, prefix) = job.case, _start(job.case, job.media)
    with job.video.opened() as video:
        try:
            chunks = max(len(case.inputs.controls), 1)
            seen, playable = extract_features(Footage(video), start, chunks, job.frames, prefix * job.with_prefix)
        except InputError as error:
            return error.message.replace(str(video), video.name)
    forms = interfaces(case.id, case.category, case.inputs, start.shape[1::-1], job.wording.steps)
    subject = MetricInput(
        seen, forms, decode_image(job.outcome) if job.outcome else None, [*map(decode_image, job.rivals)]
    )
    tiles = np.hstack([scaled(pixels, at_width(pixels, _TILE)) for _, pixels in seen.sampled])
    measured = {name: _measured(name, subject) for name in job.measurements}
    sheet = Blob.of(jpeg(tiles, max(tiles.shape)), "image", "jpg")
    return MetricResult(measured, forms.text.instruction, seen.sampled, playable, sheet)


def _measured(name: str, subject: MetricInput) -> Evidence:
    got = METRICS.get(name)(subject)
    score, frames = got.score if got.score is None else round(got.score, 6), subject.seen.near(*got.times)
    return Evidence(name=name, kind="measurement", score=score, reason=got.reason, frames=frames)


def _start(case: Case, media: Mapping[str, Blob]) -> tuple[Pixels, float]:
    """The picture that a rollout should begin from, and the seconds of any clip that leads up to it."""
    if "video" not in media:
        return side_by_side([decode_image(blob.data) for blob in media.values() if blob.file.kind == "image"]), 0
    clip = Footage(media["video"])
    return (clip.spread(2)[0][1], 0) if case.annotates else (clip.spread(2)[1][1], clip.seconds)
