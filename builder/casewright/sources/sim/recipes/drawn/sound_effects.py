"""Short cartoon sounds. All are loudest in the octave about 1 kHz, so that the loudest band tells nothing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import signals as s
from casewright.sources.sim.audio.distance import TimbreDistance
from casewright.sources.sim.audio.signals import Rng, Span

SECONDS = 0.36
Score = Sequence[tuple[float, str]]  # when each effect starts, and its name
_T = s.sample_times(SECONDS)
_HELD = s.gate(_T, [(0, SECONDS - 0.05)], 0.008, 0.01)


def _honk(rng: Rng, pitch: float) -> Array:
    return s.harmonics(np.full(len(_T), 880 * pitch), [1, 0.55, 0.45, 0.4, 0.35, 0.3, 0.25, 0.2, 0.2, 0.15]) * _HELD


def _ding(rng: Rng, pitch: float) -> Array:
    ring = s.modes(1120 * pitch * np.array([1, 2.76]), [0.06, 0.03], [1, 0.8])
    return s.mixed(SECONDS, [(0, ring), (0, 0.15 * s.burst(rng, 0.03, 500, 8000))])


def _slide_whistle(rng: Rng, pitch: float) -> Array:
    return s.harmonics(pitch * 720 * 2 ** (_T / SECONDS), [1]) * _HELD


def _rattle(rng: Rng, pitch: float) -> Array:
    return s.mixed(SECONDS, [(0.08 * n, s.burst(rng, 0.01, 750 * pitch, 1500 * pitch)) for n in range(4)])


def _hiss(rng: Rng, pitch: float) -> Array:
    return np.asarray(
        (s.noise(rng, SECONDS, 750 * pitch, 1300 * pitch) + s.noise(rng, SECONDS, 2000, 12_000) / 2) * _HELD
    )


EFFECTS: dict[str, Callable[[Rng, float], Array]] = {
    "honk": _honk,
    "ding": _ding,
    "slide whistle": _slide_whistle,
    "rattle": _rattle,
    "hiss": _hiss,
}


def effect(name: str, rng: Rng) -> Array:
    """Synthesise an effect at an RMS level of 1, at a slightly random pitch, and with the octave about 1 kHz raised."""
    plain = EFFECTS[name](rng, rng.uniform(0.95, 1.05))
    return s.normalised(s.filtered(plain, lambda hertz: 1 + 2 / (1 + np.log2(hertz / 1000) ** 4 / 0.02)))


@dataclass(frozen=True, eq=False)
class ScoreDistance:
    """An expected series of effects, compared by timbre. The distance is that of the effect that fits worst, in dB."""

    BY: ClassVar[str] = "timbre"
    score: Score
    timbres: Mapping[str, TimbreDistance]

    def distance(self, samples: Array, cue: Span) -> float:
        return max(self.timbres[name].distance(samples, (time, time + SECONDS)) for time, name in self.score)
