"""The simulator's recipes, staged once for all the tests of a process."""

from functools import cache

from casewright.definition.taxonomy import Taxonomy
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS

TAXONOMY = Taxonomy.load(DEFAULTS)
SIMULATOR = Simulator(TAXONOMY)


@cache
def staged(name, seed=0):
    request, recipe = SIMULATOR.trial(name, seed)
    return SIMULATOR.stage(request, SegmentationCache(), recipe)


def own_taxonomy(root, suite, recipes):
    """Leave `root` with one suite, `mine`, and one category, `things`. The default recipes stay in their file."""
    (folder := root / "taxonomy").mkdir(exist_ok=True)
    (folder / "suites.yaml").write_text(f"mine: {suite}")
    (folder / "categories.yaml").write_text("mine: {things: {about: Things.}}")
    (folder / "recipes.yaml").write_text(f"{TAXONOMY.path('recipes.yaml').read_text()}mine: {{things: {recipes}}}")
    return Taxonomy.load(root)
