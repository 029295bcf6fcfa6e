"""What HarnessEval-W needs in order to score an export, and where its own manifests lie."""

import json
import subprocess

import pytest
from PIL import Image

import casewright
from casewright.formats.harnesseval.plans import plan_of
from casewright.formats.harnesseval.reader import HarnessEvalReader
from casewright.formats.private_fields import without_private
from casewright.workspace.records.evaluation import PlannedSkill
from helpers import by_id, manifest
from releases import files

AWAY = "left left stay right right"
ROWS = {  # category, prompt, target and controls; then what the case lacks
    "candle": ("offscreen_evolution,Look away.,candle," + AWAY, None),
    "walk": ("exploratory_transition,,,W left", None),
    "box": ("intentional_transition,Open the box.,box,", None),
    "no-target": ("offscreen_evolution,Look off.,," + AWAY, "`target`"),
    "no-keys": ("offscreen_evolution,Look round.,candle,", "turn away"),
    "never-away": ("offscreen_evolution,Walk.,candle,W W S S", "turn away"),
    "away-again": ("offscreen_evolution,Turn.,candle,left stay right left", None),
    "stays-away": ("offscreen_evolution,Turn off.,candle,left left stay right", "turn away"),
    "no-route": ("exploratory_transition,Walk on.,,", "move the camera"),
    "one-step": ("drift_resistance,Go far.,,W", "two steps"),
    "no-loop": ("return_revisit_consistency,Come back.,,stay stay", "come back"),
    "no-words": ("physical_transition,,,W", "`prompt`"),
}


def exported(source, folder):
    casewright.import_cases(folder / "ws", source, license="cc0-1.0")
    casewright.pack_release(folder / "ws", "v0", draft=True)
    done = casewright.export_release(folder / "ws", "v0", format="harnesseval", out=folder / "out")
    return done, {case["case_id"]: case for case in json.loads((done.path / "manifest.json").read_text())["cases"]}


def read(path):
    reader = HarnessEvalReader(path, ["physical_transition"], " ".join)
    return [case for case, _ in reader.cases(0, is_stored=lambda case_id: False)]


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harnesseval")
    Image.new("RGB", (64, 36), "teal").save(folder / "a.png")
    rows = [f"{name},{cells},a.png,it shrinks,It grows.,table|candle" for name, (cells, _) in ROWS.items()]
    header = "id,category,prompt,target,controls,image,answer,alternatives,anchors"
    (folder / "cases.csv").write_text("\n".join([header, *rows]))
    return exported(folder / "cases.csv", folder)


def test_a_case_that_cannot_be_scored_is_left_out_and_named(own):
    done, records = own
    assert set(records) == {name for name, (_, lacks) in ROWS.items() if not lacks} == ROWS.keys() - done.skipped
    assert all(ROWS[name][1] in reason for name, reason in done.skipped.items())
    assert {path.name.partition(".")[0] for path in done.path.glob("benchmark/**/*.*")} == set(records)
    assert "no overall score without a case of: drift_resistance, physical_transition, return" in done.warnings[0]


def test_their_judges_get_the_wrong_outcomes_and_the_windows(own):
    candle, turn, box = (own[1][name]["non_model_facing"] for name in ("candle", "away-again", "box"))
    assert "It grows." in candle["offscreen_evolution_spec"]["failure_modes"][-1]
    assert "It grows." in box["negative_constraints"][-1] and "camera" not in str(box["negative_constraints"])
    assert candle["protected_anchors"] == ["table"]
    assert list(candle["visibility_plan"].values()) == [["c01"], ["c02", "c03", "c04"], ["c05"]]
    assert turn["visibility_plan"]["return_visible"] == ["c03"]


def test_a_tables_cases_come_back_as_they_were_typed(own, tmp_path):
    added = casewright.import_cases(tmp_path / "ws", own[0].path).added
    first, again = by_id(own[0].path.with_name("ws")), by_id(tmp_path / "ws")
    for field in ("prompt", "answer", "alternatives", "target", "scene", "controls"):
        assert [getattr(again[name], field) for name in added] == [getattr(first[name], field) for name in added]


def test_the_adapter_copies_videos_to_where_they_are_asked_for(own, tmp_path):
    (tmp_path / "videos").mkdir()
    (tmp_path / "videos" / "box.mp4").write_bytes(b"frames")
    jobs = [{"case_id": name, "output_video": str(tmp_path / name / "output.mp4")} for name in ("walk", "box")]
    (tmp_path / "request.json").write_text(json.dumps({"model": "videos", "jobs": jobs}))
    adapter = json.loads((own[0].path / "adapter.json").read_text())
    command = [word.format(adapter_root=own[0].path, request="request.json") for word in adapter["command"]]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (tmp_path / "box" / "output.mp4").read_bytes() == b"frames"
    assert (done.returncode, done.stderr) == (1, "videos/walk.mp4: no such file\n")


def test_a_plan_has_only_skills_that_their_evaluator_runs():
    skills = ["render_quality_inspector", "my_own_skill", "physical_law_validator", "intentional_change_verifier_vlm"]
    record = {"case_id": "x", "taxonomy": {"primary_axis": "a", "probe_family": "intentional_transition"}}
    plan = plan_of(record, [PlannedSkill(skill=name, role="core", used=True, reason="") for name in skills])
    assert plan["selected_skill_ids"] == [skills[0], skills[3]]


@pytest.mark.slow
def test_an_imported_case_loses_its_private_notes_and_gets_what_its_keys_imply(tmp_path):
    def change(cases):
        cases[0]["non_model_facing"] = {"consent": "MARKER agreed", "localization": {"source_path": "/home/MARKER/a"}}
        cases[1]["taxonomy"]["probe_family"] = "offscreen_evolution"
        cases[1]["non_model_facing"] = {"target_entity": "ice"}
        cases[1]["interaction"]["action"]["chunks"] = [
            {"chunk_id": f"k{at}", "controls": {"type": "navigation", "action": key}}
            for at, key in enumerate(["left", "W", "right"])
        ]

    done, records = exported(manifest(tmp_path / "source", change), tmp_path)
    assert not any(b"MARKER" in data for data in files(done.path).values())
    assert any(warning.endswith("left out: consent, source_path") for warning in done.warnings)
    hidden = records["two"]["non_model_facing"]
    assert (hidden["offscreen_evolution_spec"]["target_process"], hidden["visibility_plan"]["offscreen"]) == (
        "ice",
        ["k1"],
    )


@pytest.mark.parametrize("path", ["/data/a/b.png", "see file:///a", "~/a.png", "D:\\a", "\\\\host\\a", "at /srv/a"])
def test_a_local_path_is_private_and_other_slashes_are_not(path):
    public = ["5 m/s and/or 2 km/h", "https://example.org/a/b", "benchmark/a/b.png", "left / right"]
    assert without_private({"generator": [path, *public], "raters": 1}, set()) == {"generator": public}


def test_every_spelling_that_their_evaluator_takes_is_read(tmp_path):
    def change(cases):
        cases[0]["world"]["initial_observation"] = "one.png"
        cases[0]["interaction"]["action"] |= {"action_id": "b", "variants": [{"action_id": "b", "text": "Heat it."}]}
        cases[1]["interaction"]["action"]["chunks"] = [{"text": "Wait."}, {"action": {"controls": [{"action": "W"}]}}]

    one, two = read(manifest(tmp_path, change))
    assert one.inputs.prompt == "Heat it."
    assert [(c.id, c.keys, c.text) for c in two.inputs.controls] == [("c01", (), "Wait."), ("c02", ("W",), "")]


@pytest.fixture
def repository(tmp_path):
    """Returns a function that writes a manifest, three folders below the root, with this path for each picture."""
    for name in ("benchmark/plans/physical_transition", "private", "runs/example"):
        (tmp_path / name).mkdir(parents=True)
    for name in ("benchmark", "private"):
        Image.new("RGB", (8, 8)).save(tmp_path / name / "a.png")
    (tmp_path / "benchmark/link.png").symlink_to(tmp_path / "private/a.png")
    (tmp_path / "benchmark/plans/physical_transition/one.skill_plan.json").write_text('{"case_id": "one"}')

    def naming(path):
        def change(cases):
            for case in cases:
                case["world"]["initial_observation"]["path"] = path

        return manifest(tmp_path / "runs/example/results", change)

    return naming


def test_a_manifest_below_its_repositorys_root_finds_its_pictures_and_plans(repository):
    assert [case.provenance.beside["plan"] for case in read(repository("benchmark/a.png"))] == [
        {"case_id": "one"},
        None,
    ]


@pytest.mark.parametrize(
    "path",
    ["private/a.png", "benchmark/../private/a.png", "../../../private/a.png", "benchmark/link.png", "{}/private/a.png"],
)
def test_a_manifest_reads_nothing_else_above_its_folder(repository, tmp_path, path):
    with pytest.raises(casewright.InputError, match=r"leaves|no such file"):
        read(repository(path.format(tmp_path)))
