"""Twin groups for the four omni-modal suites."""

from dataclasses import replace
from itertools import product

import numpy as np

from casewright.sources.sim import materials, sound
from casewright.sources.sim import validator as v
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.physics import Launch, Motion, Shift, Topple, simulate
from casewright.sources.sim.props import apparatus, tabletop
from casewright.sources.sim.props.tabletop import BALL_RADIUS, BOWL_RADIUS
from casewright.sources.sim.recipes import SIDES, recipe
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import Clip, Eyes, Sound, Still, Take

_CHECKS = (v.outcome_happens, v.views_show_their_part)


@recipe(*_CHECKS, cases=4, foregrounds=("ball",))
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
            world, 3, [Shift(finger, (0, side * 0.012, 0), 0.05) for finger, side in zip(fingers, lanes, strict=True)]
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


@recipe(*_CHECKS, v.audible, v.sounds_differ, cases=2)
def knock_over(stage: Stage, eyes: Eyes) -> list[Take]:
    """ADR. Something that rings stands beside a wooden block. One of them is heard falling over."""
    world, side = stage.room(), stage.side()
    props = (stage.foreground(), stage.prop("wooden_block"))
    bodies = [
        world.place(prop, (x * 0.09, -0.14, TOP), 115 + 90 * x, "free")
        for prop, x in zip(props, (side, -side), strict=True)
    ]
    labels = [body.label for body in sorted(bodies, key=lambda body: body.centre[0])]
    picture = Still(world, stage.table_camera(distance=1.05, pitch=-18))
    takes = []
    for pushed in bodies:
        motion = simulate(world, 3, [Topple(pushed, 0 if pushed.centre[0] > 0 else 180)])
        fallen = [body.label for body in bodies if motion.fallen(body)]
        landing = max(motion.impacts, key=lambda hit: hit.speed).time if motion.impacts else 0
        # Both sounds land at the same moment, so that timing cannot give the answer away.
        impacts = tuple(
            replace(hit, time=hit.time - landing + 0.5) for hit in motion.impacts if hit.time > landing - 0.5
        )
        takes.append(
            Take(
                motion,
                picture.camera,
                {"image": picture, "audio": Sound(world, impacts, 2)},
                replace(picture, state=motion.at()),
                outcome=" and ".join(fallen) or "nothing falls",
                setup={"objects": list(labels)},
                result={"fallen": list(fallen), "impacts": len(impacts)},
                target=pushed.label,
                shows={"image": labels},
                decided_at=landing if len(fallen) == 1 else None,
            )
        )
    return takes


@recipe(*_CHECKS, v.outcome_after_clip, cases=2, foregrounds=("ball",))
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
                decided_at=motion.first_impact(ball, fallen[0]) if len(fallen) == 1 else None,
            )
        )
    return takes


@recipe(*_CHECKS, v.audible, cases=4, foregrounds=("ball",))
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
            world, seconds, [Shift(peg, (0, 0, -0.037), start) for (_, peg, _), start in zip(lanes, order, strict=True)]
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
