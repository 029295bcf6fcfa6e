"""--verbose, and the build's log file."""

import pytest

from helpers import cli, json_lines, replace_in

SEED = "918273645546372819"


@pytest.mark.slow
def test_a_build_logs_each_group_and_its_end_but_not_its_seed(tmp_path):
    root = tmp_path / "ws"
    quiet = cli("build", root, "--suite", "ADR", "--count", 2, "--seed", SEED, "--quality", "draft", "--workers", 1)
    log = (root / "build.log").read_text("utf-8")
    assert "accepted, from sim" in log and "Finished: 2 cases made" in log and SEED not in log
    assert " INFO " not in quiet.stderr

    for words in (("--verbose", "build", root), ("build", root, "-v")):
        loud = cli(*words, "--json")
        assert json_lines(loud)[0]["made"] == 0 and loud.stderr.count("Finished: 0 cases made") == 1
    replace_in(root / "casewright.yaml", "sources: [sim]", 'sources: ["sim\\n2000-01-01 INFO forged"]')
    cli("build", root, expect=2)
    lines = (root / "build.log").read_text("utf-8").splitlines()
    assert sum("Finished" in line for line in lines) == 3 and "ERROR" in lines[-1] and "forged" in lines[-1]


def test_a_refused_build_writes_no_log_into_another_folder(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "notes.txt").write_text("Mine.")
    cli("build", folder, expect=2)
    cli("build", tmp_path / "new", "--preset", "nope", expect=2)
    assert [path.name for path in folder.iterdir()] == ["notes.txt"] and not (tmp_path / "new").exists()


def test_a_log_that_cannot_be_written_stops_nothing(tmp_path):
    cli("init", root := tmp_path / "ws", "--preset", "empty")
    (root / "build.log").mkdir()
    assert "holds 0 cases" in cli("build", root).stdout
