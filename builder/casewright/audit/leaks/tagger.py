"""Finds the words of a text that carry meaning, and tags each with the part that it plays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from casewright.audit.leaks.lexicon import Grammar
from casewright.audit.leaks.tokenizer import Token, Tokenizer

_CLAUSE = re.compile(r"(?:[^.;:,!?。；：，！？—\n]|(?<=\d)[.,](?=\d))+")
_SENTENCE = re.compile(r"(?:[^.;!?。；！？\n]|(?<=\d)\.(?=\d))+[?？]?")
_INFLECTED = re.compile(r"(?:[^s]s|ed|ly|ing)$")
_LONGEST_PHRASE = 4
_LIST_ITEM = 3  # words; a clause no longer than this goes on with the list before it
_VERBAL = ("not", "never", "nothing")  # negations that also set their subject aside: 'the toaster is not the source'
_NO_CUES = {"ignored", "determiners", "prepositions", "attributes", "task", "responses"}
DENIED, DISMISSED, WARNED = "denied", "dismissed", "warned"
_LINKING = ("and", "then", "but", "so")
_TRAILING = ("and", "with", "which", "where", "but")


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """A word that carries meaning, with the part that it plays in its sentence.

    `senses` holds its stem and the listed phrases that it is part of. `start` and `end` count characters, and `clause`
    is the position at which its clause starts. A `thing` is in a noun phrase.

    Its `stance` is DENIED ('not the dog'), DISMISSED ('the dog is asleep'), WARNED ('do not assume a dog') or empty.
    A `foretold` word follows a cue such as 'causing', and a `trailing` one is in a clause such as ', melting slowly'.
    A `pointed` one follows a cue such as 'the one with', and an `open` one is in a clause that leaves a choice.
    An `incidental` one stands near a word about filming, as in 'the left arm camera'.
    """

    text: str
    stem: str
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


@dataclass(frozen=True)
class _Clause:
    """A clause's tokens. For each: the names of the lists that it is a cue of, its listed phrases, and its stance."""

    tokens: Sequence[Token]
    cued: Sequence[set[str]]
    phrases: Sequence[list[str]]
    stances: Sequence[str]


def clauses_between(text: str, start: int, end: int) -> list[str]:
    """Return the clauses that overlap `text[start:end]`."""
    return [each[0].strip() for each in _CLAUSE.finditer(text) if each.end() > start and each.start() < end]


def clause_spans(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Return the start and end of each clause of `text[start:end]`, without the spaces around it."""
    found = (each for each in _CLAUSE.finditer(text, start, end) if each[0].strip())
    return [(each.end() - len(each[0].lstrip()), each.start() + len(each[0].rstrip())) for each in found]


class Tagger:
    """A rule-based tagger, which works from the cue words of a `Grammar`."""

    def __init__(self, grammar: Grammar, tokenizer: Tokenizer) -> None:
        self._tokenizer, stems = tokenizer, tokenizer.stems
        self._determiners, self._prepositions, self._forecasts, ignored = (
            set(entries.casefold().split())
            for entries in (grammar.determiners, grammar.prepositions, grammar.forecasts, grammar.ignored)
        )
        self._ignored = ignored | self._determiners | self._prepositions
        self._attributes, self._task, self._responses = map(
            stems, (grammar.attributes, grammar.task, grammar.responses)
        )
        self._cues: dict[str, list[str]] = {}
        for name, entries in grammar.model_dump(exclude=_NO_CUES).items():
            for stem in stems(entries):
                self._cues.setdefault(stem, []).append(name)

    def tag(self, text: str) -> list[Word]:
        """Return the words of a text that carry meaning, in order."""
        words: list[Word] = []
        for number, sentence in enumerate(_SENTENCE.finditer(text)):
            stance, question = "", sentence[0][-1] in "?？"
            for place, match in enumerate(_CLAUSE.finditer(text, *sentence.span())):
                if tokens := list(self._tokenizer.tokens(text, *match.span())):
                    listing = len(tokens) <= _LIST_ITEM or any(each.text in ("or", "nor") for each in tokens[:5])
                    clause = self._clause(tokens, stance if listing and stance != DISMISSED else "")
                    words += self._words(clause, number, place > 0, question)
                    stance = clause.stances[-1]
        return words

    def _clause(self, tokens: Sequence[Token], stance: str) -> _Clause:
        """Find the cues and phrases of a clause. `stance` is what still holds from the clause before."""
        cued, phrases = [set[str]() for _ in tokens], [list[str]() for _ in tokens]
        for start in range(len(tokens)):
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens)) + 1):
                run, stem = range(start, end), "_".join(token.stem for token in tokens[start:end])
                names = [name for name in self._cues.get(stem, ()) if self._is_cue(name, run, tokens)]
                for at in run:
                    cued[at].update(names)
                    if len(run) > 1 and stem in self._tokenizer.listed:
                        phrases[at].append(stem)
        return _Clause(tokens, cued, phrases, _stances(tokens, cued, stance))

    def _words(self, clause: _Clause, sentence: int, later: bool, question: bool) -> Iterator[Word]:
        tokens, cued, things = clause.tokens, clause.cued, self._in_noun_phrase(clause.tokens)
        # 'Then look back' and 'and show what follows' are instructions, which foretell nothing.
        verb = next((at for at, token in enumerate(tokens) if token.text not in _LINKING), 0)
        imperative = not _INFLECTED.search(tokens[verb].text)
        steering = imperative and "steering" in cued[verb]
        ordered = steering or (imperative and verb > 0 and tokens[verb].stem in self._task)
        opening = next((token.text for token in tokens if not token.text.endswith("ly")), "")
        trailing = later and not ordered and (opening.endswith("ing") or opening in _TRAILING)
        asked, choice = (question or any(name in names for names in cued) for name in ("questions", "choices"))
        part, pointed = "", False
        for at, (token, names) in enumerate(zip(tokens, cued, strict=True)):
            if not (ordered and at < verb) and not (steering and token.text == "until"):
                part = next((name for name in ("forecasts", "circumstances") if name in names), part)
            pointed = pointed or "pointers" in names
            if not (names & {"negations", "idioms"} or token.text in self._ignored):
                yield Word(
                    text=token.text,
                    stem=token.stem,
                    senses=(token.stem, *clause.phrases[at]),
                    start=token.start,
                    end=token.end,
                    sentence=sentence,
                    clause=tokens[0].start,
                    thing=things[at],
                    task=token.stem in self._task,
                    attribute=token.stem in self._attributes,
                    response=token.stem in self._responses and not (steering and at == verb),
                    stance=clause.stances[at],
                    foretold=part == "forecasts" and not asked,
                    trailing=trailing and not asked,
                    circumstance=part == "circumstances",
                    asked=asked,
                    pointed=pointed,
                    incidental=any("filming" in each for each in cued[max(at - 3, 0) : at + 3]),
                    open=choice,
                )

    def _is_cue(self, name: str, run: range, tokens: Sequence[Token]) -> bool:
        if name == "forecasts":  # stems would take 'make' for 'making', and 'leave' for 'leaving'
            return len(run) > 1 or tokens[run[0]].text in self._forecasts
        return name != "dismissals" or run[-1] == len(tokens) - 1 or not self._follows_determiner(run[0], tokens)

    def _in_noun_phrase(self, tokens: Sequence[Token]) -> list[bool]:
        """Return whether each token is in a noun phrase.

        One starts after a determiner or a preposition, and runs until a word that looks like a verb.
        """
        things: list[bool] = []
        for at, token in enumerate(tokens):
            goes_on = at > 0 and (things[-1] or tokens[at - 1].text in self._prepositions)
            verb = token.text in self._ignored or token.stem in self._responses or _INFLECTED.search(token.text)
            things.append(self._follows_determiner(at, tokens) or (goes_on and not verb and token.english))
        return things

    def _follows_determiner(self, at: int, tokens: Sequence[Token]) -> bool:
        return at > 0 and tokens[at - 1].text in self._determiners


def _stances(tokens: Sequence[Token], cued: Sequence[set[str]], stance: str) -> list[str]:
    """Return each token's stance.

    A negation reaches to the next joining word, such as 'while'. So does a dismissal, and it reaches back as well.
    """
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
