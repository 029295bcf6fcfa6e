"""`import` and `library add` follow the same rules, so each test runs through both."""

import shutil

import pytest
from PIL import Image

import casewright
from casewright.core.hashing import digest
from casewright.media import encoding
from casewright.media.video import Footage
from helpers import count_scripted, footage, review, sql, submit, tone, write_csv

SHARED = {"twin_group": "cup", "category": "physics", "prompt": "Carry the clip on.", "alternatives": "The cup melts."}
SHARED |= {"author": "Motion Lab", "url": "https://example.org/cups", "consent_note": "form 4", "local_only": "yes"}
ROWS = [
    SHARED | {"id": "a", "video": "a.mp4", "answer": "The cup falls."},
    SHARED | {"id": "b", "video": "b.mp4", "answer": "The cup stays put."},
]


class Lab:
    def __init__(self, folder, command):
        self.folder, self.command, self.workspace = folder, command, folder / "ws"

    def bring(self, a=(), b=(), both=(), without=(), **options):
        rows = [row | dict(both) | dict(own) for row, own in zip(ROWS, (a, b), strict=True)]
        rows = [{name: cell for name, cell in row.items() if name not in without} for row in rows]
        if self.command == "import":
            return casewright.import_cases(self.workspace, write_csv(self.folder / "t.csv", rows), **options)
        rows = [{"outcome": row.pop("answer"), "cut": "0.6"} | row for row in rows]
        report = casewright.add_to_library(self.workspace, write_csv(self.folder / "t.csv", rows), **options)
        casewright.build(self.workspace, executor="inline")
        return report

    @property
    def cases(self):
        cases = casewright.list_cases(self.workspace)
        return sorted(cases, key=lambda case: case.credits[0].item or case.id)


@pytest.fixture(scope="module", params=["import", "library"])
def _lab(request, tmp_path_factory):
    lab = Lab(tmp_path_factory.mktemp(request.param), request.param)
    for at, name in enumerate("abc"):
        footage(lab.folder / f"{name}.mp4", 1, first=20 * at)
    lab.bring(license="mit", consent="yes")
    count_scripted(lab.workspace)
    review(lab.workspace, 2)
    sql(lab.workspace, "DELETE FROM facts WHERE key LIKE 'origin/%'")  # each test has the table at a path of its own
    return lab


@pytest.fixture
def lab(_lab, tmp_path):
    """Twins with two rounds."""
    return Lab(shutil.copytree(_lab.folder, tmp_path / "lab"), _lab.command)


def test_new_wording_keeps_the_rounds(lab):
    ids = [case.id for case in lab.cases]
    for _ in range(2):
        lab.bring(a={"answer": "The cup falls!"}, both={"prompt": "Go on.", "alternatives": "The cup burns."})
        assert [(case.id, case.rounds, case.prompt) for case in lab.cases] == [(name, 2, "Go on.") for name in ids]
    a, b = lab.cases
    assert (a.answer, set(b.alternatives)) == ("The cup falls!", {"The cup falls!", "The cup burns."})


@pytest.mark.parametrize(
    "change", [{"video": "c.mp4"}, {"answer": "The cup rolls."}, {"answer": "The cup never falls."}]
)
def test_a_change_that_would_lose_rounds_needs_replace(lab, change):
    before = lab.cases
    with pytest.raises(casewright.InputError, match=r"--replace.*\n.*would discard the review"):
        lab.bring(a=change, license="cc0-1.0")
    assert lab.cases == before
    lab.bring(a=change, replace=True)
    assert (lab.cases[0].rounds, lab.cases[0].answer) == (0, (ROWS[0] | change)["answer"])


def test_a_clip_with_the_same_frames_under_other_tags_is_no_change(lab, monkeypatch):
    before = lab.cases
    monkeypatch.setattr(encoding, "_HD_ROWS", 0)
    assert Footage(lab.folder / "a.mp4").cut(0, 0.6).data != before[0].media["video"].read_bytes()
    assert (len(lab.bring().unchanged), lab.cases) == (2, before)


def test_what_is_left_out_stays(lab):
    before, credits = lab.cases, ("author", "url", "consent_note", "local_only")
    assert (before[0].credits[0].license, before[0].credits[0].consent) == ("mit", "yes")
    assert len(lab.bring(without=(*credits, "alternatives", "twin_group")).unchanged) == 2
    assert len(lab.bring(both=dict.fromkeys(credits, ""), replace=True).unchanged) == 2
    assert len(lab.bring(without=["twin_group"]).unchanged) == 2
    assert lab.cases == before


def test_the_first_table_does_not_undo_a_withdrawal_by_another(lab):
    lab.bring(consent="yes")
    withdrawal = write_csv(lab.folder / "consent.csv", [{"id": lab.cases[1].id, "consent": "no"}])
    casewright.import_cases(lab.workspace, withdrawal)
    for stated in ({"consent": "yes"}, {"both": {"consent": "yes"}}):
        assert "withdrew consent" in " ".join(lab.bring(**stated).warnings)
        assert [case.credits[0].consent for case in lab.cases] == ["yes", "no"]
    lab.bring(consent="yes", replace=True)
    assert lab.cases[1].credits[0].consent == "yes"


def test_a_credit_changes_when_it_is_stated_and_a_mark_goes_only_with_replace(lab):
    report = lab.bring(both={"local_only": "no", "author": "-", "consent": "withdrew in May"}, license="cc0-1.0")
    credit = lab.cases[0].credits[0]
    assert (credit.local_only, credit.author, credit.license, credit.consent) == (True, "", "cc0-1.0", "")
    assert "keep their local_only mark" in " ".join(report.warnings)
    lab.bring(both={"local_only": "no"}, replace=True)
    assert [(case.rounds, case.credits[0].local_only) for case in lab.cases] == [(2, False)] * 2


def test_a_table_of_ids_and_credits_changes_nothing_else(lab):
    bring = casewright.import_cases if lab.command == "import" else casewright.add_to_library
    bring(lab.workspace, write_csv(lab.folder / "consent.csv", [{"id": "b", "consent": "no"}]))
    assert [(case.rounds, case.credits[0].consent) for case in lab.cases] == [(2, "yes"), (2, "no")]
    with pytest.raises(casewright.InputError, match="row 2: 'z' is no imported case"):
        bring(lab.workspace, write_csv(lab.folder / "consent.csv", [{"id": "z", "consent": "no"}]))


def test_a_reviewers_edit_outlasts_changes_to_other_fields_and_goes_only_with_replace(lab):
    review(lab.workspace, changes={lab.cases[0].id: {"decision": "revise", "new_prompt": "Continue."}})
    for answer in ("The cup falls!", "A cup falls."):
        lab.bring(a={"answer": answer})
        assert (lab.cases[0].prompt, lab.cases[0].answer, lab.cases[0].rounds) == ("Continue.", answer, 3)
    with pytest.raises(casewright.InputError, match="a review have both changed the prompt"):
        lab.bring(both={"prompt": "Go on."})
    lab.bring(both={"prompt": "Go on."}, replace=True)
    assert [(case.prompt, case.rounds) for case in lab.cases] == [("Go on.", 3)] * 2


def test_a_corrected_outcome_outlasts_the_table_that_had_it_wrong(lab):
    submit(lab.workspace, "script-a", {lab.cases[0].id: {"decision": "revise", "new_outcome": "The cup stays put."}})
    lab.bring(both={"prompt": "Go on."})
    assert [(case.prompt, case.answer, case.answer in case.alternatives) for case in lab.cases] == [
        ("Go on.", "The cup stays put.", False),
        ("Go on.", "The cup falls.", False),
    ]
    lab.bring(a={"video": "c.mp4"}, replace=True)
    kept = lab.command == "import"  # the library builds a case afresh from new footage
    assert [case.answer for case in lab.cases] == [row["answer"] for row in ROWS][:: -1 if kept else 1]


def test_repairing_media_keeps_a_corrected_outcome_and_its_rounds(tiny):
    [first, *_] = casewright.list_cases(tiny)
    submit(tiny, "script-a", {first.id: {"decision": "revise", "new_outcome": first.alternatives[0]}})
    review(tiny)
    before = casewright.list_cases(tiny)
    first.media["image"].unlink()
    casewright.build(tiny, suites=["ADR"], repair=True, executor="inline")
    assert casewright.list_cases(tiny) == before and first.media["image"].is_file()


def test_default_ids_cannot_be_guessed_from_file_names_and_stored_ones_stay(tmp_path):
    Image.new("RGB", (64, 36), "teal").save(tmp_path / "a.png")
    row = {"category": "vocalizations", "prompt": "Show it.", "answer": "The dog barks.", "image": "a.png"}
    row |= {"audio": tone(tmp_path / "dog.wav").name}
    unsalted = f"adr-{digest('vocalizations', ['a.png', '', '', 'dog.wav', '', ''], [])[:12]}"
    casewright.import_cases(tmp_path / "old", write_csv(tmp_path / "t.csv", [row | {"id": unsalted}]))
    table = write_csv(tmp_path / "t.csv", [row])
    one, two = (casewright.import_cases(tmp_path / name, table).added for name in ("one", "two"))
    assert len({*one, *two, unsalted}) == 3
    assert casewright.import_cases(tmp_path / "one", table).unchanged == one
    assert casewright.import_cases(tmp_path / "old", table).unchanged == (unsalted,)
