"""The coverage of a build's groups, each measured against what its source could have shown."""

from collections.abc import Iterable
from typing import NamedTuple

from casewright.core.case import Scene, Suite
from casewright.pipeline.build_plan import BuildPlan
from casewright.sampling.coverage import measure
from casewright.sampling.coverage_report import Coverage
from casewright.workspace.store import StoredCase


class Sampled(NamedTuple):
    suite: Suite
    category: str
    source: str
    scene: Scene


def is_sampled(item: StoredCase) -> bool:
    """Imported cases and material from stock had no scene chosen for them."""
    return (item.slot or "").rpartition("/")[2].isdigit()


def accepted(stored: Iterable[StoredCase]) -> dict[str, Sampled]:
    """One for each group, by its slot."""
    cases = {str(item.slot): item.case for item in stored if is_sampled(item) and not item.rejection}
    return {slot: Sampled(c.suite, c.category, c.provenance.source, c.scene) for slot, c in cases.items()}


def coverage(definition: BuildPlan, groups: Iterable[Sampled]) -> Coverage | None:
    """The whole taxonomy is the measure where a category has several sources, or one that no longer serves it."""
    found: dict[tuple[Suite, str], list[Sampled]] = {
        (suite, category): [] for suite, categories in definition.taxonomy.categories.items() for category in categories
    }
    for group in groups:
        found.get((group.suite, group.category), []).append(group)
    chosen = {}
    for place, members in found.items():
        if members:
            source, *others = {group.source for group in members}
            supply = None if others else definition.supply(*place, source)
            scenes = supply.scenes if supply else definition.any_scene(*place)
            chosen["/".join(place)] = scenes, [group.scene for group in members]
    return measure(chosen)
