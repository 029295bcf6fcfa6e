"""A buzzer that calls a number by beeping, with or without beeps of another pitch that do not count."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import alarms, signals
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimingDistance
from casewright.sources.sim.recipes.avir.twins import input_seconds
from casewright.sources.sim.sound import SimulatedSound

_INTERVALS = {"high": 2 / 3, "low": 3 / 2}  # the other beeps' pitch, as a multiple of that of the beeps which count
_BAND = 0.08  # octaves


@dataclass(frozen=True)
class BeepDistance:
    """An expected sound that is compared by the timing of its beeps at one `pitch`."""

    BY: ClassVar[str] = "timing"
    times: Sequence[float]
    pitch: float

    def distance(self, samples: Array, cue: signals.Span) -> float:
        own = signals.filtered(samples, lambda hertz: np.exp(-0.5 * (np.log2(hertz / self.pitch) / _BAND) ** 2))
        return TimingDistance(self.times).distance(own, cue)


class Buzzer:
    """A recording for each of some numbers.

    With a `total`, every recording has that many beeps, and only those that are `counted`, "high" or "low", make up
    the number.
    """

    def __init__(self, rng: signals.Rng, acoustics: Acoustics, numbers: Sequence[int], total: int = 0) -> None:
        self.counted = str(rng.choice(list(_INTERVALS)))
        pitch, period = 700 * 2 ** rng.uniform(0, 1.7), rng.uniform(0.34, 0.42) if total else rng.uniform(0.42, 0.52)
        slots, beep = rng.uniform(0.3, 0.7) + period * np.arange(total or max(numbers)), period * rng.uniform(0.3, 0.5)
        self._cue = (slots[0] - 0.1, slots[-1] + period)
        self._tracks, self._expected, seconds = {}, {}, input_seconds(self._cue[1] + 0.2)
        for number in numbers:
            own, others = np.split(rng.permutation(slots) if total else slots[:number], [number])
            track = alarms.beeps([(at, at + beep) for at in own], seconds, pitch)
            track += alarms.beeps([(at, at + beep) for at in others], seconds, pitch * _INTERVALS[self.counted])
            self._tracks[number], self._expected[number] = acoustics.record(track), BeepDistance(own.tolist(), pitch)

    def sound(self, number: int, numbered: Mapping[int, str]) -> SimulatedSound:
        """Return the call of one number, for a clip in which each number stands for a label."""
        expected = {label: self._expected[each] for each, label in numbered.items()}
        return SimulatedSound(self._tracks[number], self._cue, expected)
