"""Smooth random fields that tile, from which textures are painted."""

import numpy as np
from numpy.typing import NDArray
from scipy import fft

from casewright.sources.sim.assets.meshes import Array

SIZE = 512


def noise(rng: np.random.Generator, along: float, across: float, size: int = SIZE) -> Array:
    """Return unit-variance noise with features of about this many pixels in each direction."""
    down, right = _falloff(fft.fftfreq(size) * across), _falloff(fft.rfftfreq(size) * along)
    right = right[right > 0]  # the higher frequencies need no transform
    spectrum = fft.fft(fft.rfft(rng.normal(size=(size, size)).astype(np.float32))[:, : len(right)] * right, axis=0)
    field = fft.irfft(fft.ifft(spectrum * down[:, None], axis=0), size)
    return np.asarray((field - field.mean()) / field.std())


def _falloff(frequencies: Array) -> NDArray[np.float32]:
    gain = np.exp(-(frequencies**2))
    return np.where(gain > 1e-6, gain, 0).astype(np.float32)


def billows(rng: np.random.Generator, along: float, across: float, fade: float = 0.55) -> Array:
    """Return unit-variance noise with detail at five scales, each half the last and `fade` times as strong."""
    blur = (fft.rfftfreq(SIZE)[None, :] * along) ** 2 + (fft.fftfreq(SIZE)[:, None] * across) ** 2
    power = np.sum([(fade / 2) ** (2 * step) * np.exp(-2 * blur / 4**step) for step in range(5)], axis=0)
    power[0, 0] = 0
    field = fft.irfft2(fft.rfft2(rng.normal(size=(SIZE, SIZE))) * np.sqrt(power))
    return np.asarray(field / field.std())
