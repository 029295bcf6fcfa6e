"""Machinery. Machines stand side by side, and one runs."""

from collections.abc import Sequence

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import motors
from casewright.sources.sim.audio.signals import Rng, Span, gate, sample_times
from casewright.sources.sim.motion import TICK
from casewright.sources.sim.props import appliances, instruments, power_tools
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.recipes.adr.exhibits import WHOLE
from casewright.sources.sim.recipes.adr.sound_sources import (
    TAIL,
    Performance,
    SoundMaker,
    poses,
    rattle,
    sound_source_recipe,
    sound_source_takes,
)
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take

_VEHICLES = ("car", "van", "bus", "tractor", "forklift")
_RIVALS = ("clock", "machine", "fridge", "fan", "drill", "chainsaw", "blender", "microwave", *_VEHICLES)
_BLADES = 3


def _speeds(t: Array, length: float, spans: Sequence[Span], rise: float, fall: float) -> tuple[Array, Array]:
    """Return one speed curve twice: for each sample of the sound, and for each pose."""
    return gate(sample_times(length + TAIL), spans, rise, fall), gate(t, spans, rise, fall)


def _bursts(rng: Rng, length: float) -> list[Span]:
    """Return two spans with a pause between them, or one if there is no time for a pause."""
    if length < 2:
        return [(0, length)]
    pause = rng.uniform(0.3, 0.6) * length
    return [(0, pause), (pause + rng.uniform(0.25, 0.4), length)]


def _turns(speed: Array, rate: float) -> Array:
    """Return the angle in degrees. Fast parts are shown at a few turns a second, since frames have no motion blur."""
    return np.asarray(360 * rate * TICK * np.cumsum(speed))


def _drill(rng: Rng, t: Array, length: float) -> Performance:
    heard, seen = _speeds(t, length, _bursts(rng, length), 0.09, 0.1)
    return motors.drill(rng, heard), {"chuck": poses(yaw=_turns(seen, 4.3)), WHOLE: rattle(t, seen, 1, 0.06, 8)}


def _chainsaw(rng: Rng, t: Array, length: float) -> Performance:
    """It idles, and is revved."""
    running, seen = _speeds(t, length, [(0, length)], 0.01, 0.08)
    throttle, revved = _speeds(t, length, [(start + 0.3, end) for start, end in _bursts(rng, length)], 0.12, 0.16)
    return motors.chainsaw(rng, running, throttle), {WHOLE: rattle(t, seen + revved, 0.7, 0.4, 2)}


def _fan(rng: Rng, t: Array, length: float) -> Performance:
    heard, seen = _speeds(t, length, [(0, length)], 0.2, 0.3)
    swing = rng.choice([-24, 24]) * np.sin(np.radians(_turns(seen, 0.12)))
    moves = {"head": poses(yaw=swing), "rotor": poses(roll=_turns(seen, 2.2), yaw=swing)}
    return motors.fan(rng, heard, _BLADES), moves


def _blender(rng: Rng, t: Array, length: float) -> Performance:
    heard, seen = _speeds(t, length, [(0, length)], 0.1, 0.14)
    knob = poses(roll=90 * gate(t, [(-0.1, length)], 0.04, 0.04))
    return motors.blender(rng, heard), {"knob": knob, "lid": rattle(t, seen, 5, 0.08), WHOLE: rattle(t, seen, 1, 0.08)}


def _sewing_machine(rng: Rng, t: Array, length: float) -> Performance:
    rate = rng.uniform(7, 11)
    heard, seen = _speeds(t, length, [(0, length)], 0.06, 0.08)
    angle = _turns(seen, rate)
    needle = poses(z=0.012 * (np.cos(np.radians(angle)) - 1))
    moves = {"needle": needle, "wheel": poses(yaw=angle), "cloth": poses(y=0.0025 * angle / 360)}
    return motors.stitching(rng, heard, rate), moves


def _clock(rng: Rng, t: Array, length: float) -> Performance:
    beat = rng.uniform(0.36, 0.46)
    swing = 11 * np.sin(np.pi * t / beat) * gate(t, [(0, length)], 0.02, 0.1)
    return motors.ticking(rng, beat, length + TAIL), {"pendulum": poses(roll=swing)}


SOUND_MAKERS = {
    "power_drill": SoundMaker(power_tools.power_drill, _drill, "whine", "runs"),
    "blender": SoundMaker(appliances.blender, _blender, "whine", "runs"),
    "chainsaw": SoundMaker(lambda rng: Assembly(power_tools.chainsaw(rng)), _chainsaw, "engine", "starts and revs"),
    "electric_fan": SoundMaker(lambda rng: appliances.fan(rng, _BLADES), _fan, "air", "spins", pitched=False),
    "sewing_machine": SoundMaker(appliances.sewing_machine, _sewing_machine, "clatter", "stitches"),
    "clock": SoundMaker(instruments.mantel_clock, _clock, "tick", "ticks as its pendulum swings"),
}


@sound_source_recipe(SOUND_MAKERS)
def running_machine(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Machines stand idle on the table. The sound picks the one that starts."""
    return sound_source_takes(stage, segmentation, SOUND_MAKERS, _RIVALS)
