"""The workspace's library behind the `Source` interface."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial

from casewright.core.case import Suite
from casewright.core.hashing import digest
from casewright.models.costs import Call
from casewright.sources.base import SOURCES, Capability, CaseRequest, GroupDraft, SourceContext, Task, Unsupported
from casewright.sources.library import footage
from casewright.sources.library.audio_twins import Recordings
from casewright.sources.sim.recipes.adr.still_image import SoundStage
from casewright.sources.sounds import Catalogue, Pairing
from casewright.sources.vision import adr_image, agentic
from casewright.sources.vision.briefs import choose
from casewright.sources.vision.context import CandidateContext, VisionContext
from casewright.workspace.records.library import LibraryItem

NAME = "library"


def shelves(items: Iterable[LibraryItem]) -> dict[tuple[Suite, str], dict[str, list[LibraryItem]]]:
    """Each category's stock: all but the sounds, with twins together. A key changes whenever its material does."""
    groups: dict[tuple[Suite, str, str], list[LibraryItem]] = {}
    for item in items:
        if item.kind != "sound":
            groups.setdefault((item.suite, item.category, item.twin_group or item.id), []).append(item)
    found: dict[tuple[Suite, str], dict[str, list[LibraryItem]]] = {}
    for (suite, category, _), group in groups.items():
        found.setdefault((suite, category), {})[f"item-{digest([item.version for item in group])[:16]}"] = group
    return found


@SOURCES.register(NAME)
class Library:
    def __init__(self, context: SourceContext) -> None:
        self._context, self._models = context, context.models
        self._office, self._catalogue = VisionContext(context), Catalogue(context.taxonomy)
        self._shelves = shelves(context.library)
        self._recordings: dict[str, list[LibraryItem]] = {}
        for item in context.library:
            if item.kind == "sound":
                self._recordings.setdefault(item.label, []).append(item)

    def capability(self, suite: Suite, category: str) -> Capability:
        pairing = self._pairing(category)
        if suite != "ADR" or not pairing.kinds:
            groups = self._shelves.get((suite, category), {}).values()
            obstacles = {obstacle for group in groups if (obstacle := self._obstacle(group))}
            otherwise = "what it has is used or rejected" if groups else "it has nothing for it"
            raise Unsupported("; ".join(sorted(obstacles)) or otherwise)
        if len(pairing.things) < 2:
            raise Unsupported("twins need recordings of two different things")
        if self._models.roles.image:
            return Capability(2, {"foreground": pairing.things}, pairing.allows)
        things = set(pairing.things).intersection(self._stage.shown["foreground"])
        if len(things) < 2:
            raise Unsupported("the simulator cannot show what makes its sounds, so it needs models.image")
        return Capability(2, {**self._stage.shown, "foreground": things}, pairing.allows)

    def items(self, suite: Suite, category: str) -> Mapping[str, int]:
        groups = self._shelves.get((suite, category), {})
        return {key: self._size(group) for key, group in groups.items() if not self._obstacle(group)}

    def task(self, order: CaseRequest) -> Task:
        if order.item is None:
            return self._twins(order)
        group = self._shelves[order.suite, order.category][order.item]
        first, calls, own = group[0], self._calls(group), footage.parcels(self._context.root, group)
        if first.kind == "episode":
            return Task(partial(footage.from_episodes, own, group, self._models.tools([c.role for c in calls])), calls)

        def work(desk: CandidateContext) -> GroupDraft:
            [blob] = footage.stored(own, first, first.files).values()
            return footage.from_clip(desk, blob) if first.kind == "clip" else agentic.from_frame(desk, blob)

        return Task(partial(CandidateContext(self._office, order, calls, credits=(first.credit,)).run, work), calls)

    @cached_property
    def _stage(self) -> SoundStage:
        return SoundStage(self._context.taxonomy)

    def _pairing(self, category: str) -> Pairing:
        kinds = [kind for kind in self._catalogue.kinds if kind.category == category and kind.name in self._recordings]
        return (
            Pairing(self._catalogue, kinds)
            if self._models.roles.image
            else Pairing(self._catalogue, kinds, self._stage.can_show)
        )

    def _twins(self, order: CaseRequest) -> Task:
        """Slots take a sound's recordings in turn, which spreads them over the groups."""
        pair = self._pairing(order.category).draw(order)
        items = [takes[order.turn % len(takes)] for takes in (self._recordings[kind.name] for kind in pair)]
        recordings = Recordings(pair, footage.parcels(self._context.root, items), items)
        if not self._models.roles.image:
            return Task(partial(recordings.with_simulated_picture, self._stage, order))
        calls = self._allowed(adr_image.CALLS, items)
        brief = self._office.briefs.get(order.suite, {}).get(order.category)
        idea = choose(brief.ideas if brief else (), self._context.taxonomy.axes, order)
        return Task(
            partial(CandidateContext(self._office, order, calls, idea).run, recordings.with_generated_picture), calls
        )

    def _size(self, group: Sequence[LibraryItem]) -> int:
        first = group[0]
        if first.kind == "picture":
            return agentic.group_size(self._office.briefs[first.suite][first.category].probe)
        return len(group)

    def _calls(self, group: Sequence[LibraryItem]) -> Sequence[Call]:
        first = group[0]
        if first.kind == "episode":
            return self._allowed(
                [Call("writer", 1)] if self._models.roles.of("writer") and not first.prompt else [], group
            )
        probe = self._office.briefs[first.suite][first.category].probe
        return self._allowed(footage.CLIP_CALLS if first.kind == "clip" else agentic.calls(probe), group)

    def _allowed(self, calls: Sequence[Call], items: Sequence[LibraryItem]) -> Sequence[Call]:
        """A template words a local_only case, if the writer is not local."""
        credits = [item.credit for item in items]
        return [call for call in calls if call.role != "writer" or self._models.may_see("writer", credits)]

    def _obstacle(self, group: Sequence[LibraryItem]) -> str | None:
        first = group[0]
        if first.kind == "episode":
            return None
        if first.category not in self._office.briefs.get(first.suite, {}):
            return "taxonomy/briefs.yaml has no brief for it"
        if not self._models.roles.planner:
            return f"its {first.kind}s need models.planner"
        if not (self._models.may_see("planner", [first.credit]) and self._models.may_see("validator", [first.credit])):
            return f"its local_only {first.kind}s need a planner and a validator that are marked `local: true`"
        return None
