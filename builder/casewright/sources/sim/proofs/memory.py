"""The claim that a clip must be remembered."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from casewright.sources.sim.proofs import Claim, ClaimVerdict, claim
from casewright.sources.sim.render.segmentation import ALIKE, VISIBLE
from casewright.sources.sim.take import Clip, SegmentationCache, Take

_MOMENTS = 5
_TAIL = 0.25  # seconds before its end at which a draft clip can have its last frame


@claim
class Remembered(Claim):
    """The claim that every twin with another outcome has the same last frame, so only earlier frames decide.

    `last` counts the pixels in which the least similar of them differs at the end. `earlier` counts those in which the
    most similar differs, at even steps through the clip.
    """

    NAME = "last_frame_does_not_decide"
    earlier: tuple[int, ...]
    last: int

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        [clip] = (shot for shot in take.inputs.values() if isinstance(shot, Clip))
        twins = [each for each in group if each.outcome != take.outcome] or [take]

        def differing(twin: Take, time: float) -> int:
            ours, theirs = (
                segmentation.view(each.motion.world, clip.camera, each.motion.at(time)) for each in (take, twin)
            )
            return int(ours.differs_from(theirs).sum())

        moments = np.linspace(0, clip.seconds, _MOMENTS + 2)[1:-1]
        return cls(
            earlier=min((tuple(differing(twin, time) for time in moments) for twin in twins), key=max),
            last=max(differing(twin, time) for twin in twins for time in (clip.seconds - _TAIL, clip.seconds)),
        )

    def verdict(self) -> ClaimVerdict:
        most = max(self.earlier, default=0)
        return self.last <= ALIKE and most >= VISIBLE, (
            f"the twins' last frames differ in {self.last} pixels ({ALIKE} allowed), and earlier ones in up to {most} "
            f"({VISIBLE} needed)"
        )
