"""Turns a case's media into the pictures that a vision model is shown."""

from collections.abc import Mapping

from casewright.media import Blob, decode_image
from casewright.media.video import Footage
from casewright.models.chat import Picture

FRAMES = 6


def pictures(media: Mapping[str, Blob], frames: int = FRAMES) -> list[Picture]:
    """Return each image, and `frames` evenly spaced frames of each video, captioned with their media roles."""
    shown = []
    for role, blob in media.items():
        if blob.file.kind == "image":
            shown.append(Picture(f"{role}:", decode_image(blob.data)))
        elif blob.file.kind == "video":
            shown += (Picture(f"{role}, {time:.1f} s:", pixels) for time, pixels in Footage(blob).spread(frames))
    return shown
