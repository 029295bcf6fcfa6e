"""Reads the cells that name or hold media, and those that say which media a row is about."""

import base64
import binascii
import os
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from casewright.audit.benchmark import Attachment
from casewright.core.hashing import sha256
from casewright.media import kinds_by_ending, media_kind

_BASE64_PICTURE = re.compile(r"(?:data:image/\w+;base64,)?((?:/9j/|iVBORw0KGgo)[A-Za-z0-9+/=\s]{40,})")
_NAMES_MEDIA = re.compile(
    r"(?:.+\.)?(?:(?:video|vid|clip|image|img|audio|movie|episode|youtube|media|file)s?_?"
    r"(?:id|uid|idx|name|key|path|file|url|link|history)?|key|url|parent_id)(?:\.\d+)?"
)
_NAMES_PART = re.compile(
    r"(?:^|[._])(?:start|end|begin|ts|span|segment|bound|frames?)(?:$|[._])|time|templ|hint|context"
)


def names_media(column: str) -> bool:
    """Return whether a column's name is one for the id of a row's media, such as video_id."""
    return bool(_NAMES_MEDIA.fullmatch(column))


def names_part(column: str) -> bool:
    """Return whether a column's name is one for what narrows a question down, such as a start time or a hint."""
    return bool(_NAMES_PART.search(column))


def save_embedded(name: str, data: bytes, scratch: Path) -> Attachment:
    """Save media that a table holds in a cell to a file, so that it does not stay in memory."""
    (path := scratch / sha256(data)).write_bytes(data)
    return Attachment(name, media_kind(path, name) or "audio", path)


class MediaCells:
    """A reader of one table's media. `unopened` lists the files that were named, but are not in `folder`."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        self.folder, self._scratch = Path(os.path.normpath(folder.absolute())), scratch
        self.unopened: list[str] = []

    def read(self, value: Any) -> Attachment | None:
        """Return the file that a cell names, or holds as bytes or in base64. Other cells give None."""
        if isinstance(value, Attachment):
            return value
        held = value if isinstance(value, Mapping) else {"path": value}
        name, data = str(held.get("path") or "").strip().replace("\\", "/"), held.get("bytes")
        if isinstance(data, bytes):
            return save_embedded(name, data, self._scratch)
        if picture := _BASE64_PICTURE.fullmatch(name):
            try:
                return save_embedded("", base64.b64decode(picture[1]), self._scratch)
            except binascii.Error:
                return None
        if not (kinds := kinds_by_ending(name) if "." in name[-5:] else ()):
            return None
        try:
            path = Path(os.path.normpath(self.folder / name))  # links are followed: the Hub's cache is made of them
            opened = path.is_relative_to(self.folder) and path.is_file()
        except (OSError, ValueError):
            opened = False
        if not opened:
            self.unopened.append(name)
        seen = PurePosixPath(name).name if PurePosixPath(name).is_absolute() else name
        return Attachment(seen, media_kind(path) or kinds[0], path) if opened else Attachment(seen, kinds[0], None)
