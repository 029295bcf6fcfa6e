"""Reads the prompt with each option and picks one, as a model without the media would. It is scored on held-out groups.

Each option gets a few scores. The fixed ones need no answers, such as how close it is to the prompt in meaning. The
priors are learned by ridge regression: which words and meanings tend to be right, and for which prompts. A conditional
logit model weighs them all. It is fitted on priors from nested folds, so no test case's answer reaches it.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, stats
from scipy.sparse.linalg import lsqr
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer
from Stemmer import Stemmer

from casewright.audit.report import PredictiveFeature
from casewright.audit.whole_set.choices import MIN_RIGHT, ChoiceOption, Choices, Mask, Numbers, Predictions
from casewright.audit.whole_set.duplicates import plain_words
from casewright.models.encoder import SENTENCE_TOKENS

Vectors = NDArray[np.float32]
Answers = NDArray[np.int64]  # the index of one option in each case
Encode = Callable[[Sequence[str]], Vectors]
_MAX_TOKENS, _MAX_OPTIONS = 500_000, 50_000  # in one audit: about half a minute, and 200 MB
_COMPONENTS = 128  # of the sentence vectors, for the priors
_WORD_PENALTY, _MEANING_PENALTY, _PROMPT_PENALTY = 5.0, 20.0, 2.0
_WEIGHT_SCALE = 0.3  # the standard deviation of the Gaussian prior on a standardised score's weight
_FIRST_WEIGHT = 3.0  # that prior's mean for the option's closeness to the prompt, in such standard deviations
_CITED_BELOW = 0.01  # the p-value of a fixed score
_CLOSEST = "the option closest in meaning to the prompt"
_SHARING = "the option that shares most words with the prompt"
_CENTRAL = "the option most like the others"
_LONGEST = "the longest option"


def sample_within_budget(
    texts: Mapping[int, tuple[str, Sequence[ChoiceOption]]], twins: Sequence[Hashable]
) -> list[int]:
    """Return a seeded sample of the cases that is quick to encode, or all of them. Twins are drawn together.

    `texts` has the prompt and the options, by the index of a case.
    """
    rng = np.random.default_rng(0)
    draws = {twin: rng.random() for twin in dict.fromkeys(twins[at] for at in texts)}
    sample, seen, tokens, options = [], set[str](), 0.0, 0
    for at in sorted(texts, key=lambda at: draws[twins[at]]):
        prompt, offered = texts[at]
        new = {prompt, *(option.text for option in offered)} - seen
        tokens += sum(min(1.25 * len(plain_words(text)) + 3, SENTENCE_TOKENS) for text in new)
        options += len(offered)
        if tokens > _MAX_TOKENS or options > _MAX_OPTIONS:
            break
        sample.append(at)
        seen |= new
    return sorted(sample)


class OptionRanker:
    """A cross-validated model that ranks each case's options by their text and the prompt's. It sees no position."""

    def __init__(self, prompts: Sequence[str], choices: Choices, encode: Encode | None) -> None:
        self._choices, options = choices, [option.text for option in choices.options]
        self._mean = sparse.csr_array((choices.chance[choices.case], (choices.case, np.arange(len(options)))))
        texts = sorted({*prompts, *options})
        numbers = {text: at for at, text in enumerate(texts)}
        of_prompt, of_option = (np.array([numbers[text] for text in each]) for each in (prompts, options))
        self._meanings: tuple[Vectors, Vectors] | None = None
        self._fixed = self._read_meanings(encode(texts), of_prompt, of_option) if encode else {}
        words = _weighted_words(texts)
        own, lengths = words[of_option], np.log1p([float(len(text)) for text in options])
        typical = (self._mean @ own)[choices.case]
        self._words = own - typical
        self._fixed |= {
            _SHARING: own.multiply(words[of_prompt[choices.case]]).sum(1),
            "words shared with the other options": own.multiply(typical).sum(1),
            "length": lengths,
            _LONGEST: 1.0 * (lengths == np.maximum.reduceat(lengths, choices.answers)[choices.case]),
        }

    def predict(self) -> Predictions:
        """Choose each case's option, with a model that was fitted on the other folds."""
        return self._cross_validate(self._choices.answers)

    def null_accuracy(self) -> float:
        """Return the accuracy when a random option of each case is declared its answer. It should be near chance."""
        choices = self._choices
        return self._cross_validate(choices.answers + np.random.default_rng(0).integers(choices.counts)).accuracy

    def predictive_features(self) -> Iterator[PredictiveFeature]:
        """Yield the fixed scores that pick the answer by themselves, well beyond chance."""
        choices = self._choices
        for name in (each for each in (_CLOSEST, _SHARING, _CENTRAL, _LONGEST) if each in self._fixed):
            cited = choices.cite(name, self._fixed[name])
            p_value = stats.binom.sf(cited.right - 1, cited.cases - cited.ties, choices.chance.mean())
            if p_value < _CITED_BELOW and cited.right >= MIN_RIGHT:
                yield cited

    def _read_meanings(self, vectors: Vectors, of_prompt: Answers, of_option: Answers) -> dict[str, Numbers]:
        """Return the fixed scores that come from sentence vectors, and keep shorter vectors for the priors."""
        choices = self._choices
        prompts = vectors[of_prompt]
        distinctive = prompts - prompts.mean(0)  # without what all prompts share, such as their template
        distinctive /= np.maximum(np.linalg.norm(distinctive, axis=1, keepdims=True), 1e-2)
        scores = np.zeros((4, len(of_option)))
        for case, (start, count) in enumerate(zip(choices.answers, choices.counts, strict=True)):
            own = vectors[of_option[start : start + count]].astype(float)
            others = (own @ own.T)[~np.eye(count, dtype=bool)].reshape(count, -1)
            to_prompt = own @ distinctive[case], own @ prompts[case]
            scores[:, start : start + count] = *to_prompt, others.mean(1), others.max(1)
        options = _principal_components(vectors, np.unique(of_option))[of_option]
        options -= (self._mean @ options).astype(np.float32)[choices.case]
        options /= max(np.linalg.norm(options) / np.sqrt(len(options)), 1e-3)
        self._meanings = _principal_components(distinctive, np.arange(len(distinctive))), options
        names = (_CLOSEST, "closeness to the whole prompt", _CENTRAL, "closeness to the nearest other option")
        return dict(zip(names, scores, strict=True))

    def _priors(self, answers: Answers, train: Mask) -> Numbers:
        """Score every option by what tends to be right in the `train` cases. There is a column for each prior."""
        choices = self._choices
        target = -choices.chance[choices.case]
        target[answers] += 1
        rows = train[choices.case]
        weights = lsqr(self._words[rows], target[rows], damp=_WORD_PENALTY**0.5, atol=1e-4, btol=1e-4)[0]
        priors = [self._words @ weights]
        if self._meanings:
            prompts, options = self._meanings
            priors.append(options @ _ridge(options[rows], target[rows].astype(np.float32), _MEANING_PENALTY))
            expected = prompts @ _ridge(prompts[train], options[answers[train]], _PROMPT_PENALTY)
            priors.append(np.einsum("ij,ij->i", expected[choices.case], options))
        return np.column_stack(priors)

    def _cross_validate(self, answers: Answers) -> Predictions:
        choices = self._choices
        folds, fold_of_option = range(choices.fold.max() + 1), choices.fold[choices.case]

        @cache
        def priors_without(left_out: frozenset[int]) -> Numbers:
            return self._priors(answers, ~np.isin(choices.fold, list(left_out)))

        fits = np.zeros(len(choices.options))
        for test in folds:
            nested = sum(priors_without(frozenset({test, own})) * (fold_of_option == own)[:, None] for own in folds)
            scores = np.column_stack([*self._fixed.values(), nested])
            scores -= (self._mean @ scores)[choices.case]
            scores *= _WEIGHT_SCALE / np.maximum(scores.std(0), 1e-3)
            weights = self._weigh(scores, answers, choices.fold != test)
            fits[fold_of_option == test] = scores[fold_of_option == test] @ weights
        return choices.score(fits.round(5), answers)

    def _weigh(self, scores: Numbers, answers: Answers, train: Mask) -> Numbers:
        """Fit the conditional logit model.

        It starts from the belief that an option which suits the prompt is right, so that a small set needs few cases to
        show it. A prior's weight cannot be negative: that would only learn that an answer seen once is not used again.
        """
        choices = self._choices
        start = np.zeros(scores.shape[1])
        start[0] = _FIRST_WEIGHT
        right, rows = scores[answers[train]].sum(0), train[choices.case]

        def loss(weights: Numbers) -> tuple[float, Numbers]:
            logits = scores @ weights
            totals = np.logaddexp.reduceat(logits, choices.answers)
            shares, change = np.exp(logits - totals[choices.case]) * rows, weights - start
            return totals[train].sum() - right @ weights + change @ change / 2, shares @ scores - right + change

        bounds = [(None if at < len(self._fixed) else 0, None) for at in range(len(start))]
        return np.asarray(optimize.minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds).x)


def _weighted_words(texts: Sequence[str]) -> Any:
    """Return a sparse TF-IDF row of word stems for each text."""
    stemmer = Stemmer("english")
    hasher = HashingVectorizer(analyzer=lambda text: stemmer.stemWords(plain_words(text)), binary=True, norm=None)
    counts = sparse.csr_array(hasher.transform(texts))
    return sparse.csr_array(TfidfTransformer().fit_transform(counts[:, np.union1d(counts.indices, [0])]))


def _principal_components(vectors: Vectors, fitted_on: Answers) -> Vectors:
    """Project vectors onto the directions in which some of them vary most."""
    centred = vectors[fitted_on]
    centred -= centred.mean(0)
    if len(centred) < centred.shape[1]:
        return np.asarray(vectors @ np.linalg.svd(centred, full_matrices=False)[2][:_COMPONENTS].T)
    return np.asarray(vectors @ np.linalg.eigh(centred.T @ centred)[1][:, -_COMPONENTS:])


def _ridge(inputs: Vectors, targets: Vectors, penalty: float) -> Vectors:
    gram = inputs.T @ inputs + penalty * np.eye(inputs.shape[1], dtype=np.float32)
    return np.linalg.solve(gram, inputs.T @ targets).astype(np.float32)
