"""Claims about what is heard."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from casewright.sources.sim.proofs import Claim, Verdict, claim
from casewright.sources.sim.sound import Sound
from casewright.sources.sim.take import Eyes, Take


@claim
class Audible(Claim):
    NAME = "audible"
    peak: float

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], eyes: Eyes) -> Self:
        sounds = (shot.samples for shot in take.inputs.values() if isinstance(shot, Sound))
        return cls(peak=round(min(float(np.abs(samples).max()) for samples in sounds), 3))

    def verdict(self) -> Verdict:
        return 0.05 < self.peak < 1, f"the sound peaks at {self.peak:.2f} of full scale"


HEARD: tuple[type[Claim], ...] = (Audible,)
