"""Puzzles. The prompt names the rule, and the clip shows how it is being applied."""

from collections.abc import Iterator

import numpy as np

from casewright.sources.sim.actions import Action, Hold, Keyframe, glide
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, moved, pose, slab
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import games
from casewright.sources.sim.props.games import DISC_HEIGHT, DISC_PLAY, TOWER_BASE, TOWER_HEIGHT
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.sloping_board import Slope
from casewright.sources.sim.recipes.vdr.twins import PLACES, JitteredDrive, continuation_take, table_view, two_of
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Prop, State

_DISCS = 3
_CLEAR = TOWER_HEIGHT - TOWER_BASE + DISC_HEIGHT + 0.008  # the magnet's height as it carries a disc over the pegs
_THROW = 21  # degrees by which a switch stands to either side
_SLATE = m.Material((0.07, 0.085, 0.11))
_LANE, _BAYS_FROM = 0.1, 0.26


def hanoi_moves(discs: int, source: int, goal: int) -> Iterator[tuple[int, int]]:
    """Yield the shortest solution of a Tower of Hanoi, as pairs of pegs."""
    if discs:
        spare = 3 - source - goal
        yield from hanoi_moves(discs - 1, source, spare)
        yield source, goal
        yield from hanoi_moves(discs - 1, spare, goal)


def _solving(magnet: Body, discs: list[Body], pegs: Array, start: int, goal: int, pace: float) -> list[Action]:
    """Return the actions that solve the puzzle. Each move takes `pace` seconds."""
    stacks = [list(discs) if peg == start else [] for peg in range(3)]
    keys: list[Keyframe] = []
    holds: list[Action] = []
    for index, (source, to) in enumerate(hanoi_moves(len(discs), start, goal)):
        pick = DISC_HEIGHT * len(stacks[source])
        stacks[to].append(stacks[source].pop())
        drop = DISC_HEIGHT * len(stacks[to]) + 0.001
        shares = np.array([0.16, 0.3, 0.46, 0.72, 0.88, 1])
        stops = [(source, _CLEAR), (source, pick), (source, _CLEAR), (to, _CLEAR), (to, drop), (to, _CLEAR)]
        times = (index + shares) * pace
        keys += ((time, pegs[peg] + (0, 0, height)) for time, (peg, height) in zip(times, stops, strict=True))
        holds.append(Hold(stacks[to][-1], magnet, times[1], times[4]))
    return [JitteredDrive(magnet, glide(magnet.pose, keys)), *holds]


@recipe(cases=2, foregrounds=("tower_puzzle",), media=CLIP)
def hanoi_tower(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A magnet begins the shortest solution of a Tower of Hanoi. Twins differ in the peg that it is working toward."""
    world, rng = stage.room(), stage.rng
    spacing, start, pace = rng.uniform(0.125, 0.155), int(rng.integers(3)), rng.uniform(1.15, 1.3)
    stand = games.peg_board(spacing, (m.WALNUT, m.satin(m.muted(rng)))[rng.integers(2)])
    board = world.place(stand, (*rng.uniform((-0.35, -0.2), (0.35, 0.05)), TOP), rng.uniform(-10, 10))
    pegs = moved([(x, 0, TOWER_BASE) for x in (-spacing, 0, spacing)], board.pose)
    radii = np.linspace(rng.uniform(0.054, 0.06), 0.028, _DISCS)
    discs = [
        world.place(games.disc(colour, radius), pegs[start] + (0, 0, level * DISC_HEIGHT), moves="free")
        for level, (colour, radius) in enumerate(zip(m.paints(rng, _DISCS), radii, strict=True))
    ]
    magnet = world.place(games.magnet(), pegs[start] + (0, 0, _CLEAR), moves="driven")
    camera = table_view(stage, [board], -20, turn=18, also=list(pegs + (0, 0, _CLEAR + 0.05)))

    def judge(state: State) -> str | None:
        feet = np.array([state[each.name][:3, 3] - (0, 0, level * DISC_HEIGHT) for level, each in enumerate(discs)])
        stacked = (peg for peg in range(3) if np.linalg.norm(feet - pegs[peg], axis=1).max() < 2 * DISC_PLAY)
        return next((PLACES[peg] for peg in stacked if peg != start), None)

    solutions = (_solving(magnet, discs, pegs, start, int(goal), pace) for goal in (start + 1 + rng.permutation(2)) % 3)
    motions = (simulate(world, (2**_DISCS - 1) * pace + 0.1, actions, coarse=True) for actions in solutions)
    return [continuation_take(motion, camera, 2 * pace, judge, [*discs, board]) for motion in motions]


def _maze_walls(board: Prop) -> None:
    """Add one channel that forks, and forks again, into four bays."""
    for side in (-1, 1):
        outer = [(-0.45, 0.036), (-0.3, 0.036), (-0.1, 0.136), (0, 0.136), (0.13, 0.2)]
        inner = [(-0.17, 0), (-0.04, 0.064), (0, 0.064), (0.13, 0)]
        for line in (outer, inner, [(0.13, _LANE), (0.45, _LANE)]):
            games.add_wall(board, np.multiply(line, (1, side)), _SLATE)
        for filling in ([*outer[:3], (-0.1, 0.2), (-0.45, 0.2)], [*outer[2:], (-0.1, 0.2)], inner):
            block = slab(np.multiply(filling, (1, side)), games.WALL_HEIGHT - 0.002, 1e-5)
            board.add(block, _SLATE, (0, 0, games.WALL_HEIGHT / 2), (-90, 0, 0))
    games.add_wall(board, [(0.13, 0), (0.45, 0)], _SLATE)


def _bay(colour: str) -> Prop:
    p = Prop(f"{colour} bay", passable=True)
    p.box((0.45 - _BAYS_FROM, _LANE, 0.001), ((0.45 + _BAYS_FROM) / 2, 0, 0), m.satin(m.PAINTS[colour]))
    return p


@recipe(cases=2, foregrounds=("marble_maze",), media=CLIP)
def switch_maze(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Three switches are thrown, and a marble starts down a forking maze. Twins differ in how the switches end."""
    slope, rng = Slope.on_table(stage, "maze", 0.9, 4 * _LANE), stage.rng
    _maze_walls(slope.board)
    board = slope.place(slope.board)
    bays = [slope.place(_bay(colour), 0, (lane - 1.5) * _LANE) for lane, colour in enumerate(m.paints(rng, 4))]
    marble, gate = slope.held(games.plain_ball("marble", m.gloss((0.7, 0.08, 0.55))), -0.415, 0)
    pivots = [(-0.17, 0), (0.13, -_LANE), (0.13, _LANE)]
    switches = [slope.place(games.paddle(0.122), x, y, "driven", _THROW * stage.side()) for x, y in pivots]
    camera, seconds = table_view(stage, [board], -66, turn=7), rng.uniform(1.7, 2)

    def judge(state: State) -> str | None:
        x, y, _ = slope.where(state, marble)
        return bays[int(y // _LANE) + 2].label if x > _BAYS_FROM and abs(y) < 2 * _LANE else None

    takes = []
    for lane in two_of(stage, 4):
        sides = [2 * (lane // 2) - 1, stage.side(), stage.side()]
        sides[1 + lane // 2] = 2 * (lane % 2) - 1
        drives = [slope.opening(gate, seconds - 0.5)]
        for switch, pivot, side, time in zip(switches, pivots, sides, rng.permutation([0.1, 0.5, 0.9]), strict=True):
            thrown = slope.frame @ pose((*pivot, 0), (0, 0, _THROW * side))
            drives.append(JitteredDrive(switch, glide(switch.pose, [(time, switch.pose), (time + 0.35, thrown)])))
        motion = simulate(slope.world, seconds + 2.6, drives, coarse=True)
        takes.append(continuation_take(motion, camera, seconds, judge, [marble, *switches, *bays]))
    return takes
