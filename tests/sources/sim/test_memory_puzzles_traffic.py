"""Works out each answer again from the poses of its clip, by the rule that its prompt states. Nothing is rendered."""

from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pytest

from casewright.definition.case_templates import CaseTemplates
from casewright.sources.sim.proofs.memory import Remembered
from casewright.sources.sim.props.highway import LANE
from casewright.sources.sim.recipes.vdr.hanoi_tower import play
from casewright.sources.sim.recipes.vdr.twins import PLACES, to_local
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS
from staged import SIMULATOR

LEVELS = [pytest.param("medium", marks=pytest.mark.slow), "hard"]


def twins(name, difficulty, seed=0):
    request, recipe = SIMULATOR.trial(name, seed, difficulty)
    takes = SIMULATOR.stage(request, SegmentationCache(), recipe)
    assert sorted(take.outcome for take in takes) == sorted(takes[0].options)
    return takes


def frames(take, fps=24):
    return [take.motion.at(frame / fps) for frame in range(round(take.inputs["video"].seconds * fps))]


def named(take, word):
    return [body for body in take.motion.world.bodies.values() if word in body.name.split()]


def front(body, state):
    return (body.corners(state) @ body.pose[:3, 0]).max()


@pytest.mark.parametrize("difficulty", LEVELS)
def test_the_answer_is_where_the_cup_that_covered_the_ball_ends(difficulty):
    for take in twins("shell_game", difficulty):
        states, cups = frames(take), named(take, "cup")
        assert take.options[take.outcome].body is max(cups, key=lambda cup: states[0][cup.name][2, 3])
        ends = {name: states[-1][option.body.name][:2, 3] for name, option in take.options.items()}
        assert "left" in min(ends, key=lambda name: ends[name][0])
        for one, other in combinations(cups, 2):
            assert min(np.linalg.norm((at[one.name] - at[other.name])[:2, 3]) for at in states) > 0.086


@pytest.mark.slow
def test_every_twin_must_share_the_last_frame():
    *alike, last = twins("shell_game", "medium")
    late = {name: np.roll(poses, 400, axis=0) for name, poses in last.motion.poses.items()}
    planted, segmentation = replace(last, motion=replace(last.motion, poses=late)), SegmentationCache()
    assert Remembered.measure(alike[0], [*alike, last], segmentation).verdict()[0]
    assert not Remembered.measure(alike[0], [*alike, planted], segmentation).verdict()[0]


@pytest.mark.parametrize("difficulty", LEVELS)
def test_a_ball_leaves_its_tunnel_after_those_that_entered_before_it(difficulty):
    for take in twins("tunnel_queue", difficulty):
        entries = {}
        for tunnel in named(take, "tunnel"):
            for ball in named(take, "ball"):
                x, y, _ = to_local(take.motion.poses[ball.name][:, :3, 3], tunnel.pose).T
                if (inside := (x > 0) & (abs(y) < 0.03)).any():
                    entries[ball] = tunnel, inside.argmax()
        own, time = entries[take.mover]
        ahead = sum(tunnel is own and entered < time for tunnel, entered in entries.values())
        assert take.outcome == ("first", "second", "third", "fourth")[ahead]


@pytest.mark.parametrize("discs", [1, 3, 4])
def test_the_tower_is_moved_by_the_rules_in_the_fewest_moves(discs):
    game = play((1,) * discs, 1, True, 100)
    for before, after in pairwise(game):
        [disc] = np.flatnonzero(np.subtract(before, after))
        assert not {before[disc], after[disc]} & set(before[:disc])
    assert (len(set(game[-1])), len(game) - 1) == (1, 2**discs - 1)
    assert game[-1] != game[0]


@pytest.mark.parametrize("difficulty", LEVELS)
def test_a_disc_ends_where_the_pattern_of_the_clip_takes_it(difficulty):
    for take in twins("hanoi_tower", difficulty):
        discs = sorted(named(take, "disc"), key=lambda disc: disc.prop.size[0])
        pegs = np.array([take.options[place].body.pose[0, 3] for place in PLACES])
        seen = np.array([[abs(pegs - at[disc.name][0, 3]).argmin() for disc in discs] for at in frames(take, 6)])
        last_moved = np.nonzero(np.diff(seen, axis=0))[1][-1]
        start = seen[0, 0]
        rests = [at[discs[0].name][:3, 3] for at in frames(take)]
        landing = next(now for then, now in pairwise(rests) if now[2] < then[2] - 0.002)
        direction, position = abs(pegs - landing[0]).argmin() - start, list(seen[-1])
        for _ in range(("two", "three", "four", "five").index(take.setup["moves_left"]) + 2):
            if last_moved:
                last_moved, position[0] = 0, (position[0] + direction) % 3
            else:
                [(last_moved, peg)] = [
                    (disc, peg)
                    for disc in range(1, len(discs))
                    for peg in {0, 1, 2} - {position[disc]}
                    if not {peg, position[disc]} & set(position[:disc])
                ]
                position[last_moved] = peg
        assert take.outcome == PLACES[position[discs.index(take.mover)]]


@pytest.mark.parametrize("difficulty", LEVELS)
def test_no_marble_passes_through_a_blade_or_another_marble(difficulty):
    for take in twins("switch_maze", difficulty):
        places = [take.motion.poses[marble.name][::5, :3, 3] for marble in named(take, "marble")]
        for switch in named(take, "switch"):
            poses = take.motion.poses[switch.name][::5]
            middle = poses[:, :3, 3] - poses[:, :3, 0] * switch.prop.size[0] * 0.4
            assert min(np.linalg.norm((each - middle)[:, :2], axis=1).min() for each in places) > 0.022
        for one, other in combinations(places, 2):
            assert np.linalg.norm(one - other, axis=1).min() > 0.047
        low, high = (bay := take.options[take.outcome].body).prop.bounds[:, :2]
        rest = to_local(take.motion.position(take.mover), bay.pose)[:2]
        assert (low < rest).all()
        assert (rest < high).all()


@pytest.mark.parametrize("difficulty", LEVELS)
def test_a_vehicle_takes_the_queue_that_its_prompt_names_and_touches_no_other(difficulty):
    for take in twins("lane_choice", difficulty):
        last, vehicles = frames(take)[-1], take.motion.world.moving
        lanes = [round(last[car.name][1, 3] / LANE) + 1 for car in vehicles if car is not take.mover]
        lengths = np.bincount(lanes, minlength=3)
        [lane] = np.flatnonzero(lengths == (min if take.setup["queue"] == "shortest" else max)(lengths))
        assert take.outcome.split()[-1] == ("right", "on", "left")[lane]
        for one, other in combinations(vehicles, 2):
            own, places = take.motion.poses[one.name], take.motion.poses[other.name][:, :3, 3]
            offsets = np.einsum("tij,ti->tj", own[:, :3, :2], places - own[:, :3, 3])
            assert (abs(offsets) > (one.prop.size + other.prop.size)[:2] / 2 - 0.2).any(1).all()


@pytest.mark.parametrize("difficulty", LEVELS)
def test_the_first_to_reach_its_line_without_overshooting_crosses_first(difficulty):
    for take in twins("first_across", difficulty):
        arrivals = {}
        for vehicle in take.motion.world.moving:
            fronts = np.array([front(vehicle, at) for at in frames(take, 12)])
            if fronts.max() < fronts[-1] + 1:
                arrivals[vehicle.label] = np.argmax(fronts > fronts[-1] - 0.3) / 12
        assert len(arrivals) == 3 - take.setup["overshoots"]
        assert arrivals.pop(take.outcome) < min(arrivals.values()) - 0.7


@pytest.mark.parametrize("difficulty", LEVELS)
def test_a_vehicle_stops_beside_the_one_that_had_its_speed_between_the_lines(difficulty):
    for take in twins("braking_distance", difficulty):
        first, second = sorted(line.pose[0, 3] for line in named(take, "line"))
        speeds = {}
        for vehicle in take.motion.world.moving:
            fronts = np.array([front(vehicle, at) for at in frames(take, 10)])
            speeds[vehicle] = np.diff(fronts[(first < fronts) & (fronts < second)]).mean()
        own = speeds.pop(take.mover)
        assert own == pytest.approx(speeds.pop(take.options[take.outcome].body), rel=0.01)
        assert all(abs(np.log(own / other)) > 0.2 for other in speeds.values())


@pytest.mark.parametrize(
    ("name", "setup"),
    [
        ("shell_game", {"ball": "red ball"}),
        ("tunnel_queue", {}),
        ("hanoi_tower", {}),
        ("switch_maze", {}),
        ("lane_choice", {"vehicle": "red car"}),
        ("first_across", {"one": "blue van", "another": "red car"}),
        ("braking_distance", {"vehicle": "red car"}),
    ],
)
def test_a_case_without_the_keys_of_the_harder_levels_can_be_worded(name, setup):
    templates, setup = CaseTemplates(DEFAULTS), {"place": "kitchen", **setup}
    assert len(set(templates.prompts(name, setup))) == 4
    assert "ENDING" in templates.answer(name, setup, {"ending": "ENDING"})
