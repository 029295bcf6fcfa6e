"""Traffic. Twins start from one frame, and the drivers steer or brake differently in each."""

from functools import partial

import numpy as np
from scipy.spatial.transform import Rotation

from casewright.sources.sim.actions import SPEED_ERROR, Drive
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import heading
from casewright.sources.sim.motion import shifted, tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import highway
from casewright.sources.sim.props.highway import LANE
from casewright.sources.sim.props.vehicles import PAINTED
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.roads import following, road, strip, travelled
from casewright.sources.sim.recipes.vdr.twins import (
    Jitter,
    continuation_take,
    eased,
    scripted_motion,
    ticks,
    track,
    two_of,
)
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import State

_POSITION_ERROR = 0.15  # metres by which a vehicle is off in a rerun
_WAYS = {1: "turns to its left", 0: "goes straight on", -1: "turns to its right"}
_ARROWS = ((-1, 0, 1), (-1, 0, 1), (0, 1), (-1, 0), (-1, 1))  # from the right-hand lane to the left
_LINE, _BEND = -LANE - 2.2, 4.4  # where the lanes end, and the radius of a turn
_DIVE = 0.4  # degrees of pitch for each m/s² of braking


def _through(y: float, turn: int) -> Array:
    """Return a course from the end of a lane across the junction."""
    if not turn:
        return np.array([(30, y)])
    middle = np.array([-LANE / 2 - _BEND, y + turn * _BEND])
    arc = [middle + _BEND * heading(turn * (angle - 90))[:2] for angle in range(0, 91, 5)]
    return np.array([*arc, (-LANE / 2, turn * 30)])


@recipe(cases=2, foregrounds=("car", "van"), ground="road", media=CLIP)
def lane_choice(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A vehicle nears a crossroads that has an arrow in each lane. Twins differ in the lane that it takes."""
    rng, turns = stage.rng, _ARROWS[stage.rng.integers(len(_ARROWS))]
    lanes, half = (np.arange(len(turns)) - (len(turns) - 1) / 2) * LANE, len(turns) * LANE / 2
    speed, seconds = rng.uniform(4.4, 5), rng.uniform(2.1, 2.4)
    settled = _LINE - 7
    start = np.array([settled - speed * seconds, 0 if len(lanes) == 3 else rng.choice(lanes)])
    watched = [strip((start[0] - 2, 0), (LANE + 3, 0), 2 * half - 1), strip((-2, -half - 5), (-2, half + 5), 1)]
    yaw = stage.side() * rng.uniform(42, 62)
    world, camera = road(stage, len(lanes), True, np.concatenate(watched), yaw, rng.uniform(-46, -40))
    world.place(highway.cross_line(2 * half), (_LINE, 0, 0))
    arrows = [
        world.place(highway.lane_arrow(f"arrow in lane {index + 1}", turn), (_LINE - 0.5, y, 0))
        for index, (turn, y) in enumerate(zip(turns, lanes, strict=True))
    ]
    vehicle = world.place(PAINTED[str(stage.scene.foreground)](*m.paints(rng, 1)), (*start, 0), moves="driven")

    def run(wanted: float, jitter: Jitter) -> dict[str, Array]:
        """The driver steers for a lane, and obeys the arrow of the one in which that ends."""
        x, y = start + (jitter(_POSITION_ERROR), jitter(_POSITION_ERROR))
        xs = np.arange(x - 3, _LINE - 1, 0.25)
        ys = y + (wanted + jitter(_POSITION_ERROR) - y) * eased(xs, x + 1.3, settled - x - 1.3)
        course = np.vstack([np.stack([xs, ys], -1), _through(ys[-1], turns[np.abs(lanes - ys[-1]).argmin()])])
        pace = speed * (1 + jitter(SPEED_ERROR))
        return {vehicle.name: following(course, 3 + pace * ticks(seconds + 3.5))}

    def judge(state: State) -> str | None:
        (x, y), (ahead, aside) = state[vehicle.name][:2, 3], state[vehicle.name][:2, 0]
        if abs(y) > half and abs(aside) > 0.9:
            return _WAYS[int(np.sign(y))]
        return _WAYS[0] if x > LANE / 2 and ahead > 0.9 else None

    motions = (scripted_motion(world, partial(run, lanes[index])) for index in two_of(stage, len(lanes)))
    return [
        continuation_take(each, camera, seconds, judge, [vehicle, *arrows], vehicle=vehicle.label) for each in motions
    ]


@recipe(cases=2, foregrounds=tuple(PAINTED), ground="road", media=CLIP)
def first_across(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Two vehicles reach a crossroads together, one braking and one gathering speed. Twins differ in which is which."""
    rng, keep, other = stage.rng, stage.side(), stage.side()
    first = str(stage.scene.foreground)
    kinds = rng.permutation([first, rng.choice(stage.companions.among(("car", "van")) or [first])])
    props = [PAINTED[kind](colour) for kind, colour in zip(kinds, m.paints(rng, 2), strict=True)]
    yaws, seconds = (0, 90 * other), rng.uniform(2.2, 2.6)
    runs = rng.uniform(8, 10.5, 2)
    backs = runs + rng.uniform(2.4, 3.6, 2) + LANE + [prop.size[0] / 2 for prop in props]
    ways = np.array([heading(yaw)[:2] for yaw in yaws])
    lanes = np.array([heading(yaw + 90)[:2] * keep * LANE / 2 for yaw in yaws])
    starts = lanes - ways * backs[:, None]
    tails = starts - ways * [[prop.size[0] / 2] for prop in props]
    watched = [strip(tail, beyond, 2.5) for tail, beyond in zip(tails, lanes + ways * 4, strict=True)]
    yaw = 45 * other + 180 + rng.uniform(-14, 14)
    world, camera = road(stage, 2, True, np.concatenate(watched), yaw, rng.uniform(-42, -32))
    vehicles = [
        world.place(prop, (*start, 0), yaw, "driven") for prop, start, yaw in zip(props, starts, yaws, strict=True)
    ]
    slowing, quickening = rng.uniform(0.66, 0.76), rng.uniform(0.4, 0.55)  # as shares of the mean speed, each way

    def run(yielding: int, jitter: Jitter) -> dict[str, Array]:
        poses = {}
        for index, vehicle in enumerate(vehicles):
            mean, change = runs[index] / seconds, -slowing if index == yielding else quickening
            speed, gain = mean * (1 - change), 2 * mean * change / seconds
            gone = travelled(ticks(seconds + 1.6), speed * (1 + jitter(SPEED_ERROR)), gain * (1 + jitter(SPEED_ERROR)))
            poses[vehicle.name] = track(
                starts[index] + np.outer(gone + jitter(_POSITION_ERROR), ways[index]), 0, yaws[index]
            )
        return poses

    def judge(state: State) -> str | None:
        noses = [(each.corners(state)[:, :2] @ way).max() for each, way in zip(vehicles, ways, strict=True)]
        return vehicles[np.argmax(noses)].label if max(noses) > 0 and min(noses) < -LANE else None

    motions = (scripted_motion(world, partial(run, yielding)) for yielding in two_of(stage, 2))
    one, another = sorted(each.label for each in vehicles)
    return [continuation_take(each, camera, seconds, judge, vehicles, one=one, another=another) for each in motions]


@recipe(cases=2, foregrounds=tuple(PAINTED), ground="road", media=CLIP)
def braking_distance(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A vehicle brakes evenly toward a row of cones. Twins end the clip in one place, at different speeds."""
    rng, y = stage.rng, stage.side() * LANE / 2
    prop = PAINTED[str(stage.scene.foreground)](*m.paints(rng, 1))
    seconds, covered, gap = rng.uniform(2, 2.4), rng.uniform(9, 11.5), rng.uniform(2.8, 3.6)
    start = -gap - covered - prop.size[0] / 2
    watched = np.concatenate([strip((start - prop.size[0] / 2, y), (4, y), 2.5), strip((0, -LANE), (0, LANE), 1)])
    yaw = stage.side() * (90 + rng.uniform(22, 38))
    world, camera = road(stage, 2, False, watched, yaw, rng.uniform(-24, -16))
    vehicle, cone = world.place(prop, (start, y, 0), moves="driven"), highway.loose_cone(stage.prop("traffic_cone"))
    cones = [
        world.place(cone, (rng.uniform(-0.1, 0.1), across, 0), moves="free", part_of="row of cones")
        for across in np.linspace(-2.9, 2.9, 8)
    ]

    def run(slowing: float, jitter: Jitter) -> dict[str, Array]:
        mean = covered / seconds
        speed, braking = mean * (1 + slowing + jitter(SPEED_ERROR)), 2 * mean * slowing / seconds
        braking, x = braking * (1 + jitter(SPEED_ERROR)), start + jitter(_POSITION_ERROR)

        def path(times: Array) -> Array:
            poses = track((x, y) + np.outer(travelled(times, speed, -braking), (1, 0)), 0)
            dives = _DIVE * braking * (1 - eased(times, speed / braking, 0.3))
            poses[:, :3, :3] = Rotation.from_euler("y", dives[:, None], degrees=True).as_matrix()
            return poses

        return simulate(world, seconds + 1.7, [Drive(vehicle, path)], coarse=True).poses

    def judge(state: State) -> str | None:
        """Read the outcome. A vehicle dips its nose while braking, so a level one has stopped."""
        if any(np.linalg.norm(shifted(state, each)) > 0.1 for each in cones):
            return "runs into the cones"
        return "stops short of the cones" if tilt(state, vehicle) < 0.01 else None

    slowings = rng.permutation([rng.uniform(0.62, 0.72), rng.uniform(0.1, 0.16)])
    motions = (scripted_motion(world, partial(run, slowing)) for slowing in slowings)
    return [
        continuation_take(each, camera, seconds, judge, [vehicle, cones[0]], vehicle=vehicle.label) for each in motions
    ]
