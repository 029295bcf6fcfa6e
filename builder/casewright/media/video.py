"""Reads users' footage and generated clips: frames at given times, silent cuts, and the sound track."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from casewright.core.errors import InputError
from casewright.io.files import require_file
from casewright.media import containers
from casewright.media.encoding import Blob, Pixels, encode_video
from casewright.media.frames import Display, decoded, is_interlaced
from casewright.media.picture_files import RefusedPicture, picture_format, require_size
from casewright.media.sound import Sound
from casewright.media.sound_files import track_samples, within_full_scale

if TYPE_CHECKING:
    from av import VideoStream
    from av.container import InputContainer

VIDEO_LIMIT_MB, CUT_LIMIT_SECONDS = 20_000, 120
_MAX_FPS = 60
_UNEVEN = 1.25  # a frame rate counts as variable if its median is this many times its mean
_TIMED_FRAMES = 3000  # how many frames are timed to find the median
_SOUND_GAP = 0.1  # seconds; a longer jump in a track's timestamps is a dropout, and not rounding
_SLACK = 1e-3  # seconds; containers round their timestamps
_LONGEST_GAP = 0.5  # seconds past the last frame that can still be asked for


class Footage:
    """A video file to read frames and sound from.

    Times are in seconds from the first frame. Frames come as a player shows them, at most 1280 pixels on a side.
    """

    def __init__(self, origin: Path | Blob) -> None:
        self._origin = origin
        self.name = str(origin) if isinstance(origin, Path) else "a generated clip"
        if isinstance(origin, Path):
            require_file(origin, VIDEO_LIMIT_MB)
        with self._opened() as file:
            if not (tracks := containers.picture_tracks(file)):
                raise InputError(f"{self.name}: it has no video track. Name a video instead.")
            stream = tracks[0]
            require_size(stream.width, stream.height)
            self.stored_size = (stream.width, stream.height)
            self._tick = float(stream.time_base or 0)
            self._start = (stream.start_time or 0) * self._tick
            self.has_sound = bool(containers.sound_tracks(file))
            ends = (each.pts + (each.duration or 0) for each in file.demux(stream) if each.pts is not None)
            stated = stream.duration if file.format.name != "mpeg" else None  # a program stream's is an estimate
            self.seconds = stated * self._tick if stated else max(ends) * self._tick - self._start
            self.fps = min(self._rate(stream), Fraction(_MAX_FPS)).limit_denominator(1001)
            if not self.fps:
                raise ValueError

    def frames(self, times: Iterable[float]) -> Iterator[Pixels]:
        """Yield the frame that is on show at each of these rising times."""
        with self._opened() as file:
            stream, rest = containers.picture_tracks(file)[0], None
            for time in times:
                if rest is None:
                    # Some containers seek past the time asked for, so aim well before it.
                    if time > 20:
                        file.seek(round((self._start + time - 20) / self._tick), stream=stream)
                    rest = decoded(file, stream)
                    shown, coming = next(rest), next(rest, None)
                    display = Display(stream, shown)
                while coming is not None and coming.time - self._start <= time + _SLACK:
                    shown, coming = coming, next(rest, None)
                if coming is None:
                    held = float((shown.duration or 0) * (shown.time_base or 0))
                    if time - (shown.time - self._start) > max(_LONGEST_GAP, 2 / float(self.fps), held):
                        raise InputError(f"{self.name}: it breaks off before {time:.2f} s. Replace the file.")
                yield display.pixels(shown)

    def spread(self, count: int) -> list[tuple[float, Pixels]]:
        """Return evenly spaced frames from the first to the last, each with its time."""
        times = np.linspace(0, max(self.seconds - 1 / self.fps, 0), count).tolist()
        return list(zip(times, self.frames(times), strict=True))

    def cut(self, start: float, end: float, fps: Fraction | None = None) -> Blob:
        """Encode a silent clip from `start`, with no frame from `end` on."""
        rate = fps or self.fps
        if end - start > CUT_LIMIT_SECONDS:
            raise InputError(f"{self.name}: a clip can be at most {CUT_LIMIT_SECONDS} seconds long. Shorten it.")
        count = max(round((end - start) * rate), 1)
        frames = self.frames(start + float(index / rate) for index in range(count))
        return encode_video(frames, rate)

    def has_frames_of(self, other: "Footage") -> bool:
        """Return whether two clips decode to the same frames at the same rate, whatever else their files hold."""
        if (self.fps, self.seconds) != (other.fps, other.seconds):
            return False
        times = [float(index / self.fps) for index in range(max(round(self.seconds * self.fps), 1))]
        return all(map(np.array_equal, self.frames(times), other.frames(times)))

    def sound(self, start: float, end: float) -> Sound:
        """Return the sound track between two times. Gaps in it are filled with silence."""
        if not self.has_sound:
            raise InputError(f"{self.name}: it has no sound track that can be read. Name a sound file in 'audio'.")
        with self._opened() as file:
            stream = containers.sound_tracks(file)[0]
            rate, at = stream.rate, None
            samples = np.zeros((round((end - start) * rate), stream.channels))
            for time, block in track_samples(file, stream):
                stamped = round(((time or 0) - self._start - start) * rate)
                if at is None or (time is not None and stamped - at > _SOUND_GAP * rate):
                    at = stamped
                if at >= len(samples):
                    break
                part = block[max(-at, 0) : len(samples) - at]
                samples[max(at, 0) : max(at, 0) + len(part)] = part
                at += len(block)
            return Sound(within_full_scale(samples, exact=stream.codec_context.name.startswith("pcm_f")), rate)

    def _rate(self, stream: "VideoStream") -> Fraction:
        """Find the frame rate. A variable one's mean can be far below the rate at which its motion was filmed."""
        mean = stream.average_rate or stream.guessed_rate or Fraction(24)
        if stream.guessed_rate == mean and stream.frames and stream.codec_context.name != "gif":
            return mean
        with self._opened() as file:
            packets = islice(file.demux(file.streams[stream.index]), _TIMED_FRAMES)
            gaps = np.diff(np.unique([each.pts for each in packets if each.pts is not None]))
        usual = 1 / (float(np.median(gaps)) * self._tick) if len(gaps) else 0
        uneven = usual > _UNEVEN * mean and not is_interlaced(stream)  # there, each field may be a packet of its own
        return Fraction(max(round(usual), 1)) if uneven else mean

    @contextmanager
    def _opened(self) -> Iterator["InputContainer"]:
        import av

        origin = self._origin
        try:
            with origin.open("rb") if isinstance(origin, Path) else io.BytesIO(origin.data) as raw:
                if picture_format(raw.read(64)) in ("HEIF", "AVIF"):  # FFmpeg would take a tile for the video
                    raise ValueError
                raw.seek(0)
                with containers.opened(raw, containers.VIDEO_FORMATS) as file:
                    yield file
        except RefusedPicture as error:
            raise InputError(f"{self.name}: {error}.") from None
        # A stream in an unknown codec has none of the usual attributes.
        except (av.FFmpegError, AttributeError, IndexError, OSError, StopIteration, TypeError, ValueError):
            formats = "MP4, MOV, MKV, WebM, AVI or other known kind of video"
            raise InputError(f"{self.name}: corrupt, or not an {formats}. Replace it.") from None
