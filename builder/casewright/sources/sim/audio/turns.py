"""Sounds in which several sources take turns, and the distance that tells who has each turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from scipy import fft

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.distance import TimbreDistance, intervals, timbre
from casewright.sources.sim.audio.signals import Span, gate, mixed, normalised, sample_times
from casewright.sources.sim.sound import between

PAUSE = 0.35  # seconds at the end of a turn, in which its sound dies away
_CLEARLY_HIGHER = 3  # semitones


def as_turn(sound: Array, speed: float, seconds: float) -> Array:
    """Return the start of a sound as one turn of `seconds`, at unit level.

    It is played `speed` times as fast, which is how a copy that is so many times smaller would sound.
    """
    size = fft.next_fast_len(len(sound), real=True)
    played = fft.irfft(fft.rfft(sound, size), fft.next_fast_len(round(size / speed)))
    return normalised(mixed(seconds, [(0, played)]) * gate(sample_times(seconds), [(0, seconds - PAUSE)], 1e-6, 0.04))


@dataclass(frozen=True, eq=False)
class TurnsDistance:
    """An expected sound of equal turns, which may come in any of `orders`. The distance is to the nearest order.

    An order has the index of a source for each turn. `sources` has the kind and the scale of each, and `kinds` what
    each kind sounds like. As a listener must, it tells the kind by timbre, and the size only by comparing turns.

    The distance adds three things: how far the oddest turn is from every kind, how much further each turn is from the
    order's kind than from the nearest, and the worst error in relative pitch. A semitone counts as one dB.
    """

    BY: ClassVar[str] = "turns"
    kinds: Mapping[str, TimbreDistance]
    sources: Sequence[tuple[str, float]]
    orders: Sequence[Sequence[int]]

    def distance(self, samples: Array, cue: Span) -> float:
        orders = np.array(self.orders)
        turns = np.array_split(between(samples, *cue), orders.shape[1])
        apart = np.array([[self.kinds[kind].to(each) for kind, _ in self.sources] for each in map(timbre, turns)])
        nearest = apart.min(1)
        excess = (apart[np.arange(len(turns)), orders] - nearest).sum(1)
        return float(nearest.max() + (excess + self._pitch_errors(turns)).min())

    def _pitch_errors(self, turns: Sequence[Array]) -> Array:
        """Return each order's worst error: a source must keep its pitch, and be clearly above a larger of its kind."""
        kinds, scales = (np.array(each)[np.array(self.orders)] for each in zip(*self.sources, strict=True))
        higher, smaller = intervals(turns), np.sign(scales[:, None] - scales[..., None])
        errors = np.where(smaller == 0, np.abs(higher), (_CLEARLY_HIGHER - smaller * higher).clip(0))
        return np.asarray((errors * (kinds[:, None] == kinds[..., None])).max((1, 2)))
