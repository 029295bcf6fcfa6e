"""The sound of the videos that `run` writes."""

import shlex
import sys

import pytest

import casewright
from casewright.media import encode_video
from casewright.media.mux import with_sound
from casewright.media.video import Footage
from sound_tracks import hum, likeness
from videos import GOOD

CLIP, SOUND = encode_video(GOOD["turn"], 4).data, hum(1.5)  # the clip lasts one second
TABLE = """id,suite,category,video,audio,prompt,answer
next,AVIR,cues,clip.mp4,sound.wav,Continue the video.,The gate opens.
ring,AVIR,cues,clip.mp4,sound.wav,Circle the odd one in red.,The gate.
plain,VDR,physics,clip.mp4,,Go on.,It falls.
"""


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    for name, data in {"clip.mp4": CLIP, "sound.wav": SOUND.blob().data, "cases.csv": TABLE.encode()}.items():
        (folder / name).write_bytes(data)
    casewright.import_cases(folder / "ws", folder / "cases.csv", license="cc0-1.0")
    return casewright.pack_release(folder / "ws", "v0", draft=True, ablations=True).path


@pytest.mark.parametrize("way", ["function", "command"])
def test_a_silent_avir_video_gets_the_cases_sound(release, tmp_path, way):
    copy = [sys.executable, "-Sc", "import shutil, sys; shutil.copy(*sys.argv[1:3])", release.parents[2] / "clip.mp4"]
    model = {
        "function": lambda case, seed: (GOOD["turn"], 4),
        "command": f"{shlex.join(map(str, copy))} {{output}} {{request}}",
    }
    casewright.run_model(release, out=tmp_path, name="m", **{way: model[way]})
    assert likeness(SOUND, (tmp_path / "next.mp4").read_bytes()) > 0.99
    assert likeness(SOUND.between(0, 1), (tmp_path / "ring.mp4").read_bytes()) > 0.99
    assert [Footage(tmp_path / f"{name}.mp4").seconds for name in ("next", "ring")] == pytest.approx([1.5, 1])
    assert not Footage(tmp_path / "plain.mp4").has_sound
    assert len(casewright.run_model(release, out=tmp_path, name="m", **{way: model[way]}).kept) == 3


def test_a_models_own_sound_is_kept(release, tmp_path):
    own = with_sound(CLIP, hum(1, pitch=700))
    casewright.run_model(release, out=tmp_path, name="m", function=lambda case, seed: own)
    assert [path.read_bytes() for path in tmp_path.glob("*.mp4")] == [own] * 3


def test_an_ablation_without_the_sound_stays_silent(release, tmp_path):
    casewright.run_model(release, out=tmp_path, name="m", function=lambda case, seed: CLIP, config="avir_no_audio")
    assert (tmp_path / "next.mp4").read_bytes() == CLIP
