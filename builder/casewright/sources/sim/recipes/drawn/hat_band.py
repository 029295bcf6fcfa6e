"""The hat band. Each hat sounds in its own way when its wearer jumps, but one jump has the wrong sound."""

from dataclasses import dataclass
from itertools import product
from typing import Self

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimbreDistance
from casewright.sources.sim.audio.signals import mixed
from casewright.sources.sim.drawing import objects
from casewright.sources.sim.drawing.animation import CAMERA, Animation, set_down
from casewright.sources.sim.drawing.characters import ROBOT_HEIGHT, ROBOT_KINDS, CartoonRobot, RobotDesign
from casewright.sources.sim.drawing.figure import Figure
from casewright.sources.sim.drawing.stage import DrawnStage
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.proofs.timing import OUTCOME_SECONDS
from casewright.sources.sim.recipe_media import CLIP_AND_SOUND
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.drawn import sound_effects
from casewright.sources.sim.recipes.drawn.rules import Rule, changing
from casewright.sources.sim.recipes.drawn.sound_effects import EFFECTS, ScoreDistance, effect
from casewright.sources.sim.sound import SimulatedSound
from casewright.sources.sim.take import Clip, Option, SegmentationCache, Still, Take
from casewright.sources.sim.world import World

_STANDS, _ROBOTS, _HATS = range(1, 4)  # layers
_SCALE, _FEET_Y, _JUMP = 2.1, 304, 44
_HAT_Y = _FEET_Y - _SCALE * ROBOT_HEIGHT + 5
_TRADE = 0.55  # seconds


@dataclass(frozen=True)
class _Turn:
    """One jump: its time, the player who makes it, and the hat that the player has on."""

    time: float
    player: int
    hat: int


@dataclass(frozen=True)
class _Routine:
    """What happens in every twin, whichever robot is which player.

    Player n starts in hat n. `trades` has, by its time, the player who has each hat after a trade.
    """

    turns: list[_Turn]
    trades: dict[float, Rule]
    seconds: float

    @classmethod
    def draw(cls, stage: DrawnStage) -> Self:
        rng, count, beat = stage.rng, stage.level["robots"], stage.level["beat"]
        time, wearers, turns, trades = rng.uniform(0.15, 0.25), list(range(count)), list[_Turn](), {}
        for number in range(stage.level["rounds"]):
            if 0 < number <= stage.level["trades"]:
                passes = changing(rng, count, 2)
                trades[time - 0.07] = wearers = [passes[player] for player in wearers]
                time += _TRADE
            for player in rng.permutation(count).tolist():
                turns.append(_Turn(round(time, 2), player, wearers.index(player)))
                time += beat
        return cls(turns, trades, round(time + 0.1, 1))


@dataclass(frozen=True)
class _Band:
    """The figures that twins share. The robots stand at `xs`."""

    world: World
    xs: list[float]
    robots: list[RobotDesign]
    hats: list[Figure]

    @classmethod
    def build(cls, stage: DrawnStage) -> Self:
        world, rng, count = stage.backdrop(), stage.rng, stage.level["robots"]
        xs = stage.row(count, (530, 590))
        for x in xs:
            set_down(world, objects.drum_stand(), (x, _FEET_Y), _STANDS)
        colours, kinds = stage.colours(count, but="red"), rng.permutation(ROBOT_KINDS).tolist()
        robots = [RobotDesign.of(colour, kind, _SCALE) for colour, kind in zip(colours, kinds, strict=False)]
        return cls(world, xs, robots, [objects.hat(str(name)) for name in rng.permutation(list(objects.HATS))[:count]])

    def clip(self, routine: _Routine, cast: Rule, jump: float) -> Clip:
        """Return the clip in which player n is robot `cast[n]`, and a jump lasts this many seconds."""
        animation, lines = Animation(self.world, routine.seconds), objects.sound_lines()
        robots = [
            CartoonRobot(animation, each, (x, _FEET_Y), _ROBOTS) for each, x in zip(self.robots, self.xs, strict=True)
        ]
        marks = [animation.add(lines, (0, -48 * _SCALE), parent=robot.trunk) for robot in robots]
        hats = [animation.add(hat, (self.xs[at], _HAT_Y), _HATS) for hat, at in zip(self.hats, cast, strict=True)]
        for mark in marks:
            mark.hide()
        for time, wearers in routine.trades.items():
            for hat, player in zip(hats, wearers, strict=True):
                across = self.xs[cast[player]] - hat.place[0]
                hat.move((time, time + _TRADE), (self.xs[cast[player]], _HAT_Y), 25 * (across < 0) + 85 * (across > 0))
        for turn in routine.turns:
            span, robot = (turn.time - 0.03, turn.time + jump), cast[turn.player]
            robots[robot].jump(span, height=_JUMP)
            hats[turn.hat].bounce(span, _JUMP + 12)
            marks[robot].show(turn.time)
            marks[robot].hide(span[1])
        return Clip(animation.motion(), CAMERA, routine.seconds)


@dataclass(frozen=True)
class _Recordings:
    """For each player: the turn at which its sound is wrong, the track with that mistake, and the track's score."""

    wrong: list[_Turn]
    tracks: list[Array]
    expected: list[ScoreDistance]

    @classmethod
    def make(cls, stage: DrawnStage, routine: _Routine, world: World) -> Self:
        rng, count, acoustics = stage.rng, stage.level["robots"], Acoustics.of(world, stage.rng)
        names = [str(name) for name in rng.permutation(list(EFFECTS))[: count + 1]]
        sounds = {name: effect(name, rng) for name in names}
        timbres = {name: TimbreDistance([acoustics.record(effect(name, rng)) for _ in range(3)]) for name in names}
        wrong, scores = [], []
        for player in range(count):
            own = [turn for turn in routine.turns[count:] if turn.player == player and turn.time < OUTCOME_SECONDS]
            wrong.append(own[rng.integers(len(own))])
            instead = (wrong[-1].hat + rng.integers(1, count)) % count if stage.level["borrowed"] else count
            scores.append([(turn.time, names[instead if turn is wrong[-1] else turn.hat]) for turn in routine.turns])
        tracks = [mixed(routine.seconds, [(time, sounds[name]) for time, name in score]) for score in scores]
        return cls(
            wrong, [acoustics.record(each) for each in tracks], [ScoreDistance(each, timbres) for each in scores]
        )


@recipe(
    levels=Ladder(
        easy=level(4, 1, robots=2, rounds=2, trades=0, beat=1.0, borrowed=False),
        medium=level(4, 2, robots=2, rounds=3, trades=1, beat=0.7, borrowed=True),
        hard=level(9, 3, robots=3, rounds=3, trades=2, beat=0.5, borrowed=True),
    ),
    foregrounds=("toy_robot",),
    media=CLIP_AND_SOUND,
    drawn=True,
)
def hat_band(stage: DrawnStage, segmentation: SegmentationCache) -> list[Take]:
    """The sound says at which turn the mistake is, and the clip says whose turn that is.

    The first round shows each hat's sound. A `borrowed` wrong sound is another hat's, and any other is a new one.
    """
    band, routine, count = _Band.build(stage), _Routine.draw(stage), stage.level["robots"]
    heard, order = _Recordings.make(stage, routine, band.world), stage.rng.permutation(count)
    casts = [np.roll(order, shift).tolist() for shift in range(count)]
    clips = [band.clip(routine, cast, 0.8 * stage.level["beat"]) for cast in casts]
    cue = routine.turns[0].time - 0.05, routine.turns[-1].time + sound_effects.SECONDS
    mistakes = sorted(routine.turns.index(turn) + 1 for turn in heard.wrong)
    first = [turn.hat for turn in routine.turns[:count]]
    layout = f"hats in the order {[first.index(turn.hat) + 1 for turn in routine.turns]}, mistakes at turns {mistakes}"
    takes = []
    for (cast, clip), player in product(zip(casts, clips, strict=True), range(count)):
        world, time = clip.motion.world, heard.wrong[player].time
        labels = [band.robots[robot].trunk.name for robot in cast]
        sound = SimulatedSound(heard.tracks[player], cue, dict(zip(labels, heard.expected, strict=True)))
        takes.append(
            Take(
                motion=clip.motion,
                camera=CAMERA,
                inputs={"video": clip, "audio": sound},
                ending=Still(world, CAMERA, clip.motion.at(time + 0.2)),
                outcome=labels[player],
                setup={"task": "contradiction", "hats_move": bool(routine.trades), "style": stage.style_name},
                result={
                    "wrong": labels[player],
                    "wrong_at": time,
                    "heard": [name for _, name in heard.expected[player].score],
                },
                target=labels[player],
                shows={"video": [*labels, *(hat.name for hat in band.hats)]},
                decided_at=time,
                options={
                    label: Option({"wrong": label}, world.bodies[label], track)
                    for label, track in zip(labels, heard.tracks, strict=True)
                },
                layout=layout,
            )
        )
    return takes
