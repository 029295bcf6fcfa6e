"""Recipes whose views overlap: each answer is worked out again from the meshes, and each new claim has a control."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest

from casewright.sources.sim.assets.meshes import moved
from casewright.sources.sim.proofs.visibility import EveryViewNeeded, Overlap
from casewright.sources.sim.props.signs import INK
from casewright.sources.sim.recipes.overlap.lacing_patterns import sample_lacing
from casewright.sources.sim.recipes.overlap.twins import three_way_outcome
from casewright.sources.sim.take import SegmentationCache
from staged import SIMULATOR


@cache
def group(name, difficulty="hard"):
    request, recipe = SIMULATOR.trial(name, 3, difficulty)
    return SIMULATOR.stage(request, SegmentationCache(), recipe)


def named(take, *words):
    return [body for body in take.motion.world.bodies.values() if any(word in body.prop.name for word in words)]


def middles(body, material=None):
    """Return the middle of each of a body's meshes, in the world as it starts."""
    meshes = (mesh for key, each in body.prop.parts.items() if material in (None, key) for mesh in each)
    return np.array([moved((mesh.points.min(0) + mesh.points.max(0)) / 2, body.pose) for mesh in meshes])


def nearest(bodies, point):
    return min(bodies, key=lambda body: np.linalg.norm(middles(body) - point, axis=1).min())


def colour(body):
    return body.prop.name.split()[0]


def carton_match(take):
    [cross] = named(take, "cross")
    return colour(nearest(named(take, " label"), cross.centre + 0.066 * cross.pose[:3, 1]))


def grid_pour(take):
    marks = named(take, "first mark", "second mark")
    return colour(
        min(named(take, " cup"), key=lambda cup: sum(abs((cup.centre - m.centre) @ m.pose[:3, 0]) for m in marks))
    )


def wheel_select(take):
    wheels, [dial], [front], [back] = (named(take, x) for x in ("gear wheel", "dial", "front pointer", "back pointer"))

    def bearing(point, wheel):
        x, _, z = moved(point, np.linalg.inv(wheel.pose))
        return complex(x, z) / np.hypot(x, z)

    turn = bearing(front.centre, wheels[0]) / bearing(middles(dial, INK)[0], wheels[0])
    arrives = bearing(back.centre, wheels[-1]) / turn ** (-1) ** (len(wheels) - 1)
    return colour(nearest(named(take, " dot"), moved((0.07 * arrives.real, 0, 0.07 * arrives.imag), wheels[-1].pose)))


def plug_fit(take):
    [cross] = named(take, "cross")

    def pattern(sign):
        return sorted(map(tuple, ((middles(sign, INK) - sign.pose[:3, 3]) @ cross.pose[:3, :3])[:, ::2].round(3) + 0))

    pins = pattern(nearest(named(take, "pins"), cross.centre))
    [socket] = [each for each in named(take, "holes") if pattern(each) == pins]
    return colour(min(named(take, " block"), key=lambda block: np.linalg.norm((block.centre - socket.centre)[:2])))


def lace_pull(take):
    sides = [middles(*named(take, f"{side} cords")).reshape(-1, 3, 3)[:, 1:] for side in ("back", "front")]
    at, side = take.mover.centre, 0
    for _ in range(20):
        gaps = np.linalg.norm(sides[side] - at, axis=-1)
        if gaps.min() > 0.035:
            return colour(nearest(named(take, " weight"), at))
        stitch, end = np.unravel_index(gaps.argmin(), gaps.shape)
        at, side = sides[side][stitch, 1 - end], 1 - side


def three_crosses(take):
    crosses = np.array([each.centre for each in named(take, "cross")])
    [block] = [x for x in named(take, " block") if (np.linalg.norm(crosses - x.centre, axis=1) < 0.04).sum() == 3]
    return colour(block)


def arrow_steps(take):
    spots = np.concatenate([middles(each) for each in named(take, " space")])
    step = min(np.linalg.norm(one - other) for one, other in combinations(spots, 2))
    end = take.mover.pose[:3, 3] + step * sum(each.pose[:3, 2] for each in named(take, "arrow"))
    return colour(nearest(named(take, " space"), end))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("solve", "difficulty"),
    [
        (carton_match, "hard"),
        (grid_pour, "medium"),
        (wheel_select, "medium"),
        (wheel_select, "hard"),
        (plug_fit, "hard"),
        (lace_pull, "hard"),
        (three_crosses, "hard"),
        (arrow_steps, "hard"),
    ],
)
def test_the_answer_follows_from_the_first_state_and_each_picture_has_every_outcome(solve, difficulty):
    takes = group(solve.__name__, difficulty)
    assert [solve(take) for take in takes] == [take.outcome.split()[0] for take in takes]
    for role, picture in takes[-1].inputs.items():
        outcomes = Counter(take.outcome for take in takes if take.inputs[role] is picture)
        assert outcomes.keys() == takes[0].options.keys()
        assert len(set(outcomes.values())) == 1


@pytest.mark.slow
def test_overlapping_views_prove_the_overlap_and_a_partition_does_not():
    def verdict(take):
        return Overlap.measure(take, [take], SegmentationCache()).verdict()

    shared, split = group("carton_match")[0], group("chute_load", "easy")[0]
    assert verdict(shared)[0]
    assert not verdict(replace(shared, anchors=("cross", "label 1")))[0]
    split = replace(split, anchors=tuple({body.label for body in split.motion.world.bodies.values()}))
    assert max(pair.share for pair in Overlap.measure(split, [split], SegmentationCache()).pairs) < 0.05
    assert not verdict(split)[0]


@pytest.mark.slow
def test_a_view_that_the_others_make_needless_is_found():
    takes = group("three_crosses")
    assert EveryViewNeeded.measure(takes[0], takes, SegmentationCache()).verdict()[0]
    by_two = [replace(take, outcome=takes[index // 2 * 2].outcome) for index, take in enumerate(takes)]
    verdict = EveryViewNeeded.measure(by_two[0], by_two, SegmentationCache()).verdict()
    assert verdict == (False, "the other views decide without the view_3")


@pytest.mark.parametrize("outcomes", [2, 4])
def test_each_of_three_choices_alone_says_nothing(outcomes):
    for view, choice in product(range(3), (0, 1)):
        found = Counter(three_way_outcome(each, outcomes) for each in product((0, 1), repeat=3) if each[view] == choice)
        assert found == dict.fromkeys(range(outcomes), 4 // outcomes)


def test_no_eyelet_takes_two_cords():
    lacing = sample_lacing(np.random.default_rng(0), (7, 4), 3, 5)
    for shift in range(3):
        assert len({hole for stitch in lacing.back(shift) for hole in stitch}) == 18
