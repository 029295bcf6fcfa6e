"""Cues. Two or three balls roll down ramps."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array, moved
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.impacts import clatter, voices
from casewright.sources.sim.audio.signals import mixed
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import Impact
from casewright.sources.sim.proofs.course import NotYetShown, Robust
from casewright.sources.sim.props import Rng, apparatus, barriers
from casewright.sources.sim.props.lane_mat import lane_mat
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipe_media import CLIP_AND_SOUND
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.adr.picture import outline
from casewright.sources.sim.recipes.avir.buzzer import Buzzer
from casewright.sources.sim.recipes.avir.lanes import LANE_WIDTH, Gates, Lane, LaneCourse, rolling
from casewright.sources.sim.recipes.avir.signs import ASIDE, draw_shuffles
from casewright.sources.sim.recipes.avir.turns import NUMBERS, Turns, pattern, rotations
from casewright.sources.sim.recipes.avir.twins import (
    SpokenCommands,
    audio_continuation_take,
    contradiction_takes,
    followed_by,
    input_seconds,
    with_options,
)
from casewright.sources.sim.recipes.vdr.twins import ticks
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import Clip, SegmentationCache, Take
from casewright.sources.sim.world import Body, World

_TARGETS = ("bottle", "tin_can", "mug", "wooden_block")
_AFTER = 0.1  # seconds for which a clip goes on once everything is at rest


def _target_lanes(stage: Stage, world: World, course: LaneCourse, opposed: bool) -> list[tuple[Lane, Body]]:
    """Place lanes across the view, each with a target at its foot. A nearer target stands clear of the lanes behind."""
    struck, side, placed = stage.prop(str(stage.rng.choice(_TARGETS))), stage.side(), []
    beyond = apparatus.on_ramp(course.last, course.slope)[0] + BALL_RADIUS - struck.bounds[0, 0]
    for row, colour in enumerate(materials.paints(stage.rng, stage.level["balls"], but="red")):
        way = side * (-1) ** row if opposed else side
        foot = (way * (course.length / 2 + (0.05 if opposed else 0.1) * row), 0.06 - 0.16 * row, TOP)
        lane = Lane.build(world, course, foot, 90 - 90 * way, colour)
        placed.append((lane, world.place(struck, moved((beyond, 0, 0), lane.ramp.pose), 90 - 90 * way)))
    return placed


def _strike(rng: Rng, world: World, ball: Body, struck: Body) -> Array:
    hits = [Impact(0, (ball.name, struck.name), 1)]
    return clatter(hits, voices(world, hits, rng), 1.5, rng)


@recipe(
    levels=Ladder(
        easy=level(4, 1, balls=2, turns=1, pauses=0, pace=1.45),
        medium=level(4, 2, balls=2, turns=3, pauses=1, pace=0.44),
        hard=level(9, 3, balls=3, turns=3, pauses=3, pace=0.38),
    ),
    foregrounds=("ball",),
    media=CLIP_AND_SOUND,
)
def silent_strike(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """The balls take turns to roll to their next stop, and at last to a target. One of the strikes is not heard."""
    world, rng, count, opposed = stage.room(), stage.rng, stage.level["balls"], stage.side() > 0
    course, turns = LaneCourse.draw(rng, stage.level["turns"], last=0.012), Turns.draw(rng, count, stage.level)
    lanes, targets = zip(*_target_lanes(stage, world, course, opposed), strict=True)
    points = outline([*targets, *(body for lane in lanes for body in (lane.ramp, lane.ball))])
    camera = Camera.fitting(points, 90 + rng.uniform(-8, 8), rng.uniform(-40, -32), 0.9)
    seconds, clips, schedules = input_seconds(turns.starts[-1] + course.settled + _AFTER), [], []
    for parts in rotations(range(count)):
        releases = [turns.of(part) for part in parts]
        clips.append(Clip(rolling(world, lanes, releases, seconds), camera, seconds))
        strikes = np.add(releases, course.roll).tolist()
        schedules.append({lane.ball.label: times for lane, times in zip(lanes, strikes, strict=True)})
    # The lanes are alike, so one pair of sounds serves them all, and only timing tells which ball is heard.
    on_stop, on_target = (_strike(rng, world, lanes[0].ball, each) for each in (lanes[0].stops[0], targets[0]))
    sounds = [
        (start + course.roll, on_target if start == turns.of(part)[-1] else on_stop)
        for start, part in zip(turns.starts, turns.parts, strict=True)
    ]
    acoustics, once = Acoustics.of(world, rng), course.hops > 1
    tracks = [acoustics.record(mixed(seconds, sounds[:turn] + sounds[turn + 1 :])) for turn in turns.marked]
    layout = f"{count} {'opposed' if opposed else 'staggered'} lanes, order {pattern(turns.parts)}"
    usual = dict.fromkeys(schedules[0], on_target)
    takes = contradiction_takes(clips, schedules, tracks, [target.label for target in targets], once)
    return [with_options(take, layout, usual, count=NUMBERS[count], once=once) for take in takes]


def _row(count: int, apart: float = LANE_WIDTH) -> Array:
    return np.asarray(apart * (np.arange(count) - (count - 1) / 2))


def _gate_camera(rng: Rng, points: Array, turn: float) -> Camera:
    return Camera.fitting(points, 90 + rng.uniform(-turn, turn), rng.uniform(-42, -34), 0.92, fov=36)


def _signs(world: World, gates: Gates, row: Array, dots: Sequence[int]) -> list[Body]:
    """Place a sign at each x of a row in front of the lanes, and a mat from each lane to its own."""
    for lane in gates.lanes:
        world.place(lane_mat(lane.colour, 0.17), (lane.ball.centre[0], gates.front, TOP))
    return [
        world.place(barriers.dot_sign(own), (x, gates.front - 0.12, TOP), moves="driven")
        for own, x in zip(dots, row, strict=False)
    ]


def _row_layout(places: int, lanes: Sequence[int]) -> str:
    """Describe which places of a row have a lane, in the same words for its mirror image."""
    row = ["lane" if place in lanes else "spare" for place in range(places)]
    return "-".join(min(row, row[::-1]))


@recipe(
    levels=Ladder(
        easy=level(4, 1, balls=2, signs=2, swaps=0, mixed_beeps=0),
        medium=level(4, 2, balls=2, signs=4, swaps=3, mixed_beeps=0),
        hard=level(9, 3, balls=3, signs=5, swaps=10, mixed_beeps=9),
    ),
    claims=(NotYetShown, Robust),
    foregrounds=("ball",),
    media=CLIP_AND_SOUND,
)
def beeped_ball(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """The balls wait at barriers. The count of beeps calls a sign, and the lane behind that sign opens."""
    world, rng, settings = stage.room(), stage.rng, stage.level
    row, at = _row(settings["signs"]), sorted(rng.permutation(settings["signs"])[: settings["balls"]].tolist())
    gates, dots = Gates.build(world, rng, LaneCourse.draw(rng, 1), row[at].tolist()), (rng.permutation(5) + 1).tolist()
    signs = _signs(world, gates, row, dots)
    camera = _gate_camera(rng, np.vstack([gates.points, outline(signs) - (0, ASIDE, 0)]), 8)
    shuffles = draw_shuffles(rng, len(signs), at, settings["swaps"])
    seconds = input_seconds(shuffles[0].seconds + _AFTER)
    arriving = rolling(world, gates.lanes, rng.uniform(0.05, 0.3, (len(at), 1)).tolist(), seconds)
    numbers = [dots[shuffles[0].orders[-1][place]] for place in at]
    buzzer = Buzzer(rng, Acoustics.of(world, rng), numbers, settings["mixed_beeps"])
    setup = {"count": NUMBERS[len(at)], "shuffled": settings["swaps"] > 0}
    setup |= {"counted": buzzer.counted} if settings["mixed_beeps"] else {}
    layout = f"{_row_layout(len(signs), at)}, {setup.get('counted', 'all')} beeps count"
    openings, takes = gates.openings(arriving), []
    for shuffle in shuffles:
        moves = shuffle.poses(signs, ticks(seconds))
        clip = Clip(replace(arriving, poses=arriving.poses | moves), camera, seconds)
        shown = [dots[shuffle.orders[-1][place]] for place in at]
        numbered = {number: lane.ball.label for number, lane in zip(shown, gates.lanes, strict=True)}
        for number in numbers:
            motion, sound = followed_by(clip.motion, openings[shown.index(number)]), buzzer.sound(number, numbered)
            take = audio_continuation_take(clip, sound, motion, gates.through, list(moves), beeps=number)
            takes.append(with_options(take, layout, None, **setup))
    return takes


@recipe(
    levels=Ladder(
        easy=level(4, 1, balls=2, turns=1, pauses=0, pace=1.45),
        medium=level(4, 2, balls=2, turns=3, pauses=0, pace=0.47),
        hard=level(9, 2, balls=3, turns=4, pauses=0, pace=0.36),
    ),
    claims=(NotYetShown, Robust),
    foregrounds=("ball",),
    speaks=True,
    media=CLIP_AND_SOUND,
)
def called_ball(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """The balls take turns to roll toward their barriers. A voice lets through the one that had a certain turn."""
    world, rng, count = stage.room(), stage.rng, stage.level["balls"]
    course, turns = LaneCourse.draw(rng, stage.level["turns"]), Turns.draw(rng, count, stage.level)
    gates = Gates.build(world, rng, course, _row(count, rng.uniform(LANE_WIDTH, 0.18)).tolist())
    camera, called, counting = _gate_camera(rng, gates.points, 28), sorted(turns.marked), course.hops > 1
    commands = SpokenCommands(stage, world, called if counting else ())
    seconds, casts = input_seconds(turns.starts[-1] + course.settled + _AFTER), rotations(range(count))
    motions = [rolling(world, gates.lanes, [turns.of(part) for part in parts], seconds) for parts in casts]
    layout = f"{count} lanes, order {pattern(turns.parts)}"
    openings, takes = gates.openings(motions[0]), []
    for parts, arriving in zip(casts, motions, strict=True):
        clip, picked = Clip(arriving, camera, seconds), [parts.index(turns.parts[turn]) for turn in called]
        for index, line in enumerate(commands.lines):
            sound = commands.sound(index, [gates.lanes[lane].ball.label for lane in picked])
            motion = followed_by(arriving, openings[picked[index]])
            take = audio_continuation_take(clip, sound, motion, gates.through, (), spoken=line)
            takes.append(with_options(take, layout, count=NUMBERS[count], counting=counting))
    return takes
