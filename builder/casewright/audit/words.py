"""Text as ideas: words reduced to their stems, with synonyms joined and negation marked."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from casewright.core.case import Record
from casewright.core.stems import stem

_HAN = "\u3400-\u9fff"
_ACCENTS = "\u0300-\u036f"
_WORD = re.compile(rf"[{_HAN}]|\d+(?:\.\d+)?|(?:[^\W\d_{_HAN}]|[{_ACCENTS}])+(?:['’]t\b)?")
_CLAUSE = re.compile(r"(?:[^.;:,!?。；：，！？\n]|(?<=\d)[.,](?=\d))+")
_SENTENCE = re.compile(r"(?:[^.!?。！？\n]|(?<=\d)\.(?=\d))+")


class WordLists(Record):
    ignored: str
    negations: str
    forecasts: tuple[str, ...]
    synonyms: tuple[str, ...]


@dataclass(frozen=True)
class Word:
    """`clause` is where its clause starts and ends in the text. A `forecast` word follows a cue such as 'should'."""

    idea: str
    clause: tuple[int, int]
    negated: bool
    forecast: bool


def sentences(text: str) -> list[str]:
    return _SENTENCE.findall(text)


class Lexicon:
    def __init__(self, lists: WordLists) -> None:
        self._ignored = set(lists.ignored.casefold().split())
        self._negations = set(lists.negations.casefold().split())
        cues = (rf"\b{re.escape(cue)}\b" if cue.isascii() else re.escape(cue) for cue in lists.forecasts)
        self._forecast = re.compile("|".join(cues) or "(?!)", re.IGNORECASE)
        lines = [line.casefold().split() for line in lists.synonyms]
        self._ideas = {stem(word): stem(line[0]) for line in lines for word in line}

    def read(self, text: str) -> list[Word]:
        words = []
        for clause in _CLAUSE.finditer(text):
            negated, cue = False, self._forecast.search(text, *clause.span())
            for match in _WORD.finditer(text, *clause.span()):
                word = unicodedata.normalize("NFKC", match.group()).casefold().replace("’", "'")
                if word in self._negations or word.endswith("n't"):
                    negated = True
                elif word == "but":
                    negated = False
                elif word not in self._ignored:
                    idea = self._ideas.get(stem(word), stem(word))
                    words.append(Word(idea, clause.span(), negated, bool(cue and cue.end() <= match.start())))
        return words

    def ideas(self, texts: Iterable[str]) -> set[str]:
        return {word.idea for text in texts for word in self.read(text)}
