"""The agentic events, against school mechanics."""

from dataclasses import replace

import numpy as np
import pytest

from casewright.sources.sim.actions import GRAVITY, Drive, Launch, glide
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.motion import TICK, shifted, turned
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.stillness import Alone
from casewright.sources.sim.props import school
from casewright.sources.sim.take import SegmentationCache
from casewright.sources.sim.world import World
from staged import staged

seeds = pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))])


def named(take, ending):
    return [body for body in take.motion.world.bodies.values() if body.label.endswith(ending) and not body.landmark]


def over(x, bodies):
    [label] = (body.label for body in bodies if body.corners()[:, 0].min() < x < body.corners()[:, 0].max())
    return label


@seeds
def test_a_shove_goes_as_far_as_coulomb_friction_allows(seed):
    for take in staged("shove", seed):
        [target], way = named(take, take.target), 1 if take.setup["side"] == "right" else -1
        reach = way * take.setup["speed"] ** 2 / (2 * take.setup["friction"] * GRAVITY)
        assert shifted(take.motion.at(), target)[0] == pytest.approx(reach, rel=0.04)
        assert take.outcome == over(target.pose[0, 3] + reach, named(take, "patch"))


@seeds
def test_a_shot_lands_at_a_projectiles_range(seed):
    for take in staged("ledge_shot", seed):
        [ball], [tower] = named(take, take.target), named(take, "tower")
        track, height = take.motion.poses[ball.name][:, :3, 3], 2 * tower.prop.solids[0].size[2] - 0.01  # to the sand
        reach = tower.pose[0, 0] * take.setup["speed"] * np.sqrt(2 * height / GRAVITY)
        landed = track[np.argmax(track[:, 2] < track[0, 2] - height)]
        assert landed[0] - tower.pose[0, 3] == pytest.approx(reach, abs=0.015)
        assert take.outcome == over(tower.pose[0, 3] + reach, named(take, "tray"))


@seeds
def test_the_larger_moment_sinks_and_the_heavier_tin_does_so_in_one_twin_only(seed):
    heavier_sinks = []
    for take in staged("seesaw_load", seed):
        [beam], grams = named(take, "seesaw"), dict(zip(take.setup["tins"], take.setup["grams"], strict=True))
        moment = sum(grams[tin.label] * (tin.pose[0, 3] - beam.pose[0, 3]) for tin in named(take, " tin"))
        assert take.outcome == ("right" if moment > 0 else "left")
        heavier_sinks.append(take.result["low"] == max(grams, key=grams.get))
    assert sorted(heavier_sinks) == [False, True]


@seeds
def test_a_pendulum_climbs_to_its_release_angle_and_folds_the_flags_below_it(seed):
    for take in staged("pendulum_reach", seed):
        [bob], released = named(take, "pendulum"), take.setup["angle"]
        peak = max(turned(take.motion.at(time), bob) for time in np.arange(1.3, 2, 5 * TICK))
        assert peak == pytest.approx(released, abs=1.5)
        assert take.result["down"] == sorted(
            flag.label for flag in named(take, "flag") if flag.pose[2, 2] > np.cos(np.radians(released))
        )


@seeds
def test_a_block_topples_once_its_middle_is_past_its_edge(seed):
    for take in staged("tilting_board", seed):
        slope = np.tan(np.radians(take.setup["angle"]))
        blocks = named(take, "block")
        assert take.result["down"] == sorted(b.label for b in blocks if b.prop.size[0] / b.prop.size[2] < slope)


@pytest.mark.parametrize(("beyond", "slides"), [(-3, False), (3, True)])
def test_a_flat_block_slides_from_its_friction_angle(beyond, slides):
    world, prop = World(), replace(school.squared_block("red", (1, 1, 1)), friction=0.4)
    board, block = world.place(school.rough_board(), moves="driven"), world.place(prop, moves="free")
    tilted = pose(turn=(0, np.degrees(np.arctan(prop.friction)) + beyond, 0))
    motion = simulate(world, 1.7, [Drive(board, glide(board.pose, [(1, tilted)]))], coarse=True)
    assert (np.linalg.norm(motion.position(block)) > 0.05) == slides


@pytest.mark.slow
@pytest.mark.parametrize("name", ["shove", "ledge_shot", "pendulum_reach", "tilting_board"])
def test_an_outcome_comes_of_the_smaller_value_in_one_group_and_the_larger_in_another(name):
    groups = [sorted(staged(name, seed), key=lambda take: sum(take.parameters.values())) for seed in range(12)]
    smaller, larger = (
        {word for take in takes for word in take.outcome.split(", ")} for takes in zip(*groups, strict=True)
    )
    assert all(low.outcome != high.outcome for low, high in groups)
    assert len(smaller & larger) >= 3


def verdict(take, **changes):
    return Alone.measure(replace(take, **changes), [], SegmentationCache()).verdict()


@pytest.mark.slow
def test_a_disturbed_neighbour_fails_the_proof():
    [take] = staged("tip_over", 0)
    [other] = named(take, take.result["others"][0])
    passed, reason = verdict(take, motion=simulate(take.motion.world, 1, [Launch(other, 0.3, 90)]))
    assert verdict(take)[0] and not passed and f"the {other.name} moves most" in reason


def test_a_neighbour_that_moves_and_comes_back_fails_the_proof():
    [take] = staged("tip_over", 0)
    name = take.result["others"][0]
    track = take.motion.poses[name].copy()
    track[500:600, 0, 3] += 0.01
    assert not verdict(take, motion=replace(take.motion, poses=take.motion.poses | {name: track}))[0]


def test_a_target_with_no_movable_neighbour_proves_nothing():
    [take] = staged("tip_over", 0)
    alone = World({take.target: take.motion.world.bodies[take.target]})
    assert verdict(take, motion=replace(take.motion, world=alone)) == (False, "nothing but the target could have moved")
