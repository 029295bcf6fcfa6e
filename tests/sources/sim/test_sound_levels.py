"""The levels of the recipes that pair a picture with a sound. Nothing here is rendered."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from casewright.definition.case_templates import CaseTemplates
from casewright.definition.taxonomy import Taxonomy
from casewright.sources.sim.audio import alarms, elements
from casewright.sources.sim.audio.distance import intervals
from casewright.sources.sim.audio.turns import as_turn
from casewright.sources.sim.levels import Level
from casewright.sources.sim.proofs.audibility import TellsApart
from casewright.sources.sim.recipes.adr.lineup import choose_kinds, choose_sizes
from casewright.sources.sim.recipes.adr.turns import RULES
from casewright.sources.sim.room import Stage
from casewright.sources.sim.settings import SimSettings
from casewright.sources.sim.sound import between
from casewright.sources.sim.source import Simulator, validate
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS
from staged import SIMULATOR, TAXONOMY

NAMES = [name for (suite, _), index in SIMULATOR.recipe_indexes.items() if suite == "ADR" for name in index.foregrounds]


@cache
def hard_alerts():
    request, recipe = SIMULATOR.trial("sounding_alert", 0, "hard")
    return SIMULATOR.stage(request, SegmentationCache(), recipe)


def turns_of(take):
    sound = take.inputs["audio"]
    return np.array_split(between(sound.samples, *sound.cue), len(take.result["order"]))


@pytest.mark.parametrize(
    ("rule", "order", "picked"),
    [
        ("first", "bca", "b"),
        ("second", "bca", "c"),
        ("last", "bca", "a"),
        ("last_to_start", "abacdb", "d"),
        ("first_to_stop", "abcadb", "c"),
        ("before_repeat", "abcbda", "c"),
    ],
)
def test_a_rule_picks_what_its_words_say(rule, order, picked):
    assert RULES[rule][1](tuple(order)) == picked


@pytest.mark.parametrize("make", [elements.fire, elements.running_water, lambda rng, _: alarms.bell(rng, 2000, 0.5)])
def test_a_smaller_copy_is_measured_as_higher(make):
    sound = make(np.random.default_rng(0), 1.7)
    above = intervals([as_turn(sound, speed, 1.6) for speed in (1.36, 1, 1)])
    assert above.tolist() == [[0, 5, 5], [-5, 0, 0], [-5, 0, 0]]


def test_a_later_limit_on_sizes_is_used_only_if_the_earlier_cannot_be_met():
    scene = SIMULATOR.trial("knock_over")[0].scene.replace(foreground="mug")
    stage = replace(Stage.of(SimSettings.load(TAXONOMY), scene, 0), level=Level(4, 2, {"sizes": [[3, 1], [2, 2]]}))
    kinds = choose_kinds(stage, {"mug": ["tin_can"], "tin_can": ["mug"]})
    for limits in ([{"mug": 1}, {"tin_can": 1}], [{"mug": 1, "tin_can": 1}, {"mug": 1}]):
        assert sorted(thing.name for thing in choose_sizes(stage, kinds, limits)) == ["mug", *["tin_can"] * 3]


@pytest.mark.slow
def test_the_thing_that_looks_larger_is_heard_lower():
    take = hard_alerts()[0]
    seen = SegmentationCache().view(take.motion.world, take.camera).sightings
    pitches = {
        label: np.abs(np.fft.rfft(turn)).argmax()
        for label, turn in zip(take.result["order"], turns_of(take), strict=True)
        if "smoke alarm" in label
    }
    assert len(pitches) == 3
    assert sorted(pitches, key=pitches.get) == sorted(pitches, key=lambda label: -seen[label].pixels)


@pytest.mark.slow
def test_twins_hear_the_same_turns_and_only_their_order_proves_the_outcome():
    take, *twins = hard_alerts()
    assert TellsApart.measure(take, [take], SegmentationCache()).verdict()[0]
    for twin in twins:
        assert sorted(twin.result["order"]) == sorted(take.result["order"])
        dubbed = replace(take, inputs=twin.inputs)
        assert not TellsApart.measure(dubbed, [dubbed], SegmentationCache()).verdict()[0]


@pytest.mark.parametrize("name", NAMES)
def test_every_prompt_states_the_rule_and_what_size_does(name):
    setup = {"place": "garden", "kinds": ["two drums"], "turns": "six", "rule": "is heard last"}
    sized, plain = (CaseTemplates(DEFAULTS).prompts(name, {**setup, "sized": each}) for each in (True, False))
    assert all("is heard last" in prompt and "size" in prompt for prompt in sized)
    assert not any("size" in prompt for prompt in plain)


@pytest.mark.slow
def test_a_list_of_two_things_builds_a_hard_group_about_only_those(tmp_path):
    (tmp_path / "taxonomy").mkdir()
    (tmp_path / "taxonomy" / "recipes.yaml").write_text("ADR: {nature: {stirring_element: [umbrella, windsock]}}")
    narrow, segmentation = Simulator(Taxonomy.load(tmp_path)), SegmentationCache()
    request, recipe = narrow.trial("stirring_element", 0, "hard")
    takes = narrow.stage(request, segmentation, recipe)
    last = validate(TAXONOMY.suites["ADR"], recipe, takes, segmentation, "hard")[0][-1]
    assert last.passed, last.reason
    assert sorted(take.outcome.split()[-1] for take in takes) == ["umbrella", *["windsock"] * 3]
