"""Scene assignment covers pairs of axis values, and the measure of coverage is exact."""

from functools import cache
from itertools import combinations, product
from math import ceil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.definition.taxonomy import Taxonomy
from casewright.sampling.coverage import measure_coverage, most_pairs
from casewright.sampling.scene_assignment import CategoryScenes, SceneAssignment
from casewright.sampling.scenes import SceneSampler
from casewright.workspace.defaults import DEFAULTS

TAXONOMY = Taxonomy.load(DEFAULTS)
TRAFFIC, POURING = ("VDR", "traffic"), ("MSR", "pouring")


@cache
def category_scenes():
    return {
        (suite, name): CategoryScenes(
            SceneSampler(TAXONOMY.axes, category), ceil(category.usual / category.group), TAXONOMY.suites[suite].scoring
        )
        for suite, categories in TAXONOMY.categories.items()
        for name, category in categories.items()
    }


def assignment(*places, seed=0):
    return SceneAssignment(seed, {place: category_scenes()[place] for place in places or category_scenes()})


def pairs_in(scenes):
    return {pair for scene in scenes for pair in combinations(scene, 2)}


def every_scene(place):
    sampler = category_scenes()[place].scenes
    return [sampler.draw(index) for index in range(len(sampler))]


def test_the_papers_quotas_cover_95_percent_where_random_sampling_does_not():
    whole, quotas = assignment(), TAXONOMY.preset("paper")
    chosen = {}
    for (suite, name), category in category_scenes().items():
        if suite not in quotas:
            continue
        groups = ceil(quotas[suite][name] / TAXONOMY.categories[suite][name].group)
        chosen[f"{suite}/{name}"] = category.scenes, [whole.scene((suite, name), slot) for slot in range(groups)]
    found = measure_coverage(chosen)
    assert found.whole.pairs == len(pairs_in(scene for _, scenes in chosen.values() for scene in scenes))
    assert found.whole.random_share < 0.8
    assert all(0.95 <= each.share <= 1 for each in (found.whole, *found.categories.values()))


def test_a_category_covers_every_pair_in_the_end_with_feasible_scenes_only():
    planned, feasible = assignment(TRAFFIC), every_scene(TRAFFIC)
    scenes = [planned.scene(TRAFFIC, slot) for slot in (*range(150), 99_999)]
    assert set(scenes) <= set(feasible)
    assert pairs_in(scenes) == pairs_in(feasible)
    found = measure_coverage({"all": (category_scenes()[TRAFFIC].scenes, scenes)}).whole
    assert (found.pairs, found.possible) == (len(pairs_in(feasible)),) * 2
    foregrounds = {scene.foreground for scene in feasible}
    assert {scene.foreground for scene in scenes[: len(foregrounds)]} == foregrounds


def test_one_scene_repeated_or_no_longer_feasible_covers_little():
    sampler = category_scenes()[TRAFFIC].scenes
    assert measure_coverage({"same": (sampler, [sampler.draw(0)] * 2)}).whole.share == 0.5
    assert measure_coverage({"gone": (sampler, [sampler.draw(0).replace(environment="moon")])}).whole.pairs == 10
    assert measure_coverage({"none": (sampler, [])}) is None


def test_a_scene_depends_on_the_seed_and_not_on_what_else_was_asked_for():
    asked = list(product((TRAFFIC, POURING), range(12), (0, 4)))

    def scenes(order, seed=0):
        planned = assignment(TRAFFIC, POURING, seed=seed)
        return {each: planned.scene(*each) for each in order}

    assert scenes(asked) == scenes(asked[::-1]) != scenes(asked, seed=1)
    assert scenes(asked[-1:]).items() < scenes(asked).items()


def test_a_rejected_slot_keeps_its_scene_and_then_moves_away_by_degrees():
    planned = assignment(POURING)
    tried = [planned.scene(POURING, 1, attempt) for attempt in range(30)]
    changed = [{axis for axis, _ in set(scene) - set(tried[0])} for scene in tried]
    assert changed[:4] == [set(), set(), set(), {"density"}]
    assert "environment" in changed[4] and "foreground" in changed[5]
    assert max(map(len, changed[:15])) <= 3 < max(map(len, changed[15:]))
    assert set(tried) <= set(every_scene(POURING))


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sets(st.integers(0, 4), min_size=1), st.integers(1, 2)), min_size=1, max_size=3))
def test_the_bound_is_what_the_best_choice_reaches(categories):
    feasible = np.array([[pair in open_to for pair in range(5)] for open_to, _ in categories])
    choices = product(*(open_to for open_to, groups in categories for _ in range(groups)))
    assert most_pairs(feasible, [groups for _, groups in categories]) == max(len(set(each)) for each in choices)


@pytest.mark.parametrize(("groups", "most"), [([3, 1], 3), ([1, 3], 2), ([2, 9], 3)])
def test_a_flexible_category_makes_way_for_one_that_has_no_choice(groups, most):
    assert most_pairs(np.array([[True, True, True], [True, False, False]]), groups) == most
