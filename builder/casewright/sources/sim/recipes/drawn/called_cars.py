"""Called cars. A robot shows what each of its calls makes the cars do, and the sound has its next calls."""

from dataclasses import dataclass, replace
from itertools import permutations
from typing import Self

import numpy as np

from casewright.sources.sim.audio import alarms
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimingDistance
from casewright.sources.sim.drawing import objects
from casewright.sources.sim.drawing.animation import CAMERA, Animation, Span, place_of, set_down
from casewright.sources.sim.drawing.characters import ROBOT_KINDS, CartoonRobot, RobotDesign, toy_car
from casewright.sources.sim.drawing.figure import Figure
from casewright.sources.sim.drawing.shapes import WIDTH
from casewright.sources.sim.drawing.stage import DrawnStage
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.proofs.course import NotYetShown, Robust
from casewright.sources.sim.recipe_media import CLIP_AND_SOUND
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.avir.twins import audio_continuation_take
from casewright.sources.sim.recipes.drawn.rules import Rule, path
from casewright.sources.sim.sound import SimulatedSound
from casewright.sources.sim.take import Clip, Option, SegmentationCache, Take
from casewright.sources.sim.world import State, World

Moves = dict[int, Rule]  # for the number of toots in a call, the place to which the car in each place goes
_FIXED, _CARS, _CALLER = range(1, 4)  # layers
_GROUND_Y, _MAGNET_Y, _LIFTED_Y = 322, 132, 196
_LEAD, _TOOT, _TOOT_PERIOD, _LIFT = 0.12, 0.1, 0.19, 0.35  # seconds
_TRIES = 60  # series of calls that are tried with one draw of the rules


def _latin_square(stage: DrawnStage, pick: int) -> tuple[list[Moves], list[list[int]]]:
    """Return a set of moves for each clip and a series of calls for each sound.

    With any one clip, or any one sound, each car comes to the place `pick` once. Every series has every call.
    """
    rng, count = stage.rng, stage.level["cars"]
    toots = (rng.permutation(3)[: stage.level["signals"]] + 1).tolist()
    rules = [list(each) for each in permutations(range(count))]
    # With two cars, staying is the only other move. With more, there are enough moves to give each call its own.
    rules = rules if count == 2 else rules[1:]
    while True:
        draws = (rng.permutation(np.resize(rng.permutation(len(rules)), len(toots))) for _ in range(count))
        clips = [{call: rules[at] for call, at in zip(toots, each, strict=True)} for each in draws]
        found: dict[tuple[int, ...], list[int]] = {}
        for calls in rng.choice(toots, (_TRIES, stage.level["calls"])).tolist():
            ends = ([path(car, [moves[call] for call in calls])[-1] for car in range(count)] for moves in clips)
            picked = tuple(each.index(pick) for each in ends)
            if len(set(picked)) == count and set(calls) == set(toots):
                found.setdefault(picked, calls)
        for picked in found:
            rows = [tuple((car + shift) % count for car in picked) for shift in range(count)]
            if all(row in found for row in rows):
                return clips, [found[row] for row in rows]


@dataclass(frozen=True)
class _Yard:
    """The figures that twins share. Car n ends the clip at `xs[n]`, and the balloon hangs over the place `pick`."""

    world: World
    xs: list[float]
    cars: list[Figure]
    caller: RobotDesign
    caller_x: float
    bubbles: dict[int, Figure]
    pick: int

    @classmethod
    def build(cls, stage: DrawnStage) -> Self:
        world, rng, count = stage.backdrop(), stage.rng, stage.level["cars"]
        side, (own, *colours) = int(rng.choice([-1, 1])), stage.colours(count + 1)
        kinds = rng.permutation(ROBOT_KINDS).tolist()
        xs, pick = stage.row(count, (450, 480), WIDTH / 2 + 62 * side), int(rng.integers(count))
        set_down(world, objects.balloon(), (xs[pick], _MAGNET_Y), _FIXED)
        for x in xs:
            set_down(world, objects.parking_place(), (x, _GROUND_Y - 2), _FIXED)
        return cls(
            world=world,
            xs=xs,
            cars=[toy_car(colour, kind) for colour, kind in zip(colours, kinds, strict=False)],
            caller=RobotDesign.of(own, kinds[0], 1.7),
            caller_x=WIDTH / 2 - side * 262,
            bubbles={toots: objects.speech_bubble(toots, side) for toots in (1, 2, 3)},
            pick=pick,
        )

    def layout(self, clips: list[Moves]) -> str:
        """Name the balloon's place, and how many cars each call moves in each clip."""
        moved = {
            call: sorted(sum(at != to for at, to in enumerate(each[call])) for each in clips)
            for call in sorted(clips[0])
        }
        end = self.pick in (0, len(self.cars) - 1)
        return (
            f"{len(self.cars)} cars, balloon {'at an end' if end else 'in the middle'}, cars moved by each call {moved}"
        )

    def lifted(self, state: State) -> str | None:
        """Return the car that hangs from the balloon, if one does."""
        hanging = np.array([self.xs[self.pick], _LIFTED_Y])
        places = {car.name: place_of(state[car.name]) for car in self.cars}
        return next((name for name, at in places.items() if np.abs(at - hanging).max() < 4), None)

    def motion(self, moves: Moves, examples: list[tuple[Span, int]], calls: list[tuple[Span, int]]) -> Motion:
        """Return the motion in which the cars obey the examples and then the calls, and the balloon lifts one."""
        done = calls[-1][0][1]
        animation = Animation(self.world, done + _LIFT + 0.15)
        ends = [path(start, [moves[toots] for _, toots in examples])[-1] for start in range(len(self.cars))]
        places = [ends.index(car) for car in range(len(self.cars))]
        cars = [animation.add(car, (self.xs[at], _GROUND_Y), _CARS) for car, at in zip(self.cars, places, strict=True)]
        caller = CartoonRobot(animation, self.caller, (self.caller_x, _GROUND_Y - 16), _CALLER)
        bubbles = {toots: animation.add(each, (self.caller_x, 182), _CALLER) for toots, each in self.bubbles.items()}
        for bubble in bubbles.values():
            bubble.hide()
        for (start, end), toots in (*examples, *calls):
            bubbles[toots].show(start)
            bubbles[toots].hide(end - 0.04)
            caller.jump((start, start + 0.4))
            span, after = (start + 0.3 * (end - start), end - 0.1 * (end - start)), [moves[toots][at] for at in places]
            for car, was, to in zip(cars, places, after, strict=True):
                if was != to or after == places:
                    car.move(span, (self.xs[to], _GROUND_Y), 92 if to > was else 14 if to < was else 36)
                    car.rock(span, -12 if to > was else 4, 2)
            places = after
        cars[places.index(self.pick)].move((done, done + _LIFT), (self.xs[self.pick], _LIFTED_Y))
        return animation.motion()


def _timed(calls: list[int], start: float, beat: float) -> list[tuple[Span, int]]:
    return [((start + turn * beat, start + (turn + 1) * beat), toots) for turn, toots in enumerate(calls)]


@recipe(
    levels=Ladder(
        easy=level(4, 2, cars=2, signals=2, calls=3, example_beat=2.0, call_beat=1.2),
        medium=level(4, 4, cars=2, signals=3, calls=4, example_beat=1.7, call_beat=1.0),
        hard=level(9, 6, cars=3, signals=3, calls=5, example_beat=1.3, call_beat=0.87),
    ),
    claims=(NotYetShown, Robust),
    foregrounds=("toy_car",),
    media=CLIP_AND_SOUND,
    drawn=True,
)
def called_cars(stage: DrawnStage, segmentation: SegmentationCache) -> list[Take]:
    """Each call moves the cars between their places in one way. After the last, a balloon lifts the car under it."""
    yard, rng, beat = _Yard.build(stage), stage.rng, stage.level["call_beat"]
    clips, series = _latin_square(stage, yard.pick)
    examples = _timed(rng.permutation(list(clips[0])).tolist(), 0.2, stage.level["example_beat"])
    ends, seconds = round(examples[-1][0][1] + 0.25, 2), round(_LEAD + beat * len(series[0]) + _LIFT, 1)
    acoustics, pitch = Acoustics.of(yard.world, rng), rng.uniform(750, 1300)
    onsets = [
        [start + n * _TOOT_PERIOD for (start, _), toots in _timed(calls, _LEAD, beat) for n in range(toots)]
        for calls in series
    ]
    tracks = [acoustics.record(alarms.beeps([(at, at + _TOOT) for at in each], seconds, pitch)) for each in onsets]
    cue = _LEAD - 0.05, max(map(max, onsets)) + _TOOT + 0.05
    takes = []
    for moves in clips:
        motions = [yard.motion(moves, examples, _timed(calls, ends + _LEAD, beat)) for calls in series]
        clip, lifted = Clip(motions[0], CAMERA, ends), [str(yard.lifted(each.at())) for each in motions]
        expected = {car: TimingDistance(times) for car, times in zip(lifted, onsets, strict=True)}
        bodies = clip.motion.world.bodies
        options = {car: Option({"chosen": car}, bodies[car], track) for car, track in zip(lifted, tracks, strict=True)}
        for calls, track, motion in zip(series, tracks, motions, strict=True):
            sound = SimulatedSound(track, cue, expected)
            take = audio_continuation_take(clip, sound, motion, yard.lifted, ["balloon"], calls=[*calls])
            takes.append(
                replace(
                    take, setup={**take.setup, "style": stage.style_name}, options=options, layout=yard.layout(clips)
                )
            )
    return takes
