"""The stand on which a robot leaves a tool."""

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.world import Prop


def tool_stand(high: float) -> Prop:
    """A post on a foot, which holds the grip of a tool at this height."""
    p = Prop("tool stand", passable=True)
    p.box((0.09, 0.06, 0.01), (0, 0, 0.005), m.IRON)
    p.rod((0, 0, 0), (0, 0, high - 0.012), 0.007, m.STEEL)
    return p
