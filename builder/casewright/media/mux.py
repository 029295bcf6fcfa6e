"""Adds a sound track to a video."""

import io
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING

import numpy as np

from casewright.media import containers
from casewright.media.encoding import X264, Blob
from casewright.media.sound import Sound
from casewright.media.video import Footage

if TYPE_CHECKING:
    from av import AudioStream, Packet, VideoFrame, VideoStream
    from av.container import InputContainer, OutputContainer

_RATE = 48_000
_AAC = {"b": "256k", "aac_pns": "0"}  # noise substitution would sound the same, and change the waveform
_X264 = X264 | {"crf": "12"}
_COPIED = ("h264", "hevc")
_COLOUR = ("colorspace", "color_range", "color_primaries", "color_trc")
_BT601, _LIMITED_RANGE = 6, 1
_NEGLIGIBLE = 0.01  # the share of a sound that may be cut off to avoid encoding the video again


def is_silent(video: bytes) -> bool:
    """Return whether a video has no sound track, or only tracks of zeros."""
    if not Footage(Blob.of(video, "video", "mp4")).has_sound:
        return True
    with _opened(video) as file:
        return not any(frame.to_ndarray().any() for frame in file.decode(*containers.sound_tracks(file)))


def with_sound(video: bytes, sound: Sound, keep_length: bool = False) -> bytes:
    """Return the video as an MP4 whose one track is `sound`, from the first frame on.

    If the sound is the longer, the last frame is held until it ends; with `keep_length`, the sound is cut instead.
    The frames of an MP4 that needs no holding are copied as they are.
    """
    import av

    footage, out = Footage(Blob.of(video, "video", "mp4")), io.BytesIO()
    holds = not keep_length and sound.seconds * (1 - _NEGLIGIBLE) > footage.seconds
    seconds = sound.seconds if holds else footage.seconds
    with _opened(video) as source, av.open(out, "w", format="mp4", options={"fflags": "+bitexact"}) as target:
        given = containers.picture_tracks(source)[0]
        if not holds and "mp4" in source.format.name and given.codec_context.name in _COPIED and not given.start_time:
            pictures = _copied(source, given, target.add_stream_from_template(given))
        else:
            rate = Fraction(given.average_rate or footage.fps).limit_denominator(1001)
            pictures = _encoded(source, given, target.add_stream("h264", rate=rate, options=_X264), rate, seconds)
        track = _track(target, sound.between(0, seconds))
        target.mux(list(pictures))
        target.mux(track)
    return out.getvalue()


def _opened(video: bytes) -> "InputContainer":
    return containers.opened(io.BytesIO(video), containers.VIDEO_FORMATS)


def _copied(source: "InputContainer", given: "VideoStream", stream: "VideoStream") -> Iterator["Packet[VideoStream]"]:
    for packet in source.demux(given):
        if packet.size:
            packet.stream = stream
            yield packet


def _encoded(
    source: "InputContainer", given: "VideoStream", stream: "VideoStream", rate: Fraction, seconds: float
) -> Iterator["Packet[VideoStream]"]:
    """Encode the frame on show at each tick of `rate`, with the source's size, depth, colours and rotation."""
    frames = source.decode(given)
    shown, coming = next(frames), next(frames, None)
    start = shown.time or 0
    _match(stream, shown, given.sample_aspect_ratio)
    for index in range(max(int(np.ceil(seconds * rate - 1e-3)), 1)):
        while coming is not None and (coming.time or 0) - start <= (index + 0.5) / rate:
            shown, coming = coming, next(frames, None)
        frame = shown.reformat(stream.width, stream.height, stream.pix_fmt)
        frame.pts, frame.time_base, frame.pict_type = index, 1 / rate, 0
        yield from stream.encode(frame)
    yield from stream.encode()


def _match(stream: "VideoStream", first: "VideoFrame", pixel_shape: Fraction | None) -> None:
    context, is_yuv = stream.codec_context, first.format.name.startswith("yuv")
    stream.width, stream.height = (max(side // 2 * 2, 2) for side in (first.width, first.height))
    stream.pix_fmt = "yuv420p10le" if is_yuv and first.format.components[0].bits > 8 else "yuv420p"
    context.colorspace, context.color_range = _BT601, _LIMITED_RANGE
    for name in _COLOUR if is_yuv else ():
        setattr(context, name, getattr(first, name))
    if pixel_shape:
        context.sample_aspect_ratio = pixel_shape
    if first.rotation:
        stream.set_display_rotation(first.rotation)


def _track(target: "OutputContainer", sound: Sound) -> "list[Packet[AudioStream]]":
    """Encode a sound as AAC: in stereo if it has two channels, and otherwise in mono."""
    import av

    stereo = sound.samples.shape[1] == 2
    layout, samples = ("stereo", sound.samples) if stereo else ("mono", sound.samples.mean(1, keepdims=True))
    stream = target.add_stream("aac", rate=_RATE, layout=layout, options=_AAC)
    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples.T, np.float32), format="fltp", layout=layout)
    frame.sample_rate, frame.pts, frame.time_base = sound.rate, 0, Fraction(1, sound.rate)
    return [*stream.encode(frame), *stream.encode()]
