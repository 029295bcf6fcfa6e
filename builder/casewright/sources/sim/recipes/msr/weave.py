"""Weaves: strands that start in the lanes at the partition, and cross one another on their way outward."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Self

import numpy as np
from scipy.interpolate import PchipInterpolator

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.props import Rng
from casewright.sources.sim.room import Stage

Swaps = tuple[int | None, ...]
_STEP = 0.008  # metres along x between the points of a line


@dataclass(frozen=True)
class WeaveSize:
    """The lengths of a weave's stretches along x, from the partition outward, and the spacing of its lanes.

    The spacing is `inner` at the partition, changes to `woven` over the `lead`, and to `outer` over the `fan`. A `row`
    holds one crossing.
    """

    lead: float
    row: float
    fan: float
    tail: float
    inner: float
    woven: float
    outer: float


@dataclass(frozen=True)
class Weave:
    """Strands that cross in rows. A strand has the number of its lane at the partition, from 0.

    `swaps` has, for each row, the lower of the two neighbouring lanes that change places, or None. Where two strands
    cross, the one with the higher entry in `layers` lies on top.
    """

    swaps: Swaps
    layers: tuple[int, ...]

    @classmethod
    def family(cls, rng: Rng, lanes: int, rows: int) -> list[Self]:
        """Return as many weaves as lanes. Each strand ends in each lane in exactly one of them: a Latin square.

        With no rows they are all straight, and so form no such square.
        """
        words: list[Swaps] = list(product(range(lanes - 1), repeat=rows))
        if lanes == 2 and rows:  # two strands can end in the other order only with one crossing fewer
            words += [tuple(None if row == plain else 0 for row in range(rows)) for plain in range(rows)]
        by_exits: dict[tuple[int, ...], list[Swaps]] = {}
        for word in words:
            by_exits.setdefault(cls(word, tuple(range(lanes))).exits, []).append(word)
        weaves = []
        for alike in by_exits.values():
            varied = [word for word in alike if len(set(word)) > 1] or alike
            weaves.append(cls(varied[rng.integers(len(varied))], tuple(rng.permutation(lanes).tolist())))
        return [weaves[pick % len(weaves)] for pick in rng.permutation(lanes)]

    @property
    def exits(self) -> tuple[int, ...]:
        """The lane in which each strand ends."""
        return tuple(self._lanes()[-1].tolist())

    @property
    def pattern(self) -> str:
        """A letter for each crossing, which names its pair of lanes. A mirror image has the same letters."""
        swaps = [swap for swap in self.swaps if swap is not None]
        return "".join("ab"[swap != swaps[0]] for swap in swaps) or "none"

    def corners(self, half: int, size: WeaveSize) -> Array:
        """Return each strand's (x, y) points between its stretches, in the `NEAR` or `FAR` half of a cell."""
        lanes = self._lanes() - (len(self.layers) - 1) / 2
        xs = np.cumsum([0, 0.015, size.lead - 0.015, *[size.row] * len(self.swaps), size.fan, size.tail])
        ys = np.vstack([lanes[[0, 0]] * size.inner, lanes * size.woven, lanes[[-1, -1]] * size.outer]).T
        return np.stack([np.broadcast_to(half * xs, ys.shape), ys], -1)

    def lines(self, half: int, size: WeaveSize) -> Array:
        """Return a smooth line through each strand's corners. All the lines have the same values of x."""
        corners = self.corners(half, size)
        stops = np.abs(corners[0, :, 0])
        xs = np.linspace(0, stops[-1], round(stops[-1] / _STEP))
        ys = PchipInterpolator(stops, corners[..., 1], axis=1)(xs)
        return np.stack([np.broadcast_to(half * xs, ys.shape), ys], -1)

    def draped(self, half: int, size: WeaveSize, radius: float) -> Array:
        """Return the lines of cords that lie on the table, and rise where they cross one of a lower layer."""
        lines = self.lines(half, size)
        heights, order = np.full(lines.shape[:2], radius), np.argsort(self.layers)
        for rank, strand in enumerate(order):
            for lower in order[:rank]:
                overlap = np.exp(-(((lines[strand, :, 1] - lines[lower, :, 1]) / 0.045) ** 4))
                heights[strand] = np.maximum(heights[strand], radius + (heights[lower] + 1.3 * radius) * overlap)
        return np.dstack([lines, heights])

    def _lanes(self) -> Array:
        """Return the lane of each strand before each row, and after the last."""
        rows = [np.arange(len(self.layers))]
        for swap in self.swaps:
            lanes = rows[-1]
            rows.append(lanes if swap is None else lanes + (lanes == swap) - (lanes == swap + 1))
        return np.array(rows)


@dataclass(frozen=True)
class Routing:
    """The weaves of a twin group: one on the near side, and one on the far side for each state of view 2.

    What the strands lead to stays in place, so the thing straight across from a lane is right only by chance.
    """

    near: Weave
    far: Sequence[Weave]

    @classmethod
    def of(cls, stage: Stage) -> Self:
        """Sample the weaves from the level's `lanes`, `near_crossings` and `far_crossings`."""
        lanes = stage.level["lanes"]
        near = Weave.family(stage.rng, lanes, stage.level["near_crossings"])[0]
        return cls(near, Weave.family(stage.rng, lanes, stage.level["far_crossings"]))

    @property
    def layout(self) -> str:
        return f"{len(self.far)} lanes, crossings {self.near.pattern} and then {patterns(self.far)}"


def patterns(weaves: Sequence[Weave]) -> str:
    """Name the patterns of a family of weaves, for a layout."""
    return " or ".join(sorted({weave.pattern for weave in weaves}))
