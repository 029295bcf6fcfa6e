"""Loading, pouring and transport: a load is led through the partition, and ends in a receiver on the far side."""

from dataclasses import replace

import numpy as np

from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array, moved, pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import cell_runs as parts
from casewright.sources.sim.props import cell_vessels as vessels
from casewright.sources.sim.props.cell_runs import BALL, BORE, GATE, INFEED, PITCH, SLIDER
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr import plain_lanes
from casewright.sources.sim.recipes.msr.cell import NEAR, CellEvent, RobotCell
from casewright.sources.sim.recipes.msr.mazes import Rollers, arrow_maze, gate_maze
from casewright.sources.sim.recipes.msr.overhead import LEVEL_HAND, robot_behind, table_area
from casewright.sources.sim.recipes.msr.runs import FAR_SIZE, Runs, elbow, sloping
from casewright.sources.sim.recipes.msr.weave import Routing, Weave, patterns
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Prop, World

_NEAR_SIZE = replace(FAR_SIZE, lead=0.13, fan=0.02, tail=0.04, outer=FAR_SIZE.woven)
_BOARD_TILT = 15
_WOVEN = Ladder(
    easy=level(4, 1, lanes=2, near_crossings=0),
    medium=level(4, 2, lanes=2, near_crossings=2, far_crossings=2),
    hard=level(9, 3, lanes=3, near_crossings=3, far_crossings=3),
)


@recipe(levels=_WOVEN, foregrounds=("ball",), media=TWO_VIEWS)
def pipe_drop(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which funnel a ball is held over, and where its pipe goes. View 2 shows how the pipes go on."""
    if not stage.level["near_crossings"]:
        return plain_lanes.two_pipes(stage)
    routing = Routing.of(stage)
    runs = Runs.of(stage, routing.far, closed=True)
    cell, lines = runs.cell, [_turned_up(line) for line in _inlets(routing, runs)]
    for line in lines:
        inlet = parts.pipe(line, runs.material)
        parts.add_funnel(inlet, line[0])
        parts.add_post(inlet, line[10])
        cell.put(cell.room, inlet, part_of=runs.label)

    def play(world: World, lane: int, state: int) -> CellEvent:
        strand = routing.near.exits.index(cell.index(lane))
        runs.place(world, state, strand, lines[strand])
        at = lines[strand][0] + (0, 0, 0.055)
        ball = cell.put(world, parts.ball(runs.spare_colour), at, moves="free")
        robot = robot_behind(cell, world, cell.pose(at, LEVEL_HAND), width=2 * BALL).holding(ball).wait(0.2).release()
        return runs.event(simulate(world, 3.2, robot.actions, coarse=True), [ball], [runs.label])

    return cell.twins(runs.cameras(_around(lines, runs)), play, routing.layout)


@recipe(levels=_WOVEN, foregrounds=("wooden_block",), media=TWO_VIEWS)
def chute_load(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which chute a block is held over, and where that goes. View 2 shows where the chutes end."""
    if not stage.level["near_crossings"]:
        return plain_lanes.block_chutes(stage)
    routing = Routing.of(stage)
    runs, block = Runs.of(stage, routing.far), Prop("wooden block", 0.05)
    block.box(SLIDER, (0, 0, SLIDER[2] / 2), materials.PINE)
    cell, lines = runs.cell, _inlets(routing, runs)
    for line in lines:
        inlet = parts.chute(line, runs.material)
        parts.add_post(inlet, line[3])
        cell.put(cell.room, inlet, part_of=runs.label)

    def play(world: World, lane: int, state: int) -> CellEvent:
        strand = routing.near.exits.index(cell.index(lane))
        runs.place(world, state, strand, lines[strand])
        at = lines[strand][3] + (0, 0, 0.02)
        load = cell.put(world, parts.slider(block), at, moves="free")
        robot = robot_behind(cell, world, cell.pose(at + (-0.008, 0, 0.02), LEVEL_HAND), width=SLIDER[1])
        robot = robot.holding(load).shift((0, 0, -0.03), 0.3).release()
        return runs.event(simulate(world, 3.4, robot.actions, coarse=True), [load], [runs.label])

    return cell.twins(runs.cameras(_around(lines, runs)), play, routing.layout)


@recipe(
    levels=Ladder(
        easy=level(4, 1, lanes=2, gate_rows=0),
        medium=level(4, 2, lanes=2, gate_rows=2, far_crossings=1),
        hard=level(9, 3, lanes=3, gate_rows=4, far_crossings=3),
    ),
    foregrounds=("beads",),
    media=TWO_VIEWS,
)
def bead_pour(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows where a cup of beads is held, and the gates that steer them. View 2 shows where the chutes end."""
    if not (rows := stage.level["gate_rows"]):
        return plain_lanes.bead_chutes(stage)
    runs, crossings = _after_maze(stage)
    cell, colour = runs.cell, runs.spare_colour
    mazes = [gate_maze(stage.rng, len(cell.lanes), rows, hatch) for hatch in range(len(cell.lanes))]
    boards, bead = (
        [parts.gate_board(gates) for gates, _ in mazes],
        vessels.bead(materials.gloss(materials.PAINTS[colour])),
    )
    foot, tilt, head = (0, 0, runs.level), (0, _BOARD_TILT, 0), -INFEED - GATE * rows
    radius, tall = 3.3 * vessels.BEAD, 0.034
    top = moved((head, 0, 0), pose(foot, tilt))
    _add_legs(cell, top + (0, 0, -0.02), len(cell.lanes) * PITCH - 0.05)

    def play(world: World, lane: int, state: int) -> CellEvent:
        hatch = cell.index(lane)
        runs.place(world, state, hatch)
        board = cell.put(world, boards[hatch], foot, tilt)
        at = top + (0.02, (mazes[hatch][1] - len(cell.lanes) + 1) * PITCH, 0.07)
        cup = cell.put(world, vessels.scoop(radius, tall), at, moves="free")
        beads = [cell.put(world, bead, at + each, moves="free", part_of="beads") for each in vessels.packed_beads(2)]
        sideways = pose(turn=(-90 * (np.sign(at[1]) or cell.side), 0, 0)) @ pose(turn=(0, 0, 90))
        upright, tipped = (cell.pose(at + (0, 0, tall / 2), (0, angle, 0)) @ sideways for angle in (0, 135))
        robot = robot_behind(cell, world, upright, width=2 * radius + 0.004).holding(cup).move(tipped, 1.1)
        motion = simulate(world, 2.8 + 0.35 * rows, robot.actions, coarse=True)
        return runs.event(motion, beads, [cup.label, board.label], load=f"{colour} beads", gates=True)

    near = np.vstack([table_area(0, level=runs.level), top + (-0.06, 0, 0.08)])
    counts = sorted(int(np.count_nonzero(gates)) for gates, _ in mazes)
    return cell.twins(runs.cameras(near), play, f"boards with {counts} gates in {rows} rows, and then {crossings}")


@recipe(
    levels=Ladder(
        easy=level(4, 1, lanes=2, tile_rows=0),
        medium=level(4, 2, lanes=2, tile_rows=3, route=5, far_crossings=1),
        hard=level(9, 3, lanes=3, tile_rows=5, route=12, far_crossings=3),
    ),
    foregrounds=("parcel",),
    media=TWO_VIEWS,
)
def belt_carry(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows the belt that a parcel is held over, and the arrows that steer it. View 2 shows where it ends."""
    if not (rows := stage.level["tile_rows"]):
        return plain_lanes.two_belts(stage)
    runs, crossings = _after_maze(stage)
    cell, lanes = runs.cell, len(runs.cell.lanes)
    mazes = [arrow_maze(stage.rng, lanes, rows, hatch, stage.level["route"]) for hatch in range(lanes)]
    decks, parcel = [parts.roller_deck(*maze) for maze in mazes], parts.slider(vessels.parcel(SLIDER))
    _add_legs(cell, np.array([(0.3 - rows) * PITCH, 0, runs.level - 0.02]), lanes * PITCH)

    def play(world: World, lane: int, state: int) -> CellEvent:
        hatch = cell.index(lane)
        runs.place(world, state, hatch)
        deck, (arrows, first) = cell.put(world, decks[hatch], (0, 0, runs.level)), mazes[hatch]
        at = np.array([first.real - INFEED, first.imag, runs.level + 0.025])
        load = cell.put(world, parcel, at, moves="free")
        robot = robot_behind(cell, world, cell.pose(at + (-0.008, 0, 0.02), LEVEL_HAND), width=SLIDER[1])
        robot = robot.holding(load).shift((0, 0, -0.023), 0.3).release()
        actions = [*robot.actions, Rollers(cell, load, arrows, robot.time)]
        return runs.event(simulate(world, 2 + 0.45 * rows, actions, coarse=True), [load], [deck.label], tiles=True)

    infeeds = sorted(round(abs(first.imag) / PITCH) for _, first in mazes)
    layout = f"{rows} rows of tiles, entered {infeeds} from the middle, and then {crossings}"
    return cell.twins(runs.cameras(table_area(-rows * PITCH - INFEED - 0.08, level=runs.level)), play, layout)


def _inlets(routing: Routing, runs: Runs) -> list[Array]:
    """Return the line of each run on the near side, from its top down to the partition."""
    return list(sloping(routing.near, NEAR, _NEAR_SIZE)[:, ::-1] + (0, 0, runs.level))


def _turned_up(line: Array) -> Array:
    """Return a near run's line with an upright mouth before it."""
    bend = elbow(line[0], NEAR)[::-1]
    return np.vstack([bend[0] + (0, 0, 0.012), bend, line])


def _around(lines: list[Array], runs: Runs) -> Array:
    """Return points that frame the near runs, what is held over them, and a strip of the partition."""
    return np.vstack([*(line + (-0.06, 0, 0.03) for line in lines), table_area(0, level=runs.level + BORE)])


def _after_maze(stage: Stage) -> tuple[Runs, str]:
    """Return the chutes that follow a maze, and their part of the layout."""
    weaves = Weave.family(stage.rng, stage.level["lanes"], stage.level["far_crossings"])
    return Runs.of(stage, weaves), f"{len(weaves)} chutes with crossings {patterns(weaves)}"


def _add_legs(cell: RobotCell, under: Array, aside: float) -> None:
    """Stand a leg on each side of a point, to hold up the back of a board."""
    for side in (-1, 1):
        cell.put(cell.room, vessels.prop_stand(under[2]), (under[0], side * aside, 0))
