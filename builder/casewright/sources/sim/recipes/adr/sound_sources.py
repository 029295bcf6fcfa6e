"""Stages cases from objects that make their own sound. One performance gives both the sound and the movement."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from casewright.core.errors import InputError
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimbreDistance
from casewright.sources.sim.audio.signals import Rng, gate, mixed, sample_times
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import TICK, Motion
from casewright.sources.sim.proofs.course import Happens
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.recipe_media import PICTURE_AND_SOUND
from casewright.sources.sim.recipes import RecipeFunction, recipe
from casewright.sources.sim.recipes.adr.picture import outline, quiet_room, sources_alike
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.sound import SimulatedSound, between
from casewright.sources.sim.take import SegmentationCache, Still, Take
from casewright.sources.sim.world import Body, Prop, World

WHOLE = "whole"  # the name under which a thing moves as one
TAIL = 0.4  # seconds in which a sound dies away
Performance = tuple[Array, Mapping[str, Array]]  # a sound, and each piece's poses relative to its rest
_RENDITIONS = 6
_EVEN = 3.6  # how many times one thing's area another may have, before they are set out
_WIDEST = 1.25  # metres
_LEAST_MOVEMENT = 0.002  # metres


@dataclass(frozen=True)
class SoundMaker:
    """An object that makes its own sound, for `sound_source_takes`.

    `build(rng)` returns its `Assembly`. `play(rng, times, length)` returns its samples, and a mapping from each piece
    that moves to its `poses`, relative to rest. The key "whole" moves it as one. `times` are those of the poses, with 0
    at the start of the sound, which lasts `length` seconds.

    Objects of one `kind` sound too much alike to stand in one picture. `act` is a verb phrase for the answer, such as
    "rings". `dwarfs` names those that are too small to stand beside it.
    """

    build: Callable[[Rng], Assembly]
    play: Callable[[Rng, Array, float], Performance]
    kind: str
    act: str
    dwarfs: tuple[str, ...] = ()


def sound_source_recipe(makers: Mapping[str, SoundMaker]) -> Callable[[RecipeFunction], RecipeFunction]:
    """Register a recipe whose twins are made of these sound makers."""
    return recipe(
        sources_alike,
        cases=2,
        claims=(Happens,),
        foregrounds=tuple(makers),
        partners=partners_of(makers),
        media=PICTURE_AND_SOUND,
    )


def partners_of(makers: Mapping[str, SoundMaker]) -> dict[str, list[str]]:
    """Return the objects that can share a picture with each, for `@recipe(partners=...)`."""
    return {
        name: [
            other
            for other, each in makers.items()
            if each.kind != maker.kind and other not in maker.dwarfs and name not in each.dwarfs
        ]
        for name, maker in makers.items()
    }


def poses(
    x: ArrayLike = 0, y: ArrayLike = 0, z: ArrayLike = 0, pitch: ArrayLike = 0, roll: ArrayLike = 0, yaw: ArrayLike = 0
) -> Array:
    """Return a pose for each time, from values or arrays of them. The angles are in degrees, about x, y and z."""
    columns = np.column_stack(np.broadcast_arrays(x, y, z, pitch, roll, yaw))
    result = np.tile(np.eye(4), (len(columns), 1, 1))
    result[:, :3, :3] = Rotation.from_euler("xyz", columns[:, 3:], degrees=True).as_matrix()
    result[:, :3, 3] = columns[:, :3]
    return result


def rattle(t: Array, level: Array, degrees: float, half_width: float, creep: float = 0) -> Array:
    """Return poses that rock from foot to foot, and turn by `creep` degrees a second.

    The rocking is slow enough not to blur or strobe.
    """
    rock = degrees * level * np.sin(2 * np.pi * 7 * t)
    return poses(z=half_width * np.abs(np.radians(rock)), roll=rock, yaw=creep * TICK * np.cumsum(level))


def raised(t: Array, hits: Sequence[float]) -> Array:
    """Return how high a beater is at each time: 0 at rest and at each hit, and up to 1 between hits."""
    nearest = np.abs(np.subtract.outer(t, hits)).min(1)
    return np.asarray(np.minimum(nearest / 0.14, 1) * gate(t, [(hits[0] - 0.3, hits[-1] + 0.1)], 0.06, 0.06))


def sound_source_takes(
    stage: Stage, segmentation: SegmentationCache, makers: Mapping[str, SoundMaker], rivals: Collection[str]
) -> list[Take]:
    """Return two takes with one picture of two or three objects. A different one is heard in each.

    `makers` has the objects by foreground name, and must include the scene's foreground and another `kind`. Those that
    the category does not list are left out. `rivals` is as for `quiet_room`. Twins share when their sound starts, how
    long it lasts and how loud it is. Prompts can use `objects`, and the answer also `heard` and `act`.
    """
    world, rng = quiet_room(stage, rivals), stage.rng
    sources = _choose_sources(stage, segmentation, makers)
    bodies = _set_out(world, rng, [assembly for _, assembly in sources])
    shown = outline([body for each in bodies for body in each.values()])
    camera = Camera.fitting(shown, 90 + rng.uniform(-16, 16), rng.uniform(-26, -13), rng.uniform(0.76, 0.88))
    labels = [each[WHOLE].label for each in sorted(bodies, key=lambda each: each[WHOLE].centre[0])]
    acoustics, start, length = Acoustics.of(world, rng), rng.uniform(0.4, 0.8), rng.uniform(2.2, 2.8)
    seconds, cue = round(start + length + TAIL + 0.1, 1), (start - 0.02, start + length + TAIL)
    t = sample_times(seconds + TICK, 1 / TICK) - start

    def rendition(maker: SoundMaker) -> Performance:
        sound, moves = maker.play(rng, t, length)
        damped = sound * gate(sample_times(length + TAIL), [(0, length)], 1e-6, TAIL / 5)
        return acoustics.record(mixed(seconds, [(start, damped)])), moves

    expected = {
        assembly.frame.name: TimbreDistance([between(rendition(maker)[0], *cue) for _ in range(_RENDITIONS)])
        for maker, assembly in sources
    }
    picture, takes = Still(world, camera), []
    for (maker, _), own in zip(sources[:2], bodies, strict=False):
        samples, moves = rendition(maker)
        motion = _motion(world, own, moves, len(t))
        found, first, clearest = _only_mover(motion)
        takes.append(
            Take(
                motion=motion,
                camera=camera,
                inputs={"image": picture, "audio": SimulatedSound(samples, cue, expected)},
                ending=replace(picture, state=motion.at(clearest)),
                outcome=found or "no one thing acts",
                setup={"objects": list(labels)},
                result={"heard": found, "act": maker.act},
                target=found,
                shows={"image": labels},
                decided_at=first,
            )
        )
    return takes


def _choose_sources(
    stage: Stage, segmentation: SegmentationCache, makers: Mapping[str, SoundMaker]
) -> list[tuple[SoundMaker, Assembly]]:
    """Return the foreground, and one or two things of about its size that sound unlike it and each other."""
    rng, first = stage.rng, str(stage.scene.foreground)
    others = [str(name) for name in rng.permutation([name for name in makers if name != first])]
    built = {name: makers[name].build(rng) for name in (first, *others)}
    wholes = {name: assembly.whole() for name, assembly in built.items()}
    areas = {name: _area(whole, segmentation) for name, whole in wholes.items()}

    def unevenness(names: Sequence[str]) -> float:
        return max(max(areas[name] for name in names) / min(areas[name] for name in names), _EVEN)

    partners = partners_of(makers)[first]
    unlike = stage.companions.among(name for name in others if name in partners)
    if not unlike:
        raise InputError(
            f"taxonomy/recipes.yaml lists {first} for a recipe whose twins need a second thing that sounds unlike it. "
            f"Add one of these there: {', '.join(partners)}."
        )
    pair = [first, min(unlike, key=lambda name: unevenness([first, name]))]
    thirds = [
        name
        for name in unlike
        if makers[name].kind != makers[pair[1]].kind
        and unevenness([*pair, name]) == _EVEN
        and sum(wholes[each].size[0] for each in (*pair, name)) < _WIDEST - 0.1
    ]
    return [(makers[name], built[name]) for name in pair + thirds[: rng.integers(2)]]


def _area(prop: Prop, segmentation: SegmentationCache) -> int:
    alone = World()
    camera = Camera.facing(alone.place(prop).centre, 1.5, 90, -20)
    return segmentation.view(alone, camera).sightings[prop.name].pixels


def _set_out(world: World, rng: Rng, assemblies: Sequence[Assembly]) -> list[dict[str, Body]]:
    """Place the objects in random order, each at its own depth and angle, and return each one's bodies by piece.

    One may stand on a box.
    """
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


def _only_mover(motion: Motion) -> tuple[str | None, float | None, float]:
    """Return the one thing that moves, when it first does, and when it is furthest from rest."""
    away: dict[str, Array] = {}
    for body in motion.world.moving:
        change = motion.poses[body.name] @ np.linalg.inv(body.pose) - np.eye(4)
        corners = change[:, :3] @ np.insert(body.corners(), 3, 1, axis=1).T
        away[body.label] = away.get(body.label, 0) + np.linalg.norm(corners, axis=1).max(1)
    movers = [label for label, each in away.items() if each.max() > _LEAST_MOVEMENT]
    if len(movers) != 1:
        return None, None, 0
    own = away[movers[0]]
    return movers[0], round(float(np.argmax(own > _LEAST_MOVEMENT)) * TICK, 2), float(own.argmax()) * TICK
