"""Writes omni-modal cases in MiniMax-H3-Reason's layout."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from casewright.core.case import Case, Suite
from casewright.core.hashing import sha256
from casewright.media import Blob, decode_image, encode_image, side_by_side
from casewright.media.sound import decode_sound
from casewright.media.video import Footage
from casewright.release.formats.h3_reader import ABOUT, CASES, HASHES, REFERENCES, SOUNDS, H3Reason, joined
from casewright.release.formats.writing import Exporter, Json, as_json, common_origin
from casewright.review.gate import some_of

_VERSION, _GOES_ON, _CIRCLES = "0.1.0", ["continuation_only", "with_prefix"], "audio_video_annotation"
_TASKS = {
    "MSR": ("synchronized_dual_view_generation", ["side_by_side"]),
    "ADR": ("audio_conditioned_generation", ["full_video"]),
    "VDR": ("video_continuation", _GOES_ON),
    "AVIR": ("audio_video_continuation", _GOES_ON),
}


class H3ReasonWriter(Exporter):
    suites: tuple[Suite, ...] = ("MSR", "ADR", "VDR", "AVIR")

    def files(self, cases: Sequence[Case]) -> Iterator[tuple[str, bytes]]:
        tables: dict[str, list[Json]] = {CASES: [], REFERENCES: [], SOUNDS: []}
        for case in cases:
            theirs: Json = case.provenance.original if case.provenance.source == H3Reason.source else {}
            inputs: Json = dict.fromkeys(("image", "audio", "video"))
            for blob in self._inputs(case):
                kind, path = blob.file.kind, f"media/{case.suite}/{blob.file.kind}/{case.id}.{blob.file.format}"
                given = theirs.get("case", {}).get("inputs", {}).get(kind) or {}
                inputs[kind] = given | {"path": path, "sha256": blob.file.sha256} | _duration(blob)
                yield path, blob.data
            tables[CASES].append(
                _entry(case) | theirs.get("case", {}) | {"prompt": case.inputs.prompt, "inputs": inputs}
            )
            tables[REFERENCES].append(_reference(case, theirs.get("reference")))
            if sound := inputs["audio"]:
                tables[SOUNDS].append((theirs.get("sound") or self._heard(case)) | {"audio_sha256": sound["sha256"]})
        if told := [line["id"] for line in tables[SOUNDS] if line.get("description_source") == "reference_outcome"]:
            self.warnings.append(
                "nothing says what can be heard in these, so their descriptions give the answer, and the evaluator's "
                f"first prediction is not blind: {some_of(told)}"
            )
        # Their reader splits lines at any Unicode line break, so these must stay ASCII.
        texts = {name: "".join(f"{json.dumps(line)}\n" for line in lines).encode() for name, lines in tables.items()}
        yield from texts.items()
        yield ABOUT, as_json(self._about(cases) | {HASHES[name]: sha256(text) for name, text in texts.items()})

    def _about(self, cases: Sequence[Case]) -> Json:
        own = {"name": self.title, "version": self.release.manifest.version, "canary": self.release.manifest.canary}
        counts = Counter(case.suite for case in cases)
        return {
            **(common_origin(cases, "dataset") or own),
            "schema_version": _VERSION,
            "case_count": len(cases),
            "scenario_counts": {suite: counts[suite] for suite in self.suites},  # their report looks up all four
        }

    def _inputs(self, case: Case) -> list[Blob]:
        if case.suite != "MSR":
            return [Blob(file, self.media(case, role)) for role, file in case.inputs.media.items()]
        return [encode_image(side_by_side([decode_image(self.media(case, role)) for role in ("view_1", "view_2")]))]

    def _heard(self, case: Case) -> Json:
        """Their judge gets no sound, and reads this in its place."""
        made, words = case.provenance, self.wording.heard(case)
        source = {"sim": "simulator", "generated": "generator_prompt"}.get(made.source, "label")
        return {
            "id": case.id,
            "description": words or f"The sound fits this outcome: {case.hidden.answer}",
            "description_source": source if words else "reference_outcome",
        }


def _entry(case: Case) -> Json:
    task, layouts = (_CIRCLES, ["annotated_full_video"]) if case.annotates else _TASKS[case.suite]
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


def _reference(case: Case, theirs: Json | None) -> Json:
    answer = case.hidden.answer
    if theirs:
        outcomes = theirs["plausible_outcomes"]
        return theirs | {
            "status": "available",
            "plausible_outcomes": outcomes if joined(outcomes) == answer else [answer],
        }
    ours = {"alternatives": case.hidden.alternatives, "twin_group": case.twin_group, "scene": case.scene.essentials()}
    return {"id": case.id, "status": "available", "plausible_outcomes": [answer], "target": case.hidden.target, **ours}


def _duration(blob: Blob) -> Json:
    if blob.file.kind == "image":
        return {}
    return {"duration_s": round((Footage(blob) if blob.file.kind == "video" else decode_sound(blob.data)).seconds, 6)}
