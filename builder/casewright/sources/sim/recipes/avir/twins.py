"""The two AVIR tasks. Each makes four cases from two clips and two sounds, so that neither alone says anything."""

from collections.abc import Mapping, Sequence
from itertools import product

from pydantic import JsonValue

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import distance
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.signals import Span, mixed
from casewright.sources.sim.audio.speech import SpokenStage
from casewright.sources.sim.motion import Judge, Motion
from casewright.sources.sim.room import Stage
from casewright.sources.sim.sound import RATE, SimulatedSound
from casewright.sources.sim.take import Clip, Still, Take
from casewright.sources.sim.world import World

Schedule = Mapping[str, Sequence[float]]  # for each of two things, when it is seen to make a sound
_IN_STEP = 0.08  # seconds


def contradictions(
    clips: Sequence[Clip], schedules: Sequence[Schedule], tracks: Sequence[Array], shows: Sequence[str]
) -> list[Take]:
    """Two things act in turn, in the order that the clip shows. A track has only the earlier or the later one."""
    takes = []
    for (clip, schedule), track in product(zip(clips, schedules, strict=True), tracks):
        heard, (one, other) = distance.onsets(track), schedule
        unheard = [label for label, times in schedule.items() if all(abs(heard - at).min() > _IN_STEP for at in times)]
        silent = unheard[0] if len(unheard) == 1 and all(schedule.values()) else None
        at = round(schedule[silent][0], 2) if silent else None
        expected = {one: distance.TimingDistance(schedule[other]), other: distance.TimingDistance(schedule[one])}
        takes.append(
            Take(
                clip.motion,
                clip.camera,
                {"video": clip, "audio": SimulatedSound(track, (max(heard[0] - 0.1, 0), heard[-1] + 0.3), expected)},
                Still(clip.motion.world, clip.camera, clip.motion.at(at or 0)),
                outcome=silent or "no one thing is silent",
                setup={"task": "contradiction"},
                result={"silent": silent, "silent_at": at, "heard_at": round(float(heard[0]), 2)},
                target=silent,
                shows={"video": [*schedule, *shows]},
                decided_at=at,
            )
        )
    return takes


def continuation(
    clip: Clip, sound: SimulatedSound, motion: Motion, judge: Judge, shows: Sequence[str], **result: JsonValue
) -> Take:
    """`motion` starts as the clip does, and goes on as the sound calls for."""
    chosen, time = motion.outcome(judge)
    return Take(
        motion,
        clip.camera,
        {"video": clip, "audio": sound},
        Still(motion.world, clip.camera, motion.at()),
        outcome=chosen or "no one thing is chosen",
        setup={"task": "audio_continuation"},
        result={"chosen": chosen, **result},
        target=chosen,
        shows={"video": [*sound.expected, *shows]},
        decided_at=time,
        judge=judge,
    )


class Orders:
    """Two spoken lines. One picks what came first in a clip, and the other what came last."""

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
        """One of the lines, for a clip in which two things came in this order."""
        return SimulatedSound(self._tracks[index], self._cue, dict(zip(in_order, self._again, strict=True)))
