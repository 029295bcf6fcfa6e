"""`doctor` and `clean`."""

import pytest

import casewright
from casewright.maintenance import doctor
from helpers import cli, configure, hashes, json_lines, replace_in, snapshot, sql, submit


@pytest.fixture
def faults(monkeypatch):
    """Without the checks of the installation, which take seconds."""
    for name in ("_libraries", "_renderer"):
        monkeypatch.setattr(doctor, name, str)
    return lambda root: {each.check: each.detail for each in casewright.diagnose(root) if each.status == "fault"}


@pytest.mark.slow
def test_doctor_passes_a_sound_workspace_and_changes_nothing(demo):
    casewright.pack_release(demo, "v0", draft=True, answers="withheld")
    before = snapshot(demo)
    found = {each["check"]: each for each in json_lines(cli("doctor", demo, "--json"))}
    assert {found[name]["status"] for name in ("libraries", "leak check", "records", "review", "media")} == {"ok"}
    assert found["releases"]["detail"].startswith("1 packed") and snapshot(demo) == before
    assert "not a workspace" in cli("doctor", demo / "media", expect=1).stdout


@pytest.mark.parametrize(
    ("damage", "check", "remedy"),
    [
        (lambda root: casewright.list_cases(root)[0].media["image"].write_bytes(b"x"), "media", "--repair"),
        (lambda root: sql(root, "DELETE FROM log WHERE seq = 2"), "review", "Restore"),
        (lambda root: (root / "releases/v0/README.md").write_text("Mine."), "releases", "README.md"),
        (lambda root: replace_in(root / "taxonomy/scenes.yaml", "[beach]", "[beech]"), "definition", "Did you mean"),
    ],
)
def test_doctor_names_the_damaged_part_alone(tiny, faults, damage, check, remedy):
    submit(tiny, "script-a")
    if check == "releases":
        casewright.pack_release(tiny, "v0", draft=True)
    damage(tiny)
    assert remedy in (found := faults(tiny))[check] and len(found) == 1


def test_doctor_pings_each_service_and_pays_for_nothing(tiny, faults, service, monkeypatch):
    monkeypatch.setenv("OLD_KEY", "sk-expired")
    away = service.role() | {"base_url": "http://127.0.0.1:1/v1"}
    found = faults(configure(tiny, planner=service.role(), judge=service.role(api_key_env="OLD_KEY"), auditor=away))
    assert set(found) == {"models.judge", "models.auditor"} and service.calls == []
    assert "OLD_KEY" in found["models.judge"] and "sk-expired" not in found["models.judge"]
    assert "does not answer" in found["models.auditor"]


def test_clean_removes_strays_and_nothing_else(tiny):
    submit(tiny, "script-a", {min(hashes(tiny)): {"decision": "reject"}})
    (tiny / "media" / "notes.txt").write_text("Mine.")
    before = snapshot(tiny)
    strays = [tiny / name for name in (".packing/release/a", ".x.partial", f"media/ab/{'ab' * 32}.png")]
    for path in strays:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"12345")
    [listed] = json_lines(cli("clean", tiny, "--dry-run", "--json"))
    assert (listed["files"], listed["bytes"]) == (list(map(str, strays)), 15) and all(each.exists() for each in strays)
    assert "Removed 3 files" in cli("clean", tiny).stdout
    assert snapshot(tiny) == before


def test_doctor_names_an_unread_file_and_an_unknown_check(tiny, faults):
    (tiny / "prompts/leak/mine.yaml").write_text("synonyms: a b")
    [found] = (each for each in casewright.diagnose(tiny) if each.check == "definition")
    assert found.status == "note" and found.detail.endswith("check their names: prompts/leak/mine.yaml")
    replace_in(tiny / "casewright.yaml", "checks: []", "checks: [absent]")
    assert "unknown check 'absent'" in faults(tiny)["definition"]
