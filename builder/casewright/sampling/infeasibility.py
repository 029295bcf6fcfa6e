"""Explains why a category has no possible scene."""

from casewright.core.case import AXES
from casewright.definition.taxonomy import Axes, Category
from casewright.io.templates import join_words
from casewright.sampling.scenes import Allows, SceneSampler, Shown
from casewright.sampling.theme import Theme

_NAMED = 4  # values that a long list names


def explain_infeasible(axes: Axes, category: Category, shown: Shown | None = None, allows: Allows | None = None) -> str:
    """Return a clause that says why no scene fits a category. It names a minimal set of needs that no scene meets."""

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
        return (
            f"there is no {join_words(lacking, 'or')} to choose"
            if lacking
            else "the values fit no environment together"
        )
    providers = {need: [name for axis, name in axes.affording(need) if usable(axis, name)] for need in needs}
    if unmet := next((need for need in needs if not providers[need]), None):
        return f"it needs '{unmet}', which only {_list_some([name for _, name in axes.affording(unmet)])} can afford"
    wanted = join_words(f"'{need}' (from {_list_some(names)})" for need, names in providers.items())
    blockers = [name for axis in AXES for name, value in axes.of(axis).items() if set(needs) & set(value.blocks)]
    reason = f"its needs {wanted} never meet in one scene" if len(needs) > 1 else f"its need {wanted} is in no scene"
    return f"{reason} without {_list_some(blockers)}, which would block that" if blockers else reason


def explain_outside_theme(
    theme: Theme, axes: Axes, category: Category, shown: Shown | None = None, allows: Allows | None = None
) -> str:
    """Return a clause that says why a theme leaves no scene to a category that has some without it.

    It names a minimal part of the theme that is at fault, and the values that would do for one of its axes.
    """

    def within(part: Theme) -> SceneSampler:
        return SceneSampler(axes, category, part.narrow(shown or {}), allows)

    for axis in list(theme.values):
        if not within(theme.without(axis)):
            theme = theme.without(axis)
    axis = list(theme.values)[-1]
    rest = theme.without(axis)
    needed = f"the {axis} must be {_list_some(within(rest).values(axis))}"
    return f"the theme has {theme}, and {f'with {rest} ' if rest else ''}{needed}"


def _list_some(names: list[str]) -> str:
    return join_words([*names[:_NAMED], f"{len(names) - _NAMED} more"] if len(names) > _NAMED + 1 else names, "or")
