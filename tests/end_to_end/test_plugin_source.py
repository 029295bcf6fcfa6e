"""The example source plug-in builds true twins, in worker processes."""

import shutil

import av
import numpy as np
import pytest

import casewright
from helpers import cli, hashes
from plugins import EXAMPLES, install_example

BUILD = ("--source", "court", "--suite", "VDR", "--seed", "0")
COLOURS = {"blue": (0, 0, 255), "green": (0, 160, 0), "red": (255, 0, 0), "yellow": (255, 255, 0)}
BEHIND_GOAL_LINE = 596


@pytest.fixture
def env(tmp_path):
    return install_example("source", tmp_path)


def workspace_with_wording(root):
    casewright.init_workspace(root)
    shutil.copytree(EXAMPLES / "source" / "prompts", root / "prompts", dirs_exist_ok=True)
    return root


def read_frames(path):
    with av.open(path) as file:
        return [frame.to_ndarray(format="rgb24") for frame in file.decode(video=0)]


def ball(frame):
    """Find the ball's (x, y) from the pixels: nothing else is as white."""
    return np.median(np.argwhere(frame.min(axis=2) > 245), axis=0)[::-1]


def colour_at(frame, y):
    pixel = frame[round(y), BEHIND_GOAL_LINE].astype(int)
    return min(COLOURS, key=lambda name: np.abs(pixel - COLOURS[name]).sum())


@pytest.mark.slow
def test_the_example_builds_twins_whose_pixels_lead_to_their_answers(env, tmp_path):
    workspace = workspace_with_wording(tmp_path / "ws")
    cli("build", workspace, *BUILD, "--count", "6", "--workers", "2", env=env)
    groups = {}
    for case in casewright.list_cases(workspace):
        frames = read_frames(case.media["video"])
        (x0, y0), (x1, y1) = ball(frames[0]), ball(frames[-1])
        colour = colour_at(frames[0], y1 + (y1 - y0) / (x1 - x0) * (BEHIND_GOAL_LINE - x1))
        assert (case.source, case.answer) == ("court", f"The ball rolls into the {colour} goal.")
        x, y = ball(read_frames(case.reference["continuation"])[-1])
        assert x > BEHIND_GOAL_LINE and colour_at(frames[0], y) == colour
        groups.setdefault(case.twin_group, []).append((case, np.array([x1, y1])))
    assert len(groups) == 3
    for (one, end), (other, other_end) in groups.values():
        assert one.prompt == other.prompt and one.answer != other.answer
        assert np.abs(end - other_end).max() <= 1

    again = workspace_with_wording(tmp_path / "again")
    cli("build", again, *BUILD, "--count", "6", "--workers", "1", env=env)
    assert hashes(again) == hashes(workspace)


def test_without_the_plugin_the_source_is_unknown(tmp_path):
    with pytest.raises(casewright.InputError, match=r"unknown source 'court'.*If a plug-in has it"):
        casewright.build(tmp_path / "ws", sources=["court"], suites=["VDR"])
    assert not (tmp_path / "ws").exists()


@pytest.mark.slow
def test_a_fault_in_a_worker_names_the_source_and_its_line(env, tmp_path):
    workspace = workspace_with_wording(tmp_path / "ws")
    module = tmp_path / "plugin-source" / "court.py"
    module.write_text(module.read_text().replace("FLOORS[place]", "FLOORS['moon']"))
    done = cli("build", workspace, *BUILD, env=env, expect=1)
    assert "The source `court` failed in render(): KeyError: 'moon' (court.py, line" in done.stderr
    assert casewright.list_cases(workspace) == []
