"""Writes agentic cases as a HarnessEval-W benchmark: a manifest, first frames and skill plans."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from casewright.core.case import Case, by_group
from casewright.dataset.model_inputs import interfaces
from casewright.formats.harnesseval import copy_videos
from casewright.formats.harnesseval.plans import can_run, is_loadable, missing_requirements, plan_of
from casewright.formats.harnesseval.reader import INTERFACES, PLAN, HarnessEvalReader
from casewright.formats.harnesseval.records import FAMILIES, new_record, updated_record
from casewright.formats.writing import ExportRequest, Json, as_json
from casewright.io.templates import join_words
from casewright.media import decode_image

_PICTURES = (".png", ".jpg", ".jpeg", ".webp")
_ADAPTER = {
    "schema_version": "harnesseval.command_model_adapter",
    "command": ["python3", "{adapter_root}/copy_videos.py", "{request}"],
    "working_directory": ".",
}


def write_benchmark(request: ExportRequest) -> Iterator[tuple[str, bytes]]:
    """Yield the benchmark's files. A case that their evaluator could not score is skipped."""
    cases = request.cases
    groups, taken = by_group(cases), dict[str, str]()
    records, untranslated, unsupported_skills = dict[str, Json](), list[str](), set[str]()
    for case in cases:
        if case.category not in FAMILIES:
            request.skip(case, f"the format has no family '{case.category}'")
            continue
        picture = request.media(case, "image")
        rows, columns = decode_image(picture).shape[:2]
        forms = interfaces(case.id, case.category, case.inputs, (columns, rows), request.wording.steps)
        if case.provenance.source == HarnessEvalReader.source:
            record = updated_record(request.original(case), case, forms, request.wording)
        else:
            record = new_record(case, groups[case.group], forms)
        plan = _plan(request, case, record)
        if needs := list(missing_requirements(record, plan)):
            request.skip(case, f"HarnessEval-W cannot score it without {join_words(needs)}")
            continue
        records[case.id], first_frame = record, record["world"]["initial_observation"]
        first_frame["path"] = _picture_path(case, first_frame["path"], taken)
        yield first_frame["path"], picture
        yield PLAN.format(family=case.category, id=case.id), as_json(plan)
        yield INTERFACES.format(id=case.id), as_json(forms.model_dump(mode="json"))
        if forms.controls.basis == "none":
            untranslated.append(case.id)
        unsupported_skills |= {
            each.skill for each in request.plans[case.id] if each.used and not can_run(each.skill, case.category)
        }
    written = [case for case in cases if case.id in records]
    absent = sorted(FAMILIES.keys() - {case.category for case in written})
    notes = {
        "these have steps in words alone, and so no keys or poses. Their evaluator scores one only if its words "
        "name a move, such as 'turn left'": untranslated,
        "their evaluator cannot run these skills, so the plans leave them out": sorted(unsupported_skills),
        "their evaluator scores each family, but gives no overall score without a case of": absent,
    }
    request.warnings += (f"{note}: {', '.join(names)}" for note, names in notes.items() if names)
    yield "manifest.json", as_json(_header(request, written) | {"cases": list(records.values())})
    yield "adapter.json", as_json(_ADAPTER)
    yield "copy_videos.py", Path(copy_videos.__file__).read_bytes()


def _header(request: ExportRequest, cases: Sequence[Case]) -> Json:
    header: Json = request.shared_attachment(cases, "manifest") or {
        "schema_version": "harnesseval.case_manifest",
        "dataset_id": request.title,
        "taxonomy_schema": "harnesseval_taxonomy_v2",
        "canary": request.canary,
        "summary": {},
    }
    if not isinstance(summary := header.get("summary"), dict):
        return header
    families = dict(sorted(Counter(case.category for case in cases).items()))
    return header | {"summary": summary | {"case_count": len(cases), "probe_family_counts": families}}


def _plan(request: ExportRequest, case: Case, record: Json) -> Json:
    """Return a case's plan. An imported case keeps its authors', if their evaluator would take it."""
    theirs = request.attachment(case, "plan")
    if is_loadable(theirs, record):
        return theirs
    return plan_of(record, request.plans[case.id])


def _picture_path(case: Case, original: str, taken: dict[str, str]) -> str:
    """Return the picture's original path, or a new one if that could leave the folder or is `taken`."""
    file, parts = case.inputs.media["image"], original.split("/")
    plain = all(part and not part.startswith(".") for part in parts) and "\\" not in original
    if plain and original.lower().endswith(_PICTURES) and taken.setdefault(original, file.sha256) == file.sha256:
        return original
    return f"benchmark/initial_observations/{case.id}.{file.format}"
