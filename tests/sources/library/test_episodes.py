import av
import numpy as np
import pyarrow.parquet
import pytest
import soundfile

import casewright
from helpers import cli, count_scripted, footage, frame_numbers, json_lines, pitch, review, tone, write_csv

ROW = dict.fromkeys(
    ("id", "view_2", "offset_2", "start", "end", "speech", "twin_group", "prompt", "controls", "local_only"), ""
) | {
    "view_1": "left.mp4",
    "category": "physics",
    "cut": "2",
    "outcome": "The cup falls.",
    "alternatives": "The cup stays put. | The cup rolls.",
    "licence": "cc-by-4.0",
    "consent": "No people.",
}


@pytest.fixture
def add(tmp_path):
    """Both cameras run at 10 frames a second. The crash, a high tone, is heard from 2.1 s."""
    footage(tmp_path / "left.mp4", 4, tone_from=2.1)
    footage(tmp_path / "right.mkv", 5, first=40)

    def rows(*changes):
        return casewright.add_to_library(
            tmp_path / "ws", write_csv(tmp_path / "episodes.csv", [ROW | c for c in changes])
        )

    return rows


def made(workspace):
    assert casewright.build(workspace, workers=1).shortfalls == ()
    return {case.credits[0].item.removeprefix("episode/"): case for case in casewright.list_cases(workspace)}


@pytest.mark.slow
def test_episodes_are_cut_synchronised_and_silenced(add, tmp_path):
    tone(tmp_path / "line.wav", hertz=800)
    report = add(
        {"id": "vdr", "start": "0,5", "end": "0:03"},
        {"id": "msr", "category": "Pouring", "view_2": "right.mkv", "offset_2": "7E-01 s"},
        {"id": "avir", "category": "AVIR/animals"},
        {"id": "spoken", "category": "making", "speech": "line.wav"},
        {"id": "adr", "category": "contact", "cut": "2.2"},
        {"id": "agentic", "category": "intentional_transition", "prompt": "Knock it {{ over }}.", "controls": "stay"},
    )
    assert (report.kind, len(report.added), set(report.quotas.values())) == ("an episode table", 6, {1})
    cases = made(tmp_path / "ws")
    vdr, msr = cases["vdr"], cases["msr"]
    assert frame_numbers(vdr.media["video"]) == list(range(5, 20))
    assert frame_numbers(vdr.reference["continuation"]) == list(range(20, 30))
    assert (vdr.answer, vdr.alternatives) == ("The cup falls.", ("The cup stays put.", "The cup rolls."))
    assert (vdr.credits[0].license, vdr.credits[0].consent) == ("cc-by-4.0", "no people")
    assert (frame_numbers(msr.media["view_1"]), frame_numbers(msr.media["view_2"], 40)) == ([20], [27])
    assert frame_numbers(msr.reference["continuation_2"], 40) == list(range(27, 47))
    assert (cases["agentic"].prompt, cases["agentic"].controls[0].keys) == ("Knock it {{ over }}.", ("stay",))
    assert (pitch(cases["adr"].media["audio"]), pitch(cases["spoken"].media["audio"])) == pytest.approx(
        (3000, 800), abs=2
    )
    samples, rate = soundfile.read(cases["avir"].media["audio"])
    spectrum = np.abs(np.fft.rfft(samples))
    assert (len(samples) / rate, spectrum.argmax() / 2) == (2, 300)
    assert spectrum[5000:].max() < spectrum.max() / 200  # nothing of the crash
    for path in (vdr.media["video"], cases["avir"].media["video"]):
        with av.open(path) as clip:
            assert (len(clip.streams.audio), b"cup" in path.read_bytes()) == (0, False)

    release = casewright.pack_release(tmp_path / "ws", "v0", draft=True).path / "data"
    answers = {row["id"]: row for row in pyarrow.parquet.read_table(release / "answers").to_pylist()}
    assert answers[vdr.id]["continuation"]["bytes"] == vdr.reference["continuation"].read_bytes()
    assert pyarrow.parquet.read_schema(release / "vdr/test-00000.parquet").names == [
        "id",
        "category",
        "prompt",
        "video",
        "canary",
    ]


def test_twin_episodes_get_one_length_and_go_together(add, tmp_path):
    other = {"id": "b", "view_1": "right.mkv", "cut": "3", "outcome": "The cup stays put.", "alternatives": ""}
    add({"id": "a", "twin_group": "cup"}, other | {"twin_group": "cup"})
    cases = made(tmp_path / "ws")
    assert cases["a"].twin_group == cases["b"].twin_group is not None
    assert frame_numbers(cases["b"].media["video"], 40) == list(range(10, 30))
    assert cases["b"].alternatives == ("The cup falls.",)
    with pytest.raises(casewright.InputError, match="'cup' also holds episode/b"):
        add({"id": "a"})
    [removed] = json_lines(cli("library", "remove", tmp_path / "ws", "episode/a", "--json"))
    assert set(removed["withdrawn"]) == {case.id for case in cases.values()}
    assert (casewright.list_library(tmp_path / "ws"), casewright.list_cases(tmp_path / "ws")) == ([], [])


@pytest.mark.slow
def test_cases_follow_their_episode_but_reviews_are_never_thrown_away(add, tmp_path):
    workspace = tmp_path / "ws"
    add({"id": "a"})
    first = made(workspace)["a"]
    assert add({"id": "a"}).unchanged == ("episode/a",)
    assert add({"id": "a", "cut": "1"}).withdrawn == (first.id,)
    assert add({"id": "a"}).withdrawn == ()
    case = made(workspace)["a"]
    assert (case.media, case.id != first.id) == (first.media, True)
    count_scripted(workspace)
    review(workspace)
    with pytest.raises(casewright.InputError, match="would discard the review"):
        add({"id": "a", "cut": "1"})
    assert add({"id": "a", "local_only": "YES"}).updated == ("episode/a",)
    [case] = casewright.list_cases(workspace)
    assert (case.rounds, case.credits[0].local_only) == (1, True)


def test_a_second_table_cannot_take_an_id_unasked_and_unread_columns_are_named(add, tmp_path):
    assert "no model is given: private." in add({"id": "1", "private": "yes"}).warnings[0]
    copy = write_csv(tmp_path / "copy.csv", [ROW | {"id": "1"}])
    assert casewright.add_to_library(tmp_path / "ws", copy).unchanged == ("episode/1",)
    other = write_csv(tmp_path / "day2.csv", [ROW | {"id": "1", "cut": "1"}])
    with pytest.raises(casewright.InputError, match="another table gave these ids other content: episode/1"):
        casewright.add_to_library(tmp_path / "ws", other)
    assert casewright.add_to_library(tmp_path / "ws", other, replace=True).updated == ("episode/1",)
    assert "  quotas: {VDR: {physics: 1}} # cases in" in (tmp_path / "ws" / "casewright.yaml").read_text()


@pytest.mark.slow
def test_the_simulator_does_not_stand_in_for_a_rejected_episode_unasked(add, tmp_path):
    add({"prompt": "Show that the cup falls."})
    report = casewright.build(tmp_path / "ws")
    assert (report.cases, report.rejected, report.shortfalls[0].missing) == (0, {"leak": 1}, 1)
    assert {case.source for case in casewright.plan_build(tmp_path / "ws", preset="demo")} == {"sim"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([{"cut": "9"}], "row 2: with its offsets, the footage runs from 0.00 to 4.00 s"),
        ([{"cut": "soon"}], "not a time"),
        ([{"category": "animals"}], "VDR/animals or AVIR/animals"),
        ([{"category": "pouring"}], "'view_2' is empty"),
        ([{"category": "pouring", "view_2": "right.mkv", "offset_2": "-3"}], "runs from 3.00"),
        ([{"view_2": "right.mkv"}], "'view_2' is for MSR"),
        ([{"view_1": "episodes.csv"}], "corrupt, or not an MP4"),
        ([{"category": "cues", "view_1": "right.mkv"}], "no sound track"),
        ([{"alternatives": "The cup falls."}], "among its own alternatives"),
        ([{"twin_group": "cup"}], "no other row"),
        ([{}, {"cut": "1"}], "row 3: it repeats row 2"),
    ],
)
def test_a_faulty_episode_is_named(add, changes, message):
    with pytest.raises(casewright.InputError, match=message):
        add(*changes)
