"""Recipes in which something runs by itself while the camera looks away. The first frame decides where it ends."""

from collections.abc import Callable

import numpy as np

from casewright.sources.sim import validator as v
from casewright.sources.sim.actions import Belt, Motor
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import moved, pose
from casewright.sources.sim.camera import heading
from casewright.sources.sim.motion import tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import Happens
from casewright.sources.sim.proofs.visibility import Offscreen
from casewright.sources.sim.props import apparatus, runs, tabletop
from casewright.sources.sim.recipe_media import FIRST_FRAME
from casewright.sources.sim.recipes import SIDES, RecipeFunction, recipe
from casewright.sources.sim.recipes.events.staging import Event, container_of, directions, fit_camera, look_away, padded
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Joint, State


def _offscreen(foreground: str) -> Callable[[RecipeFunction], RecipeFunction]:
    checks = (v.anchors_visible, v.path_free, v.leaves_and_returns)
    return recipe(
        *checks, claims=(Happens, Offscreen), foregrounds=(foreground,), perspective="first_person", media=FIRST_FRAME
    )


@_offscreen("dominoes")
def domino_run(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A ball rolls down a ramp toward a row of dominoes, which may bend, and may have a gap that stops the run."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    slope, count, bend = rng.uniform(4.6, 5.2), int(rng.integers(6, 12)), rng.uniform(-5, 4)
    gap_after = int(rng.integers(2, count - 1)) if rng.random() < 0.7 else count
    foot = pose((-side * rng.uniform(0, 0.25), rng.uniform(-0.2, -0.1), TOP), (0, 0, 90 - 90 * side))
    ramp = world.place(apparatus.ramp(0.26, slope), foot)
    prop = tabletop.striped_ball(m.paints(rng, 1)[0])
    prop.mass = 0.04
    ball = world.place(prop, foot @ pose(apparatus.on_ramp(0.23, slope)), moves="free")
    spot, dominoes = foot @ pose((0.08, 0, 0)), []
    for index in range(1, count + 1):
        dominoes.append(world.place(tabletop.domino(rng), spot, moves="free", part_of="row of dominoes"))
        spot = spot @ pose((0.17 if index == gap_after else 0.044, 0, 0), (0, 0, side * bend))

    def fallen(state: State) -> int:
        return sum(tilt(state, domino) > 20 for domino in dominoes)

    def judge(state: State) -> str | None:
        return f"{down} of {count} fall" if (down := fallen(state)) in (gap_after, count) else None

    landing = moved((0.06, 0, 0), spot)
    camera = fit_camera(stage, [landing, *(body.corners() for body in (ramp, ball, *dominoes))], -21, -side * 18)
    route = look_away(stage, camera, 5, at_once=SIDES[-side])
    motion = simulate(world, route.seconds, coarse=True)
    result = {"fallen": fallen(motion.at()), "standing": count - fallen(motion.at())}
    event = Event(world, route, dominoes[0], judge, evidence=[ball, ramp])
    return [event.take(motion, segmentation, {"ball": ball.label, **directions(route)}, result)]


@_offscreen("marble_maze")
def marble_drop(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A marble rolls down three tiers of sloping rails, among rails that it never meets, into one of four bins."""
    world, rng = stage.room(), stage.rng
    base = pose((rng.uniform(-0.3, 0.3), rng.uniform(-0.2, -0.05), TOP), (0, 0, rng.uniform(-6, 6)))
    start = column = int(rng.integers(4))
    tiers = []
    for _ in range(3):
        end = int(rng.choice([other for other in range(4) if 1 <= abs(other - column) <= 2]))
        free = [other for other in range(4) if not min(column, end) <= other <= max(column, end)]
        spare = [tuple(rng.permutation(free))] if len(free) == 2 and free[1] - free[0] == 1 else []
        tiers.append([(column, end), *spare])
        column = end
    board = world.place(runs.marble_board(tiers, rng), base)
    bins = [
        world.place(runs.tub(f"{colour} bin", colour, runs.COLUMN - 0.004, 0.09, 0.04), base @ runs.under(index))
        for index, colour in enumerate(m.paints(rng, 4))
    ]
    world.rigging += map(padded, bins)
    marble = world.place(runs.marble(rng), base @ runs.marble_start(start), moves="free")
    camera = fit_camera(stage, [body.corners() for body in (board, *bins)], -17)
    route = look_away(stage, camera, 6, at_once=SIDES[stage.side()])
    event = Event(world, route, marble, lambda state: container_of(state, marble, bins), evidence=[board, *bins])
    return [event.take(simulate(world, route.seconds, coarse=True), segmentation, directions(route), {})]


@_offscreen("beads")
def bead_hopper(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A hopper's shutter creeps open, and its beads run down a chute that ends over one of four tubs."""
    world, rng = stage.room(), stage.rng
    base = pose((rng.uniform(-0.3, 0.3), rng.uniform(-0.2, -0.05), TOP), (0, 0, rng.uniform(-8, 8)))
    places = np.array([-2, -1, 1, 2]) * rng.uniform(0.15, 0.17)
    tubs = [
        world.place(runs.tub(f"{colour} tub", colour, 0.14, 0.13, 0.05), base @ pose((x, 0, 0)))
        for colour, x in zip(m.paints(rng, 4), places, strict=True)
    ]
    world.rigging += map(padded, tubs)
    hopper, chute = world.place(runs.hopper(rng), base), world.place(runs.chute(rng.choice(places)), base)
    shutter = world.place(runs.shutter(), base @ pose((0, 0, runs.OUTLET)), moves=Joint("slide", (stage.side(), 0, 0)))
    kind = runs.bead(rng)
    beads = [
        world.place(kind, base @ pose(at), moves="free", part_of="beads") for at in runs.heap(int(rng.integers(10, 17)))
    ]

    def judge(state: State) -> str | None:
        held = {container_of(state, bead, tubs) for bead in beads}
        return held.pop() if len(held) == 1 else None

    route = look_away(stage, fit_camera(stage, [body.corners() for body in (hopper, *tubs)], -21), 6)
    motion = simulate(world, route.seconds, [Motor(shutter, 0.035, 0.11)], coarse=True)
    event = Event(world, route, beads[0], judge, evidence=[hopper, chute, *tubs])
    return [event.take(motion, segmentation, directions(route), {})]


@_offscreen("model_conveyor")
def belt_sorter(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A belt carries a parcel to the first gate that lies across it, or else to its end. Each has a crate below."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    base = pose((rng.uniform(-0.2, 0.2) - side * 0.08, rng.uniform(-0.08, 0.02), TOP))
    frame = world.place(runs.conveyor_frame(side), base)
    belt = world.place(runs.belt(), base, moves="driven")
    exit_taken, outlets = int(rng.integers(3)), np.array([0, 0.27]) + rng.uniform(-0.02, 0.02)
    across = [index == exit_taken or (index > exit_taken and rng.random() < 0.5) for index in range(2)]
    gates = [
        world.place(runs.gate(side, shut), base @ pose((side * x, 0, runs.BELT_TOP)))
        for x, shut in zip(outlets, across, strict=True)
    ]
    spots = [*((side * (x - 0.02), -0.15, 0) for x in outlets), (side * (runs.BELT_LENGTH / 2 + 0.07), 0, 0)]
    crates = [
        world.place(runs.tub(f"{colour} crate", colour, 0.19, 0.17, 0.055), base @ pose(at))
        for colour, at in zip(m.paints(rng, 3), spots, strict=True)
    ]
    start = base @ pose((-side * rng.uniform(0.31, 0.35), 0, runs.BELT_TOP))
    parcel = world.place(runs.parcel(rng), start, rng.uniform(-10, 10), "free")
    speed = int(rng.integers(15, 21))
    route = look_away(stage, fit_camera(stage, [body.corners() for body in (frame, *gates, *crates)], -31), 7)
    motion = simulate(world, route.seconds, [Belt(belt, heading(90 - 90 * side) * speed / 100)], coarse=True)
    event = Event(
        world, route, parcel, lambda state: container_of(state, parcel, crates), evidence=[belt, *gates, *crates]
    )
    return [event.take(motion, segmentation, {"side": SIDES[side], "speed": speed, **directions(route)}, {})]
