"""The example audit check in examples/plugins/check, installed and used through the command line."""

import pytest

import casewright
from helpers import cli, json_lines, manifest, replace_in, write_csv
from plugins import install_example

OUTCOMES = {"answer": "The dog barks.", "alternatives": "The cat meows."}
PROMPTS = {"leaky": "Animate the 🐕.", "even": "Animate the 🐕 or the 🐈.", "plain": "Animate the scene."}


@pytest.fixture
def table(tmp_path):
    return write_csv(tmp_path / "t.csv", [{"id": name, "prompt": text} | OUTCOMES for name, text in PROMPTS.items()])


def test_the_check_finds_the_leak_and_is_unknown_without_its_plug_in(table, tmp_path):
    assert "Unknown check 'emoji'" in cli("audit", table, "--only", "emoji", expect=2).stderr
    env, page = install_example("check", tmp_path), tmp_path / "audit.html"
    done = cli("audit", table, "--only", "emoji", "--json", "--report", page, env=env, expect=1)
    leaky, even, plain = json_lines(done)
    assert [each["verdict"] for each in (leaky, even, plain)] == ["leak", "clean", "clean"]
    assert [(each["check"], each["span"], each["start"]) for each in leaky["findings"]] == [("emoji", "🐕", 12)]
    assert "Tiers run: emoji (Finds emoji that picture the answer)." in done.stderr
    assert "Animate the <mark>🐕</mark>." in page.read_text("utf-8")


@pytest.mark.slow
def test_an_installed_check_joins_the_usual_ones_only_when_it_is_named(table, tmp_path):
    env = install_example("check", tmp_path)
    assert "0 leak" in cli("audit", table, env=env).stdout
    said = cli("audit", table, "--check", "emoji", env=env, expect=1).stdout
    assert "leaky: leak (0.90)\n  \"🐕\": pictures the answer's 'dog'" in said
    assert "Tiers run: words" in said


@pytest.mark.slow
def test_a_workspace_names_the_check_and_keeps_its_leak(tmp_path):
    def add_emoji(cases):
        cases[0]["interaction"]["action"]["text"] += " 🧊"

    def blocked():
        return [case.id for case in casewright.list_cases(ws) if case.status == "needs_revision"]

    casewright.import_cases(ws := tmp_path / "ws", manifest(tmp_path / "source", add_emoji))
    assert blocked() == []
    replace_in(ws / "casewright.yaml", "checks: []", "checks: [emoji]")
    assert "casewright.yaml, audit.checks: unknown check 'emoji'" in cli("audit", ws, expect=2).stderr
    assert "one: leak" in cli("audit", ws, env=install_example("check", tmp_path), expect=1).stdout
    assert "Findings of 'emoji' are kept" in cli("audit", ws, "--skip", "emoji", expect=1).stdout
    assert blocked() == ["one"]
