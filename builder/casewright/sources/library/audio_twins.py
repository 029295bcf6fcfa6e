"""Drafts twins from recorded sounds, with a picture from the library, the image model or the simulator."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version

from casewright.core.case import Check
from casewright.definition.suites import SuiteDefinition
from casewright.io.templates import join_words
from casewright.media import Blob
from casewright.media.sound import decode_sound, levelled
from casewright.sources.base import CaseRequest, CaseSpec, GroupDraft, Media
from casewright.sources.designs import in_roles
from casewright.sources.library.footage import FileRefs, read_files
from casewright.sources.library.sound_names import in_words
from casewright.sources.sim import source as sim
from casewright.sources.sim.recipes.adr.still_image import SoundSourceStager
from casewright.sources.sounds import RECIPE, SoundKind, twin_specs
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.sound_picture import generate_picture
from casewright.workspace.records.library import LibraryItem, case_attributes


@dataclass(frozen=True)
class RecordedSounds:
    """The sounds of a group's twins, and a recording of each."""

    suite: SuiteDefinition
    kinds: Sequence[SoundKind]
    file_refs: FileRefs
    items: Sequence[LibraryItem]

    def draft_with_library_picture(self, picture: LibraryItem, things: Sequence[str]) -> GroupDraft:
        """Draft the twins with a real picture. That it shows these `things` is only its lister's word."""
        listed = [in_words(thing) for thing in things]
        reason = (
            f"whoever added the picture lists the {join_words(listed)} in it; nobody else and no model has checked "
            "that, or that it favours no sound, so reviewers must"
        )
        [blob] = read_files(self.file_refs, picture, picture.files).values()
        return GroupDraft(
            recipe=RECIPE,
            specs=self._specs([in_words(kind.thing) for kind in self.kinds], listed, picture),
            checks=(Check(name="sources_listed", passed=True, reason=reason),),
            tools={"casewright": version("casewright")},
            render=lambda: self._media(blob),
            ready=True,
        )

    def draft_with_generated_picture(self, candidate: CandidateContext) -> GroupDraft:
        """Draft the twins with a picture from the image model."""
        picture, found = generate_picture(candidate, self.kinds)
        return candidate.make_draft(RECIPE, self._specs(found.sources, found.anchors), self._media(picture))

    def draft_with_simulated_picture(self, stage: SoundSourceStager, request: CaseRequest) -> GroupDraft:
        """Draft the twins with a picture from the simulator."""
        staged = stage.stage(request, [kind.thing for kind in self.kinds])
        return GroupDraft(
            recipe=RECIPE,
            specs=self._specs([in_words(kind.thing) for kind in self.kinds], staged.anchors),
            checks=staged.checks,
            tools=sim.tool_versions(),
            render=lambda: self._media(staged.render()),
            quality=request.quality,
        )

    def _specs(self, names: Sequence[str], anchors: Sequence[str], *shared: LibraryItem) -> list[CaseSpec]:
        """Return the twins. Each credits the `shared` items, and then its own recording."""
        used = ([*shared, item] for item in self.items)
        return [
            replace(spec, credits=tuple(item.credit for item in items), attributes=case_attributes(items))
            for spec, items in zip(twin_specs(self.kinds, names, anchors), used, strict=True)
        ]

    def _media(self, picture: Blob) -> list[Media]:
        events = [decode_sound(read_files(self.file_refs, item, item.files)["audio"].data) for item in self.items]
        return [Media(in_roles(self.suite, {"image": picture, "audio": track})) for track in levelled(events)]
