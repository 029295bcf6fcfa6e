"""Cases in which the camera walks through a still place. Each recipe has several shapes of route."""

from bisect import bisect
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim import validator as v
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.places.pathfinding import Goal, Pathfinder, both, exactly, facing, near
from casewright.sources.sim.places.walking import Walker
from casewright.sources.sim.props import Rng
from casewright.sources.sim.recipe_media import FIRST_FRAME
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.render.segmentation import VISIBLE
from casewright.sources.sim.room import Stage
from casewright.sources.sim.routes import Route, anchors_in
from casewright.sources.sim.take import SegmentationCache, Still, Take
from casewright.sources.sim.world import Body, World

_SIDES, _BOUNDS = ("left_edge", "left", "centre", "right", "right_edge"), (0.08, 1 / 3, 2 / 3, 0.92)
_CHECKS = (v.path_free, v.anchors_visible, v.ends_on_a_landmark)
_SHORT, _LONG, _LOOP = range(2, 6), range(8, 15), range(6, 17)
_TRIES = 60  # for each shape of route
_CLEAR = 5 * VISIBLE


@dataclass(frozen=True)
class Walk:
    """The start of a walk, with helpers for its goals.

    `reach` is a distance from which the target fills the view well.
    """

    world: World
    paths: Pathfinder
    walker: Walker
    rng: Rng
    target: Body
    reach: float
    camera: Camera

    def through(self, goals: list[Goal], chunks: range) -> Route | None:
        """Return a route through the goals whose length is in `chunks`, or None."""
        route = self.walker.extend(Route(self.camera, ()), goals, chunks[-1])
        return route if route and len(route.keys) in chunks else None

    def away(self, least: float, most: float) -> Goal:
        """Return the goal of reaching a free point between two distances from the start."""
        return near(self.paths.spot(self.camera.position, least, most))

    def looking_back(self) -> Goal:
        """Return the goal of facing the target."""
        return facing(self.target.centre, self.rng.uniform(-12, 12))

    def around_obstacle(self) -> list[Goal]:
        """Return goals on a ring around the nearest landmark that has free ground on all sides, in order."""
        way, here = self.rng.choice([-1, 1]), self.camera.position
        for body in sorted(self.world.landmarks, key=lambda body: float(np.linalg.norm(body.centre - here))):
            x, y, _ = here - body.centre
            bearings = np.degrees(np.arctan2(y, x)) + way * np.arange(90, 360, 90)
            ring = body.centre + np.array([heading(each) for each in bearings]) * (body.prop.size[:2].max() / 2 + 0.6)
            if self.paths.free(ring).all():
                return [near(point, 0.45) for point in ring]
        return []


Shape = Callable[[Walk], Route | None]
Wanted = Callable[[Route, Walk], bool]


@recipe(*_CHECKS, ground="floor", perspective="first_person", media=FIRST_FRAME, instructs=True)
def short_walk(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage a walk of two to five chunks that ends with the landmark still in view."""

    def approach(walk: Walk) -> Route | None:
        closer = walk.paths.spot(walk.target.centre, 0.6 * walk.reach, 0.75 * walk.reach)
        return walk.through([both(near(closer), walk.looking_back())], _SHORT)

    def shift(walk: Walk) -> Route | None:
        return walk.through([both(walk.away(1, 2), walk.looking_back())], _SHORT)

    def dogleg(walk: Walk) -> Route | None:
        return walk.through([walk.away(0.6, 1.2), both(walk.away(0.9, 1.8), walk.looking_back())], _SHORT)

    return _walk(stage, segmentation, {"approach": approach, "shift": shift, "dogleg": dogleg}, _ends_elsewhere(0.45))


@recipe(*_CHECKS, ground="floor", perspective="first_person", media=FIRST_FRAME, instructs=True)
def long_walk(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage a walk of eight to fourteen chunks that ends somewhere else, looking at the same landmark."""

    def last_leg(walk: Walk) -> Goal:
        return both(near(walk.paths.spot(walk.target.centre, 0.8 * walk.reach, 1.3 * walk.reach)), walk.looking_back())

    def tour(walk: Walk) -> Route | None:
        return walk.through([walk.away(2, 3.5), last_leg(walk)], _LONG)

    def zigzag(walk: Walk) -> Route | None:
        return walk.through([walk.away(1, 2), walk.away(1, 2.5), last_leg(walk)], _LONG)

    def detour(walk: Walk) -> Route | None:
        ring = walk.around_obstacle()
        return walk.through([*ring, walk.looking_back()], _LONG) if ring else None

    return _walk(stage, segmentation, {"tour": tour, "zigzag": zigzag, "round an obstacle": detour}, _ends_elsewhere(1))


@recipe(
    v.path_free,
    v.anchors_visible,
    v.leaves_and_returns,
    ground="floor",
    perspective="first_person",
    media=FIRST_FRAME,
    instructs=True,
)
def round_trip(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage a walk that loses sight of the landmark, and returns to the exact pose of the first frame."""

    def home(walk: Walk, out: Route | None, another_way: bool) -> Route | None:
        goal = exactly(*walk.camera.position[:2], walk.camera.yaw)
        route = out and walk.walker.extend(out, [goal], _LOOP[-1], out.footsteps(2) if another_way else None)
        return route if route and len(route.keys) in _LOOP else None

    def turn_away(walk: Walk) -> Route | None:
        turned = facing(walk.target.centre, walk.rng.choice([-1, 1]) * walk.rng.uniform(85, 150))
        return home(walk, walk.through([both(walk.away(1, 2), turned)], range(3, 7)), another_way=False)

    def loop(walk: Walk) -> Route | None:
        return home(walk, walk.through([walk.away(1.2, 2.2), walk.away(1.2, 2.2)], range(4, 9)), another_way=True)

    def circuit(walk: Walk) -> Route | None:
        ring = walk.around_obstacle()
        return home(walk, walk.through(ring, range(4, 12)), another_way=True) if ring else None

    def loses_sight(route: Route, walk: Walk) -> bool:
        corners = walk.target.corners()
        return any(abs(side.sum()) == len(corners) for side in (_off_frame(each, corners) for each in route.cameras))

    return _walk(stage, segmentation, {"turn away": turn_away, "loop": loop, "round an obstacle": circuit}, loses_sight)


def _off_frame(camera: Camera, points: Array) -> Array:
    """Return -1 for each point that is off to the left of the frame, 1 if off to the right, or else 0."""
    across = camera.project(points)[:, 0]
    return np.asarray(np.sign(across - 0.5) * (np.abs(across - 0.5) > 0.5))


def _ends_elsewhere(metres: float) -> Wanted:
    def wanted(route: Route, walk: Walk) -> bool:
        last, target = route.cameras[-1], walk.target.centre
        travelled, gap = (
            np.linalg.norm(np.subtract(point, last.position)[:2]) for point in (route.start.position, target)
        )
        return bool(travelled > metres and gap > 0.55 * walk.reach) and last.frames(target, 0.1)

    return wanted


def _plan(
    stage: Stage,
    segmentation: SegmentationCache,
    target: Body,
    world: World,
    shapes: Mapping[str, Shape],
    wanted: Wanted,
) -> tuple[str, Route]:
    """Return a route and the name of its shape, trying the shapes in random order.

    If none fits, return a route that the checks will reject.
    """
    rng, paths, alone = stage.rng, Pathfinder(world, stage.environment, stage.rng), World({target.name: target})
    walker = Walker(stage.planner, world, paths, rng)
    reach = float(np.clip(2.1 + 0.9 * target.prop.size.max(), 3, 5)) + (0 if stage.environment.indoors else 0.6)

    def unhidden(camera: Camera, share: float) -> bool:
        seen, whole = (segmentation.view(each, camera).sightings.get(target.label) for each in (world, alone))
        return bool(seen and whole and seen.pixels >= max(share * whole.pixels, _CLEAR))

    for name in rng.permutation(list(shapes)).repeat(_TRIES):
        x, y = paths.spot(target.centre, 0.85 * reach, 1.35 * reach)
        across, along, _ = target.centre - (x, y, 0)
        yaw, eye = np.degrees(np.arctan2(along, across)), rng.uniform(1.3, 1.65)
        pitch = np.degrees(np.arctan2(target.centre[2] - eye, reach)) / 2 - rng.uniform(2, 6)
        camera = Camera.at((x, y, eye), yaw + rng.uniform(-20, 20), pitch, int(rng.integers(64, 78)))
        if heading(yaw) @ heading(target.back) < 0.5 or len(anchors_in(world, camera, target)) < 2:
            continue
        walk = Walk(world=world, paths=paths, walker=walker, rng=rng, target=target, reach=reach, camera=camera)
        if not ((route := shapes[name](walk)) and wanted(route, walk)):
            continue
        if (
            unhidden(camera, 0.85)
            and unhidden(route.cameras[-1], 0.6)
            and _anchors(world, segmentation, camera, target)[1:]
        ):
            return str(name), route
    return "none", Route(camera, ("left",) * 4)


def _anchors(world: World, segmentation: SegmentationCache, camera: Camera, target: Body) -> tuple[str, ...]:
    seen = segmentation.view(world, camera).sightings
    return tuple(name for name in anchors_in(world, camera, target) if name in seen and seen[name].pixels >= VISIBLE)


def _walk(stage: Stage, segmentation: SegmentationCache, shapes: Mapping[str, Shape], wanted: Wanted) -> list[Take]:
    landmark = stage.foreground()
    world = stage.room(landmark)
    target, motion = world.bodies[landmark.name], Motion(world, {})
    shape, route = _plan(stage, segmentation, target, world, shapes, wanted)
    anchors = _anchors(world, segmentation, route.start, target)
    seen = segmentation.sightings(motion, route.cameras[-1])
    labels = (target.label, *anchors)
    kept = sorted((label for label in labels if label in seen), key=lambda label: seen[label].across)
    in_view: list[JsonValue] = [
        {"name": label, "side": _SIDES[bisect(_BOUNDS, seen[label].across)]}
        for label in kept
        if seen[label].pixels >= VISIBLE
    ]
    return [
        Take(
            motion=motion,
            camera=route.start,
            inputs={"image": Still(world, route.start)},
            ending=Still(world, route.cameras[-1]),
            outcome=f"ends seeing {', '.join(kept)}",
            setup={"target": target.label, "nearby": list(anchors[:2]), "keys": list(route.keys)},
            result={"in_view": in_view, "out_of_view": [label for label in labels if label not in seen]},
            target=target.label,
            anchors=anchors,
            route=route,
            parameters={"shape": shape},
            shows={"image": (target.label,)},
        )
    ]
