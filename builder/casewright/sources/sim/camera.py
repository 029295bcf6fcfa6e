"""A pinhole camera with a 16:9 frame."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from casewright.core.case import Pose
from casewright.sources.sim.assets.meshes import Array, Vector

ASPECT = 16 / 9


def heading(yaw: float, pitch: float = 0) -> Array:
    """Return the unit vector of a direction. Yaw is 0 along +x and 90 along +y, and pitch is above the horizontal."""
    turn, lift = np.radians([yaw, pitch])
    return np.array([np.cos(turn) * np.cos(lift), np.sin(turn) * np.cos(lift), np.sin(lift)])


@dataclass(frozen=True)
class Camera:
    """A pinhole camera with a 16:9 frame. Make one with `at`, `facing` or `fitting`.

    Angles are in degrees, and `fov` is the horizontal field of view. A yaw of 90 faces the front of the table, and a
    negative pitch looks down.
    """

    position: tuple[float, float, float]
    yaw: float
    pitch: float
    fov: float

    @classmethod
    def at(cls, position: Vector, yaw: float, pitch: float, fov: float) -> Self:
        """Return a camera at `position`. Values are rounded, so a published pose is exactly the rendered one."""
        x, y, z = (round(float(value), 3) + 0.0 for value in position)
        return cls((x, y, z), round(float(yaw) % 360, 1), round(float(pitch), 1), fov)

    @classmethod
    def facing(cls, aim: Vector, distance: float, yaw: float, pitch: float, fov: float = 50) -> Self:
        """Return a camera that looks at the point `aim` from `distance` metres away."""
        return cls.at(np.asarray(aim) - distance * heading(yaw, pitch), yaw, pitch, fov)

    @classmethod
    def fitting(cls, points: Array, yaw: float, pitch: float, fill: float, fov: float = 42) -> Self:
        """Return the nearest camera that has all the points within the middle fraction `fill` of its frame."""
        forward, right = heading(yaw, pitch), heading(yaw - 90)
        wide = np.tan(np.radians(fov / 2)) * fill
        position, depths = np.zeros(3), []
        for axis, slope in ((right, wide), (np.cross(right, forward), wide / ASPECT)):
            high, low = (points @ (axis - slope * forward)).max(), (points @ (axis + slope * forward)).min()
            position += axis * (high + low) / 2
            depths.append((low - high) / (2 * slope))
        return cls.at(position + forward * min(depths), yaw, pitch, fov)

    @property
    def forward(self) -> Array:
        return heading(self.yaw, self.pitch)

    def project(self, points: Vector) -> Array:
        """Return the points' frame coordinates, from 0 to 1, rightward and downward.

        A point behind the camera falls far outside the frame.
        """
        offsets = np.asarray(points) - self.position
        right = heading(self.yaw - 90)
        span = 2 * np.tan(np.radians(self.fov / 2)) * np.maximum(offsets @ self.forward, 1e-6)
        down = np.cross(self.forward, right)
        return np.asarray(0.5 + np.stack([offsets @ right / span, offsets @ down / span * ASPECT], -1))

    def frames(self, point: Vector, margin: float = 0.06) -> bool:
        """Return whether the point, or all the points, are in the frame and at least `margin` from its edge."""
        return bool((np.abs(self.project(point) - 0.5) < 0.5 - margin).all())

    def pose(self, time: float) -> Pose:
        """Return the camera as an entry of a case's camera path."""
        return Pose(time=time, position=self.position, yaw=self.yaw, pitch=self.pitch, fov=self.fov)
