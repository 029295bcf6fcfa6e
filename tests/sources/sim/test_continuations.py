from dataclasses import replace

import numpy as np
import pytest

from casewright.sources.sim.proofs.course import Robust
from casewright.sources.sim.proofs.memory import Remembered
from casewright.sources.sim.props.highway import LANE
from casewright.sources.sim.recipes.vdr.synthetic import reflected
from casewright.sources.sim.recipes.vdr.twins import scripted_motion, track
from casewright.sources.sim.take import SegmentationCache
from staged import SIMULATOR, staged

NAMES = [name for (suite, _), each in SIMULATOR.recipe_indexes.items() if suite == "VDR" for name in each.foregrounds]
SEEDS = [0, pytest.param(1, marks=pytest.mark.slow)]


def filmed(take, name):
    """A body's (x, y) in each frame of the draft clip."""
    frames = range(round(take.inputs["video"].seconds * 6))
    return np.array([take.motion.at(frame / 6)[name][:2, 3] for frame in frames])


def remembered(takes, shorter=0):
    clips = [replace(take.inputs["video"], seconds=take.inputs["video"].seconds - shorter) for take in takes]
    group = [replace(take, inputs={"video": clip}) for take, clip in zip(takes, clips, strict=True)]
    return Remembered.measure(group[0], group, SegmentationCache())


@pytest.mark.slow
def test_a_finished_shuffle_must_be_remembered():
    assert remembered(staged("shell_game")).verdict()[0]


@pytest.mark.parametrize("shorter", [0.25, 0.8], ids=["at the last draft frame", "at the end"])
def test_a_clip_whose_cups_are_still_moving_is_rejected(shorter):
    proof = remembered(staged("shell_game", 4), shorter)  # its twins differ in the last swap
    assert proof.last > 4
    assert not proof.verdict()[0]


def test_twins_that_never_look_different_are_rejected():
    take = staged("shell_game")[0]
    proof = remembered([take, replace(take, outcome="elsewhere")])
    assert proof.last == 0
    assert not proof.verdict()[0]


@pytest.mark.parametrize(("margin", "robust"), [(0.5, True), (0.001, False)])
def test_a_scripted_outcome_that_a_tiny_change_reverses_is_rejected(margin, robust):
    take = staged("lane_choice")[0]
    motion = scripted_motion(
        take.motion.world, lambda jitter: {"car": track(np.array([(0, margin + jitter(0.15))]), 0)}
    )
    planted = replace(take, motion=motion, outcome="left", judge=lambda at: "left" if at["car"][1, 3] > 0 else "right")
    assert Robust.measure(planted, [planted], SegmentationCache()).verdict()[0] is robust


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_twins_share_a_first_frame_and_a_rerun_changes_all_that_moves(name):
    one, other = staged(name)
    assert one.outcome != other.outcome
    for body, placed in one.motion.at(0).items():
        assert placed[:3, 3] == pytest.approx(other.motion.at(0)[body][:3, 3], abs=0.002)
    rerun = one.motion.again(np.random.default_rng(0))
    moving = {body: poses for body, poses in one.motion.poses.items() if np.ptp(poses, axis=0).max() > 0.01}
    assert moving
    for body, poses in moving.items():
        both = min(len(poses), len(rerun.poses[body]))  # a rerun can end sooner or later
        assert np.abs(rerun.poses[body][:both] - poses[:both]).max() > 1e-4, body


@pytest.mark.parametrize("seed", SEEDS)
def test_a_vehicle_goes_the_way_of_the_arrow_that_is_painted_in_its_lane(seed):
    for take in staged("lane_choice", seed):
        arrows = [body for body in take.motion.world.bodies.values() if body.name.startswith("arrow")]
        arrow = min(arrows, key=lambda each: abs(each.pose[1, 3] - filmed(take, take.target)[-1, 1]))
        points = np.concatenate([mesh.points for part in arrow.prop.parts.values() for mesh in part])
        tail = points[points[:, 0] < -4, 1].mean()  # it lies on the side away from the turn
        assert take.outcome.split()[-1] == ("on" if abs(tail) < 0.1 else "left" if tail < 0 else "right")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_turning_vehicle_keeps_off_the_pavement(seed):
    for take in staged("lane_choice", seed):
        world = take.motion.world
        corner = np.add((LANE, world.bodies["line"].prop.size[1] / 2), 4)  # the centre of the kerb's curve
        for time in np.arange(0, take.motion.seconds, 0.1):
            places = np.abs(world.bodies[take.target].corners(take.motion.at(time))[:, :2])
            assert np.linalg.norm((corner - places).clip(0), axis=1).min() > 4


@pytest.mark.parametrize("seed", SEEDS)
def test_the_vehicle_that_is_much_faster_in_the_last_frames_crosses_first(seed):
    for take in staged("first_across", seed):
        speeds = {name: np.linalg.norm(np.diff(filmed(take, name)[-2:], axis=0)) for name in take.motion.poses}
        assert speeds.pop(take.outcome) > 2 * max(speeds.values())


@pytest.mark.parametrize("seed", SEEDS)
def test_the_draft_frames_give_a_braking_distance_that_settles_the_outcome(seed):
    for take in staged("braking_distance", seed):
        noses = filmed(take, take.target)[:, 0] + take.motion.world.bodies[take.target].prop.bounds[1, 0]
        curve, speed, start = np.polyfit(np.arange(len(noses)) / 6, noses, 2)
        halt = start - speed**2 / (4 * curve)  # the cones are at 0
        assert halt < -1 if take.outcome.startswith("stops") else halt > 3


def test_a_reflected_path_leaves_a_wall_at_the_angle_at_which_it_came():
    places = reflected(np.zeros(2), 45, np.sqrt(2) * np.arange(5), np.array([2, 1]))
    assert places == pytest.approx(np.array([(0, 0), (1, 1), (2, 0), (1, -1), (0, 0)]))
