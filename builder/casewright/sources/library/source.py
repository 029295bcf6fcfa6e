"""Registers the source `library`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, partial

from casewright.core.case import Suite
from casewright.core.hashing import digest
from casewright.models.costs import Call
from casewright.sources.base import SOURCES, Capability, CaseRequest, GroupDraft, SourceContext, Task, Unsupported
from casewright.sources.designs import Design, describe, design_of
from casewright.sources.library import footage
from casewright.sources.library.audio_twins import RecordedSounds
from casewright.sources.library.pairing import is_paired, listed_things, why_unpaired
from casewright.sources.sim.recipes.adr.still_image import SoundSourceStager
from casewright.sources.sounds import SoundCatalogue, SoundPairing
from casewright.sources.vision import first_frame, sound_picture
from casewright.sources.vision.briefs import choose_idea, why_probe_misfits
from casewright.sources.vision.context import CandidateContext, VisionContext
from casewright.workspace.records.library import LibraryItem

NAME = "library"


def group_items(items: Iterable[LibraryItem]) -> dict[tuple[Suite, str], dict[str, list[LibraryItem]]]:
    """Group library items into twin groups, by category and key. Sounds are left out, since they are sampled.

    A group's key changes whenever its material does.
    """
    groups: dict[tuple[Suite, str, str], list[LibraryItem]] = {}
    for item in items:
        if item.kind != "sound":
            groups.setdefault((item.suite, item.category, item.twin_group or item.id), []).append(item)
    found: dict[tuple[Suite, str], dict[str, list[LibraryItem]]] = {}
    for (suite, category, _), group in groups.items():
        found.setdefault((suite, category), {})[f"item-{digest([item.version for item in group])[:16]}"] = group
    return found


@SOURCES.register(NAME)
class LibrarySource:
    """The source that makes cases from a workspace's library items."""

    def __init__(self, context: SourceContext) -> None:
        self._context, self._models = context, context.models
        self._vision, self._catalogue = VisionContext(context), SoundCatalogue(context.taxonomy)
        self._groups, self._items = group_items(context.library), {item.id: item for item in context.library}
        self._suites = context.taxonomy.suites
        self._why_unpaired = cache(partial(why_unpaired, self._catalogue, self._items))
        self._recordings: dict[str, list[LibraryItem]] = {}
        for item in context.library:
            if item.kind == "sound":
                self._recordings.setdefault(item.label, []).append(item)

    def capability(self, suite: Suite, category: str) -> Capability:
        groups = self._groups.get((suite, category), {}).values()
        reasons = sorted({reason for group in groups if (reason := self._why_unusable(group))})
        if groups and not reasons:
            reasons = ["what it has is used or rejected"]
        pairing = self._pairing(category)
        if design_of(self._suites[suite]) == "heard_source" and pairing.kinds:
            try:
                return self._sampled_sounds(pairing)
            except Unsupported as why:
                reasons = reasons or [str(why)]
        raise Unsupported("; ".join(reasons) or "it has nothing for it")

    def items(self, suite: Suite, category: str) -> Mapping[str, int]:
        groups = self._groups.get((suite, category), {})
        return {key: self._size(group) for key, group in groups.items() if not self._why_unusable(group)}

    def task(self, request: CaseRequest) -> Task:
        if request.item is None:
            return self._sound_task(request)
        group = self._groups[request.suite, request.category][request.item]
        first, calls, refs = group[0], self._calls(group), footage.file_refs(self._context.root, group)
        if first.kind == "episode":
            design, tools = design_of(self._suites[first.suite]), self._models.tools([call.role for call in calls])
            return Task(partial(footage.draft_from_episodes, refs, group, design, tools), calls)
        if first.shows:
            return self._picture_task(first)

        def work(candidate: CandidateContext) -> GroupDraft:
            [blob] = footage.read_files(refs, first, first.files).values()
            return (
                footage.draft_from_clip(candidate, blob)
                if first.kind == "clip"
                else first_frame.draft_from_frame(candidate, blob)
            )

        candidate = CandidateContext(self._vision, request, calls, credits=(first.credit,), attributes=first.attributes)
        return Task(partial(candidate.run, work), calls)

    @cached_property
    def _stage(self) -> SoundSourceStager:
        return SoundSourceStager(self._context.taxonomy)

    def _pairing(self, category: str) -> SoundPairing:
        kinds = [kind for kind in self._catalogue.for_scenes(category) if kind.name in self._recordings]
        return (
            SoundPairing(self._catalogue, kinds)
            if self._models.roles.image
            else SoundPairing(self._catalogue, kinds, self._stage.can_show)
        )

    def _sampled_sounds(self, pairing: SoundPairing) -> Capability:
        """Return the scenes in which the image model, or else the simulator, can show the recorded things."""
        if len(pairing.things) < 2:
            raise Unsupported("twins need recordings of two different things")
        if self._models.roles.image:
            return Capability(2, {"foreground": pairing.things}, pairing.allows)
        things = set(pairing.things).intersection(self._stage.shown["foreground"])
        if len(things) < 2:
            raise Unsupported(
                "the simulator cannot show what makes its sounds, so it needs models.image, or pictures that are "
                "added with --shows"
            )
        return Capability(2, {**self._stage.shown, "foreground": things}, pairing.allows)

    def _picture_task(self, picture: LibraryItem) -> Task:
        """Return the task for a picture that is paired with recordings. It calls no model."""
        items = [self._items[name] for name in picture.recordings]
        kinds = {kind.name: kind for kind in self._catalogue.kinds}
        refs = footage.file_refs(self._context.root, [picture, *items])
        sounds = RecordedSounds(self._suites[picture.suite], [kinds[item.label] for item in items], refs, items)
        return Task(partial(sounds.draft_with_library_picture, picture, listed_things(self._catalogue, picture)))

    def _sound_task(self, request: CaseRequest) -> Task:
        """Return the task for a sampled scene. Slots take a sound's recordings in turn, to spread them evenly."""
        pair = self._pairing(request.category).draw(request)
        items = [
            recordings_of_kind[request.turn % len(recordings_of_kind)]
            for recordings_of_kind in (self._recordings[kind.name] for kind in pair)
        ]
        recordings = RecordedSounds(
            self._suites[request.suite], pair, footage.file_refs(self._context.root, items), items
        )
        if not self._models.roles.image:
            return Task(partial(recordings.draft_with_simulated_picture, self._stage, request))
        calls = self._permitted_calls(sound_picture.CALLS, items)
        brief = self._vision.briefs.get(request.suite, {}).get(request.category)
        idea = choose_idea(brief.ideas if brief else (), self._context.taxonomy.axes, request)
        return Task(
            partial(CandidateContext(self._vision, request, calls, idea).run, recordings.draft_with_generated_picture),
            calls,
        )

    def _size(self, group: Sequence[LibraryItem]) -> int:
        first = group[0]
        if first.shows:
            return len(first.recordings)
        if first.kind == "picture":
            return first_frame.group_size(self._vision.briefs[first.suite][first.category].probe)
        return len(group)

    def _calls(self, group: Sequence[LibraryItem]) -> Sequence[Call]:
        first = group[0]
        if first.kind == "episode":
            return self._permitted_calls(
                [Call("writer", 1)] if self._models.roles.of("writer") and not first.prompt else [], group
            )
        if first.shows:
            return ()
        probe = self._vision.briefs[first.suite][first.category].probe
        calls = footage.CLIP_CALLS if first.kind == "clip" else first_frame.model_calls(probe)
        return self._permitted_calls(calls, group)

    def _permitted_calls(self, calls: Sequence[Call], items: Sequence[LibraryItem]) -> Sequence[Call]:
        """Drop the writer's calls if it may not see these items. A template then words the local_only case."""
        credits = [item.credit for item in items]
        return [call for call in calls if call.role != "writer" or self._models.may_see("writer", credits)]

    def _why_unusable(self, group: Sequence[LibraryItem]) -> str | None:
        """Return why a group of items cannot be used with this definition and these models, or None if it can."""
        first = group[0]
        suite = self._suites[first.suite]
        if first.kind == "episode":
            fits = {role: file.kind for role, file in first.files.items()} == suite.inputs
            return None if fits else "its episodes were cut for other inputs than the suite has now, so add them again"
        design: Design = "heard_source" if first.shows else "first_frame" if first.kind == "picture" else "continuation"
        if design_of(suite) != design:
            return f"its {first.kind}s need a suite with {describe(design)}"
        if first.shows:
            return (
                None
                if is_paired(self._catalogue, first, self._items)
                else self._why_unpaired(first.suite, first.category)
            )
        if not (brief := self._vision.briefs.get(first.suite, {}).get(first.category)):
            return "taxonomy/briefs.yaml has no brief for it"
        if first.kind == "picture" and (why := why_probe_misfits(brief.probe, suite)):
            return why
        if not self._models.roles.planner:
            return f"its {first.kind}s need models.planner"
        if not (self._models.may_see("planner", [first.credit]) and self._models.may_see("validator", [first.credit])):
            return f"its local_only {first.kind}s need a planner and a validator that are marked `local: true`"
        return None
