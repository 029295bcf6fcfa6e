"""Agentic cases in which the camera walks through a still room."""

from collections.abc import Callable, Sequence

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim import validator as v
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.room import Stage
from casewright.sources.sim.routes import Route, anchors_in, plan_route, there_and_back, wander
from casewright.sources.sim.segmentation import VISIBLE
from casewright.sources.sim.take import Eyes, Still, Take
from casewright.sources.sim.world import Body

_CHECKS = (v.path_free, v.anchors_visible)


@recipe(*_CHECKS, v.ends_on_a_landmark, ground="floor", perspective="first_person")
def short_walk(stage: Stage, eyes: Eyes) -> list[Take]:
    """A step or two and a turn, ending with the landmark still in view."""

    def keys() -> list[str]:
        return [
            *wander(stage.rng, int(stage.rng.integers(1, 3)), ["W", "W", "A", "D"]),
            *wander(stage.rng, 1, ["left", "right"]),
        ]

    return _walk(stage, eyes, keys, _ends_facing)


@recipe(*_CHECKS, v.ends_on_a_landmark, ground="floor", perspective="first_person")
def long_walk(stage: Stage, eyes: Eyes) -> list[Take]:
    """Eight to ten chunks that end somewhere else, looking at the same landmark."""

    def keys() -> list[str]:
        return wander(
            stage.rng, int(stage.rng.integers(8, 11)), ["W", "W", "W+left", "W+right", "A", "D", "S", "left", "right"]
        )

    def wanted(route: Route, target: Body) -> bool:
        travelled = np.linalg.norm(np.subtract(route.cameras[-1].position, route.start.position))
        return bool(travelled > 1) and _ends_facing(route, target)

    return _walk(stage, eyes, keys, wanted)


@recipe(*_CHECKS, v.leaves_and_returns, ground="floor", perspective="first_person")
def round_trip(stage: Stage, eyes: Eyes) -> list[Take]:
    """Step, turn away from the landmark, walk on, and undo it all."""

    def keys() -> list[str]:
        turn = wander(stage.rng, 1, ["left", "right"])
        return there_and_back([*wander(stage.rng, 1, ["W", "A", "D"]), *turn, *turn, "W"])

    return _walk(stage, eyes, keys, lambda route, target: True)


def _ends_facing(route: Route, target: Body) -> bool:
    last = route.cameras[-1]
    return last.frames(target.centre, 0.1) and bool(np.linalg.norm(target.centre - last.position) > 1.8)


def _walk(
    stage: Stage, eyes: Eyes, keys: Callable[[], Sequence[str]], wanted: Callable[[Route, Body], bool]
) -> list[Take]:
    landmark = stage.foreground()
    world = stage.room(landmark)
    target, motion = world.bodies[landmark.name], Motion(world, {})
    route = plan_route(world, target, stage.rng, keys, lambda route: wanted(route, target))
    anchors = anchors_in(world, route.start, target)
    seen = eyes.see(motion, route.cameras[-1])
    labels = (target.label, *anchors)
    kept = sorted((label for label in labels if label in seen), key=lambda label: seen[label].across)
    in_view: list[JsonValue] = [
        {"name": label, "side": ("left", "centre", "right")[int(seen[label].across * 3)]}
        for label in kept
        if seen[label].pixels >= VISIBLE
    ]
    return [
        Take(
            motion,
            route.start,
            {"image": Still(world, route.start)},
            Still(world, route.cameras[-1]),
            outcome=f"ends seeing {', '.join(kept)}",
            setup={"target": target.label, "keys": list(route.keys)},
            result={"in_view": in_view, "out_of_view": [label for label in labels if label not in seen]},
            target=target.label,
            anchors=anchors,
            route=route,
        )
    ]
