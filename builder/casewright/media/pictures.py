"""Reads a picture as it looks: upright, opaque, and in 8-bit sRGB."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from casewright.core.errors import InputError
from casewright.io.files import require_file
from casewright.media.colour import over_white, through_profile
from casewright.media.encoding import Blob, Pixels, encode_image
from casewright.media.picture_files import PICTURE_ERRORS, PictureFile, RefusedPicture, open_picture
from casewright.media.picture_tags import tags_of

IMAGE_LIMIT_MB = 100
_LONGEST_SIDE = 2048
_STORED = {"PNG": "png", "JPEG": "jpg", "WEBP": "webp"}
_TURNS = {  # by EXIF's orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode_image(data: bytes, longest_side: int | None = None) -> Pixels:
    """Decode a picture to upright sRGB. Encoding it again leaves its tags behind."""
    image, _ = _as_shown(open_picture(data))
    if longest_side:
        image.thumbnail((longest_side, longest_side))
    return np.asarray(image)


def read_pixels(path: Path, longest_side: int | None = None) -> Pixels:
    """Read a user's picture as upright sRGB. Its content decides its format, not its name."""
    with picture_bytes(path) as data:
        return decode_image(data, longest_side)


def read_image(path: Path) -> Blob:
    """Read a user's picture at its full size, in a form that is safe to store and show.

    A still, upright, opaque, 8-bit sRGB PNG, JPEG or WebP with no tags keeps its bytes. Any other becomes a PNG.
    """
    with picture_bytes(path) as data:
        file = open_picture(data)
        image, converted = _as_shown(file)
        extension = _STORED.get(str(file.image.format))
        if extension and not (converted or getattr(file.image, "is_animated", False) or tags_of(file.image)):
            return Blob.of(data, "image", extension)
    return encode_image(np.asarray(image))


def read_clean_image(path: Path) -> Blob:
    """Read a user's picture as a PNG of bounded size, without its tags, which can hold a caption or a place."""
    return encode_image(read_pixels(path, _LONGEST_SIDE))


@contextmanager
def picture_bytes(path: Path) -> Iterator[bytes]:
    """Give a picture's bytes, and turn a failure to decode them into an error that names the file."""
    require_file(path, IMAGE_LIMIT_MB)
    data = path.read_bytes()
    try:
        yield data
    except RefusedPicture as error:
        raise InputError(f"{path}: {error}.") from None
    except PICTURE_ERRORS:
        formats = "PNG, JPEG, WebP, HEIC, AVIF, TIFF, BMP or GIF"
        remedy = "Replace the file, or check that a picture is wanted in its place."
        raise InputError(f"{path}: corrupt, or not a {formats} picture. {remedy}") from None


def side_by_side(views: Sequence[Pixels]) -> Pixels:
    """Join views. Each takes the first one's size, within a pixel's width, so that a seam of two is in the middle."""
    rows, columns = views[0].shape[:2]
    fit = [len(view) == rows and view.shape[1] - columns in (0, 1) for view in views]
    padded = (
        view if fits else ImageOps.pad(Image.fromarray(view), (columns, rows))
        for view, fits in zip(views, fit, strict=True)
    )
    return np.hstack([np.asarray(view) for view in padded])


def _as_shown(file: PictureFile) -> tuple[Image.Image, bool]:
    """Return the picture in sRGB, and whether it differs from what a program that heeds no tags would show."""
    image, alpha = _layers(file)
    converted = file.deep is not None or image.mode == "CMYK"
    if not file.space.is_srgb:
        values = np.asarray(image.convert("RGB")) if file.deep is None else _three_channels(file.deep)
        image, converted = Image.fromarray(file.space.to_srgb(values)), True
    elif file.profile:
        try:
            if managed := through_profile(image, file.profile):
                image, converted = managed, True
        except ValueError:  # as in a browser, the values are then taken for sRGB
            converted = True
    image = image.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        image, converted = over_white(image, alpha), True
    if file.orientation in _TURNS:
        image, converted = image.transpose(_TURNS[file.orientation]), True
    return image, converted


def _layers(file: PictureFile) -> tuple[Image.Image, Image.Image | None]:
    """Split a picture into 8-bit grey, RGB or CMYK, and its opacity."""
    image = file.image
    if file.deep is not None:
        top = (file.deep >> 8).astype(np.uint8)
        image = Image.fromarray(top[..., 0] if top.shape[2] == 1 else top)
    mode = "L" if image.mode in ("1", "L", "LA") else "CMYK" if image.mode == "CMYK" else "RGB"
    if not image.has_transparency_data:
        return image if image.mode == mode else image.convert(mode), None
    image = image.convert("RGBA")
    return image.convert(mode), image.getchannel("A")


def _three_channels(deep: NDArray[np.uint16]) -> NDArray[np.uint16]:
    return deep[..., :3] if deep.shape[2] >= 3 else deep[..., :1].repeat(3, 2)
