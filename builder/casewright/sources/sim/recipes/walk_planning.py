"""Finds a start and a route for a walk, of the length and with the turns that its level asks for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.levels import Level
from casewright.sources.sim.places.pathfinding import Goal, Pathfinder, facing, near
from casewright.sources.sim.places.walking import Walker
from casewright.sources.sim.props import Rng
from casewright.sources.sim.render.segmentation import VISIBLE
from casewright.sources.sim.room import Stage
from casewright.sources.sim.routes import Route, anchors_in
from casewright.sources.sim.take import SegmentationCache
from casewright.sources.sim.world import Body, World

_TRIES = 100  # for each shape of route
_CLEAR = 5 * VISIBLE
_CHANGE_COST = 0.6


@dataclass(frozen=True)
class Walk:
    """The start of a walk, with helpers for its goals.

    `reach` is a distance from which the target fills the view well. `chunks` has the lengths that the whole route may
    have.
    """

    world: World
    paths: Pathfinder
    walker: Walker
    rng: Rng
    target: Body
    reach: float
    camera: Camera
    chunks: range

    def through(self, goals: list[Goal], chunks: range | None = None) -> Route | None:
        """Return a route through the goals whose length is in `chunks`, by default the walk's own, or None."""
        chunks = chunks or self.chunks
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


def plan_walk(
    stage: Stage,
    segmentation: SegmentationCache,
    target: Body,
    world: World,
    shapes: Mapping[str, Shape],
    wanted: Wanted,
) -> tuple[str, Route]:
    """Return a route and the name of its shape, trying the level's shapes in random order.

    If none fits, return a route that the checks will reject.
    """
    rng, alone = stage.rng, World({target.name: target})
    paths = Pathfinder(world, stage.environment, rng, 0 if stage.level.parameters.get("returns") else _CHANGE_COST)
    walker, chunks = (
        Walker(stage.planner, world, paths, rng),
        range(stage.level["chunks"][0], stage.level["chunks"][1] + 1),
    )
    reach = float(np.clip(2.1 + 0.9 * target.prop.size.max(), 3, 5)) + (0 if stage.environment.indoors else 0.6)

    def unhidden(camera: Camera, share: float) -> bool:
        seen, whole = (segmentation.view(each, camera).sightings.get(target.label) for each in (world, alone))
        return bool(seen and whole and seen.pixels >= max(share * whole.pixels, _CLEAR))

    for name in rng.permutation(stage.level["shapes"]).repeat(_TRIES):
        x, y = paths.spot(target.centre, 0.85 * reach, 1.35 * reach)
        across, along, _ = target.centre - (x, y, 0)
        yaw, eye = np.degrees(np.arctan2(along, across)), rng.uniform(1.3, 1.65)
        pitch = np.degrees(np.arctan2(target.centre[2] - eye, reach)) / 2 - rng.uniform(2, 6)
        camera = Camera.at((x, y, eye), yaw + rng.uniform(-20, 20), pitch, int(rng.integers(64, 78)))
        if heading(yaw) @ heading(target.back) < 0.5 or len(anchors_in(world, camera, target)) < 2:
            continue
        walk = Walk(
            world=world, paths=paths, walker=walker, rng=rng, target=target, reach=reach, camera=camera, chunks=chunks
        )
        if not ((route := shapes[name](walk)) and wanted(route, walk) and _fits(route, target, stage.level)):
            continue
        if (
            unhidden(camera, 0.85)
            and unhidden(route.cameras[-1], 0.6)
            and visible_anchors(world, segmentation, camera, target)[1:]
        ):
            return str(name), route
    return "none", Route(camera, ("left",) * 4)


def _fits(route: Route, target: Body, level: Level) -> bool:
    """Return whether a route has the level's `turns` or more, and loses sight of the target as often as it says."""
    across = np.array([camera.project(target.corners())[:, 0] for camera in route.cameras])
    unseen, (least, most) = ((across < 0).all(1) | (across > 1).all(1)).sum(), level["unseen"]
    return bool(route.turns >= level["turns"] and least <= unseen <= most)


def visible_anchors(world: World, segmentation: SegmentationCache, camera: Camera, target: Body) -> tuple[str, ...]:
    """Return the anchors that a camera can make out, other than the target."""
    seen = segmentation.view(world, camera).sightings
    return tuple(name for name in anchors_in(world, camera, target) if name in seen and seen[name].pixels >= VISIBLE)
