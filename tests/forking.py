"""Runs the real command in forks of a process that has made the slow imports and parsed the default definition.

Run as a script, this is that process.
"""

import atexit
import gc
import json
import os
import runpy
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

PRELOADED = (
    "cli",
    "sources.sim.source",
    "audit.whole_set.shortcuts",
    "media.fingerprint",
    "models.backends.openai_endpoint",
)
# The prefixes of variables that no preloaded module reads at import. OpenCV, scikit-learn and torch set the last three.
READ_LATER = ("CASEWRIGHT_CACHE", "CASEWRIGHT_TEST_", "HF_", "OPENAI_", "PYTEST_", "LD_LIBRARY_PATH", "KMP_", "TORCH")
_ENV = dict(os.environ)


def suits(env):
    """Whether a fork would see these variables as a new interpreter does."""
    return hasattr(os, "fork") and all(name.startswith(READ_LATER) for name, _ in env.items() ^ _ENV.items())


def run(arguments, env):
    with tempfile.TemporaryDirectory() as folder:
        outputs = [str(Path(folder, name)) for name in ("stdout", "stderr")]
        print(json.dumps([arguments, env, str(Path.cwd()), outputs]), file=_server().stdin, flush=True)
        code = int(_server().stdout.readline())
        return subprocess.CompletedProcess(arguments, code, *(Path(each).read_text() for each in outputs))


@cache
def _server():
    pipe = subprocess.PIPE
    server = subprocess.Popen([sys.executable, "-P", __file__], stdin=pipe, stdout=pipe, text=True, env=_ENV)
    atexit.register(server.communicate)
    return server


def skip_disk_syncs():
    """Stop waiting for the disk. That guards only against a power cut, which no test makes."""
    connect = sqlite3.connect

    def unsynced(*arguments, **options):
        connection = connect(*arguments, **options)
        with suppress(sqlite3.DatabaseError):  # some tests damage the file
            connection.execute("PRAGMA synchronous = OFF")
        return connection

    os.fsync, sqlite3.connect = lambda descriptor: None, unsynced


def _preload():
    import casewright
    from casewright.audit.leaks.checker import LeakChecker
    from casewright.core.code_hash import code_hash
    from casewright.io.documents import load_yaml
    from casewright.workspace.defaults import DEFAULTS, DEFINITION_FOLDERS

    skip_disk_syncs()
    for name in PRELOADED:
        import_module(f"casewright.{name}")
    import_module("onnx.parser")
    for name in casewright.__all__:
        getattr(casewright, name)
    LeakChecker(DEFAULTS)
    code_hash("casewright.evaluation.evaluator")
    for folder in DEFINITION_FOLDERS:
        for path in (DEFAULTS / folder).rglob("*.yaml"):
            load_yaml(path, object)
    assert "huggingface_hub" not in sys.modules, "it reads HF_ variables at import, so it must load in the fork"
    gc.freeze()


def _become_the_command(arguments, env, cwd, outputs):
    """It ends as any Python program does, by SystemExit or with a traceback."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for number, path in enumerate(outputs, start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), number)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv[1:] = arguments
    runpy.run_path(str(Path(__file__).with_name("seeds.py")), run_name="__main__")
    sys.exit()


if __name__ == "__main__":
    _preload()
    for line in sys.stdin:
        if not (child := os.fork()):
            _become_the_command(*json.loads(line))
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
