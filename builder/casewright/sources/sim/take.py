"""What a recipe hands back for each case: the simulated event, how to record it, and what came of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pydantic import JsonValue

from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import Judge, Motion
from casewright.sources.sim.render.segmentation import Segmenter, Sighting, View
from casewright.sources.sim.routes import Route
from casewright.sources.sim.sound import SimulatedSound
from casewright.sources.sim.world import State, World


@dataclass(frozen=True, eq=False)
class Still:
    """A picture of the world as it starts, or in `state`."""

    world: World
    camera: Camera
    state: State | None = None


@dataclass(frozen=True, eq=False)
class Clip:
    """The first `seconds` of a motion."""

    motion: Motion
    camera: Camera
    seconds: float


Shot = Still | Clip | SimulatedSound


class SegmentationCache:
    """Segmentation, kept for each world and state so that twins and checks share it."""

    def __init__(self) -> None:
        self._segmenters: dict[tuple[World, bytes], Segmenter] = {}

    def look(self, world: World, camera: Camera, state: State | None = None) -> View:
        poses = ((state or {}).get(body.name, body.pose).round(4) + 0.0 for body in world.moving)
        key = (world, b"".join(pose.tobytes() for pose in poses))
        if key not in self._segmenters:
            self._segmenters[key] = Segmenter(world, state or {})
        return self._segmenters[key].look(camera)

    def see(self, motion: Motion, camera: Camera, time: float = 0) -> dict[str, Sighting]:
        return self.look(motion.world, camera, motion.at(time)).sightings


@dataclass(frozen=True)
class Take:
    """One case. Twins that hold the same shot object get the same bytes.

    `motion` is the true event, to its end. `judge` reads the outcome off a state, and `decided_at` is when it happens.
    `shows` lists, for a picture or clip among `inputs`, the labels that it must show, and `withholds` those that it
    must not.
    """

    motion: Motion
    camera: Camera
    inputs: Mapping[str, Shot]
    ending: Still
    outcome: str
    setup: Mapping[str, JsonValue]
    result: Mapping[str, JsonValue]
    target: str | None = None
    anchors: tuple[str, ...] = ()
    route: Route | None = None
    parameters: Mapping[str, JsonValue] = field(default_factory=dict)
    shows: Mapping[str, Iterable[str]] = field(default_factory=dict)
    withholds: Mapping[str, Iterable[str]] = field(default_factory=dict)
    decided_at: float | None = None
    judge: Judge | None = None
