"""The text that a media file carries beside its picture or sound."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from PIL import ExifTags, Image

from casewright.core.case import MediaKind
from casewright.core.errors import InputError
from casewright.media import read_image
from casewright.media.video import VIDEO_FORMATS

_CONTAINERS = f"{VIDEO_FORMATS},wav,flac,mp3,aiff"
_STRUCTURAL = {"major_brand", "minor_version", "compatible_brands", "vendor_id", "language", "duration"}
_USUAL_HANDLERS = {"VideoHandler", "SoundHandler"}
_WIDE = range(0x9C9B, 0x9CA0)  # Windows keeps its title, comment and keywords in UTF-16


def image_tags(data: bytes) -> dict[str, str]:
    """PNG text, comments, XMP and EXIF."""
    image = Image.open(io.BytesIO(data))
    image.load()  # PNG text may follow the pixels
    return {name: words for name, text in _of_image(image) if (words := " ".join(text.replace("\0", " ").split()))}


def container_tags(path: Path) -> dict[str, str]:
    """The tags of a sound or a clip, of its streams and of its chapters."""
    import av

    options = {"format_whitelist": _CONTAINERS}
    try:
        with path.open("rb") as raw, av.open(raw, "r", container_options=options, metadata_errors="replace") as file:
            holders = {"": file.metadata} | {f"stream {each.index} ": each.metadata for each in file.streams}
            holders |= {f"chapter {at} ": each["metadata"] for at, each in enumerate(file.chapters(), start=1)}
    except av.FFmpegError:
        raise InputError(f"{path}: corrupt, or not a known kind of sound or video. Replace it.") from None
    return {
        f"{holder}{name}": text
        for holder, tags in holders.items()
        for name, text in tags.items()
        if name.casefold() not in _STRUCTURAL and text not in _USUAL_HANDLERS and text.strip()
    }


def read_tags(path: Path, kind: MediaKind) -> dict[str, str]:
    return image_tags(read_image(path).data) if kind == "image" else container_tags(path)


def _of_image(image: Image.Image) -> Iterator[tuple[str, str]]:
    for name, value in image.info.items():
        if name in ("xmp", "comment") and isinstance(value, bytes):
            value = value.decode(errors="replace")
        if isinstance(value, str) and name != "XML:com.adobe.xmp":
            yield str(name), _without_markup(value) if name == "xmp" else value
    exif = image.getexif()
    for tag, value in (*exif.items(), *exif.get_ifd(ExifTags.IFD.Exif).items()):
        if isinstance(value, bytes) and tag in _WIDE:
            value = value.decode("utf-16-le", errors="replace")
        elif isinstance(value, bytes) and tag == ExifTags.Base.UserComment:
            value = value[8:].replace(b"\0", b"").decode(errors="replace")  # eight bytes name its character set
        if isinstance(value, str):
            yield f"EXIF {ExifTags.TAGS.get(tag, tag)}", value


def _without_markup(xmp: str) -> str:
    """The text of its elements and the values of its attributes, less the namespaces."""
    return " ".join(text or value for text, value in re.findall(r'>([^<>]+)<|="((?!http|adobe:)[^"]*)"', xmp))
