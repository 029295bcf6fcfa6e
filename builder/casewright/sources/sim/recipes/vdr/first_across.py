"""Vehicles meet at a crossroads. Twins start from one frame, and differ in which of them crosses first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np
from scipy.interpolate import PchipInterpolator

from casewright.sources.sim.actions import SPEED_ERROR
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import heading
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.props import highway
from casewright.sources.sim.props.highway import LANE
from casewright.sources.sim.props.vehicles import PAINTED
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.roads import POSITION_ERROR, moving_off, road, strip, travelled
from casewright.sources.sim.recipes.vdr.scripting import with_options
from casewright.sources.sim.recipes.vdr.twins import Jitter, continuation_take, scripted_motion, ticks, track, two_of
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Prop, State, World

Schedule = Sequence[tuple[float, float]]  # times, with how far a vehicle's front is then past its stop line
_STOP = LANE + 2  # metres from the middle of the junction to a vehicle that waits at its line
_AT_LINE = 0.4  # metres within which a vehicle is at its line
# How a driver comes to the line. The one that has the right to cross first is named first.
_ARRIVALS: dict[str, tuple[Schedule, ...]] = {
    "steady": ([(1.7, 0)], [(2.7, 0)], [(3.6, 0)]),
    "the leader pauses short": ([(2.3, 0)], [(1.2, -3), (2.3, -3), (3.5, 0)], [(3.7, 0)]),
    "the first to halt is not the first at the line": (
        [(2.4, 0)],
        [(1.1, -4), (2.2, -4), (3.4, 0)],
        [(1.7, -2.6), (2.7, -2.6), (3.8, 0)],
    ),
    "one overshoots, one pauses": (
        [(3.0, 0)],
        [(1.9, 2.4), (2.5, 2.4), (3.7, 0)],
        [(1.6, -2.2), (3.2, -2.2), (4.2, 0)],
    ),
    "one overshoots, two pause": (
        [(1.4, -4), (1.9, -4), (3.1, 0)],
        [(1.8, 2.4), (2.7, 2.4), (4.2, 0)],
        [(2.0, -2.2), (3.2, -2.2), (4.1, 0)],
    ),
    "one overshoots and is back first": (
        [(1.5, -3.5), (2.3, -3.5), (3.4, 0)],
        [(1.6, 2.4), (1.8, 2.4), (2.8, 0)],
        [(2.3, -2.2), (3.5, -2.2), (4.4, 0)],
    ),
}
_LEVELS = Ladder(
    easy=level(2, 1, arrivals=[]),
    medium=level(3, 2, arrivals=[*list(_ARRIVALS)[:3]]),
    hard=level(3, 3, arrivals=[*list(_ARRIVALS)[3:]]),
)


@dataclass(frozen=True)
class _Arm:
    """A vehicle's lane toward the junction. `abreast` is its point that is level with the junction's middle."""

    prop: Prop
    yaw: float
    abreast: Array

    @classmethod
    def each(cls, stage: Stage, yaws: Sequence[float]) -> list[Self]:
        """Return an arm for each heading. One has the scene's foreground, and all keep to the same side of the road."""
        rng, keep, first = stage.rng, stage.side(), str(stage.scene.foreground)
        others = rng.choice(stage.companions.among(("car", "van")) or [first], len(yaws) - 1)
        looks = zip(rng.permutation([first, *others]), m.paints(rng, len(yaws)), yaws, strict=True)
        return [cls(PAINTED[kind](colour), yaw, heading(yaw + 90)[:2] * keep * LANE / 2) for kind, colour, yaw in looks]

    def point(self, past: Array | float) -> Array:
        """Return the (x, y) in the lane at each distance past the middle of the junction."""
        return np.asarray(self.abreast + np.multiply.outer(past, heading(self.yaw)[:2]))

    def poses(self, fronts: Array) -> Array:
        """Return the vehicle's poses when its front is at these distances past the middle."""
        return track(self.point(fronts - self.prop.bounds[1, 0]), 0, self.yaw)

    def place(self, world: World, front: float) -> Body:
        """Place the vehicle with its front at this distance past the middle."""
        return world.place(self.prop, self.poses(np.array([front]))[0], moves="driven")


def _crossing(vehicles: Sequence[Body], state: State) -> str | None:
    """Return the vehicle whose front is past the middle, if all the others are outside the junction."""
    fronts = np.array([(each.corners(state) @ each.pose[:3, 0]).max() for each in vehicles])
    return vehicles[int(fronts.argmax())].label if fronts.max() > 0 and np.sort(fronts)[-2] < -LANE else None


def _giving_way(stage: Stage) -> list[Take]:
    """Return twins in which one vehicle brakes while the other gathers speed."""
    rng, other = stage.rng, stage.side()
    arms, seconds, runs = _Arm.each(stage, (0, 90 * other)), rng.uniform(3.05, 3.25), rng.uniform(11, 13, 2)
    starts = -runs - rng.uniform(2.4, 3.6, 2) - LANE
    watched = [strip(arm.point(start - 4), arm.point(4), 2.5) for arm, start in zip(arms, starts, strict=True)]
    yaw = 45 * other + 180 + rng.uniform(-14, 14)
    world, camera = road(stage, 2, True, np.concatenate(watched), yaw, rng.uniform(-42, -32))
    vehicles = [arm.place(world, start) for arm, start in zip(arms, starts, strict=True)]
    slowing, quickening = rng.uniform(0.66, 0.76), rng.uniform(0.4, 0.55)  # as shares of the mean speed, each way

    def run(yielding: int, jitter: Jitter) -> dict[str, Array]:
        poses = {}
        for index, vehicle in enumerate(vehicles):
            mean, change = runs[index] / seconds, -slowing if index == yielding else quickening
            speed, gain = mean * (1 - change), 2 * mean * change / seconds
            gone = travelled(ticks(seconds + 1.8), speed * (1 + jitter(SPEED_ERROR)), gain * (1 + jitter(SPEED_ERROR)))
            poses[vehicle.name] = arms[index].poses(starts[index] + gone + jitter(POSITION_ERROR))
        return poses

    motions = (scripted_motion(world, partial(run, yielding)) for yielding in two_of(stage, 2))
    judge, (one, another) = partial(_crossing, vehicles), sorted(each.label for each in vehicles)
    takes = (continuation_take(each, camera, seconds, judge, vehicles, one=one, another=another) for each in motions)
    return [with_options(take, {each.label: each for each in vehicles}, "one of two gives way") for take in takes]


def _past_the_line(schedule: Schedule, start: float, times: Array) -> Array:
    """Return how far a vehicle's front is past its line at each time. It halts at each point of its schedule."""
    knots = [(0, start), *schedule, (schedule[-1][0] + 1, 0)]
    return np.asarray(PchipInterpolator(*np.transpose(knots))(times.clip(0, knots[-1][0])))


def _has_priority(pasts: Sequence[Array]) -> int:
    """Return which vehicle first reached its line, among those that never ran over it."""
    arrivals = {index: int(np.argmax(past > -_AT_LINE)) for index, past in enumerate(pasts) if past.max() < _AT_LINE}
    return min(arrivals, key=arrivals.__getitem__)


def _all_way_stop(stage: Stage) -> list[Take]:
    """Return twins in which three vehicles end at their stop lines, and swap the ways in which they came there."""
    rng, name, facing = stage.rng, str(stage.rng.choice(stage.level["arrivals"])), 90 * stage.side()
    schedules, arms = _ARRIVALS[name], _Arm.each(stage, (0, 180, -facing))
    starts, slower = -rng.uniform(7, 8.5, 3), rng.uniform(1, 1.1)
    seconds = slower * max(schedule[-1][0] for schedule in schedules) + 0.25
    watched = np.concatenate([strip(arm.point(-_STOP - 11), arm.point(5), 2.5) for arm in arms])
    world, camera = road(stage, 2, True, watched, facing + rng.uniform(-16, 16), rng.uniform(-54, -46))
    for arm in arms:
        world.place(highway.cross_line(LANE), (*arm.point(0.35 - _STOP), 0), arm.yaw, part_of="stop lines")
    vehicles = [arm.place(world, start - _STOP) for arm, start in zip(arms, starts, strict=True)]
    roles = rng.permutation(3)

    def run(shift: int, jitter: Jitter) -> dict[str, Array]:
        times = ticks(seconds + 2.6)
        pasts = [
            _past_the_line(schedules[role], start, times / slower * (1 + jitter(SPEED_ERROR))) + jitter(POSITION_ERROR)
            for role, start in zip(np.roll(roles, shift), starts, strict=True)
        ]
        pasts[_has_priority(pasts)] += moving_off(times, seconds + 0.2, 3.2, 8)
        return {each.name: arm.poses(past - _STOP) for each, arm, past in zip(vehicles, arms, pasts, strict=True)}

    overshoots = any(past > 0 for schedule in schedules for _, past in schedule)
    motions, judge = (scripted_motion(world, partial(run, shift)) for shift in range(3)), partial(_crossing, vehicles)
    takes = (continuation_take(each, camera, seconds, judge, vehicles, overshoots=overshoots) for each in motions)
    return [with_options(take, {each.label: each for each in vehicles}, f"all-way stop, {name}") for take in takes]


@recipe(levels=_LEVELS, foregrounds=tuple(PAINTED), ground="road", media=CLIP)
def first_across(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Vehicles reach a crossroads. One gives way to the other, or three stop and then go in their order of arrival."""
    return _all_way_stop(stage) if stage.level["arrivals"] else _giving_way(stage)
