"""`casewright.sim`, and how faults in a plug-in are reported."""

import inspect
import re
from dataclasses import replace

import pytest

from casewright import sim
from casewright.core.errors import InputError
from casewright.sources.sim.plugin_errors import plugin_errors
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.source import validate
from staged import TAXONOMY, staged


def test_every_exported_name_is_documented():
    assert sorted(sim.__all__) == sorted(name for name in vars(sim) if not name.startswith("_"))
    listed = set(re.findall(r"\w+", " ".join(re.findall(r"^    (\S.*?)  ", sim.__doc__, re.MULTILINE))))
    for name in set(sim.__all__) - listed:
        exported = getattr(sim, name)
        assert inspect.isclass(exported) or inspect.isfunction(exported) or inspect.ismodule(exported), name
        assert exported.__doc__ and not exported.__doc__.startswith(f"{name}("), name  # a dataclass's default


def test_a_plug_in_claim_that_raises_is_named():
    class Unfinished(sim.Claim):
        NAME = "unfinished"

    recipe = replace(RECIPES.get("tip_over"), claims=(Unfinished,))
    with pytest.raises(InputError, match=r"plug-in claim 'unfinished' .*NotImplementedError"):
        validate(TAXONOMY.suites["agentic"], recipe, staged("tip_over", 0), sim.SegmentationCache())


def test_a_bug_in_a_built_in_entry_keeps_its_own_exception():
    with pytest.raises(KeyError), plugin_errors("recipe", "tip_over", RECIPES.get("tip_over").stage):
        raise KeyError("bug")
