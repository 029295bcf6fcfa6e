"""The accepted file endings, and which kind of media a file is."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from PIL import Image

from casewright.core.case import MediaKind
from casewright.media import containers
from casewright.media.picture_files import PICTURE_ERRORS, picture_format

_ENDINGS: Mapping[tuple[MediaKind, ...], str] = {
    ("image",): ".png .jpg .jpeg .jfif .mpo .webp .heic .heif .hif .avif .tif .tiff .bmp",
    ("image", "video"): ".gif",
    ("audio",): ".wav .w64 .flac .ogg .oga .opus .mp3 .aif .aiff .aifc .m4a .aac .caf .amr .3ga .mka .weba .wma",
    ("video",): ".m4v .avi .mts .m2ts .ts .mpg .mpeg .mxf .ogv .wmv",
    ("video", "audio"): ".mp4 .mov .mkv .webm .3gp .3gpp .3g2",
}
ENDINGS = {ending: kinds for kinds, endings in _ENDINGS.items() for ending in endings.split()}


def kinds_by_ending(name: str) -> tuple[MediaKind, ...]:
    """Return what a file of this name can be, the usual kind first. It is empty for a name that is not media's."""
    return ENDINGS.get(PurePosixPath(name).suffix.lower(), ())


def media_kind(path: Path, name: str | None = None) -> MediaKind | None:
    """Say which kind of media a file is, or None if it is none. `name` is its own, if it is kept under another.

    The content decides where the ending does not: an animated GIF is a video, and an MP4 with no picture is a sound.
    A damaged file is of its ending's usual kind, so that the reader of that kind reports it.
    """
    kinds = kinds_by_ending(path.name if name is None else name)
    if len(kinds) == 1:
        return kinds[0]
    return _by_content(path) or next(iter(kinds), None)


def _by_content(path: Path) -> MediaKind | None:
    import av

    try:
        with path.open("rb") as raw:
            found = picture_format(raw.read(64))
            raw.seek(0)
            if found:
                moves = found == "GIF" and getattr(Image.open(raw, formats=["GIF"]), "is_animated", False)
                return "video" if moves else "image"
            with containers.opened(raw, containers.ALL_FORMATS) as file:
                return "video" if containers.picture_tracks(file) else "audio" if file.streams.audio else None
    except (av.FFmpegError, Image.DecompressionBombError, *PICTURE_ERRORS):
        return None
