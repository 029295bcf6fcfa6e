"""Encodes and checks media. What is written here carries no tag that could name an answer."""

import io
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from casewright.core.case import MediaFile, MediaKind
from casewright.core.errors import InputError
from casewright.core.files import require_file
from casewright.core.hashing import sha256

Pixels = NDArray[np.uint8]
IMAGE_LIMIT_MB = 100
_LONGEST_SIDE = 2048
# The encoder's bytes vary with its thread count, and from run to run if it may use AVX-512 to weigh blocks.
_X264 = {"crf": "16", "threads": "1", "x264-params": "cpu-independent=1"}
_QUICK = {"crf": "22", "preset": "veryfast"}
_READABLE = ["PNG", "JPEG", "WEBP"]
_IMAGE_FORMATS = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg", "WEBP": "webp"}
MIME_TYPES = {"png": "image/png", "jpg": "image/jpeg", "webp": "image/webp", "wav": "audio/wav", "mp4": "video/mp4"}


@dataclass(frozen=True)
class Blob:
    """A media file on its way to the store."""

    file: MediaFile
    data: bytes

    @classmethod
    def of(cls, data: bytes, kind: MediaKind, extension: str) -> Self:
        return cls(MediaFile(sha256=sha256(data), kind=kind, format=extension), data)


def encode_image(pixels: Pixels) -> Blob:
    out = io.BytesIO()
    Image.fromarray(pixels).save(out, "PNG")
    return Blob.of(out.getvalue(), "image", "png")


def encode_sound(samples: NDArray[np.float64], rate: int) -> Blob:
    import soundfile

    out = io.BytesIO()
    soundfile.write(out, samples, rate, format="WAV", subtype="PCM_16")
    return Blob.of(out.getvalue(), "audio", "wav")


def encode_video(frames: Iterable[Pixels], fps: int | Fraction, quick: bool = False) -> Blob:
    """Silent H.264 that browsers play. A `quick` one is smaller and less exact, and is only for watching."""
    import av

    rest = iter(frames)
    first = next(rest)
    out = io.BytesIO()
    with av.open(out, "w", format="mp4", options={"fflags": "+bitexact"}) as container:
        stream = container.add_stream("h264", rate=fps, options=_X264 | (_QUICK if quick else {}))
        stream.height, stream.width = first.shape[:2]
        stream.pix_fmt = "yuv420p"
        stream.codec_context.colorspace = 6  # BT.601, which the conversion from RGB uses; players guess otherwise
        for pixels in chain([first], rest):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        container.mux(stream.encode())
    return Blob.of(out.getvalue(), "video", "mp4")


def read_image(path: Path) -> Blob:
    """A user's picture, byte for byte, once it has decoded in full. Its content decides its format, not its name."""
    require_file(path, IMAGE_LIMIT_MB)
    data = path.read_bytes()
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=_READABLE)
            image.load()
    except (Image.DecompressionBombWarning, Image.DecompressionBombError):
        raise InputError(f"{path}: over the limit of {Image.MAX_IMAGE_PIXELS:,} pixels. Scale it down.") from None
    except (OSError, SyntaxError, ValueError):
        raise InputError(f"{path}: corrupt, or not a PNG, JPEG or WebP picture. Replace the file.") from None
    return Blob.of(data, "image", _IMAGE_FORMATS[str(image.format)])


def decode_image(data: bytes, longest_side: int | None = None) -> Pixels:
    """Upright RGB. Encoding it again leaves its tags behind."""
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(data), formats=_READABLE)).convert("RGB")
    if longest_side:
        image.thumbnail((longest_side, longest_side))
    return np.asarray(image)


def side_by_side(views: Sequence[Pixels]) -> Pixels:
    """Each takes the first one's size, within a pixel's width, so that the seam of two is in the middle."""
    rows, columns = views[0].shape[:2]
    fit = [len(view) == rows and view.shape[1] - columns in (0, 1) for view in views]
    padded = (
        view if fits else ImageOps.pad(Image.fromarray(view), (columns, rows))
        for view, fits in zip(views, fit, strict=True)
    )
    return np.hstack([np.asarray(view) for view in padded])


def read_clean_image(path: Path) -> Blob:
    """A user's picture without its tags, which can hold a caption or a place."""
    return encode_image(decode_image(read_image(path).data, _LONGEST_SIDE))


def jpeg(pixels: Pixels, longest_side: int) -> bytes:
    image, out = Image.fromarray(pixels), io.BytesIO()
    image.thumbnail((longest_side, longest_side))
    image.save(out, "JPEG", quality=90)
    return out.getvalue()


def preview(path: Path, kind: MediaKind, width: int = 960) -> bytes:
    """A JPEG of a stored picture, or of a clip's first frame, for a page."""
    if kind != "video":
        return jpeg(decode_image(path.read_bytes()), width)
    import av

    with av.open(path) as clip:
        return jpeg(np.asarray(next(clip.decode(video=0)).to_ndarray(format="rgb24"), np.uint8), width)
