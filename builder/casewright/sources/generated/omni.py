"""Drafts twin groups from generated views, clips and sounds.

A planner designs the twins from one first frame. The validator must then pick each twin's outcome from what was really
generated, so the group is rejected if a generator did not do as it was told.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from casewright.core.hashing import derive_seed
from casewright.core.model_config import GeneratorSettings
from casewright.media import Blob, encode_image
from casewright.media.sound import SOUND_LIMIT_SECONDS, Sound, audible_event, levelled
from casewright.media.video import Footage
from casewright.models.chat import Picture, RepairableError
from casewright.models.costs import Call
from casewright.models.pictures import FRAMES, pictures
from casewright.sources import sounds
from casewright.sources.base import CaseSpec, GroupDraft, Media
from casewright.sources.designs import Design
from casewright.sources.vision import sound_picture
from casewright.sources.vision.briefs import Idea
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.grounding import stems
from casewright.sources.vision.planner import make_plan
from casewright.sources.vision.plans import MotionPlan, SoundPlan, Twinned, ViewsPlan
from casewright.sources.vision.validator import ValidationItem, validate

_PLANNING = (Call("validator", 1), Call("planner", 1), Call("writer"))
_XOR = tuple(product((0, 1), repeat=2))  # the states of two inputs, whose exclusive-or is the outcome


@dataclass(frozen=True)
class _Twin:
    """One case's media, the index of its outcome in the plan, and what its audio is meant to contain."""

    media: Mapping[str, Blob]
    outcome: int
    heard: str = ""


def model_calls(design: Design, idea: Idea, video: GeneratorSettings | None) -> list[Call]:
    """Return the model calls that one group of a design needs, other than `first_frame`."""
    filming = [Call("video" if video and not video.from_image else "image"), *[Call("video")] * 2, *_PLANNING]
    return {
        "two_views": [Call("image"), *[Call("edit")] * 3, *_PLANNING, *[Call("validator", 2)] * 4],
        "heard_source": [*sound_picture.CALLS, *[Call("sound")] * 2],
        "continuation": [*filming, *[Call("validator", FRAMES)] * 2],
        "clip_with_sound": [*filming, *[Call(idea.audio)] * 2, *[Call("validator", FRAMES)] * 4],
    }[design]


def generate_first_frame(candidate: CandidateContext) -> Blob:
    """Generate a picture of the candidate's scene."""
    return candidate.models.picture(_scene_prompt(candidate), candidate.request.seed)


def draft_two_views(candidate: CandidateContext) -> GroupDraft:
    """Draft a group with two views. Each comes in two states, and the outcome changes with either."""
    front = generate_first_frame(candidate)
    candidate.media_if_rejected = {"view_1": front}
    design = make_plan(candidate, ViewsPlan, pictures(candidate.media_if_rejected))

    def edit(source: Blob, change: str, moves_camera: bool = False) -> Blob:
        prompt = candidate.fill_prompt("edit", change=change, moves_camera=moves_camera)
        return candidate.models.picture(prompt, derive_seed(candidate.request.seed, change), source)

    back = edit(front, design.second_view, moves_camera=True)
    fronts, backs = (front, edit(front, design.first_change)), (back, edit(back, design.second_change))
    twins = [_Twin({"view_1": fronts[one], "view_2": backs[two]}, one ^ two) for one, two in _XOR]
    return _validate_and_draft(candidate, "two_views", design, twins, {"action": design.action})


def draft_heard_source(candidate: CandidateContext, pairing: sounds.SoundPairing) -> GroupDraft:
    """Draft a group with one picture, and the sound of either of two things in it."""
    pair = pairing.draw(candidate.request)
    picture, found = sound_picture.generate_picture(candidate, pair)
    tracks = _generate_tracks(candidate, [kind.event for kind in pair], speech=False)
    media = [Media({"image": picture, "audio": track}) for track in tracks]
    return candidate.make_draft(sounds.RECIPE, sounds.twin_specs(pair, found.sources, found.anchors), media)


def draft_continuation(candidate: CandidateContext) -> GroupDraft:
    """Draft a group with two motions from one first frame, each cut before its outcome."""
    frame, film = _start_filming(candidate)
    design = make_plan(candidate, MotionPlan, frame)
    twins = [_Twin({"video": film(motion)}, index) for index, motion in enumerate(design.motions)]
    return _validate_and_draft(candidate, "continuation", design, twins, {"action": ""})


def draft_with_sound(candidate: CandidateContext) -> GroupDraft:
    """Draft a group with two clips and two sounds, where the outcome changes with either."""
    frame, film = _start_filming(candidate)

    def check_form(reply: SoundPlan) -> None:
        if candidate.idea.task == "contradiction" and "red" in stems(" ".join(reply.outcomes)):
            raise RepairableError("not_red", "no outcome may name anything red, since the prompt asks for a red circle")

    design = make_plan(candidate, SoundPlan, frame, check_form)
    tracks = _generate_tracks(
        candidate, design.audio, speech=candidate.idea.audio == "speech"
    )  # first, since clips cost far more
    clips = [film(motion) for motion in design.motions]
    twins = [_Twin({"video": clips[one], "audio": tracks[two]}, one ^ two, design.audio[two]) for one, two in _XOR]
    return _validate_and_draft(candidate, candidate.idea.task, design, twins, {"action": ""})


def _scene_prompt(candidate: CandidateContext) -> str:
    return candidate.fill_prompt("image", subjects=[candidate.request.scene.foreground])


def _start_filming(candidate: CandidateContext) -> tuple[Sequence[Picture], Callable[[str], Blob]]:
    """Return the first frame, and a function that films a motion from it.

    Without an image-to-video model, the twins share only their noise seed.
    """
    models, seed, scene = candidate.models, candidate.request.seed, _scene_prompt(candidate)
    from_image = bool(models.roles.video and models.roles.video.from_image)
    frame = (
        generate_first_frame(candidate)
        if from_image
        else encode_image(next(Footage(models.video(scene, seed, None)).frames([0])))
    )
    candidate.media_if_rejected = {"image": frame}

    def film(motion: str) -> Blob:
        prompt = candidate.fill_prompt("video", motion=motion, opening="" if from_image else scene)
        return models.video(prompt, seed, frame if from_image else None)

    return pictures(candidate.media_if_rejected), film


def _generate_tracks(candidate: CandidateContext, texts: Sequence[str], speech: bool) -> list[Blob]:
    def make(text: str) -> Sound:
        if speech:
            return audible_event(candidate.models.speech(text, candidate.request.seed), longest=SOUND_LIMIT_SECONDS)
        return audible_event(
            candidate.models.sound(
                candidate.fill_prompt("sound", event=text), derive_seed(candidate.request.seed, text)
            )
        )

    with candidate.models.stage("speech model" if speech else "sound model"):
        events = [make(text) for text in texts]
    candidate.record_pass("audible", "neither sound is silent or clipped; no model has listened to them")
    return levelled(events, whole=speech)


def _validate_and_draft(
    candidate: CandidateContext,
    recipe: str,
    design: Twinned,
    twins: Sequence[_Twin],
    setup: Mapping[str, str],
) -> GroupDraft:
    """Have the validator check each twin, and return the group's draft."""
    outcomes = design.outcomes
    items = [
        ValidationItem(
            media=twin.media,
            target=design.target,
            task=setup,
            outcome=outcomes[twin.outcome],
            others=[outcomes[1 - twin.outcome]],
            heard=twin.heard,
        )
        for twin in twins
    ]
    validate(candidate, items)
    specs = [
        CaseSpec(
            outcome=item.outcome,
            setup=setup,
            result={"outcome": item.outcome, **({"heard": item.heard} if item.heard else {})},
            target=design.target,
            anchors=tuple(design.anchors),
        )
        for item in items
    ]
    return candidate.make_draft(recipe, specs, [Media(item.media) for item in items])
