"""How a world moved, and how an outcome is read off that."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.world import Body, State, World

TICK = 0.002  # seconds between poses
_GLANCE = 0.02  # seconds between the states that a judge is shown
Judge = Callable[[State], str | None]  # the outcome that a state shows, if it shows one yet


@dataclass(frozen=True)
class Impact:
    time: float
    bodies: tuple[str, str]
    speed: float


@dataclass(frozen=True, eq=False)
class Motion:
    """The poses of a world's moving bodies over time. One with no poses stands still.

    `again` runs the event once more, from a start that it changes a little at random.
    """

    world: World
    poses: dict[str, Array]
    impacts: tuple[Impact, ...] = ()
    again: Callable[[np.random.Generator], "Motion"] | None = None

    @property
    def seconds(self) -> float:
        return round(max((len(poses) - 1 for poses in self.poses.values()), default=0) * TICK, 3)

    def at(self, time: float = np.inf) -> State:
        """The state at a time; by default, the last."""
        return {name: poses[round(min(time / TICK, len(poses) - 1))] for name, poses in self.poses.items()}

    def position(self, body: Body) -> Array:
        return self.at()[body.name][:3, 3]

    def tilt(self, body: Body) -> float:
        return tilt(self.at(), body)

    def fallen(self, body: Body) -> bool:
        return self.tilt(body) > 45

    def first_impact(self, one: Body, other: Body) -> float | None:
        return next((hit.time for hit in self.impacts if {one.name, other.name} == set(hit.bodies)), None)

    def outcome(self, judge: Judge) -> tuple[str | None, float | None]:
        """What the last state shows, and when a state first showed that."""
        if (last := judge(self.at())) is None:
            return None, None
        times = np.arange(0, self.seconds + _GLANCE, _GLANCE)
        return last, round(float(next(time for time in times if judge(self.at(time)) == last)), 2)


def tilt(state: State, body: Body) -> float:
    """Degrees from upright."""
    return float(np.degrees(np.arccos(np.clip(state[body.name][2, 2], -1, 1))))


def turned(state: State, body: Body) -> float:
    """Degrees from its starting orientation, about whichever axis."""
    relative = body.pose[:3, :3].T @ state[body.name][:3, :3]
    return float(np.degrees(np.arccos(np.clip((np.trace(relative) - 1) / 2, -1, 1))))


def shifted(state: State, body: Body) -> Array:
    """From its starting place."""
    return np.asarray(state[body.name][:3, 3] - body.pose[:3, 3])
