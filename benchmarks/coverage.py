"""Pairs of axis values covered, beside plain random sampling: python benchmarks/coverage.py [--categories]

Each figure is the lowest over five seeds, and the random one is the mean. `loose` divides by a bound that is simpler
and higher: for each two axes, the smaller of the feasible pairs and the groups. No media is made.
"""

import sys
import time
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import numpy as np

import casewright
from casewright.core.config import BuildConfig, Config
from casewright.pipeline.build_plan import BuildPlan
from casewright.sampling.pairs import PairIndex
from casewright.sources.base import SOURCES, Capability, Task

if __name__ != "__main__":
    # numba imports `coverage` if it can, and would find this file when another script here runs.
    raise ImportError("This is a script, and not the coverage package.")

SEEDS = range(5)
BUILDS = {
    "paper": {"preset": "paper"},
    "agentic": {"preset": "agentic"},
    "omni": {"preset": "omni"},
    "paper, count 40": {"preset": "paper", "count": 40},
    "paper, ADR alone": {"preset": "paper", "suites": ["ADR"]},
    "paper, count 600": {"preset": "paper", "count": 600},
    "demo, count 100": {"preset": "demo", "count": 100},
}


@SOURCES.register("taxonomy")
class Everything:
    """A source that can show every scene of the taxonomy."""

    def __init__(self, context):
        self.categories = context.taxonomy.categories

    def capability(self, suite, category):
        return Capability(self.categories[suite][category].group)

    def items(self, suite, category):
        return {}

    def task(self, request):
        return Task(None)


def loose_bound(workspace, source, coverage):
    plan = BuildPlan(workspace, Config(build=BuildConfig(seed=0, sources=(source,))), ())
    samplers = [plan.supply(*name.split("/")).scenes for name in coverage.categories]
    pairs = PairIndex(samplers[0].names)
    feasible = np.any([pairs.feasible(sampler) for sampler in samplers], axis=0)
    return np.minimum(pairs.count_by_axes(feasible), coverage.whole.groups).sum()


def figures(runs):
    return f"{min(run.share for run in runs):6.1%} (random {mean(run.random_share for run in runs):5.1%})"


with TemporaryDirectory() as folder:
    workspace = Path(folder, "ws")
    for source in ("taxonomy", "sim"):
        for name, options in BUILDS.items():
            start = time.perf_counter()
            runs = [casewright.estimate_build(workspace, sources=[source], seed=s, **options).coverage for s in SEEDS]
            seconds, first = (time.perf_counter() - start) / len(SEEDS), runs[0]
            categories = {each: [run.categories[each] for run in runs] for each in first.categories}
            lowest = min(categories, key=lambda each: min(run.share for run in categories[each]))
            loose = min(run.whole.pairs for run in runs) / loose_bound(workspace, source, first)
            print(
                f"{source:8} {name:16} {first.whole.groups:4} groups {first.whole.possible:4} pairs "
                f"{figures([run.whole for run in runs])} loose {loose:6.1%} {seconds:3.1f} s; "
                f"lowest {figures(categories[lowest])} {lowest}",
                flush=True,
            )
            if name == "paper" and "--categories" in sys.argv:
                for each, found in categories.items():
                    print(f"    {each:36} {found[0].groups:3} groups {found[0].possible:4} pairs {figures(found)}")
