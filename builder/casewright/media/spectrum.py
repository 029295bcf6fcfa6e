"""Computes a sound's power by time and mel band, as librosa does. It spares builds the import of librosa."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_WINDOW, _HOP = 2048, 512
_SILENCE = 1e-10  # of full power
_HERTZ_PER_MEL, _KNEE, _LOG_STEP = 200 / 3, 1000, np.log(6.4) / 27  # Slaney's scale is linear up to the knee


def frames(mono: Floats, size: int, hop: int) -> Floats:
    """Cut a sound into windows of `size` samples: a row for every `hop` samples, centred on the first of them."""
    return sliding_window_view(np.pad(mono, size // 2), size)[::hop]


def below_loudest(power: Floats) -> Floats:
    """Convert power to decibels relative to the loudest value, so 0 at the most."""
    levels: Floats = 10 * np.log10(np.maximum(power, _SILENCE))
    return levels - np.float32(levels.max())


def mel_edges(bands: int, top: float) -> NDArray[np.float64]:
    """Return the edges of the mel bands in hertz. A band rises from one edge to the next, and falls to the third."""
    knee = _KNEE / _HERTZ_PER_MEL
    mels = np.linspace(0, top / _HERTZ_PER_MEL if top < _KNEE else knee + np.log(top / _KNEE) / _LOG_STEP, bands + 2)
    return np.where(mels < knee, _HERTZ_PER_MEL * mels, _KNEE * np.exp(_LOG_STEP * (mels - knee)))


def mel_power(mono: Floats, rate: int, edges: NDArray[np.float64]) -> Floats:
    """Compute the mel spectrogram, with a row for each band and a column for each frame."""
    from scipy import fft

    hann = 0.5 + 0.5 * np.cos(np.linspace(-np.pi, np.pi, _WINDOW + 1)[:-1])
    every = frames(mono, _WINDOW, _HOP)
    parts = np.array_split(every, len(every) // 256 + 1)  # to bound memory
    power = np.concatenate([np.abs(fft.rfft(hann * part).astype(np.complex64)) ** 2 for part in parts])
    hertz, low, middle, high = fft.rfftfreq(_WINDOW, 1 / rate), edges[:-2, None], edges[1:-1, None], edges[2:, None]
    bands = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle)).clip(0).astype(np.float32)
    bands *= 2 / (high - low)
    return np.asarray(np.einsum("ft,mf->mt", power.T, bands, optimize=True))
