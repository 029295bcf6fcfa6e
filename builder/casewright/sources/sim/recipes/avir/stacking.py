"""Making. A robot moves blocks about, and then stacks the one that a voice calls for."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array, pose
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.levels import Ladder, Level, level
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import NotYetShown
from casewright.sources.sim.props import Rng, woodwork
from casewright.sources.sim.recipe_media import CLIP_AND_SOUND
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.adr.picture import outline
from casewright.sources.sim.recipes.avir.carrying import carrying, fingers_moving
from casewright.sources.sim.recipes.avir.turns import NUMBERS, alike_histories, pattern
from casewright.sources.sim.recipes.avir.twins import (
    SpokenCommands,
    audio_continuation_take,
    input_seconds,
    with_options,
)
from casewright.sources.sim.robot import Robot, RobotOptions
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import Clip, SegmentationCache, Take
from casewright.sources.sim.world import Body, State, World

_BLOCK, _OPEN, _APART = 0.05, 0.07, 0.085  # metres
_GRIP, _CLEAR = np.array([0, 0, 0.033]), np.array([0, 0, 0.1])  # above a block's foot: holding it, and passing over
_PLACES = {2: ("left-hand", "right-hand"), 3: ("left-hand", "middle", "right-hand")}


@dataclass(frozen=True)
class History:
    """The spot at which each block starts, and each move as a block and its new spot.

    Blocks are numbered by where they end, from left to right.
    """

    starts: tuple[int, ...]
    moves: tuple[tuple[int, int], ...]


def draw_histories(rng: Rng, settings: Level) -> list[History]:
    """Return a history for each clip. All fill the same spots at the start and at the end, and have one last move.

    The first moves take each block once. If there is no free spot, a block is put back where it was.
    """
    count, spots = settings["blocks"], range(settings["spots"])
    filled = rng.permutation(spots)[:count]

    def draw() -> tuple[History, Hashable, tuple[int, ...]]:
        starts, moves, later = rng.permutation(filled).tolist(), [], settings["moves"] - count
        at, last = starts.copy(), None
        for block in [*range(count), *_later_blocks(rng, count, later)]:
            to = int(rng.choice([spot for spot in spots if spot not in at] or [at[block]]))
            last, at[block] = (at[block], to) if later else None, to
            moves.append((block, to))
        ranks = [sorted(at).index(spot) for spot in at]
        history = History(
            tuple(starts[ranks.index(rank)] for rank in range(count)), tuple((ranks[block], to) for block, to in moves)
        )
        return history, (last, *sorted(at)), tuple(ranks)

    return alike_histories(draw)


def _later_blocks(rng: Rng, count: int, moves: int) -> list[int]:
    """Return the blocks to move after each has moved once. If there are any such moves, every block has one."""
    return [int(block) for block in rng.permutation(np.resize(rng.permutation(count), moves))]


@dataclass(frozen=True)
class _Site:
    """A row of spots for blocks, a tower to one side of it, and a robot."""

    spots: Array
    tower: Body
    robot: Robot

    @classmethod
    def build(cls, stage: Stage, world: World) -> Self:
        rng, side, count = stage.rng, stage.side(), stage.level["spots"]
        across, y = max(_APART, 0.26 / count) * (np.arange(count) - (count - 1) / 2), rng.uniform(-0.2, -0.15)
        tower = world.place(woodwork.tower(rng, _BLOCK), (side * (across[-1] + 0.14), rng.uniform(-0.15, -0.02), TOP))
        options = RobotOptions(width=_OPEN, reach=0.76)
        robot = Robot.mount(world, (-side * 0.2, 0.12, TOP), (0, y, TOP + 0.12), (0, 0, 90), options)
        return cls(np.array([(x, y, TOP) for x in across]), tower, robot)

    @property
    def summit(self) -> Array:
        return np.asarray(self.tower.pose[:3, 3] + (0, 0, self.tower.prop.size[2]))

    def moving(self, blocks: Sequence[Body], history: History, pace: float) -> Robot:
        """Return the robot with the moves of a history, of `pace` seconds each. It ends where it began."""
        robot, at = self.robot, list(history.starts)
        for block, to in history.moves:
            robot = self._lifting(robot, blocks[block], self.spots[at[block]], pace)
            robot, at[block] = self._setting_down(robot, self.spots[to], pace), to
        return robot.move(self.robot.grip, 0.2)

    def stacking(self, robot: Robot, block: Body, spot: Array) -> Robot:
        """Return the robot with the moves that take a block from a spot to the top of the tower."""
        robot = self._lifting(robot, block, spot, 1.6)
        return self._setting_down(robot.move((*spot[:2], (self.summit + _CLEAR)[2]), 0.3), self.summit, 2)

    @staticmethod
    def _lifting(robot: Robot, block: Body, spot: Array, pace: float) -> Robot:
        robot = fingers_moving(robot.move(spot + _CLEAR, 0.2 * pace), _BLOCK).move(spot + _GRIP, 0.15 * pace)
        return robot.holding(block).move(spot + _CLEAR, 0.12 * pace)

    @staticmethod
    def _setting_down(robot: Robot, spot: Array, pace: float) -> Robot:
        robot = robot.move(spot + _CLEAR, 0.26 * pace).move(spot + _GRIP, 0.12 * pace)
        return fingers_moving(robot, _OPEN).move(spot + _CLEAR, 0.15 * pace)


def _blocks(stage: Stage, world: World, spots: Array) -> list[Body]:
    """Place blocks that differ in colour, or that look alike and are named for where they end."""
    colours = materials.paints(stage.rng, len(spots))
    props = [woodwork.brick(colour, _BLOCK) for colour in colours]
    if stage.level["alike"]:
        props = [replace(props[0], name=f"{place} block") for place in _PLACES[len(spots)]]
    return [world.place(prop, spot, moves="driven") for prop, spot in zip(props, spots, strict=True)]


@recipe(
    levels=Ladder(
        easy=level(4, 1, blocks=2, spots=2, moves=2, alike=False, pace=1.4),
        medium=level(4, 2, blocks=2, spots=4, moves=4, alike=True, pace=1.0),
        hard=level(9, 3, blocks=3, spots=5, moves=7, alike=True, pace=1.0),
    ),
    claims=(NotYetShown,),
    foregrounds=("block_tower",),
    speaks=True,
    media=CLIP_AND_SOUND,
)
def called_block(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A robot picks up each block in turn, and may go on to move them again. A voice calls one of those first turns."""
    world, rng, alike = stage.room(), stage.rng, stage.level["alike"]
    site, histories = _Site.build(stage, world), draw_histories(rng, stage.level)
    blocks = _blocks(stage, world, site.spots[list(histories[0].starts)])
    commands = SpokenCommands(stage, world, range(len(blocks)) if alike else ())
    row = [spot + (aside, -_BLOCK, up) for spot in site.spots for aside in (-_BLOCK, _BLOCK) for up in (0, 0.2)]
    points = np.vstack([outline([site.tower]), site.summit + (0, 0, 0.12), row])
    camera, takes = Camera.fitting(points, 90 + rng.uniform(-14, 14), rng.uniform(-26, -14), 0.9), []
    layout = (
        f"{len(blocks)} blocks on {len(site.spots)} spots, order {pattern([block for block, _ in histories[0].moves])}"
    )

    def stacked(state: State) -> str | None:
        on_top = [block.label for block in blocks if np.linalg.norm(state[block.name][:3, 3] - site.summit) < 0.006]
        return on_top[0] if len(on_top) == 1 else None

    for history in histories:
        starts = {block: pose(site.spots[spot]) for block, spot in zip(blocks, history.starts, strict=True)}
        robot, ends = site.moving(blocks, history, stage.level["pace"]), dict(history.moves)
        seconds, called = input_seconds(robot.time + 0.05), [block for block, _ in history.moves[: len(blocks)]]
        arms = [site.stacking(robot.until(seconds), blocks[block], site.spots[ends[block]]) for block in called]
        motions = [simulate(world, arm.time + 0.1, carrying(arm, starts)) for arm in arms]
        clip = Clip(motions[0], camera, seconds)
        for index, line in enumerate(commands.lines):
            sound = commands.sound(index, [blocks[block].label for block in called])
            take = audio_continuation_take(clip, sound, motions[index], stacked, [site.tower.label], spoken=line)
            take = with_options(take, layout, count=NUMBERS[len(blocks)], alike=alike)
            takes.append(replace(take, mover=site.robot.hand))
    return takes
