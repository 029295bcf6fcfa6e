"""The probe sampler: turns quotas into slots, each of which holds one group of one category."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil

from casewright.core.case import Suite
from casewright.core.config import BuildConfig
from casewright.core.errors import InputError
from casewright.sampling.taxonomy import Taxonomy


@dataclass(frozen=True)
class Slot:
    suite: Suite
    category: str
    index: int
    size: int
    spare: bool = False

    @property
    def key(self) -> str:
        """Independent of every quota, so raising one keeps what is built."""
        return f"{self.suite}/{self.category}/{self.index}"


def plan_slots(taxonomy: Taxonomy, build: BuildConfig, group_size: Callable[[Suite, str], int]) -> list[Slot]:
    preset = taxonomy.preset(build.preset)
    slots: list[Slot] = []
    for suite in preset if build.suites is None else dict.fromkeys(build.suites):
        if not preset.get(suite):
            raise InputError(f"The preset '{build.preset}' has no {suite} cases. Choose another --preset or --suite.")
        sizes = {category: group_size(suite, category) for category in preset[suite]}
        if suite in build.counts:
            groups = share_out(build.counts[suite], preset[suite], sizes)
        else:
            groups = {category: ceil(quota / sizes[category]) for category, quota in preset[suite].items()}
        for category, count in groups.items():
            total = count + build.spares if count else 0
            slots += (Slot(suite, category, index, sizes[category], index >= count) for index in range(total))
    return slots


def share_out(cases: int, weights: Mapping[str, int], sizes: Mapping[str, int]) -> dict[str, int]:
    """Groups for each category, in proportion to `weights`, by Sainte-Laguë: a larger total never takes one away."""
    groups = dict.fromkeys(weights, 0)
    while cases > 0:
        category = min(groups, key=lambda name: (groups[name] + 0.5) * sizes[name] / weights[name])
        groups[category] += 1
        cases -= sizes[category]
    return groups
