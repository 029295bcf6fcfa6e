"""Small rigs that push or strike a thing, so that it is heard."""

from collections.abc import Sequence

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, moved, pose, sphere
from casewright.sources.sim.world import Prop, Solid

PIVOT, BOB = 0.2, 0.018
_ROD = 0.145


def ram_shelf(places: Sequence[float], high: float) -> Prop:
    """A low shelf. Its front edge is at y = 0. Behind each place lies the cylinder of a ram."""
    p = Prop("low shelf", substance="table")
    wide = 2 * max(places) + 0.14
    p.box((wide, 0.2, 0.016), (0, 0.1, high - 0.008), m.WALNUT, solid=True)
    for side in (-1, 1):
        p.box((0.016, 0.18, high - 0.016), (side * (wide / 2 - 0.02), 0.1, high / 2 - 0.008), m.WALNUT, solid=True)
    for x in places:
        p.rod((x, 0.11, high + 0.022), (x, 0.2, high + 0.022), 0.014, m.STEEL)
        for y in (0.115, 0.19):
            p.box((0.036, 0.014, 0.04), (x, y, high + 0.02), m.IRON)
    return p


def ram() -> Prop:
    """A pad on a rod, which pushes a thing toward -y."""
    p = Prop("ram", substance="felt")
    p.box((0.1, 0.008, 0.034), (0, 0.004, 0.022), m.PLASTIC, solid=True)
    p.rod((0, 0.004, 0.022), (0, 0.105, 0.022), 0.005, m.STEEL)
    return p


def _down_the_rod(lift: float, distance: float, aside: float = 0) -> Array:
    return moved((aside, 0, -distance), pose((0, 0, PIVOT), (0, -lift, 0)))


def gallows(lift: float, behind: int) -> Prop:
    """A stand for a `bob`, with an arm for its `pin`. It is on the side of y that `behind` gives."""
    p = Prop("pendulum stand", passable=True)
    back = (0, 0.05 * behind, 0)
    p.box((0.12, 0.05, 0.012), (0.03, 0.06 * behind, 0.006), m.IRON)
    p.box((0.014, 0.014, PIVOT + 0.012), (0, 0.05 * behind, PIVOT / 2 + 0.006), m.IRON)
    p.rod((0, -0.008 * behind, PIVOT), (0, 0.05 * behind, PIVOT), 0.004, m.STEEL)
    catch = _down_the_rod(lift, 0.1, -0.0062) + back
    p.rod((0, 0.05 * behind, catch[2]), catch, 0.005, m.IRON)
    p.box((0.018, 0.04, 0.018), catch, m.IRON)
    return p


def bob(lift: float, colour: m.Colour) -> Prop:
    """A pendulum that hangs from above the origin, and is drawn aside toward +x by `lift` degrees."""
    p = Prop("pendulum", 0.09, "resin", friction=0.05, damping=0.25, rolls=False)
    centre = _down_the_rod(lift, _ROD)
    p.rod((0, 0, PIVOT), centre, 0.0028, m.STEEL)
    p.add(sphere(BOB), m.gloss(colour), centre)
    p.solids.append(Solid("sphere", (BOB, 0, 0), pose(centre)))
    p.solid_rod((0, 0, PIVOT), centre, 0.003)
    return p


def pin(lift: float, behind: int) -> Prop:
    """The pin that holds a `bob` aside until it is withdrawn."""
    p = Prop("pin", substance="felt", rolls=False)
    tip, root = (_down_the_rod(lift, 0.1, -0.0062) + (0, y * behind, 0) for y in (-0.012, 0.04))
    p.rod(tip, root, 0.003, m.BRASS)
    p.solid_rod(tip, root, 0.003)
    return p
