"""The offscreen recipe in which a ball starts a row of dominoes that has gaps in it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, moved, pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import OutcomeJudge, tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import Rng, apparatus, school, tabletop, tracks
from casewright.sources.sim.recipes.events.families import endings, glance_away, offscreen
from casewright.sources.sim.recipes.events.staging import Event, directions, fit_camera, options_of
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import Option, SegmentationCache, Take
from casewright.sources.sim.world import Body, Joint, State, World

_FIRST, _STEP = 0.08, 0.04  # from the ramp to the first domino, and between neighbours
_USUAL = 0.085  # the height of most dominoes
# For each width of gap, the heights of a domino that falls short of the next, and of one that reaches it.
_GAPS = {0.06: (0.042, _USUAL), 0.11: (_USUAL, 0.15)}
_NO_SLIP = Joint("hinge", (0, 1, 0), (tracks.DOMINO_THICKNESS / 2, 0, 0), (0, 90))  # so that none slides over a gap
_LEVELS = Ladder(
    easy=level(1, 1, gaps=[]),
    medium=level(3, 2, gaps=[1, 1, 2]),
    hard=level(3, 3, gaps=[1, 2, 3]),
)


@offscreen(_LEVELS, "dominoes")
def domino_run(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A ball rolls down a ramp toward a row of dominoes. The run stops at a gap that is too wide for its domino."""
    return (_many_gaps if stage.level["gaps"] else _one_gap)(stage, segmentation)


def _one_gap(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage a row of equal dominoes, which may bend. Its one gap is either slight or far too wide."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    count, bend = int(rng.integers(6, 12)), rng.uniform(-5, 4)
    gap_after, gap = int(rng.integers(3, count - 1)), rng.choice([0.06, 0.17])
    foot = pose((-side * rng.uniform(0, 0.25), rng.uniform(-0.2, -0.1), TOP), (0, 0, 90 - 90 * side))
    ramp, ball = _ramp_and_ball(world, foot, m.paints(rng, 1)[0], rng.uniform(4.6, 5.2))
    spot, dominoes = foot @ pose((_FIRST, 0, 0)), []
    for index in range(1, count + 1):
        dominoes.append(world.place(tabletop.domino(rng), spot, moves="free", part_of="row of dominoes"))
        spot = spot @ pose((gap if index == gap_after else _STEP, 0, 0), (0, 0, side * bend))
    options = {f"{n} of {count} fall": Option({"fallen": n, "standing": count - n}) for n in (gap_after, count)}

    def judge(state: State) -> str | None:
        return outcome if (outcome := f"{_fallen(state, dominoes)} of {count} fall") in options else None

    landing = np.array([moved((0.06, 0, 0), spot), moved((0.65, 0, 0), foot)])  # wide, to keep clear of any bench
    camera = fit_camera(stage, [landing, *(body.corners() for body in (ramp, ball, *dominoes))], -21, -side * 18)
    route = glance_away(stage, camera, -side)
    event = Event(world, route, dominoes[0], judge, [ball, ramp], options, ball, f"a gap after {gap_after} of {count}")
    return [
        event.take(
            simulate(world, route.seconds, coarse=True), segmentation, {"ball": ball.label, **directions(route)}, {}
        )
    ]


def _many_gaps(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage a row that crosses three painted patches, with gaps on each. Twins differ in the dominoes' heights."""
    room, side, rng = stage.room(), stage.side(), stage.rng
    counts = rng.permutation(stage.level["gaps"])
    gaps = rng.permutation(np.resize(list(_GAPS), counts.sum()))
    steps = [_STEP, _STEP, *(step for gap in gaps for step in (_STEP, gap + tracks.DOMINO_THICKNESS))]
    places = _FIRST + np.cumsum([0, *steps])  # the domino before gap n has the index 3 + 2n
    foot = pose((side * (0.11 - places[-1] / 2), rng.uniform(-0.2, -0.14), TOP), (0, 0, 90 - 90 * side))
    colour, *colours = m.paints(rng, 4)
    ramp, ball = _ramp_and_ball(room, foot, colour, rng.uniform(4.6, 5.2))
    edges = [_FIRST - 0.02, *(places[2 + 2 * np.cumsum(counts)] - 0.025)]
    patches = [
        room.place(school.patch(paint, far - near), foot @ pose(((near + far) / 2, side * 0.07, 0)))
        for paint, (near, far) in zip(colours, pairwise(edges), strict=True)
    ]
    above = moved([(x, 0, 0.16) for x in (0, places[-1] + 0.08)], foot)
    route = glance_away(
        stage, fit_camera(stage, [above, *(each.corners() for each in (ramp, *patches))], -17, sway=3), -side
    )
    owners, takes = np.repeat(np.arange(len(patches)), counts), []
    layout = f"{counts.tolist()} gaps on the patches, the wide ones at {np.flatnonzero(gaps > min(_GAPS)).tolist()}"
    for index in endings(stage, len(patches)):
        world, heights = room.copy(), _heights(rng, gaps, int(rng.choice(np.flatnonzero(owners == index))))
        dominoes = [
            world.place(tracks.plain_domino(tall), foot @ pose((x, 0, 0)), moves=_NO_SLIP, part_of="row of dominoes")
            for x, tall in zip(places, heights, strict=True)
        ]
        judge = _last_to_fall(dominoes, [patches[owner] for owner in owners])
        event = Event(world, route, dominoes[0], judge, [ball, ramp, *patches], options_of(patches), ball, layout)
        setup = {"ball": ball.label, **directions(route)}
        takes.append(event.take(simulate(world, route.seconds, coarse=True), segmentation, setup, {}))
    return takes


def _ramp_and_ball(world: World, foot: Array, colour: str, slope: float) -> tuple[Body, Body]:
    ramp, prop = world.place(apparatus.ramp(0.26, slope), foot), tabletop.striped_ball(colour)
    prop.mass = 0.04
    return ramp, world.place(prop, foot @ pose(apparatus.on_ramp(0.23, slope)), moves="free")


def _heights(rng: Rng, gaps: Array, stop: int) -> list[float]:
    """Return the dominoes' heights for a run that crosses each gap before `stop`, and not that one."""
    reaches = [index < stop or (index > stop and rng.random() < 0.5) for index in range(len(gaps))]
    before_gaps = (_GAPS[gap][int(reach)] for gap, reach in zip(gaps, reaches, strict=True))
    return [_USUAL, _USUAL, *(tall for own in before_gaps for tall in (_USUAL, own)), _USUAL]


def _fallen(state: State, dominoes: Sequence[Body]) -> int:
    return sum(tilt(state, domino) > 20 for domino in dominoes)


def _last_to_fall(dominoes: Sequence[Body], patches: Sequence[Body]) -> OutcomeJudge:
    """Return a judge that names the patch of the gap at which the run has stopped. `patches` has one for each gap."""
    stops = {4 + 2 * index: patch.label for index, patch in enumerate(patches)}

    def judge(state: State) -> str | None:
        count = _fallen(state, dominoes)
        return stops[count] if count in stops and tilt(state, dominoes[count - 1]) > 70 else None

    return judge
