"""Opens sound and video containers with FFmpeg, and chooses the tracks that a player would."""

from typing import IO, TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from av import AudioStream, VideoStream
    from av.container import InputContainer
    from av.stream import Stream

# FFmpeg's names. There are no playlists among them, which could name other files or addresses.
VIDEO_FORMATS = "mov,mp4,matroska,webm,avi,mpegts,mpeg,mxf,asf,ogg,gif"
SOUND_FORMATS = "mov,matroska,asf,ogg,aac,caf,amr"  # libsndfile reads the rest
ALL_FORMATS = f"{VIDEO_FORMATS},{SOUND_FORMATS},wav,w64,flac,mp3,aiff,au"


def pixel_limit() -> dict[str, str]:
    """Return the option by which a decoder refuses a frame that is too large, before it allocates one."""
    return {"max_pixels": str(Image.MAX_IMAGE_PIXELS or 2**31 - 1)}


def opened(raw: IO[bytes], formats: str) -> "InputContainer":
    """Open a container in one of these formats. It can read nothing but `raw`."""
    import av

    allowed = {"format_whitelist": formats, "protocol_whitelist": "none"}
    return av.open(raw, "r", options=pixel_limit(), container_options=allowed, metadata_errors="replace")


def picture_tracks(file: "InputContainer") -> list["VideoStream"]:
    """List the video streams other than cover pictures and thumbnails, the default one first."""
    from av.stream import Disposition

    stills = Disposition.attached_pic | Disposition.timed_thumbnails
    return sorted((each for each in file.streams.video if not each.disposition & stills), key=_not_default)


def sound_tracks(file: "InputContainer") -> list["AudioStream"]:
    """List the sound tracks that can be decoded, the default one first. An iPhone's spatial track cannot be."""
    return sorted((each for each in file.streams.audio if each.codec_context is not None), key=_not_default)


def _not_default(stream: "Stream") -> bool:
    from av.stream import Disposition

    return not stream.disposition & Disposition.default
