"""ADR twins from recorded sounds, with a picture from the image model or else from the simulator."""

from collections.abc import Sequence
from dataclasses import dataclass

from casewright.core.case import Credit
from casewright.media import Blob
from casewright.media.sound import decode_sound, levelled
from casewright.sources.base import CaseRequest, GroupDraft, Media
from casewright.sources.library.footage import Parcels, stored
from casewright.sources.sim import source as sim
from casewright.sources.sim.recipes.adr.still_image import SoundStage
from casewright.sources.sounds import RECIPE, SoundKind, sketches
from casewright.sources.vision.adr_image import picture_of
from casewright.sources.vision.context import CandidateContext
from casewright.workspace.records.library import LibraryItem


@dataclass(frozen=True)
class Recordings:
    """Two sounds, and a recording of each."""

    pair: Sequence[SoundKind]
    parcels: Parcels
    items: Sequence[LibraryItem]

    @property
    def credits(self) -> list[Credit]:
        return [item.credit for item in self.items]

    def with_generated_picture(self, desk: CandidateContext) -> GroupDraft:
        picture, found = picture_of(desk, self.pair)
        return desk.draft(RECIPE, sketches(self.pair, found.sources, found.anchors, self.credits), self._media(picture))

    def with_simulated_picture(self, stage: SoundStage, order: CaseRequest) -> GroupDraft:
        staged = stage.stage(order, [kind.thing for kind in self.pair])
        names = [kind.thing.replace("_", " ") for kind in self.pair]
        twins = sketches(self.pair, names, staged.anchors, self.credits)
        return GroupDraft(
            RECIPE, twins, staged.checks, sim.tools(), lambda: self._media(staged.render()), order.quality
        )

    def _media(self, picture: Blob) -> list[Media]:
        events = [decode_sound(stored(self.parcels, item, item.files)["audio"].data) for item in self.items]
        return [Media({"image": picture, "audio": track}) for track in levelled(events)]
