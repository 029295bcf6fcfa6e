"""Recipes in which one named thing is changed as instructed, among others that must stay as they are."""

from collections.abc import Mapping

import numpy as np

from casewright.sources.sim import validator as v
from casewright.sources.sim.actions import Motor, Topple
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.motion import tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import Happens
from casewright.sources.sim.proofs.stillness import Alone
from casewright.sources.sim.props import jointed
from casewright.sources.sim.props.jointed import Jointed
from casewright.sources.sim.recipe_media import FIRST_FRAME
from casewright.sources.sim.recipes import SIDES, recipe
from casewright.sources.sim.recipes.events.staging import Event, fit_camera
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import hold
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import State

_STANDING = ("mug", "bottle", "tin_can", "milk_carton", "wooden_block")
_OPENING = {
    "drawer": jointed.chest,
    "cabinet_door": jointed.cabinet,
    "hinged_box": jointed.boxes,
    "laptop": jointed.laptops,
    "microwave": jointed.microwave,
}
_NEAR = 0.08  # of a joint's travel


@recipe(v.anchors_visible, claims=(Happens, Alone), media=FIRST_FRAME, instructs=True)
def tip_over(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """One of a row of standing objects is tipped onto its side, into the room that its neighbours leave."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    x = rng.uniform(-0.3, 0.3)
    target = world.place(stage.foreground(), (x, rng.uniform(-0.2, -0.05), TOP), 105 + 90 * side, "free")
    standing = [name for name in _STANDING if name != stage.scene.foreground]
    kinds = rng.permutation(stage.companions.among(standing) or standing)[: rng.integers(1, 4)]
    others = [
        world.place(stage.prop(kind), (x + side * away, rng.uniform(-0.15, 0.05), TOP), rng.uniform(0, 90), "free")
        for kind, away in zip(kinds, rng.permutation([-0.32, -0.16, 0.42]), strict=False)
    ]

    def judge(state: State) -> str | None:
        lying = tilt(state, target) > 70 and state[target.name][2, 3] > TOP
        return SIDES[1 if state[target.name][0, 2] > 0 else -1] if lying else None

    landing = target.corners() + np.array([side * target.prop.size[2], 0, 0])
    route = hold(fit_camera(stage, [landing, *(body.corners() for body in (target, *others))], -18, sway=18), 3)
    motion = simulate(world, route.seconds, [Topple(target, 90 - 90 * side, rng.uniform(0.1, 0.6))])
    event = Event(world, route, target, judge, evidence=others)
    return [event.take(motion, segmentation, {"side": SIDES[side]}, {"others": [body.label for body in others]})]


@recipe(v.anchors_visible, claims=(Happens, Alone), foregrounds=tuple(_OPENING), media=FIRST_FRAME, instructs=True)
def open_or_shut(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A drawer, door or lid is opened or shut. Its look-alikes start open or shut, and stay so."""
    thing = _OPENING[str(stage.scene.foreground)](stage.rng)
    stops = {"shut": 0, "open": 1} | ({"half open": 0.5} if thing.stays_ajar else {})
    return [_move_part(stage, segmentation, thing, stops)]


@recipe(v.anchors_visible, claims=(Happens, Alone), foregrounds=("lever",), media=FIRST_FRAME, instructs=True)
def throw_lever(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """One lever of a bank is thrown to its other stop."""
    return [_move_part(stage, segmentation, jointed.levers(stage.rng), {"left": 0, "right": 1})]


def _move_part(stage: Stage, segmentation: SegmentationCache, thing: Jointed, stops: Mapping[str, float]) -> Take:
    """Move one part from one of its `stops`, which are fractions of its travel, to another.

    A loose object stands beside it.
    """
    world, rng, side = stage.room(), stage.rng, stage.side()
    base = pose((rng.uniform(-0.2, 0.2), rng.uniform(-0.14, -0.08), TOP), (0, 0, rng.uniform(-8, 8)))
    frame = world.place(thing.frame, base)
    part = thing.parts[rng.integers(len(thing.parts))]
    start, goal = (str(name) for name in rng.permutation(list(stops))[:2])
    starts = {each: start if each is part else list(stops)[int(rng.random() < 0.4)] for each in thing.parts}
    bodies = {
        each: world.place(each.prop, base @ each.pose(stops[name]), moves=each.joint(stops[name]))
        for each, name in starts.items()
    }
    beside = base @ pose((thing.frame.bounds[int(side > 0), 0] + side * 0.13, 0, 0))
    loose = world.place(stage.prop(str(rng.choice(_STANDING))), beside, rng.uniform(0, 90), "free")
    target, travel = bodies[part], (stops[goal] - stops[start]) * part.travel

    def judge(state: State) -> str | None:
        share = part.share(np.linalg.inv(base) @ state[target.name])
        return next((name for name, stop in stops.items() if abs(share - stop) < _NEAR and name != start), None)

    motor = Motor(target, travel / rng.uniform(1.2, 2), abs(travel), rng.uniform(0.2, 0.6))
    motion = simulate(world, 3, [motor])
    points = [target.corners(motion.at()), *(body.corners() for body in (frame, loose, *bodies.values()))]
    route = hold(fit_camera(stage, points, -21, side * rng.uniform(8, 22)), 3)
    others = {each.prop.name: name for each, name in starts.items() if each is not part}
    return Event(world, route, target, judge, evidence=[*bodies.values(), loose]).take(
        motion,
        segmentation,
        {"whole": frame.label, "goal": goal},
        {"start": start, "others": dict(others), "loose": loose.label},
    )
