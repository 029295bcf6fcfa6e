"""Suites and criteria that no code knows, from an empty folder to scores. Every verdict here is scripted."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from ruamel.yaml import YAML

import casewright
import own_suites
from app_clients import serving
from casewright.app.rating_schemas import NextItemRequest, RatingRequest
from casewright.app.rating_service import RatingService
from casewright.review import reviewers
from casewright.workspace.workspace import Workspace
from helpers import SCORES, cli, count_scripted, footage, json_lines, read_csv, tone, write_csv
from releases import files, rows, state
from tabs import Tab

pytestmark = pytest.mark.slow
GUIDE = (Path(__file__).parents[2] / "docs/own-benchmark.md").read_text("utf-8")
FIFTH = {"audibility": {"name": "Audibility", "anchors": {1: "Lost in noise", 5: "Clear"}}}
LOAD = """
import json, datasets
found = {}
for config in ("story", "three_views", "mixed", "three_views_swapped_mic", "answers"):
    loaded = datasets.load_dataset("lab/own", config, revision="v1", split="test")
    found[config] = [loaded.num_rows, {name: type(kind).__name__ for name, kind in loaded.features.items()}]
print(json.dumps(found))
"""


def add_to(path, sections):
    document = YAML().load(path)
    for name, entries in sections.items():
        document[name].update(entries)
    YAML().dump(document, path)


def fill(sheet):
    return write_csv(sheet, [row | SCORES | {"audibility": "2", "decision": "accept"} for row in read_csv(sheet)])


def rate_all(workspace):
    with Workspace(workspace, any_thread=True) as ws:
        ratings = RatingService(ws.store)
        for name in ("script-a", "script-b", "script-c"):
            with ws.store.transaction():
                rater = reviewers.invite(ws.store, name, "scripted", False)[0]
            screen = ratings.next(rater, NextItemRequest(mode="rate"))
            while "outputs" in screen:
                screen = ratings.rate(rater, RatingRequest(**screen["target"], failure=None))


def test_the_guide_runs_as_it_is_written(tmp_path, hub, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng, workspace, printed = np.random.default_rng(0), tmp_path / "ws", {}
    (tmp_path / "videos").mkdir()
    for number in range(1, 5):
        tone(tmp_path / f"{number}.wav", 1, 200 * number)
        footage(tmp_path / f"videos/h{number}.mp4", 1, first=number)
    for name in ("1l", "1f", "1r", "2l", "2f", "2r"):
        Image.fromarray(rng.integers(256, size=(6, 8, 3), dtype="uint8")).resize((128, 96)).save(f"{name}.jpg")

    def run(words):
        printed[words[1]] = cli(*words[1:], env=hub.env if words[1] == "publish" else None).stdout

    for language, block in re.findall(r"```(\w+)\n(.*?)```", GUIDE, re.DOTALL):
        path = tmp_path / block.splitlines()[0].removeprefix("# ")
        if language == "csv":
            (tmp_path / "cases.csv").write_text(block)
        elif language == "yaml" and path.parent.name == "taxonomy":
            path.write_text(block)
        elif language == "yaml":
            add_to(path, YAML(typ="safe").load(block))
        elif "review sheet" in block:
            count_scripted(workspace)
            for turn in range(10):
                sheet, submit, close = map(shlex.split, block.replace("NAME", f"script-{turn % 2}").splitlines())
                run(sheet)
                fill(tmp_path / "sheet.csv")
                run([*submit, "--kind", "scripted"])
                run(close)
        else:
            if "casewright score" in block:
                rate_all(workspace)
            for line in block.splitlines():
                run(shlex.split(line))

    assert list(hub.repos["ORG/NAME"].tags) == ["v1.0"]
    card = (workspace / "releases/v1.0/README.md").read_text("utf-8")
    assert "prompt_implicitness and audibility" in card and "show which door opens" in card
    assert not re.search(r"\b(agentic|MSR|ADR|VDR|AVIR)\b", card)
    assert "difficulty = hard" in printed["score"]
    assert any((tmp_path / "questions").glob("*.py"))
    assert [case.id for case in casewright.list_cases(workspace) if case.status != "finished"] == ["h3", "h4"]


def test_three_suites_and_a_fifth_criterion_from_the_browser_and_sheets_to_the_hub(tmp_path, browser, hub):
    workspace = own_suites.own_workspace(tmp_path)
    add_to(workspace / "review/rubric.yaml", {"criteria": FIFTH})
    count_scripted(workspace)
    cases, shown = {case.id: case for case in casewright.list_cases(workspace)}, set()
    with serving(workspace) as server:
        tab = Tab(browser, server.link("script-a", lead=True))
        for _ in range(5):
            while tab.stage != "dashboard":
                if tab.stage != "review":
                    tab.press("q")
                    continue
                count = tab.page.locator(".boards :is(img, video, audio)").count()
                shown.add((cases[tab.case].suite, count >= len(cases[tab.case].media)))
                tab.press(*"54342a")
            tab.press("c", "Enter")
            casewright.write_sheet(workspace, "script-b", sheet := tmp_path / "sheet.csv")
            casewright.submit_sheet(workspace, fill(sheet), "script-b", kind="scripted")
            status = casewright.close_round(workspace)
            tab = Tab(browser, server.link("script-a", lead=True))
    assert shown == {(suite, True) for suite in own_suites.NAMES}
    assert status.gate_open and [each.scores["audibility"] for each in status.rounds[:10]] == [2] * 10

    state(workspace, license="cc-by-4.0")
    release = casewright.pack_release(workspace, "v1", ablations=True)
    assert {row["attributes"]["difficulty"] for row in rows(release.path, "answers")} == {"easy"}
    assert "north" not in str(rows(release.path, "answers"))
    assert not any(b"north" in data for name, data in files(release.path).items() if "definition" not in name)
    cli("publish", workspace, "v1", "--repo", "lab/own", env=hub.env)
    cli("verify", "lab/own@v1", env=hub.env)
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", LOAD], env=os.environ | hub.env, cwd=tmp_path))
    media = {name: [kind for kind in each[1].values() if kind != "Value"] for name, each in loaded.items()}
    assert [each[0] for each in loaded.values()] == [2, 2, 2, 2, 6]
    assert media["story"] == [] and media["mixed"] == ["Image", "Video", "Audio"]
    assert media["three_views"] == ["Image", "Image", "Image", "Audio"]

    (model := tmp_path / "model.py").write_text(
        "import numpy as np\n\ndef play(case, seed):\n"
        "    return [np.full((48, 64, 3), 9 * at + len(case.decoded()), 'uint8') for at in range(12)], 12\n"
    )
    cli("run", workspace, "v1", "--function", f"{model}:play", "--name", "mine", "--out", tmp_path / "videos")
    cli("evaluate", workspace, "v1", "--rollouts", tmp_path / "videos", "--name", "mine")
    rate_all(workspace)
    [scores] = json_lines(cli("score", workspace, "v1", "--by", "lab", "--json"))
    [result] = (each for each in scores["results"] if each["panel"] == "scripted raters")
    assert result["cases"] == dict.fromkeys(cases, 1)
    assert result["by"]["lab"]["north"]["cases"] == 6
