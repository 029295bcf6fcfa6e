"""What every ADR picture needs: its possible sources shown large and alike, and nothing else that could be heard."""

from collections.abc import Collection, Sequence

import numpy as np

from casewright.sources.sim.assets.meshes import Array, moved
from casewright.sources.sim.proofs import Verdict
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.validator import each_take
from casewright.sources.sim.world import Body, World

_LEAST = 350  # pixels: about 1% of the frame
_UNEVEN = 5.0


def quiet_room(stage: Stage, rivals: Collection[str]) -> World:
    """The room without anything whose label has one of these words."""
    world = stage.room()
    world.bodies = {name: body for name, body in world.bodies.items() if not {*body.label.split()} & {*rivals}}
    return world


def outline(bodies: Sequence[Body]) -> Array:
    parts = ((mesh, body) for body in bodies for meshes in body.prop.parts.values() for mesh in meshes)
    return np.concatenate([moved(mesh.points[::5], body.pose) for mesh, body in parts])


@each_take
def sources_alike(take: Take, eyes: SegmentationCache) -> Verdict:
    seen = eyes.look(take.motion.world, take.camera).sightings
    if cropped := [label for label in take.shows["image"] if seen[label].cropped]:
        return False, f"the {cropped[0]} is not wholly in the frame"
    least, *_, most = sorted(seen[label].pixels for label in take.shows["image"])
    return least >= _LEAST and most <= _UNEVEN * least, (
        f"the possible sources have from {least} to {most} pixels ({_LEAST} needed, and {_UNEVEN:.0f} to 1 at most)"
    )
