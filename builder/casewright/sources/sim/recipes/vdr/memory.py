"""Memory. Twins share their first frame and their last, so the answer lies only in what came between."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, permutations, product
from typing import Any

import numpy as np

from casewright.sources.sim.actions import PosePath
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import heading
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.memory import Remembered
from casewright.sources.sim.props import games, tabletop
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.sloping_board import Slope
from casewright.sources.sim.recipes.vdr.twins import (
    PLACES,
    JitteredDrive,
    continuation_take,
    eased,
    table_view,
    track,
    two_of,
)
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Prop, State

Swap = tuple[int, ...]  # two places
_COVERED = 0.65  # seconds
_LIFT = 0.085
_COVERS = (m.OAK, m.IRON, m.satin((0.2, 0.21, 0.23)))


def _after(place: int, swaps: Sequence[Swap]) -> int:
    for swap in swaps:
        place = sum(swap) - place if place in swap else place
    return place


def _shuffled(spots: Array, first: int, raised: bool, swaps: Sequence[Swap], pace: float) -> PosePath:
    """Return one cup's path: down if it is `raised`, along an arc for each of its swaps, and up after a pause."""

    def path(times: Array) -> Array:
        places = np.tile(spots[first], (len(times), 1))
        for index in range(len(swaps)):
            way = spots[_after(first, swaps[: index + 1])] - spots[_after(first, swaps[:index])]
            angle = np.pi * eased(times, _COVERED + index * pace, pace)[:, None]
            aside = np.array([-way[1], way[0]]) * 0.1 / max(float(np.linalg.norm(way)), 0.2)
            places += way * (1 - np.cos(angle)) / 2 + aside * np.sin(angle)
        poses = track(places, TOP + 0.001)
        lifted = eased(times, _COVERED + len(swaps) * pace + 0.55, 0.5)
        poses[:, 2, 3] += _LIFT * (raised * (1 - eased(times, _COVERED - 0.35, 0.35)) + lifted)
        return poses

    return path


@recipe(cases=2, claims=(Remembered,), foregrounds=("cups",), media=CLIP)
def shell_game(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A cup covers a ball and drags it along as three like cups change places. Twins differ in the swaps."""
    world, rng = stage.room(), stage.rng
    ball_colour, cup_colour = m.paints(rng, 2)
    row = heading(rng.uniform(-8, 8))[:2] * rng.uniform(0.14, 0.18)
    spots = rng.uniform((-0.3, -0.2), (0.3, -0.05)) + np.outer([-1, 0, 1], row)
    first, pace = int(rng.integers(3)), rng.uniform(1.1, 1.25)
    felted = replace(games.plain_ball(f"{ball_colour} ball", m.cloth(m.PAINTS[ball_colour])), damping=1, friction=0.2)
    ball = world.place(felted, (*spots[first], TOP + BALL_RADIUS), moves="free")
    cup = games.hanging_cup(m.gloss(m.PAINTS[cup_colour]))
    cups = [
        world.place(cup, (*spot, TOP + 0.001 + _LIFT * (place == first)), moves="driven")
        for place, spot in enumerate(spots)
    ]

    def drag(spec: Any) -> None:
        spec.body(ball.name).joints[0].damping[0] = 0.0004

    def judge(state: State) -> str | None:
        gaps = np.linalg.norm(spots - state[ball.name][:2, 3], axis=1)
        uncovered = all(state[each.name][2, 3] > TOP + 0.01 for each in cups)
        return PLACES[gaps.argmin()] if uncovered and gaps.min() < 0.04 else None

    world.rigging.append(drag)
    room = [(x + dx, y + dy, TOP + z) for x, y in spots for dx in (-0.06, 0.06) for dy, z in ((-0.13, 0), (0, 0.2))]
    camera, seconds = table_view(stage, [ball], -29, also=room), _COVERED + 2 * pace + 0.26
    games_of_two = [swaps for swaps in product(combinations(range(3), 2), repeat=2) if first in swaps[0]]
    takes = []
    for last in two_of(stage, 3):
        fitting = [swaps for swaps in games_of_two if _after(first, swaps) == last]
        swaps = fitting[rng.integers(len(fitting))]
        drives = [JitteredDrive(each, _shuffled(spots, at, at == first, swaps, pace)) for at, each in enumerate(cups)]
        motion = simulate(world, seconds + 1.3, drives, coarse=True)
        takes.append(continuation_take(motion, camera, seconds, judge, [ball, *cups], ball=ball.label))
    return takes


def _tunnel(start: float, end: float, paint: m.Material) -> Prop:
    p = Prop("tunnel", passable=True)
    p.box((end - start, 0.1, 0.008), ((start + end) / 2, 0, 0.062), paint)
    for side in (-1, 1):
        p.box((end - start, 0.012, 0.06), ((start + end) / 2, side * 0.044, 0.03), paint)
    return p


@recipe(cases=2, claims=(Remembered,), foregrounds=("ball",), media=CLIP)
def tunnel_queue(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Three balls roll into a tunnel one by one, and wait there until it opens. Twins differ in their order."""
    slope, rng = Slope.on_table(stage, "board", 0.86, 0.26), stage.rng
    mouth, door, gap = -0.14, rng.uniform(0.15, 0.18), rng.uniform(0.6, 0.72)
    for side in (-1, 1):
        games.add_wall(slope.board, [(-0.35, side * 0.125), (mouth, side * 0.035), (0.43, side * 0.035)], m.WALNUT)
    board, tunnel = slope.place(slope.board), slope.place(_tunnel(mouth, door, _COVERS[rng.integers(len(_COVERS))]))
    exit_gate = slope.place(games.gate(0.076, 0.058), door + 0.003, 0, "driven")
    colours = m.paints(rng, 3)
    balls, gates = zip(
        *(
            slope.held(tabletop.striped_ball(colour), -0.395, y)
            for colour, y in zip(colours, (-0.075, 0, 0.075), strict=True)
        ),
        strict=True,
    )

    def judge(state: State) -> str | None:
        reached = np.array([slope.where(state, ball)[0] for ball in balls])
        return ", ".join(colours[index] for index in np.argsort(-reached)) if reached.max() > door else None

    camera, seconds = table_view(stage, [board], -42, turn=10), 2 * gap + 1.85
    takes = []
    for leader in two_of(stage, 3):
        order = [each for each in permutations(range(3)) if each[0] == leader][rng.integers(2)]
        drives = [slope.opening(gates[index], 0.15 + turn * gap) for turn, index in enumerate(order)]
        motion = simulate(slope.world, seconds + 1.8, [*drives, slope.opening(exit_gate, seconds + 0.2)], coarse=True)
        takes.append(continuation_take(motion, camera, seconds, judge, [tunnel, *balls]))
    return takes
