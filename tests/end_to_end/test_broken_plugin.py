"""A broken plug-in stops only what needs it, and its author can find the line."""

import os

import pytest

from helpers import cli, write_csv
from plugins import install, install_example

PROJECT = '[project]\nname = "mine"\nversion = "1"\n[project.entry-points.casewright]\nmine = "mine"\n'
TYPO = """from casewright.plugins.checks import CHECKS, CaseCheck

@CHECKS.register("typo")
class Typo(CaseCheck):
    def check(self, case):
        return case.promt
"""


@pytest.fixture
def table(tmp_path):
    return write_csv(tmp_path / "t.csv", [{"prompt": "Go on.", "answer": "The dog barks."}])


def plugin(folder, code):
    (package := folder / "mine").mkdir()
    (package / "pyproject.toml").write_text(PROJECT)
    (package / "mine.py").write_text(code)
    return install(package)


@pytest.mark.slow
def test_one_that_does_not_load_leaves_the_others_working(table, tmp_path):
    paths = (each["PYTHONPATH"] for each in (plugin(tmp_path, "import absent"), install_example("check", tmp_path)))
    env = {"PYTHONPATH": os.pathsep.join(paths)}
    cli("audit", table, "--only", "emoji", env=env)
    assert "'mine' (mine) does not load" in cli("audit", table, "--only", "typo", env=env, expect=2).stderr


@pytest.mark.slow
def test_verbose_shows_the_line_that_raised(table, tmp_path):
    env = plugin(tmp_path, TYPO)
    assert "mine.py" not in cli("audit", table, "--only", "typo", env=env, expect=2).stderr
    assert "mine.py, line 6, in check" in cli("audit", table, "--only", "typo", "-v", env=env, expect=2).stderr
