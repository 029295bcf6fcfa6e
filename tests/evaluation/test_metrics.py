"""The measured skills, on videos whose faults are known."""

import runpy
import tracemalloc
from fractions import Fraction
from pathlib import Path

import cv2
import numpy as np
import pytest

import casewright
from casewright.evaluation.metrics.base import METRICS, MetricInput
from casewright.evaluation.metrics.video_features import extract_features
from casewright.media import encode_video
from casewright.media.video import Footage
from helpers import of_suite
from videos import GOOD, evaluated, showing, skills, turning, view

STEADY = turning(*range(0, 16, 2))


def measure(name, frames, **truth):
    features, _ = extract_features(Footage(encode_video(frames, 4)), view(), chunks=1, frames=4)
    return METRICS.get(name)(MetricInput(features, **truth))


@pytest.mark.parametrize(
    ("name", "whole", "damaged"),
    [
        ("motion", STEADY, [view()] * 8),
        ("motion", STEADY, [(view() * gain).astype(np.uint8) for gain in (1, 0.8) * 4]),
        ("sharpness", STEADY, [cv2.blur(frame, (9, 9)) for frame in STEADY]),
        ("no_flicker", STEADY, [(frame * (1, 0.85)[at % 2]).astype(np.uint8) for at, frame in enumerate(STEADY)]),
        ("no_cut", STEADY, [*STEADY[:4], *(view(left, wall=1) for left in range(4))]),
        ("same_start", STEADY, [view(left, wall=1) for left in range(4)]),
        ("same_colours", STEADY, [view(), *(frame * np.uint8([1, 0, 0]) for frame in STEADY)]),
        ("no_drift", STEADY, [cv2.blur(frame, (1 + 2 * at,) * 2) for at, frame in enumerate(STEADY)]),
        ("returns", GOOD["back"], turning(*range(0, 90, 10))),
        ("returns", GOOD["back"], [view()] * 5),
    ],
)
def test_a_measurement_is_high_for_a_sound_video_and_low_for_its_fault(name, whole, damaged):
    assert measure(name, whole).score > 0.85
    assert measure(name, damaged).score < 0.5


def test_a_sudden_turn_is_no_cut():
    assert measure("no_cut", turning(0, 2, 4, 26, 28, 30)).score == 1


def test_a_cut_is_placed_in_time():
    assert measure("no_cut", [*STEADY[:5], view(wall=1), view(1, wall=1)]).times == [1, 1.25]


def test_the_end_is_set_against_the_simulators_and_its_twins():
    own, twin = showing(), showing(own=False, rival=True)
    truth = {"outcome": own[-1], "twin_outcomes": [twin[-1]]}
    assert measure("ends_as_simulated", own, **truth).score > 0.8
    assert measure("ends_as_simulated", twin, **truth).score < 0.2
    assert measure("ends_as_simulated", [view()] * 3, **truth).score < 0.2
    assert measure("ends_as_simulated", own).score is None


@pytest.mark.parametrize(
    ("case_id", "places", "low", "high"),
    [
        ("turn", (0, 3, 6, 9), 0.9, 1),
        ("turn", (0, 1, 2, 3), 0.9, 1),
        ("turn", (0, -3, -6, -9), 0, 0),
        ("turn", (0, 0, 0, 0), 0, 0),
        ("back", (0, 4, 8, 12, 16), 0.45, 0.5),
    ],
)
def test_the_camera_must_go_the_way_of_each_control_at_any_speed(walls, case_id, places, low, high):
    evaluated(walls, {case_id: turning(*places)})
    assert low <= skills(walls, case_id)["viewpoint_trajectory_verifier"].score <= high


def test_a_video_is_decoded_once(walls, monkeypatch):
    passes, frames = [], Footage.frames
    monkeypatch.setattr(
        Footage, "frames", lambda clip, times: passes.append(Path(clip.name).stem) or frames(clip, times)
    )
    evaluated(walls, GOOD)
    assert sorted(passes) == sorted(GOOD)


@pytest.mark.slow
def test_memory_does_not_hold_the_frames():
    def peak(count):
        clip = Footage(encode_video([view().repeat(6, 0).repeat(6, 1)] * count, Fraction(24)))
        tracemalloc.start()
        extract_features(clip, view(), chunks=1, frames=4)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(100) < 1.3 * peak(10)


@pytest.mark.slow
def test_the_simulators_rollouts_score_above_their_damaged_copies(built, tmp_path):
    cases = [case.id for case in of_suite(built, "agentic") if case.category != "drift_resistance"]
    casewright.render_rollouts(built, tmp_path / "truth", ids=cases)
    benchmark = runpy.run_path(Path(__file__).parents[2] / "benchmarks" / "judge.py")
    found = benchmark["compare"](built, tmp_path / "truth", tmp_path)
    assert {kind for kind, _ in found} == set(benchmark["SKILLS"]) - {"blurring as it goes"}
    assert {key: pairs for key, pairs in found.items() if any(one <= other for one, other in pairs)} == {}
