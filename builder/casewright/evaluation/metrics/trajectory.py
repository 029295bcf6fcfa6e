"""The built-in metric for whether the picture moves as the controls should move it.

Models turn and walk at their own speeds, so this compares the pattern of each chunk's optical flow, and not its size.
"""

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import nnls

from casewright.evaluation.metrics.base import METRICS, Measurement, MetricInput, ramp
from casewright.evaluation.metrics.video_features import GRID, Floats

_STILL, _MOVING = 0.002, 0.02  # mean flow over a chunk, in frame widths
_MIN_PART = 0.05  # of the flow, for each of a turn and a step that are asked for together
Array = NDArray[np.float64]


@METRICS.register("camera_follows")
def camera_follows(given: MetricInput) -> Measurement:
    """Measure how well the optical flow of each chunk fits its control keys."""
    features, camera = given.features, given.interfaces.camera if given.interfaces else None
    if not camera or len(camera.matrices) != len(features.flow) + 1:
        return Measurement(None, "Its steps are in words that no keys stand for.")
    poses, lens, moves, waits = np.array(camera.matrices), camera.intrinsics, {}, {}
    x, y = np.meshgrid(*((np.arange(cells) + 0.5) / cells - 0.5 for cells in GRID))
    x, y = x * lens["width"] / lens["fx"], y * lens["height"] / lens["fy"]
    for at, (flow, texture) in enumerate(zip(features.flow, features.texture, strict=True)):
        weights = texture / max(texture.sum(), 1e-9)
        moving = ramp(float((np.linalg.norm(flow, axis=-1) * weights).sum()), _STILL, _MOVING)
        if fields := _expected_flows(np.linalg.inv(poses[at]) @ poses[at + 1], x, y):
            moves[at] = moving * _flow_fit(flow, weights, fields)
        else:
            waits[at] = 1 - moving
    if not moves:
        return Measurement(None, "The controls do not move the camera.")
    held = np.mean(list(waits.values())) if waits else 1
    keys = given.interfaces.controls.keys if given.interfaces else ()
    listed = ", ".join(f"{key} {(moves | waits)[at]:.2f}" for at, key in enumerate(keys))
    worst, each = min(moves, key=lambda at: moves[at]), features.seconds / len(features.flow)
    score = float(np.mean(list(moves.values())) * (3 + held) / 4)
    return Measurement(score, f"The flow fits each chunk by: {listed}.", [worst * each, (worst + 1) * each])


def _expected_flows(step: Array, x: Array, y: Array) -> dict[str, Array]:
    """Return the flow that the step's turn gives, and the flow that its travel gives at one depth."""
    turn = cv2.Rodrigues(step[:3, :3])[0].ravel()
    (a, b, c), travel = turn, cv2.Rodrigues(-turn / 2)[0] @ step[:3, 3]  # as seen from half way through the turn
    fields = {
        "turn": np.dstack([a * x * y - b * (1 + x**2) + c * y, a * (1 + y**2) - b * x * y - c * x]),
        "travel": np.dstack([x * travel[2] - travel[0], y * travel[2] - travel[1]]),
    }
    return {name: field for name, field in fields.items() if np.abs(field).max() > 1e-3}


def _flow_fit(flow: Floats, weights: Floats, fields: dict[str, Array]) -> float:
    """Score how well the flow fits the expected flows.

    A turn moves every point by a known amount. Travel moves near ones more, so only its direction is known.
    """
    root = np.sqrt(weights)[..., None]
    sizes, _ = nnls(np.column_stack([(field * root).ravel() for field in fields.values()]), (flow * root).ravel())
    parts = [size * field for size, field in zip(sizes, fields.values(), strict=True)]
    expected, whole = np.sum(parts, axis=0), max(float(np.linalg.norm(flow * root)), 1e-9)
    if "travel" in fields:
        lengths = np.linalg.norm(flow, axis=-1) * np.linalg.norm(expected, axis=-1)
        fit = float(((flow * expected).sum(-1) * weights).sum() / max((lengths * weights).sum(), 1e-12))
    else:
        fit = 1 - float(np.linalg.norm((flow - expected) * root)) ** 2 / whole**2
    present = np.mean([ramp(float(np.linalg.norm(part * root)) / whole, 0, _MIN_PART) for part in parts])
    return float(np.clip(fit, 0, 1) * present)
