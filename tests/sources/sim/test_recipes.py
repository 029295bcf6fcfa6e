"""What every recipe must do."""

from collections import Counter
from importlib.util import find_spec

import numpy as np
import pytest

from casewright.audit.leaks.checker import LeakChecker, PromptCase
from casewright.core.config import DIFFICULTIES
from casewright.definition.case_templates import CaseTemplates
from casewright.sources.sim.props import PROPS
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.source import Simulator, validate
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS
from staged import SIMULATOR, TAXONOMY

TEMPLATES, CHECKER = CaseTemplates(DEFAULTS), LeakChecker(DEFAULTS)


def test_the_simulator_serves_every_family_and_twenty_four_subcategories_but_no_living_thing():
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
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("name", list(RECIPES))
def test_a_recipe_soon_makes_a_proved_group_whose_twins_have_other_answers(name, difficulty):
    if RECIPES.get(name).speaks and not find_spec("piper"):
        pytest.skip("needs the speech extra")
    simulator = Simulator(TAXONOMY, speech=True) if RECIPES.get(name).speaks else SIMULATOR
    for seed in range(3):
        (request, recipe), segmentation = simulator.trial(name, seed, difficulty), SegmentationCache()
        takes = simulator.stage(request, segmentation, recipe)
        last = validate(TAXONOMY.suites[request.suite], recipe, takes, segmentation, difficulty)[0][-1]
        if last.passed:
            break
    assert last.passed, last.reason
    setups = [{"place": "room", **take.setup} for take in takes]
    answers = [TEMPLATES.answer(name, setup, take.result) for setup, take in zip(setups, takes, strict=True)]
    assert len(takes) == recipe.levels[difficulty].cases
    assert takes[0].layout and len({take.layout for take in takes}) == 1
    if len(takes) > 1:
        differing = {role for role in recipe.media.inputs if len({id(take.inputs[role]) for take in takes}) > 1}
        assert differing == set(recipe.media.decides) - {"text"}
    counts = Counter(answers)
    assert len(set(counts.values())) == 1 and len(counts) >= min(len(takes), 3 if difficulty == "hard" else 2)
    offered = [TEMPLATES.answer(name, setups[0], option.result) for option in takes[0].options.values()]
    assert len(set(offered)) == len(offered) and (not offered or set(answers) <= set(offered))
    assert difficulty != "hard" or len(offered) in (0, len(counts))
    prompts = {tuple(TEMPLATES.prompts(name, setup)) for setup in setups}
    assert len(prompts) == (len(takes) if "text" in recipe.media.decides else 1)
    if TAXONOMY.hides_outcome(request.suite, request.category):
        others = sorted(set(offered) - {answers[0]})
        cases = (PromptCase(name, text, answers[0], others) for text in TEMPLATES.prompts(name, setups[0]))
        assert [case.prompt for case in cases if CHECKER.audit(case).verdict == "leak"] == []


@pytest.mark.parametrize("name", list(PROPS))
def test_every_prop_rests_on_the_ground(name):
    prop = PROPS.get(name)(np.random.default_rng(0))
    assert -max(0.02, 0.3 * prop.size[2]) < prop.bounds[0, 2] < 0.02  # a boulder or a tyre may be sunk in the ground
