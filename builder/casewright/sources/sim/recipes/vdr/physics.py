"""VDR physics."""

import numpy as np

from casewright.sources.sim import materials
from casewright.sources.sim.actions import Launch
from casewright.sources.sim.motion import tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import tabletop
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import Clip, Eyes, Still, Take
from casewright.sources.sim.world import State


@recipe(cases=2, foregrounds=("ball",))
def skittle_shot(stage: Stage, eyes: Eyes) -> list[Take]:
    """VDR. From one first frame, a ball rolls toward one skittle or another. The clip ends before it arrives."""
    world, side = stage.room(), stage.side()
    ball_colour, *colours = materials.paints(stage.rng, 3)
    ball = world.place(tabletop.striped_ball(ball_colour), (-side * 0.44, -0.1, TOP + BALL_RADIUS), moves="free")
    skittles = [
        world.place(tabletop.skittle(colour), (side * x, y, TOP), moves="free")
        for colour, x, y in zip(colours, stage.rng.permutation([0.24, 0.36]), (-0.25, 0.06), strict=True)
    ]
    camera, speed = stage.table_camera(distance=1.35, pitch=-27), stage.rng.uniform(0.34, 0.38)

    def judge(state: State) -> str | None:
        return " and ".join(each.label for each in skittles if tilt(state, each) > 3) or None

    takes = []
    for skittle in skittles:
        x, y, _ = skittle.centre - ball.centre
        motion = simulate(world, 2.9, [Launch(ball, speed, np.degrees(np.arctan2(y, x)), BALL_RADIUS)])
        fallen = [each for each in skittles if motion.fallen(each)]
        takes.append(
            Take(
                motion,
                camera,
                {"video": Clip(motion, camera, 1.5)},
                Still(world, camera, motion.at()),
                outcome=" and ".join(each.label for each in fallen) or "no skittle falls",
                setup={"ball": ball.label},
                result={"fallen": [each.label for each in fallen]},
                target=ball.label,
                shows={"video": [ball.label, *(each.label for each in skittles)]},
                judge=judge,
                decided_at=motion.first_impact(ball, fallen[0]) if len(fallen) == 1 else None,
            )
        )
    return takes
