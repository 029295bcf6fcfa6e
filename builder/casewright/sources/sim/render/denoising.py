"""Turns traced light into a picture: denoises it, whole or in patches, and converts it to display values."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import cv2
import numpy as np
from scipy import ndimage

from casewright.media import Pixels
from casewright.sources.sim.render.tiles import ALBEDO, LIGHT, NORMAL, TILE, Buffer, Tiles, grown, pixels_of

Area = tuple[slice, slice]
_GRID = 16 // TILE  # tiles; the denoiser's network gives the same result only for crops on this grid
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
    """Yield a rectangle of pixels around each cluster of tiles, with a mask of the cluster's tiles in it."""
    labels, _ = ndimage.label(grown(tiles, margin))
    for label, box in enumerate(ndimage.find_objects(labels), start=1):
        rows, columns = (slice(side.start // _GRID * _GRID, -(-side.stop // _GRID) * _GRID) for side in box)
        area = np.s_[rows.start * TILE : rows.stop * TILE, columns.start * TILE : columns.stop * TILE]
        yield area, tiles[rows, columns] & (labels[rows, columns] == label)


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
