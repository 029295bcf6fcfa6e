"""Finds prompts that name the right option by its letter or its place, as in 'Answer: B'."""

import re
from collections.abc import Sequence

from casewright.audit.leaks.word_checks import LITERAL
from casewright.workspace.records.audit import Finding

_PLACES = ("first", "second", "third", "fourth", "fifth")
_STATED = re.compile(
    r"(?:(?i:\b(?:answer|solution|(?:correct|right) (?:option|choice))(?: is\b|\s*[:=])|\b(?:pick|choose|select)\b)"
    r"|答案[是为：:]+|请?选择?)\s*(?i:option |choice )?[(（]?(?P<letter>[A-J])"
    r"(?![A-Za-z\d])(?! [a-z]|[)）]?\s*(?:[,/|、或]|or\b))"
    rf"|(?i:\b(?:pick|choose|select|answer is) the (?P<place>{'|'.join(_PLACES)}) (?:option|choice|answer)\b)"
)


def find_stated_options(prompts: Sequence[str], answer_indexes: Sequence[int | None]) -> dict[int, Finding]:
    """Return a finding for each prompt that names its right option, by the prompt's index.

    There are none unless most such statements are right, since an example of the reply's format is right by chance.
    """
    stated = {
        at: found
        for at, prompt in enumerate(prompts)
        if answer_indexes[at] is not None and (found := _STATED.search(prompt))
    }
    right = {at: found for at, found in stated.items() if _index(found) == answer_indexes[at]}
    is_template = len(right) < len(stated) and len({found[0] for found in stated.values()}) == 1
    if is_template or 2 * len(right) <= len(stated):
        return {}
    return {
        at: Finding(check=LITERAL, span=found[0], reason="names the right option", start=found.start())
        for at, found in right.items()
    }


def _index(found: re.Match[str]) -> int:
    return ord(found["letter"]) - ord("A") if found["letter"] else _PLACES.index(found["place"].lower())
