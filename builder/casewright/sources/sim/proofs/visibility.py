"""Claims about what the cameras see."""

from collections.abc import Sequence
from itertools import permutations
from typing import Self

import numpy as np

from casewright.core.controls import CHUNK_SECONDS
from casewright.core.record import Record
from casewright.sources.sim.assets.meshes import Array, unit
from casewright.sources.sim.camera import ASPECT, Camera, heading
from casewright.sources.sim.proofs import Claim, ClaimVerdict, claim
from casewright.sources.sim.proofs.masks import EncodedMask
from casewright.sources.sim.render.segmentation import ALIKE, SIZE, VISIBLE, Mask, View
from casewright.sources.sim.take import Clip, SegmentationCache, Still, Take

_CHANGED = VISIBLE // 2
_MOVED = 0.02  # metres
_SHARED = 0.05  # of a view's pixels
_SAME_POINT = 0.015  # metres


class TimedMask(Record):
    """An object's pixels, at the time when most of it is visible."""

    time: float
    patch: EncodedMask


def _views(shot: Still | Clip, segmentation: SegmentationCache) -> dict[float, View]:
    """Return the view of a picture, or those of the start, middle and end of a clip, by time."""
    if isinstance(shot, Still):
        return {0: segmentation.view(shot.world, shot.camera, shot.state)}
    times = (0, round(shot.seconds / 2, 2), shot.seconds)
    return {time: segmentation.view(shot.motion.world, shot.camera, shot.motion.at(time)) for time in times}


@claim
class Visible(Claim):
    """The claim that each input shows its labels in `Take.shows`, and none of those in `Take.withholds`.

    A label needs 40 pixels of a 256x144 view. Without `shows`, the target must be visible. Every case must prove it.
    """

    NAME = "deciding_objects_visible"
    shown: dict[str, dict[str, TimedMask]]
    withheld: dict[str, dict[str, int]]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        shown, withheld = {}, {}
        for role, shot in take.inputs.items():
            if isinstance(shot, Still | Clip):
                views = _views(shot, segmentation)
                labels = take.shows.get(role, ()) if take.shows else filter(None, [take.target])
                shown[role] = {label: _largest_mask(views, label) for label in labels}
                withheld[role] = {
                    label: _largest_mask(views, label).patch.pixels for label in take.withholds.get(role, ())
                }
        return cls(shown=shown, withheld=withheld)

    def verdict(self) -> ClaimVerdict:
        counts = [
            (seen.patch.verified_pixels, label, role)
            for role, masks in self.shown.items()
            for label, seen in masks.items()
        ]
        if not counts:
            return False, "no deciding object is named"
        for role, labels in self.withheld.items():
            for label, pixels in labels.items():
                if pixels:
                    return False, f"the {role} shows {pixels} pixels of the {label}, which it must withhold"
        pixels, label, role = min(counts)
        return (
            pixels >= VISIBLE,
            f"the least visible, the {label}, has {pixels} pixels in the {role} ({VISIBLE} needed)",
        )


def _largest_mask(views: dict[float, View], label: str) -> TimedMask:
    time = max(views, key=lambda time: views[time].mask(label).sum())
    return TimedMask(time=time, patch=EncodedMask.of(views[time].mask(label)))


class TwinView(Record):
    """A comparison of one view with the most similar twin that has another `outcome`.

    `differing` counts the pixels in which the two differ. `untrue` counts those in which the given picture differs from
    this case's own world.
    """

    outcome: str
    differing: int
    untrue: int


@claim
class Ambiguous(Claim):
    """The claim that no single view decides the outcome: each also fits a twin in which something else happens.

    A case must prove it if several pictures decide together.
    """

    NAME = "no_single_view_decides"
    outcome: str
    views: dict[str, TwinView]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        views = {}
        for role, shot in take.inputs.items():
            if isinstance(shot, Still):
                own = segmentation.view(take.motion.world, shot.camera)
                differing, outcome = min(
                    (int(own.differs_from(segmentation.view(twin.motion.world, shot.camera)).sum()), twin.outcome)
                    for twin in [each for each in group if each.outcome != take.outcome] or [take]
                )
                untrue = int(own.differs_from(segmentation.view(shot.world, shot.camera, shot.state)).sum())
                views[role] = TwinView(outcome=outcome, differing=differing, untrue=untrue)
        return cls(outcome=take.outcome, views=views)

    def verdict(self) -> ClaimVerdict:
        for role, twin in self.views.items():
            if twin.untrue > ALIKE:
                return False, f"the {role} differs from the simulated world in {twin.untrue} pixels"
            if twin.outcome == self.outcome:
                return False, "no twin has another outcome"
            if twin.differing > ALIKE:
                return False, f"the {role} alone tells the outcomes apart, by {twin.differing} pixels"
        most = max((twin.differing for twin in self.views.values()), default=0)
        return len(self.views) > 1, f"each of {len(self.views)} views fits the other outcome too, to {most} pixels"


@claim
class EveryViewNeeded(Claim):
    """The claim that no view can be left out: all the others together also fit a twin with another outcome.

    `without` lists, for each role, the outcomes of the twins that have all of this take's other inputs.
    """

    NAME = "every_view_needed"
    without: dict[str, tuple[str, ...]]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        def outcomes(left_out: str) -> tuple[str, ...]:
            kept = [role for role in take.inputs if role != left_out]
            alike = (each for each in group if all(each.inputs[role] is take.inputs[role] for role in kept))
            return tuple(sorted({each.outcome for each in alike}))

        return cls(without={role: outcomes(role) for role in take.inputs})

    def verdict(self) -> ClaimVerdict:
        if spare := [role for role, outcomes in self.without.items() if len(outcomes) < 2]:
            return False, f"the other views decide without the {spare[0]}"
        return len(self.without) > 1, f"without any one of {len(self.without)} views, two or more outcomes remain"


class SharedSurface(Record):
    """What one view has in common with another.

    `share` is the fraction of its pixels whose surface point the other camera sees too. `anchors` are those of the
    take's anchors that are visible in both.
    """

    views: tuple[str, str]
    share: float
    anchors: tuple[str, ...]


@claim
class Overlap(Claim):
    """The claim that every two views overlap: both see 5% or more of each one's surface, and two anchors."""

    NAME = "views_overlap"
    pairs: tuple[SharedSurface, ...]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        cameras = {role: shot.camera for role, shot in take.inputs.items() if isinstance(shot, Still)}
        views = {role: segmentation.view(take.motion.world, camera) for role, camera in cameras.items()}
        points = {role: _surface_points(views[role], camera) for role, camera in cameras.items()}
        seen = {role: {x for x in take.anchors if view.mask(x).sum() >= VISIBLE} for role, view in views.items()}
        pairs = (
            SharedSurface(
                views=(one, other),
                share=round(float(_also_seen(points[one], views[other], cameras[other]).mean()), 3),
                anchors=tuple(sorted(seen[one] & seen[other])),
            )
            for one, other in permutations(views, 2)
        )
        return cls(pairs=tuple(pairs))

    def verdict(self) -> ClaimVerdict:
        if not self.pairs:
            return False, "there are not two pictures"
        least, anchors = min(self.pairs, key=lambda pair: pair.share), min(len(pair.anchors) for pair in self.pairs)
        return least.share >= _SHARED and anchors >= 2, (
            f"{least.share:.0%} of the {least.views[0]} is also seen in the {least.views[1]}, and every two views "
            f"share {anchors} anchors ({_SHARED:.0%} and 2 needed)"
        )


def _surface_points(view: View, camera: Camera) -> Array:
    """Return the point in the world that each pixel shows."""
    across, down = np.meshgrid(*((np.arange(count) + 0.5) / count - 0.5 for count in SIZE))
    right, span = heading(camera.yaw - 90), 2 * np.tan(np.radians(camera.fov / 2))
    offsets = across[..., None] * right + down[..., None] / ASPECT * np.cross(camera.forward, right)
    return np.asarray(camera.position + unit(camera.forward + span * offsets) * view.depth[..., None])


def _also_seen(points: Array, view: View, camera: Camera) -> Mask:
    """Return which points are in a view's frame, and at the depth that it has there."""
    places = camera.project(points)
    columns, rows = np.moveaxis((places.clip(0, 0.999) * SIZE).astype(int), -1, 0)
    gaps = np.abs(np.linalg.norm(points - camera.position, axis=-1) - view.depth[rows, columns])
    return np.asarray((np.abs(places - 0.5) < 0.5).all(-1) & (gaps < _SAME_POINT))


@claim
class Offscreen(Claim):
    """The claim that the target leaves the view, moves while unseen, and looks different when the camera is back.

    The take needs a route, such as `look_away` returns.
    """

    NAME = "comes_back_changed"
    pixels: tuple[int, ...]  # of the target, at the start and after each chunk
    moved_unseen: float
    left_at: float | None
    decided_at: float | None
    changed: EncodedMask

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        assert take.route, "an offscreen case has a route"
        motion, target = take.motion, str(take.target)
        views = [
            segmentation.view(motion.world, camera, motion.at(chunk * CHUNK_SECONDS))
            for chunk, camera in enumerate(take.route.cameras)
        ]
        pixels = [int(view.mask(target).sum()) for view in views]
        unseen = [chunk * CHUNK_SECONDS for chunk, count in enumerate(pixels) if not count]
        states = [motion.at(time) for time in np.linspace(unseen[0], unseen[-1], 9)] if unseen else []
        bodies = [body for body in motion.world.moving if body.label == target]
        moved = (np.abs(body.corners(state) - body.corners(states[0])).max() for body in bodies for state in states)
        return cls(
            pixels=tuple(pixels),
            moved_unseen=round(float(max(moved, default=0)), 3),
            left_at=unseen[0] if unseen else None,
            decided_at=take.decided_at,
            changed=EncodedMask.of(views[0].differs_from(views[-1]) & (views[0].mask(target) | views[-1].mask(target))),
        )

    def verdict(self) -> ClaimVerdict:
        if self.left_at is None or min(self.pixels):
            return False, "the target never leaves the view"
        if min(self.pixels[0], self.pixels[-1]) < VISIBLE:
            return False, f"the target has {self.pixels[0]} pixels at first and {self.pixels[-1]} at last"
        if self.decided_at is not None and self.decided_at < self.left_at:
            return False, f"the outcome comes at {self.decided_at:.2f} s, before the target has left the view"
        return self.moved_unseen > _MOVED and self.changed.verified_pixels >= _CHANGED, (
            f"out of view the target moves {self.moved_unseen:.3f} m, and it comes back changed in "
            f"{self.changed.verified_pixels} pixels ({_MOVED} m and {_CHANGED} needed)"
        )
