"""Transport in two plain lanes: a load enters one on the near side, and ends in a receiver on the far side."""

from collections.abc import Sequence

import numpy as np

from casewright.sources.sim.actions import Belt
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import apparatus, tabletop
from casewright.sources.sim.props import cell_vessels as vessels
from casewright.sources.sim.props.cell_vessels import BEAD, RIM, RIM_HEIGHT
from casewright.sources.sim.recipes.msr.cell import FAR, LANES, NEAR, CellEvent, RobotCell, labels, receiver_judge
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import Take
from casewright.sources.sim.world import Body, Prop, World


def two_pipes(stage: Stage) -> list[Take]:
    """View 1 shows which funnel a ball is held over. View 2 shows whether the two pipes cross."""
    cell = RobotCell.of(stage)
    colour, *colours = materials.paints(stage.rng, 3)
    kinds, apart, reach = vessels.receivers(stage.rng, colours), cell.apart, stage.rng.uniform(0.9, 1.05)
    inlets = apparatus.pipes(
        "funnels",
        [[(-0.15, y, 0.33), (-0.15, y, 0.285), (-0.08, y, 0.262), (0.004, y, 0.255)] for y in (-apart, apart)],
    )
    for lane in LANES:
        apparatus.add_funnel(inlets, (-0.15, lane * apart, 0.33))
    cell.put(cell.room, inlets)

    def outlet(lane: int, crossing: int) -> list[tuple[float, float, float]]:
        start, end, sag = lane * apart, crossing * lane * apart, 0.042 * lane
        bends = [(0.004, start, 0.255), (0.08, start, 0.25), (0.16, start * 0.9, 0.205 + sag)]
        bends += [(0.31, end * 0.9, 0.188 + sag), (0.4, end, 0.148), (0.48, end, 0.14), (0.5, end, 0.105)]
        return [(x * reach, y, z) for x, y, z in bends]

    outlets = {way: apparatus.pipes("pipes", [outlet(lane, way) for lane in LANES]) for way in LANES}

    def play(world: World, lane: int, crossing: int) -> CellEvent:
        cell.put(world, outlets[crossing])
        receivers = _receivers(cell, world, kinds, 0.51 * reach)
        ball = cell.put(world, tabletop.striped_ball(colour), (-0.15, lane * apart, 0.415), moves="free")
        robot = cell.robot(world, NEAR, lane, ball.pose, 2 * tabletop.BALL_RADIUS).holding(ball).wait(0.2).release()
        motion = simulate(world, 3, robot.actions)
        near, far = [ball.label, "funnels"], ["pipes", *labels(receivers)]
        return CellEvent(
            motion=motion,
            judge=receiver_judge(receivers, [ball]),
            target=ball.label,
            near=near,
            far=far,
            setup={"load": ball.label},
            candidates=receivers,
            mover=ball,
        )

    return cell.twins(cell.cameras((-0.15, 0.33, 0.95, -12), (0.32, 0.13, 1.0, -30)), play, "2 pipes that may cross")


def block_chutes(stage: Stage) -> list[Take]:
    """View 1 shows which chute a block is held over. View 2 shows which receiver stands under each."""
    cell = _with_chutes(stage)
    kinds, block = (
        vessels.receivers(stage.rng, materials.paints(stage.rng, 2)),
        Prop("wooden block", 0.05, friction=0.15),
    )
    block.box(size := stage.rng.uniform(0.04, 0.052, 3), (0, 0, 0), materials.OAK, solid=True)

    def play(world: World, lane: int, order: int) -> CellEvent:
        receivers = _receivers(cell, world, kinds[::order], 0.24)
        load = cell.put(world, block, (-0.17, lane * cell.apart, 0.3), moves="free")
        robot = cell.robot(world, NEAR, lane, load.pose, size[1]).holding(load).shift((0, 0, -0.055), 0.5).release()
        motion = simulate(world, 2.5, robot.actions)
        far = ["chutes", *labels(receivers)]
        return CellEvent(
            motion=motion,
            judge=receiver_judge(receivers, [load]),
            target=load.label,
            near=[load.label, "chutes"],
            far=far,
            setup={"load": load.label},
            candidates=receivers,
            mover=load,
        )

    return cell.twins(cell.cameras((-0.14, 0.24, 0.9, -20), (0.2, 0.1, 0.85, -27)), play, "2 straight chutes")


def bead_chutes(stage: Stage) -> list[Take]:
    """View 1 shows which chute a cup of beads is held over. View 2 shows which receiver stands under each."""
    cell = _with_chutes(stage)
    colour, *colours = materials.paints(stage.rng, 3)
    kinds, bead = vessels.receivers(stage.rng, colours), vessels.bead(materials.gloss(materials.PAINTS[colour]))
    layers = int(stage.rng.integers(4, 6))
    radius, tall = 3.3 * BEAD, (2 * layers - 1.2) * BEAD

    def play(world: World, lane: int, order: int) -> CellEvent:
        receivers = _receivers(cell, world, kinds[::order], 0.24)
        foot = np.array([-0.21, lane * cell.apart, 0.265])
        cup = cell.put(world, vessels.scoop(radius, tall), foot, moves="free")
        beads = [cell.put(world, bead, foot + at, moves="free", part_of="beads") for at in vessels.packed_beads(layers)]
        sideways = pose(turn=(-90 * lane, 0, 0)) @ pose(turn=(0, 0, 90))
        upright, tipped = (cell.pose(foot + (0, 0, tall / 2), (0, angle, 0)) @ sideways for angle in (0, 135))
        robot = cell.robot(world, NEAR, lane, upright, 2 * radius + 0.004).holding(cup).move(tipped, 1.5)
        motion = simulate(world, 3, robot.actions, coarse=True)
        near, far = ["beads", cup.label, "chutes"], ["chutes", *labels(receivers)]
        return CellEvent(
            motion=motion,
            judge=receiver_judge(receivers, beads),
            target="beads",
            near=near,
            far=far,
            setup={"load": f"{colour} beads"},
            candidates=receivers,
            mover=beads[0],
        )

    return cell.twins(cell.cameras((-0.16, 0.24, 0.78, -27), (0.2, 0.1, 0.85, -27)), play, "2 straight chutes")


def two_belts(stage: Stage) -> list[Take]:
    """View 1 shows which conveyor a parcel is held over. View 2 shows which receiver stands at the end of each."""
    high, end = 0.11, stage.rng.uniform(0.2, 0.3)
    cell = RobotCell.of(stage, hatch=(0.12, high - 0.03, high + 0.08))
    kinds, (long, wide, tall) = (
        vessels.receivers(stage.rng, materials.paints(stage.rng, 2)),
        stage.rng.uniform(0.05, 0.062, 3),
    )
    belt = vessels.conveyor(0.3 + end, high)
    belts = [
        cell.put(cell.room, belt, ((end - 0.3) / 2, lane * cell.apart, 0), moves="driven", part_of="conveyors")
        for lane in LANES
    ]
    running = [Belt(belt, cell.pose()[:3, 0] * 0.3) for belt in belts]

    def play(world: World, lane: int, order: int) -> CellEvent:
        receivers = _receivers(cell, world, kinds[::order], end + RIM - 0.012)
        load = cell.put(world, vessels.parcel((long, wide, tall)), (-0.2, lane * cell.apart, high + 0.05), moves="free")
        robot = cell.robot(world, NEAR, lane, load.pose @ pose((0, 0, tall - 0.015)), wide).holding(load)
        robot = robot.shift((0, 0, -0.046), 0.5).release().shift((0, 0, 0.08), 0.3)
        motion = simulate(world, 3.2, [*robot.actions, *running], coarse=True)
        far = ["conveyors", *labels(receivers)]
        return CellEvent(
            motion=motion,
            judge=receiver_judge(receivers, [load], 0.01),
            target=load.label,
            near=[load.label, "conveyors"],
            far=far,
            candidates=receivers,
            mover=load,
        )

    return cell.twins(cell.cameras((-0.16, 0.16, 0.9, -24), (end - 0.02, 0.08, 0.9, -29)), play, "2 straight belts")


def _receivers(cell: RobotCell, world: World, kinds: Sequence[Prop], x: float) -> list[Body]:
    """Place a receiver in each lane. The far gripper steadies one by its rim."""
    cell.robot(world, FAR, cell.side, cell.pose((x, cell.side * (cell.apart + RIM), RIM_HEIGHT - 0.005)), 0.008)
    return [cell.put(world, kind, (x, lane * cell.apart, 0)) for kind, lane in zip(kinds, LANES, strict=True)]


def _with_chutes(stage: Stage) -> RobotCell:
    """Build a cell with a chute in each lane, from x = -0.24, through the partition, to x = 0.16."""
    cell = RobotCell.of(stage, hatch=(0.11, 0.13, 0.23))
    chute = vessels.chute(0.42, 0.088, metal=bool(stage.rng.integers(2)))
    for lane in LANES:
        cell.put(cell.room, chute, (-0.04, lane * cell.apart, 0.15), (0, 17, 0), part_of="chutes")
        cell.put(cell.room, vessels.prop_stand(0.192), (-0.2, lane * cell.apart, 0), part_of="chutes")
    return cell
