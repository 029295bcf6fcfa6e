"""Generates the picture for twins that differ in their sound: two things, either of which could make the sound."""

from collections.abc import Sequence

from casewright.media import Blob
from casewright.models.costs import Call
from casewright.models.pictures import pictures
from casewright.sources.sounds import SoundKind
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.planner import make_plan
from casewright.sources.vision.plans import SourcesPlan
from casewright.sources.vision.validator import ValidationItem, validate

CALLS = (Call("image"), Call("validator", 1), Call("planner", 1), Call("validator", 1), Call("writer", 1))


def generate_picture(candidate: CandidateContext, pair: Sequence[SoundKind]) -> tuple[Blob, SourcesPlan]:
    """Generate and validate a picture of the things that make two sounds.

    Return it with the planner's names for them.
    """
    things = [kind.thing for kind in pair]
    picture = candidate.models.picture(candidate.fill_prompt("image", subjects=things), candidate.request.seed)
    media = candidate.media_if_rejected = {"image": picture}
    found = make_plan(candidate, SourcesPlan, pictures(media), sounds=pair)
    validate(candidate, [ValidationItem(media, " and ".join(found.sources), {"sounds": pair}, "")])
    return picture, found
