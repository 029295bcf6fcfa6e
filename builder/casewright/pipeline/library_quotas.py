"""Changes a workspace's quotas when items are added to its library or removed."""

from collections import Counter
from collections.abc import Iterable, Iterator

from casewright.core.case import Suite
from casewright.core.config import MAX_COUNT
from casewright.definition.taxonomy import Taxonomy
from casewright.pipeline.build_plan import BuildPlan
from casewright.sources.designs import suites_of
from casewright.sources.library.source import NAME
from casewright.workspace.records.library import LibraryItem
from casewright.workspace.workspace import Workspace

_TRIAL_CASES = 2  # a category's first quota, where items are sampled or a paid model must plan their cases
Place = tuple[Suite, str]


def lower_quotas(ws: Workspace, before: Iterable[LibraryItem]) -> None:
    """Lower the quotas by the cases of episodes and paired pictures that the library held `before`, and has lost."""
    if not (gone := _fixed_cases(before) - _fixed_cases(ws.store.items())):
        return
    left = {
        suite: {c: n - gone[suite, c] for c, n in cases.items() if n > gone[suite, c]}
        for suite, cases in ws.config.build.quotas.items()
    }
    ws.save_build(ws.config.build.replace(quotas={suite: cases for suite, cases in left.items() if cases}))


def raise_quotas(ws: Workspace, items: Iterable[LibraryItem]) -> tuple[dict[str, int], dict[str, str]]:
    """Add the library as the first source if it is not one yet, and give these items' categories a quota.

    A quota covers every episode and paired picture, and a few trial cases of other items. Returns those quotas, and why
    a category cannot be served yet.
    """
    build, library = ws.config.build, ws.store.items()
    build = build if NAME in build.sources else build.replace(sources=(NAME, *build.sources))
    plan = BuildPlan(ws.root, ws.config.replace(build=build.replace(sources=(NAME,))), library)
    quotas, suites = {suite: dict(raised) for suite, raised in build.quotas.items()}, set(build.suites or ())
    fixed = _fixed_cases(library)
    planned = Counter(
        (item.suite, item.category) for item in library if item.kind in ("picture", "clip") and not item.shows
    )
    raised, idle = {}, {}
    for suite, category in sorted(set(_places(plan.taxonomy, items))):
        sampled = plan.supply(suite, category)
        cases = fixed[suite, category] + min(planned[suite, category], _TRIAL_CASES) + (_TRIAL_CASES if sampled else 0)
        if cases:
            suite_quotas = quotas.setdefault(suite, {})
            raised[f"{suite}/{category}"] = suite_quotas[category] = min(
                max(cases, suite_quotas.get(category, 0)), MAX_COUNT
            )
            suites.add(suite)
        if not (sampled or plan.library_items(suite, category)):
            idle[f"{suite}/{category}"] = plan.why_not(NAME, suite, category)
    listed = None if build.suites is None else tuple(sorted(suites, key=plan.taxonomy.suites.position))
    ws.save_build(build.replace(quotas=quotas, suites=listed))
    return raised, idle


def _fixed_cases(items: Iterable[LibraryItem]) -> Counter[Place]:
    """Count the cases that need no model and no sampling, by category."""
    return Counter(
        (item.suite, item.category)
        for item in items
        for _ in range(1 if item.kind == "episode" else len(item.recordings))
    )


def _places(taxonomy: Taxonomy, items: Iterable[LibraryItem]) -> Iterator[Place]:
    """Yield the categories that items can serve. A sound serves its category in every suite that can use it."""
    heard = suites_of(taxonomy.suites, "heard_source")
    for item in items:
        for suite in heard if item.kind == "sound" else [item.suite]:
            if item.category in taxonomy.categories.get(suite, {}):
                yield suite, item.category
