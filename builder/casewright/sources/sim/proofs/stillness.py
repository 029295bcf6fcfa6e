"""The claim that an instruction changes its target and nothing else."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from casewright.sources.sim.proofs import Claim, ClaimVerdict, claim
from casewright.sources.sim.take import SegmentationCache, Take

_STILL = 0.002  # metres
_SAMPLES = 60


@claim
class Alone(Claim):
    """The claim that only the target moves: every other movable body stays within 2 mm of where it starts.

    It fails if there is no other movable body. `strayed` is the furthest that any corner of each one moves.
    """

    NAME = "nothing_else_moves"
    strayed: dict[str, float]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        motion = take.motion
        states = [motion.at(time) for time in np.linspace(0, motion.seconds, _SAMPLES)]
        strayed = {
            body.name: max(np.linalg.norm(body.corners(state) - body.corners(), axis=1).max() for state in states)
            for body in motion.world.moving
            if body.label != take.target
        }
        return cls(strayed={name: round(float(metres), 4) for name, metres in strayed.items()})

    def verdict(self) -> ClaimVerdict:
        if not self.strayed:
            return False, "nothing but the target could have moved"
        name, metres = max(self.strayed.items(), key=lambda each: each[1])
        return metres <= _STILL, (
            f"of {len(self.strayed)} other movable things the {name} moves most, {metres * 1000:.1f} mm "
            f"({_STILL * 1000:.0f} allowed)"
        )
