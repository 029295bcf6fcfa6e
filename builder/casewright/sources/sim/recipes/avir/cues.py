"""Cues. Two balls roll down two ramps."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from casewright.sources.sim.actions import Drive, glide, shift
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array, Vector, moved, pose
from casewright.sources.sim.audio import alarms
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimingDistance
from casewright.sources.sim.audio.impacts import clatter, voices
from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import NotYetShown, Robust
from casewright.sources.sim.props import apparatus, barriers, tabletop
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipe_media import CLIP_AND_SOUND
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.adr.picture import outline
from casewright.sources.sim.recipes.avir.twins import SpokenCommands, audio_continuation_take, contradiction_takes
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.sound import SimulatedSound
from casewright.sources.sim.take import Clip, SegmentationCache, Take
from casewright.sources.sim.world import Body, State, World

_BARRIER = 0.09  # metres up the ramp


def _lane(world: World, foot: Vector, yaw: float, length: float, slope: float, colour: str) -> tuple[Body, Body, Body]:
    """Place a ramp that runs down toward `yaw`, a ball at its top, and the peg that holds the ball."""
    ramp = world.place(apparatus.ramp(length, slope), foot, yaw)
    start = moved(apparatus.on_ramp(length - 0.04, slope), ramp.pose)
    ball = world.place(tabletop.striped_ball(colour), start, moves="free")
    peg = world.place(apparatus.stop_peg(), start + heading(yaw) * (BALL_RADIUS + 0.004) - (0, 0, 0.03), yaw, "driven")
    return ramp, ball, peg


def _release(peg: Body, time: float) -> Drive:
    return shift(peg, (0, 0, -0.037), time)


@recipe(cases=4, foregrounds=("ball",), media=CLIP_AND_SOUND)
def silent_strike(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """The balls go in turn, and each strikes a thing of one kind. Only the earlier or the later is heard."""
    world, rng, side = stage.room(), stage.rng, stage.side()
    struck = stage.prop(str(rng.choice(["bottle", "tin_can", "mug", "wooden_block"])))
    struck.mass = 0.9  # enough to stand the blow
    length, slope, run = rng.uniform(0.22, 0.3), rng.uniform(11, 15), rng.uniform(0.1, 0.15)
    outward = ((side * 0.12, -0.22, 90 - 90 * side), (-side * 0.06, 0, 90 - 90 * side))
    opposed = ((side * 0.02, -0.2, 90 - 90 * side), (-side * 0.02, 0, 90 + 90 * side))
    abreast = tuple((x - side * 0.06, -0.1, 270 + side * 35) for x in (-0.15, 0.15))
    layout, lanes = (outward, opposed, abreast)[rng.integers(3)], []
    for colour, (x, y, yaw) in zip(materials.paints(rng, 2, but="red"), layout, strict=True):
        target = world.place(struck, heading(yaw) * run + (x, y, TOP), yaw, "free")
        lanes.append((*_lane(world, (x, y, TOP), yaw, length, slope, colour), target))
    camera = Camera.fitting(outline([*lanes[0], *lanes[1]]), 90 + rng.uniform(-10, 10), rng.uniform(-36, -24), 0.85)
    starts = np.cumsum([rng.uniform(0.05, 0.45), rng.uniform(0.85, 1.15)])
    seconds = round(starts[1] + rng.uniform(1.15, 1.4), 1)
    motions = [
        simulate(world, seconds, [_release(peg, at) for (_, _, peg, _), at in zip(lanes, order, strict=True)])
        for order in (starts, starts[::-1])
    ]
    schedules = [
        {ball.label: [at] if (at := motion.first_impact(ball, target)) else [] for _, ball, _, target in lanes}
        for motion in motions
    ]
    # The lanes are alike, so the first run's sounds fit the second run too. Each case's proof checks that.
    acoustics, hits = Acoustics.of(world, rng), motions[0].impacts
    sounding = voices(world, hits, rng)
    tracks = [
        acoustics.record(clatter([hit for hit in hits if target.name in hit.bodies], sounding, seconds, rng))
        for *_, target in lanes
    ]
    clips = [Clip(motion, camera, seconds) for motion in motions]
    return contradiction_takes(clips, schedules, tracks, [target.label for *_, target in lanes])


@dataclass(frozen=True)
class _Gates:
    """Two lanes toward the viewer, each with a barrier across it and a buffer beyond. The left lane comes first."""

    world: World
    balls: list[Body]
    pegs: list[Body]
    booms: list[Body]
    points: Array

    @classmethod
    def build(cls, stage: Stage) -> Self:
        world, rng = stage.room(), stage.rng
        length, slope, apart = rng.uniform(0.27, 0.33), rng.uniform(11, 14), rng.uniform(0.065, 0.09)
        before, balls, pegs, booms = set(world.bodies), [], [], []
        for side, colour in zip((-1, 1), materials.paints(rng, 2, but="red"), strict=True):
            ramp, ball, peg = _lane(world, (side * apart, -0.12, TOP), -90, length, slope, colour)
            ball.prop.damping = 1
            hinge = moved(apparatus.on_ramp(_BARRIER, slope), ramp.pose) + (side * 0.064, 0, 0)
            world.place(barriers.boom_post(hinge[2] - TOP), (*hinge[:2], TOP))
            booms.append(world.place(barriers.boom(-side), hinge, moves="driven"))
            world.place(barriers.buffer(), (side * apart, -0.25, TOP))
            balls.append(ball)
            pegs.append(peg)
        return cls(
            world=world,
            balls=balls,
            pegs=pegs,
            booms=booms,
            points=outline([b for name, b in world.bodies.items() if name not in before]),
        )

    def camera(self, stage: Stage, *more: Body) -> Camera:
        points = np.vstack([self.points, outline(more)]) if more else self.points
        return Camera.fitting(points, 90 + stage.rng.uniform(-28, 28), stage.rng.uniform(-34, -22), 0.9)

    def run(self, world: World, starts: Vector, lane: int, opens: float) -> Motion:
        boom = self.booms[lane]
        raised = boom.pose @ pose(turn=(0, (-80, 80)[lane], 0))
        lift = Drive(boom, glide(boom.pose, [(opens, boom.pose), (opens + 0.3, raised)]))
        return simulate(world, opens + 1.5, [*map(_release, self.pegs, starts), lift], coarse=True)

    def through(self, state: State) -> str | None:
        past = [ball.label for ball in self.balls if state[ball.name][1, 3] < self.booms[0].centre[1] - BALL_RADIUS]
        return past[0] if len(past) == 1 else None

    def arrival(self, motion: Motion, ball: Body) -> int:
        """Return the first tick at which a ball touches its barrier."""
        return int(np.argmax(motion.poses[ball.name][:, 1, 3] < self.booms[0].centre[1] + BALL_RADIUS + 0.01))


@recipe(cases=4, claims=(NotYetShown, Robust), foregrounds=("ball",), media=CLIP_AND_SOUND)
def beeped_ball(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """The balls wait at barriers, in lanes that signs number. The count of beeps says which lane opens."""
    gates, rng = _Gates.build(stage), stage.rng
    counts, starts = rng.permutation(5)[:2] + 1, rng.uniform(0.05, 0.3, 2)
    first, period, seconds = rng.uniform(0.2, 0.9), rng.uniform(0.26, 0.42), round(rng.uniform(1.5, 1.8), 1)
    times = {count: first + period * np.arange(count) for count in counts.tolist()}
    cue = (first - 0.1, first + period * max(times))
    acoustics, pitch, beep = Acoustics.of(gates.world, rng), 500 * 2 ** rng.uniform(0, 2.5), rng.uniform(0.3, 0.55)
    tracks = {
        count: acoustics.record(alarms.beeps([(at, at + beep * period) for at in each], round(cue[1] + 0.5, 1), pitch))
        for count, each in times.items()
    }
    takes, camera = [], None
    for shown in (counts.tolist(), counts[::-1].tolist()):
        world = gates.world.copy()
        signs = [
            world.place(barriers.dot_sign(dots), (boom.pose[0, 3] + side * 0.068, boom.pose[1, 3] + 0.02, TOP))
            for dots, boom, side in zip(shown, gates.booms, (-1, 1), strict=True)
        ]
        camera = camera or gates.camera(stage, *signs)
        motions = {count: gates.run(world, starts, shown.index(count), seconds + 0.2) for count in tracks}
        clip = Clip(motions[shown[0]], camera, seconds)
        expected = {
            ball.label: TimingDistance(times[dots].tolist()) for ball, dots in zip(gates.balls, shown, strict=True)
        }
        for count, track in tracks.items():
            sound, labels = SimulatedSound(track, cue, expected), [sign.label for sign in signs]
            takes.append(audio_continuation_take(clip, sound, motions[count], gates.through, labels, beeps=count))
    return takes


@recipe(cases=4, claims=(NotYetShown, Robust), foregrounds=("ball",), speaks=True, media=CLIP_AND_SOUND)
def called_ball(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """The balls reach their barriers in turn. A voice lets through the one that came first, or last."""
    gates, rng = _Gates.build(stage), stage.rng
    camera, commands = gates.camera(stage), SpokenCommands(stage, gates.world)
    starts = np.cumsum([rng.uniform(0.05, 0.25), rng.uniform(0.7, 1)])
    seconds, takes = round(starts[1] + 1.1, 1), []
    for order in (starts, starts[::-1]):
        motions = [gates.run(gates.world, order, lane, seconds + 0.2) for lane in (0, 1)]
        clip = Clip(motions[0], camera, seconds)
        lanes = np.argsort([gates.arrival(clip.motion, ball) for ball in gates.balls])
        for index, line in enumerate(commands.lines):
            sound = commands.sound(index, [gates.balls[lane].label for lane in lanes])
            takes.append(audio_continuation_take(clip, sound, motions[lanes[index]], gates.through, (), spoken=line))
    return takes
