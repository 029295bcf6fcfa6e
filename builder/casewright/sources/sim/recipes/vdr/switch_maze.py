"""A marble maze with switches. The clip shows how they are set, and the prompt says whether marbles flip them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Self

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim.actions import Keyframe, glide
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, curve, pose, slab
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.props import games, puzzle_parts
from casewright.sources.sim.props.puzzle_parts import HEADROOM, LOW_WALL
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.scripting import course_lengths, driven_motion, points_along, with_options
from casewright.sources.sim.recipes.vdr.sloping_board import Slope
from casewright.sources.sim.recipes.vdr.twins import JitteredDrive, continuation_take, eased, table_view
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Prop, State

Junction = tuple[int, int]  # a row, and a column from -2 to 2
Setting = Mapping[Junction, int]  # the side, -1 or 1, to which each switch sends a marble
_STEP = np.array([0.14, 0.105])  # between rows, and between columns
_OPENING = 0.38  # of a step: how far a junction reaches from its middle
_THROW = float(np.degrees(np.arctan2(_STEP[1], _STEP[0])))
_HALF_WIDTH, _BAY, _RUN_UP = 0.262, 0.24, 0.11
_BAY_COLUMNS = (-2, 0, 2)
_SPEED, _LAG, _GAP = 0.55, 0.25, 0.7  # a marble's full speed, the seconds that it loses on starting, and between two
_SET_BY, _LID_CLOSES = 2.3, (2.9, 3.55)  # seconds
_SLATE, _PINK, _TURQUOISE = m.Material((0.04, 0.05, 0.07)), (0.7, 0.08, 0.55), (0.02, 0.45, 0.55)
_LEVELS = Ladder(
    easy=level(2, 1, rows=[2, 3], leading_marbles=[0], lid=False),
    medium=level(3, 2, rows=[2, 3], leading_marbles=[1], lid=True),
    hard=level(3, 4, rows=[4, 5], leading_marbles=[2, 3], lid=True),
)


@dataclass(frozen=True)
class _Lattice:
    """Diagonal channels that fork and merge, from one inlet to three bays. `marbles` wait in the inlet."""

    rows: int
    inlet: int
    marbles: int

    @cached_property
    def junctions(self) -> list[Junction]:
        """Every junction that a marble can reach. Those of the row after the last open into the bays."""
        grid = product(range(self.rows + 1), range(-2, 3))
        return [(row, at) for row, at in grid if abs(at - self.inlet) <= row and (row + at - self.inlet) % 2 == 0]

    @property
    def forks(self) -> list[Junction]:
        """The junctions that have a switch. At the others the wall leaves one way."""
        return [(row, column) for row, column in self.junctions if row < self.rows and abs(column) < 2]

    @property
    def length(self) -> float:
        return float(_RUN_UP + 2 * BALL_RADIUS * self.marbles + self.rows * _STEP[0] + _BAY)

    def point(self, row: float, column: float) -> Array:
        """Return the (x, y) of a row and a column on the board."""
        return np.asarray(_STEP * (row - self.rows, column) + (self.length / 2 - _BAY, 0))

    def routes(self, setting: Setting) -> list[list[Junction]]:
        """Return the junctions that each marble passes in turn, if each flips the switches on its way."""
        sides, routes = dict(setting), []
        for _ in range(self.marbles):
            route = [(0, self.inlet)]
            for row in range(self.rows):
                here = route[-1]
                route.append((row + 1, here[1] + sides.get(here, -here[1] // 2)))
                if here in sides:
                    sides[here] *= -1
            routes.append(route)
        return routes

    def blocks(self) -> Iterator[Array]:
        """Yield the convex outlines of everything that is not a channel, above the bays."""
        x, y = self.point(0, self.inlet)
        for side in (-1, 1):
            edge, top = y + side * _OPENING * _STEP[1], -self.length / 2
            yield np.array([(top, edge), (x, edge), (x, side * _HALF_WIDTH), (top, side * _HALF_WIDTH)])
        for row, column in product(range(self.rows), range(-3, 3)):
            corners = [(row, column), (row + 1, column), (row + 1, column + 1), (row, column + 1)]
            outline = []
            for index, corner in enumerate(corners):
                here, neighbours = self.point(*corner), (corners[index - 1], corners[(index + 1) % 4])
                cuts = [here + _OPENING * (self.point(*other) - here) for other in neighbours]
                outline += cuts if corner in self.junctions else [here]
            points = np.clip(outline, (-1, -_HALF_WIDTH), (1, _HALF_WIDTH))
            if len(points) == 6:  # a channel joins two opposite corners, and leaves a triangle on each side
                points = np.roll(points, -1 if corners[0] in self.junctions else -2, axis=0)
                yield from (points[:3], points[3:])
            else:
                yield points

    def add_walls(self, board: Prop) -> None:
        """Add the channels, and the walls between the bays."""
        for outline in self.blocks():
            board.add(slab(outline, LOW_WALL, 1e-5), _SLATE, (0, 0, LOW_WALL / 2), (-90, 0, 0))
        for column in (-1, 1):
            x, y = self.point(self.rows, column)
            games.add_wall(board, [(x, y), (self.length / 2, y)], _SLATE)


@dataclass(frozen=True)
class _Maze:
    """The bodies of a maze. The pink marble is the last of the `marbles`, and the switches start centred."""

    lattice: _Lattice
    slope: Slope
    board: Body
    bays: dict[int, Body]
    switches: dict[Junction, Body]
    marbles: list[Body]
    gate: Body

    @classmethod
    def build(cls, stage: Stage, lattice: _Lattice) -> Self:
        """Build the room and the maze."""
        slope = Slope.on_table(stage, "maze", lattice.length, 2 * _HALF_WIDTH)
        lattice.add_walls(slope.board)
        bays = {}
        for column, colour in zip(_BAY_COLUMNS, m.paints(stage.rng, 3), strict=True):
            low, high = np.clip(_STEP[1] * np.array([column - 1, column + 1]), -_HALF_WIDTH, _HALF_WIDTH)
            bays[column] = slope.place(
                puzzle_parts.bay(colour, _BAY, high - low), lattice.length / 2 - _BAY, (low + high) / 2
            )
        blade, (x, y) = puzzle_parts.blade(_OPENING * float(np.linalg.norm(_STEP))), lattice.point(0, lattice.inlet)
        looks = [*[("turquoise marble", _TURQUOISE)] * (lattice.marbles - 1), ("marble", _PINK)]
        return cls(
            lattice=lattice,
            slope=slope,
            board=slope.place(slope.board),
            bays=bays,
            switches={
                (row, column): slope.world.place(
                    blade, slope.at(*lattice.point(row + _OPENING, column)), moves="driven"
                )
                for row, column in lattice.forks
            },
            marbles=[
                slope.ball(name, colour, (x - _RUN_UP - 2 * BALL_RADIUS * index, y, 0))
                for index, (name, colour) in enumerate(looks)
            ],
            gate=slope.place(games.gate(0.075), x - _RUN_UP + BALL_RADIUS + 0.004, y, "driven"),
        )

    def add_lid(self) -> JitteredDrive:
        """Add an open lid, hinged on the side away from the camera, and return the drive that closes it."""
        back, (start, _), (end, _) = (
            np.sign(self.slope.frame[1, 1]),
            self.lattice.point(-0.5, 0),
            self.lattice.point(self.lattice.rows, 0),
        )
        shut = self.slope.frame @ pose(((start + end) / 2, back * _HALF_WIDTH, HEADROOM))
        prop = puzzle_parts.lid(end - start, -2 * back * _HALF_WIDTH)
        lid = self.slope.world.place(prop, shut @ pose(turn=(-100 * back, 0, 0)), moves="driven")
        return JitteredDrive(lid, glide(lid.pose, list(zip(_LID_CLOSES, (lid.pose, shut), strict=True))))

    def drives(self, setting: Setting, first_release: float) -> list[JitteredDrive]:
        """Return the drives that throw the switches in the setting's order, and then run the marbles one by one."""
        routes, releases = self.lattice.routes(setting), first_release + _GAP * np.arange(len(self.marbles))
        gate_times = np.add.outer(releases, (-0.1, 0.32)).ravel()[:-1]
        drives = [self.slope.opening(self.gate, gate_times)]
        drives += (self._rolling(routes[: index + 1], releases[: index + 1]) for index in range(len(routes)))
        throws = np.linspace(0.1, _SET_BY, len(setting) + 1)
        for index, (fork, side) in enumerate(setting.items()):
            switch, delay = self.switches[fork], (_RUN_UP + fork[0] * np.linalg.norm(_STEP)) / _SPEED + _LAG + 0.12
            thrown, flipped = (switch.pose @ pose(turn=(0, 0, _THROW * each)) for each in (side, -side))
            keys: list[Keyframe] = [(throws[index], switch.pose), (throws[index + 1], thrown)]
            for route, release in zip(routes, releases, strict=True):
                if fork in route and len(routes) > 1:
                    keys += (release + delay, thrown), (release + delay + 0.2, flipped)
                    thrown, flipped = flipped, thrown
            drives.append(JitteredDrive(switch, glide(switch.pose, keys)))
        return drives

    def _rolling(self, routes: Sequence[Sequence[Junction]], releases: Array) -> JitteredDrive:
        """Return the drive of the marble with the last of these routes. It moves up whenever an earlier one leaves."""
        *earlier, route = routes
        marble, points = self.marbles[len(earlier)], [self.lattice.point(*each) for each in route]
        ahead = sum(other[-1] == route[-1] for other in earlier)
        rest = (self.lattice.length / 2 - 0.004 - (2 * ahead + 1) * BALL_RADIUS, points[-1][1])
        corners = np.array([self.slope.where({marble.name: marble.pose}, marble)[:2], *points, rest])
        course = curve(points_along(corners, np.linspace(0, course_lengths(corners)[-1], 50)))

        def path(times: Array) -> Array:
            waiting = sum(2 * BALL_RADIUS * eased(times, release + 0.35, 0.25) for release in releases[:-1])
            elapsed = (times - releases[-1]).clip(0)
            rolled = _SPEED * (elapsed - _LAG * (1 - np.exp(-elapsed / _LAG)))
            return self.slope.ball_poses(points_along(course, waiting + rolled))

        return JitteredDrive(marble, path)


def _setting(stage: Stage, lattice: _Lattice, order: Sequence[Junction], column: int) -> Setting:
    """Return a random setting of the switches, in this order, that sends the last marble to a column's bay."""
    while True:
        setting = {fork: stage.side() for fork in order}
        if lattice.routes(setting)[-1][-1][1] == column:
            return setting


@recipe(levels=_LEVELS, foregrounds=("marble_maze",), media=CLIP)
def switch_maze(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Switches are thrown, and marbles run down a forking maze. Twins differ in how the switches are set."""
    rng = stage.rng
    rows, leading = (int(rng.choice(stage.level[name])) for name in ("rows", "leading_marbles"))
    lattice = _Lattice(rows, stage.side() * (rows % 2), leading + 1)
    maze = _Maze.build(stage, lattice)
    marble, camera = maze.marbles[-1], table_view(stage, [maze.board], -79, turn=4)
    lids = [maze.add_lid()] if stage.level["lid"] else []
    seconds, first_release = (_LID_CLOSES[1] + 0.25, _LID_CLOSES[1] + 0.45) if lids else (3.1, 2.8)

    def judge(state: State) -> str | None:
        x, y, _ = maze.slope.where(state, marble)
        return maze.bays[2 * round(y / (2 * _STEP[1]))].label if x > lattice.length / 2 - _BAY + BALL_RADIUS else None

    order = [lattice.forks[index] for index in rng.permutation(len(lattice.forks))]
    setup: dict[str, JsonValue] = {"leading": leading} if leading else {}
    layout, takes = f"{len(order)} switches in {rows} rows, marble {leading + 1} of the line", []
    ends = first_release + leading * _GAP + lattice.length / _SPEED + 1
    for column in rng.permutation(_BAY_COLUMNS)[: stage.level.cases]:
        drives = maze.drives(_setting(stage, lattice, order, column), first_release)
        motion = driven_motion(maze.slope.world, ends, [*drives, *lids])
        shows = [marble, *maze.switches.values(), *maze.bays.values()]
        take = continuation_take(motion, camera, seconds, judge, shows, **setup)
        takes.append(with_options(take, {bay.label: bay for bay in maze.bays.values()}, layout, marble))
    return takes
