"""Cases in which the camera walks through a still place. Each recipe has several shapes of route.

A level gives the shapes, the fewest and most `chunks`, the fewest chunks with a turn, and the fewest and most chunks
after which the landmark is `unseen`.
"""

from bisect import bisect
from collections.abc import Callable, Mapping

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim import validator as v
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.places.pathfinding import Goal, both, exactly, facing, near
from casewright.sources.sim.recipe_media import FIRST_FRAME
from casewright.sources.sim.recipes import RecipeFunction, recipe
from casewright.sources.sim.recipes.walk_planning import Shape, Walk, Wanted, plan_walk, visible_anchors
from casewright.sources.sim.render.segmentation import VISIBLE
from casewright.sources.sim.room import Stage
from casewright.sources.sim.routes import Route
from casewright.sources.sim.take import SegmentationCache, Still, Take

_SIDES, _BOUNDS = ("left_edge", "left", "centre", "right", "right_edge"), (0.08, 1 / 3, 2 / 3, 0.92)
_BEARINGS = ("behind", "right", "ahead_right", "ahead", "ahead_left", "left", "behind")
_BEARING_BOUNDS = (-130, -60, -15, 15, 60, 130)
_AROUND = "round an obstacle"
_SHORT = Ladder(
    easy=level(1, 1, shapes=["approach", "shift"], chunks=[2, 3], turns=0, unseen=[0, 0]),
    medium=level(1, 2, shapes=["approach", "shift", "dogleg"], chunks=[3, 4], turns=1, unseen=[0, 1]),
    hard=level(1, 3, shapes=["glance aside", "shift", "dogleg"], chunks=[5, 5], turns=3, unseen=[1, 4]),
)
_LONG = Ladder(
    easy=level(1, 1, shapes=["tour", "zigzag"], chunks=[8, 11], turns=0, unseen=[0, 10]),
    medium=level(1, 2, shapes=["tour", "zigzag", _AROUND], chunks=[11, 13], turns=5, unseen=[4, 12]),
    hard=level(1, 3, shapes=["zigzag", "far tour", _AROUND], chunks=[13, 14], turns=7, unseen=[7, 13]),
)
_ROUND = Ladder(
    easy=level(1, 1, shapes=["turn away", "loop"], chunks=[6, 12], turns=0, unseen=[1, 11], returns=True),
    medium=level(1, 2, shapes=["turn away", "loop", _AROUND], chunks=[12, 14], turns=5, unseen=[5, 13], returns=True),
    hard=level(1, 3, shapes=["loop", "wide loop", _AROUND], chunks=[14, 16], turns=7, unseen=[8, 15], returns=True),
)


def _walking(levels: Ladder, ending: v.Validator) -> Callable[[RecipeFunction], RecipeFunction]:
    return recipe(
        v.path_free,
        v.anchors_visible,
        ending,
        ground="floor",
        perspective="first_person",
        media=FIRST_FRAME,
        instructs=True,
        levels=levels,
    )


@_walking(_SHORT, v.ends_on_a_landmark)
def short_walk(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage a walk of two to five chunks that ends with the landmark in view."""

    def approach(walk: Walk) -> Route | None:
        closer = walk.paths.spot(walk.target.centre, 0.6 * walk.reach, 0.75 * walk.reach)
        return walk.through([both(near(closer), walk.looking_back())])

    def shift(walk: Walk) -> Route | None:
        return walk.through([both(walk.away(1, 2), walk.looking_back())])

    def dogleg(walk: Walk) -> Route | None:
        return walk.through([walk.away(0.6, 1.2), both(walk.away(0.9, 1.8), walk.looking_back())])

    def glance_aside(walk: Walk) -> Route | None:
        return walk.through([both(walk.away(0.5, 1.3), _turned_away(walk, 70, 100)), walk.looking_back()])

    shapes = {"approach": approach, "shift": shift, "dogleg": dogleg, "glance aside": glance_aside}
    return _walk(stage, segmentation, shapes, _ends_elsewhere(0.45))


@_walking(_LONG, v.ends_on_a_landmark)
def long_walk(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage a walk of eight to fourteen chunks that ends somewhere else, looking at the same landmark."""

    def last_leg(walk: Walk) -> Goal:
        return both(near(walk.paths.spot(walk.target.centre, 0.8 * walk.reach, 1.3 * walk.reach)), walk.looking_back())

    def tour(walk: Walk) -> Route | None:
        return walk.through([walk.away(2, 3.5), last_leg(walk)])

    def far_tour(walk: Walk) -> Route | None:
        return walk.through([both(walk.away(2, 3.5), _turned_away(walk, 120, 180)), last_leg(walk)])

    def zigzag(walk: Walk) -> Route | None:
        return walk.through([walk.away(1, 2), walk.away(1, 2.5), last_leg(walk)])

    def detour(walk: Walk) -> Route | None:
        ring = walk.around_obstacle()
        return walk.through([*ring, walk.looking_back()]) if ring else None

    shapes = {"tour": tour, "far tour": far_tour, "zigzag": zigzag, _AROUND: detour}
    return _walk(stage, segmentation, shapes, _ends_elsewhere(1))


@_walking(_ROUND, v.leaves_and_returns)
def round_trip(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage a walk that loses sight of the landmark, and returns to the exact pose of the first frame."""

    def home(walk: Walk, goals: list[Goal], another_way: bool) -> Route | None:
        out = walk.through(goals, range(3, 3 * walk.chunks[-1] // 4)) if goals else None
        goal = exactly(*walk.camera.position[:2], walk.camera.yaw)
        route = out and walk.walker.extend(out, [goal], walk.chunks[-1], out.footsteps(2) if another_way else None)
        return route if route and len(route.keys) in walk.chunks else None

    def turn_away(walk: Walk) -> Route | None:
        return home(walk, [both(walk.away(1, 2), _turned_away(walk, 85, 150))], another_way=False)

    def loop(walk: Walk) -> Route | None:
        return home(walk, [walk.away(1.2, 2.2), walk.away(1.2, 2.2)], another_way=True)

    def wide_loop(walk: Walk) -> Route | None:
        return home(walk, [both(walk.away(2, 3), _turned_away(walk, 120, 180))], another_way=True)

    def circuit(walk: Walk) -> Route | None:
        return home(walk, walk.around_obstacle(), another_way=True)

    shapes = {"turn away": turn_away, "loop": loop, "wide loop": wide_loop, _AROUND: circuit}
    return _walk(stage, segmentation, shapes, lambda route, walk: True)


def _turned_away(walk: Walk, least: float, most: float) -> Goal:
    """Return the goal of having the target between two angles from straight ahead, on either side."""
    return facing(walk.target.centre, walk.rng.choice([-1, 1]) * walk.rng.uniform(least, most))


def _ends_elsewhere(metres: float) -> Wanted:
    def wanted(route: Route, walk: Walk) -> bool:
        last, target = route.cameras[-1], walk.target.centre
        travelled, gap = (
            np.linalg.norm(np.subtract(point, last.position)[:2]) for point in (route.start.position, target)
        )
        return bool(travelled > metres and gap > 0.55 * walk.reach) and last.frames(target, 0.1)

    return wanted


def _walk(stage: Stage, segmentation: SegmentationCache, shapes: Mapping[str, Shape], wanted: Wanted) -> list[Take]:
    landmark = stage.foreground()
    world = stage.room(landmark)
    target, motion = world.bodies[landmark.name], Motion(world, {})
    shape, route = plan_walk(stage, segmentation, target, world, shapes, wanted)
    anchors = visible_anchors(world, segmentation, route.start, target)
    seen = segmentation.sightings(motion, route.cameras[-1])
    labels = (target.label, *anchors)
    kept = sorted((label for label in labels if label in seen), key=lambda label: seen[label].across)
    in_view: list[JsonValue] = [
        {"name": label, "side": _SIDES[bisect(_BOUNDS, seen[label].across)]}
        for label in kept
        if seen[label].pixels >= VISIBLE
    ]
    bearings = [_BEARINGS[bisect(_BEARING_BOUNDS, angle)] for angle in route.bearings(target.centre)]
    return [
        Take(
            motion=motion,
            camera=route.start,
            inputs={"image": Still(world, route.start)},
            ending=Still(world, route.cameras[-1]),
            outcome=f"ends seeing {', '.join(kept)}",
            setup={
                "target": target.label,
                "nearby": list(anchors[:2]),
                "keys": list(route.keys),
                "bearings": list(bearings),
            },
            result={"in_view": in_view, "out_of_view": [label for label in labels if label not in seen]},
            target=target.label,
            anchors=anchors,
            route=route,
            parameters={"shape": shape},
            shows={"image": (target.label,)},
            layout=f"{shape}, {len(route.keys)} chunks",
        )
    ]
