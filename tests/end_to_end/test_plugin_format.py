"""The example format plug-in, installed and used through the command line."""

import json

import pytest
from PIL import Image

import casewright
import plugins
from helpers import cli, json_lines, tone, write_csv

TWINS = {"a1": (300, "The marble drops into the tray."), "a2": (900, "The lid swings shut.")}


def items(folder):
    lines = map(json.loads, (folder / "items.jsonl").read_text().splitlines())
    return {item["id"]: item | {"canary": ""} for item in lines}


def media(folder):
    return {path.name: path.read_bytes() for path in (folder / "media").iterdir()}


@pytest.fixture
def packed(tmp_path):
    """A draft release of one pair of ADR twins."""
    Image.new("RGB", (64, 36), "teal").save(tmp_path / "room.png")
    shared = {"category": "ADR/contact", "twin_group": "pair", "prompt": "Continue the scene.", "image": "room.png"}
    rows = []
    for name, (hertz, answer) in TWINS.items():
        tone(tmp_path / f"{name}.wav", seconds=1, hertz=hertz)
        rows.append(shared | {"id": name, "audio": f"{name}.wav", "answer": answer, "author": "Ana Example"})
    write_csv(tmp_path / "cases.csv", rows)
    casewright.import_cases(tmp_path / "ws", tmp_path / "cases.csv", license="cc-by-4.0", consent="no people")
    casewright.pack_release(tmp_path / "ws", "v0", draft=True)
    return tmp_path / "ws"


@pytest.mark.slow
def test_the_example_format_round_trips(packed, tmp_path):
    first, second, copy = tmp_path / "first", tmp_path / "second", tmp_path / "copy"
    export = ("v0", "--format", "jsonl-media", "--out")
    assert "Unknown format 'jsonl-media'" in cli("export", packed, *export, first, expect=2).stderr
    env = plugins.install_example("format", tmp_path)
    assert "this is a draft" in cli("export", packed, *export, first, env=env).stdout
    assert items(first)["a1"]["distractors"] == [TWINS["a2"][1]]
    assert items(first)["a1"]["credit"]["author"] == "Ana Example"

    assert "no other format recognises it" in cli("import", copy, first, expect=2).stderr
    [report] = json_lines(cli("import", copy, first, "--consent", "no people", "--json", env=env))
    assert (sorted(report["added"]), report["warnings"]) == (["a1", "a2"], [])
    [again] = json_lines(cli("import", copy, first, "--format", "jsonl-media", "--json", env=env))
    assert sorted(again["unchanged"]) == ["a1", "a2"]

    casewright.pack_release(copy, "v0", draft=True)
    cli("export", copy, *export, second, env=env)
    assert items(second) == items(first)
    assert media(second) == media(first)
