"""Simulates the picture for a recorded sound: two things that could each make a sound, and nothing else."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from casewright import media
from casewright.core.case import Check
from casewright.core.errors import InputError
from casewright.definition.taxonomy import Taxonomy
from casewright.media import Blob
from casewright.sources.base import CaseRequest
from casewright.sources.sim.props import PROPS
from casewright.sources.sim.recipes.adr.layout import SourceLayout, along_wall, on_table
from casewright.sources.sim.render.frames import FrameRenderer
from casewright.sources.sim.render.segmentation import SIZE, VISIBLE, Segmenter, Sighting
from casewright.sources.sim.render.tiles import RENDER_QUALITIES
from casewright.sources.sim.room import Stage
from casewright.sources.sim.settings import FILE, SimSettings
from casewright.sources.sim.world import World

_FRAME = SIZE[0] * SIZE[1]
_CLEAR = 0.015  # the share of the frame in which a thing can be named, and not merely noticed
_UNHIDDEN = 0.97
_UNEVEN = 3.0  # how many times one thing's area the other may cover


@dataclass(frozen=True)
class StagedImage:
    """A checked picture that is not rendered yet.

    `anchors` are the other landmarks in view. `render` is the costly part, for when every check has passed.
    """

    checks: tuple[Check, ...]
    anchors: tuple[str, ...]
    render: Callable[[], Blob]


class SoundSourceStager:
    """A builder of pictures with two of the `sound_sources` of taxonomy/sim.yaml.

    `shown` has the values of each scene axis that it can show.
    """

    def __init__(self, taxonomy: Taxonomy) -> None:
        self._settings = settings = SimSettings.load(taxonomy)
        self._rooms = {name: place for name, place in settings.environment.items() if place.indoors}
        midgrounds = {name for room in self._rooms.values() for name in (room.table, room.ground)}
        self.shown: Mapping[str, Collection[str]] = {
            "environment": tuple(self._rooms),
            "foreground": tuple(settings.sound_sources),
            "midground": tuple(name for name in taxonomy.axes.midground if name in midgrounds),
            # The frame is tight and clutter is kept clear of both things, so no picture looks fuller than this.
            "density": sorted(settings.density, key=lambda name: settings.density[name].clutter)[:1],
            "appearance": tuple(settings.appearance),
            "perspective": ("third_person",),
        }

    def can_show(self, things: Sequence[str], environment: str, midground: str) -> bool:
        """Return whether these two things can stand in one picture of this place."""
        known, room = self._settings.sound_sources, self._rooms.get(environment)
        if room is None or len(things) != 2 or not all(thing in known for thing in things):
            return False
        one, other = (known[thing] for thing in things)
        if one.prop in (other.prop, *other.rivals) or other.prop in one.rivals:
            return False
        places = {one.place, other.place}
        if "table" in places:
            return places == {"table"} and midground == room.table
        return "floor" in places and midground == room.ground

    def arrange(self, request: CaseRequest, things: Sequence[str]) -> SourceLayout:
        """Build the room and its camera. Nothing is checked or rendered yet."""
        settings, scene = self._settings, request.scene
        if not self.can_show(things, str(scene.environment), str(scene.midground)):
            raise InputError(
                f"The simulator cannot show {' with '.join(things)} in {scene.environment} with {scene.midground}. "
                f"See `sound_sources` in taxonomy/{FILE}."
            )
        stage = Stage.of(settings, scene, request.seed)
        sources = [settings.sound_sources[thing] for thing in sorted(things)[:: stage.side()]]
        banned = {name for source in sources for name in (source.prop, *source.rivals)}
        return (on_table if sources[0].place == "table" else along_wall)(stage, sources, banned)

    def stage(self, request: CaseRequest, things: Sequence[str]) -> StagedImage:
        """Build the room, and check its picture."""
        return self.measure(self.arrange(request, things), request, things)

    def measure(self, layout: SourceLayout, request: CaseRequest, things: Sequence[str]) -> StagedImage:
        """Check a layout by what its camera sees, and not by what was intended."""
        seen = Segmenter(layout.world, {}).sightings(layout.camera)
        rivals = {_name(prop) for thing in things for prop in self._settings.sound_sources[thing].rivals}
        rivals |= {body.prop.name for body in layout.sources}
        checks = (
            _visible(layout, seen),
            _whole(layout, seen),
            _even(layout, seen),
            _no_third_source(layout, seen, rivals),
        )
        anchors = (body.label for body in layout.world.landmarks if _pixels(seen, body.label) >= VISIBLE)

        def render() -> Blob:
            return media.encode_image(
                FrameRenderer(layout.world, layout.camera, RENDER_QUALITIES[request.quality]).first
            )

        return StagedImage(checks, tuple(anchors), render)


@cache
def _name(prop: str) -> str:
    return PROPS.get(prop)(np.random.default_rng(0)).name


def _pixels(seen: Mapping[str, Sighting], label: str) -> int:
    return seen[label].pixels if label in seen else 0


def _visible(layout: SourceLayout, seen: Mapping[str, Sighting]) -> Check:
    shares = {body.label: _pixels(seen, body.label) / _FRAME for body in layout.sources}
    covered = " and ".join(f"the {label} covers {share:.1%}" for label, share in shares.items())
    reason = f"{covered} of the picture ({_CLEAR:.1%} needed)"
    return Check(name="sources_visible", passed=min(shares.values()) >= _CLEAR, reason=reason)


def _whole(layout: SourceLayout, seen: Mapping[str, Sighting]) -> Check:
    """Check that neither thing is cropped or hidden, by comparing it with how it looks alone."""
    faults = []
    for body in layout.sources:
        alone = Segmenter(World({body.name: body}), {}).sightings(layout.camera).get(body.label)
        if alone is None or alone.cropped:
            faults.append(f"the {body.label} is not wholly in the frame")
        elif (showing := _pixels(seen, body.label) / alone.pixels) < _UNHIDDEN:
            faults.append(f"{1 - showing:.0%} of the {body.label} is hidden")
    reason = "; ".join(faults) or "both things are wholly in the frame, with nothing in front of them"
    return Check(name="sources_whole", passed=not faults, reason=reason)


def _even(layout: SourceLayout, seen: Mapping[str, Sighting]) -> Check:
    smaller, larger = sorted(_pixels(seen, body.label) for body in layout.sources)
    ratio = larger / max(smaller, 1)
    reason = f"one thing covers {ratio:.1f} times the area of the other ({_UNEVEN:.1f} at most)"
    return Check(name="sources_even", passed=ratio <= _UNEVEN, reason=reason)


def _no_third_source(layout: SourceLayout, seen: Mapping[str, Sighting], rivals: Collection[str]) -> Check:
    others = (body for body in layout.world.bodies.values() if body not in layout.sources)
    found = [body.label for body in others if body.prop.name in rivals and body.label in seen]
    reason = f"the {found[0]} is in view, and could make one of the sounds" if found else "no third source is in view"
    return Check(name="no_third_source", passed=not found, reason=reason)
