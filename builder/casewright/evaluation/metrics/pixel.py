"""The built-in metrics that compare pixels. Each gives a score from 0 to 1, and says what it saw and when."""

from collections.abc import Sequence

import cv2
import numpy as np

from casewright.evaluation.metrics.base import METRICS, Measurement, MetricInput, ramp
from casewright.evaluation.metrics.video_features import (
    Grey,
    flow_targets,
    optical_flow,
    resize,
    similarity,
    to_grey,
)

_MIN_MOTION = 0.002  # the share of a frame that must change for there to be motion
_FLICKER = 0.05  # a mean step in log brightness that takes the score down to 1/e
_CUT, _NO_CUT = 0.35, 0.65  # how well one frame's detail is found in the next
_MIN_DIFFERENCE = 20  # levels by which two outcomes must differ at a pixel
_NO_INPUT = Measurement(None, "The case has no picture to compare with.")


@METRICS.register("sharpness")
def sharpness(given: MetricInput) -> Measurement:
    """Measure how sharp the video is, compared with its input."""
    features = given.features
    if not features.has_start:
        return _NO_INPUT
    if features.start_sharpness < 0.05:
        return Measurement(None, "The input has no detail to compare with.")
    share, worst = (
        float(np.mean(features.sharpness)) / features.start_sharpness,
        features.times[np.argmin(features.sharpness)],
    )
    return Measurement(
        min(share, 1), f"Its edges are {share:.0%} as sharp as the input's, and least so at {worst:.1f} s.", [worst]
    )


@METRICS.register("motion")
def motion(given: MetricInput) -> Measurement:
    """Measure whether anything moves at all."""
    features = given.features
    most, at = max(features.changed_share), features.times[np.argmax(features.changed_share)]
    return Measurement(
        ramp(most, 0, _MIN_MOTION), f"At most {most:.2%} of the picture differs from the first frame.", [0, at]
    )


@METRICS.register("no_flicker")
def no_flicker(given: MetricInput) -> Measurement:
    """Measure how steady the brightness of surfaces is."""
    features, steps = given.features, np.abs(given.features.brightness_change)
    reason = f"Surfaces change in brightness by {steps.mean():.1%} from frame to frame, and {steps.max():.1%} at most."
    return Measurement(float(np.exp(-steps.mean() / _FLICKER)), reason, features.times[steps.argmax() :][:2])


@METRICS.register("no_cut")
def no_cut(given: MetricInput) -> Measurement:
    """Measure whether each frame follows from the last.

    Fast motion lowers every step's match, so the worst is compared with those around it.
    """
    features, matches = given.features, np.array(given.features.detail_match)
    usual = np.array([np.median(matches[max(at - 3, 0) : at + 4]) for at in range(len(matches))])
    at = int((relative := np.minimum(matches / np.maximum(usual, 1e-3), matches / _CUT)).argmin())
    reason = (
        f"At worst, at {features.times[at + 1]:.1f} s, a frame's detail matches the one before by {matches[at]:.2f}."
    )
    return Measurement(ramp(relative[at], _CUT, _NO_CUT), reason, features.times[at : at + 2])


@METRICS.register("same_start")
def same_start(given: MetricInput) -> Measurement:
    """Measure how well the first frame matches the input."""
    features = given.features
    if not features.has_start:
        return _NO_INPUT
    match = _aligned_similarity(
        to_grey(features.to_flow_size(features.start)), to_grey(features.to_flow_size(features.sampled[0][1]))
    )
    return Measurement(match, f"Its first frame matches the input by {match:.2f}.", [0])


@METRICS.register("same_colours")
def same_colours(given: MetricInput) -> Measurement:
    """Measure how well the video keeps its first frame's colours."""
    features = given.features
    kept, worst = float(np.mean(features.colour_overlap)), features.times[np.argmin(features.colour_overlap)]
    return Measurement(
        min(kept, 1), f"Its colours overlap the first frame's by {kept:.2f}, and least at {worst:.1f} s.", [0, worst]
    )


@METRICS.register("no_drift")
def no_drift(given: MetricInput) -> Measurement:
    """Compare the quality of the last third with that of the first.

    A route leads to other views, so colours count for less than sharpness.
    """
    features = given.features

    def thirds(values: Sequence[float]) -> tuple[float, float]:
        third = max(len(values) // 3, 1)
        return float(np.mean(values[:third])), float(np.mean(values[-third:]))

    (early_sharpness, late_sharpness), (early_flicker, late_flicker) = (
        thirds(features.sharpness),
        thirds(np.abs(features.brightness_change).tolist()),
    )
    sharp, steady = (
        min(late_sharpness / max(early_sharpness, 1e-6), 1),
        float(np.exp(-max(late_flicker - early_flicker, 0) / _FLICKER)),
    )
    kept = min(thirds(features.colour_overlap)[1], 1)
    reason = f"Its last third keeps {sharp:.0%} of its sharpness, {steady:.0%} of its steadiness "
    reason += f"and {kept:.0%} of its colours."
    return Measurement(sharp * steady * (1 + kept) / 2, reason, [0, features.times[-1]])


@METRICS.register("returns")
def returns(given: MetricInput) -> Measurement:
    """Measure whether the camera leaves its first view and comes back to it. One that never left scores 0."""
    features = given.features
    start, away = to_grey(features.to_flow_size(features.start)), int(np.argmin(features.similarity_to_first))
    match = max(_aligned_similarity(start, to_grey(features.to_flow_size(frame))) for frame in features.last_frames)
    lowest = features.similarity_to_first[away]
    left = ramp(1 - lowest, 0.05, 0.3)
    reason = f"Its end matches the input by {match:.2f}. On the way, the match falls to {lowest:.2f}."
    return Measurement(match * left, reason, [0, features.times[away], features.times[-1]])


@METRICS.register("ends_as_simulated")
def ends_as_simulated(given: MetricInput) -> Measurement:
    """Compare the last frame with the simulated end.

    Wherever the true end differs from a twin's, or from the start, the last frame should be nearer the true one.
    """
    features = given.features
    if given.outcome is None:
        return Measurement(None, "No simulation says how it ends.")
    size = (given.outcome.shape[1], given.outcome.shape[0])
    truth, last, *others = (
        cv2.GaussianBlur(resize(each, size), (0, 0), size[0] / 256).astype(np.float32)
        for each in (given.outcome, features.last_frames[-1], features.start, *given.twin_outcomes)
    )
    shares = []
    for other in others:
        if (where := np.abs(truth - other).max(-1) > _MIN_DIFFERENCE).any():
            right, wrong = (float(np.abs(last - each)[where].mean()) for each in (truth, other))
            shares.append(wrong / (right + wrong))
    if not shares:
        return Measurement(None, "The simulated end looks the same as the start, and as its twins'.")
    reason = f"Its last frame is {min(shares):.0%} of the way to the simulated end, from the start or a twin's end."
    return Measurement(min(shares), reason, [features.times[-1]])


def _aligned_similarity(one: Grey, other: Grey) -> float:
    """Return the similarity after aligning the two views, reduced by the share that the alignment loses."""
    flow, (rows, columns) = optical_flow(one, other), one.shape
    origins, ends = (flow_targets(each)[4::8, 4::8].reshape(-1, 2) for each in (np.zeros_like(flow), flow))
    fit, _ = cv2.findHomography(ends, origins, cv2.RANSAC, 2)
    if fit is None:
        return similarity(one, other)
    moved, inside = (cv2.warpPerspective(each, fit, (columns, rows)) for each in (other, np.full_like(other, 255)))
    return max(
        similarity(one, other), similarity(one[inside == 255], moved[inside == 255]) * float((inside == 255).mean())
    )
