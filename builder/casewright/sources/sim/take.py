"""Takes, which recipes return: one simulated case each, with its event, its inputs and its outcome."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pydantic import JsonValue

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import Motion, OutcomeJudge
from casewright.sources.sim.render.segmentation import Segmenter, Sighting, View
from casewright.sources.sim.routes import Route
from casewright.sources.sim.sound import SimulatedSound
from casewright.sources.sim.world import Body, State, World


@dataclass(frozen=True, eq=False)
class Still:
    """An image to render: the world seen by `camera`, as it starts or else in `state`.

    In a reference rollout the camera travels with its `mount`, if it has one. That body must not turn.
    """

    world: World
    camera: Camera
    state: State | None = None
    mount: Body | None = None


@dataclass(frozen=True, eq=False)
class Clip:
    """A video to render: the first `seconds` of a motion, seen by a fixed `camera`."""

    motion: Motion
    camera: Camera
    seconds: float


Shot = Still | Clip | SimulatedSound


class SegmentationCache:
    """The second argument of a recipe: it tells what a camera sees, without rendering an image.

    Views are 256x144 at every quality. They are cached by world, state and camera, so twins and checks share them. Do
    not add bodies to a world after viewing it.
    """

    def __init__(self) -> None:
        self._segmenters: dict[tuple[World, bytes], Segmenter] = {}

    def view(self, world: World, camera: Camera, state: State | None = None) -> View:
        """Return the label, depth and colour of each pixel, for the world as it starts or in `state`."""
        poses = ((state or {}).get(body.name, body.pose).round(4) + 0.0 for body in world.moving)
        key = (world, b"".join(pose.tobytes() for pose in poses))
        if key not in self._segmenters:
            self._segmenters[key] = Segmenter(world, state or {})
        return self._segmenters[key].view(camera)

    def sightings(self, motion: Motion, camera: Camera, time: float = 0) -> dict[str, Sighting]:
        """Return the size and position of each label that is in view at this time of a motion."""
        return self.view(motion.world, camera, motion.at(time)).sightings


@dataclass(frozen=True, eq=False)
class Option:
    """One outcome that a scene offers.

    `result` is what `Take.result` would be if it happened, so that the answer template can word it as a wrong answer.
    The shortcut solvers use the rest. `body` is the thing that a viewer would point at to name the outcome, and `sound`
    is a usual recording of it.
    """

    result: Mapping[str, JsonValue]
    body: Body | None = None
    sound: Array | None = None


@dataclass(frozen=True)
class Take:
    """One simulated case, before it is rendered or worded. A recipe returns one for each twin.

    - `motion` is the true event, to its end, and `camera` is the main view.
    - `inputs` maps each role ("image", "video", "audio", "view_1", "view_2") to its `Still`, `Clip` or
      `SimulatedSound`. Twins that hold the same object get the same bytes.
    - `ending` is the hidden image of the outcome, and `outcome` names it in a few words.
    - `setup` has the values that prompt templates may use. Only the answer may also use those of `result`.
    - `target` and `anchors` are the labels of the main object and of fixed landmarks.
    - `route` and `parameters` are the camera controls and the physical values that a model is given.
    - `shows` lists, by role, the labels that an image or clip must show, and `withholds` those that it must not.
    - `judge` reads the outcome from a state, and `decided_at` is the time at which it first appears.
    - `options` has every outcome that the scene offers, including this one, and `mover` is the body whose end is asked.
    - `layout` names the discrete choices that make this group another problem, such as "4 cups in a ring, 3 swaps".
      It leaves out colours, places and small random shifts, and twins share it. The dataset card counts layouts.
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
    judge: OutcomeJudge | None = None
    options: Mapping[str, Option] = field(default_factory=dict)
    mover: Body | None = None
    layout: str = ""

    @property
    def annotates(self) -> bool:
        """Whether a model must mark something in the clip, and not continue it."""
        return self.setup.get("task") == "contradiction"
