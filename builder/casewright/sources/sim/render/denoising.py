"""Turns traced light into a picture: denoises it, whole or in patches, and converts it to display values."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from casewright.media import Pixels
from casewright.sources.sim.render.tiles import ALBEDO, LIGHT, NORMAL, TILE, Buffer, Tiles, grown, pixels_of

Area = tuple[slice, slice]
_GRID = 16 // TILE  # tiles; the denoiser's network gives the same result only for crops on this grid
_WORTH_A_CUT = 0.88  # the share of a rectangle that its two parts must stay below
_FEATHER = 7  # pixels over which a patch fades out


def denoise(raw: Buffer, mode: str) -> Buffer:
    """Return the denoised picture of nine traced channels, in display values from 0 to 1."""
    import mitsuba_oidn as oidn

    colour, albedo, normal = map(np.ascontiguousarray, (raw[LIGHT], raw[ALBEDO].clip(0, 1), raw[NORMAL]))
    quality = getattr(oidn.Quality, mode)
    # A fixed input scale keeps a patch consistent with the frame around it.
    clean = oidn.denoise(colour, albedo, normal, hdr=True, input_scale=1.0, quality=quality, device=_cpu())
    return display(np.asarray(clean))


def patch(picture: Buffer, raw: Buffer, tiles: Tiles, mode: str, margin: int) -> list[Area]:
    """Denoise these tiles with `margin` tiles of context, and blend them into the picture. Return the areas."""
    areas = []
    for area, own in regions(tiles, margin):
        weight = blurred(widened(pixels_of(own).astype(np.float32), _FEATHER), _FEATHER)[..., None]
        picture[area] += weight * (denoise(raw[area], mode) - picture[area])
        areas.append(area)
    return areas


def regions(tiles: Tiles, margin: int) -> Iterator[tuple[Area, Tiles]]:
    """Yield rectangles of pixels that cover the tiles with a margin, each with a mask of its own tiles."""
    labels, count = ndimage.label(grown(tiles, margin))
    for label in range(1, count + 1):
        for places in _split(np.argwhere(tiles & (labels == label)), margin):
            low = np.maximum(places.min(0) - margin, 0) // _GRID * _GRID
            high = np.minimum(-(-(places.max(0) + 1 + margin) // _GRID) * _GRID, tiles.shape)
            own = np.zeros(high - low, bool)
            own[*(places - low).T] = True
            yield np.s_[low[0] * TILE : high[0] * TILE, low[1] * TILE : high[1] * TILE], own


def _split(places: NDArray[np.intp], margin: int) -> list[NDArray[np.intp]]:
    """Cut a cluster of tiles in two, again and again, while that shrinks the rectangles around them."""

    def areas(ordered: NDArray[np.intp]) -> NDArray[np.intp]:
        sides = np.maximum.accumulate(ordered) - np.minimum.accumulate(ordered) + 2 * margin + _GRID
        return np.asarray(sides.prod(1))

    least, parts = _WORTH_A_CUT * areas(places)[-1], []
    for axis in (0, 1):
        ordered = places[places[:, axis].argsort(kind="stable")]
        cuts = np.flatnonzero(np.diff(ordered[:, axis])) + 1
        totals = areas(ordered)[cuts - 1] + areas(ordered[::-1])[::-1][cuts]
        if len(cuts) and totals.min() < least:
            least, parts = totals.min(), np.split(ordered, [cuts[totals.argmin()]])
    return [piece for part in parts for piece in _split(part, margin)] or [places]


def blurred(picture: Buffer, side: int) -> Buffer:
    """Return the mean of the square around each pixel."""
    return np.asarray(cv2.blur(picture, (side, side)), np.float32)


def widened(picture: Buffer, side: int) -> Buffer:
    """Return the greatest value in the square around each pixel."""
    return np.asarray(cv2.dilate(picture, np.ones((side, side), np.uint8)), np.float32)


def display(light: Buffer) -> Buffer:
    """Apply a film-like curve that softens highlights, and then display gamma."""
    x = np.clip(light, 0, 1e4) * 0.68
    return np.asarray(np.clip(x * (2.51 * x + 0.1) / (x * (2.43 * x + 0.75) + 0.2), 0, 1) ** (1 / 2.2), np.float32)


def to_pixels(picture: Buffer) -> Pixels:
    """Round display values to bytes."""
    return np.asarray((picture * 255 + 0.5).clip(0, 255), np.uint8)


@cache
def _cpu() -> Any:
    """Return the denoiser's CPU device. By default it would use a GPU, and give other bytes."""
    import mitsuba_oidn as oidn

    return oidn.Device(oidn.DeviceType.CPU)
