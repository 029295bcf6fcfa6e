"""A full disk, a crash in native code, and two commands at once."""

import shutil
import subprocess
from collections import deque
from ctypes import string_at

import pytest

import casewright
from casewright.executors.base import create_executor
from casewright.workspace.workspace import Workspace
from helpers import cli, filled_sheet, hashes, manifest, submit
from releases import files
from tiny_source import build_tiny, init_tiny


@pytest.fixture
def disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "none", folder], capture_output=True).returncode:
        pytest.skip("needs the right to mount a small file system")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def leave_free(disk, kilobytes):
    (ballast := disk / "ballast").unlink(missing_ok=True)
    ballast.write_bytes(bytes(shutil.disk_usage(disk).free - kilobytes * 1024))
    return ballast


@pytest.mark.slow
def test_a_build_that_fills_the_disk_finishes_once_there_is_room(disk, tiny):
    root = shutil.copytree(tiny, disk / "tiny")
    for free in (0, 12, 40, 100, 200):
        ballast, before = leave_free(disk, free), hashes(root)
        with pytest.raises((casewright.ServiceError, OSError), match=r"[Dd]isk|space"):
            build_tiny(root, 60)
        assert before.items() <= hashes(root).items()
    assert len(hashes(root)) > 6
    ballast.unlink()
    assert build_tiny(root, 60).cases == build_tiny(tiny, 60).cases and hashes(root) == hashes(tiny)
    assert casewright.clean_workspace(root).files == ()


@pytest.mark.slow
def test_a_sheet_and_a_release_that_do_not_fit_leave_nothing_half_written(disk, tiny):
    sheet, root = filled_sheet(tiny, "script-a"), shutil.copytree(tiny, disk / "tiny")
    commands = {
        ("review", "submit", root, sheet, "--reviewer", "script-a", "--kind", "scripted"): (0, 12),
        ("release", root, "v0", "--draft"): (0, 200, 400),
    }
    for command, sizes in commands.items():
        before = casewright.verify_log(root)
        for free in sizes:
            ballast = leave_free(disk, free)
            assert "space" in cli(*command, expect=1).stderr
            assert casewright.verify_log(root) == before and files(root / "releases") == {}
        ballast.unlink()
        cli(*command)
    assert casewright.verify_log(root).entries == 6 and casewright.verify_release(root, "v0").intact


@pytest.mark.slow
def test_a_candidate_that_crashes_in_native_code_is_rejected_and_its_neighbours_are_kept(tmp_path):
    init_tiny(root := tmp_path / "ws")
    report = casewright.build(root, suites=["ADR"], count=12, seed=0, sources=["brittle"], workers=2)
    assert report.rejected == {"crash": 1} and not report.shortfalls
    [rejected] = casewright.list_cases(root, rejected=True)
    assert "died" in rejected.reason


def test_a_step_that_always_crashes_ends_the_run_with_advice():
    with create_executor("local", 1) as pool, pytest.raises(casewright.ServiceError, match="casewright doctor"):
        list(pool.run(string_at, deque([0])))


@pytest.mark.slow
def test_a_second_writer_is_refused_while_readers_and_reviewers_go_on(tiny, tmp_path):
    with Workspace(tiny) as ws, ws.exclusive():
        for command, *more in (["release", "v0", "--draft"], ["clean"], ["import", manifest(tmp_path / "source")]):
            assert "Another command" in cli(command, tiny, *more, expect=1).stderr
        with pytest.raises(casewright.Refused, match="Another command"):
            build_tiny(tiny, 8)
        assert submit(tiny, "script-a").recorded == len(hashes(tiny)) == 6
    assert build_tiny(tiny, 8).made == 2
