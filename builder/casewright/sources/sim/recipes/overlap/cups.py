"""Pouring: one oblique view gives a row of cups and the other a column, so that only both settle the depth."""

from dataclasses import replace
from itertools import product

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, moved, pose
from casewright.sources.sim.camera import heading
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.visibility import Overlap
from casewright.sources.sim.props import cell_vessels as vessels
from casewright.sources.sim.props import signs
from casewright.sources.sim.props.cell_vessels import BEAD
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import receiver_judge
from casewright.sources.sim.recipes.overlap.rig import Rig, attach, box_corners
from casewright.sources.sim.recipes.overlap.twins import OverlapEvent, Problem, square_size
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Prop, World

_PITCH, _TRAY = 0.078, 0.052  # between cups, and the tray's height
_CUP_RADIUS, _CUP_HEIGHT = 0.031, 0.036
_SCOOP_RADIUS, _SCOOP_HEIGHT = 0.019, 0.03
_SIDEWAYS = (-90, 0, 0)  # the hand points to the table's front
_POURING = (-0.024, 0, 0.078)  # the grip, from the foot of the cup that is filled


@recipe(
    levels=Ladder(
        easy=level(4, 2, cups=[2, 3], turn=90),
        medium=level(4, 2, cups=[4, 5], turn=115),
        hard=level(9, 3, cups=[7, 8], turn=140),
    ),
    claims=(Overlap,),
    foregrounds=("beads",),
    media=TWO_VIEWS,
)
def grid_pour(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which row of a tray of cups is marked. View 2 shows the marked row on the next side."""
    rng, rig, size, count = (
        stage.rng,
        Rig.for_two(stage),
        square_size(stage),
        int(stage.rng.choice(stage.level["cups"])),
    )
    colours, half = m.paints(rng, size), count * _PITCH / 2
    lines = (np.arange(count) + 0.5) * _PITCH - half
    columns, rows = (rng.permutation(count)[:size] for _ in range(2))
    pattern = rng.permutation(np.arange(count**2) % size).reshape(count, count)
    pattern[np.ix_(columns, rows)] = np.add.outer(range(size), range(size)) % size
    tray = rig.put(_tray(count), yaw=45 * rig.front)
    props = [_cup(colour) for colour in colours]
    cups = {
        (i, j): attach(
            rig.room, props[pattern[i, j]], tray, pose((lines[i], lines[j], _TRAY)), props[pattern[i, j]].name
        )
        for i, j in product(range(count), repeat=2)
    }
    candidates = {each.label: each for each in (cups[column, rows[0]] for column in columns)}
    robot = rig.robot(0.15, _SIDEWAYS, 2 * _SCOOP_RADIUS + 0.004)
    scoop, beads = _scoop_of_beads(rig.room, robot.grip)

    def play(world: World, first: int, second: int) -> OverlapEvent:
        column, row = columns[first], rows[second]
        places = (lines[column], -half, _TRAY / 2), (rig.front * half, lines[row], _TRAY / 2)
        for name, at, yaw in zip(("first mark", "second mark"), places, (0, 90 * rig.front), strict=True):
            attach(world, signs.triangle_card(name, _PITCH - 0.012, _TRAY - 0.006), tray, pose(at, (0, 0, yaw)))
        grip = cups[column, row].pose[:3, 3] + _POURING
        tipped = pose(grip, (0, 140, 0)) @ pose(turn=_SIDEWAYS)
        moves = robot.holding(scoop).move(grip + (0, 0, 0.03), 1.3).move(grip, 0.2).move(tipped, 1.1)
        motion = simulate(world, moves.time + 0.4, moves.actions, coarse=True)
        return OverlapEvent(motion, receiver_judge(list(cups.values()), beads), beads[0], candidates)

    framed = moved(box_corners((-half, -half, 0), (half, half, _TRAY + _CUP_HEIGHT)), pose(turn=(0, 0, 45)))
    yaws = [90 + rig.front * (90 + side * stage.level["turn"] / 2 + rng.uniform(-4, 4)) for side in (-1, 1)]
    depths = [sorted(min(line, count - 1 - line) for line in each.tolist()) for each in (columns, rows)]
    return Problem(
        room=rig.room,
        views=rig.fixed_views(np.concatenate([framed, rig.back_points]), yaws, -38),
        clues=(["first mark"], ["second mark"]),
        anchors=[*rig.landmarks, *candidates],
        layout=f"{count} by {count} cups, with marks {depths[0]} and {depths[1]} rows from an edge",
    ).twins(size, play)


def _tray(count: int) -> Prop:
    """A raised tray, with a line between each two rows that runs down its sides."""
    p, side = Prop("tray"), count * _PITCH
    p.box((side, side, _TRAY), (0, 0, _TRAY / 2), m.PINE, bevel=0.002, solid=True)
    for yaw, line in product((0, 90), np.arange(1, count) * _PITCH - side / 2):
        p.box((0.003, side + 0.001, _TRAY), line * heading(yaw) + (0, 0, _TRAY / 2 + 0.0005), m.WALNUT, (0, 0, yaw))
    return p


def _cup(colour: str) -> Prop:
    cup = vessels.scoop(_CUP_RADIUS, _CUP_HEIGHT)
    meshes = [mesh for each in cup.parts.values() for mesh in each]
    return replace(cup, name=f"{colour} cup", parts={m.satin(m.PAINTS[colour]): meshes})


def _scoop_of_beads(world: World, grip: Array) -> tuple[Body, list[Body]]:
    foot, bead = grip - (0, 0, _SCOOP_HEIGHT / 2), vessels.bead(m.WHITE)
    scoop = world.place(vessels.scoop(_SCOOP_RADIUS, _SCOOP_HEIGHT), foot, moves="free")
    spots = [foot + 1.17 * BEAD * heading(yaw) + (0, 0, 0.005 + BEAD) for yaw in (0, 120, 240)]
    spots += [foot + 1.02 * BEAD * heading(yaw) + (0, 0, 0.005 + 2.95 * BEAD) for yaw in (90, 270)]
    return scoop, [world.place(bead, spot, moves="free", part_of="beads") for spot in spots]
