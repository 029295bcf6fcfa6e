"""Claims about what the cameras see."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from casewright.core.controls import CHUNK_SECONDS
from casewright.core.record import Record
from casewright.sources.sim.proofs import Claim, ClaimVerdict, claim
from casewright.sources.sim.proofs.masks import EncodedMask
from casewright.sources.sim.render.segmentation import VISIBLE, View
from casewright.sources.sim.take import Clip, SegmentationCache, Still, Take

_ALIKE = 4  # pixels in which two views may differ and still be one view
_CHANGED = VISIBLE // 2
_MOVED = 0.02  # metres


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
            if twin.untrue > _ALIKE:
                return False, f"the {role} differs from the simulated world in {twin.untrue} pixels"
            if twin.outcome == self.outcome:
                return False, "no twin has another outcome"
            if twin.differing > _ALIKE:
                return False, f"the {role} alone tells the outcomes apart, by {twin.differing} pixels"
        most = max((twin.differing for twin in self.views.values()), default=0)
        return len(self.views) > 1, f"each of {len(self.views)} views fits the other outcome too, to {most} pixels"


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
