"""The example metric plug-in and its skill, through `casewright evaluate`."""

import numpy as np
import pytest

import casewright
from helpers import cli, json_lines, replace_in
from plugins import EXAMPLES, install_example
from videos import GOOD, save, skills, trees

SKILL = "exposure_inspector"
VIDEOS = {"turn": GOOD["turn"], "back": [*GOOD["back"][:-1], np.full_like(GOOD["back"][0], 255)]}

# As on Ray, each job goes to a new process, which must find the metric by its name.
PROCESS_EXECUTOR = """
from collections import deque
from casewright.executors.base import EXECUTORS
from casewright.executors.local import LocalExecutor

@EXECUTORS.register("processes")
class Processes(LocalExecutor):
    def call(self, step, job):
        [(_, result)] = self.run(step, deque([job]))
        return result
"""


@pytest.fixture
def evaluate(walls, tmp_path):
    """Evaluates one sound video, and one that burns out, on a release that has the example's skill."""
    with (walls / "taxonomy" / "skills.yaml").open("a") as file:
        file.write((EXAMPLES / "metric" / "skill.yaml").read_text())
    casewright.pack_release(walls, "v1", draft=True)
    command = ["evaluate", walls, "v1", "--rollouts", save(tmp_path / "out", VIDEOS), "--name", "model"]
    return lambda *more, **options: cli(*command, *more, **options)


@pytest.fixture
def installed(tmp_path):
    return install_example("metric", tmp_path)


def scores(root):
    return {case_id: skills(root, case_id)[SKILL].score for case_id in VIDEOS}


@pytest.mark.slow
def test_the_metric_scores_a_burnt_out_video_low_and_a_sound_one_high(walls, evaluate, installed):
    evaluate(env=installed)
    assert scores(walls) == {"turn": 1, "back": 0}
    [evidence] = skills(walls, "back")[SKILL].evidence
    assert evidence.frames == (5,) and "100% of the picture is black or white" in evidence.reason


def test_without_the_plug_in_the_skill_and_the_metric_are_named(walls, evaluate):
    message = " ".join(evaluate(expect=2).stderr.split())
    assert f"{SKILL}: unknown metric 'no_clipping'" in message and "If a plug-in has it, install that." in message
    assert not trees(walls)


@pytest.mark.slow
def test_results_are_reused_until_the_plug_ins_code_changes(walls, evaluate, installed, tmp_path):
    def reused():
        return json_lines(evaluate("--json", env=installed))[0]["kept"]

    module = tmp_path / "plugin-metric" / "exposure.py"
    assert reused() == []
    replace_in(module, "# shares of the picture", "# parts of each picture")
    assert reused() == ["back", "turn"]
    replace_in(module, "Measurement(1 - ramp(", "Measurement(1 - 0.5 * ramp(")
    assert reused() == []
    assert scores(walls) == {"turn": 1, "back": 0.5}


@pytest.mark.slow
@pytest.mark.parametrize("executor", ["local", "processes", "ray"])
def test_workers_run_the_metric_and_its_fault_takes_no_result_away(walls, evaluate, installed, tmp_path, executor):
    if executor == "ray":
        pytest.importorskip("ray", reason="needs the `ray` extra")
    if executor == "processes":
        with (tmp_path / "plugin-metric" / "exposure.py").open("a") as module:
            module.write(PROCESS_EXECUTOR)
    (tmp_path / "out" / "mug.mp4").write_text("no video")
    options, env = ("--executor", executor, "--workers", 2), installed | {"RAY_ADDRESS": ""}
    [done] = json_lines(evaluate(*options, "--json", env=env))
    assert list(done["corrupt"]) == ["mug"] and scores(walls) == {"turn": 1, "back": 0}
    replace_in(tmp_path / "plugin-metric" / "exposure.py", "given.features.start", "given.features.beginning")
    message = " ".join(evaluate(*options, env=env, expect=2).stderr.split())
    assert "the metric 'no_clipping' (in exposure) raises AttributeError" in message
    assert scores(walls) == {"turn": 1, "back": 0}
