"""A vehicle picks one of the marked lanes before a crossroads, and goes the way of its arrow."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from casewright.sources.sim.actions import SPEED_ERROR
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import heading
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.props import highway, vehicles
from casewright.sources.sim.props.highway import LANE
from casewright.sources.sim.props.road_tunnel import road_tunnel
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.roads import POSITION_ERROR, following, moving_off, road, strip, travelled
from casewright.sources.sim.recipes.vdr.scripting import course_lengths, with_options
from casewright.sources.sim.recipes.vdr.twins import Jitter, continuation_take, eased, scripted_motion, ticks, two_of
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, State, World

_WAYS = {1: "turns to its left", 0: "goes straight on", -1: "turns to its right"}
_ARROWS = ((-1, 0, 1), (-1, 0, 1), (0, 1), (-1, 0), (-1, 1))  # from the right-hand lane to the left
_LINE, _BEND = -LANE - 2.2, 4.4  # where the lanes end, and the radius of a turn
_FAR_BACK = -120.0  # where every course begins
_TUNNEL = 19.0  # metres long
_PORTAL = _LINE - 0.5 - _TUNNEL
_SPEED, _BRAKING = 10.0, 7.0  # of the traffic before the tunnel, and as it joins a queue
_HEADWAY, _QUEUED = 6.0, 5.0  # metres from one car to the next, on the move and at rest
_LEVELS = Ladder(
    easy=level(2, 1, queues=[]),
    medium=level(3, 2, queues=[[0, 1, 1], [0, 1, 2], [0, 2, 2], [2, 1, 1]], lane_changes=[0, 1]),
    hard=level(3, 3, queues=[[1, 3, 3], [2, 3, 3], [3, 2, 2]], lane_changes=[4, 5]),
)


@dataclass(frozen=True)
class _Approach:
    """The lanes before the junction, from right to left. Each has a y, a turn and an arrow."""

    lanes: Array
    turns: Sequence[int]
    arrows: list[Body]

    @classmethod
    def paint(cls, world: World, turns: Sequence[int], arrows_end: float) -> Self:
        """Paint the stop line and the arrows."""
        lanes = _lanes(len(turns))
        world.place(highway.cross_line(len(turns) * LANE), (_LINE, 0, 0))
        arrows = [
            world.place(highway.lane_arrow(f"arrow in lane {index + 1}", turn), (arrows_end, y, 0))
            for index, (turn, y) in enumerate(zip(turns, lanes, strict=True))
        ]
        return cls(lanes, turns, arrows)

    @property
    def endings(self) -> dict[str, Body]:
        return {_WAYS[turn]: arrow for turn, arrow in zip(self.turns, self.arrows, strict=True)}

    def driving(self, change: tuple[float, float], ys: tuple[float, float], xs: Array) -> Array:
        """Return the poses of a vehicle that goes from one y to another over the stretch `change`, and obeys its arrow.

        `xs` has its x at each time. Past the stop line, that is the x that it would have if it went straight on.
        """
        along = np.arange(_FAR_BACK, _LINE - 1, 0.25)
        across = ys[0] + (ys[1] - ys[0]) * eased(along, change[0], change[1] - change[0])
        turn = self.turns[int(np.abs(self.lanes - ys[1]).argmin())]
        lane = np.stack([along, across], -1)
        distances = xs + np.interp(xs, along, course_lengths(lane) - along)
        return following(np.vstack([lane, _through(ys[1], turn)]), distances)

    def way_taken(self, vehicle: Body, state: State) -> str | None:
        """Return the way by which a vehicle is leaving the junction, if it is."""
        (x, y), (ahead, aside) = state[vehicle.name][:2, 3], state[vehicle.name][:2, 0]
        if abs(y) > len(self.lanes) * LANE / 2 and abs(aside) > 0.9:
            return _WAYS[int(np.sign(y))]
        return _WAYS[0] if x > LANE / 2 and ahead > 0.9 else None


def _lanes(count: int) -> Array:
    return np.asarray((np.arange(count) - (count - 1) / 2) * LANE)


def _through(y: float, turn: int) -> Array:
    """Return a course from the end of a lane across the junction."""
    if not turn:
        return np.array([(60, y)])
    middle = np.array([-LANE / 2 - _BEND, y + turn * _BEND])
    arc = [middle + _BEND * heading(turn * (angle - 90))[:2] for angle in range(0, 91, 5)]
    return np.array([*arc, (-LANE / 2, turn * 60)])


def _watched(start: float, lanes: int) -> Array:
    """Return points on the approach from x = `start`, and on the cross road."""
    half = lanes * LANE / 2
    return np.concatenate([strip((start, 0), (LANE + 3, 0), 2 * half - 1), strip((-2, -half - 5), (-2, half + 5), 1)])


def _in_the_open(stage: Stage) -> list[Take]:
    """Return twins in which the vehicle is seen to take its lane."""
    rng, turns = stage.rng, _ARROWS[stage.rng.integers(len(_ARROWS))]
    speed, seconds, settled = rng.uniform(3.9, 4.3), rng.uniform(3.05, 3.25), _LINE - 7
    x, y = settled - speed * seconds, 0 if len(turns) == 3 else rng.choice(_lanes(2))
    yaw = stage.side() * rng.uniform(42, 62)
    world, camera = road(stage, len(turns), True, _watched(x - 2, len(turns)), yaw, rng.uniform(-46, -40))
    approach = _Approach.paint(world, turns, _LINE - 0.5)
    vehicle = world.place(vehicles.PAINTED[str(stage.scene.foreground)](*m.paints(rng, 1)), (x, y, 0), moves="driven")

    def run(wanted: float, jitter: Jitter) -> dict[str, Array]:
        xs = x + jitter(POSITION_ERROR) + speed * (1 + jitter(SPEED_ERROR)) * ticks(seconds + 4.3)
        ys = y + jitter(POSITION_ERROR), wanted + jitter(POSITION_ERROR)
        return {vehicle.name: approach.driving((x + 1.5, settled), ys, xs)}

    judge, shows = partial(approach.way_taken, vehicle), [vehicle, *approach.arrows]
    motions = (scripted_motion(world, partial(run, approach.lanes[index])) for index in two_of(stage, len(turns)))
    takes = (continuation_take(each, camera, seconds, judge, shows, vehicle=vehicle.label) for each in motions)
    layout = f"{len(turns)} lanes, {'one' if 0 in turns else 'none'} straight on"
    return [with_options(take, approach.endings, layout, vehicle) for take in takes]


def _traffic(stage: Stage, queues: Sequence[int], lane: int, changes: int) -> list[tuple[int, int]]:
    """Return the lanes in which each car comes into view and enters the tunnel. `lane` gets the first of the queues."""
    rng = stage.rng
    lengths = np.insert(rng.permutation(queues[1:]), lane, queues[0])
    lasts = rng.permutation(np.repeat(np.arange(3), lengths))
    changing = rng.permutation(len(lasts)) < changes
    beside = [1 + stage.side() if last == 1 else 1 for last in lasts]
    return list(zip(np.where(changing, beside, lasts).tolist(), lasts.tolist(), strict=True))


def _queueing(times: Array, start: float, stop: float, leaves: float) -> Array:
    """Return the x of a car that comes from `start`, halts at `stop`, and moves off at the time `leaves`."""
    brakes = (stop - start) / _SPEED - _SPEED / (2 * _BRAKING)
    arriving = _SPEED * np.minimum(times, brakes) + travelled((times - brakes).clip(0), _SPEED, -_BRAKING)
    return np.asarray(start + arriving + moving_off(times, leaves, 5, 7.7))


def _behind_queues(stage: Stage) -> list[Take]:
    """Return twins in which identical cars queue in a tunnel, and the vehicle will pick a queue by its length."""
    rng, changes = stage.rng, int(stage.rng.choice(stage.level["lane_changes"]))
    queues = stage.level["queues"][rng.integers(len(stage.level["queues"]))]
    rule, pick = ("shortest", np.argmin) if queues[0] == min(queues) else ("longest", np.argmax)
    yaw = stage.side() * rng.uniform(68, 78)
    world, camera = road(stage, 3, True, _watched(_PORTAL - 19, 3), yaw, rng.uniform(-54, -48))
    approach = _Approach.paint(world, _ARROWS[0], _PORTAL - 1.5)
    world.place(road_tunnel(_TUNNEL, 3 * LANE), (_PORTAL, 0, 0))
    colour, common = m.paints(rng, 2)
    starts, front = _PORTAL - 17 - _HEADWAY * np.arange(sum(queues)), _PORTAL + _TUNNEL - 3
    car = vehicles.car(common)
    cars = [world.place(car, (x, 0, 0), moves="driven") for x in starts]
    seconds = round((front - 2 * _QUEUED - starts[-1]) / _SPEED + 0.4, 2)
    start = _PORTAL - 9 - _SPEED * seconds
    vehicle = world.place(vehicles.PAINTED[str(stage.scene.foreground)](colour), (start, 0, 0), moves="driven")

    def run(traffic: Sequence[tuple[int, int]], jitter: Jitter) -> dict[str, Array]:
        times, lengths, poses = ticks(seconds + 4.9), [0, 0, 0], {}
        for each, x, (first, last) in zip(cars, starts, traffic, strict=True):
            xs = _queueing(times, x + jitter(POSITION_ERROR), front - _QUEUED * lengths[last], seconds)
            ys = approach.lanes[first], approach.lanes[last] + jitter(POSITION_ERROR)
            poses[each.name] = approach.driving((_PORTAL - 16, _PORTAL - 4), ys, xs)
            lengths[last] += 1
        xs = start + jitter(POSITION_ERROR) + _SPEED * times - 0.45 * (times - seconds).clip(0) ** 2
        ys = 0, approach.lanes[pick(lengths)] + jitter(POSITION_ERROR)
        return poses | {vehicle.name: approach.driving((_PORTAL - 7.2, _PORTAL + 3), ys, xs)}

    judge, shows = partial(approach.way_taken, vehicle), [vehicle, *approach.arrows]
    motions = (scripted_motion(world, partial(run, _traffic(stage, queues, at, changes))) for at in rng.permutation(3))
    takes = (
        continuation_take(each, camera, seconds, judge, shows, vehicle=vehicle.label, queue=rule) for each in motions
    )
    layout = f"the {rule} of queues of {'+'.join(map(str, sorted(queues)))}, {changes} lane changes"
    return [with_options(take, approach.endings, layout, vehicle) for take in takes]


@recipe(levels=_LEVELS, foregrounds=("car", "van"), ground="road", media=CLIP)
def lane_choice(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A vehicle nears a crossroads that has an arrow in each lane. Twins differ in the lane that it takes.

    Each entry of a level's `queues` has the number of cars in each lane, beginning with the lane that is taken.
    """
    return _behind_queues(stage) if stage.level["queues"] else _in_the_open(stage)
