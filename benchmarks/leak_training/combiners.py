"""Fits the logistic models that combine the word checks, and then weigh them together with a sentence model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from casewright.audit.leaks.combiner import weighted_sum
from casewright.audit.leaks.entailment import IMPLIED, STATED, compare, model_for
from casewright.audit.leaks.lexicon import Lexicon, Weights
from casewright.audit.leaks.with_alternatives import ELIMINATION
from casewright.audit.leaks.word_checks import WORD_CHECKS, word_evidence
from casewright.models.entailment import SENTENCE_MODELS, load_entailer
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
PRECISION = {"contrast": 0.9, "outcome": 0.95}
KINDS = {  # each kind of leak's measures, and its precision
    STATED: (("stated", "words"), 0.9),
    IMPLIED: (("stated", "lead", "words", "even"), 0.88),
    ELIMINATION: (("lead", "rival_disfavoured", "ruled_out_least"), 0.9),
}
MISLEADING = 0.4  # the weight of a leak with a wrong answer, which shows that it matters which outcome a text points to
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
    for model in SENTENCE_MODELS:
        own = [each for each in examples if each.held_out and model_for(each.prompt, *each.outcomes) == model]
        measured = [
            (each, _measures(lexicon, words, each), weight)
            for e in own
            for each, weight in _with_swapped(e, MISLEADING if e.leak else DERIVED)
        ]
        sentences[model.language] = {kind: _fit_kind(kind, measured) for kind in KINDS}
    return Weights(**words, sentences=sentences)


def _fit_kind(kind: str, measured: Sequence[tuple[Example, Measures, float]]) -> dict[str, float]:
    """Fit the model that tells one kind of leak from the clean prompts."""
    names, precision = KINDS[kind]
    rows = [
        ({name: measures[name] for name in names}, each.leak, weight)
        for each, measures, weight in measured
        if bool(each.alternatives) != (kind == STATED)
        and (kind == STATED or not each.leak or (each.kind == ELIMINATION) == (kind == ELIMINATION))
    ]
    return _fit(rows, precision, bold=True)


def _mode(example: Example) -> str:
    return "contrast" if example.alternatives else "outcome"


def _with_swapped(example: Example, weight: float) -> Iterator[tuple[Example, float]]:
    """Yield an example, and the same with a wrong answer, each with its weight. The second is never a leak."""
    yield example, 1
    if example.alternatives:
        wrong, *rest = example.alternatives
        yield replace(example, answer=wrong, alternatives=(example.answer, *rest), leak=False), weight


def _with_derived(example: Example) -> Iterator[tuple[Example, float]]:
    """Also yield it after a clean prompt, which changes no label."""
    yield from _with_swapped(example, DERIVED)
    yield replace(example, prompt=f"{example.fair[-1]} {example.prompt}"), DERIVED


def _word_measures(lexicon: Lexicon, example: Example) -> Measures:
    return word_evidence(lexicon, WORD_CHECKS, example.prompt, example.outcomes).measures


def _measures(lexicon: Lexicon, weights: Mapping[str, Measures], example: Example) -> Measures:
    """Return the measures of the word checks and the sentence model, against the most favoured alternative."""
    entailer, found = load_entailer(model_for(example.prompt, *example.outcomes)), _word_measures(lexicon, example)
    answer, *others = (entailer.support(example.prompt, outcome) for outcome in example.outcomes)
    words = {**found, "words": weighted_sum(found, weights[_mode(example)])}
    return words | (compare(answer, max(others)) if others else {"stated": answer.stated})


def _fit(rows: Sequence[tuple[Measures, bool, float]], precision: float, bold: bool = False) -> dict[str, float]:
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
    logits, written, needed = table @ fitted, weights == 1, logit(LEAK)
    cuts = np.arange(needed / 2, 9, 0.05)
    cut = next(cut for cut in cuts if _precision(labels[written & (logits >= cut)]) >= precision)
    if cut > needed:
        fitted[-1] -= cut - needed
    elif bold:  # a steeper curve calls more leaks, and no more prompts `unsure`
        fitted *= needed / cut
    return {
        name: round(float(value), 2) for name, value in zip([*names, "bias"], fitted, strict=True) if round(value, 2)
    }


def _precision(labels: np.ndarray) -> float:
    return float(labels.mean()) if len(labels) else 1
