"""A barrier that holds a ball on a ramp, and the sign that numbers its lane."""

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.world import Prop

_INK = Material((0.008, 0.008, 0.008))
_DICE = [(-1, -1), (1, 1), (-1, 1), (1, -1)]


def boom(way: int) -> Prop:
    """A striped bar that reaches from its hinge, at the origin, along x in the given way."""
    p = Prop("barrier", substance="felt", friction=0.01)
    p.box((0.115, 0.008, 0.018), (way * 0.05, 0, 0), m.WHITE, bevel=0.002, solid=True)
    for x in (0.025, 0.06, 0.095):
        p.box((0.016, 0.0086, 0.0186), (way * x, 0, 0), _INK, bevel=0.002)
    return p


def boom_post(high: float) -> Prop:
    """The post that carries a `boom`, with its hinge at this height."""
    p = Prop("barrier post", passable=True)
    p.box((0.024, 0.03, high + 0.014), (0, 0.02, high / 2 + 0.007), m.IRON)
    p.rod((0, -0.007, high), (0, 0.01, high), 0.005, m.STEEL)
    return p


def dot_sign(dots: int) -> Prop:
    """A sign with one to five dots, laid out as on a die."""
    p = Prop("sign", passable=True)
    p.box((0.07, 0.04, 0.01), (0, 0.005, 0.005), m.WALNUT)
    p.box((0.012, 0.008, 0.06), (0, 0.008, 0.035), m.WALNUT)
    p.box((0.09, 0.006, 0.09), (0, 0, 0.075), Material((0.8, 0.8, 0.77)), bevel=0.003)
    for x, z in _DICE[: dots - dots % 2] + [(0, 0)] * (dots % 2):
        p.rod((x * 0.025, -0.0035, 0.075 + z * 0.025), (x * 0.025, 0, 0.075 + z * 0.025), 0.0105, _INK)
    return p


def buffer() -> Prop:
    """Three low walls that catch a ball which rolls toward -y."""
    p = Prop("buffer", substance="felt")
    p.box((0.1, 0.008, 0.028), (0, 0, 0.014), m.WALNUT, bevel=0.002, solid=True)
    for x in (-0.046, 0.046):
        p.box((0.008, 0.12, 0.014), (x, 0.064, 0.007), m.WALNUT, bevel=0.002, solid=True)
    return p
