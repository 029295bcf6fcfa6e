"""The sky and the sun."""

from functools import cache

import numpy as np
from scipy import ndimage

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.assets.noise import SIZE, billows
from casewright.sources.sim.camera import heading
from casewright.sources.sim.props import Rng
from casewright.sources.sim.settings import Daylight
from casewright.sources.sim.world import Sky

_ROWS = 256


def sky(day: Daylight, bearing: float, rng: Rng) -> Sky:
    """Paint a sky with clouds and a sun. `bearing` is the yaw of someone who faces the sun."""
    sun, rays = heading(bearing, rng.uniform(*day.elevation)), _rays()
    up = rays[..., 2:].clip(0)
    picture = day.zenith + np.subtract(day.horizon, day.zenith) * np.exp(-4.5 * up)
    picture += 0.1 * np.exp(5 * (rays @ sun - 1))[..., None] * day.sun
    overhead = (rays[..., :2] / (up + 0.22) * 75 + rng.uniform(0, SIZE, 2)).transpose(2, 0, 1)
    cloud = ndimage.map_coordinates(_clouds(), overhead, order=1, mode="grid-wrap")[..., None]
    cover = np.clip(cloud - 2 + 3.5 * day.cloud, 0, 1) * np.clip(up * 9, 0, 0.9)
    picture += cover * (np.multiply(day.sun, 0.13) + np.mean(day.horizon) * (0.75 - 0.1 * cloud) - picture)
    return Sky(np.concatenate([picture, np.broadcast_to(picture[-1], picture.shape)]), sun, day.sun)


@cache
def _rays() -> Array:
    """Return the direction of each pixel above the horizon."""
    down, around = np.meshgrid(
        np.linspace(0, np.pi / 2, _ROWS // 2), np.linspace(0, 2 * np.pi, 2 * _ROWS, endpoint=False), indexing="ij"
    )
    return np.stack([np.sin(down) * np.sin(around), np.sin(down) * np.cos(around), np.cos(down)], -1)


@cache
def _clouds() -> Array:
    return billows(np.random.default_rng(0), 150, 110)
