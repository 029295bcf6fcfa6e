"""The probe sampler: turns quotas into slots, each of which holds one group of one category."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil

from casewright.core.case import Suite
from casewright.core.config import BuildConfig
from casewright.core.errors import InputError
from casewright.definition.taxonomy import Taxonomy


@dataclass(frozen=True)
class Slot:
    """`name` is a sampled slot's number, or the key of the material in stock that fills it."""

    suite: Suite
    category: str
    name: int | str
    size: int
    spare: bool = False

    @property
    def key(self) -> str:
        """Independent of every quota, so raising one keeps what is built."""
        return f"{self.suite}/{self.category}/{self.name}"


def plan_slots(
    taxonomy: Taxonomy,
    build: BuildConfig,
    group_size: Callable[[Suite, str], int],
    stock: Callable[[Suite, str], Mapping[str, int]] = lambda *_: {},
) -> list[Slot]:
    """`stock` gives the size of each group that particular material can make. Those come before sampled ones."""
    quotas = taxonomy.quotas(build)
    slots: list[Slot] = []
    for suite in quotas if build.suites is None else dict.fromkeys(build.suites):
        if not (wanted := quotas.get(suite)):
            raise InputError(f"The preset '{build.preset}' has no {suite} cases. Choose another --preset or --suite.")
        sizes = {category: group_size(suite, category) for category in wanted}
        stocks = {category: stock(suite, category) for category in wanted}
        if suite in build.counts:
            steps = {category: next(iter(stocks[category].values()), sizes[category]) for category in wanted}
            groups = share_out(build.counts[suite], wanted, steps)
            wanted = {category: count * steps[category] for category, count in groups.items()}
        for category, cases in wanted.items():
            spares = build.spares if cases else 0
            for name, size in stocks[category].items():
                if cases <= 0 and not spares:
                    break
                slots.append(Slot(suite, category, name, size, spare=cases <= 0))
                cases, spares = cases - size, spares - (cases <= 0)
            count = max(ceil(cases / sizes[category]), 0)
            slots += (Slot(suite, category, index, sizes[category], index >= count) for index in range(count + spares))
    return slots


def share_out(cases: int, weights: Mapping[str, int], sizes: Mapping[str, int]) -> dict[str, int]:
    """Groups for each category, in proportion to `weights`, by Sainte-Laguë: a larger total never takes one away.

    None gets a second group while another has none.
    """
    groups = dict.fromkeys(weights, 0)
    while cases > 0:
        category = min(groups, key=lambda name: (groups[name] > 0, (groups[name] + 0.5) * sizes[name] / weights[name]))
        groups[category] += 1
        cases -= sizes[category]
    return groups
