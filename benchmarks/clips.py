"""Compares re-traced clips with frames rendered in full: python benchmarks/clips.py [scalar|vector|cuda] [RECIPE...]"""

import sys
import time

import numpy as np

from casewright.definition.taxonomy import Taxonomy
from casewright.sources.sim.render import variants
from casewright.sources.sim.render.frames import FrameRenderer
from casewright.sources.sim.render.tiles import RENDER_QUALITIES
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS

renderer, *names = sys.argv[1:] or ["scalar"]
simulator, grade = Simulator(Taxonomy.load(DEFAULTS)), RENDER_QUALITIES["standard"]
variant, clock = variants.choose(renderer, "standard"), time.perf_counter if renderer == "cuda" else time.process_time
firsts = [each.recipes[0].name for (suite, _), each in simulator.recipe_indexes.items() if suite in ("VDR", "AVIR")]
for name in names or firsts:
    request, recipe = simulator.trial(name)
    clip = simulator.stage(request, SegmentationCache(), recipe)[0].inputs["video"]
    world = clip.motion.world
    states = [clip.motion.at(frame / grade.fps) for frame in range(round(clip.seconds * grade.fps))]
    checked = (len(states) // 2, len(states) - 1)
    FrameRenderer(
        world, clip.camera, RENDER_QUALITIES["draft"], variant
    )  # so that neither way pays for loading the scene

    start = clock()
    frames = list(FrameRenderer(world, clip.camera, grade, variant).frames(states))
    retraced, start = (clock() - start) / len(states), clock()
    wholes = [FrameRenderer(world, clip.camera, grade, variant, states[index]).first for index in checked]
    full = (clock() - start) / len(checked)
    error = max(np.mean((whole.astype(float) - frames[at]) ** 2) for whole, at in zip(wholes, checked, strict=True))
    print(
        f"{request.suite} {request.category} ({name}): {len(states)} frames at {retraced:.2f} s against {full:.2f} s, "
        f"{retraced / full:.3f} of the full cost; worst PSNR {10 * np.log10(255**2 / error):.1f} dB",
        flush=True,
    )
