"""Single notes and strokes of musical instruments, and the tunes and rhythms that they play."""

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.signals import (
    Rng,
    burst,
    gate,
    harmonics,
    hertz,
    mixed,
    modes,
    noise,
    sample_times,
    wander,
)

MAJOR = (0, 2, 4, 5, 7, 9, 11, 12)
# The open chords of E, A minor, G, C, D and E minor, as MIDI notes from the lowest string that is played.
CHORDS = (
    (40, 47, 52, 56, 59, 64),
    (45, 52, 57, 60, 64),
    (43, 47, 50, 55, 59, 67),
    (48, 52, 55, 60, 64),
    (50, 57, 62, 66),
    (40, 47, 52, 55, 59, 64),
)
_MEMBRANE = np.array([1, 1.59, 2.14, 2.3, 2.65, 2.92])  # the modes of a round skin


def rhythm(rng: Rng, seconds: float, shortest: float) -> list[float]:
    """Return random note times from 0, one or two steps apart. A step is 1 to 1.5 times `shortest`."""
    step = shortest * rng.uniform(1, 1.5)
    times = step * np.cumsum([0, *rng.choice([1, 1, 2], int(seconds / step))])
    return [float(time) for time in times[times < seconds]]


def tune(rng: Rng, count: int) -> list[int]:
    """Return a random tune as degrees of a scale, moving by steps and small leaps."""
    degrees = [int(rng.integers(len(MAJOR)))]
    while len(degrees) < count:
        near = [degree for degree in range(len(MAJOR)) if 0 < abs(degree - degrees[-1]) <= 3]
        degrees.append(int(rng.choice(near)))
    return degrees


def string(rng: Rng, note: float) -> Array:
    """Synthesise a string that is plucked near the bridge, on a body that resonates near 110, 220 and 420 Hz."""
    number = np.arange(1, min(36, int(6000 / hertz(note))))
    pitches = hertz(note) * number * np.sqrt(1 + 4e-5 * number**2)
    body = 1 + sum(1.2 / (1 + ((pitches - peak) / (0.2 * peak)) ** 2) for peak in (110, 220, 420))
    gains = np.sin(np.pi * number * rng.uniform(0.13, 0.2)) / number**1.15 * body
    return mixed(2, [(0, modes(pitches, 0.9 / (1 + pitches / 700), gains)), (0, 0.05 * burst(rng, 0.004, 900, 5000))])


def bar(rng: Rng, note: float) -> Array:
    """Synthesise a wooden bar, undercut so that its second mode is a twelfth above its first."""
    ring = modes(hertz(note) * np.array([1, 3, 6.2]), [0.16, 0.04, 0.015], [1, 0.45, 0.2])
    return mixed(1.1, [(0, ring), (0, 0.25 * burst(rng, 0.003, 700, 5000))])


def reeds(rng: Rng, note: float, seconds: float) -> Array:
    """Synthesise two free reeds, tuned a little apart so that they beat."""
    t, number = sample_times(seconds + 0.1), np.arange(1, 19)
    gains = number**-0.75 * np.where(number % 2, 1, 0.65) / (1 + (hertz(note) * number / 4200) ** 3)
    pair = sum(harmonics(np.full(len(t), hertz(note) + apart), gains) for apart in (0, rng.uniform(2.5, 4)))
    return np.asarray(pair * gate(t, [(0, seconds)], 0.018, 0.02))


def brass(rng: Rng, note: float, seconds: float) -> Array:
    """Synthesise a trumpet note. It settles onto the pitch from below, and has more high harmonics when louder."""
    t, pitch = sample_times(seconds + 0.1), hertz(note)
    blown = gate(t, [(0, seconds)], 0.022, 0.025)
    lips = pitch * (1 - 0.04 * np.exp(-t / 0.025) + 0.002 * wander(rng, seconds + 0.1, 12))
    overtones = pitch * np.arange(1, 17)
    bright = (overtones / 1300) / (1 + (overtones / 1300) ** 2.8)
    return np.asarray(harmonics(lips, [0.4, 0.2]) * blown + 2 * harmonics(lips, bright) * blown**3)


def snare(rng: Rng, pitch: float) -> Array:
    """Synthesise one stroke on a snare drum."""
    skin = modes(pitch * _MEMBRANE, 0.06 / _MEMBRANE, rng.uniform(0.6, 1, len(_MEMBRANE)) / _MEMBRANE)
    return mixed(0.5, [(0, skin), (0, 0.3 * burst(rng, 0.055, 900, 7000)), (0, 0.6 * burst(rng, 0.004, 400, 6000))])


def cymbal(rng: Rng, lowest: float) -> Array:
    """Synthesise a cymbal crash: a few distinct modes, under noise that stands for the many others."""
    t, pitches = sample_times(3), lowest * np.exp(rng.uniform(0, 3.3, 40))
    wash = noise(rng, 3, 9 * lowest, 12_000) * np.exp(-t / 0.45) + 0.4 * noise(rng, 3, 3 * lowest, 6000) * np.exp(-t)
    ring = modes(pitches, rng.uniform(0.3, 0.9, 40), rng.uniform(0.03, 0.16, 40))
    return mixed(3, [(0, wash), (0, ring), (0, burst(rng, 0.006, 2000, 9000))])
