"""The six-axis scene sampler."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Mapping
from itertools import product

from casewright.core.case import AXES, Scene
from casewright.sampling.taxonomy import Axes, Category

Names = tuple[str, ...]
Allows = Callable[[str, str, str], bool]  # of an environment, a foreground and a midground


class SceneSampler:
    """Draws evenly from the scenes that are compatible, afford a category, and use only the values in `shown`.

    A scene is a setting (its first three values) and a look (its last three), and settings share their lists of looks.
    """

    def __init__(
        self,
        axes: Axes,
        category: Category,
        shown: Mapping[str, Collection[str]] | None = None,
        allows: Allows | None = None,
    ) -> None:
        needs = frozenset(category.needs)
        usable = {
            axis: [name for name in sorted((shown or {}).get(axis, values)) if needs.isdisjoint(values[name].blocks)]
            for axis in AXES
            for values in [axes.of(axis)]
        }

        def unmet(wanted: frozenset[str], names: Names, of: Names) -> frozenset[str]:
            return wanted.difference(*(axes.of(axis)[name].affords for axis, name in zip(of, names, strict=True)))

        self._settings: list[tuple[Names, list[Names]]] = []
        self._starts = [0]
        for place in usable["environment"]:
            choices = [[name for name in usable[axis] if axes.fits(axis, name, place)] for axis in AXES[1:]]
            looks: dict[frozenset[str], list[Names]] = {}
            for setting in product([place], *choices[:2]):
                if (rest := unmet(needs, setting, AXES[:3])) not in looks:
                    looks[rest] = [look for look in product(*choices[2:]) if not unmet(rest, look, AXES[3:])]
                if looks[rest] and (allows is None or allows(*setting)):
                    self._settings.append((setting, looks[rest]))
                    self._starts.append(self._starts[-1] + len(looks[rest]))

    def __len__(self) -> int:
        return self._starts[-1]

    def draw(self, seed: int) -> Scene:
        index = bisect_right(self._starts, number := seed % len(self)) - 1
        setting, looks = self._settings[index]
        return Scene(**dict(zip(AXES, (*setting, *looks[number - self._starts[index]]), strict=True)))
