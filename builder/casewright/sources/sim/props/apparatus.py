"""Ramps and pipes, which recipes build in the size that they need."""

from itertools import pairwise

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Profile, Vector, curve, tube
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.world import Prop

PIPE_RADIUS = 0.036
_PIPE = Material((0.62, 0.2, 0.06), 0.3)
_COLLAR = Material((0.72, 0.73, 0.74), 0.25)
_RAIL = 0.004


def ramp(length: float, slope: float) -> Prop:
    """A plank on a block, with low kerbs. Its foot is at the origin and it rises toward -x."""
    p = Prop("ramp", 0.3)
    middle, turn = on_ramp(length / 2, slope, -0.005), (0, slope, 0)
    p.box((length, 0.085, 0.01), middle, m.PINE, turn, 0.001, solid=True)
    for side in (-1, 1):
        p.box((length, 0.007, 0.016), middle + np.array([0, side * 0.044, 0.006]), m.PINE, turn, 0.002, solid=True)
    x, _, tall = on_ramp(length - 0.035, slope, -0.01)
    p.box((0.04, 0.1, tall), (x, 0, tall / 2), m.WALNUT, bevel=0.002)
    return p


def on_ramp(distance: float, slope: float, above: float = BALL_RADIUS) -> Array:
    """Return the point `above` the surface of a ramp, `distance` up from its foot."""
    cos, sin = np.cos(np.radians(slope)), np.sin(np.radians(slope))
    return np.array([-distance * cos + above * sin, 0, distance * sin + above * cos])


def stop_peg() -> Prop:
    """A peg that holds a ball on a ramp until it sinks."""
    p = Prop("peg", substance="felt", friction=0.01)
    p.box((0.008, 0.03, 0.034), (0, 0, 0.017), m.BRASS, bevel=0.002, solid=True)
    return p


def pipes(name: str, paths: list[Profile]) -> Prop:
    """Pipes that a ball can run through. Each collides as a cage of eight rails."""
    p = Prop(name, substance="card", friction=0.2)
    for path in paths:
        line = curve(path, 3)
        p.add(tube(line, PIPE_RADIUS, 24), _PIPE)
        for end in (line[:3], line[-3:]):
            p.add(tube(end, PIPE_RADIUS + 0.003, 24), _COLLAR)
        rings = tube(curve(path, 2), PIPE_RADIUS, 8).points.reshape(-1, 9, 3)[:, :8]
        for near, far in pairwise(rings):
            for start, stop in zip(near, far, strict=True):
                p.solid_rod(start, stop, _RAIL)
    return p


def add_funnel(p: Prop, at: Vector) -> None:
    """Add a funnel that fits the top of a pipe."""
    p.lathe([(PIPE_RADIUS, -0.005), (0.065, 0.04), (0.067, 0.045)], _COLLAR, at)
