"""The VDR `physics` and `synthetic` recipes. Each answer is worked out again from what the clip alone shows."""

from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from casewright.definition.case_templates import CaseTemplates
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipes.vdr import hidden_mirrors, ring_races
from casewright.sources.sim.recipes.vdr.courses import Course, aim_is_uninformative
from casewright.sources.sim.recipes.vdr.twins import last_frame_at
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS
from staged import SIMULATOR


@cache
def hard(name):
    request, recipe = SIMULATOR.trial(name, 0, "hard")
    return SIMULATOR.stage(request, SegmentationCache(), recipe)


def filmed(take, body, frames):
    """A body's place in each of the clip's last frames."""
    end = last_frame_at(take.inputs["video"].seconds)
    return np.array([take.motion.at(end - back / 24)[body.name][:3, 3] for back in range(frames)][::-1])


def last_step(take):
    """The mover's last (x, y), and its direction."""
    before, after = filmed(take, take.mover, 2)[:, :2]
    return after, (after - before) / np.linalg.norm(after - before)


def nearest(take, place, state=None):
    """The outcome whose body is nearest to a place, and its distance."""
    poses = {name: (state or {}).get(each.body.name, each.body.pose) for name, each in take.options.items()}
    gap, name = min((np.linalg.norm(pose[:2, 3] - place), name) for name, pose in poses.items())
    return name, gap


@pytest.mark.slow
def test_the_skittle_that_falls_is_the_only_one_near_the_ball_after_two_rebounds():
    for take in hard("skittle_shot"):
        table, (place, way) = take.motion.world.bodies["skittle table"], last_step(take)
        reach, turns = table.prop.size[:2] / 2 - 0.04 - BALL_RADIUS, 0  # the rails are 4 cm wide
        while nearest(take, place)[1] > 0.11:
            place = place + way * 0.001
            beyond = (place - table.pose[:2, 3]) * np.sign(way) > reach
            way, turns = np.where(beyond, -way, way), turns + beyond.sum()
        assert (nearest(take, place)[0], turns) == (take.outcome, 2)


@pytest.mark.slow
def test_the_struck_ball_goes_to_the_pen_on_the_line_of_centres():
    for take in hard("cut_shot"):
        place, way = last_step(take)
        spots = np.array([body.pose[:2, 3] for body in take.motion.world.moving if body is not take.mover])
        while (gaps := np.linalg.norm(spots - place, axis=1)).min() > 2 * BALL_RADIUS:
            place = place + way * 0.0005
        struck = spots[gaps.argmin()]
        pen, gap = nearest(take, struck + (struck - place) / gaps.min() * 0.28)
        assert pen == take.outcome
        assert gap < 0.04


@pytest.mark.slow
def test_the_ball_lands_in_the_bucket_that_the_turntable_brings_under_its_parabola():
    for take in hard("bucket_lob"):
        times, flight = np.arange(-47, 1) / 24, filmed(take, take.mover, 48)
        lands = np.roots(np.polyfit(times, flight[:, 2] - take.mover.pose[2, 3], 2)).max()
        hub, gaps = take.motion.world.bodies["turntable"].pose[:2, 3], {}
        spot = (np.polyval(np.polyfit(times, flight[:, :2], 1), lands) - hub) @ (1, 1j)
        for name, option in take.options.items():
            before, after = (filmed(take, option.body, 7)[[0, -1], :2] - hub) @ (1, 1j)
            gaps[name] = abs(after * (after / before) ** (lands * 4) - spot)
        assert [name for name, gap in gaps.items() if gap < 0.1] == [take.outcome]


def test_the_clip_explains_every_cover_on_the_way_to_the_solid():
    rules = hidden_mirrors.MirrorRules((8, 6), covers=5, shown=13, revisits=2, turns=4)
    puzzle = hidden_mirrors.find_puzzle(np.random.default_rng(0), rules, 4)
    solids = {route[-1] for route in puzzle.routes}
    assert len(solids) == 4
    assert len({tuple(route[12:14]) for route in puzzle.routes}) == 1
    for route in puzzle.routes:
        steps = np.diff(route[:14], axis=0)
        learnt = {point: before * after for point, (before, after) in zip(route[1:13], pairwise(steps), strict=True)}
        assert not solids.intersection(route[:14])
        point, way, revisits = route[13], steps[-1], 0
        while point not in solids:
            point = tuple(np.add(point, way).tolist())
            at_rim = np.where((np.array(point) == 0) | (np.array(point) == rules.size), -1, 1)
            way, revisits = (
                way * (learnt[point] if point in puzzle.covers else at_rim),
                revisits + (point in puzzle.covers),
            )
        assert point == route[-1]
        assert revisits >= 2


@pytest.mark.parametrize(("solids", "swaps"), [(2, 0), (3, 1), (4, 2)])
def test_small_steps_bring_each_race_to_its_own_sector(solids, swaps):
    races = ring_races.converging_races(np.random.default_rng(1), ring_races.RaceRules(3, solids, swaps, 16), 3)
    clips, sectors = [race.run(3) for race in races], []
    for clip in clips:
        angles, speeds = clip.angles[-1], clip.speeds.copy()
        assert angles == pytest.approx(clips[0].angles[-1])
        while angles[0] + 360 - angles[-1] > 16 and (solids > 2 or angles[1] - angles[0] > 16):
            for at in np.flatnonzero((np.diff(angles) < 16) & (np.diff(speeds) < 0)):
                speeds[[at, at + 1]] = speeds[[at + 1, at]]
            angles = angles + speeds * 0.005
        sectors.append(round(angles[0] / 120) % 3)
    assert sectors == [race.run(10).sector(3) for race in races]
    assert sorted(sectors) == [0, 1, 2]


@pytest.mark.parametrize(("yaws", "fair"), [((20, 15), True), ((20, -20), False), ((-20, 20), False)])
def test_aims_that_point_at_all_their_targets_or_at_none_are_informative(yaws, fair):
    courses, targets = [Course(np.zeros(2), yaw, 1) for yaw in yaws], np.array([(1, 0.3, 0), (1, -0.3, 0)])
    assert aim_is_uninformative(Camera.facing((0, 0, 0), 3, 90, -60), courses, 0, targets) == fair


@pytest.mark.parametrize(
    ("name", "setup"),
    [
        ("skittle_shot", {"cushions": True}),
        ("bucket_lob", {"turntable": True}),
        ("mirror_bounce", {"covers": 4}),
        ("ring_chase", {"bumper": "purple cube"}),
    ],
)
def test_every_prompt_adds_its_levels_rule_and_renders_without_it(name, setup):
    templates, stored = CaseTemplates(DEFAULTS), {"place": "kitchen", "chaser": "white cube", "leader": "black cube"}
    for plain, ruled in zip(templates.prompts(name, stored), templates.prompts(name, stored | setup), strict=True):
        assert len(ruled) > len(plain) + 40
