"""Claims about how the simulated event unfolds."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from casewright.sources.sim.proofs import Claim, ClaimVerdict, claim
from casewright.sources.sim.take import Clip, SegmentationCache, Take

_AHEAD = 0.2  # seconds by which a clip must end before its outcome
_RERUNS = 5


@claim
class Happens(Claim):
    """The claim that the simulation reaches a clear outcome, so that the take has a `decided_at` time.

    A case must prove it if a picture or a clip decides.
    """

    NAME = "outcome_happens"
    outcome: str
    decided_at: float | None

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        return cls(outcome=take.outcome, decided_at=take.decided_at)

    def verdict(self) -> ClaimVerdict:
        if self.decided_at is None:
            return False, f"the simulation reached no clear outcome ({self.outcome})"
        return True, f"the simulation reaches its outcome by {self.decided_at:.2f} s"


@claim
class NotYetShown(Claim):
    """The claim that the input clip ends at least 0.2 s before the outcome appears.

    The take's `judge` is called again, and its `decided_at` is not trusted. A case that a clip alone decides must
    prove it.
    """

    NAME = "outcome_after_clip"
    clip_ends: float
    first_shown: float | None

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        end = max(shot.seconds for shot in take.inputs.values() if isinstance(shot, Clip))
        return cls(clip_ends=end, first_shown=take.motion.outcome(take.judge)[1] if take.judge else None)

    def verdict(self) -> ClaimVerdict:
        if self.first_shown is None:
            return False, "no state of the simulation shows the outcome"
        ahead = round(self.first_shown - self.clip_ends, 2)
        return ahead >= _AHEAD, f"the outcome comes {ahead:.2f} s after the clip ends ({_AHEAD:.2f} s needed)"


@claim
class Robust(Claim):
    """The claim that five reruns with small random changes all give the same outcome.

    So the answer does not depend on details that no one could see. It needs the take's `judge` and its motion's
    `again`. A case that a clip alone decides must prove it.
    """

    NAME = "outcome_robust"
    outcome: str
    reruns: tuple[str | None, ...]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        again, judge, rng = take.motion.again, take.judge, np.random.default_rng(0)
        reruns = tuple(judge(again(rng).at()) for _ in range(_RERUNS)) if again and judge else ()
        return cls(outcome=take.outcome, reruns=reruns)

    def verdict(self) -> ClaimVerdict:
        same = self.reruns.count(self.outcome)
        reason = f"{same} of {len(self.reruns)} runs from a slightly changed start end the same way ({_RERUNS} needed)"
        return same == len(self.reruns) >= _RERUNS, reason
