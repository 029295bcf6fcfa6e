"""Combines what the word checks find: measures make the score, and clues become findings."""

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
    """Words of a text that a check holds against it, with the reason."""

    check: str
    strength: float
    words: Sequence[Word]
    reason: str


@dataclass(frozen=True)
class LeakEvidence:
    """What the checks found in one text.

    No measure counts words or characters: if leaks happen to be longer, the fitted model would learn only that.
    """

    measures: Mapping[str, float]
    clues: Sequence[Clue]
    says_little_else: bool = False  # whether the clues hold half of the words that are not about the task


def weighted_sum(measures: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """Return a logistic model's logit."""
    return weights.get("bias", 0) + sum(weights.get(name, 0) * value for name, value in measures.items())


def probability(logit: float) -> float:
    """Turn a logit into a score from 0 to 1, in thousandths."""
    return round(1 / (1 + exp(-max(logit, -50))), 3)


def clues_from_links(text: str, linked: Iterable[tuple[Word, Link]]) -> list[Clue]:
    """Return one clue for each clause, under the name of its strongest link."""
    clauses: dict[int, dict[Word, Link]] = {}
    for word, link in sorted(linked, key=lambda each: -each[1].strength):
        clauses.setdefault(word.clause, {}).setdefault(word, link)
    clues = []
    for links in clauses.values():
        strongest = next(iter(links.values()))
        strong = {word: link for word, link in links.items() if link.strength >= 0.6 * strongest.strength}
        reasons = dict.fromkeys(_describe_link(text[word.start : word.end], link) for word, link in strong.items())
        strength = sum(link.strength for link in strong.values())
        clues.append(Clue(strongest.kind, strength, list(strong), "; ".join(list(reasons)[:3])))
    return clues


def _describe_link(written: str, link: Link) -> str:
    assert link.target
    if link.kind == MENTION:
        return f"'{written}' is in the answer"
    return f"'{written}' {_RELATIONS[link.kind]} the answer's '{link.target.text}'"
