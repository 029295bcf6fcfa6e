"""Balls that queue in tunnels. Twins share their first frame and their last, and differ in how the queues formed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Self

import numpy as np

from casewright.sources.sim.actions import Keyframe, glide
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import heading
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.proofs.memory import Remembered
from casewright.sources.sim.props import games, puzzle_parts
from casewright.sources.sim.props.puzzle_parts import CHANNEL, HEADROOM
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.scripting import course_lengths, driven_motion, points_along, with_options
from casewright.sources.sim.recipes.vdr.sloping_board import Slope
from casewright.sources.sim.recipes.vdr.twins import (
    JitteredDrive,
    continuation_take,
    eased,
    table_view,
    to_local,
    two_of,
)
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, State

Release = tuple[Body, int]  # a ball, and the lane that it is sent down
RANKS = ("first", "second", "third", "fourth")
_PIVOT, _FORK, _BEND, _MOUTH, _END = -0.42, -0.21, 0.0, 0.04, 0.51  # along the board
_LANE_PITCH = 0.15
_SPEED, _GAIN = 0.34, 0.3  # of a ball as it leaves the dispenser, in m/s and m/s²
_FIRST_RELEASE, _SWING, _HIDDEN_AFTER = 0.2, 0.12, 1.1  # seconds
_COVERS = (m.OAK, m.satin((0.06, 0.18, 0.22)), m.satin((0.2, 0.21, 0.23)))
_LEVELS = Ladder(
    easy=level(2, 1, tunnels=[1], capacity=3, balls=[3], gap=0.85, asks="order"),
    medium=level(3, 2, tunnels=[2, 3], capacity=3, balls=[6], gap=0.68, asks="rank"),
    hard=level(4, 3, tunnels=[3], capacity=4, balls=[10, 11], gap=0.5, asks="rank"),
)


@dataclass(frozen=True)
class _Run:
    """A dispenser whose spout sends a ball down one of the lanes every `gap` seconds. Each lane has a tunnel."""

    slope: Slope
    lanes: Array
    door: float
    gap: float
    spout: Body
    doors: list[Body]
    fixtures: list[Body]

    @classmethod
    def build(cls, stage: Stage, count: int) -> Self:
        """Build the room, and a board with this many lanes."""
        slope = Slope.on_table(stage, "board", 2 * _END, max(count * _LANE_PITCH, 0.22))
        lanes = (np.arange(count) - (count - 1) / 2) * _LANE_PITCH
        for y in lanes:
            middle = np.array([(_FORK, y * (_FORK - _PIVOT) / (_BEND - _PIVOT)), (_BEND, y), (_END, y)])
            for side in (-1, 1):
                games.add_wall(slope.board, middle + np.array([0, side * CHANNEL / 2]), m.WALNUT)
        length, paint = 2 * BALL_RADIUS * stage.level["capacity"] + 0.042, _COVERS[stage.rng.integers(len(_COVERS))]
        fixtures = [slope.place(puzzle_parts.tunnel(length, paint), _MOUTH, y) for y in lanes]
        fixtures += slope.place(slope.board), slope.place(puzzle_parts.dispenser(paint), _PIVOT)
        return cls(
            slope=slope,
            lanes=lanes,
            door=_MOUTH + length,
            gap=stage.level["gap"] * stage.rng.uniform(1, 1.05),
            spout=slope.place(puzzle_parts.spout(_FORK - _PIVOT - 0.02), _PIVOT, 0, "driven"),
            doors=[slope.place(games.gate(0.076, HEADROOM), _MOUTH + length + 0.003, y, "driven") for y in lanes],
            fixtures=fixtures,
        )

    def load(self, colours: Sequence[str]) -> list[Body]:
        """Place balls of these colours in the dispenser, in layers of five."""
        return [
            self.slope.ball(
                f"{colour} ball",
                m.PAINTS.get(colour, m.IRON.colour),
                heading(72 * index) * 0.046 + (_PIVOT, 0, HEADROOM + 0.001 + 0.048 * (index // 5)),
            )
            for index, colour in enumerate(colours)
        ]

    def clip_seconds(self, balls: int) -> float:
        """Return the length of a clip that ends just after the last ball is hidden."""
        return _FIRST_RELEASE + (balls - 1) * self.gap + _HIDDEN_AFTER + 0.3

    def motion(self, releases: Sequence[Release]) -> Motion:
        """Return the motion in which the balls are released in this order, and all doors open after the clip."""
        opens, lanes = self.clip_seconds(len(releases)) + 0.2, [lane for _, lane in releases]
        drives = [self.slope.opening(door, [opens]) for door in self.doors]
        keys: list[Keyframe] = []
        for turn, (ball, lane) in enumerate(releases):
            start, yaw = _FIRST_RELEASE + turn * self.gap, np.degrees(np.arctan2(self.lanes[lane], _BEND - _PIVOT))
            aimed = self.slope.at(_PIVOT, 0, yaw)
            keys += (start, aimed), (start + self.gap - _SWING, aimed)
            drives.append(self._rolling(ball, lane, lanes[:turn].count(lane), (start, opens + 0.1)))
        keys.append((keys[-1][0] + _SWING, self.spout.pose))
        drives.append(JitteredDrive(self.spout, glide(self.spout.pose, keys)))
        return driven_motion(self.slope.world, opens + 1.5, drives)

    def emerged(self, state: State, balls: Sequence[Body], lane: int) -> list[Body]:
        """Return the balls that are past a lane's door, with the first of them first."""
        places = {ball: self.slope.where(state, ball) for ball in balls}
        past = [ball for ball, (x, y, _) in places.items() if x > self.door and abs(y - self.lanes[lane]) < CHANNEL / 2]
        return sorted(past, key=lambda ball: -places[ball][0])

    def _rolling(self, ball: Body, lane: int, ahead: int, starts: tuple[float, float]) -> JitteredDrive:
        """Return the drive of a ball that waits behind `ahead` others. `starts` has its release and its restart."""
        course = np.array([(_PIVOT, 0), (_BEND, self.lanes[lane]), (_END, self.lanes[lane])])
        run_out, stored = _END - self.door - 0.004, to_local(ball.pose[:3, 3], self.slope.frame)
        waits_at = course_lengths(course)[-1] - (_END - self.door) - (2 * ahead + 1) * BALL_RADIUS

        def path(times: Array) -> Array:
            rolling, leaving = ((times - start).clip(0) for start in starts)
            distances = np.minimum(_SPEED * rolling + _GAIN * rolling**2 / 2, waits_at)
            places = points_along(course, distances + np.minimum(_GAIN * leaving**2, run_out))
            offsets = np.outer(1 - eased(times, starts[0] - 0.15, 0.15), stored - (_PIVOT, 0, BALL_RADIUS))
            return self.slope.ball_poses(places + offsets[:, :2], offsets[:, 2])

        return JitteredDrive(ball, path)


def _in_order(stage: Stage, run: _Run, count: int) -> list[Take]:
    """Return twins with one tunnel, whose outcome is the order of the colours."""
    balls = run.load(colours := m.paints(stage.rng, count))
    colour_of = dict(zip(balls, colours, strict=True))

    def judge(state: State) -> str | None:
        out = run.emerged(state, balls, 0)
        return ", ".join(colour_of[ball] for ball in out) if len(out) == count else None

    camera, takes = table_view(stage, run.fixtures, -48, turn=8), []
    endings: Mapping[str, None] = {", ".join(order): None for order in permutations(colours)}
    for leader in two_of(stage, count):
        others = [ball for ball in balls if ball is not balls[leader]]
        motion = run.motion([(ball, 0) for ball in (balls[leader], *others[:: stage.side()])])
        take = continuation_take(motion, camera, run.clip_seconds(count), judge, run.fixtures[:1])
        takes.append(with_options(take, endings, f"one tunnel, {count} colours"))
    return takes


def _by_rank(stage: Stage, run: _Run, count: int) -> list[Take]:
    """Return twins in which one coloured ball takes the same path, and black ones fill its tunnel before and after."""
    rng, capacity, lane = stage.rng, stage.level["capacity"], int(stage.rng.integers(len(run.lanes)))
    turn = count - capacity - int(rng.integers(2))
    balls = run.load([m.paints(rng, 1, but="blue")[0] if index == turn else "black" for index in range(count)])
    target, camera = balls[turn], table_view(stage, run.fixtures, -52, turn=8)

    def judge(state: State) -> str | None:
        out = run.emerged(state, balls, lane)
        return RANKS[out.index(target)] if target in out else None

    which = "an outer" if run.lanes[lane] else "the middle"
    layout, takes = f"{len(run.lanes)} tunnels, ball {turn + 1} of {count} enters {which} one", []
    for ahead in rng.permutation(capacity):
        others = rng.permutation([other for other in range(len(run.lanes)) if other != lane] * capacity)
        before = rng.permutation([*[lane] * ahead, *others[: turn - ahead]])
        after = rng.permutation([*[lane] * (capacity - 1 - ahead), *others[turn - ahead : count - capacity]])
        motion = run.motion(list(zip(balls, [*before, lane, *after], strict=True)))
        shown = run.fixtures[: len(run.lanes)]
        take = continuation_take(motion, camera, run.clip_seconds(count), judge, shown, ball=target.label)
        takes.append(with_options(take, dict.fromkeys(RANKS[:capacity]), layout, target))
    return takes


@recipe(levels=_LEVELS, claims=(Remembered,), foregrounds=("ball",), media=CLIP)
def tunnel_queue(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Balls roll into tunnels one by one, and wait there until the doors open. Twins differ in the queues."""
    tunnels, balls = (int(stage.rng.choice(stage.level[name])) for name in ("tunnels", "balls"))
    return {"order": _in_order, "rank": _by_rank}[stage.level["asks"]](stage, _Run.build(stage, tunnels), balls)
