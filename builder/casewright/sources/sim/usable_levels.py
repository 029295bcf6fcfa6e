"""Finds the levels at which a category can be built, from its group sizes, its suite and its wording."""

from itertools import product

from casewright.core.case import Suite
from casewright.core.config import DIFFICULTIES, Difficulty
from casewright.definition.case_templates import RecipeTemplates, templates_path
from casewright.definition.taxonomy import Taxonomy
from casewright.io.documents import load_yaml
from casewright.io.templates import join_words
from casewright.sources.sim.recipe_index import RecipeIndex
from casewright.sources.sim.recipe_media import misfit


def usable_levels(
    index: RecipeIndex, taxonomy: Taxonomy, suite: Suite, category: str
) -> tuple[dict[Difficulty, int], list[str]]:
    """Return the group size at each usable level, and a warning for each cause that keeps a level out.

    Easy is always usable, unless no recipe has levels. A harder scene can follow rules that a prompt must state, so
    wording that was not written for a level is never used for it.
    """
    recipes, place, warnings = index.recipes, f"{suite} {category}", []
    if not any(each.levels for each in recipes):
        return {}, []
    levels = [name for name in DIFFICULTIES if len({each.level(name).cases for each in recipes}) == 1]
    if uneven := [name for name in DIFFICULTIES if name not in levels]:
        warnings.append(
            f"{place} gets no {join_words(uneven, 'or')} cases, since its recipes make groups of different sizes "
            "there. Give each size a category of its own."
        )
    for name, recipe in product(levels[1:], recipes):
        why = recipe.media and misfit(recipe.media, recipe.level(name).cases, suite, taxonomy.suites[suite])
        if why and name in levels:
            levels.remove(name)
            warnings.append(f"{place} gets no {name} cases, for {recipe.name}: {why}")
    paths = (templates_path(taxonomy.root, each.name) for each in recipes if each.levels)
    worded = {path: (DIFFICULTIES[0], *load_yaml(path, RecipeTemplates).levels) for path in paths if path.exists()}
    if lacking := [name for name in levels if any(name not in own for own in worded.values())]:
        files = join_words(path.name for path, own in worded.items() if not set(lacking) <= set(own))
        warnings.append(
            f"{place} gets no {join_words(lacking, 'or')} cases, for lack of wording in prompts/cases/: {files}. "
            "Run `casewright upgrade`, or word those levels and list them under `levels`."
        )
    return {name: recipes[0].level(name).cases for name in levels if name not in lacking}, warnings
