"""Converts colours to sRGB: other primaries, HDR, ICC profiles and transparency.

FFmpeg's scaler is not used for this. It takes seconds to set up for each clip, and its HDR comes out clipped or dim.
"""

import io
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from casewright.media.encoding import Pixels

Floats = NDArray[np.float64]
Primaries = tuple[float, ...]  # x and y of white, red, green and blue
Transfer = Literal["srgb", "pq", "hlg"] | float  # a number is the exponent of a plain power curve

_D65, _P3 = (0.3127, 0.329), (0.68, 0.32, 0.265, 0.69, 0.15, 0.06)
SRGB_PRIMARIES = (*_D65, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)
_BT2020 = (*_D65, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046)
# By their codes in ITU-T H.273. The primaries of standard-definition video are close to sRGB's, and are taken as those.
_PRIMARIES = {9: _BT2020, 11: (0.314, 0.351, *_P3), 12: (*_D65, *_P3)}
_TRANSFERS: dict[int, Transfer] = {8: 1.0, 13: "srgb", 16: "pq", 18: "hlg"}
_UNSPECIFIED, _VIDEO_GAMMA = 2, 2.4  # ITU-R BT.1886
_WHITE_NITS, _HLG_PEAK_NITS, _HLG_GAMMA = 203, 1000, 1.2  # ITU-R BT.2408 and BT.2100
_KNEE = 0.6  # of HDR's reference white; brighter light is compressed
_BRADFORD = np.array([[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]])
_TOP, _STRIP = 2**16 - 1, 2**15  # pixels in a strip, which stays in the processor's cache
_SAME_LEVELS = 4  # of 255; the sRGB profiles of different makers differ by less


@dataclass(frozen=True)
class ColourSpace:
    """The colour space of a file's values. `shown_with` is the transfer function to convert them to."""

    primaries: Primaries = SRGB_PRIMARIES
    transfer: Transfer = "srgb"
    shown_with: Transfer = "srgb"

    @classmethod
    def of_codes(cls, primaries: int, transfer: int, video: bool = False) -> "ColourSpace":
        """Read the codes of H.273, as video, HEIF, AVIF and PNG carry them.

        As in players, standard-range values are shown as they are. So HDR video is given the curve of such video.
        """
        usual: Transfer = _VIDEO_GAMMA if video and _TRANSFERS.get(transfer) != "srgb" else "srgb"
        curve = _TRANSFERS.get(transfer, usual)
        implied = _BT2020 if primaries == _UNSPECIFIED and curve in ("pq", "hlg") else SRGB_PRIMARIES
        return cls(_PRIMARIES.get(primaries, implied), curve, usual)

    @property
    def is_hdr(self) -> bool:
        return self.transfer in ("pq", "hlg")

    @property
    def is_srgb(self) -> bool:
        return self.primaries == SRGB_PRIMARIES and self.transfer == self.shown_with

    def to_srgb(self, values: NDArray[Any]) -> Pixels:
        """Convert RGB values of 8 or 16 bits. Colours outside sRGB are clipped to it."""
        light, matrix, levels = _tables(self)
        light = light[::257] if values.dtype == np.uint8 else light
        flat = values.reshape(-1, 3)
        result = np.empty(flat.shape, np.uint8)
        for start in range(0, len(flat), _STRIP):
            red, green, blue = light.take(flat[start : start + _STRIP].T)
            # Spelt out, since a matrix product rounds differently from one processor to the next.
            rgb = matrix[:, :1] * red + matrix[:, 1:2] * green + matrix[:, 2:] * blue
            if self.is_hdr:
                rgb *= _tone_gain(rgb.max(0))
            result[start : start + _STRIP] = levels.take((rgb.clip(0, 1) * _TOP + 0.5).astype(np.uint16)).T
        return result.reshape(values.shape)


ADOBE_RGB = ColourSpace((*_D65, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06), 563 / 256)


def _tone_gain(brightest: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return the gain of Reinhard's curve above the knee. One gain for a pixel's three channels keeps its hue.

    The curve is fixed. One that followed the content would let a clip's end show in the brightness of its start.
    """
    level = np.maximum(brightest, _KNEE)
    over = level - _KNEE
    return np.asarray((_KNEE + (1 - _KNEE) * over / (over + 1 - _KNEE)) / level, np.float32)


@lru_cache(maxsize=8)
def _tables(space: ColourSpace) -> tuple[NDArray[np.float32], NDArray[np.float32], Pixels]:
    """Return the light of each 16-bit value, the matrix to sRGB's primaries, and the level of each amount of light."""
    steps = np.linspace(0, 1, _TOP + 1)
    matrix = np.linalg.solve(_to_cones(SRGB_PRIMARIES), _to_cones(space.primaries)).round(6)
    levels = np.searchsorted(_light((np.arange(255) + 0.5) / 255, space.shown_with), steps)
    return _light(steps, space.transfer).astype(np.float32), matrix.astype(np.float32), levels.astype(np.uint8)


def _light(signal: Floats, transfer: Transfer) -> Floats:
    """Apply a transfer function. White is 1."""
    if transfer == "srgb":
        return np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)
    if transfer == "pq":
        root = signal ** (32 / 2523)
        nits = 10_000 * (np.maximum(root - 107 / 128, 0) / (2413 / 128 - 2392 / 128 * root)) ** (8192 / 1305)
        return np.asarray(nits / _WHITE_NITS)
    if transfer == "hlg":  # its display gamma is applied to each channel, as standard-range video's is
        scene = np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12)
        return np.asarray(scene**_HLG_GAMMA * _HLG_PEAK_NITS / _WHITE_NITS)
    return np.asarray(signal**transfer)


def _to_cones(primaries: Primaries) -> Floats:
    """Return the matrix from linear RGB to Bradford's cone responses, scaled so that any white stays white."""
    x, y = np.reshape(primaries, (4, 2)).T
    cones = _BRADFORD @ np.stack([x, y, 1 - x - y])
    white, colours = cones[:, 0], cones[:, 1:]
    return np.asarray(colours * np.linalg.solve(colours, white) / white[:, None])


def through_profile(image: Image.Image, profile: bytes) -> Image.Image | None:
    """Convert a grey, RGB or CMYK picture by its ICC profile. Returns None if the profile is sRGB's.

    Raises `ValueError` if the profile is broken, or is for another kind of picture.
    """
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if source.profile.xcolor_space.strip() == "RGB" and image.mode == "L":
            image = image.convert("RGB")
        flags = ImageCms.Flags.NOOPTIMIZE if image.mode == "L" else ImageCms.Flags.NONE  # else dark greys are coarse
        transform = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), image.mode, "RGB", flags=flags)
    except (OSError, ImageCms.PyCMSError) as error:
        raise ValueError(str(error)) from None
    if image.mode != "CMYK":
        grid = Image.fromarray(np.array([list(product(range(0, 256, 17), repeat=3))], np.uint8)).convert(image.mode)
        if np.abs(np.asarray(transform.apply(grid), int) - np.asarray(grid.convert("RGB"))).max() <= _SAME_LEVELS:
            return None
    if image.mode == "L":
        levels = np.asarray(transform.apply(Image.frombytes("L", (256, 1), bytes(range(256)))))[0]
        return Image.fromarray(levels[np.asarray(image)])
    return transform.apply(image)


def over_white(colours: Image.Image, alpha: Image.Image) -> Image.Image:
    """Composite a picture over white, as a page shows it."""
    return Image.composite(colours, Image.new("RGB", colours.size, "white"), alpha)
