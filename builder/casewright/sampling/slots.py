"""Turns quotas into slots. A slot is a place in the quotas, and holds one group of one category."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from casewright.core.case import Suite
from casewright.core.config import BuildConfig, Difficulty
from casewright.core.errors import InputError
from casewright.definition.taxonomy import Preset, Taxonomy


@dataclass(frozen=True)
class Slot:
    """A place for one group of `size` cases. A `spare` slot is built in addition to the quota.

    `name` is a sampled slot's number, or the key of the source's item (such as a library clip) that fills it.
    `difficulty` is None where the source has no levels.
    """

    suite: Suite
    category: str
    name: int | str
    size: int
    spare: bool = False
    difficulty: Difficulty | None = None

    @property
    def key(self) -> str:
        """Its stored id. It does not depend on any quota, so raising a quota keeps what is built."""
        return f"{self.suite}/{self.category}/{self.name}"


def plan_slots(
    taxonomy: Taxonomy,
    build: BuildConfig,
    sampled: Callable[[Suite, str, int], Slot],
    items: Callable[[Suite, str], Mapping[str, int]] = lambda *_: {},
    limit: Callable[[Suite, str], int | None] = lambda *_: None,
) -> list[Slot]:
    """Return the slots that meet a build's quotas.

    `sampled` gives a category's slot of any number. `items` gives the group size of each item that the sources hold for
    a category. Items fill slots before sampled scenes do. `limit` gives the groups that a category has, if it can get
    no more, and otherwise None.
    """

    def size(suite: Suite, category: str, index: int) -> int:
        return next(iter(items(suite, category).values()), 0) or sampled(suite, category, index).size

    slots: list[Slot] = []
    for suite, wanted in chosen_quotas(taxonomy, build).items():
        if suite in build.counts:
            limits = {category: most for category in wanted if (most := limit(suite, category)) is not None}
            wanted = apportion_cases(build.counts[suite], wanted, partial(size, suite), limits)
        for category, cases in wanted.items():
            spares, index = build.spares if cases else 0, 0
            given = (Slot(suite, category, name, each) for name, each in items(suite, category).items())
            while cases > 0 or spares:
                if (slot := next(given, None)) is None:
                    slot, index = sampled(suite, category, index), index + 1
                if cases <= 0:
                    slot, spares = replace(slot, spare=True), spares - 1
                slots.append(slot)
                cases -= slot.size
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


def apportion_cases(
    cases: int, weights: Mapping[str, int], size: Callable[[str, int], int], limits: Mapping[str, int] | None = None
) -> dict[str, int]:
    """Share out a total of `cases` in whole groups, in proportion to `weights`, and return each category's cases.

    `size` gives the cases in a category's group of any number. It uses the Sainte-Laguë method, so a larger total never
    takes a group away. No category gets a second group while another has none. One in `limits` gets that many groups
    first, and then more only when all the others are limited too.
    """
    groups, shares, most = dict.fromkeys(weights, 0), dict.fromkeys(weights, 0), limits or {}
    first = {name: size(name, 0) for name in weights}

    def priority(name: str) -> tuple[int, bool, float]:
        turn = 1 if name not in most else 0 if groups[name] < most[name] else 2
        return turn, groups[name] > 0, (shares[name] + first[name] / 2) / weights[name]

    while cases > 0:
        category = min(groups, key=priority)
        added = size(category, groups[category])
        cases -= added
        shares[category] += added
        groups[category] += 1
    return shares
