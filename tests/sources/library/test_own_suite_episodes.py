"""A lab's own suites go through the library, in the vocabulary of `import`."""

import pytest
import soundfile
from PIL import Image

import casewright
from helpers import configure, count_scripted, footage, frame_numbers, pitch, review, tone, write_csv
from own_suites import declare

MORE = """
pair: {inputs: {wide: video, close: video}, decides: [wide, close]}
echo: {inputs: {near: audio, far: audio}, decides: [near, far]}
watch: {inputs: {cam: video}, decides: cam}
act: {inputs: {still: image}, decides: text}
"""
VIEWS = {"suite": "Three_Views", "left": "a.mp4", "top": "b.mp4", "right": "b.mp4", "cut": "2.2"}


@pytest.fixture
def workspace(tmp_path):
    """Only a lab's suites. a.mp4 has a low tone until 2.1 s, and a high one after."""
    footage(tmp_path / "a.mp4", 4, tone_from=2.1)
    footage(tmp_path / "b.mp4", 5, first=40)
    tone(tmp_path / "line.wav", 1, 800)
    tone(tmp_path / "long.wav", 4, 600)
    Image.new("RGB", (64, 48), "teal").save(tmp_path / "photo.jpg")
    root = declare(tmp_path / "ws", alone=True)
    categories = "".join(f"{suite}: {{{suite}ing: {{about: x}}}}\n" for suite in ("pair", "echo", "watch", "act"))
    for name, text in (("suites", MORE), ("categories", categories)):
        with (root / "taxonomy" / f"{name}.yaml").open("a") as file:
            file.write(text)
    return root


def add(workspace, *rows):
    rows = [{"id": "x", "answer": "The red door opens."} | row for row in rows]
    columns = dict.fromkeys((name for row in rows for name in row), "")
    table = write_csv(workspace.parent / "episodes.csv", [columns | row for row in rows])
    return casewright.add_to_library(workspace, table, license="cc-by-4.0", consent="no people")


def made(workspace):
    assert casewright.build(workspace, workers=1).shortfalls == ()
    return {case.credits[0].item.removeprefix("episode/"): case for case in casewright.list_cases(workspace)}


@pytest.mark.slow
def test_any_roles_are_cut_from_their_own_columns(workspace):
    mixed = {"suite": "mixed", "photo": "photo.jpg", "clip": "a.mp4", "cut": "2"}
    add(
        workspace,
        VIEWS | {"id": "views", "offset_top": "0.5", "offset_3": "1", "target": "door", "anchors": "wall | mat"},
        VIEWS | {"id": "earlier", "cut": "2", "sound_part": "Before"},
        mixed | {"id": "mixed"},
        mixed | {"id": "spoken", "voice": "line.wav", "sound_part": "whole"},
        {"id": "pair", "suite": "pair", "file": "a.mp4", "close": "b.mp4", "start": "1", "cut": "2"},
        {"id": "echo", "suite": "echo", "near": "long.wav", "far": "long.wav", "cut": "3"},
        {"id": "told", "suite": "story", "prompt": "A brick lies on a balance."},
        {"id": "filmed", "suite": "story", "prompt": "A cup is nudged.", "file": "a.mp4", "cut": "0"},
    )
    cases = made(workspace)
    views, pair = cases["views"], cases["pair"]
    assert [frame_numbers(views.media[role]) for role in ("left", "top", "right")] == [[22], [67], [72]]
    assert (list(views.reference), views.target) == (["continuation", "continuation_2", "continuation_3"], "door")
    heard = {"views": "mic", "earlier": "mic", "mixed": "voice", "spoken": "voice", "echo": "far"}
    pitches = [pitch(cases[name].media[role]) for name, role in heard.items()]
    assert pitches == pytest.approx([3000, 300, 300, 800, 600], abs=2)
    assert soundfile.info(cases["echo"].media["near"]).duration == 3
    assert list(cases["mixed"].media) == ["photo", "clip", "voice"]
    assert frame_numbers(cases["mixed"].reference["continuation"]) == list(range(20, 40))
    assert (frame_numbers(pair.media["wide"]), frame_numbers(pair.media["close"], 40)) == (list(range(10, 20)),) * 2
    assert (cases["told"].media, cases["told"].reference, cases["filmed"].media) == ({}, {}, {})
    assert len(frame_numbers(cases["filmed"].reference["continuation"])) == 40
    release = casewright.pack_release(workspace, "v0", draft=True).path
    assert len(list(casewright.load_cases(release))) == 8


@pytest.mark.slow
def test_attributes_reach_the_case_and_change_without_loss(workspace):
    row = {"suite": "watch", "video": "a.mp4", "cut": "2"}
    assert "difficulty, lab" in add(workspace, row | {"Difficulty": "easy", "lab": "north", "rig": ""}).warnings[0]
    first = made(workspace)["x"]
    assert first.attributes == {"difficulty": "easy", "lab": "north"}
    count_scripted(workspace)
    review(workspace)
    report = add(workspace, row | {"difficulty": "", "rig": "2"})
    assert (report.updated, report.withdrawn) == (("episode/x",), ())
    case = made(workspace)["x"]
    assert (case.attributes, case.rounds, case.content_hash) == ({"lab": "north", "rig": "2"}, 1, first.content_hash)


@pytest.mark.slow
def test_plain_files_go_to_the_suite_that_they_fit(service, workspace):
    rows = [{"file": "a.mp4", "lab": "north"}, {"file": "photo.jpg", "lab": "south"}]
    configure(workspace, planner=service.role())
    report = casewright.add_to_library(workspace, write_csv(workspace.parent / "files.csv", rows), license="mit")
    assert report.quotas == {"act/acting": 1, "watch/watching": 1}
    casewright.build(workspace)
    found = {(case.suite, *case.media, case.attributes["lab"]) for case in casewright.list_cases(workspace)}
    assert found == {("watch", "cam", "north"), ("act", "still", "south")}


def test_answer_and_outcome_and_each_name_of_the_first_camera_mean_the_same(tmp_path):
    footage(tmp_path / "a.mp4", 1)
    for camera, answer in (("view_1", "outcome"), ("video", "answer"), ("File", "Answer")):
        table = write_csv(
            tmp_path / "t.csv", [{"id": "a", camera: "a.mp4", "cut": "0.6", answer: "It falls, and rolls;"}]
        )
        report = casewright.add_to_library(tmp_path / "ws", table, license="mit", category="physics")
        assert (len(report.added) + len(report.unchanged), report.warnings) == (1, ())
    assert len(casewright.list_library(tmp_path / "ws")) == 1


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (VIEWS | {"top": ""}, "'top' is empty or missing. Three_Views has left, top, right and mic"),
        (VIEWS | {"clip": "a.mp4"}, "'clip' is for mixed episodes"),
        (VIEWS | {"file": "a.mp4"}, "'left' and 'file' both give the left"),
        (VIEWS | {"offset_top": "1", "offset_2": "2"}, "are one offset"),
        (VIEWS | {"offset_voice": "1"}, "Empty it, or use 'offset_mic'"),
        (VIEWS | {"sound_part": "during"}, "Write before, after or whole"),
        (VIEWS | {"mic": "line.wav"}, "Correct 'offset_mic'"),
        (VIEWS | {"controls": "W"}, "a suite with `controls: true`"),
        ({"suite": "story"}, "'prompt' is empty"),
        ({"suite": "watch", "cam": "a.mp4"}, "'cut' is empty"),
    ],
)
def test_a_faulty_row_is_named(workspace, row, message):
    with pytest.raises(casewright.InputError, match=f"row 2: .*{message}"):
        add(workspace, row)
