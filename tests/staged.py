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
