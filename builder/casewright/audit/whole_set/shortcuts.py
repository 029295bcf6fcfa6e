"""Finds shortcuts that no single prompt shows: how far above chance a classifier gets without the evidence."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from casewright.audit.benchmark import AuditCase
from casewright.audit.media_scan import MediaScan
from casewright.audit.report import AnswerCount, PredictiveFeature, Probe
from casewright.audit.whole_set.shortcut_classifier import (
    ClassifierPredictions,
    Numbers,
    Option,
    ShortcutClassifier,
    tabulate,
)
from casewright.audit.whole_set.shortcut_features import DecidingInputs, feature_sets

MIN_GROUPS = 4
_MIN_SUITE_GROUPS = 10  # groups that a suite needs to be probed by itself
_MIN_IN_CLASS, _MAX_CLASSES = 3, 50
ALPHA = 0.05  # the significance level: the family-wise error rate of all the intervals in a report
_ANSWERS_SHOWN = 10


@dataclass(frozen=True)
class _ProbeRun:
    """One classifier's predictions for the cases at `indices`, before the significance test."""

    suite: str
    reads: str
    indices: list[int]
    predictions: ClassifierPredictions
    chance: Numbers
    features: Sequence[PredictiveFeature]


def options_of(
    cases: Sequence[AuditCase], twins: Sequence[Hashable], groups: NDArray[np.int32]
) -> dict[int, list[Option]]:
    """Return the outcomes to choose among, answer first, by the index of each case that has any.

    Without alternatives, they are its twins' answers, or else the answers that recur in its suite.
    """
    among_twins: dict[Hashable, dict[str, None]] = defaultdict(dict)
    seen: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for case, twin, group in zip(cases, twins, groups, strict=True):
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
        if others and case.text.hides_outcome:
            # The alternatives fill the places in the list that the answer does not take.
            places = [None if place is None else each + (each >= place) for each in range(len(others))]
            options[at] = [Option(answer, place), *map(Option, others, places)]
    return options


def find_shortcuts(
    cases: Sequence[AuditCase],
    options: Mapping[int, Sequence[Option]],
    groups: NDArray[np.int32],
    scan: MediaScan,
    suites: Mapping[str, DecidingInputs],
    deciding: Collection[str],
) -> tuple[list[Probe], int]:
    """Run every probe. Return the probes, and how many cases they cover."""
    runs, parts = [], _split_by_suite(cases, list(options), groups)
    for suite, indices in parts.items():
        new_run = partial(_ProbeRun, suite=suite, indices=indices)
        classifier = ShortcutClassifier([options[at] for at in indices], groups[indices])
        # Chance is the best that can be done with no features, so an uneven set does not make every probe a shortcut.
        favourites = classifier.predict(tabulate([[] for _ in indices]))
        chance = max(classifier.random_accuracy, favourites.right, key=np.mean)
        if all(cases[at].text.alternatives for at in indices):
            by_length, feature = classifier.predict_by_length()
            at_random = classifier.random_accuracy
            runs.append(new_run(reads="favourite outcomes", predictions=favourites, chance=at_random, features=()))
            runs.append(new_run(reads="outcome length", predictions=by_length, chance=at_random, features=[feature]))
        for reads, features in feature_sets([cases[at] for at in indices], indices, scan, suites, deciding):
            _, varying = table = tabulate(features)
            if varying:
                predictive = list(classifier.predictive_features(table))
                runs.append(
                    new_run(reads=reads, predictions=classifier.predict(table), chance=chance, features=predictive)
                )
    probes = [_probe(run, cases, groups[run.indices], ALPHA / len(runs)) for run in runs]
    return probes, sum(map(len, parts.values()))


def count_answers(options: Mapping[int, Sequence[Option]]) -> list[AnswerCount]:
    """Return the outcomes, and the positions in the list of options, that are right most often beyond chance."""
    right, offered, expected = Counter[str](), Counter[str](), defaultdict[str, float](float)
    for each in options.values():
        for at, option in enumerate(each):
            labels = [option.text] if option.place is None else [option.text, f"(option {option.place + 1})"]
            for name in labels:
                right[name] += at == 0
                offered[name] += 1
                expected[name] += 1 / len(each)
    names = [name for name in offered if offered[name] > 1]
    wins, tries, expected_wins = (
        np.array([each[name] for name in names], float) for each in (right, offered, expected)
    )
    p_values = dict(zip(names, stats.binom.sf(wins - 1, tries, np.minimum(expected_wins / tries, 1)), strict=True))
    return [
        AnswerCount(
            answer=name,
            right=right[name],
            expected=round(expected[name], 1),
            uneven=p_values[name] < ALPHA / len(names),
        )
        for name in sorted(names, key=lambda name: (p_values[name], -offered[name]))[:_ANSWERS_SHOWN]
    ]


def _split_by_suite(
    cases: Sequence[AuditCase], indices: Sequence[int], groups: NDArray[np.int32]
) -> dict[str, list[int]]:
    """Split the cases' indices by suite. Small suites are pooled, and a part with too few groups is left out."""
    by_suite: dict[str, list[int]] = defaultdict(list)
    for at in indices:
        by_suite[cases[at].suite].append(at)
    parts = {suite: own for suite, own in by_suite.items() if len(set(groups[own])) >= _MIN_SUITE_GROUPS}
    if small := [suite for suite in by_suite if suite not in parts]:
        parts["" if not parts and len(small) > 1 else " + ".join(filter(None, small))] = sorted(
            at for suite in small for at in by_suite[suite]
        )
    return {name: own for name, own in parts.items() if len(set(groups[own])) >= MIN_GROUPS}


def _probe(run: _ProbeRun, cases: Sequence[AuditCase], groups: NDArray[np.int32], alpha: float) -> Probe:
    """Test whether a classifier beats chance.

    The interval treats a group as one observation. It adds one imagined group, so that few groups never look certain.
    """
    right, numbers = run.predictions.right, np.unique(groups, return_inverse=True)[1]
    accuracy, chance, sizes = float(right.mean()), float(run.chance.mean()), np.bincount(numbers)
    gain = accuracy - chance
    residuals = np.bincount(numbers, right - run.chance) - gain * sizes
    error = np.sqrt((residuals @ residuals + sizes.mean() ** 2 / 2) * len(sizes) / (len(sizes) - 1)) / len(right)
    margin = float(stats.t.ppf(1 - alpha / 2, len(sizes) - 1) * error)
    shortcut = gain > margin
    # Without this many of its surest right guesses, the classifier is back at chance.
    surest = np.argsort(-run.predictions.lead, kind="stable")[
        : ceil(len(right) * gain / (1 - chance)) if shortcut else 0
    ]
    figures = {"accuracy": accuracy, "chance": chance, "gain": gain}
    figures |= {"low": max(gain - margin, -chance), "high": min(gain + margin, 1 - chance)}
    return Probe.model_validate(
        {name: round(value, 3) + 0.0 for name, value in figures.items()}
        | {"suite": run.suite, "reads": run.reads, "cases": len(right), "groups": len(sizes), "shortcut": shortcut}
        | {"features": run.features if shortcut else ()}
        | {"prune": [cases[run.indices[at]].text.id for at in surest if run.predictions.lead[at] > 0]}
    )
