"""What MiniMax-H3-Reason's judge is given to score, and what `export` says of it."""

import json
import shutil

import pytest
from PIL import Image

import casewright
from casewright.core.case import Case, Hidden, Inputs, Provenance, Scene
from casewright.formats.h3_reason.references import answer_of, entries_of
from casewright.media import encode_video
from helpers import by_id
from releases import files
from sound_tracks import hum
from videos import GOOD

TWO = ["The cup tips over", "Water runs out."]
TABLE = """id,suite,category,view_1,view_2,image,video,audio,prompt,answer,consent,url
m1,MSR,pouring,tall.png,tall.png,,,,Go on.,the cup fills,no people,file:///home/MARKER/a.png
a1,ADR,alerts,,,tall.png,,long.wav,Show it.,The bell rings.,no people,
v1,AVIR,cues,,,,clip.mp4,long.wav,Circle it in red.,The bell. Or: The gong.,no people,
v2,AVIR,cues,,,,clip.mp4,short.wav,Circle that in red.,The gong.,no people,
"""


def case_of(suite, answer, alternatives=()):
    hidden = Hidden(outcome=answer, answer=answer, alternatives=alternatives, salt="")
    given = {"scene": Scene(), "inputs": Inputs(prompt="Go."), "provenance": Provenance(source="own")}
    return Case(id="x", suite=suite, category="", hidden=hidden, **given)


def exported(source, folder):
    casewright.import_cases(folder / "ws", source, license="cc0-1.0")
    casewright.pack_release(folder / "ws", "v0", draft=True)
    return casewright.export_release(folder / "ws", "v0", format="h3-reason", out=folder / "out")


def references(out):
    return {
        line["id"]: line
        for line in map(json.loads, (out / "data/evaluation/references.jsonl").read_text().splitlines())
    }


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("h3")
    Image.new("RGB", (16, 40), "teal").save(folder / "tall.png")
    (folder / "clip.mp4").write_bytes(encode_video(GOOD["turn"] * 3, 12).data)
    for name, seconds in {"long": 2, "short": 1}.items():
        (folder / f"{name}.wav").write_bytes(hum(seconds).blob().data)
    (folder / "cases.csv").write_text(TABLE)
    return exported(folder / "cases.csv", folder)


@pytest.mark.parametrize("suite", ["MSR", "ADR", "VDR"])
@pytest.mark.parametrize("imported", [[], ["It falls"], TWO])
@pytest.mark.parametrize("alternatives", [(), ("It rises.",)])
def test_two_entries_need_the_answer_and_import_gives_it_back(suite, imported, alternatives):
    entries = entries_of(case_of(suite, "It falls", alternatives), imported)
    assert len({entry for entry in entries if "It falls" in entry}) == 2 == len(entries) - len(alternatives)
    assert answer_of(suite, entries, "It falls", alternatives) == "It falls"


def test_entries_must_all_hold_except_in_avir():
    assert answer_of("MSR", TWO) == answer_of("ADR", TWO) == "The cup tips over. Water runs out."
    assert answer_of("AVIR", TWO) == "The cup tips over Or: Water runs out."
    assert answer_of("VDR", TWO, stated="What an edited export said before") == answer_of("VDR", TWO)


@pytest.mark.parametrize("suite", ["MSR", "AVIR"])
def test_imported_entries_are_given_back_however_they_were_joined(suite):
    for answer in (answer_of(suite, TWO), " Or: ".join(TWO)):
        assert entries_of(case_of(suite, answer), TWO) == TWO


def test_avir_has_no_entry_that_a_wrong_outcome_could_meet():
    assert entries_of(case_of("AVIR", "The bell.", ("The gong.",))) == ["The bell."]


def test_export_names_the_cases_that_their_evaluator_gets_wrong(own):
    named = {
        cause: set(warning.rpartition(": ")[2].split(", "))
        for cause in ("wrist camera", "not wider", "no video can pass", "not blind", "below 10 fps")
        for warning in own.warnings
        if cause in warning
    }
    assert named == {
        "wrist camera": {"m1"},
        "not wider": {"m1"},
        "no video can pass": {"v1"},
        "not blind": {"a1", "v1", "v2"},
    }
    assert any(warning.endswith("--scenarios MSR ADR AVIR") for warning in own.warnings)
    assert not any(word in data for data in files(own.path).values() for word in (b"MARKER", b"no people"))


@pytest.mark.slow
def test_a_dataset_of_theirs_keeps_its_meaning_and_loses_its_private_notes(own, tmp_path):
    source = shutil.copytree(own.path, tmp_path / "theirs")
    outcomes = {"m1": TWO, "a1": TWO[:1], "v1": TWO, "v2": TWO[:1]}
    notes = {"reviewed_by": "MARKER", "sheet": "C:\\Users\\MARKER\\a.xlsx", "source": "workbook"}
    lines = [json.dumps({"id": name, "plausible_outcomes": each, **notes}) for name, each in outcomes.items()]
    (source / "data/evaluation/references.jsonl").write_text("\n".join(lines))
    done = exported(source, tmp_path)
    written = references(done.path)
    assert [written[name]["plausible_outcomes"] for name in ("m1", "v1", "v2")] == [TWO, TWO, TWO[:1]]
    assert [TWO[0] in entry for entry in written["a1"]["plausible_outcomes"]] == [True, True]
    assert written["m1"]["source"] == "workbook" and "MARKER" not in json.dumps(written)
    assert not any("wrist" in warning for warning in done.warnings)
    casewright.import_cases(tmp_path / "again", done.path)
    first, again = ({name: case.answer for name, case in by_id(tmp_path / ws).items()} for ws in ("ws", "again"))
    assert first == again and [name for name in sorted(first) if "Or:" in first[name]] == ["v1"]
