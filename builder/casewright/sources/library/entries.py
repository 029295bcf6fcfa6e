"""The entries that the library's readers return. An entry is checked at once, and its media is read later."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from casewright.core.case import Credit, Suite
from casewright.core.errors import Rejection, suggest
from casewright.definition.taxonomy import Taxonomy
from casewright.io.files import require_file
from casewright.io.templates import join_words
from casewright.media import Blob, read_clean_image
from casewright.media.sound import audible_event, read_sound
from casewright.media.video import Footage
from casewright.sources.designs import Design, describe, suites_of
from casewright.sources.sounds import SoundCatalogue, SoundKind
from casewright.workspace.records.library import LibraryItem

CLIP_LIMIT_MB = 500
WHOLE_CLIP = "a whole clip"
_SHORTEST_CLIP = 2.0  # seconds
Loaded = tuple[Sequence[LibraryItem], Sequence[Blob]]


@dataclass(frozen=True)
class ReadContext:
    """The definition and the `library add` options that a reader needs.

    `credit`, `suite`, `category`, `label` and `shows` supply whatever a file's own entry leaves out.
    """

    taxonomy: Taxonomy
    catalogue: SoundCatalogue
    credit: Credit
    suite: str = ""
    category: str = ""
    label: str = ""
    shows: Sequence[str] = ()
    any_license: bool = False

    def suites_for(self, design: Design, what: str, written: str = "") -> list[Suite]:
        """Return the suites that can take `what`, or just the one that the user named. Raise `ValueError` if none."""
        suites, written = self.taxonomy.suites, written or self.suite
        fitting = suites_of(suites, design)
        if written and not suites.find(written):
            raise ValueError(f"unknown suite '{written}'. {suggest(written, suites)}")
        if chosen := [suite for suite in fitting if not written or suite == suites.find(written)]:
            return chosen
        remedy = f"Choose {join_words(fitting, 'or')}" if fitting else "Declare one in taxonomy/suites.yaml"
        raise ValueError(f"{what} needs a suite with {describe(design)}. {remedy}, or use an episode table.")

    def place(self, design: Design, what: str, category: str, suite: str = "") -> tuple[Suite, str]:
        """Return the suite and category that a user typed, among the suites of a design, or raise `ValueError`."""
        prefix, _, name = category.rpartition("/")
        suites = self.suites_for(design, what, suite or prefix.strip())
        fitting = {each: self.taxonomy.categories.get(each, {}) for each in suites}
        return replace(self.taxonomy, categories=fitting).parse_category(name, suites[0] if len(suites) == 1 else "")

    def sound_place(self, kind: SoundKind) -> tuple[Suite, str]:
        """Return the first suite that has a sound's category, with that category. The suite is empty if none has."""
        suites = suites_of(self.taxonomy.suites, "heard_source")
        having = (suite for suite in suites if kind.category in self.taxonomy.categories.get(suite, {}))
        return next(having, ""), kind.category


@dataclass(frozen=True)
class LibraryEntry:
    """A file or twin group that is listed but not yet read.

    `load` raises `Rejection` for a file that is intact but unusable. `kind` is what --limit counts by.
    """

    name: str
    kind: str
    load: Callable[[], Loaded]

    def with_attributes(self, attributes: Mapping[str, str]) -> "LibraryEntry":
        """Return an entry whose items get these attributes."""

        def load() -> Loaded:
            items, blobs = self.load()
            return [item.replace(attributes=dict(attributes)) for item in items], blobs

        return replace(self, load=load)


def skipped_entry(name: str, check: str, reason: str) -> LibraryEntry:
    """Return an entry that is rejected, with this check and reason, when it is loaded."""

    def refuse() -> Loaded:
        raise Rejection(check, reason)

    return LibraryEntry(name, "", refuse)


def sound_entry(context: ReadContext, path: Path, identify: Callable[[], SoundKind], credit: Credit) -> LibraryEntry:
    """Return the entry for a recording. `identify` raises `Rejection` if it is no sound of the catalogue."""
    try:
        kind = identify()
    except Rejection as why:
        return skipped_entry(path.name, why.check, why.reason)

    def load() -> Loaded:
        event = audible_event(read_sound(path)).blob()
        changed = credit.replace(changes="cut to its audible event, mixed to mono, and levelled")
        return _make_item("sound", context.sound_place(kind), event, changed, label=kind.name)

    return LibraryEntry(path.name, kind.name, load)


def picture_entry(path: Path, place: tuple[Suite, str], credit: Credit, shows: tuple[str, ...] = ()) -> LibraryEntry:
    """Return the entry for a picture in this suite and category. `shows` names the things in it that can be heard."""

    def load() -> Loaded:
        changed = credit.replace(changes="saved without tags")
        return _make_item("picture", place, read_clean_image(path), changed, shows=shows)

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
    return _make_item("clip", place, whole, credit.replace(changes="cut in two, and its sound removed"))


def _make_item(kind: str, place: tuple[Suite, str], blob: Blob, credit: Credit, **more: object) -> Loaded:
    """Make the library item for one file, filed under its kind. Without an id, it gets one from its content."""
    name = credit.item or f"{kind}/{blob.file.sha256[:12]}"
    fields = {"id": name, "kind": kind, "suite": place[0], "category": place[1], "files": {blob.file.kind: blob.file}}
    return [LibraryItem.model_validate(fields | more | {"credit": credit.replace(item=name)})], [blob]
