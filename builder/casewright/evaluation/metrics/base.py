"""The registry of metrics, what a metric is given, and what it returns."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from math import isfinite
from numbers import Real

import numpy as np

from casewright.core.errors import InputError, one_line
from casewright.core.registry import Registry
from casewright.dataset.model_inputs import Interfaces
from casewright.evaluation.metrics.video_features import VideoFeatures
from casewright.media import Pixels
from casewright.workspace.records.evaluation import Evidence

_DIGITS = 6


@dataclass(frozen=True)
class MetricInput:
    """What a metric may look at: one rollout's `features`, and its case's text, controls and camera (`interfaces`).

    `outcome` is the simulator's picture of the end, if there is one, and `twin_outcomes` are the twins' from the same
    camera. All of a rollout's metrics get the same object, so none may change it.
    """

    features: VideoFeatures
    interfaces: Interfaces | None = None
    outcome: Pixels | None = None
    twin_outcomes: Sequence[Pixels] = ()


@dataclass(frozen=True)
class Measurement:
    """A metric's result: a `score` from 0 (worst) to 1 (best), or None if it cannot be measured.

    `reason` is a sentence for the report. `times` are the moments that the score rests on, in seconds.
    """

    score: float | None
    reason: str
    times: Sequence[float] = ()


Metric = Callable[[MetricInput], Measurement]
METRICS: Registry[Metric] = Registry(
    "metric", "casewright.evaluation.metrics.pixel", "casewright.evaluation.metrics.trajectory"
)


def ramp(value: float, low: float, high: float) -> float:
    """Return 0 up to `low`, 1 from `high`, and a straight line between them."""
    return float(np.clip((value - low) / (high - low), 0, 1))


def metric_module(name: str, origin: object = None) -> str:
    """Return the name of the module that defines a metric. `origin` says where an unknown name was written."""
    metric = METRICS.get(name, origin)
    while isinstance(metric, partial):
        metric = metric.func
    if not callable(metric):
        raise InputError(f"The metric '{name}' is not a function. Fix the plug-in that registers it.")
    return metric.__module__


def run_metric(name: str, given: MetricInput, case_id: str) -> Evidence:
    """Run one metric. A faulty one stops the run, since its fault must not count against the model under test."""
    metric = METRICS.get(name)
    try:
        measurement = metric(given)
    except (Exception, SystemExit) as error:  # a plug-in can raise anything
        raise _metric_error(name, case_id, f"raises {type(error).__name__}: {one_line(str(error))}") from None
    if fault := _find_fault(measurement):
        raise _metric_error(name, case_id, fault)
    return Evidence(
        name=name,
        kind="measurement",
        score=None if measurement.score is None else round(float(measurement.score), _DIGITS),
        reason=measurement.reason,
        frames=given.features.frame_numbers(*measurement.times),
    )


def _find_fault(result: object) -> str | None:
    if not isinstance(result, Measurement):
        return f"returns {type(result).__name__}, and not a Measurement"
    if result.score is not None and not (_is_finite(result.score) and 0 <= round(result.score, _DIGITS) <= 1):
        return f"gives the score {one_line(repr(result.score), 40)}, and not None or a number from 0 to 1"
    if not isinstance(result.reason, str):
        return "gives a reason that is not text"
    if not (isinstance(result.times, Collection) and all(map(_is_finite, result.times))):
        return "gives times that are not a list of seconds"
    return None


def _is_finite(value: object) -> bool:
    return isinstance(value, Real) and isfinite(value)


def _metric_error(name: str, case_id: str, fault: str) -> InputError:
    return InputError(
        f"On {case_id}, the metric '{name}' (in {metric_module(name)}) {fault.rstrip('.: ')}. Finished work is kept. "
        "Fix the metric, and run the command again."
    )
