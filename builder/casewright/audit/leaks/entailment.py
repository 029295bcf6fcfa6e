"""Scores a text with a sentence model, weighed together with the word checks, and finds the clauses at fault."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from casewright.audit.leaks.combiner import weighted_sum
from casewright.audit.leaks.lexicon import Weights
from casewright.audit.leaks.tagger import clause_spans
from casewright.audit.leaks.tokenizer import has_chinese
from casewright.models.entailment import CHINESE, ENGLISH, SentenceModel, load_entailer

_CLEARLY_CLEAN = -2.0  # a logit; below it, the remaining alternatives could only lower the score, and are not read
_LOSS = 1.5  # how much of a span's logit a half of it may lose, and still be quoted in its place


def model_for(*texts: str) -> SentenceModel:
    """Return the model that reads these texts together."""
    return CHINESE if any(map(has_chinese, texts)) else ENGLISH


@dataclass(frozen=True)
class Reading:
    """The model's result for `text[start:end]`. `rival` is the alternative that the answer leads by the least."""

    logit: float
    start: int
    end: int
    rival: str | None


class SentenceCheck:
    """Reads one text against a case's outcomes. `words` is the logit that the word checks gave it."""

    def __init__(self, weights: Weights, text: str, outcomes: Sequence[str], words: float) -> None:
        model = model_for(text, *outcomes)
        self._text, self._answer, self._words = text, outcomes[0], words
        self._alternatives = sorted(outcomes[1:])
        self._entailer, self._weights = load_entailer(model), weights.sentences[combiner_name(model, outcomes)]

    def read(self) -> Reading:
        """Return the reading of the whole text, or of the window of a long one that gives away the most."""
        readings = (self._read(*window, self._alternatives) for window in self._entailer.windows(self._text))
        return max(readings, key=lambda reading: reading.logit)

    def narrow(self, whole: Reading) -> Reading:
        """Halve the span, at clause boundaries, for as long as one half gives the answer away by itself."""
        clauses = clause_spans(self._text, whole.start, whole.end) or [(whole.start, whole.end)]
        rivals = [] if whole.rival is None else [whole.rival]
        while len(clauses) > 1:
            halves = (clauses[: len(clauses) // 2], clauses[len(clauses) // 2 :])
            logit, half = max((self._read(half[0][0], half[-1][1], rivals).logit, half) for half in halves)
            if logit < min(whole.logit - _LOSS, _LOSS):
                break
            clauses = half
        return Reading(whole.logit, clauses[0][0], clauses[-1][1], whole.rival)

    def reason(self, reading: Reading) -> str:
        """Say what a reading holds against the text."""
        if reading.rival is None:
            return "states the outcome"
        stated = self._entailer.support(self._text[reading.start : reading.end], self._answer).stated
        return "implies the answer" if stated > 0 else "favours the answer over the alternatives"

    def _read(self, start: int, end: int, alternatives: Sequence[str]) -> Reading:
        part = self._text[start:end]
        answer = self._entailer.support(part, self._answer)
        measures = {"stated": answer.stated, "words": self._words}
        if not alternatives:
            return Reading(weighted_sum(measures, self._weights), start, end, None)
        lowest = Reading(inf, start, end, None)
        for rival in alternatives:
            lead = answer.favoured - self._entailer.support(part, rival).favoured
            if (logit := weighted_sum(measures | {"lead": lead}, self._weights)) < lowest.logit:
                lowest = Reading(logit, start, end, rival)
            if logit < _CLEARLY_CLEAN:
                break
        return lowest


def combiner_name(model: SentenceModel, outcomes: Sequence[str]) -> str:
    """Return the key of the weights for a model, and a case with these outcomes."""
    return f"{model.language.lower()}_{'contrast' if len(outcomes) > 1 else 'outcome'}"
