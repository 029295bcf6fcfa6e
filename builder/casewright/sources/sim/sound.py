"""Sound from simulated contacts: each impact rings the modes of the two bodies, in a small room."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import fft

from casewright.sources.sim.meshes import Array
from casewright.sources.sim.motion import Impact
from casewright.sources.sim.world import World

RATE = 44_100
_LOUDNESS = 0.014  # RMS; the same for every clip, so that loudness cannot give an answer away


@dataclass(frozen=True)
class Voice:
    """Modes in Hz, the lowest mode's decay time in seconds, and how strongly the thing radiates."""

    modes: tuple[float, ...]
    decay: float
    gain: float


VOICES = {
    "glass": Voice((1870, 2960, 4410, 5230, 7020, 9150), 0.2, 1.0),
    "ceramic": Voice((1420, 1490, 3610, 4780, 6570), 0.09, 1.0),
    "tin": Voice((430, 690, 1010, 1180, 1660, 2240, 2630, 3390, 4150, 5420), 0.13, 1.0),
    "wood": Voice((620, 1040, 1530, 2210, 3050), 0.014, 1.0),
    "card": Voice((170, 290, 470, 820), 0.012, 0.7),
    "resin": Voice((3100, 4700, 6900), 0.005, 0.5),
    "table": Voice((105, 175, 260, 390, 560), 0.025, 0.3),
    "felt": Voice((150,), 0.004, 0.02),
}


@dataclass(frozen=True, eq=False)
class Sound:
    world: World
    impacts: tuple[Impact, ...]
    seconds: float

    @cached_property
    def samples(self) -> Array:
        return synthesise(self.world, self.impacts, self.seconds)


def synthesise(world: World, impacts: Sequence[Impact], seconds: float) -> Array:
    rng = np.random.default_rng(0)
    track = np.zeros(round(seconds * RATE))
    for impact in impacts:
        after = track[round(impact.time * RATE) :][: 2 * RATE]
        t = np.arange(len(after)) / RATE
        after += impact.speed * 0.25 * rng.normal(size=len(t)) * np.exp(-t / 0.0012)
        for name in impact.bodies:
            voice = VOICES[world.bodies[name].prop.substance]
            modes = np.array(voice.modes)[:, None]
            # Where a thing is struck decides how much each mode rings. Higher modes die sooner.
            strength = rng.uniform(0.4, 1, modes.shape) * (modes[0] / modes) ** 0.4
            ringing = np.sin(2 * np.pi * modes * t) * np.exp(-t / voice.decay * (modes / modes[0]) ** 0.6)
            after += impact.speed * voice.gain * (strength * ringing).sum(0) / np.sqrt(len(modes))
    return _levelled(_in_a_room(track, rng))


def onset(samples: Array) -> float:
    """When the sound first reaches half of its peak."""
    return float(np.argmax(np.abs(samples) >= np.abs(samples).max() / 2)) / RATE


def spectrum(samples: Array) -> Array:
    """The share of energy in each third of an octave from 80 Hz up."""
    power = np.abs(fft.rfft(samples)) ** 2
    bands, _ = np.histogram(fft.rfftfreq(len(samples), 1 / RATE), 80 * 2 ** (np.arange(24) / 3), weights=power)
    return np.asarray(bands / max(bands.sum(), 1e-12))


def _in_a_room(track: Array, rng: np.random.Generator) -> Array:
    t = np.arange(RATE // 3) / RATE
    room = 0.008 * rng.normal(size=len(t)) * np.exp(-t / 0.055) * (t > 0.006)
    room[0] = 1
    size = fft.next_fast_len(len(track) + len(room))
    return np.asarray(fft.irfft(fft.rfft(track, size) * fft.rfft(room, size), size)[: len(track)])


def _levelled(track: Array) -> Array:
    track = track * np.minimum(1, np.arange(len(track))[::-1] / (0.05 * RATE))
    level = np.sqrt(np.mean(track**2))
    return np.asarray(track * _LOUDNESS / level) if level else track
