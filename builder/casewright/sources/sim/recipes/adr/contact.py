"""Contact. Things of different materials stand ready, and one of them is heard to fall or be struck."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from casewright.sources.sim.actions import Topple, shift
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimbreDistance
from casewright.sources.sim.audio.impacts import clatter, voice, voices
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import TICK, Motion, shifted, tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import Happens
from casewright.sources.sim.props import strikers
from casewright.sources.sim.recipe_media import PICTURE_AND_SOUND
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.adr.picture import outline, quiet_room, sources_alike
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.sound import SimulatedSound, between
from casewright.sources.sim.take import SegmentationCache, Still, Take
from casewright.sources.sim.world import Body, Joint, Prop, State

# Things within one group sound too much alike to stand in one picture.
_KINDS = (("bottle", "mug"), ("tin_can",), ("wooden_block", "milk_carton"))
_PARTNERS = {name: [other for each in _KINDS if each != kind for other in each] for kind in _KINDS for name in kind}
_RIVALS = ("bottle", "bottles", "mug", "cup", "teapot", "can", "tin", "jar", "jars", "vase", "bowl", "block", "pans")
_RINGS, _RENDITIONS = 1.3, 3
_SPLAY = 300  # degrees outward that a thing falls, for each metre from the middle


@recipe(
    sources_alike, cases=2, claims=(Happens,), foregrounds=tuple(_PARTNERS), partners=_PARTNERS, media=PICTURE_AND_SOUND
)
def knock_over(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Two or three things stand on the table. One is tipped over."""
    world, rng, props = quiet_room(stage, _RIVALS), stage.rng, _things(stage)
    places = _row(stage, props)
    # Each faces the way that it would fall, since a box will not tip over its corner.
    things = [
        world.place(prop, (x, rng.uniform(-0.1, -0.04), TOP), _SPLAY * x + rng.choice([0, 180]), "free")
        for prop, x in zip(props, places, strict=True)
    ]
    falls = [Topple(thing, 270 + _SPLAY * x, 0.1) for thing, x in zip(things, places, strict=True)]
    motions = [simulate(world, 2.2, [fall]) for fall in falls[:2]]
    room = outline(things) + (0, -0.16, 0)
    camera = Camera.fitting(np.vstack([outline(things), room]), 90 + rng.uniform(-14, 14), rng.uniform(-26, -14), 0.8)
    return _takes(stage, camera, things, motions, lambda state, thing: tilt(state, thing) > 70)


@recipe(
    sources_alike, cases=2, claims=(Happens,), foregrounds=tuple(_PARTNERS), partners=_PARTNERS, media=PICTURE_AND_SOUND
)
def shelf_drop(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Things stand on a low shelf, each with a ram behind it. One is pushed off."""
    world, rng, props = quiet_room(stage, _RIVALS), stage.rng, _things(stage)
    places, high = _row(stage, props), rng.uniform(0.06, 0.11)
    shelf = world.place(strikers.ram_shelf(places, high), (0, 0, TOP))
    things = [
        world.place(prop, (x, 0.045, TOP + high), rng.choice([-15, 195]), "free")
        for prop, x in zip(props, places, strict=True)
    ]
    rams = [world.place(strikers.ram(), (x, 0.09, TOP + high), moves="driven") for x in places]
    motions = [simulate(world, 2.2, [shift(ram, (0, -0.08, 0), 0.1, 0.3)]) for ram in rams[:2]]
    points = np.vstack([outline([shelf, *things]), [(x, -0.2, TOP) for x in places]])
    camera = Camera.fitting(points, 90 + stage.side() * rng.uniform(14, 26), rng.uniform(-28, -18), 0.92)
    return _takes(stage, camera, things, motions, lambda state, thing: shifted(state, thing)[2] < -0.01)


@recipe(
    sources_alike, cases=2, claims=(Happens,), foregrounds=tuple(_PARTNERS), partners=_PARTNERS, media=PICTURE_AND_SOUND
)
def pendulum_strike(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Beside each of two things a ball on a rod is held aside by a pin. One is let go."""
    world, rng, props = quiet_room(stage, _RIVALS), stage.rng, _things(stage)[:2]
    side, lift, apart = stage.side(), rng.uniform(38, 55), rng.uniform(0.06, 0.08)
    colour = materials.muted(rng)
    things, frames, pins = [], [], []
    for prop, way in zip(props, (side, -side), strict=True):
        y, yaw = rng.uniform(-0.1, -0.04), 90 - 90 * way
        prop.mass = 0.5  # full, so that it stands the blow
        things.append(world.place(prop, (way * apart, y, TOP), 90, "free"))
        foot = (way * (apart + prop.colliders[0].size[0] + strikers.BOB), y, TOP)
        frames.append(world.place(strikers.gallows(lift, way), foot, yaw))
        hinge = Joint("hinge", (0, 1, 0), (0, 0, strikers.PIVOT), damping=2e-4)
        frames.append(world.place(strikers.bob(lift, colour), foot, yaw, hinge))
        pins.append(world.place(strikers.pin(lift, way), foot, yaw, "driven"))
    motions = [simulate(world, 2.2, [shift(pin, (0, 0.026, 0), 0.1)]) for pin in pins]
    camera = Camera.fitting(outline(things + frames), 90 + rng.uniform(-14, 14), rng.uniform(-22, -10), 0.9)
    return _takes(stage, camera, things, motions, lambda state, thing: abs(shifted(state, thing)[0]) > 3e-4)


def _things(stage: Stage) -> list[Prop]:
    """Build the foreground, and one or two things that sound unlike it and each other."""
    unlike = stage.companions.among(_PARTNERS[str(stage.scene.foreground)])
    kinds = [names for kind in _KINDS if (names := [name for name in kind if name in unlike])]
    others = [str(stage.rng.choice(kinds[index])) for index in stage.rng.permutation(len(kinds))]
    return [stage.foreground(), *map(stage.prop, others[: stage.rng.choice([1, 1, 2])])]


def _row(stage: Stage, props: Sequence[Prop]) -> list[float]:
    places = (np.arange(len(props)) - (len(props) - 1) / 2) * stage.rng.uniform(0.15, 0.2)
    return [float(x) for x in stage.rng.permutation(places)]


def _hardest(motion: Motion) -> float:
    return max(motion.impacts, key=lambda hit: hit.speed).time if motion.impacts else 0


def _delayed(motion: Motion, by: float) -> Motion:
    wait = ((round(by / TICK), 0), (0, 0), (0, 0))
    poses = {name: np.pad(track, wait, "edge") for name, track in motion.poses.items()}
    return Motion(motion.world, poses, tuple(replace(hit, time=hit.time + by) for hit in motion.impacts))


def _takes(
    stage: Stage,
    camera: Camera,
    things: Sequence[Body],
    motions: Sequence[Motion],
    affected: Callable[[State, Body], bool],
) -> list[Take]:
    world, rng = motions[0].world, stage.rng
    acoustics, lands = Acoustics.of(world, rng), max(map(_hardest, motions)) + rng.uniform(0.05, 0.5)
    # The hardest impact comes at one moment in every sound, so that timing cannot give the answer away.
    motions, seconds = [_delayed(each, lands - _hardest(each)) for each in motions], round(lands + _RINGS, 1)
    cue, labels = (lands - 0.05, seconds), [thing.label for thing in sorted(things, key=lambda each: each.centre[0])]

    def judge(state: State) -> str | None:
        found = [thing.label for thing in things if affected(state, thing)]
        return found[0] if len(found) == 1 else None

    def recorded(motion: Motion, like: Body | None = None) -> Array:
        """Record a motion's impacts. Knocks before the hardest are left out, or one twin would start sooner."""
        hits = [hit for hit in motion.impacts if hit.time > lands - 0.02]
        swapped = {thing.name: voice(like.prop, rng) for thing in things} if like else {}
        return acoustics.record(clatter(hits, voices(world, hits, rng) | swapped, seconds, rng))

    # Each object's sound is synthesised for every twin's impacts, so only its material tells it from the others.
    expected = {
        thing.label: TimbreDistance([between(recorded(motion, thing), *cue) for motion in [*motions] * _RENDITIONS])
        for thing in things
    }
    picture, takes = Still(world, camera), []
    for motion in motions:
        found, time = motion.outcome(judge)
        takes.append(
            Take(
                motion=motion,
                camera=camera,
                inputs={"image": picture, "audio": SimulatedSound(recorded(motion), cue, expected)},
                ending=replace(picture, state=motion.at()),
                outcome=found or "no one thing is moved",
                setup={"objects": list(labels)},
                result={"heard": found, "impacts": len(motion.impacts)},
                target=found,
                shows={"image": labels},
                decided_at=time,
                judge=judge,
            )
        )
    return takes
