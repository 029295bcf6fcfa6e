"""The default taxonomy, the scene sampler, and the division of quotas into slots."""

from itertools import accumulate, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casewright.core.case import AXES, Scene
from casewright.core.config import BuildConfig
from casewright.definition.taxonomy import AxisValue, Category, Taxonomy
from casewright.sampling.scenes import SceneSampler
from casewright.sampling.slots import Slot, apportion_cases, plan_slots
from casewright.sources.vision.briefs import load_briefs
from casewright.workspace.defaults import DEFAULTS

TAXONOMY = Taxonomy.load(DEFAULTS)


def scenes(category, shown=None):
    sampler = SceneSampler(TAXONOMY.axes, category, shown)
    return [sampler.draw(index) for index in range(len(sampler))]


def test_the_taxonomy_has_the_papers_categories_and_totals():
    assert [len(TAXONOMY.categories[suite]) for suite in ("agentic", "MSR", "ADR", "VDR", "AVIR")] == [6, 10, 6, 8, 5]
    totals = {suite: sum(quotas.values()) for suite, quotas in TAXONOMY.preset("paper").items()}
    assert totals == {"agentic": 330, "MSR": 200, "ADR": 146, "VDR": 100, "AVIR": 71}
    assert list(TAXONOMY.preset("agentic")["agentic"].values()) == [108, 51, 66, 34, 34, 37]
    assert TAXONOMY.preset("paper") == TAXONOMY.preset("agentic") | TAXONOMY.preset("omni")
    assert sum(sum(quotas.values()) for quotas in TAXONOMY.preset("omni").values()) == 517


def test_the_taxonomy_is_broad_and_every_value_and_idea_can_be_drawn():
    axes, briefs, drawn = TAXONOMY.axes, load_briefs(TAXONOMY), [set() for _ in range(3)]
    assert all(len(axes.of(axis)) >= least for axis, least in zip(AXES, (40, 100, 15, 3, 5, 2), strict=True))
    for suite in TAXONOMY.preset("paper"):
        for name, category in TAXONOMY.categories[suite].items():
            sampler, ideas = SceneSampler(axes, category), briefs[suite][name].ideas
            used = [{sampler.names[at][value] for value in set(sampler.settings[:, at].tolist())} for at in range(3)]
            assert len(used[0]) >= 12, name
            assert len({idea.shows for idea in ideas}) >= 3, name
            assert all(any(idea.is_for(axes, each) for each in used[1]) for idea in ideas), name
            drawn = [*map(set.union, drawn, used)]
    assert drawn == [set(axes.of(axis)) for axis in AXES[:3]]


@pytest.mark.parametrize(
    ("axis", "name", "place", "fits"),
    [
        ("foreground", "cow", "pasture", True),  # by a tag
        ("foreground", "cow", "laboratory", False),
        ("foreground", "smoke_alarm", "library", True),  # by a setting
        ("foreground", "smoke_alarm", "forest", False),
        ("midground", "shoreline", "beach", True),  # by name
        ("midground", "shoreline", "kitchen", False),
    ],
)
def test_a_value_fits_by_tag_setting_or_name(axis, name, place, fits):
    assert TAXONOMY.axes.fits(axis, name, place) == fits


def test_the_sampler_has_exactly_the_scenes_that_a_plain_search_finds():
    axes = TAXONOMY.axes.replace(density={"sparse": AxisValue(fits=("indoor",)), "cluttered": AxisValue()})
    category = Category(about="", needs=("sound", "support", "drawn"))
    shown = {axis: sorted(axes.of(axis))[::step] for axis, step in zip(AXES, (9, 13, 3, 1, 1, 1), strict=True)}
    expected = [
        Scene(**dict(zip(AXES, names, strict=True)))
        for names in product(*shown.values())
        if all(axes.fits(axis, name, names[0]) for axis, name in zip(AXES, names, strict=True))
        if set(category.needs) <= {w for axis, n in zip(AXES, names, strict=True) for w in axes.of(axis)[n].affords}
    ]
    sampler = SceneSampler(axes, category, shown)
    assert [sampler.draw(index) for index in range(len(sampler))] == expected != []


def test_only_compatible_scenes_that_afford_the_probe_are_drawn():
    drift = scenes(TAXONOMY.categories["agentic"]["drift_resistance"])
    assert {scene.perspective for scene in drift} == {"first_person"}
    assert {scene.density for scene in drift} == {"sparse", "moderate"}
    assert {scene.environment for scene in drift if scene.foreground == "fume_hood"} == {"laboratory"}
    assert {scene.midground for scene in drift if scene.environment == "kitchen"} == {"open_floor"}
    assert "mug" not in {scene.foreground for scene in drift}


def test_a_value_can_block_what_another_affords():
    axes = TAXONOMY.axes.replace(density={"sparse": AxisValue(), "cluttered": AxisValue(blocks=("route",))})
    sampler = SceneSampler(axes, Category(about="", needs=("route",)), {"environment": ["beach"]})
    assert {sampler.draw(index).density for index in range(len(sampler))} == {"sparse"}


def test_a_source_limits_the_values_and_an_impossible_probe_has_no_scene():
    shown = {axis: list(TAXONOMY.axes.of(axis)) for axis in AXES} | {"environment": ["beach"]}
    assert {scene.environment for scene in scenes(Category(about="", needs=("landmark",)), shown)} == {"beach"}
    assert scenes(Category(about="", needs=("instrument",)), shown | {"foreground": ["piano", "mug"]}) == []


@given(
    st.integers(1, 200),
    st.dictionaries(
        st.sampled_from("abcd"),
        st.tuples(st.integers(1, 99), st.sampled_from([(1,), (2, 2, 3), (4, 4, 9)])),
        min_size=1,
    ),
)
def test_a_count_is_met_in_whole_groups_and_a_larger_one_takes_nothing_away(count, categories):
    weights, sizes = ({name: pair[index] for name, pair in categories.items()} for index in (0, 1))
    cases, more = (apportion_cases(n, weights, lambda name, at: (sizes[name] * 201)[at]) for n in (count, count + 1))
    assert count <= sum(cases.values()) < count + max(map(max, sizes.values()))
    assert all(cases[name] in accumulate(sizes[name] * 200, initial=0) for name in cases)
    assert all(more[name] >= cases[name] for name in cases)


def test_families_are_drawn_in_the_presets_proportions_with_spares_on_top():
    build = BuildConfig(seed=0, preset="agentic", counts={"agentic": 165}, spares=1)
    slots = [
        slot
        for slot in plan_slots(TAXONOMY, build, lambda *place: Slot(*place, 1))
        if slot.category == "exploratory_transition"
    ]
    assert [slot.spare for slot in slots] == [False] * 54 + [True]


def test_no_category_gets_a_second_group_while_another_has_none():
    assert apportion_cases(12, {"a": 30, "b": 26, "c": 1}, lambda *_: 4) == {"a": 4, "b": 4, "c": 4}
