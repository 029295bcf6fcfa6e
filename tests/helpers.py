"""What the tests share. Every verdict here is scripted, and is submitted as such."""

import csv
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from PIL import Image

import casewright

SCORES = dict.fromkeys(("scene_complexity", "reasoning_richness", "condition_alignment", "prompt_implicitness"), "4")
COMMAND = [sys.executable, "-m", "casewright"]


def cli(*arguments, env=None, expect=0):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, text=True, env=os.environ | (env or {}), check=False
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == expect, done.stdout + done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def replace_in(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def count_scripted(workspace):
    replace_in(workspace / "review" / "policy.yaml", "[person]", "[scripted]")


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def filled_sheet(workspace, reviewer, changes=None):
    """A sheet that accepts every case, but for `changes`, which holds cells by case id."""
    path = workspace.parent / f"{reviewer}.csv"
    path.unlink(missing_ok=True)
    casewright.write_sheet(workspace, reviewer, path)
    rows = [row | SCORES | {"decision": "accept"} | (changes or {}).get(row["case_id"], {}) for row in read_csv(path)]
    return write_csv(path, rows) if rows else path


def submit(workspace, reviewer, changes=None):
    return casewright.submit_sheet(workspace, filled_sheet(workspace, reviewer, changes), reviewer, kind="scripted")


def review(workspace, rounds=1, reviewers=("script-a", "script-b"), changes=None):
    for _ in range(rounds):
        submit(workspace, reviewers[casewright.review_status(workspace).round % len(reviewers)], changes)
        status = casewright.close_round(workspace)
    return status


def of_suite(workspace, suite):
    return [case for case in casewright.list_cases(workspace) if case.suite == suite]


def hashes(workspace):
    return {case.id: case.content_hash for case in casewright.list_cases(workspace)}


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != ".lock"}


def sql(workspace, statement, *values):
    """Go behind the store's back, as a careless or dishonest user could."""
    with closing(sqlite3.connect(workspace / "casewright.sqlite")) as database, database:
        return database.execute(statement, values).fetchall()


def manifest(folder: Path, change=lambda cases: None):
    """A small HarnessEval-W manifest with two cases. `change` may edit them before they are written."""
    folder.mkdir(exist_ok=True)
    cases = []
    for name, colour in (("one", "teal"), ("two", "olive")):
        Image.new("RGB", (64, 36), colour).save(folder / f"{name}.png")
        cases.append(
            {
                "case_id": name,
                "taxonomy": {"probe_family": "physical_transition"},
                "world": {"initial_observation": {"path": f"{name}.png"}},
                "interaction": {"action": {"text": f"Switch on heater {name} under the ice."}},
                "physics": {"expected_transition": "The ice melts into a puddle."},
            }
        )
    change(cases)
    (folder / "manifest.json").write_text(json.dumps({"dataset_id": "ice", "cases": cases}))
    return folder / "manifest.json"
