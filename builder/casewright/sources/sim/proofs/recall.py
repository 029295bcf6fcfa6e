"""The claim that a clip must be remembered."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from casewright.sources.sim.proofs import Claim, Verdict, claim
from casewright.sources.sim.segmentation import VISIBLE
from casewright.sources.sim.take import Clip, Eyes, Take

_ALIKE = 4  # pixels in which two frames may differ and still be one frame
_MOMENTS = 6


@claim
class Remembered(Claim):
    """A twin with another outcome has the same last frame, so only what came earlier tells the two apart."""

    NAME = "last_frame_does_not_decide"
    differing: tuple[int, ...]  # pixels, at even steps up to the clip's end

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], eyes: Eyes) -> Self:
        [clip] = (shot for shot in take.inputs.values() if isinstance(shot, Clip))
        twin = next((each for each in group if each.outcome != take.outcome), take)
        differing = []
        for time in np.linspace(0, clip.seconds, _MOMENTS + 1)[1:]:
            ours, theirs = (eyes.look(each.motion.world, clip.camera, each.motion.at(time)) for each in (take, twin))
            differing.append(int(ours.differs_from(theirs).sum()))
        return cls(differing=tuple(differing))

    def verdict(self) -> Verdict:
        *earlier, last = self.differing or (0,)
        most = max(earlier, default=0)
        return last <= _ALIKE and most >= VISIBLE, (
            f"the twins' last frames differ in {last} pixels ({_ALIKE} allowed), and earlier ones in up to {most} "
            f"({VISIBLE} needed)"
        )
