"""A shell game. Twins share their first frame and their last, so the answer lies only in the swaps between."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations, product

import numpy as np

from casewright.sources.sim.actions import PosePath
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, unit
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.proofs.memory import Remembered
from casewright.sources.sim.props import games
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.scripting import driven_motion, with_options
from casewright.sources.sim.recipes.vdr.twins import JitteredDrive, continuation_take, eased, table_view, track
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import State

_COVERED = 0.75  # seconds after which the ball is covered
_LIFT = 0.11
_CLEARANCE = 0.095  # the least distance between the middles of two cups
_BULGES = (0.065, 0.12, 0.18)  # how far a cup may swing to the side of its straight path
_ARRANGEMENTS: dict[str, dict[str, tuple[float, float]]] = {
    "row of three": {"left": (-0.15, 0), "middle": (0, 0), "right": (0.15, 0)},
    "triangle": {"left": (-0.16, -0.08), "middle": (0, 0.11), "right": (0.16, -0.08)},
    "row of four": {
        "far-left": (-0.24, 0),
        "inner-left": (-0.08, 0),
        "inner-right": (0.08, 0),
        "far-right": (0.24, 0),
    },
    "diamond": {"left": (-0.23, 0), "front": (-0.03, -0.17), "back": (0.03, 0.17), "right": (0.23, 0)},
    "square": {
        "front-left": (-0.16, -0.15),
        "front-right": (0.16, -0.15),
        "back-left": (-0.16, 0.15),
        "back-right": (0.16, 0.15),
    },
}
_LEVELS = Ladder(
    easy=level(2, 1, arrangements=["row of three", "triangle"], rounds=2, double_swaps=[0], ball_moves=1, pace=1.25),
    medium=level(3, 2, arrangements=["row of three", "triangle"], rounds=4, double_swaps=[0], ball_moves=3, pace=0.95),
    hard=level(
        4,
        5,
        arrangements=["row of four", "diamond", "square"],
        rounds=10,
        double_swaps=[4, 5, 6],
        ball_moves=8,
        pace=0.58,
    ),
)


@dataclass(frozen=True)
class _Round:
    """One or two swaps at once. The cup at each place goes to its goal, on half an ellipse that has its bulge."""

    goals: tuple[int, ...]
    bulges: tuple[float, ...]

    def offset(self, spots: Array, place: int, shares: Array) -> Array:
        """Return how far the cup from a place has moved, at each share of the round."""
        way, angle = spots[self.goals[place]] - spots[place], np.pi * shares[:, None]
        return np.asarray(way * (1 - np.cos(angle)) / 2 + unit([-way[1], way[0]]) * self.bulges[place] * np.sin(angle))

    def is_clear(self, spots: Array) -> bool:
        """Return whether no two cups touch."""
        paths = [spot + self.offset(spots, place, np.linspace(0, 1, 41)) for place, spot in enumerate(spots)]
        return all(np.linalg.norm(one - other, axis=1).min() > _CLEARANCE for one, other in combinations(paths, 2))


def _rounds(spots: Array, swaps: int) -> Iterator[_Round]:
    """Yield each round of this many swaps that can be made without a collision."""
    places = range(len(spots))
    for goals in permutations(places):
        pairs = [{place, goal} for place, goal in enumerate(goals) if place < goal]
        if len(pairs) == swaps and all(goals[goals[place]] == place for place in places):
            choices = (
                _Round(
                    goals, tuple(sum(b for pair, b in zip(pairs, bulges, strict=True) if at in pair) for at in places)
                )
                for bulges in product(_BULGES, repeat=swaps)
            )
            yield from [each for each in choices if each.is_clear(spots)][:1]


def _visited(first: int, rounds: Sequence[_Round]) -> list[int]:
    """Return a cup's place at the start and after each round."""
    places = [first]
    for each in rounds:
        places.append(each.goals[places[-1]])
    return places


def _shuffles(stage: Stage, spots: Array, first: int, doubles: int) -> list[list[_Round]]:
    """Return the rounds of each twin. They leave the ball in different places, and move it often enough."""
    rng, count = stage.rng, stage.level["rounds"]
    possible = {swaps: list(_rounds(spots, swaps)) for swaps in (1, 2)}
    pattern = [possible[1 + (index < doubles)] for index in rng.permutation(count)]
    shuffles: list[list[_Round]] = []
    for last in rng.permutation(len(spots))[: stage.level.cases]:
        while True:
            rounds = [choices[rng.integers(len(choices))] for choices in pattern]
            places = _visited(first, rounds)
            if places[-1] == last and np.count_nonzero(np.diff(places)) >= stage.level["ball_moves"]:
                break
        shuffles.append(rounds)
    return shuffles


def _progress(elapsed: Array) -> Array:
    """Return the share of a swap that is done. It is only half eased, so that sparse frames still catch each swap."""
    return np.asarray((eased(elapsed, 0, 1) + elapsed.clip(0, 1)) / 2)


def _sliding(spots: Array, first: int, rounds: Sequence[_Round], pace: float, height: float) -> PosePath:
    """Return the path over the table of whatever starts at the place `first`."""

    def path(times: Array) -> Array:
        legs = enumerate(zip(rounds, _visited(first, rounds), strict=False))
        offsets = (each.offset(spots, at, _progress((times - _COVERED) / pace - index)) for index, (each, at) in legs)
        return track(spots[first] + sum(offsets), height)

    return path


def _lifting(sliding: PosePath, starts_raised: bool, rises_at: float) -> PosePath:
    """Return a cup's path with its vertical moves: down over the ball if it starts raised, and up at the end."""

    def path(times: Array) -> Array:
        poses = sliding(times)
        poses[:, 2, 3] += _LIFT * (
            starts_raised * (1 - eased(times, _COVERED - 0.4, 0.4)) + eased(times, rises_at, 0.5)
        )
        return poses

    return path


@recipe(levels=_LEVELS, claims=(Remembered,), foregrounds=("cups",), media=CLIP)
def shell_game(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A cup covers a ball and drags it along as identical cups change places. Twins differ in the swaps."""
    world, rng = stage.room(), stage.rng
    ball_colour, cup_colour = m.paints(rng, 2)
    arrangement, doubles = str(rng.choice(stage.level["arrangements"])), int(rng.choice(stage.level["double_swaps"]))
    names, offsets = list(_ARRANGEMENTS[arrangement]), np.array(list(_ARRANGEMENTS[arrangement].values()))
    spots = rng.uniform((-0.3, -0.15), (0.3, -0.1)) + offsets * rng.uniform(1, 1.1)
    first, pace = int(rng.integers(len(spots))), stage.level["pace"] * rng.uniform(0.96, 1.04)
    felted = games.plain_ball(f"{ball_colour} ball", m.cloth(m.PAINTS[ball_colour]))
    ball = world.place(felted, (*spots[first], TOP + BALL_RADIUS), moves="driven")
    cup = games.hanging_cup(m.gloss(m.PAINTS[cup_colour]))
    cups = [
        world.place(cup, (*spot, TOP + 0.001 + _LIFT * (place == first)), moves="driven")
        for place, spot in enumerate(spots)
    ]

    def judge(state: State) -> str | None:
        gaps = np.linalg.norm(spots - state[ball.name][:2, 3], axis=1)
        uncovered = all(state[each.name][2, 3] > TOP + 0.01 for each in cups)
        return names[gaps.argmin()] if uncovered and gaps.min() < 0.04 else None

    room = [(x + dx, y + dy, TOP + z) for x, y in spots for dx in (-0.06, 0.06) for dy, z in ((-0.13, 0), (0, 0.22))]
    camera = table_view(stage, [ball], -44 if offsets[:, 1].any() else -32, turn=5, also=room)
    seconds = _COVERED + stage.level["rounds"] * pace + 0.26
    layout = f"{arrangement}, {stage.level['rounds']} rounds, {doubles} with two swaps at once"
    takes = []
    for rounds in _shuffles(stage, spots, first, doubles):
        drives = [JitteredDrive(ball, _sliding(spots, first, rounds, pace, TOP + BALL_RADIUS))]
        for place, each in enumerate(cups):
            sliding = _sliding(spots, place, rounds, pace, TOP + 0.001)
            drives.append(JitteredDrive(each, _lifting(sliding, place == first, seconds + 0.3)))
        motion = driven_motion(world, seconds + 1.3, drives)
        take = continuation_take(motion, camera, seconds, judge, [ball, *cups], ball=ball.label, cups=len(cups))
        endings = {names[_visited(place, rounds)[-1]]: each for place, each in enumerate(cups)}
        takes.append(with_options(take, endings, layout, ball))
    return takes
