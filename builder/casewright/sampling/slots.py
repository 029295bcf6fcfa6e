"""Turns quotas into slots. A slot is a place in the quotas, and holds one group of one category."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil

from casewright.core.case import Suite
from casewright.core.config import BuildConfig
from casewright.core.errors import InputError
from casewright.definition.taxonomy import Taxonomy


@dataclass(frozen=True)
class Slot:
    """A place for one group of `size` cases. A `spare` slot is built in addition to the quota.

    `name` is a sampled slot's number, or the key of the source's item (such as a library clip) that fills it.
    """

    suite: Suite
    category: str
    name: int | str
    size: int
    spare: bool = False

    @property
    def key(self) -> str:
        """Its stored id. It does not depend on any quota, so raising a quota keeps what is built."""
        return f"{self.suite}/{self.category}/{self.name}"


def plan_slots(
    taxonomy: Taxonomy,
    build: BuildConfig,
    group_size: Callable[[Suite, str], int],
    items: Callable[[Suite, str], Mapping[str, int]] = lambda *_: {},
) -> list[Slot]:
    """Return the slots that meet a build's quotas.

    `items` gives the group size of each item that the sources hold for a category. Items fill slots before sampled
    scenes do.
    """
    quotas = taxonomy.quotas(build)
    slots: list[Slot] = []
    for suite in quotas if build.suites is None else dict.fromkeys(build.suites):
        if not (wanted := quotas.get(suite)):
            raise InputError(f"The preset '{build.preset}' has no {suite} cases. Choose another --preset or --suite.")
        sizes = {category: group_size(suite, category) for category in wanted}
        item_sizes = {category: items(suite, category) for category in wanted}
        if suite in build.counts:
            steps = {category: next(iter(item_sizes[category].values()), sizes[category]) for category in wanted}
            groups = apportion_groups(build.counts[suite], wanted, steps)
            wanted = {category: count * steps[category] for category, count in groups.items()}
        for category, cases in wanted.items():
            spares = build.spares if cases else 0
            for name, size in item_sizes[category].items():
                if cases <= 0 and not spares:
                    break
                slots.append(Slot(suite, category, name, size, spare=cases <= 0))
                if cases <= 0:
                    spares -= 1
                cases -= size
            count = max(ceil(cases / sizes[category]), 0)
            slots += (
                Slot(suite, category, index, sizes[category], spare=index >= count) for index in range(count + spares)
            )
    return slots


def apportion_groups(cases: int, weights: Mapping[str, int], sizes: Mapping[str, int]) -> dict[str, int]:
    """Return how many groups each category gets of a total of `cases`, in proportion to `weights`.

    It uses the Sainte-Laguë method, so a larger total never takes a group away. No category gets a second group while
    another has none.
    """
    groups = dict.fromkeys(weights, 0)
    while cases > 0:
        category = min(groups, key=lambda name: (groups[name] > 0, (groups[name] + 0.5) * sizes[name] / weights[name]))
        groups[category] += 1
        cases -= sizes[category]
    return groups
