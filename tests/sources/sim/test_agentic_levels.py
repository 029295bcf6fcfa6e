"""The hard agentic cases, with each outcome worked out again from what a viewer is given."""

import re

import numpy as np
import pytest

from casewright.core.controls import KEYS, STAY
from casewright.definition.phrases import load_phrases
from casewright.sources.sim.actions import GRAVITY
from casewright.sources.sim.recipes.events.relations import described_grid
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS
from staged import SIMULATOR

WAYS = {"to the left of": (0, -1), "to the right of": (0, 1), "above": (-1, 0), "below": (1, 0)}


def hard(name):
    request, recipe = SIMULATOR.trial(name, 1, "hard")
    takes = SIMULATOR.stage(request, SegmentationCache(), recipe)
    assert {take.outcome for take in takes} == set(takes[0].options) and len(takes) == 3
    return takes


def named(take, word):
    return [body for body in take.motion.world.bodies.values() if word in body.name and not body.landmark]


def span(body):
    return body.corners()[:, 0].min(), body.corners()[:, 0].max()


def over(x, take):
    return [name for name, option in take.options.items() if span(option.body)[0] < x < span(option.body)[1]]


def follow(cell, relation):
    count = {"directly": 1, "two": 2, "three": 3}[relation.split()[0]]
    [(down, across)] = (way for words, way in WAYS.items() if relation.endswith(words))
    return cell[0] + count * down, cell[1] + count * across


@pytest.mark.parametrize("shape", [(1, 10), (2, 4), (3, 6)])
@pytest.mark.parametrize("relations", [1, 2])
def test_the_words_lead_to_one_look_alike_and_no_other(shape, relations):
    grid, descriptions = described_grid(np.random.default_rng(0), shape, True, relations)
    for target, description in descriptions.items():
        words = grid.wording(description, "door")
        colour, relation, other = re.fullmatch(r"(\w+) door(?: that is (.+) a (\w+) door)?", words["landmark"]).groups()
        cells = {cell for cell, own in grid.colours.items() if own == colour}
        if relation:
            assert len({follow(cell, words["relation"]) for cell in cells} & set(grid.alike)) > 1
            cells &= {follow(cell, relation) for cell, own in grid.colours.items() if own == other}
        assert [follow(cell, words["relation"]) for cell in cells] == [target]


def test_directions_merge_repeated_keys_and_say_where_the_landmark_is():
    phrases = load_phrases(DEFAULTS)
    keys, bearings = ["W", "W", "left", "left", "W", "right", "D"], [*["ahead"] * 3, *["right"] * 3, "ahead_right"]
    assert phrases.directions(keys, bearings, "shed") == (
        "walk two steps straight ahead, make a quarter turn to the left, then take a step forward, which puts the shed "
        "on your right. Finally, turn 45 degrees right, then take a step to your right, with the shed now ahead on "
        "your right"
    )
    assert len({phrases.directions([key] * n) for key in KEYS if key != STAY for n in range(1, 12)}) == 8 * 11


@pytest.mark.slow
def test_a_shove_spends_its_energy_on_the_table_and_the_sheets():
    for take in hard("shove"):
        setup, slick = take.setup, sum(np.ptp(span(sheet)) for sheet in named(take, "sheet"))
        rough = (setup["speed"] ** 2 / (2 * GRAVITY) - setup["sheet_friction"] * slick) / setup["friction"]
        assert over(take.mover.pose[0, 3] + take.mover.pose[0, 0] * (slick + rough), take) == [take.outcome]


@pytest.mark.slow
def test_a_shot_flies_at_the_speed_that_the_deck_leaves_it():
    for take in hard("ledge_shot"):
        [tower], start = named(take, "tower"), take.mover.pose[:3, 3]
        deck, height = abs(start[0] - tower.pose[0, 3]), 2 * tower.prop.solids[0].size[2]
        reach = np.sqrt((take.setup["speed"] ** 2 - 2 * take.setup["slowing"] * deck) * 2 * height / GRAVITY)
        assert over(tower.pose[0, 3] + tower.pose[0, 0] * reach, take) == [take.outcome]


@pytest.mark.slow
def test_the_beams_own_weight_is_part_of_the_balance():
    for take in hard("seesaw_load"):
        [beam], grams = named(take, "seesaw"), dict(zip(take.setup["tins"], take.setup["grams"], strict=True))
        loads = [(take.setup["beam_grams"], beam), *((grams[tin.name], tin) for tin in named(take, " tin"))]
        moment = sum(mass * round((body.centre - beam.pose[:3, 3]) @ beam.pose[:3, 0] / 0.05) for mass, body in loads)
        assert take.outcome == {-1: "left", 0: "level", 1: "right"}[np.sign(moment)]


@pytest.mark.slow
def test_a_pushed_pendulum_climbs_as_high_as_its_energy_allows():
    for take in hard("pendulum_reach"):
        length = -take.mover.prop.solids[0].pose[2, 3]
        cosine = np.cos(np.radians(take.setup["angle"])) - take.setup["speed"] ** 2 / (2 * GRAVITY * length)
        assert take.result["down"] == sorted(flag.label for flag in named(take, "flag") if flag.pose[2, 2] > cosine)


@pytest.mark.slow
def test_a_stepped_block_topples_once_its_centre_of_mass_is_past_its_edge():
    for take in hard("tilting_board"):
        way, down = 1 if take.setup["side"] == "right" else -1, []
        for block in named(take, "block"):
            solids = block.prop.solids
            x, _, z = np.average([each.pose[:3, 3] for each in solids], 0, [np.prod(each.size) for each in solids])
            if block.prop.size[0] / 2 - way * x < z * np.tan(np.radians(take.setup["angle"])):
                down.append(block.label)
        assert take.result["down"] == sorted(down)


@pytest.mark.slow
def test_a_run_stops_at_the_first_domino_that_is_shorter_than_its_gap():
    takes = hard("domino_run")
    assert all((take.setup, take.route) == (takes[0].setup, takes[0].route) for take in takes)
    for take in takes:
        row = named(take, "domino")
        gaps = np.abs(np.diff([each.pose[0, 3] for each in row]))
        last = next(each for each, gap in zip(row, gaps, strict=False) if each.prop.size[2] < gap)
        assert over(last.pose[0, 3], take) == [take.outcome]
        assert take.route.seconds == 5
