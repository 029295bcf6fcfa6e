"""What a place and a microphone do to a sound."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import signals
from casewright.sources.sim.sound import RATE
from casewright.sources.sim.world import World

_LOUDNESS = 0.0125  # RMS; the same for every sound, so that loudness cannot give an answer away
_HISS = 0.006  # of the loudness
_FADE = 0.05
_OCTAVES = np.log2(60) + np.arange(9)


@dataclass(frozen=True, eq=False)
class Acoustics:
    """`response` is what is heard of a click. Twins share it, and the hiss under their sounds."""

    response: Array
    seed: int

    @classmethod
    def of(cls, world: World, rng: signals.Rng) -> Self:
        """Under a sky, nothing echoes but the table."""
        t = signals.clock(0.45)
        response = np.zeros(len(t))
        if world.sky is None:
            tail = signals.noise(rng, 0.45, 100, 5000) * np.exp(-t / rng.uniform(0.035, 0.07))
            response += rng.uniform(0.002, 0.004) * tail * (t > 0.006)
        delay = RATE // 1000  # room for the colouring, which rings on both sides of a click
        response[delay] = 1
        response[delay + round(rng.uniform(0.0005, 0.002) * RATE)] += 0.25
        colour = rng.uniform(-4, 4, len(_OCTAVES))
        coloured = signals.filtered(response, lambda f: 10 ** (np.interp(np.log2(f), _OCTAVES, colour) / 20))
        return cls(coloured, int(rng.integers(2**32)))

    def record(self, track: Array) -> Array:
        hiss = signals.noise(np.random.default_rng(self.seed), len(track) / RATE, 40, 3000)
        heard = signals.levelled(signals.convolved(track, self.response)) + _HISS * hiss
        fade = np.minimum(1, np.arange(len(track))[::-1] / (_FADE * RATE))
        # Not levelled again if there is nothing but hiss, which would pass for a sound.
        return _LOUDNESS * (signals.levelled(heard * fade) if track.any() else heard)
