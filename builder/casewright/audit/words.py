"""Text as words that carry meaning: stemmed, put into English, and marked with the part that they play."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from casewright.audit.lists import Lists, lines
from casewright.core.stems import stem

_HAN = "\u3400-\u9fff"
_TOKEN = re.compile(rf"([{_HAN}]+)|\d+(?:\.\d+)?|(?:[^\W\d_{_HAN}]|[\u0300-\u036f])+(?:['’]t\b)?")
_CLAUSE = re.compile(r"(?:[^.;:,!?。；：，！？—\n]|(?<=\d)[.,](?=\d))+")
_SENTENCE = re.compile(r"(?:[^.;!?。；！？\n]|(?<=\d)\.(?=\d))+[?？]?")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_INFLECTED = re.compile(r"(?:[^s]s|ed|ly|ing)$")
_LONGEST_PHRASE = 4
_LIST_ITEM = 3  # words; a clause no longer than this goes on with the list before it
_VERBAL = ("not", "never", "nothing")  # negations that also set their subject aside: 'the toaster is not the source'
_NO_CUES = {"ignored", "determiners", "prepositions", "attributes", "task", "responses"}
DENIED, DISMISSED, WARNED = "denied", "dismissed", "warned"


class Token(NamedTuple):
    text: str
    idea: str
    start: int
    end: int
    english: bool = True


@dataclass(frozen=True, slots=True)
class Word:
    """`idea` is its stem, and `senses` adds the listed phrases that it is part of. Places count characters.

    Its `stance` is DENIED ('not the dog'), DISMISSED ('the dog is asleep'), WARNED ('do not assume a dog') or empty.
    A `foretold` word follows a cue such as 'causing', and a `trailing` one is in a clause such as ', melting slowly'.
    A `pointed` one follows a cue such as 'the one with', and an `open` one is in a clause that leaves a choice.
    An `incidental` one stands near a word about filming, as in 'the left arm camera'.
    """

    text: str
    idea: str
    senses: tuple[str, ...]
    start: int
    end: int
    sentence: int
    clause: int
    thing: bool
    task: bool
    attribute: bool
    response: bool
    stance: str
    foretold: bool
    trailing: bool
    circumstance: bool
    asked: bool
    pointed: bool
    incidental: bool
    open: bool

    @property
    def denied(self) -> bool:
        return self.stance in (DENIED, WARNED)


def has_chinese(text: str) -> bool:
    return bool(re.search(f"[{_HAN}]", text))


def clauses_between(text: str, start: int, end: int) -> list[str]:
    return [each[0].strip() for each in _CLAUSE.finditer(text) if each.end() > start and each.start() < end]


class Reader:
    def __init__(self, lists: Lists) -> None:
        self._lists, grammar, meanings = lists, lists.grammar, lists.meanings
        self._forms = {form: line.split()[0] for line in lines(meanings.forms) for form in line.split()[1:]}
        self._determiners = set(grammar.determiners.casefold().split())
        self._prepositions = set(grammar.prepositions.casefold().split())
        self._ignored = set(grammar.ignored.casefold().split()) | self._determiners | self._prepositions
        self._attributes = self.ideas(grammar.attributes)
        self._task, self._responses = self.ideas(grammar.task), self.ideas(grammar.responses)
        self._cues: dict[str, list[str]] = {}
        for name, entries in grammar.model_dump(exclude=_NO_CUES).items():
            for idea in self.ideas(entries):
                self._cues.setdefault(idea, []).append(name)
        self._forecasts = set(grammar.forecasts.casefold().split())
        listed = [meanings.synonyms, meanings.opposites, meanings.sounds, meanings.traits, lists.descriptions]
        self._listed = self.ideas(" ".join(listed).replace(":", " "))

    def idea(self, entry: str) -> str:
        return "_".join(stem(self._forms.get(word, word)) for word in entry.split("_"))

    def ideas(self, entries: str) -> frozenset[str]:
        return frozenset(map(self.idea, entries.casefold().split()))

    def read(self, text: str) -> list[Word]:
        words: list[Word] = []
        for number, sentence in enumerate(_SENTENCE.finditer(text)):
            stance, question = "", sentence[0][-1] in "?？"
            for place, clause in enumerate(_CLAUSE.finditer(text, *sentence.span())):
                if tokens := list(self._tokens(text, *clause.span())):
                    listing = len(tokens) <= _LIST_ITEM or any(each.text in ("or", "nor") for each in tokens[:5])
                    found, stance = self._clause(tokens, number, place > 0, stance if listing else "", question)
                    words += found
        return words

    def _clause(
        self, tokens: list[Token], sentence: int, later: bool, stance: str, question: bool
    ) -> tuple[list[Word], str]:
        """Its words, and the stance that still holds at its end."""
        runs = [
            (range(start, end), "_".join(token.idea for token in tokens[start:end]))
            for start in range(len(tokens))
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens)) + 1)
        ]
        phrases = [(run, idea) for run, idea in runs if len(run) > 1 and idea in self._listed]
        cues = [
            (run, name) for run, idea in runs for name in self._cues.get(idea, ()) if self._is_cue(name, run, tokens)
        ]
        cued = [{name for run, name in cues if at in run} for at in range(len(tokens))]
        opening = next((token.text for token in tokens if not token.text.endswith("ly")), "")
        trailing = later and (opening.endswith("ing") or opening in ("and", "with", "which", "where", "but"))
        # 'Then look back' and 'and show what follows' are instructions, which foretell nothing.
        verb = next((token for token in tokens if token.text not in ("and", "then", "but", "so")), tokens[0])
        ordered = verb is not tokens[0] and verb.idea in self._task and not _INFLECTED.search(verb.text)
        cued = [
            names - {"forecasts"} if ordered and tokens[at].start < verb.start else names
            for at, names in enumerate(cued)
        ]
        asked = question or any("questions" in names for names in cued)
        things = self._things(tokens)
        stances, words, part = _stances(tokens, cued, stance), [], ""
        for at, (token, names) in enumerate(zip(tokens, cued, strict=True)):
            part = next((name for name in ("forecasts", "circumstances") if name in names), part)
            if not (names & {"negations", "idioms"} or token.text in self._ignored):
                words.append(
                    Word(
                        *token[:2],
                        senses=(token.idea, *(idea for run, idea in phrases if at in run)),
                        start=token.start,
                        end=token.end,
                        sentence=sentence,
                        clause=tokens[0].start,
                        thing=things[at],
                        task=token.idea in self._task,
                        attribute=token.idea in self._attributes,
                        response=token.idea in self._responses,
                        stance=stances[at],
                        foretold=part == "forecasts" and not asked,
                        trailing=trailing and not (asked or ordered),
                        circumstance=part == "circumstances",
                        asked=asked,
                        pointed=any("pointers" in each for each in cued[: at + 1]),
                        incidental=any("filming" in each for each in cued[max(at - 3, 0) : at + 3]),
                        open=question or any("choices" in each for each in cued),
                    )
                )
        return words, stances[-1] if stances[-1] != DISMISSED else ""

    def _is_cue(self, name: str, run: range, tokens: Sequence[Token]) -> bool:
        if name == "forecasts":  # stems would take 'make' for 'making', and 'leave' for 'leaving'
            return len(run) > 1 or tokens[run[0]].text in self._forecasts
        return name != "dismissals" or run[-1] == len(tokens) - 1 or not self._follows_determiner(run[0], tokens)

    def _things(self, tokens: Sequence[Token]) -> list[bool]:
        """A noun phrase starts after a determiner or a preposition, and runs until a word that looks like a verb."""
        things: list[bool] = []
        for at, token in enumerate(tokens):
            goes_on = at > 0 and (things[-1] or tokens[at - 1].text in self._prepositions)
            verb = token.text in self._ignored or token.idea in self._responses or _INFLECTED.search(token.text)
            things.append(self._follows_determiner(at, tokens) or (goes_on and not verb and token.english))
        return things

    def _follows_determiner(self, at: int, tokens: Sequence[Token]) -> bool:
        return at > 0 and tokens[at - 1].text in self._determiners

    def _tokens(self, text: str, start: int, end: int) -> Iterator[Token]:
        for match in _TOKEN.finditer(text, start, end):
            if match[1]:
                yield from self._translated(match[1], match.start())
            else:
                word = unicodedata.normalize("NFKC", match[0]).casefold().replace("’", "'")
                word = "not" if word.endswith("n't") or word == "cannot" else word
                if _DRAWN_OUT.search(word):  # 'screeeech', 'buzzzz'
                    spellings = [_DRAWN_OUT.sub(r"\1" * times, word) for times in (1, 2, 3)]
                    word = next((each for each in spellings if self.idea(each) in self._listed), word)
                yield Token(word, self.idea(word), *match.span())

    def _translated(self, run: str, offset: int) -> Iterator[Token]:
        """By longest match. A character that the glossary lacks stands for itself."""
        at = 0
        while at < len(run):
            size = next((size for size in range(6, 1, -1) if run[at : at + size] in self._glossary), 1)
            word = run[at : at + size]
            for part in re.split("[+_]", self._glossary.get(word, word)):
                yield Token(part, self.idea(part), offset + at, offset + at + len(word), False)
            at += len(word)

    @cached_property
    def _glossary(self) -> dict[str, str]:
        entries = (entry.split("=") for entry in self._lists.glossary.casefold().split())
        return {word: gloss for words, gloss in entries for word in words.split(",")}


def _stances(tokens: Sequence[Token], cued: Sequence[set[str]], stance: str) -> list[str]:
    """A negation reaches to the next joint, such as 'while'. So does a dismissal, and it reaches back as well."""
    stances: list[str] = []
    joints = [at for at, names in enumerate(cued) if at and "joints" in names and "dismissals" not in names]
    for start, end in pairwise([0, *joints, len(tokens)]):
        for at in range(start, end):
            if "negations" in cued[at] and "idioms" not in cued[at]:
                stance = WARNED if any("cautions" in names for names in cued[at + 1 : at + 3]) else DENIED
            stances.append(stance)
        part, stance = range(start, end), ""
        if any("dismissals" in cued[at] or (tokens[at].text in _VERBAL and stances[at] == DENIED) for at in part):
            stances[start:] = [stances[at] or ("" if "dismissals" in cued[at] else DISMISSED) for at in part]
    return stances
