"""Parts of scripted table puzzles. They collide with nothing."""

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import slab
from casewright.sources.sim.props.games import TOWER_BASE, WALL_HEIGHT, add_wall, magnet
from casewright.sources.sim.world import Prop

CHANNEL = 0.07  # between the middles of two walls that leave room for one ball
HEADROOM = 0.06  # under a cover that a ball can pass
LOW_WALL = 0.014  # the height of a wall whose shadow must not fill its channel
_ORANGE = m.satin((0.85, 0.2, 0.01))


def tower_base(spacing: float, wood: Material) -> Prop:
    """The base of a Tower of Hanoi, for three pegs that are `spacing` apart."""
    p = Prop("peg board", passable=True)
    p.box((3 * spacing + 0.02, 0.16, TOWER_BASE), (0, 0, TOWER_BASE / 2), wood)
    return p


def peg(name: str, height: float) -> Prop:
    """A peg of a Tower of Hanoi."""
    p = Prop(name, passable=True)
    p.lathe([(0.006, 0), (0.006, height - 0.004), (0.003, height), (0, height)], m.PINE)
    return p


def long_magnet(height: float) -> Prop:
    """A magnet whose sleeve can slip over a peg of this height."""
    p = magnet()
    p.rod((0, 0, 0.06), (0, 0, height + 0.01), 0.008, m.STEEL)
    return p


def dispenser(paint: Material) -> Prop:
    """A closed drum on a post, which drops balls under its middle."""
    p, radius, top = Prop("dispenser", passable=True), 0.078, 0.165
    p.lathe([(0, HEADROOM), (radius, HEADROOM), (radius, top - 0.006), (radius - 0.006, top), (0, top)], paint)
    for height in (HEADROOM + 0.004, top - 0.02):
        p.lathe([(radius + 0.001, height), (radius + 0.001, height + 0.008)], m.BRASS)
    p.lathe([(0.008, top), (0.008, top + 0.01), (0.016, top + 0.016), (0, top + 0.022)], m.BRASS)
    p.box((0.025, 0.07, HEADROOM), (0.02 - radius, 0, HEADROOM / 2), m.WALNUT)
    return p


def spout(length: float) -> Prop:
    """Two rails that swivel about the origin, and guide a ball toward +x."""
    p = Prop("spout", passable=True)
    for side in (-1, 1):
        add_wall(p, [(0, side * CHANNEL / 2), (length, side * CHANNEL / 2)], _ORANGE)
    return p


def tunnel(length: float, paint: Material) -> Prop:
    """A cover for a channel, from the origin toward +x."""
    p = Prop("tunnel", passable=True)
    p.box((length, 0.1, 0.008), (length / 2, 0, HEADROOM + 0.002), paint)
    for side in (-1, 1):
        p.box((length, 0.012, HEADROOM), (length / 2, side * 0.044, HEADROOM / 2), paint)
    return p


def blade(length: float) -> Prop:
    """The tapered blade of a switch, which reaches from its pivot toward -x."""
    p, outline = Prop("switch", passable=True), [(0, -0.011), (0, 0.011), (-length, 0.009), (-length, -0.009)]
    p.add(slab(outline, LOW_WALL + 0.006, 0.001), _ORANGE, (0, 0, LOW_WALL / 2 + 0.003), (-90, 0, 0))
    p.rod((0, 0, 0), (0, 0, LOW_WALL + 0.009), 0.012, _ORANGE)
    return p


def lid(length: float, reach: float) -> Prop:
    """A framed lid with its hinge along x, centred on the origin. It extends to y = `reach`."""
    p = Prop("lid", passable=True)
    p.box((length, abs(reach), 0.006), (0, reach / 2, 0.003), m.OAK)
    for side in (-1, 1):
        p.box((0.025, abs(reach), 0.012), (side * (length / 2 - 0.012), reach / 2, 0.006), m.WALNUT)
        p.rod((side * length / 3 - 0.025, 0, 0), (side * length / 3 + 0.025, 0, 0), 0.008, m.BRASS)
    p.box((length, 0.008, HEADROOM - WALL_HEIGHT), (0, reach, (WALL_HEIGHT - HEADROOM) / 2 + 0.004), m.WALNUT)
    p.lathe([(0.006, 0), (0.006, 0.014), (0.014, 0.02), (0, 0.028)], m.BRASS, (0, reach * 0.9, 0))
    return p


def bay(colour: str, length: float, width: float) -> Prop:
    """A painted patch, from the origin toward +x."""
    p = Prop(f"{colour} bay", passable=True)
    p.box((length, width, 0.001), (length / 2, 0, 0), m.satin(m.PAINTS[colour]))
    return p
