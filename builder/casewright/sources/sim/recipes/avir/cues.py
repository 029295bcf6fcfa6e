"""AVIR cues."""

from itertools import product

import numpy as np

from casewright.sources.sim import materials, sound
from casewright.sources.sim.actions import shift
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import apparatus, tabletop
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.sound import Sound
from casewright.sources.sim.take import Clip, Eyes, Still, Take


@recipe(cases=4, foregrounds=("ball",))
def silent_strike(stage: Stage, eyes: Eyes) -> list[Take]:
    """AVIR. Two balls roll down two ramps in turn, and each strikes a bottle. The video shows which goes first, and
    the sound has only the earlier or only the later strike. Neither alone says which ball made no sound."""
    world, side, slope, seconds = stage.room(), stage.side(), 11.0, 2.5
    bottle, lanes = stage.prop("bottle"), []
    colours = materials.paints(stage.rng, 2, but="red")  # the model answers with a red circle
    bottle.mass = 0.9  # full, so that it stands the blow
    for colour, x, y in zip(colours, (0.12, -0.1), (-0.24, 0.0), strict=True):
        foot, mirror = np.array([side * x, y, TOP]), (side, 1, 1)
        world.place(apparatus.ramp(0.28, slope), foot, 90 - 90 * side)
        start = foot + apparatus.on_ramp(0.24, slope) * mirror
        ball = world.place(tabletop.striped_ball(colour), start, moves="free")
        peg = world.place(apparatus.stop_peg(), start + (side * (BALL_RADIUS + 0.004), 0, -0.03), moves="driven")
        lanes.append((ball, peg, world.place(bottle, foot + (side * 0.15, 0, 0), moves="free")))
    camera, releases = stage.table_camera(distance=1.25, pitch=-25), (0.1, 1.05)
    motions: list[Motion] = [
        simulate(
            world, seconds, [shift(peg, (0, 0, -0.037), start) for (_, peg, _), start in zip(lanes, order, strict=True)]
        )
        for order in (releases, releases[::-1])
    ]
    clips = [Clip(motion, camera, seconds) for motion in motions]
    # The lanes are alike, so the first run's sounds fit the second run too. Each take checks that for itself.
    sounds = [
        Sound(world, tuple(hit for hit in motions[0].impacts if ball.name in hit.bodies), seconds)
        for ball, _, _ in lanes
    ]
    takes = []
    for clip, track in product(clips, sounds):
        strikes = {ball.label: clip.motion.first_impact(ball, struck) for ball, _, struck in lanes}
        heard_at = sound.onset(track.samples)
        silent = [label for label, time in strikes.items() if time and abs(time - heard_at) > 0.04]
        clear = len(silent) == 1 and all(strikes.values())
        takes.append(
            Take(
                clip.motion,
                camera,
                {"video": clip, "audio": track},
                Still(world, camera, clip.motion.at(strikes[silent[0]] or 0) if clear else None),
                outcome=silent[0] if clear else "no one ball is silent",
                setup={},
                result={
                    "silent": list(silent),
                    "silent_at": strikes[silent[0]] if clear else 0,
                    "heard_at": round(heard_at, 3),
                },
                target=silent[0] if clear else None,
                shows={"video": [body.label for ball, _, struck in lanes for body in (ball, struck)]},
                decided_at=strikes[silent[0]] if clear else None,
            )
        )
    return takes
