"""The claim that a case's media and outcome have lengths that video models accept."""

from collections.abc import Sequence
from itertools import groupby
from typing import Self

import numpy as np

from casewright.sources.sim.motion import TICK
from casewright.sources.sim.proofs import Claim, ClaimVerdict, claim
from casewright.sources.sim.sound import RATE, SimulatedSound
from casewright.sources.sim.take import Clip, SegmentationCache, Take

INPUT_SECONDS = (3.0, 10.0)
OUTCOME_SECONDS = 5.0
_HELD = 0.8  # seconds for which a clip may stand still
_STEP = 0.1  # seconds
_STILL = 0.0005  # the change in a pose's entries, in one step, under which a body stands still


@claim
class Timely(Claim):
    """The claim that each clip and sound lasts 3 to 10 s, no frame is held, and the outcome comes within 5 s.

    `held` is the longest time for which nothing in a clip moves. `outcome_after` counts from where a model's video
    starts, which for a continuation is the end of the clip. Every recipe with levels must prove it.
    """

    NAME = "lengths_fit_models"
    seconds: dict[str, float]
    held: float
    outcome_after: float | None

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        seconds = {
            role: round(shot.seconds if isinstance(shot, Clip) else len(shot.samples) / RATE, 3)
            for role, shot in take.inputs.items()
            if isinstance(shot, Clip | SimulatedSound)
        }
        clips = [shot for shot in take.inputs.values() if isinstance(shot, Clip)]
        start = max((clip.seconds for clip in clips if not take.annotates), default=0)
        return cls(
            seconds=seconds,
            held=max(map(_longest_pause, clips), default=0),
            outcome_after=None if take.decided_at is None else round(take.decided_at - start, 2),
        )

    def verdict(self) -> ClaimVerdict:
        least, most = INPUT_SECONDS
        for role, seconds in self.seconds.items():
            if not least <= seconds <= most:
                return False, f"the {role} lasts {seconds:.2f} s ({least:g} to {most:g} s needed)"
        if self.held > _HELD:
            return False, f"nothing moves for {self.held:.1f} s of the clip ({_HELD} s allowed)"
        facts = [f"the {role} lasts {seconds:.1f} s" for role, seconds in self.seconds.items()]
        if self.outcome_after is not None:
            facts.append(f"the outcome comes after {self.outcome_after:.1f} s ({OUTCOME_SECONDS:g} s allowed)")
        return (self.outcome_after or 0) <= OUTCOME_SECONDS, ", and ".join(facts) or "it has no clip, sound or deadline"


def _longest_pause(clip: Clip) -> float:
    ticks = (np.arange(0, clip.seconds + _STEP / 2, _STEP) / TICK).round().astype(int)
    moving = np.zeros(len(ticks) - 1, bool)
    for poses in clip.motion.poses.values():
        moving |= np.abs(np.diff(poses[ticks.clip(max=len(poses) - 1)], axis=0)).max((1, 2)) > _STILL
    return round(max((len(list(run)) for moves, run in groupby(moving) if not moves), default=0) * _STEP, 1)
