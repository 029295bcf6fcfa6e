"""A category's foregrounds bound its answers. Nothing here is rendered."""

from dataclasses import replace

import pytest

from casewright.core.errors import InputError
from casewright.definition.taxonomy import Taxonomy
from casewright.sources.sim.companions import Companions
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import SegmentationCache
from staged import SIMULATOR, TAXONOMY

PLACES = {name: place for place, index in SIMULATOR.recipe_indexes.items() for name in index.foregrounds}
# Every recipe that can be given several foregrounds, but for the walks, whose answers are about all that is in view.
SEVERAL = {
    name: listed
    for index in SIMULATOR.recipe_indexes.values()
    for name, listed in index.foregrounds.items()
    if len(listed) > 1 and RECIPES.get(name).ground != "floor"
}
PAIRED = [name for name in SEVERAL if RECIPES.get(name).partners]


def simulator(root, name, listed):
    (root / "taxonomy").mkdir(exist_ok=True)
    suite, category = PLACES[name]
    (root / "taxonomy" / "recipes.yaml").write_text(f"{suite}: {{{category}: {{{name}: {list(listed)}}}}}")
    return Simulator(Taxonomy.load(root))


def named(takes, things):
    """Return those of the things that the takes' answers can name."""
    words = " ".join(f"{take.outcome} {take.target} {take.setup} {take.result}" for take in takes)
    nouns = {thing: thing.removesuffix("_door").rpartition("_")[2] for thing in things}
    return {thing for thing, noun in nouns.items() if noun in words.replace("'", " ").split()}


def fewest(name):
    """Return the shortest list that a recipe takes, from the end of its default list."""
    *_, last = (thing for thing in SEVERAL[name] if thing != "milk_carton")  # which is never a scene's foreground
    partners = RECIPES.get(name).partners.get(last)
    return [last, partners[0]] if partners else [last, SEVERAL[name][0]] if name == "tip_over" else [last]


def test_the_theme_is_preferred_and_the_list_is_binding():
    companions = Companions(unlisted={"a"}, preferred={"a", "c"})
    assert (companions.among("abc"), companions.left_out) == (["c"], {"a", "b"})
    assert Companions(unlisted={"a"}, preferred={"a"}).among("abc") == ["b", "c"]
    assert Companions(unlisted=companions.left_out).among("abc") == ["c"]


def test_the_default_lists_leave_nothing_out_of_a_recipe_that_picks_further_things():
    assert len(PAIRED) == 7
    assert all(set(SEVERAL[name]) == set(RECIPES.get(name).foregrounds) for name in (*PAIRED, "first_across"))
    assert "sound" not in TAXONOMY.axes.foreground["milk_carton"].affords


@pytest.mark.parametrize(
    ("name", "listed", "message"),
    [
        ("sounding_alert", ["kettle"], "kettle needs a second. Add alarm_clock, telephone, desk_bell, smoke_alarm or"),
        ("sounding_alert", ["alarm_clock", "telephone"], "telephone would sound too like it"),
        ("sounding_alert", ["desk_bell", "microwave"], "differ too much in size"),
        ("knock_over", ["bottle", "mug"], "Add tin_can, wooden_block or milk_carton"),
        ("heard_job", ["saw"], "Add hammer or power_drill"),
    ],
)
def test_too_few_things_are_refused(tmp_path, name, listed, message):
    with pytest.raises(InputError, match=rf"recipes.yaml, \w+.\w+.{name}: .*{message}"):
        simulator(tmp_path, name, listed)


@pytest.mark.slow
@pytest.mark.parametrize("name", SEVERAL)
def test_answers_name_only_the_listed_things(tmp_path, name):
    listed = fewest(name)
    narrow = simulator(tmp_path, name, listed)
    request, recipe = narrow.trial(name, 1)
    takes = narrow.stage(request, SegmentationCache(), recipe)
    found = named(takes, SEVERAL[name])
    assert found <= set(listed)
    assert len(found) == 2 or name not in PAIRED


@pytest.mark.slow
def test_without_the_limit_other_things_are_named_and_a_theme_steers_them():
    request, recipe = SIMULATOR.trial("knock_over", 1)
    request = replace(request, scene=request.scene.replace(foreground="bottle"))

    def things(**changes):
        return named(SIMULATOR.stage(replace(request, **changes), SegmentationCache(), recipe), recipe.foregrounds)

    other = min({"tin_can", "wooden_block", "milk_carton"} - things())
    assert things(where={"foreground": ("bottle", other)}) == {"bottle", other}
