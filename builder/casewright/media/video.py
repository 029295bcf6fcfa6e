"""Reads users' footage and generated clips: frames at given times, silent cuts, and the sound track."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from casewright.core.errors import InputError
from casewright.core.files import require_file
from casewright.media import Blob, Pixels, encode_video
from casewright.media.sound import Sound

if TYPE_CHECKING:
    from av import VideoFrame
    from av.container import InputContainer

VIDEO_LIMIT_MB, CUT_LIMIT_SECONDS = 20_000, 120
_LONGEST_SIDE, _TOP_FPS = 1280, 60
VIDEO_FORMATS = "mov,mp4,matroska,webm,avi,mpegts,ogg,gif"  # no playlists, which could name other files or addresses
_SLACK = 1e-3  # seconds; containers round their timestamps
_LONGEST_GAP = 0.5  # seconds past the last frame that can still be asked for


class Footage:
    """Times are in seconds from the first frame. Frames come upright, and at most 1280 pixels on a side."""

    def __init__(self, origin: Path | Blob) -> None:
        self._origin = origin
        self.name = str(origin) if isinstance(origin, Path) else "a generated clip"
        if isinstance(origin, Path):
            require_file(origin, VIDEO_LIMIT_MB)
        with self._opened() as file:
            stream = file.streams.video[0]
            if stream.width * stream.height > (Image.MAX_IMAGE_PIXELS or 0):
                raise InputError(f"{self.name}: over the limit of {Image.MAX_IMAGE_PIXELS:,} pixels. Scale it down.")
            self._tick = float(stream.time_base or 0)
            self._start = (stream.start_time or 0) * self._tick
            self.fps = Fraction(min(stream.average_rate or stream.guessed_rate or 24, _TOP_FPS)).limit_denominator(1001)
            if not self.fps:
                raise ValueError
            self.has_sound = bool(file.streams.audio)
            ends = (each.pts + (each.duration or 0) for each in file.demux(stream) if each.pts is not None)
            self.seconds = (stream.duration * self._tick) if stream.duration else max(ends) * self._tick - self._start

    def frames(self, times: Iterable[float]) -> Iterator[Pixels]:
        """The frame on show at each of these rising times."""
        with self._opened() as file:
            stream, decoded = file.streams.video[0], None
            for time in times:
                if decoded is None:
                    # Some containers seek past the time asked for, so aim well before it.
                    if time > 20:
                        file.seek(round((self._start + time - 20) / self._tick), stream=stream)
                    decoded = file.decode(stream)
                    shown, coming = next(decoded), next(decoded, None)
                while coming is not None and coming.time - self._start <= time + _SLACK:
                    shown, coming = coming, next(decoded, None)
                if coming is None and time - (shown.time - self._start) > max(_LONGEST_GAP, 2 / float(self.fps)):
                    raise InputError(f"{self.name}: it breaks off before {time:.2f} s. Replace the file.")
                yield _upright(shown)

    def spread(self, count: int) -> list[tuple[float, Pixels]]:
        """Frames from the first to the last, each with its time."""
        times = np.linspace(0, max(self.seconds - 1 / self.fps, 0), count).tolist()
        return list(zip(times, self.frames(times), strict=True))

    def cut(self, start: float, end: float, fps: Fraction | None = None) -> Blob:
        """A silent clip, with no frame from `end` on."""
        rate = fps or self.fps
        if end - start > CUT_LIMIT_SECONDS:
            raise InputError(f"{self.name}: a clip can be at most {CUT_LIMIT_SECONDS} seconds long. Shorten it.")
        count = max(round((end - start) * rate), 1)
        return encode_video(self.frames(start + float(index / rate) for index in range(count)), rate)

    def sound(self, start: float, end: float) -> Sound:
        import av

        if not self.has_sound:
            raise InputError(f"{self.name}: it has no sound track. Name a sound file in 'audio'.")
        with self._opened() as file:
            stream = file.streams.audio[0]
            rate, planar = stream.rate, av.AudioResampler("dblp")
            samples = np.zeros((round((end - start) * rate), stream.channels))
            at = None
            for frame in (each for raw in file.decode(stream) for each in planar.resample(raw)):
                at = round(((frame.time or 0) - self._start - start) * rate) if at is None else at
                if at >= len(samples):
                    break
                part = frame.to_ndarray().T[max(-at, 0) : len(samples) - at]
                samples[max(at, 0) : max(at, 0) + len(part)] = part
                at += frame.samples
        return Sound(samples, rate)

    @contextmanager
    def _opened(self) -> Iterator["InputContainer"]:
        import av

        origin = self._origin
        try:
            with (
                origin.open("rb") if isinstance(origin, Path) else io.BytesIO(origin.data) as raw,
                av.open(
                    raw, "r", container_options={"format_whitelist": VIDEO_FORMATS}, metadata_errors="replace"
                ) as file,
            ):
                yield file
        # A stream in an unknown codec has none of the usual attributes.
        except (av.FFmpegError, AttributeError, IndexError, OSError, StopIteration, TypeError, ValueError):
            raise InputError(f"{self.name}: corrupt, or not an MP4, MOV, MKV, WebM or AVI video. Replace it.") from None


def _upright(frame: "VideoFrame") -> Pixels:
    """With even sides, which H.264 needs."""
    scale = min(1, _LONGEST_SIDE / max(frame.width, frame.height))
    width, height = (max(round(side * scale) // 2 * 2, 2) for side in (frame.width, frame.height))
    pixels = frame.to_ndarray(width=width, height=height, format="rgb24")
    return np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)), np.uint8)
