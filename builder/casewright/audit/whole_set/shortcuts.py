"""Finds shortcuts that no single prompt shows: how far above chance a classifier gets without the evidence."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, stats
from threadpoolctl import threadpool_limits

from casewright.audit.benchmark import AuditCase
from casewright.audit.media_scan import MediaScan
from casewright.audit.report import AnswerCount, Power, PredictiveFeature, Probe
from casewright.audit.whole_set.advice import FAVOURITES, LENGTH, POSITION, PROMPT_AND_OPTIONS, SHUFFLED, advice_for
from casewright.audit.whole_set.choices import ChoiceOption, Choices, Numbers, Predictions
from casewright.audit.whole_set.option_ranker import Encode, OptionRanker, sample_within_budget
from casewright.audit.whole_set.shortcut_classifier import ShortcutClassifier, in_runs, tabulate
from casewright.audit.whole_set.shortcut_features import METADATA, PROMPT_TEXT, ROW_ORDER, ProbeInput, feature_sets
from casewright.audit.whole_set.significance import ALPHA, detectable_gain, margin_of

MIN_GROUPS = 4
_MIN_SUITE_GROUPS = 10  # groups that a suite needs to be probed by itself
_ANSWERS_SHOWN = 10
_EXPLAINED = 0.8  # the share of a probe's gain that a simpler probe needs, to be its likely cause


@dataclass(frozen=True, kw_only=True)
class ProbeInputs:
    """What the probes read. `options` is by the index of a case. Without `encode`, texts are read only as words."""

    cases: Sequence[AuditCase]
    options: Mapping[int, Sequence[ChoiceOption]]
    twins: Sequence[Hashable]
    groups: NDArray[np.int32]
    scan: MediaScan
    evidence: ProbeInput
    encode: Encode | None

    def choices(self, indices: list[int]) -> Choices:
        return Choices([self.options[at] for at in indices], self.groups[indices])

    def has_enough_groups(self, indices: list[int]) -> bool:
        return len(set(self.groups[indices])) >= MIN_GROUPS


@dataclass(frozen=True, kw_only=True)
class ProbeResults:
    """The probes and each suite's power. `probed` counts the cases covered, and `notes` say what was sampled."""

    probes: tuple[Probe, ...]
    power: tuple[Power, ...]
    probed: int
    notes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class _ProbeRun:
    """One classifier's predictions for the cases at `indices`, before the significance test.

    `cause` names the probe whose advice fits, if not its own. `simpler` names the probes that may explain its gain.
    """

    reads: str
    indices: list[int]
    predictions: Predictions
    chance: Numbers
    features: Sequence[PredictiveFeature]
    baseline: Predictions | None = None
    null_accuracy: float | None = None
    cause: str | None = None
    simpler: Sequence[str] = ()


def find_shortcuts(inputs: ProbeInputs) -> ProbeResults:
    """Run every probe on every suite."""
    cases, parts = inputs.cases, _split_by_suite(inputs.cases, list(inputs.options), inputs.groups)
    texts = {
        at: (text, inputs.options[at])
        for indices in parts.values()
        for at in indices
        if cases[at].text.alternatives and (text := inputs.evidence.blind_text(cases[at])) is not None
    }
    prompts = {at: texts[at][0] for at in sample_within_budget(texts, inputs.twins)}
    with threadpool_limits(1):  # the matrices are small, and more threads only wait for one another
        runs = {
            suite: [*_option_runs(inputs, own), *_ranker_runs(inputs, own, prompts), *_feature_runs(inputs, own)]
            for suite, own in parts.items()
        }
    alpha = ALPHA / max(sum(map(len, runs.values())), 1)
    sampled = f"To save time, the probe '{PROMPT_AND_OPTIONS}' read a random {len(prompts)} of {len(texts)} cases."
    return ProbeResults(
        probes=tuple(probe for suite in runs for probe in _tested(inputs, suite, runs[suite], alpha)),
        power=tuple(_power(inputs, suite, parts[suite], alpha) for suite in runs if runs[suite]),
        probed=sum(map(len, parts.values())),
        notes=(sampled,) if len(prompts) < len(texts) else (),
    )


def count_answers(options: Mapping[int, Sequence[ChoiceOption]]) -> list[AnswerCount]:
    """Return the outcomes, and the positions in the list of options, that are right most often beyond chance."""
    right, offered, expected = Counter[str](), Counter[str](), defaultdict[str, float](float)
    for each in options.values():
        for at, option in enumerate(each):
            labels = [option.text, f"({option.position})"] if option.position else [option.text]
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


def _option_runs(inputs: ProbeInputs, suite: list[int]) -> Iterator[_ProbeRun]:
    """Run the probes that see only the options, on the cases that state their alternatives."""
    indices = [at for at in suite if inputs.cases[at].text.alternatives]
    if not inputs.has_enough_groups(indices):
        return
    classifier = ShortcutClassifier(choices := inputs.choices(indices))
    new_run = partial(_ProbeRun, indices=indices, chance=choices.chance)
    blind, (by_length, length) = classifier.predict(tabulate([[] for _ in indices])), choices.by_length()
    if classifier.knows_positions:
        yield new_run(reads=POSITION, predictions=blind.position, features=list(classifier.favourites(positions=True)))
    # Among a few recurring answers, a favourite is also a length. In free text, a length also makes words favourites.
    recur = len({option.text for option in choices.options}) < len(choices.options) / 10
    words = list(classifier.favourites(positions=False))
    yield new_run(reads=FAVOURITES, predictions=blind.wording, features=words, simpler=[] if recur else [LENGTH])
    yield new_run(reads=LENGTH, predictions=by_length, features=[length], simpler=[FAVOURITES] if recur else [])


def _ranker_runs(inputs: ProbeInputs, suite: list[int], prompts: Mapping[int, str]) -> Iterator[_ProbeRun]:
    """Run the probe that reads the prompt with each option, on the cases in `prompts`."""
    indices = [at for at in suite if at in prompts]
    if inputs.has_enough_groups(indices):
        ranker = OptionRanker([prompts[at] for at in indices], choices := inputs.choices(indices), inputs.encode)
        yield _ProbeRun(
            reads=PROMPT_AND_OPTIONS,
            indices=indices,
            predictions=ranker.predict(),
            chance=choices.chance,
            features=list(ranker.predictive_features()),
            null_accuracy=ranker.null_accuracy(),
            simpler=[FAVOURITES, LENGTH],
        )


def _feature_runs(inputs: ProbeInputs, indices: list[int]) -> Iterator[_ProbeRun]:
    """Run a probe for each set of features. Each must beat the options alone, or uneven answers would flag them all."""
    classifier = ShortcutClassifier(choices := inputs.choices(indices))
    blind = classifier.predict(tabulate([[] for _ in indices]))
    best, chance = partial(max, key=lambda each: each.accuracy), choices.chance.mean()
    task_runs, task_columns = [], []
    for reads, features in feature_sets([inputs.cases[at] for at in indices], indices, inputs.scan, inputs.evidence):
        _, varying = table = tabulate(features)
        if not varying:
            continue
        found, rivals = classifier.predict(table), [blind]
        if reads in (PROMPT_TEXT, METADATA):
            task_runs.append(found)
            task_columns.append(in_runs(table))
        elif reads == ROW_ORDER and task_runs:  # in a file that is sorted by task, the order only repeats the task
            rivals += [*task_runs, classifier.predict((sparse.hstack(task_columns, "csr"), []))]
        baseline = best(part for each in rivals for part in (each.wording, each.position, each.both))
        by_wording = found.wording.accuracy - max(chance, *(each.wording.accuracy for each in rivals))
        by_position = found.position.accuracy - max(chance, *(each.position.accuracy for each in rivals))
        is_position = classifier.knows_positions and by_position > 2 * max(by_wording, 0)
        yield _ProbeRun(
            reads=reads,
            indices=indices,
            predictions=found.both,
            chance=choices.chance,
            features=list(classifier.predictive_features(table, positions=is_position)),
            baseline=baseline if baseline.accuracy > chance + 1e-9 else None,
            cause=POSITION if is_position else None,
        )


def _tested(inputs: ProbeInputs, suite: str, runs: Sequence[_ProbeRun], alpha: float) -> Iterator[Probe]:
    """Test a suite's probes, and give each shortcut its advice."""
    probes = {run.reads: _probe(inputs, suite, run, alpha) for run in runs}
    for run in runs:
        if (probe := probes[run.reads]).shortcut:
            rivals = [probes[name] for name in run.simpler if probes[name].shortcut]
            likely = [rival.reads for rival in rivals if rival.gain >= _EXPLAINED * probe.gain]
            probe = probe.replace(advice=advice_for(run.reads, run.cause, likely), prune=() if likely else probe.prune)
        yield probe


def _probe(inputs: ProbeInputs, suite: str, run: _ProbeRun, alpha: float) -> Probe:
    """Test whether a classifier beats its baseline, or else chance."""
    right, groups = run.predictions.right, inputs.groups[run.indices]
    to_beat = run.baseline.right if run.baseline else run.chance
    gain, floor = float((right - to_beat).mean()), float(to_beat.mean())
    margin = margin_of(right - to_beat, groups, alpha)
    shortcut = gain > margin
    # Without this many of its surest right guesses, the classifier gains nothing.
    carrying = ceil(len(right) * gain / (1 - floor)) if shortcut and (run.cause or run.reads) not in SHUFFLED else 0
    surest = np.argsort(-run.predictions.lead, kind="stable")[:carrying]
    figures = {"accuracy": run.predictions.accuracy, "chance": float(run.chance.mean()), "gain": gain}
    figures |= {"low": max(gain - margin, -floor), "high": min(gain + margin, 1 - floor)}
    optional = {"baseline": floor if run.baseline else None, "null_accuracy": run.null_accuracy}
    return Probe.model_validate(
        {name: round(value, 3) + 0.0 for name, value in (figures | optional).items() if value is not None}
        | {"suite": suite, "reads": run.reads, "cases": len(right), "groups": len(set(groups)), "shortcut": shortcut}
        | {"features": run.features if shortcut else ()}
        | {"prune": [inputs.cases[run.indices[at]].text.id for at in surest if run.predictions.lead[at] > 0]}
    )


def _power(inputs: ProbeInputs, suite: str, indices: list[int], alpha: float) -> Power:
    chance = float(np.mean([1 / len(inputs.options[at]) for at in indices]))
    groups, twins = len(set(inputs.groups[indices])), Counter(inputs.twins[at] for at in indices)
    gain = detectable_gain(list(twins.values()), groups, chance, alpha)
    return Power(suite=suite, cases=len(indices), groups=groups, chance=round(chance, 3), gain=gain and round(gain, 3))
