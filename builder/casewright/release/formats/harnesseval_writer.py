"""Writes agentic cases as a HarnessEval-W benchmark: a manifest, first frames and skill plans."""

import copy
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from PIL import Image

from casewright.core.case import AXES, Case, Chunk, Suite, by_group
from casewright.core.controls import STAY
from casewright.core.results import BY_RULE
from casewright.release.formats.harnesseval_reader import INTERFACES, PLAN, HarnessEval, stated_answer
from casewright.release.formats.interfaces import Interfaces, interfaces
from casewright.release.formats.writing import Exporter, Json, as_json, common_origin

_TRANSITION, _PERSISTENCE = "transition_correctness", "world_persistence"
_PICTURES = (".png", ".jpg", ".jpeg", ".webp")
_FAMILIES = {  # each one's axis, and the type of its action
    "exploratory_transition": (_TRANSITION, "navigation_control"),
    "intentional_transition": (_TRANSITION, "text_based_state_change"),
    "physical_transition": (_TRANSITION, "apply_physical_control"),
    "drift_resistance": (_PERSISTENCE, "long_navigation_sequence"),
    "return_revisit_consistency": (_PERSISTENCE, "closed_loop_navigation"),
    "offscreen_evolution": (_PERSISTENCE, "offscreen_evolution_sequence"),
}


class HarnessEvalWriter(Exporter):
    suites: tuple[Suite, ...] = ("agentic",)

    def files(self, cases: Sequence[Case]) -> Iterator[tuple[str, bytes]]:
        self.skipped |= {c.id: f"the format has no family '{c.category}'" for c in cases if c.category not in _FAMILIES}
        cases = [case for case in cases if case.category in _FAMILIES]
        groups, records, untranslated, taken = by_group(cases), [], [], dict[str, str]()
        for case in cases:
            picture = self.media(case, "image")
            forms = interfaces(
                case.id, case.category, case.inputs, Image.open(io.BytesIO(picture)).size, self.wording.steps
            )
            imported = case.provenance.source == HarnessEval.source
            records.append(
                record := self._edited(case, forms) if imported else _record(case, groups[case.group], forms)
            )
            first_frame = record["world"]["initial_observation"]
            first_frame["path"] = _picture_path(case, first_frame.get("path", ""), taken)
            yield first_frame["path"], picture
            yield PLAN.format(family=case.category, id=case.id), as_json(self._plan(case, record))
            yield INTERFACES.format(id=case.id), as_json(forms.model_dump(mode="json"))
            untranslated += [case.id] * (forms.controls.basis == "none")
        if untranslated:
            self.warnings.append(f"these have steps in words alone, and so no keys or poses: {', '.join(untranslated)}")
        yield "manifest.json", as_json(self._header(cases) | {"cases": records})

    def _header(self, cases: Sequence[Case]) -> Json:
        header: Json = common_origin(cases, "manifest") or {
            "schema_version": "harnesseval.case_manifest",
            "dataset_id": self.title,
            "taxonomy_schema": "harnesseval_taxonomy_v2",
            "canary": self.release.manifest.canary,
            "summary": {},
        }
        if not isinstance(summary := header.get("summary"), dict):
            return header
        families = dict(sorted(Counter(case.category for case in cases).items()))
        return header | {"summary": summary | {"case_count": len(cases), "probe_family_counts": families}}

    def _edited(self, case: Case, forms: Interfaces) -> Json:
        """The original record, with what reviewers changed."""
        record: Json = copy.deepcopy(case.provenance.original)
        record["taxonomy"].setdefault("primary_axis", _FAMILIES[case.category][0])
        action = record["interaction"]["action"]
        steps = {chunk.id: words for chunk, words in zip(case.inputs.controls, forms.text.steps, strict=True)}
        if case.inputs.prompt != action.get("text", ""):
            action["text"] = case.inputs.prompt
        for chunk in action.get("chunks", ()):
            parts = [*chunk.get("actions", ()), *filter(None, [chunk.get("action")])]
            text = steps.get(chunk["chunk_id"], "")
            if text != " ".join(part["text"] for part in parts if part.get("text")) and any(
                p.get("text") for p in parts
            ):
                for part in parts:
                    part.pop("text", None)
                chunk["action"] = (chunk.get("action") or {}) | {"text": text}
        if case.hidden.answer != stated_answer(record, self.wording.anchors_only):
            _set_answer(record, case)
        return record

    def _plan(self, case: Case, record: Json) -> Json:
        """An imported case keeps its authors' plan."""
        if isinstance(theirs := case.provenance.beside.get("plan"), dict):
            return theirs
        lines, hidden = self.plans[case.id], record.get("non_model_facing", {})
        given = {name: hidden[name] for name in ("stable_anchors", "target_entity") if hidden.get(name)}
        used = [
            {"skill_id": line.skill, "role": line.role, "reason": line.reason, "parameters": given}
            for line in lines
            if line.used
        ]
        return {
            "schema_version": "harnesseval.skill_plan",
            "routing_mode": "shipped_case_plan",
            "case_id": case.id,
            "taxonomy": {name: record["taxonomy"][name] for name in ("primary_axis", "probe_family")},
            "selected_skills": used,
            "selected_skill_ids": [each["skill_id"] for each in used],
            "skipped_skills": [{"skill_id": line.skill, "reason": line.reason} for line in lines if not line.used],
            "validation": {
                "status": "ok",
                "registered_skill_count": len(lines),
                "selected_skill_count": len(used),
                "selection_source": "rules" if lines[0].by == BY_RULE else "planner",
                "selection_modified": False,
            },
        }


def _picture_path(case: Case, original: str, taken: dict[str, str]) -> str:
    """The original's, unless it could leave the folder, or another picture has `taken` it."""
    file, parts = case.inputs.media["image"], original.split("/")
    plain = all(part and not part.startswith(".") for part in parts) and "\\" not in original
    if plain and original.lower().endswith(_PICTURES) and taken.setdefault(original, file.sha256) == file.sha256:
        return original
    return f"benchmark/initial_observations/{case.id}.{file.format}"


def _record(case: Case, group: Sequence[Case], forms: Interfaces) -> Json:
    (axis, kind), inputs, hidden, scene = _FAMILIES[case.category], case.inputs, case.hidden, case.scene
    action: Json = {"type": kind, "action_id": case.id, "text": inputs.prompt or forms.text.instruction}
    if any(chunk.keys != (STAY,) for chunk in inputs.controls):  # there, a fixed camera has no chunks
        chunks = [_chunk(chunk, words) for chunk, words in zip(inputs.controls, forms.text.steps, strict=True)]
        action |= {"control_scheme": "harnesseval_navigation_v1", "chunks": chunks}
    if inputs.parameters:
        action["parameters"] = inputs.parameters
    tags = {"scene" if name == "environment" else name: getattr(scene, name) for name in AXES if getattr(scene, name)}
    record: Json = {
        "case_id": case.id,
        "taxonomy": {"primary_axis": axis, "probe_family": case.category},
        "world": {"world_id": case.id, "initial_observation": {"type": "image"}, "source_tags": tags},
        "interaction": {"action": action},
        "non_model_facing": {
            "stable_anchors": hidden.anchors,
            "protected_anchors": hidden.anchors,
            **({"target_entity": hidden.target} if hidden.target else {}),
            "alternatives": hidden.alternatives,
            **_windows(case, forms),
        },
    }
    _set_answer(record, case)
    if case.twin_group:
        record["counterfactual"] = _variant(case, group)
    return record


def _chunk(chunk: Chunk, words: str) -> Json:
    """Their adapters know no `stay`: a chunk that presses nothing has words alone."""
    keys = "+".join(key for key in chunk.keys if key != STAY)
    pressed = {"actions": [{"type": "navigation", "action": keys}]} if keys else {}
    return {"chunk_id": chunk.id, **pressed, "action": {"text": words}}


def _set_answer(record: Json, case: Case) -> None:
    """It goes where their judge for the family looks, and no earlier wording stays beside it."""
    hidden, answer = record.setdefault("non_model_facing", {}), case.hidden.answer
    hidden["expected_outcome"] = [answer]
    if case.category == "physical_transition" or "physics" in record:
        record.setdefault("physics", {})["expected_transition"] = answer
    if case.category == "offscreen_evolution" or "offscreen_evolution_spec" in hidden:
        process = hidden.setdefault("offscreen_evolution_spec", {"target_process": case.hidden.target})
        process["expected_evolution"] = [answer]


def _windows(case: Case, forms: Interfaces) -> Json:
    """Which chunks to compare. What is in the middle of the first frame is offscreen while the camera faces away."""
    ids, path = [chunk.id for chunk in case.inputs.controls], forms.camera.path
    if case.category == "drift_resistance":
        return {"drift_targets": case.hidden.anchors, "minimum_chunks": len(ids)}
    if case.category not in ("return_revisit_consistency", "offscreen_evolution") or not ids:
        return {}
    window = {"reference_chunk": ids[0], "return_chunk": ids[-1]}
    away = [abs((pose.yaw - path[0].yaw + 180) % 360 - 180) > pose.fov / 2 for pose in path]
    hidden = [at for at, ends in enumerate(pairwise(away)) if all(ends)]
    if case.category == "return_revisit_consistency" or not hidden or hidden[-1] == len(ids) - 1:
        return {"return_window": window, "closed_loop_pairs": [window]}
    before, after = ids[: hidden[0]], ids[hidden[-1] + 1 :]
    return {
        "return_window": window,
        "offscreen_window": {"leave_chunk": before[-1], "return_chunk": after[0]},
        "visibility_plan": {"pre_visible": before, "offscreen": [ids[at] for at in hidden], "return_visible": after},
    }


def _variant(case: Case, group: Sequence[Case]) -> Json:
    own = case.inputs.parameters
    varied = [name for name in own if any(twin.inputs.parameters.get(name) != own[name] for twin in group)]
    return {
        "group_id": case.twin_group,
        "variant_index": 1 + [twin.id for twin in group].index(case.id),
        **({"varied_parameter": varied[0], "parameter_value": own[varied[0]]} if len(varied) == 1 else {}),
        "controlled_constants": {name: value for name, value in own.items() if name not in varied},
    }
