"""Chooses among each case's own outcomes from features that should say nothing, and is scored on held-out groups.

Answers are free text, so an outcome is a set of terms: its words, and its whole wording. Ridge regression learns which
terms the features go with, and the outcome that best fits the prediction is chosen.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import Ridge

from casewright.audit.report import PredictiveFeature
from casewright.audit.whole_set.choices import MIN_RIGHT, ChoiceOption, Choices, Predictions
from casewright.audit.whole_set.shortcut_features import Features

Table = tuple[sparse.csr_array, list[str]]  # a row for each case, and the names of its columns
_PENALTY = 10.0
_MAX_FEATURES, _MAX_TERMS, _MIN_CASES = 2000, 200, 3
_BLOCK = 20_000  # outcomes scored at once
_SHOWN = 5


@dataclass(frozen=True, eq=False)
class TermPredictions:
    """A classifier's predictions from the outcomes' `wording`, from their `position`, and from `both`."""

    wording: Predictions
    position: Predictions
    both: Predictions


class ShortcutClassifier:
    """A cross-validated classifier that chooses among each case's options. A group stays in one fold."""

    def __init__(self, choices: Choices) -> None:
        numbers: dict[ChoiceOption, int] = {}
        self._choices = choices
        self._options = np.array([numbers.setdefault(option, len(numbers)) for option in choices.options])
        terms, names = _matrix([option.terms for option in numbers])
        even = sparse.csr_array((choices.chance[choices.case], (choices.case, self._options)))
        beyond = terms[self._options[choices.answers]] - even @ terms  # what sets each answer apart from its options
        beyond.data[np.abs(beyond.data) < 1e-9] = 0
        uses = (beyond != 0).sum(0)
        kept = [at for at in np.argsort(-uses, kind="stable")[:_MAX_TERMS] if uses[at] >= _MIN_CASES] or [0]
        self._terms, self._names, self._beyond = terms[:, kept], [names[at] for at in kept], beyond[:, kept].toarray()
        positions = {option.position for option in numbers}
        self._is_position = np.array([name in positions for name in self._names])

    @property
    def knows_positions(self) -> bool:
        """Whether the cases list their answers among their options."""
        return bool(self._is_position.any())

    def predict(self, features: Table) -> TermPredictions:
        """Choose each case's option from its features, with a model that was fitted on the other folds."""
        choices = self._choices
        table = sparse.hstack([features[0], np.full((len(choices), 1), 10.0)], "csr")  # and an intercept
        predicted = np.zeros_like(self._beyond)
        for train, test in choices.splits():
            model = Ridge(_PENALTY, fit_intercept=False, solver="cholesky").fit(table[train], self._beyond[train])
            predicted[test] = model.predict(table[test]).reshape(test.sum(), -1)
        kinds = np.column_stack([~self._is_position, self._is_position]).astype(float)
        blocks = (slice(start, start + _BLOCK) for start in range(0, len(choices.case), _BLOCK))
        fits = [self._terms[self._options[at]].multiply(predicted[choices.case[at]]) @ kinds for at in blocks]
        wording, position = np.concatenate(fits).T
        return TermPredictions(choices.score(wording), choices.score(position), choices.score(wording + position))

    def favourites(self, positions: bool) -> Iterator[PredictiveFeature]:
        """Yield the positions, or else the wordings, that are the answer most often beyond chance."""
        excess = self._beyond.sum(0) / np.sqrt((self._beyond**2).sum(0) + 1e-9)
        right = (self._beyond > 0).sum(0)
        excess[(self._is_position != positions) | (right < MIN_RIGHT)] = 0
        shown = list[NDArray[np.bool_]]()
        for at in np.argsort(-excess, kind="stable"):
            if len(shown) == _SHOWN or excess[at] < max(0.6 * excess.max(), 1e-6):
                return
            if _is_new(self._beyond[:, at] > 0, shown):
                cases = int((self._beyond[:, at] != 0).sum())
                yield PredictiveFeature(feature=self._names[at], outcome="the answer", cases=cases, right=right[at])

    def predictive_features(self, features: Table, positions: bool) -> Iterator[PredictiveFeature]:
        """Yield the features that correlate most with a position, or else a wording. None repeats a stronger one."""
        table, names = features
        share = table.mean(0)
        spread = np.sqrt(np.outer(share * (1 - share), self._beyond.var(0))) * len(self._choices) + 1e-9
        correlation = (table.T @ (self._beyond - self._beyond.mean(0)) / spread).round(6)
        right = table.T @ (self._beyond > 0)
        correlation[(right < MIN_RIGHT) | (table.T @ self._beyond <= 0)] = 0  # seldom right, or not above chance
        correlation[:, self._is_position != positions] = 0
        strongest, shown = correlation.max(1), list[NDArray[np.bool_]]()
        for at in np.argsort(-strongest, kind="stable")[: 20 * _SHOWN]:
            has = table[:, [at]].toarray().ravel() > 0
            if len(shown) == _SHOWN or strongest[at] < max(0.6 * strongest.max(), 1e-6):
                return
            if _is_new(has, shown):
                term = int(correlation[at].argmax())
                counts = {"cases": int((self._beyond[has, term] != 0).sum()), "right": int(right[at, term])}
                yield PredictiveFeature(feature=names[at], outcome=self._names[term], **counts)


def _is_new(cases: NDArray[np.bool_], shown: list[NDArray[np.bool_]]) -> bool:
    """Add a feature's cases to those that are `shown`, unless they mostly repeat one of them."""
    if is_new := all((cases & other).sum() < 0.7 * min(cases.sum(), other.sum()) for other in shown):
        shown.append(cases)
    return is_new


def in_runs(features: Table) -> sparse.csr_array:
    """Return the columns whose cases mostly follow one another, as a task's do in a file that is sorted by task."""
    table = features[0]
    return table[:, np.flatnonzero(table[1:].multiply(table[:-1]).sum(0) >= 0.75 * table.sum(0))]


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
