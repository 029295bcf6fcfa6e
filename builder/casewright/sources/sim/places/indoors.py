"""A room: its floor, walls and ceiling, and its lamps."""

from dataclasses import dataclass

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, along, curve, lathe, moved, pose
from casewright.sources.sim.camera import heading
from casewright.sources.sim.props import Rng, fittings
from casewright.sources.sim.props.low_poly import LowPolyProp
from casewright.sources.sim.settings import EnvironmentSettings, Lighting
from casewright.sources.sim.world import Lamp, Prop, Window, World

_KEY_DISTANCE = 2.4
_FILLED_AREA = 26  # square metres that a globe of the appearance's radiance lights


def room(world: World, place: EnvironmentSettings, rng: Rng) -> None:
    """Add a floor, walls and a ceiling, with a door and a clock."""
    (left, front), (right, back) = place.corners
    (width, depth), ceiling, middle = place.size, place.height, (back + front) / 2
    floor, walls = LowPolyProp("floor", substance="table"), LowPolyProp("walls")
    floor.block((width + 0.4, depth + 0.4, 0.2), (0, middle, -0.1), place.floor.material(rng), solid=True)
    if place.rug:
        border, field = m.cloth(m.muted(rng)), m.cloth((0.5, 0.44, 0.35))
        for step, (inset, material) in enumerate(((0, border), (0.3, field), (0.42, border), (0.5, field))):
            floor.block((2.8 - inset, 2.0 - inset, 0.008 + 0.001 * step), (0, middle - 0.2, 0), material)
    if place.lines:
        paint = Material((0.7, 0.5, 0.03))
        floor.block((width - 2.4, 0.1, 0.002), (0, back - 1.35, 0), paint)
        for x in (left + 1.25, right - 1.25):
            floor.fill((x - 0.05, x + 0.05), (front, back - 1.4), (0, 0.001), paint)
    plain = place.walls.material(rng)
    walls.block((width + 0.4, depth + 0.4, 0.2), (0, middle, ceiling + 0.1), Material((0.5, 0.5, 0.49)))
    skirting = place.dado.material(rng) if place.dado else m.WHITE
    for x, y, length, yaw, material in (
        (0, back + 0.1, width, 0, place.back_wall.material(rng) if place.back_wall else plain),
        (0, front - 0.1, width, 0, plain),
        (left - 0.1, middle, depth, 90, plain),
        (right + 0.1, middle, depth, 90, plain),
    ):
        walls.block((length + 0.4, 0.2, ceiling + 0.2), (x, y, ceiling / 2), material, (0, 0, yaw), solid=True)
        walls.block((length, 0.22, 1.76 if place.dado else 0.2), (x, y, 0), skirting, (0, 0, yaw))
    world.place(floor)
    world.place(walls)
    world.place(fittings.door(rng), (rng.choice([-1, 1]) * (right - 0.9), front, 0), 180, landmark=True)
    world.place(fittings.wall_clock(rng), (right, middle - rng.uniform(0, 1), 1.75), -90, landmark=True)


def window(world: World, place: EnvironmentSettings, light: Lighting, rng: Rng) -> None:
    """Add a window that lets in light, in the left wall."""
    left, y = place.corners[0, 0], rng.uniform(-2.4, -1.2)
    world.place(fittings.window_frame(rng), (left, y, 1.05), 90, landmark=True)
    pane = pose((left + 0.005, y, 1.11 + fittings.WINDOW_HEIGHT / 2), (-90, 0, -90))
    size = np.diag([fittings.WINDOW_WIDTH / 2, fittings.WINDOW_HEIGHT / 2, 1, 1])
    world.windows.append(Window(pane @ size, light.window, int(rng.integers(8))))


@dataclass(frozen=True, eq=False)
class KeyLamps:
    """A room's main lamps: `count` of them point at `aim`, from beside the viewer's yaw, `seen_from`."""

    aim: Array
    seen_from: float
    count: int


def lamps(world: World, place: EnvironmentSettings, light: Lighting, keys: KeyLamps, rng: Rng) -> None:
    """Add the shaded key lamps, and a globe that lights the rest of the room."""
    (low, high), side, aim = place.corners, rng.choice([-1, 1]), keys.aim
    spots = [aim - _KEY_DISTANCE * heading(keys.seen_from + way * 58, -light.key_elevation) for way in (side, -side)]
    spots.sort(key=lambda at: not ((at[:2] > low + 0.4) & (at[:2] < high - 0.4)).all())
    red, green, blue = np.multiply(light.key, place.lamplight) / keys.count**0.7
    world.lamps += (Lamp(at, 0.16, (red, green, blue), aim) for at in spots[: keys.count])
    red, green, blue = np.multiply(light.fill, place.lamplight) * np.prod(high - low) / _FILLED_AREA
    world.lamps.append(Lamp((0, (low[1] + high[1]) / 2 - 0.3, place.height - 0.4), 0.2, (red, green, blue)))
    fitting = Prop("lamp fittings", passable=True)
    shade = lathe([(0, -0.16), *curve([(0.08, -0.16), (0.17, -0.08), (0.175, 0.01)])])
    for lamp in world.lamps:
        hook = np.add(lamp.at, (0, 0, lamp.radius))
        if lamp.aim is not None:
            fitting.add(shade.placed(along(lamp.at, aim)), m.IRON)
            hook = moved((0, 0, -0.12), along(lamp.at, aim))
        fitting.rod(hook, (hook[0], hook[1], place.height), 0.008, m.IRON)
    world.place(fitting)
