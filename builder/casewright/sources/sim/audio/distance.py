"""Measures a sound, and how far it is from what is expected: by its timbre, its timing or its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft, ndimage

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.signals import Span
from casewright.sources.sim.sound import RATE, between

STEP = 0.01  # seconds between levels
_HOP = round(STEP * RATE)
_RANGE = 45  # dB below the loudest, under which nothing is compared
_RISE = 7  # dB within 40 ms, which makes an onset
_WORD = 20  # steps


def levels(samples: Array) -> Array:
    """Return the level of each 10 ms step, in dB of full scale."""
    frames = samples[: len(samples) // _HOP * _HOP].reshape(-1, _HOP)
    return _decibels(np.mean(frames**2, axis=1))


def onsets(samples: Array) -> Array:
    """Return the times at which the level jumps to within 15 dB of the loudest.

    Jumps less than 0.12 s apart are one onset.
    """
    level = np.pad(levels(samples), (4, 0), constant_values=-120)
    leaps = np.flatnonzero((level[4:] > level[:-4] + _RISE) & (level[4:] > level.max() - 15)) * STEP
    return np.asarray(leaps[np.diff(leaps, prepend=-1) > 0.12])


@dataclass(frozen=True, eq=False)
class TimbreDistance:
    """An expected sound that is compared by timbre, to tell which source is heard.

    `renditions` are other recordings of the source, with their own pitch, tune and tempo. The distance is to the
    nearest of them, in dB.
    """

    BY: ClassVar[str] = "timbre"
    renditions: Sequence[Array]

    @cached_property
    def _known(self) -> Array:
        return np.array([timbre(each) for each in self.renditions])

    def distance(self, samples: Array, cue: Span) -> float:
        return self.to(timbre(between(samples, *cue)))

    def to(self, features: Array) -> float:
        """Return the distance to a sound whose `timbre` has been measured."""
        return float(np.sqrt(np.mean((self._known - features) ** 2, axis=1)).min())


@dataclass(frozen=True)
class TimingDistance:
    """An expected sound that is compared by timing: `times` are the seconds at which sounds should begin.

    The distance is the largest gap, in seconds, between an onset on either side and the nearest on the other.
    """

    BY: ClassVar[str] = "timing"
    times: Sequence[float]

    def distance(self, samples: Array, cue: Span) -> float:
        """Return the distance. Onsets outside the cue count too, or a heard thing could pass for silent."""
        gaps = np.abs(np.subtract.outer(onsets(samples), self.times))
        return float(max(gaps.min(0).max(), gaps.min(1).max())) if gaps.size else len(samples) / RATE


@dataclass(frozen=True, eq=False)
class WordDistance:
    """An expected sound that is compared by its words: `rendition` is the line said at another pace.

    The distance is that of the word that fits worst once the two are aligned, in dB.
    """

    BY: ClassVar[str] = "words"
    rendition: Array

    def distance(self, samples: Array, cue: Span) -> float:
        heard, said = _formants(between(samples, *cue)), _formants(self.rendition)
        apart = np.sqrt(np.mean((heard[:, None] - said) ** 2, axis=2))
        return float(ndimage.uniform_filter1d(_aligned(apart), _WORD).max())


def _decibels(power: Array | float) -> Array:
    return np.asarray(10 * np.log10(power + 1e-12))


def _spectra(samples: Array, size: int, hop: int) -> Array:
    frames = sliding_window_view(np.pad(samples, size // 2).astype(np.float32), size)[::hop]
    return np.asarray(np.abs(fft.rfft(frames * np.hanning(size).astype(np.float32))) ** 2, float)


def _bands(spectra: Array, edges: Array) -> Array:
    """Sum the spectra into frequency bands. The last band runs from the last edge up."""
    return np.add.reduceat(spectra, (edges / RATE * 2 * (spectra.shape[-1] - 1)).round().astype(int), axis=-1)


def _relative(level: Array) -> Array:
    return np.asarray(np.maximum(level - level.max(), -_RANGE))


def timbre(samples: Array) -> Array:
    """Return features of timbre: the balance of octaves, purity of tone, length of sounds and rate of flutter."""
    spectra = _spectra(samples, 2048, 1024)
    octaves = _relative(_decibels(ndimage.gaussian_filter1d(_bands(spectra.sum(0), 60 * 2.0 ** np.arange(8)), 0.6)))
    loud = spectra[np.argsort(-spectra.sum(1))[: max(len(spectra) // 8, 1)], :400]
    between = ndimage.minimum_filter1d(ndimage.uniform_filter1d(loud, 3), 15)
    purity = _decibels(loud.sum()) - _decibels(between.sum())
    level = _relative(levels(samples))
    lasting = [_decibels(np.sum(level > -drop) + 1.0) for drop in (6, 15, 25)]
    swings = np.abs(fft.rfft(10 ** (level / 20), 1024)) ** 2
    flutter = _decibels(np.add.reduceat(swings, [0, 15, 60, 160]) / swings.sum())[1:]
    return np.array([*0.6 * octaves, 1.5 * purity, *1.5 * np.array(lasting), *flutter])


def intervals(sounds: Sequence[Array]) -> Array:
    """Return how many semitones each sound is above each other: the shift at which their spectra match best.

    The peaks of a spectrum count for more than its broad slope, which a room changes.
    """
    edges, shifts = 90 * 2 ** (np.arange(88) / 12), np.arange(-12, 13)
    spectra = np.array([_spectra(each, 16384, 4096).sum(0) for each in sounds])
    density = _bands(spectra, edges) / _bands(np.ones(spectra.shape[1]), edges)
    level = np.array([_relative(each) for each in _decibels(density * edges)[:, :-1]])
    peaks = level - 0.6 * ndimage.gaussian_filter1d(level, 6)
    pairs = ((peaks[:, max(by, 0) :], peaks[:, max(-by, 0) :], len(edges) - 1 - abs(by)) for by in shifts)
    misfits = [np.var(upper[:, None, :shared] - lower[:, :shared], axis=2) for upper, lower, shared in pairs]
    return np.asarray(shifts[np.argmin(misfits, axis=0)])


def _formants(samples: Array) -> Array:
    """Return the smooth outline of the spectrum at each step, from the first sound to the last."""
    bands = _relative(_decibels(_bands(_spectra(samples, 1024, _HOP), np.geomspace(400, 8000, 20) - 250)))
    sounding = np.flatnonzero(bands.max(1) > -30)
    return np.asarray(ndimage.uniform_filter(bands[sounding[0] : sounding[-1] + 1], 3))


def _aligned(apart: Array) -> Array:
    """Return each row's distance along the cheapest path between corners, which moves 0 to 3 columns a row."""
    totals = np.full((len(apart), apart.shape[1] + 3), 1e9)
    totals[0, 3] = apart[0, 0]
    for row in range(1, len(apart)):
        totals[row, 3:] = apart[row] + sliding_window_view(totals[row - 1], 4).min(1)
    column, path = apart.shape[1] - 1, []
    for row in reversed(range(len(apart))):
        path.append(apart[row, column])
        column = max(column - 3 + int(totals[row - 1, column : column + 4].argmin()), 0)
    return np.array(path)
