"""Text as English stems, with their places. Chinese goes through the glossary."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from casewright.audit.leaks.lexicon import Lexicon, lines
from casewright.core.stemming import stem

HAN = "\u3400-\u9fff"
_TOKEN = re.compile(rf"([{HAN}]+)|\d+(?:\.\d+)?|(?:[^\W\d_{HAN}]|[\u0300-\u036f])+(?:['’]t\b)?")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_LONGEST_ENTRY = 6  # characters, in the glossary


class Token(NamedTuple):
    """`idea` is its stem. Places count characters."""

    text: str
    idea: str
    start: int
    end: int
    english: bool = True


def has_chinese(text: str) -> bool:
    return bool(re.search(f"[{HAN}]", text))


class Tokenizer:
    def __init__(self, lists: Lexicon) -> None:
        self._lists, meanings = lists, lists.meanings
        self._forms = {form: line.split()[0] for line in lines(meanings.forms) for form in line.split()[1:]}
        listed = [meanings.synonyms, meanings.opposites, meanings.sounds, meanings.traits, lists.descriptions]
        self.listed = self.ideas(" ".join(listed).replace(":", " "))

    def idea(self, entry: str) -> str:
        return "_".join(stem(self._forms.get(word, word)) for word in entry.split("_"))

    def ideas(self, entries: str) -> frozenset[str]:
        return frozenset(map(self.idea, entries.casefold().split()))

    def tokens(self, text: str, start: int, end: int) -> Iterator[Token]:
        for match in _TOKEN.finditer(text, start, end):
            if match[1]:
                yield from self._translated(match[1], match.start())
            else:
                word = unicodedata.normalize("NFKC", match[0]).casefold().replace("’", "'")
                word = "not" if word.endswith("n't") or word == "cannot" else word
                if _DRAWN_OUT.search(word):  # 'screeeech', 'buzzzz'
                    spellings = [_DRAWN_OUT.sub(r"\1" * times, word) for times in (1, 2, 3)]
                    word = next((each for each in spellings if self.idea(each) in self.listed), word)
                yield Token(word, self.idea(word), *match.span())

    def _translated(self, run: str, offset: int) -> Iterator[Token]:
        """By longest match. A character that the glossary lacks stands for itself."""
        at = 0
        while at < len(run):
            size = next((size for size in range(_LONGEST_ENTRY, 1, -1) if run[at : at + size] in self._glossary), 1)
            word = run[at : at + size]
            for part in re.split("[+_]", self._glossary.get(word, word)):
                yield Token(part, self.idea(part), offset + at, offset + at + len(word), False)
            at += len(word)

    @cached_property
    def _glossary(self) -> dict[str, str]:
        entries = (entry.split("=") for entry in self._lists.glossary.casefold().split())
        return {word: gloss for words, gloss in entries for word in words.split(",")}
