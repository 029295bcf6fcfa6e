"""Makes the preview of a picture or a clip for a web page."""

from pathlib import Path

from casewright.core.case import MediaKind
from casewright.media.encoding import jpeg
from casewright.media.pictures import decode_image
from casewright.media.video import Footage


def preview(path: Path, kind: MediaKind, width: int = 960) -> bytes:
    """Return a JPEG of a stored picture, or of a clip's first frame."""
    return jpeg(next(Footage(path).frames([0])) if kind == "video" else decode_image(path.read_bytes()), width)
