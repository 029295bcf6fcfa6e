"""Runs a function in a fork of a process that has only made imports, and kills it outright after a delay."""

import os
import signal
import tempfile
import time
import traceback
from importlib import import_module

import casewright
from stand_in_hub import become_client

_sleep = time.sleep


def prepare(hub_env):
    become_client(hub_env)
    for name in ("pipeline.runner", "review.api", "release.card", "release.hub_configs", "release.publish"):
        import_module(f"casewright.{name}")
    import_module("tiny_source")


def in_fork(command, root, delay=None):
    """Gives the exit code, the seconds, and how many pieces of work were reported as done."""
    with tempfile.TemporaryFile(buffering=0) as told:
        start = time.monotonic()
        if not (child := os.fork()):
            try:
                command(root, lambda: told.write(b"."))
                os._exit(0)
            finally:
                traceback.print_exc()
                os._exit(1)
        if delay is not None:
            _sleep(delay)
            os.kill(child, signal.SIGKILL)
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), time.monotonic() - start, told.tell()


def build(root, tell):
    options = {"suites": ["ADR"], "count": 60, "sources": ["tiny"], "executor": "inline"}
    casewright.build(root, progress=lambda done, total, line: "accepted" in line and tell(), **options)


def submit(root, tell):
    casewright.submit_sheet(root, root / "sheet.csv", "script-a", kind="scripted")


def release(root, tell):
    casewright.pack_release(root, "v1")


def publish(root, tell):
    casewright.publish_release(root, "v1", repo="lab/bench")
