"""Matches a user's words to the things and sounds of taxonomy/sounds.yaml, whatever their case, spacing or number."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from casewright.core.stemming import stem
from casewright.io.templates import join_words
from casewright.sources.sounds import FILE, SoundCatalogue, SoundKind

_FILLERS = {"a", "an", "the", "some", "is", "are"}
_IRREGULAR = {
    "people": "person",
    "geese": "goose",
    "mice": "mouse",
    "children": "child",
    "men": "man",
    "women": "woman",
}
_AND = re.compile(r"\s+and\s+|[&+/]", re.I)


def in_words(name: str) -> str:
    """Write the name of a thing or a sound as words."""
    return name.replace("_", " ")


def described_sounds(catalogue: SoundCatalogue, text: str) -> set[SoundKind]:
    """Return the sounds that words such as `Roosters` or `a baby crying` can mean.

    They must be a sound's name, or else name its thing and say nothing that its name and event do not.
    """
    if not (words := _stems(text)):
        return set()
    if named := {kind for kind in catalogue.kinds if words == _stems(kind.name)}:
        return named
    return {
        kind
        for kind in catalogue.kinds
        if _stems(kind.thing) <= words <= _stems(f"{kind.thing} {kind.name} {kind.event}")
    }


def suggest_name(catalogue: SoundCatalogue, text: str) -> str:
    """Return a sentence with the closest names of things and sounds. It always says where they are."""
    names = sorted({in_words(name) for kind in catalogue.kinds for name in (kind.thing, kind.name)})
    close = get_close_matches(in_words(text).casefold(), names, n=2, cutoff=0.65)
    close = close or [name for name in names if _stems(name) & _stems(text)][:3]
    return f"Did you mean {join_words(map(repr, close), 'or')}?" if close else "See the names there."


def parse_shown(catalogue: SoundCatalogue, written: Iterable[str]) -> tuple[str, ...]:
    """Return the things, or single sounds, that a picture's list names, in the order of taxonomy/sounds.yaml.

    Raise `ValueError`, with the remedy, for an unknown name, or unless there are two different things.
    """
    names = {name for text in written for part in re.split(r"[,;|，、\n]", text) for name in _shown(catalogue, part)}
    order = dict.fromkeys(name for kind in catalogue.kinds for name in (kind.thing, kind.name))
    shown = tuple(name for name in order if name in names)
    if len(things := sounds_by_thing(catalogue, shown)) < 2:
        listed = f"only the {in_words(next(iter(things)))}" if things else "nothing"
        raise ValueError(
            f"'shows' lists {listed}. Twins need two different things that can be heard, as in `dog, cat`."
        )
    return shown


def sounds_by_thing(catalogue: SoundCatalogue, shown: Iterable[str]) -> dict[str, list[SoundKind]]:
    """Return the sounds that each thing in a picture can make. A thing's name stands for all of its sounds.

    A sound that another of the things could make too is left out, since it would not decide.
    """
    found: dict[str, list[SoundKind]] = {}
    for name in shown:
        own = [kind for kind in catalogue.kinds if kind.thing == name]
        for kind in own or (kind for kind in catalogue.kinds if kind.name == name):
            found.setdefault(kind.thing, []).append(kind)
    return {thing: [kind for kind in kinds if found.keys().isdisjoint(kind.overlaps)] for thing, kinds in found.items()}


def _shown(catalogue: SoundCatalogue, text: str) -> Iterator[str]:
    if not (words := _stems(text)):
        return
    if things := {kind.thing for kind in catalogue.kinds if _stems(kind.thing) == words}:
        yield from things
    elif kinds := catalogue.labelled(text) or described_sounds(catalogue, text):
        if len({kind.thing for kind in kinds}) > 1:
            choices = join_words(sorted({kind.thing for kind in kinds}), "or")
            raise ValueError(f"'{text.strip()}' in 'shows' fits several things. Write {choices}.")
        yield from (kind.name for kind in kinds)
    elif len(parts := _AND.split(f" {text} ")) > 1:
        yield from (name for part in parts for name in _shown(catalogue, part))
    else:
        raise ValueError(
            f"'{text.strip()[:60]}' in 'shows' is no thing or sound of taxonomy/{FILE}. "
            f"{suggest_name(catalogue, text)} List only what can be heard, or add a sound of your own to that file."
        )


def _stems(text: str) -> set[str]:
    words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.casefold()))
    return {stem(_IRREGULAR.get(word, word)) for word in words if word not in _FILLERS}
