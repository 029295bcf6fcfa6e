"""`upgrade`, and the notices that it is due. An edited copy plays the part of a later version's defaults."""

import json
import shutil

import pytest

import casewright
from casewright.definition import loader
from casewright.maintenance import doctor, upgrade
from casewright.workspace import defaults
from helpers import cli, json_lines, replace_in, snapshot
from tiny_source import build_tiny

JUDGE, PRESETS = "prompts/models/judge.j2", "taxonomy/presets.yaml"


@pytest.fixture
def newer(tiny, tmp_path, monkeypatch):
    """The defaults of a version that is installed after `tiny` was made."""
    for folder in defaults.DEFINITION_FOLDERS:
        shutil.copytree(defaults.DEFAULTS / folder, tmp_path / "newer" / folder)
    for module in (defaults, loader, upgrade):
        monkeypatch.setattr(module, "DEFAULTS", tmp_path / "newer")
    return tmp_path / "newer"


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def test_a_new_workspace_needs_nothing_even_after_edits(tmp_path):
    root = casewright.init_workspace(tmp_path / "ws")
    append(root / PRESETS, "mine: {ADR: {contact: 2}}\n")
    before = snapshot(root)
    assert casewright.estimate_build(root, suites=["ADR"]).warnings == ()
    said = cli("upgrade", root).stdout
    assert "-mine: {ADR: {contact: 2}}" in said and "Every unedited file is up to date." in said
    assert snapshot(root) == before


def test_unedited_files_follow_the_defaults_and_edited_ones_are_only_compared(tiny, newer):
    append(newer / JUDGE, "Be brief.\n")
    append(newer / PRESETS, "theirs: {ADR: {music: 2}}\n")
    (newer / "prompts/cases/new.yaml").write_text("prompts: [Continue.]\n")
    (newer / "prompts/cases/shove.yaml").unlink()
    append(tiny / PRESETS, "mine: {ADR: {contact: 2}}\n")
    before = snapshot(tiny)
    planned = casewright.upgrade_workspace(tiny, dry_run=True)
    assert snapshot(tiny) == before

    done = casewright.upgrade_workspace(tiny)
    for report in (planned, done):
        assert (report.added, report.replaced) == (("prompts/cases/new.yaml",), (JUDGE,))
        assert report.removed == ("prompts/cases/shove.yaml",)
    edited = {each.name: each for each in done.edited}
    assert {name for name, each in edited.items() if each.default_changed} == {PRESETS}
    assert {"-mine: {ADR: {contact: 2}}", "+theirs: {ADR: {music: 2}}"} <= set(edited[PRESETS].diff.splitlines())
    changed = {path.relative_to(tiny).as_posix() for path, _ in before.items() ^ snapshot(tiny).items()}
    assert changed == {*done.added, *done.replaced, *done.removed, ".copied.json"}
    assert (tiny / JUDGE).read_bytes() == (newer / JUDGE).read_bytes()

    append(newer / JUDGE, "And again.\n")
    again = casewright.upgrade_workspace(tiny)
    assert (again.added, again.replaced, again.removed) == ((), (JUDGE,), ())


def test_doctor_and_build_say_when_it_is_due(tiny, newer, monkeypatch):
    for name in ("_libraries", "_renderer"):
        monkeypatch.setattr(doctor, name, str)

    def notices():
        found = [each.detail for each in casewright.diagnose(tiny) if each.status != "ok"]
        said = (*found, *build_tiny(tiny).warnings, *casewright.estimate_build(tiny).warnings)
        return [each for each in said if "casewright upgrade" in each and JUDGE in each]

    append(newer / JUDGE, "Be brief.\n")
    assert len(notices()) == 3
    casewright.upgrade_workspace(tiny)
    assert notices() == []


def test_a_definition_that_no_longer_loads_points_to_the_upgrade(tiny, newer):
    append(newer / JUDGE, "Be brief.\n")
    append(tiny / "taxonomy/scenes.yaml", "retired_key: 1\n")
    with pytest.raises(casewright.InputError, match=r"(?s)retired_key.*casewright upgrade"):
        build_tiny(tiny)


def test_an_upgrade_that_would_break_the_definition_changes_nothing(tiny, newer):
    replace_in(newer / "taxonomy/categories.yaml", "\nADR:\n", "\nADR:\n  echoes: {about: An echo., group: 2}\n")
    append(newer / PRESETS, "echoes: {ADR: {echoes: 2}}\n")
    append(tiny / "taxonomy/categories.yaml", "# Mine.\n")
    before = snapshot(tiny)
    done = casewright.upgrade_workspace(tiny)
    assert done.conflict.startswith(f"{tiny / PRESETS}, echoes.ADR: unknown name") and snapshot(tiny) == before
    replace_in(tiny / "taxonomy/categories.yaml", "\nADR:\n", "\nADR:\n  echoes: {about: An echo., group: 2}\n")
    done = casewright.upgrade_workspace(tiny)
    assert (done.conflict, done.replaced) == (None, (PRESETS,))


def test_other_line_endings_and_a_byte_order_mark_are_no_edit(tiny, newer):
    (tiny / JUDGE).write_bytes((tiny / JUDGE).read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    append(newer / JUDGE, "Be brief.\n")
    assert casewright.upgrade_workspace(tiny).replaced == (JUDGE,)


@pytest.mark.parametrize("record", ["{", "[]", None])
def test_without_its_record_no_edit_is_lost(tiny, record):
    append(tiny / JUDGE, "Mine.\n")
    (tiny / ".copied.json").write_text(record) if record else (tiny / ".copied.json").unlink()
    [done] = json_lines(cli("upgrade", tiny, "--json"))
    assert JUDGE in {each["name"] for each in done["edited"]} and (tiny / JUDGE).read_text("utf-8").endswith("Mine.\n")


def test_a_record_cannot_have_a_file_outside_the_definition_removed(tiny):
    shutil.copy(tiny / JUDGE, outside := tiny.parent / "notes.txt")
    record = json.loads((tiny / ".copied.json").read_text())
    record["files"] |= dict.fromkeys(("taxonomy/../../notes.txt", str(outside)), record["files"][JUDGE])
    (tiny / ".copied.json").write_text(json.dumps(record))
    assert casewright.upgrade_workspace(tiny).removed == () and outside.exists()


def test_a_linked_file_stays_a_link(tiny, newer):
    (tiny / JUDGE).rename(shared := tiny.parent / "judge.j2")
    (tiny / JUDGE).symlink_to(shared)
    append(newer / JUDGE, "Be brief.\n")
    casewright.upgrade_workspace(tiny)
    assert (tiny / JUDGE).is_symlink() and shared.read_bytes() == (newer / JUDGE).read_bytes()
