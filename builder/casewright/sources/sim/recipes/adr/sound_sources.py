"""Stages cases from objects that make their own sound. One performance gives both the sound and the movement."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimbreDistance
from casewright.sources.sim.audio.signals import Rng, gate, mixed, sample_times
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.levels import Ladder
from casewright.sources.sim.motion import TICK
from casewright.sources.sim.proofs.course import Happens
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.recipe_media import PICTURE_AND_SOUND
from casewright.sources.sim.recipes import RecipeFunction, recipe
from casewright.sources.sim.recipes.adr.arrangement import on_table, size_limits
from casewright.sources.sim.recipes.adr.exhibits import PlacedExhibit, SourceModels
from casewright.sources.sim.recipes.adr.lineup import choose_sizes
from casewright.sources.sim.recipes.adr.picture import sources_alike
from casewright.sources.sim.recipes.adr.turns import LEVELS, in_turns, takes_turns
from casewright.sources.sim.recipes.adr.twins import Soundtracks, picture_takes
from casewright.sources.sim.room import Stage
from casewright.sources.sim.settings import Ground
from casewright.sources.sim.sound import between
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import World

TAIL = 0.4  # seconds in which a sound dies away
Performance = tuple[Array, Mapping[str, Array]]  # a sound, and each piece's poses relative to its rest
_RENDITIONS = 6


@dataclass(frozen=True)
class SoundMaker:
    """An object that makes its own sound, for `sound_source_takes`.

    `build(rng)` returns its `Assembly`. `play(rng, times, length)` returns its samples, and a mapping from each piece
    that moves to its `poses`, relative to rest. The key "whole" moves it as one. `times` are those of the poses, with 0
    at the start of the sound, which lasts `length` seconds.

    Objects of one `kind` sound too much alike to stand in one picture. `act` is a verb phrase for the answer, such as
    "rings". `dwarfs` names those that are too small to stand beside it. Unless its sound is clearly `pitched`, its
    size cannot be heard, so it is never shown in several sizes.
    """

    build: Callable[[Rng], Assembly]
    play: Callable[[Rng, Array, float], Performance]
    kind: str
    act: str
    dwarfs: tuple[str, ...] = ()
    pitched: bool = True


def sound_source_recipe(
    makers: Mapping[str, SoundMaker], levels: Ladder = LEVELS, ground: Ground = "table"
) -> Callable[[RecipeFunction], RecipeFunction]:
    """Register a recipe whose twins are made of these sound makers."""
    return recipe(
        sources_alike,
        levels=levels,
        ground=ground,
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

    At a level that has `rules`, there is a take for each object instead, and all the objects are heard in turn.
    """
    models = build_models(stage, segmentation, makers)
    unpitched = [name for name, maker in makers.items() if not maker.pitched]
    things = choose_sizes(stage, models.kinds, size_limits(models, unpitched))
    world, camera, placed = on_table(stage, rivals, models.exhibits(things, even=takes_turns(stage)))
    return performed_takes(stage, world, camera, placed, makers)


def build_models(stage: Stage, segmentation: SegmentationCache, makers: Mapping[str, SoundMaker]) -> SourceModels:
    """Build the makers' objects, and choose the kinds that may share the picture."""
    built = {name: maker.build(stage.rng) for name, maker in makers.items()}
    return SourceModels.choose(stage, segmentation, built, partners_of(makers))


def performed_takes(
    stage: Stage, world: World, camera: Camera, placed: Sequence[PlacedExhibit], makers: Mapping[str, SoundMaker]
) -> list[Take]:
    """Return the takes for objects that have been placed. In each, one of them performs."""
    rng = stage.rng
    acoustics, start, length = Acoustics.of(world, rng), rng.uniform(0.4, 0.8), rng.uniform(2.2, 2.8)
    seconds, cue = round(start + length + TAIL + 0.1, 1), (start - 0.02, start + length + TAIL)
    t = sample_times(seconds + TICK, 1 / TICK) - start

    def play(exhibit: PlacedExhibit) -> Performance:
        return makers[exhibit.thing.name].play(rng, t, length)

    def recorded(sound: Array) -> Array:
        damped = sound * gate(sample_times(length + TAIL), [(0, length)], 1e-6, TAIL / 5)
        return acoustics.record(mixed(seconds, [(start, damped)]))

    performances = [play(each) for each in placed]
    candidates = [
        each.candidate(world, moves, len(t), makers[each.thing.name].act)
        for each, (_, moves) in zip(placed, performances, strict=True)
    ]
    if takes_turns(stage):
        tracks = in_turns(stage, acoustics, candidates, lambda name, lasting: makers[name].play(rng, t, lasting)[0])
    else:
        others = [[recorded(play(each)[0]) for _ in range(_RENDITIONS)] for each in placed]
        tracks = Soundtracks(
            heard=[recorded(sound) for sound, _ in performances[:2]],
            cue=cue,
            expected=[TimbreDistance([between(each, *cue) for each in own]) for own in others],
            usual=[own[0] for own in others],
        )
    return picture_takes(camera, candidates, tracks)
