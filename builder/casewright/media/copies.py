"""Finds a stored clip that has the same frames as a newly encoded one."""

from collections.abc import Iterable

from casewright.core.case import MediaFile
from casewright.media.encoding import Blob
from casewright.media.video import Footage
from casewright.workspace.media_store import MediaStore


def stored_copy(folder: MediaStore, new: Blob, stored: Iterable[MediaFile]) -> Blob:
    """Return the file of `stored` that has exactly the frames of `new`, or else `new`.

    Verdicts and ratings attach to a file's hash, and a difference in tags alone would change that hash.
    """
    clips = [file for file in stored if file.kind == new.file.kind == "video"]
    for file in () if new.file in clips else clips:
        if not folder.fault(file) and Footage(new).has_frames_of(Footage(folder.path(file))):
            return Blob(file, folder.path(file).read_bytes())
    return new
