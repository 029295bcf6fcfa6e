"""Physics: table skittles. Twins differ in the ball's heading."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import tilt
from casewright.sources.sim.props import games, tabletop
from casewright.sources.sim.props.ball_games import BED_HEIGHT, cushioned_table
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.courses import Course, aim_is_uninformative, bank_shots, bearing, shot_motion
from casewright.sources.sim.recipes.vdr.twins import continuation_take, last_frame_at, table_view, two_of, with_endings
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import State, World

_SECONDS = 3
_SKITTLE_HEIGHT = 0.14
_FALLING = 20  # degrees of tilt, well past a skittle's balance
_NEAR = {"side": (0, 0.6), "end": (0.5, 0.85)}  # how far toward an end the ball is last seen, by a cushion it must meet
_SETS_TRIED = 200  # for one place of the ball in the last frame


@dataclass(frozen=True, eq=False)
class _Alley:
    """A place to bowl: the height of its surface, the (x, y) spots of the skittles, and a course for each twin."""

    world: World
    height: float
    spots: Array
    courses: list[Course]
    camera: Camera
    layout: str


def _open_alley(stage: Stage) -> _Alley:
    """Return a row of skittles on the bare table. Twins start alike, and the clip ends with the ball half way."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    start, count = np.array([-side * rng.uniform(0.48, 0.56), rng.uniform(-0.22, 0)]), int(rng.integers(2, 4))
    across = np.linspace(-1, 1, count) * (0.03 + 0.07 * count) - 0.11
    spots = np.stack([side * rng.uniform(0.32, 0.42, count), across], -1)
    ways = (spots - start)[two_of(stage, count)]
    courses = [Course(start, bearing(way), float(np.linalg.norm(way)) * 0.6 / _SECONDS) for way in ways]
    framed = [(*start - (side * 0.04, 0), TOP), *((x + side * 0.1, y, TOP + z) for x, y in spots for z in (0, 0.15))]
    camera = table_view(stage, [], -38, 8, 90 - side * 50, framed)
    return _Alley(world, TOP, spots, courses, camera, f"a straight shot at a row of {count}")


def _cushioned_alley(stage: Stage) -> _Alley:
    """Return skittles among four cushions. Twins' balls are at one point in the last frame, on different headings."""
    world, rng = stage.room(clutter_at=[(-0.75, 0.33), (0.75, 0.33)]), stage.rng
    half, middle, height = rng.uniform((0.52, 0.3), (0.58, 0.32)), np.array([0, -0.085]), TOP + BED_HEIGHT
    table = world.place(cushioned_table(half, rng), (*middle, height))
    camera, reach = table_view(stage, [table], -60, turn=4), half - BALL_RADIUS
    needed = str(rng.choice(list(_NEAR)))  # the long sides would otherwise take nearly every shot
    while True:
        through = middle + (stage.side() * rng.uniform(*_NEAR[needed]), rng.uniform(-0.85, 0.85)) * reach
        like = Course(through, 0, rng.uniform(0.22, 0.24), last_frame_at(_SECONDS), middle + np.outer((-1, 1), reach))
        for shots in islice(bank_shots(rng, like, stage.level["cushions"], stage.level.cases), _SETS_TRIED):
            spots, courses = np.array([shot.target for shot in shots]), [shot.course for shot in shots]
            centres = np.insert(spots, 2, height + _SKITTLE_HEIGHT / 2, axis=1)
            varied = any(needed in shot.cushions for shot in shots)
            if varied and aim_is_uninformative(camera, courses, height + BALL_RADIUS, centres):
                layout = f"shots off these cushions: {', '.join(sorted(shot.cushions for shot in shots))}"
                return _Alley(world, height, spots, courses, camera, layout)


@recipe(
    levels=Ladder(easy=level(2, 1, cushions=0), medium=level(3, 2, cushions=1), hard=level(4, 3, cushions=2)),
    foregrounds=("ball",),
    media=CLIP,
)
def skittle_shot(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A ball rolls toward one of several skittles, and after the clip it first rebounds from some `cushions`."""
    alley = _cushioned_alley(stage) if stage.level["cushions"] else _open_alley(stage)
    world, setup = alley.world, {"cushions": True} if stage.level["cushions"] else {}
    start = (*alley.courses[0].start, alley.height + BALL_RADIUS)
    ball = world.place(games.plain_ball("white ball", m.WHITE), start, moves="free")
    skittles = [
        world.place(tabletop.skittle(colour), (*spot, alley.height), moves="free")
        for colour, spot in zip(m.paints(stage.rng, len(alley.spots)), alley.spots, strict=True)
    ]

    def judge(state: State) -> str | None:
        return " and the ".join(each.label for each in skittles if tilt(state, each) > _FALLING) or None

    motions = (shot_motion(world, ball, course, 0.7) for course in alley.courses)
    takes = (continuation_take(each, alley.camera, _SECONDS, judge, [ball, *skittles], **setup) for each in motions)
    return with_endings(takes, skittles, ball, alley.layout)
