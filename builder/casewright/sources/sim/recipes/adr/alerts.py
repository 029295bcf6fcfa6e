"""Alerts. Bells and alarms stand side by side, and one goes off."""

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import alarms
from casewright.sources.sim.audio.signals import Rng, gate, mixed
from casewright.sources.sim.props import appliances, instruments, jointed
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

_RIVALS = ("clock", "telephone", "bell", "alarm", "kettle", "teapot", "microwave", "cooker", "machine", "laptop")


def _alarm_clock(rng: Rng, t: Array, length: float) -> Performance:
    spans = [(0, length)]
    sound = alarms.ringing(rng, spans, length + TAIL, rng.uniform(2400, 3400), rng.uniform(11, 16), 0.22)
    return sound, {WHOLE: rattle(t, gate(t, spans, 0.02, 0.03), 7, 0.055, rng.uniform(-9, 9))}


def _telephone(rng: Rng, t: Array, length: float) -> Performance:
    """It rings twice, with a single or a double ring each time."""
    ring = ([(0, 0.8)], [(0, 0.32), (0.48, 0.8)])[rng.integers(2)]
    spans = [(at + start, at + end) for at in (0, length - 0.8) for start, end in ring]
    sound = alarms.ringing(rng, spans, length + TAIL, rng.uniform(950, 1400), rng.uniform(17, 25), 0.2)
    return sound, {"handset": rattle(t, gate(t, spans, 0.02, 0.03), 8, 0.09)}


def _desk_bell(rng: Rng, t: Array, length: float) -> Performance:
    times, pitch = [0, rng.uniform(0.3, 1), length - rng.uniform(0.5, 0.8)], rng.uniform(1800, 2700)
    sound = mixed(length + TAIL, [(time, alarms.bell(rng, pitch, 0.6)) for time in times])
    return sound, {"plunger": poses(z=-0.017 * gate(t, [(time - 0.04, time + 0.1) for time in times], 0.015, 0.03))}


def _kettle(rng: Rng, t: Array, length: float) -> Performance:
    moves = {"lid": rattle(t, gate(t, [(0, length)], 0.2, 0.1), 6, 0.045)}
    for index in range(appliances.PUFFS):
        age = 2.5 * t - index / appliances.PUFFS
        flown = age % 1 * (age > 0) * (t < length)
        moves[f"puff {index}"] = poses(x=0.03 * flown**2, z=(0.085 + 0.1 * flown) * (flown > 0), yaw=200 * flown)
    return alarms.whistle(rng, length, length + TAIL), moves


def _smoke_alarm(rng: Rng, t: Array, length: float) -> Performance:
    count = max(3, round(length / rng.uniform(0.28, 0.7)))
    period = length / (count - 0.35)
    spans = [(period * index, period * (index + 0.65)) for index in range(count)]
    sound = alarms.beeps(spans, length + TAIL, rng.uniform(3000, 3400))
    return sound, {"lamp": poses(y=-0.013 * gate(t, spans, 0.002, 0.002))}


def _oven(rng: Rng) -> Assembly:
    oven = jointed.microwave(rng)
    return Assembly(oven.frame, {"door": (oven.parts[0].prop, oven.parts[0].pose(0))})


def _microwave(rng: Rng, t: Array, length: float) -> Performance:
    """It hums, stops and beeps, and its door springs ajar."""
    done, beep = rng.uniform(0.3, 0.4) * length, 0.11 * length
    spans = [(start, start + beep) for start in np.linspace(done + 0.1, length - beep, 3)]
    sound = 0.3 * alarms.hum(rng, done, length + TAIL) + alarms.beeps(spans, length + TAIL, rng.uniform(1900, 2200))
    return sound, {"door": poses(yaw=-28 * gate(t, [(done + 0.1, np.inf)], 0.25, 1))}


SOUND_MAKERS = {
    "alarm_clock": SoundMaker(lambda rng: Assembly(instruments.alarm_clock(rng)), _alarm_clock, "ring", "rings"),
    "telephone": SoundMaker(instruments.telephone, _telephone, "ring", "rings"),
    "desk_bell": SoundMaker(appliances.desk_bell, _desk_bell, "ding", "is pressed and dings"),
    "kettle": SoundMaker(appliances.kettle, _kettle, "whistle", "boils and whistles"),
    "smoke_alarm": SoundMaker(appliances.smoke_alarm, _smoke_alarm, "beep", "goes off"),
    "microwave": SoundMaker(_oven, _microwave, "beep", "finishes and beeps", dwarfs=("alarm_clock", "desk_bell")),
}


@sound_source_recipe(SOUND_MAKERS)
def sounding_alert(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Things that can ring or beep stand on the table. The sound picks the one that does."""
    return sound_source_takes(stage, segmentation, SOUND_MAKERS, _RIVALS)
