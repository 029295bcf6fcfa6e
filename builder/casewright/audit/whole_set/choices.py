"""The options that each case offers a probe, and the scoring of a probe's choices among them."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import GroupKFold

from casewright.audit.benchmark import AuditCase
from casewright.audit.report import PredictiveFeature
from casewright.audit.whole_set.duplicates import FOLDS, plain_words

Numbers = NDArray[np.float64]
Mask = NDArray[np.bool_]
MIN_RIGHT = 5  # the cases in which a feature must be right, to be cited
_MIN_IN_CLASS, _MAX_CLASSES = 3, 50


@dataclass(frozen=True, slots=True)
class ChoiceOption:
    """One outcome that a case offers. `place` is its position in the case's list of options, if there is one."""

    text: str
    place: int | None = None

    @property
    def position(self) -> str | None:
        """The name of its position, such as 'option 1'."""
        return None if self.place is None else f"option {self.place + 1}"

    @property
    def terms(self) -> list[str]:
        """The terms that describe it: its whole text, its position and its words."""
        listed = [self.position] if self.position else []
        return [f'"{self.text}"', *listed, *(f"an option with '{word}'" for word in plain_words(self.text))]


@dataclass(frozen=True, eq=False)
class Predictions:
    """How a classifier did on each case: how `right` it was (ties share the credit), and the answer's `lead`.

    The lead is the answer's score less that of the best other option.
    """

    right: Numbers
    lead: Numbers

    @property
    def accuracy(self) -> float:
        return float(self.right.mean())


class Choices:
    """The options of many cases in one list, and the cases' folds. A group stays in one fold.

    `case` has each option's case. `answers` has the index of each case's first option, which is its answer. `chance` is
    the probability that a random pick is right, for each case.
    """

    def __init__(self, options: Sequence[Sequence[ChoiceOption]], groups: NDArray[np.int32]) -> None:
        self.options = [option for each in options for option in each]
        self.counts = np.array([len(each) for each in options])
        self.answers, self.case = np.cumsum(self.counts) - self.counts, np.arange(len(options)).repeat(self.counts)
        self.chance: Numbers = 1 / self.counts
        self.fold = np.zeros(len(options), int)
        # In their own order, groups are dealt out in turn, and each fold would hold every fifth row.
        shuffled = np.random.default_rng(0).permutation(groups.max() + 1)[groups]
        for number, (_, test) in enumerate(GroupKFold(min(FOLDS, len(set(groups)))).split(groups, groups=shuffled)):
            self.fold[test] = number

    def __len__(self) -> int:
        return len(self.counts)

    def splits(self) -> Iterator[tuple[Mask, Mask]]:
        """Yield the cases to fit on and the cases to test on, for each fold."""
        return ((self.fold != number, self.fold == number) for number in range(self.fold.max() + 1))

    def score(self, fits: Numbers, answers: NDArray[np.int64] | None = None) -> Predictions:
        """Choose the option with the highest fit in each case. `answers` take the place of the true ones."""
        fits, answers = fits.round(9), self.answers if answers is None else answers
        best = fits == np.maximum.reduceat(fits, self.answers)[self.case]
        others = fits.copy()
        others[answers] = -np.inf
        return Predictions(
            best[answers] / np.add.reduceat(best.astype(float), self.answers),
            fits[answers] - np.maximum.reduceat(others, self.answers),
        )

    def cite(self, name: str, fits: Numbers) -> PredictiveFeature:
        """Count how often the option with the highest fit, which `name` describes, is the answer."""
        lead = self.score(fits).lead
        right, ties = int((lead > 0).sum()), int((lead == 0).sum())
        return PredictiveFeature(feature=name, outcome="the answer", cases=len(self), right=right, ties=ties)

    def by_length(self) -> tuple[Predictions, PredictiveFeature]:
        """Choose always the longest option, or always the shortest, whichever does better on the other folds."""
        lengths = np.array([float(len(option.text)) for option in self.options])
        longest, shortest = self.score(lengths).right, self.score(-lengths).right
        sign = np.ones(len(self))
        for train, test in self.splits():
            sign[test] = 1 if longest[train].sum() >= shortest[train].sum() else -1
        name, fits = ("longest", lengths) if sign.mean() >= 0 else ("shortest", -lengths)
        return self.score(lengths * sign[self.case]), self.cite(f"the {name} option", fits)


def options_of(
    cases: Sequence[AuditCase], twins: Sequence[Hashable], groups: NDArray[np.int32]
) -> dict[int, list[ChoiceOption]]:
    """Return the outcomes to choose among, answer first, by the index of each case that has an answer and others.

    Without alternatives, they are its twins' answers, or else the answers that recur in its suite.
    """
    among_twins: dict[Hashable, dict[str, None]] = defaultdict(dict)
    seen: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for case, twin, group in zip(cases, twins, groups, strict=True):
        if not case.text.answer:
            continue
        among_twins[twin][case.text.answer] = None
        if not case.text.alternatives and case.text.hides_outcome:
            seen[case.suite][case.text.answer].add(group)
    classes = {
        suite: [text for text, count in common.most_common(_MAX_CLASSES) if count >= _MIN_IN_CLASS]
        for suite, found in seen.items()
        for common in [Counter({text: len(where) for text, where in found.items()})]
    }
    options = {}
    for at, case in enumerate(cases):
        answer, place, recurring = case.text.answer, case.answer_index, classes.get(case.suite, [])
        others = case.text.alternatives or [text for text in among_twins[twins[at]] if text != answer]
        others = others or [text for text in recurring if text != answer and answer in recurring]
        if answer and others and case.text.hides_outcome:
            # The alternatives fill the places in the list that the answer does not take.
            places = [None if place is None else each + (each >= place) for each in range(len(others))]
            options[at] = [ChoiceOption(answer, place), *map(ChoiceOption, others, places)]
    return options
