"""Reads the text that a media file carries beside its picture or sound."""

from pathlib import Path

from casewright.core.case import MediaKind
from casewright.core.errors import InputError
from casewright.media import containers
from casewright.media.picture_files import open_picture
from casewright.media.picture_tags import tags_of
from casewright.media.pictures import picture_bytes

_STRUCTURAL = {"major_brand", "minor_version", "compatible_brands", "vendor_id", "language", "duration"}
_USUAL_HANDLERS = {"VideoHandler", "SoundHandler"}


def image_tags(data: bytes) -> dict[str, str]:
    """Return a picture's PNG text, comments, XMP, EXIF, GPS and IPTC."""
    return tags_of(open_picture(data).image)


def container_tags(path: Path) -> dict[str, str]:
    """Return the tags of a sound or a clip, of its streams and of its chapters."""
    import av

    try:
        with path.open("rb") as raw, containers.opened(raw, containers.ALL_FORMATS) as file:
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
    """Return the tags of a media file of any kind, by name."""
    if kind != "image":
        return container_tags(path)
    with picture_bytes(path) as data:
        return image_tags(data)
