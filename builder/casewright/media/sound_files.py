"""Decodes each sound format to samples: with libsndfile where it can, and with FFmpeg otherwise."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from casewright.media import containers

if TYPE_CHECKING:
    from av import AudioStream
    from av.container import InputContainer

SOUND_LIMIT_SECONDS = 600
_MOST_SAMPLES = 120_000_000
_OVERSHOOT = 1.5  # of full scale; a lossy codec rings this far past it on a loud recording, and players clip that
_LOWERED_PEAK = 0.98
_MOST_MISSING = 0.25  # seconds by which a track may fall short of the length that its container states
Samples = NDArray[np.float64]


class _Refused(ValueError):
    """The error for a sound that is not accepted, for a cause that the message names."""


def decode_samples(data: bytes) -> tuple[Samples, int]:
    """Return the samples, with a column for each channel, and their rate. Raises `ValueError` with the cause."""
    samples, rate, exact = _by_libsndfile(data) or _by_ffmpeg(data)
    if not len(samples) or not np.isfinite(samples).all():
        raise ValueError("empty or corrupt")
    return within_full_scale(samples, exact), rate


def within_full_scale(samples: Samples, exact: bool) -> Samples:
    """Turn down a sound that passes full scale, as floating-point recordings may, so that storing does not clip it.

    The samples are `exact` unless a lossy codec made them.
    """
    peak = max(samples.max(initial=0), -samples.min(initial=0))
    return samples * (_LOWERED_PEAK / peak) if peak > (1 if exact else _OVERSHOOT) else samples


def track_samples(file: "InputContainer", stream: "AudioStream") -> Iterator[tuple[float | None, Samples]]:
    """Yield a track's samples block by block, each with its time. FFmpeg drops an encoder's delay that is declared."""
    import av

    interleaved = av.AudioResampler("dbl", rate=stream.rate)
    for frame in (each for raw in file.decode(stream) for each in interleaved.resample(raw)):
        yield frame.time, np.asarray(frame.to_ndarray(), np.float64).reshape(frame.samples, -1)


def _require_length(length: float, rate: int, channels: int) -> None:
    if length > SOUND_LIMIT_SECONDS * min(rate, 192_000):
        raise _Refused(f"longer than the limit of {SOUND_LIMIT_SECONDS} seconds")
    if length * channels > _MOST_SAMPLES:
        raise _Refused(f"over the limit of {_MOST_SAMPLES:,} samples in all its channels")


def _by_libsndfile(data: bytes) -> tuple[Samples, int, bool] | None:
    import soundfile

    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            if file.channels > 2 and file.format in ("OGG", "CAF"):
                return None  # FFmpeg puts their channels in WAV's order
            _require_length(file.frames, file.samplerate, file.channels)
            return file.read(always_2d=True), file.samplerate, file.subtype in ("FLOAT", "DOUBLE")
    except soundfile.SoundFileError:
        return None


def _by_ffmpeg(data: bytes) -> tuple[Samples, int, bool]:
    import av

    try:
        with containers.opened(io.BytesIO(data), containers.SOUND_FORMATS) as file:
            if not (tracks := containers.sound_tracks(file)):
                raise _Refused("it has no sound track that can be read")
            stream, blocks, length = tracks[0], [], 0
            rate, stated = stream.rate, _stated_length(file, stream)
            _require_length(stated or 0, rate, stream.channels)
            if (file.format.name, stream.codec_context.name) == ("caf", "alac"):
                stream.codec_context.options = {"flags2": "+skip_manual"}  # else FFmpeg trims the end twice
            for _, block in track_samples(file, stream):
                blocks.append(block)
                length += len(block)
                _require_length(length - _MOST_MISSING * rate, rate, block.shape[1])
            if stated and length < stated - _MOST_MISSING * rate:
                raise _Refused(f"it breaks off after {length / rate:.2f} of its {stated / rate:.2f} seconds")
            return np.concatenate(blocks)[:stated], rate, stream.codec_context.name.startswith("pcm_f")
    except _Refused:
        raise
    except (av.FFmpegError, OSError, ValueError):
        raise ValueError("corrupt, or not a WAV, FLAC, Ogg, MP3, M4A, AAC or other known kind of sound") from None


def _stated_length(file: "InputContainer", stream: "AudioStream") -> int | None:
    """Return the number of samples that an MP4 or a CAF states, less the encoder's padding. Others only estimate."""
    if not {"mp4", "caf"} & set(file.format.name.split(",")) or not stream.duration or not stream.time_base:
        return None
    return round(stream.duration * stream.time_base * stream.rate)
