"""Contact. Things of different materials stand ready, and the sound picks the one that falls or is struck."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from casewright.sources.sim.actions import Topple, shift
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimbreDistance
from casewright.sources.sim.audio.impacts import clatter, voice, voices
from casewright.sources.sim.audio.signals import Rng
from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.motion import TICK, Motion, shifted, tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import Happens
from casewright.sources.sim.props import strikers
from casewright.sources.sim.props.scaling import scaled_prop
from casewright.sources.sim.recipe_media import PICTURE_AND_SOUND
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.adr.lineup import Thing, choose_kinds, choose_sizes
from casewright.sources.sim.recipes.adr.picture import outline, quiet_room, sources_alike
from casewright.sources.sim.recipes.adr.turns import LEVELS, in_turns, takes_turns
from casewright.sources.sim.recipes.adr.twins import Soundtracks, SourceCandidate, picture_takes
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.sound import between
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Joint, Prop, State

# Things within one group sound too much alike to stand in one picture.
_KINDS = (("bottle", "mug"), ("tin_can",), ("wooden_block", "milk_carton"))
_PARTNERS = {name: [other for each in _KINDS if each != kind for other in each] for kind in _KINDS for name in kind}
_RIVALS = ("bottle", "bottles", "mug", "cup", "teapot", "can", "tin", "jar", "jars", "vase", "bowl", "block", "pans")
_MOST_SIZES = {"milk_carton": 2}  # its thud has too little pitch to rank three
_SIMULATED, _HEARD = 2.2, 3.0  # seconds
_RENDITIONS = 3
_SPLAY = 160  # degrees outward that a thing falls, for each metre from the middle
_contact_recipe = recipe(
    sources_alike,
    levels=LEVELS,
    claims=(Happens,),
    foregrounds=tuple(_PARTNERS),
    partners=_PARTNERS,
    media=PICTURE_AND_SOUND,
)


@dataclass(frozen=True)
class _Row:
    """The things in the picture, with the prop and the x of each. `models` has each kind's prop at its usual size."""

    things: Sequence[Thing]
    props: Sequence[Prop]
    places: Sequence[float]
    models: Mapping[str, Prop]

    @classmethod
    def choose(cls, stage: Stage) -> Self:
        things = choose_sizes(stage, choose_kinds(stage, _PARTNERS), [_MOST_SIZES])
        models = {name: stage.prop(name) for name in dict.fromkeys(thing.name for thing in things)}
        props = [scaled_prop(models[thing.name], thing.scale, thing.size) for thing in things]
        places = (np.arange(len(things)) - (len(things) - 1) / 2) * stage.rng.uniform(0.15, 0.17)
        return cls(things, props, stage.rng.permutation(places).tolist(), models)


@dataclass(frozen=True)
class _Trials:
    """The body of each thing, the motion in which it is disturbed, and the test of whether a body was."""

    bodies: Sequence[Body]
    motions: Sequence[Motion]
    affected: Callable[[State, Body], bool]

    def judge(self, state: State) -> str | None:
        found = [body.label for body in self.bodies if self.affected(state, body)]
        return found[0] if len(found) == 1 else None

    def sound(self, rng: Rng, motion: Motion, like: Prop, start: float) -> Array:
        """Synthesise a motion's impacts as if each thing were `like`, with the hardest at `start`.

        Earlier knocks are left out, or one twin would start sooner.
        """
        lands = _hardest(motion)
        hits = [replace(hit, time=hit.time - lands + start) for hit in motion.impacts if hit.time > lands - 0.02]
        sounding = voices(motion.world, hits, rng) | {body.name: voice(like, rng) for body in self.bodies}
        return clatter(hits, sounding, _HEARD, rng)


@_contact_recipe
def knock_over(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Things stand on the table. One is tipped over."""
    world, rng, row = quiet_room(stage, _RIVALS), stage.rng, _Row.choose(stage)
    # Each faces the way that it would fall, since a box will not tip over its corner.
    bodies = [
        world.place(prop, (x, rng.uniform(0, 0.03), TOP), _SPLAY * x + rng.choice([0, 180]), "free")
        for prop, x in zip(row.props, row.places, strict=True)
    ]
    falls = [Topple(body, 270 + _SPLAY * x, 0.1) for body, x in zip(bodies, row.places, strict=True)]
    motions = [simulate(world, _SIMULATED, [fall]) for fall in falls]
    points = np.vstack([outline(bodies), outline(bodies) + (0, -0.16, 0)])
    camera = Camera.fitting(points, 90 + rng.uniform(-10, 10), rng.uniform(-26, -14), 0.84)
    return _takes(stage, camera, row, _Trials(bodies, motions, lambda state, body: tilt(state, body) > 70))


@_contact_recipe
def shelf_drop(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Things stand on a low shelf, each with a ram behind it. One is pushed off."""
    world, rng, row = quiet_room(stage, _RIVALS), stage.rng, _Row.choose(stage)
    high = rng.uniform(0.055, 0.085)
    shelf = world.place(strikers.ram_shelf(row.places, high), (0, 0, TOP))
    bodies = [
        world.place(prop, (x, 0.052, TOP + high), rng.choice([-15, 195]), "free")
        for prop, x in zip(row.props, row.places, strict=True)
    ]
    rams = [world.place(strikers.ram(), (x, 0.108, TOP + high), moves="driven") for x in row.places]
    motions = [simulate(world, _SIMULATED, [shift(ram, (0, -0.1, 0), 0.1, 0.37)]) for ram in rams]
    points = np.vstack([outline([shelf, *bodies]), [(x, -0.18, TOP) for x in row.places]])
    camera = Camera.fitting(points, 90 + stage.side() * rng.uniform(8, 13), rng.uniform(-20, -13), 0.95)
    trials = _Trials(bodies, motions, lambda state, body: body.corners(state)[:, 2].min() < TOP + high / 2)
    return _takes(stage, camera, row, trials)


@_contact_recipe
def pendulum_strike(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Behind each thing, and to one side, a ball on a rod is held up by a pin. One is let go."""
    world, rng, row = quiet_room(stage, _RIVALS, clutter=False), stage.rng, _Row.choose(stage)
    side, lift, colour = stage.side(), rng.uniform(42, 55), materials.PAINTS[materials.paints(rng, 1)[0]]
    yaw = 90 - side * rng.uniform(38, 46)
    bodies, frames, pins = [], [], []
    for prop, x in zip(row.props, row.places, strict=True):
        prop.mass = 0.5  # full, so that it stands the blow
        at = np.array([x, -0.1, TOP])
        bodies.append(world.place(prop, at, yaw - side * 90, "free"))
        foot = at + heading(yaw) * (prop.colliders[0].size[0] + strikers.BOB)
        frames.append(world.place(strikers.gallows(lift, side), foot, yaw))
        hinge = Joint("hinge", (0, 1, 0), (0, 0, strikers.PIVOT), damping=2e-4)
        frames.append(world.place(strikers.bob(lift, colour), foot, yaw, hinge))
        pins.append(world.place(strikers.pin(lift, side), foot, yaw, "driven"))
    motions = [simulate(world, _SIMULATED, [shift(pin, heading(yaw + side * 90) * 0.026, 0.1)]) for pin in pins]
    camera = Camera.fitting(outline(bodies + frames), 90 + side * rng.uniform(0, 8), rng.uniform(-22, -12), 0.94)
    trials = _Trials(bodies, motions, lambda state, body: bool(np.hypot(*shifted(state, body)[:2]) > 3e-4))
    return _takes(stage, camera, row, trials)


def _hardest(motion: Motion) -> float:
    return max(motion.impacts, key=lambda hit: hit.speed).time if motion.impacts else 0


def _delayed(motion: Motion, by: float) -> Motion:
    wait = ((round(by / TICK), 0), (0, 0), (0, 0))
    poses = {name: np.pad(track, wait, "edge") for name, track in motion.poses.items()}
    return Motion(motion.world, poses, tuple(replace(hit, time=hit.time + by) for hit in motion.impacts))


def _takes(stage: Stage, camera: Camera, row: _Row, trials: _Trials) -> list[Take]:
    rng, motions = stage.rng, trials.motions
    acoustics, lands = Acoustics.of(motions[0].world, rng), max(*map(_hardest, motions), rng.uniform(0.9, 1.4))
    candidates = []
    for thing, body, motion in zip(row.things, trials.bodies, motions, strict=True):
        # The hardest impact comes at one moment for every twin, so that timing cannot give the answer away.
        late = _delayed(motion, lands - _hardest(motion))
        found, time = late.outcome(trials.judge)
        result = {"impacts": len(late.impacts)}
        candidates.append(
            SourceCandidate(thing, body, late, found, time, shown_at=late.seconds, result=result, judge=trials.judge)
        )

    # A kind is synthesised with any thing's impacts, so only its material tells it from the others.
    def perform(name: str, seconds: float) -> Array:
        return trials.sound(rng, motions[int(rng.integers(len(motions)))], row.models[name], 0.05)

    def recorded(motion: Motion, like: Prop) -> Array:
        return acoustics.record(trials.sound(rng, motion, like, lands))

    if takes_turns(stage):
        return picture_takes(camera, candidates, in_turns(stage, acoustics, candidates, perform))
    cue = (lands - 0.05, _HEARD)
    others = [[recorded(motion, prop) for motion in [*motions] * _RENDITIONS] for prop in row.props]
    tracks = Soundtracks(
        heard=[recorded(motion, prop) for motion, prop in zip(motions[:2], row.props, strict=False)],
        cue=cue,
        expected=[TimbreDistance([between(each, *cue) for each in own]) for own in others],
        usual=[own[index] for index, own in enumerate(others)],
    )
    return picture_takes(camera, candidates, tracks)
