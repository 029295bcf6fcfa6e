"""Collects transitions for rule learning, by staging the recipes that use the planner."""

from itertools import product

from casewright.definition.taxonomy import Taxonomy
from casewright.rules.corrector import Corrector
from casewright.rules.learn import learn
from casewright.rules.planner import Planner
from casewright.rules.rulebook import Rule
from casewright.rules.transitions import Transition
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import SegmentationCache

PLANNED = ("long_walk", "peg_fit", "round_trip", "row_sort")
_EXPLORE = 0.2


def collect_transitions(taxonomy: Taxonomy, rounds: int) -> list[Transition]:
    """Stage each such recipe `rounds` times, learning rules after each, and return all the transitions.

    It starts with no rules, so that it meets the failures that rules are meant to prevent.
    """
    simulator, planner = Simulator(taxonomy), Planner.of((), _EXPLORE)
    rules: list[Rule] = []
    offered = {name for index in simulator.recipe_indexes.values() for name in index.foregrounds}
    for seed, name in product(range(rounds), filter(offered.__contains__, PLANNED)):
        request, recipe = simulator.trial(name, seed)
        simulator.stage(request, SegmentationCache(), recipe, planner)
        if planner.history:
            rules = learn(planner.history, earlier=rules).rules
        planner.corrector = Corrector(rules)
    return planner.history
