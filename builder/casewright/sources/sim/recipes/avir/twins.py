"""Takes for the two clip-and-sound tasks. Two clips and two sounds make four twins, so neither input decides alone."""

from collections.abc import Mapping, Sequence
from itertools import product

from pydantic import JsonValue

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import distance
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.signals import Span, mixed
from casewright.sources.sim.audio.speech import SpokenStage
from casewright.sources.sim.motion import Motion, OutcomeJudge
from casewright.sources.sim.room import Stage
from casewright.sources.sim.sound import RATE, SimulatedSound
from casewright.sources.sim.take import Clip, Still, Take
from casewright.sources.sim.world import World

Schedule = Mapping[str, Sequence[float]]  # for each of two things, when it is seen to make a sound
_IN_STEP = 0.08  # seconds


def contradiction_takes(
    clips: Sequence[Clip], schedules: Sequence[Schedule], tracks: Sequence[Array], shows: Sequence[str]
) -> list[Take]:
    """Return four takes, one for each pair of a clip and a track, that ask which thing is silent.

    In each of the two clips, two things act in turn. Its schedule maps their labels to the times at which they should
    be heard. Each of the two tracks has only the earlier or the later sound. `shows` lists other labels that must be
    visible. The answer can use `silent`, `silent_at` and `heard_at`.
    """
    takes = []
    for (clip, schedule), track in product(zip(clips, schedules, strict=True), tracks):
        heard, (one, other) = distance.onsets(track), schedule
        unheard = [label for label, times in schedule.items() if all(abs(heard - at).min() > _IN_STEP for at in times)]
        silent = unheard[0] if len(unheard) == 1 and all(schedule.values()) else None
        at = round(schedule[silent][0], 2) if silent else None
        expected = {one: distance.TimingDistance(schedule[other]), other: distance.TimingDistance(schedule[one])}
        takes.append(
            Take(
                motion=clip.motion,
                camera=clip.camera,
                inputs={
                    "video": clip,
                    "audio": SimulatedSound(track, (max(heard[0] - 0.1, 0), heard[-1] + 0.3), expected),
                },
                ending=Still(clip.motion.world, clip.camera, clip.motion.at(at or 0)),
                outcome=silent or "no one thing is silent",
                setup={"task": "contradiction"},
                result={"silent": silent, "silent_at": at, "heard_at": round(float(heard[0]), 2)},
                target=silent,
                shows={"video": [*schedule, *shows]},
                decided_at=at,
            )
        )
    return takes


def audio_continuation_take(
    clip: Clip, sound: SimulatedSound, motion: Motion, judge: OutcomeJudge, shows: Sequence[str], **result: JsonValue
) -> Take:
    """Return a take in which the sound decides how the clip continues.

    `motion` starts as the clip does, and goes on as the sound requires. `judge` returns a label among the keys of
    `sound.expected`. Those must be visible, as must the labels in `shows`. The answer can use that label as `chosen`,
    and the values of `result`.
    """
    chosen, time = motion.outcome(judge)
    return Take(
        motion=motion,
        camera=clip.camera,
        inputs={"video": clip, "audio": sound},
        ending=Still(motion.world, clip.camera, motion.at()),
        outcome=chosen or "no one thing is chosen",
        setup={"task": "audio_continuation"},
        result={"chosen": chosen, **result},
        target=chosen,
        shows={"video": [*sound.expected, *shows]},
        decided_at=time,
        judge=judge,
    )


class SpokenCommands:
    """Two spoken `lines` from prompts/spoken.yaml, for a recipe that is registered with `speaks=True`.

    One line picks what came first in a clip, and the other what came last.
    """

    def __init__(self, stage: Stage, world: World) -> None:
        assert isinstance(stage, SpokenStage), "a recipe with a voice is registered as one that speaks"
        rng, say = stage.rng, stage.speaker.say
        pair = stage.speaker.lines[rng.integers(len(stage.speaker.lines))]
        acoustics, slowness, start = Acoustics.of(world, rng), rng.uniform(1, 1.25), rng.uniform(0.3, 1.2)
        self.lines = (pair.first, pair.last)
        said = [say(line, slowness) for line in self.lines]
        self._cue: Span = (start - 0.05, start + max(map(len, said)) / RATE + 0.1)
        seconds = round(self._cue[1] + rng.uniform(0.2, 0.8), 1)
        self._tracks = [acoustics.record(mixed(seconds, [(start, each)])) for each in said]
        again = (say(line, slowness * 1.12) for line in self.lines)
        self._again = [
            distance.WordDistance(acoustics.record(mixed(len(each) / RATE + 0.2, [(0, each)]))) for each in again
        ]

    def sound(self, index: int, in_order: Sequence[str]) -> SimulatedSound:
        """Return the sound of one line, for a clip in which two labels came in this order."""
        return SimulatedSound(self._tracks[index], self._cue, dict(zip(in_order, self._again, strict=True)))
