"""What stands on a beach."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Mesh, curve, lathe, loop, tube, unit
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.low_poly import CORNERS, SIDES, LowPolyProp, between, facets
from casewright.sources.sim.world import Prop

ROCK = Material((0.2, 0.19, 0.175), texture="gravel", span=1.2)
_CANVAS = Material((0.78, 0.76, 0.7))


def _bright(rng: Rng) -> Material:
    return Material(PAINTS[m.paints(rng, 1)[0]])


@PROPS.register("rowing_boat")
def rowing_boat(rng: Rng) -> Prop:
    p = LowPolyProp("rowing boat")

    def drawn_out(profile: list[tuple[float, float]], material: Material) -> None:
        """A bowl, stretched along x and pinched toward its ends."""
        bowl = lathe(profile)
        x, y, z = bowl.points.T
        points = np.stack([1.3 * x, 0.56 * y * (1 - 0.45 * x**2), z * (1 + 0.3 * x**2)], -1)
        p.add(Mesh(points, unit(bowl.normals / (1.3, 0.56, 1)), bowl.uv, bowl.faces), material)

    drawn_out([(0, 0), (0.6, 0), (0.82, 0.12), (0.95, 0.36)], _bright(rng))
    drawn_out([(0.95, 0.36), (1, 0.52)], m.WHITE)
    drawn_out([(1, 0.52), (1.02, 0.55), (0.94, 0.55), (0.9, 0.36), (0.78, 0.14), (0.6, 0.05), (0, 0.05)], m.OAK)
    for x, wide in ((-0.6, 0.78), (0.05, 1.0), (0.65, 0.74)):
        p.block((0.2, wide, 0.03), (x, 0, 0.44), m.PINE)
    for side in SIDES:
        p.pole((-0.7, side * 0.1, 0.48), (0.85, side * 0.3, 0.66), 0.02, m.PINE)
        p.block((0.42, 0.12, 0.02), (1.02, side * 0.32, 0.68), m.PINE, (0, -7, side * 7))
    return p


@PROPS.register("parasol")
def parasol(rng: Rng) -> Prop:
    p, paint = LowPolyProp("parasol"), _bright(rng)
    rim = [np.array([0.85 * np.cos(a), 0.85 * np.sin(a), 1.9]) for a in np.linspace(0, 2 * np.pi, 13)]
    for gore in range(12):
        one, other, drop = rim[gore], rim[gore + 1], (0, 0, 0.09)
        triangles = [(one, other, (0, 0, 2.25)), (one - drop, other, one), (one - drop, other - drop, other)]
        p.add(facets(np.array(triangles)), (paint, _CANVAS)[gore % 2])
    p.turned([(0.22, 0), (0.2, 0.07), (0.02, 0.1), (0.02, 2.3), (0, 2.32)], m.WHITE)
    p.solid_cylinder(0.22, 0, 2.2)
    return p


@PROPS.register("deckchair")
def deckchair(rng: Rng) -> Prop:
    p, paint = LowPolyProp("deckchair"), _bright(rng)
    for x in (-0.29, 0.29):
        for start, end in (((-0.42, 0), (0.42, 0.95)), ((0.5, 0), (-0.48, 0.38)), ((0.45, 0.02), (0.22, 0.72))):
            p.pole((x, *start), (x, *end), 0.018, m.PINE)
    sag = curve([(-0.48, 0.38), (-0.1, 0.2), (0.15, 0.4), (0.42, 0.95)])
    for end in sag[[0, -1]]:
        p.pole((-0.3, *end), (0.3, *end), 0.018, m.PINE)
    for stripe, x in enumerate(np.arange(-0.25, 0.24, 0.1)):
        left, right = np.insert(sag, 0, x, axis=1), np.insert(sag, 0, x + 0.1, axis=1)
        p.add(between(left, right), (paint, _CANVAS)[stripe % 2])
    return p


@PROPS.register("boulder")
def boulder(rng: Rng) -> Prop:
    p = LowPolyProp("boulder")
    p.lump(rng.uniform((0.55, 0.42, 0.6), (0.7, 0.52, 0.75)), (0, 0, 0.3), ROCK, rng, 0.16)
    p.lump((0.3, 0.27, 0.24), (0.55 * rng.choice(SIDES), -0.25, 0.08), ROCK, rng, 0.16)
    return p


@PROPS.register("sandcastle")
def sandcastle(rng: Rng) -> Prop:
    p, sand = LowPolyProp("sandcastle"), Material((0.38, 0.28, 0.15), texture="concrete", span=0.4)
    p.block((0.56, 0.56, 0.24), (0, 0, 0.12), sand)
    p.block((0.12, 0.565, 0.16), (0, 0, 0.08), m.SOIL)
    for x, y, tall in (*((x * 0.28, y * 0.28, 0.36) for x, y in CORNERS), (0, 0, 0.58)):
        p.turned([(0.14, 0), (0.1, tall), (0, tall)], sand, (x, y, 0))
        for across, along in CORNERS:
            p.block((0.045, 0.045, 0.05), (x + across * 0.052, y + along * 0.052, tall + 0.02), sand)
    p.pole((0, 0, 0.58), (0, 0, 0.85), 0.006, m.PINE)
    p.block((0.15, 0.004, 0.1), (0.075, 0, 0.8), _bright(rng))
    return p


@PROPS.register("surfboard")
def surfboard(rng: Rng) -> Prop:
    p = LowPolyProp("surfboard")
    outline = loop([(-0.16, -0.1), (0.16, -0.1), (0.32, 0.9), (0.2, 1.7), (0, 2.05), (-0.2, 1.7), (-0.32, 0.9)])
    p.slab(outline, 0.06, 0.025, m.gloss(PAINTS[m.paints(rng, 1)[0]]))
    p.block((0.08, 0.064, 1.85), (0, 0, 0.925), m.WHITE)
    return p


@PROPS.register("lifebuoy")
def lifebuoy(rng: Rng) -> Prop:
    p = LowPolyProp("lifebuoy")
    p.block((0.1, 0.08, 1.65), (0, 0.1, 0.825), m.WALNUT)
    for part in range(8):
        arc = np.radians(np.linspace(45 * part - 24, 45 * part + 24, 6))
        path = np.stack([0.27 * np.cos(arc), 0 * arc, 1.25 + 0.27 * np.sin(arc)], -1)
        p.add(tube(path, 0.065 + 0.003 * (part % 2)), (m.satin((0.8, 0.12, 0.02)), m.WHITE)[part % 2])
    return p


@PROPS.register("sun_hat")
def sun_hat(rng: Rng) -> Prop:
    p = Prop("straw hat")
    crown = curve([(0.056, 0.008), (0.055, 0.06), (0.035, 0.07), (0, 0.07)])
    p.lathe([(0.1, 0), (0.1, 0.004), *crown], Material((0.6, 0.45, 0.2), texture="straw", span=0.2))
    p.lathe([(0.0575, 0.008), (0.057, 0.028)], Material(m.muted(rng)))
    return p


@PROPS.register("cool_box")
def cool_box(rng: Rng) -> Prop:
    p = Prop("cool box")
    p.box((0.22, 0.13, 0.13), (0, 0, 0.065), m.satin((0.04, 0.3, 0.4)), bevel=0.015)
    p.box((0.23, 0.14, 0.03), (0, 0, 0.14), m.WHITE, bevel=0.012)
    handle = ((-0.115, 0.11), (-0.115, 0.2), (-0.08, 0.2), (0.08, 0.2), (0.115, 0.2), (0.115, 0.11))
    p.wire([(x, 0, z) for x, z in handle], 0.006, m.WHITE)
    return p
