"""Decodes video frames as a player shows them: whole, upright, square-pixelled, opaque, and in sRGB."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING, cast

import numpy as np
from PIL import Image

from casewright.media.colour import ColourSpace, over_white, through_profile
from casewright.media.containers import pixel_limit
from casewright.media.encoding import Pixels

if TYPE_CHECKING:
    from av import VideoFrame, VideoStream
    from av.container import InputContainer
    from av.video.reformatter import Colorspace

_LONGEST_SIDE = 1280
_NEARLY_SQUARE = 0.01  # scaling to even sides leaves pixels this far from square
_BT709, _UNSPECIFIED, _BT2020 = 1, 2, 9
_PROGRESSIVE = 1  # FFmpeg's field order; 0 is unknown, and the higher ones are interlaced
_WITH_ALPHA = {"vp8": "libvpx", "vp9": "libvpx-vp9"}  # FFmpeg's own decoders drop WebM's transparency


def is_interlaced(stream: "VideoStream") -> bool:
    """Return whether a stream declares that its frames are interlaced."""
    return stream.codec_context.field_order > _PROGRESSIVE


def decoded(file: "InputContainer", stream: "VideoStream") -> Iterator["VideoFrame"]:
    """Decode a stream from the file's current position. Interlaced frames are deinterlaced."""
    import av

    decoder = own = stream.codec_context
    if own.name in _WITH_ALPHA and any(name.lower() == "alpha_mode" for name in stream.metadata):
        decoder = cast("av.VideoCodecContext", av.CodecContext.create(_WITH_ALPHA[own.name], "r"))
        for tag in ("colorspace", "color_range", "color_primaries", "color_trc"):
            setattr(decoder, tag, getattr(own, tag))
    decoder.options = pixel_limit()
    frames = (frame for packet in file.demux(stream) for frame in decoder.decode(packet))
    for frame in frames:
        if frame.interlaced_frame:
            yield from _deinterlaced(frame, frames)
        else:
            yield frame


def _deinterlaced(first: "VideoFrame", rest: Iterator["VideoFrame"]) -> Iterator["VideoFrame"]:
    import av

    graph = av.filter.Graph()
    source = graph.add(
        "buffer",
        video_size=f"{first.width}x{first.height}",
        pix_fmt=first.format.name,
        time_base=str(first.time_base),
        colorspace=str(first.colorspace),
        range=str(first.color_range),
    )
    graph.link_nodes(source, graph.add("bwdif", "mode=send_frame:deint=interlaced"), graph.add("buffersink"))
    graph.configure()
    for frame in chain([first], rest, [None]):
        graph.vpush(frame)
        with suppress(BlockingIOError, EOFError):
            while True:
                yield graph.vpull()


class Display:
    """The converter of a stream's frames to the pixels that a player shows. One frame sets it up."""

    def __init__(self, stream: "VideoStream", frame: "VideoFrame") -> None:
        from av.video.reformatter import VideoReformatter

        self._scaler = VideoReformatter()
        aspect = float(stream.sample_aspect_ratio or 1)
        self._aspect = aspect if aspect > 0 and abs(aspect - 1) > _NEARLY_SQUARE else 1
        self._profile = bytes(frame.side_data.get("ICC_PROFILE") or b"")
        turn = frame.side_data.get("DISPLAYMATRIX")
        a, b, _, c, d = struct.unpack_from("5i", bytes(turn)) if turn else (1, 0, 0, 0, 1)  # x' = ax + cy, y' = bx + dy
        self._transposed = abs(b) > abs(a)
        self._across, self._down = (-1 if each < 0 else 1 for each in ((c, b) if self._transposed else (a, d)))

    def pixels(self, frame: "VideoFrame") -> Pixels:
        """Convert a frame. Its sides are even, which H.264 needs, and at most 1280 pixels."""
        sides = frame.width * max(self._aspect, 1), frame.height / min(self._aspect, 1)
        scale = min(1, _LONGEST_SIDE / max(sides))
        width, height = (max(round(side * scale) // 2 * 2, 2) for side in sides)
        if alpha := self._opacity(frame):  # before scaling, which would spread the hidden colours
            whole = over_white(Image.fromarray(self._colours(frame, frame.width, frame.height)), alpha)
            pixels = np.asarray(whole.resize((width, height), Image.Resampling.BILINEAR))
        else:
            pixels = self._colours(frame, width, height)
        pixels = pixels.swapaxes(0, 1) if self._transposed else pixels
        return np.ascontiguousarray(pixels[:: self._down, :: self._across], np.uint8)

    def _colours(self, frame: "VideoFrame", width: int, height: int) -> Pixels:
        space, matrix = _space(frame), _guessed_matrix(frame)
        if not space.is_srgb:
            return space.to_srgb(self._scaler.reformat(frame, width, height, "gbrp16le", matrix).to_ndarray())
        pixels = np.asarray(self._scaler.reformat(frame, width, height, "rgb24", matrix).to_ndarray(), np.uint8)
        with suppress(ValueError):  # a broken profile is ignored, as in a player
            if self._profile and (managed := through_profile(Image.fromarray(pixels), self._profile)):
                return np.asarray(managed)
        return pixels

    @staticmethod
    def _opacity(frame: "VideoFrame") -> Image.Image | None:
        """Return a frame's alpha channel, unless it is opaque all over."""
        if not frame.format.has_palette and not any(each.is_alpha for each in frame.format.components):
            return None
        alpha = frame.to_ndarray(format="rgba")[..., 3]
        return Image.fromarray(alpha) if alpha.min() < 255 else None


def _guessed_matrix(frame: "VideoFrame") -> "Colorspace | None":
    """Return the matrix that a frame's other tags imply. With no tags it is BT.601, which FFmpeg writes."""
    from av.video.reformatter import Colorspace

    if frame.colorspace != _UNSPECIFIED or frame.format.is_rgb or frame.format.has_palette:
        return None
    if frame.color_primaries == _BT2020 or _space(frame).is_hdr:
        return Colorspace.BT2020
    return Colorspace.ITU709 if frame.color_primaries == _BT709 else None


def _space(frame: "VideoFrame") -> ColourSpace:
    return ColourSpace.of_codes(frame.color_primaries, frame.color_trc, video=True)
