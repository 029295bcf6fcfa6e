"""Learns the planner's rules by staging the recipes that use it, and learning after each."""

from itertools import product

from casewright.definition.taxonomy import Taxonomy
from casewright.rules.corrector import Corrector
from casewright.rules.learn import Lesson, learn
from casewright.rules.planner import Planner
from casewright.rules.transitions import Transition
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import SegmentationCache

PLANNED = ("long_walk", "peg_fit", "round_trip", "row_sort")
_EXPLORE = 0.2


def practice(taxonomy: Taxonomy, rounds: int) -> list[Transition]:
    """It starts with no rules, so that it meets the failures that they are there to prevent."""
    simulator, planner, lesson = Simulator(taxonomy), Planner.of((), _EXPLORE), Lesson([], [], [], 0, 0)
    offered = {name for repertoire in simulator.repertoires.values() for name in repertoire.foregrounds}
    for seed, name in product(range(rounds), filter(offered.__contains__, PLANNED)):
        order, recipe = simulator.trial(name, seed)
        simulator.stage(order, SegmentationCache(), recipe, planner)
        lesson = learn(planner.history, earlier=lesson.rules) if planner.history else lesson
        planner.corrector = Corrector(lesson.rules)
    return planner.history
