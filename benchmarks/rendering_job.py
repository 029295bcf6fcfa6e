"""One measurement of rendering.py, with whichever Casewright is on PYTHONPATH: rendering_job.py TASK KIND RECIPE OUT

The task `time` renders a still, a clip or a rollout with the scalar variant, and saves its frames and the CPU seconds
for each. The task `reference` saves denoised pictures of 36 samples for the frames that are checked.
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

import casewright
from casewright import media
from casewright.sources.sim import rollout
from casewright.sources.sim.source import Simulator

ROOT = Path(casewright.__file__).parents[2]
BASELINE = (ROOT / "builder/casewright/sources/sim/film.py").exists()
if BASELINE:
    from casewright.sampling.taxonomy import Taxonomy
    from casewright.sources.sim.film import Film as FrameRenderer
    from casewright.sources.sim.tracing import GRADES as RENDER_QUALITIES

    from casewright.sources.sim import engine, variants
    from casewright.sources.sim.rollout import roll as render_rollout
    from casewright.sources.sim.take import Eyes as SegmentationCache
else:
    from casewright.definition.taxonomy import Taxonomy
    from casewright.sources.sim.render import engine, variants
    from casewright.sources.sim.render.frames import FrameRenderer
    from casewright.sources.sim.render.tiles import RENDER_QUALITIES
    from casewright.sources.sim.rollout import render_rollout
    from casewright.sources.sim.take import SegmentationCache

STANDARD = RENDER_QUALITIES["standard"]
CHECKED = {"still": (0,), "clip": (0.5, 1), "rollout": (0.19, 0.83)}  # shares; none is at a key frame


def views(take, kind):
    """Return the world, and the camera and the state of each frame."""
    if kind == "still":
        still = next(shot for shot in take.inputs.values() if hasattr(shot, "state"))
        return still.world, [(still.camera, still.state)]
    if kind == "clip":
        clip = take.inputs["video"]
        times = np.arange(round(clip.seconds * STANDARD.fps)) / STANDARD.fps
        return clip.motion.world, [(clip.camera, clip.motion.at(each)) for each in times]
    times = np.arange(round(take.route.seconds * STANDARD.fps)) / STANDARD.fps
    return take.motion.world, list(zip(rollout._cameras(take, times)[0], map(take.motion.at, times), strict=True))


def reference(take, kind):
    world, frames = views(take, kind)
    checked = [round(share * (len(frames) - 1)) for share in CHECKED[kind]]
    grade, variant = replace(STANDARD, samples=36), variants.choose("auto", "standard")
    pictures = [FrameRenderer(world, frames[at][0], grade, variant, frames[at][1]).first for at in checked]
    return {"checked": checked, "frames": pictures}


def timed(take, kind):
    """Time a still or a clip, with the building of its scene and its first frame."""
    if kind == "rollout":
        return timed_rollout(take)
    (world, frames), start = views(take, kind), time.process_time()
    camera, state = frames[0]
    if kind == "still":
        pictures = [FrameRenderer(world, camera, STANDARD, engine.SCALAR, state).first]
    else:
        grade = STANDARD if BASELINE else STANDARD.for_video
        pictures = list(FrameRenderer(world, camera, grade).frames(state for _, state in frames))
    return {"seconds": (time.process_time() - start) / len(pictures), "frames": pictures}


def timed_rollout(take):
    """Time a rollout with its masks, but without building the scene or encoding.

    The baseline traces each frame of a moving camera in full, so one frame a second gives its cost. Frames in which the
    camera rests would be cheaper, so the route is its first two moves.
    """
    pictures = []

    def keep(frames, fps):
        pictures.extend(frames)
        return media.Blob.of(b"", "video", "mp4")

    media.encode_video = keep
    engine.scene(take.motion.world, {})
    start = time.process_time()
    render_rollout(take, replace(STANDARD, fps=1) if BASELINE else STANDARD, engine.SCALAR)
    return {"seconds": (time.process_time() - start) / len(pictures), "frames": pictures}


if __name__ == "__main__":
    task, kind, name, out = sys.argv[1:]
    simulator = Simulator(Taxonomy.load(ROOT))
    request, recipe = simulator.trial(name)
    take = simulator.stage(request, SegmentationCache(), recipe)[0]
    if kind == "rollout":
        moves = tuple(key for key in take.route.keys if key != "stay")
        take = replace(take, route=replace(take.route, keys=moves[:2]))
    engine.mitsuba()
    np.savez(out, **{"time": timed, "reference": reference}[task](take, kind))
