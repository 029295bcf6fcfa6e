"""Works out the kind of probe that each family is: the known family whose skills it takes."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from casewright.core.case import Suite
from casewright.core.errors import InputError, suggest
from casewright.definition.taxonomy import Category, Taxonomy
from casewright.io.documents import load_yaml
from casewright.workspace.defaults import DEFAULTS

Family = tuple[Suite, str]
_USUAL_FORM = "action"  # the form that the planner holds a brief to, if the brief names none


@cache
def default_taxonomy() -> Taxonomy:
    """Return the default definition's taxonomy."""
    return Taxonomy.load(DEFAULTS)


def default_families() -> dict[str, Category]:
    """Return the default categories that are scored by skills. They stay kinds of probe if a lab removes them."""
    return {name: category for (_, name), category in _families(default_taxonomy()).items()}


def find_probes(taxonomy: Taxonomy, named: Collection[str]) -> dict[Family, str]:
    """Map each family to the one whose skills it takes, if any. `named` are the families that core skills name.

    A family's `probe` decides. Without one, a new family is the same kind as a known family if its simulator recipes,
    or the form of its brief, are that family's and no other's.
    """
    families = _families(taxonomy)
    known = list(dict.fromkeys((*default_families(), *named)))
    probes = {}
    for suite, categories in taxonomy.categories.items():
        for name, probe in ((name, each.probe) for name, each in categories.items() if each.probe):
            place = f"{taxonomy.path('categories.yaml')}, {suite}.{name}.probe"
            if (suite, name) not in families:
                raise InputError(f"{place}: {suite} is scored by outcome, so its categories take no skills. Remove it.")
            if probe not in known:
                raise InputError(f"{place}: '{probe}' is not a family with skills of its own. {suggest(probe, known)}")
            probes[suite, name] = probe
    if new := [family for family in families if family not in probes and family[1] not in known]:
        recipes, briefs = (_entries(taxonomy, file) for file in ("recipes.yaml", "briefs.yaml"))
        kinds = {family: family[1] for family in families if family[1] in known} | probes
        by_recipe, by_form = _default_kinds()
        for family, kind in kinds.items():
            by_recipe = dict.fromkeys(recipes.get(family, ()), kind) | by_recipe
        for family in new:
            evident = {by_recipe[recipe] for recipe in recipes.get(family, ()) if recipe in by_recipe}
            if brief := briefs.get(family):
                form = str(brief.get("probe", "" if evident else _USUAL_FORM))
                evident.update([by_form[form]] if form in by_form else [])
            if len(evident) == 1:
                probes[family] = evident.pop()
    return probes


def _families(taxonomy: Taxonomy) -> dict[Family, Category]:
    return {
        (suite, name): category
        for suite, categories in taxonomy.categories.items()
        if taxonomy.suites[suite].scoring == "skills"
        for name, category in categories.items()
    }


def _default_kinds() -> tuple[dict[str, str], dict[str, str]]:
    """Return the default family of each recipe, and of each form of brief."""
    taxonomy = default_taxonomy()
    recipes, briefs = (_entries(taxonomy, file) for file in ("recipes.yaml", "briefs.yaml"))
    families = _families(taxonomy)
    return (
        {recipe: family[1] for family in families for recipe in recipes.get(family, ())},
        {briefs[family].get("probe", _USUAL_FORM): family[1] for family in families if family in briefs},
    )


def _entries(taxonomy: Taxonomy, file: str) -> dict[Family, Mapping[str, Any]]:
    """Read a file that has an entry for each category. The source that uses the file checks what is in them."""
    by_suite = load_yaml(taxonomy.path(file), dict[str, dict[str, dict[str, Any]]])
    return {
        (suite, name): entry
        for written, entries in by_suite.items()
        if (suite := taxonomy.suites.find(written))
        for name, entry in entries.items()
    }
