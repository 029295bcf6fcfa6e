"""Removes notes about people, and paths on the author's machine, from records that were imported whole."""

import re
from typing import Any

from casewright.release.privacy import has_local_path

_ABOUT_PEOPLE = re.compile(
    r"consent|reviewer|annotator|labell?er|(?<![a-z])(rater|e?mail|contact_(name|person|info))"
    r"|(reviewed|annotated|labell?ed|approved|checked|edited)[ _-]?by|review[ _-]?(note|comment)",
    re.IGNORECASE,
)


def without_private(value: Any, removed: set[str], name: str = "") -> Any:
    """Return a copy of a JSON value without its private fields, whose names are added to `removed`.

    A field is private if its name speaks of consent or of who reviewed it, or if its text holds an absolute path.
    """

    def is_kept(field: str, item: object) -> bool:
        is_private = _ABOUT_PEOPLE.search(field) or (isinstance(item, str) and has_local_path(item))
        if is_private:
            removed.add(field)
        return not is_private

    if isinstance(value, dict):
        return {key: without_private(item, removed, key) for key, item in value.items() if is_kept(key, item)}
    if isinstance(value, list):
        return [without_private(item, removed, name) for item in value if is_kept(name, item)]
    return value
