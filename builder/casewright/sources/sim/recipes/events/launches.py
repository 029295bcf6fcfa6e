"""Physical recipes in which a thing is sent off at a stated speed, and comes to rest on one of several colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from casewright.sources.sim.actions import GRAVITY, Action, Launch
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import shifted, tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import Rng, school
from casewright.sources.sim.props.tabletop import BALL_RADIUS, striped_ball
from casewright.sources.sim.recipes import SIDES
from casewright.sources.sim.recipes.events.families import endings, physical
from casewright.sources.sim.recipes.events.staging import Event, Values, container_of, fit_camera, options_of, padded
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import hold
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Rigging, State

_LANE = -0.16
_SAND_SECONDS = 0.01
_SECONDS = 3


@dataclass
class SandDrag(Action):
    """An action that stops a body within a few centimetres, as sand would, once its middle is below `level`."""

    body: Body
    level: float

    def apply(self, model: Any, data: Any) -> None:
        if (joint := data.joint(self.body.name)).qpos[2] < self.level:
            joint.qvel *= np.exp(-model.opt.timestep / _SAND_SECONDS)


@dataclass
class Slowing(Action):
    """An action that slows a body which moves along x, at a rate in m/s each second.

    Each of the `stretches` has a rate, and the distances from the body's start between which it applies. The first that
    holds the body counts. This stands in for MuJoCo's friction, under which a sliding thing hops and goes too far.
    """

    body: Body
    stretches: Sequence[tuple[float, float, float]]

    def apply(self, model: Any, data: Any) -> None:
        joint = data.joint(self.body.name)
        gone, speed = abs(joint.qpos[0] - self.body.pose[0, 3]), abs(joint.qvel[0])
        if rate := next((rate for rate, near, far in self.stretches if near <= gone < far), 0):
            joint.qvel *= max(1 - rate * model.opt.timestep / max(speed, 1e-6), 0)


def _frictionless(body: Body) -> Rigging:
    def rig(spec: Any) -> None:
        for geom in spec.body(body.name).geoms:
            geom.condim = 1

    return rig


_SHOVES = Ladder(
    easy=level(2, 1, patches=[2, 3], lengths=[0.2, 0.2, 0.3, 0.3], run_up=[0.1, 0.2], sheets=0),
    medium=level(3, 2, patches=[3], lengths=[0.1, 0.2, 0.2, 0.2], run_up=[0.2, 0.3, 0.4], sheets=0),
    hard=level(3, 3, patches=[3], lengths=[0.1, 0.1, 0.1], run_up=[0.6, 0.7, 0.8], sheets=2),
)


@physical(_SHOVES)
def shove(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """An object is shoved along a lane, and stops on a painted patch. It may first cross sheets with less friction."""
    world, side, rng, prop = stage.room(), stage.side(), stage.rng, stage.foreground()
    lengths = rng.permutation(stage.level["lengths"])[: rng.choice(stage.level["patches"])]
    run_up = float(rng.choice(stage.level["run_up"]))
    ends, spans = run_up + np.cumsum(lengths), _sheet_spans(rng, run_up, stage.level["sheets"])
    friction = round(rng.uniform(0.24 if len(spans) else 0.12, 0.3), 2)
    start = pose((-side * ends[-1] / 2 + rng.uniform(-0.1, 0.1), _LANE + 0.04, TOP), (0, 0, 90 - 90 * side))
    patches = [
        world.place(school.patch(colour, length), start @ pose((end - length / 2, 0, 0)))
        for colour, length, end in zip(m.paints(rng, 3, prop.name.split()[0]), lengths, ends, strict=False)
    ]
    sheets = [world.place(school.sheet(far - near), start @ pose(((near + far) / 2, 0, 0))) for near, far in spans]
    rule = world.place(school.rule(ends[-1]), start @ pose((0, -side * 0.15, 0)))
    target, slick = world.place(prop, start, moves="free"), round(rng.uniform(0.06, 0.11), 2)
    world.place(school.start_line(), start)
    world.rigging.append(_frictionless(target))

    def judge(state: State) -> str | None:
        slid = side * shifted(state, target)[0]
        under = (each for each, length, end in zip(patches, lengths, ends, strict=True) if end - length < slid < end)
        return next((each.label for each in under), None) if tilt(state, target) < 5 else None

    route = hold(fit_camera(stage, [body.corners() for body in (rule, target, *patches)], -26, sway=5), _SECONDS)
    layout = f"patches end at {_stripes(ends)}" + "".join(f", a sheet at {_stripes(span)}" for span in spans)
    event = Event(world, route, target, judge, [rule, *patches, *sheets], options_of(patches), target, layout)
    stretches = [*((slick * GRAVITY, near, far) for near, far in spans), (friction * GRAVITY, 0, np.inf)]
    frictions, takes = {"friction": friction} | ({"sheet_friction": slick} if sheets else {}), []
    for index in endings(stage, len(patches)):
        distance = ends[index] - lengths[index] * rng.uniform(0.47, 0.53)
        speed = round(
            float(np.sqrt(2 * GRAVITY * (friction * distance - (friction - slick) * np.diff(spans).sum()))), 2
        )
        actions = [Launch(target, speed, 90 - 90 * side), Slowing(target, stretches)]
        motion = simulate(world, route.seconds, actions, coarse=True)
        setup: Values = {"side": SIDES[side], "speed": speed, **frictions}
        takes.append(event.take(motion, segmentation, setup, {}, {"speed_m_per_s": speed, **frictions}))
    return takes


def _sheet_spans(rng: Rng, run_up: float, count: int) -> Array:
    """Return where each of this many separate sheets starts and ends. They cover half of the run-up or more."""
    stripes = round(run_up / school.STRIPE)
    while True:
        spans = np.sort(rng.permutation(np.arange(1, stripes + 1))[: 2 * count]).reshape(-1, 2)
        if not count or 2 * np.diff(spans).sum() >= stripes:
            return np.asarray(spans * school.STRIPE)


def _stripes(metres: Array) -> str:
    return "/".join(f"{each / school.STRIPE:.3g}" for each in metres)


_SHOTS = Ladder(
    easy=level(2, 1, trays=[2, 3], lengths=[0.2, 0.2, 0.3], gaps=[0.1, 0.2], heights=[0.2, 0.3, 0.4], decks=[0]),
    medium=level(3, 2, trays=[3], lengths=[0.15, 0.15, 0.2, 0.2], gaps=[0.1, 0.2, 0.3], heights=[0.3, 0.4], decks=[0]),
    hard=level(3, 3, trays=[3], lengths=[0.15, 0.15, 0.15], gaps=[0.2, 0.3], heights=[0.3, 0.4], decks=[0.3, 0.4, 0.5]),
)


@physical(_SHOTS, "ball")
def ledge_shot(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A ball is shot off a ledge toward a row of sand trays. It may first cross a carpeted deck, which slows it."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    height, gap, deck = (float(rng.choice(stage.level[name])) for name in ("heights", "gaps", "decks"))
    lengths = rng.permutation(stage.level["lengths"])[: rng.choice(stage.level["trays"])]
    ends, slowing = gap + np.cumsum(lengths), round(rng.uniform(2.5, 3.5), 1)
    foot = pose((-side * ((ends[-1] - deck) / 2 - rng.uniform(0.03, 0.12)), _LANE, TOP), (0, 0, 90 - 90 * side))
    ledge = world.place(school.ledge(height, deck), foot)
    rule = world.place(school.rule(ends[-1] + 0.01), foot @ pose((0, -side * 0.095, 0)))
    colour, *colours = m.paints(rng, 4)
    trays = [
        world.place(school.sand_tray(paint, length), foot @ pose((end - length / 2, 0, 0)))
        for paint, length, end in zip(colours, lengths, ends, strict=False)
    ]
    world.rigging += map(padded, trays)
    ball = world.place(striped_ball(colour), foot @ pose((-(deck or 0.02), 0, height + BALL_RADIUS)), 0, "free")

    def judge(state: State) -> str | None:
        return container_of(state, ball, trays)

    route = hold(fit_camera(stage, [body.corners() for body in (ledge, rule, ball, *trays)], -17, sway=5), _SECONDS)
    layout = f"height and deck {_stripes(np.array([height, deck]))}, trays end at {_stripes(ends)}"
    event = Event(world, route, ball, judge, [ledge, rule, *trays], options_of(trays), ball, layout)
    drags, takes = [Slowing(ball, [(slowing, 0, deck)]), SandDrag(ball, TOP + BALL_RADIUS + 0.01)], []
    for index in endings(stage, len(trays)):
        at_lip = (ends[index] - lengths[index] / 2 + rng.uniform(0.005, 0.015)) / np.sqrt(2 * height / GRAVITY)
        speed = round(float(np.sqrt(at_lip**2 + 2 * slowing * deck)), 2)
        motion = simulate(world, route.seconds, [Launch(ball, speed, 90 - 90 * side, BALL_RADIUS), *drags], coarse=True)
        setup = {"speed": speed} | ({"slowing": slowing} if deck else {})
        parameters = {"speed_m_per_s": speed} | ({"slowing_m_per_s2": slowing} if deck else {})
        takes.append(event.take(motion, segmentation, setup, {}, parameters))
    return takes
