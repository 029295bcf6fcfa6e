"""What a build and its dry run warn of: all that follows from the plan and from the cases built before."""

from collections.abc import Iterator

from casewright.core.config import DIFFICULTIES
from casewright.core.errors import name_some
from casewright.definition.skills import Skills
from casewright.io.templates import join_words
from casewright.pipeline.build_plan import BuildPlan
from casewright.pipeline.coverage import is_sampled
from casewright.pipeline.worklist import Worklist
from casewright.sampling.slots import chosen_quotas
from casewright.sources.library.source import NAME as LIBRARY


def plan_warnings(plan: BuildPlan, worklist: Worklist) -> list[str]:
    """Return the warnings for a worklist. Call it before any of its jobs is run."""
    return [
        *_unscored(plan, worklist),
        *_from_sources(plan, worklist),
        *_shares_given_up(plan, worklist),
        *_outside_theme(plan, worklist),
        *_other_difficulty(plan, worklist),
        *_levels_not_reached(plan, worklist),
    ]


def fallback_warnings(plan: BuildPlan, worklist: Worklist) -> Iterator[str]:
    """Warn of each category that the library has items for, and whose slots another source fills."""
    for place in dict.fromkeys((slot.suite, slot.category) for slot in worklist.slots if isinstance(slot.name, int)):
        if place in plan.in_library and (supply := plan.supply(*place)) and supply.source != LIBRARY:
            reason = plan.why_not(LIBRARY, *place) if LIBRARY in plan.build.sources else "it is not in build.sources"
            if reason:
                yield f"In {' '.join(place)}, `{supply.source}` stands in for the library: {reason}."


def _unscored(plan: BuildPlan, worklist: Worklist) -> Iterator[str]:
    """Name the categories, of those with a slot or a stored case, that no skill could score."""
    skills = Skills.load(plan.taxonomy.root)
    skills.require_known(plan.taxonomy)
    used = {(slot.suite, slot.category) for slot in worklist.slots}
    used.update((group[0].case.suite, group[0].case.category) for group in worklist.filled.values())
    if unscored := [place for place in skills.unscored(plan.taxonomy) if place in used]:
        yield f"{skills.explain_unscored(unscored)} Until then, `release` refuses those cases."


def _from_sources(plan: BuildPlan, worklist: Worklist) -> Iterator[str]:
    for place in dict.fromkeys((slot.suite, slot.category) for slot in worklist.slots):
        if supply := plan.supply(*place):
            yield from supply.warnings


def _shares_given_up(plan: BuildPlan, worklist: Worklist) -> Iterator[str]:
    """Name the categories whose share of a count goes to others. One that keeps an empty slot is a shortfall."""
    slots = worklist.slots
    suites = {slot.suite for slot in slots}
    short = {(s.suite, s.category) for s in slots if isinstance(s.name, int) and s.key not in worklist.filled}
    for suite, categories in chosen_quotas(plan.taxonomy, plan.build).items():
        for place in ((suite, category) for category in categories if suite in suites and len(categories) > 1):
            if place not in short and plan.gives_up_share(*place) and not plan.library_items(*place):
                yield (
                    f"{' '.join(place)} gets no new cases, and the suite's other categories take its share of the "
                    f"count ({plan.why_unserved(*place)})."
                )


def _outside_theme(plan: BuildPlan, worklist: Worklist) -> Iterator[str]:
    """Count the cases that the theme does not bind: those built earlier, and those made from library items."""
    if not plan.theme:
        return
    stored = (item for group in worklist.filled.values() for item in group if is_sampled(item))
    if earlier := sum(not plan.theme.holds(item.case.scene) for item in stored):
        yield (
            f"Cases built earlier, and outside the theme: {earlier}. They stay, and count toward the quotas. For more "
            "cases within the theme, raise --count. For only such cases, build in a new workspace."
        )
    if given := sum(slot.size for slot in worklist.slots if isinstance(slot.name, str)):
        yield f"Cases from fixed material, such as the library's pictures and clips: {given}. No theme applies to them."


def _other_difficulty(plan: BuildPlan, worklist: Worklist) -> Iterator[str]:
    """If only some levels are wanted, name the cases that were built at others, and those that will have none."""
    if set(wanted := plan.build.difficulty) == set(DIFFICULTIES):
        return
    slots, levels = worklist.slots, join_words(dict.fromkeys(wanted), "or")
    if earlier := sum(slot.size for slot in slots if slot.key in worklist.filled and slot.difficulty not in wanted):
        yield (
            f"Cases built earlier that are not {levels}: {earlier}. They stay, and count toward the quotas. For more "
            f"{levels} cases, raise --count. For only such cases, build in a new workspace."
        )
    empty = (slot for slot in slots if slot.key not in worklist.filled and not slot.difficulty and plan.source(slot))
    if places := list(dict.fromkeys(f"{slot.suite} {slot.category}" for slot in empty)):
        yield f"The source of {name_some(places)} has no levels, so those cases get no difficulty."


def _levels_not_reached(plan: BuildPlan, worklist: Worklist) -> Iterator[str]:
    """Name each suite whose count is spread over so many categories that none of them gets to some level."""
    for suite in plan.build.counts:
        slots = [slot for slot in worklist.slots if slot.suite == suite and slot.difficulty]
        supplies = filter(None, (plan.supply(suite, category) for category in {slot.category for slot in slots}))
        unused = {name for supply in supplies for name, _ in supply.levels} - {slot.difficulty for slot in slots}
        if unused and sum(slot.key not in worklist.filled for slot in slots) >= 2 * len(DIFFICULTIES):
            yield (
                f"{suite} gets no {join_words(sorted(unused, key=DIFFICULTIES.index), 'or')} cases, since each "
                "category starts with its smallest group. Raise --count, or choose levels with --difficulty."
            )
