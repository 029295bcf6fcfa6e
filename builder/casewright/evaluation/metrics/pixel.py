"""Measurements that need no model. Each is from 0 to 1, and says what it saw and where."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from casewright.core.registry import Registry
from casewright.dataset.model_inputs import Interfaces
from casewright.evaluation.metrics.video_features import (
    Grey,
    VideoFeatures,
    flow_between,
    grey,
    likeness,
    places,
    scaled,
)
from casewright.media import Pixels

_NOTICED = 0.002  # the share of a frame that must change for there to be motion
_FLICKER = 0.05  # a mean step in log brightness that takes the score down to 1/e
_BROKEN, _UNBROKEN = 0.35, 0.65  # how well one frame's detail is found in the next
_DIFFERENT = 20  # levels by which two outcomes must differ at a pixel


@dataclass(frozen=True)
class MetricInput:
    """`outcome` is the simulator's picture of the end, and `rivals` are its twins' from the same camera."""

    seen: VideoFeatures
    forms: Interfaces | None = None
    outcome: Pixels | None = None
    rivals: Sequence[Pixels] = ()


@dataclass(frozen=True)
class Measurement:
    """A `score` of None could not be measured. `times` are the moments that it rests on, in seconds."""

    score: float | None
    reason: str
    times: Sequence[float] = ()


METRICS: Registry[Callable[[MetricInput], Measurement]] = Registry(
    "measurement", "casewright.evaluation.metrics.trajectory"
)


def ramp(value: float, low: float, high: float) -> float:
    return float(np.clip((value - low) / (high - low), 0, 1))


@METRICS.register("sharpness")
def sharpness(subject: MetricInput) -> Measurement:
    seen = subject.seen
    if seen.start_crispness < 0.05:
        return Measurement(None, "The input has no detail to compare with.")
    share, worst = float(np.mean(seen.crispness)) / seen.start_crispness, seen.times[np.argmin(seen.crispness)]
    return Measurement(
        min(share, 1), f"Its edges are {share:.0%} as crisp as the input's, and least so at {worst:.1f} s.", [worst]
    )


@METRICS.register("motion")
def motion(subject: MetricInput) -> Measurement:
    seen = subject.seen
    most, at = max(seen.changed), seen.times[np.argmax(seen.changed)]
    return Measurement(
        ramp(most, 0, _NOTICED), f"At most {most:.2%} of the picture differs from the first frame.", [0, at]
    )


@METRICS.register("no_flicker")
def no_flicker(subject: MetricInput) -> Measurement:
    seen, steps = subject.seen, np.abs(subject.seen.brightening)
    reason = f"Surfaces change in brightness by {steps.mean():.1%} from frame to frame, and {steps.max():.1%} at most."
    return Measurement(float(np.exp(-steps.mean() / _FLICKER)), reason, seen.times[steps.argmax() :][:2])


@METRICS.register("no_cut")
def no_cut(subject: MetricInput) -> Measurement:
    """Fast motion lowers every step's match, so the worst is set against those around it."""
    seen, follows = subject.seen, np.array(subject.seen.follows)
    usual = np.array([np.median(follows[max(at - 3, 0) : at + 4]) for at in range(len(follows))])
    at = int((kept := np.minimum(follows / np.maximum(usual, 1e-3), follows / _BROKEN)).argmin())
    reason = f"At worst, at {seen.times[at + 1]:.1f} s, a frame's detail matches the one before by {follows[at]:.2f}."
    return Measurement(ramp(kept[at], _BROKEN, _UNBROKEN), reason, seen.times[at : at + 2])


@METRICS.register("same_start")
def same_start(subject: MetricInput) -> Measurement:
    seen = subject.seen
    match = _aligned_likeness(grey(seen.small(seen.start)), grey(seen.small(seen.sampled[0][1])))
    return Measurement(match, f"Its first frame matches the input by {match:.2f}.", [0])


@METRICS.register("same_colours")
def same_colours(subject: MetricInput) -> Measurement:
    seen = subject.seen
    kept, worst = float(np.mean(seen.colour_kept)), seen.times[np.argmin(seen.colour_kept)]
    return Measurement(
        min(kept, 1), f"Its colours overlap the first frame's by {kept:.2f}, and least at {worst:.1f} s.", [0, worst]
    )


@METRICS.register("no_drift")
def no_drift(subject: MetricInput) -> Measurement:
    """The last third against the first. A route leads to other sights, so colours count for less than sharpness."""
    seen = subject.seen

    def thirds(values: Sequence[float]) -> tuple[float, float]:
        third = max(len(values) // 3, 1)
        return float(np.mean(values[:third])), float(np.mean(values[-third:]))

    (crisp, later), (calm, rough) = thirds(seen.crispness), thirds(np.abs(seen.brightening).tolist())
    sharp, steady = min(later / max(crisp, 1e-6), 1), float(np.exp(-max(rough - calm, 0) / _FLICKER))
    kept = min(thirds(seen.colour_kept)[1], 1)
    reason = (
        f"Its last third keeps {sharp:.0%} of its sharpness, {steady:.0%} of its calm and {kept:.0%} of its colours."
    )
    return Measurement(sharp * steady * (1 + kept) / 2, reason, [0, seen.times[-1]])


@METRICS.register("returns")
def returns(subject: MetricInput) -> Measurement:
    """A camera that never left has not come back."""
    seen = subject.seen
    start, away = grey(seen.small(seen.start)), int(np.argmin(seen.like_first))
    match = max(_aligned_likeness(start, grey(seen.small(frame))) for frame in seen.ending)
    left = ramp(1 - seen.like_first[away], 0.05, 0.3)
    reason = f"Its end matches the input by {match:.2f}. On the way, the match falls to {seen.like_first[away]:.2f}."
    return Measurement(match * left, reason, [0, seen.times[away], seen.times[-1]])


@METRICS.register("ends_as_simulated")
def ends_as_simulated(subject: MetricInput) -> Measurement:
    """Wherever the true end differs from a twin's, or from the start, the last frame should be nearer the true one."""
    seen = subject.seen
    if subject.outcome is None:
        return Measurement(None, "No simulation says how it ends.")
    size = (subject.outcome.shape[1], subject.outcome.shape[0])
    truth, last, *others = (
        cv2.GaussianBlur(scaled(each, size), (0, 0), size[0] / 256).astype(np.float32)
        for each in (subject.outcome, seen.ending[-1], seen.start, *subject.rivals)
    )
    shares = []
    for other in others:
        if (where := np.abs(truth - other).max(-1) > _DIFFERENT).any():
            right, wrong = (float(np.abs(last - each)[where].mean()) for each in (truth, other))
            shares.append(wrong / (right + wrong))
    if not shares:
        return Measurement(None, "The simulated end looks the same as the start, and as its twins'.")
    reason = f"Its last frame is {min(shares):.0%} of the way to the simulated end, from the start or a twin's end."
    return Measurement(min(shares), reason, [seen.times[-1]])


def _aligned_likeness(one: Grey, other: Grey) -> float:
    """After turning the camera to fit, less the share of the view that this loses."""
    flow, (rows, columns) = flow_between(one, other), one.shape
    origins, ends = (places(each)[4::8, 4::8].reshape(-1, 2) for each in (np.zeros_like(flow), flow))
    fit, _ = cv2.findHomography(ends, origins, cv2.RANSAC, 2)
    if fit is None:
        return likeness(one, other)
    moved, inside = (cv2.warpPerspective(each, fit, (columns, rows)) for each in (other, np.full_like(other, 255)))
    return max(likeness(one, other), likeness(one[inside == 255], moved[inside == 255]) * float((inside == 255).mean()))
