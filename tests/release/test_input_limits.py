"""The cases that video models would refuse, and the card's count of different problems."""

import pytest
from PIL import Image

import casewright
import own_suites
from helpers import footage, tone


@pytest.fixture
def workspace(tmp_path):
    """`fits` is within every limit but Kling's size. Each other case is outside further ones."""
    for name, size in (("photo", (640, 360)), ("strip", (900, 300))):
        Image.new("RGB", size, "teal").save(tmp_path / f"{name}.png")
    for name, seconds, fps in (("clip", 3, 24), ("short", 1.5, 24), ("long", 11, 10)):
        footage(tmp_path / f"{name}.mp4", seconds, fps)
    tone(tmp_path / "voice.wav", 2)
    tone(tmp_path / "blip.wav", 1.9)
    fits = {"photo": "photo.png", "clip": "clip.mp4", "voice": "voice.wav"}
    others = {"strip": {"photo": "strip.png"}, "blip": {"voice": "blip.wav"}}
    others |= {name: {"clip": f"{name}.mp4"} for name in ("short", "long")}
    cells = {"suite": "mixed", "prompt": "Continue as asked.", "answer": "The cup is carried to the sink."}
    rows = [{"id": name} | cells | fits | own for name, own in ({"fits": {}} | others).items()]
    own_suites.import_rows(workspace := own_suites.declare(tmp_path / "own"), rows, tmp_path)
    return workspace


def outside(workspace):
    release = casewright.pack_release(workspace, "v0", draft=True)
    assert all(str(each) in release.warnings for each in release.outside_limits)
    return {each.cause: (each.models, each.cases) for each in release.outside_limits}


def test_each_limit_names_its_models_and_cases(workspace):
    assert outside(workspace) == {
        "a clip of under 2 s": (("MiniMax-H3", "Wan 2.7"), ("short",)),
        "a clip of under 3 s": (("Kling O3",), ("short",)),
        "under 2 s of clips in all": (("Seedance 2.0",), ("short",)),
        "a clip of over 10 s": (("Wan 2.7",), ("long",)),
        "a clip of under 23.976 frames a second": (("MiniMax-H3",), ("long",)),
        "a clip of under 16 frames a second": (("Wan 3.0",), ("long",)),
        "a clip with a side of under 720 pixels": (("Kling O3",), ("blip", "fits", "long", "short", "strip")),
        "a sound of under 2 s": (("MiniMax-H3", "Wan 2.7"), ("blip",)),
        "a picture that is over 2.5 times as wide as it is high": (("MiniMax-H3",), ("strip",)),
    }
    assert "| mixed | 5 | 5 | 1 | 5 | none |" in (workspace / "releases/v0/README.md").read_text("utf-8")


def test_the_limits_are_the_workspaces_own(workspace):
    path = workspace / "data_cards/model_limits.yaml"
    path.write_text("Ours: {audio: {seconds: [null, 1.95]}}")
    assert outside(workspace) == {"a sound of over 1.95 s": (("Ours",), ("fits", "long", "short", "strip"))}
    path.write_text("# none")
    assert outside(workspace) == {}
    path.write_text("Ours: {audio: {seconds: [5, 2]}}")
    with pytest.raises(casewright.InputError, match=r"(?s)model_limits\.yaml.*least first"):
        outside(workspace)
