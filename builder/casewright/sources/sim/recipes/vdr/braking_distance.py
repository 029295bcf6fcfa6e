"""A vehicle brakes evenly. Twins end the clip in one place, at different speeds."""

from functools import partial

import numpy as np
from scipy.spatial.transform import Rotation

from casewright.sources.sim.actions import SPEED_ERROR, Drive
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import TICK, shifted, tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import highway
from casewright.sources.sim.props.highway import LANE
from casewright.sources.sim.props.vehicles import PAINTED
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.roads import POSITION_ERROR, road, strip, travelled
from casewright.sources.sim.recipes.vdr.scripting import with_options
from casewright.sources.sim.recipes.vdr.twins import Jitter, continuation_take, eased, scripted_motion, ticks, track
from casewright.sources.sim.render.tiles import RENDER_QUALITIES
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, State

_HITS, _STOPS = "runs into the cones", "stops short of the cones"
_DIVE = 0.4  # degrees of pitch for each m/s² of braking
_TIMED = 12.0  # metres from the first line to the braking line, which is at x = 0
_SHORT = 0.6  # metres from the vehicle to the braking line in the last frame
_LONGEST_STOP = 15.0  # metres
_LEVELS = Ladder(
    easy=level(2, 1, speed_ratio=None),
    medium=level(3, 2, speed_ratio=1.5, headway=0.4, speeds_change=False),
    hard=level(3, 3, speed_ratio=1.27, headway=0.8, speeds_change=True),
)


def _toward_cones(stage: Stage) -> list[Take]:
    """Return twins in which the vehicle brakes throughout the clip, and either halts or reaches a row of cones."""
    rng, y = stage.rng, stage.side() * LANE / 2
    prop = PAINTED[str(stage.scene.foreground)](*m.paints(rng, 1))
    seconds, covered, gap = rng.uniform(3.05, 3.25), rng.uniform(13, 15), rng.uniform(2.8, 3.6)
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
        braking, x = braking * (1 + jitter(SPEED_ERROR)), start + jitter(POSITION_ERROR)

        def path(times: Array) -> Array:
            poses = track((x, y) + np.outer(travelled(times, speed, -braking), (1, 0)), 0)
            dives = _DIVE * braking * (1 - eased(times, speed / braking, 0.3))
            poses[:, :3, :3] = Rotation.from_euler("y", dives[:, None], degrees=True).as_matrix()
            return poses

        return simulate(world, seconds + 1.7, [Drive(vehicle, path)], coarse=True).poses

    def judge(state: State) -> str | None:
        """Read the outcome. A vehicle dips its nose while braking, so a level one has stopped."""
        if any(np.linalg.norm(shifted(state, each)) > 0.1 for each in cones):
            return _HITS
        return _STOPS if tilt(state, vehicle) < 0.01 else None

    slowings = rng.permutation([rng.uniform(0.62, 0.72), rng.uniform(0.1, 0.16)])
    motions = (scripted_motion(world, partial(run, slowing)) for slowing in slowings)
    shows = [vehicle, cones[0]]
    takes = (continuation_take(each, camera, seconds, judge, shows, vehicle=vehicle.label) for each in motions)
    return [with_options(take, {_HITS: cones[0], _STOPS: None}, "a row of cones", vehicle) for take in takes]


def _test_run(vehicle: Body, times: Array, speeds: tuple[float, float], braking: float) -> Array:
    """Return the poses of a vehicle whose front crosses the braking line at time 0.

    It changes from the first of the `speeds` to the second before it reaches the first line, and dips as it brakes.
    """
    early, steady = speeds
    changing = eased(times, -_TIMED / steady - 0.6, 0.6)
    extra = np.cumsum(((early - steady) * (1 - changing))[::-1])[::-1] * TICK
    fronts = steady * times.clip(max=0) - extra + travelled(times.clip(0), steady, -braking)
    poses = track(np.stack([fronts - vehicle.prop.bounds[1, 0], np.full(len(times), vehicle.pose[1, 3])], -1), 0)
    dives = _DIVE * braking * (eased(times, 0, 0.2) - eased(times, steady / braking, 0.3))
    poses[:, :3, :3] = Rotation.from_euler("y", dives[:, None] / vehicle.prop.size[0] * 3, degrees=True).as_matrix()
    return poses


def _beside_others(stage: Stage) -> list[Take]:
    """Return twins in which three vehicles brake from different speeds, and a fourth comes at the speed of one."""
    rng, side = stage.rng, stage.side()
    speeds = rng.uniform(9.5, 12.5) / stage.level["speed_ratio"] ** np.arange(3)
    braking, order = speeds[0] ** 2 / (2 * _LONGEST_STOP), rng.permutation(3)
    crossings = _TIMED / speeds[1] + 0.2 + stage.level["headway"] * order
    fps = RENDER_QUALITIES["standard"].fps
    frames = round(max(crossings.max() + 1.6, (crossings + speeds / braking).max()) * fps)
    seconds, last_frame = frames / fps, round((frames - 1) / fps / TICK) * TICK
    watched = strip((-_TIMED - 8, 0), (_LONGEST_STOP + 1, 0), 4 * LANE - 1)
    world, camera = road(stage, 4, False, watched, side * 90 + rng.uniform(-12, 12), rng.uniform(-56, -48))
    lines = [world.place(highway.cross_line(4 * LANE), (x, 0, 0)) for x in (-_TIMED, 0)]
    lanes = rng.permutation(4)
    *others, vehicle = (
        world.place(PAINTED[str(stage.scene.foreground)](colour), (-60, side * (lane - 1.5) * LANE, 0), moves="driven")
        for colour, lane in zip(m.paints(rng, 4), lanes, strict=True)
    )
    endings = {f"stops level with the {each.label}": each for each in others}
    early = rng.permutation(speeds) if stage.level["speeds_change"] else speeds

    def run(match: int, jitter: Jitter) -> dict[str, Array]:
        times, poses = ticks(seconds + 3.8), {}
        runs = [*zip(others, crossings, range(3), strict=True), (vehicle, last_frame + _SHORT / speeds[match], match)]
        for each, crosses, index in runs:
            first = speeds[1] if each is vehicle and stage.level["speeds_change"] else early[index]
            steady = speeds[index] * (1 + jitter(SPEED_ERROR))
            poses[each.name] = _test_run(each, times - crosses, (first, steady), braking)
        return poses

    def judge(state: State) -> str | None:
        """Read the outcome. A vehicle dips its nose while braking, so a level one past the line has stopped."""
        gaps = {name: abs(state[each.name][0, 3] - state[vehicle.name][0, 3]) for name, each in endings.items()}
        nearest = min(gaps, key=gaps.__getitem__)
        return nearest if gaps[nearest] < 1.5 and tilt(state, vehicle) < 0.01 else None

    motions = (scripted_motion(world, partial(run, match)) for match in rng.permutation(3))
    shows = [vehicle, *others, *lines]
    takes = (continuation_take(each, camera, seconds, judge, shows, vehicle=vehicle.label, lines=2) for each in motions)
    names = np.array(["fast", "medium", "slow"])[np.argsort(order)]
    layout = f"three others, {' then '.join(names)}"
    return [with_options(take, endings, layout, vehicle) for take in takes]


@recipe(levels=_LEVELS, foregrounds=tuple(PAINTED), ground="road", media=CLIP)
def braking_distance(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A vehicle brakes toward cones, or is about to brake as three others have. Twins differ in its speed."""
    return _beside_others(stage) if stage.level["speed_ratio"] else _toward_cones(stage)
