"""What the library's readers give: entries that are checked at once, and whose media is read later."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.core.case import Credit, Suite
from casewright.core.errors import Rejection
from casewright.definition.taxonomy import Taxonomy
from casewright.io.files import require_file
from casewright.media import Blob, read_clean_image
from casewright.media.sound import audible_event, read_sound
from casewright.media.video import Footage
from casewright.sources.library.sound_labels import own_sound
from casewright.sources.sounds import Catalogue, SoundKind
from casewright.workspace.records.library import LibraryItem

CLIP_LIMIT_MB = 500
_SHORTEST_CLIP = 2.0
Loaded = tuple[Sequence[LibraryItem], Sequence[Blob]]


@dataclass(frozen=True)
class Reading:
    """What the options of `library add` say. `credit` stands for whatever a file's own entry leaves out."""

    taxonomy: Taxonomy
    catalogue: Catalogue
    credit: Credit
    category: str = ""
    any_license: bool = False


@dataclass(frozen=True)
class LibraryEntry:
    """`load` raises `Rejection` for a file that is whole but of no use. `kind` is what --limit counts by."""

    name: str
    kind: str
    load: Callable[[], Loaded]


def skipped(name: str, check: str, reason: str) -> LibraryEntry:
    def refuse() -> Loaded:
        raise Rejection(check, reason)

    return LibraryEntry(name, "", refuse)


def sound(reading: Reading, path: Path, labels: Iterable[str], credit: Credit) -> LibraryEntry:
    """A sound of a user's own table."""
    return identified_sound(path, partial(own_sound, reading.catalogue, ",".join(labels), credit.title), credit)


def identified_sound(path: Path, identify: Callable[[], SoundKind], credit: Credit) -> LibraryEntry:
    """`identify` raises `Rejection` for a recording that is no sound of the catalogue."""
    try:
        kind = identify()
    except Rejection as why:
        return skipped(path.name, why.check, why.reason)

    def load() -> Loaded:
        event = audible_event(read_sound(path)).blob()
        changed = credit.replace(changes="cut to its audible event, mixed to mono, and levelled")
        return _single("sound", ("ADR", kind.category), {"audio": event}, changed, kind.name)

    return LibraryEntry(path.name, kind.name, load)


def picture(path: Path, place: tuple[Suite, str], credit: Credit) -> LibraryEntry:
    def load() -> Loaded:
        return _single(
            "picture", place, {"image": read_clean_image(path)}, credit.replace(changes="saved without tags")
        )

    return LibraryEntry(path.name, "/".join(place), load)


def clip(path: Path, place: tuple[Suite, str], credit: Credit) -> LibraryEntry:
    return LibraryEntry(path.name, "/".join(place), partial(_load_clip, path, place, credit))


def _load_clip(path: Path, place: tuple[Suite, str], credit: Credit) -> Loaded:
    require_file(path, CLIP_LIMIT_MB)
    footage = Footage(path)
    if footage.seconds < _SHORTEST_CLIP:
        raise Rejection("length", f"at {footage.seconds:.1f} s, it is too short to cut ({_SHORTEST_CLIP} s needed)")
    footage.spread(2)  # a download that broke off fails here, and not in the middle of a build
    whole = Blob.of(path.read_bytes(), "video", "video")
    return _single("clip", place, {"video": whole}, credit.replace(changes="cut in two, and its sound removed"))


def _single(kind: str, place: tuple[Suite, str], blobs: dict[str, Blob], credit: Credit, label: str = "") -> Loaded:
    """A file with no id in a collection is known by its content."""
    files = {role: blob.file for role, blob in blobs.items()}
    name = credit.item or f"{kind}/{next(iter(files.values())).sha256[:12]}"
    fields = {"id": name, "kind": kind, "suite": place[0], "category": place[1], "files": files, "label": label}
    return [LibraryItem.model_validate(fields | {"credit": credit.replace(item=name)})], list(blobs.values())
