"""Finds the audible event in a recording, and makes twins' sounds alike in all but their content."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path

import numpy as np

from casewright.core.errors import InputError, Rejection
from casewright.io.files import require_file
from casewright.media.encoding import Blob, encode_sound
from casewright.media.sound_files import SOUND_LIMIT_SECONDS as SOUND_LIMIT_SECONDS
from casewright.media.sound_files import Samples, decode_samples
from casewright.media.spectrum import below_loudest, frames

SOUND_LIMIT_MB = 200
EVENT_SECONDS = 4.0
_SHORTEST_EVENT, _SHORTEST_TWIN = 0.5, 2.0
_QUIETEST_PEAK = 10 ** (-50 / 20)
_AUDIBLE_WITHIN_DB = 40  # of the loudest moment
_FULL_SCALE, _MOST_CLIPPED = 0.999, 0.001
_TOP_RATE, _LOUDNESS, _HIGHEST_PEAK = 44_100, 0.04, 0.89
_HISS = 0.004  # of the loudness; otherwise digital silence would mark the twin that was padded
_CANCELLED = 0.1  # of the loudest channel's level
_FADE = 0.01


@dataclass(frozen=True, eq=False)
class Sound:
    """A decoded sound. `samples` has a column for each channel, and `rate` is in hertz."""

    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    @property
    def mono(self) -> Samples:
        """The mean of the channels, or the loudest one if they cancel out."""
        mean, levels = self.samples.mean(1), self.samples.std(0)
        return self.samples[:, levels.argmax()] if mean.std() < _CANCELLED * levels.max() else mean

    def between(self, start: float, end: float) -> "Sound":
        """Return the part between two times, in seconds."""
        return Sound(self.samples[round(start * self.rate) : round(end * self.rate)], self.rate)

    def blob(self) -> Blob:
        """Encode it as a WAV file."""
        return encode_sound(self.samples.clip(-1, 1), self.rate)


def decode_sound(data: bytes) -> Sound:
    """Decode a sound file. Raises `ValueError`, with the cause, for anything but a whole sound within the limits."""
    return Sound(*decode_samples(data))


def read_sound(path: Path) -> Sound:
    """Read a user's sound file. Raises `InputError`, which names the file."""
    require_file(path, SOUND_LIMIT_MB)
    try:
        return decode_sound(path.read_bytes())
    except ValueError as error:
        raise InputError(f"{path}: {error}. Replace the file.") from None


def require_audible(sound: Sound) -> None:
    """Raise `Rejection` if a sound is silent or clipped."""
    levels = np.abs(sound.samples)
    if not len(levels) or np.abs(sound.samples - sound.samples.mean(0)).max() < _QUIETEST_PEAK:
        raise Rejection("audible", "it is silent: no peak reaches -50 dB of full scale")
    at_full = levels >= _FULL_SCALE
    if (clipped := (at_full[1:] & at_full[:-1]).mean()) > _MOST_CLIPPED:
        raise Rejection("unclipped", f"it is clipped: {clipped:.1%} of its samples are stuck at full scale")


def audible_event(sound: Sound, longest: float = EVENT_SECONDS) -> Sound:
    """Return the loudest stretch of at most `longest` seconds, in mono and without the silence around it."""

    def trimmed(mono: Samples) -> Samples:
        hop = max(sound.rate // 200, 1)
        power = frames(np.square(mono, dtype=np.float32), 4 * hop, hop).mean(1)
        loud = np.flatnonzero(below_loudest(power) > -_AUDIBLE_WITHIN_DB)
        return mono[loud[0] * hop : (loud[-1] + 1) * hop]

    require_audible(sound)
    mono = sound.mono
    event = trimmed(_loudest(trimmed(mono - np.median(mono)), round(longest * sound.rate)))
    if len(event) < _SHORTEST_EVENT * sound.rate:
        raise Rejection(
            "audible",
            f"it is mostly silence: {len(event) / sound.rate:.2f} of its {sound.seconds:.1f} seconds are audible "
            f"({_SHORTEST_EVENT} needed)",
        )
    require_audible(found := Sound(event[:, None], sound.rate))
    return found


def levelled(sounds: Sequence[Sound], whole: bool = False) -> list[Blob]:
    """Encode sounds as mono files with one length, rate and RMS loudness.

    They take the shortest one's length, but at least two seconds. With `whole`, as for speech, nothing is cut.
    """
    rate = min(_TOP_RATE, *(sound.rate for sound in sounds))
    lengths = [sound.seconds for sound in sounds]
    size = round(rate * (max(lengths) if whole else max(min(lengths), _SHORTEST_TWIN)))
    hiss, tracks = np.random.default_rng(0).normal(0, _HISS, size), []
    for sound in sounds:
        part = _loudest(_resampled(sound.mono, sound.rate, rate), size)
        edge = np.arange(len(part)) / (_FADE * rate)
        track = np.pad(part * np.minimum(1, np.minimum(edge, edge[::-1])), (0, size - len(part)))
        tracks.append(track / max(track.std(), 1e-9) + hiss)
    gain = min(_LOUDNESS, _HIGHEST_PEAK / max(np.abs(track).max() for track in tracks))
    return [encode_sound(track * gain, rate) for track in tracks]


def _resampled(mono: Samples, rate: int, wanted: int) -> Samples:
    import soxr

    if rate == wanted:
        return mono
    size = ceil(len(mono) * (wanted / rate))  # soxr rounds to the nearest
    return np.pad(soxr.resample(mono, rate, wanted), (0, 1))[:size]


def _loudest(mono: Samples, size: int) -> Samples:
    """Return the stretch with the most energy. Of those nearly as loud, take the latest: it starts with the event."""
    if len(mono) <= size:
        return mono
    energy = np.concatenate([[0], np.cumsum(mono**2)])
    stretches = energy[size:] - energy[:-size]
    start = np.flatnonzero(stretches >= 0.999 * stretches.max())[-1]
    return mono[start : start + size]
