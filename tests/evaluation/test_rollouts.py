"""Making rollouts, and finding them again."""

import json
import re
import shlex
import sys

import numpy as np
import pytest

import casewright
from casewright.evaluation.scoring.from_workspace import load_score_inputs
from casewright.workspace.workspace import Workspace
from helpers import cli, configure, json_lines, read_csv, replace_in
from videos import CASES, GOOD, evaluated, save, showing, trees, view

COPY = "import shutil, sys; shutil.copy(sys.argv[1], sys.argv[4]); shutil.copy(sys.argv[3], sys.argv[2])"


def good(case, seed):
    return GOOD[case.id], 4


def run(root, function=good, **options):
    return casewright.run_model(root, "v0", out=root.parent / "out", name="model", function=function, **options)


def evaluate(root, version="v0"):
    return casewright.evaluate(root, version, rollouts=root.parent / "out", name="model")


def test_a_function_gets_the_model_facing_part_and_each_run_is_recorded(walls):
    given = []
    done = run(walls, lambda case, seed: given.append((case, seed)) or good(case, seed), seed=7, model_version="1.2")
    assert done.written == tuple(sorted(CASES)) and {seed for _, seed in given} == {7}
    assert not any("upside down" in repr(case) + repr(case.interfaces) for case, _ in given)
    assert {case.id: case.interfaces.controls.keys for case, _ in given}["back"] == ("left", "right")
    evaluate(walls)
    runs = [tree.run for tree in trees(walls).values()]
    assert {(each.model_version, each.seed) for each in runs} == {("1.2", 7)}
    assert len({each.input_hash for each in runs}) == 3


def test_a_run_resumes_with_the_cases_that_failed(walls):
    first = run(walls, lambda case, seed: good(case, seed) if case.id != "mug" else 1 / 0)
    assert re.fullmatch(r"test_rollouts.py, line \d+: ZeroDivisionError: .*", first.failed["mug"])
    again = run(walls)
    assert (again.written, again.kept) == (("mug",), ("back", "turn"))


def test_another_runs_videos_are_never_overwritten(walls):
    run(walls)
    with pytest.raises(casewright.InputError, match="was made by model on agentic, seed 0"):
        run(walls, seed=1)


@pytest.mark.parametrize(
    ("made", "cause"),
    [
        (None, "returned None"),
        ([view() * 1.0], "floats from 0 to 1"),
        ([view() / 128 - 1], "floats from 0 to 1"),
        (b"text", "not a video"),
        ([np.zeros((3, 8, 8))], "height, width, 3"),
        ([], "no frames"),
    ],
)
def test_what_is_no_video_is_named(walls, made, cause):
    failed = run(walls, lambda case, seed: made).failed["mug"]
    assert cause in failed and ".py" not in failed


def test_an_error_in_the_users_function_names_its_line(walls):
    failed = run(walls, lambda case, seed: next(iter(()))).failed["mug"]
    assert failed.startswith("test_rollouts.py, line") and "StopIteration" in failed


def test_a_command_gets_files_and_no_shell(walls, tmp_path):
    video, seen = save(tmp_path, GOOD) / "mug.mp4", tmp_path / "seen; it's.json"
    command = (
        f"{shlex.join([sys.executable, '-Sc', COPY])} {{request}} {{output}} {shlex.join(map(str, (video, seen)))}"
    )
    cli("run", walls / "releases/v0", "--out", tmp_path / "out", "--name", "m", "--command", command, "--seed", 3)
    assert (tmp_path / "out" / "turn.mp4").read_bytes() == video.read_bytes()
    request = json.loads(seen.read_text())
    assert (request["seed"], list(request["media"])) == (3, ["image"]) and "upside down" not in seen.read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "one of --function, --command and --pipeline"),
        ({"function": "model.py"}, "FILE.py:NAME"),
        ({"function": "absent.py:play"}, "does not load"),
        ({"function": lambda case: None}, "two arguments"),
        ({"command": "true"}, "must have {request}"),
        ({"command": "no-such-program {request} {output}"}, "no program"),
        ({"function": good, "suites": ["ADR"]}, "no cases under 'adr'"),
    ],
)
def test_a_wrong_way_to_call_the_model_is_named(walls, options, message):
    with pytest.raises(casewright.InputError, match=message):
        run(walls, **{"function": None} | options)
    assert not (walls.parent / "out").exists()


@pytest.mark.slow
def test_a_rollout_of_other_inputs_or_changed_since_is_refused_as_stale(_walls, walls):
    run(walls)
    source = save(walls.parent / "source", {})
    source.mkdir()
    for name in ("manifest.json", "wall.png"):
        (source / name).write_bytes((_walls.with_name("source") / name).read_bytes())
    replace_in(source / "manifest.json", "Turn the mug over.", "Lift the mug.")
    casewright.import_cases(walls, source, license="cc0-1.0")
    casewright.pack_release(walls, "v1", draft=True)
    save(walls.parent / "out", {"turn": GOOD["back"]})
    [done] = json_lines(
        cli("evaluate", walls, "v1", "--rollouts", walls.parent / "out", "--name", "m", "--json", expect=1)
    )
    assert done["evaluated"] == ["back"]
    assert "other inputs" in done["stale"]["mug"] and "changed after its run" in done["stale"]["turn"]
    again = casewright.run_model(walls, "v1", out=walls.parent / "out", name="model", function=good)
    assert again.written == ("mug", "turn") and not evaluate(walls, "v1").stale


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[::-1]])
def test_a_corrupt_video_fails_its_own_case_only(walls, damage):
    path = save(walls.parent / "out", GOOD) / "turn.mp4"
    path.write_bytes(damage(path.read_bytes()))
    done = evaluate(walls)
    assert (done.evaluated, list(done.corrupt)) == (("back", "mug"), ["turn"])


def test_another_folder_takes_no_result_away(walls):
    run(walls)
    evaluate(walls)
    done = evaluated(walls, {"mug": GOOD["turn"]})
    assert done.missing == ("back", "turn") and "keep their earlier one: back, turn" in done.warnings[1]
    assert {tree.status for tree in trees(walls).values()} == {"evaluated"}
    other = casewright.evaluate(walls, "v0", rollouts=walls.parent / "out", name="modle")
    assert other.warnings == ("videos that were run as model count for modle",)
    assert [each.model for each in casewright.score(walls, "v0", without=["modle"]).results] == ["model"]


def test_an_ablations_videos_are_not_taken_for_the_whole_cases(twins):
    run(twins, lambda case, seed: GOOD["mug"], config="adr_no_image")
    with pytest.raises(casewright.InputError, match="made with --config adr_no_image"):
        evaluate(twins)


def test_harnessevals_layout_is_read_and_the_name_picks_the_model(walls):
    place = "outputs/transition/exploratory_transition/{}/turn/output"
    folder = save(walls.parent / "out", {place.format("model"): GOOD["turn"], place.format("other"): GOOD["back"]})
    assert (evaluate(walls).evaluated, evaluate(walls).missing) == (("turn",), ("back", "mug"))
    assert len(trees(walls)["turn"].output.times) == len(GOOD["turn"])
    with pytest.raises(casewright.InputError, match="several models"):
        casewright.evaluate(walls, "v0", rollouts=folder, name="third")


def test_videos_that_are_named_for_no_case_are_pointed_out(walls):
    with pytest.raises(casewright.InputError, match=r"no video named for these cases.*It has 001\.mp4"):
        evaluated(walls, {"001": GOOD["mug"]})
    done = evaluated(walls, {"MUG": GOOD["mug"]})
    assert done.evaluated == ("mug",) and "001.mp4" in done.warnings[0]


@pytest.mark.slow
def test_the_four_real_rollouts_evaluate_with_no_key_and_two_are_missing(outside_data, tmp_path):
    casewright.import_cases(root := tmp_path / "ws", outside_data / "harnesseval", license="apache-2.0")
    casewright.pack_release(root, "v0", draft=True)
    done = casewright.evaluate(root, "v0", rollouts=outside_data / "harnesseval" / "rollouts", name="seedance")
    assert len(done.evaluated) == 4 and [name.split("_")[2] for name in done.missing] == ["offscreen", "return"]
    ours, theirs = read_csv(done.tables[0]), read_csv(outside_data / "harnesseval" / "skill_scores.csv")
    assert {(r["case_id"], r["skill"]) for r in ours} == {(r["case_id"], r["skill"]) for r in theirs}
    for row in ours:
        asks = row["skill"].endswith("_vlm") or row["skill"].startswith("physical_")
        assert (row["score"] == "") == (asks or row["case_id"] in done.missing)


@pytest.mark.slow
def test_only_the_latest_videos_are_scored_whoever_judged_the_earlier_ones(walls, service):
    def scored():
        with Workspace(walls) as ws:
            return {(tree.case_id, bool(tree.judge)) for tree in load_score_inputs(ws, "v0").trees}

    evaluated(configure(walls, judge=service.role()), GOOD)
    later = save(walls.parent / "later", {"turn": GOOD["turn"], "mug": showing(wall=1)})
    casewright.evaluate(configure(walls), "v0", rollouts=later, name="model")
    assert scored() == {("turn", True), ("mug", False), ("back", True)}
    assert "1 results are of videos that were replaced" in " ".join(casewright.score(walls, "v0").warnings)
    assert evaluated(configure(walls, judge=service.role()), GOOD).kept == ("back", "mug", "turn")
    assert scored() == {(name, True) for name in CASES}
