"""Drafts ADR twins from recorded sounds, with a picture from the image model or else from the simulator."""

from collections.abc import Sequence
from dataclasses import dataclass

from casewright.core.case import Credit
from casewright.media import Blob
from casewright.media.sound import decode_sound, levelled
from casewright.sources.base import CaseRequest, GroupDraft, Media
from casewright.sources.library.footage import FileRefs, read_files
from casewright.sources.sim import source as sim
from casewright.sources.sim.recipes.adr.still_image import SoundSourceStager
from casewright.sources.sounds import RECIPE, SoundKind, twin_specs
from casewright.sources.vision.adr_image import generate_picture
from casewright.sources.vision.context import CandidateContext
from casewright.workspace.records.library import LibraryItem


@dataclass(frozen=True)
class RecordedPair:
    """Two sounds, and a recording of each."""

    pair: Sequence[SoundKind]
    file_refs: FileRefs
    items: Sequence[LibraryItem]

    @property
    def credits(self) -> list[Credit]:
        return [item.credit for item in self.items]

    def draft_with_generated_picture(self, candidate: CandidateContext) -> GroupDraft:
        """Draft the twins with a picture from the image model."""
        picture, found = generate_picture(candidate, self.pair)
        return candidate.make_draft(
            RECIPE, twin_specs(self.pair, found.sources, found.anchors, self.credits), self._media(picture)
        )

    def draft_with_simulated_picture(self, stage: SoundSourceStager, request: CaseRequest) -> GroupDraft:
        """Draft the twins with a picture from the simulator."""
        staged = stage.stage(request, [kind.thing for kind in self.pair])
        names = [kind.thing.replace("_", " ") for kind in self.pair]
        twins = twin_specs(self.pair, names, staged.anchors, self.credits)
        return GroupDraft(
            recipe=RECIPE,
            specs=twins,
            checks=staged.checks,
            tools=sim.tool_versions(),
            render=lambda: self._media(staged.render()),
            quality=request.quality,
        )

    def _media(self, picture: Blob) -> list[Media]:
        events = [decode_sound(read_files(self.file_refs, item, item.files)["audio"].data) for item in self.items]
        return [Media({"image": picture, "audio": track}) for track in levelled(events)]
