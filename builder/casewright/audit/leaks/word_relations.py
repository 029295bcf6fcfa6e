"""How one word can point to another: as itself, through the word lists, or by the similarity of their vectors."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from casewright.audit.leaks.lexicon import Lexicon, entry_lines
from casewright.audit.leaks.tagger import Word
from casewright.audit.leaks.tokenizer import Tokenizer
from casewright.models.encoder import word_vector

MENTION, SYNONYM, SOUND, POINTER, PARAPHRASE = KINDS = ("mention", "synonym", "onomatopoeia", "pointer", "paraphrase")
_UNRELATED, _ALIKE, _NEAREST = 0.33, 0.75, 0.7  # two cosines, and the strength of a link at the second


class Link(NamedTuple):
    """A relation from a word of the text to a `target` word of an outcome. `strength` runs from 0 to 1."""

    strength: float
    kind: str = ""
    target: Word | None = None

    @property
    def listed(self) -> float:
        """Its strength, or 0 if it comes only from word vectors."""
        return 0 if self.kind == PARAPHRASE else self.strength


NO_LINK = Link(0)


class WordRelations:
    """An index of the relations between words: synonyms, sounds, traits and opposites."""

    def __init__(self, lexicon: Lexicon, tokenizer: Tokenizer) -> None:
        meanings = lexicon.meanings
        self._listed: dict[str, dict[str, tuple[float, str]]] = defaultdict(dict)
        self._opposed: dict[str, set[str]] = defaultdict(set)
        for line in entry_lines(meanings.synonyms):
            self._add_links(tokenizer.stems(line), tokenizer.stems(line), 0.9, SYNONYM)
        synonyms = {stem: set(others) for stem, others in self._listed.items()}
        for text, kind, strength in ((meanings.sounds, SOUND, 0.9), (meanings.traits, POINTER, 0.8)):
            for line in entry_lines(text):
                signs, meant = map(tokenizer.stems, line.split(":"))
                self._add_links(signs, meant, strength, kind)
                self._add_links(signs, (other for stem in meant for other in synonyms.get(stem, ())), 0.55, kind)
                self._add_links(meant, signs, 0.5, POINTER)
        for line in entry_lines(lexicon.descriptions):
            meant, signs = map(tokenizer.stems, line.split(":"))
            self._add_links(signs, meant, 0.7, POINTER)
            self._add_links(meant, signs, 0.4, POINTER)
        for line in entry_lines(meanings.opposites):
            one, other = map(tokenizer.stems, line.split("/"))
            for stems, opposed in ((one, other), (other, one)):
                for stem in stems:
                    self._opposed[stem] |= opposed

    def best(self, word: Word, targets: Iterable[Word], kinds: Collection[str] = KINDS) -> Link:
        """Return the strongest link of these `kinds` from a word to any of the targets, or `NO_LINK`."""
        best = NO_LINK
        for target in targets:
            strength, kind = self._between(word, target, PARAPHRASE in kinds)
            if strength > best.strength and kind in kinds:
                best = Link(strength, kind, target)
        return best

    def opposes(self, word: Word, target: Word) -> bool:
        return any(other in self._opposed.get(sense, ()) for sense in word.senses for other in target.senses)

    def _between(self, word: Word, target: Word, vectors: bool) -> tuple[float, str]:
        if word.stem == target.stem:
            return 1, MENTION
        if word.task and len(word.senses) == 1:
            return 0, ""
        known = (self._listed.get(sense, {}).get(other) for sense in word.senses for other in target.senses)
        if listed := max(filter(None, known), default=None):
            return listed
        # The encoder knows English alone, and puts opposites side by side.
        if vectors and word.text.isascii() and target.text.isascii() and not self.opposes(word, target):
            return _vector_similarity(word.text, target.text), PARAPHRASE
        return 0, ""

    def _add_links(self, signs: Iterable[str], meant: Iterable[str], strength: float, kind: str) -> None:
        targets = list(meant)
        for sign in signs:
            for stem in targets:
                if strength >= self._listed[sign].get(stem, (0, ""))[0]:
                    self._listed[sign][stem] = (strength, kind)


@lru_cache(maxsize=50_000)
def _vector_similarity(word: str, other: str) -> float:
    """Return the strength of the link between two words' vectors.

    Words that share a piece get 0, since their vectors are alike whatever they mean, as with 'kettle' and 'kettledrum'.
    """
    if not (word.isalpha() and other.isalpha()) or word[:4] in other or other[:4] in word:
        return 0
    cosine = float(word_vector(word) @ word_vector(other))
    return _NEAREST * min(max((cosine - _UNRELATED) / (_ALIKE - _UNRELATED), 0), 1)
