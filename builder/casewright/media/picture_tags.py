"""Reads the text and the place that a picture carries beside its pixels."""

import re
import warnings
from collections.abc import Iterator

from PIL import ExifTags, Image

from casewright.media.picture_files import PICTURE_ERRORS

_WIDE = range(0x9C9B, 0x9CA0)  # Windows keeps its title, comment and keywords in UTF-16
_IPTC_TEXT = 2  # the record that holds captions, keywords and names


def tags_of(image: Image.Image) -> dict[str, str]:
    """Return the PNG text, comments, XMP, EXIF, GPS and IPTC of a loaded picture."""
    found: list[tuple[str, str]] = []
    for name, read in (("text", _text), ("EXIF", _exif), ("IPTC", _iptc)):
        try:
            with warnings.catch_warnings(action="ignore"):
                found += read(image)
        except PICTURE_ERRORS:
            found.append((name, "(damaged)"))
    return {name: words for name, text in found if (words := " ".join(text.replace("\0", " ").split()))}


def _text(image: Image.Image) -> Iterator[tuple[str, str]]:
    for name, value in image.info.items():
        if name in ("xmp", "comment") and isinstance(value, bytes):
            value = value.decode(errors="replace")
        structural = name == "XML:com.adobe.xmp" or (image.format, name) == ("TIFF", "compression")
        if isinstance(value, str) and not structural:
            yield str(name), _without_markup(value) if name == "xmp" else value


def _exif(image: Image.Image) -> Iterator[tuple[str, str]]:
    exif = image.getexif()
    for tag, value in (*exif.items(), *exif.get_ifd(ExifTags.IFD.Exif).items()):
        if isinstance(value, bytes) and tag in _WIDE:
            value = value.decode("utf-16-le", errors="replace")
        elif isinstance(value, bytes) and tag == ExifTags.Base.UserComment:
            value = value[8:].replace(b"\0", b"").decode(errors="replace")  # eight bytes name its character set
        if isinstance(value, str):
            yield f"EXIF {ExifTags.TAGS.get(tag, tag)}", value
    for tag, value in exif.get_ifd(ExifTags.IFD.GPSInfo).items():
        if not isinstance(value, bytes):
            yield f"EXIF {ExifTags.GPSTAGS.get(tag, tag)}", str(value)


def _iptc(image: Image.Image) -> Iterator[tuple[str, str]]:
    from PIL import ImageFile, IptcImagePlugin

    fields = IptcImagePlugin.getiptcinfo(image) if isinstance(image, ImageFile.ImageFile) else None
    for (record, number), value in (fields or {}).items():
        if record == _IPTC_TEXT and number and value:
            yield f"IPTC {number}", b" ".join(value if isinstance(value, list) else [value]).decode(errors="replace")


def _without_markup(xmp: str) -> str:
    """Return the text of its elements and the values of its attributes, less the namespaces."""
    return " ".join(text or value for text, value in re.findall(r'>([^<>]+)<|="((?!http|adobe:)[^"]*)"', xmp))
