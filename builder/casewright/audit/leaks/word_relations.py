"""How one word can point to another: as itself, through the lists, or by the nearness of their vectors."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from casewright.audit.leaks.lexicon import Lexicon, lines
from casewright.audit.leaks.tagger import Word
from casewright.audit.leaks.tokenizer import Tokenizer
from casewright.models.encoder import word_vector

MENTION, SYNONYM, SOUND, POINTER, PARAPHRASE = KINDS = ("mention", "synonym", "onomatopoeia", "pointer", "paraphrase")
_UNRELATED, _ALIKE, _NEAREST = 0.33, 0.75, 0.7  # two cosines, and the strength of a link at the second


class Link(NamedTuple):
    """`strength` runs from 0 to 1."""

    strength: float
    kind: str = ""
    target: Word | None = None

    @property
    def listed(self) -> float:
        """Its strength, unless only the vectors speak for it."""
        return 0 if self.kind == PARAPHRASE else self.strength


NO_LINK = Link(0)


class Links:
    def __init__(self, lists: Lexicon, tokeniser: Tokenizer) -> None:
        meanings = lists.meanings
        self._listed: dict[str, dict[str, tuple[float, str]]] = defaultdict(dict)
        self._opposed: dict[str, set[str]] = defaultdict(set)
        for line in lines(meanings.synonyms):
            self._join(tokeniser.ideas(line), tokeniser.ideas(line), 0.9, SYNONYM)
        synonyms = {idea: set(others) for idea, others in self._listed.items()}
        for text, kind, strength in ((meanings.sounds, SOUND, 0.9), (meanings.traits, POINTER, 0.8)):
            for line in lines(text):
                signs, meant = map(tokeniser.ideas, line.split(":"))
                self._join(signs, meant, strength, kind)
                self._join(signs, (other for idea in meant for other in synonyms.get(idea, ())), 0.55, kind)
                self._join(meant, signs, 0.5, POINTER)
        for line in lines(lists.descriptions):
            meant, signs = map(tokeniser.ideas, line.split(":"))
            self._join(signs, meant, 0.7, POINTER)
            self._join(meant, signs, 0.4, POINTER)
        for line in lines(meanings.opposites):
            one, other = map(tokeniser.ideas, line.split("/"))
            for ideas, opposed in ((one, other), (other, one)):
                for idea in ideas:
                    self._opposed[idea] |= opposed

    def best(self, word: Word, targets: Iterable[Word], kinds: Collection[str] = KINDS) -> Link:
        best = NO_LINK
        for target in targets:
            strength, kind = self._between(word, target, PARAPHRASE in kinds)
            if strength > best.strength and kind in kinds:
                best = Link(strength, kind, target)
        return best

    def opposes(self, word: Word, target: Word) -> bool:
        return any(other in self._opposed.get(sense, ()) for sense in word.senses for other in target.senses)

    def _between(self, word: Word, target: Word, vectors: bool) -> tuple[float, str]:
        if word.idea == target.idea:
            return 1, MENTION
        if word.task and len(word.senses) == 1:
            return 0, ""
        known = (self._listed.get(sense, {}).get(other) for sense in word.senses for other in target.senses)
        if listed := max(filter(None, known), default=None):
            return listed
        # The encoder knows English alone, and puts opposites side by side.
        if vectors and word.text.isascii() and target.text.isascii() and not self.opposes(word, target):
            return _nearness(word.text, target.text), PARAPHRASE
        return 0, ""

    def _join(self, signs: Iterable[str], meant: Iterable[str], strength: float, kind: str) -> None:
        targets = list(meant)
        for sign in signs:
            for idea in targets:
                if strength >= self._listed[sign].get(idea, (0, ""))[0]:
                    self._listed[sign][idea] = (strength, kind)


@lru_cache(maxsize=50_000)
def _nearness(word: str, other: str) -> float:
    """Words that share a piece get like vectors whatever they mean, as 'kettle' and 'kettledrum' do."""
    if not (word.isalpha() and other.isalpha()) or word[:4] in other or other[:4] in word:
        return 0
    cosine = float(word_vector(word) @ word_vector(other))
    return _NEAREST * min(max((cosine - _UNRELATED) / (_ALIKE - _UNRELATED), 0), 1)
