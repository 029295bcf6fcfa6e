"""What a picture for a sound needs: its possible sources shown large and alike, and nothing else to be heard."""

from collections.abc import Collection, Sequence

import numpy as np

from casewright.sources.sim.assets.meshes import Array, moved
from casewright.sources.sim.proofs import ClaimVerdict
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.validator import each_take
from casewright.sources.sim.world import Body, World

_LEAST = 350  # pixels: about 1% of the frame
_UNEVEN = 5.0


def quiet_room(stage: Stage, rivals: Collection[str], clutter: bool = True) -> World:
    """Return `stage.room()` without other possible sources of sound: any body whose label has a word of `rivals`.

    Without `clutter`, the whole table is free.
    """
    world = stage.room(clutter_at=None if clutter else ())
    world.bodies = {name: body for name, body in world.bodies.items() if not {*body.label.split()} & {*rivals}}
    return world


def outline(bodies: Sequence[Body]) -> Array:
    """Return a sample of the points on the bodies' surfaces, for `Camera.fitting`."""
    parts = ((mesh, body) for body in bodies for meshes in body.prop.parts.values() for mesh in meshes)
    return np.concatenate([moved(mesh.points[::5], body.pose) for mesh, body in parts])


@each_take
def sources_alike(take: Take, segmentation: SegmentationCache) -> ClaimVerdict:
    """Check that an image shows each possible source whole, large enough, and similar in size.

    The sources are the labels in `shows["image"]`. Each needs about 1% of the frame, and none may be over five times
    the area of another.
    """
    seen = segmentation.view(take.motion.world, take.camera).sightings
    if cropped := [label for label in take.shows["image"] if seen[label].cropped]:
        return False, f"the {cropped[0]} is not wholly in the frame"
    least, *_, most = sorted(seen[label].pixels for label in take.shows["image"])
    return least >= _LEAST and most <= _UNEVEN * least, (
        f"the possible sources have from {least} to {most} pixels ({_LEAST} needed, and {_UNEVEN:.0f} to 1 at most)"
    )
