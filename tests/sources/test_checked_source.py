"""A plug-in's source that raises, or returns nonsense, gives an error that names it and loses nothing."""

import threading
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

import casewright
from casewright.plugins import sources
from casewright.plugins.sources import Call, Capability, CaseSpec, Credit, GroupDraft, Media, Rejection, Task
from casewright.sources.library.sync import sync_cases
from casewright.workspace.workspace import Workspace
from tiny_source import Tiny, draft, init_tiny


@sources.register_source("guarded")
class Guarded(Tiny):
    pass


@pytest.fixture
def build(tmp_path):
    init_tiny(tmp_path / "ws")
    return partial(casewright.build, tmp_path / "ws", suites=["ADR"], sources=["guarded"], executor="inline", seed=0)


def drafting(specs=None, **changes):
    """Return a `task` method whose drafts have these changes."""

    def changed(seed):
        usual = draft(seed)
        return replace(GroupDraft("tiny", specs or usual.specs, (), {}, usual.render), **changes)

    return lambda self, request: Task(partial(changed, request.seed))


@pytest.mark.parametrize(
    ("method", "fault", "message"),
    [
        (
            "__init__",
            lambda *_: 1 / 0,
            r"its constructor: ZeroDivisionError: division by zero \(test_checked_source.py, line",
        ),
        ("capability", lambda *_: None, "must return a Capability"),
        ("capability", lambda *_: Capability(0), "group_size must be 1 or more"),
        ("capability", lambda *_: Capability(2, {"weather": ["rain"]}), "`shown` has 'weather'"),
        ("capability", lambda *_: Capability(2, {"foreground": "ball"}), "list of values for foreground"),
        ("capability", lambda *_: Capability(2, allows=lambda: True), r"allows\(\): TypeError"),
        ("items", lambda *_: None, "a group size for each key"),
        ("items", lambda *_: {"7": 2}, "the key '7'"),
        ("task", lambda *_: draft(0), "must return a Task"),
        ("task", lambda *_: Task(list, [Call("painter")]), "with roles among"),
        ("task", lambda *_: Task(partial(draft, threading.Lock())), "must be picklable"),
        ("task", lambda *_: Task(list), "must return a GroupDraft"),
        ("task", drafting([CaseSpec("a", {}, {})]), "group size is 2, but it drafted 1"),
        ("task", drafting([CaseSpec("a", {"n": np.int64(1)}, {})] * 2), "CaseSpec.setup.n cannot be stored"),
        ("task", drafting(recipe=None), "needs a `recipe`"),
        ("task", drafting(checks=(True,)), "must hold Check records"),
        ("task", drafting(render=list), "a list of 2 Media records"),
        ("task", drafting(render=lambda: [Media({"image": b"png"})] * 2), "each role to a Blob"),
    ],
)
def test_a_fault_is_named(build, monkeypatch, method, fault, message):
    monkeypatch.setattr(Guarded, method, fault)
    with pytest.raises(casewright.ServiceError, match=f"^The source `guarded` failed in .*{message}"):
        build()


def test_a_rejection_costs_one_candidate_and_a_fault_keeps_finished_work(build, monkeypatch, tmp_path):
    def reject():
        raise Rejection("too_dark", "nothing can be seen")

    tasks = iter([Task(reject), Task(partial(draft, 1))])
    with monkeypatch.context() as patch:
        patch.setattr(Guarded, "task", lambda *_: next(tasks, Task(list)))
        report = build(count=2)
        assert (report.made, report.rejected) == (2, {"too_dark": 1})
        with pytest.raises(casewright.ServiceError, match="Finished work is kept"):
            build(count=4)
    report = build(count=4)
    assert (report.made, report.cases) == (2, 4)


def test_a_change_to_the_library_leaves_another_sources_items_alone(build, monkeypatch, tmp_path):
    specs = [replace(spec, credits=(Credit(author="A. Lab"),)) for spec in draft(0).specs]
    monkeypatch.setattr(Guarded, "items", lambda *_: {"recording-1": 2})
    monkeypatch.setattr(Guarded, "task", drafting(specs))
    assert build().made == 2
    with Workspace(tmp_path / "ws") as ws, ws.store.transaction():
        assert sync_cases(ws.store, {}) == []
