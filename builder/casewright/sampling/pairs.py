"""Pairs of values on two axes, which are what a build sets out to cover."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from casewright.core.case import AXES, Scene
from casewright.sampling.scenes import Rows, SceneSampler

AXIS_PAIRS = tuple(combinations(range(len(AXES)), 2))
T = TypeVar("T", bound=np.generic)
Flags = NDArray[np.bool_]


class Pairs:
    """Numbers every pair of a taxonomy, so that a set of them is an array. Each pair of axes has a span of it."""

    def __init__(self, names: Sequence[Sequence[str]]) -> None:
        self._places = [{name: at for at, name in enumerate(each)} for each in names]
        self.sizes = [len(each) for each in names]
        *starts, self.count = accumulate((self.sizes[one] * self.sizes[two] for one, two in AXIS_PAIRS), initial=0)
        self.starts = np.array(starts)
        self._spans = dict(zip(AXIS_PAIRS, map(slice, starts, [*starts[1:], self.count]), strict=True))
        self._ones, self._twos = np.array(AXIS_PAIRS).T
        self._widths = np.array(self.sizes)[self._twos]

    def of(self, rows: Rows) -> NDArray[np.int64]:
        """The numbers of the 15 pairs in each scene."""
        numbers: NDArray[np.int64] = self.starts + rows[..., self._ones] * self._widths + rows[..., self._twos]
        return numbers

    def table(self, pairs: NDArray[T], one: int, two: int) -> NDArray[T]:
        """A view of two axes' span, with a row for each value of the first."""
        return pairs[self._spans[one, two]].reshape(self.sizes[one], self.sizes[two])

    def tally(self, flags: Flags) -> NDArray[np.int64]:
        """How many are set for each pair of axes."""
        return np.add.reduceat(flags, self.starts, dtype=np.int64)

    def feasible(self, scenes: SceneSampler) -> Flags:
        """Those that are in at least one of the scenes."""
        flags = np.zeros(self.count, bool)
        for axis, values in enumerate(scenes.looks.T):
            for value in np.unique(values):
                settings = scenes.settings[scenes.valid[:, values == value].any(axis=1)]
                for one in range(3):
                    self.table(flags, one, 3 + axis)[settings[:, one], value] = True
        for first, rows in ((0, scenes.settings), (3, scenes.looks[scenes.valid.any(axis=0)])):
            for one, two in combinations(range(3), 2):
                self.table(flags, first + one, first + two)[rows[:, one], rows[:, two]] = True
        return flags

    def shown_by(self, scenes: Iterable[Scene]) -> Flags:
        """A value that the taxonomy no longer has is in no pair."""
        places = list(zip(AXES, self._places, strict=True))
        found = [[known.get(getattr(scene, axis), -1) for axis, known in places] for scene in scenes]
        rows, flags = np.array(found, np.int64).reshape(-1, len(AXES)), np.zeros(self.count, bool)
        flags[self.of(rows)[(rows[:, self._ones] >= 0) & (rows[:, self._twos] >= 0)]] = True
        return flags
