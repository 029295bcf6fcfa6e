"""Checks that a plan names only things that are in the picture, as listed by a call that never saw the plan."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from casewright.core.record import Record
from casewright.core.stemming import stem
from casewright.definition.loader import load_word_lists
from casewright.definition.taxonomy import Taxonomy
from casewright.definition.word_list_syntax import WordSet

_TOKEN = re.compile(r"[^\W_]+|[^\w\s'’-]")
_LONGEST_PHRASE = 4  # words


class _WordLists(Record):
    opening: WordSet = ""
    joining: WordSet = ""
    abstract: WordSet = ""
    effects: WordSet = ""


def _words(text: str) -> list[str]:
    """Split a text into lower-case words. Punctuation marks are kept, as words of their own."""
    return _TOKEN.findall(re.sub(r"['’]s\b", "", text.casefold()))


def stems(text: str) -> list[str]:
    """Return the stem of each word in a text."""
    return list(map(stem, _words(text)))


class Grounding:
    """A matcher of a plan's words against the things seen in a picture. It uses prompts/grounding.yaml."""

    def __init__(self, taxonomy: Taxonomy) -> None:
        lists = load_word_lists(taxonomy.root, "prompts/grounding.yaml", _WordLists)
        self._opening, self._abstract, self._effects = (
            set(stems(each)) for each in (lists.opening, lists.abstract, lists.effects)
        )
        self._joining = self._opening.union(stems(lists.joining))

    def unlisted(self, names: Iterable[str], things: Sequence[str]) -> list[str]:
        """Return the names that match none of `things`. A match has the thing's noun, and no word that it lacks."""

        def fits(name: str, thing: str) -> bool:
            return self._content(name) <= self._content(thing) and self._noun(thing) in self._content(name)

        return [name for name in names if not any(fits(name, thing) for thing in things)]

    def absent(self, text: str, things: Sequence[str], result: bool = False) -> list[str]:
        """Return the noun phrases in a text that name neither one of `things` nor something abstract.

        A `result` may also name an effect, such as a puddle.
        """
        known = self._abstract | {noun for thing in things for noun in self._nouns(thing)}
        known |= self._effects if result else set()
        written, words = _words(text), stems(text)
        return [
            " ".join(written[at : at + 1 + len(phrase)])
            for at, word in enumerate(words)
            if word in self._opening
            if (phrase := list(takewhile(self._is_content, words[at + 1 : at + 1 + _LONGEST_PHRASE])))
            if known.isdisjoint(phrase)
        ]

    def _is_content(self, word: str) -> bool:
        return word.isalpha() and word not in self._joining

    def _content(self, name: str) -> set[str]:
        return set(filter(self._is_content, stems(name)))

    def _nouns(self, thing: str) -> list[str]:
        """Return the last word of each part: 'jug' and 'water' in 'glass jug of water'."""
        words = [*stems(thing), "."]
        return [word for word, after in pairwise(words) if self._is_content(word) and not self._is_content(after)]

    def _noun(self, thing: str) -> str:
        return next(iter(self._nouns(thing)), "")
