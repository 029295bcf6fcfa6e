"""The leak checks. With alternatives, the question is whether the text favours the answer over them.
Without, it is whether the text states the outcome.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from casewright.audit.words import Word
from casewright.core.registry import Registry

LEAK, UNSURE = 0.7, 0.4


@dataclass(frozen=True)
class Reading:
    """A text beside its case. Answers are sequences of ideas, and `scene` holds ideas that are there for all to see."""

    words: Sequence[Word]
    answer: Sequence[str]
    answer_sentences: Sequence[set[str]]
    alternatives: Sequence[Sequence[str]]
    scene: set[str]

    def among(self, ideas: Iterable[str], negated: bool = False) -> list[Word]:
        wanted = set(ideas)
        return [word for word in self.words if word.idea in wanted and word.negated == negated]

    def share(self, ideas: set[str]) -> float:
        return len({word.idea for word in self.among(ideas)}) / len(ideas) if ideas else 0

    def quotation(self, ideas: Sequence[str]) -> Sequence[Word]:
        """The first run of words, not negated, that has exactly these ideas."""
        said = [None if word.negated else word.idea for word in self.words]
        starts = (start for start in range(len(said)) if said[start : start + len(ideas)] == list(ideas))
        return next((self.words[start : start + len(ideas)] for start in starts), ())


@dataclass(frozen=True)
class Hit:
    score: float
    words: Sequence[Word]
    reason: str


CHECKS: Registry[Callable[[Reading], Iterator[Hit]]] = Registry("check")


@CHECKS.register("literal")
def literal(text: Reading) -> Iterator[Hit]:
    """A list of all the outcomes is no leak, even if it shortens the others: 'the cat sleeps, eats or runs off'."""
    listed = [text.quotation(other) or text.share(set(other) - set(text.answer)) > 0.5 for other in text.alternatives]
    if (quoted := text.quotation(text.answer)) and not (listed and all(listed)):
        yield Hit(1, quoted, "repeats the answer")


@CHECKS.register("mention")
def mention(text: Reading) -> Iterator[Hit]:
    """Only words that tell two outcomes apart count, so shared scene nouns and even-handed lists do not."""
    if not text.alternatives:
        return
    answer, margins, telling = set(text.answer), [], set()
    for alternative in map(set, text.alternatives):
        margins.append(text.share(answer - alternative) - text.share(alternative - answer))
        telling |= answer - alternative
    if (margin := min(margins)) > 0:
        yield Hit(
            min(0.1 + 1.2 * margin, 0.95), text.among(telling), "has words of the answer that its alternatives lack"
        )


@CHECKS.register("elimination")
def elimination(text: Reading) -> Iterator[Hit]:
    answer = set(text.answer)
    ruled_out = [text.among(set(alternative) - answer, negated=True) for alternative in text.alternatives]
    if any(ruled_out) and not text.among(answer.difference(*text.alternatives), negated=True):
        whole = all(ruled_out)
        words = [word for each in ruled_out for word in each]
        yield Hit(0.9 if whole else 0.5, words, f"rules out {'every' if whole else 'an'} alternative")


@CHECKS.register("statement")
def statement(text: Reading) -> Iterator[Hit]:
    for sentence in () if text.alternatives else text.answer_sentences:
        if share := text.share(sentence - text.scene):
            yield Hit(0.9 * share, text.among(sentence - text.scene), f"has {share:.0%} of a sentence of the answer")


@CHECKS.register("forecast")
def forecast(text: Reading) -> Iterator[Hit]:
    outcome = set() if text.alternatives else set(text.answer) - text.scene
    clauses: dict[tuple[int, int], list[Word]] = {}
    for word in text.words:
        if word.forecast and word.idea not in text.scene:
            clauses.setdefault(word.clause, []).append(word)
    for words in clauses.values():
        foretold = [word for word in words if word.idea in outcome]
        if len(foretold) * 2 >= len(words):
            yield Hit(0.8, foretold, "says what is going to happen, in the answer's terms")
