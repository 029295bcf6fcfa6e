"""Writes a case as a record of a HarnessEval-W manifest."""

import re
from collections.abc import Sequence
from itertools import pairwise

from casewright.core.case import AXES, Case, Chunk
from casewright.core.controls import STAY
from casewright.dataset.model_inputs import Interfaces
from casewright.definition.case_templates import CaseTemplates
from casewright.formats.harnesseval.plans import has_phases
from casewright.formats.harnesseval.schema import HarnessEntry, as_list
from casewright.formats.writing import Json

_TRANSITION, _PERSISTENCE = "transition_correctness", "world_persistence"
FAMILIES = {  # each one's axis, and the type of its action
    "exploratory_transition": (_TRANSITION, "navigation_control"),
    "intentional_transition": (_TRANSITION, "text_based_state_change"),
    "physical_transition": (_TRANSITION, "apply_physical_control"),
    "drift_resistance": (_PERSISTENCE, "long_navigation_sequence"),
    "return_revisit_consistency": (_PERSISTENCE, "closed_loop_navigation"),
    "offscreen_evolution": (_PERSISTENCE, "offscreen_evolution_sequence"),
}
_TARGET_CHANGES = ("intentional_transition", "physical_transition", "offscreen_evolution")
_ONE_SHOT = ("Do not cut, and do not swap the scene for another.", "Do not add events that the action does not cause.")
_FIXED_CAMERA, _WRONG_OUTCOME = "Do not move the camera.", "Do not show this wrong outcome: {}"
_OFFSCREEN_FAILURES = (
    "The target stays in view throughout.",
    "The camera never comes back to it.",
    "It is found just as it was left.",
    "The scene starts again, or another thing takes the target's place.",
)
_WRONG_END = "It reaches this wrong outcome: {}"


def new_record(case: Case, group: Sequence[Case], forms: Interfaces) -> Json:
    """Make the record of a case that did not come from a manifest. Its picture's path is left empty."""
    (axis, kind), inputs, hidden, scene = FAMILIES[case.category], case.inputs, case.hidden, case.scene
    action: Json = {"type": kind, "action_id": case.id} | ({"text": inputs.prompt} if inputs.prompt else {})
    if moves := any(chunk.keys != (STAY,) for chunk in inputs.controls):  # in this format, a fixed camera has no chunks
        chunks = [_chunk(chunk, words) for chunk, words in zip(inputs.controls, forms.text.steps, strict=True)]
        action |= {"control_scheme": "harnesseval_navigation_v1", "chunks": chunks}
    if inputs.parameters:
        action["parameters"] = inputs.parameters
    tags = {"scene" if name == "environment" else name: getattr(scene, name) for name in AXES if getattr(scene, name)}
    if hidden.target and not scene.foreground:
        tags["foreground"] = None  # without this key, an import would take the target as the foreground
    changing = hidden.target if case.category in _TARGET_CHANGES else None
    record: Json = {
        "case_id": case.id,
        "taxonomy": {"primary_axis": axis, "probe_family": case.category},
        "world": {"world_id": case.id, "initial_observation": {"type": "image", "path": ""}, "source_tags": tags},
        "interaction": {"action": action},
        "non_model_facing": {
            "stable_anchors": hidden.anchors,
            "protected_anchors": [anchor for anchor in hidden.anchors if anchor != changing],
            **({"target_entity": hidden.target} if hidden.target else {}),
            "negative_constraints": [*_ONE_SHOT, _FIXED_CAMERA] if inputs.controls and not moves else [*_ONE_SHOT],
            **_windows(case, forms),
        },
    }
    _set_answer(record, case)
    if process := record["non_model_facing"].get("offscreen_evolution_spec"):
        process["failure_modes"] = list(_OFFSCREEN_FAILURES)
    _set_alternatives(record["non_model_facing"], case)
    if case.twin_group:
        record["counterfactual"] = _variant(case, group)
    return record


def updated_record(record: Json, case: Case, forms: Interfaces, wording: CaseTemplates) -> Json:
    """Put reviewers' changes in an imported record, and any field that their evaluator needs and the case gives."""
    record["taxonomy"].setdefault("primary_axis", FAMILIES[case.category][0])
    if not isinstance(first_frame := record["world"].get("initial_observation", ""), dict):
        first_frame = record["world"]["initial_observation"] = {"type": "image", "path": first_frame}
    first_frame.setdefault("path", "")
    entry = HarnessEntry.model_validate(record)
    _set_words(record["interaction"]["action"], entry, case, forms)
    stated = entry.outcome or wording.anchors_only(entry.non_model_facing.stable_anchors)
    if _words_of(case.hidden.answer) != _words_of(stated):
        _set_answer(record, case)
        series = record.get("counterfactual")
        corrected = _words_of(case.hidden.outcome) != _words_of(entry.outcome)
        if corrected and isinstance(series, dict) and series.pop("expected_group_relation", None):
            series["relation_eligible"] = False  # the relation among its variants stated the old outcome
    if (earlier := entry.non_model_facing.alternatives) != list(case.hidden.alternatives):
        _set_alternatives(record.setdefault("non_model_facing", {}), case, earlier)
    if case.category == "offscreen_evolution":
        hidden = record.setdefault("non_model_facing", {})
        ours = {"expected_evolution": [case.hidden.answer], "failure_modes": _OFFSCREEN_FAILURES}
        process = hidden.setdefault("offscreen_evolution_spec", ours)
        process["target_process"] = process.get("target_process") or case.hidden.target
        if not has_phases(record) and forms.controls.basis == "case":
            hidden |= _windows(case, forms)
    return record


def _words_of(text: str) -> list[str]:
    """Split a text into words, less the full stops that joining statements puts between them."""
    return re.sub(r"\.+(\s|$)", " ", text).split()


def _set_words(action: Json, entry: HarnessEntry, case: Case, forms: Interfaces) -> None:
    """Put a case's prompt and the words of its steps in an imported action, where they differ."""
    was = entry.interaction.action
    if case.inputs.prompt != was.prompt:
        action["text"] = case.inputs.prompt
        for variant in (action.get("selected_variant") or {}, *action.get("variants", ())):
            variant |= {"text": case.inputs.prompt} if variant.get("text") == was.prompt else {}
    steps = {chunk.id: words for chunk, words in zip(case.inputs.controls, forms.text.steps, strict=True)}
    for chunk, old in zip(action.get("chunks", ()), was.steps, strict=False):
        if old.text and (words := steps.get(old.id, "")) != old.text:
            for part in (chunk, *filter(None, [chunk.get("action")]), *as_list(chunk.get("actions", []))):
                part.pop("text", None)
            chunk["action"] = (chunk.get("action") or {}) | {"text": words}


def _chunk(chunk: Chunk, words: str) -> Json:
    """Write one chunk. Their adapters know no `stay`, so a chunk that presses nothing has words alone."""
    keys = "+".join(key for key in chunk.keys if key != STAY)
    pressed = {"actions": [{"type": "navigation", "action": keys}]} if keys else {}
    return {"chunk_id": chunk.id, **pressed, "action": {"text": words}}


def _set_answer(record: Json, case: Case) -> None:
    """Put the answer where their judge for the family looks, in place of any earlier wording."""
    hidden, answer = record.setdefault("non_model_facing", {}), case.hidden.answer
    hidden["expected_outcome"] = [answer]
    if case.category == "physical_transition" or "physics" in record:
        record.setdefault("physics", {})["expected_transition"] = answer
    if case.category == "offscreen_evolution" or "offscreen_evolution_spec" in hidden:
        process = hidden.setdefault("offscreen_evolution_spec", {"target_process": case.hidden.target})
        process["expected_evolution"] = [answer]


def _set_alternatives(hidden: Json, case: Case, earlier: Sequence[str] = ()) -> None:
    """Name the wrong outcomes where their judges look, in place of the `earlier` ones."""
    hidden["alternatives"] = case.hidden.alternatives
    places = [(hidden, "negative_constraints", _WRONG_OUTCOME)]
    if "offscreen_evolution_spec" in hidden:
        places.append((hidden["offscreen_evolution_spec"], "failure_modes", _WRONG_END))
    for holder, name, wording in places:
        kept = [line for line in holder.get(name) or () if line not in map(wording.format, earlier)]
        holder[name] = [*kept, *map(wording.format, case.hidden.alternatives)]


def _windows(case: Case, forms: Interfaces) -> Json:
    """Say which chunks their skills should compare.

    What is in the middle of the first frame counts as offscreen while the camera faces away.
    """
    ids, path = [chunk.id for chunk in case.inputs.controls], forms.camera.path
    if case.category == "drift_resistance":
        return {"drift_targets": case.hidden.anchors, "minimum_chunks": len(ids)}
    if case.category not in ("return_revisit_consistency", "offscreen_evolution") or not ids:
        return {}
    window = {"reference_chunk": ids[0], "return_chunk": ids[-1]}
    away = [abs((pose.yaw - path[0].yaw + 180) % 360 - 180) > pose.fov / 2 for pose in path]
    hidden = [at for at, ends in enumerate(pairwise(away)) if all(ends)]
    # A chunk shows the target before if it starts facing it, and after if it ends so.
    before = [ids[at] for at in range(hidden[0]) if not away[at]] if hidden else []
    after = [ids[at] for at in range(hidden[-1] + 1, len(ids)) if not away[at + 1]] if hidden else []
    if case.category == "return_revisit_consistency" or not after:
        return {"return_window": window, "closed_loop_pairs": [window]}
    return {
        "return_window": window,
        "offscreen_window": {"leave_chunk": before[-1], "return_chunk": after[0]},
        "visibility_plan": {"pre_visible": before, "offscreen": [ids[at] for at in hidden], "return_visible": after},
    }


def _variant(case: Case, group: Sequence[Case]) -> Json:
    """Describe a case's place in its twin group, and the parameter that varies there."""
    own = case.inputs.parameters
    varied = [name for name in own if any(twin.inputs.parameters.get(name) != own[name] for twin in group)]
    return {
        "group_id": case.twin_group,
        "variant_index": 1 + [twin.id for twin in group].index(case.id),
        **({"varied_parameter": varied[0], "parameter_value": own[varied[0]]} if len(varied) == 1 else {}),
        "controlled_constants": {name: value for name, value in own.items() if name not in varied},
    }
