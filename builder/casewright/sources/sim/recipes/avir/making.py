"""Making. Robots nail, saw, drill and stack."""

from collections.abc import Collection, Sequence

import numpy as np

from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimbreDistance
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import OutcomeJudge
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import NotYetShown
from casewright.sources.sim.props import robot_parts, woodwork
from casewright.sources.sim.recipe_media import CLIP_AND_SOUND
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.adr.picture import outline, quiet_room
from casewright.sources.sim.recipes.avir.tool_actions import TOOL_ACTIONS, Station, ToolAction, WorkPeriod
from casewright.sources.sim.recipes.avir.twins import SpokenCommands, audio_continuation_take, contradiction_takes
from casewright.sources.sim.robot import Robot, RobotOptions
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.sound import SimulatedSound, between
from casewright.sources.sim.take import Clip, SegmentationCache, Take
from casewright.sources.sim.world import Body, State, World

_RIVALS = ("hammer", "tool", "drill", "saw")
_RENDITIONS = 6
_BLOCK = 0.05
_PARTNERS = {name: [other for other in TOOL_ACTIONS if other != name] for name in TOOL_ACTIONS}


def _stations(stage: Stage) -> list[Station]:
    """Return the places of two workpieces of one kind. The robots face each other, or the same way."""
    rng, side = stage.rng, stage.side()
    kind, shell = str(rng.choice(list(woodwork.WORKPIECES))), robot_parts.SHELLS[rng.integers(len(robot_parts.SHELLS))]
    ways, apart = (((1, -1), 0.16), ((side, side), 0.23))[rng.integers(2)]
    places = [(way * apart, -0.1 + 0.03 * way * side + rng.uniform(-0.01, 0.01), TOP) for way in (-1, 1)]
    colours = materials.paints(rng, 2, but="red")
    return [
        Station(at=at, way=way, kind=kind, colour=colour, shell=shell)
        for at, way, colour in zip(places, ways, colours, strict=True)
    ]


def _camera(stage: Stage, jobs: Collection[ToolAction]) -> Camera:
    points = outline([body for job in jobs for body in (job.piece, job.tool)])
    headroom = points[points[:, 2].argmax()] + (0, 0, 0.07)
    return Camera.fitting(
        np.vstack([points, headroom]), 90 + stage.rng.uniform(-20, 20), stage.rng.uniform(-24, -12), 0.86
    )


def _work_period(job: type[ToolAction], start: float, seconds: float, through: bool = False) -> WorkPeriod:
    return WorkPeriod(start, seconds, max(round(seconds / job.STROKE), 1), through)


@recipe(cases=4, foregrounds=tuple(TOOL_ACTIONS), media=CLIP_AND_SOUND)
def silent_tool(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Two robots do one kind of job in turn. Only the earlier or the later is heard."""
    world, rng, kind = quiet_room(stage, _RIVALS), stage.rng, TOOL_ACTIONS[str(stage.scene.foreground)]
    jobs = [kind(world, rng, station) for station in _stations(stage)]
    camera, duration = _camera(stage, jobs), rng.uniform(0.8, 1.1)
    starts = np.cumsum([rng.uniform(0.15, 0.35), duration + rng.uniform(0.2, 0.35)]).tolist()
    periods, seconds = [_work_period(kind, start, duration) for start in starts], round(starts[1] + duration + 0.35, 1)
    clips, schedules = [], []
    for order in (periods, periods[::-1]):
        turns = list(zip(jobs, order, strict=True))
        motion = simulate(world, seconds, [action for job, work in turns for action in job.actions(work)])
        clips.append(Clip(motion, camera, seconds))
        schedules.append({job.tool.label: job.heard(motion, work) for job, work in turns})
    # One voice serves both tracks, which differ only in when it is heard.
    acoustics, voice = Acoustics.of(world, rng), rng.integers(2**32)
    tracks = [
        acoustics.record(kind.sound(np.random.default_rng(voice), times, work.beats[-1], seconds))
        for times, work in zip(schedules[0].values(), periods, strict=True)
    ]
    return contradiction_takes(clips, schedules, tracks, [job.piece.label for job in jobs])


def _worked_on(jobs: Sequence[ToolAction]) -> OutcomeJudge:
    def judge(state: State) -> str | None:
        begun = [job.piece.label for job in jobs if job.begun(state)]
        return begun[0] if len(begun) == 1 else None

    return judge


@recipe(
    cases=4,
    claims=(NotYetShown,),
    foregrounds=tuple(TOOL_ACTIONS),
    partners=_PARTNERS,
    media=CLIP_AND_SOUND,
)
def heard_job(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Two robots bring different tools to their work. The sound is that of the job which is done next."""
    room, rng, first = quiet_room(stage, _RIVALS), stage.rng, str(stage.scene.foreground)
    second = str(rng.choice(stage.companions.among(_PARTNERS[first])))
    kinds = [TOOL_ACTIONS[first], TOOL_ACTIONS[second]][:: stage.side()]
    stations, ready, duration = _stations(stage), rng.uniform(0.8, 1.1), rng.uniform(1.4, 1.9)
    seconds, acoustics, start = round(ready + 0.3, 1), Acoustics.of(room, rng), rng.uniform(0.4, 0.9)
    cue = (start - 0.02, start + duration + 0.2)

    def recorded(kind: type[ToolAction]) -> Array:
        *times, end = _work_period(kind, start, duration).beats
        return acoustics.record(kind.sound(rng, times, end, round(cue[1] + 0.3, 1)))

    tracks = {kind: recorded(kind) for kind in kinds}
    timbres = {kind: TimbreDistance([between(recorded(kind), *cue) for _ in range(_RENDITIONS)]) for kind in kinds}
    worlds = [room.copy(), room.copy()]
    benches = [
        [kind(world, rng, station, above=0.06) for kind, station in zip(order, stations, strict=True)]
        for world, order in zip(worlds, (kinds, kinds[::-1]), strict=True)
    ]
    camera, takes = _camera(stage, [*benches[0], *benches[1]]), []
    for world, jobs in zip(worlds, benches, strict=True):
        motions = {}
        for kind in kinds:
            work = _work_period(kind, seconds + 0.25, duration, through=True)
            actions = [each for job in jobs for each in job.actions(work if type(job) is kind else None, ready)]
            motions[kind] = simulate(world, work.beats[-1] + 0.5, actions, coarse=True)
        clip, tools = Clip(motions[kinds[0]], camera, seconds), [job.tool.label for job in jobs]
        expected = {job.piece.label: timbres[type(job)] for job in jobs}
        for kind, motion in motions.items():
            sound = SimulatedSound(tracks[kind], cue, expected)
            heard = next(job.tool.label for job in jobs if type(job) is kind)
            takes.append(audio_continuation_take(clip, sound, motion, _worked_on(jobs), tools, tool=heard))
    return takes


def _building_site(stage: Stage, world: World) -> tuple[Body, list[Body], Robot]:
    """Place a tower, two blocks and a robot. The tower is to one side, so the hand can pass between blocks."""
    rng, side, apart = stage.rng, stage.side(), stage.rng.uniform(0.06, 0.08)
    tower = world.place(woodwork.tower(rng, _BLOCK), (side * (apart + 0.17), rng.uniform(-0.2, -0.02), TOP))
    blocks = [
        world.place(woodwork.brick(colour, _BLOCK), (way * apart, rng.uniform(-0.2, -0.15), TOP), moves="free")
        for way, colour in zip((-1, 1), materials.paints(rng, 2), strict=True)
    ]
    base, grip = (-side * 0.24, 0.1, TOP), (0, -0.17, TOP + 0.11)
    return tower, blocks, Robot.mount(world, base, grip, (0, 0, 90), RobotOptions(width=_BLOCK + 0.024))


def _picked_up(robot: Robot, block: Body) -> Robot:
    over = block.centre + (0, 0, 0.06)
    return robot.move(over, 0.25).move(block.centre + (0, 0, 0.008), 0.15).grasp(block, _BLOCK)


@recipe(cases=4, claims=(NotYetShown,), foregrounds=("block_tower",), speaks=True, media=CLIP_AND_SOUND)
def called_block(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A robot lifts each of two blocks and puts it back. A voice has it stack the earlier or the later one."""
    world, rng = stage.room(), stage.rng
    tower, blocks, robot = _building_site(stage, world)
    summit, commands = tower.pose[:3, 3] + (0, 0, tower.prop.size[2]), SpokenCommands(stage, world)
    points = np.vstack([outline([tower, *blocks]), summit + (0, 0, 0.12), robot.grip + (0, 0, 0.1)])
    camera, takes = Camera.fitting(points, 90 + rng.uniform(-18, 18), rng.uniform(-26, -14), 0.85), []

    def stacked(state: State) -> str | None:
        on_top = [block.label for block in blocks if np.linalg.norm(state[block.name][:3, 3] - summit) < 0.006]
        return on_top[0] if len(on_top) == 1 else None

    for order in (blocks, blocks[::-1]):
        tried = robot
        for block in order:
            tried = _picked_up(tried, block).shift((0, 0, 0.06), 0.25).shift((0, 0, -0.06), 0.25)
            tried = tried.release(_BLOCK + 0.024).shift((0, 0, 0.055), 0.15)
        tried = tried.move(robot.grip, 0.25)
        motions, seconds = {}, round(tried.time + 0.05, 1)
        for block in blocks:
            above = summit + (0, 0, _BLOCK + 0.02)
            arm = _picked_up(tried.until(seconds + 0.1), block).move((*block.centre[:2], above[2]), 0.35)
            arm = arm.move(above, 0.5).move(summit + (0, 0, _BLOCK / 2 + 0.009), 0.25).release().move(above, 0.25)
            motions[block] = simulate(world, arm.time + 0.1, arm.actions, coarse=True)
        clip = Clip(motions[blocks[0]], camera, seconds)
        lifted = sorted(blocks, key=lambda block: np.argmax(clip.motion.poses[block.name][:, 2, 3] > TOP + 0.02))
        for index, line in enumerate(commands.lines):
            sound = commands.sound(index, [block.label for block in lifted])
            takes.append(
                audio_continuation_take(clip, sound, motions[lifted[index]], stacked, [tower.label], spoken=line)
            )
    return takes
