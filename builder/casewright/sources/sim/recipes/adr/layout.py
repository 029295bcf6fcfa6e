"""Lays out a room around two sources of sound, and frames them alike."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from casewright.sources.sim.assets.meshes import Array, moved, pose
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.props.furniture import TABLE_LENGTH
from casewright.sources.sim.render.segmentation import Segmenter
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.settings import SoundSource
from casewright.sources.sim.world import Body, Prop, World

_SIDES = (-1, 1)
_SILL = 0.72


@dataclass(frozen=True)
class SourceLayout:
    """A room with two sources of sound, and its camera. `sources` are the left one and the right one."""

    world: World
    camera: Camera
    sources: tuple[Body, ...]


def on_table(stage: Stage, sources: Sequence[SoundSource], banned: Collection[str]) -> SourceLayout:
    """Place two sources side by side on the table. The smaller is nearer, so that the larger does not dominate."""
    rng, inside, world = stage.rng, stage.environment, World()
    stage.shell(world)
    table = world.place(stage.prop(inside.table), landmark=True)
    stage.light(world, table.centre, table.back, 1)
    if inside.above_table and inside.above_table not in banned:
        world.place(stage.prop(inside.above_table), (rng.uniform(-0.3, 0.3), inside.back, TOP + 0.22), landmark=True)
    props = [stage.prop(source.prop) for source in sources]
    yaws = [side * -rng.uniform(4, 22) for side in _SIDES]
    shapes = [moved(_points(prop), pose(turn=(0, 0, yaw))) for prop, yaw in zip(props, yaws, strict=True)]
    widths = [float(np.ptp(shape[:, 0])) for shape in shapes]
    gap = rng.uniform(0.07, 0.12)
    tallest = max(prop.size[2] for prop in props)
    # Low things are seen from higher up, and stand further back so that the room still shows behind them.
    pitch = np.interp(tallest, (0.1, 0.45), (-24, -15)) + rng.uniform(-3, 3)
    row = np.interp(tallest, (0.1, 0.25), (0, -0.15))
    larger_left = np.log(_area(props[0], pitch) / _area(props[1], pitch))
    stagger = np.clip(0.3 * sum(widths) * larger_left, -0.2, 0.2)
    bodies = []
    for side, prop, yaw, shape, width in zip(_SIDES, props, yaws, shapes, widths, strict=True):
        x, y, _ = (shape.min(0) + shape.max(0)) / 2
        at = (side * (sum(widths) + gap - width) / 2 - x, row - side * stagger - y, TOP)
        bodies.append(world.place(prop, at, yaw))
    camera = Camera.fitting(_all_points(bodies), 90 + rng.uniform(-7, 7), pitch, rng.uniform(0.78, 0.88))
    _add_clutter(stage, world, _allowed(stage, inside.clutter, banned), camera, bodies)
    _add_furniture(stage, world, _allowed(stage, inside.furniture, banned), TABLE_LENGTH / 2 + 0.15)
    return SourceLayout(world, camera, tuple(bodies))


def along_wall(stage: Stage, sources: Sequence[SoundSource], banned: Collection[str]) -> SourceLayout:
    """Place two sources against the back wall, across an open floor. A lamp on each side lights both alike."""
    rng, back, world = stage.rng, stage.environment.back, World()
    stage.shell(world)
    stage.light(world, np.array([0, back - 0.5, 0]), 90, 2)
    gap, bodies = rng.uniform(0.2, 0.4), []
    for side, source in zip(_SIDES, sources, strict=True):
        prop = stage.prop(source.prop)
        at = (side * (gap + prop.size[0]) / 2, back - prop.bounds[1, 1], _SILL if source.place == "window" else 0)
        bodies.append(world.place(prop, at))
    points = _all_points(bodies)
    floor = (0, points[:, 1].min() - 0.15, 0)
    camera = Camera.fitting(
        np.vstack([points, floor]), 90 + rng.uniform(-8, 8), rng.uniform(-9, -5), rng.uniform(0.9, 0.94), fov=54
    )
    _add_furniture(stage, world, _allowed(stage, stage.environment.furniture, banned), np.abs(points[:, 0]).max() + 0.1)
    return SourceLayout(world, camera, tuple(bodies))


def _allowed(stage: Stage, names: Sequence[str], banned: Collection[str]) -> list[str]:
    return [str(name) for name in stage.rng.permutation(names) if name not in banned]


def _add_clutter(stage: Stage, world: World, names: Sequence[str], camera: Camera, sources: Sequence[Body]) -> None:
    """Add clutter along the back of the table, where it does not overlap a source's outline."""
    pieces = [
        camera.project(moved(mesh.points, body.pose))
        for body in sources
        for parts in body.prop.parts.values()
        for mesh in parts
    ]
    low, high = np.array([piece.min(0) for piece in pieces]), np.array([piece.max(0) for piece in pieces])
    taken: list[tuple[float, float]] = []
    for prop in map(stage.prop, names):
        if len(taken) == stage.density.clutter:
            return
        yaw = stage.rng.uniform(-15, 15)
        shape = moved(_points(prop), pose((0, 0.33, TOP), (0, 0, yaw)))
        for x in stage.rng.permutation(np.linspace(-0.8, 0.8, 33)):
            left, right = x + shape[:, 0].min() - 0.02, x + shape[:, 0].max() + 0.02
            if max(-left, right) > TABLE_LENGTH / 2 or any(left < end and start < right for start, end in taken):
                continue
            seen = camera.project(shape + (x, 0, 0))
            if not ((high > seen.min(0)) & (low < seen.max(0))).all(1).any():
                world.place(prop, (x, 0.33, TOP), yaw, landmark=True)
                taken.append((left, right))
                break


def _add_furniture(stage: Stage, world: World, names: Sequence[str], start: float) -> None:
    """Add furniture along the back wall, outward from `start` on each side in turn, for as long as it fits."""
    right, back = stage.environment.corners[1]
    reached = dict.fromkeys(stage.rng.permutation(_SIDES).tolist(), start)
    for piece in map(stage.prop, names[: stage.density.furniture]):
        side = min(reached, key=reached.__getitem__)
        if reached[side] + piece.size[0] < right:
            x = side * (reached[side] + piece.size[0] / 2) - piece.bounds[:, 0].mean()
            world.place(piece, (x, back - 0.04 - piece.bounds[1, 1], 0), landmark=True)
            reached[side] += piece.size[0] + 0.08


def _points(prop: Prop) -> Array:
    return np.concatenate([mesh.points for parts in prop.parts.values() for mesh in parts])


def _all_points(bodies: Sequence[Body]) -> Array:
    return np.concatenate([moved(_points(body.prop), body.pose) for body in bodies])


def _area(prop: Prop, pitch: float) -> int:
    """Return the pixels that a prop covers from a fixed distance. Its bounding box would overrate a thin thing."""
    world = World()
    camera = Camera.facing(world.place(prop).centre, 2, 90, pitch)
    return Segmenter(world, {}).sightings(camera)[prop.name].pixels
