"""Building blocks for sounds: ringing modes, filtered noise and impulse trains."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import ArrayLike
from scipy import fft

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.sound import RATE

Rng = np.random.Generator
Span = tuple[float, float]
_HIGHEST = 16_000  # Hz
_RINGS_FOR = 7  # decay times, which is 60 dB


def sample_times(seconds: float, rate: float = RATE) -> Array:
    """Return the time of each sample in a track of this length."""
    return np.arange(round(seconds * rate)) / rate


def hertz(note: float) -> float:
    """Return the frequency of a MIDI note."""
    return float(440 * 2 ** ((note - 69) / 12))


def mixed(seconds: float, sounds: Iterable[tuple[float, Array]]) -> Array:
    """Return a track of `seconds` that sums the sounds, each given as (start time, samples)."""
    track = np.zeros(round(seconds * RATE))
    for time, sound in sounds:
        after = track[round(time * RATE) :][: len(sound)]
        after += sound[: len(after)]
    return track


def modes(pitches: ArrayLike, decays: ArrayLike, gains: ArrayLike) -> Array:
    """Return a sum of damped sines. A decay is the seconds in which a mode falls to 1/e."""
    t = sample_times(min(_RINGS_FOR * float(np.max(decays)), 4)).astype(np.float32)
    track = np.zeros(len(t))
    for pitch, decay, gain in np.column_stack(np.broadcast_arrays(pitches, decays, gains)).tolist():
        if pitch < _HIGHEST:
            own = t[: round(_RINGS_FOR * decay * RATE)]
            track[: len(own)] += gain * np.sin(2 * np.pi * pitch * own) * np.exp(own / -decay)
    return track


def harmonics(pitch: Array, gains: ArrayLike) -> Array:
    """Return a tone whose harmonics have these gains. Its pitch is given for every sample."""
    phase = (2 * np.pi * (np.cumsum(pitch) / RATE % 1)).astype(np.float32)
    track = np.zeros(len(pitch))
    for number, gain in enumerate(np.ravel(gains).tolist()[: int(_HIGHEST / max(pitch.max(), 1))], start=1):
        track += gain * np.sin(number * phase + number**2)
    return track


def filtered(track: Array, gain: Callable[[Array], Array]) -> Array:
    """Filter a track by `gain`, which is a function of frequency."""
    size = fft.next_fast_len(len(track) + 1024, real=True)
    pitches = np.maximum(fft.rfftfreq(size, 1 / RATE), 1)
    return np.asarray(fft.irfft(fft.rfft(track, size) * gain(pitches), size)[: len(track)])


def noise(rng: Rng, seconds: float, low: float, high: float) -> Array:
    """Return noise of unit level, which falls by 12 dB an octave outside the band from `low` to `high` Hz."""
    white = rng.normal(size=round(seconds * RATE))
    return normalised(filtered(white, lambda f: ((1 + (low / f) ** 4) * (1 + (f / high) ** 4)) ** -0.5))


def burst(rng: Rng, decay: float, low: float, high: float) -> Array:
    """Return a burst of noise that dies away with this decay time."""
    return noise(rng, _RINGS_FOR * decay, low, high) * np.exp(-sample_times(_RINGS_FOR * decay) / decay)


def convolved(track: Array, response: Array) -> Array:
    """Convolve a track with an impulse response, and keep its length."""
    size = fft.next_fast_len(len(track) + len(response), real=True)
    return np.asarray(fft.irfft(fft.rfft(track, size) * fft.rfft(response, size), size)[: len(track)])


def impulses(rng: Rng, rate: Array, uneven: float = 0.2, phase: float = 0) -> Array:
    """Return a track with one impulse in each cycle of `rate`, which is given for every sample."""
    cycles = np.ceil(np.cumsum(rate) / RATE - phase)
    return np.asarray((np.diff(cycles, prepend=0) > 0) * rng.uniform(1 - uneven, 1, len(rate)))


def wander(rng: Rng, seconds: float, rate: float) -> Array:
    """Return a slow random curve of unit size, which changes direction about `rate` times a second."""
    knots = np.arange(0, seconds + 2 / rate, 1 / rate)
    return np.asarray(np.interp(sample_times(seconds), knots, rng.normal(size=len(knots))))


def gate(t: Array, spans: Iterable[Span], rise: float, fall: float) -> Array:
    """Return an envelope that rises toward 1 during each span and falls after it, with these time constants."""
    level = np.zeros(len(t))
    for start, end in spans:
        risen = 1 - np.exp(-(t.clip(start, end) - start) / rise)
        level = np.maximum(level, risen * np.exp(-np.maximum(t - end, 0) / fall))
    return level


def normalised(track: Array) -> Array:
    """Scale a track to an RMS level of 1."""
    return np.asarray(track / max(np.sqrt(np.mean(track**2)), 1e-12))
