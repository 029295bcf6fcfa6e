"""Lists and samples the scenes whose values fit together and meet a category's needs."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from casewright.core.case import AXES, Scene
from casewright.definition.taxonomy import Axes, AxisValue, Category

Allows = Callable[[str, str, str], bool]  # whether an environment, a foreground and a midground can go together
Shown = Mapping[str, Collection[str]]  # the permitted values, by axis
Rows = NDArray[np.int64]  # a column for each axis, in which a value is its index in that axis's sorted names


class SceneSampler:
    """A uniform sampler of the scenes that fit together, meet a category's needs, and use only values in `shown`.

    A scene is a setting (its first three values) and a look (its last three). `valid` says which go together. A sampler
    with no scenes is false.
    """

    def __init__(
        self, axes: Axes, category: Category, shown: Shown | None = None, allows: Allows | None = None
    ) -> None:
        self.names = [sorted(axes.of(axis)) for axis in AXES]
        needs, places = sorted(set(category.needs)), tuple(frozenset(axes.words_for(each)) for each in self.names[0])
        fitting = _fitting(places)
        met, fit = [], []  # for each value: the needs that it meets, as bits, and whether it can be in each place
        for axis, names in zip(AXES, self.names, strict=True):
            values, wanted = axes.of(axis), (shown or {}).get(axis, names)
            met.append(np.array([_bits(needs, values[name].affords) for name in names], np.int64))
            usable = [name in wanted and set(needs).isdisjoint(values[name].blocks) for name in names]
            rows = np.array([fitting(values[name].fits) for name in names], bool).reshape(len(names), len(places))
            fit.append(rows.T & np.array(usable, bool))

        settings = np.argwhere(fit[0].diagonal()[:, None, None] & fit[1][:, :, None] & fit[2][:, None, :])
        looks = np.array(list(product(*(range(len(names)) for names in self.names[3:]))), np.int64).reshape(-1, 3)
        look_fits = fit[3][:, looks[:, 0]] & fit[4][:, looks[:, 1]] & fit[5][:, looks[:, 2]]
        by_setting = met[0][settings[:, 0]] | met[1][settings[:, 1]] | met[2][settings[:, 2]]
        by_look = met[3][looks[:, 0]] | met[4][looks[:, 1]] | met[5][looks[:, 2]]
        valid = look_fits[settings[:, 0]] & (by_setting[:, None] | by_look == _bits(needs, needs))
        kept = valid.any(axis=1)
        if allows:
            kept[kept] = [allows(*self._named(setting)) for setting in settings[kept].tolist()]
        self.settings: Rows = settings[kept]
        self.looks: Rows = looks
        self.valid: NDArray[np.bool_] = valid[kept]
        self._count = int(self.valid.sum())

    def __len__(self) -> int:
        return self._count

    def draw(self, seed: int) -> Scene:
        """Return the scene that a seed selects."""
        return self.scene(self.rows(seed % len(self)))

    def rows(self, numbers: int | NDArray[np.int64]) -> Rows:
        """Return the scene or scenes with these numbers, which run from 0 up to the sampler's length."""
        settings, looks = np.divmod(self._cells[numbers], len(self.looks))
        return np.concatenate([self.settings[settings], self.looks[looks]], axis=-1)

    def scene(self, row: Rows) -> Scene:
        """Convert a row of value indexes to a `Scene`."""
        return Scene(**dict(zip(AXES, self._named(row.tolist()), strict=True)))

    def values(self, axis: str) -> list[str]:
        """Return the values of one axis that are in at least one scene."""
        at = AXES.index(axis)
        used = self.settings[:, at] if at < 3 else self.looks[self.valid.any(axis=0), at - 3]
        return [self.names[at][value] for value in np.unique(used)]

    def _named(self, row: Sequence[int]) -> list[str]:
        return [names[value] for names, value in zip(self.names, row, strict=False)]

    @cached_property
    def _cells(self) -> NDArray[np.int64]:
        return np.flatnonzero(self.valid)


@lru_cache(maxsize=4)
def _fitting(places: tuple[frozenset[str], ...]) -> Callable[[tuple[str, ...]], NDArray[np.bool_]]:
    """Return a cached function from a value's `fits` to a flag for each place. Every category asks for every value."""
    return cache(lambda fits: np.array(list(map(AxisValue(fits=fits).fits_in, places)), bool))


def _bits(needs: Sequence[str], afforded: Collection[str]) -> int:
    return sum(1 << at for at, need in enumerate(needs) if need in afforded)
