"""Checks of a take's route and anchors. They measure segmentation and geometry, and trust no plan.

A check is given the whole twin group, and returns its verdict with the figures behind it.
"""

from collections.abc import Callable, Sequence
from functools import wraps

import numpy as np

from casewright.core.case import Check
from casewright.core.controls import CHUNK_SECONDS
from casewright.sources.sim import physics
from casewright.sources.sim.proofs import ClaimVerdict
from casewright.sources.sim.render.segmentation import SIZE, VISIBLE
from casewright.sources.sim.routes import Route
from casewright.sources.sim.take import SegmentationCache, Take

WALKER_RADIUS = 0.25
_FRAME = SIZE[0] * SIZE[1]
Validator = Callable[[Sequence[Take], SegmentationCache], Check]


def each_take(measure: Callable[[Take, SegmentationCache], ClaimVerdict]) -> Validator:
    """Turn a function that returns (passed, reason) for one take into a check for `@recipe`.

    The twin group passes if every take does. The reason is that of the first failure, or else of the first take. The
    function's name is stored in each case as the name of the check.
    """

    @wraps(measure)
    def check(takes: Sequence[Take], segmentation: SegmentationCache) -> Check:
        passed, reason = min((measure(take, segmentation) for take in takes), key=lambda verdict: verdict[0])
        return Check(name=measure.__name__, passed=passed, reason=reason)

    return check


def _pixels(take: Take, segmentation: SegmentationCache, label: str | None, chunk: int = 0) -> int:
    camera = take.route.cameras[chunk] if take.route else take.camera
    sighting = segmentation.sightings(take.motion, camera, chunk * CHUNK_SECONDS).get(str(label))
    return sighting.pixels if sighting else 0


def _route(take: Take) -> Route:
    assert take.route, "this check needs a take with a route"
    return take.route


@each_take
def anchors_visible(take: Take, segmentation: SegmentationCache) -> ClaimVerdict:
    """Check that the take has at least two anchors, and that all are visible in the first frame."""
    if hidden := [label for label in take.anchors if _pixels(take, segmentation, label) < VISIBLE]:
        return False, f"the anchor '{hidden[0]}' cannot be made out in the first frame"
    return len(take.anchors) >= 2, f"anchors in view: {len(take.anchors)} (2 needed)"


@each_take
def path_free(take: Take, segmentation: SegmentationCache) -> ClaimVerdict:
    """Check that a walker of radius 0.25 m can follow the take's route without touching anything."""
    gap, obstacle = physics.clearance(
        take.motion.world, list(np.unique(_route(take).footsteps(), axis=0)), WALKER_RADIUS
    )
    return (
        gap > 0,
        f"the path clears the {obstacle} by {gap:.2f} m" if gap > 0 else f"the path runs into the {obstacle}",
    )


@each_take
def ends_on_a_landmark(take: Take, segmentation: SegmentationCache) -> ClaimVerdict:
    """Check that the route's last frame still shows the target or one of the anchors."""
    last = len(_route(take).keys)
    kept = [label for label in (take.target, *take.anchors) if _pixels(take, segmentation, label, last) >= VISIBLE]
    return bool(kept), f"the last frame shows {len(kept)} of the first frame's landmarks"


def _unseen_after(take: Take, segmentation: SegmentationCache) -> list[int]:
    return [chunk for chunk in range(1, len(_route(take).keys)) if _pixels(take, segmentation, take.target, chunk) == 0]


@each_take
def leaves_and_returns(take: Take, segmentation: SegmentationCache) -> ClaimVerdict:
    """Check that the target leaves the view, and that the route ends where it began, showing it again."""
    first, *_, last = _route(take).cameras
    unseen = _unseen_after(take, segmentation)
    if not unseen:
        return False, f"the {take.target} never leaves the view"
    apart = float(np.linalg.norm(np.subtract(last.position, first.position)))
    turned = abs((last.yaw - first.yaw + 180) % 360 - 180)
    back = _pixels(take, segmentation, take.target, len(_route(take).keys))
    return apart < 0.1 and turned < 5 and back >= VISIBLE, (
        f"the {take.target} leaves the view in chunk {unseen[0]}; the path ends {apart:.2f} m and {turned:.0f} degrees "
        f"from its start, with {back / _FRAME:.2%} of the frame on the target"
    )
