"""Runs the shortcut solvers on a workspace's simulated twins: python benchmarks/shortcut_solvers.py WS

Each group is staged again from its seed. Easy groups prove nothing against the solvers, and so are their control.
"""

import sys
from collections import defaultdict

import numpy as np

from casewright.core.case import by_group
from casewright.core.config import DIFFICULTIES
from casewright.definition.taxonomy import Taxonomy
from casewright.sampling.difficulty import built_difficulty
from casewright.sources.base import CaseRequest
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.shortcut_solvers import LAST_FRAME, SOLVERS, guesses
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.workspace import Workspace

with Workspace(sys.argv[1]) as ws:
    simulator = Simulator(Taxonomy.load(ws.root), ws.config.build.speech)
    groups = by_group(case for case in ws.store.cases() if case.provenance.source == "sim" and case.twin_group)
scores = defaultdict(list)
for first, *twins in groups.values():
    difficulty, segmentation, seed = built_difficulty(first), SegmentationCache(), int(first.provenance.seed)
    request = CaseRequest(
        first.suite, first.category, first.scene, seed, "draft", proof=first.hidden.proof, difficulty=difficulty
    )
    takes = simulator.stage(request, segmentation, RECIPES.get(first.provenance.recipe))
    outcomes = sorted(take.outcome for take in takes)
    assert outcomes == sorted(case.hidden.outcome for case in (first, *twins)), f"{first.id} is no longer staged alike"
    for take in takes:
        for solver, pick in guesses(take, takes, segmentation).items():
            choices = set(outcomes) if solver == LAST_FRAME else take.options
            scores[solver, difficulty].append((pick == take.outcome, 1 / len(choices)))
print("| Solver | Easy | Medium | Hard |\n|---|--:|--:|--:|")
for solver in SOLVERS:
    cells = (scores[solver, difficulty] for difficulty in DIFFICULTIES)
    figures = ("{:.0%} of {n} ({:.0%})".format(*np.mean(each, 0), n=len(each)) if each else "" for each in cells)
    print(f"| `{solver}` | {' | '.join(figures)} |")
