"""What every recipe must do."""

from importlib.util import find_spec

import numpy as np
import pytest

from casewright.audit.leaks.checker import LeakChecker, PromptCase
from casewright.definition.case_templates import CaseTemplates
from casewright.sources.sim.props import PROPS
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.source import Simulator, validate
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS
from staged import SIMULATOR, TAXONOMY

TEMPLATES, CHECKER = CaseTemplates(DEFAULTS), LeakChecker(DEFAULTS)


def test_the_simulator_serves_every_family_and_twenty_subcategories_but_no_living_thing():
    served = {suite: {name for own, name in SIMULATOR.recipe_indexes if own == suite} for suite in TAXONOMY.categories}
    assert served == {suite: set(quotas) for suite, quotas in TAXONOMY.presets["simulated"].items()}
    assert served == {
        "agentic": set(TAXONOMY.categories["agentic"]),
        "MSR": set(TAXONOMY.categories["MSR"]),
        "MSR3": {"selection", "navigation"},
        "ADR": {"nature", "contact", "alerts", "music", "machinery"},
        "VDR": {"physics", "memory", "puzzles", "traffic", "synthetic", "cartoons"},
        "AVIR": {"cues", "making", "animation"},
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", list(RECIPES))
def test_a_recipe_soon_makes_a_proved_group_whose_twins_have_other_answers(name):
    if RECIPES.get(name).speaks and not find_spec("piper"):
        pytest.skip("needs the speech extra")
    simulator = Simulator(TAXONOMY, speech=True) if RECIPES.get(name).speaks else SIMULATOR
    for seed in range(3):
        (request, recipe), segmentation = simulator.trial(name, seed), SegmentationCache()
        takes = simulator.stage(request, segmentation, recipe)
        last = validate(TAXONOMY.suites[request.suite], recipe, takes, segmentation)[0][-1]
        if last.passed:
            break
    assert last.passed, last.reason
    setups = [{"place": "room", **take.setup} for take in takes]
    answers = [TEMPLATES.answer(name, setup, take.result) for setup, take in zip(setups, takes, strict=True)]
    assert len(takes) == recipe.cases
    differing = {role for role in recipe.media.inputs if len({id(take.inputs[role]) for take in takes}) > 1}
    assert differing == set(recipe.media.decides) - {"text"}
    assert len(set(answers)) == min(recipe.cases, 2)
    prompts = {tuple(TEMPLATES.prompts(name, setup)) for setup in setups}
    assert len(prompts) == (len(takes) if "text" in recipe.media.decides else 1)
    for setup, answer in (
        zip(setups, answers, strict=True) if TAXONOMY.hides_outcome(request.suite, request.category) else ()
    ):
        cases = (
            PromptCase(name, text, answer, sorted(set(answers) - {answer})) for text in TEMPLATES.prompts(name, setup)
        )
        assert [case.prompt for case in cases if CHECKER.audit(case).verdict == "leak"] == []


@pytest.mark.parametrize("name", list(PROPS))
def test_every_prop_rests_on_the_ground(name):
    prop = PROPS.get(name)(np.random.default_rng(0))
    assert -max(0.02, 0.3 * prop.size[2]) < prop.bounds[0, 2] < 0.02  # a boulder or a tyre may be sunk in the ground
