"""The exports to lmms-eval and Inspect. The slow tests run them in the real harnesses, if a variable names those."""

import hashlib
import json
import math
import os
import runpy
import subprocess
from pathlib import Path
from statistics import fmean

import pyarrow.parquet
import pytest
from ruamel.yaml import YAML

import casewright
import own_suites
from helpers import cli, write_csv
from releases import files, state

AWKWARD = '{{ 7 * 7 }} {choices} !function os.system "quoted" \u2028 中文 %s'


def own_release(folder, groups=2):
    """The three own suites, with awkward words, options that look like dates, and one case with no alternatives."""
    workspace, rows = own_suites.declare(folder / "own"), own_suites.rows(folder / "table", groups)
    for row in rows:
        row["prompt"] += f" {AWKWARD}"
        if row["twin_group"] == "g00":
            row["answer"] = f"2020-01-0{int(row['id'][-1]) + 1}"
    rows.append(rows[0] | {"id": "alone", "twin_group": "", "prompt": "Show a balance."})
    own_suites.import_rows(workspace, rows, folder / "table")
    state(workspace, "release", answers="withheld")
    casewright.pack_release(workspace, "v0", draft=True)
    casewright.import_cases(workspace, write_csv(folder / "mark.csv", [{"id": "c20", "local_only": "yes"}]))
    return workspace


def test_both_exports_hold_the_same_questions_and_say_what_they_leave_out(tmp_path):
    workspace = own_release(tmp_path)
    said = cli("export", workspace, "v0", "--format", "inspect", "--out", tmp_path / "i").stdout
    assert "Wrote 12 cases" in said and "Left out 1 case (no alternatives): alone." in said
    assert "keeps its answers apart" in said and "2 questions have local_only media" in said
    done = casewright.export_release(workspace, "v0", format="lmms-eval", out=tmp_path / "l")
    assert (done.cases, done.skipped, done.left_out) == (12, {}, {"alone": "no alternatives"})

    records = [json.loads(line) for line in (tmp_path / "i" / "questions.jsonl").read_text().splitlines()]
    tables = {path.stem: pyarrow.parquet.read_table(path).to_pylist() for path in (tmp_path / "l/questions").iterdir()}
    assert tables["local_casewright_qa"] == records
    assert {r["id"] for r in records if r not in tables["casewright_qa"]} == {"c20", "c21"}
    cases = {case.id: case for case in casewright.list_cases(workspace)}
    for record in records:
        assert record["options"]["AB".index(record["answer"])] == cases[record["id"]].answer
        assert "{{ 7 * 7 }}" in record["question"]
        for each in record["media"]:
            data = (tmp_path / "i" / each["path"]).read_bytes()
            assert data == cases[record["id"]].media[each["role"]].read_bytes()
            assert Path(each["path"]).stem == hashlib.sha256(data).hexdigest()[:32]
    for name, data in (files(tmp_path / "i") | files(tmp_path / "l")).items():
        assert str(tmp_path).encode() not in data
        assert not name.endswith((".py", ".yaml", ".md")) or b"7 * 7" not in data
    task = YAML().load(tmp_path / "l" / "casewright_qa_three_views.yaml")
    assert (tmp_path / "l" / task["dataset_kwargs"]["data_files"]["test"]).is_file()

    *pictures, sound = runpy.run_path(tmp_path / "l" / "utils.py")["doc_to_visual"](tables[task["task"]][0])
    assert [picture.size for picture in pictures] == [(128, 96)] * 3
    assert len(sound["array"]) == sound["sampling_rate"] and 0.05 < sound["array"].max() <= 1


def test_a_release_with_no_question_is_refused(tmp_path):
    workspace, [row, *_] = own_suites.declare(tmp_path / "own"), own_suites.rows(tmp_path / "table")
    own_suites.import_rows(workspace, [row | {"twin_group": ""}], tmp_path / "table")
    casewright.pack_release(workspace, "v0", draft=True)
    with pytest.raises(casewright.InputError, match="No case of v0 can be a question"):
        casewright.export_release(workspace, "v0", format="inspect", out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("format", "variable", "script"),
    [
        ("inspect", "CASEWRIGHT_TEST_INSPECT", "run_inspect.py"),
        ("lmms-eval", "CASEWRIGHT_TEST_LMMS_EVAL", "run_lmms_eval.py"),
    ],
)
def test_the_real_harness_runs_an_export(format, variable, script, request, tmp_path):
    if not (environment := os.environ.get(variable)):
        pytest.skip(f"{variable} must name a virtual environment with {format}")
    casewright.pack_release(demo := request.getfixturevalue("demo"), "v0", draft=True)
    for name, workspace in (("demo", demo), ("own", own_release(tmp_path))):
        casewright.export_release(workspace, "v0", format=format, out=tmp_path / "exports" / name)
        casewright.export_release(workspace, "v0", format="inspect", out=tmp_path / "questions" / name)
    moved, elsewhere = (tmp_path / "exports").rename(tmp_path / "moved 到 here"), tmp_path / "elsewhere"
    elsewhere.mkdir()
    done = subprocess.run(
        [Path(environment, "bin/python"), Path(__file__).with_name("harness_runs") / script, moved, "found.json"],
        cwd=elsewhere,
        env={"HOME": str(elsewhere), "PATH": os.environ["PATH"], "HF_HUB_OFFLINE": "1", "LANG": "C.UTF-8"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr[-5000:]
    found = json.loads((elsewhere / "found.json").read_text())
    for name, suites in (("demo", ("agentic", "MSR", "ADR", "VDR", "AVIR")), ("own", own_suites.NAMES)):
        always_a, oracle = found[name]["A"], found[name]["oracle"]
        questions = list(map(json.loads, (tmp_path / "questions" / name / "questions.jsonl").read_bytes().splitlines()))
        for scope in ("", *(f"{suite}/" for suite in suites)):
            asked = [each for each in questions if f"{each['suite']}/".startswith(scope)]
            share, chance = (
                fmean(each["answer"] == "A" for each in asked),
                fmean(1 / len(each["options"]) for each in asked),
            )
            assert (always_a[f"{scope}accuracy"], always_a[f"{scope}chance"]) == pytest.approx((share, chance))
            assert name == "demo" or share == chance == 0.5
            assert always_a[f"{scope}paired_accuracy"] == always_a[f"{scope}unparsed"] == 0
            assert oracle[f"{scope}accuracy"] == oracle[f"{scope}paired_accuracy"] == 1
    assert (found["own"]["A"]["asked"], found["local"]["asked"], found["local"]["paired_accuracy"]) == (10, 12, 1)
    assert (found["vague"]["asked"], found["vague"]["unparsed"], found["vague"]["accuracy"]) == (4, 1, 0)
    assert found["one"]["accuracy"] == 1 and math.isnan(found["one"]["paired_accuracy"])
