"""Agentic cases in which something happens on the table."""

from collections.abc import Mapping

import numpy as np
from pydantic import JsonValue

from casewright.core.controls import STAY
from casewright.sources.sim import materials
from casewright.sources.sim import validator as v
from casewright.sources.sim.actions import GRAVITY, Launch, Topple
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import Happens
from casewright.sources.sim.proofs.sight import Offscreen
from casewright.sources.sim.props import apparatus, tabletop
from casewright.sources.sim.props.furniture import TABLE_LENGTH
from casewright.sources.sim.recipes import SIDES, recipe
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import Route, anchors_in, hold, there_and_back
from casewright.sources.sim.take import Eyes, Still, Take
from casewright.sources.sim.world import Body


@recipe(v.anchors_visible, claims=(Happens,))
def tip_over(stage: Stage, eyes: Eyes) -> list[Take]:
    """One standing object is tipped onto its side. It must end up lying on the table."""
    world, side = stage.room(), stage.side()
    target = world.place(stage.foreground(), (-side * 0.08, -0.12, TOP), 115 + 90 * side, "free")
    route = hold(stage.table_camera(distance=1.05, pitch=-18), 3)
    motion = simulate(world, route.seconds, [Topple(target, 90 - 90 * side)])
    lying = motion.fallen(target) and motion.position(target)[2] > TOP - 0.01
    top_toward = 1 if motion.at()[target.name][0, 2] > 0 else -1
    return [
        _take(
            motion,
            route,
            target,
            outcome=f"lies to the {SIDES[top_toward]}" if lying else "does not lie on the table",
            setup={"side": SIDES[side]},
            result={"side": SIDES[top_toward], "tilt_degrees": round(motion.tilt(target))},
            decided_at=route.seconds if lying else None,
        )
    ]


@recipe(v.anchors_visible, claims=(Happens,), cases=2)
def shove(stage: Stage, eyes: Eyes) -> list[Take]:
    """One object is shoved toward the end of the table, at two speeds. It stops short or it goes over."""
    world, side, prop = stage.room(), stage.side(), stage.foreground()
    prop.friction = float(stage.rng.choice([0.2, 0.25, 0.3]))
    gap = stage.rng.uniform(0.5, 0.65)
    target = world.place(prop, (side * (TABLE_LENGTH / 2 - gap), -0.15, TOP), stage.rng.uniform(-10, 10), "free")
    route = hold(stage.table_camera(side * 0.45, distance=1.3, pitch=-19), 3)
    just_reaches = np.sqrt(2 * prop.friction * GRAVITY * gap)
    takes = []
    for share in (stage.rng.uniform(0.55, 0.72), stage.rng.uniform(1.3, 1.5)):
        speed = round(float(just_reaches * share), 1)
        motion = simulate(world, route.seconds, [Launch(target, speed, 90 - 90 * side)])
        fell = bool(motion.position(target)[2] < TOP / 2)
        slid = round(100 * float(np.linalg.norm(motion.position(target)[:2] - target.pose[:2, 3])))
        takes.append(
            _take(
                motion,
                route,
                target,
                outcome="falls" if fell else "stops",
                setup={"side": SIDES[side], "speed": speed, "friction": prop.friction, "surface": stage.interior.table},
                result={"fell": fell, "travel_cm": None if fell else slid},
                decided_at=route.seconds if fell or not motion.fallen(target) else None,
                parameters={"speed_m_per_s": speed, "friction": prop.friction},
            )
        )
    return takes


@recipe(
    v.anchors_visible,
    v.path_free,
    v.leaves_and_returns,
    claims=(Happens, Offscreen),
    foregrounds=("dominoes",),
    perspective="first_person",
)
def domino_run(stage: Stage, eyes: Eyes) -> list[Take]:
    """A ball rolls down a ramp toward a row of dominoes, which may have a gap, while the camera looks away."""
    world, side, lane = stage.room(), stage.side(), -0.16
    slope, count = 5.0, int(stage.rng.integers(7, 10))
    gap_after = int(stage.rng.integers(3, count - 1)) if stage.rng.random() < 0.6 else count
    foot = np.array([-side * 0.12, lane, TOP])
    world.place(apparatus.ramp(0.36, slope), foot, 90 - 90 * side)
    ball = tabletop.striped_ball(materials.paints(stage.rng, 1)[0])
    ball.mass = 0.03
    world.place(ball, foot + apparatus.on_ramp(0.32, slope) * (side, 1, 1), moves="free")
    dominoes = [
        world.place(tabletop.domino(stage.rng), (side * x, lane, TOP), moves="free", part_of="row of dominoes")
        for index in range(count)
        for x in [0.08 + 0.042 * index + 0.11 * (index >= gap_after)]
    ]
    camera = Camera.facing(
        (-side * 0.03, lane + 0.08, TOP + 0.06), 1.25, 90 - side * stage.rng.uniform(22, 30), -21, 52
    )
    away = SIDES[-side]
    route = Route(camera, tuple(there_and_back([away, away, STAY])))
    motion = simulate(world, route.seconds)
    fallen = sum(motion.tilt(domino) > 20 for domino in dominoes)
    return [
        _take(
            motion,
            route,
            dominoes[0],
            outcome=f"{fallen} of {count} fall",
            setup={"ball": ball.name, "turn": away},
            result={"fallen": fallen, "standing": count - fallen},
            decided_at=route.seconds if fallen in (gap_after, count) else None,
        )
    ]


def _take(
    motion: Motion,
    route: Route,
    target: Body,
    *,
    outcome: str,
    setup: Mapping[str, JsonValue],
    result: Mapping[str, JsonValue],
    decided_at: float | None,
    parameters: Mapping[str, JsonValue] | None = None,
) -> Take:
    world = motion.world
    return Take(
        motion,
        route.start,
        {"image": Still(world, route.start)},
        Still(world, route.cameras[-1], motion.at()),
        outcome,
        {"target": target.label, **setup},
        result,
        target.label,
        anchors_in(world, route.start),
        route,
        parameters or {},
        decided_at=decided_at,
    )
