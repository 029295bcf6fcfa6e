"""Installs plug-ins for a test's commands, without pip."""

import os
import shutil
import tomllib
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples" / "plugins"


def install(package):
    """Leave the metadata that pip would, and return the environment that finds it."""
    project = tomllib.loads((package / "pyproject.toml").read_text("utf-8"))["project"]
    (info := package / f"{project['name']}-{project['version']}.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    [(group, points)] = project["entry-points"].items()
    (info / "entry_points.txt").write_text(f"[{group}]\n" + "".join(f"{k} = {v}\n" for k, v in points.items()))
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(package), os.environ.get("PYTHONPATH")]))}


def install_example(name, folder):
    """Install a copy of examples/plugins/NAME in a test's folder."""
    return install(shutil.copytree(EXAMPLES / name, folder / f"plugin-{name}"))
