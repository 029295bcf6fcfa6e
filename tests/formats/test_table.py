import pytest
from PIL import Image

import casewright
from helpers import cli, count_scripted, footage, frame_numbers, json_lines, pitch, submit, tone, write_csv

EMPTY = dict.fromkeys(("id", "twin_group", "image", "audio", "video", "controls", "alternatives"), "")
BARK = EMPTY | {"id": "a", "twin_group": "yard", "category": "vocalizations", "prompt": "Show what is heard."}
BARK |= {"answer": "The dog barks.", "image": "yard.png", "audio": "one.wav"}
MEOW = BARK | {"id": "b", "answer": "The cat meows.", "audio": "two.wav"}


@pytest.fixture
def table(tmp_path):
    Image.new("RGB", (64, 36), "teal").save(tmp_path / "yard.png")
    tone(tmp_path / "one.wav", hertz=300)
    tone(tmp_path / "two.wav", hertz=900)
    footage(tmp_path / "clip.mov", 1, tone_from=0)
    return lambda *rows: write_csv(tmp_path / "cases.csv", rows)


def test_own_cases_are_imported_audited_and_keep_their_edits(table, tmp_path):
    leaking = EMPTY | {"category": "VDR/physics", "prompt": "Show the cup falling.", "answer": "The cup falls."}
    walk = EMPTY | {"id": "w", "category": "exploratory transition", "prompt": "", "answer": "The yard stays."}
    path = table(BARK, MEOW, leaking | {"video": "clip.mov"}, walk | {"image": "yard.png", "controls": "w, W+Left"})
    workspace = tmp_path / "ws"
    [report] = json_lines(cli("import", workspace, path, "--license", "mit", "--json"))
    cases = {case.id: case for case in casewright.list_cases(workspace)}
    [flagged] = report["leak"]
    assert (cases[flagged].status, frame_numbers(cases[flagged].media["video"])) == ("needs_revision", list(range(10)))
    assert (cases["a"].suite, cases["a"].twin_group, cases["a"].alternatives) == ("ADR", "yard", ("The cat meows.",))
    assert (pitch(cases["b"].media["audio"]), cases["b"].credits[0].license) == (900, "mit")
    assert [chunk.keys for chunk in cases["w"].controls] == [("W",), ("W+left",)]

    count_scripted(workspace)
    submit(workspace, "script-a", {flagged: {"decision": "revise", "new_prompt": "Continue."}})
    assert len(casewright.import_cases(workspace, path, license="mit").unchanged) == 4
    howling = table(BARK | {"answer": "The dog howls."}, MEOW)
    assert casewright.import_cases(workspace, howling, replace=True).updated == ("a", "b")
    with pytest.raises(casewright.InputError, match="'yard' already belongs to a"):
        casewright.import_cases(workspace, table(BARK | {"id": "c"}, MEOW | {"id": "d"}))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"audio": ""}, "row 3: 'audio' is empty"),
        ({"audio": "yard.png"}, "row 3: .*not a WAV"),
        ({"video": "clip.mov"}, "and no video"),
        ({"category": "vocalisations"}, "Did you mean 'vocalizations'"),
        ({"prompt": "Another."}, "differ in their category or prompt"),
        ({"audio": "one.wav"}, "two twins have the same media"),
        ({"answer": "The dog barks."}, "equally frequent answers"),
        ({"id": "a"}, "repeats row 2"),
        ({"id": "../b"}, "cannot be an id"),
        ({"controls": "jump"}, "unknown key 'jump'"),
    ],
)
def test_a_faulty_table_imports_nothing(table, tmp_path, change, message):
    workspace = casewright.init_workspace(tmp_path / "ws")
    with pytest.raises(casewright.InputError, match=message):
        casewright.import_cases(workspace, table(BARK, MEOW | change))
    assert casewright.list_cases(workspace) == []


def test_an_id_that_leaks_the_answer_is_named_and_another_table_cannot_take_it(table, tmp_path):
    single = BARK | {"id": "dog_barks", "twin_group": ""}
    assert "away: dog_barks." in casewright.import_cases(tmp_path / "ws", table(single)).warnings[0]
    other = write_csv(tmp_path / "other.csv", [single | {"audio": "two.wav"}])
    with pytest.raises(casewright.InputError, match="--replace"):
        casewright.import_cases(tmp_path / "ws", other)
    assert casewright.import_cases(tmp_path / "ws", other, replace=True).updated == ("dog_barks",)
