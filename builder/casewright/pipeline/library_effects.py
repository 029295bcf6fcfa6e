"""What a change to the library does to a workspace's cases and quotas."""

from collections import Counter
from collections.abc import Mapping, Sequence

from casewright.core.case import SUITES, Case, Check, Suite
from casewright.core.config import MAX_COUNT
from casewright.core.errors import InputError
from casewright.core.items import Item
from casewright.core.workspace import Workspace
from casewright.pipeline.definition import Definition
from casewright.pipeline.skipping import WITHDRAWN
from casewright.review.gate import some_of
from casewright.review.rounds import Review
from casewright.sampling.taxonomy import Preset
from casewright.sources.library.source import NAME, shelves

_FIRST_LOOK = 2  # cases in a category, where material is sampled or must be planned at a cost


def follow(ws: Workspace, before: Mapping[str, Item], keep_reviewed: bool) -> tuple[str, ...]:
    """Bring built cases into line with the library: credits follow, and a group whose material changed is rejected."""
    store, now = ws.store, {item.id: item for item in ws.store.items()}
    stocked = {key for shelf in shelves(now.values()).values() for key in shelf}
    changed = {name for name, item in before.items() if name not in now or now[name].version != item.version}
    built = [
        (item.slot, item.case)
        for item in store.stored()
        if item.slot and not item.rejection and item.case.provenance.credits
    ]
    stale = {
        case.group
        for slot, case in built
        if changed.intersection(credit.item for credit in case.provenance.credits)
        or (not (name := slot.rpartition("/")[2]).isdigit() and name not in stocked)
    }
    gone = [case for _, case in built if case.group in stale]
    standings = Review(ws).standings
    if keep_reviewed and (reviewed := [case for case in gone if standings[case.id].verdicts]):
        raise InputError(
            f"This would replace cases that have been reviewed: {some_of([case.id for case in reviewed])}. Reword them "
            f"in review, or first run `casewright library remove {ws.root} {_items_of(reviewed)}`."
        )
    for _, case in built:
        credits = tuple(now[each.item].credit if each.item in now else each for each in case.provenance.credits)
        if credits != case.provenance.credits:
            store.replace_case(case.replace(provenance=case.provenance.replace(credits=credits)))
    for case in gone:
        store.reject_case(
            case.id, Check(name=WITHDRAWN, passed=False, reason="its material changed, or left the library")
        )
    return tuple(case.id for case in gone)


def lowered(quotas: Preset, removed: Sequence[Item]) -> Preset:
    """An episode takes its place in the quotas with it."""
    gone = Counter((item.suite, item.category) for item in removed if item.kind == "episode")
    left = {
        suite: {c: n - gone[suite, c] for c, n in cases.items() if n > gone[suite, c]}
        for suite, cases in quotas.items()
    }
    return {suite: cases for suite, cases in left.items() if cases}


def _items_of(cases: Sequence[Case]) -> str:
    return " ".join(sorted({credit.item for case in cases for credit in case.provenance.credits}))


def put_to_use(ws: Workspace, places: set[tuple[Suite, str]]) -> tuple[dict[str, int], dict[str, str]]:
    """Put the library first among the sources, and give its categories a quota: every episode, or a first look.

    Returns those quotas, and why a category cannot be served yet.
    """
    build, library = ws.config.build, ws.store.items()
    build = build if NAME in build.sources else build.replace(sources=(NAME, *build.sources))
    definition = Definition(ws.root, ws.config.replace(build=build.replace(sources=(NAME,))), library)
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
