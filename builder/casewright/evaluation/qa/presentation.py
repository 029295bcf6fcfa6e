"""Decides what a model is shown of a question, given the kinds of media that it takes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import ceil
from typing import get_args

from casewright.core.case import MediaKind
from casewright.core.errors import InputError, suggest
from casewright.media import Blob
from casewright.media.video import Footage
from casewright.models.chat import Attachment, Recording, VideoAttachment
from casewright.models.pictures import pictures

_KINDS = ("text", *get_args(MediaKind))
_MAX_FRAMES = 64
_BILLED_FPS = 2  # a usual rate at which services sample a clip
_NEEDS = {"image": "a picture", "audio": "a sound", "video": "a clip"}


@dataclass(frozen=True)
class Presentation:
    """The kinds of media that a model `takes`. One that takes pictures but no video gets `frames` of each clip."""

    takes: frozenset[str]
    frames: int

    @classmethod
    def parse(cls, takes: str | Iterable[str], frames: int) -> "Presentation":
        """Read the options --takes and --frames."""
        written = ",".join([takes] if isinstance(takes, str) else takes)
        for kind in (kinds := frozenset(written.casefold().replace(",", " ").split() or ["image"])):
            if kind not in _KINDS:
                raise InputError(f"--takes: '{kind}' is no kind of input. {suggest(kind, _KINDS)}")
        if not 2 <= frames <= _MAX_FRAMES:
            raise InputError(f"--frames must be from 2 to {_MAX_FRAMES}.")
        return cls(kinds, frames)

    def form(self, kind: MediaKind) -> str | None:
        """Say how the model gets media of a kind, or return None if it cannot."""
        if kind in self.takes:
            return kind
        return f"{self.frames} frames" if kind == "video" and "image" in self.takes else None

    def obstacle(self, deciding: Iterable[MediaKind]) -> str | None:
        """Say why the model cannot be asked a question that media of these kinds decides, if it cannot."""
        lacking = next((kind for kind in deciding if not self.form(kind)), None)
        return lacking and f"{_NEEDS[lacking]} decides it, and --takes has no {lacking}"

    def attachments(self, media: Mapping[str, Blob]) -> Iterator[Attachment]:
        """Yield the media in their order, each captioned with its role."""
        for role, blob in media.items():
            name, kind = role.replace("_", " "), blob.file.kind
            if kind == "audio":
                yield Recording(f"{name}:", blob)
            elif kind == "video" and kind in self.takes:
                yield VideoAttachment(f"{name}:", blob, max(self.frames, ceil(Footage(blob).seconds * _BILLED_FPS)))
            else:
                yield from pictures({name: blob}, self.frames)
