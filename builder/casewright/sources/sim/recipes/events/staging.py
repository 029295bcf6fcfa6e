"""Helpers for events on the table: a camera that fits the apparatus, routes that look away, and the take itself."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from pydantic import JsonValue

from casewright.core.controls import STAY
from casewright.sources.sim.assets.meshes import Array, moved
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import Motion, OutcomeJudge
from casewright.sources.sim.render.segmentation import SIZE, VISIBLE
from casewright.sources.sim.room import Stage
from casewright.sources.sim.routes import OPPOSITE, Route, anchors_in
from casewright.sources.sim.take import Option, SegmentationCache, Still, Take
from casewright.sources.sim.world import Body, Rigging, State, World

Values = Mapping[str, JsonValue]
_ASIDE = {"left": "A", "right": "D"}
_PLAIN = SIZE[0] * SIZE[1] // 20  # pixels at which a landmark is recognisable without its middle in the frame


def fit_camera(stage: Stage, points: Iterable[Array], pitch: float, turn: float = 0, sway: float = 7) -> Camera:
    """Return the nearest camera that shows all the points, such as the `corners()` of some bodies.

    It stands `turn` degrees from the table's front, give or take a random `sway`.
    """
    held, rng = np.vstack(list(points)), stage.rng
    aim = (held.min(0) + held.max(0)) / 2 + rng.uniform(-0.015, 0.015, 3)
    yaw, pitch, fov = 90 + turn + rng.uniform(-sway, sway), pitch + rng.uniform(-3, 3), int(rng.integers(44, 53))
    cameras = (Camera.facing(aim, distance, yaw, pitch, fov) for distance in np.arange(0.85, 4, 0.03))
    margin = rng.uniform(0.03, 0.07)
    return next(camera for camera in cameras if camera.frames(held, margin))


def look_away(stage: Stage, camera: Camera, seconds: int, at_once: str | None = None, brief: bool = False) -> Route:
    """Return a route that turns away from the scene, waits, and comes back, in `seconds` or a little more.

    `at_once` is a turn, "left" or "right", that it must start with. A `brief` route takes two chunks each way, and
    exactly `seconds` if those are five or more.
    """
    turn = at_once or str(stage.rng.choice(list(_ASIDE)))
    ways = [[turn, turn], [turn, turn, turn], [turn, turn, _ASIDE[turn]], [turn, _ASIDE[turn]]]
    if not at_once:
        ways += [[_ASIDE[turn], turn], [_ASIDE[turn], turn, turn]]
    if brief:
        ways = [way for way in ways if len(way) == 2]
    out = ways[stage.rng.integers(len(ways))]
    wait = max(seconds - 2 * len(out), 1) + (0 if brief else int(stage.rng.integers(3)))
    return Route(camera, (*out, *[STAY] * wait, *(OPPOSITE[key] for key in reversed(out))))


def directions(route: Route) -> Values:
    """Describe a `look_away` route for a prompt: the keys `out`, the chunks to `wait`, and the keys `back`."""
    wait = route.keys.count(STAY)
    out = (len(route.keys) - wait) // 2
    return {"out": list(route.keys[:out]), "wait": wait, "back": list(route.keys[-out:])}


def padded(body: Body) -> Rigging:
    """Return an entry for `World.rigging` that makes a body soft: what lands on it neither bounces nor rolls on."""

    def rig(spec: Any) -> None:
        for geom in spec.body(body.name).geoms:
            geom.priority, geom.condim, geom.friction, geom.solref = 2, 6, [0.6, 0.01, 0.01], [0.008, 1.5]

    return rig


def counterweighted(body: Body) -> Rigging:
    """Return an entry for `World.rigging` that cancels gravity on a body, so it stays at any angle."""
    return lambda spec: setattr(spec.body(body.name), "gravcomp", 1)


def container_of(state: State, body: Body, containers: Sequence[Body]) -> str | None:
    """Return the label of the fixed container whose bounding box holds the body's middle, or None."""
    middle = moved(body.prop.bounds.mean(0), state[body.name])
    for container in containers:
        inside, (low, high) = moved(middle, np.linalg.inv(container.pose)), container.prop.bounds
        if ((low < inside) & (inside < high)).all():
            return container.label
    return None


def options_of(bodies: Iterable[Body]) -> dict[str, Option]:
    """Return the options of an event whose outcome is the label of one of these bodies."""
    return {body.label: Option({"outcome": body.label}, body) for body in bodies}


def options_in_turn(bodies: Sequence[Body]) -> dict[str, Option]:
    """Return the options of an event that brings down these bodies in order, and stops after any one of them.

    An outcome is the sorted labels of those that are down.
    """
    labels, options = [body.label for body in bodies], {}
    for count, body in enumerate(bodies, start=1):
        down = sorted(labels[:count])
        result: Values = {"down": list(down), "standing": list(labels[count:]), "last": body.label}
        options[", ".join(down)] = Option(result, body)
    return options


@dataclass(frozen=True, eq=False)
class Event:
    """The setup of a first-frame case, from which `take` makes one take for each simulated motion.

    The input is the first frame of `route`, which must show the `target` and the bodies in `evidence`. `judge` is given
    a state, and returns the outcome in a few words, or None if there is none yet. `options`, `mover` and `layout` are
    as in `Take`. The result of the option that happens is added to the take's own.
    """

    world: World
    route: Route
    target: Body
    judge: OutcomeJudge
    evidence: Sequence[Body] = ()
    options: Mapping[str, Option] = field(default_factory=dict)
    mover: Body | None = None
    layout: str = ""

    @cached_property
    def image(self) -> Still:
        """The first frame, which all twins share."""
        return Still(self.world, self.route.start)

    def anchors(self, segmentation: SegmentationCache) -> tuple[str, ...]:
        """Return up to four visible anchors. A close view has few landmarks, so fixed evidence counts too."""
        pixels = {
            label: seen.pixels for label, seen in segmentation.view(self.world, self.route.start).sightings.items()
        }
        labels = (
            *anchors_in(self.world, self.route.start),
            *(body.label for body in self.world.landmarks if pixels.get(body.label, 0) >= _PLAIN),
            *(body.label for body in self.evidence if not body.moves),
        )
        return tuple(label for label in dict.fromkeys(labels) if pixels.get(label, 0) >= VISIBLE)[:4]

    def take(
        self,
        motion: Motion,
        segmentation: SegmentationCache,
        setup: Values,
        result: Values,
        parameters: Values | None = None,
    ) -> Take:
        """Return the take of one motion.

        Prompts can use `target` and the values of `setup`. Only the answer can also use `outcome` and the values of
        `result`. `parameters` are the physical values in which twins differ.
        """
        camera, label = self.route.start, self.target.label
        outcome, decided_at = motion.outcome(self.judge)
        happened = self.options.get(str(outcome), Option({}))
        return Take(
            motion=motion,
            camera=camera,
            inputs={"image": self.image},
            ending=Still(motion.world, self.route.cameras[-1], motion.at()),
            outcome=outcome or "none",
            setup={"target": label, **setup},
            result={"outcome": outcome, **happened.result, **result},
            target=label,
            anchors=self.anchors(segmentation),
            route=self.route,
            parameters=parameters or {},
            shows={"image": tuple(dict.fromkeys([label, *(body.label for body in self.evidence)]))},
            decided_at=decided_at,
            judge=self.judge,
            options=self.options,
            mover=self.mover,
            layout=self.layout,
        )
