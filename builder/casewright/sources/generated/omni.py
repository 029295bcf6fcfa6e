"""Twin groups for the four omni-modal suites, with generated media.

A planner designs the twins from one first frame. The validator must then pick each twin's outcome from what was really
generated, so a generator that did not do as it was told ends in a rejection.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import product

from casewright.core.hashing import derive_seed
from casewright.core.model_config import Generator
from casewright.media import Blob, encode_image
from casewright.media.sound import SOUND_LIMIT_SECONDS, Sound, audible_event, levelled
from casewright.media.video import Footage
from casewright.models.chat import Picture, RepairableError
from casewright.models.costs import Call
from casewright.models.pictures import FRAMES, pictures
from casewright.sources import sounds
from casewright.sources.base import CaseSpec, GroupDraft, Media
from casewright.sources.vision import adr_image
from casewright.sources.vision.briefs import Idea
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.grounding import stems
from casewright.sources.vision.planner import plan
from casewright.sources.vision.plans import MotionPlan, SoundPlan, Twinned, ViewsPlan
from casewright.sources.vision.validator import ValidationItem, validate

_PLANNING = (Call("validator", 1), Call("planner", 1), Call("writer"))
_XOR = tuple(product((0, 1), repeat=2))


def calls(suite: str, idea: Idea, video: Generator | None) -> list[Call]:
    filming = [Call("video" if video and not video.from_image else "image"), *[Call("video")] * 2, *_PLANNING]
    return {
        "MSR": [Call("image"), *[Call("edit")] * 3, *_PLANNING, *[Call("validator", 2)] * 4],
        "ADR": [*adr_image.CALLS, *[Call("sound")] * 2],
        "VDR": [*filming, *[Call("validator", FRAMES)] * 2],
        "AVIR": [*filming, *[Call(idea.audio)] * 2, *[Call("validator", FRAMES)] * 4],
    }[suite]


def first_frame(desk: CandidateContext) -> Blob:
    return desk.models.picture(_scene(desk), desk.order.seed)


def two_views(desk: CandidateContext) -> GroupDraft:
    """MSR. Each view comes in two states, and the outcome changes with either."""
    front = first_frame(desk)
    desk.exhibits = {"view_1": front}
    design = plan(desk, ViewsPlan, pictures(desk.exhibits))

    def edit(source: Blob, change: str, moves_camera: bool = False) -> Blob:
        prompt = desk.fill("edit", change=change, moves_camera=moves_camera)
        return desk.models.picture(prompt, derive_seed(desk.order.seed, change), source)

    back = edit(front, design.second_view, moves_camera=True)
    fronts, backs = (front, edit(front, design.first_change)), (back, edit(back, design.second_change))
    twins = [({"view_1": fronts[one], "view_2": backs[two]}, one ^ two, "") for one, two in _XOR]
    return _validated(desk, "two_views", design, twins, {"action": design.action})


def heard_source(desk: CandidateContext, pairing: sounds.Pairing) -> GroupDraft:
    """ADR. One picture, and the sound of either of two things in it."""
    pair = pairing.draw(desk.order)
    picture, found = adr_image.picture_of(desk, pair)
    tracks = _tracks(desk, [kind.event for kind in pair], speech=False)
    media = [Media({"image": picture, "audio": track}) for track in tracks]
    return desk.draft(sounds.RECIPE, sounds.sketches(pair, found.sources, found.anchors), media)


def continuation(desk: CandidateContext) -> GroupDraft:
    """VDR. Two motions from one first frame, each cut before its outcome."""
    frame, film = _filming(desk)
    design = plan(desk, MotionPlan, frame)
    twins = [({"video": film(motion)}, index, "") for index, motion in enumerate(design.motions)]
    return _validated(desk, "continuation", design, twins, {"action": ""})


def with_sound(desk: CandidateContext) -> GroupDraft:
    """AVIR. Two clips and two sounds, and the outcome changes with either."""
    frame, film = _filming(desk)

    def shape(reply: SoundPlan) -> None:
        if desk.idea.task == "contradiction" and "red" in stems(" ".join(reply.outcomes)):
            raise RepairableError("not_red", "no outcome may name anything red, since the prompt asks for a red circle")

    design = plan(desk, SoundPlan, frame, shape)
    tracks = _tracks(desk, design.audio, speech=desk.idea.audio == "speech")  # first, since clips cost far more
    clips = [film(motion) for motion in design.motions]
    twins = [({"video": clips[one], "audio": tracks[two]}, one ^ two, design.audio[two]) for one, two in _XOR]
    return _validated(desk, desk.idea.task, design, twins, {"action": ""})


def _scene(desk: CandidateContext) -> str:
    return desk.fill("image", subjects=[desk.order.scene.foreground])


def _filming(desk: CandidateContext) -> tuple[Sequence[Picture], Callable[[str], Blob]]:
    """The first frame, and how to film a motion from it. Without image-to-video, the twins share only their noise."""
    models, seed, scene = desk.models, desk.order.seed, _scene(desk)
    from_image = bool(models.roles.video and models.roles.video.from_image)
    frame = (
        first_frame(desk) if from_image else encode_image(next(Footage(models.video(scene, seed, None)).frames([0])))
    )
    desk.exhibits = {"image": frame}

    def film(motion: str) -> Blob:
        prompt = desk.fill("video", motion=motion, opening="" if from_image else scene)
        return models.video(prompt, seed, frame if from_image else None)

    return pictures(desk.exhibits), film


def _tracks(desk: CandidateContext, texts: Sequence[str], speech: bool) -> list[Blob]:
    def make(text: str) -> Sound:
        if speech:
            return audible_event(desk.models.speech(text, desk.order.seed), longest=SOUND_LIMIT_SECONDS)
        return audible_event(desk.models.sound(desk.fill("sound", event=text), derive_seed(desk.order.seed, text)))

    with desk.models.stage("speech model" if speech else "sound model"):
        events = [make(text) for text in texts]
    desk.passed("audible", "neither sound is silent or clipped; no model has listened to them")
    return levelled(events, whole=speech)


def _validated(
    desk: CandidateContext,
    recipe: str,
    design: Twinned,
    twins: Sequence[tuple[Mapping[str, Blob], int, str]],
    setup: Mapping[str, str],
) -> GroupDraft:
    """Each twin is its media, the index of its outcome, and what its sound is meant to hold."""
    outcomes = design.outcomes
    claims = [
        ValidationItem(media, design.target, setup, outcomes[at], [outcomes[1 - at]], said) for media, at, said in twins
    ]
    validate(desk, claims)
    sketches = [
        CaseSpec(
            claim.outcome,
            setup,
            {"outcome": claim.outcome, **({"heard": claim.heard} if claim.heard else {})},
            design.target,
            tuple(design.anchors),
        )
        for claim in claims
    ]
    return desk.draft(recipe, sketches, [Media(claim.media) for claim in claims])
