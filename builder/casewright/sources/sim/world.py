"""Props, and the world in which they stand. One description serves the renderer, the physics and the sound."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import Any, Literal

import numpy as np

from casewright.sources.sim.assets import meshes
from casewright.sources.sim.assets.materials import Colour, Material
from casewright.sources.sim.assets.meshes import Array, Mesh, Profile, Vector, along, moved, pose

ORIGIN = (0.0, 0.0, 0.0)
State = Mapping[str, Array]  # the 4x4 pose of each moving body at one time, by the body's name
Rigging = Callable[[Any], None]  # adds a constraint to a `mujoco.MjSpec`


@dataclass(frozen=True, eq=False)
class Solid:
    """A collision shape. `size` follows MuJoCo: half-lengths for a box, or else a radius and a half-length."""

    kind: Literal["box", "cylinder", "sphere", "capsule"]
    size: Vector
    pose: Array


@dataclass(eq=False)
class Prop:
    """An object's look and physical properties, before it has a place in a world.

    Create it empty, and add visible parts with `box`, `lathe`, `slab`, `rod`, `wire` or `add`. Build it standing on z =
    0 and facing -y. It collides as its bounding box, unless the `solid_*` methods give it other shapes.

    `name` is what prompts and answers call it. `mass` is in kilograms. `substance` decides how it sounds: glass,
    ceramic, tin, steel, wood, card, resin, table or felt. The lower its `damping`, the more it bounces. A `passable`
    prop collides with nothing. Unless it `rolls`, its round parts meet no rolling resistance, which is quicker to
    simulate.
    """

    name: str
    mass: float = 1.0
    substance: str = "wood"
    friction: float = 0.5
    parts: dict[Material, list[Mesh]] = field(default_factory=dict)
    solids: list[Solid] = field(default_factory=list)
    damping: float = 0.5
    passable: bool = False
    rolls: bool = True

    def add(self, mesh: Mesh, material: Material, at: Vector = ORIGIN, turn: Vector = ORIGIN) -> None:
        """Add a visible mesh, rotated by the angles `turn` and moved to `at`."""
        self.parts.setdefault(material, []).append(mesh.placed(pose(at, turn)))

    def box(
        self,
        size: Vector,
        at: Vector,
        material: Material,
        turn: Vector = ORIGIN,
        bevel: float = 0.004,
        solid: bool = False,
    ) -> None:
        """Add a box with rounded edges, centred on `at`. With `solid`, it is also a collision shape."""
        self.add(meshes.box(size, bevel), material, at, turn)
        if solid:
            self.solid_box(size, at, turn)

    def lathe(self, profile: Profile, material: Material, at: Vector = ORIGIN, turn: Vector = ORIGIN) -> None:
        """Add a round part, made by spinning (radius, height) points about z. They run upward on the outside."""
        self.add(meshes.lathe(profile), material, at, turn)

    def slab(self, outline: Profile, thick: float, bevel: float, material: Material, y: float = 0) -> None:
        """Add a flat part: an outline of (x, z) points, `thick` along y and centred on `y`."""
        self.add(meshes.slab(outline, thick, bevel), material, (0, y, 0))

    def rod(self, start: Vector, end: Vector, radius: float, material: Material) -> None:
        """Add a cylinder between two points."""
        length = float(np.linalg.norm(np.subtract(end, start)))
        mesh = meshes.lathe([(0, 0), (radius, 0), (radius, length), (0, length)], 20)
        self.add(mesh.placed(along(start, end)), material)

    def wire(self, path: Profile, radius: float, material: Material) -> None:
        """Add a tube along a line of points, with its corners rounded."""
        self.add(meshes.tube(meshes.curve(path), radius), material)

    def include(self, other: "Prop", at: Vector, turn: Vector = ORIGIN) -> None:
        """Add another prop's visible parts, as decoration that does not collide."""
        for material, parts in other.parts.items():
            self.add(meshes.merge(parts), material, at, turn)

    def solid_box(self, size: Vector, at: Vector, turn: Vector = ORIGIN) -> None:
        """Add an invisible box that collides, centred on `at`."""
        self.solids.append(Solid("box", np.asarray(size) / 2, pose(at, turn)))

    def solid_cylinder(self, radius: float, bottom: float, top: float) -> None:
        """Add an invisible upright cylinder that collides, between two heights on the z axis."""
        self.solids.append(Solid("cylinder", (radius, (top - bottom) / 2, 0), pose((0, 0, (top + bottom) / 2))))

    def solid_rod(self, start: Vector, end: Vector, radius: float) -> None:
        """Add an invisible capsule that collides, between two points."""
        half = float(np.linalg.norm(np.subtract(end, start))) / 2
        self.solids.append(Solid("capsule", (radius, half, 0), along(start, end) @ pose((0, 0, half))))

    @cached_property
    def bounds(self) -> Array:
        """The lowest and the highest corner. It is cached, so read it only once the prop is complete."""
        points = np.concatenate([mesh.points for parts in self.parts.values() for mesh in parts])
        return np.array([points.min(0), points.max(0)])

    @property
    def size(self) -> Array:
        return np.asarray(self.bounds[1] - self.bounds[0])

    @property
    def colliders(self) -> list[Solid]:
        """The collision shapes: the declared solids, or else the bounding box."""
        return self.solids or [Solid("box", self.size / 2, pose(self.bounds.mean(0)))]


@dataclass(frozen=True, eq=False)
class Joint:
    """A hinge, slide or ball joint that holds a body to its `parent`, or else to the world.

    Pass it to `World.place` as `moves`. `axis` and `at` are in the body's own frame. The joint starts at 0. `limits`
    and `rest`, toward which a `stiffness` pulls, are in degrees, or in metres for a slide.
    """

    kind: Literal["hinge", "slide", "ball"]
    axis: Vector = (0, 0, 1)
    at: Vector = ORIGIN
    limits: tuple[float, float] | None = None
    damping: float = 0
    friction: float = 0
    stiffness: float = 0
    rest: float = 0
    parent: "Body | None" = None


Mobility = Literal["free", "driven"] | Joint | None


@dataclass(frozen=True, eq=False)
class Body:
    """A prop at its starting pose in a world, as `World.place` returns it.

    `name` is unique in the world, and is its key in a state. `label` is what segmentation calls it: the bodies of one
    whole, such as a row of dominoes, share theirs. Physics moves a "free" or jointed body, and a `Drive` moves a
    "driven" one.
    """

    name: str
    label: str
    prop: Prop
    pose: Array
    moves: Mobility = None
    landmark: bool = False

    def corners(self, state: State | None = None) -> Array:
        """Return the eight corners of its bounding box in the world, at the start or in `state`."""
        return moved(list(product(*self.prop.bounds.T)), (state or {}).get(self.name, self.pose))

    @property
    def back(self) -> float:
        """The yaw of someone who looks at its front."""
        return float(np.degrees(np.arctan2(self.pose[1, 1], self.pose[0, 1])))

    @property
    def centre(self) -> Array:
        return moved(self.prop.bounds.mean(0), self.pose)


@dataclass(frozen=True)
class Lamp:
    """A light: a glowing globe, or a disc that shines toward `aim`."""

    at: Vector
    radius: float
    radiance: Colour
    aim: Vector | None = None


@dataclass(frozen=True, eq=False)
class Window:
    """A bright pane with a landscape. `pose` places a square from -1 to 1 that shines along +z."""

    pose: Array
    brightness: float
    view: int


@dataclass(frozen=True, eq=False)
class Sky:
    """The sky and the sun.

    `picture` is the radiance, with rows from the zenith down and columns once around. `sun` points at the sun.
    """

    picture: Array
    sun: Vector
    sunlight: Colour


@dataclass(eq=False)
class World:
    """The bodies and lights of one scene. Get a furnished one from `Stage.room`, and add to it with `place`.

    `rigging` holds functions that edit the `mujoco.MjSpec` before a simulation, for example to add a constraint. A
    world with a `style` is a cartoon: it holds only flat figures, and is drawn in that style.
    """

    bodies: dict[str, Body] = field(default_factory=dict)
    lamps: list[Lamp] = field(default_factory=list)
    windows: list[Window] = field(default_factory=list)
    sky: Sky | None = None
    rigging: list[Rigging] = field(default_factory=list)
    style: str | None = None
    _inherited: frozenset[Body] | None = None

    def place(
        self,
        prop: Prop,
        at: Vector = ORIGIN,
        yaw: float = 0,
        moves: Mobility = None,
        landmark: bool = False,
        part_of: str | None = None,
    ) -> Body:
        """Add a prop at a point or a 4x4 pose, turned by `yaw` degrees about its z axis, and return its body.

        `moves` is None for a fixed body, "free" for one that physics moves, "driven" for one that a `Drive` moves, or a
        `Joint`. A `landmark` can serve as an anchor. `part_of` gives it the label of a larger whole. If the prop's name
        is taken, a number is added to it.
        """
        placed = np.array(at, float) if np.ndim(at) == 2 else pose(at)
        name, copy = prop.name, 1
        while name in self.bodies:
            copy += 1
            name = f"{prop.name} {copy}"
        self.bodies[name] = Body(
            name=name,
            label=part_of or name,
            prop=prop,
            pose=placed @ pose(turn=(0, 0, yaw)),
            moves=moves,
            landmark=landmark,
        )
        return self.bodies[name]

    def copy(self) -> "World":
        """Return a copy to which one twin can add its own bodies."""
        inherited = self._inherited or frozenset(self.bodies.values())
        return replace(self, bodies=dict(self.bodies), rigging=list(self.rigging), _inherited=inherited)

    def posed(self, state: State) -> "World":
        """Return a copy whose bodies start at their poses in `state`."""
        moved = {name: replace(self.bodies[name], pose=placed) for name, placed in state.items()}
        return replace(self, bodies=self.bodies | moved)

    @property
    def setting(self) -> tuple[Body, ...]:
        """The fixed bodies, except those added to a copy. Twins have these in common, and share their cost."""
        still = (body for body in self.bodies.values() if not body.moves)
        return tuple(body for body in still if self._inherited is None or body in self._inherited)

    @property
    def landmarks(self) -> list[Body]:
        return [body for body in self.bodies.values() if body.landmark]

    @property
    def moving(self) -> list[Body]:
        return [body for body in self.bodies.values() if body.moves]
