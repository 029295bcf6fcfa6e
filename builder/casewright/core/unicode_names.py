"""Matches names that differ only in their Unicode form: composed or decomposed, and full or half width."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable


def name_key(name: str) -> str:
    """Return the form that all spellings of a model's, a judge's or a rater's name share."""
    return " ".join(unicodedata.normalize("NFKC", name).split())


def id_key(name: str) -> str:
    """Return the form that all spellings of an id share. It merges fewer, since `x²` and `x2` can be two cases."""
    narrow = (unicodedata.normalize("NFKC", c) if unicodedata.east_asian_width(c) in ("F", "H") else c for c in name)
    return name if name.isascii() else unicodedata.normalize("NFC", "".join(narrow))


def unify_spellings(names: Iterable[str], key: Callable[[str], str] = name_key) -> dict[str, str]:
    """Map each name to the spelling to use. One that is always spelled alike stays as it was typed."""
    alike: dict[str, list[str]] = defaultdict(list)
    for name in set(names):
        alike[key(name)].append(name)
    return {name: shared if len(group) > 1 else name for shared, group in alike.items() for name in group}
