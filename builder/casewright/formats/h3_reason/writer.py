"""Writes omni-modal cases in MiniMax-H3-Reason's layout."""

import json
from collections import Counter
from collections.abc import Iterator
from math import ceil

from casewright.core.case import Case
from casewright.core.hashing import sha256
from casewright.formats.h3_reason.limits import LOWEST_FPS, SUITES, WrittenCase, evaluator_warnings
from casewright.formats.h3_reason.reader import ABOUT, CASES, HASHES, REFERENCES, SOUNDS, H3ReasonReader
from casewright.formats.h3_reason.references import entries_of
from casewright.formats.writing import ExportRequest, Json, as_json
from casewright.media import Blob, decode_image, encode_image, side_by_side
from casewright.media.sound import decode_sound
from casewright.media.video import Footage

_VERSION = "0.1.0"
_CONTINUATION_LAYOUTS = ["continuation_only", "with_prefix"]
_ANNOTATION_TASK = "audio_video_annotation"
_FROM_ANSWER = "reference_outcome"
_TASKS = {
    "MSR": ("synchronized_dual_view_generation", ["side_by_side"]),
    "ADR": ("audio_conditioned_generation", ["full_video"]),
    "VDR": ("video_continuation", _CONTINUATION_LAYOUTS),
    "AVIR": ("audio_video_continuation", _CONTINUATION_LAYOUTS),
}


def write_dataset(request: ExportRequest) -> Iterator[tuple[str, bytes]]:
    """Yield the media, the three JSON Lines files and dataset.json."""
    tables: dict[str, list[Json]] = {CASES: [], REFERENCES: [], SOUNDS: []}
    written = []
    for case in request.cases:
        theirs: Json = request.original(case) if case.provenance.source == H3ReasonReader.source else {}
        outdated = {"reference": case.was_corrected("outcome"), "sound": case.was_corrected("outcome", "sound")}
        theirs = {name: record for name, record in theirs.items() if not outdated.get(name)}
        inputs: Json = dict.fromkeys(("image", "audio", "video"))
        stored = _inputs(request, case)
        blobs = {kind: _readable_to_its_end(blob) for kind, blob in stored.items()}
        seconds = {kind: _seconds(blob) for kind, blob in blobs.items() if kind != "image"}
        for kind, blob in blobs.items():
            path = f"media/{case.suite}/{kind}/{case.id}.{blob.file.format}"
            given = theirs.get("case", {}).get("inputs", {}).get(kind) or {}
            inputs[kind] = given | {"path": path, "sha256": blob.file.sha256}
            inputs[kind] |= {"duration_s": seconds[kind]} if kind in seconds else {}
            yield path, blob.data
        entry = _entry(case) | theirs.get("case", {}) | {"prompt": case.inputs.prompt, "inputs": inputs}
        sound = _sound_record(request, case, theirs.get("sound", {})) if "audio" in blobs else {}
        tables[CASES].append(entry)
        tables[REFERENCES].append(_reference(case, theirs.get("reference", {})))
        if sound:
            tables[SOUNDS].append(sound | {"audio_sha256": blobs["audio"].file.sha256})
        written.append(
            WrittenCase(
                case=case,
                is_theirs=bool(theirs) and "scene" not in theirs.get("reference", {}),
                annotates=case.suite == "AVIR" and entry["task"] == _ANNOTATION_TASK,
                seconds=seconds,
                is_slow=blobs != stored,
                is_narrow=case.suite == "MSR" and not _is_wide(blobs["image"]),
                hears_answer=sound.get("description_source") == _FROM_ANSWER,
            )
        )
    request.warnings += evaluator_warnings(written)
    # Their reader splits lines at any Unicode line break, so these must stay ASCII.
    texts = {name: "".join(f"{json.dumps(line)}\n" for line in lines).encode() for name, lines in tables.items()}
    yield from texts.items()
    yield ABOUT, as_json(_about(request) | {HASHES[name]: sha256(text) for name, text in texts.items()})


def _about(request: ExportRequest) -> Json:
    cases = request.cases
    own = {"name": request.title, "version": request.version, "canary": request.canary}
    counts = Counter(case.suite for case in cases)
    return {
        **(request.shared_attachment(cases, "dataset") or own),
        "schema_version": _VERSION,
        "case_count": len(cases),
        "scenario_counts": {suite: counts[suite] for suite in SUITES},  # their report looks up all four
    }


def _inputs(request: ExportRequest, case: Case) -> dict[str, Blob]:
    """Return a case's media by kind."""
    if case.suite != "MSR":
        return {file.kind: Blob(file, request.media(case, role)) for role, file in case.inputs.media.items()}
    views = [decode_image(request.media(case, role)) for role in ("view_1", "view_2")]
    return {"image": encode_image(side_by_side(views))}


def _sound_record(request: ExportRequest, case: Case, theirs: Json) -> Json:
    """Describe the sound. Their judge gets none, and reads this in its place."""
    was_answer = theirs.get("description_source") == _FROM_ANSWER
    if theirs.get("description") and not was_answer:
        return theirs
    words = "" if theirs else request.wording.heard(case)
    source = {"sim": "simulator", "generated": "generator_prompt"}.get(case.provenance.source, "label")
    return {
        "id": case.id,
        "description": words or f"The sound fits this outcome: {case.hidden.answer}",
        "description_source": source if words else _FROM_ANSWER,
    }


def _entry(case: Case) -> Json:
    task, layouts = (_ANNOTATION_TASK, ["annotated_full_video"]) if case.annotates else _TASKS[case.suite]
    return {
        "schema_version": _VERSION,
        "id": case.id,
        "scenario": case.suite,
        "subcategory": case.category.capitalize(),
        "task": task,
        "output_spec": {
            "kind": "video",
            "allowed_layouts": layouts,
            "preserve_source_audio": case.suite == "AVIR",
            "view_order": ["left", "right"] if case.suite == "MSR" else None,
        },
    }


def _reference(case: Case, theirs: Json) -> Json:
    """Write a case's reference. Their judge reads only `plausible_outcomes`; the other fields are for importing it."""
    imported = theirs.get("plausible_outcomes", [])
    line = {"id": case.id} | theirs | {"status": "available", "plausible_outcomes": entries_of(case, imported)}
    ours = {
        "answer": case.hidden.answer,
        "target": case.hidden.target,
        "alternatives": case.hidden.alternatives,
        "twin_group": case.twin_group,
        "scene": case.scene.non_default_fields(),
    }
    if not theirs or "scene" in theirs:
        return line | ours
    if line["plausible_outcomes"] == imported:
        return line
    return line | {name: value for name, value in ours.items() if value or name in theirs}


def _readable_to_its_end(blob: Blob) -> Blob:
    """Repeat each frame of a clip that is too slow for their evaluator. Other media is returned as it is."""
    if blob.file.kind != "video" or (clip := Footage(blob)).fps >= LOWEST_FPS:
        return blob
    return clip.cut(0, clip.seconds, clip.fps * ceil(LOWEST_FPS / clip.fps))


def _is_wide(picture: Blob) -> bool:
    rows, columns = decode_image(picture.data).shape[:2]
    return bool(columns > rows)


def _seconds(blob: Blob) -> float:
    return round((Footage(blob) if blob.file.kind == "video" else decode_sound(blob.data)).seconds, 6)
