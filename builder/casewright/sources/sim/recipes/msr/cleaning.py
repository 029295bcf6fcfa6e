"""Cleaning: a spill is swept through the partition."""

from itertools import product

from casewright.sources.sim.actions import Drive, glide
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import cell_parts as parts
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import FAR, NEAR, CellEvent, RobotCell, labels, receiver_judge
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import World

_SPILLS = {
    "bread crumbs": Material((0.8, 0.66, 0.4)),
    "sugar lumps": Material((0.85, 0.85, 0.82)),
    "bits of charcoal": Material((0.015, 0.015, 0.015)),
}


@recipe(cases=4, foregrounds=("crumbs",), media=TWO_VIEWS)
def crumb_sweep(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which slot a brush and a spill are lined up with. View 2 shows which slot has the dustpan."""
    rng, cell = stage.rng, RobotCell.of(stage, hatch=(0.13, 0.002, 0.075))
    colours, spill = materials.paints(rng, 2), str(rng.choice(list(_SPILLS)))
    grid = rng.permutation(list(product((-0.14, -0.12, -0.1, -0.08, -0.06), (-0.03, -0.01, 0.01, 0.03))))
    crumbs = [
        (parts.crumb(rng, _SPILLS[spill]), spot + rng.uniform(-0.002, 0.002, 2), rng.uniform(0, 90))
        for spot in grid[: rng.integers(11, 17)]
    ]

    def play(world: World, lane: int, panned: int) -> CellEvent:
        pan = cell.put(world, parts.dustpan(colours[0]), (0.1, panned * cell.apart, 0))
        cloth = cell.put(world, parts.mat("cloth", colours[1], 0.19, 0.16), (0.11, -panned * cell.apart, 0))
        cell.robot(world, FAR, panned, cell.pose((0.27, panned * cell.apart, 0.048), (0, 70, 0)), 0.018)
        y = lane * cell.apart
        loose = [
            cell.put(world, crumb, (x, y + aside, 0), (0, 0, yaw), "free", spill) for crumb, (x, aside), yaw in crumbs
        ]
        brush, stroke = (
            cell.put(world, parts.brush(0.17), (-0.18, y, 0.0005), moves="driven"),
            cell.pose()[:3, 0] * 0.26,
        )
        robot = cell.robot(world, NEAR, lane, cell.pose((-0.33, y, 0.053), (0, -70, 0)), 0.014).shift(stroke, 1.8)
        sweeping = Drive(brush, glide(brush.pose, [(1.8, brush.pose[:3, 3] + stroke)]))
        motion = simulate(world, 2.1, [*robot.actions, sweeping], coarse=True)
        judge = receiver_judge([pan, cloth], loose, above=0.02)
        return CellEvent(
            motion=motion,
            judge=judge,
            target=spill,
            near=[spill, brush.label],
            far=labels([pan, cloth]),
            setup={"spill": spill},
        )

    return cell.twins(cell.cameras((-0.18, 0.04, 0.82, -50), (0.17, 0.04, 0.78, -46)), play)
