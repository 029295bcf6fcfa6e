"""Makes the takes of a group whose twins share a picture and differ in their sound."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pydantic import JsonValue

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.signals import Span
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import Motion, OutcomeJudge
from casewright.sources.sim.recipes.adr.lineup import Thing
from casewright.sources.sim.sound import ExpectedSound, SimulatedSound
from casewright.sources.sim.take import Option, Still, Take
from casewright.sources.sim.world import Body


@dataclass(frozen=True, eq=False)
class SourceCandidate:
    """A possible source in the picture, and the `motion` in which it acts.

    `found` is the label of the one thing that the motion really moves, if there is one, and `decided_at` is when it
    does. `shown_at` is the time of the outcome's picture. `result` has the recipe's own values for the answer.
    """

    thing: Thing
    body: Body
    motion: Motion
    found: str | None
    decided_at: float | None
    shown_at: float
    result: Mapping[str, JsonValue]
    judge: OutcomeJudge | None = None


@dataclass(frozen=True, eq=False)
class Soundtracks:
    """The sounds of a group. Each sequence is in the order of the candidates.

    `heard` has a sound for each twin, and may stop short. `usual` has another recording for each candidate. Where the
    candidates take turns, `orders` has the labels as they are heard, and `setup` has the rule.
    """

    heard: Sequence[Array]
    cue: Span
    expected: Sequence[ExpectedSound]
    usual: Sequence[Array]
    orders: Sequence[Sequence[str]] = ()
    setup: Mapping[str, JsonValue] = field(default_factory=dict)


def picture_takes(camera: Camera, candidates: Sequence[SourceCandidate], tracks: Soundtracks) -> list[Take]:
    """Return a take for each sound that is heard. All share one picture, and offer every candidate."""
    labels = [each.body.label for each in candidates]
    results: list[dict[str, JsonValue]] = [{"heard": each.body.label, **each.result} for each in candidates]
    for result, order in zip(results, tracks.orders, strict=False):
        result["order"] = [*order]
    options = {
        each.body.label: Option(result, each.body, sound)
        for each, result, sound in zip(candidates, results, tracks.usual, strict=True)
    }
    expected = dict(zip(labels, tracks.expected, strict=True))
    picture = Still(candidates[0].motion.world, camera)
    from_left = [each.body.label for each in sorted(candidates, key=lambda each: each.body.centre[0])]
    return [
        Take(
            motion=each.motion,
            camera=camera,
            inputs={"image": picture, "audio": SimulatedSound(samples, tracks.cue, expected)},
            ending=replace(picture, state=each.motion.at(each.shown_at)),
            outcome=each.found or "no one thing acts",
            setup={"objects": [*from_left], **tracks.setup},
            result=result,
            target=each.found,
            shows={"image": from_left},
            decided_at=each.decided_at,
            judge=each.judge,
            options=options,
            layout=_layout(candidates, tracks),
        )
        for each, result, samples in zip(candidates, results, tracks.heard, strict=False)
    ]


def _layout(candidates: Sequence[SourceCandidate], tracks: Soundtracks) -> str:
    counts = Counter(each.thing.name.replace("_", " ") for each in candidates)
    things = ", ".join(name if count == 1 else f"{name} in {count} sizes" for name, count in sorted(counts.items()))
    return f"{things}: the one that {tracks.setup.get('rule', 'is heard')}"
