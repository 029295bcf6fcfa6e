"""Pictures and speech from OpenAI-compatible services."""

from base64 import b64decode

from PIL import Image
from pydantic import BaseModel, Field

from casewright.core.model_config import Generator, Medium
from casewright.media import Blob, Pixels, decode_image
from casewright.media.sound import Sound, decode_sound
from casewright.models.backends.openai import Request
from casewright.models.client import ModelClient
from casewright.models.costs import Usage


class _Image(BaseModel):
    b64_json: str


class _Images(BaseModel):
    data: list[_Image] = Field(min_length=1)


def picture(door: ModelClient, role: Medium, service: Generator, prompt: str, seed: int, source: Blob | None) -> Pixels:
    """The API takes no seed. The seed keeps candidates apart in the cache, and the cache makes a build repeatable."""

    def read(answer: bytes) -> None:
        _pixels(answer)

    path, files = ("/images/edits", {"image": source}) if source else ("/images/generations", {})
    body = {"model": service.model, "prompt": prompt, **service.options}
    return _pixels(door.send(role, service, Request(path, body, Usage(), read, str(seed), files=files)))


def speech(door: ModelClient, service: Generator, line: str, seed: int) -> Sound:
    def read(answer: bytes) -> None:
        decode_sound(answer)

    body = {"model": service.model, "input": line, "voice": "alloy", "response_format": "wav", **service.options}
    request = Request("/audio/speech", body, Usage(characters=len(line)), read, str(seed))
    return decode_sound(door.send("speech", service, request))


def _pixels(answer: bytes) -> Pixels:
    try:
        return decode_image(b64decode(_Images.model_validate_json(answer).data[0].b64_json))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise ValueError("a reply with no picture in base64") from None
