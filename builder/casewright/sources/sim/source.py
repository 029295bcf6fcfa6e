"""The simulator behind the `Source` interface."""

from collections.abc import Mapping, Sequence
from functools import partial
from importlib.metadata import version

from casewright.core.case import Check, Suite
from casewright.sampling.taxonomy import Taxonomy
from casewright.sources import SOURCES, Draft, Media, Offer, Order, Task
from casewright.sources.sim import engine
from casewright.sources.sim.props import PROPS
from casewright.sources.sim.recipes import RECIPES, Recipe
from casewright.sources.sim.room import Stage
from casewright.sources.sim.settings import FILE, Settings
from casewright.sources.sim.studio import Studio
from casewright.sources.sim.take import Eyes, Take

_TOOLS = ("casewright", "mujoco-core", "mitsuba", "mitsuba-oidn", "av")


def tools() -> dict[str, str]:
    return {name: version(name) for name in _TOOLS} | {"mitsuba variant": engine.VARIANT}


class Simulator:
    def __init__(self, taxonomy: Taxonomy) -> None:
        self._settings = Settings.load(taxonomy)
        for suite, stagings in self._settings.categories.items():
            for category, staging in stagings.items():
                place = f"categories.{suite}.{category}"
                taxonomy.require_known(FILE, f"{place}.recipe", [staging.recipe], RECIPES)
                can_show = RECIPES.get(staging.recipe).foregrounds or PROPS
                taxonomy.require_known(FILE, f"{place}.foreground", staging.foreground, can_show)

    def offer(self, suite: Suite, category: str) -> Offer | str:
        staging = self._settings.categories.get(suite, {}).get(category)
        if staging is None:
            return "it has no recipe for it"
        return Offer(RECIPES.get(staging.recipe).cases, self._settings.shown(staging))

    def stock(self, suite: Suite, category: str) -> Mapping[str, int]:
        return {}

    def task(self, order: Order) -> Task:
        return Task(partial(self.draft, order))

    def stage(self, order: Order, eyes: Eyes) -> Sequence[Take]:
        """Run the order's recipe. Nothing is validated or rendered yet."""
        return self._recipe(order).stage(Stage.of(self._settings, order.scene, order.seed), eyes)

    def draft(self, order: Order) -> Draft:
        eyes = Eyes()
        takes = self.stage(order, eyes)
        checks: list[Check] = []
        for check in self._recipe(order).checks:
            checks.append(check(takes, eyes))
            if not checks[-1].passed:
                break

        def render() -> list[Media]:
            studio = Studio(order.quality)
            return [studio.record(take) for take in takes]

        recipe = self._settings.categories[order.suite][order.category].recipe
        return Draft(recipe, [take.sketch() for take in takes], tuple(checks), tools(), render, order.quality)

    def _recipe(self, order: Order) -> Recipe:
        return RECIPES.get(self._settings.categories[order.suite][order.category].recipe)


SOURCES.register("sim")(lambda context: Simulator(context.taxonomy))
