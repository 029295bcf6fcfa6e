"""The coverage of a build's groups, each measured against what its source could have shown."""

from collections.abc import Iterable
from typing import NamedTuple

from casewright.core.case import Scene, Suite
from casewright.pipeline.build_plan import BuildPlan
from casewright.sampling.coverage import measure_coverage
from casewright.sampling.coverage_report import Coverage
from casewright.workspace.store import StoredCase


class SampledGroup(NamedTuple):
    """A group whose scene was sampled, as coverage sees it."""

    suite: Suite
    category: str
    source: str
    scene: Scene


def is_sampled(item: StoredCase) -> bool:
    """Return whether a case's scene was sampled. That is not so for imported cases and library items."""
    return (item.slot or "").rpartition("/")[2].isdigit()


def accepted_groups(stored: Iterable[StoredCase]) -> dict[str, SampledGroup]:
    """Return the sampled groups that are not rejected, by slot."""
    cases = {str(item.slot): item.case for item in stored if is_sampled(item) and not item.rejection}
    return {slot: SampledGroup(c.suite, c.category, c.provenance.source, c.scene) for slot, c in cases.items()}


def measure_build_coverage(plan: BuildPlan, groups: Iterable[SampledGroup]) -> Coverage | None:
    """Measure how many pairs of axis values these groups cover, of those that their sources can show.

    A category is measured against the whole taxonomy if it has several sources, or one that no longer serves it.
    With a theme, only the groups and the pairs within it count.
    """
    found: dict[tuple[Suite, str], list[SampledGroup]] = {
        (suite, category): [] for suite, categories in plan.taxonomy.categories.items() for category in categories
    }
    for group in groups:
        if plan.theme.holds(group.scene):
            found.get((group.suite, group.category), []).append(group)
    chosen = {}
    for place, members in found.items():
        if members:
            source, *others = {group.source for group in members}
            supply = None if others else plan.supply(*place, source)
            scenes = supply.scenes if supply else plan.any_scene(*place)
            chosen["/".join(place)] = scenes, [group.scene for group in members]
    return measure_coverage(chosen)
