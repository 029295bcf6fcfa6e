import hashlib
import json
import shutil
from collections import Counter

import numpy as np
import pytest

import casewright
from casewright.core.case import Inputs
from casewright.core.controls import chunks
from casewright.dataset.model_inputs import interfaces
from casewright.media import decode_image
from casewright.media.video import Footage
from casewright.sources.sim.camera import Camera
from helpers import by_id, cli, replace_in, review
from releases import files

LAYOUTS = {
    "synchronized_dual_view_generation": ["side_by_side"],
    "audio_conditioned_generation": ["full_video"],
    "video_continuation": ["continuation_only", "with_prefix"],
    "audio_video_continuation": ["continuation_only", "with_prefix"],
    "audio_video_annotation": ["annotated_full_video"],
}


def read(path):
    return json.loads(path.read_text())


def lines(path):
    return {line["id"]: line for line in map(json.loads, path.read_text("ascii").splitlines())}


def export(workspace, name, out):
    casewright.pack_release(workspace, "v0", draft=True)
    return casewright.export_release(workspace, "v0", format=name, out=out).path


@pytest.fixture(scope="module")
def exports(whole, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")
    for name in ("harnesseval", "h3-reason"):
        done = casewright.export_release(whole.parents[1], "v0", format=name, out=folder / name)
        causes = ["wrist camera", "contradiction in timing", "below 10 fps"] if name == "h3-reason" else []
        assert all(cause in warning for cause, warning in zip([*causes, "a draft"], done.warnings, strict=True))
        assert not done.skipped
    return folder


def test_the_real_sample_survives_import_and_export_with_no_field_lost(outside_data, tmp_path):
    source = outside_data / "harnesseval"
    casewright.import_cases(tmp_path / "ws", source, license="apache-2.0")
    out = export(tmp_path / "ws", "harnesseval", tmp_path / "out")
    originals = [source / "manifest.json", *(path for path in source.glob("benchmark/**/*") if path.is_file())]
    assert len(originals) == 13
    for path in originals:
        content = read if path.suffix == ".json" else type(path).read_bytes
        assert content(out / path.relative_to(source)) == content(path), path.name
    forms = {path.stem.split("_")[2]: read(path) for path in out.glob("benchmark/interfaces/*")}
    assert forms["exploratory"]["text"]["instruction"] == "Step forward. Turn left."
    assert [forms[name]["controls"]["basis"] for name in ("drift", "offscreen")] == ["case", "assumed"]
    for name in ("return", "offscreen"):
        assert np.allclose(forms[name]["camera"]["matrices"][-1], np.eye(4))
    ours = casewright.load_answers(tmp_path / "ws" / "releases" / "v0")
    for plan in map(read, source.glob("benchmark/plans/*/*")):  # routing by rule chooses what the authors' model did
        chosen = [(line["skill"], line["role"]) for line in ours[plan["case_id"]].plan if line["used"]]
        assert chosen == [(each["skill_id"], each["role"]) for each in plan["selected_skills"]]


def test_built_cases_have_what_harnesseval_reads(exports, built):
    out, cases = exports / "harnesseval", by_id(built)
    records = read(out / "manifest.json")["cases"]
    assert {record["case_id"] for record in records} == {name for name in cases if cases[name].suite == "agentic"}
    for record in records:
        case, action = cases[record["case_id"]], record["interaction"]["action"]
        assert (out / record["world"]["initial_observation"]["path"]).read_bytes() == case.media["image"].read_bytes()
        assert action["text"] == case.prompt and case.answer not in json.dumps([record["world"], action])
        pressed = [each["action"] for chunk in action.get("chunks", ()) for each in chunk.get("actions", ())]
        assert pressed == [chunk.keys[0] for chunk in case.controls if chunk.keys != ("stay",)]
        plan = read(out / "benchmark" / "plans" / case.category / f"{case.id}.skill_plan.json")
        roles = Counter(each["role"] for each in plan["selected_skills"])
        assert roles["observation"] == 4 and roles["core"] >= 1 and plan["taxonomy"] == record["taxonomy"]
        assert len({each["skill_id"] for each in (*plan["selected_skills"], *plan["skipped_skills"])}) == 11
        constraints = " ".join(record["non_model_facing"]["negative_constraints"])
        assert all(wrong in constraints for wrong in case.alternatives) and case.answer not in constraints
        assert ("move the camera" in constraints) == (not pressed)
        if case.category == "offscreen_evolution":
            waits = {chunk.id for chunk in case.controls if chunk.keys == ("stay",)}
            assert waits <= set(record["non_model_facing"]["visibility_plan"]["offscreen"])


def test_exported_poses_project_a_point_where_the_simulator_draws_it():
    first, later = Camera.at((1, -2, 1.4), 100, -12, 60), Camera.at((1.5, -1, 1.4), 130, -20, 60)
    inputs = Inputs(prompt="Go.", controls=chunks(["W"]), camera_path=(first.pose(0), later.pose(1)))
    camera = interfaces("x", "", inputs, (640, 360), " ".join).camera
    lens, moved = camera.intrinsics, np.linalg.inv(camera.matrices[1])
    for right, down, ahead in ((0, 0, 3), (-0.8, 0.4, 2.5)):  # in the first camera's frame
        across = np.cross(first.forward, (0, 0, 1)) / np.cos(np.radians(first.pitch))
        point = first.position + right * across + down * np.cross(first.forward, across) + ahead * first.forward
        x, y, z, _ = moved @ (right, down, ahead, 1)
        pixel = (lens["fx"] * x / z + lens["cx"], lens["fy"] * y / z + lens["cy"])
        assert pixel == pytest.approx(later.project(point) * (640, 360), abs=0.01)


def test_built_cases_have_what_h3_reason_checks(exports, built):
    out, cases = exports / "h3-reason", by_id(built)
    about, entries = read(out / "data/dataset.json"), lines(out / "data/cases.jsonl")
    references, sounds = (lines(out / f"data/evaluation/{name}.jsonl") for name in ("references", "audio_evidence"))
    names = {"manifest": "cases", "references": "evaluation/references", "audio_evidence": "evaluation/audio_evidence"}
    for key, name in names.items():
        assert about[f"{key}_sha256"] == hashlib.sha256((out / f"data/{name}.jsonl").read_bytes()).hexdigest()
    assert set(entries) == set(references) == {name for name in cases if cases[name].suite != "agentic"}
    assert about["scenario_counts"] == Counter(entry["scenario"] for entry in entries.values())
    for name, entry in entries.items():
        case, inputs = cases[name], entry["inputs"]
        outcomes = references[name]["plausible_outcomes"]
        assert references[name]["status"] == "available"
        assert sum(case.answer in each for each in outcomes) == (1 if case.suite == "AVIR" else 2)
        assert case.suite != "AVIR" or (len(outcomes) == 1 and "red circle" in outcomes[0])
        if inputs["video"]:
            stored, written = Footage(case.media["video"]), Footage(out / inputs["video"]["path"])
            assert (stored.fps, written.fps, written.seconds) == (6, 12, pytest.approx(stored.seconds))
        assert entry["output_spec"]["allowed_layouts"] == LAYOUTS[entry["task"]]
        assert (entry["task"] == "audio_video_annotation") == (case.proof["setup"].get("task") == "contradiction")
        for kind, asset in ((kind, inputs[kind]) for kind in ("image", "audio", "video") if inputs[kind]):
            assert hashlib.sha256((out / asset["path"]).read_bytes()).hexdigest() == asset["sha256"]
            assert kind == "image" or asset["duration_s"] > 0.5
        if case.suite in ("ADR", "AVIR"):
            assert sounds[name]["audio_sha256"] == inputs["audio"]["sha256"]
            assert sounds[name]["description_source"] == "simulator" and case.answer != sounds[name]["description"]
        if case.suite == "MSR":
            views = [decode_image(case.media[view].read_bytes()) for view in ("view_1", "view_2")]
            assert (decode_image((out / inputs["image"]["path"]).read_bytes()) == np.hstack(views)).all()


@pytest.mark.parametrize("name", ["harnesseval", "h3-reason"])
def test_an_export_imports_as_the_same_cases_and_exports_the_same_again(exports, built, tmp_path, name):
    added = casewright.import_cases(tmp_path / "ws", exports / name, license="cc0-1.0").added
    originals, copies = by_id(built), by_id(tmp_path / "ws")
    fields = ("suite", "category", "scene", "twin_group", "prompt", "controls", "camera_path", "answer", "alternatives")
    fields += ("target", "parameters")
    assert added
    for case_id in added:
        assert [getattr(copies[case_id], f) for f in fields] == [getattr(originals[case_id], f) for f in fields]
    again, first = files(export(tmp_path / "ws", name, tmp_path / "again")), files(exports / name)
    encoded_anew = (".mp4", "cases.jsonl", "dataset.json", "audio_evidence.jsonl")
    assert set(again) == set(first)
    assert [path for path in first if again[path] != first[path] and not path.endswith(encoded_anew)] == []


def test_a_reviewers_changes_replace_the_imported_words(imported, tmp_path):
    review(imported, changes={"one": {"decision": "revise", "new_prompt": "Warm it."}})
    one, two = read(export(imported, "harnesseval", tmp_path / "out") / "manifest.json")["cases"]
    assert [case["interaction"]["action"]["text"] for case in (one, two)] == [
        "Warm it.",
        "Switch on heater two under the ice.",
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("cases.jsonl", '"media/ADR/image/', '"../media/ADR/image/', "leaves the manifest's folder"),
        ("cases.jsonl", '.wav", "sha256": "', '.wav", "sha256": "0', "does not have its listed hash"),
        ("cases.jsonl", '"scenario": "VDR"', '"scenario": "VDX"', r"cases.jsonl, line \d+ needs correcting"),
        ("cases.jsonl", '"subcategory": "', '"subcategory": "x', "Did you mean"),
        ("evaluation/references.jsonl", '"id": "adr', '"id": "xdr', "has no line in data/evaluation/references"),
    ],
)
def test_a_faulty_h3_folder_is_named_and_creates_nothing(exports, tmp_path, name, old, new, cause):
    replace_in(shutil.copytree(exports / "h3-reason", tmp_path / "h3") / "data" / name, old, new)
    with pytest.raises(casewright.InputError, match=cause):
        casewright.import_cases(tmp_path / "ws", tmp_path / "h3" / "data" / "cases.jsonl")
    assert not (tmp_path / "ws").exists()


def test_an_export_overwrites_nothing_and_needs_cases_of_its_format(imported, tmp_path):
    casewright.pack_release(imported, "v0", draft=True)
    arguments = ("export", imported, "v0", "--out", tmp_path / "source", "--format")
    assert "not an empty folder" in cli(*arguments, "harnesseval", expect=2).stderr
    with pytest.raises(casewright.InputError, match="has no MSR, ADR, VDR or AVIR case"):
        casewright.export_release(imported, "v0", format="h3-reason", out=tmp_path / "out")
    assert not (tmp_path / "out").exists()
