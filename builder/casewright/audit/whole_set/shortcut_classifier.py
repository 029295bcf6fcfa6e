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
_MOST_FEATURES, _MOST_TERMS, _LEAST_CASES = 2000, 200, 3
_BLOCK = 20_000  # outcomes scored at once
_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Option:
    """`place` is where it stands in the case's list, if it has one."""

    text: str
    place: int | None = None

    @property
    def terms(self) -> list[str]:
        listed = [] if self.place is None else [f"option {self.place + 1}"]
        return [f'"{self.text}"', *listed, *(f"an answer with '{word}'" for word in plain_words(self.text))]


@dataclass(frozen=True, eq=False)
class ClassifierPredictions:
    """For each case: how right the guess was (ties share the credit), and the answer's lead over the next best."""

    right: Numbers
    lead: Numbers


class Classifier:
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
        kept = [at for at in np.argsort(-uses, kind="stable")[:_MOST_TERMS] if uses[at] >= _LEAST_CASES] or [0]
        self._terms, self._names, self._beyond = terms[:, kept], [names[at] for at in kept], beyond[:, kept].toarray()

    @property
    def by_luck(self) -> Numbers:
        return np.asarray(1 / self._counts, float)

    def guess(self, features: Table) -> ClassifierPredictions:
        table = sparse.hstack([features[0], np.full((len(self._counts), 1), 10.0)], "csr")  # and an intercept
        predicted = np.zeros_like(self._beyond)
        for train, test in self._folds:
            model = Ridge(_PENALTY, fit_intercept=False, solver="cholesky").fit(table[train], self._beyond[train])
            predicted[test] = model.predict(table[test]).reshape(len(test), -1)
        blocks = (slice(start, start + _BLOCK) for start in range(0, len(self._case), _BLOCK))
        fits = [self._terms[self._options[at]].multiply(predicted[self._case[at]]).sum(1) for at in blocks]
        return self._judged(np.concatenate(fits))

    def guess_by_length(self) -> tuple[ClassifierPredictions, PredictiveFeature]:
        """Always the longest option, or always the shortest, whichever does better on the other folds."""
        lengths = np.array([float(len(option.text)) for option in self._distinct])[self._options]
        longest, shortest = self._judged(lengths), self._judged(-lengths)
        sign = np.ones(len(self._counts))
        for train, test in self._folds:
            sign[test] = 1 if longest.right[train].sum() >= shortest.right[train].sum() else -1
        name, best = ("longest", longest) if sign.mean() >= 0 else ("shortest", shortest)
        tell = PredictiveFeature(
            feature=f"the {name} option", outcome="the answer", cases=len(sign), right=int(best.right.sum())
        )
        return self._judged(lengths * sign[self._case]), tell

    def giveaways(self, features: Table) -> Iterator[PredictiveFeature]:
        """The features that correlate most with an outcome. Those that say the same as a stronger one are left out."""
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

    def _judged(self, fits: Numbers) -> ClassifierPredictions:
        fits = fits.round(9)
        best = fits == np.maximum.reduceat(fits, self._starts)[self._case]
        others = fits.copy()
        others[self._starts] = -np.inf
        return ClassifierPredictions(
            best[self._starts] / np.add.reduceat(best.astype(float), self._starts),
            fits[self._starts] - np.maximum.reduceat(others, self._starts),
        )


def tabulated(rows: Features) -> Table:
    """The commonest features that some rows have and others lack."""
    table, names = _matrix(rows)
    uses = np.bincount(table.indices, minlength=len(names))
    uses[uses == len(rows)] = 0
    kept = [at for at in np.argsort(-uses, kind="stable")[:_MOST_FEATURES] if uses[at] >= _LEAST_CASES]
    return table[:, kept], [names[at] for at in kept]


def _matrix(rows: Features) -> Table:
    numbers: dict[str, int] = {}
    columns = [[numbers.setdefault(name, len(numbers)) for name in dict.fromkeys(row)] for row in rows]
    flat = np.fromiter((at for row in columns for at in row), np.int32)
    ends = np.cumsum([0, *map(len, columns)], dtype=np.int32)
    return sparse.csr_array((np.ones(len(flat)), flat, ends), (len(rows), len(numbers))), list(numbers)
