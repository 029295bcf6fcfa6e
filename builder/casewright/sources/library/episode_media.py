"""Cuts episodes into what a model is given, and what came next."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from casewright.core.case import MediaFile
from casewright.core.errors import InputError
from casewright.definition.suites import SuiteDefinition
from casewright.media import Blob, encode_image, read_clean_image
from casewright.media.sound import Sound, levelled, read_sound, require_audible
from casewright.media.video import Footage
from casewright.sources.library.entries import Loaded
from casewright.workspace.records.library import LibraryItem

SLACK = 0.05  # seconds by which a time may pass the end of its file
SoundPart = Literal["before", "after", "whole"]


@dataclass(frozen=True)
class CameraTrack:
    """A camera's footage. `offset` is its own time when the episode's clock reads 0."""

    footage: Footage
    offset: float


@dataclass(frozen=True)
class Microphone:
    """The source of one sound, and the `part` of it that a model gets. With no `path`, it is the first camera."""

    path: Path | None
    offset: float
    part: SoundPart


@dataclass(frozen=True, kw_only=True)
class RecordedEpisode:
    """One row of an episode table, with its files by role. Times are on the episode's clock, and 0 if it has no cut."""

    row: int
    item: LibraryItem
    cameras: Mapping[str, CameraTrack]
    stills: Mapping[str, Path]
    microphones: Mapping[str, Microphone]
    start: float = 0
    cut: float = 0
    end: float = 0


def cut_group(suite: SuiteDefinition, group: Sequence[RecordedEpisode]) -> Loaded:
    """Cut a group's media. Twins get one length and one frame rate.

    Every clip is silent, since the sound of what comes next would reveal the outcome.
    """
    length = min(each.cut - each.start for each in group)
    fps = min((camera.footage.fps for each in group for camera in each.cameras.values()), default=None)
    tracks = {role: _level(suite, group, role, length) for role in suite.roles("audio")}
    items, blobs = [], []
    for index, episode in enumerate(group):
        made = {role: each[index] for role, each in tracks.items()}
        made |= {role: read_clean_image(path) for role, path in episode.stills.items()}
        after = []
        for role, camera in episode.cameras.items():
            cut = camera.offset + episode.cut
            if suite.inputs.get(role) == "video":
                made[role] = camera.footage.cut(cut - length, cut, fps)
            elif role in suite.inputs:
                made[role] = encode_image(next(camera.footage.frames([cut])))
            after.append(camera.footage.cut(cut, camera.offset + episode.end, fps))
        inputs, reference = {role: made[role] for role in suite.inputs}, dict(_continuations(after))
        items.append(episode.item.replace(files=_files(inputs), reference=_files(reference)))
        blobs += [*inputs.values(), *reference.values()]
    return items, blobs


def _continuations(clips: Sequence[Blob]) -> Iterator[tuple[str, Blob]]:
    return (("continuation" if n == 1 else f"continuation_{n}", clip) for n, clip in enumerate(clips, start=1))


def _level(suite: SuiteDefinition, group: Sequence[RecordedEpisode], role: str, length: float) -> list[Blob]:
    """Return the twins' sounds of one role. Only those from after the cut are shortened to the shortest."""
    shortened = all(each.microphones[role].part == "after" for each in group) and not suite.roles("video")
    return levelled([_read_sound(each, each.microphones[role], role, length) for each in group], whole=not shortened)


def _read_sound(episode: RecordedEpisode, microphone: Microphone, role: str, length: float) -> Sound:
    start, end = (episode.cut, episode.end) if microphone.part == "after" else (episode.cut - length, episode.cut)
    if not microphone.path:
        camera = next(iter(episode.cameras.values()))
        sound = camera.footage.sound(start + camera.offset, end + camera.offset)
    else:
        sound, offset = read_sound(microphone.path), microphone.offset
        if microphone.part != "whole":
            if start + offset < 0 or end + offset > sound.seconds + SLACK:
                raise InputError(
                    f"{microphone.path} does not cover {start:g} to {end:g} s. Correct 'offset_{role}', 'start' or "
                    "'end', or write `whole` in 'sound_part'."
                )
            sound = sound.between(start + offset, end + offset)
    require_audible(sound)
    return sound


def _files(blobs: Mapping[str, Blob]) -> dict[str, MediaFile]:
    return {role: blob.file for role, blob in blobs.items()}
