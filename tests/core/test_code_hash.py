import importlib
import sys

import pytest

from casewright.core import code_hash as module
from casewright.core.code_hash import code_hash

FILES = {
    "__init__": "",
    "top": '"""Measures."""\nfrom lab import middle\n',
    "middle": "def flow():\n    from .deep import LEVELS\n    return LEVELS\n",
    "deep": "LEVELS = 3\n",
    "unrelated": "OTHER = 1\n",
}


@pytest.mark.parametrize(
    ("name", "old", "new", "changes"),
    [
        ("deep", "3", "4", True),
        ("middle", "return LEVELS", "return -LEVELS", True),
        ("top", "Measures.", "Measures the flow.", False),
        ("deep", "= 3", "=  3  # of the pyramid", False),
        ("unrelated", "1", "2", False),
    ],
)
def test_the_hash_follows_all_imported_code_and_nothing_else(tmp_path, monkeypatch, name, old, new, changes):
    (tmp_path / "lab").mkdir()
    for stem, text in FILES.items():
        (tmp_path / f"lab/{stem}.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "lab", raising=False)
    importlib.import_module("lab")
    before = code_hash.__wrapped__("lab.top")
    (tmp_path / f"lab/{name}.py").write_text(FILES[name].replace(old, new))
    module._read_module.cache_clear()
    assert (code_hash.__wrapped__("lab.top") != before) == changes


@pytest.mark.parametrize(
    ("user", "used"),
    [
        ("evaluation.evaluator", "evaluation.metrics.video_features"),
        ("evaluation.evaluator", "media.frames"),
        ("audit.leaks.checker", "audit.leaks.tagger"),
        ("audit.leaks.checker", "models.encoder"),
    ],
)
def test_the_evaluator_and_the_leak_checker_depend_on_their_parts(monkeypatch, user, used):
    read = module._read_module
    before = code_hash(f"casewright.{user}")
    monkeypatch.setattr(
        module, "_read_module", lambda name, path: ("edited", ()) if name == f"casewright.{used}" else read(name, path)
    )
    assert code_hash.__wrapped__(f"casewright.{user}") != before
