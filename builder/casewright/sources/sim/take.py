"""What a recipe hands back for each case: the simulated event, how to record it, and what came of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import JsonValue

from casewright.core.controls import CHUNK_SECONDS, chunks
from casewright.sources import Sketch
from casewright.sources.sim import sound
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.meshes import Array
from casewright.sources.sim.physics import Impact, Motion
from casewright.sources.sim.routes import Route
from casewright.sources.sim.segmentation import Segmenter, Sighting
from casewright.sources.sim.world import State, World


@dataclass(frozen=True, eq=False)
class Still:
    """A picture of the world as it starts, or in `state`."""

    world: World
    camera: Camera
    state: State | None = None


@dataclass(frozen=True, eq=False)
class Clip:
    motion: Motion
    camera: Camera
    seconds: float


@dataclass(frozen=True, eq=False)
class Sound:
    world: World
    impacts: tuple[Impact, ...]
    seconds: float

    @cached_property
    def samples(self) -> Array:
        return sound.synthesise(self.world, self.impacts, self.seconds)


Shot = Still | Clip | Sound


class Eyes:
    """Segmentation, kept for each world and state so that twins and checks share it."""

    def __init__(self) -> None:
        self._segmenters: dict[tuple[World, bytes], Segmenter] = {}

    def see(self, motion: Motion, camera: Camera, time: float = 0) -> dict[str, Sighting]:
        state = motion.at(time)
        key = (motion.world, b"".join(pose.round(4).tobytes() for pose in state.values()))
        if key not in self._segmenters:
            self._segmenters[key] = Segmenter(motion.world, state)
        return self._segmenters[key].view(camera)


@dataclass(frozen=True)
class Take:
    """One case. Twins that hold the same shot object get the same bytes.

    `shows` lists, for a picture or clip among `inputs`, the labels that it must show, and
    `withholds` those that it must not. `decided_at` is the time at which the outcome happens.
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

    def sketch(self) -> Sketch:
        keys, cameras = (self.route.keys, self.route.cameras) if self.route else ((), ())
        return Sketch(
            self.outcome,
            self.setup,
            self.result,
            self.target,
            self.anchors,
            chunks(keys),
            tuple(camera.pose(index * CHUNK_SECONDS) for index, camera in enumerate(cameras)),
            self.parameters,
        )
