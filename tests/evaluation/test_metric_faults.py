"""What happens when a metric, such as a plug-in's, is faulty."""

import sys
from functools import partial

import numpy as np
import pytest

import casewright
from casewright.evaluation.metrics.base import metric_module, run_metric
from casewright.evaluation.metrics.video_features import extract_features
from casewright.media import encode_video
from casewright.media.video import Footage
from casewright.plugins.metrics import METRICS, Measurement, MetricInput
from videos import GOOD, evaluated, trees, view


@pytest.fixture(scope="module")
def given():
    features, _ = extract_features(Footage(encode_video(GOOD["turn"], 4)), view(), chunks=1, frames=4)
    return MetricInput(features)


@pytest.fixture
def replace_motion(monkeypatch):
    METRICS.get("motion")
    return partial(monkeypatch.setitem, METRICS._entries, "motion")


@pytest.mark.parametrize(
    ("metric", "message"),
    [
        (lambda given: 1 / 0, "raises ZeroDivisionError"),
        (lambda given: sys.exit(), "raises SystemExit"),
        (lambda: None, "raises TypeError"),
        (lambda given: 0.5, "returns float, and not a Measurement"),
        (lambda given: Measurement(50, "In per cent."), "gives the score 50"),
        (lambda given: Measurement(float("nan"), "Undefined."), "gives the score nan"),
        (lambda given: Measurement("Swapped.", 1), "gives the score 'Swapped.'"),
        (lambda given: Measurement(1, None), "gives a reason that is not text"),
        (lambda given: Measurement(1, "One time.", 0.5), "gives times that are not a list"),
    ],
)
def test_a_faulty_metric_is_named(given, replace_motion, metric, message):
    replace_motion(metric)
    with pytest.raises(casewright.InputError, match=rf"On turn, the metric 'motion' \(in {__name__}\) {message}"):
        run_metric("motion", given, "turn")


def test_numpys_numbers_are_accepted(given, replace_motion):
    replace_motion(lambda given: Measurement(np.float32(0.1), "Fine.", np.array([0, 0.75])))
    evidence = run_metric("motion", given, "turn")
    assert (evidence.score, evidence.frames) == (0.1, (1, 4))


def test_a_partial_is_traced_to_its_module_and_a_constant_is_refused(replace_motion):
    replace_motion(partial(view, wall=1))
    assert metric_module("motion") == "videos"
    replace_motion(0.5)
    with pytest.raises(casewright.InputError, match="'motion' is not a function"):
        metric_module("motion")


def test_a_metric_cannot_draw_on_the_judges_frames_and_its_fault_is_not_the_videos(walls, replace_motion):
    replace_motion(lambda given: given.features.sampled[0][1].fill(0))
    with pytest.raises(casewright.InputError, match=r"'motion'.*read-only"):
        evaluated(walls, {"turn": GOOD["turn"]})
    assert "turn" not in trees(walls)
