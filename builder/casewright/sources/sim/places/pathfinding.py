"""Maps a place's free space from bounding boxes alone, and searches for control keys that lead through it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from casewright.core.controls import KEYS, STAY, STRIDE, TURN, camera_stops
from casewright.sources.sim.assets.meshes import Array, Vector
from casewright.sources.sim.places.furniture_layout import obstacles
from casewright.sources.sim.props import Rng
from casewright.sources.sim.routes import OPPOSITE, Route
from casewright.sources.sim.settings import EnvironmentSettings
from casewright.sources.sim.world import World

# From rows of x, y and yaw, about how many chunks each is from a goal. It is 0 or less at the goal.
Goal = Callable[[Array], Array]
_MIN_GAP, _HEAD_ROOM, _MAX_GAP = 0.34, 1.8, 1.0
_CELL = 0.05
_BEAM = 250
MOVES = [key for key in KEYS if key != STAY]
_STEPS = np.array([next(camera_stops([key], 0, 0, 0)) for key in MOVES])
_MOVE_COSTS = np.array([{"S": 2.0, "A": 1.35, "D": 1.35}.get(key, 1) for key in MOVES])
_UNDOES = np.array([[OPPOSITE.get(key) == other for other in MOVES] for key in MOVES] + [[False] * len(MOVES)])


def near(point: Vector, within: float = 0.35) -> Goal:
    """Return the goal of being `within` this many metres of a point."""
    return lambda states: (np.linalg.norm(states[:, :2] - point[:2], axis=1) - within) / STRIDE


def facing(point: Vector, aside: float = 0, within: float = 23) -> Goal:
    """Return the goal of having a point about `aside` degrees to the right of straight ahead."""

    def turns(states: Array) -> Array:
        x, y = np.subtract(point[:2], states[:, :2]).T
        return (_apart(states[:, 2], np.degrees(np.arctan2(y, x)) + aside) - within) / TURN

    return turns


def exactly(x: float, y: float, yaw: float) -> Goal:
    """Return the goal of standing at this exact position and yaw."""
    return both(near((x, y), 0.002), lambda states: (_apart(states[:, 2], yaw) - 1) / TURN)


def both(one: Goal, other: Goal) -> Goal:
    """Return the goal of meeting two goals at once."""
    return lambda states: one(states).clip(0) + 0.6 * other(states).clip(0)


def _apart(yaws: Array, other: Array | float) -> Array:
    return np.abs((yaws - other + 180) % 360 - 180)


def _poses_along_moves(states: Array) -> Array:
    """Return three poses along each of `MOVES`, from each state."""
    moves = np.exp(1j * np.radians(states[:, 2:])) * (_STEPS[:, 0] + 1j * _STEPS[:, 1])
    steps = np.stack([moves.real, moves.imag, np.broadcast_to(_STEPS[:, 2], moves.shape)], -1)
    return np.asarray(states[:, None] + steps * np.array([1 / 3, 2 / 3, 1])[:, None, None, None])


class Pathfinder:
    """A grid of distances to the nearest obstacle, with a search for routes across it.

    A `change_cost` for each change of key gives routes of few, long stretches. They seldom reach an exact pose.
    """

    def __init__(self, world: World, place: EnvironmentSettings, rng: Rng, change_cost: float = 0) -> None:
        self._change_cost = change_cost
        self._rng, (self._low, high) = rng, place.corners
        x, y = (np.arange(start, end, _CELL) + _CELL / 2 for start, end in zip(self._low, high, strict=True))
        self._cells = np.stack(np.meshgrid(x, y, indexing="ij"), -1)
        self._gaps = np.zeros(self._cells.shape[:2])
        self._gaps[1:-1, 1:-1] = _MAX_GAP
        for first, last in obstacles(world):
            if first[2] < _HEAD_ROOM:
                across, along = (np.maximum(first[i] - v, v - last[i]).clip(0) for i, v in enumerate((x, y)))
                self._gaps = np.minimum(self._gaps, np.hypot(across[:, None], along))

    def free(self, points: Array) -> NDArray[np.bool_]:
        """Return whether a walker has room at each point."""
        return self._gap(points) > _MIN_GAP

    def gaps_along_moves(self, states: Array) -> Array:
        """Return the smallest gap to any obstacle along each of `MOVES`, for rows of x, y and yaw."""
        return np.asarray(self._gap(_poses_along_moves(states)).min(0))

    def _gap(self, points: Array) -> Array:
        cells = ((points[..., :2] - self._low) // _CELL).astype(int).clip(0, np.subtract(self._gaps.shape, 1))
        return np.asarray(self._gaps[cells[..., 0], cells[..., 1]])

    def spot(self, around: Vector, least: float, most: float) -> Array:
        """Return a random free point `least` to `most` metres from `around`, or else the closest to that range."""
        points = self._cells[self._gaps > _MIN_GAP]
        distances = np.linalg.norm(points - around[:2], axis=1)
        misses = np.maximum(least - distances, distances - most).clip(0)
        return np.asarray(self._rng.choice(points[misses == misses.min()]))

    def search(self, route: Route, goal: Goal, most: int, margin: float, avoid: Array | None) -> list[str] | None:
        """Return up to `most` keys that lead from a route's end to a goal, by beam search, or None.

        Each search weighs the keys a little differently, so that similar goals give different routes.
        """
        move_costs = _MOVE_COSTS * self._rng.uniform(0.8, 1.25, len(MOVES))
        states, costs = np.array([route.end]), np.zeros(1)
        paths = np.array([[MOVES.index(route.keys[-1]) if route.keys else -1]])
        for _ in range(most):
            poses = _poses_along_moves(states)
            rows, keys = np.nonzero((self._gap(poses) > margin).all(0) & ~_UNDOES[paths[:, -1]])
            states, costs, paths = poses[-1, rows, keys], costs[rows] + move_costs[keys], np.c_[paths[rows], keys]
            costs += self._change_cost * (paths[:, -1] != paths[:, -2])
            if avoid is not None:
                costs += 1.5 * (np.linalg.norm(states[:, None, :2] - avoid[:, :2], axis=-1).min(1) < 0.3)
            left = goal(states)
            if (left <= 0).any():
                return [MOVES[key] for key in paths[np.where(left <= 0, costs, np.inf).argmin(), 1:]]
            order = np.argsort(0.4 * costs + left, kind="stable")
            _, distinct = np.unique((states[order] % 360).round(2) @ (1, 1e3, 1e6), return_index=True)
            kept = order[np.sort(distinct)[:_BEAM]]
            states, costs, paths = states[kept], costs[kept], paths[kept]
        return None
