"""Numbered signs that stand in a row before some lanes, turn round, and change places."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.props import Rng
from casewright.sources.sim.recipes.avir.turns import alike_histories, rotations
from casewright.sources.sim.recipes.vdr.twins import track
from casewright.sources.sim.world import Body

Swap = tuple[int, int]
ASIDE = 0.06  # metres by which a sign leaves the row to pass another
_SHOWN, _TURNING, _SWAPPING = 0.6, 0.3, 0.66  # seconds


@dataclass(frozen=True)
class Shuffle:
    """The sign that starts at each place of the row, and the pairs of places whose signs are then swapped."""

    start: tuple[int, ...]
    swaps: tuple[Swap, ...] = ()

    @property
    def orders(self) -> list[list[int]]:
        """The sign at each place, at the start and after each swap."""
        orders = [list(self.start)]
        for one, other in self.swaps:
            order = orders[-1].copy()
            order[one], order[other] = order[other], order[one]
            orders.append(order)
        return orders

    @property
    def seconds(self) -> float:
        return _SHOWN + _TURNING + _SWAPPING * len(self.swaps)

    def poses(self, signs: Sequence[Body], times: Array) -> dict[str, Array]:
        """Return the poses of the signs at these times, by name. Sign `n` was placed at place `n`.

        If there are swaps, all signs first turn their backs. If not, they start that way and turn round one by one.
        """
        places = np.array([sign.pose[:3, 3] for sign in signs])
        return {sign.name: self._path(own, places, times) for own, sign in enumerate(signs)}

    def _path(self, sign: int, places: Array, times: Array) -> Array:
        visited = [places[order.index(sign)] for order in self.orders]
        points = np.tile(visited[0][:2], (len(times), 1))
        for index, (here, there) in enumerate(pairwise(visited)):
            angle = np.pi * _progress(times, _SHOWN + _TURNING + index * _SWAPPING, _SWAPPING)
            across = there[0] - here[0]
            points += np.column_stack([across * (1 - np.cos(angle)) / 2, np.sign(across) * ASIDE * np.sin(angle)])
        if self.swaps:
            return track(points, places[0, 2], 180 * _progress(times, _SHOWN, _TURNING))
        return track(points, places[0, 2], 180 - 180 * _progress(times, 1.2 + 0.6 * self.start.index(sign), 0.6))


def draw_shuffles(rng: Rng, places: int, lanes: Sequence[int], swaps: int) -> list[Shuffle]:
    """Return a shuffle for each clip, such that the same signs end at the places of `lanes`, each at every lane once.

    Shuffles with swaps start alike and have the same last swap.
    """
    if not swaps:
        return [Shuffle(order) for order in rotations(range(places))]
    pairs = [(one, other) for one, other in combinations(range(places), 2) if other - one <= 2]

    def draw() -> tuple[Shuffle, Swap, tuple[int, ...]]:
        while True:
            picks = np.cumsum(rng.integers(1, len(pairs), swaps)) + rng.integers(len(pairs))  # none twice running
            shuffle = Shuffle(tuple(range(places)), tuple(pairs[pick % len(pairs)] for pick in picks))
            orders = shuffle.orders
            called = tuple(orders[-1][lane] for lane in lanes)
            moves = (sum(a.index(sign) != b.index(sign) for a, b in pairwise(orders)) for sign in called)
            if min(moves) >= swaps // 3:
                return shuffle, shuffle.swaps[-1], called

    return alike_histories(draw)


def _progress(times: Array, start: float, seconds: float) -> Array:
    return np.asarray(((times - start) / seconds).clip(0, 1))
