"""Cleaning: a spill is swept through the partition."""

from dataclasses import replace
from itertools import product

import numpy as np

from casewright.sources.sim import rope
from casewright.sources.sim.actions import Action, Drive, glide
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import cell_parts as parts
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import NEAR, CellEvent, RobotCell, labels, receiver_judge
from casewright.sources.sim.recipes.msr.overhead import EDGE, framing, idle_robot, robot_at, table_area
from casewright.sources.sim.recipes.msr.weave import Weave, WeaveSize, patterns
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import World

_SPILLS = {
    "bread crumbs": Material((0.8, 0.66, 0.4)),
    "sugar lumps": Material((0.85, 0.85, 0.82)),
    "bits of charcoal": Material((0.015, 0.015, 0.015)),
}
_SIZE = WeaveSize(lead=0.1, row=0.085, fan=0.02, tail=0.09, inner=0.18, woven=0.1, outer=0.1)
_HANDLE, _SPEED, _STEP = 0.12, 0.26, 0.01


@recipe(
    levels=Ladder(
        easy=level(4, 1, lanes=2, crossings=0),
        medium=level(4, 2, lanes=2, crossings=2),
        hard=level(9, 2, lanes=3, crossings=7),
    ),
    foregrounds=("crumbs",),
    media=TWO_VIEWS,
)
def crumb_sweep(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows the slot that a brush faces, or that its line leads to. View 2 shows what lies behind each slot."""
    rng, lanes, rows = stage.rng, stage.level["lanes"], stage.level["crossings"]
    cell = RobotCell.of(stage, hatch=(0.13, 0.002, 0.075), lanes=lanes, spacing=_SIZE.inner)
    colours, spill = materials.paints(rng, 3), str(rng.choice(list(_SPILLS)))
    kinds = [parts.dustpan(colours[0]), parts.mat("cloth", colours[1], 0.19, 0.16), parts.tray(colours[2])][:lanes]
    grid = rng.permutation(list(product((0.028, 0.052, 0.076), (-0.036, -0.012, 0.012, 0.036))))
    crumbs = [
        (parts.crumb(rng, _SPILLS[spill]), spot + rng.uniform(-0.001, 0.001, 2), rng.uniform(0, 90))
        for spot in grid[: rng.integers(10, 13)]
    ]
    weaves, start = Weave.family(rng, lanes, rows), int(rng.integers(lanes))
    size = _SIZE if rows else replace(_SIZE, woven=_SIZE.inner, outer=_SIZE.inner)
    motions: dict[int, Motion] = {}
    idle_robot(cell)

    def play(world: World, first: int, order: int) -> CellEvent:
        receivers = [
            cell.put(world, kind, (0.11, lane * cell.apart, 0))
            for kind, lane in zip(cell.rotated(kinds, order), cell.lanes, strict=True)
        ]
        weave = weaves[cell.index(first)]
        lines = weave.lines(NEAR, size)
        line = lines[weave.exits.index(start) if rows else cell.index(first)][::-1]
        marked = [cell.put(world, parts.tape(lines, weave.layers)).label] if rows else []
        loose = [cell.put(world, crumb, (*line[0] + at, 0), (0, 0, yaw), "free", spill) for crumb, at, yaw in crumbs]
        actions, seconds = _sweep(cell, world, line)
        if first not in motions:  # nothing collides with the receivers, so their order cannot change the motion
            motions[first] = simulate(world, seconds + 0.2, actions, coarse=True)
        return CellEvent(
            motion=replace(motions[first], world=world),
            judge=receiver_judge(receivers, loose, above=0.02),
            target=spill,
            near=[spill, "brush", *marked],
            far=labels(receivers),
            setup={"spill": spill, "lines": bool(rows)},
            candidates=receivers,
            mover=loose[0],
        )

    near = table_area(weaves[0].corners(NEAR, size)[0, -1, 0] - _HANDLE - 0.02, above=0.1)
    return cell.twins(
        framing(cell, near, table_area(0.32, 0.33, above=0.1)), play, f"{lanes} lanes, crossings {patterns(weaves)}"
    )


def _sweep(cell: RobotCell, world: World, line: Array) -> tuple[list[Action], float]:
    """Add a brush and its robot, and return the actions and the time that take it along a line and through a slot."""
    points = rope.spaced(np.vstack([line, line[-1] + (0.075, 0)]), _STEP)
    ahead = np.gradient(points, axis=0)
    yaws = 0.6 * np.degrees(np.arctan2(ahead[:, 1], ahead[:, 0]))
    poses = [cell.pose((*at, 0.0005), (0, 0, yaw)) for at, yaw in zip(points, yaws, strict=True)]
    brush = world.place(parts.brush(_HANDLE, pocket=0.08), poses[0], moves="driven")
    held = pose((0.015 - _HANDLE, 0, 0.053), (0, -70, 0))
    base = (0.5 * line[0, 0] - 0.3, (np.sign(line[0, 1]) or cell.side) * EDGE, 0)
    robot, keys = robot_at(cell, world, base, poses[0] @ held, width=0.014, reach=0.45 - 0.5 * line[0, 0]), []
    for placed in poses[1:]:
        robot = robot.move(placed @ held, _STEP / _SPEED)
        keys.append((robot.time, placed))
    return [*robot.actions, Drive(brush, glide(brush.pose, keys, ease=False))], robot.time
