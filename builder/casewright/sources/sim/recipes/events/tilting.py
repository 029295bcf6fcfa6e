"""The physical recipe in which blocks topple on a board that is tilted to a stated angle."""

import numpy as np

from casewright.sources.sim.actions import Drive, glide
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.levels import Ladder, Level, level
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import Rng, school
from casewright.sources.sim.recipes import SIDES
from casewright.sources.sim.recipes.events.families import endings, physical
from casewright.sources.sim.recipes.events.staging import Event, Values, fit_camera, options_in_turn
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import hold
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import State

Shape = tuple[int, ...]  # the squares in each column of a block, from its uphill side
_STEEPEST, _PAST_LAST = 37, 4  # degrees
_PLACES = ((-0.3, -0.058), (-0.07, 0), (0.16, 0.058))  # at different depths, so that no block can hit another
_LEVELS = Ladder(
    easy=level(2, 1, apart=9, stepped=False),
    medium=level(3, 2, apart=6, stepped=False),
    hard=level(3, 3, apart=6, stepped=True),
)


@physical(_LEVELS, "wooden_block")
def tilting_board(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A rough board is tilted. Each block on it topples once its centre of mass is past its lower edge."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    shapes = _shapes(rng, stage.level)
    base = pose((rng.uniform(-0.25, 0.25), rng.uniform(-0.2, -0.08), TOP))
    stand, pivot = world.place(school.tilt_stand(), base), base @ pose((0, 0, school.TILT_HEIGHT))
    board = world.place(school.rough_board(), pivot, moves="driven")
    blocks = [
        world.place(school.squared_block(colour, shape[::side]), pivot @ pose((side * x, y, 0)), moves="free")
        for colour, shape, (x, y) in zip(m.paints(rng, 3), shapes, rng.permutation(_PLACES), strict=True)
    ]

    def judge(state: State) -> str | None:
        upright = state[board.name][:3, 2]
        return ", ".join(sorted(block.label for block in blocks if state[block.name][:3, 2] @ upright < 0.8)) or None

    first, second, third = map(_toppling_angle, shapes)
    between = (first + second) / 2, (second + third) / 2, third + _PAST_LAST
    angles = [round(between[index]) for index in endings(stage, len(between))]
    tilts = (glide(pivot, [(2.5, pivot @ pose(turn=(0, side * angle, 0)))]) for angle in angles)
    motions = [simulate(world, 4, [Drive(board, path)], coarse=True) for path in tilts]
    swept = [body.corners(state) for body in (stand, board) for state in (None, *(each.at() for each in motions))]
    route = hold(fit_camera(stage, [*swept, *(block.corners() for block in blocks)], -7, sway=4), 4)
    event = Event(world, route, board, judge, [stand, *blocks], options_in_turn(blocks), layout=f"blocks of {shapes}")
    takes = []
    for angle, motion in zip(angles, motions, strict=True):
        setup: Values = {"angle": angle, "side": SIDES[side]}
        takes.append(event.take(motion, segmentation, setup, {}, {"tilt_degrees": angle}))
    return takes


def _toppling_angle(shape: Shape) -> float:
    """Return the slope, in degrees, at which a block's centre of mass is above its lower edge."""
    heights = np.array(shape)
    return float(np.degrees(np.arctan2(heights @ (np.arange(len(shape))[::-1] + 0.5), heights @ heights / 2)))


def _shapes(rng: Rng, level: Level) -> list[Shape]:
    """Return three shapes in the order in which they topple, at angles that are the level's degrees `apart` or more.

    If they are `stepped`, their outer widths and heights alone would give another order.
    """
    while True:
        shapes = sorted((_shape(rng, level["stepped"]) for _ in range(3)), key=_toppling_angle)
        angles = [_toppling_angle(shape) for shape in shapes]
        misleads = np.diff([len(shape) / max(shape) for shape in shapes]).min() <= 0
        if np.diff(angles).min() >= level["apart"] and angles[-1] <= _STEEPEST and misleads == level["stepped"]:
            return shapes


def _shape(rng: Rng, stepped: bool) -> Shape:
    if stepped:
        return tuple(rng.permutation(np.arange(1, 7))[: rng.integers(2, 4)].tolist())
    return (int(rng.integers(3, 7)),) * int(rng.integers(1, 4))
