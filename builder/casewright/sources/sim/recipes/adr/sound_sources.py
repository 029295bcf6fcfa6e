"""Things that make their own sound, set out together. One rendition gives both what is heard and how it moves."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimbreDistance
from casewright.sources.sim.audio.signals import Rng, clock, gate, mixed
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import TICK, Motion
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.recipes.adr.picture import outline, quiet_room
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.sound import SimulatedSound, between
from casewright.sources.sim.take import SegmentationCache, Still, Take
from casewright.sources.sim.world import Body, Prop, World

WHOLE = "whole"  # the name under which a thing moves as one
TAIL = 0.4  # seconds in which a sound dies away
Played = tuple[Array, Mapping[str, Array]]  # a sound, and each piece's poses relative to its rest
_RENDITIONS = 6
_EVEN = 3.6  # how many times one thing's area another may have, before they are set out
_WIDEST = 1.25  # metres
_STIRS = 0.002  # metres


@dataclass(frozen=True)
class Sounder:
    """`play` is given the times of the poses, which are 0 when the sound starts, and how long it goes on.

    Things of one `kind` sound too much alike to stand in one picture. `act` completes the answer.
    """

    build: Callable[[Rng], Assembly]
    play: Callable[[Rng, Array, float], Played]
    kind: str
    act: str


def poses(
    x: ArrayLike = 0, y: ArrayLike = 0, z: ArrayLike = 0, pitch: ArrayLike = 0, roll: ArrayLike = 0, yaw: ArrayLike = 0
) -> Array:
    """A pose for each time. The angles are in degrees, about x, y and z."""
    columns = np.column_stack(np.broadcast_arrays(x, y, z, pitch, roll, yaw))
    result = np.tile(np.eye(4), (len(columns), 1, 1))
    result[:, :3, :3] = Rotation.from_euler("xyz", columns[:, 3:], degrees=True).as_matrix()
    result[:, :3, 3] = columns[:, :3]
    return result


def rattle(t: Array, level: Array, degrees: float, half_width: float, creep: float = 0) -> Array:
    """Rocking from foot to foot, and turning by `creep` degrees a second. It is slow enough not to blur or strobe."""
    rock = degrees * level * np.sin(2 * np.pi * 7 * t)
    return poses(z=half_width * np.abs(np.radians(rock)), roll=rock, yaw=creep * TICK * np.cumsum(level))


def raised(t: Array, hits: Sequence[float]) -> Array:
    """How high a beater is, from 0 at rest and at each hit to 1."""
    nearest = np.abs(np.subtract.outer(t, hits)).min(1)
    return np.asarray(np.minimum(nearest / 0.14, 1) * gate(t, [(hits[0] - 0.3, hits[-1] + 0.1)], 0.06, 0.06))


def one_is_heard(
    stage: Stage, eyes: SegmentationCache, sounders: Mapping[str, Sounder], rivals: Collection[str]
) -> list[Take]:
    """Twins share the picture, and when their sound starts, how long it lasts and how loud it is."""
    world, rng = quiet_room(stage, rivals), stage.rng
    cast = _cast(stage, eyes, sounders)
    bodies = _set_out(world, rng, [assembly for _, assembly in cast])
    shown = outline([body for each in bodies for body in each.values()])
    camera = Camera.fitting(shown, 90 + rng.uniform(-16, 16), rng.uniform(-26, -13), rng.uniform(0.76, 0.88))
    labels = [each[WHOLE].label for each in sorted(bodies, key=lambda each: each[WHOLE].centre[0])]
    acoustics, start, length = Acoustics.of(world, rng), rng.uniform(0.4, 0.8), rng.uniform(2.2, 2.8)
    seconds, cue = round(start + length + TAIL + 0.1, 1), (start - 0.02, start + length + TAIL)
    t = clock(seconds + TICK, 1 / TICK) - start

    def rendition(sounder: Sounder) -> Played:
        sound, moves = sounder.play(rng, t, length)
        damped = sound * gate(clock(length + TAIL), [(0, length)], 1e-6, TAIL / 5)
        return acoustics.record(mixed(seconds, [(start, damped)])), moves

    expected = {
        assembly.frame.name: TimbreDistance([between(rendition(sounder)[0], *cue) for _ in range(_RENDITIONS)])
        for sounder, assembly in cast
    }
    picture, takes = Still(world, camera), []
    for (sounder, _), own in zip(cast[:2], bodies, strict=False):
        samples, moves = rendition(sounder)
        motion = _motion(world, own, moves, len(t))
        found, first, clearest = _stirred(motion)
        takes.append(
            Take(
                motion,
                camera,
                {"image": picture, "audio": SimulatedSound(samples, cue, expected)},
                replace(picture, state=motion.at(clearest)),
                outcome=found or "no one thing acts",
                setup={"objects": list(labels)},
                result={"heard": found, "act": sounder.act},
                target=found,
                shows={"image": labels},
                decided_at=first,
            )
        )
    return takes


def _cast(stage: Stage, eyes: SegmentationCache, sounders: Mapping[str, Sounder]) -> list[tuple[Sounder, Assembly]]:
    """The foreground, then one or two things of about its size that sound unlike it and each other."""
    rng, first = stage.rng, str(stage.scene.foreground)
    others = [str(name) for name in rng.permutation([name for name in sounders if name != first])]
    built = {name: sounders[name].build(rng) for name in (first, *others)}
    wholes = {name: assembly.whole() for name, assembly in built.items()}
    areas = {name: _area(whole, eyes) for name, whole in wholes.items()}

    def unevenness(names: Sequence[str]) -> float:
        return max(max(areas[name] for name in names) / min(areas[name] for name in names), _EVEN)

    unlike = [name for name in others if sounders[name].kind != sounders[first].kind]
    pair = [first, min(unlike, key=lambda name: unevenness([first, name]))]
    thirds = [
        name
        for name in unlike
        if sounders[name].kind != sounders[pair[1]].kind
        and unevenness([*pair, name]) == _EVEN
        and sum(wholes[each].size[0] for each in (*pair, name)) < _WIDEST - 0.1
    ]
    return [(sounders[name], built[name]) for name in pair + thirds[: rng.integers(2)]]


def _area(prop: Prop, eyes: SegmentationCache) -> int:
    alone = World()
    camera = Camera.facing(alone.place(prop).centre, 1.5, 90, -20)
    return eyes.look(alone, camera).sightings[prop.name].pixels


def _set_out(world: World, rng: Rng, assemblies: Sequence[Assembly]) -> list[dict[str, Body]]:
    """In any order, each at its own depth and angle. One may stand on a box. Each thing's bodies, by piece."""
    order, gap = rng.permutation(len(assemblies)), rng.uniform(0.05, 0.1)
    bounds = [assembly.whole().bounds for assembly in assemblies]
    edges = np.cumsum([0, *(np.ptp(bounds[index][:, 0]) + gap for index in order)])
    middles = ((edges[:-1] + edges[1:] - edges[-1]) / 2)[np.argsort(order)]
    boxed, placed = rng.integers(2 * len(assemblies)), []
    for index, (assembly, (low, high), x) in enumerate(zip(assemblies, bounds, middles, strict=True)):
        at, yaw = np.array([x - (low[0] + high[0]) / 2, rng.uniform(-0.17, -0.05), TOP]), rng.uniform(-22, 22)
        if index == boxed:
            box, tall = Prop("wooden stand"), rng.uniform(0.04, 0.09)
            box.box((*(high - low)[:2] + 0.02, tall), (*(low + high)[:2] / 2, tall / 2), materials.PINE)
            world.place(box, at, yaw)
            at[2] += tall
        frame = world.place(assembly.frame, at, yaw, "driven")
        pieces = {
            name: world.place(piece, frame.pose @ rest, moves="driven", part_of=frame.label)
            for name, (piece, rest) in assembly.pieces.items()
        }
        placed.append({WHOLE: frame} | pieces)
    return placed


def _motion(world: World, own: Mapping[str, Body], moves: Mapping[str, Array], ticks: int) -> Motion:
    rest = np.broadcast_to(np.eye(4), (ticks, 4, 4))
    carried = own[WHOLE].pose @ moves.get(WHOLE, rest) @ np.linalg.inv(own[WHOLE].pose)
    tracks = {body.name: body.pose @ rest for body in world.moving}
    for name, body in own.items():
        tracks[body.name] = carried @ body.pose @ (rest if name == WHOLE else moves.get(name, rest))
    return Motion(world, tracks)


def _stirred(motion: Motion) -> tuple[str | None, float | None, float]:
    """The one thing that moves, when it first does, and when it is furthest from rest."""
    away: dict[str, Array] = {}
    for body in motion.world.moving:
        change = motion.poses[body.name] @ np.linalg.inv(body.pose) - np.eye(4)
        corners = change[:, :3] @ np.insert(body.corners(), 3, 1, axis=1).T
        away[body.label] = away.get(body.label, 0) + np.linalg.norm(corners, axis=1).max(1)
    stirred = [label for label, each in away.items() if each.max() > _STIRS]
    if len(stirred) != 1:
        return None, None, 0
    own = away[stirred[0]]
    return stirred[0], round(float(np.argmax(own > _STIRS)) * TICK, 2), float(own.argmax()) * TICK
