"""Makes the seeds that new workspaces draw follow from the name of the test, so that no test passes or fails by luck.

Run as a script, this is the `casewright` command with seeds that follow from the variable `VARIABLE`.
"""

import os
import random
import runpy
from types import SimpleNamespace

from casewright.workspace import workspace

VARIABLE = "CASEWRIGHT_TEST_SEEDS"
_RANDOM = random.Random(0)
workspace.secrets = SimpleNamespace(randbits=_RANDOM.getrandbits)


def follow(name):
    _RANDOM.seed(name)


def for_a_command():
    return {VARIABLE: str(_RANDOM.getrandbits(64))}


if __name__ == "__main__":
    follow(os.environ.get(VARIABLE, ""))
    runpy.run_module("casewright", run_name="__main__", alter_sys=True)
