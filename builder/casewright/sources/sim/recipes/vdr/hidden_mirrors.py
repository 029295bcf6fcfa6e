"""A puzzle of hidden mirrors. A sphere runs along the diagonals of a grid, and its earlier turns show where they lie.

A point is a pair of integers with an odd sum, so no diagonal runs into a corner of the grid.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

import numpy as np

from casewright.sources.sim.props import Rng
from casewright.sources.sim.recipes.vdr.courses import compatible_sets

Point = tuple[int, int]
Mirrors = Mapping[Point, Point]  # for each cover, the factors by which it multiplies a heading
_HIDDEN = ((1, -1), (-1, 1), (1, 1))  # a mirror along the grid, a mirror across it, or none
_LONGEST = 13  # steps after the clip


@dataclass(frozen=True)
class MirrorRules:
    """What a puzzle must be like.

    The grid has this `size` in cells, and this many `covers`. The clip shows `shown` steps. After it, the sphere passes
    under `revisits` covers or more that the clip has explained, and changes direction `turns` times or more.
    """

    size: Point
    covers: int
    shown: int
    revisits: int
    turns: int

    @property
    def points(self) -> list[Point]:
        return [(x, y) for x, y in product(range(self.size[0] + 1), range(self.size[1] + 1)) if (x + y) % 2]

    def rim(self, point: Point) -> Point:
        """Return the factors by which the rim multiplies a heading at a point. They are (1, 1) inside it."""
        return 1 if 0 < point[0] < self.size[0] else -1, 1 if 0 < point[1] < self.size[1] else -1


@dataclass(frozen=True)
class Puzzle:
    """The covers, and a route for each twin that ends at its own solid. Routes agree in the last step shown."""

    covers: list[Point]
    routes: list[list[Point]]


def find_puzzle(rng: Rng, rules: MirrorRules, twins: int) -> Puzzle:
    """Return a random puzzle in which no route meets another's solid."""
    inside = [point for point in rules.points if rules.rim(point) == (1, 1)]
    while True:
        last, *covers = (inside[at] for at in rng.permutation(len(inside))[: rules.covers + 1])
        way = int(rng.choice((-1, 1))), int(rng.choice((-1, 1)))
        if any(
            max(abs(one[0] - other[0]), abs(one[1] - other[1])) < 2 for one in covers for other in covers if one < other
        ):
            continue
        routes = [
            [*seen[::-1], *unseen]
            for seen, mirrors in _pasts(rules, covers, [last], (-way[0], -way[1]), {})
            for unseen in _futures(rules, covers, seen, mirrors)
        ]
        if len({route[-1] for route in routes}) < twins:
            continue
        routes = [routes[at] for at in rng.permutation(len(routes))]
        clear = np.array([[other[-1] not in route for other in routes] for route in routes])
        for chosen in compatible_sets(clear & clear.T, twins):
            return Puzzle(covers, [routes[at] for at in chosen])


def _pasts(
    rules: MirrorRules, covers: list[Point], path: list[Point], way: Point, mirrors: Mirrors
) -> Iterator[tuple[list[Point], Mirrors]]:
    """Yield each path of the clip, from its end back to its start, with what it shows of the covers."""
    point = path[-1][0] + way[0], path[-1][1] + way[1]
    if len(path) == rules.shown:
        if point not in covers:
            yield [*path, point], mirrors
        return
    unknown = point in covers and point not in mirrors
    for known in [{**mirrors, point: each} for each in _HIDDEN] if unknown else [mirrors]:
        x, y = known.get(point) or rules.rim(point)
        yield from _pasts(rules, covers, [*path, point], (way[0] * x, way[1] * y), known)


def _futures(rules: MirrorRules, covers: list[Point], seen: list[Point], mirrors: Mirrors) -> Iterator[list[Point]]:
    """Yield each path after the clip that could end at a solid, without passing a cover that is unexplained."""
    point, way, revisits, turns = seen[0], (seen[0][0] - seen[1][0], seen[0][1] - seen[1][1]), 0, 0
    path: list[Point] = []
    for _ in range(_LONGEST):
        point = point[0] + way[0], point[1] + way[1]
        if point in covers and point not in mirrors:
            return
        if revisits >= rules.revisits and turns >= rules.turns and point not in (*covers, *seen, *path):
            yield [*path, point]
        path.append(point)
        x, y = mirrors.get(point) or rules.rim(point)
        way, revisits, turns = (way[0] * x, way[1] * y), revisits + (point in covers), turns + (x != y)
