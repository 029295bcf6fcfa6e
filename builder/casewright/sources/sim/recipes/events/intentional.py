"""Recipes in which one named thing is changed as instructed, among others that must stay as they are.

On the easy level the prompt names it. On the others it is one of three look-alikes, found by one relation or two.
"""

from collections.abc import Callable, Mapping

import numpy as np

from casewright.sources.sim import validator as v
from casewright.sources.sim.actions import Topple
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import Happens
from casewright.sources.sim.proofs.stillness import Alone
from casewright.sources.sim.props import jointed
from casewright.sources.sim.props.jointed import Jointed
from casewright.sources.sim.recipe_media import FIRST_FRAME
from casewright.sources.sim.recipes import SIDES, RecipeFunction, recipe
from casewright.sources.sim.recipes.events.look_alikes import move_one_of_a_bank, tip_one_of_a_row
from casewright.sources.sim.recipes.events.moving_parts import SECONDS, PartSet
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
_LEVELS = Ladder(
    easy=level(1, 1, relations=0),
    medium=level(1, 2, relations=1, things=9),
    hard=level(3, 3, relations=2, things=18),
)


def _intentional(*foregrounds: str) -> Callable[[RecipeFunction], RecipeFunction]:
    return recipe(
        v.anchors_visible,
        claims=(Happens, Alone),
        foregrounds=foregrounds,
        media=FIRST_FRAME,
        instructs=True,
        levels=_LEVELS,
    )


@_intentional()
def tip_over(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """One of a row of standing objects is tipped onto its side, into the room that its neighbours leave."""
    if stage.level["relations"]:
        return tip_one_of_a_row(stage, segmentation)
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
    route = hold(fit_camera(stage, [landing, *(body.corners() for body in (target, *others))], -18, sway=18), SECONDS)
    motion = simulate(world, route.seconds, [Topple(target, 90 - 90 * side, rng.uniform(0.1, 0.6))])
    event = Event(world, route, target, judge, evidence=others, layout=f"{len(others) + 1} unlike things")
    return [event.take(motion, segmentation, {"side": SIDES[side]}, {"others": [body.label for body in others]})]


@_intentional(*_OPENING)
def open_or_shut(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A drawer, door or lid is opened or shut. Its look-alikes start open or shut, and stay so."""
    if stage.level["relations"]:
        return move_one_of_a_bank(stage, segmentation, {"shut": 0, "open": 1})
    thing = _OPENING[str(stage.scene.foreground)](stage.rng)
    stops = {"shut": 0, "open": 1} | ({"half open": 0.5} if thing.stays_ajar else {})
    return [_move_part(stage, segmentation, thing, stops)]


@_intentional("lever")
def throw_lever(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """One lever of a bank is thrown to its other stop."""
    stops = {"left": 0, "right": 1}
    if stage.level["relations"]:
        return move_one_of_a_bank(stage, segmentation, stops)
    return [_move_part(stage, segmentation, jointed.levers(stage.rng), stops)]


def _move_part(stage: Stage, segmentation: SegmentationCache, thing: Jointed, stops: Mapping[str, float]) -> Take:
    """Move one part from one of its `stops`, which are fractions of its travel, to another.

    A loose object stands beside it.
    """
    world, rng, side = stage.room(), stage.rng, stage.side()
    base = pose((rng.uniform(-0.2, 0.2), rng.uniform(-0.14, -0.08), TOP), (0, 0, rng.uniform(-8, 8)))
    part = thing.parts[rng.integers(len(thing.parts))]
    start, goal = (str(name) for name in rng.permutation(list(stops))[:2])
    starts = {each: start if each is part else list(stops)[int(rng.random() < 0.4)] for each in thing.parts}
    mechanism = PartSet(world, thing, base, stops, starts)
    beside = base @ pose((thing.frame.bounds[int(side > 0), 0] + side * 0.13, 0, 0))
    loose = world.place(stage.prop(str(rng.choice(_STANDING))), beside, rng.uniform(0, 90), "free")
    target, evidence = mechanism.bodies[part], [*mechanism.bodies.values(), loose]
    motion = mechanism.move(part, goal, rng)
    points = [target.corners(motion.at()), *(body.corners() for body in (mechanism.frame, *evidence))]
    route = hold(fit_camera(stage, points, -21, side * rng.uniform(8, 22)), SECONDS)
    others = {each.prop.name: name for each, name in starts.items() if each is not part}
    layout = f"{thing.frame.name} with {len(thing.parts)} parts"
    event = Event(world, route, target, lambda state: mechanism.stop_of(part, state), evidence, layout=layout)
    setup = {"whole": mechanism.frame.label, "goal": goal}
    return event.take(motion, segmentation, setup, {"start": start, "others": dict(others), "loose": loose.label})
