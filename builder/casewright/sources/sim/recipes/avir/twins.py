"""Takes for the two clip-and-sound tasks. Each clip is paired with each sound, so neither input decides alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import distance
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.signals import Span, mixed
from casewright.sources.sim.audio.speech import SpokenStage
from casewright.sources.sim.motion import TICK, Motion, OutcomeJudge
from casewright.sources.sim.proofs.timing import INPUT_SECONDS
from casewright.sources.sim.room import Stage
from casewright.sources.sim.sound import RATE, SimulatedSound
from casewright.sources.sim.take import Clip, Option, Still, Take
from casewright.sources.sim.world import World

Schedule = Mapping[str, Sequence[float]]  # for each thing, when it is seen to make a sound
_IN_STEP = 0.08  # seconds


def input_seconds(needed: float) -> float:
    """Return the length of a clip or sound that holds `needed` seconds, and that is long enough for video models."""
    return max(float(np.ceil(needed * 10)) / 10, INPUT_SECONDS[0])


def contradiction_takes(
    clips: Sequence[Clip],
    schedules: Sequence[Schedule],
    tracks: Sequence[Array],
    shows: Sequence[str],
    once: bool = False,
) -> list[Take]:
    """Return a take for each pair of a clip and a track, that asks which thing is silent.

    In each clip, two or more things act in turn. Its schedule maps their labels to the times at which they should be
    heard. Each track lacks the sounds of one thing, or with `once` just one of them. So two clips and two tracks make
    four takes. `shows` lists other labels that must be visible. The answer can use `silent`, `silent_at` and
    `heard_at`.
    """
    takes = []
    for (clip, schedule), track in product(zip(clips, schedules, strict=True), tracks):
        heard = distance.onsets(track)
        lacking = {label: _least_heard(times, heard) if once else times for label, times in schedule.items()}
        unheard = [label for label, times in lacking.items() if all(abs(heard - at).min() > _IN_STEP for at in times)]
        silent = unheard[0] if len(unheard) == 1 and all(schedule.values()) else None
        at = round(lacking[silent][0], 2) if silent else None
        expected = {label: _all_but(schedule, label, times) for label, times in lacking.items()}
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


def _least_heard(times: Sequence[float], heard: Array) -> list[float]:
    """Return the one time that is furthest from any onset, or none if there are no times."""
    return sorted(times, key=lambda time: abs(heard - time).min())[-1:]


def _all_but(schedule: Schedule, silent: str, lacking: Sequence[float]) -> distance.TimingDistance:
    """Return the expected sound if one thing is not heard at some of its times."""
    return distance.TimingDistance(
        [time for label, times in schedule.items() for time in times if label != silent or time not in lacking]
    )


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


def with_options(take: Take, layout: str, usual: Mapping[str, Array] | None = None, **setup: JsonValue) -> Take:
    """Return a take of either task with its `options`, its layout, and more values for its prompts.

    The options are the labels that its sound is compared with. `usual` maps them to their usual sounds, if they have
    any. Their results differ from the take's own only in `silent` or `chosen`.
    """
    sound, key = take.inputs["audio"], "silent" if take.annotates else "chosen"
    assert isinstance(sound, SimulatedSound)
    bodies = take.motion.world.bodies
    options = {
        label: Option({**take.result, key: label}, bodies[label], usual[label] if usual else None)
        for label in sound.expected
    }
    return replace(take, options=options, layout=layout, setup={**take.setup, **setup})


def followed_by(first: Motion, then: Motion) -> Motion:
    """Return one motion after another. A body that the second lacks stays where the first left it."""
    steps = round(then.seconds / TICK)
    poses = {
        name: np.concatenate([own, then.poses[name][1:] if name in then.poses else own[-1:].repeat(steps, 0)])
        for name, own in first.poses.items()
    }
    rerun = then.again
    return Motion(first.world, poses, again=(lambda rng: followed_by(first, rerun(rng))) if rerun else None)


class SpokenCommands:
    """Spoken `lines` from prompts/spoken.yaml, for a recipe that is registered with `speaks=True`.

    One line picks what came first in a clip, and the other what came last. If `events` are given, there is instead a
    counting line for each, which picks that event. They are numbered from 0.
    """

    def __init__(self, stage: Stage, world: World, events: Sequence[int] = ()) -> None:
        assert isinstance(stage, SpokenStage), "a recipe with a voice is registered as one that speaks"
        rng, say = stage.rng, stage.speaker.say
        pair = stage.speaker.lines[rng.integers(len(stage.speaker.lines))]
        acoustics, slowness, start = Acoustics.of(world, rng), rng.uniform(1, 1.25), rng.uniform(0.3, 1.2)
        self.lines = stage.speaker.counting_lines(rng, events) if events else (pair.first, pair.last)
        said = [say(line, slowness) for line in self.lines]
        self._cue: Span = (start - 0.05, start + max(map(len, said)) / RATE + 0.1)
        seconds = input_seconds(self._cue[1] + rng.uniform(0.2, 0.8))
        self._tracks = [acoustics.record(mixed(seconds, [(start, each)])) for each in said]
        again = (say(line, slowness * 1.12) for line in self.lines)
        self._again = [
            distance.WordDistance(acoustics.record(mixed(len(each) / RATE + 0.2, [(0, each)]))) for each in again
        ]

    def sound(self, index: int, in_order: Sequence[str]) -> SimulatedSound:
        """Return the sound of one line, for a clip in which the lines pick these labels, in order."""
        return SimulatedSound(self._tracks[index], self._cue, dict(zip(in_order, self._again, strict=True)))
