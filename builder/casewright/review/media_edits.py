"""Applies a reviewer's crop or cut point. Every twin gets the same, or a size or a length would tell them apart."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain

from casewright.core.case import Case, MediaFile
from casewright.media import Blob, Pixels, decode_image, encode_image, encode_video
from casewright.media.sound import decode_sound
from casewright.media.video import CUT_LIMIT_SECONDS, Footage
from casewright.review.entries import Box, Note
from casewright.workspace.store import Store

_LEAST_SIDE, _LEAST_FRAMES = 16, 2
_CONTINUATION = "continuation"
Read = Callable[[MediaFile], Blob]


def croppable(case: Case) -> list[str]:
    """List the media roles that can be cropped. None can with a camera path, whose field of view would be wrong."""
    return [] if case.inputs.camera_path else [role for role, file in case.inputs.media.items() if file.kind != "audio"]


def clip_roles(case: Case) -> list[str]:
    """List the roles of a case's clips."""
    return [role for role, file in case.inputs.media.items() if file.kind == "video"]


def continuations(case: Case) -> dict[str, str] | None:
    """Map each clip's role to that of its hidden continuation. Returns None if which is whose cannot be told.

    Continuations are numbered by camera, and a picture may or may not be a frame from a camera of its own.
    """
    hidden = [role for role in case.hidden.reference if re.fullmatch(rf"{_CONTINUATION}(_\d+)?", role)]
    clips, seen = clip_roles(case), [role for role, file in case.inputs.media.items() if file.kind != "audio"]
    if len(hidden) <= len(clips):
        return dict(zip(clips, hidden, strict=False))
    if len(hidden) < len(seen) and clips:
        return None
    return {role: after for role, after in zip(seen, hidden, strict=False) if role in clips}


def _cut_role(note: Note, case: Case) -> str:
    """Return the role of the clip that a note cuts. Raises `ValueError` if the case has no such clip."""
    roles = [role for role in clip_roles(case) if note.cut_role in ("", role)]
    if not roles:
        raise ValueError(f"it has no {'such ' if note.cut_role else ''}clip to cut. Take the cut away.")
    return roles[0]


def check_cut(note: Note, group: Sequence[Case], case_id: str, store: Store) -> None:
    """Raise `ValueError` if a cut would show more of a twin's hidden continuation than of the case's own."""
    if not note.cut:
        return
    clips = {case.id: Footage(store.media.path(case.inputs.media[_cut_role(note, case)])) for case in group}
    shown = {name: max(round((note.cut - clip.seconds) * clip.fps), 0) for name, clip in clips.items()}
    for name in (name for name in shown if shown[name] > shown.get(case_id, 0)):
        raise ValueError(
            f"the clip of its twin {name} lasts only {clips[name].seconds:.2f} s, so this cut would show what is "
            "hidden there. Cut earlier, or make the cut on that twin."
        )


def with_files(note: Note, group: Sequence[Case], store: Store) -> Note:
    """Store the cropped and cut media, and return the note with those files. Raises `ValueError`, with the remedy."""
    if not note.corrects_media:
        return note
    store.media.require(group)

    def read(file: MediaFile) -> Blob:
        return Blob(file, store.media.path(file).read_bytes())

    @cache  # twins share files
    def picture(file: MediaFile, box: Box) -> Blob:
        return encode_image(_cropped(decode_image(read(file).data), box))

    made: dict[str, dict[str, Blob]] = {}
    for case in group:
        media = case.inputs.media
        if refused := set(note.crop) - set(croppable(case)):
            why = "its camera path would no longer fit" if min(refused) in media else "it has no such picture or clip"
            raise ValueError(f"'{min(refused)}' cannot be cropped: {why}. Take the crop away.")
        made[case.evidence_hash] = own = {
            role: picture(media[role], box) for role, box in note.crop.items() if media[role].kind == "image"
        }
        own |= _clips_and_sounds(case, read, note)
    for blob in (blob for blobs in made.values() for blob in blobs.values()):
        store.media.put(blob.file, blob.data)
    return note.replace(files={name: {role: blob.file for role, blob in blobs.items()} for name, blobs in made.items()})


def _clips_and_sounds(case: Case, read: Read, note: Note) -> dict[str, Blob]:
    """Crop and cut a case's clips. Any other clip or sound as long as the cut clip is shortened with it."""
    media, made, cuts = case.inputs.media, dict[str, Blob](), dict[str, float]()
    if note.cut:
        cut_role = _cut_role(note, case)
        clip = Footage(read(media[cut_role]))
        frames, cuts[cut_role] = round(note.cut * clip.fps), note.cut
        shortens, end = frames < round(clip.seconds * clip.fps), float(frames / clip.fps)
        for role, file in media.items():
            if file.kind == "audio" and shortens:
                sound = decode_sound(read(file).data)
                if abs(sound.seconds - clip.seconds) <= 1 / clip.fps and frames >= _LEAST_FRAMES:
                    made[role] = sound.between(0, end).blob()
            elif file.kind == "video" and abs(Footage(read(file)).seconds - clip.seconds) <= 1 / clip.fps:
                cuts[role] = note.cut
    for role in (role for role in clip_roles(case) if role in cuts or role in note.crop):
        made |= _clip(case, role, read, cuts.get(role), note.crop.get(role))
    return made


def _clip(case: Case, role: str, read: Read, cut: float | None, box: Box | None) -> dict[str, Blob]:
    """Crop one clip and its hidden continuation, and move the cut between them."""
    clip = Footage(read(case.inputs.media[role]))
    if (following := continuations(case)) is None:
        raise ValueError("it is not known which continuation follows this clip. Correct them where they came from.")
    hidden = case.hidden.reference[following[role]] if role in following else None
    parts = [clip, Footage(read(hidden))] if hidden else [clip]
    lengths = [max(round(part.seconds * clip.fps), 1) for part in parts]
    total, at = sum(lengths), round(cut * clip.fps) if cut else lengths[0]
    latest = min(total - 1, CUT_LIMIT_SECONDS * int(clip.fps))
    if cut and not _LEAST_FRAMES <= at <= latest:
        earliest, last = (float(frames / clip.fps) for frames in (_LEAST_FRAMES, latest))
        raise ValueError(f"the cut of {case.id} must be from {earliest:.2f} to {last:.2f} seconds. Move it.")
    if len({next(part.frames([0])).shape for part in parts}) > 1:
        raise ValueError("its clip and its continuation differ in size. Correct them where they came from.")

    def between(start: int, end: int) -> Iterator[Pixels]:
        spans = (range(start, min(end, lengths[0])), range(max(start - lengths[0], 0), end - lengths[0]))
        times = ([float(index / clip.fps) for index in span] for span in spans)
        frames = chain.from_iterable(part.frames(each) for part, each in zip(parts, times, strict=False))
        return (_cropped(frame, box) if box else frame for frame in frames)

    made = {role: encode_video(between(0, at), clip.fps)}
    if hidden:
        made[following[role]] = encode_video(between(at, total), clip.fps)
    return made


def _cropped(pixels: Pixels, box: Box) -> Pixels:
    """Crop a picture to even sides, which H.264 needs."""
    rows, columns = pixels.shape[:2]
    left, top, right, bottom = (round(share * side) for share, side in zip(box, (columns, rows) * 2, strict=True))
    width, height = (right - left) // 2 * 2, (bottom - top) // 2 * 2
    if min(width, height) < _LEAST_SIDE:
        raise ValueError(f"the crop leaves fewer than {_LEAST_SIDE} pixels on a side. Widen it.")
    return pixels[top : top + height, left : left + width].copy()
