"""Encodes pixels and samples in the formats that are stored: PNG, WAV and H.264."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from casewright.core.case import MediaFile, MediaKind
from casewright.core.hashing import sha256

Pixels = NDArray[np.uint8]
# The encoder's bytes vary with its thread count, and from run to run if it may use AVX-512 to weigh blocks.
X264 = {"crf": "16", "threads": "1", "x264-params": "cpu-independent=1"}
_QUICK = {"crf": "22", "preset": "veryfast"}
_HD_ROWS = 720
_SRGB_TAGS = {"color_primaries": "bt709", "color_trc": "iec61966-2-1", "color_range": "tv"}
MIME_TYPES = {"png": "image/png", "jpg": "image/jpeg", "webp": "image/webp", "wav": "audio/wav", "mp4": "video/mp4"}


@dataclass(frozen=True)
class Blob:
    """A media file in memory: its bytes, and the record under which it is stored."""

    file: MediaFile
    data: bytes

    @classmethod
    def of(cls, data: bytes, kind: MediaKind, extension: str) -> Self:
        """Wrap a file's bytes, and hash them."""
        return cls(MediaFile(sha256=sha256(data), kind=kind, format=extension), data)


def encode_image(pixels: Pixels) -> Blob:
    """Encode pixels as a PNG with no tags."""
    out = io.BytesIO()
    Image.fromarray(pixels).save(out, "PNG")
    return Blob.of(out.getvalue(), "image", "png")


def encode_sound(samples: NDArray[np.float64], rate: int) -> Blob:
    """Encode samples from -1 to 1 as a 16-bit WAV file."""
    import soundfile

    out = io.BytesIO()
    soundfile.write(out, samples, rate, format="WAV", subtype="PCM_16")
    return Blob.of(out.getvalue(), "audio", "wav")


def encode_video(frames: Iterable[Pixels], fps: int | Fraction, quick: bool = False) -> Blob:
    """Encode silent H.264 that browsers play. A `quick` one is smaller and less exact, and is only for watching.

    From 720 rows up, Chromium heeds the colour matrix only beside the primaries and the transfer function.
    """
    import av

    rest = iter(frames)
    first = next(rest)
    out = io.BytesIO()
    options = X264 | (_QUICK if quick else {}) | (_SRGB_TAGS if len(first) >= _HD_ROWS else {})
    with av.open(out, "w", format="mp4", options={"fflags": "+bitexact"}) as container:
        stream = container.add_stream("h264", rate=fps, options=options)
        stream.height, stream.width = first.shape[:2]
        stream.pix_fmt = "yuv420p"
        stream.codec_context.colorspace = 6  # BT.601, which the conversion from RGB uses
        for pixels in chain([first], rest):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        container.mux(stream.encode())
    return Blob.of(out.getvalue(), "video", "mp4")


def jpeg(pixels: Pixels, longest_side: int) -> bytes:
    """Encode pixels as a JPEG, scaled down to fit `longest_side`."""
    image, out = Image.fromarray(pixels), io.BytesIO()
    image.thumbnail((longest_side, longest_side))
    image.save(out, "JPEG", quality=90)
    return out.getvalue()
