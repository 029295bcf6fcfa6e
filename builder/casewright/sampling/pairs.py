"""Numbers the pairs of values on two axes, which a build's scenes aim to cover."""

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


class PairIndex:
    """A numbering of every pair in a taxonomy, so that a set of pairs is an array of flags.

    Each pair of axes has one contiguous span of the array.
    """

    def __init__(self, names: Sequence[Sequence[str]]) -> None:
        self._indexes = [{name: at for at, name in enumerate(each)} for each in names]
        self.sizes = [len(each) for each in names]
        *starts, self.count = accumulate((self.sizes[one] * self.sizes[two] for one, two in AXIS_PAIRS), initial=0)
        self.starts = np.array(starts)
        self._spans = dict(zip(AXIS_PAIRS, map(slice, starts, [*starts[1:], self.count]), strict=True))
        self._first_axes, self._second_axes = np.array(AXIS_PAIRS).T
        self._widths = np.array(self.sizes)[self._second_axes]

    def of(self, rows: Rows) -> NDArray[np.int64]:
        """Return the numbers of the 15 pairs in each scene."""
        numbers: NDArray[np.int64] = (
            self.starts + rows[..., self._first_axes] * self._widths + rows[..., self._second_axes]
        )
        return numbers

    def table(self, pairs: NDArray[T], one: int, two: int) -> NDArray[T]:
        """Return a view of two axes' span, with a row for each value of the first axis."""
        return pairs[self._spans[one, two]].reshape(self.sizes[one], self.sizes[two])

    def count_by_axes(self, flags: Flags) -> NDArray[np.int64]:
        """Count the flags that are set, for each pair of axes."""
        return np.add.reduceat(flags, self.starts, dtype=np.int64)

    def feasible(self, scenes: SceneSampler) -> Flags:
        """Flag the pairs that are in at least one of a sampler's scenes."""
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
        """Flag the pairs that these scenes cover. A value that the taxonomy no longer has is in no pair."""
        indexes = list(zip(AXES, self._indexes, strict=True))
        found = [[known.get(getattr(scene, axis), -1) for axis, known in indexes] for scene in scenes]
        rows, flags = np.array(found, np.int64).reshape(-1, len(AXES)), np.zeros(self.count, bool)
        flags[self.of(rows)[(rows[:, self._first_axes] >= 0) & (rows[:, self._second_axes] >= 0)]] = True
        return flags
