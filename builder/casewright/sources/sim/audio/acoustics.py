"""The echo of a place, and the colouring and hiss of a microphone."""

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
    """The sound of one place and microphone. Make one with `of`, and `record` every twin's sound through it.

    `response` is the impulse response. Twins share it, and the hiss under their sounds.
    """

    response: Array
    seed: int

    @classmethod
    def of(cls, world: World, rng: signals.Rng) -> Self:
        """Return random acoustics for a world. Outdoors, only the table gives an echo."""
        t = signals.sample_times(0.45)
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
        """Return a track with echo and hiss, at a fixed loudness so that loudness cannot reveal an answer."""
        hiss = signals.noise(np.random.default_rng(self.seed), len(track) / RATE, 40, 3000)
        heard = signals.normalised(signals.convolved(track, self.response)) + _HISS * hiss
        fade = np.minimum(1, np.arange(len(track))[::-1] / (_FADE * RATE))
        # A silent track is not normalised again, since its hiss would then pass for a sound.
        return _LOUDNESS * (signals.normalised(heard * fade) if track.any() else heard)
