"""Builds the furnished room that a scene's values describe. A table stands at the origin, against the back wall."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from casewright.core.case import Scene
from casewright.sources.sim import materials as m
from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.materials import Material
from casewright.sources.sim.meshes import Array, along, curve, lathe, moved, pose
from casewright.sources.sim.places.sky import sky
from casewright.sources.sim.props import PROPS, Rng, fittings
from casewright.sources.sim.props.furniture import TABLE_HEIGHT
from casewright.sources.sim.settings import Density, Interior, Lighting, Settings
from casewright.sources.sim.world import Lamp, Prop, Window, World

LEFT, RIGHT, FRONT, BACK, CEILING = -2.7, 2.7, -4.3, 0.5, 2.8
TOP = TABLE_HEIGHT
_KEY_DISTANCE = 2.4
# Places for furniture: the point on a wall, and the yaw that faces the room. Pieces fill them outward from one index.
_BAYS = (
    ((1.8, BACK), 0),
    ((RIGHT, -1.35), -90),
    ((RIGHT, -2.9), -90),
    ((1.1, FRONT), 180),
    ((-0.45, FRONT), 180),
    ((LEFT, -2.85), 90),
    ((-1.8, BACK), 0),
    ((LEFT, -1.3), 90),
)


def indoors(points: Array, margin: float) -> bool:
    """Whether every point is this far inside the walls."""
    flat = points[..., :2]
    return bool(((flat > np.add((LEFT, FRONT), margin)) & (flat < np.subtract((RIGHT, BACK), margin))).all())


@dataclass(frozen=True)
class Stage:
    """What a recipe works with: the sampled scene, how to show it, and the group's random stream."""

    scene: Scene
    interior: Interior
    density: Density
    lighting: Lighting
    rng: Rng

    @classmethod
    def of(cls, settings: Settings, scene: Scene, seed: int) -> Self:
        return cls(
            scene,
            settings.environment[str(scene.environment)],
            settings.density[str(scene.density)],
            settings.appearance[str(scene.appearance)],
            np.random.default_rng(seed),
        )

    def foreground(self) -> Prop:
        return self.prop(str(self.scene.foreground))

    def prop(self, name: str) -> Prop:
        return PROPS.get(name, "taxonomy/sim.yaml")(self.rng)

    def room(
        self, landmark: Prop | None = None, clutter_at: Sequence[tuple[float, float]] | None = None, key_lamps: int = 1
    ) -> World:
        """The room with `landmark` among its furniture. Clutter stands along the back of the table by default."""
        world = World()
        self.shell(world)
        table = world.place(self.prop(self.interior.table), landmark=True)
        world.place(
            self.prop(self.interior.above_table), (self.rng.uniform(-0.3, 0.3), BACK, TOP + 0.17), landmark=True
        )
        self._furnish(world, landmark)
        subject = world.bodies[landmark.name] if landmark else table
        self.light(world, subject.centre, subject.back, key_lamps)
        spots = [(x, 0.33) for x in (-0.6, -0.3, 0, 0.3, 0.6)] if clutter_at is None else clutter_at
        names = self.rng.permutation(self.interior.clutter)[: self.density.clutter]
        for name, (x, y) in zip(names, self.rng.permutation(np.array(spots)), strict=False):
            at = (x + self.rng.uniform(-0.02, 0.02), y + self.rng.uniform(-0.02, 0.02), TOP)
            world.place(self.prop(name), at, self.rng.uniform(-15, 15), landmark=True)
        return world

    def table_camera(self, x: float = 0, distance: float = 1.25, pitch: float = -21) -> Camera:
        turn, lift = self.rng.uniform(-9, 9), self.rng.uniform(-2, 2)
        return Camera.facing((x, -0.05, TOP + 0.1), distance, 90 + turn, pitch + lift)

    def side(self) -> int:
        """-1 for left or 1 for right."""
        return int(self.rng.choice([-1, 1]))

    def open_air(self, world: World, bearing: float | None = None) -> None:
        """The sky, and a sun at any bearing unless one is given."""
        day = self.lighting.days[self.rng.integers(len(self.lighting.days))]
        world.sky = sky(day, self.rng.uniform(0, 360) if bearing is None else bearing, self.rng)

    def shell(self, world: World) -> None:
        """The floor, walls and ceiling, with a door and a clock."""
        pick, inside = int(self.rng.integers(1000)), self.interior
        width, depth, middle = RIGHT - LEFT, BACK - FRONT, (BACK + FRONT) / 2
        floor, walls = Prop("floor", substance="table"), Prop("walls")
        floor.box((width + 0.4, depth + 0.4, 0.2), (0, middle, -0.1), inside.floor.material(pick), solid=True)
        if inside.rug:
            border, field = m.cloth(m.muted(self.rng)), m.cloth((0.5, 0.44, 0.35))
            for step, material in enumerate((border, field, border, field)):
                inset = (0, 0.3, 0.42, 0.5)[step]
                floor.box((2.8 - inset, 2.0 - inset, 0.008 + 0.001 * step), (0, middle - 0.2, 0), material)
        paint = inside.walls.material(pick)
        back = (inside.back_wall or inside.walls).material(pick)
        walls.box((width + 0.4, depth + 0.4, 0.2), (0, middle, CEILING + 0.1), Material((0.5, 0.5, 0.49)))
        for x, y, length, yaw, material in (
            (0, BACK + 0.1, width, 0, back),
            (0, FRONT - 0.1, width, 0, paint),
            (LEFT - 0.1, middle, depth, 90, paint),
            (RIGHT + 0.1, middle, depth, 90, paint),
        ):
            walls.box((length + 0.4, 0.2, CEILING + 0.2), (x, y, CEILING / 2), material, (0, 0, yaw), solid=True)
            walls.box((length, 0.23, 0.11), (x, y, 0.05), m.WHITE, (0, 0, yaw))
        world.place(floor)
        world.place(walls)
        world.place(fittings.door(self.rng), (-1.95, FRONT, 0), 180, landmark=True)
        world.place(self.prop("wall_clock"), (RIGHT, -2.12, 1.75), -90, landmark=True)

    def light(self, world: World, subject: Array, seen_from: float, key_lamps: int) -> None:
        """Shaded lamps point at the subject from beside a viewer's yaw, and a globe and a window light the rest."""
        light, aim, side = self.lighting, subject * (1, 1, 0) + (0, 0, TOP), self.side()
        places = [aim - _KEY_DISTANCE * heading(seen_from + way * 58, -light.key_elevation) for way in (side, -side)]
        places.sort(key=lambda at: not indoors(at, 0.4))
        red, green, blue = np.divide(light.key, key_lamps**0.7)
        world.lamps += (Lamp(at, 0.16, (red, green, blue), aim) for at in places[:key_lamps])
        world.lamps.append(Lamp((0, -2.3, 2.45), 0.2, light.fill))
        fitting = Prop("lamp fittings")
        shade = lathe([(0, -0.16), *curve([(0.08, -0.16), (0.17, -0.08), (0.175, 0.01)])])
        for lamp in world.lamps:
            hook = np.add(lamp.at, (0, 0, lamp.radius))
            if lamp.aim is not None:
                fitting.add(shade.placed(along(lamp.at, aim)), m.IRON)
                hook = moved((0, 0, -0.12), along(lamp.at, aim))
            fitting.rod(hook, (hook[0], hook[1], CEILING), 0.008, m.IRON)
        fitting.solid_cylinder(0.01, CEILING, CEILING + 0.1)  # out of a walker's way, unlike its bounding box
        world.place(fitting)
        world.place(self.prop("window"), (LEFT, -1.3, 1.05), 90, landmark=True)
        pane = pose((LEFT + 0.005, -1.3, 1.11 + fittings.WINDOW_HEIGHT / 2), (-90, 0, -90))
        size = np.diag([fittings.WINDOW_WIDTH / 2, fittings.WINDOW_HEIGHT / 2, 1, 1])
        world.windows.append(Window(pane @ size, light.window, int(self.rng.integers(8))))

    def _furnish(self, world: World, landmark: Prop | None) -> None:
        names = [name for name in self.rng.permutation(self.interior.furniture) if name != self.scene.foreground]
        pieces = [landmark] if landmark else []
        pieces += (self.prop(name) for name in names[: self.density.furniture - len(pieces)])
        first = int(self.rng.integers(len(_BAYS) - 1))
        bays = sorted(range(len(_BAYS)), key=lambda bay: abs(bay - first))
        for piece in pieces:
            # The last bay is under the window, so only low things go there.
            bay = next((bay for bay in bays if bay < len(_BAYS) - 1 or piece.size[2] < 1.05), None)
            if bay is not None:
                bays.remove(bay)
                self._stand(world, piece, *_BAYS[bay])

    def _stand(self, world: World, piece: Prop, wall: tuple[float, float], yaw: float) -> None:
        shift = self.rng.uniform(-1, 1) * max(0, 1.4 - piece.size[0]) / 2
        at = np.array([*wall, 0]) + heading(yaw - 90) * (piece.bounds[1, 1] + 0.04) + heading(yaw) * shift
        world.place(piece, at, yaw, landmark=True)
