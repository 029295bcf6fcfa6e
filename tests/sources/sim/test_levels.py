"""The claims of a recipe with levels, each with a control that must fail it, and the levels that a category gets."""

from dataclasses import replace

import numpy as np
import pytest

import casewright
from casewright import sim
from casewright.io.documents import load_yaml
from casewright.sources.sim.proofs.shortcuts import NoShortcut, Offered, ThreeOutcomes
from casewright.sources.sim.proofs.timing import INPUT_SECONDS, Timely
from casewright.sources.sim.recipe_index import RecipeIndex
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.shortcut_solvers import guesses
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.usable_levels import usable_levels
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.workspace import Workspace
from helpers import replace_in
from staged import SIMULATOR, TAXONOMY, own_taxonomy, staged

CAMERA = sim.Camera.facing((0, 0, 0), 2.5, 90, -70)
PLACES = {"left": (-0.6, 0.3), "middle": (0.05, 0.1), "right": (0.6, 0.3)}


def block(world, name, at, side, moves=None):
    prop = sim.Prop(name)
    prop.box((side, side, side), (0, 0, side / 2), sim.materials.WHITE)
    return world.place(prop, (*at, 0), moves=moves)


def rolled(outcome, start, end, seconds=3.0, rests=0.0, decided_at=4.0):
    """A take in which a ball goes from one point to another, among three blocks of which the right is the largest."""
    world = sim.World()
    options = {
        name: sim.Option({}, block(world, name, at, 0.25 if name == "right" else 0.12)) for name, at in PLACES.items()
    }
    ball = block(world, "ball", start, 0.06, "driven")
    shares = (sim.ticks(seconds) / (seconds - rests - 1 / 24)).clip(0, 1)[:, None]
    motion = sim.Motion(world, {"ball": sim.track(np.add(start, shares * np.subtract(end, start)), 0)})
    clip, ending = sim.Clip(motion, CAMERA, seconds), sim.Still(world, CAMERA)
    return sim.Take(
        motion, CAMERA, {"video": clip}, ending, outcome, {}, {}, decided_at=decided_at, options=options, mover=ball
    )


def verdict(claim, group):
    return claim.measure(group[0], group, sim.SegmentationCache()).verdict()


def toward(name, meeting=(0, -0.2)):
    way = np.subtract(PLACES[name], meeting)
    return np.subtract(meeting, 0.3 * way / np.linalg.norm(way)), meeting


def test_each_solver_takes_its_own_shortcut():
    take = rolled("left", *toward("left"))
    assert guesses(take, [take], sim.SegmentationCache()) == {
        "last_frame": "left",
        "nearest": "middle",
        "straight_line": "left",
        "largest": "right",
        "central": "middle",
    }


@pytest.mark.parametrize(
    ("paths", "reason"),
    [
        ([((0, -0.4), np.subtract(at, (0, 0.2))) for at in PLACES.values()], "`last_frame` gets 3 of 3"),
        ([toward(name) for name in PLACES], "`straight_line` gets 3 of 3"),
        ([toward(name) for name in ("middle", "right", "left")], "`straight_line` gets 0 of 3"),
        ([toward(name) for name in ("left", "right", "middle")], "none of 5 shortcut solvers"),
    ],
)
def test_a_group_fails_if_a_solver_is_above_or_below_chance(paths, reason):
    passed, why = verdict(NoShortcut, [rolled(name, *path) for name, path in zip(PLACES, paths, strict=True)])
    assert reason in why and passed == reason.startswith("none")


def test_sounds_in_different_octaves_fail_by_their_loudest_band():
    time = np.arange(3 * sim.RATE) / sim.RATE
    tones = {name: np.sin(2 * np.pi * hertz * time) for name, hertz in zip(PLACES, (250, 1000, 4000), strict=True)}
    options, base = {name: sim.Option({}, sound=tone) for name, tone in tones.items()}, rolled("left", *toward("left"))
    group = [
        replace(base, outcome=name, options=options, inputs={"audio": sim.SimulatedSound(tone, (0, 3), {})})
        for name, tone in tones.items()
    ]
    assert verdict(NoShortcut, group) == (False, "the solver `loudest_band` gets 3 of 3 twins right, and chance is 1")


def test_an_easy_skittle_shot_would_not_pass_for_medium():
    assert not verdict(NoShortcut, staged("skittle_shot"))[0]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({}, "the video lasts 3.0 s, and the outcome comes after 1.0 s"),
        ({"seconds": 2.5}, "lasts 2.50 s"),
        ({"seconds": 10.5}, "lasts 10.50 s"),
        ({"rests": 1.2}, "nothing moves for 1.2 s"),
        ({"decided_at": 8.5}, "the outcome comes after 5.5 s"),
    ],
)
def test_a_short_long_or_held_clip_and_a_late_outcome_fail(changes, reason):
    passed, why = verdict(Timely, [rolled("left", *toward("left"), **changes)])
    assert reason in why and passed == (not changes)


def test_every_listed_model_takes_clips_and_sounds_of_those_lengths():
    models = load_yaml(DEFAULTS / "data_cards/model_limits.yaml", dict[str, dict[str, dict[str, list[float | None]]]])
    spans = [span for model in models.values() for kind in model.values() for k, span in kind.items() if "seconds" in k]
    assert spans and all((least or 0) <= INPUT_SECONDS[0] and most >= INPUT_SECONDS[1] for least, most in spans)


def test_twins_must_be_listed_and_hard_ones_need_three_outcomes():
    group = [rolled(name, *toward(name)) for name in PLACES]
    assert verdict(Offered, group)[0] and not verdict(Offered, [group[0], replace(group[1], outcome="nowhere")])[0]
    assert verdict(ThreeOutcomes, group)[0] and not verdict(ThreeOutcomes, group[:2] * 2)[0]


@pytest.mark.parametrize("hard", [sim.level(3, 1, cups=4), sim.level(2, 2, cups=4), sim.level(3, 2, cups=3)])
def test_a_ladder_whose_hard_level_is_not_harder_is_refused(hard):
    with pytest.raises(ValueError, match=r"needs t|need three|must differ"):
        sim.Ladder(sim.level(2, cups=2), sim.level(3, 2, cups=3), hard)


def test_every_default_category_has_all_three_levels():
    for place in SIMULATOR.recipe_indexes:
        capability = SIMULATOR.capability(*place)
        assert (list(capability.levels), capability.warnings) == (["easy", "medium", "hard"], [])


def test_a_recipe_without_levels_keeps_its_category_to_groups_of_its_size(monkeypatch):
    recipes = [RECIPES.get("skittle_shot"), replace(RECIPES.get("cut_shot"), levels=None)]
    monkeypatch.setattr(RecipeIndex, "recipes", recipes)
    levels, [warning] = usable_levels(SIMULATOR.recipe_indexes["VDR", "physics"], TAXONOMY, "VDR", "physics")
    assert levels == {"easy": 2} and "gets no medium or hard cases" in warning


def test_a_level_whose_twins_do_not_fit_the_suite_is_left_out(tmp_path):
    taxonomy = own_taxonomy(tmp_path, "{inputs: {image: image}, decides: [text]}", "{domino_run: [dominoes]}")
    capability = Simulator(taxonomy).capability("mine", "things")
    assert capability.levels == {"easy": 1} and "Add `image` to the suite's `decides`" in capability.warnings[0]


@pytest.mark.slow
def test_agentic_twins_that_differ_in_their_picture_must_keep_one_prompt(tmp_path):
    casewright.init_workspace(ws := tmp_path / "ws")
    (ws / "taxonomy/presets.yaml").write_text("demo: {agentic: {offscreen_evolution: 1, physical_transition: 1}}")
    assert casewright.build(ws, difficulty=["hard"], quality="draft", workers=1).difficulty == {"hard": 6}
    with Workspace(ws) as opened:
        found = {(c.category, TAXONOMY.suites.shares_prompt(c), c.hidden.checks[-1].name) for c in opened.store.cases()}
    assert found == {
        ("offscreen_evolution", True, "evidence_decides"),
        ("physical_transition", False, "outcomes_balanced"),
    }
    ids = [case.id for case in casewright.list_cases(ws) if case.category == "physical_transition"][:1]
    assert casewright.render_rollouts(ws, tmp_path / "truth", ids=ids, workers=1).written == tuple(ids)


def test_a_count_that_is_too_small_to_reach_a_level_says_so(tmp_path):
    few, more = (
        casewright.estimate_build(tmp_path / "ws", preset="simulated", suites=["MSR"], count=n, seed=0)
        for n in (40, 80)
    )
    assert "MSR gets no hard cases" in few.warnings[0] and "hard" not in {case.difficulty for case in few.planned}
    assert not more.warnings and "hard" in {case.difficulty for case in more.planned}


def test_wording_that_is_not_written_for_a_level_keeps_its_category_from_it(tmp_path):
    casewright.init_workspace(ws := tmp_path / "ws")
    replace_in(ws / "prompts/cases/cut_shot.yaml", "levels: [easy, medium, hard]", "")
    mixed = casewright.estimate_build(ws, suites=["VDR"], count=20)
    assert {case.difficulty for case in mixed.planned if case.category == "physics"} == {"easy"}
    assert "cut_shot.yaml" in mixed.warnings[0]
    [short] = casewright.estimate_build(ws, suites=["VDR"], difficulty=["hard"]).unserved
    assert "it has only easy cases" in short.reason and "cut_shot.yaml" in short.reason
