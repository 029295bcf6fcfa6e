"""The result of a simulation, and functions that read an outcome from it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.world import Body, State, World

TICK = 0.002  # seconds between poses
_JUDGE_STEP = 0.02  # seconds between the states that `Motion.outcome` gives to a judge function
OutcomeJudge = Callable[[State], str | None]  # the outcome that a state shows, if it shows one yet


@dataclass(frozen=True)
class Impact:
    """A collision between two bodies, with its time and their closing speed in metres a second."""

    time: float
    bodies: tuple[str, str]
    speed: float


@dataclass(frozen=True, eq=False)
class Motion:
    """The poses of a world's moving bodies over time, as `simulate` returns them.

    `poses` has an array of 4x4 matrices for each body's name, one every `TICK` seconds. With no poses, the world stands
    still. `impacts` are the collisions that can be heard. `again` reruns the event from a start with small random
    changes.
    """

    world: World
    poses: dict[str, Array]
    impacts: tuple[Impact, ...] = ()
    again: Callable[[np.random.Generator], "Motion"] | None = None

    @property
    def seconds(self) -> float:
        return round(max((len(poses) - 1 for poses in self.poses.values()), default=0) * TICK, 3)

    def at(self, time: float = np.inf) -> State:
        """Return the state at a time, or by default the last state."""
        return {name: poses[round(min(time / TICK, len(poses) - 1))] for name, poses in self.poses.items()}

    def position(self, body: Body) -> Array:
        """Return the body's final position."""
        return self.at()[body.name][:3, 3]

    def first_impact(self, one: Body, other: Body) -> float | None:
        """Return the time at which two bodies first collide, or None if they never do."""
        return next((hit.time for hit in self.impacts if {one.name, other.name} == set(hit.bodies)), None)

    def outcome(self, judge: OutcomeJudge) -> tuple[str | None, float | None]:
        """Return the outcome that `judge` reads from the last state, and the first time at which it reads that.

        Both are None if the last state shows no outcome.
        """
        if (last := judge(self.at())) is None:
            return None, None
        times = np.arange(0, self.seconds + _JUDGE_STEP, _JUDGE_STEP)
        return last, round(float(next(time for time in times if judge(self.at(time)) == last)), 2)


def tilt(state: State, body: Body) -> float:
    """Return how far a moving body leans from upright in this state, in degrees."""
    return float(np.degrees(np.arccos(np.clip(state[body.name][2, 2], -1, 1))))


def turned(state: State, body: Body) -> float:
    """Return how far a moving body has rotated from its starting orientation, in degrees about any axis."""
    relative = body.pose[:3, :3].T @ state[body.name][:3, :3]
    return float(np.degrees(np.arccos(np.clip((np.trace(relative) - 1) / 2, -1, 1))))


def shifted(state: State, body: Body) -> Array:
    """Return a moving body's displacement (x, y, z) from its starting position, in metres."""
    return np.asarray(state[body.name][:3, 3] - body.pose[:3, 3])
