"""What the traffic recipes share: a road with its surroundings, and how a vehicle moves along it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Vector, pose
from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.props import highway
from casewright.sources.sim.props.buildings import HOUSE_DEPTH, HOUSE_WIDTH
from casewright.sources.sim.props.highway import FOOTWAY, GRAVEL, KERB, LANE, PAVING, REACH
from casewright.sources.sim.props.low_poly import SIDES
from casewright.sources.sim.recipes.vdr.scripting import points_along
from casewright.sources.sim.recipes.vdr.twins import to_local, track
from casewright.sources.sim.room import Stage
from casewright.sources.sim.world import Prop, World

POSITION_ERROR = 0.15  # metres by which a vehicle is off in a rerun
_AXLE = 1.3  # metres before and behind a vehicle's middle, at which it keeps to its course


@dataclass(frozen=True)
class _Roadside:
    """One style of roadside. `plots` stand in a row behind the `edge`, and `kerbside` things on it."""

    edge: Material
    plots: tuple[str, ...]
    kerbside: tuple[str, ...]


_TOWN = (
    _Roadside(PAVING, ("shop",), ("lamp_post", "bench", "planter", "litter_bin", "telephone_box", "fire_hydrant")),
    _Roadside(PAVING, ("house", "house", "tree"), ("lamp_post", "wheelie_bin", "flowering_bush", "postbox")),
)
_COUNTRY = _Roadside(GRAVEL, ("tree", "tree", "tree", "shed", "house"), ("flowering_bush",))


def road(stage: Stage, lanes: int, crossed: bool, watched: Array, yaw: float, pitch: float) -> tuple[World, Camera]:
    """Return a world with a road, and a camera on the `watched` (x, y) points. No scenery hides those points."""
    world, rng = World(), stage.rng
    style = _TOWN[rng.integers(len(_TOWN))] if stage.environment.shell == "street" else _COUNTRY
    points = np.array([(x, y, z) for x, y in watched for z in (0, 2)])
    camera = Camera.fitting(points, yaw, pitch, fov=int(rng.integers(40, 50)), fill=rng.uniform(0.9, 0.97))
    stage.open_air(world, yaw + 180 + stage.side() * rng.uniform(20, 50))
    world.place(highway.carriageway(lanes, crossed, style.edge, rng))

    def stand(names: tuple[str, ...], at: Array) -> bool:
        """Place one of these props if it is near the view and hides nothing, and return whether it was placed."""
        if not camera.frames(at[:3, 3], margin=-0.25):
            return False
        prop = replace(stage.prop(str(rng.choice(names))), passable=True)
        if clear := not _hides(prop, at, camera, points):
            world.place(prop, at)
        return clear

    for plot in _plots(lanes * LANE / 2, crossed):
        if not stand(style.plots, plot @ pose((0, FOOTWAY + 0.3, 0))):
            stand(("flowering_bush", "bench"), plot @ pose((rng.uniform(-2, 2), FOOTWAY + 1, 0)))
            stand(("tree",), plot @ pose((rng.uniform(-1, 1), FOOTWAY + rng.uniform(4, 6), 0)))
        if rng.random() < stage.density.furniture / 8:
            stand(style.kerbside, plot @ pose((rng.uniform(-1, 2.5), 1, 0)))
    return world, camera


def _plots(half: float, crossed: bool) -> Iterator[Array]:
    """Yield poses on the kerb that face the road, one for each house's width."""
    for along in np.arange(HOUSE_WIDTH / 2, REACH - 20, HOUSE_WIDTH):
        for end in SIDES:
            for side in SIDES:
                x = end * (along + (LANE + FOOTWAY + 0.4) * crossed)
                yield pose((x, side * half, KERB), (0, 0, 90 - 90 * side))
                if crossed:
                    y = end * (along + half + FOOTWAY + HOUSE_DEPTH + 0.6)
                    yield pose((side * LANE, y, KERB), (0, 0, -90 * side))


def _hides(prop: Prop, at: Array, camera: Camera, points: Array) -> bool:
    sights = to_local(np.linspace(points, camera.position, 60).reshape(-1, 3), at)
    return bool(((sights > prop.bounds[0] - 0.5) & (sights < prop.bounds[1] + 0.5)).all(1).any())


def strip(start: Vector, end: Vector, width: float) -> Array:
    """Return points along both edges of a straight piece of road."""
    dx, dy = np.subtract(end, start)
    aside = heading(np.degrees(np.arctan2(dy, dx)) + 90)[:2] * width / 2
    return np.concatenate([np.linspace(start, end, 24) + side * aside for side in SIDES])


def travelled(times: Array, speed: float, gain: float) -> Array:
    """Return the distance covered by each time, at the constant acceleration `gain`. Braking ends at rest."""
    moving = np.minimum(times, -speed / gain) if gain < 0 else times
    return np.asarray(speed * moving + gain * moving**2 / 2)


def moving_off(times: Array, start: float, gain: float, speed: float) -> Array:
    """Return the distance covered by a vehicle that leaves at the time `start`, and accelerates up to `speed`."""
    elapsed = (times - start).clip(0)
    return np.asarray(speed * elapsed - travelled(elapsed, speed, -gain))


def following(course: Array, distances: Array) -> Array:
    """Return the poses of a vehicle whose axles keep to a line of (x, y) points."""
    rear, front = (points_along(course, distances + end * _AXLE) for end in SIDES)
    dx, dy = (front - rear).T
    return track((front + rear) / 2, 0, np.degrees(np.arctan2(dy, dx)))
