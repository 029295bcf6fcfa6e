"""The sounds of fire, running water, rain and wind. Each is a steady texture that lasts `seconds`."""

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import signals as s
from casewright.sources.sim.audio.signals import Rng
from casewright.sources.sim.sound import RATE


def fire(rng: Rng, seconds: float) -> Array:
    """Synthesise a wood fire: the low flutter of flames, a fitful hiss, and sharp cracks of very uneven strength.

    Each crack makes the logs ring for a moment, which gives the fire its pitch.
    """
    flames = s.noise(rng, seconds, 100, rng.uniform(220, 300)) * (1 + 0.35 * s.wander(rng, seconds, 9))
    hiss = 0.04 * s.noise(rng, seconds, 2000, 8000) * s.wander(rng, seconds, 14) ** 2
    logs, cracks = rng.uniform(750, 1000) * np.array([1, 1.7, 2.6]), []
    for time in rng.uniform(0, seconds, round(rng.uniform(22, 32) * seconds)):
        pitch = rng.uniform(900, 4500)
        crack = s.burst(rng, rng.uniform(0.0006, 0.003), pitch, 2 * pitch)
        ring, strength = s.modes(logs, 0.004, rng.uniform(0.2, 0.6, len(logs))), 0.8 + 10 * rng.random() ** 4
        cracks += [(time, strength * crack), (time, strength * ring)]
    return np.asarray(0.6 * flames + hiss + s.mixed(seconds, cracks))


def running_water(rng: Rng, seconds: float) -> Array:
    """Synthesise water that pours into water: bubbles, each of which rings briefly and rises in pitch."""
    lowest, bubbles = rng.uniform(380, 500), []
    for time in rng.uniform(0, seconds, round(rng.uniform(170, 230) * seconds)):
        above = 2 ** rng.uniform(0, 3)
        t = s.sample_times(6 * (decay := 0.018 / above**0.8))
        ring = np.sin(2 * np.pi * lowest * above * t * (1 + rng.uniform(0.02, 0.09) * t / decay)) * np.exp(-t / decay)
        bubbles.append((time, rng.random() ** 2.5 * above**-0.2 * ring))
    splash = 0.02 * s.noise(rng, seconds, 1200, 6000) * (1 + 0.5 * s.wander(rng, seconds, 30))
    return np.asarray(s.mixed(seconds, bubbles) + splash)


def rain(rng: Rng, seconds: float) -> Array:
    """Synthesise heavy rain: the even hiss of far drops, under the dense patter of near ones."""
    pitch, track = rng.uniform(0.85, 1.2), s.noise(rng, seconds, 700, 7000)
    for rate, decay, low, gain in ((900, 0.0005, 3000, 0.6), (300, 0.001, 1300, 0.7), (70, 0.004, 400, 0.5)):
        drops = (rng.random(len(track)) < rate / RATE) * rng.normal(size=len(track))
        track += gain * s.normalised(s.convolved(drops, s.burst(rng, decay, low * pitch, 3 * low * pitch)))
    return track


def wind(rng: Rng, seconds: float) -> Array:
    """Synthesise wind: a low rush, and a howl whose pitch rises and falls with each gust."""
    gust = np.sin(2 * np.pi * rng.uniform(0.45, 0.7) * s.sample_times(seconds) - rng.uniform(0.3, 1))
    pitch = rng.uniform(420, 560) * (1 + 0.2 * gust + 0.02 * s.wander(rng, seconds, 5))
    howl = sum(
        gain * s.harmonics(ratio * pitch, [1]) * s.noise(rng, seconds, 2, 22 * ratio)
        for ratio, gain in ((1, 1.3), (1.55, 0.5), (2.3, 0.15))
    )
    return np.asarray((howl + s.noise(rng, seconds, 90, 650)) * (1 + 0.35 * gust))
