"""Reads, converts and encodes media. What is written here carries no tag that could name an answer."""

from casewright.media.encoding import MIME_TYPES, Blob, Pixels, encode_image, encode_sound, encode_video, jpeg
from casewright.media.kinds import kinds_by_ending, media_kind
from casewright.media.pictures import decode_image, read_clean_image, read_image, read_pixels, side_by_side
from casewright.media.previews import preview

__all__ = [
    "MIME_TYPES",
    "Blob",
    "Pixels",
    "decode_image",
    "encode_image",
    "encode_sound",
    "encode_video",
    "jpeg",
    "kinds_by_ending",
    "media_kind",
    "preview",
    "read_clean_image",
    "read_image",
    "read_pixels",
    "side_by_side",
]
