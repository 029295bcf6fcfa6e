import json
import re

import pytest
from PIL import Image

import casewright
from casewright.core.licenses import license_id
from helpers import cli, count_scripted, manifest, read_csv, review, sql, write_csv
from releases import state


def obstacles(workspace):
    return " ".join(casewright.pack_release(workspace, "v1", draft=True).obstacles)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("CC BY 4.0", "cc-by-4.0"),
        ("CC-BY-NC 4.0 International", "cc-by-nc-4.0"),
        ("https://creativecommons.org/licenses/by-sa/3.0/", "cc-by-sa-3.0"),
        ("http://creativecommons.org/publicdomain/zero/1.0/", "cc0-1.0"),
        ("http://creativecommons.org/licenses/sampling+/1.0/", "cc-sampling-plus-1.0"),
        ("Apache License, Version 2.0", "apache-2.0"),
        ("CC0", "cc0-1.0"),
        ("ODbL-1.0", "odbl"),
        ("All rights reserved.", "all-rights-reserved"),
    ],
)
def test_a_licence_is_known_however_it_is_written(written, meant):
    assert license_id(written) == meant


@pytest.mark.slow
def test_a_release_carries_only_what_its_licence_can(tmp_path):
    source, workspace = manifest(tmp_path / "source"), tmp_path / "ws"
    for theirs, ours, cause in [
        (None, "cc-by-4.0", "with no licence"),
        ("apache-2.0", None, ""),
        ("cc0", "cc0-1.0", ""),
        ("CC BY 3.0", "cc0-1.0", "cannot carry (attribution)"),
        ("CC BY 3.0", "cc-by-nc-4.0", ""),
        ("cc-by-nc-3.0", "cc-by-4.0", "cannot carry (non-commercial)"),
        ("cc-by-nc-3.0", None, "a release with no stated licence cannot carry"),
        ("cc-by-nc-3.0", "cc-by-nc-sa-4.0", ""),
        ("cc-by-sa-3.0", "cc-by-sa-4.0", ""),
        ("cc-by-sa-4.0", "cc-by-sa-3.0", "cannot carry (share-alike)"),
        ("cc-by-sa-4.0", "cc-by-nc-sa-4.0", "cannot carry (share-alike)"),
        ("cc-by-nd-4.0", "cc-by-nd-4.0", "does not let them be passed on"),
        ("lab-terms", "cc-by-4.0", "whose terms are not known"),
        ("lab-terms", "lab-terms", ""),
    ]:
        casewright.import_cases(workspace, source, license=theirs)
        state(workspace, license=ours)
        found = obstacles(workspace)
        assert (cause in found and found.endswith(": one, two")) if cause else not found, (theirs, ours)


def test_an_unlicensed_release_is_refused_and_can_be_fixed_under_its_version(imported, tmp_path):
    review(imported, 10)
    casewright.pack_release(imported, "v1")
    with pytest.raises(casewright.Refused, match=r"with no licence.*: one, two"):
        casewright.publish_release(imported, "v1", "lab/bench", dry_run=True)
    casewright.import_cases(imported, tmp_path / "source", license="apache-2.0")
    casewright.pack_release(imported, "v1")
    assert casewright.publish_release(imported, "v1", "lab/bench", dry_run=True).files


@pytest.fixture
def own(tmp_path):
    Image.new("RGB", (64, 48), "teal").save(tmp_path / "a.png")
    row = {"id": "c1", "category": "physical_transition", "prompt": "Heat it.", "answer": "The ice melts."}
    return lambda **cells: write_csv(tmp_path / "cases.csv", [row | {"image": "a.png"} | cells])


@pytest.mark.slow
def test_own_recordings_need_a_statement_of_consent(own, tmp_path):
    [warning] = casewright.import_cases(workspace := tmp_path / "ws", own(), license="cc0-1.0").warnings
    assert "no consent stated" in warning and "no consent stated" in obstacles(workspace)
    count_scripted(workspace)
    review(workspace, 10)
    assert "no consent stated" in cli("release", workspace, "v1", expect=1).stdout
    assert casewright.import_cases(workspace, own(), consent="no people").warnings == ()
    assert casewright.verify_release(casewright.pack_release(workspace, "v1").path).ok
    casewright.import_cases(workspace, own(), consent="withdrawn")
    with pytest.raises(casewright.Refused, match="no consent stated"):
        casewright.publish_release(workspace, "v1", "lab/bench", dry_run=True)


def test_consent_is_a_closed_value_and_other_words_are_a_note(own, tmp_path):
    words = ("declined", "never asked", "未同意", "yes, but no faces", "y", "no people agreed")
    expected = {text: ("", text) for text in words}
    expected |= {"YES.": ("yes", ""), " No_People": ("no people", ""), "No": ("no", "")}
    [row] = read_csv(own())
    rows = [row | {"id": f"c{at}", "consent": text} for at, text in enumerate(expected)]
    casewright.import_cases(tmp_path / "ws", write_csv(tmp_path / "all.csv", rows), license="mit", consent="yes")
    credits = [case.credits[0] for case in casewright.list_cases(tmp_path / "ws")]
    assert [(each.consent, each.consent_note) for each in credits] == list(expected.values())
    assert re.findall(r"\bc\d", obstacles(tmp_path / "ws")) == ["c0", "c1", "c2", "c3", "c4", "c5", "c8"]


def test_a_file_that_one_row_may_publish_and_another_may_not_is_pointed_out(own, tmp_path):
    [row] = read_csv(own(consent="yes"))
    table = write_csv(tmp_path / "both.csv", [row, row | {"id": "c2", "consent": "no"}])
    for report in (
        casewright.import_cases(tmp_path / "ws", table, license="mit"),
        casewright.pack_release(tmp_path / "ws", "v1", draft=True),
    ):
        assert re.search("share a file .*: c1", " ".join(report.warnings))


@pytest.mark.parametrize("consent", ["no", "declined"])
def test_a_refusal_also_holds_for_material_that_needs_no_statement(imported, tmp_path, consent):
    casewright.import_cases(imported, tmp_path / "source", license="mit")
    assert not obstacles(imported)
    casewright.import_cases(imported, tmp_path / "source", consent=consent)
    casewright.import_cases(imported, tmp_path / "source")
    assert "consent" in obstacles(imported)
    casewright.import_cases(imported, tmp_path / "source", consent="yes")
    assert not obstacles(imported)


@pytest.mark.parametrize(
    ("stored", "consent", "note"),
    [("No people", "no people", ""), ("yes", "", "yes"), ("declined", "", "declined"), ("", "", "")],
)
def test_consent_that_was_stored_as_free_text_must_be_stated_again(own, tmp_path, stored, consent, note):
    casewright.import_cases(workspace := tmp_path / "ws", own(), license="mit")
    credit = json.dumps([{"license": "mit", "consent": stored}])
    sql(workspace, "UPDATE cases SET record = json_set(record, '$.provenance.credits', json(?))", credit)
    [credit] = casewright.list_cases(workspace)[0].credits
    assert (credit.consent, credit.consent_note, bool(obstacles(workspace))) == (consent, note, not consent)
    casewright.import_cases(workspace, write_csv(tmp_path / "consent.csv", [{"id": "c1", "consent": "yes"}]))
    assert not obstacles(workspace)


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        ({"license": "apache"}, "It lists apache-2.0"),
        ({"license": "Public Domain"}, "It lists cc0-1.0"),
        ({"license": "cc-by-5.0"}, "cc-by-4.0"),
        ({"authors": ["Lab", "J."]}, "only part of a name"),
    ],
)
def test_what_the_hub_or_a_citation_cannot_take_is_refused_before_packing(reviewed, stated, cause):
    state(reviewed, **stated)
    with pytest.raises(casewright.InputError, match=cause):
        casewright.pack_release(reviewed, "v1")
    assert not (reviewed / "releases").exists()


def test_what_the_card_would_state_wrongly_stops_a_publish(reviewed):
    def refusal(version, **options):
        with pytest.raises(casewright.Refused) as refused:
            casewright.publish_release(reviewed, version, "lab/bench", dry_run=True, **options)
        return str(refused.value)

    casewright.pack_release(reviewed, "v1")
    assert "states no licence" in refusal("v1", public=True)
    state(reviewed, license="lab-terms", license_link="https://example.org/terms", repo="lab/other")
    assert "the card has the old text" in refusal("v1")
    assert (
        "license: other\nlicense_name: lab-terms"
        in (casewright.pack_release(reviewed, "v2").path / "README.md").read_text()
    )
    assert "its card is for lab/other" in refusal("v2", public=True)


def test_an_id_that_leaks_the_answer_cannot_be_published(own, tmp_path):
    casewright.import_cases(tmp_path / "ws", own(id="the-ice-melts", consent="no people"), license="cc0-1.0")
    assert "an id that gives the answer away" in obstacles(tmp_path / "ws")
