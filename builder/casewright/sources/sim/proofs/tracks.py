"""The true course of an event, as the poses of what moves."""

from collections import Counter

import numpy as np
from pydantic import JsonValue
from scipy.spatial.transform import Rotation

from casewright.sources.sim.motion import Motion

_RATE = 4  # poses a second
_CROWD = 8  # bodies under one label, above which only their first and last poses are kept


def tracks(motion: Motion, rate: float | None = None) -> dict[str, JsonValue]:
    """Rows of time, x, y, z and a quaternion w, x, y, z. Without a `rate` they are few enough to store in a case."""
    crowds = Counter(body.label for body in motion.world.moving)
    found: dict[str, JsonValue] = {}
    for body in motion.world.moving:
        if body.name not in motion.poses:
            continue
        count = 1 if crowds[body.label] > _CROWD and not rate else max(round(motion.seconds * (rate or _RATE)), 1)
        times = np.linspace(0, motion.seconds, count + 1)
        poses = motion.poses[body.name][np.linspace(0, len(motion.poses[body.name]) - 1, count + 1).round().astype(int)]
        turns = Rotation.from_matrix(poses[:, :3, :3]).as_quat(canonical=True, scalar_first=True)
        rows = np.column_stack([times, poses[:, :3, 3], turns]).round(4 if rate else 3) + 0.0
        moves = np.diff(rows[:, 1:], axis=0).any(1)
        found[body.name] = (rows if rate else rows[np.r_[True, moves] | np.r_[moves, False]]).tolist()
    return found
