"""Changes a workspace's quotas when items are added to its library or removed."""

from collections import Counter
from collections.abc import Sequence

from casewright.core.case import SUITES, Suite
from casewright.core.config import MAX_COUNT
from casewright.definition.taxonomy import Preset
from casewright.pipeline.build_plan import BuildPlan
from casewright.sources.library.source import NAME
from casewright.workspace.records.library import LibraryItem
from casewright.workspace.workspace import Workspace

_TRIAL_CASES = 2  # a category's first quota, where items are sampled or a paid model must plan their cases


def lower_quotas(quotas: Preset, removed: Sequence[LibraryItem]) -> Preset:
    """Return the quotas with one case fewer for each removed episode."""
    gone = Counter((item.suite, item.category) for item in removed if item.kind == "episode")
    left = {
        suite: {c: n - gone[suite, c] for c, n in cases.items() if n > gone[suite, c]}
        for suite, cases in quotas.items()
    }
    return {suite: cases for suite, cases in left.items() if cases}


def raise_quotas(ws: Workspace, places: set[tuple[Suite, str]]) -> tuple[dict[str, int], dict[str, str]]:
    """Add the library as the first source if it is not one yet, and give these categories a quota.

    A quota covers every episode, and a few trial cases of other items. Returns those quotas, and why a category cannot
    be served yet.
    """
    build, library = ws.config.build, ws.store.items()
    build = build if NAME in build.sources else build.replace(sources=(NAME, *build.sources))
    plan = BuildPlan(ws.root, ws.config.replace(build=build.replace(sources=(NAME,))), library)
    quotas, suites = {suite: dict(raised) for suite, raised in build.quotas.items()}, set(build.suites or ())
    raised, idle = {}, {}
    for suite, category in sorted(places):
        kinds = Counter(item.kind for item in library if (item.suite, item.category) == (suite, category))
        sampled = plan.supply(suite, category)
        cases = kinds["episode"] + min(kinds["picture"] + kinds["clip"], _TRIAL_CASES)
        if sampled:
            cases += _TRIAL_CASES
        if cases:
            suite_quotas = quotas.setdefault(suite, {})
            raised[f"{suite}/{category}"] = suite_quotas[category] = min(
                max(cases, suite_quotas.get(category, 0)), MAX_COUNT
            )
            suites.add(suite)
        if not (sampled or plan.library_items(suite, category)):
            idle[f"{suite}/{category}"] = plan.why_not(NAME, suite, category)
    listed = None if build.suites is None else tuple(suite for suite in SUITES if suite in suites)
    ws.save_build(build.replace(quotas=quotas, suites=listed))
    return raised, idle
