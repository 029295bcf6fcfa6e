"""Compares re-traced clips with frames rendered in full, in cost and in PSNR: python benchmarks/clips.py"""

import time
from dataclasses import replace

import numpy as np

from casewright.core.workspace import DEFAULTS
from casewright.sampling.scenes import SceneSampler
from casewright.sampling.taxonomy import Taxonomy
from casewright.sources import Order
from casewright.sources.sim.film import GRADES, Film
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import Eyes

taxonomy, grade = Taxonomy.load(DEFAULTS), GRADES["standard"]
simulator = Simulator(taxonomy)
for suite, category in (("VDR", "physics"), ("AVIR", "cues")):
    scenes = SceneSampler(taxonomy.axes, taxonomy.categories[suite][category], simulator.offer(suite, category).shown)
    clip = simulator.stage(Order(suite, category, scenes.draw(0), 0, "standard"), Eyes())[0].inputs["video"]
    world = clip.motion.world
    states = [clip.motion.at(frame / grade.fps) for frame in range(round(clip.seconds * grade.fps))]

    start = time.process_time()
    frames = list(Film(world, clip.camera, grade).frames(states))
    retraced, start = time.process_time() - start, time.process_time()
    checked, psnr = (len(states) // 3, 2 * len(states) // 3, len(states) - 1), []
    for index in checked:
        bodies = {name: replace(body, pose=states[index].get(name, body.pose)) for name, body in world.bodies.items()}
        whole = Film(replace(world, bodies=bodies), clip.camera, grade).first
        psnr.append(10 * np.log10(255**2 / np.mean((whole.astype(float) - frames[index]) ** 2)))
    full = (time.process_time() - start) / len(checked) * len(states)
    print(f"{suite}: {len(states)} frames cost {retraced / full:.2f} of full rendering; worst PSNR {min(psnr):.1f} dB")
