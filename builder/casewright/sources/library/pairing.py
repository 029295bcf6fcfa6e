"""Pairs each picture that lists what it shows with a recording of each of those things.

The pairing is stored on the picture, so a build repeats it exactly, and later additions leave built cases alone.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from casewright.core.case import Suite
from casewright.core.errors import list_by_cause
from casewright.io.templates import join_words
from casewright.sources.library.sound_names import in_words, sounds_by_thing
from casewright.sources.sounds import FILE, SoundCatalogue
from casewright.workspace.records.library import LibraryItem

Items = Mapping[str, LibraryItem]


def listed_things(catalogue: SoundCatalogue, picture: LibraryItem) -> list[str]:
    """Return the things that a picture is said to show."""
    return list(sounds_by_thing(catalogue, picture.shows))


def pair_pictures(
    catalogue: SoundCatalogue, items: Items, tried: Collection[str], reviewed: Collection[str]
) -> list[LibraryItem]:
    """Return the pictures that list things, each with the least used recording of every thing that has one.

    A picture that a build has `tried` keeps those of its recordings that still fit. If it was `reviewed`, it gains no
    twin either, since that would restart its rounds.
    """
    pictures, recorded = [item for item in items.values() if item.shows], _by_label(items.values())
    options = {picture.id: _recordings_by_thing(catalogue, picture, recorded) for picture in pictures}
    kept = {
        picture.id: {
            thing: item.id
            for thing, found in options[picture.id].items()
            for item in found
            if picture.id in tried and item.id in picture.recordings
        }
        for picture in pictures
    }
    uses, paired = Counter(name for each in kept.values() for name in each.values()), []
    for picture in pictures:
        chosen, found = kept[picture.id], {thing: each for thing, each in options[picture.id].items() if each}
        intact = bool(chosen) and set(picture.recordings) == set(chosen.values())
        if intact and (picture.id in reviewed or chosen.keys() == found.keys()):
            paired.append(picture)
            continue
        if len(found) < 2:
            paired.append(picture.replace(recordings=()))
            continue
        for thing in (thing for thing in found if thing not in chosen):
            chosen[thing] = min(found[thing], key=lambda item: (_restrictions(item), uses[item.id])).id
            uses[chosen[thing]] += 1
        paired.append(picture.replace(recordings=tuple(chosen[thing] for thing in found)))
    return paired


def is_paired(catalogue: SoundCatalogue, picture: LibraryItem, items: Items) -> bool:
    """Return whether a picture has recordings, all of which are still sounds of its things."""
    sounds = {kind.name for kinds in sounds_by_thing(catalogue, picture.shows).values() for kind in kinds}
    return bool(picture.recordings) and all(
        name in items and items[name].label in sounds for name in picture.recordings
    )


def why_unpaired(catalogue: SoundCatalogue, items: Items, suite: Suite, category: str) -> str:
    """Say why some of a category's pictures cannot become twins, with the remedy."""
    recorded = _by_label(items.values())
    waiting = (
        item for item in items.values() if (item.suite, item.category) == (suite, category) and not item.recordings
    )
    if missing := dict.fromkeys(what for item in waiting for what in _unrecorded(catalogue, item, recorded)):
        return f"its pictures need recordings of {join_words(missing)}, so add those with `casewright library add`"
    return f"taxonomy/{FILE} has changed since its pictures were paired, so add them again"


def pairing_warnings(catalogue: SoundCatalogue, items: Items) -> Iterator[str]:
    """Warn of listed things that no twin is about, and of recordings that several pictures share."""
    pictures, recorded = [item for item in items.values() if item.shows], _by_label(items.values())

    def causes(picture: LibraryItem) -> Iterator[str]:
        missing = _unrecorded(catalogue, picture, recorded)
        for what in missing:
            result = "have no twin for it" if picture.recordings else "make no cases yet"
            yield f"The library has no recording of {what}. Until you add one, these pictures {result}"
        if picture.recordings and len(picture.recordings) + len(missing) < len(listed_things(catalogue, picture)):
            yield (
                "These pictures are in review, so they get no twin for a thing that was recorded later. To start "
                "them again, remove them and add them again"
            )

    named = ((picture.credit.file or picture.id, causes(picture)) for picture in pictures)
    yield from (f"{line}." for line in list_by_cause(named))
    uses = Counter(name for picture in pictures for name in picture.recordings)
    if shared := sorted({items[name].label for name, count in uses.items() if count > 1}):
        yield (
            f"Recordings of {join_words(shared)} serve up to {max(uses.values())} pictures each. Cases that share a "
            "recording count as one in a score's interval, so add more recordings before you build."
        )


def _by_label(items: Iterable[LibraryItem]) -> dict[str, list[LibraryItem]]:
    recorded: dict[str, list[LibraryItem]] = {}
    for item in items:
        if item.kind == "sound":
            recorded.setdefault(item.label, []).append(item)
    return recorded


def _recordings_by_thing(
    catalogue: SoundCatalogue, picture: LibraryItem, recorded: Mapping[str, Sequence[LibraryItem]]
) -> dict[str, list[LibraryItem]]:
    return {
        thing: [item for kind in kinds for item in recorded.get(kind.name, ())]
        for thing, kinds in sounds_by_thing(catalogue, picture.shows).items()
    }


def _unrecorded(catalogue: SoundCatalogue, picture: LibraryItem, recorded: Collection[str]) -> list[str]:
    """Name each of a picture's things that has no recording, with the labels that one could have."""
    return [
        f"the {in_words(thing)} (label {join_words((kind.name for kind in kinds), 'or') or 'of a sound of its own'})"
        for thing, kinds in sounds_by_thing(catalogue, picture.shows).items()
        if not any(kind.name in recorded for kind in kinds)
    ]


def _restrictions(recording: LibraryItem) -> tuple[bool, bool]:
    """Rank a recording by what would keep its cases from being published."""
    return recording.credit.consent == "no", recording.credit.local_only
