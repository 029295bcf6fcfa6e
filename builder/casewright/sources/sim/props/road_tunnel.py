"""A tunnel over the main road, which runs along x."""

from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.props.highway import PAVING
from casewright.sources.sim.props.low_poly import SIDES, LowPolyProp
from casewright.sources.sim.world import Prop

_HEADROOM = 2.8
_CONCRETE = Material((0.36, 0.35, 0.32), texture="concrete", span=4)
_TURF = Material((0.075, 0.15, 0.035), texture="grass", span=5)


def road_tunnel(length: float, width: float) -> Prop:
    """A concrete tunnel with a lawn and a footpath on top, from the origin toward +x. `width` is that of the road."""
    p, half, top = LowPolyProp("tunnel", passable=True), width / 2 + 0.5, _HEADROOM + 0.4
    p.fill((0, length), (-half, half), (_HEADROOM, top), _CONCRETE)
    p.fill((0.3, length - 0.3), (0.3 - half, half - 0.3), (top, top + 0.05), _TURF)
    p.fill((length / 2 - 1.2, length / 2 + 1.2), (0.3 - half, half - 0.3), (top, top + 0.07), PAVING)
    for side in SIDES:
        p.block((length, 0.4, _HEADROOM), (length / 2, side * (half - 0.2), _HEADROOM / 2), _CONCRETE)
        p.block((length, 0.3, 0.3), (length / 2, side * (half - 0.15), top + 0.15), _CONCRETE)
        p.block((0.3, 2 * half - 0.6, 0.3), (length / 2 + side * (length / 2 - 0.15), 0, top + 0.15), _CONCRETE)
        for rib in range(7):
            p.block((0.5, 0.3, top), (0.25 + rib * (length - 0.5) / 6, side * (half + 0.15), top / 2), _CONCRETE)
    return p
