"""Chooses among each case's own outcomes from features that should say nothing, and is scored on held-out groups.

Answers are free text, so an outcome is a set of terms: its words, and its whole wording. Ridge regression learns which
terms the features go with, and the outcome that best fits the prediction is chosen.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold

from casewright.audit.report import PredictiveFeature
from casewright.audit.whole_set.duplicates import FOLDS, plain_words
from casewright.audit.whole_set.shortcut_features import Features

Numbers = NDArray[np.float64]
Table = tuple[sparse.csr_array, list[str]]  # a row for each case, and the names of its columns
_PENALTY = 10.0
_MAX_FEATURES, _MAX_TERMS, _MIN_CASES = 2000, 200, 3
_BLOCK = 20_000  # outcomes scored at once
_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Option:
    """One outcome that a case offers. `place` is its position in the case's list of options, if there is one."""

    text: str
    place: int | None = None

    @property
    def terms(self) -> list[str]:
        """The terms that describe it: its whole text, its position and its words."""
        listed = [] if self.place is None else [f"option {self.place + 1}"]
        return [f'"{self.text}"', *listed, *(f"an answer with '{word}'" for word in plain_words(self.text))]


@dataclass(frozen=True, eq=False)
class ClassifierPredictions:
    """How a classifier did on each case: how `right` it was (ties share the credit), and the answer's `lead`.

    The lead is the answer's score less that of the best other option.
    """

    right: Numbers
    lead: Numbers


class ShortcutClassifier:
    """A cross-validated classifier that chooses among each case's options. A group stays in one fold."""

    def __init__(self, options: Sequence[Sequence[Option]], groups: NDArray[np.int32]) -> None:
        """Each case's first option is its answer."""
        numbers: dict[Option, int] = {}
        self._options = np.array([numbers.setdefault(option, len(numbers)) for each in options for option in each])
        self._distinct, self._counts = list(numbers), np.array([len(each) for each in options])
        self._starts, self._case = np.cumsum(self._counts) - self._counts, np.arange(len(options)).repeat(self._counts)
        self._folds = list(GroupKFold(min(FOLDS, len(set(groups)))).split(groups, groups=groups))
        terms, names = _matrix([option.terms for option in self._distinct])
        even = sparse.csr_array((1 / self._counts[self._case], (self._case, self._options)))
        beyond = terms[self._options[self._starts]] - even @ terms  # what sets each answer apart from its options
        beyond.data[np.abs(beyond.data) < 1e-9] = 0
        uses = (beyond != 0).sum(0)
        kept = [at for at in np.argsort(-uses, kind="stable")[:_MAX_TERMS] if uses[at] >= _MIN_CASES] or [0]
        self._terms, self._names, self._beyond = terms[:, kept], [names[at] for at in kept], beyond[:, kept].toarray()

    @property
    def random_accuracy(self) -> Numbers:
        """For each case, the probability that a random choice is right."""
        return np.asarray(1 / self._counts, float)

    def predict(self, features: Table) -> ClassifierPredictions:
        """Choose each case's option from its features, with a model that was fitted on the other folds."""
        table = sparse.hstack([features[0], np.full((len(self._counts), 1), 10.0)], "csr")  # and an intercept
        predicted = np.zeros_like(self._beyond)
        for train, test in self._folds:
            model = Ridge(_PENALTY, fit_intercept=False, solver="cholesky").fit(table[train], self._beyond[train])
            predicted[test] = model.predict(table[test]).reshape(len(test), -1)
        blocks = (slice(start, start + _BLOCK) for start in range(0, len(self._case), _BLOCK))
        fits = [self._terms[self._options[at]].multiply(predicted[self._case[at]]).sum(1) for at in blocks]
        return self._score_choices(np.concatenate(fits))

    def predict_by_length(self) -> tuple[ClassifierPredictions, PredictiveFeature]:
        """Choose always the longest option, or always the shortest, whichever does better on the other folds."""
        lengths = np.array([float(len(option.text)) for option in self._distinct])[self._options]
        longest, shortest = self._score_choices(lengths), self._score_choices(-lengths)
        sign = np.ones(len(self._counts))
        for train, test in self._folds:
            sign[test] = 1 if longest.right[train].sum() >= shortest.right[train].sum() else -1
        name, best = ("longest", longest) if sign.mean() >= 0 else ("shortest", shortest)
        feature = PredictiveFeature(
            feature=f"the {name} option", outcome="the answer", cases=len(sign), right=int(best.right.sum())
        )
        return self._score_choices(lengths * sign[self._case]), feature

    def predictive_features(self, features: Table) -> Iterator[PredictiveFeature]:
        """Yield the features that correlate most with an outcome, without those that repeat a stronger one."""
        table, names = features
        share = table.mean(0)
        spread = np.sqrt(np.outer(share * (1 - share), self._beyond.var(0))) * len(self._counts) + 1e-9
        correlation = (table.T @ (self._beyond - self._beyond.mean(0)) / spread).round(6)
        strongest, shown = correlation.max(1), list[NDArray[np.bool_]]()
        for at in np.argsort(-strongest, kind="stable")[: 20 * _SHOWN]:
            has = table[:, [at]].toarray().ravel() > 0
            if len(shown) == _SHOWN or strongest[at] < max(0.6 * strongest.max(), 1e-6):
                return
            if all((has & other).sum() < 0.7 * min(has.sum(), other.sum()) for other in shown):
                shown.append(has)
                term = int(correlation[at].argmax())
                beyond = self._beyond[has, term]
                counts = {"cases": int((beyond != 0).sum()), "right": int((beyond > 0).sum())}
                yield PredictiveFeature(feature=names[at], outcome=self._names[term], **counts)

    def _score_choices(self, fits: Numbers) -> ClassifierPredictions:
        fits = fits.round(9)
        best = fits == np.maximum.reduceat(fits, self._starts)[self._case]
        others = fits.copy()
        others[self._starts] = -np.inf
        return ClassifierPredictions(
            best[self._starts] / np.add.reduceat(best.astype(float), self._starts),
            fits[self._starts] - np.maximum.reduceat(others, self._starts),
        )


def tabulate(rows: Features) -> Table:
    """Return a table of the commonest features that some rows have and others lack."""
    table, names = _matrix(rows)
    uses = np.bincount(table.indices, minlength=len(names))
    uses[uses == len(rows)] = 0
    kept = [at for at in np.argsort(-uses, kind="stable")[:_MAX_FEATURES] if uses[at] >= _MIN_CASES]
    return table[:, kept], [names[at] for at in kept]


def _matrix(rows: Features) -> Table:
    numbers: dict[str, int] = {}
    columns = [[numbers.setdefault(name, len(numbers)) for name in dict.fromkeys(row)] for row in rows]
    flat = np.fromiter((at for row in columns for at in row), np.int32)
    ends = np.cumsum([0, *map(len, columns)], dtype=np.int32)
    return sparse.csr_array((np.ones(len(flat)), flat, ends), (len(rows), len(numbers))), list(numbers)
