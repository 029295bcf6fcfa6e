"""Samples cords that are laced through a grid of eyelets, such that each stitch can be followed by eye."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import gcd, hypot

from casewright.sources.sim.props import Rng

Hole = tuple[int, int]  # a column, and a row counted from the bottom
Stitch = tuple[Hole, Hole]
_LONGEST = 3.7  # in grid steps; a longer stitch would pass too close to other eyelets
_SHALLOWEST = 0.5  # the sine of the smallest angle at which stitches may cross


@dataclass(frozen=True)
class Lacing:
    """The eyelets of each cord in order. The first stitch is on the back, and sides then alternate.

    A cord's last stitch, which is on the back too, runs to one of `ends` in the bottom row.
    """

    cords: Sequence[Sequence[Hole]]
    ends: Sequence[Hole]

    def front(self) -> list[Stitch]:
        """Return the stitches on the front."""
        return [stitch for cord in self.cords for stitch in zip(cord[1::2], cord[2::2], strict=False)]

    def back(self, shift: int) -> list[Stitch]:
        """Return the stitches on the back, when cord number i runs to the end numbered i + `shift`."""
        whole = ([*cord, self.ends[(index + shift) % len(self.ends)]] for index, cord in enumerate(self.cords))
        return [stitch for cord in whole for stitch in zip(cord[::2], cord[1::2], strict=True)]

    def is_clear(self) -> bool:
        """Return whether no two stitches cross at a shallow angle, under any shift."""
        sides = (self.front(), *map(self.back, range(len(self.ends))))
        return all(sine >= _SHALLOWEST for side in sides for sine in crossings(side))


def sample_lacing(rng: Rng, grid: Sequence[int], cords: int, stitches: int) -> Lacing:
    """Return a clear lacing of a grid with these columns and rows. Each cord has this odd number of stitches."""
    while True:
        ends = [(int(column), 0) for column in rng.permutation(grid[0])[:cords]]
        free = [(column, row) for column, row in product(range(grid[0]), range(grid[1])) if (column, row) not in ends]
        laced: list[list[Hole]] = [[] for _ in range(cords)]
        for _, cord in product(range(stitches), laced):
            if not (reached := [hole for hole in free if all(_spans(hole, other) for other in cord[:1] or ends)]):
                break
            cord.insert(0, reached[rng.integers(len(reached))])
            free.remove(cord[0])
        else:
            if (lacing := Lacing(laced, ends)).is_clear():
                return lacing


def crossings(stitches: Sequence[Stitch]) -> Iterator[float]:
    """Yield the sine of the angle at each place where two stitches cross."""
    for (a, b), (c, d) in combinations(stitches, 2):
        if _area(a, b, c) * _area(a, b, d) < 0 and _area(c, d, a) * _area(c, d, b) < 0:
            yield abs(_area(a, b, d) - _area(a, b, c)) / (_length(a, b) * _length(c, d))


def _spans(one: Hole, other: Hole) -> bool:
    """Return whether a stitch between two eyelets keeps clear of all others."""
    return gcd(one[0] - other[0], one[1] - other[1]) == 1 and _length(one, other) < _LONGEST


def _length(one: Hole, other: Hole) -> float:
    return hypot(one[0] - other[0], one[1] - other[1])


def _area(a: Hole, b: Hole, c: Hole) -> int:
    """Return twice the signed area of a triangle."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
