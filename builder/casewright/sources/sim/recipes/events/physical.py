"""Two values of one control, on one first frame. What the value is measured against is only in the picture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from casewright.sources.sim import materials as m
from casewright.sources.sim import validator as v
from casewright.sources.sim.actions import GRAVITY, Action, Drive, Launch, glide
from casewright.sources.sim.meshes import moved, pose
from casewright.sources.sim.motion import shifted, tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import Happens, Robust
from casewright.sources.sim.props import school, tabletop
from casewright.sources.sim.props.furniture import TABLE_LENGTH
from casewright.sources.sim.recipes import SIDES, Staging, recipe
from casewright.sources.sim.recipes.events.staging import Event, framing, holder, padded, surface
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import hold
from casewright.sources.sim.take import Eyes, Take
from casewright.sources.sim.world import Body, Joint, State

_LANE = -0.16
_ANGLE_ERROR = 1.0


def _physical(*foregrounds: str) -> Callable[[Staging], Staging]:
    return recipe(v.anchors_visible, claims=(Happens, Robust), cases=2, foregrounds=foregrounds)


@dataclass
class Release(Action):
    """Draw a hinge back to `angle` degrees in `seconds`, and let it go from rest."""

    body: Body
    angle: float
    seconds: float = 1.0

    def apply(self, model: Any, data: Any) -> None:
        if data.time <= self.seconds:
            joint = data.joint(self.body.name)
            joint.qpos, joint.qvel = np.radians(self.angle) * np.sin(np.pi / 2 * data.time / self.seconds) ** 2, 0

    def nudged(self, rng: np.random.Generator) -> Self:
        return replace(self, angle=self.angle + rng.uniform(-1, 1) * _ANGLE_ERROR)


@_physical()
def shove(stage: Stage, eyes: Eyes) -> list[Take]:
    """An object is shoved along a painted lane at two speeds. It stops on one of the colours, or goes over the end."""
    world, side, rng, prop = stage.room(), stage.side(), stage.rng, stage.foreground()
    prop.friction, prop.rolls = round(rng.uniform(0.15, 0.35), 2), False
    lengths = rng.choice([0.2, 0.3], rng.integers(1, 4))
    ends = 0.1 + np.cumsum(lengths)
    start = pose((side * (TABLE_LENGTH / 2 - ends[-1]), _LANE, TOP), (0, 0, 90 - 90 * side))
    patches = [
        world.place(school.patch(colour, length), start @ pose((end - length / 2, 0, 0)))
        for colour, length, end in zip(m.paints(rng, 3, prop.name.split()[0]), lengths, ends, strict=False)
    ]
    rule = world.place(school.rule(ends[-1]), start @ pose((0, -side * 0.12, 0)))
    target = world.place(prop, start, 90, "free")

    def judge(state: State) -> str | None:
        slid = shifted(state, target)
        if slid[2] < -0.2:
            return "falls"
        return next((each.label for each, end in zip(patches, ends, strict=True) if 0.1 < side * slid[0] < end), None)

    beyond = moved((ends[-1] + 0.12, 0, -0.08), start)
    route = hold(framing(stage, [beyond, rule.corners(), target.corners()], -24), 3)
    event, takes = Event(world, route, target, judge, [rule, *patches]), []
    for distance in rng.permutation([*(ends - lengths / 2), ends[-1] * 1.2 + 0.12])[:2]:
        speed = round(float(np.sqrt(2 * prop.friction * GRAVITY * (distance + rng.uniform(-0.02, 0.02)))), 2)
        motion = simulate(world, route.seconds, [Launch(target, speed, 90 - 90 * side)], coarse=True)
        setup = {"side": SIDES[side], "speed": speed, "friction": prop.friction, "surface": surface(stage)}
        slid = round(100 * abs(float(shifted(motion.at(), target)[0])))
        result = {"travel_cm": None if judge(motion.at()) == "falls" else slid}
        takes.append(event.take(motion, eyes, setup, result, {"speed_m_per_s": speed, "friction": prop.friction}))
    return takes


@_physical("ball")
def ledge_shot(stage: Stage, eyes: Eyes) -> list[Take]:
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
    route = hold(framing(stage, [body.corners() for body in (ledge, rule, ball, *trays)], -17, sway=5), 3)
    event, takes = Event(world, route, ball, lambda state: holder(state, ball, trays), [ledge, rule, *trays]), []
    for distance in rng.permutation(ends - lengths / 2)[:2]:
        speed = round(float((distance + rng.uniform(0, 0.02)) / np.sqrt(2 * height / GRAVITY)), 2)
        motion = simulate(world, route.seconds, [Launch(ball, speed, 90 - 90 * side, tabletop.BALL_RADIUS)], True)
        result = {"travel_cm": round(100 * abs(float(motion.position(ball)[0] - foot[0, 3])))}
        takes.append(event.take(motion, eyes, {"speed": speed}, result, {"speed_m_per_s": speed}))
    return takes


@_physical("seesaw")
def seesaw_load(stage: Stage, eyes: Eyes) -> list[Take]:
    """Two closed tins stand on a level seesaw, and one is given two masses. Only the picture shows their arms."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    arms = rng.permutation([1, 2, 3, 4, 5, 6])[:2] * school.SEESAW_STRIPE
    base = pose((rng.uniform(-0.3, 0.3), rng.uniform(-0.22, -0.05), TOP), (0, 0, rng.uniform(-6, 6)))
    height = rng.uniform(0.08, 0.11)
    stand, pivot = world.place(school.fulcrum(height), base), base @ pose((0, 0, height))
    beam = world.place(school.beam(rng), pivot, moves=Joint("hinge", (0, 1, 0), damping=0.04))
    props = [school.tin(colour) for colour in m.paints(rng, 2)]
    props[1].mass = (known := 10 * int(rng.integers(10, 41))) / 1000
    tin, other = (
        world.place(prop, pivot @ pose((way * arm, 0, 0)), moves="free")
        for prop, way, arm in zip(props, (side, -side), arms, strict=True)
    )

    def judge(state: State) -> str | None:
        return SIDES[1 if state[beam.name][2, 0] < 0 else -1] if tilt(state, beam) > 8 else None

    route = hold(framing(stage, [body.corners() for body in (stand, beam, tin, other)], -16), 3)
    event, takes = Event(world, route, beam, judge, [stand, tin, other]), []
    for factor in rng.uniform(1.4, 1.7, 2) ** rng.permutation([-1, 1]):
        grams, loaded = 5 * round(known * arms[1] / arms[0] * factor / 5), world.copy()
        loaded.bodies[tin.name] = replace(tin, prop=replace(tin.prop, mass=grams / 1000))
        motion = simulate(loaded, route.seconds, coarse=True)
        masses = sorted([(tin.label, grams), (other.label, known)])
        low = tin if judge(motion.at()) == SIDES[side] else other
        setup = {"tins": [name for name, _ in masses], "grams": [mass for _, mass in masses]}
        parameters = {f"{name.replace(' ', '_')}_g": mass for name, mass in masses}
        takes.append(event.take(motion, eyes, setup, {"low": low.label}, parameters))
    return takes


@_physical("pendulum")
def pendulum_reach(stage: Stage, eyes: Eyes) -> list[Take]:
    """A pendulum is released from two angles. A skittle stands on a post, somewhere up the far side of its arc."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    length, angle = rng.uniform(0.26, 0.36), np.radians(rng.uniform(22, 62))
    height = length + 0.1
    base = pose((rng.uniform(-0.3, 0.3), rng.uniform(-0.2, -0.08), TOP))
    stand = world.place(school.protractor_stand(height, length), base)
    swing = Joint("hinge", (0, side, 0), damping=0.0003)
    bob = world.place(school.pendulum(length, rng), base @ pose((0, 0, height)), moves=swing)
    prop = school.skittle(m.paints(rng, 1)[0])
    x, z = side * (length + 0.034) * np.sin(angle), height - (length + 0.034) * np.cos(angle)
    world.place(school.post(z), base @ pose((x, 0, 0)))
    skittle = world.place(prop, base @ pose((x, 0, z)), moves="free")

    def judge(state: State) -> str | None:
        moved_by = float(np.linalg.norm(shifted(state, skittle)))
        return "struck" if moved_by > 0.04 else "untouched" if moved_by < 0.003 else None

    route = hold(framing(stage, [stand.corners(), skittle.corners()], -9, sway=4), 4)
    event, takes = Event(world, route, bob, judge, [stand, skittle]), []
    arc = np.radians(np.arange(90))
    path = moved(np.stack([side * np.sin(arc), 0 * arc, -np.cos(arc)], -1) * length, bob.pose)
    nearest = np.clip(path, skittle.corners().min(0), skittle.corners().max(0))
    touches = np.argmax(np.linalg.norm(path - nearest, axis=1) < school.BOB)
    for beyond in rng.permutation([-rng.uniform(8, 11), rng.uniform(11, 14)]):
        released = round(touches + beyond)
        motion = simulate(world, route.seconds, [Release(bob, released)], coarse=True)
        setup = {"angle": released, "side": SIDES[-side], "skittle": skittle.label}
        takes.append(event.take(motion, eyes, setup, {}, {"release_degrees": released}))
    return takes


@_physical("wooden_block")
def tilting_board(stage: Stage, eyes: Eyes) -> list[Take]:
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

    route = hold(framing(stage, [body.corners() for body in (stand, board, *blocks)], -10, sway=5), 4)
    event = Event(world, route, board, lambda state: ", ".join(toppled(state)) or "all stand", blocks)
    limits = sorted(np.degrees(np.arctan2(*shape)) for shape in shapes)
    takes = []
    for angle in rng.permutation([limits[0] - 5, np.mean(limits[:2]), np.mean(limits[1:])])[:2].round():
        tilting = Drive(board, glide(pivot, [(2.5, pivot @ pose(turn=(0, side * angle, 0)))]))
        motion = simulate(world, route.seconds, [tilting], coarse=True)
        down = toppled(motion.at())
        result = {"toppled": list(down), "standing": [block.label for block in blocks if block.label not in down]}
        setup = {"angle": int(angle), "side": SIDES[side]}
        takes.append(event.take(motion, eyes, setup, result, {"tilt_degrees": int(angle)}))
    return takes


def _shapes(rng: np.random.Generator) -> Sequence[tuple[int, int]]:
    """Widths and heights in squares, of three blocks that topple at angles 7 degrees or more apart."""
    while True:
        shapes = [(int(rng.integers(1, 4)), int(rng.integers(3, 7))) for _ in range(3)]
        limits = np.sort([np.degrees(np.arctan2(*shape)) for shape in shapes])
        if np.diff(limits).min() >= 7 and limits[1:].mean() < 33:
            return shapes
