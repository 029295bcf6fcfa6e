"""Synthetic: solids that circle a ring by a rule, without physics. Twins differ in their speeds."""

from functools import partial

import numpy as np

from casewright.sources.sim.actions import SPEED_ERROR
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.abstract_solids import BOARD_HEIGHT, TOUCH, board, sector, solid
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.ring_races import Race, RaceRules, converging_races
from casewright.sources.sim.recipes.vdr.twins import (
    Jitter,
    continuation_take,
    last_frame_at,
    scripted_motion,
    table_view,
    ticks,
    track,
    with_endings,
)
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import State

_LEVEL = TOP + BOARD_HEIGHT
_SECONDS, _LONGEST = 3, 10  # of the clip, and of a whole race
_LOOKS = {"white": m.WHITE, "black": m.IRON, "purple": m.satin((0.3, 0.05, 0.5))}


def _chases(rng: Rng, rules: RaceRules) -> list[Race]:
    """Return two races with one start, in which the solid behind gains on the other and catches it."""
    lead, caught = rng.uniform(150, 175), _SECONDS / rng.uniform(0.68, 0.74)
    starts = rng.uniform(5, 35) - np.array([lead, 0])
    ends = 360 - 360 / rules.sectors * rng.permutation([[1], [2]]) + np.array([-0.5, 0.5]) * rules.width
    return [Race(starts, (each - starts) / caught, rules.width) for each in ends]


@recipe(
    levels=Ladder(
        easy=level(2, 1, sectors=[3, 4], races=[[2, 0]], same_ending=False),
        medium=level(3, 2, sectors=[3], races=[[2, 0], [3, 1]], same_ending=True),
        hard=level(4, 4, sectors=[4], races=[[3, 2], [4, 2]], same_ending=True),
    ),
    foregrounds=("geometric_solids",),
    media=CLIP,
)
def ring_chase(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A white and a black solid circle a ring of some coloured `sectors`, until they touch.

    One of the level's `races` gives the number of solids, and how often two swap velocities after the clip. The further
    solids are purple. Twins have the `same_ending` to their clips, or else the same start.
    """
    world, rng, way = stage.room(), stage.rng, stage.side()
    radius, middle = rng.uniform(0.18, 0.22), np.array([rng.uniform(-0.3, 0.3), -0.11])
    placed = world.place(board(rng, np.add(radius, (rng.uniform(0.07, 0.2), 0.06))), (*middle, _LEVEL))
    first, count = rng.uniform(0, 360), int(rng.choice(stage.level["sectors"]))
    solids, swaps = rng.choice(stage.level["races"]).tolist()
    sectors = [
        world.place(sector(colour, radius, count), (*middle, _LEVEL), first + way * 360 / count * index)
        for index, colour in enumerate(m.paints(rng, count))
    ]
    width, converge = float(np.degrees(TOUCH / radius)), stage.level["same_ending"]
    rules = RaceRules(count, solids, swaps, width)
    races = converging_races(rng, rules, last_frame_at(_SECONDS)) if converge else _chases(rng, rules)

    def poses(angles: Array) -> Array:
        yaws = first + way * angles
        return track(middle + radius * np.stack([np.cos(np.radians(yaws)), np.sin(np.radians(yaws))], -1), _LEVEL, yaws)

    one, other = rng.permutation(["white", "black"])
    shape, other_shape, spare = rng.permutation(["cube", "cylinder", "sphere"])
    looks = [(shape, one), *[(spare, "purple")] * (solids - 2), (other_shape, other)]
    runners = [
        world.place(solid(form, colour, _LOOKS[colour]), at, moves="driven")
        for (form, colour), at in zip(looks, poses(races[0].angles), strict=True)
    ]
    chaser, leader = runners[0], runners[-1]

    def run(race: Race, jitter: Jitter) -> dict[str, Array]:
        ran = race.scaled(np.array([1 + jitter(SPEED_ERROR) for _ in runners])).run(_LONGEST)
        paths = (np.interp(ticks(ran.times[-1] + 0.5), ran.times, angles) for angles in ran.angles.T)
        return {body.name: poses(angles) for body, angles in zip(runners, paths, strict=True)}

    def judge(state: State) -> str | None:
        here, there = (state[body.name][:3, 3] for body in (chaser, leader))
        under = max(sectors, key=lambda each: each.pose[:2, 0] @ ((here + there)[:2] / 2 - middle))
        return under.label if np.linalg.norm(here - there) < TOUCH else None

    setup = {"chaser": chaser.label, "leader": leader.label}
    setup |= {"bumper": runners[1].label} if swaps else {}
    setup |= {"verb": "meets"} if converge else {}
    camera, shows = table_view(stage, [placed], -62 if converge else -52), [*runners, *sectors]
    motions = (scripted_motion(world, partial(run, race)) for race in races)
    takes = (continuation_take(each, camera, _SECONDS, judge, shows, **setup) for each in motions)
    kind = f"a race of {solids} solids and {swaps} swaps" if converge else "a chase"
    return with_endings(takes, sectors, chaser, f"{kind} on {count} sectors")
