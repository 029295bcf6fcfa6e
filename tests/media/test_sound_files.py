import av
import numpy as np
import pytest
import soundfile

from casewright.core.errors import InputError
from casewright.media import sound_files
from casewright.media.sound import decode_sound, read_sound, require_audible
from casewright.media.video import Footage
from devices import CHIRP, PICTURE, RATE, add_sound, recording


def stored(path):
    return decode_sound(read_sound(path).blob().data)


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        *((f"a.{end}", "aac") for end in ("m4a", "mp4", "3gp")),
        *((f"a.{end}", "alac") for end in ("m4a", "caf")),
        *((f"a.{end}", "libopus") for end in ("opus", "webm")),
        ("a.wav", "pcm_s24le"),
    ],
)
def test_a_recording_keeps_its_length_and_timing(tmp_path, name, codec):
    sound = stored(recording(tmp_path / name, codec=codec))
    samples = sound.samples[:: sound.rate // RATE, 0]
    assert len(samples) == len(CHIRP)
    assert np.corrcoef(samples, CHIRP)[0, 1] > 0.98  # a delay of one sample would give less
    assert samples.std() == pytest.approx(CHIRP.std(), rel=0.05)


def test_bare_aac_and_amr_are_read(tmp_path):
    assert stored(recording(tmp_path / "a.aac")).samples.std() == pytest.approx(CHIRP.std(), rel=0.1)
    (tmp_path / "a.amr").write_bytes(b"#!AMR\n" + (b"\x3c" + bytes(range(31))) * 50)  # frames of 20 ms
    sound = stored(tmp_path / "a.amr")
    assert (sound.rate, sound.seconds, sound.samples.any()) == (8000, 1, True)


@pytest.mark.parametrize(("name", "codec", "layout"), [("a.m4a", "aac", "7.1"), ("a.opus", "libopus", "5.1")])
def test_the_centre_channel_stays_in_the_centre(tmp_path, name, codec, layout):
    samples = np.zeros((RATE // 4, av.AudioLayout(layout).nb_channels))
    samples[:, 2] = CHIRP[: len(samples)]
    levels = stored(recording(tmp_path / name, samples, codec, layout)).samples.std(0)
    assert (levels > 0.1).tolist() == samples.any(0).tolist()


@pytest.mark.parametrize("gain", [3.5, 20])
def test_floating_point_past_full_scale_is_turned_down_and_not_clipped(tmp_path, gain):
    soundfile.write(tmp_path / "a.wav", gain * CHIRP, RATE, "FLOAT")
    require_audible(sound := stored(tmp_path / "a.wav"))
    assert np.abs(sound.samples[:, 0] - CHIRP * 0.98 / 0.3).max() < 1e-3


@pytest.mark.parametrize("name", ["a.wav", "a.flac", "a.mp3", "a.ogg"])
def test_an_ordinary_sound_keeps_its_samples_though_it_is_loud(tmp_path, name):
    soundfile.write(tmp_path / name, (5 * CHIRP).clip(-1, 1), RATE)
    assert np.allclose(read_sound(tmp_path / name).samples[:, 0], soundfile.read(tmp_path / name)[0], atol=1e-6)


def test_a_recording_that_is_broken_off_too_long_or_a_playlist_is_refused(tmp_path, monkeypatch):
    whole = recording(tmp_path / "a.m4a", codec="alac", movflags="faststart").read_bytes()
    (tmp_path / "half.m4a").write_bytes(whole[: len(whole) // 2])
    with pytest.raises(InputError, match=r"half\.m4a: (it breaks off|corrupt)"):
        read_sound(tmp_path / "half.m4a")
    for text in ("ffconcat version 1.0\nfile a.m4a\n", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\na.m4a\n"):
        (tmp_path / "list.m4a").write_text(text)
        with pytest.raises(InputError, match="not a WAV"):
            read_sound(tmp_path / "list.m4a")
    monkeypatch.setattr(sound_files, "SOUND_LIMIT_SECONDS", 0.5)
    for path in (tmp_path / "a.m4a", recording(tmp_path / "a.aac")):  # the second does not state its length
        with pytest.raises(InputError, match="longer than the limit"):
            read_sound(path)


def film(path, tracks, keep=lambda packet: True):
    with av.open(path, "w") as file:
        video = file.add_stream("h264", rate=1, width=96, height=64)
        sounds = [add_sound(file, samples, codec) for samples, codec in tracks]
        file.mux([*video.encode(av.VideoFrame.from_ndarray(PICTURE, format="rgb24")), *video.encode()])
        file.mux([packet for packets in sounds for packet in packets() if keep(packet)])
    return path


def test_a_sound_track_that_cannot_be_decoded_is_passed_over(tmp_path):
    path = film(tmp_path / "a.mov", [(0 * CHIRP, "alac"), (CHIRP, "aac")])
    path.write_bytes(path.read_bytes().replace(b"alac", b"apac"))  # as an iPhone names its spatial track
    for sound in (Footage(path).sound(0, 1), read_sound(path)):
        assert np.corrcoef(sound.samples[:, 0], CHIRP)[0, 1] > 0.98


def test_sound_stays_in_step_with_the_picture_after_a_dropout(tmp_path):
    path = film(tmp_path / "a.mkv", [(CHIRP, "flac")], lambda packet: not 0.2 < (packet.pts or 0) / RATE < 0.5)
    samples = Footage(path).sound(0, 1).samples[:, 0]
    assert not samples[6000:7000].any() and samples[-1000:].std() > 0.1
