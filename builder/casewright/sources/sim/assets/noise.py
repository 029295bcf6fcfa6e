"""Smooth random fields that tile, from which textures are painted."""

import numpy as np
from scipy import fft

from casewright.sources.sim.assets.meshes import Array

SIZE = 512


def noise(rng: np.random.Generator, along: float, across: float, size: int = SIZE) -> Array:
    """Return unit-variance noise with features of about this many pixels in each direction."""
    down, right = fft.fftfreq(size)[:, None], fft.rfftfreq(size)[None, :]
    field = fft.irfft2(
        fft.rfft2(rng.normal(size=(size, size))) * np.exp(-((right * along) ** 2 + (down * across) ** 2))
    )
    return np.asarray((field - field.mean()) / field.std())


def billows(rng: np.random.Generator, along: float, across: float, fade: float = 0.55) -> Array:
    """Return unit-variance noise with detail at five scales, each half the last and `fade` times as strong."""
    blur = (fft.rfftfreq(SIZE)[None, :] * along) ** 2 + (fft.fftfreq(SIZE)[:, None] * across) ** 2
    power = np.sum([(fade / 2) ** (2 * step) * np.exp(-2 * blur / 4**step) for step in range(5)], axis=0)
    power[0, 0] = 0
    field = fft.irfft2(fft.rfft2(rng.normal(size=(SIZE, SIZE))) * np.sqrt(power))
    return np.asarray(field / field.std())
