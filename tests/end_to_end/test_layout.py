"""Conventions that hold across the package."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import casewright

PACKAGE = Path(casewright.__file__).parent


def test_no_public_class_name_means_two_things():
    nodes = (node for path in PACKAGE.rglob("*.py") for node in ast.parse(path.read_bytes()).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef) and not node.name.startswith("_"))
    assert len(names) > 100 and [name for name, count in names.items() if count > 1] == []


def test_each_folder_of_tests_mirrors_a_package():
    tests = Path(__file__).parents[1]
    folders = {path.parent.relative_to(tests) for path in tests.rglob("test_*.py")}
    assert {str(folder) for folder in folders if not (PACKAGE / folder).is_dir()} == {"end_to_end", "stored"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "module",
    [
        *sorted(f"casewright.{name}" for name in casewright._EXPORTS),
        "casewright.sim",
        *sorted(f"casewright.plugins.{path.stem}" for path in PACKAGE.glob("plugins/[a-z]*.py")),
    ],
)
def test_each_public_module_can_be_the_first_import(module):
    done = subprocess.run([sys.executable, "-P", "-c", f"import {module}"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
