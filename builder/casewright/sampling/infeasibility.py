"""Why a category has no scene."""

from casewright.core.case import AXES
from casewright.definition.taxonomy import Axes, Category
from casewright.io.templates import listed
from casewright.sampling.scenes import Allows, SceneSampler, Shown

_NAMED = 4


def obstacle(axes: Axes, category: Category, shown: Shown | None = None, allows: Allows | None = None) -> str:
    """Names a set of its needs that no scene meets, from which none can be left out."""

    def possible(needs: list[str]) -> bool:
        return bool(SceneSampler(axes, category.replace(needs=tuple(needs)), shown, allows))

    def usable(axis: str, name: str) -> bool:
        return not shown or axis not in shown or name in shown[axis]

    needs = list(dict.fromkeys(category.needs))
    for need in list(needs):
        if not possible(rest := [other for other in needs if other != need]):
            needs = rest
    if not needs:
        lacking = [axis for axis in AXES if not any(usable(axis, name) for name in axes.of(axis))]
        return f"there is no {listed(lacking, 'or')} to choose" if lacking else "the values fit no environment together"
    offers = {need: [name for axis, name in axes.affording(need) if usable(axis, name)] for need in needs}
    if unmet := next((need for need in needs if not offers[need]), None):
        return f"it needs '{unmet}', which only {_some([name for _, name in axes.affording(unmet)])} can afford"
    wanted = listed(f"'{need}' (from {_some(names)})" for need, names in offers.items())
    blockers = [name for axis in AXES for name, value in axes.of(axis).items() if set(needs) & set(value.blocks)]
    how = "never meet in one scene" if len(needs) > 1 else "is in no scene"
    return f"its need{'s' * (len(needs) > 1)} {wanted} {how}" + (
        f" without {_some(blockers)}, which would block that" if blockers else ""
    )


def _some(names: list[str]) -> str:
    return listed([*names[:_NAMED], f"{len(names) - _NAMED} more"] if len(names) > _NAMED + 1 else names, "or")
