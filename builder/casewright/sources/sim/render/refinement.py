"""Adaptive sampling: estimates each tile's error after a first pass, and spends more samples where it is greatest."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from casewright.sources.sim.render.denoising import display
from casewright.sources.sim.render.tiles import (
    ALBEDO,
    GUIDES,
    LIGHT,
    NORMAL,
    TILE,
    Buffer,
    RenderQuality,
    Samples,
    Tiles,
    Tracer,
    by_tile,
)


@dataclass(frozen=True, eq=False)
class ExtraSamples:
    """The samples beyond the first pass for each tile's pixels: of light, and of the guides."""

    light: NDArray[np.int_]
    guides: NDArray[np.int_]

    def within(self, tiles: Tiles) -> "ExtraSamples":
        """Return the samples of these tiles only."""
        return ExtraSamples(self.light * tiles, self.guides * tiles)


@dataclass(frozen=True, eq=False)
class _Options:
    """The numbers of `extra` samples that a tile can get, and the share of its squared error that each has `left`."""

    extra: NDArray[np.int_]
    left: NDArray[np.float64]
    cost: float  # of one sample

    def choose(self, errors: Buffer, price: float) -> tuple[NDArray[np.int_], float]:
        """Return the samples that are worth their price in each tile, and the mean error that remains."""
        best = (errors[..., None] * self.left + price * self.cost * self.extra).argmin(-1)
        return self.extra[best], float((errors * self.left[best]).mean())


_LIGHT = _Options(np.array([0, 2, 6, 12]), np.array([1, 0.53, 0.35, 0.27]), cost=1)
# A sample of the guides takes a third of the time. It is priced lower still, since jagged lines catch the eye.
_GUIDES = _Options(np.array([0, 2, 4]), np.array([1, 0.39, 0.27]), cost=0.15)
_PRICES = np.geomspace(12, 0.5, 60)  # the squared error that a sample must remove
_MOST = 4  # extra samples of light for the mean pixel, however far the target is
_BRIGHT = 4  # radiance at which a stray path is clipped, for the estimate


def plan_samples(first_pass: Buffer, grade: RenderQuality) -> ExtraSamples:
    """Return the fewest extra samples with which a frame's estimated error meets the quality level's target."""
    if grade.target is None:
        return ExtraSamples(*np.zeros((2, *grade.tiles), int))
    noise, aliasing = _estimate_errors(first_pass)
    for price in _PRICES:
        (light, noise_left), (guides, aliasing_left) = _LIGHT.choose(noise, price), _GUIDES.choose(aliasing, price)
        if noise_left + aliasing_left <= 255**2 / 10 ** (grade.target / 10) or light.mean() >= _MOST:
            break
    return ExtraSamples(light, guides)


def add_samples(tracer: Tracer, scene: Any, raw: Buffer, extra: ExtraSamples, grade: RenderQuality) -> None:
    """Trace extra samples, and average them into the first pass `raw`."""
    for channels, counts in ((LIGHT, extra.light), (GUIDES, extra.guides)):
        for count in np.unique(counts[counts > 0]).tolist():
            tiles = counts == count
            samples = Samples(light=count, stream=1) if channels is LIGHT else Samples(guides=count, stream=1)
            change = tracer.trace(scene, tiles, samples)[channels] - by_tile(raw)[channels][tiles]
            by_tile(raw)[channels][tiles] += change * (count / (count + grade.samples))


def _estimate_errors(raw: Buffer) -> tuple[Buffer, Buffer]:
    """Return the mean squared error that each tile would have once denoised: from noise, and from aliasing.

    The denoiser errs where there are both noise and edges. Errors are in levels of 255. The weights are a least-squares
    fit to the errors of six scenes.
    """
    small = np.asarray(cv2.resize(raw[LIGHT], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.float32)
    smooth = display(np.asarray(cv2.GaussianBlur(np.minimum(small, _BRIGHT), (0, 0), 1.5), np.float32))
    grain, shading = _rms(display(small) - smooth, TILE // 2), _edges(smooth, TILE // 2)
    albedo, normals = _edges(np.sqrt(raw[ALBEDO].clip(0, 1)), TILE), _edges(raw[NORMAL], TILE)
    noise, aliasing = 3.5 + grain * (3400 * shading + 1020 * normals), 1480 * shading**2 + 680 * albedo**2
    return np.asarray(noise, np.float32), np.asarray(aliasing, np.float32)


def _edges(picture: Buffer, side: int) -> Buffer:
    """Return the strength of the edges in each tile."""
    picture = np.ascontiguousarray(picture)
    down, across = (np.diff(picture, axis=axis, append=picture.take([-1], axis)) for axis in (0, 1))
    return np.asarray(np.hypot(_rms(down, side), _rms(across, side)))


def _rms(picture: Buffer, side: int) -> Buffer:
    means = cv2.resize(picture * picture, None, fx=1 / side, fy=1 / side, interpolation=cv2.INTER_AREA)
    return np.asarray(np.sqrt(means.mean(-1)), np.float32)
