"""Bells, beeps and whistles."""

from collections.abc import Sequence

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import signals as s
from casewright.sources.sim.audio.signals import Rng, Span

_DOME = np.array([1, 1.004, 2.45, 2.46, 4.3, 6.4])  # no bell is quite round, so its modes come in pairs that beat


def bell(rng: Rng, pitch: float, decay: float) -> Array:
    """Synthesise one strike of a bell."""
    gains = np.array([1, 0.6, 0.6, 0.4, 0.4, 0.2]) * rng.uniform(0.7, 1, len(_DOME))
    ring = s.modes(pitch * _DOME, decay / _DOME**0.8, gains)
    return s.mixed(3, [(0, ring), (0, 0.7 * s.burst(rng, 0.002, 1500, 9000))])


def ringing(rng: Rng, spans: Sequence[Span], seconds: float, pitch: float, rate: float, decay: float) -> Array:
    """Synthesise an alarm whose hammer moves between two bells, `rate` times a second."""
    running = s.gate(s.sample_times(seconds), spans, 1e-4, 1e-4)
    sides = ((pitch, 0), (pitch * rng.uniform(1.12, 1.3), 0.5))
    strikes = [s.convolved(s.impulses(rng, rate * running, 0.4, phase), bell(rng, own, decay)) for own, phase in sides]
    return np.asarray(np.sum(strikes, axis=0))


def beeps(spans: Sequence[Span], seconds: float, pitch: float) -> Array:
    """Synthesise a track of `seconds` with an electronic beep of `pitch` Hz during each (start, end) span."""
    t = s.sample_times(seconds)
    return s.harmonics(np.full(len(t), pitch), [1, 0.06, 0.16]) * s.gate(t, spans, 0.002, 0.003)


def hum(rng: Rng, until: float, seconds: float) -> Array:
    """Synthesise a mains transformer and a small cooling fan."""
    t = s.sample_times(seconds)
    buzz = s.harmonics(np.full(len(t), rng.choice([100, 120])), [1, 0.6, 0.3, 0.25, 0.1, 0.1])
    return (buzz + 0.6 * s.noise(rng, seconds, 150, 1400)) * s.gate(t, [(0, until)], 0.01, 0.05)


def whistle(rng: Rng, until: float, seconds: float) -> Array:
    """Synthesise a kettle: steam through a hole, over boiling water. The note rises with the pressure."""
    t = s.sample_times(seconds)
    pressure = s.gate(t, [(0, until)], rng.uniform(0.25, 0.7), 0.25)
    pitch = rng.uniform(1500, 2700) * (0.72 + 0.28 * pressure + 0.004 * s.wander(rng, seconds, 30))
    tone = s.harmonics(pitch, [1, 0.25, 0.08]) * (1 + 0.15 * s.wander(rng, seconds, 18))
    boiling = 0.1 * s.noise(rng, seconds, 150, 900) * (1 + 0.5 * s.wander(rng, seconds, 25))
    steam = tone * (0.4 + 0.6 * pressure) + 0.13 * s.noise(rng, seconds, 1500, 7000) + boiling
    return np.asarray(steam * s.gate(t, [(0, until)], 0.02, 0.12))
