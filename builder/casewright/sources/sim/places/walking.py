"""Walking as an environment for the planner. Physics says whether each step can be taken."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from casewright.core.controls import stops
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
_STUMBLES = 6


class Walker:
    def __init__(self, planner: Planner, world: World, paths: Pathfinder, rng: Rng) -> None:
        self.planner, self.world, self.paths, self.rng = planner, world, paths, rng

    @cached_property
    def gauge(self) -> physics.Gauge:
        return physics.gauge(self.world, _RADIUS)

    def extend(self, route: Route, goals: Sequence[Goal], most: int, shun: Array | None = None) -> Route | None:
        """On through each goal in turn, within `most` chunks in all. It keeps off the points in `shun` if it can."""
        for goal in goals:
            leg = Leg(self, route, goal, most, shun)
            outlook = BeamSearchConfig(horizon=most, most_steps=most + _STUMBLES, gives_up=True)
            if not self.planner.run(leg, int(self.rng.integers(2**32)), outlook).done:
                return None
            route = leg.route
        return route


class Leg:
    """From the end of a route to one goal. A state has the `room` that each key's step would leave, in metres."""

    def __init__(self, walker: Walker, start: Route, goal: Goal, most: int, shun: Array | None) -> None:
        self._walker, self._start, self._goal, self._most, self._shun = walker, start, goal, most, shun

    def reset(self, seed: int) -> Json:
        self.route, self._proposals = self._start, list[list[str]]()
        return self._here()

    def actions(self, state: Json) -> Sequence[Json]:
        return list(map(_action, MOVES)) if len(self.route.keys) < self._most else []

    def propose(self, state: Json) -> Sequence[Sequence[Json]]:
        """Ways that keep different margins, since it does not know how wide a walker is. They stand until one fails."""
        if not self._proposals:
            for margin in _MARGINS + self._walker.rng.uniform(0, _JITTER):
                left = self._most - len(self.route.keys)
                if not (keys := self._walker.paths.search(self.route, self._goal, left, margin, self._shun)):
                    break
                self._proposals.append(keys)
        return [list(map(_action, keys)) for keys in self._proposals]

    def imagine(self, state: Json, action: Json) -> Effect:
        place = next(stops([action["args"]["key"]], *state["pose"]))
        arrived = bool(self._goal(np.array([place]))[0] <= 0)
        return self._state(place), float(arrived), arrived

    def step(self, action: Json) -> tuple[Json, bool, float, bool]:
        key, before = action["args"]["key"], self._here()
        if self._walker.gauge(list(Route(self.route.cameras[-1], (key,)).footsteps()[1:]))[0] <= 0:
            self._proposals = []
            return before, False, 0, False
        self.route = Route(self.route.start, (*self.route.keys, key))
        self._proposals = [keys[1:] for keys in self._proposals if keys[0] == key and keys[1:]]
        _, reward, done = self.imagine(before, action)
        return self._here(), True, reward, done

    def _here(self) -> Json:
        return self._state(self.route.end)

    def _state(self, place: Sequence[float]) -> Json:
        room = self._walker.paths.room(np.array([place]))[0]
        return {"pose": list(place), "room": dict(zip(MOVES, room.round(2).tolist(), strict=True))}


def _action(key: str) -> Json:
    return {"name": "walk", "args": {"key": key}}
