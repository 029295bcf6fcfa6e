"""Scores a text with a sentence model, weighed together with the word checks, and finds the clauses at fault."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf

from casewright.audit.leaks.combiner import weighted_sum
from casewright.audit.leaks.lexicon import Weights
from casewright.audit.leaks.tagger import clause_spans
from casewright.audit.leaks.tokenizer import has_chinese
from casewright.audit.leaks.with_alternatives import ELIMINATION
from casewright.models.entailment import CHINESE, ENGLISH, SentenceModel, Support, load_entailer

STATED, IMPLIED = "stated", "implied"
REASONS = {STATED: "states the outcome", IMPLIED: "implies the answer", ELIMINATION: "rules out the alternatives"}
_SENTENCE_END = re.compile(r"[.!?]\s+\S|[。！？]\s*\S")
_QUOTATION = re.compile(r"(?<!\w)['\"‘“].{0,500}?['\"’”](?!\w)")
_QUESTION = re.compile(r".*[?？]|(?:wh(?:at|ich|y|o|ere)|how|is|are|does|did)\b.*", re.IGNORECASE | re.DOTALL)
_QUESTION_PRIOR = -1.5  # a logit; in real multiple-choice sets, far fewer questions leak than in the examples
_CLEARLY_CLEAN = -2.0  # a logit; below it, the remaining alternatives could only lower the score, and are not read
_LOSS = 1.5  # how much of a span's logit a half of it may lose, and still be quoted in its place


def model_for(*texts: str) -> SentenceModel:
    """Return the model that reads these texts together."""
    return CHINESE if any(map(has_chinese, texts)) else ENGLISH


def is_one_sentence(text: str) -> bool:
    """Return whether a text is one sentence, apart from what it quotes."""
    return not _SENTENCE_END.search(_QUOTATION.sub("", text))


def is_question(text: str) -> bool:
    """Return whether a text is one question, and nothing else."""
    return is_one_sentence(text) and bool(_QUESTION.fullmatch(text.strip()))


@dataclass(frozen=True)
class Reading:
    """The model's result for `text[start:end]`.

    `rival` is the alternative that the answer leads by the least, and `kind` is a key of `REASONS`.
    """

    logit: float
    start: int
    end: int
    rival: str | None
    kind: str


class SentenceCheck:
    """Reads one text against a case's outcomes. `words` holds what the word checks measured in it."""

    def __init__(self, weights: Weights, text: str, outcomes: Sequence[str], words: Mapping[str, float]) -> None:
        model = model_for(text, *outcomes)
        self._text, self._answer, self._words = text, outcomes[0], words
        self._alternatives = sorted(outcomes[1:])
        self._entailer, self._weights = load_entailer(model), weights.sentences[model.language]
        self._prior = _QUESTION_PRIOR if self._alternatives and is_question(text) else 0

    def read(self) -> Reading:
        """Return the reading of the whole text, or of the window of a long one that gives away the most."""
        readings = (self._read(*window, self._alternatives) for window in self._entailer.windows(self._text))
        return max(readings, key=lambda reading: reading.logit)

    def narrow(self, whole: Reading) -> Reading:
        """Halve the span, at clause boundaries, for as long as one half gives the answer away by itself."""
        clauses = clause_spans(self._text, whole.start, whole.end) or [(whole.start, whole.end)]
        rivals = [] if whole.rival is None else [whole.rival]
        if whole.kind == ELIMINATION:  # the quote must rule out every one of them
            rivals = self._alternatives
        while len(clauses) > 1:
            halves = (clauses[: len(clauses) // 2], clauses[len(clauses) // 2 :])
            logit, half = max((self._read(half[0][0], half[-1][1], rivals).logit, half) for half in halves)
            if logit < min(whole.logit - _LOSS, _LOSS):
                break
            clauses = half
        return replace(whole, start=clauses[0][0], end=clauses[-1][1])

    def _read(self, start: int, end: int, alternatives: Sequence[str]) -> Reading:
        part = self._text[start:end]
        answer = self._entailer.support(part, self._answer)
        if not alternatives:
            logit = weighted_sum({**self._words, "stated": answer.stated}, self._weights[STATED])
            return Reading(logit, start, end, None, STATED)
        lowest = Reading(inf, start, end, None, IMPLIED)
        for rival in alternatives:
            measures = {**self._words, **compare(answer, self._entailer.support(part, rival))}
            logit, kind = max((weighted_sum(measures, self._weights[kind]), kind) for kind in (IMPLIED, ELIMINATION))
            if logit + self._prior < lowest.logit:
                lowest = Reading(logit + self._prior, start, end, rival, kind)
            if lowest.logit < _CLEARLY_CLEAN:
                break
        return lowest


def compare(answer: Support, rival: Support) -> dict[str, float]:
    """Return the measures of how much more a text supports the answer than one alternative."""
    return {
        "stated": answer.stated,
        "lead": answer.favoured - rival.favoured,
        "rival_disfavoured": -rival.favoured,
    }
