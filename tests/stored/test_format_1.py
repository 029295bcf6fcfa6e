"""What was stored in format 1 still opens, whole. The archive and these values never change.

It has simulated, library and imported cases, a rejection, ten rounds, a release with its answers apart, an evaluation
and ratings. Every verdict and rating in it is scripted.
"""

import tarfile
from pathlib import Path

import pytest

import casewright
from casewright.definition.case_templates import CaseTemplates
from helpers import hashes, pitch, sql

HEAD = "6a64abaa73f4016d062040e4f49ad0d496770456dd69f691e616bfaafbb9df0b"
CASES = {
    "agentic-530c81b4a6df": "d7630371134b",
    "one": "82312ab83465",
    "adr-27f733a3aca8": "020fe96daa94",
    "adr-66468b0eba0d": "3619f147c1ac",
    "vdr-5ee4a54110a5": "de3f2e223233",
    "vdr-771546a56c60": "234c38ab1dae",
}


@pytest.fixture
def old(tmp_path):
    with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (path := tmp_path / member.name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(archive.extractfile(member).read())
    assert sql(tmp_path / "ws", "PRAGMA user_version") == [(1,)]
    return tmp_path / "ws"


def test_the_workspace_keeps_its_cases_its_library_and_its_review(old):
    assert {name: content[:12] for name, content in hashes(old).items()} == CASES
    assert [(case.id, case.rejected_by) for case in casewright.list_cases(old, rejected=True)] == [("two", "review")]
    assert [item.credit.author for item in casewright.list_library(old)] == ["Casewright tests"] * 2
    [clock] = (case for case in casewright.list_cases(old) if "clock" in case.answer)
    assert pitch(clock.media["audio"]) == pytest.approx(500, abs=5)
    status = casewright.review_status(old)
    assert (status.gate_open, status.finished, casewright.verify_log(old).head) == (True, 6, HEAD)


def test_nothing_in_it_is_made_again_or_cleaned_away(old):
    assert casewright.clean_workspace(old).files == ()
    done = casewright.build(old, suites=["agentic", "ADR", "VDR"])
    assert (done.cases, done.made, done.rewritten) == (6, 0, 0)
    casewright.pack_release(old, "v2")
    changes = casewright.diff_releases("v1", "v2", workspace=old)
    assert not (changes.added or changes.removed or changes.changed)


def test_its_evaluation_and_ratings_score_as_they_did(old):
    agentic, omni = casewright.score(old, "v1").results
    assert (agentic.model, agentic.overall.value) == ("wall", pytest.approx(0.381168))
    assert (omni.panel, omni.failures) == ("scripted raters", {"incomplete_event": 4})


def test_the_release_verifies_and_loads_without_its_workspace(old, tmp_path):
    release, answers = ((old / "releases" / name).rename(tmp_path / name) for name in ("v1", "v1+answers"))
    verified = casewright.verify_release(release, answers=answers)
    assert (verified.ok, verified.log_head, verified.digest[:12]) == (True, HEAD, "b3edad31948e")
    cases = list(casewright.load_cases(release))
    assert {case.id for case in cases} == set(CASES)
    assert all(medium.decoded().size for case in cases for medium in case.media.values())
    found = casewright.load_answers(release, answers=answers)
    assert found["vdr-5ee4a54110a5"].answer == "The ball knocks down the red skittle."


def test_until_it_is_upgraded_it_gets_easy_cases_with_todays_wording(old):
    estimate = casewright.estimate_build(old, preset="simulated")
    assert {case.difficulty for case in estimate.planned} == {"easy", None} and not estimate.unserved
    assert "five remain" in (old / "prompts/cases/hanoi_tower.yaml").read_text()
    assert "four remain" in " ".join(
        CaseTemplates(old).prompts("hanoi_tower", {"place": "office", "moves_left": "four"})
    )


def test_its_definition_is_recognised_and_upgraded(old, tmp_path):
    assert "casewright upgrade" in casewright.estimate_build(old).warnings[0]
    done = casewright.upgrade_workspace(old)
    assert {"taxonomy/sounds.yaml", "prompts/leak/meanings.yaml"} <= set(done.replaced)
    assert done.removed == ("prompts/leak/weights.yaml", "taxonomy/evidence.yaml") and not done.conflict
    assert [each.name for each in done.edited] == ["review/policy.yaml", "taxonomy/rules.yaml"]  # its own
    assert casewright.estimate_build(old).warnings == ()
    assert casewright.build(old, suites=["agentic", "ADR", "VDR"]).made == 0
    assert casewright.verify_release(casewright.pack_release(old, "v2").path).ok
    assert {name: content[:12] for name, content in hashes(old).items()} == CASES
