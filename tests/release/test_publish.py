import hashlib
import json
import os
import subprocess
import sys

import pytest
from PIL import Image

import casewright
from helpers import cli, count_scripted, filled_sheet, json_lines, of_suite, read_csv, review, sql, submit, write_csv
from releases import state

REPO = "lab/bench"
LOAD = """
import hashlib, json, sys
import datasets

loaded = {}
for config in sys.argv[2:]:
    rows = datasets.load_dataset("lab/bench", config, revision=sys.argv[1], split="test")
    if config == "msr":
        assert rows[0]["view_1"].size == (256, 144)
    loaded[config] = rows.with_format("arrow")[:].to_pylist()
print(json.dumps(loaded, default=lambda data: hashlib.sha256(data).hexdigest()))
"""


def load(hub, tag, *configs):
    done = subprocess.run(
        [sys.executable, "-c", LOAD, tag, *configs], env=os.environ | hub.env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def publish(workspace, hub, *options, version="v1", expect=0):
    return cli("publish", workspace, version, "--repo", REPO, *options, env=hub.env, expect=expect)


def assert_blocked(workspace, hub, cause):
    assert cause in publish(workspace, hub, expect=1).stderr
    assert hub.requests == []


def test_a_published_release_loads_with_the_same_cases_and_bytes(finished, hub):
    cli("release", finished, "v1")
    [published] = json_lines(publish(finished, hub, "--json"))

    repo = hub.repos[REPO]
    assert repo.private
    assert len(repo.commits) == 2  # the empty repository's, and ours
    assert repo.tags == {"v1": published["commit"]}
    loaded = load(hub, "v1", "agentic", "msr", "adr", "vdr", "avir", "answers", "review_log")
    answers, log = {row["id"]: row for row in loaded.pop("answers")}, loaded.pop("review_log")
    rows = {row["id"]: (config, row) for config, table in loaded.items() for row in table}
    cases = casewright.list_cases(finished)
    assert set(rows) == set(answers) == {case.id for case in cases}
    for case in cases:
        config, row = rows[case.id]
        assert (config, row["prompt"]) == (case.suite.lower(), case.prompt)
        assert set(row) <= {"id", "category", "prompt", "controls", "camera_path", "parameters", "canary", *case.media}
        for role, path in case.media.items():
            assert row[role]["bytes"] == hashlib.sha256(path.read_bytes()).hexdigest()
        assert [chunk["keys"] for chunk in row.get("controls", [])] == [list(chunk.keys) for chunk in case.controls]
        assert (answers[case.id]["answer"], answers[case.id]["content_hash"]) == (case.answer, case.content_hash)
    assert len(log) == 10 * (len(cases) + 1)
    assert log[-1]["hash"] == casewright.verify_log(finished).head


def test_nine_rounds_block(nine_rounds, hub):
    assert "9 of 10 closed rounds" in cli("release", nine_rounds, "v1", expect=1).stderr
    assert_blocked(nine_rounds, hub, "9 of 10 closed rounds")


def test_a_tenth_round_left_open_blocks(nine_rounds, hub):
    submit(nine_rounds, "script-a")
    assert_blocked(nine_rounds, hub, "9 of 10 closed rounds")


@pytest.mark.slow
def test_one_sheet_replayed_blocks(demo, hub):
    sheet = filled_sheet(demo, "script-a")
    for _ in range(10):
        casewright.submit_sheet(demo, sheet, "script-a", kind="scripted")
    casewright.close_round(demo)
    again = cli("review", "submit", demo, sheet, "--reviewer", "script-a", "--kind", "scripted")
    assert "0 verdicts recorded, 19 already there" in again.stdout
    assert "still needs a verdict" in cli("review", "close", demo, expect=1).stderr
    assert_blocked(demo, hub, "1 of 10 closed rounds")


def test_a_single_reviewer_blocks_however_the_name_is_spelt(imported, hub):
    review(imported, 10, reviewers=("script a", "Script  A"))
    assert_blocked(imported, hub, "by 1 of 2 different reviewers")


def test_a_prompt_edited_after_its_last_verdict_blocks(nine_rounds, hub):
    case = of_suite(nine_rounds, "VDR")[0]
    review(nine_rounds, changes={case.id: {"decision": "revise", "new_prompt": "Carry the clip on."}})
    assert_blocked(nine_rounds, hub, "edited after its last verdict")


def test_a_prompt_edited_in_the_database_after_packing_blocks(finished, hub):
    casewright.pack_release(finished, "v1")
    sql(finished, "UPDATE cases SET record = json_set(record, '$.inputs.prompt', 'Go on for a while.')")
    assert_blocked(finished, hub, "edited after its last verdict")


@pytest.mark.slow
def test_new_media_under_old_rounds_blocks(imported, hub, tmp_path):
    assert review(imported, 10).gate_open
    casewright.pack_release(imported, "v1")
    Image.new("RGB", (64, 36), "navy").save(tmp_path / "source" / "one.png")
    assert casewright.import_cases(imported, tmp_path / "source", replace=True).updated == ("one",)
    assert_blocked(imported, hub, "0 of 10 closed rounds since its media or outcome changed: one")


@pytest.mark.slow
def test_a_missing_audit_blocks_and_a_partial_one_clears_nothing(finished, hub):
    sql(finished, "DELETE FROM audits")
    cli("audit", finished, "--only", "literal")
    assert_blocked(finished, hub, "no complete audit")
    cli("audit", finished)
    assert casewright.review_status(finished).gate_open


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tampering", "cause"),
    [
        ("UPDATE log SET line = replace(line, ':4', ':5') WHERE seq = 7", "entry 7 was altered"),
        ("DELETE FROM log WHERE seq = 7", "entry 7 is missing"),
        ("DELETE FROM log WHERE seq > 150", "does not end where it should"),
    ],
)
def test_an_altered_log_blocks(finished, hub, tampering, cause):
    casewright.pack_release(finished, "v1")
    sql(finished, tampering)
    assert cause in cli("review", "verify", finished, expect=1).stderr
    assert_blocked(finished, hub, cause)


@pytest.mark.slow
def test_a_draft_blocks_even_when_its_cases_are_finished(finished, hub):
    folder = casewright.pack_release(finished, "v1", draft=True).path
    assert_blocked(finished, hub, "it is a draft")
    (folder / "manifest.json").write_text(
        (folder / "manifest.json").read_text().replace('"draft": true', '"draft": false')
    )
    assert_blocked(finished, hub, "not the one that this workspace packed")


def test_a_release_edited_by_hand_blocks(finished, hub):
    (casewright.pack_release(finished, "v1").path / "README.md").write_text("Reviewed by experts.")
    assert_blocked(finished, hub, "README.md was changed after packing")


@pytest.mark.slow
def test_a_dry_run_lists_the_files_and_sends_nothing(finished, hub):
    folder = casewright.pack_release(finished, "v1").path
    [planned] = json_lines(publish(finished, hub, "--dry-run", "--json"))
    assert set(planned["files"]) == {
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
    }
    assert (planned["deleted"], hub.repos, {method for method, _ in hub.requests}) == ([], {}, {"GET"})


def test_draft_media_cannot_be_public(finished):
    state(finished, license="cc-by-4.0")
    casewright.pack_release(finished, "v1", answers="withheld")
    assert casewright.publish_release(finished, "v1", REPO, dry_run=True).deleted is None  # there is no token
    with pytest.raises(casewright.Refused, match="draft quality"):
        casewright.publish_release(finished, "v1", REPO, public=True, dry_run=True)


@pytest.mark.slow
def test_the_six_real_cases_go_through_audit_review_and_release(outside_data, tmp_path, hub):
    source, workspace = outside_data / "harnesseval", tmp_path / "ws"
    originals = {case["case_id"]: case for case in json.loads((source / "manifest.json").read_text())["cases"]}
    cli("import", workspace, source / "manifest.json", "--license", "apache-2.0")
    count_scripted(workspace)
    [leak] = [audit for audit in json_lines(cli("audit", workspace, "--json", expect=1)) if audit["verdict"] != "clean"]
    assert "offscreen" in leak["id"]
    assert {finding["step"] for finding in leak["findings"]} == {None, "c03", "c07"}

    review(workspace, 10)
    assert_blocked(workspace, hub, f"leaks the answer, so it needs a new one: {leak['id']}")
    sheet = filled_sheet(workspace, "script-a")
    write_csv(
        sheet,
        [
            row | {"decision": "revise", "new_prompt": "Look away from the torch, then look back."}
            for row in read_csv(sheet)
        ],
    )
    casewright.submit_sheet(workspace, sheet, "script-a", kind="scripted")
    casewright.close_round(workspace)
    assert review(workspace, 2).gate_open
    cli("release", workspace, "v1")
    publish(workspace, hub)

    loaded = load(hub, "v1", "agentic", "answers")
    assert {row["id"] for row in loaded["answers"]} == set(originals)
    for row in loaded["agentic"]:
        picture = source / originals[row["id"]]["world"]["initial_observation"]["path"]
        assert row["image"]["bytes"] == hashlib.sha256(picture.read_bytes()).hexdigest()
        assert "evolv" not in json.dumps([row["prompt"], row["controls"]])
    casewright.export_release(workspace, "v1", format="harnesseval", out=tmp_path / "out")
    exported = json.loads((tmp_path / "out" / "manifest.json").read_text())["cases"]
    assert "evolving" not in json.dumps([case["interaction"] for case in exported])
