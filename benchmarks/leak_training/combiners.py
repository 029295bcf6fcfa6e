"""Fits the logistic models that combine the word checks, and then weigh them together with a sentence model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from casewright.audit.leaks.combiner import weighted_sum
from casewright.audit.leaks.entailment import combiner_name, model_for
from casewright.audit.leaks.lexicon import Lexicon, Weights
from casewright.audit.leaks.word_checks import WORD_CHECKS, word_evidence
from casewright.models.entailment import load_entailer
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.records.audit import LEAK
from leak_training.examples import Example

Measures = Mapping[str, float]
# The word checks also run alone, on file names and with no download. So they are fitted to the plain examples: the
# others were written to defeat a comparison of words, and would teach them to trust nothing.
PLAIN = ("chinese", "clips", "drafts", "open_outcomes", "sounds_and_views")
LOWERING = ("asked", "open", "even")  # every other measure can only raise the score
# The bias is moved until this share of leak verdicts is right. Without alternatives, the word checks easily take a
# set-up for a result, so more is asked.
PRECISION = {"contrast": 0.9, "outcome": 0.95, "sentences": 0.9}
PENALTY, DERIVED = 1.0, 0.15  # the second is the weight of an example that is made from others


def fit_weights(examples: Sequence[Example]) -> Weights:
    """Fit the word checks on the training topics, and their combination with the sentence models on the others."""
    lexicon, words, sentences = Lexicon.load(DEFAULTS), {}, {}
    plain = [row for each in examples if each.file in PLAIN and not each.held_out for row in _with_derived(each)]
    for mode in ("contrast", "outcome"):
        rows = [(each, weight) for each, weight in plain if _mode(each) == mode]
        words[mode] = _fit(
            [(_word_measures(lexicon, each), each.leak, weight) for each, weight in rows], PRECISION[mode]
        )
    held_out: dict[str, list[tuple[Measures, bool, float]]] = {}
    for each in (each for each in examples if each.held_out):
        measures = _sentence_measures(each) | {"words": weighted_sum(_word_measures(lexicon, each), words[_mode(each)])}
        name = combiner_name(model_for(each.prompt, *each.outcomes), each.outcomes)
        held_out.setdefault(name, []).append((measures, each.leak, 1))
    for name, found in sorted(held_out.items()):
        sentences[name] = _fit(found, PRECISION["sentences"])
    return Weights(**words, sentences=sentences)


def _mode(example: Example) -> str:
    return "contrast" if example.alternatives else "outcome"


def _with_derived(example: Example) -> Iterator[tuple[Example, float]]:
    """Yield an example and those that follow from it, each with its weight."""
    yield example, 1
    if example.alternatives:  # with another outcome as the answer, a leak misleads and a clean prompt is still clean
        wrong, *rest = example.alternatives
        yield replace(example, answer=wrong, alternatives=(example.answer, *rest), leak=False), DERIVED
    yield replace(example, prompt=f"{example.fair[-1]} {example.prompt}"), DERIVED


def _word_measures(lexicon: Lexicon, example: Example) -> Measures:
    return word_evidence(lexicon, WORD_CHECKS, example.prompt, example.outcomes).measures


def _sentence_measures(example: Example) -> dict[str, float]:
    entailer = load_entailer(model_for(example.prompt, *example.outcomes))
    answer, *others = (entailer.support(example.prompt, outcome) for outcome in example.outcomes)
    lead = {"lead": answer.favoured - max(other.favoured for other in others)} if others else {}
    return {"stated": answer.stated, **lead}


def _fit(rows: Sequence[tuple[Measures, bool, float]], precision: float) -> dict[str, float]:
    """Fit a logistic regression whose weights must have sensible signs, so it cannot learn its examples' quirks."""
    names = list(rows[0][0])
    table = np.array([[*(measures.get(name, 0) for name in names), 1] for measures, _, _ in rows])
    labels, weights = np.array([row[1] for row in rows]), np.array([row[2] for row in rows])

    def loss(w: np.ndarray) -> tuple[float, np.ndarray]:
        z, shrunk = table @ w, np.r_[w[:-1], 0]
        value = weights @ (np.logaddexp(0, z) - labels * z) + PENALTY * shrunk @ shrunk / 2
        return value, table.T @ (weights * (expit(z) - labels)) + PENALTY * shrunk

    bounds = [(None, 0) if name in LOWERING else (0, None) for name in names] + [(None, None)]
    fitted = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x
    margins, written = table @ fitted - logit(LEAK), weights == 1
    fitted[-1] += next(
        shift for shift in np.arange(1, -3, -0.05) if labels[written & (margins + shift >= 0)].mean() >= precision
    )
    return {
        name: round(float(value), 2) for name, value in zip([*names, "bias"], fitted, strict=True) if round(value, 2)
    }
