"""Finds a stored clip that a newly encoded one only repeats."""

from collections.abc import Iterable

from casewright.core.case import MediaFile
from casewright.media.encoding import Blob
from casewright.media.video import Footage
from casewright.workspace.media_store import MediaStore


def stored_copy(folder: MediaStore, new: Blob, stored: Iterable[MediaFile]) -> Blob:
    """Return the one of `stored` that has just the frames of `new`, or else `new`.

    Verdicts and ratings attach to a file's hash, which other tags alone would change.
    """
    clips = [file for file in stored if file.kind == new.file.kind == "video"]
    for file in () if new.file in clips else clips:
        if not folder.fault(file) and Footage(new).has_frames_of(Footage(folder.path(file))):
            return Blob(file, folder.path(file).read_bytes())
    return new
