"""Traces chosen tiles of a frame. A pixel's random numbers never change, so noise stays put and does not shimmer."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from casewright.core.config import Quality
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.render import engine

TILE = 16
PROBES = 4  # coarse pixels along a tile's side
_WAVE = 1 << 20  # paths in flight, which bounds memory
_COARSE = {"type": "path", "max_depth": 3, "rr_depth": 2, "block_size": TILE}
Buffer = NDArray[np.float32]
Tiles = NDArray[np.bool_]


@dataclass(frozen=True)
class RenderQuality:
    """The settings of one quality level: frame size, samples per pixel, bounces, frame rate and denoiser mode."""

    width: int
    height: int
    samples: int
    bounces: int
    fps: int
    denoiser: str


RENDER_QUALITIES: dict[Quality, RenderQuality] = {
    "draft": RenderQuality(width=256, height=144, samples=1, bounces=2, fps=6, denoiser="Fast"),
    "standard": RenderQuality(width=640, height=360, samples=4, bounces=3, fps=24, denoiser="Balanced"),
    "high": RenderQuality(width=1280, height=720, samples=16, bounces=6, fps=24, denoiser="High"),
}


class Tracer(Protocol):
    """A path tracer for one camera and quality level."""

    def trace(self, scene: Any, tiles: Tiles, raw: Buffer) -> None:
        """Write these tiles' light, albedo and normals into nine channels."""

    def probe(self, scene: Any) -> Buffer:
        """Return the light of a coarse picture."""


def tracer(camera: Camera, grade: RenderQuality) -> Tracer:
    """Return a tracer for the Mitsuba variant in use."""
    return (_Scalar if engine.variant() == engine.SCALAR else _Vector)(camera, grade)


def pixels_of(tiles: Tiles, height: int) -> Tiles:
    """Expand a mask of tiles to a mask of pixels."""
    return tiles.repeat(TILE, 0).repeat(TILE, 1)[:height]


def _light(grade: RenderQuality) -> Any:
    return engine.load({"type": "path", "max_depth": grade.bounces + 1, "rr_depth": 3, "block_size": TILE})


def _coarse_size(grade: RenderQuality) -> tuple[int, int]:
    return grade.width * PROBES // TILE, grade.height * PROBES // TILE


class _Scalar:
    """A tracer that takes one tile at a time, each with its own seed."""

    def __init__(self, camera: Camera, grade: RenderQuality) -> None:
        self._camera, self._grade = camera, grade
        self._light, self._coarse = _light(grade), engine.load(_COARSE)
        self._guides = engine.load({"type": "aov", "aovs": "albedo:albedo,normal:sh_normal", "block_size": TILE})

    def trace(self, scene: Any, tiles: Tiles, raw: Buffer) -> None:
        size, samples = (self._grade.width, self._grade.height), self._grade.samples
        for row, column in np.argwhere(tiles).tolist():
            tile = raw[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE]
            sensor = engine.sensor(self._camera, size, (column * TILE, row * TILE, tile.shape[1], tile.shape[0]))
            seed = (row * tiles.shape[1] + column) * 2
            tile[..., :3] = self._light.render(scene, sensor, seed=seed, spp=samples)
            tile[..., 3:] = self._guides.render(scene, sensor, seed=seed, spp=samples)

    def probe(self, scene: Any) -> Buffer:
        sensor = engine.sensor(self._camera, _coarse_size(self._grade))
        return np.array(self._coarse.render(scene, sensor, seed=0, spp=min(2, self._grade.samples)))


@dataclass(frozen=True, eq=False)
class _Band:
    """Some rows of a frame, from row `top`, with a mask of the pixels to trace."""

    wanted: Tiles
    top: int
    frame_height: int


class _Vector:
    """A tracer that takes a band of rows at a time, with unwanted paths masked off.

    One kernel launch costs as much as twenty tiles.
    """

    def __init__(self, camera: Camera, grade: RenderQuality) -> None:
        self._grade, self._sensor = grade, engine.sensor(camera, (grade.width, grade.height))
        self._light, self._coarse = _light(grade), engine.load(_COARSE)

    def trace(self, scene: Any, tiles: Tiles, raw: Buffer) -> None:
        grade = self._grade
        wanted, rows = pixels_of(tiles, grade.height), _WAVE // (grade.width * grade.samples)
        for top in range(0, grade.height, rows):
            if (band := wanted[top : top + rows]).any():
                traced = self._trace_band(
                    scene, self._light, _Band(band, top, grade.height), grade.samples, guides=True
                )
                raw[top : top + rows][band] = traced[band]

    def probe(self, scene: Any) -> Buffer:
        width, height = _coarse_size(self._grade)
        return self._trace_band(scene, self._coarse, _Band(np.ones((height, width), bool), 0, height), 2, guides=False)

    def _trace_band(self, scene: Any, integrator: Any, rows: _Band, samples: int, guides: bool) -> Buffer:
        """Trace a band. Samples are summed in order, since Mitsuba's own film adds them as they finish."""
        import drjit as dr

        band, top, height = rows.wanted, rows.top, rows.frame_height
        mi, width, count = engine.mitsuba(), band.shape[1], band.size * samples
        sampler = engine.load({"type": "multijitter", "sample_count": samples})
        sampler.set_samples_per_wavefront(samples)
        sampler.seed(dr.opaque(mi.UInt32, top), count)
        pixel = dr.arange(mi.UInt32, count) // samples
        active = dr.gather(mi.Bool, mi.Bool(band.ravel()), pixel)
        corner = mi.Point2f(pixel % width, pixel // width + dr.opaque(mi.UInt32, top))
        place = (corner + sampler.next_2d()) / mi.Point2f(width, height)
        ray, _ = self._sensor.sample_ray_differential(0, 0, place, mi.Point2f(0.5))
        channels = [integrator.sample(scene, sampler, ray, None, active)[0]]
        if guides:
            hit = scene.ray_intersect(ray, active)
            channels += [hit.bsdf().eval_diffuse_reflectance(hit, hit.is_valid()), hit.sh_frame.n]
        dr.eval(channels)
        paths = np.concatenate([np.array(each) for each in channels]).reshape(-1, *band.shape, samples)
        return np.asarray(np.moveaxis(paths @ np.full(samples, 1 / samples, np.float32), 0, -1))
