"""Animates figures in layers before a fixed camera. Places are in pixels of a 640x360 frame, with y downward."""

from dataclasses import dataclass, field

import numpy as np

from casewright.sources.sim.assets.meshes import Array, pose
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.drawing.figure import PIXEL, Figure
from casewright.sources.sim.drawing.shapes import HEIGHT, WIDTH, Point
from casewright.sources.sim.motion import TICK, Motion
from casewright.sources.sim.world import Body, World

_DISTANCE = 60  # metres: so far that the layers hardly differ in scale
_LAYER, _SLOT = 0.1, 0.002  # metres between layers, and between the bodies within one
_OFFSTAGE = 10  # metres below its place, where a hidden figure waits
_CORNER = pose((-WIDTH / 2 * PIXEL, 0, HEIGHT * PIXEL))
_FIELD_OF_VIEW = round(float(np.degrees(2 * np.arctan(WIDTH / 2 * PIXEL / _DISTANCE))), 3)
CAMERA = Camera.at((0, -_DISTANCE, HEIGHT / 2 * PIXEL), 90, 0, _FIELD_OF_VIEW)
Span = tuple[float, float]


def set_down(world: World, figure: Figure, at: Point = (0, 0), layer: int = 0, part_of: str | None = None) -> Body:
    """Add a figure that never moves. It hides those of lower layers, and those added earlier to its own."""
    depth = layer * _LAYER + len(world.bodies) * _SLOT
    return world.place(figure, _CORNER @ pose((at[0] * PIXEL, -depth, -at[1] * PIXEL)), part_of=part_of)


def place_of(placed: Array) -> Array:
    """Return where a pose puts a figure's origin, in pixels. A hidden figure is far below the frame."""
    return np.asarray((placed[[0, 2], 3] - _CORNER[[0, 2], 3]) / (PIXEL, -PIXEL))


class Actor:
    """A moving figure, with its place, layer and lean at every tick. Give its moves in the order of their times.

    The place of one that has a `parent` is measured from the parent's origin, and it moves and hides with that.
    """

    def __init__(self, body: Body, ticks: int, at: Point, layer: int, parent: "Actor | None") -> None:
        self.body, self.parent = body, parent
        self._places, self._layers = np.tile(np.array(at, float), (ticks, 1)), np.full(ticks, layer)
        self._leans, self._hidden = np.zeros(ticks), np.zeros(ticks, bool)

    @property
    def place(self) -> Array:
        """Where the moves so far leave it."""
        return np.array(self._places[-1])

    def move(self, span: Span, to: Point, height: float = 0, hops: int = 1) -> None:
        """Go to a place: smoothly, or in a number of hops of this height."""
        ticks, done = self._during(span)
        start = self._places[ticks.start].copy()
        self._places[ticks.start :] = end = np.array(to)
        self._places[ticks] = start + np.outer(done if height else (1 - np.cos(np.pi * done)) / 2, end - start)
        self.bounce(span, height, hops)

    def bounce(self, span: Span, height: float, hops: int = 1) -> None:
        """Hop on the spot."""
        ticks, done = self._during(span)
        self._places[ticks, 1] -= height * np.abs(np.sin(np.pi * hops * done))

    def rock(self, span: Span, degrees: float, swings: int = 1) -> None:
        """Lean clockwise and back, and then the other way if there are more swings."""
        ticks, done = self._during(span)
        self._leans[ticks] += degrees * np.sin(np.pi * swings * done)

    def cut(self, time: float, layer: int, at: Point | None = None) -> None:
        """Change at once to another layer, and perhaps to another place."""
        self._layers[round(time / TICK) :] = layer
        if at is not None:
            self._places[round(time / TICK) :] = at

    def hide(self, time: float = 0) -> None:
        """Vanish from this time on."""
        self._hidden[round(time / TICK) :] = True

    def show(self, time: float) -> None:
        """Be seen from this time on."""
        self._hidden[round(time / TICK) :] = False

    def poses(self, slot: int) -> Array:
        """Return its pose at every tick, in the frame of its parent or of the picture."""
        poses, angles = np.tile(np.eye(4), (len(self._leans), 1, 1)), np.radians(self._leans)
        poses[:, 0, 0] = poses[:, 2, 2] = np.cos(angles)
        poses[:, 0, 2], poses[:, 2, 0] = np.sin(angles), -np.sin(angles)
        poses[:, 0, 3], poses[:, 2, 3] = (self._places * (PIXEL, -PIXEL)).T
        poses[:, 1, 3] = -self._layers * _LAYER - slot * _SLOT
        poses[self._hidden, 2, 3] -= _OFFSTAGE
        return poses

    def _during(self, span: Span) -> tuple[slice, Array]:
        """Return the ticks of a span, and the fraction of it that has passed at each."""
        start, end = (round(time / TICK) for time in span)
        return slice(start, end), np.arange(min(end, len(self._leans)) - start) / (end - start)


@dataclass
class Animation:
    """The actors of one twin, in its own copy of a world, over `seconds`."""

    world: World
    seconds: float
    _actors: list[Actor] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.world = self.world.copy()

    def add(self, figure: Figure, at: Point, layer: int = 0, parent: Actor | None = None, name: str = "") -> Actor:
        """Add an actor. One with a `parent` shares its label, and lies just in front of it.

        A `name` must be unique. Give one to an actor that has another figure in each twin, so that their tracks match.
        """
        if name:
            body = self.world.bodies[name] = Body(name, name, figure, pose(), "driven")
        else:
            body = self.world.place(figure, moves="driven", part_of=parent.body.label if parent else None)
        self._actors.append(Actor(body, round(self.seconds / TICK) + 1, at, layer, parent))
        return self._actors[-1]

    def motion(self) -> Motion:
        """Return the motion of all the actors. In a rerun, each is up to a pixel out of place."""
        slots, poses = {name: slot for slot, name in enumerate(self.world.bodies)}, dict[str, Array]()
        for actor in self._actors:
            name, parent = actor.body.name, actor.parent.body.name if actor.parent else ""
            poses[name] = poses.get(parent, _CORNER) @ actor.poses(slots[name] - slots.get(parent, 0))
        world = self.world.posed({name: each[0] for name, each in poses.items()})

        def again(rng: np.random.Generator) -> Motion:
            errors = rng.uniform(-PIXEL, PIXEL, (len(poses), 3)) * (1, 0, 1)
            return Motion(world, {name: pose(by) @ poses[name] for name, by in zip(poses, errors, strict=True)})

        return Motion(world, poses, again=again)
