import hashlib
import json

import mlcroissant
import pyarrow.parquet
import pytest

import casewright
from casewright.core.case import Case
from helpers import of_suite, replace_in, review, snapshot


def rows(folder, config):
    return pyarrow.parquet.read_table(folder / "data" / config / "test-00000.parquet").to_pylist()


def test_hashes_and_the_log_can_be_checked_from_the_release_alone(finished):
    folder = casewright.pack_release(finished, "v1").path
    manifest = json.loads((folder / "manifest.json").read_text())
    for row in rows(folder, "answers"):
        assert Case.model_validate_json(row["record"]).content_hash == manifest["cases"][row["id"]]["content_hash"]
    head = "0" * 64
    for row in rows(folder, "review_log"):
        assert json.loads(row["line"])["previous"] == head
        head = hashlib.sha256(row["line"].encode()).hexdigest()
    assert head == manifest["log_head"]


def test_names_and_comments_stay_in_the_workspace(imported):
    review(imported, 10, changes={"one": {"comment": "a private remark"}})
    log = str(rows(casewright.pack_release(imported, "v1").path, "review_log"))
    assert "script-" not in log
    assert "private remark" not in log


def test_the_card_says_who_reviewed_and_shows_users_text_as_text(finished):
    replace_in(finished / "casewright.yaml", "title:", "title: '<script>x</script> {{ 7 * 7 }} | b'")
    release = casewright.pack_release(finished, "v1")
    assert [warning.split()[0] for warning in release.warnings] == ["dataset.authors", "dataset.license", "some"]
    folder = release.path
    body = (folder / "README.md").read_text().split("---\n", 2)[2]
    assert r"# \<script\>x\</script\> {{ 7 \* 7 }} \| b" in body
    assert "190 counted verdicts came from 2 reviewers of kind `scripted`" in body
    assert "No verdict by a person was counted" in body
    records = mlcroissant.Dataset(folder / "croissant.json").records("vdr")
    assert {record["vdr/id"].decode() for record in records} == {case.id for case in of_suite(finished, "VDR")}


def test_finished_only_leaves_whole_groups_out_and_states_the_shortfall(nine_rounds):
    twins = of_suite(nine_rounds, "ADR")
    review(nine_rounds, changes={twins[0].id: {"decision": "revise"}})
    release = casewright.pack_release(nine_rounds, "v1", finished_only=True)
    assert set(release.left_out) == {case.id for case in twins}
    assert "ADR falls short of its quota: 0 of 2 cases" in (release.path / "README.md").read_text()
    assert casewright.publish_release(nine_rounds, "v1", "lab/bench", dry_run=True).tag == "v1"


def test_a_draft_can_be_replaced_but_a_release_cannot(finished):
    assert "**Draft.**" in (casewright.pack_release(finished, "v1", draft=True).path / "README.md").read_text()
    folder = casewright.pack_release(finished, "v1").path
    before = snapshot(folder)
    casewright.pack_release(finished, "v1")
    replace_in(finished / "casewright.yaml", "title:", "title: Another")
    with pytest.raises(casewright.InputError, match="holds a different release"):
        casewright.pack_release(finished, "v1")
    assert snapshot(finished / "releases") == before


@pytest.mark.parametrize("version", ["../up", "a/b", "", "v 1", "main", ".packing"])
def test_a_version_must_be_safe_as_a_folder_and_a_tag(imported, version):
    with pytest.raises(casewright.InputError, match="cannot be a version"):
        casewright.pack_release(imported, version, draft=True)
