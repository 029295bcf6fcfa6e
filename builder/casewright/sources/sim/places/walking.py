"""Walking as an environment for the planner. Physics says whether each step can be taken."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from casewright.core.controls import camera_stops
from casewright.rules.planner import BeamSearchConfig, Effect, Planner
from casewright.rules.transitions import Json
from casewright.sources.sim import physics
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.places.pathfinding import MOVES, Goal, Pathfinder
from casewright.sources.sim.props import Rng
from casewright.sources.sim.routes import Route
from casewright.sources.sim.world import World

_RADIUS = 0.3  # more than the validator asks for, so that the camera does not brush the furniture
_MARGINS, _JITTER = np.array([0.1, 0.23, 0.36]), 0.1
_FAILED_STEPS = 6


class Walker:
    """A planner of walking routes through one world."""

    def __init__(self, planner: Planner, world: World, paths: Pathfinder, rng: Rng) -> None:
        self.planner, self.world, self.paths, self.rng = planner, world, paths, rng

    @cached_property
    def clearance(self) -> physics.ClearanceFunction:
        return physics.clearance_function(self.world, _RADIUS)

    def extend(self, route: Route, goals: Sequence[Goal], most: int, avoid: Array | None = None) -> Route | None:
        """Extend a route through each goal in turn, within `most` chunks in all, or return None.

        It keeps away from the points in `avoid` if it can.
        """
        for goal in goals:
            leg = Leg(self, route, goal, most, avoid)
            search = BeamSearchConfig(horizon=most, max_steps=most + _FAILED_STEPS, stop_without_plan=True)
            if not self.planner.run(leg, int(self.rng.integers(2**32)), search).done:
                return None
            route = leg.route
        return route


class Leg:
    """The planner's environment for walking from the end of a route to one goal.

    A state's `room` is the gap, in metres, that each key's step would leave.
    """

    def __init__(self, walker: Walker, start: Route, goal: Goal, most: int, avoid: Array | None) -> None:
        self._walker, self._start, self._goal, self._most, self._avoid = walker, start, goal, most, avoid

    def reset(self, seed: int) -> Json:
        self.route, self._proposals = self._start, list[list[str]]()
        return self._here()

    def actions(self, state: Json) -> Sequence[Json]:
        return list(map(_action, MOVES)) if len(self.route.keys) < self._most else []

    def propose(self, state: Json) -> Sequence[Sequence[Json]]:
        """Return key sequences with different safety margins, since the pathfinder does not know a walker's width.

        They are reused until a step fails.
        """
        if not self._proposals:
            for margin in _MARGINS + self._walker.rng.uniform(0, _JITTER):
                left = self._most - len(self.route.keys)
                if not (keys := self._walker.paths.search(self.route, self._goal, left, margin, self._avoid)):
                    break
                self._proposals.append(keys)
        return [list(map(_action, keys)) for keys in self._proposals]

    def imagine(self, state: Json, action: Json) -> Effect:
        """Predict a step's effect, assuming that nothing blocks it."""
        place = next(camera_stops([action["args"]["key"]], *state["pose"]))
        arrived = bool(self._goal(np.array([place]))[0] <= 0)
        return self._state(place), float(arrived), arrived

    def step(self, action: Json) -> tuple[Json, bool, float, bool]:
        """Take a step, unless physics finds that the walker would touch something."""
        key, before = action["args"]["key"], self._here()
        if self._walker.clearance(list(Route(self.route.cameras[-1], (key,)).footsteps()[1:]))[0] <= 0:
            self._proposals = []
            return before, False, 0, False
        self.route = Route(self.route.start, (*self.route.keys, key))
        self._proposals = [keys[1:] for keys in self._proposals if keys[0] == key and keys[1:]]
        _, reward, done = self.imagine(before, action)
        return self._here(), True, reward, done

    def _here(self) -> Json:
        return self._state(self.route.end)

    def _state(self, place: Sequence[float]) -> Json:
        room = self._walker.paths.gaps_along_moves(np.array([place]))[0]
        return {"pose": list(place), "room": dict(zip(MOVES, room.round(2).tolist(), strict=True))}


def _action(key: str) -> Json:
    return {"name": "walk", "args": {"key": key}}
