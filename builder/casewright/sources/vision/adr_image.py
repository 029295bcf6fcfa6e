"""The picture of an ADR group, from an image model: two things, either of which could be what is heard."""

from collections.abc import Sequence

from casewright.media import Blob
from casewright.models.costs import Call
from casewright.models.pictures import pictures
from casewright.sources.sounds import SoundKind
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.planner import plan
from casewright.sources.vision.plans import SourcesPlan
from casewright.sources.vision.validator import ValidationItem, validate

CALLS = (Call("image"), Call("validator", 1), Call("planner", 1), Call("validator", 1), Call("writer", 1))


def picture_of(desk: CandidateContext, pair: Sequence[SoundKind]) -> tuple[Blob, SourcesPlan]:
    things = [kind.thing for kind in pair]
    picture = desk.models.picture(desk.fill("image", subjects=things), desk.order.seed)
    media = desk.exhibits = {"image": picture}
    found = plan(desk, SourcesPlan, pictures(media), sounds=pair)
    validate(desk, [ValidationItem(media, " and ".join(found.sources), {"sounds": pair}, "")])
    return picture, found
