"""Orders of events for a group's clips, chosen so that clips and sounds form a Latin square."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self, TypeVar

import numpy as np

from casewright.sources.sim.levels import Level
from casewright.sources.sim.props import Rng

T = TypeVar("T")
NUMBERS = {2: "two", 3: "three"}
_JITTER = 0.03  # seconds


def rotations(items: Sequence[T]) -> list[tuple[T, ...]]:
    """Return the rows of a Latin square: the items, starting from each in turn."""
    return [(*items[first:], *items[:first]) for first in range(len(items))]


def alike_histories(draw: Callable[[], tuple[T, Hashable, tuple[int, ...]]]) -> list[T]:
    """Return histories that end alike, and whose hidden arrangements are the rows of a Latin square.

    `draw` returns a random history, what can be seen of its end, and the arrangement that it leaves.
    """
    found: dict[tuple[Hashable, tuple[int, ...]], T] = {}
    while True:
        history, ending, arrangement = draw()
        found[ending, arrangement] = history
        keys = [(ending, row) for row in rotations(arrangement)]
        if all(key in found for key in keys):
            return [found[key] for key in keys]


@dataclass(frozen=True)
class Turns:
    """A random order in which some parts act, one at a time. Each clip gives the parts to other things.

    Turn `n` belongs to `parts[n]` and begins at `starts[n]`. Part `p` has one marked turn, `marked[p]`, which a sound
    leaves out or names.
    """

    parts: tuple[int, ...]
    starts: tuple[float, ...]
    marked: tuple[int, ...]

    @classmethod
    def draw(cls, rng: Rng, count: int, level: Level) -> Self:
        """Give `count` parts the level's number of `turns` each, `pace` seconds apart, with its number of `pauses`.

        A pause is as long as a turn. So in a sound, the gap of a missing turn is like any other.
        """
        total = count * level["turns"]
        while True:
            parts = rng.permutation(np.arange(total) % count).tolist()
            pauses = sorted((rng.permutation(total - 1)[: level["pauses"]] + 1).tolist())
            inner = [turn for turn in range(total // 4, total - 1) if not {turn, turn + 1} & {*pauses}]
            choices = [[turn for turn in inner if parts[turn] == part] for part in range(count)]
            if level["turns"] == 1:
                choices = [[parts.index(part)] for part in range(count)]
            if level["turns"] == 1 or (all(choices) and _well_mixed(parts, count)):
                break
        slots = np.arange(total) + np.searchsorted(pauses, np.arange(total), "right")
        starts = rng.uniform(0.15, 0.25) + level["pace"] * slots + rng.uniform(-_JITTER, _JITTER, total)
        return cls(tuple(parts), tuple(starts.tolist()), tuple(int(rng.choice(each)) for each in choices))

    def of(self, part: int) -> list[float]:
        """Return the time at which each turn of a part begins."""
        return [start for start, own in zip(self.starts, self.parts, strict=True) if own == part]


def pattern(order: Sequence[int]) -> str:
    """Return an order as letters, such as "ABBA", which do not depend on how its items are numbered."""
    first_seen = list(dict.fromkeys(order))
    return "".join("ABC"[first_seen.index(item)] for item in order)


def _well_mixed(parts: Sequence[int], count: int) -> bool:
    """Return whether no part acts twice running. Two parts would then just alternate, so they may repeat a little."""
    repeats = sum(one == other for one, other in pairwise(parts))
    return repeats == 0 if count > 2 else 1 <= repeats <= 2
