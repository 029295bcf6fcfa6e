"""Loads taxonomy/recipes.yaml: the recipes of each category, and the foregrounds that each is used with."""

from collections.abc import Mapping
from dataclasses import dataclass

from casewright.core.case import Scene, Suite
from casewright.core.errors import InputError, suggest
from casewright.definition.probes import default_taxonomy
from casewright.definition.taxonomy import Taxonomy
from casewright.io.documents import load_yaml
from casewright.io.templates import join_words
from casewright.sources.sim.drawing.backdrops import BACKDROPS
from casewright.sources.sim.props import PROPS
from casewright.sources.sim.recipe_media import RecipeMedia, misfit
from casewright.sources.sim.recipes import RECIPES, Recipe
from casewright.sources.sim.settings import SimSettings

FILE = "recipes.yaml"
_Document = dict[str, dict[str, dict[str, tuple[str, ...]]]]


@dataclass(frozen=True)
class RecipeIndex:
    """One category's recipes, by name, with their foregrounds.

    They agree in perspective and in size when easy, and either all or none are drawn.
    """

    settings: SimSettings
    foregrounds: Mapping[str, tuple[str, ...]]

    @property
    def recipes(self) -> list[Recipe]:
        return [RECIPES.get(name) for name in self.foregrounds]

    @property
    def shown(self) -> dict[str, tuple[str, ...]]:
        """The values of each scene axis that these recipes can show."""
        settings = self.settings.drawn if self.recipes[0].drawn else self.settings
        return {
            "environment": tuple(settings.environment),
            "foreground": tuple(dict.fromkeys(name for names in self.foregrounds.values() for name in names)),
            "density": tuple(settings.density),
            "appearance": tuple(settings.appearance),
            "perspective": (self.recipes[0].perspective,),
        }

    def allows(self, environment: str, foreground: str, midground: str) -> bool:
        """Return whether some recipe can stage this combination of values."""
        return bool(self.recipes_for(Scene(environment=environment, foreground=foreground, midground=midground)))

    def recipes_for(self, scene: Scene) -> list[Recipe]:
        """Return the recipes that can stage this scene."""
        names = [name for name, foregrounds in self.foregrounds.items() if scene.foreground in foregrounds]
        return [each for each in map(RECIPES.get, names) if self._has_place(each, scene)]

    def _has_place(self, recipe: Recipe, scene: Scene) -> bool:
        name = str(scene.environment)
        if recipe.drawn:
            return name in self.settings.drawn.environment and BACKDROPS[name].midground == scene.midground
        place = self.settings.environment.get(name)
        return place is not None and place.midground(recipe.ground) == scene.midground


def load_recipe_indexes(
    taxonomy: Taxonomy, settings: SimSettings, speech: bool
) -> dict[tuple[Suite, str], RecipeIndex]:
    """Read and check the file, and return each category's index. Recipes with a voice need `speech`.

    A default category that has been taken out of categories.yaml is left out, so that this file needs no change. So
    are drawn recipes, if sim.yaml and scenes.yaml have no appearance for them.
    """
    path, found = taxonomy.path(FILE), {}
    can_draw = any(name in taxonomy.axes.appearance for name in settings.drawn.appearance)
    for suite, categories in taxonomy.suites.keyed(load_yaml(path, _Document), path).items():
        known = taxonomy.categories.get(suite, {})
        for category, uses in categories.items():
            if category not in known:
                defaults = default_taxonomy()
                if category in defaults.categories.get(defaults.suites.find(suite) or "", {}):
                    continue
                remedy = f"Add it to categories.yaml. {suggest(category, known) if known else ''}"
                raise InputError(f"{path}, {suite}: unknown name '{category}'. {remedy.strip()}")
            place = f"{suite}.{category}"
            recipes = [RECIPES.get(name, f"{path}, {place}") for name in uses]
            recipes = [each for each in recipes if can_draw or not each.drawn]
            for each in recipes:
                _check(taxonomy, f"{place}.{each.name}", each, uses[each.name], recipes[0])
                if each.media:
                    require_fit(taxonomy, suite, category, each, each.media)
            if usable := {each.name: uses[each.name] for each in recipes if speech or not each.speaks}:
                found[suite, category] = RecipeIndex(settings, usable)
    return found


def require_fit(taxonomy: Taxonomy, suite: Suite, category: str, recipe: Recipe, media: RecipeMedia) -> None:
    """Raise `InputError` if a recipe with these media cannot serve a suite."""
    if why := misfit(media, recipe.cases, suite, taxonomy.suites[suite]):
        raise InputError(f"{taxonomy.path(FILE)}, {suite}.{category}.{recipe.name}: {why}")


def _check(taxonomy: Taxonomy, place: str, recipe: Recipe, names: tuple[str, ...], first: Recipe) -> None:
    taxonomy.require_known(FILE, place, names, taxonomy.axes.foreground)
    if not recipe.foregrounds and (lacking := [name for name in names if name not in PROPS]):
        raise InputError(f"{taxonomy.path(FILE)}, {place}: the simulator has no prop for '{lacking[0]}'. Remove it.")
    taxonomy.require_known(FILE, place, names, recipe.foregrounds or names)
    for name in names:
        if (partners := recipe.partners.get(name)) and set(partners).isdisjoint(names):
            others = [other for other in names if other != name]
            fault = f"{join_words(others)} would sound too like it, or differ too much in size"
            raise InputError(
                f"{taxonomy.path(FILE)}, {place}: its twins are about two things, so {name} needs a second"
                f"{f', and {fault}' if others else ''}. Add {join_words(partners, 'or')} to the list."
            )
    if recipe.drawn != first.drawn:
        raise InputError(
            f"{taxonomy.path(FILE)}, {place}: only one of {recipe.name} and {first.name} is drawn, so they cannot "
            "share an appearance. Give it a category of its own."
        )
    if (recipe.cases, recipe.perspective) != (first.cases, first.perspective):
        raise InputError(
            f"{taxonomy.path(FILE)}, {place}: it makes {recipe.cases} cases in {recipe.perspective}, and "
            f"{first.name} makes {first.cases} in {first.perspective}. Give it a category of its own."
        )
