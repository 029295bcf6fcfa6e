"""The offscreen recipe in which a conveyor carries a parcel to one of three crates."""

from collections.abc import Sequence

import numpy as np

from casewright.sources.sim.actions import Belt
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.camera import heading
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import Rng, runs, tracks
from casewright.sources.sim.recipes import SIDES
from casewright.sources.sim.recipes.events.families import endings, glance_away, offscreen
from casewright.sources.sim.recipes.events.staging import (
    Event,
    container_of,
    directions,
    fit_camera,
    options_of,
    padded,
)
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take

Guide = tuple[int, int]  # the lane that it blocks, and the lane to which it leads
_GUIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
_PITCH, _LEAD = 0.22, 0.15  # the belt's length for each guide, and before the first
_LEVELS = Ladder(
    easy=level(1, 1, guides=0, speeds=[21, 25]),
    medium=level(3, 2, guides=3, meets=1, speeds=[30, 36]),
    hard=level(3, 3, guides=6, meets=3, speeds=[50, 56]),
)


@offscreen(_LEVELS, "model_conveyor")
def belt_sorter(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A belt carries a parcel past fixed gates, which steer it to a crate."""
    return (_across_lanes if stage.level["guides"] else _off_the_side)(stage, segmentation)


def _off_the_side(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage a parcel that leaves at the first gate which lies across the belt, or else at its end."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    base = pose((rng.uniform(-0.2, 0.2) - side * 0.08, rng.uniform(-0.08, 0.02), TOP))
    frame = world.place(runs.conveyor_frame(side), base)
    belt = world.place(runs.belt(), base, moves="driven")
    [exit_taken], outlets = endings(stage, 3), np.array([0, 0.27]) + rng.uniform(-0.02, 0.02)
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
    route = glance_away(stage, fit_camera(stage, [body.corners() for body in (frame, *gates, *crates)], -31), side)
    evidence, layout = [belt, *gates, *crates], f"two gates, across: {across}"
    event = Event(
        world, route, parcel, lambda at: container_of(at, parcel, crates), evidence, options_of(crates), parcel, layout
    )
    return _run([event], side, int(rng.integers(*stage.level["speeds"])), segmentation)


def _across_lanes(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage a belt of three lanes, each of which ends over a crate. Twins differ in the guides between the lanes."""
    room, side, rng, count = stage.room(), stage.side(), stage.rng, stage.level["guides"]
    length, lane = _LEAD + count * _PITCH, int(rng.integers(-1, 2))
    base = pose((-side * 0.09, rng.uniform(-0.16, -0.12), TOP), (0, 0, 90 - 90 * side))
    frame, belt = room.place(tracks.laned_frame(length), base), room.place(tracks.laned_belt(length), base, 0, "driven")
    crates = [
        room.place(
            runs.tub(f"{colour} crate", colour, 0.22, tracks.LANE + 0.018, 0.05),
            base @ pose((length / 2 + 0.09, index * (tracks.LANE + 0.02), 0)),
        )
        for index, colour in enumerate(m.paints(rng, 3), start=-1)
    ]
    room.rigging += map(padded, crates)
    start = base @ pose((0.06 - length / 2, lane * tracks.LANE, runs.BELT_TOP))
    parcel = room.place(runs.parcel(rng), start, 0, "free")
    route = glance_away(stage, fit_camera(stage, [body.corners() for body in (frame, *crates)], -42, sway=4), side)
    places, events = _LEAD - length / 2 + _PITCH * (np.arange(count) + 0.4), []
    layout = f"{count} guides, starting in {'an outer' if lane else 'the middle'} lane"
    for index in endings(stage, len(crates)):
        world, guides = room.copy(), _guides(rng, count, (lane, index - 1), stage.level["meets"])
        bars = world.place(tracks.guides([(x, *guide) for x, guide in zip(places, guides, strict=True)]), base)
        events.append(
            Event(
                world,
                route,
                parcel,
                lambda at: container_of(at, parcel, crates),
                [belt, bars, *crates],
                options_of(crates),
                parcel,
                layout,
            )
        )
    return _run(events, side, int(rng.integers(*stage.level["speeds"])), segmentation)


def _guides(rng: Rng, count: int, lanes: tuple[int, int], meets: int) -> list[Guide]:
    """Return guides that take a parcel from the first of `lanes` to the second. It `meets` that many, or one more.

    None leads into the lane that the parcel is in, since its tip would brush the parcel.
    """
    while True:
        lane, met, guides = lanes[0], 0, []
        for _ in range(count):
            possible = [guide for guide in _GUIDES if guide[1] != lane]
            guides.append(guide := possible[rng.integers(len(possible))])
            if guide[0] == lane:
                lane, met = guide[1], met + 1
        if lane == lanes[1] and met - meets in (0, 1):
            return guides


def _run(events: Sequence[Event], side: int, speed: int, segmentation: SegmentationCache) -> list[Take]:
    """Run each twin's belt toward one side, at a speed in centimetres a second."""
    takes = []
    for event in events:
        running = Belt(event.world.bodies["belt"], heading(90 - 90 * side) * speed / 100)
        motion = simulate(event.world, event.route.seconds, [running], coarse=True)
        takes.append(
            event.take(motion, segmentation, {"side": SIDES[side], "speed": speed, **directions(event.route)}, {})
        )
    return takes
