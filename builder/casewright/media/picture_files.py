"""Decodes each picture format to its values, and finds what the file says that they mean."""

import io
import struct
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from casewright.media import containers
from casewright.media.colour import ADOBE_RGB, SRGB_PRIMARIES, ColourSpace

PICTURE_ERRORS = (
    EOFError,
    IndexError,
    KeyError,
    OSError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
    struct.error,
)
_SIGNATURES = {
    "PNG": (b"\x89PNG",),
    "JPEG": (b"\xff\xd8\xff",),
    "GIF": (b"GIF87a", b"GIF89a"),
    "TIFF": (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"),
    "BMP": (b"BM",),
}
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_Tag = ExifTags.Base


class RefusedPicture(ValueError):
    """The error for an undamaged picture that is not accepted. The message gives the cause and the remedy."""


@dataclass(frozen=True, eq=False)
class PictureFile:
    """A decoded picture, before its colours and orientation are applied.

    `image` is what Pillow holds, with the file's tags. If the file has more than 8 bits, `deep` has its values, as
    16-bit grey, RGB or RGBA with the channels last. `orientation` is EXIF's.
    """

    image: Image.Image
    deep: NDArray[np.uint16] | None = None
    space: ColourSpace = field(default_factory=ColourSpace)
    profile: bytes = b""
    orientation: int = 1


def picture_format(head: bytes) -> str | None:
    """Name the format of a picture from its first 64 bytes."""
    if head[4:8] == b"ftyp":
        brands = head[8 : min(int.from_bytes(head[:4]), 64)]
        return "AVIF" if b"avif" in brands or b"avis" in brands else "HEIF" if brands[:4] in _HEIF_BRANDS else None
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return "WEBP"
    return next((name for name, starts in _SIGNATURES.items() if head.startswith(starts)), None)


def open_picture(data: bytes) -> PictureFile:
    """Decode a picture in full, once its size is known to be within the limit. Raises one of `PICTURE_ERRORS`."""
    if not (name := picture_format(data[:64])):
        raise ValueError("not a picture")
    try:
        with warnings.catch_warnings(action="ignore"):  # of damaged tags, and of sizes that are checked here
            return _heif(data) if name == "HEIF" else _tiff(data) if name == "TIFF" else _by_pillow(data, name)
    except Image.DecompressionBombError:
        raise _too_large() from None


def require_size(width: int, height: int) -> None:
    """Raise `RefusedPicture` if a picture of this size is over the limit on pixels."""
    if Image.MAX_IMAGE_PIXELS and width * height > Image.MAX_IMAGE_PIXELS:
        raise _too_large()


def _too_large() -> RefusedPicture:
    return RefusedPicture(f"over the limit of {Image.MAX_IMAGE_PIXELS:,} pixels. Scale it down")


def _loaded(data: bytes, name: str) -> Image.Image:
    image = Image.open(io.BytesIO(data), formats=[name])
    require_size(*image.size)
    image.load()
    return image


def _by_pillow(data: bytes, name: str) -> PictureFile:
    image, deep, space = _loaded(data, name), None, ColourSpace()
    profile = image.info.get("icc_profile") or b""
    orientation, adobe = _from_exif(image)
    if name == "PNG":
        chunks = dict(_png_header(data))
        if len(codes := chunks.get(b"cICP", b"")) == 4:
            space, profile = ColourSpace.of_codes(codes[0], codes[1]), b""
        elif not profile and "srgb" not in image.info:
            space = _png_space(image.info)
        if chunks[b"IHDR"][8] == 16:
            deep = _by_ffmpeg(data, "png")
    elif name == "AVIF" and not profile:
        space = _avif_space(data)
        deep = _deep_avif(data, image.size) if space.is_hdr and not image.has_transparency_data else None
    elif adobe and not profile:
        space = ADOBE_RGB
    return PictureFile(image, deep, space, profile, orientation)


def _from_exif(image: Image.Image) -> tuple[int, bool]:
    """Return the orientation, and whether the picture is in Adobe RGB, which cameras say here with no profile."""
    orientation, adobe = 1, False
    try:
        exif = image.getexif()
        orientation = exif.get(_Tag.Orientation, 1)
        uncalibrated = exif.get_ifd(ExifTags.IFD.Exif).get(_Tag.ColorSpace) == 0xFFFF
        adobe = uncalibrated and exif.get_ifd(ExifTags.IFD.Interop).get(ExifTags.Interop.InteropIndex) == "R03"
    except PICTURE_ERRORS:
        pass  # a viewer shows a picture whose EXIF is damaged
    return orientation, adobe


def _png_header(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield the chunks before the pixels. Pillow does not keep cICP."""
    at = 8
    while (name := data[at + 4 : at + 8]) not in (b"IDAT", b""):
        size = int.from_bytes(data[at : at + 4])
        yield name, data[at + 8 : at + 8 + size]
        at += size + 12


def _png_space(info: dict[Any, Any]) -> ColourSpace:
    """Read gAMA and cHRM. A gamma near 2.2 is how programs say sRGB there, and 1.96 how they say video's BT.709."""
    gamma, primaries = info.get("gamma"), tuple(info.get("chromaticity", ()))
    if not gamma:
        return ColourSpace()
    usable = len(primaries) == 8 and abs(np.linalg.det(np.c_[np.reshape(primaries[2:], (3, 2)), np.ones(3)])) > 0.01
    own = usable and primaries[1] > 0 and not np.allclose(primaries, SRGB_PRIMARIES, atol=0.011)
    return ColourSpace(primaries if own else SRGB_PRIMARIES, "srgb" if 1.95 < 1 / gamma < 2.3 else 1 / gamma)


def _nclx_space(info: dict[str, Any]) -> ColourSpace:
    codes = info.get("nclx_profile")
    return ColourSpace.of_codes(codes["color_primaries"], codes["transfer_characteristics"]) if codes else ColourSpace()


def _avif_space(data: bytes) -> ColourSpace:
    """Read the colour codes, which Pillow drops. libheif parses the container, though it has no AV1 decoder."""
    import pillow_heif

    return _nclx_space(pillow_heif.open_heif(io.BytesIO(data)).info)


def _deep_avif(data: bytes, size: tuple[int, int]) -> NDArray[np.uint16] | None:
    """Decode all the bits, of which Pillow keeps 8. Returns None for a picture in tiles."""
    import av

    try:
        with containers.opened(io.BytesIO(data), "mov") as file:
            frame = next(file.decode(video=0))
            whole = (frame.width, frame.height) == size
            return np.asarray(frame.to_ndarray(format="gbrp16le"), np.uint16) if whole else None
    except (av.FFmpegError, StopIteration):
        return None


def _heif(data: bytes) -> PictureFile:
    """Decode the primary picture. libheif joins its tiles, crops it and turns it upright."""
    import pillow_heif

    file = pillow_heif.open_heif(io.BytesIO(data), convert_hdr_to_8bit=False)
    require_size(*file.size)
    values = np.asarray(file)
    values = values.reshape(*values.shape[:2], -1)
    if file.premultiplied_alpha:
        top, alpha = np.iinfo(values.dtype).max, values[..., -1:]
        straight = np.minimum(values[..., :-1] * (top / np.maximum(alpha, 1).astype(np.float32)), top)
        values = np.dstack([straight.round().astype(values.dtype), alpha])
    deep = values if values.dtype == np.uint16 else None
    image = Image.fromarray(values.squeeze(2) if values.shape[2] == 1 else values) if deep is None else _tag_holder()
    image.info = {name: file.info[name] for name in ("exif", "xmp") if file.info.get(name)}
    return PictureFile(image, deep, _nclx_space(file.info), file.info.get("icc_profile") or b"")


def _tag_holder() -> Image.Image:
    """Return a stand-in that holds the tags of a picture whose values Pillow cannot hold."""
    return Image.new("RGB", (1, 1))


def _tiff(data: bytes) -> PictureFile:
    tags = Image.Exif()
    tags.load_from_fp(io.BytesIO(data))
    if _Tag.DNGVersion in tags or (tags.get(_Tag.NewSubfileType, 0) & 1 and _Tag.SubIFDs in tags):
        raise RefusedPicture("a camera's raw file, of which only a preview could be read. Export it as a JPEG or TIFF")
    require_size(tags[_Tag.ImageWidth], tags[_Tag.ImageLength])
    profile, bits = tags.get(_Tag.InterColorProfile, b""), int(np.max(tags.get(_Tag.BitsPerSample, 1)))
    try:
        image = _loaded(data, "TIFF")  # which turns it upright
    except UnidentifiedImageError:  # floating-point colour
        (image := _tag_holder()).getexif().update({tag: text for tag, text in tags.items() if isinstance(text, str)})
        return PictureFile(image, _by_ffmpeg(data, "tiff"), profile=profile, orientation=tags.get(_Tag.Orientation, 1))
    deep = None
    if image.mode.startswith(("I", "F")):
        deep = _sixteen_bits(np.asarray(image)[..., None], 2**bits - 1 if image.mode.startswith("I;16") else None)
        deep = ~deep if tags.get(_Tag.PhotometricInterpretation) == 0 else deep  # white is zero
    return PictureFile(image, deep, profile=profile)


def _by_ffmpeg(data: bytes, codec: str) -> NDArray[np.uint16]:
    """Decode the colours that Pillow would cut to 8 bits, or not read at all."""
    import av

    decoder = av.CodecContext.create(codec, "r")
    decoder.options = containers.pixel_limit()
    try:
        frame = decoder.decode(av.Packet(data))[0]  # type: ignore[attr-defined]
        channels, order = len(frame.format.components), ">" if frame.format.is_big_endian else "<"
        floating = "f32" in frame.format.name
        if frame.format.is_planar or frame.format.components[0].bits < 16:
            frame, channels, order, floating = frame.reformat(format="rgba64le"), 4, "<", False
    except av.FFmpegError as error:
        raise ValueError(str(error)) from None
    rows = np.frombuffer(frame.planes[0], order + ("f4" if floating else "u2")).reshape(frame.height, -1)
    values = rows[:, : frame.width * channels].reshape(frame.height, frame.width, channels)
    return _sixteen_bits(values, None) if floating else values.astype(np.uint16)


def _sixteen_bits(values: NDArray[Any], white: float | None) -> NDArray[np.uint16]:
    """Scale values so that `white` is the top. A file of floats or long integers does not say what its white is.

    It is then 1, 255 or 65,535 if the brightest value suggests one of them, and otherwise that value itself.
    """
    levels = np.nan_to_num(values.astype(np.float32), copy=False, posinf=0, neginf=0)
    if white is None:
        peak = float(levels.max())
        white = 1 if peak <= 2 else next((top for top in (255, 65_535) if top / 16 < peak <= top), peak)
    levels *= 65_535 / white
    return np.asarray(levels.clip(0, 65_535, out=levels).round(out=levels), np.uint16)
