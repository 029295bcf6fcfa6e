"""The parts of a robot arm. Each but the plinth has its origin where it is jointed."""

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import sphere
from casewright.sources.sim.world import Prop

SHOULDER, WRIST = 0.1, 0.11  # above the table, and above the point between the fingertips
FINGER = 0.008  # thick
SHELLS = (Material((0.72, 0.73, 0.74), 0.25), Material((0.3, 0.32, 0.35), 0.3), Material((0.62, 0.58, 0.48), 0.3))


def plinth() -> Prop:
    """The fixed base that carries the shoulder."""
    p = Prop("robot base")
    p.lathe([(0, 0), (0.055, 0), (0.055, 0.014), (0.038, 0.024), (0.034, SHOULDER)], m.IRON)
    return p


def link(length: float, radius: float, shell: Material) -> Prop:
    """An arm link along z, hinged about y."""
    p = Prop("robot link", passable=True)
    p.lathe([(radius, 0), (radius * 0.8, length)], shell)
    p.lathe([(radius + 0.0004, length * 0.16), (radius * 0.97 + 0.0004, length * 0.2)], m.IRON)
    p.rod((0, -0.032, 0), (0, 0.032, 0), radius + 0.009, shell)
    p.rod((0, -0.036, 0), (0, 0.036, 0), radius + 0.001, m.IRON)
    return p


def hand(shell: Material) -> Prop:
    """The wrist and palm, without the fingers."""
    p = Prop("robot hand", passable=True)
    p.add(sphere(0.024), m.IRON, (0, 0, WRIST))
    p.rod((0, 0, WRIST), (0, 0, 0.06), 0.016, m.STEEL)
    p.box((0.036, 0.096, 0.022), (0, 0, 0.056), shell, bevel=0.006)
    return p


def finger(solid: bool) -> Prop:
    """One finger, which collides only if it is `solid`."""
    p = Prop("robot finger", substance="felt", friction=1.0, passable=not solid)
    p.box((0.018, FINGER, 0.06), (0, 0, 0.018), m.IRON, bevel=0.002, solid=True)
    return p
