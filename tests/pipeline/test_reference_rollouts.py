import json

import av
import numpy as np
import pytest

import casewright
from casewright.media import decode_image
from casewright.media.sound import read_sound
from casewright.media.video import Footage
from helpers import cli
from sound_tracks import likeness


def one(root, category):
    return next(case for case in casewright.list_cases(root) if case.category == category)


def frames(path):
    with av.open(path) as video:
        return np.array([frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)], float)


def distance(frame, path):
    return np.abs(frame - decode_image(path.read_bytes())).mean()


@pytest.mark.slow
def test_a_rollout_goes_from_the_first_frame_to_the_stored_outcome(built, tmp_path):
    case = one(built, "physical_transition")
    cli("rollout", built, case.id, "--out", tmp_path / "out")
    video, packed = frames(tmp_path / f"out/{case.id}.mp4"), np.load(tmp_path / f"out/{case.id}.masks.npz")
    first, last = case.media["image"], case.reference["outcome"]
    assert distance(video[0], first) < distance(video[0], last)
    assert distance(video[-1], last) < distance(video[-1], first)
    assert len(video) == len(packed["masks"]) == 6 * len(case.controls)
    target = packed["masks"] == list(packed["labels"]).index(case.target)
    assert target[0].sum() >= 40
    assert (target[0] != target[-1]).any()
    poses = json.loads((tmp_path / f"out/{case.id}.poses.json").read_text())
    assert poses["cameras"][0][0]["position"] == list(case.camera_path[0].position)
    assert any(rows[0][1:] != rows[-1][1:] for rows in poses["bodies"].values())


@pytest.mark.slow
def test_each_suite_gets_the_video_that_its_task_asks_for(built, tmp_path):
    walk, views, clip, sound = (one(built, name) for name in ("exploratory_transition", "loading", "physics", "cues"))
    done = casewright.render_rollouts(built, tmp_path, ids=[walk.id, views.id, clip.id, sound.id])
    assert (len(done.written), done.skipped) == (4, {})
    video = {case.id: frames(tmp_path / f"{case.id}.mp4") for case in (walk, views, clip, sound)}
    poses = {name: json.loads((tmp_path / f"{name}.poses.json").read_text()) for name in video}
    assert poses[walk.id]["cameras"][0][6]["position"] == list(walk.camera_path[1].position)
    for half, role in zip(np.split(video[views.id][0], 2, axis=1), ("view_1", "view_2"), strict=True):
        assert distance(half, views.media[role]) < 4
    assert not Footage(tmp_path / f"{clip.id}.mp4").has_sound
    given, ringed = read_sound(sound.media["audio"]), Footage(tmp_path / f"{sound.id}.mp4")
    assert ringed.seconds == pytest.approx(Footage(sound.media["video"]).seconds)
    assert likeness(given, (tmp_path / f"{sound.id}.mp4").read_bytes()) > 0.95
    assert poses[clip.id]["start"] == pytest.approx(len(frames(clip.media["video"])) / 6, abs=0.1)


def test_a_video_in_the_folder_is_never_overwritten(built, tmp_path):
    path = tmp_path / f"{one(built, 'physics').id}.mp4"
    path.write_bytes(b"a model's own")
    assert casewright.render_rollouts(built, tmp_path, ids=[path.stem]).kept == (path.stem,)
    assert path.read_bytes() == b"a model's own"


@pytest.mark.slow
def test_a_case_that_its_seed_no_longer_gives_is_skipped(demo, tmp_path):
    settings, case = demo / "taxonomy/sim.yaml", one(demo, "exploratory_transition")
    text = settings.read_text()
    settings.write_text(text.replace("{furniture: ", "{furniture: 1, clutter: 0} # "))
    assert settings.read_text() != text
    done = casewright.render_rollouts(demo, tmp_path / "out", ids=[case.id])
    assert "no longer gives its proof" in done.skipped[case.id]
    assert not list((tmp_path / "out").iterdir())


def test_cases_that_were_not_simulated_and_unknown_ids_are_named(imported, tmp_path):
    assert casewright.render_rollouts(imported, tmp_path, ids=["one"]).skipped == {"one": "it was not simulated"}
    with pytest.raises(casewright.InputError, match="no simulated case"):
        casewright.render_rollouts(imported, tmp_path)
    with pytest.raises(casewright.InputError, match="no case 'three'"):
        casewright.render_rollouts(imported, tmp_path, ids=["three"])
    (tmp_path / "file").touch()
    with pytest.raises(casewright.InputError, match="Give --out a folder"):
        casewright.render_rollouts(imported, tmp_path / "file")
