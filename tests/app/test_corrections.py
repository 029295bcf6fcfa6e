import numpy as np
import pytest
import soundfile
from PIL import Image

import casewright
import tiny_source
from app_clients import InProcessApp
from casewright.core.case import Check
from helpers import by_id, count_scripted, footage, frame_numbers, groups, hashes, of_suite, review, tone, write_csv
from tiny_source import build_tiny


def revise(root, case_id, **note):
    """One round, in which only this case is not accepted."""
    with InProcessApp(root) as app:
        one = app.reviewer("script-a")
        one.decide(case_id, "revise", **note)
        one.accept_the_rest()
    return casewright.close_round(root)


@pytest.fixture
def clips(tmp_path):
    """`fall` has frames 0 to 19, and 20 to 29 as its continuation. `bell` has a sound as long as its clip."""
    footage(tmp_path / "a.mp4", 2), footage(tmp_path / "b.mp4", 1, first=20), tone(tmp_path / "a.wav", 2)
    common = {"video": "a.mp4", "prompt": "Continue.", "answer": "The cup falls.", "alternatives": "A dog barks."}
    rows = [
        {"id": "fall", "suite": "VDR", "category": "physics", "continuation": "b.mp4", "audio": "", **common},
        {"id": "bell", "suite": "AVIR", "category": "cues", "continuation": "", "audio": "a.wav", **common},
    ]
    casewright.import_cases(tmp_path / "ws", write_csv(tmp_path / "cases.csv", rows), license="cc0-1.0")
    count_scripted(tmp_path / "ws")
    return tmp_path / "ws"


@pytest.mark.parametrize("frames", [12, 25])
def test_a_cut_point_moves_both_ways_and_no_frame_is_lost(clips, frames):
    review(clips)
    revise(clips, "fall", cut=frames / 10)
    case = by_id(clips)["fall"]
    assert frame_numbers(case.media["video"]) == list(range(frames))
    assert frame_numbers(case.reference["continuation"]) == list(range(frames, 30))
    assert (case.rounds, by_id(clips)["bell"].rounds, case.checks[-1].name) == (0, 2, "corrected")


def test_a_sound_is_cut_with_its_clip_and_a_repeated_import_keeps_that(clips):
    revise(clips, "bell", cut=1.5)
    assert soundfile.info(by_id(clips)["bell"].media["audio"]).duration == 1.5
    before = hashes(clips)
    assert casewright.import_cases(clips, clips.parent / "cases.csv", license="cc0-1.0").updated == ()
    assert hashes(clips) == before


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ({"cut": 3.0}, "from 0.20 to 2.90 seconds"),
        ({"crop": {"video": (0.5, 0.5, 0.4, 0.9)}}, "fewer than 16 pixels"),
        ({"crop": {"image": (0, 0, 0.5, 0.5)}}, "no such picture"),
        ({"new_media": True}, "came from a file"),
        ({"new_answer": "A dog barks."}, "as a new outcome"),
        ({"new_answer": "a dog barks"}, "as a new outcome"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_at_once(clips, note, cause):
    with InProcessApp(clips) as app, pytest.raises(casewright.InputError, match=cause):
        app.reviewer("script-a").decide("fall", "revise", **note)
    assert casewright.review_status(clips).verdicts_owed == 2


def test_a_crop_reaches_every_twin_and_the_earlier_picture_is_shown(tiny):
    pair, old = groups(tiny)[0], by_id(tiny)
    revise(tiny, pair[0], crop={"image": (0.25, 0.5, 0.75, 1)})
    for case_id in pair:
        before, after = (np.asarray(Image.open(cases[case_id].media["image"])) for cases in (old, by_id(tiny)))
        assert np.array_equal(after, before[24:, 16:48])
    with InProcessApp(tiny) as app:
        [change] = app.reviewer("script-a").open(pair[1])["last"]["changes"]
    assert change["was"][0]["url"].endswith(old[pair[1]].media["image"].name)


def test_a_crop_never_brings_back_media_that_an_import_has_replaced(tmp_path):
    rows = [{"id": name, "video": f"{name}.mp4", "answer": f"The {name} falls."} for name in ("cup", "jug")]
    common = {"category": "physics", "prompt": "Continue.", "twin_group": "pair"}
    table, root = write_csv(tmp_path / "cases.csv", [row | common for row in rows]), tmp_path / "ws"
    footage(tmp_path / "cup.mp4", 1), footage(tmp_path / "jug.mp4", 1, first=50)
    casewright.import_cases(root, table)
    count_scripted(root)
    with InProcessApp(root) as app:
        one = app.reviewer("script-a")
        one.decide("cup", "revise", crop={"video": (0, 0, 1, 0.75)})
        footage(tmp_path / "jug.mp4", 1, first=100)
        casewright.import_cases(root, table, replace=True)
        one.accept_the_rest()
    assert casewright.close_round(root).disputed == ("cup",)
    assert frame_numbers(by_id(root)["jug"].media["video"])[0] == 100


def test_a_camera_path_forbids_a_crop(demo):
    with InProcessApp(demo) as app, pytest.raises(casewright.InputError, match="camera path"):
        app.reviewer("script-a").decide(of_suite(demo, "agentic")[0].id, "revise", crop={"image": (0, 0, 0.5, 0.5)})


@pytest.mark.parametrize("typed", [str, lambda answer: answer.upper().rstrip(".").replace(" ", "  ")])
def test_naming_the_twins_outcome_exchanges_the_two_and_starts_their_rounds_again(tiny, typed):
    (one, other), old = groups(tiny)[0], by_id(tiny)
    revise(tiny, one, new_outcome=typed(old[other].answer))
    new = by_id(tiny)
    assert (new[one].answer, *new[one].alternatives) == (old[other].answer, old[one].answer)
    assert (new[other].answer, *new[other].alternatives) == (old[one].answer, old[other].answer)
    assert new[one].rounds == new[other].rounds == 0


def test_a_single_case_takes_an_alternative_as_its_outcome(clips):
    revise(clips, "fall", new_outcome="A dog barks.")
    case = by_id(clips)["fall"]
    assert (case.answer, case.alternatives, case.rounds) == ("A dog barks.", ("The cup falls.",), 0)
    assert frame_numbers(case.reference["continuation"]) == list(range(20, 30))


def test_twins_cannot_be_given_one_outcome(tiny):
    one, other = groups(tiny)[0]
    with InProcessApp(tiny) as app:
        reviewer = app.reviewer("script-a")
        reviewer.decide(one, "revise", new_outcome="A bell rings.")
        with pytest.raises(casewright.InputError, match="same answer"):
            reviewer.decide(other, "revise", new_outcome="a bell rings")


def test_new_media_keeps_the_ids_and_the_scene_and_can_be_repaired(tiny, monkeypatch):
    pair, old = groups(tiny)[0], by_id(tiny)
    assert revise(tiny, pair[0], new_media=True).sent_back == (pair[0],)
    failures, draft = [Check(name="steady", passed=False, reason="it wobbles")], tiny_source.draft

    def fails_once(seed):
        made = draft(seed)
        return type(made)(**vars(made) | {"checks": (failures.pop(),)}) if failures else made

    monkeypatch.setattr(tiny_source, "draft", fails_once)
    assert (build_tiny(tiny).made, failures) == (2, [])
    new = by_id(tiny)
    assert {name for name in old if new[name].media != old[name].media} == set(pair)
    assert [(new[name].scene, new[name].rounds) for name in pair] == [(old[name].scene, 0) for name in pair]
    assert build_tiny(tiny).made == 0
    new[pair[0]].media["image"].unlink()
    casewright.build(tiny, suites=["ADR"], repair=True, executor="inline")
    assert by_id(tiny) == new and new[pair[0]].media["image"].is_file()


def test_the_screen_says_what_a_correction_does_to_each_twin(tiny):
    (first, twin), cases = groups(tiny)[0], by_id(tiny)
    with InProcessApp(tiny) as app:
        (one := app.reviewer("script-a")).open(first)

        def effects(**note):
            return one.call("audit", case_id=first, note=note)["effects"]

        assert effects(new_prompt="Go on.") == ["Twin 2 gets the same prompt."]
        own, other = effects(new_outcome=cases[twin].answer.lower().rstrip("."))
        assert own.endswith("starts its rounds again.") and f"gets the answer “{cases[first].answer}”" in other
        assert effects(new_outcome="It snows.")[1] == "Twin 2 lists the new answer among its wrong outcomes."
        assert "gets the same crop" in effects(crop={"image": (0, 0, 0.9, 0.9)})[1]


@pytest.fixture
def trio(tmp_path):
    """Three twins, whose clips last 2, 1 and 2 seconds."""
    rows, answers = [], {"dog": "The dog barks.", "rain": "Rain falls.", "fire": "A fire crackles."}
    for place, (name, answer) in enumerate(answers.items()):
        footage(tmp_path / f"{name}.mp4", 2 - place % 2, first=60 * place)
        footage(tmp_path / f"{name}-end.mp4", 2, first=60 * place + 20)
        media = {"video": f"{name}.mp4", "continuation": f"{name}-end.mp4"}
        common = {"suite": "VDR", "category": "physics", "twin_group": "trio", "prompt": "Continue."}
        rows.append({"id": name, "answer": answer, **media, **common})
    casewright.import_cases(tmp_path / "ws", write_csv(tmp_path / "cases.csv", rows), license="cc0-1.0")
    count_scripted(tmp_path / "ws")
    return tmp_path / "ws"


def test_twins_answers_are_rotated_one_verdict_at_a_time_whatever_their_articles(trio):
    with InProcessApp(trio) as app:
        (one := app.reviewer("script-a")).decide("fire", "revise", new_outcome="A dog barks")
        one.open("dog")
        effects = one.call("audit", case_id="dog", note={"new_outcome": "The rain falls."})["effects"]
        assert any("gets the answer “A fire crackles.”" in each for each in effects)
        one.decide("dog", "revise", new_outcome="The rain falls.")
        one.accept_the_rest()
    casewright.close_round(trio)
    answers = {name: case.answer for name, case in by_id(trio).items()}
    assert answers == {"fire": "The dog barks.", "dog": "Rain falls.", "rain": "A fire crackles."}


def test_a_cut_never_shows_a_twins_hidden_frames_unseen(trio):
    with InProcessApp(trio) as app:
        one = app.reviewer("script-a")
        with pytest.raises(casewright.InputError, match=r"twin rain lasts only 1\.00 s"):
            one.decide("dog", "revise", cut=1.5)
        one.decide("rain", "revise", cut=1.5)
        one.accept_the_rest()
    casewright.close_round(trio)
    assert {len(frame_numbers(case.media["video"])) for case in by_id(trio).values()} == {15}
