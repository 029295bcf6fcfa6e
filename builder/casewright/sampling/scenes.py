"""The six-axis scene sampler."""

from collections.abc import Collection, Mapping
from itertools import product

from casewright.core.case import AXES, Scene
from casewright.sampling.taxonomy import Axes, Category


class SceneSampler:
    """Draws evenly from the scenes that are compatible, afford a category, and use only the values in `shown`."""

    def __init__(self, axes: Axes, category: Category, shown: Mapping[str, Collection[str]] | None = None) -> None:
        allowed = {axis: sorted(shown[axis] if shown else axes.of(axis)) for axis in AXES}
        self._scenes: list[tuple[str, ...]] = []
        for place in allowed["environment"]:
            here = {place, axes.environment[place].setting}
            choices = [
                [name for name in allowed[axis] if not (fits := axes.of(axis)[name].fits) or here.intersection(fits)]
                for axis in AXES[1:]
            ]
            self._scenes += (names for names in product([place], *choices) if _affords(axes, names, category))

    def __len__(self) -> int:
        return len(self._scenes)

    def draw(self, seed: int) -> Scene:
        return Scene(**dict(zip(AXES, self._scenes[seed % len(self)], strict=True)))


def _affords(axes: Axes, names: tuple[str, ...], category: Category) -> bool:
    values = [axes.of(axis)[name] for axis, name in zip(AXES, names, strict=True)]
    return all(
        any(need in value.affords for value in values) and not any(need in value.blocks for value in values)
        for need in category.needs
    )
