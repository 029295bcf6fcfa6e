"""Traces chosen tiles of a frame. A pixel's random numbers never change, so noise stays put and does not shimmer."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from casewright.core.config import Quality
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.render import engine

TILE = 8
PROBES = 2  # coarse pixels along a tile's side
BLOCK = TILE // PROBES  # tiles along the side of a block, in which the coarse picture is traced
LIGHT, GUIDES, ALBEDO, NORMAL = np.s_[..., :3], np.s_[..., 3:], np.s_[..., 3:6], np.s_[..., 6:]  # of nine channels
AROUND = np.ones((3, 3), bool)
_WAVE = 1 << 20  # paths in flight, which bounds memory
_COARSE = {"type": "path", "max_depth": 3, "rr_depth": 2, "block_size": TILE}
_COARSE_SEED = 1 << 20  # beyond those of the tiles
_EVEN_SAMPLES = 4  # for each pixel, in a variant that cannot refine cheaply
_VIDEO_HEADROOM = 1.0  # dB
_ROULETTE = 3  # the depth of a path from which Russian roulette can end it
_AHEAD = 3  # tiles around those asked for, which the vector tracer takes in the same launch
Buffer = NDArray[np.float32]
Tiles = NDArray[np.bool_]
_Scalars = TypeVar("_Scalars", bound=np.generic)


@dataclass(frozen=True)
class RenderQuality:
    """The settings of one quality level. The frame's sides are multiples of `TILE`.

    Every pixel gets `samples`. With a `target`, tiles get more until the picture's estimated PSNR is that many dB.
    `roulette` applies to the scalar variant's first pass.
    """

    width: int
    height: int
    samples: int
    bounces: int
    fps: int
    denoiser: str
    target: float | None = None
    roulette: int = _ROULETTE

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def tiles(self) -> tuple[int, int]:
        """The number of rows and columns of tiles."""
        return self.height // TILE, self.width // TILE

    @property
    def for_video(self) -> "RenderQuality":
        """The settings for a video. Its first frame has dB to spare, and the first pass, which repeats, is quicker."""
        return replace(self, target=self.target + _VIDEO_HEADROOM, roulette=2) if self.target else self

    def on(self, variant: str) -> "RenderQuality":
        """Return the settings for a variant. One that pays for each kernel launch samples all pixels alike."""
        if variant == engine.SCALAR or self.target is None:
            return self
        return replace(self, samples=max(self.samples, _EVEN_SAMPLES), target=None)


RENDER_QUALITIES: dict[Quality, RenderQuality] = {
    "draft": RenderQuality(width=256, height=144, samples=1, bounces=2, fps=6, denoiser="Fast"),
    "standard": RenderQuality(width=640, height=360, samples=1, bounces=3, fps=24, denoiser="Fast", target=35.6),
    "high": RenderQuality(width=1280, height=720, samples=16, bounces=6, fps=24, denoiser="High"),
}


@dataclass(frozen=True)
class Samples:
    """The samples for each pixel: of light, and of the albedo and normals that guide the denoiser.

    Each `stream` has its own random numbers. The first pass is stream 0.
    """

    light: int = 0
    guides: int = 0
    stream: int = 0


class Tracer(Protocol):
    """A path tracer for one camera and quality level. `traced` counts the tiles whose light it was asked for."""

    traced: int

    def trace(self, scene: Any, tiles: Tiles, samples: Samples) -> Buffer:
        """Return a stack of these tiles, in nine channels. Channels that have no samples mean nothing."""

    def probe(self, scene: Any, tiles: Tiles) -> Buffer:
        """Return the light of a coarse picture, by tile. It is traced in these tiles at least."""


def tracer(camera: Camera, grade: RenderQuality, variant: str) -> Tracer:
    """Switch to a Mitsuba variant, and return a tracer for it."""
    engine.use(variant)
    return (_Scalar if variant == engine.SCALAR else _Vector)(camera, grade)


def by_tile(picture: NDArray[_Scalars], side: int = TILE) -> NDArray[_Scalars]:
    """Return a view of a picture whose first two axes are the row and the column of a tile."""
    height, width, *channels = picture.shape
    return picture.reshape(height // side, side, width // side, side, *channels).swapaxes(1, 2)


def pixels_of(tiles: Tiles) -> Tiles:
    """Expand a mask of tiles to a mask of pixels."""
    return tiles.repeat(TILE, 0).repeat(TILE, 1)


def grown(tiles: Tiles, steps: int = 1) -> Tiles:
    """Return the tiles with this many rings of their neighbours."""
    return np.asarray(ndimage.binary_dilation(tiles, AROUND, steps))


def _light(grade: RenderQuality, roulette: int = _ROULETTE) -> Any:
    return engine.load({"type": "path", "max_depth": grade.bounces + 1, "rr_depth": roulette, "block_size": TILE})


def _coarse_size(grade: RenderQuality) -> tuple[int, int]:
    return grade.width * PROBES // TILE, grade.height * PROBES // TILE


class _Scalar:
    """A tracer that takes one tile at a time, each with its own seed.

    A whole frame takes one call, with the same random numbers. Guides have no jitter, which aliases less.
    """

    def __init__(self, camera: Camera, grade: RenderQuality) -> None:
        self._camera, self._grade, self.traced = camera, grade, 0
        self._light, self._coarse = _light(grade), engine.load(_COARSE)
        self._first_light = _light(grade, grade.roulette)
        self._guides = engine.load({"type": "aov", "aovs": "albedo:albedo,normal:sh_normal", "block_size": TILE})
        self._sensors: dict[tuple[int, int, bool], Any] = {}

    def trace(self, scene: Any, tiles: Tiles, samples: Samples) -> Buffer:
        places, seeds = np.argwhere(tiles).tolist(), _seeds(tiles.shape)[tiles] + samples.stream * tiles.size
        stack = np.zeros((len(places), TILE, TILE, 9), np.float32)
        passes = (
            (self._light if samples.stream else self._first_light, samples.light, stack[LIGHT], True),
            (self._guides, samples.guides, stack[GUIDES], False),
        )
        for integrator, count, channels, jitter in passes:
            if count and tiles.all():
                sensor = engine.sensor(self._camera, self._grade.size, jitter=jitter)
                channels[:] = by_tile(np.array(integrator.render(scene, sensor, seed=samples.stream, spp=count)))[tiles]
            elif count:
                for tile, (row, column), seed in zip(channels, places, seeds.tolist(), strict=True):
                    tile[:] = integrator.render(scene, self._sensor(row, column, jitter), seed=seed, spp=count)
        self.traced += len(places) if samples.light else 0
        return np.nan_to_num(stack, copy=False)

    def probe(self, scene: Any, tiles: Tiles) -> Buffer:
        width, height = _coarse_size(self._grade)
        light, samples = np.zeros((height, width, 3), np.float32), min(2, self._grade.samples)
        for row, column in np.unique(np.argwhere(tiles) // BLOCK, axis=0).tolist():
            block = light[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE]
            sensor = engine.sensor(self._camera, (width, height), (column * TILE, row * TILE, *block.shape[1::-1]))
            block[:] = self._coarse.render(scene, sensor, seed=_COARSE_SEED + row * width + column, spp=samples)
        return by_tile(light, PROBES)

    def _sensor(self, row: int, column: int, jitter: bool) -> Any:
        if (key := (row, column, jitter)) not in self._sensors:
            crop = (column * TILE, row * TILE, TILE, TILE)
            self._sensors[key] = engine.sensor(self._camera, self._grade.size, crop, jitter)
        return self._sensors[key]


@cache
def _seeds(shape: tuple[int, int]) -> NDArray[np.int_]:
    """Return the seed that Mitsuba gives each tile when it renders a whole frame: its place in a spiral."""
    mi, seeds = engine.mitsuba(), np.zeros(shape, int)
    spiral = mi.Spiral(mi.ScalarVector2u(shape[1] * TILE, shape[0] * TILE), mi.ScalarVector2u(0, 0), TILE)
    for _ in range(seeds.size):
        (left, top), _, number = spiral.next_block()
        seeds[top // TILE, left // TILE] = number
    return seeds


@dataclass(frozen=True, eq=False)
class _Band:
    """Some rows of a frame, from row `top`, with a mask of the pixels to trace."""

    wanted: Tiles
    top: int
    frame_height: int


class _Vector:
    """A tracer that takes a band of rows at a time, with unwanted paths masked off.

    One kernel launch costs as much as hundreds of tiles. So it always traces the quality level's samples of all nine
    channels, and keeps the neighbouring tiles for the next request about the same scene.
    """

    def __init__(self, camera: Camera, grade: RenderQuality) -> None:
        self._grade, self._sensor, self.traced = grade, engine.sensor(camera, grade.size), 0
        self._light, self._coarse = _light(grade), engine.load(_COARSE)
        self._scene, self._known = None, np.zeros(grade.tiles, bool)
        self._raw = np.zeros((grade.height, grade.width, 9), np.float32)

    def trace(self, scene: Any, tiles: Tiles, samples: Samples) -> Buffer:
        if scene is not self._scene:
            self._scene, self._known[:] = scene, False
        if (tiles & ~self._known).any():
            grade, new = self._grade, grown(tiles, _AHEAD) & ~self._known
            wanted, rows = pixels_of(new), max(1, _WAVE // (grade.width * grade.samples))
            for top in range(0, grade.height, rows):
                if (band := wanted[top : top + rows]).any():
                    traced = self._trace_band(scene, self._light, _Band(band, top, grade.height), grade.samples, True)
                    self._raw[top : top + rows][band] = traced[band]
            self._known |= new
        self.traced += int(tiles.sum()) if samples.light else 0
        return np.nan_to_num(by_tile(self._raw)[tiles], copy=False)

    def probe(self, scene: Any, tiles: Tiles) -> Buffer:
        width, height = _coarse_size(self._grade)
        whole = _Band(np.ones((height, width), bool), 0, height)
        return by_tile(self._trace_band(scene, self._coarse, whole, 2, guides=False), PROBES)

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
