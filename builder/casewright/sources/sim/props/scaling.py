"""Larger and smaller copies of props."""

from dataclasses import replace

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.world import Prop, Solid


def scaled_poses(poses: Array, factor: float) -> Array:
    """Return a pose, or an array of poses, with each offset multiplied by `factor`."""
    result = np.array(poses)
    result[..., :3, 3] *= factor
    return result


def scaled_prop(prop: Prop, factor: float, adjective: str = "") -> Prop:
    """Return a copy of a prop that is `factor` times as long, with `adjective` before its name."""
    return replace(
        prop,
        name=f"{adjective} {prop.name}".strip(),
        mass=prop.mass * factor**3,
        parts={
            material: [replace(mesh, points=mesh.points * factor) for mesh in meshes]
            for material, meshes in prop.parts.items()
        },
        solids=[
            Solid(solid.kind, np.multiply(solid.size, factor), scaled_poses(solid.pose, factor))
            for solid in prop.solids
        ],
    )


def scaled_assembly(assembly: Assembly, factor: float, adjective: str = "") -> Assembly:
    """Return a copy of an assembly that is `factor` times as long, with `adjective` before its name."""
    pieces = {
        name: (scaled_prop(piece, factor), scaled_poses(rest, factor))
        for name, (piece, rest) in assembly.pieces.items()
    }
    return Assembly(scaled_prop(assembly.frame, factor, adjective), pieces)
