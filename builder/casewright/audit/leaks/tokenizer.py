"""Splits text into English stems, with their positions. Chinese is translated through the glossary."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from casewright.audit.leaks.lexicon import Lexicon, entry_lines
from casewright.core.stemming import stem

HAN = "\u3400-\u9fff"
_TOKEN = re.compile(rf"([{HAN}]+)|\d+(?:\.\d+)?|(?:[^\W\d_{HAN}]|[\u0300-\u036f])+(?:['’]t\b)?")
_REPEATED_LETTER = re.compile(r"([a-z])\1{2,}")
_LONGEST_ENTRY = 6  # characters, in the glossary


class Token(NamedTuple):
    """One word of a text, or one English word of its translation. `start` and `end` count characters."""

    text: str
    stem: str
    start: int
    end: int
    english: bool = True


def has_chinese(text: str) -> bool:
    """Return whether a text contains a Chinese character."""
    return bool(re.search(f"[{HAN}]", text))


class Tokenizer:
    """Splits English and Chinese text into tokens. `listed` holds the stems that the lists of meanings have."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, meanings = lexicon, lexicon.meanings
        self._forms = {form: line.split()[0] for line in entry_lines(meanings.forms) for form in line.split()[1:]}
        listed = [meanings.synonyms, meanings.opposites, meanings.sounds, meanings.traits, lexicon.descriptions]
        self.listed = self.stems(" ".join(listed).replace(":", " "))

    def stem(self, entry: str) -> str:
        """Return the stem of a word, or of a phrase whose words are joined by underscores."""
        return "_".join(stem(self._forms.get(word, word)) for word in entry.split("_"))

    def stems(self, entries: str) -> frozenset[str]:
        """Return the stems of entries that are separated by spaces."""
        return frozenset(map(self.stem, entries.casefold().split()))

    def tokens(self, text: str, start: int, end: int) -> Iterator[Token]:
        """Yield the tokens of `text[start:end]`, with their positions in the whole text."""
        for match in _TOKEN.finditer(text, start, end):
            if match[1]:
                yield from self._translate(match[1], match.start())
            else:
                word = unicodedata.normalize("NFKC", match[0]).casefold().replace("’", "'")
                word = "not" if word.endswith("n't") or word == "cannot" else word
                if _REPEATED_LETTER.search(word):  # 'screeeech', 'buzzzz'
                    spellings = [_REPEATED_LETTER.sub(r"\1" * times, word) for times in (1, 2, 3)]
                    word = next((each for each in spellings if self.stem(each) in self.listed), word)
                yield Token(word, self.stem(word), *match.span())

    def _translate(self, run: str, offset: int) -> Iterator[Token]:
        """Translate Chinese by the longest match in the glossary. A character that it lacks stands for itself."""
        at = 0
        while at < len(run):
            size = next((size for size in range(_LONGEST_ENTRY, 1, -1) if run[at : at + size] in self._glossary), 1)
            word, start = run[at : at + size], offset + at
            for part in re.split("[+_]", self._glossary.get(word, word)):
                yield Token(text=part, stem=self.stem(part), start=start, end=start + len(word), english=False)
            at += len(word)

    @cached_property
    def _glossary(self) -> dict[str, str]:
        entries = (entry.split("=") for entry in self._lexicon.glossary.casefold().split())
        return {word: gloss for words, gloss in entries for word in words.split(",")}
