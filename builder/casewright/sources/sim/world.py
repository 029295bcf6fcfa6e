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
State = Mapping[str, Array]
Rigging = Callable[[Any], None]  # adds a constraint to a `mujoco.MjSpec`


@dataclass(frozen=True, eq=False)
class Solid:
    """A shape that collides, sized as MuJoCo sizes it."""

    kind: Literal["box", "cylinder", "sphere", "capsule"]
    size: Vector
    pose: Array


@dataclass(eq=False)
class Prop:
    """A thing with a name. It stands on z = 0 and faces -y. `substance` decides how it sounds.

    The lower its `damping`, the more it bounces. A `passable` prop collides with nothing. Unless it `rolls`, its
    round parts meet no rolling resistance, which is quicker to simulate.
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
        self.add(meshes.box(size, bevel), material, at, turn)
        if solid:
            self.solid_box(size, at, turn)

    def lathe(self, profile: Profile, material: Material, at: Vector = ORIGIN, turn: Vector = ORIGIN) -> None:
        self.add(meshes.lathe(profile), material, at, turn)

    def slab(self, outline: Profile, thick: float, bevel: float, material: Material, y: float = 0) -> None:
        self.add(meshes.slab(outline, thick, bevel), material, (0, y, 0))

    def rod(self, start: Vector, end: Vector, radius: float, material: Material) -> None:
        length = float(np.linalg.norm(np.subtract(end, start)))
        mesh = meshes.lathe([(0, 0), (radius, 0), (radius, length), (0, length)], 20)
        self.add(mesh.placed(along(start, end)), material)

    def wire(self, path: Profile, radius: float, material: Material) -> None:
        self.add(meshes.tube(meshes.curve(path), radius), material)

    def include(self, other: "Prop", at: Vector, turn: Vector = ORIGIN) -> None:
        """Take in another prop's looks, as decoration."""
        for material, parts in other.parts.items():
            self.add(meshes.merge(parts), material, at, turn)

    def solid_box(self, size: Vector, at: Vector, turn: Vector = ORIGIN) -> None:
        self.solids.append(Solid("box", np.asarray(size) / 2, pose(at, turn)))

    def solid_cylinder(self, radius: float, bottom: float, top: float) -> None:
        self.solids.append(Solid("cylinder", (radius, (top - bottom) / 2, 0), pose((0, 0, (top + bottom) / 2))))

    def solid_rod(self, start: Vector, end: Vector, radius: float) -> None:
        half = float(np.linalg.norm(np.subtract(end, start))) / 2
        self.solids.append(Solid("capsule", (radius, half, 0), along(start, end) @ pose((0, 0, half))))

    @cached_property
    def bounds(self) -> Array:
        """The lowest and the highest corner. Ask only once the prop is complete."""
        points = np.concatenate([mesh.points for parts in self.parts.values() for mesh in parts])
        return np.array([points.min(0), points.max(0)])

    @property
    def size(self) -> Array:
        return np.asarray(self.bounds[1] - self.bounds[0])

    @property
    def colliders(self) -> list[Solid]:
        """A prop that declares no solid collides as its bounding box."""
        return self.solids or [Solid("box", self.size / 2, pose(self.bounds.mean(0)))]


@dataclass(frozen=True, eq=False)
class Joint:
    """How a body may move against its `parent`, or else against the world. `axis` and `at` are in its own frame.

    It starts at 0. `limits` and `rest`, toward which a `stiffness` pulls, are in degrees, or metres for a slide.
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


Freedom = Literal["free", "driven"] | Joint | None


@dataclass(frozen=True, eq=False)
class Body:
    """A prop in its place. Physics moves a `free` or jointed body, and a `Drive` moves a `driven` one.

    `label` is what segmentation calls it; the bodies of one whole, such as a row of dominoes, share theirs.
    """

    name: str
    label: str
    prop: Prop
    pose: Array
    moves: Freedom = None
    landmark: bool = False

    def corners(self, state: State | None = None) -> Array:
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
    """A glowing globe, or a disc that shines toward `aim`."""

    at: Vector
    radius: float
    radiance: Colour
    aim: Vector | None = None


@dataclass(frozen=True, eq=False)
class Window:
    """A bright pane with a view. The pose takes a square from -1 to 1 that shines along +z into place."""

    pose: Array
    brightness: float
    view: int


@dataclass(frozen=True, eq=False)
class Sky:
    """`picture` is its radiance, with rows from the zenith down and columns once around. `sun` points at the sun."""

    picture: Array
    sun: Vector
    sunlight: Colour


@dataclass(eq=False)
class World:
    bodies: dict[str, Body] = field(default_factory=dict)
    lamps: list[Lamp] = field(default_factory=list)
    windows: list[Window] = field(default_factory=list)
    sky: Sky | None = None
    rigging: list[Rigging] = field(default_factory=list)
    _inherited: frozenset[Body] | None = None

    def place(
        self,
        prop: Prop,
        at: Vector = ORIGIN,
        yaw: float = 0,
        moves: Freedom = None,
        landmark: bool = False,
        part_of: str | None = None,
    ) -> Body:
        """`at` is a point or a whole pose."""
        placed = np.array(at, float) if np.ndim(at) == 2 else pose(at)
        name, copy = prop.name, 1
        while name in self.bodies:
            copy += 1
            name = f"{prop.name} {copy}"
        self.bodies[name] = Body(name, part_of or name, prop, placed @ pose(turn=(0, 0, yaw)), moves, landmark)
        return self.bodies[name]

    def copy(self) -> "World":
        """For a twin to add to."""
        inherited = self._inherited or frozenset(self.bodies.values())
        return replace(self, bodies=dict(self.bodies), rigging=list(self.rigging), _inherited=inherited)

    def posed(self, state: State) -> "World":
        """As it stands in `state`."""
        moved = {name: replace(self.bodies[name], pose=placed) for name, placed in state.items()}
        return replace(self, bodies=self.bodies | moved)

    @property
    def setting(self) -> tuple[Body, ...]:
        """The bodies that stay still, less those added to a copy. Twins have these in common, and share their cost."""
        still = (body for body in self.bodies.values() if not body.moves)
        return tuple(body for body in still if self._inherited is None or body in self._inherited)

    @property
    def landmarks(self) -> list[Body]:
        return [body for body in self.bodies.values() if body.landmark]

    @property
    def moving(self) -> list[Body]:
        return [body for body in self.bodies.values() if body.moves]
