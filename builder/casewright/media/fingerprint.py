"""Computes a sound's fingerprint with librosa, by which excerpts of one recording are recognised.

Importing librosa takes a second, and the first import on a machine compiles for some twenty more. So import this module
only when there is a sound to read.
"""

import numpy as np
import soxr
from librosa import power_to_db, stft
from librosa.feature import mfcc
from librosa.filters import mel
from librosa.onset import onset_strength
from numpy.typing import NDArray
from scipy import ndimage

from casewright.media.features import SoundFingerprint, unit_vector
from casewright.media.sound import Sound

Floats = NDArray[np.float32]
_RATE, _LONGEST_SECONDS = 16_000, 300
_QUIETEST_PEAK = 1e-4  # of full scale
_HOP, _BANDS = 128, 32  # a frame every 8 ms
_STEP, _STEPS = 8, 8  # a patch has eight columns of eight frames each, so half a second
_ONSET_SPACING = 25  # frames
_SHORT_WINDOW, _LONG_WINDOW = 1024, 4096  # samples; the long one has bins of 4 Hz
_LOWEST_BIN = 32  # 125 Hz, since mains hum is the same in many recordings
_PATCH_BANDS = mel(sr=_RATE, n_fft=_SHORT_WINDOW, n_mels=_BANDS, fmin=100, fmax=3800)
_TIMBRE_BANDS = mel(sr=_RATE, n_fft=_LONG_WINDOW, n_mels=64)


def fingerprint(sound: Sound) -> SoundFingerprint | None:
    """Return the fingerprint of a sound's first five minutes, or None if it is silent or under a quarter second."""
    mono = soxr.resample(sound.samples[: _LONGEST_SECONDS * sound.rate].mean(1), sound.rate, _RATE)
    if len(mono) < _LONG_WINDOW or (peak := np.abs(mono).max()) < _QUIETEST_PEAK:
        return None
    mono = (mono / peak).astype(np.float32)
    power = np.abs(stft(mono, n_fft=_LONG_WINDOW)) ** 2
    power = power[:, power.sum(0) > 1e-6 * power.sum(0).max()]  # without the silences
    timbre = mfcc(S=power_to_db(_TIMBRE_BANDS @ power), n_mfcc=30)[1:].mean(1)
    return SoundFingerprint(patches=_onset_patches(mono), timbre=unit_vector(timbre), resonances=_resonances(power))


def _onset_patches(mono: Floats) -> NDArray[np.float16]:
    """Cut a patch of the mel spectrogram after each onset. Onsets fall on the same sounds wherever an excerpt starts.

    A patch keeps only how the slopes between bands change over time, which gain and equalisation leave as they are.
    """
    power = np.abs(stft(mono, n_fft=_SHORT_WINDOW, hop_length=_HOP)) ** 2
    levels = power_to_db(_PATCH_BANDS @ power, ref=np.max, top_db=70)
    rise = ndimage.gaussian_filter1d(onset_strength(S=levels, lag=4, center=False), 1.5)
    onsets = np.flatnonzero((rise == ndimage.maximum_filter1d(rise, _ONSET_SPACING)) & (rise > 0.1))
    smooth, patches = ndimage.uniform_filter1d(levels, _STEP, axis=1), []
    for onset in onsets[(onsets >= _STEP) & (onsets + _STEP * _STEPS < len(rise))]:
        patch = smooth[:, onset : onset + _STEP * _STEPS : _STEP]
        slopes = np.diff(np.maximum(patch, patch.max() - 50), axis=0)
        changes = np.tanh((slopes - slopes.mean(1, keepdims=True)) / 2)
        if changes.std() > 0.2:  # a steady tone has nothing to be known by
            patches.append(unit_vector(changes))
    return np.array(patches, np.float16).reshape(-1, (_BANDS - 1) * _STEPS)


def _resonances(power: Floats) -> NDArray[np.float16]:
    """Return the narrow peaks and dips of the mean spectrum, which a source, a room and a microphone leave."""
    levels = power_to_db(power, top_db=100).mean(1)[_LOWEST_BIN:]
    detail = np.clip(levels - ndimage.median_filter(levels, 15), -3, 3)
    return unit_vector(detail - detail.mean()).astype(np.float16)
