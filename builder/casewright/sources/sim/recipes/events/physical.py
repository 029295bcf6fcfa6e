"""Recipes whose twins share a first frame, and differ in the value of one physical parameter.

What the value must be compared with is only in the picture. Every outcome is a colour or a side that the picture
assigns, so no value predicts one outcome across twin groups.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from casewright.sources.sim import validator as v
from casewright.sources.sim.actions import GRAVITY, Action, Drive, Launch, glide
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.motion import shifted, tilt, turned
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import Happens, Robust
from casewright.sources.sim.props import school, tabletop
from casewright.sources.sim.recipe_media import FIRST_FRAME
from casewright.sources.sim.recipes import SIDES, RecipeFunction, recipe
from casewright.sources.sim.recipes.events.staging import (
    Event,
    Values,
    container_of,
    counterweighted,
    fit_camera,
    padded,
)
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import hold
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Joint, State

_LANE = -0.16
_ANGLE_ERROR = 1.0
_SAND_SECONDS = 0.01
# Arm lengths in stripes. They differ so much that the same tin is heavier in both twins, but sinks in only one.
_ARMS = ((1, 2), (1, 3), (1, 4), (2, 4), (2, 5), (2, 6), (3, 6))
_FLAG_SPACING, _PAST_FLAG = 20, 7  # degrees


def _physical(*foregrounds: str) -> Callable[[RecipeFunction], RecipeFunction]:
    return recipe(v.anchors_visible, claims=(Happens, Robust), cases=2, foregrounds=foregrounds, media=FIRST_FRAME)


@dataclass
class PullAndRelease(Action):
    """An action that draws a hinge back to `angle` degrees in `seconds`, and lets it go from rest."""

    body: Body
    angle: float
    seconds: float = 1.0

    def apply(self, model: Any, data: Any) -> None:
        if data.time <= self.seconds:
            joint = data.joint(self.body.name)
            joint.qpos, joint.qvel = np.radians(self.angle) * np.sin(np.pi / 2 * data.time / self.seconds) ** 2, 0

    def nudged(self, rng: np.random.Generator) -> Self:
        return replace(self, angle=self.angle + rng.uniform(-1, 1) * _ANGLE_ERROR)


@dataclass
class SandDrag(Action):
    """An action that stops a body within a few centimetres, as sand would, once its middle is below `level`."""

    body: Body
    level: float

    def apply(self, model: Any, data: Any) -> None:
        if (joint := data.joint(self.body.name)).qpos[2] < self.level:
            joint.qvel *= np.exp(-model.opt.timestep / _SAND_SECONDS)


@_physical()
def shove(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """An object is shoved along a painted lane at two speeds, and stops on one of the colours."""
    world, side, rng, prop = stage.room(), stage.side(), stage.rng, stage.foreground()
    prop.friction, prop.rolls = round(rng.uniform(0.12, 0.3), 2), False
    prop.solids = []  # MuJoCo makes a tall thing hop as it slides, so only its foot collides
    prop.solid_box((*prop.size[:2], 0.02), (0, 0, 0.01))
    lengths = rng.permutation([0.2, 0.2, 0.3, 0.3])[: rng.integers(2, 4)]
    ends = rng.choice([0.1, 0.2]) + np.cumsum(lengths)
    start = pose((-side * ends[-1] / 2 + rng.uniform(-0.1, 0.1), _LANE + 0.04, TOP), (0, 0, 90 - 90 * side))
    patches = [
        world.place(school.patch(colour, length), start @ pose((end - length / 2, 0, 0)))
        for colour, length, end in zip(m.paints(rng, 3, prop.name.split()[0]), lengths, ends, strict=False)
    ]
    rule = world.place(school.rule(ends[-1]), start @ pose((0, -side * 0.15, 0)))
    target = world.place(prop, start, moves="free")

    def judge(state: State) -> str | None:
        slid = side * shifted(state, target)[0]
        under = (each for each, length, end in zip(patches, lengths, ends, strict=True) if end - length < slid < end)
        return next((each.label for each in under), None) if tilt(state, target) < 5 else None

    route = hold(fit_camera(stage, [body.corners() for body in (rule, target, *patches)], -22, sway=5), 3)
    event, takes = Event(world, route, target, judge, evidence=[rule, *patches]), []
    for distance in rng.permutation(ends - lengths / 2)[:2]:
        speed = round(float(np.sqrt(2 * prop.friction * GRAVITY * (distance + rng.uniform(-0.02, 0.02)))), 2)
        motion = simulate(world, route.seconds, [Launch(target, speed, 90 - 90 * side)], coarse=True)
        setup: Values = {"side": SIDES[side], "speed": speed, "friction": prop.friction}
        takes.append(event.take(motion, segmentation, setup, {}, {"speed_m_per_s": speed, "friction": prop.friction}))
    return takes


@_physical("ball")
def ledge_shot(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A ball leaves a ledge at two speeds, toward a row of sand trays. The ledge's height and their places vary."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    height, gap = rng.choice([0.2, 0.3, 0.4]), rng.choice([0.1, 0.2, 0.3])
    lengths = rng.permutation([0.2, 0.2, 0.3] if gap < 0.25 else [0.2, 0.3])[: rng.integers(2, 4)]
    ends = gap + np.cumsum(lengths)
    foot = pose((-side * (ends[-1] / 2 - rng.uniform(0, 0.15)), _LANE, TOP), (0, 0, 90 - 90 * side))
    ledge = world.place(school.ledge(height), foot)
    rule = world.place(school.rule(ends[-1]), foot @ pose((0, -side * 0.11, 0)))
    colour, *colours = m.paints(rng, 4)
    trays = [
        world.place(school.sand_tray(paint, length), foot @ pose((end - length / 2, 0, 0)))
        for paint, length, end in zip(colours, lengths, ends, strict=False)
    ]
    world.rigging += map(padded, trays)
    ball = world.place(tabletop.striped_ball(colour), foot @ pose((-0.02, 0, height + tabletop.BALL_RADIUS)), 0, "free")
    route = hold(fit_camera(stage, [body.corners() for body in (ledge, rule, ball, *trays)], -17, sway=5), 3)
    event, takes = (
        Event(world, route, ball, lambda state: container_of(state, ball, trays), evidence=[ledge, rule, *trays]),
        [],
    )
    for distance in rng.permutation(ends - lengths / 2)[:2]:
        speed = round(float((distance + rng.uniform(0, 0.02)) / np.sqrt(2 * height / GRAVITY)), 2)
        shot = Launch(ball, speed, 90 - 90 * side, tabletop.BALL_RADIUS)
        motion = simulate(world, route.seconds, [shot, SandDrag(ball, TOP + tabletop.BALL_RADIUS + 0.01)], coarse=True)
        takes.append(event.take(motion, segmentation, {"speed": speed}, {}, {"speed_m_per_s": speed}))
    return takes


@_physical("seesaw")
def seesaw_load(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Two closed tins stand on a level seesaw, and one is given two masses. Only the picture shows their arms."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    arms = rng.permutation(rng.choice(_ARMS)) * school.SEESAW_STRIPE
    base = pose((rng.uniform(-0.3, 0.3), rng.uniform(-0.22, -0.05), TOP), (0, 0, rng.uniform(-6, 6)))
    height = rng.uniform(0.08, 0.11)
    stand, pivot = world.place(school.fulcrum(height), base), base @ pose((0, 0, height))
    beam = world.place(school.beam(), pivot, moves=Joint("hinge", (0, 1, 0), damping=0.08))
    props = [school.tin(colour) for colour in m.paints(rng, 2)]
    props[1].mass = (known := 5 * round(rng.uniform(22, 50) * np.sqrt(arms[0] / arms[1]))) / 1000
    tin, other = (
        world.place(prop, pivot @ pose((way * arm, 0, 0)), moves="free")
        for prop, way, arm in zip(props, (side, -side), arms, strict=True)
    )

    def judge(state: State) -> str | None:
        return SIDES[1 if state[beam.name][2, 0] < 0 else -1] if tilt(state, beam) > 8 else None

    route = hold(fit_camera(stage, [body.corners() for body in (stand, beam, tin, other)], -16), 3)
    event, takes = Event(world, route, beam, judge, evidence=[stand, tin, other]), []
    for factor in rng.uniform(1.4, 1.7, 2) ** rng.permutation([-1, 1]):
        grams, loaded = 5 * round(known * arms[1] / arms[0] * factor / 5), world.copy()
        loaded.bodies[tin.name] = replace(tin, prop=replace(tin.prop, mass=grams / 1000))
        motion = simulate(loaded, route.seconds, coarse=True)
        masses = sorted([(tin.label, grams), (other.label, known)])
        low = tin if judge(motion.at()) == SIDES[side] else other
        setup: Values = {"tins": [name for name, _ in masses], "grams": [mass for _, mass in masses]}
        parameters = {f"{name.replace(' ', '_')}_g": mass for name, mass in masses}
        takes.append(event.take(motion, segmentation, setup, {"low": low.label}, parameters))
    return takes


@_physical("pendulum")
def pendulum_reach(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A pendulum is released from two angles. It folds back the hinged flags that it reaches up the far side."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    length, angles = rng.uniform(0.28, 0.35), rng.uniform(10, 22) + _FLAG_SPACING * np.arange(4)
    base = pose((rng.uniform(-0.3, 0.3), rng.uniform(-0.2, -0.08), TOP))
    stand, pivot = world.place(school.protractor_stand(length + 0.08, length), base), base @ pose((0, 0, length + 0.08))
    bob = world.place(school.pendulum(length), pivot, moves=Joint("hinge", (0, side, 0), damping=0.0003))
    places = np.sort(rng.permutation(4)[:3])
    hinge, rim = Joint("hinge", (0, side, 0), limits=(0, 90), damping=0.0001), pose((0, 0, -length - school.FLAG))
    flags = [
        world.place(school.flag(colour), pivot @ pose(turn=(0, -side * angle, 0)) @ rim, moves=hinge)
        for colour, angle in zip(m.paints(rng, 3), angles[places], strict=True)
    ]
    world.rigging += map(counterweighted, flags)

    def folded(state: State) -> list[str]:
        return sorted(flag.label for flag in flags if turned(state, flag) > 45)

    def judge(state: State) -> str | None:
        return None if any(3 < turned(state, flag) <= 45 for flag in flags) else ", ".join(folded(state)) or None

    route = hold(fit_camera(stage, [stand.corners()], -9, sway=4), 4)
    event, takes = Event(world, route, bob, judge, evidence=[stand, *flags]), []
    for place in rng.permutation(rng.integers(places[:2], places[1:])):
        released = round(float(angles[place]) + _PAST_FLAG)
        motion = simulate(world, route.seconds, [PullAndRelease(bob, released)], coarse=True)
        setup: Values = {"angle": released, "side": SIDES[-side]}
        takes.append(
            event.take(motion, segmentation, setup, _tally(flags, folded(motion.at())), {"release_degrees": released})
        )
    return takes


@_physical("wooden_block")
def tilting_board(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A rough board is tilted to two angles. Each block on it topples once its middle is past its lower edge."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    shapes = _shapes(rng)
    base = pose((rng.uniform(-0.25, 0.25), rng.uniform(-0.2, -0.08), TOP))
    stand, pivot = world.place(school.tilt_stand(), base), base @ pose((0, 0, school.TILT_HEIGHT))
    board = world.place(school.rough_board(), pivot, moves="driven")
    blocks = [
        world.place(school.squared_block(colour, *shape), pivot @ pose((side * x, 0, 0)), moves="free")
        for colour, shape, x in zip(m.paints(rng, 3), shapes, rng.permutation([-0.33, -0.08, 0.17]), strict=True)
    ]

    def toppled(state: State) -> list[str]:
        upright = state[board.name][:3, 2]
        return sorted(block.label for block in blocks if state[block.name][:3, 2] @ upright < 0.7)

    limits = np.sort([np.degrees(np.arctan2(*shape)) for shape in shapes])
    angles = [round(angle) for angle in rng.permutation((limits[:2] + limits[1:]) / 2)]
    tilts = (glide(pivot, [(2.5, pivot @ pose(turn=(0, side * angle, 0)))]) for angle in angles)
    motions = [simulate(world, 4, [Drive(board, path)], coarse=True) for path in tilts]
    states = (None, *(motion.at() for motion in motions))
    swept = [body.corners(state) for body in (stand, board, *blocks) for state in states]
    route = hold(fit_camera(stage, swept, -10, sway=5), 4)
    event, takes = Event(world, route, board, lambda state: ", ".join(toppled(state)) or None, evidence=blocks), []
    for angle, motion in zip(angles, motions, strict=True):
        setup: Values = {"angle": angle, "side": SIDES[side]}
        takes.append(
            event.take(motion, segmentation, setup, _tally(blocks, toppled(motion.at())), {"tilt_degrees": angle})
        )
    return takes


def _tally(bodies: Sequence[Body], down: Sequence[str]) -> Values:
    return {"down": list(down), "standing": [body.label for body in bodies if body.label not in down]}


def _shapes(rng: np.random.Generator) -> Sequence[tuple[int, int]]:
    """Return the widths and heights, in squares, of three blocks that topple at angles 7 degrees or more apart."""
    while True:
        shapes = [(int(rng.integers(1, 4)), int(rng.integers(3, 7))) for _ in range(3)]
        limits = np.sort([np.degrees(np.arctan2(*shape)) for shape in shapes])
        if np.diff(limits).min() >= 7 and limits[1:].mean() < 33:
            return shapes
