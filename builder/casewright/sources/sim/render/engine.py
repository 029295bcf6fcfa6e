"""Sets Mitsuba up so that the same scene gives the same bytes, and converts a world to a Mitsuba scene."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

import cv2
import numpy as np

from casewright.core.errors import ServiceError
from casewright.sources.sim.assets.materials import Colour, Material
from casewright.sources.sim.assets.meshes import Array, Mesh, along, merge, pose
from casewright.sources.sim.assets.textures import texture
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.world import Body, State, World

SCALAR = "scalar_rgb"


@cache
def mitsuba() -> Any:
    """Import and configure Mitsuba on first use, and return the module."""
    try:
        import drjit
        import mitsuba as mi
    except (ImportError, NameError) as error:  # without libatomic, the import fails with a NameError
        raise ServiceError(
            f"The Mitsuba renderer does not load ({error}). On Linux it needs libatomic: "
            "`apt-get install libatomic1` or `dnf install libatomic`."
        ) from None
    mi.set_variant(SCALAR)
    mi.set_log_level(mi.LogLevel.Error)
    drjit.set_thread_count(1)  # a build runs one worker on each core
    cv2.setNumThreads(1)
    return mi


def use(wanted: str) -> None:
    """Switch to a Mitsuba variant, and stay on it.

    A switch reloads Mitsuba's Python plug-ins, and costs as much as a frame of a clip.
    """
    if wanted != variant():
        mitsuba().set_variant(wanted)


def variant() -> str:
    """Return the name of the Mitsuba variant in use."""
    return str(mitsuba().variant())


def load(description: Mapping[str, Any]) -> Any:
    """Build a Mitsuba object from its description, on one thread."""
    return mitsuba().load_dict(description, parallel=False, optimize=False)


def shape(mesh: Mesh, material: Material | None = None) -> Any:
    """Convert a mesh to a Mitsuba shape."""
    mi = mitsuba()
    extras = mi.Properties()
    if material and material.glow:
        extras["emitter"] = _glow(material)
    built = mi.Mesh("", len(mesh.points), len(mesh.faces), extras, has_vertex_normals=True, has_vertex_texcoords=True)
    buffers = mi.traverse(built)
    buffers["vertex_positions"] = mesh.points.astype(np.float32).ravel()
    buffers["faces"] = mesh.faces.astype(np.uint32).ravel()
    buffers["vertex_texcoords"] = (mesh.uv / (material.span if material else 1)).astype(np.float32).ravel()
    buffers.update()
    buffers["vertex_normals"] = mesh.normals.astype(np.float32).ravel()  # last: new positions reset the normals
    buffers.update()
    if material:
        built.set_bsdf(_bsdf(material, variant()))
    return built


def scene(world: World, state: State) -> Any:
    """Build the Mitsuba scene of a world in one state.

    Moving an instance in a kept scene is no quicker: Mitsuba then builds every group's BVH anew.
    """
    fixed, lamps = _still(world, variant())
    description: dict[str, Any] = {"type": "scene", **lamps}
    for index, shapes in enumerate([*fixed, *_group(world.moving, state)]):
        description[f"group{index}"] = shapes
        description[f"instance{index}"] = {"type": "instance", "shapes": shapes}
    return load(description)


@lru_cache(maxsize=1)
def _still(world: World, variant: str) -> tuple[list[Any], dict[str, Any]]:
    """Return the fixed shapes and the lights, which every frame of a world shares."""
    setting = world.setting
    own = (body for body in world.bodies.values() if not body.moves and body not in setting)
    return [*_setting(setting, variant), *_group(own, {})], _lights(world)


@lru_cache(maxsize=1)
def _setting(bodies: tuple[Body, ...], variant: str) -> list[Any]:
    """Return the fixed shapes that twins share."""
    return _group(bodies, {})


def _group(bodies: Iterable[Body], state: State) -> list[Any]:
    """Return the bodies as one shape group, or none. The albedo and normal integrator slows with every shape."""
    parts: dict[Material, list[Mesh]] = {}
    for body in bodies:
        for material, meshes in body.prop.parts.items():
            if not material.glow:  # a group cannot hold a light, so `_lights` has these
                parts.setdefault(material, []).append(merge(meshes).placed(state.get(body.name, body.pose)))
    shapes = {f"part{index}": shape(merge(meshes), material) for index, (material, meshes) in enumerate(parts.items())}
    return [load({"type": "shapegroup", **shapes})] if shapes else []


def _lights(world: World) -> dict[str, Any]:
    description: dict[str, Any] = {}
    for index, lamp in enumerate(world.lamps):
        glow = {
            "type": "area",
            "radiance": {"type": "rgb", "value": lamp.radiance},
            "sampling_weight": sum(lamp.radiance),
        }
        placed = mitsuba().ScalarTransform4f(pose(lamp.at) if lamp.aim is None else along(lamp.at, lamp.aim))
        kind = "sphere" if lamp.aim is None else "disk"
        description[f"lamp{index}"] = {"type": kind, "to_world": placed.scale(lamp.radius), "emitter": glow}
    for index, window in enumerate(world.windows):
        view = _bitmap(texture("landscape", window.view)[::2, ::2] * window.brightness)
        description[f"window{index}"] = {
            "type": "rectangle",
            "to_world": mitsuba().ScalarTransform4f(window.pose),
            "emitter": {"type": "area", "radiance": view, "sampling_weight": 6 * window.brightness},
        }
    if sky := world.sky:
        upright = mitsuba().ScalarTransform4f(pose(turn=(90, 0, 0)))  # Mitsuba's zenith is +y
        picture = mitsuba().Bitmap(sky.picture.astype(np.float32))
        # Bounced rays find the wide sky anyway. With every light sample for the sun, its shadows have no noise.
        description["sky"] = {"type": "envmap", "bitmap": picture, "to_world": upright, "sampling_weight": 0.0}
        description["sun"] = {
            "type": "directional",
            "direction": [-float(part) for part in sky.sun],
            "irradiance": {"type": "rgb", "value": sky.sunlight},
            "sampling_weight": 2.0,
        }
    glowing = [
        shape(merge(meshes).placed(body.pose), material)
        for body in world.bodies.values()
        for material, meshes in body.prop.parts.items()
        if material.glow
    ]
    loaded = {name: load(light) for name, light in description.items()}
    return loaded | {f"glow{index}": part for index, part in enumerate(glowing)}


def sensor(
    camera: Camera, size: tuple[int, int], crop: tuple[int, int, int, int] | None = None, jitter: bool = True
) -> Any:
    """Return a camera's Mitsuba sensor. `size` is width and height, and `crop` is left, top, width and height.

    Without `jitter`, a pixel's one sample is at its centre.
    """
    left, top, width, height = crop or (0, 0, *size)
    film = {"type": "hdrfilm", "width": size[0], "height": size[1], "rfilter": {"type": "box"}}
    film |= {"crop_offset_x": left, "crop_offset_y": top, "crop_width": width, "crop_height": height}
    sampler = {"type": "multijitter", "jitter": jitter}
    return load({"type": "perspective", "fov": camera.fov, "to_world": _view(camera), "film": film, "sampler": sampler})


@lru_cache(maxsize=4)
def _view(camera: Camera) -> Any:
    aim = (camera.forward + camera.position).tolist()
    return mitsuba().ScalarTransform4f().look_at(origin=camera.position, target=aim, up=(0, 0, 1))


def _tinted(shades: Array, colour: Colour) -> Array:
    """Multiply a texture by a colour. One channel at a time is several times as fast as broadcasting."""
    pixels = np.empty((*shades.shape[:2], 3), np.float32)
    for channel, tint in enumerate(colour):
        np.multiply(shades[..., channel % shades.shape[2]], float(tint), out=pixels[..., channel])
    return np.asarray(pixels)


def _bitmap(pixels: Array) -> Any:
    return load({"type": "bitmap", "bitmap": mitsuba().Bitmap(np.ascontiguousarray(pixels, np.float32)), "raw": True})


def _glow(material: Material) -> Any:
    """Return a glowing material's emitter. It is never sampled directly, which would take samples from the lamps."""
    shades = texture(material.texture, material.variant) if material.texture else np.ones((2, 2, 1))
    return load({"type": "area", "radiance": _bitmap(shades * material.colour * material.glow), "sampling_weight": 0.0})


@lru_cache(maxsize=256)
def _bsdf(material: Material, variant: str) -> Any:
    if material.sheer:
        return load({"type": "null"})
    colour: Any = {"type": "rgb", "value": [float(channel) for channel in material.colour]}
    if material.texture:
        pixels = _tinted(texture(material.texture, material.variant), material.colour)
        colour = _bitmap(pixels.clip(0, 0.92, out=pixels))
    surface: dict[str, Any] = {"type": "diffuse", "reflectance": colour}
    if material.roughness < 1:
        surface = {"type": "principled", "base_color": colour, "roughness": material.roughness}
        surface["metallic"] = float(material.metallic)
    return load({"type": "twosided", "surface": surface})
