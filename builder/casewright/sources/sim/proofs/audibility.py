"""Claims about what is heard. They are measured from the samples, however those were made."""

from collections.abc import Sequence
from typing import Literal, Self

import numpy as np
from scipy import ndimage

from casewright.sources.sim.audio.distance import STEP, levels
from casewright.sources.sim.proofs import Claim, ClaimVerdict, claim
from casewright.sources.sim.sound import SimulatedSound
from casewright.sources.sim.take import SegmentationCache, Take

_QUIETEST = -42  # dB of full scale
_CLEAR = 20  # dB by which the cue must stand above the rest
_FULL_SCALE = 0.99
# For each way of listening: its unit, how far the true outcome may be, and how much further every other must be.
_LIMITS = {
    "timbre": ("dB", 6.0, 1.5),
    "timing": ("s", 0.08, 0.12),
    "words": ("dB", 5.0, 1.5),
    "turns": ("dB", 6.0, 1.5),
}


def _sound(take: Take) -> SimulatedSound:
    [sound] = (shot for shot in take.inputs.values() if isinstance(shot, SimulatedSound))
    return sound


@claim
class Audible(Claim):
    """The claim that the sound is not clipped, and that its deciding part is loud and stands out from the rest.

    `cue` is the level in dB of that part's loudest 50 ms, and `rest` is the median level outside it. A case that a
    sound decides must prove it.
    """

    NAME = "audible"
    peak: float
    cue: float
    rest: float

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        sound = _sound(take)
        power = ndimage.uniform_filter1d(10 ** (levels(sound.samples) / 10), round(0.05 / STEP))
        level, (start, end) = 10 * np.log10(power.clip(1e-12)), (round(time / STEP) for time in sound.cue)
        return cls(
            peak=round(float(np.abs(sound.samples).max()), 3),
            cue=round(float(level[start:end].max()), 1),
            rest=round(float(np.median([*level[:start], *level[end:]])), 1),
        )

    def verdict(self) -> ClaimVerdict:
        if self.peak >= _FULL_SCALE:
            return False, f"the sound is clipped: it peaks at {self.peak:.2f} of full scale"
        return self.cue >= _QUIETEST and self.cue - self.rest >= _CLEAR, (
            f"the cue reaches {self.cue:.0f} dB, which is {self.cue - self.rest:.0f} dB above the rest "
            f"({_QUIETEST} and {_CLEAR} needed)"
        )


@claim
class TellsApart(Claim):
    """The claim that the sound is near to what its own outcome would sound like, and far from any other.

    A case that a sound decides must prove it.
    """

    NAME = "sound_tells_its_source"
    outcome: str
    by: Literal["timbre", "timing", "words", "turns"]
    distances: dict[str, float]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        sound = _sound(take)
        [by] = {each.BY for each in sound.expected.values()}
        distances = {
            outcome: round(each.distance(sound.samples, sound.cue), 3) for outcome, each in sound.expected.items()
        }
        return cls.model_validate({"outcome": take.outcome, "by": by, "distances": distances})

    def verdict(self) -> ClaimVerdict:
        others = [(distance, outcome) for outcome, distance in self.distances.items() if outcome != self.outcome]
        if self.outcome not in self.distances or not others:
            return False, f"the sound was not compared with both '{self.outcome}' and another outcome"
        (unit, furthest, margin), own, (nearest_other, name) = (
            _LIMITS[self.by],
            self.distances[self.outcome],
            min(others),
        )
        return own <= furthest and nearest_other - own >= margin, (
            f"by its {self.by} the sound is {own:.2f} {unit} from '{self.outcome}' and {nearest_other:.2f} {unit} from "
            f"'{name}' ({furthest} at most, and {margin} more needed)"
        )


HEARD: tuple[type[Claim], ...] = (Audible, TellsApart)
