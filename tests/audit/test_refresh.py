"""An audit by an earlier checker stays valid in a packed release, and is run again before a new one."""

import pytest
from PIL import Image

import casewright
from casewright.audit.leaks.checker import LeakChecker
from casewright.audit.refresh import refresh_audits
from casewright.release.publish_checks import require_publishable
from casewright.workspace.records.audit import Audit, Finding
from casewright.workspace.workspace import Workspace
from helpers import count_scripted, review, tone, write_csv

ROW = {
    "suite": "ADR",
    "category": "alerts",
    "answer": "The dog barks.",
    "alternatives": "The cat meows.",
    "image": "a.png",
    "audio": "a.wav",
}
OLD = Audit(id="one", verdict="clean", score=0, findings=(), complete=True, fingerprint="earlier")


@pytest.fixture
def imported(tmp_path, monkeypatch):
    """Imports one case with this prompt, for which an earlier checker stores this audit."""

    def with_prompt(prompt, audit=OLD):
        Image.radial_gradient("L").save(tmp_path / "a.png")
        tone(tmp_path / "a.wav")
        table = write_csv(tmp_path / "t.csv", [{"id": "one", "prompt": prompt, "consent": "no people"} | ROW])
        with monkeypatch.context() as patch:
            patch.setattr(LeakChecker, "audit", lambda *_: audit)
            casewright.import_cases(tmp_path / "ws", table, license="cc0-1.0")
        return tmp_path / "ws"

    return with_prompt


def refreshed(root):
    with Workspace(root) as ws:
        refresh_audits(root, ws.store)
        return ws.store.audit(ws.store.case("one").content_hash), ws.store.last_audit()


def test_an_old_audit_is_run_again_once_and_keeps_what_a_model_found(imported):
    guess = Finding(check="blind", span="", reason="a model without the media picked the answer")
    root = imported("Animate the source.", OLD.with_findings(0.5, [guess], "blind").replace(sufficient=True))
    audit, count = refreshed(root)
    assert (audit.fingerprint, audit.tiers) == (LeakChecker(root).fingerprint, ("words", "entailment", "blind"))
    assert (audit.verdict, audit.findings, audit.sufficient) == ("unsure", (guess,), True)
    assert refreshed(root) == (audit, count)


@pytest.mark.slow
def test_a_leak_that_the_old_checker_missed_stops_only_a_new_release(imported, monkeypatch):
    count_scripted(root := imported("Animate the barking hound."))
    assert review(root, 10).gate_open
    with monkeypatch.context() as patch:
        patch.setattr("casewright.release.pack.refresh_audits", lambda *_: None)
        packed = casewright.pack_release(root, "v1").path
    with Workspace(root) as ws:
        assert require_publishable(ws, "v1", None, False).manifest.cases["one"].checker == "earlier"
    with pytest.raises(casewright.Refused, match="its prompt leaks the answer"):
        casewright.pack_release(root, "v2")
    assert casewright.verify_release(packed).ok
