"""Computes numbers that describe a media file: nuisance features, a rough summary of its content, and a signature."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from casewright.core.case import MediaKind
from casewright.media import Pixels, read_pixels
from casewright.media.sound import Sound, read_sound
from casewright.media.spectrum import below_loudest, mel_edges, mel_power
from casewright.media.video import Footage

_GRID, _BANDS = 16, 32
_THIRDS = [f"{row} {column}" for row in ("top", "middle", "bottom") for column in ("left", "centre", "right")]
_FLOOR_DB = 50  # below the loudest band, where codecs and hiss differ


@dataclass(frozen=True, eq=False)
class SoundFingerprint:
    """The unit vectors by which a sound is recognised in another file.

    Sounds that share a stretch share `patches`, of which there is a row for each onset. Other parts of one recording
    often have the same `timbre` and `resonances`.
    """

    patches: NDArray[np.float16]
    timbre: NDArray[np.float32]
    resonances: NDArray[np.float16]


@dataclass(frozen=True, eq=False)
class MediaFeatures:
    """The features of one media file.

    `nuisances`, such as its size or loudness, should never predict the answer. Copies have nearly the same `signature`,
    a vector whose length is 1 or 0. Only a sound has a `fingerprint`.
    """

    nuisances: dict[str, float]
    content: dict[str, float]
    signature: NDArray[np.float32]
    fingerprint: SoundFingerprint | None = None


def measure(path: Path, kind: MediaKind) -> MediaFeatures:
    """Read a media file, and compute its features."""
    found = {"image": _of_image, "audio": _of_audio, "video": _of_video}[kind](path)
    found.nuisances["file size (kB)"] = path.stat().st_size / 1000
    return found


def _of_image(path: Path) -> MediaFeatures:
    pixels = read_pixels(path)
    nuisances = {"width": float(pixels.shape[1]), "height": float(pixels.shape[0])}
    return MediaFeatures(nuisances, _grid_colours(pixels), unit_vector(_centred(pixels)))


def _of_audio(path: Path) -> MediaFeatures:
    from casewright.media.fingerprint import fingerprint

    sound = read_sound(path)
    mono = np.pad(sound.samples.mean(1), (0, max(2048 - len(sound.samples), 0))).astype(np.float32)
    mel = mel_power(mono, sound.rate, mel_edges(_BANDS, min(8000, sound.rate / 2)))
    levels, hertz = np.maximum(below_loudest(mel), -_FLOOR_DB), mel_edges(_BANDS, 8000)[1:-1]
    content = {f"level near {at:.0f} Hz (dB)": float(level) for at, level in zip(hertz, levels.mean(1), strict=True)}
    grid = np.asarray(Image.fromarray(levels).resize((_GRID, _BANDS), Image.Resampling.BOX))
    nuisances = {"length (s)": sound.seconds, "sample rate": sound.rate, "channels": sound.samples.shape[1]}
    # Both the timbre and its change over time count, so that two showers of rain, or two knocks, still differ.
    timbre = grid.mean(1, keepdims=True)
    signature = unit_vector(np.concatenate([unit_vector(timbre - timbre.mean()), unit_vector(grid - timbre)]))
    return MediaFeatures(nuisances | _loudness(sound), content, signature, fingerprint(sound))


def _of_video(path: Path) -> MediaFeatures:
    footage = Footage(path)
    first, middle, last = (pixels for _, pixels in footage.spread(3))
    nuisances = {"length (s)": footage.seconds, "frame rate": float(footage.fps), "width": first.shape[1]}
    nuisances |= {"height": first.shape[0], "sound tracks": footage.has_sound}
    if footage.has_sound:
        nuisances |= _loudness(footage.sound(0, min(footage.seconds, 60)))
    moved = np.abs(_shrunk(last, 3) - _shrunk(first, 3)).mean(2).ravel()
    content = {f"last frame's {name}": value for name, value in _grid_colours(last).items()}
    content |= {f"change at {place}": float(value) for place, value in zip(_THIRDS, moved, strict=True)}
    return MediaFeatures(nuisances, content, unit_vector(np.stack([_centred(each) for each in (first, middle, last)])))


def _loudness(sound: Sound) -> dict[str, float]:
    """Measure the loudness to a tenth of a decibel, which is finer than anyone hears."""
    rms = np.sqrt(np.mean(sound.samples**2)) if len(sound.samples) else 0
    return {"loudness (dB)": round(20 * float(np.log10(max(rms, 1e-6))), 1)}


def _shrunk(pixels: Pixels, side: int) -> NDArray[np.float32]:
    return np.asarray(Image.fromarray(pixels).resize((side, side), Image.Resampling.BOX), np.float32)


def _grid_colours(pixels: Pixels) -> dict[str, float]:
    cells = _shrunk(pixels, 3).reshape(-1, 3)
    return {
        f"{colour} at {place}": float(value)
        for place, cell in zip(_THIRDS, cells, strict=True)
        for colour, value in zip(("red", "green", "blue"), cell, strict=True)
    }


def _centred(pixels: Pixels) -> NDArray[np.float32]:
    grey: NDArray[np.float32] = _shrunk(pixels, _GRID).mean(2)
    return grey - np.float32(grey.mean())


def unit_vector(values: NDArray[np.float32]) -> NDArray[np.float32]:
    """Flatten values and scale them to a length of 1. Those that are nearly zero stay so."""
    return (values.ravel() / max(float(np.linalg.norm(values)), 1e-3)).astype(np.float32)
