"""Samples the poses of moving bodies, for a proof or a reference rollout."""

from collections import Counter

import numpy as np
from pydantic import JsonValue
from scipy.spatial.transform import Rotation

from casewright.sources.sim.motion import Motion

_RATE = 4  # poses a second
_MOST_PER_LABEL = 8  # bodies under one label, above which only their first and last poses are kept


def tracks(motion: Motion, rate: float | None = None) -> dict[str, JsonValue]:
    """Return each moving body's poses, as rows of time, x, y, z and a quaternion w, x, y, z.

    Without a `rate`, the rows are few enough to store in a case.
    """
    per_label = Counter(body.label for body in motion.world.moving)
    found: dict[str, JsonValue] = {}
    for body in motion.world.moving:
        if body.name not in motion.poses:
            continue
        count = (
            1
            if per_label[body.label] > _MOST_PER_LABEL and not rate
            else max(round(motion.seconds * (rate or _RATE)), 1)
        )
        times = np.linspace(0, motion.seconds, count + 1)
        poses = motion.poses[body.name][np.linspace(0, len(motion.poses[body.name]) - 1, count + 1).round().astype(int)]
        turns = Rotation.from_matrix(poses[:, :3, :3]).as_quat(canonical=True, scalar_first=True)
        rows = np.column_stack([times, poses[:, :3, 3], turns]).round(4 if rate else 3) + 0.0
        moves = np.diff(rows[:, 1:], axis=0).any(1)
        found[body.name] = (rows if rate else rows[np.r_[True, moves] | np.r_[moves, False]]).tolist()
    return found
