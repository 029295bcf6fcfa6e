"""The mat that shows which sign belongs to which lane."""

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.world import Prop


def lane_mat(colour: str, length: float) -> Prop:
    """A strip of felt that runs from the origin toward -y."""
    p = Prop("mat", passable=True)
    p.box((0.1, length, 0.001), (0, -length / 2, 0.0005), m.Material(m.PAINTS[colour]), bevel=0.0002)
    return p
