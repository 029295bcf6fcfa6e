"""What the tests of releases share."""

import hashlib
import json

import pyarrow
import pyarrow.parquet
from ruamel.yaml import YAML


def rows(folder, config):
    return pyarrow.parquet.read_table(folder / "data" / config).to_pylist()


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def state(workspace, section="dataset", **values):
    settings = YAML(typ="safe").load(path := workspace / "casewright.yaml")
    settings[section].update(values)
    YAML().dump(settings, path)


def edit_manifest(folder, change):
    change(manifest := json.loads((folder / "manifest.json").read_text()))
    (folder / "manifest.json").write_text(json.dumps(manifest))


def forge(folder, config, change):
    """Edit a config's rows, and update the file's hash in the manifest."""
    table = pyarrow.parquet.read_table(folder / (name := f"data/{config}/test-00000.parquet"))
    change(listed := table.to_pylist())
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(listed, table.schema), folder / name)
    new = hashlib.sha256((folder / name).read_bytes()).hexdigest()
    edit_manifest(folder, lambda manifest: manifest["files"].update({name: new}))
