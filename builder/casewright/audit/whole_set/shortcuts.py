"""Shortcuts that no single prompt shows: how far above chance a classifier gets without the evidence."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from casewright.audit.benchmark import AuditCase
from casewright.audit.media_scan import MediaScan
from casewright.audit.report import AnswerCount, PredictiveFeature, Probe
from casewright.audit.whole_set.shortcut_classifier import Classifier, ClassifierPredictions, Numbers, Option, tabulated
from casewright.audit.whole_set.shortcut_features import DecidingInputs, feature_sets

MIN_GROUPS = 4
_OWN_PROBES = 10  # groups that a suite needs to be probed by itself
_LEAST_IN_CLASS, _MOST_CLASSES = 3, 50
_DOUBT = 0.05  # for all the intervals of a report together
_ANSWERS_SHOWN = 10


@dataclass(frozen=True)
class _Trial:
    suite: str
    reads: str
    places: list[int]
    guesses: ClassifierPredictions
    chance: Numbers
    features: Sequence[PredictiveFeature]


def options_of(
    cases: Sequence[AuditCase], twins: Sequence[Hashable], groups: NDArray[np.int32]
) -> dict[int, list[Option]]:
    """The outcomes to choose among, answer first, for each member that has any.

    Without alternatives, they are its twins' answers, or else the answers that recur in its suite.
    """
    among_twins: dict[Hashable, dict[str, None]] = defaultdict(dict)
    seen: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for case, twin, group in zip(cases, twins, groups, strict=True):
        among_twins[twin][case.text.answer] = None
        if not case.text.alternatives and case.text.hides_outcome:
            seen[case.suite][case.text.answer].add(group)
    classes = {
        suite: [text for text, count in common.most_common(_MOST_CLASSES) if count >= _LEAST_IN_CLASS]
        for suite, found in seen.items()
        for common in [Counter({text: len(where) for text, where in found.items()})]
    }
    options = {}
    for at, case in enumerate(cases):
        answer, place, recurring = case.text.answer, case.answer_index, classes.get(case.suite, [])
        others = case.text.alternatives or [text for text in among_twins[twins[at]] if text != answer]
        others = others or [text for text in recurring if text != answer and answer in recurring]
        if others and case.text.hides_outcome:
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
    """The probes, and how many cases they cover."""
    trials, parts = [], _parts(cases, list(options), groups)
    for suite, places in parts.items():
        classifier = Classifier([options[at] for at in places], groups[places])
        # Chance is the best that can be done with no features, so an uneven set does not make every probe a shortcut.
        favourites = classifier.guess(tabulated([[] for _ in places]))
        chance = max(classifier.by_luck, favourites.right, key=np.mean)
        if all(cases[at].text.alternatives for at in places):
            by_length, tell = classifier.guess_by_length()
            trials.append(_Trial(suite, "favourite outcomes", places, favourites, classifier.by_luck, ()))
            trials.append(_Trial(suite, "outcome length", places, by_length, classifier.by_luck, [tell]))
        for reads, features in feature_sets([cases[at] for at in places], places, scan, suites, deciding):
            _, varying = table = tabulated(features)
            if varying:
                tells = list(classifier.giveaways(table))
                trials.append(_Trial(suite, reads, places, classifier.guess(table), chance, tells))
    probes = [_probe(trial, cases, groups[trial.places], _DOUBT / len(trials)) for trial in trials]
    return probes, sum(map(len, parts.values()))


def count_answers(options: Mapping[int, Sequence[Option]]) -> list[AnswerCount]:
    """The outcomes, and the places in the list of options, that are right most often beyond chance."""
    right, offered, expected = Counter[str](), Counter[str](), defaultdict[str, float](float)
    for each in options.values():
        for at, option in enumerate(each):
            for name in (option.text, *([] if option.place is None else [f"(option {option.place + 1})"])):
                right[name] += at == 0
                offered[name] += 1
                expected[name] += 1 / len(each)
    names = [name for name in offered if offered[name] > 1]
    wins, tries, due = (np.array([each[name] for name in names], float) for each in (right, offered, expected))
    luck = dict(zip(names, stats.binom.sf(wins - 1, tries, np.minimum(due / tries, 1)), strict=True))
    return [
        AnswerCount(
            answer=name, right=right[name], expected=round(expected[name], 1), uneven=luck[name] < _DOUBT / len(names)
        )
        for name in sorted(names, key=lambda name: (luck[name], -offered[name]))[:_ANSWERS_SHOWN]
    ]


def _parts(cases: Sequence[AuditCase], places: Sequence[int], groups: NDArray[np.int32]) -> dict[str, list[int]]:
    """Each suite by itself, but for the small ones, which are pooled."""
    by_suite: dict[str, list[int]] = defaultdict(list)
    for at in places:
        by_suite[cases[at].suite].append(at)
    parts = {suite: own for suite, own in by_suite.items() if len(set(groups[own])) >= _OWN_PROBES}
    if small := [suite for suite in by_suite if suite not in parts]:
        parts["" if not parts and len(small) > 1 else " + ".join(filter(None, small))] = sorted(
            at for suite in small for at in by_suite[suite]
        )
    return {name: own for name, own in parts.items() if len(set(groups[own])) >= MIN_GROUPS}


def _probe(trial: _Trial, cases: Sequence[AuditCase], groups: NDArray[np.int32], doubt: float) -> Probe:
    """The interval treats a group as one observation. One more is imagined, so that few groups never look certain."""
    right, numbers = trial.guesses.right, np.unique(groups, return_inverse=True)[1]
    accuracy, chance, sizes = float(right.mean()), float(trial.chance.mean()), np.bincount(numbers)
    gain = accuracy - chance
    residuals = np.bincount(numbers, right - trial.chance) - gain * sizes
    error = np.sqrt((residuals @ residuals + sizes.mean() ** 2 / 2) * len(sizes) / (len(sizes) - 1)) / len(right)
    margin = float(stats.t.ppf(1 - doubt / 2, len(sizes) - 1) * error)
    shortcut = gain > margin
    # Without this many of its surest right guesses, the classifier is back at chance.
    surest = np.argsort(-trial.guesses.lead, kind="stable")[: ceil(len(right) * gain / (1 - chance)) if shortcut else 0]
    figures = {"accuracy": accuracy, "chance": chance, "gain": gain}
    figures |= {"low": max(gain - margin, -chance), "high": min(gain + margin, 1 - chance)}
    return Probe.model_validate(
        {name: round(value, 3) + 0.0 for name, value in figures.items()}
        | {"suite": trial.suite, "reads": trial.reads, "cases": len(right), "groups": len(sizes), "shortcut": shortcut}
        | {"features": trial.features if shortcut else ()}
        | {"prune": [cases[trial.places[at]].text.id for at in surest if trial.guesses.lead[at] > 0]}
    )
