"""Writes skill plans that HarnessEval-W runs, and says why it could not score a case."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from casewright.formats.harnesseval.schema import HarnessEntry
from casewright.formats.writing import Json
from casewright.workspace.records.evaluation import BY_RULE, PlannedSkill

_TRAJECTORY, _OFFSCREEN = "viewpoint_trajectory_verifier", "offscreen_evolution_verifier"
_INTENTIONAL, _PHYSICAL = "intentional_change_verifier_vlm", "physical_response_verifier_vlm"
_DRIFT, _RETURN = "drift_degradation_analyzer", "return_consistency_verifier"
_SKILLS = {  # each of theirs, with the only family that it accepts
    "render_quality_inspector": None,
    "motion_quality_inspector": None,
    "appearance_consistency_inspector": None,
    "physical_plausibility_inspector": None,
    _TRAJECTORY: None,
    _INTENTIONAL: "intentional_transition",
    _PHYSICAL: "physical_transition",
    "physical_law_validator": "physical_transition",
    _DRIFT: None,
    _RETURN: None,
    _OFFSCREEN: "offscreen_evolution",
}
_SCORED_KEYS = {*"WASD", "left", "right", "up", "down", "W+A", "W+D", "S+D", "W+left", "W+right", "W+up", "W+down"}
_PHASES = ("pre_visible", "offscreen", "return_visible")


def can_run(skill: str, family: str) -> bool:
    """Return whether their evaluator has this skill for this family. Any other in a plan would stop its whole run."""
    return skill in _SKILLS and _SKILLS[skill] in (None, family)


def is_loadable(plan: Any, record: Json) -> bool:
    """Return whether their evaluator would accept an imported plan for this case."""
    family = record["taxonomy"]["probe_family"]
    try:
        return bool(
            (plan["case_id"], plan["validation"]["status"]) == (record["case_id"], "ok")
            and plan["validation"]["selection_modified"] is False
            and all(plan["taxonomy"][name] == record["taxonomy"][name] for name in ("primary_axis", "probe_family"))
            and all(can_run(each["skill_id"], family) and each["role"] for each in plan["selected_skills"])
        )
    except (KeyError, TypeError):
        return False


def plan_of(record: Json, lines: Sequence[PlannedSkill]) -> Json:
    """Write the release's plan for a case, with only the skills that their evaluator can run."""
    hidden, family = record.get("non_model_facing", {}), record["taxonomy"]["probe_family"]
    given = {name: hidden[name] for name in ("stable_anchors", "target_entity") if hidden.get(name)}
    used = [line for line in lines if line.used and can_run(line.skill, family)]
    skipped = {
        line.skill: "It does not accept this family." if line.used else line.reason
        for line in lines
        if line.skill in _SKILLS and line not in used
    }
    return {
        "schema_version": "harnesseval.skill_plan",
        "routing_mode": "shipped_case_plan",
        "case_id": record["case_id"],
        "taxonomy": {name: record["taxonomy"][name] for name in ("primary_axis", "probe_family")},
        "selected_skills": [
            {"skill_id": line.skill, "role": line.role, "reason": line.reason, "parameters": given} for line in used
        ],
        "selected_skill_ids": [line.skill for line in used],
        "skipped_skills": [{"skill_id": skill, "reason": reason} for skill, reason in skipped.items()],
        "validation": {
            "status": "ok",
            "registered_skill_count": len(_SKILLS),
            "selected_skill_count": len(used),
            "selection_source": "rules" if all(line.by == BY_RULE for line in lines) else "planner",
            "selection_modified": False,
        },
    }


def missing_requirements(record: Json, plan: Json) -> Iterator[str]:
    """Yield what a case lacks that the skills of its plan need. One such case would stop their whole run."""
    entry = HarnessEntry.model_validate(record)
    roles = {each["skill_id"]: each["role"] for each in plan["selected_skills"]}
    action = entry.interaction.action
    chunks = action.chunks
    if roles.keys() & {_INTENTIONAL, _PHYSICAL} and not action.prompt:
        yield "a `prompt`"
    if _OFFSCREEN in roles:
        if not entry.non_model_facing.offscreen_evolution_spec.target_process:
            yield "a `target`"
        if not chunks or not all(chunk.chunk_id for chunk in chunks) or not has_phases(record):
            yield "`controls` that turn away, stay away for a step and turn back, such as `left left stay right right`"
    elif _DRIFT in roles and len(chunks) < 2:
        yield "`controls` of at least two steps that move the camera"
    elif _RETURN in roles and not chunks:
        yield "`controls` that leave and come back"
    elif "core" not in roles.values():
        is_route = entry.taxonomy.probe_family == "exploratory_transition" and not chunks
        yield "`controls` that move the camera" if is_route else "one of their core skills in its plan"
    if len({chunk.chunk_id for chunk in chunks if chunk.chunk_id}) < sum(bool(chunk.chunk_id) for chunk in chunks):
        yield "an id of its own for each chunk"
    # It looks for a move in the words of a chunk that has no keys.
    keys = {key for chunk in chunks for key in chunk.keys} if chunks else {action.action}
    if _TRAJECTORY in roles and not keys & _SCORED_KEYS and not any(chunk.words and not chunk.keys for chunk in chunks):
        yield "a key that their trajectory skill knows, such as `W` or `left`"
    if "observation" not in roles.values():
        yield "one of their observation skills in its plan"


def has_phases(record: Json) -> bool:
    """Return whether a record says in which chunks its target is in view, out of view and back."""
    hidden = record.get("non_model_facing") or {}
    if isinstance(phases := hidden.get("visibility_plan"), Mapping):
        return all(phases.get(name) for name in _PHASES)
    ids = [chunk.get("chunk_id") for chunk in record["interaction"]["action"].get("chunks") or ()]
    window = hidden.get("offscreen_window")
    ends = [window.get(name) for name in ("leave_chunk", "return_chunk")] if isinstance(window, Mapping) else []
    return bool(ends) and all(end in ids for end in ends) and ids.index(ends[1]) - ids.index(ends[0]) > 1
