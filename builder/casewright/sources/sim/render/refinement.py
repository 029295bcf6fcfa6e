"""Adaptive sampling: estimates each tile's error after a first pass, and spends more samples where it is greatest."""

from typing import Any

import cv2
import numpy as np

from casewright.sources.sim.render.denoising import blurred, denoise, display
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

# The extra samples that a tile can get, and the share of its squared error that is then left.
_LEVELS = (Samples(0, 0), Samples(0, 4, 1), Samples(2, 4, 1), Samples(4, 6, 1), Samples(9, 9, 1))
_LEFT = np.array([1, 0.75, 0.47, 0.34, 0.21])
_COSTS = np.array([level.light + level.guides / 4 for level in _LEVELS])  # in samples of light
_MOST = 4.0  # the highest mean cost of a pixel, however far the target is
_PRICES = np.geomspace(12, 0.5, 40)  # the squared error that a sample must remove. The first still smooths all edges.
# Squared error in levels of 255, for the edges in the picture, the albedo and the normals. Fitted to rendered scenes.
_WEIGHTS, _FLOOR = (10800, 3600, 1300), 2


def refine(tracer: Tracer, scene: Any, raw: Buffer, tiles: Tiles, grade: RenderQuality) -> None:
    """Add samples to some of these tiles of `raw`, until their estimated error meets the quality level's target."""
    if grade.target is None or not tiles.any():
        return
    levels = np.zeros(grade.tiles, int)
    levels[tiles] = _levels(estimate_error(raw)[tiles], 255**2 / 10 ** (grade.target / 10))
    for level, samples in enumerate(_LEVELS[1:], start=1):
        chosen = levels == level
        stack, extra = by_tile(raw)[chosen], tracer.trace(scene, chosen, samples)
        for channels, count in ((LIGHT, samples.light), (GUIDES, samples.guides)):
            stack[channels] += (extra[channels] - stack[channels]) * (count / (count + grade.samples))
        by_tile(raw)[chosen] = stack


def estimate_error(raw: Buffer) -> Buffer:
    """Return the mean squared error that each tile would have once denoised, in levels of 255.

    The denoiser errs where there are both edges and noise. A quick picture of half the size shows them.
    """
    small = np.asarray(cv2.resize(raw[LIGHT], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.float32)
    guides = (raw[::2, ::2][GUIDES] + raw[1::2, ::2][GUIDES] + raw[::2, 1::2][GUIDES] + raw[1::2, 1::2][GUIDES]) / 4
    quick = denoise(np.dstack([small, guides]), "Fast")
    noise = _rms(display(blurred(small, 2)) - blurred(quick, 2), TILE // 2)
    edges = (_edges(quick, TILE // 2), _edges(np.sqrt(raw[ALBEDO].clip(0, 1)), TILE), _edges(raw[NORMAL], TILE))
    return np.asarray(_FLOOR + noise * np.tensordot(_WEIGHTS, edges, 1), np.float32)


def _levels(errors: Buffer, allowed: float) -> Any:
    """Return the cheapest level for each tile with which the mean error is within what is allowed."""
    for price in _PRICES:
        levels = (errors[:, None] * _LEFT + price * _COSTS).argmin(1)
        if (errors * _LEFT[levels]).mean() <= allowed or _COSTS[levels].mean() >= _MOST:
            break
    return levels


def _edges(picture: Buffer, side: int) -> Buffer:
    """Return the strength of the edges in each tile."""
    picture = np.ascontiguousarray(picture)
    down, across = (np.diff(picture, axis=axis, append=picture.take([-1], axis)) for axis in (0, 1))
    return np.asarray(np.hypot(_rms(down, side), _rms(across, side)))


def _rms(picture: Buffer, side: int) -> Buffer:
    means = cv2.resize(picture * picture, None, fx=1 / side, fy=1 / side, interpolation=cv2.INTER_AREA)
    return np.asarray(np.sqrt(means.mean(-1)), np.float32)
