"""SIGKILL at 50 random moments, and real builds that are stopped half way."""

import os
import random
import shutil
import signal
import subprocess
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import count
from multiprocessing import get_context

import psutil
import pytest

import casewright
import killing
from casewright.workspace.workspace import Workspace
from helpers import COMMAND, cli, filled_sheet, hashes, json_lines, of_suite
from releases import files
from tiny_source import build_tiny

pytestmark = pytest.mark.slow


@contextmanager
def forking(env):
    with ProcessPoolExecutor(1, get_context("spawn"), killing.prepare, (env,)) as forker:
        yield lambda *arguments: forker.submit(killing.in_fork, *arguments).result()


@pytest.fixture(scope="module")
def run():
    with forking({}) as run:
        yield run


def kills(run, command, start, times, reset=lambda: None):
    """Yields the workspace after each kill, what was reported as done, and what an unbroken run leaves."""
    rng, copies = random.Random(0), (shutil.copytree(start, start.parent / str(at) / start.name) for at in count())
    code, seconds, _ = run(command, whole := next(copies))
    assert code == 0
    while times:
        reset()
        code, _, told = run(command, root := next(copies), rng.uniform(0, seconds))
        assert code in (0, -signal.SIGKILL)
        if code:
            times -= 1
            with Workspace(root) as ws:
                ws.store.check()
                ws.store.media.require(ws.store.cases())
            yield root, told, whole


def test_a_build_keeps_what_it_reported_and_finishes(run, tiny):
    kept = set()
    for root, told, whole in kills(run, killing.build, tiny, 14):
        kept.add(made := len(hashes(root)) - 6)
        assert made in (2 * told, 2 * told + 2)
        assert run(killing.build, root)[0] == 0 and hashes(root) == hashes(whole)
        assert (root / "gallery.html").read_bytes() == (whole / "gallery.html").read_bytes()
    assert len(kept) > 1


def test_a_sheet_lands_whole_or_not_at_all(run, tiny):
    build_tiny(tiny, 100)
    shutil.copy(filled_sheet(tiny, "script-a"), tiny / "sheet.csv")
    for root, _, whole in kills(run, killing.submit, tiny, 12):
        entries = casewright.verify_log(whole).entries
        assert casewright.verify_log(root).entries in (0, entries)
        assert run(killing.submit, root)[0] == 0 and casewright.verify_log(root).entries == entries >= 100


def test_a_release_is_whole_or_absent(run, reviewed):
    for root, _, whole in kills(run, killing.release, reviewed, 12):
        assert files(root / "releases") in ({}, files(whole / "releases"))
        assert run(killing.release, root)[0] == 0 and files(root / "releases") == files(whole / "releases")


def test_the_hub_holds_the_whole_release_or_none_of_it(hub, reviewed):
    packed = files(casewright.pack_release(reviewed, "v1").path)

    def held():
        return {name: data for repo in hub.repos.values() for name, data in repo.head.items() if name[0] != "."}

    with forking(hub.env) as run:
        for root, _, _ in kills(run, killing.publish, reviewed, 12, hub.repos.clear):
            assert held() in ({}, packed)
            assert run(killing.publish, root)[0] == 0 and held() == packed
            assert list(hub.repos["lab/bench"].tags) == ["v1"]


def test_the_simulator_resumes_after_ctrl_c_and_a_kill_with_another_number_of_workers(built, tmp_path):
    build = ("build", root := tmp_path / "ws", "--seed", "0", "--quality", "draft", "--suite", "agentic")
    workers = []
    for stop, code in ((signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)):
        with subprocess.Popen(
            [*COMMAND, *build],
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background jobs ignore it
        ) as running:
            assert any(line.startswith("[1/") for line in running.stderr)
            workers += psutil.Process(running.pid).children(recursive=True)
            (os.killpg if stop == signal.SIGINT else os.kill)(running.pid, stop)  # a terminal signals the whole group
            said = running.stderr.read()
        assert running.returncode == code and "Traceback" not in said
    kept = len(hashes(root))
    [resumed] = json_lines(cli(*build, "--workers", 1, "--json"))
    assert 0 < resumed["made"] == 7 - kept < 6
    assert hashes(root) == {case.id: case.content_hash for case in of_suite(built, "agentic")}
    assert [each for each in workers if each.is_running() and each.status() != psutil.STATUS_ZOMBIE] == []
