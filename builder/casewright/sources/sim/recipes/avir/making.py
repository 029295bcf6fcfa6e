"""Making. Robots nail, saw and drill."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.signals import Span, mixed
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import NotYetShown
from casewright.sources.sim.recipe_media import CLIP_AND_SOUND
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.adr.picture import outline, quiet_room
from casewright.sources.sim.recipes.avir.benches import Job, ToolChanger, Worker, robot_shell, staggered_stations
from casewright.sources.sim.recipes.avir.job_sounds import JobSounds
from casewright.sources.sim.recipes.avir.tool_actions import TOOL_ACTIONS, Station, ToolAction, Work, Workpiece
from casewright.sources.sim.recipes.avir.turns import NUMBERS, Turns, pattern, rotations
from casewright.sources.sim.recipes.avir.twins import (
    audio_continuation_take,
    contradiction_takes,
    followed_by,
    input_seconds,
    with_options,
)
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import Clip, SegmentationCache, Take
from casewright.sources.sim.world import Body, State, World

_RIVALS = ("hammer", "tool", "drill", "saw")
_PARTNERS = {name: [other for other in TOOL_ACTIONS if other != name] for name in TOOL_ACTIONS}


def _camera(stage: Stage, workers: Collection[Worker]) -> Camera:
    points = outline([body for each in workers for body in (each.job.piece.body, each.tool)])
    headroom = points[points[:, 2].argmax()] + (0, 0, 0.07)
    return Camera.fitting(
        np.vstack([points, headroom]), 90 + stage.rng.uniform(-16, 16), stage.rng.uniform(-24, -12), 0.9
    )


def _row_layout(row: Sequence[Station]) -> str:
    return f"{len(row)} robots that face {'one way' if row[0].way == row[-1].way else 'each other'}"


@recipe(
    levels=Ladder(
        easy=level(4, 1, robots=2, turns=1, pauses=0, pace=1.4),
        medium=level(4, 2, robots=2, turns=3, pauses=1, pace=0.5),
        hard=level(9, 3, robots=3, turns=3, pauses=3, pace=0.44),
    ),
    foregrounds=tuple(TOOL_ACTIONS),
    media=CLIP_AND_SOUND,
)
def silent_tool(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Robots take turns at one kind of job. One of the turns is not heard."""
    world, rng, job = quiet_room(stage, _RIVALS), stage.rng, TOOL_ACTIONS[str(stage.scene.foreground)]
    row, shell = staggered_stations(stage, [job] * stage.level["robots"]), robot_shell(rng)
    workers = [Worker.mount(world, rng, job(Workpiece.place(world, station, [job])), shell) for station in row]
    camera, turns, duration = (
        _camera(stage, workers),
        Turns.draw(rng, len(row), stage.level),
        0.75 * stage.level["pace"],
    )
    seconds, clips, schedules = input_seconds(turns.starts[-1] + duration + 0.2), [], []
    for parts in rotations(range(len(row))):
        strokes = ([each for start in turns.of(part) for each in job.strokes(start, duration)] for part in parts)
        works = list(zip(workers, map(Work, strokes), strict=True))
        actions = [each for worker, work in works for each in worker.actions(work)]
        clips.append(Clip(simulate(world, seconds, actions, coarse=True), camera, seconds))
        schedules.append({worker.tool.label: job.heard(work.strokes) for worker, work in works})
    # One sound serves every turn, so only timing tells which tool is heard.
    acoustics, sound = Acoustics.of(world, rng), job.sound(rng, job.strokes(0, duration), round(duration + 0.5, 1))
    tracks = [
        acoustics.record(mixed(seconds, [(start, sound) for turn, start in enumerate(turns.starts) if turn != silent]))
        for silent in turns.marked
    ]
    once, layout = (
        stage.level["turns"] > 1,
        f"{_row_layout(row)}, {stage.scene.foreground}, order {pattern(turns.parts)}",
    )
    takes = contradiction_takes(clips, schedules, tracks, [each.job.piece.body.label for each in workers], once)
    usual = dict.fromkeys(schedules[0], sound)
    return [with_options(take, layout, usual, count=NUMBERS[len(row)], once=once) for take in takes]


@dataclass(frozen=True)
class _NextJobs:
    """A clip, and for each job its tool, the piece that awaits it, and the whole motion in which it is done next."""

    clip: Clip
    tools: Mapping[Job, Body]
    awaiting: Mapping[Job, ToolAction]
    motions: Mapping[Job, Motion]
    hand: Body | None = None  # of the robot, if one does every job

    def worked_on(self, state: State) -> str | None:
        begun = [each.piece.body.label for job, each in self.awaiting.items() if each.begun(state, self.tools[job])]
        return begun[0] if len(begun) == 1 else None


def _own_tools(stage: Stage, room: World, jobs: Sequence[Job], period: Span) -> tuple[list[_NextJobs], str]:
    """Return clips in which each robot lowers its own tool onto its own piece, and their layout."""
    row, shell, worlds = staggered_stations(stage, jobs), robot_shell(stage.rng), [room.copy() for _ in jobs]
    benches = [
        {
            job: Worker.mount(world, stage.rng, job(Workpiece.place(world, station, [job])), shell, above=0.08)
            for job, station in zip(order, row, strict=True)
        }
        for world, order in zip(worlds, rotations(jobs), strict=True)
    ]
    camera, found = _camera(stage, [worker for bench in benches for worker in bench.values()]), []
    seconds, lowering = input_seconds(0), [(0.1, 1.4), (1.5, 2.8)][:: stage.side()]
    for world, bench in zip(worlds, benches, strict=True):
        motions = {}
        for heard in jobs:
            work = Work(heard.strokes(seconds + period[0], period[1]), through=True)
            turns = zip(bench.items(), lowering, strict=True)
            actions = [each for (job, own), at in turns for each in own.actions(work if job is heard else Work(), at)]
            motions[heard] = simulate(world, work.strokes[-1][1] + 0.5, actions, coarse=True)
        tools, awaiting = {job: bench[job].tool for job in jobs}, {job: bench[job].job for job in jobs}
        found.append(_NextJobs(Clip(motions[jobs[0]], camera, seconds), tools, awaiting, motions))
    return found, _row_layout(row)


def _shared_tools(stage: Stage, world: World, jobs: Sequence[Job], period: Span) -> tuple[list[_NextJobs], str]:
    """Return clips in which one robot rests each tool on every piece but the one that awaits it, and their layout."""
    bench, rng, count = ToolChanger.build(stage, world, jobs), stage.rng, len(jobs)
    camera = Camera.fitting(bench.points, 90 + rng.uniform(-6, 6), rng.uniform(-22, -16), 0.96)
    order, found = [jobs[index] for index in rng.permutation(count)], []
    for pieces in rotations(rng.permutation(count).tolist()):
        left = dict(zip(order, pieces, strict=True))
        robot = bench.trying([(job, [at for at in rng.permutation(count) if at != left[job]]) for job in order])
        seconds = input_seconds(robot.time + 0.05)
        trying, motions = simulate(world, seconds, bench.actions(robot), coarse=True), {}
        awaiting = {job: job(bench.pieces[left[job]]) for job in jobs}
        for job, action in awaiting.items():
            doing = bench.doing(action, Work(job.strokes(*period), through=True))
            motions[job] = followed_by(trying, simulate(world, sum(period) + 0.5, doing, coarse=True))
        found.append(_NextJobs(Clip(trying, camera, seconds), bench.tools, awaiting, motions, robot.hand))
    return found, f"1 robot and {count} pieces, tried with {' then '.join(job.__name__.lower() for job in order)}"


@recipe(
    levels=Ladder(
        easy=level(4, 1, tools=2, one_robot=False, matched_sounds=False),
        medium=level(4, 2, tools=2, one_robot=True, matched_sounds=True),
        hard=level(9, 3, tools=3, one_robot=True, matched_sounds=True),
    ),
    claims=(NotYetShown,),
    foregrounds=tuple(TOOL_ACTIONS),
    partners=_PARTNERS,
    media=CLIP_AND_SOUND,
)
def heard_job(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """The clip shows which workpiece awaits which tool. The sound is that of the job which is done next."""
    room, rng, names = quiet_room(stage, _RIVALS), stage.rng, [str(stage.scene.foreground)]
    others, one_robot = _PARTNERS[names[0]], stage.level["one_robot"]
    names += others if stage.level["tools"] > 2 else [str(rng.choice(stage.companions.among(others)))]
    jobs = [TOOL_ACTIONS[name] for name in rng.permutation(names)]
    start = rng.uniform(1.2, 1.4) if one_robot else rng.uniform(0.4, 0.7)
    period = (round(start, 1), round(rng.uniform(1.8, 2.2), 1))
    sounds = JobSounds(rng, Acoustics.of(room, rng), jobs, period, stage.level["matched_sounds"])
    clips, layout = (_shared_tools if one_robot else _own_tools)(stage, room, jobs, period)
    layout, takes = layout if one_robot else f"{layout}, {' and '.join(sorted(names))}", []
    for each in clips:
        pieces = {action.piece.body.label: job for job, action in each.awaiting.items()}
        usual, shows = (
            {label: sounds.usual[job] for label, job in pieces.items()},
            [t.label for t in each.tools.values()],
        )
        for job, motion in each.motions.items():
            sound, tool = sounds.sound(job, pieces), each.tools[job].label
            take = audio_continuation_take(each.clip, sound, motion, each.worked_on, shows, tool=tool)
            takes.append(replace(with_options(take, layout, usual, one_robot=one_robot), mover=each.hand))
    return takes
