"""Mazes that lead a load to one hatch of the partition: boards of gates, and decks of roller tiles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any

import numpy as np

from casewright.sources.sim.actions import Action
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.cell_runs import PITCH
from casewright.sources.sim.recipes.msr.cell import RobotCell
from casewright.sources.sim.world import Body

_WAYS = (1 + 0j, -1 + 0j, 1j, -1j)
_ROLLER_SPEED = 0.4


def gate_maze(rng: Rng, lanes: int, rows: int, hatch: int) -> tuple[list[list[int]], int]:
    """Return the gates of a `gate_board`, and the channel from which they lead to a hatch. Even channels have one.

    The route meets a gate in at least half of the rows, and the start matters: another leads to another hatch.
    """
    channels = range(2 * lanes - 1)
    sets = [
        list(row)
        for row in product((-1, 0, 1), repeat=len(channels))
        if row[0] >= 0 >= row[-1] and (1, -1) not in pairwise(row) and 1 <= np.count_nonzero(row) <= lanes
    ]
    last = [row for row in sets if all((channel + row[channel]) % 2 == 0 for channel in channels)]
    while True:
        gates = [*(sets[pick] for pick in rng.integers(len(sets), size=rows - 1)), last[rng.integers(len(last))]]
        routes = [np.array(channels)]
        for row in gates:
            routes.append(routes[-1] + np.take(row, routes[-1]))
        start = int(rng.integers(len(channels)))
        turns = np.count_nonzero(np.diff(routes, axis=0)[:, start])
        if routes[-1][start] == 2 * hatch and 2 * turns >= rows and len(set(routes[-1])) > 1:
            return gates, start


def arrow_maze(rng: Rng, lanes: int, rows: int, hatch: int, length: int) -> tuple[dict[complex, complex], complex]:
    """Return the arrows of a `roller_deck`, and the tile in its back row from which they lead to a hatch.

    The route crosses `length` tiles or one more. The other tiles point anywhere but off the deck.
    """
    tiles = [complex(-row, column) for row, column in product(range(rows), range(-lanes, lanes + 1))]
    exits = [complex(0, 2 * lane - lanes + 1) for lane in range(lanes)]
    route: list[complex] = []
    while not (len(route) >= length and route[-1].real == 1 - rows):
        route, goal = [exits[hatch]], length + rng.integers(2)
        while len(route) < goal:
            free = [at for way in _WAYS if (at := route[-1] + way) in tiles and at not in (*route, *exits)]
            if not free:
                break
            route.append(free[rng.integers(len(free))])
    arrows = {at: complex(rng.choice([way for way in _WAYS if at + way in tiles])) for at in tiles}
    arrows |= dict.fromkeys(exits, 1 + 0j) | {at: ahead - at for ahead, at in pairwise(route)}
    return {(at - 0.7) * PITCH: way for at, way in arrows.items()}, (route[-1] - 0.7) * PITCH


@dataclass
class Rollers(Action):
    """An action that carries a load, from the time `start`, to where the arrow of the tile beneath it points.

    The belt before the tiles carries it along +x. The rollers let go of it at the partition.
    """

    cell: RobotCell
    load: Body
    arrows: Mapping[complex, complex]
    start: float

    def prepare(self, spec: Any) -> None:
        self._frame = self.cell.pose()
        self._tiles: Sequence[complex] = list(self.arrows)
        self._back = min(tile.real for tile in self._tiles) - PITCH / 2

    def apply(self, model: Any, data: Any) -> None:
        joint = data.joint(self.load.name)
        x, y, _ = (joint.qpos[:3] - self._frame[:3, 3]) @ self._frame[:3, :3]
        if data.time < self.start or x > 0.01:
            return
        at, way = complex(x, y), 1 + 0j
        if x > self._back:
            tile = min(self._tiles, key=lambda tile: abs(tile - at))
            way = tile + PITCH * self.arrows[tile] - at
        velocity = _ROLLER_SPEED * way / abs(way)
        joint.qvel[:2] = self._frame[:2, :2] @ (velocity.real, velocity.imag)
