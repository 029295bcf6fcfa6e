"""Places a thing with hinged or sliding parts in a world, and moves one part from stop to stop."""

from collections.abc import Mapping

import numpy as np

from casewright.sources.sim.actions import Motor
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.jointed import Jointed, Part
from casewright.sources.sim.world import State, World

SECONDS = 3
_NEAR = 0.08  # of a joint's travel


class PartSet:
    """A jointed thing at the pose `base`. `stops` are named fractions of a part's travel, and each `starts` at one."""

    def __init__(
        self, world: World, thing: Jointed, base: Array, stops: Mapping[str, float], starts: Mapping[Part, str]
    ) -> None:
        self._world, self._base, self._stops, self._starts = world, base, stops, starts
        self.frame = world.place(thing.frame, base)
        self.bodies = {
            part: world.place(part.prop, base @ part.pose(stops[name]), moves=part.joint(stops[name]))
            for part, name in starts.items()
        }

    def state_at(self, stop: str) -> State:
        """Return the state in which every part is at this stop."""
        return {body.name: self._base @ part.pose(self._stops[stop]) for part, body in self.bodies.items()}

    def stop_of(self, part: Part, state: State) -> str | None:
        """Return the stop that a part has moved to in this state, if it has reached another than its first."""
        share = part.share(np.linalg.inv(self._base) @ state[self.bodies[part].name])
        reached = (name for name, stop in self._stops.items() if abs(share - stop) < _NEAR)
        return next((name for name in reached if name != self._starts[part]), None)

    def move(self, part: Part, goal: str, rng: Rng) -> Motion:
        """Simulate one part being driven to a stop."""
        travel = (self._stops[goal] - self._stops[self._starts[part]]) * part.travel
        motor = Motor(self.bodies[part], travel / rng.uniform(1.2, 2), abs(travel), rng.uniform(0.2, 0.6))
        return simulate(self._world, SECONDS, [motor])
