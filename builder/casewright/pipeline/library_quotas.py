"""What a change to the library does to a workspace's quotas."""

from collections import Counter
from collections.abc import Sequence

from casewright.core.case import SUITES, Suite
from casewright.core.config import MAX_COUNT
from casewright.definition.taxonomy import Preset
from casewright.pipeline.build_plan import BuildPlan
from casewright.sources.library.source import NAME
from casewright.workspace.records.library import LibraryItem
from casewright.workspace.workspace import Workspace

_FIRST_LOOK = 2  # cases in a category, where material is sampled or must be planned at a cost


def lowered(quotas: Preset, removed: Sequence[LibraryItem]) -> Preset:
    """An episode takes its place in the quotas with it."""
    gone = Counter((item.suite, item.category) for item in removed if item.kind == "episode")
    left = {
        suite: {c: n - gone[suite, c] for c, n in cases.items() if n > gone[suite, c]}
        for suite, cases in quotas.items()
    }
    return {suite: cases for suite, cases in left.items() if cases}


def put_to_use(ws: Workspace, places: set[tuple[Suite, str]]) -> tuple[dict[str, int], dict[str, str]]:
    """Put the library first among the sources, and give its categories a quota: every episode, or a first look.

    Returns those quotas, and why a category cannot be served yet.
    """
    build, library = ws.config.build, ws.store.items()
    build = build if NAME in build.sources else build.replace(sources=(NAME, *build.sources))
    definition = BuildPlan(ws.root, ws.config.replace(build=build.replace(sources=(NAME,))), library)
    quotas, suites = {suite: dict(raised) for suite, raised in build.quotas.items()}, set(build.suites or ())
    raised, idle = {}, {}
    for suite, category in sorted(places):
        kinds = Counter(item.kind for item in library if (item.suite, item.category) == (suite, category))
        sampled = definition.supply(suite, category)
        if cases := kinds["episode"] + min(kinds["picture"] + kinds["clip"], _FIRST_LOOK) + _FIRST_LOOK * bool(sampled):
            ours = quotas.setdefault(suite, {})
            raised[f"{suite}/{category}"] = ours[category] = min(max(cases, ours.get(category, 0)), MAX_COUNT)
            suites.add(suite)
        if not (sampled or definition.stock(suite, category)):
            idle[f"{suite}/{category}"] = definition.why_not(NAME, suite, category)
    listed = None if build.suites is None else tuple(suite for suite in SUITES if suite in suites)
    ws.save_build(build.replace(quotas=quotas, suites=listed))
    return raised, idle
