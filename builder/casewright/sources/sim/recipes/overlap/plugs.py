"""Assembly: one wrist camera sees the sockets and the other the pins, whose pattern it sees mirrored."""

import numpy as np
from numpy.typing import NDArray

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.proofs.visibility import Overlap
from casewright.sources.sim.props import Rng, matching, signs
from casewright.sources.sim.props.cell_parts import column
from casewright.sources.sim.props.matching import PIN_LENGTH, PLUG_DEPTH, PLUG_SIDE
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.overlap.rig import Rig, attach, box_corners
from casewright.sources.sim.recipes.overlap.twins import (
    OverlapEvent,
    Problem,
    grasp_all,
    perform,
    square_size,
    wrist_robot,
)
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import State, World

Pattern = NDArray[np.bool_]  # as view 1 would see it, with rows from the top
_SLOT, _STAND = 0.098, 0.03  # the width of a place in the row, and the height of a plug's stand
_STOREY = PLUG_SIDE + 0.01
_CAMERAS_APART = 160  # degrees
_SYMMETRIC = ("111000000", "010010010", "101000101", "010111010", "000010000", "000101000")


@recipe(
    levels=Ladder(
        easy=level(4, 2, plugs=1, grid=3, mirrored=False),
        medium=level(4, 3, plugs=2, grid=3, mirrored=True),
        hard=level(9, 4, plugs=3, grid=4, mirrored=True),
    ),
    claims=(Overlap,),
    foregrounds=("peg",),
    media=TWO_VIEWS,
)
def plug_fit(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows the holes of each socket, and which plug has a cross. View 2 shows the pins of each plug."""
    rng, rig, size, count = stage.rng, Rig.for_two(stage), square_size(stage), stage.level["plugs"]
    if stage.level["mirrored"]:
        fitting = _near_patterns(rng, size, stage.level["grid"])
        sets = [[own, np.fliplr(fitting[other])] for own, other in zip(fitting, rng.permutation(size), strict=True)]
    else:
        fitting = [np.array([*each]).reshape(3, 3) == "1" for each in rng.permutation(_SYMMETRIC)[:size]]
        sets = [[own] for own in fitting]
    heights = [rng.permutation(_STAND + PLUG_SIDE / 2 + _STOREY * np.arange(len(each))) for each in sets]
    top, order = _STAND + _STOREY * len(sets[0]), rng.permutation(size + count)
    xs = _SLOT * (order - (size + count - 1) / 2)
    colours = m.paints(rng, size)
    blocks = [rig.put(matching.socket_block(c, top), (x, 0, 0)) for c, x in zip(colours, xs[:size], strict=True)]
    plugs = []
    for index, x in enumerate(xs[size:]):
        rig.put(column("stand", 0.04, _STAND, False, m.PINE), (x, 0, 0))
        at = rig.pose((x, 0, _STAND + PLUG_SIDE / 2))
        plugs.append(rig.room.place(matching.plug(), at, moves=None if index else "driven"))
    cross = attach(rig.room, signs.cross_card(0.05, 0.05), plugs[0], pose((0, -PLUG_DEPTH / 2, 0)))
    half = max(np.abs(xs).max() + _SLOT / 2, 0.22)
    framed, yaws = box_corners((-half, -0.02, 0), (half, 0.02, top)), rig.two_yaws(_CAMERAS_APART)
    views = rig.wrist_views(framed, yaws, -32, 0.9)
    back = rig.pose()[:3, 1] * -1

    def play(world: World, shift: int, pick: int) -> OverlapEvent:
        seats = {}
        for index, block in enumerate(blocks):
            own = (index + shift) % size
            for pattern, z in zip(sets[own], heights[own], strict=True):
                holes = attach(world, matching.contacts(pattern, False), block, pose((0, -PLUG_DEPTH / 2, z)), "holes")
                if np.array_equal(pattern, fitting[pick]):
                    seats[block.label] = holes.pose[:3, 3] + back * (PLUG_DEPTH / 2 + PIN_LENGTH)
        face = pose((0, PLUG_DEPTH / 2, 0), (0, 0, 180))
        pins = [
            attach(world, matching.contacts(np.fliplr(fitting[(pick + index) % size]), True), each, face, "pins")
            for index, each in enumerate(plugs)
        ]
        [seat], start = seats.values(), plugs[0].pose[:3, 3]
        moves = wrist_robot(views[0]).move(start + 0.09 * back, 0.9).move(start + 0.008 * back, 0.4)
        moves = grasp_all(moves, (plugs[0], cross, pins[0]), PLUG_SIDE).shift(0.11 * back + (0, 0, 0.01), 0.5)
        moves = moves.move(seat + 0.078 * back, 0.8).move(seat + 0.008 * back, 0.5)

        def seated(state: State) -> str | None:
            return next((name for name in seats if np.linalg.norm(state[plugs[0].name][:3, 3] - seat) < 0.002), None)

        return OverlapEvent(perform(world, moves), seated, plugs[0], {each.label: each for each in blocks})

    row = "".join("S" if index < size else "X" if index == size else "P" for index in np.argsort(order))
    return Problem(
        room=rig.room,
        views=views,
        clues=(["holes", cross.label], ["pins"]),
        anchors=[each.label for each in (*blocks, *plugs)],
        layout=f"{stage.level['grid']} by {stage.level['grid']} pins, in the row {min(row, row[::-1])}",
        ending=rig.fixed_views(framed * (1.3, 6, 1.3), [90 + 50 * rig.front], -32)[0].camera,
    ).twins(size, play)


def _near_patterns(rng: Rng, count: int, grid: int) -> list[Pattern]:
    """Return patterns that differ in the place of one pin. None is the mirror image of itself or of another."""
    while True:
        cells = rng.permutation(grid**2)
        shared, own = cells[: 2 * grid - 3], cells[2 * grid - 3 :][:count]
        patterns = [np.isin(np.arange(grid**2), [*shared, cell]).reshape(grid, grid) for cell in own]
        if all((one != np.fliplr(other)).sum() >= 4 for one in patterns for other in patterns):
            return patterns
