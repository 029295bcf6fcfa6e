"""Checks that a benchmark definition loads, for `doctor` and `upgrade`."""

from pathlib import Path

from casewright.definition.model_limits import load_model_limits
from casewright.definition.skills import Skills
from casewright.pipeline.build_plan import BuildPlan
from casewright.review.rubric import load_round_rules
from casewright.workspace.workspace import Workspace


def check_definition(ws: Workspace, root: Path) -> int:
    """Load the definition in `root` under a workspace's configuration, and return how many cases it asks for."""
    plan = BuildPlan(root, ws.config, ws.store.items())
    slots = plan.slots()
    Skills.load(root).require_known(plan.taxonomy)
    load_round_rules(root)
    load_model_limits(root)
    return sum(slot.size for slot in slots)
