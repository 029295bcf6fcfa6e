"""Measures a staged take, from segmentation, geometry and sound. It trusts nothing that the planner assumed.

A check takes the whole group, and gives its verdict with the figures behind it.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from itertools import combinations

import numpy as np

from casewright.core.case import Check
from casewright.core.controls import CHUNK_SECONDS
from casewright.sources.sim import physics, sound
from casewright.sources.sim.routes import Route
from casewright.sources.sim.segmentation import SIZE
from casewright.sources.sim.take import Clip, Eyes, Sound, Take

VISIBLE = 40  # segmentation pixels: 0.11% of the frame
WALKER_RADIUS = 0.25
_FRAME = SIZE[0] * SIZE[1]
Verdict = tuple[bool, str]
Validator = Callable[[Sequence[Take], Eyes], Check]


def each_take(measure: Callable[[Take, Eyes], Verdict]) -> Validator:
    """The group passes if every take does. The reason is that of the first failure, or else of the first take."""

    @wraps(measure)
    def check(takes: Sequence[Take], eyes: Eyes) -> Check:
        passed, reason = min((measure(take, eyes) for take in takes), key=lambda verdict: verdict[0])
        return Check(name=measure.__name__, passed=passed, reason=reason)

    return check


def _pixels(take: Take, eyes: Eyes, label: str | None, chunk: int = 0) -> int:
    camera = take.route.cameras[chunk] if take.route else take.camera
    sighting = eyes.see(take.motion, camera, chunk * CHUNK_SECONDS).get(str(label))
    return sighting.pixels if sighting else 0


def _route(take: Take) -> Route:
    assert take.route, "this check is for agentic recipes"
    return take.route


@each_take
def target_visible(take: Take, eyes: Eyes) -> Verdict:
    pixels = _pixels(take, eyes, take.target)
    return (
        pixels >= VISIBLE,
        f"the {take.target} covers {pixels / _FRAME:.2%} of the first frame ({VISIBLE / _FRAME:.2%} needed)",
    )


@each_take
def anchors_visible(take: Take, eyes: Eyes) -> Verdict:
    if hidden := [label for label in take.anchors if _pixels(take, eyes, label) < VISIBLE]:
        return False, f"the anchor '{hidden[0]}' cannot be made out in the first frame"
    return len(take.anchors) >= 2, f"anchors in view: {len(take.anchors)} (2 needed)"


@each_take
def path_free(take: Take, eyes: Eyes) -> Verdict:
    gap, obstacle = physics.clearance(
        take.motion.world, list(np.unique(_route(take).footsteps(), axis=0)), WALKER_RADIUS
    )
    return (
        gap > 0,
        f"the path clears the {obstacle} by {gap:.2f} m" if gap > 0 else f"the path runs into the {obstacle}",
    )


@each_take
def ends_on_a_landmark(take: Take, eyes: Eyes) -> Verdict:
    last = len(_route(take).keys)
    kept = [label for label in (take.target, *take.anchors) if _pixels(take, eyes, label, last) >= VISIBLE]
    return bool(kept), f"the last frame shows {len(kept)} of the first frame's landmarks"


def _unseen_after(take: Take, eyes: Eyes) -> list[int]:
    return [chunk for chunk in range(1, len(_route(take).keys)) if _pixels(take, eyes, take.target, chunk) == 0]


@each_take
def leaves_and_returns(take: Take, eyes: Eyes) -> Verdict:
    first, *_, last = _route(take).cameras
    unseen = _unseen_after(take, eyes)
    if not unseen:
        return False, f"the {take.target} never leaves the view"
    apart = float(np.linalg.norm(np.subtract(last.position, first.position)))
    turned = abs((last.yaw - first.yaw + 180) % 360 - 180)
    back = _pixels(take, eyes, take.target, len(_route(take).keys))
    return apart < 0.1 and turned < 5 and back >= VISIBLE, (
        f"the {take.target} leaves the view in chunk {unseen[0]}; the path ends {apart:.2f} m and {turned:.0f} degrees "
        f"from its start, with {back / _FRAME:.2%} of the frame on the target"
    )


@each_take
def changes_unseen(take: Take, eyes: Eyes) -> Verdict:
    unseen = _unseen_after(take, eyes) or [0]
    bodies = [body for body in take.motion.world.moving if body.label == take.target]
    start, left, back = (take.motion.at(chunk * CHUNK_SECONDS) for chunk in (0, unseen[0], unseen[-1]))
    watched = max(np.abs(body.corners(left) - body.corners(start)).max() for body in bodies)
    hidden = max(np.abs(body.corners(back) - body.corners(left)).max() for body in bodies)
    return hidden > 0.02 and watched < 0.005, f"the target moves {watched:.3f} m in view and {hidden:.3f} m out of view"


@each_take
def outcome_happens(take: Take, eyes: Eyes) -> Verdict:
    if take.decided_at is None:
        return False, f"the simulation reached no clear outcome ({take.outcome})"
    return True, f"the simulation reaches its outcome by {take.decided_at:.2f} s"


@each_take
def outcome_after_clip(take: Take, eyes: Eyes) -> Verdict:
    end = max(shot.seconds for shot in take.inputs.values() if isinstance(shot, Clip))
    ahead = (take.decided_at or 0) - end
    return ahead >= 0.2, f"the outcome comes {ahead:.2f} s after the clip ends (0.20 s needed)"


@each_take
def views_show_their_part(take: Take, eyes: Eyes) -> Verdict:
    for role, shot in take.inputs.items():
        if isinstance(shot, Sound):
            continue
        seen = eyes.see(take.motion, shot.camera)
        for label in take.shows.get(role, ()):
            if label not in seen or seen[label].pixels < VISIBLE:
                return False, f"the {label} cannot be made out in the {role}"
        for label in take.withholds.get(role, ()):
            if label in seen:
                return False, f"the {role} shows the {label}, which must be left to the other view"
    return True, "every deciding object is visible where it should be, and nowhere else"


@each_take
def audible(take: Take, eyes: Eyes) -> Verdict:
    peak = min(float(np.abs(shot.samples).max()) for shot in take.inputs.values() if isinstance(shot, Sound))
    return 0.05 < peak < 1, f"the sound peaks at {peak:.2f} of full scale"


def sounds_differ(takes: Sequence[Take], eyes: Eyes) -> Check:
    spectra = [
        sound.spectrum(shot.samples) for take in takes for shot in take.inputs.values() if isinstance(shot, Sound)
    ]
    shared = max(float(np.minimum(one, other).sum()) for one, other in combinations(spectra, 2))
    return Check(
        name="sounds_differ",
        passed=shared < 0.5,
        reason=f"the sounds share {shared:.0%} of their spectrum (under 50% needed)",
    )
