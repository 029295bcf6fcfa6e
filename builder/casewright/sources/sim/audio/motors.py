"""Machine sounds. A `speed` is a fraction of full speed for every sample, so a motor can spin up and run down."""

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import signals as s
from casewright.sources.sim.audio.signals import Rng
from casewright.sources.sim.sound import RATE


def drill(rng: Rng, speed: Array) -> Array:
    """Synthesise a drill: a small rotor, with the whine of its commutator and of the teeth of its pinion."""
    seconds = len(speed) / RATE
    rotor = rng.uniform(230, 380) * speed * (1 + 0.004 * s.wander(rng, seconds, 25))
    whine = s.harmonics(rotor * rng.integers(7, 12), [1, 0.5, 0.3]) + s.harmonics(rotor, rng.uniform(0.1, 0.5, 24))
    gears = s.noise(rng, seconds, 1500, 8000) * (1 + 0.5 * s.harmonics(rotor / 9, [1]))
    return np.asarray((whine + 0.7 * gears) * speed**0.7)


def blender(rng: Rng, speed: Array) -> Array:
    """Synthesise a blender: blades under a changing load, in a churning jar."""
    seconds = len(speed) / RATE
    rotor = rng.uniform(140, 230) * speed * (1 + 0.015 * s.wander(rng, seconds, 7))
    motor = s.harmonics(rotor, rng.uniform(0.3, 1, 20) * np.arange(1, 21) ** -0.6)
    churn = s.noise(rng, seconds, 350, rng.uniform(3000, 5500)) * (1 + 0.2 * s.wander(rng, seconds, 40))
    chunks = s.convolved((rng.random(len(speed)) < 25 * speed / RATE).astype(float), s.burst(rng, 0.004, 600, 4000))
    return np.asarray((motor + 1.2 * churn + 2 * chunks) * speed**0.7)


def chainsaw(rng: Rng, running: Array, throttle: Array) -> Array:
    """Synthesise a chainsaw.

    A two-stroke engine fires once a turn, unevenly at idle. The chain runs only when it is revved.
    """
    seconds, idle = len(running) / RATE, rng.uniform(38, 52)
    firing = (idle + rng.uniform(110, 160) * throttle) * (1 + 0.012 * s.wander(rng, seconds, 30)) * running
    pipe = s.modes(rng.uniform(0.85, 1.2) * np.array([190, 420, 900, 1700, 2900]), 0.004, [1, 1, 0.8, 0.6, 0.4])
    fires = s.impulses(rng, firing, 0.35)
    rasp = s.convolved(fires, np.exp(-s.sample_times(0.02) / 0.003)) * s.noise(rng, seconds, 700, 6000)
    chain = 0.3 * s.noise(rng, seconds, 2500, 8000) * throttle
    return np.asarray((s.convolved(fires, pipe) + 0.8 * rasp + chain) * (0.6 + 0.4 * throttle))


def fan(rng: Rng, speed: Array, blades: int) -> Array:
    """Synthesise a fan: a rush of air that throbs as each blade passes, over the hum of the motor."""
    seconds, passing = len(speed) / RATE, blades * rng.uniform(14, 22) * speed
    air = s.noise(rng, seconds, 80, rng.uniform(450, 1000)) + 0.12 * s.noise(rng, seconds, 800, 4000)
    hum = 0.25 * s.harmonics(np.full(len(speed), rng.choice([100, 120])), [1, 0.3, 0.15])
    rush = air * (1 + 0.25 * s.harmonics(passing, [1])) + 0.5 * s.harmonics(passing, [1, 0.7, 0.4, 0.2])
    return s.mixed(seconds, [(0, (rush + hum) * speed**0.7), (0, 2 * s.burst(rng, 0.004, 600, 4000))])


def stitching(rng: Rng, speed: Array, rate: float) -> Array:
    """Synthesise a sewing machine.

    In each of `rate` stitches a second the needle bar thumps, and the shuttle and the feed click.
    """
    seconds, pitch = len(speed) / RATE, rng.uniform(0.75, 1.35)
    track = 0.1 * (s.harmonics(11 * rate * speed, rng.uniform(0.2, 1, 8)) + s.noise(rng, seconds, 400, 4000)) * speed
    for phase, low, high, gain in ((0, 120, 1200, 1), (0.35, 1200, 5000, 0.6), (0.6, 600, 3500, 0.5)):
        knock = s.burst(rng, 0.009, low * pitch, high * pitch)
        track += gain * s.convolved(s.impulses(rng, rate * speed * (speed > 0.1), 0.25, phase), knock)
    return np.asarray(track)


def ticking(rng: Rng, beat: float, seconds: float) -> Array:
    """Synthesise a clock. The two pallets of an escapement differ in pitch, and the case rings under both."""
    pitch, sounds = rng.uniform(1100, 2300), []
    for index, time in enumerate(np.arange(0, seconds - 0.1, beat)):
        own = pitch * (1, 0.78)[index % 2]
        tick = s.modes(own * np.array([0.31, 1, 1.7, 2.6]), [0.022, 0.012, 0.008, 0.005], [0.6, 1, 0.7, 0.5])
        sounds += [(time, tick), (time, 0.6 * s.burst(rng, 0.003, 1000, 8000)), (time + 0.018, 0.3 * tick)]
    return s.mixed(seconds, sounds)
