"""Rules in the simulator's walks and handovers: python benchmarks/rules/simulator.py [ROUNDS]

It practises as `rules learn --practise` does, and then stages other seeds. A task is done if its group passes the
validator, which measures for itself.
"""

import sys
from itertools import product

from comparing import compare

from casewright.definition.taxonomy import Taxonomy
from casewright.rules.learn import learn
from casewright.rules.planner import Planner
from casewright.sources.sim.rule_training import PLANNED, collect_transitions
from casewright.sources.sim.source import Simulator, validate
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS

TAXONOMY = Taxonomy.load(DEFAULTS)


def play(planner: Planner, seeds: range = range(1000, 1008)) -> list[bool]:
    """Stage each planned recipe for each seed, and return whether each twin group passed its checks."""
    simulator, done = Simulator(TAXONOMY), []
    for name, seed in product(PLANNED, seeds):
        (request, recipe), segmentation = simulator.trial(name, seed), SegmentationCache()
        takes = simulator.stage(request, segmentation, recipe, planner)
        checks, _ = validate(TAXONOMY.suites[request.suite], recipe, takes, segmentation)
        done.append(all(check.passed for check in checks))
    print(*(f"{name} {sum(done[at * len(seeds) :][: len(seeds)])}" for at, name in enumerate(PLANNED)), file=sys.stderr)
    return done


if __name__ == "__main__":
    lesson = learn(history := collect_transitions(TAXONOMY, int(sys.argv[1]) if sys.argv[1:] else 8))
    print(f"Learned from {len(history)} steps.")
    play(explorer := Planner.of(lesson.rules, explore=0.5), range(500, 503))
    compare(lesson, explorer.history, play)
