"""A metric for videos that burn out to white or fade to black, as long rollouts often do. skill.yaml uses it."""

import numpy as np

from casewright.plugins.metrics import METRICS, Measurement, MetricInput, Pixels, ramp

TOLERATED, RUINED = 0.02, 0.3  # shares of the picture that are newly clipped


def clipped_share(picture: Pixels) -> float:
    """Return the share of pixels that are almost pure black or pure white."""
    return float(np.mean((picture.max(axis=-1) <= 5) | (picture.min(axis=-1) >= 250)))


@METRICS.register("no_clipping")
def no_clipping(given: MetricInput) -> Measurement:
    """Compare the most clipped of the sampled frames with the input picture."""
    before = clipped_share(given.features.start)
    if before > 1 - RUINED:
        return Measurement(None, "The input is mostly black or white already.")
    worst, time = max((clipped_share(picture), time) for time, picture in given.features.sampled)
    reason = f"At {time:.1f} s, {worst:.0%} of the picture is black or white, against {before:.0%} of the input."
    return Measurement(1 - ramp(worst - before, TOLERATED, RUINED), reason, [time])
