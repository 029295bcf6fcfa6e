"""What the checks hand to the combiner: measures for the score, and clues for the findings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import exp

from casewright.audit.leaks.tagger import Word
from casewright.audit.leaks.word_relations import MENTION, PARAPHRASE, POINTER, SOUND, SYNONYM, Link

_RELATIONS = {
    SYNONYM: "stands for",
    SOUND: "is the sound of",
    POINTER: "points to",
    PARAPHRASE: "is close to",
}


@dataclass(frozen=True)
class Clue:
    check: str
    strength: float
    words: Sequence[Word]
    reason: str


@dataclass(frozen=True)
class LeakEvidence:
    """No measure counts words or characters: where leaks happen to be longer, that would pass for skill."""

    measures: Mapping[str, float]
    clues: Sequence[Clue]

    def score(self, weights: Mapping[str, float]) -> float:
        total = weights.get("bias", 0) + sum(weights.get(name, 0) * value for name, value in self.measures.items())
        return 1 / (1 + exp(-max(total, -50)))


def linked_clues(text: str, linked: Iterable[tuple[Word, Link]]) -> list[Clue]:
    """One clue for each clause, under the name of its strongest link."""
    clauses: dict[int, dict[Word, Link]] = {}
    for word, link in sorted(linked, key=lambda each: -each[1].strength):
        clauses.setdefault(word.clause, {}).setdefault(word, link)
    clues = []
    for links in clauses.values():
        strongest = next(iter(links.values()))
        telling = {word: link for word, link in links.items() if link.strength >= 0.6 * strongest.strength}
        said = dict.fromkeys(_said(text[word.start : word.end], link) for word, link in telling.items())
        strength = sum(link.strength for link in telling.values())
        clues.append(Clue(strongest.kind, strength, list(telling), "; ".join(list(said)[:3])))
    return clues


def _said(written: str, link: Link) -> str:
    assert link.target
    if link.kind == MENTION:
        return f"'{written}' is in the answer"
    return f"'{written}' {_RELATIONS[link.kind]} the answer's '{link.target.text}'"
