"""Turns quotas into slots. A slot is a place in the quotas, and holds one group of one category."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil

from casewright.core.case import Suite
from casewright.core.config import BuildConfig
from casewright.core.errors import InputError
from casewright.definition.taxonomy import Preset, Taxonomy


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
    limit: Callable[[Suite, str], int | None] = lambda *_: None,
) -> list[Slot]:
    """Return the slots that meet a build's quotas.

    `items` gives the group size of each item that the sources hold for a category. Items fill slots before sampled
    scenes do. `limit` gives the groups that a category has, if it can get no more, and otherwise None.
    """
    slots: list[Slot] = []
    for suite, wanted in chosen_quotas(taxonomy, build).items():
        sizes = {category: group_size(suite, category) for category in wanted}
        item_sizes = {category: items(suite, category) for category in wanted}
        if suite in build.counts:
            steps = {category: next(iter(item_sizes[category].values()), sizes[category]) for category in wanted}
            limits = {category: most for category in wanted if (most := limit(suite, category)) is not None}
            groups = apportion_groups(build.counts[suite], wanted, steps, limits)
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


def chosen_quotas(taxonomy: Taxonomy, build: BuildConfig) -> Preset:
    """Return the quotas of the suites to build. A suite that has only a count gives all its categories one weight."""
    quotas, chosen = taxonomy.quotas(build), {}
    for suite in dict.fromkeys((*quotas, *build.counts) if build.suites is None else build.suites):
        if not (categories := taxonomy.categories.get(suite)):
            raise InputError(
                f"{taxonomy.path('categories.yaml')} has no category for the suite {suite}. Add one, such as "
                f"`{suite}: {{NAME: {{about: What its cases test.}}}}`."
            )
        if not (quotas.get(suite) or suite in build.counts):
            raise InputError(
                f"The preset '{build.preset}' has no {suite} cases. Say how many to make, with --suite {suite} "
                "--count N, or choose another --preset."
            )
        chosen[suite] = quotas.get(suite) or dict.fromkeys(categories, 1)
    return chosen


def apportion_groups(
    cases: int, weights: Mapping[str, int], sizes: Mapping[str, int], limits: Mapping[str, int] | None = None
) -> dict[str, int]:
    """Return how many groups each category gets of a total of `cases`, in proportion to `weights`.

    It uses the Sainte-Laguë method, so a larger total never takes a group away. No category gets a second group while
    another has none. One in `limits` gets that number first, and then more only when all the others are limited too.
    """
    groups, most = dict.fromkeys(weights, 0), limits or {}

    def priority(name: str) -> tuple[int, bool, float]:
        turn = 1 if name not in most else 0 if groups[name] < most[name] else 2
        return turn, groups[name] > 0, (groups[name] + 0.5) * sizes[name] / weights[name]

    while cases > 0:
        category = min(groups, key=priority)
        groups[category] += 1
        cases -= sizes[category]
    return groups
