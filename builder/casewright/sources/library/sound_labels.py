"""Decides from a recording's labels which sound of the catalogue it is. Each function raises `Rejection` if none.

The sound's event becomes a case's answer, so a label that only names the same animal or machine is not enough. This is
kept here, and not in taxonomy/sounds.yaml, so that it holds whatever a workspace's copy of that file says.
"""

import re
from collections.abc import Collection, Sequence

from casewright.core.errors import Rejection
from casewright.io.tables import plain_name
from casewright.io.templates import join_words
from casewright.sources.library.label_tree import BIRD_CALL, LIVESTOCK, ROAD_VEHICLE, WOODWIND, most_specific, narrower
from casewright.sources.library.sound_names import described_sounds, suggest_name
from casewright.sources.sounds import FILE, SoundCatalogue, SoundKind

_ENGINE = {"engine", *narrower("engine")}
_CAR = {"car", "car_passing_by", "race_car_and_auto_racing"}
# Whatever is below one of these is still its event. That is not so of a purr below `cat`, or of one drop below `rain`.
_COVERING = ("guitar", "drum", "cymbal", "laughter", "thunderstorm", "engine")
# A label that stands for another when the second is beside it. A crackle alone may be frying, or an old record.
_STANDS_FOR = {("crackle", "fire"): "fire", ("tick", "clock"): "tick_tock", ("alarm", "clock"): "clock_alarm"}
# Labels that describe the same sound as the first, and not a second one.
_SAME_SOUND = {
    "alarm": {"clock"},
    "chicken_and_rooster": {"bird", BIRD_CALL},
    "crow": {BIRD_CALL},
    "drip": {"water_tap_and_faucet", "water"},
    "gull_and_seagull": {BIRD_CALL},
    "knock": {"wood"},
    "shatter": {"chink_and_clink"},
    "siren": {ROAD_VEHICLE},
    **dict.fromkeys(_ENGINE, _CAR),
    **dict.fromkeys(("aircraft", "fixed_wing_aircraft_and_airplane", "train", "motorcycle", "bus", "truck"), _ENGINE),
}
# Labels that are broader than any sound, and the keywords in a title or a tag that decide which one is meant.
_KEYWORDS = {
    "chicken_and_rooster": {
        "hen": r"hens?|cluck\w*|cackl\w*",
        "rooster": r"roosters?|cocks?|cocker[ei]ls?|crow(s|ing)?",
    },
    LIVESTOCK: {"cow": r"moo(s|ing)?", "sheep": r"sheep (bleat|baa)\w*|bleating sheep", "pig": r"oink\w*"},
    "dog": {"dog": r"bark\w*"},
    "cat": {"cat": r"(meow|miaow|miau)\w*"},
    "crying_and_sobbing": {"crying_baby": r"baby|babies|infants?|newborns?"},
    WOODWIND: {"flute": r"flutes?"},
    "aircraft": {"helicopter": r"helicopters?"},
}
# Words of a title that contradict a sound's answer, where a collection's label covers them too.
_CONTRADICTING = {
    "cat": r"(purr|hiss|growl|howl)\w*",
    "dog": r"(growl|howl|whin|whimper)\w*",
    "pig": r"(squeal|scream)\w*",
    "siren": r"air raid|civil defen[cs]e|tornado|police|fire ?(truck|engine)s?",
}


def own_sound(catalogue: SoundCatalogue, label: str, title: str) -> SoundKind:
    """Return the sound that a user's `label` names.

    A sound's own name is trusted, and others are read as FSD50K's. Failing that, words such as `Babies crying` count if
    they name a thing and say nothing that just one of its sounds does not.
    """
    if kind := catalogue.named(label):
        return kind
    try:
        return labelled_sound(catalogue, [label] if catalogue.labelled(label) else re.split(r"[,;|]", label), title)
    except Rejection as why:
        if why.check != "label" or catalogue.labelled(label):
            raise
        if kinds := described_sounds(catalogue, label):
            return _require_one(kinds)
        hint = suggest_name(catalogue, label)
        raise Rejection("label", f"{why.reason}. {hint} A sound of your own needs a line in that file") from None


def esc50_sound(catalogue: SoundCatalogue, category: str, title: str) -> SoundKind:
    """Return the sound for an ESC-50 class. The title matters too: `engine` also has lorries, and `pig` has squeals."""
    if not (kinds := catalogue.labelled(category)):
        raise Rejection("label", f"taxonomy/{FILE} has no sound labelled '{category}'")
    return _require_supported(_require_one(kinds), [plain_name(category)], title)


def labelled_sound(catalogue: SoundCatalogue, labels: Sequence[str], title: str, tags: Sequence[str] = ()) -> SoundKind:
    """Return the sound for a list of FSD50K's labels. The most specific ones must all describe one sound."""
    written = {plain_name(label): label.strip() for label in labels if label.strip()}
    specific = most_specific(written)
    meant = {label: _sounds_of(catalogue, label, written, [title, " ".join(tags)]) for label in specific}
    whole = {
        kind
        for label in specific
        for kind in meant[label]
        if all(kind in meant[other] or other in _SAME_SOUND.get(label, ()) for other in specific)
    }
    if whole:
        return _require_supported(_require_one(whole), specific, title)
    names = [written[label] for label in specific] or [""]
    if len(specific) > 1 and any(meant[label] or label in _KEYWORDS for label in specific):
        raise Rejection("one_sound", f"its labels name more than one sound or source: {join_words(names)}")
    possible = (catalogue.named(name) for label in specific for name in _KEYWORDS.get(label, ()))
    if events := [f'"{kind.event}"' for kind in possible if kind]:
        raise Rejection(
            "label", f"neither its label, {names[0]}, nor its title or tags settle on {join_words(events, 'or')}"
        )
    raise Rejection("label", f"taxonomy/{FILE} has no sound labelled {join_words(map(repr, names), 'or')}")


def _sounds_of(catalogue: SoundCatalogue, label: str, row: Collection[str], texts: Sequence[str]) -> set[SoundKind]:
    """Return the sounds that one of a row's labels can mean. The first of `texts` with a keyword in it decides."""
    words = _KEYWORDS.get(label, {})
    for text in texts:
        if said := [name for name, pattern in words.items() if _find_words(text, pattern)]:
            return {kind} if len(said) == 1 and (kind := catalogue.named(said[0])) else set()
    # The label `Dog` is not the sound `dog`, which is a bark.
    if known := {kind for kind in catalogue.labelled(label) if not (words and kind.name == label)}:
        return known
    broader = [each for each in _COVERING if label in narrower(each)]
    broader += [meaning for (first, second), meaning in _STANDS_FOR.items() if first == label and second in row]
    return {kind for each in broader for kind in catalogue.labelled(each)}


def _require_supported(kind: SoundKind, labels: Collection[str], title: str) -> SoundKind:
    """Return the sound if the labels and title support all that its answer says.

    A label that names the exact event outweighs a title.
    """
    if kind.name == "engine" and kind.thing == "car" and _CAR.isdisjoint(labels) and not _find_words(title, r"cars?"):
        raise Rejection("label", "neither its labels nor its title say that the engine is a car's")
    if kind.name in _CONTRADICTING and kind.name in labels and (word := _find_words(title, _CONTRADICTING[kind.name])):
        raise Rejection("label", f"its title has '{word}', and the answer would be \"{kind.event}\"")
    return kind


def _require_one(kinds: Collection[SoundKind]) -> SoundKind:
    if len(kinds) > 1:
        names = join_words(sorted(kind.name for kind in kinds))
        raise Rejection("one_sound", f"its labels fit several sounds of taxonomy/{FILE}: {names}")
    return next(iter(kinds))


def _find_words(text: str, pattern: str) -> str | None:
    """Find whole words in a title, which is often a file's name, such as `Rooster_2.wav` or `catHowling`."""
    words = re.sub(r"[\W\d_]+|(?<=[a-z])(?=[A-Z])", " ", text).casefold()
    return found[0] if (found := re.search(rf"\b(?:{pattern})\b", words)) else None
