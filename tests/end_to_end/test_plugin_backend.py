"""The example model backend, examples/plugins/backend, through real commands."""

import json
import shutil

import pytest
from huggingface_hub import snapshot_download

import plugins
from helpers import SCORES, cli, configure, json_lines

pytestmark = pytest.mark.slow
AUDITOR = {"backend": "transformers", "model": "HuggingFaceTB/SmolVLM-256M-Instruct"}
STAND_IN = f"""
import pathlib

def pipeline(task, model):
    log = pathlib.Path(__file__).with_name("calls.txt").open("a", buffering=1)
    print("load", file=log)

    def run(text, **_):
        print(any(part["type"] == "image" for part in text[0]["content"]), file=log)
        return [{{"generated_text": {json.dumps({"comment": "", **dict.fromkeys(SCORES, 4)})!r}}}]

    return run
"""


def install(folder):
    return plugins.install_example("backend", folder)


def test_a_plugin_answers_a_prereview_once_and_then_the_cache_does(tiny, _tiny, tmp_path):
    root, again = configure(tiny, auditor=AUDITOR), configure(shutil.copytree(_tiny, tmp_path / "b"), auditor=AUDITOR)
    assert "unknown model backend 'transformers'" in cli("review", "prereview", root, expect=2).stderr
    env = install(tmp_path)
    (tmp_path / "plugin-backend" / "transformers.py").write_text(STAND_IN)
    for workspace in (root, again):
        [report] = json_lines(cli("review", "prereview", workspace, "--json", env=env))
        assert len(report["advised"]) == 6
        assert (tmp_path / "plugin-backend" / "calls.txt").read_text().split() == ["load", *["True"] * 6]


def test_the_example_runs_a_real_model(tiny, tmp_path):
    """Eight tokens hold no whole reply, so this shows only that the model is reached and its words come back."""
    for module in ("transformers", "torchvision"):
        pytest.importorskip(module, reason="needs the `local` extra, and torchvision")
    model = shutil.copytree(snapshot_download(AUDITOR["model"], ignore_patterns=["onnx/*"]), tmp_path / "model")
    one_tile = {"do_image_splitting": False, "size": {"longest_edge": 512}}  # tiling is slow on a CPU
    (path := model / "preprocessor_config.json").write_text(json.dumps(json.loads(path.read_text()) | one_tile))
    quick = {"model": str(model), "max_tokens": 8, "repairs": 1, "options": {"dtype": "float32"}}
    root = configure(tiny, {"max_failures": 1}, auditor=AUDITOR | quick)
    done = cli("review", "prereview", root, env=install(tmp_path), expect=1)
    assert "reply was unusable, in each of 2 tries" in done.stderr
    assert all(len(path.read_bytes()) > 64 for path in tmp_path.glob("cache/*/*/*"))  # more than the checksum
