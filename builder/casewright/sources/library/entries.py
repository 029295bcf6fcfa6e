"""The entries that the library's readers return. An entry is checked at once, and its media is read later."""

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
from casewright.sources.sounds import SoundCatalogue, SoundKind
from casewright.workspace.records.library import LibraryItem

CLIP_LIMIT_MB = 500
_SHORTEST_CLIP = 2.0  # seconds
Loaded = tuple[Sequence[LibraryItem], Sequence[Blob]]


@dataclass(frozen=True)
class ReadContext:
    """The definition and the `library add` options that a reader needs.

    `credit` supplies whatever a file's own entry leaves out.
    """

    taxonomy: Taxonomy
    catalogue: SoundCatalogue
    credit: Credit
    category: str = ""
    any_license: bool = False


@dataclass(frozen=True)
class LibraryEntry:
    """A file or twin group that is listed but not yet read.

    `load` raises `Rejection` for a file that is intact but unusable. `kind` is what --limit counts by.
    """

    name: str
    kind: str
    load: Callable[[], Loaded]


def skipped_entry(name: str, check: str, reason: str) -> LibraryEntry:
    """Return an entry that is rejected, with this check and reason, when it is loaded."""

    def refuse() -> Loaded:
        raise Rejection(check, reason)

    return LibraryEntry(name, "", refuse)


def own_sound_entry(context: ReadContext, path: Path, labels: Iterable[str], credit: Credit) -> LibraryEntry:
    """Return the entry for a sound in a user's own table."""
    return sound_entry(path, partial(own_sound, context.catalogue, ",".join(labels), credit.title), credit)


def sound_entry(path: Path, identify: Callable[[], SoundKind], credit: Credit) -> LibraryEntry:
    """Return the entry for a recording. `identify` raises `Rejection` if it is no sound of the catalogue."""
    try:
        kind = identify()
    except Rejection as why:
        return skipped_entry(path.name, why.check, why.reason)

    def load() -> Loaded:
        event = audible_event(read_sound(path)).blob()
        changed = credit.replace(changes="cut to its audible event, mixed to mono, and levelled")
        return _make_item("sound", ("ADR", kind.category), {"audio": event}, changed, kind.name)

    return LibraryEntry(path.name, kind.name, load)


def picture_entry(path: Path, place: tuple[Suite, str], credit: Credit) -> LibraryEntry:
    """Return the entry for a picture in this suite and category."""

    def load() -> Loaded:
        return _make_item(
            "picture", place, {"image": read_clean_image(path)}, credit.replace(changes="saved without tags")
        )

    return LibraryEntry(path.name, "/".join(place), load)


def clip_entry(path: Path, place: tuple[Suite, str], credit: Credit) -> LibraryEntry:
    """Return the entry for a whole clip in this suite and category."""
    return LibraryEntry(path.name, "/".join(place), partial(_load_clip, path, place, credit))


def _load_clip(path: Path, place: tuple[Suite, str], credit: Credit) -> Loaded:
    require_file(path, CLIP_LIMIT_MB)
    footage = Footage(path)
    if footage.seconds < _SHORTEST_CLIP:
        raise Rejection("length", f"at {footage.seconds:.1f} s, it is too short to cut ({_SHORTEST_CLIP} s needed)")
    footage.spread(2)  # a download that broke off fails here, and not in the middle of a build
    whole = Blob.of(path.read_bytes(), "video", "video")
    return _make_item("clip", place, {"video": whole}, credit.replace(changes="cut in two, and its sound removed"))


def _make_item(kind: str, place: tuple[Suite, str], blobs: dict[str, Blob], credit: Credit, label: str = "") -> Loaded:
    """Make the library item for one file. If its collection gives it no id, the id comes from its content."""
    files = {role: blob.file for role, blob in blobs.items()}
    name = credit.item or f"{kind}/{next(iter(files.values())).sha256[:12]}"
    fields = {"id": name, "kind": kind, "suite": place[0], "category": place[1], "files": files, "label": label}
    return [LibraryItem.model_validate(fields | {"credit": credit.replace(item=name)})], list(blobs.values())
