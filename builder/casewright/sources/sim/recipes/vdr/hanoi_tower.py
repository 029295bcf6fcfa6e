"""The Tower of Hanoi. The prompt names the rule, and the clip shows how it is being applied."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Self

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim.actions import Keyframe, glide
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, moved, pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.props import games, puzzle_parts
from casewright.sources.sim.props.games import DISC_HEIGHT, TOWER_BASE
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.scripting import driven_motion, with_options
from casewright.sources.sim.recipes.vdr.twins import PLACES, JitteredDrive, continuation_take, table_view
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, State, World

Position = tuple[int, ...]  # the peg of each disc, from the smallest to the largest
Game = list[Position]
_SHARES = np.array([0.17, 0.3, 0.43, 0.6, 0.88, 1])  # of a move: over a disc, on it, lifted, carried, lowered, free
_PARKING = 0.5  # seconds from the last move that is shown to the end of the clip
_WITHDRAWN = 0.05  # metres by which the magnet rises when it has finished
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}
# A question is a disc, from 0 for the smallest, and a number of further moves. Few can end on all three pegs.
_LEVELS = Ladder(
    easy=level(2, 1, start="tower", discs=[3], colours="all", shown=3, questions=[[2, 4]], pace=1.05),
    medium=level(3, 2, start="scattered", discs=[4], colours="all", shown=4, questions=[[1, 2], [1, 3]], pace=0.85),
    hard=level(3, 4, start="scattered", discs=[5, 6], colours="two", shown=5, questions=[[1, 5], [2, 4]], pace=0.78),
)


def play(start: Position, direction: int, smallest_first: bool, moves: int) -> Game:
    """Return the positions of the iterative solution, which ends early if a whole tower leaves no move.

    Every second move takes the smallest disc one peg on in `direction`. The others are the only other legal move.
    """
    game = [start]
    for turn in range(moves):
        pegs = list(game[-1])
        if (turn % 2 == 0) == smallest_first:
            pegs[0] = (pegs[0] + direction) % 3
        elif free := [disc for disc, peg in enumerate(pegs) if peg != pegs[0]]:
            pegs[free[0]] = 3 - pegs[0] - pegs[free[0]]
        else:
            break
        game.append(tuple(pegs))
    return game


def _from_a_tower(stage: Stage, discs: int, remaining: int) -> list[Game]:
    """Return the shortest solution toward each of the two free pegs."""
    start, moves = (int(stage.rng.integers(3)),) * discs, stage.level["shown"] + remaining
    return [play(start, int(direction), True, moves) for direction in stage.rng.permutation([-1, 1])]


def _through_one_position(stage: Stage, discs: int, target: int, remaining: int) -> list[Game]:
    """Return three games that reach one position as the clip ends, and then leave the target on different pegs.

    The target moves during every clip.
    """
    rng, shown = stage.rng, stage.level["shown"]
    rules = list(product((-1, 1), (False, True)))
    while True:
        position, by_ending = tuple(rng.integers(3, size=discs).tolist()), {}
        for direction, smallest_next in (rules[index] for index in rng.permutation(len(rules))):
            past = play(position, -direction, not smallest_next, shown)
            game = past[:0:-1] + play(position, direction, smallest_next, remaining)
            if len(game) == shown + remaining + 1 and len({each[target] for each in past}) > 1:
                by_ending[game[-1][target]] = game
        if len(by_ending) == 3:
            return [by_ending[peg] for peg in rng.permutation(3)]


@dataclass(frozen=True)
class _Puzzle:
    """The bodies of a puzzle. `feet` are those of the pegs, and `travel` is the magnet's height above them."""

    world: World
    board: Body
    pegs: list[Body]
    discs: list[Body]
    magnet: Body
    feet: Array
    travel: float

    @classmethod
    def build(cls, stage: Stage, colours: Sequence[str], position: Position) -> Self:
        """Build the room and the puzzle, with discs of these colours in a position."""
        world, rng = stage.room(), stage.rng
        spacing, tall = rng.uniform(0.148, 0.165), (len(colours) + 0.6) * DISC_HEIGHT
        base = puzzle_parts.tower_base(spacing, (m.WALNUT, m.satin((0.08, 0.085, 0.09)))[rng.integers(2)])
        board = world.place(base, (*rng.uniform((-0.35, -0.2), (0.35, 0.05)), TOP), rng.uniform(-7, 7))
        feet, travel = (
            moved([(x, 0, TOWER_BASE) for x in (-spacing, 0, spacing)], board.pose),
            tall + DISC_HEIGHT + 0.008,
        )
        radii = np.linspace(0.024, 0.07, len(colours))
        return cls(
            world=world,
            board=board,
            pegs=[
                world.place(puzzle_parts.peg(f"{name} peg", tall), at) for name, at in zip(PLACES, feet, strict=True)
            ],
            discs=[
                world.place(games.disc(colour, radii[disc]), _seat(feet, position, disc), moves="driven")
                for disc, colour in enumerate(colours)
            ],
            magnet=world.place(puzzle_parts.long_magnet(tall), feet[1] + (0, 0, travel), moves="driven"),
            feet=feet,
            travel=travel,
        )

    def motion(self, game: Game, shown: int, pace: float) -> Motion:
        """Return the motion of a game. The magnet parks over the middle after the moves that are shown."""
        up, thickness = np.array([0, 0, self.travel]), np.array([0, 0, DISC_HEIGHT])
        keys: dict[Body, list[Keyframe]] = {body: [] for body in (self.magnet, *self.discs)}
        for turn, (before, after) in enumerate(pairwise(game)):
            disc, start = int(np.flatnonzero(np.subtract(before, after))[0]), turn * pace + _PARKING * (turn >= shown)
            if turn == shown:
                keys[self.magnet] += ((start - early, self.feet[1] + up) for early in (_PARKING / 2, 0))
            source, goal = self.feet[before[disc]] + up, self.feet[after[disc]] + up
            pick, drop = (_seat(self.feet, position, disc) + thickness for position in (before, after))
            stops = list(zip(start + _SHARES * pace, (source, pick, source, goal, drop, goal), strict=True))
            keys[self.magnet] += stops
            keys[self.discs[disc]] += ((time, place - thickness) for time, place in stops[1:-1])
        finished = (len(game) - 1) * pace + _PARKING + 0.2
        keys[self.magnet].append((finished, self.feet[after[disc]] + up + (0, 0, _WITHDRAWN)))
        starts = {body: pose(_seat(self.feet, game[0], disc)) for disc, body in enumerate(self.discs)}
        drives = [
            JitteredDrive(body, glide(first, [*keys[body]] or [(finished, first)]))
            for body, first in (starts | {self.magnet: self.magnet.pose}).items()
        ]
        return driven_motion(self.world, finished + 0.2, drives)


def _seat(feet: Array, position: Position, disc: int) -> Array:
    """Return where a disc rests in a position."""
    return np.asarray(feet[position[disc]] + (0, 0, DISC_HEIGHT * position[disc + 1 :].count(position[disc])))


@recipe(levels=_LEVELS, foregrounds=("tower_puzzle",), media=CLIP)
def hanoi_tower(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A magnet plays the Tower of Hanoi. Twins differ in which way the smallest disc goes, or in whose turn it is."""
    rng, shown, pace, scattered = stage.rng, stage.level["shown"], stage.level["pace"], stage.level["start"] != "tower"
    count, (target, remaining) = int(rng.choice(stage.level["discs"])), rng.choice(stage.level["questions"]).tolist()
    played = (
        _through_one_position(stage, count, target, remaining) if scattered else _from_a_tower(stage, count, remaining)
    )
    paints = m.paints(rng, 4)
    colours = [paints[disc if stage.level["colours"] == "all" else disc == target] for disc in range(count)]
    shared = played[0][shown if scattered else 0]
    puzzle = _Puzzle.build(stage, colours, shared)
    disc, feet = puzzle.discs[target], puzzle.feet
    camera = table_view(stage, [puzzle.board], -18, turn=10, also=list(feet + np.array([0, 0, puzzle.travel + 0.04])))

    def judge(state: State) -> str | None:
        finished = state[puzzle.magnet.name][2, 3] > feet[0, 2] + puzzle.travel + _WITHDRAWN / 2
        return PLACES[np.linalg.norm(feet[:, :2] - state[disc.name][:2, 3], axis=1).argmin()] if finished else None

    setup: dict[str, JsonValue] = {"moves_left": _NUMBERS[remaining], **({"disc": disc.label} if scattered else {})}
    endings = {PLACES[peg]: puzzle.pegs[peg] for peg in {game[-1][target] for game in played}}
    stacks = "+".join(map(str, sorted(np.bincount(shared, minlength=3), reverse=True)))
    layout = f"stacks of {stacks}, disc {target + 1} after {remaining} more moves"
    shows = [disc, *(each for each in puzzle.discs if each is not disc), puzzle.board]
    takes = (
        continuation_take(puzzle.motion(game, shown, pace), camera, shown * pace + _PARKING, judge, shows, **setup)
        for game in played
    )
    return [with_options(take, endings, layout, disc) for take in takes]
