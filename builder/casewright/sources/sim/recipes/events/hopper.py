"""The offscreen recipe in which beads leave a hopper, by a chute or through one of several crossing hoses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from casewright.sources.sim.actions import Action, Motor
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, Vector, moved, pose, unit
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import OutcomeJudge
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import Rng, runs, tracks
from casewright.sources.sim.recipes.events.families import endings, glance_away, offscreen
from casewright.sources.sim.recipes.events.staging import (
    Event,
    container_of,
    directions,
    fit_camera,
    options_of,
    padded,
)
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Joint, State, World

_SPACING, _DEPTH, _DROP, _SPOUT = 0.14, 0.036, 0.15, 0.13  # between hoses, along x and y; of one bend; above the table
_STRAIGHT = 0.05  # the length of a hose below its last bend
_JITTER = 0.0015  # beads that start in one plane stay in it, and pile up until they spill
_HALF_VIEW = 0.48  # metres; a view this wide keeps the camera clear of a table's benches
_CLEARANCE = 0.003  # between a bead and its hose
_WALL_STIFFNESS, _WALL_DAMPING, _HOSE_DRAG = 500, 1.5, 0.035
_LEVELS = Ladder(easy=level(1, 1, hoses=0), medium=level(3, 2, hoses=3, bends=2), hard=level(3, 3, hoses=6, bends=3))


@dataclass
class HoseWalls(Action):
    """An action that keeps beads inside whichever funnel and hose they enter. Each path runs down from its funnel."""

    beads: Sequence[Body]
    paths: Sequence[Array]

    def prepare(self, spec: Any) -> None:
        above = np.outer(np.linspace(tracks.FUNNEL_HEIGHT, 0, 20, endpoint=False), (0, 0, 1))
        path = min(self.paths, key=lambda path: np.linalg.norm(path[0] - self.beads[0].centre))
        self._line = np.vstack([path[0] + above, path])
        self._along = unit(np.gradient(self._line, axis=0))
        widening = (tracks.FUNNEL_RADIUS - tracks.HOSE_RADIUS) / tracks.FUNNEL_HEIGHT
        self._room = _CLEARANCE + widening * (self._line[:, 2] - path[0, 2]).clip(0)
        self._ids: list[int] = []

    def apply(self, model: Any, data: Any) -> None:
        self._ids = self._ids or [model.body(bead.name).id for bead in self.beads]
        joints = model.body_jntadr[self._ids, None]
        places = data.qpos[model.jnt_qposadr[joints] + np.arange(3)]
        speeds = data.qvel[model.jnt_dofadr[joints] + np.arange(3)]
        nearest = (places @ self._line.T - (self._line**2).sum(1) / 2).argmax(1)
        offsets, along = places - self._line[nearest], self._along[nearest]
        offsets -= along * (offsets * along).sum(1, keepdims=True)
        distances = np.linalg.norm(offsets, axis=1, keepdims=True) + 1e-9
        outward, excess = offsets / distances, distances - self._room[nearest, None]
        pressure = (_WALL_STIFFNESS * excess + _WALL_DAMPING * (speeds * outward).sum(1, keepdims=True)) * (excess > 0)
        inside = (self._line[-1, 2] < places[:, 2:]) & (places[:, 2:] < self._line[0, 2])
        data.xfrc_applied[self._ids, :3] = inside * (-pressure.clip(0) * outward - _HOSE_DRAG * speeds)


@dataclass(frozen=True)
class _Feeder:
    """A hopper with its beads, and the action that opens its shutter."""

    hopper: Body
    beads: list[Body]
    opening: Motor

    def judge(self, tubs: Sequence[Body]) -> OutcomeJudge:
        """Return a judge that names the tub which holds every bead."""

        def judge(state: State) -> str | None:
            held = {container_of(state, bead, tubs) for bead in self.beads}
            return held.pop() if len(held) == 1 else None

        return judge


@offscreen(_LEVELS, "beads")
def bead_hopper(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A hopper's shutter slides open, and its beads run into a tub."""
    return (_through_hoses if stage.level["hoses"] else _down_a_chute)(stage, segmentation)


def _down_a_chute(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    world, rng = stage.room(), stage.rng
    base = pose((rng.uniform(-0.3, 0.3), rng.uniform(-0.27, -0.18), TOP), (0, 0, rng.uniform(-8, 8)))
    places = np.array([-2, -1, 1, 2]) * rng.uniform(0.15, 0.17)
    tubs = _tubs(world, rng, [base @ pose((x, 0, 0)) for x in places], [(0.14, 0.13, 0.05)] * len(places))
    [index] = endings(stage, len(tubs))
    chute, feeder = world.place(runs.chute(places[index]), base), _feeder(stage, world, base, on_post=True)
    beside = moved([(way * _HALF_VIEW, 0, 0) for way in (-1, 1)], base)
    camera = fit_camera(stage, [beside, *(body.corners() for body in (feeder.hopper, *tubs))], -21)
    route, bead = glance_away(stage, camera, stage.side()), feeder.beads[0]
    layout = f"a {'short' if index in (1, 2) else 'long'} chute"
    event = Event(world, route, bead, feeder.judge(tubs), [feeder.hopper, chute, *tubs], options_of(tubs), bead, layout)
    return [
        event.take(simulate(world, route.seconds, [feeder.opening], coarse=True), segmentation, directions(route), {})
    ]


def _through_hoses(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stage twins whose hopper stands over the same funnel, and whose hoses cross in different ways."""
    room, rng, count, bends = stage.room(), stage.rng, stage.level["hoses"], stage.level["bends"]
    base = pose((rng.uniform(-0.2, 0.2), rng.uniform(-0.14, -0.08), TOP))
    width, top = count * _SPACING / 3, _SPOUT + bends * _DROP + tracks.FUNNEL_HEIGHT
    lengths = rng.permutation([0.27, 0.31, 0.35])  # unlike, so that the hoses never decide which tub looks largest
    spots = [base @ pose((way * width, 0.135 - length / 2, 0)) for way, length in enumerate(lengths, start=-1)]
    tubs = _tubs(room, rng, spots, [(width - 0.004, length, 0.045) for length in lengths])
    board = room.place(tracks.backboard(count * _SPACING + 0.14, top + 0.13), base)
    start, depths = int(rng.integers(count)), _DEPTH * (rng.permutation(count) - (count - 1) / 2)
    outlet = base @ pose((_SPACING * (start - (count - 1) / 2), depths[start], top + 0.012 - runs.OUTLET))
    feeder = _feeder(stage, room, outlet, on_post=False)
    camera = fit_camera(stage, [body.corners() for body in (board, *tubs)], -12, sway=2)
    route, bead, takes = glance_away(stage, camera, 1 if start < count / 2 else -1), feeder.beads[0], []
    layout = f"{count} hoses, fed {min(start, count - 1 - start) + 1} from the side"
    for index in endings(stage, len(tubs)):
        columns = _crossings_to(rng, (count, bends), start, index)
        paths = [_hose(each - (count - 1) / 2, depth) for each, depth in zip(columns.T, depths, strict=True)]
        world = room.copy()
        evidence = [feeder.hopper, world.place(tracks.hoses(paths), base), *tubs]
        walls = HoseWalls(feeder.beads, [moved(path, base) for path in paths])
        motion = simulate(world, route.seconds, [feeder.opening, walls], coarse=True)
        event = Event(world, route, bead, feeder.judge(tubs), evidence, options_of(tubs), bead, layout)
        takes.append(event.take(motion, segmentation, directions(route), {}))
    return takes


def _tubs(world: World, rng: Rng, poses: Sequence[Array], sizes: Sequence[Vector]) -> list[Body]:
    tubs = [
        world.place(runs.tub(f"{colour} tub", colour, *size), at)
        for colour, at, size in zip(m.paints(rng, len(poses)), poses, sizes, strict=True)
    ]
    world.rigging += map(padded, tubs)
    return tubs


def _feeder(stage: Stage, world: World, base: Array, on_post: bool) -> _Feeder:
    rng, slide = stage.rng, Joint("slide", (stage.side(), 0, 0))
    hopper, kind = world.place(runs.hopper(rng, on_post), base), runs.bead(rng)
    shutter = world.place(runs.shutter(), base @ pose((0, 0, runs.OUTLET)), moves=slide)
    heap = [np.add(at, (0, rng.uniform(-_JITTER, _JITTER), 0)) for at in runs.heap(int(rng.integers(10, 13)))]
    beads = [world.place(kind, base @ pose(at), moves="free", part_of="beads") for at in heap]
    return _Feeder(hopper, beads, Motor(shutter, 0.04, 0.11))


def _crossings_to(rng: Rng, shape: tuple[int, int], start: int, tub: int) -> Array:
    """Return crossings of this many hoses and bends, in which the hose from `start` moves at each bend to a tub."""
    while True:
        columns = _crossings(rng, *shape)
        if columns[-1, start] * 3 // shape[0] == tub and np.diff(columns[:, start]).all():
            return columns


def _crossings(rng: Rng, count: int, bends: int) -> Array:
    """Return each hose's column at the top and after each bend. A bend moves a hose by two columns at most."""
    rows = [np.arange(count)]
    while len(rows) <= bends:
        if 0 < np.abs((row := rng.permutation(count)) - rows[-1]).max() <= 2:
            rows.append(row)
    return np.array(rows)


def _hose(columns: Array, depth: float) -> Array:
    """Return points down a hose that passes these columns, counted from the middle. It is upright at each of them."""
    bends = len(columns) - 1
    down = np.linspace(0, bends, 50 * bends + 1)
    eased = np.floor(down) + np.sin(np.pi / 2 * (down % 1)) ** 2
    x = _SPACING * np.interp(eased, np.arange(bends + 1), columns)
    path = np.stack([x, np.full_like(x, depth), _SPOUT + (bends - down) * _DROP], -1)
    return np.vstack([path, path[-1] - np.outer(np.linspace(0.003, _STRAIGHT, 15), (0, -0.15, 1))])
