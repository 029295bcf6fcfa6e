"""Moves a picture to another camera through depth, so that its light need not be traced again."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import cv2
import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.render import engine
from casewright.sources.sim.render.tiles import Buffer
from casewright.sources.sim.world import State, World

_NEAR, _SKY = 0.01, 1e4  # metres: where Mitsuba's rays start, and the depth given to those that meet nothing
_SAME_SURFACE = 0.015  # the share by which two depths of one point can differ
_BEHIND = 1.1  # how many times as deep as its nearest neighbour a point is, if an outline runs between them
_MIXED = 0.03  # the trust in a pixel just behind an outline, which has some of the colour of what is in front
_REACH = np.ones((5, 5), np.uint8)  # the pixels that interpolation mixes
_NEIGHBOURS = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, eq=False)
class Viewpoint:
    """A world in one state, seen by a camera. `size` is the frame's width and height."""

    world: World
    state: State
    camera: Camera
    size: tuple[int, int]
    variant: str

    @cached_property
    def scene(self) -> Any:
        """The Mitsuba scene."""
        engine.use(self.variant)
        return engine.scene(self.world, self.state)

    @cached_property
    def depth(self) -> Buffer:
        """The distance along the camera's axis of what each pixel's centre shows."""
        engine.use(self.variant)
        sensor = engine.sensor(self.camera, self.size, jitter=False)
        distance = np.array(engine.load({"type": "depth"}).render(self.scene, sensor, seed=0, spp=1))[..., 0]
        lengths = _ray_lengths(self.size, self.camera.fov)
        return np.where(distance > 0, distance / lengths + _NEAR, _SKY).astype(np.float32)

    @cached_property
    def depth_range(self) -> Buffer:
        """The least and the greatest depth around each pixel."""
        return np.dstack([cv2.erode(self.depth, _NEIGHBOURS), cv2.dilate(self.depth, _NEIGHBOURS)]).astype(np.float32)

    @cached_property
    def behind_outline(self) -> Buffer:
        """1 for each pixel that is next to something nearer, and otherwise 0."""
        return np.asarray(self.depth > cv2.erode(self.depth, _REACH) * _BEHIND, np.float32)

    @property
    def lens(self) -> Array:
        """The matrix from an offset in the world to a pixel's column and row times its depth, and that depth."""
        forward, right = self.camera.forward, heading(self.camera.yaw - 90)
        (width, height), focal = self.size, _focal(self.size, self.camera.fov)
        matrix = np.array([[focal, 0, (width - 1) / 2], [0, focal, (height - 1) / 2], [0, 0, 1]])
        return np.asarray(matrix @ np.array([right, np.cross(forward, right), forward]))


def reproject(picture: Buffer, source: Viewpoint, target: Viewpoint) -> tuple[Buffer, Buffer]:
    """Return the source's picture as the target sees it, and the trust in each pixel: 0 if it was not seen."""
    turn = source.lens @ np.linalg.inv(target.lens)
    step = source.lens @ np.subtract(target.camera.position, source.camera.position)
    width, height = target.size
    columns, rows = np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)[:, None]
    across, down, depth = (columns * a + (rows * b + c) for a, b, c in turn.tolist())
    if step.any():  # a camera that only turns needs no depths
        across, down, depth = (
            part * target.depth + by for part, by in zip((across, down, depth), step.tolist(), strict=True)
        )
    depth = np.maximum(depth, 1e-6)
    across, down = (across / depth).clip(-9, 9e3), (down / depth).clip(-9, 9e3)
    inside = (across > -0.6) & (across < source.size[0] - 0.4) & (down > -0.6) & (down < source.size[1] - 0.4)
    trust = (inside & (depth > _NEAR)).astype(np.float32)
    if step.any():
        near, far = cv2.split(_read(source.depth_range, across, down, cv2.INTER_NEAREST))
        depth = np.where(target.depth < _SKY, depth, _SKY)
        trust *= (depth > near * (1 - _SAME_SURFACE)) & (depth < far * (1 + _SAME_SURFACE))
        mixed = (depth > near * _BEHIND) | (_read(source.behind_outline, across, down, cv2.INTER_NEAREST) > 0)
        trust[mixed] *= _MIXED * target.behind_outline[mixed]  # where the outline has moved away, it would leave a line
    return _read(picture, across, down, cv2.INTER_LANCZOS4), trust


def _read(picture: Buffer, across: Buffer, down: Buffer, interpolation: int) -> Buffer:
    return np.asarray(cv2.remap(picture, across, down, interpolation, borderMode=cv2.BORDER_REPLICATE), np.float32)


def _focal(size: tuple[int, int], fov: float) -> float:
    return float(size[0] / 2 / np.tan(np.radians(fov / 2)))


@lru_cache(maxsize=2)
def _ray_lengths(size: tuple[int, int], fov: float) -> Buffer:
    """Return the length of each pixel's ray to a depth of 1."""
    across, down = ((np.arange(side) - (side - 1) / 2) / _focal(size, fov) for side in size)
    return np.asarray(np.sqrt(1 + across**2 + down[:, None] ** 2), np.float32)
