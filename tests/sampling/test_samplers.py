from hypothesis import given
from hypothesis import strategies as st

from casewright.core.case import AXES
from casewright.core.config import BuildConfig
from casewright.core.workspace import DEFAULTS
from casewright.sampling.probes import plan_slots, share_out
from casewright.sampling.scenes import SceneSampler
from casewright.sampling.taxonomy import Category, Taxonomy, Value

TAXONOMY = Taxonomy.load(DEFAULTS)


def scenes(category, shown=None):
    sampler = SceneSampler(TAXONOMY.axes, category, shown)
    return [sampler.draw(index) for index in range(len(sampler))]


def test_the_taxonomy_has_the_papers_categories_and_totals():
    assert [len(TAXONOMY.categories[suite]) for suite in ("agentic", "MSR", "ADR", "VDR", "AVIR")] == [6, 10, 6, 8, 5]
    totals = {suite: sum(quotas.values()) for suite, quotas in TAXONOMY.preset("paper").items()}
    assert totals == {"agentic": 330, "MSR": 200, "ADR": 146, "VDR": 100, "AVIR": 71}


def test_only_compatible_scenes_that_afford_the_probe_are_drawn():
    drift = scenes(TAXONOMY.categories["agentic"]["drift_resistance"])
    assert {scene.perspective for scene in drift} == {"first_person"}
    assert {scene.density for scene in drift} == {"sparse", "moderate"}
    assert {scene.environment for scene in drift if scene.foreground == "fridge"} == {"kitchen"}
    assert {scene.midground for scene in drift if scene.environment == "kitchen"} == {"open_floor"}
    assert "mug" not in {scene.foreground for scene in drift}


def test_a_value_can_block_what_another_affords():
    axes = TAXONOMY.axes.replace(density={"sparse": Value(), "cluttered": Value(blocks=("route",))})
    sampler = SceneSampler(axes, Category(about="", needs=("route",)))
    assert {sampler.draw(index).density for index in range(len(sampler))} == {"sparse"}


def test_a_source_limits_the_values_and_an_impossible_probe_has_no_scene():
    shown = {axis: list(TAXONOMY.axes.of(axis)) for axis in AXES} | {"environment": ["beach"]}
    assert {scene.environment for scene in scenes(Category(about="", needs=("route",)), shown)} == {"beach"}
    assert scenes(Category(about="", needs=("support",)), shown) == []


@given(
    st.integers(1, 200),
    st.dictionaries(st.sampled_from("abcd"), st.tuples(st.integers(1, 99), st.sampled_from([1, 2, 4])), min_size=1),
)
def test_a_count_is_met_in_whole_groups_and_a_larger_one_takes_nothing_away(count, categories):
    weights, sizes = ({name: pair[index] for name, pair in categories.items()} for index in (0, 1))
    groups, more = share_out(count, weights, sizes), share_out(count + 1, weights, sizes)
    assert count <= sum(groups[name] * sizes[name] for name in groups) < count + max(sizes.values())
    assert all(more[name] >= groups[name] for name in groups)


def test_families_are_drawn_in_the_presets_proportions_with_spares_on_top():
    build = BuildConfig(seed=0, preset="agentic", counts={"agentic": 165}, spares=1)
    slots = [slot for slot in plan_slots(TAXONOMY, build, lambda *_: 1) if slot.category == "exploratory_transition"]
    assert [slot.spare for slot in slots] == [False] * 54 + [True]
