"""MSR feeding."""

from dataclasses import replace
from itertools import product

import numpy as np

from casewright.sources.sim import materials
from casewright.sources.sim.actions import shift
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import apparatus, tabletop
from casewright.sources.sim.props.tabletop import BALL_RADIUS, BOWL_RADIUS
from casewright.sources.sim.recipes import SIDES, recipe
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import Eyes, Still, Take


@recipe(cases=4, foregrounds=("ball",))
def pipe_drop(stage: Stage, eyes: Eyes) -> list[Take]:
    """MSR. One view shows which funnel a robot holds a ball over. The other, from behind a partition, shows whether
    the two pipes cross on their way to two bowls. Neither view alone says which bowl gets the ball."""
    room = stage.room(clutter_at=[(-0.68, 0.33), (0.7, 0.33), (-0.42, 0.36), (0.25, 0.36), (-0.18, 0.36)], key_lamps=2)
    ball_colour, *bowl_colours = materials.paints(stage.rng, 3)
    middle, apart, lanes = np.array([0, -0.08, TOP]), 0.13, (-1, 1)
    room.place(apparatus.partition(0.72, 0.62), middle)
    bowls = [
        room.place(
            tabletop.bowl(f"{colour} bowl", materials.gloss(materials.PAINTS[colour])), middle + (0.56, lane * apart, 0)
        )
        for colour, lane in zip(bowl_colours, lanes, strict=True)
    ]
    inlets = apparatus.pipes(
        "funnels", [[(-0.17, y, 0.36), (-0.17, y, 0.3), (-0.09, y, 0.275), (0.004, y, 0.268)] for y in (-apart, apart)]
    )
    for lane in lanes:
        apparatus.add_funnel(inlets, (-0.17, lane * apart, 0.36))
    room.place(inlets, middle)

    def outlet(lane: int, crossed: bool) -> list[tuple[float, float, float]]:
        start, end, sag = lane * apart, (-lane if crossed else lane) * apart, 0.042 * lane
        return [
            (0.004, start, 0.268),
            (0.09, start, 0.26),
            (0.18, start * 0.9, 0.215 + sag),
            (0.34, end * 0.9, 0.195 + sag),
            (0.44, end, 0.15),
            (0.53, end, 0.14),
            (0.55, end, 0.105),
        ]

    outlets = {
        crossed: apparatus.pipes("pipes", [outlet(lane, crossed) for lane in lanes]) for crossed in (False, True)
    }
    turn = stage.rng.uniform(8, 16)
    front = Camera.facing(middle + (-0.2, 0, 0.3), 1.35, turn, -13, 56)
    behind = Camera.facing(middle + (0.33, 0, 0.13), 1.12, 180 - turn, -29, 58)
    fronts: dict[int, Still] = {}
    backs: dict[bool, Still] = {}
    takes = []
    for lane, crossed in product(lanes, (False, True)):
        world, grip = room.copy(), np.array([-0.17, lane * apart, 0.445])
        world.place(outlets[crossed], middle)
        world.place(apparatus.robot_arm((-0.33, -0.32, 0), grip), middle)
        ball = world.place(tabletop.striped_ball(ball_colour), middle + grip, moves="free")
        fingers = [
            world.place(
                apparatus.finger(),
                middle + grip + (0, side * (BALL_RADIUS + 0.0037), 0),
                moves="driven",
                part_of="robot arm",
            )
            for side in lanes
        ]
        motion = simulate(
            world, 3, [shift(finger, (0, side * 0.012, 0), 0.05) for finger, side in zip(fingers, lanes, strict=True)]
        )
        rest = motion.position(ball)
        holding = [bowl for bowl in bowls if np.linalg.norm(rest - bowl.pose[:3, 3]) < BOWL_RADIUS]
        views = {
            "view_1": fronts.setdefault(lane, Still(world, front)),
            "view_2": backs.setdefault(crossed, Still(world, behind)),
        }
        takes.append(
            Take(
                motion,
                front,
                views,
                replace(views["view_2"], state=motion.at()),
                outcome=holding[0].label if holding else "the ball misses both bowls",
                setup={"ball": ball.label},
                result={"bowl": holding[0].label if holding else None, "pipes_cross": crossed, "funnel": SIDES[-lane]},
                target=ball.label,
                shows={"view_1": [ball.label, "funnels"], "view_2": ["pipes", *(bowl.label for bowl in bowls)]},
                withholds={"view_1": ["pipes"], "view_2": [ball.label, "robot arm"]},
                decided_at=motion.first_impact(ball, holding[0]) if holding else None,
            )
        )
    return takes
