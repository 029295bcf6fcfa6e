import io

import av
import numpy as np
import pytest
from av.stream import Disposition

from casewright.media import encode_video
from casewright.media.mux import is_silent, with_sound
from casewright.media.sound import Sound
from sound_tracks import hum, likeness

GREYS = [np.full((16, 32, 3), level, np.uint8) for level in range(20, 240, 20)]
SILENT = encode_video(GREYS, 11).data  # one second


def pictures(video):
    with av.open(io.BytesIO(video)) as file:
        return np.array([frame.to_ndarray(format="rgb24") for frame in file.decode(video=0)], float)


@pytest.mark.parametrize("channels", [1, 2, 6])
def test_a_sound_is_added_and_the_frames_stay_as_they_were(channels):
    sound = hum(0.8, channels=channels)
    video = with_sound(SILENT, sound)
    assert likeness(sound, video) > 0.99 > 0.5 > likeness(hum(0.8, pitch=450), video)
    assert (pictures(video) == pictures(SILENT)).all()


def test_the_last_frame_is_held_until_a_longer_sound_ends():
    video = with_sound(SILENT, hum(2))
    assert likeness(hum(2), video) > 0.99
    assert pictures(video) == pytest.approx(pictures(SILENT)[[*range(11), *[10] * 11]], abs=3)


def test_a_video_that_keeps_its_length_cuts_the_sound():
    with av.open(io.BytesIO(video := with_sound(SILENT, hum(2), keep_length=True))) as file:
        assert file.duration / av.time_base == pytest.approx(1, abs=0.03)
    assert likeness(hum(1), video) > 0.99


@pytest.mark.parametrize(("container", "codec"), [("webm", "libvpx"), ("mov", "h264")])
def test_a_video_that_is_encoded_again_keeps_its_size_and_rotation(container, codec):
    with av.open(source := io.BytesIO(), "w", format=container) as file:
        stream = file.add_stream(codec, rate=10, width=1600, height=16)
        stream.set_display_rotation(90)
        for frame in (av.VideoFrame.from_ndarray(np.zeros((16, 1600, 3), np.uint8)), None):
            file.mux(stream.encode(frame))
    with av.open(io.BytesIO(with_sound(source.getvalue(), hum(0.5)))) as file:
        assert [(frame.width, frame.rotation) for frame in file.decode(video=0)] == [(1600, 90)] * 5


@pytest.mark.parametrize("container", ["mp4", "matroska"])
def test_of_two_video_tracks_the_default_one_is_kept(container):
    with av.open(source := io.BytesIO(), "w", format=container) as file:
        first, default = (file.add_stream("h264", rate=10, width=32, height=16) for _ in range(2))
        first.disposition, default.disposition = Disposition(0), Disposition.default
        for stream, grey in ((first, GREYS[0]), (default, GREYS[-1])):
            for frame in (*map(av.VideoFrame.from_ndarray, [grey] * 10), None):
                file.mux(stream.encode(frame))
    assert pictures(with_sound(source.getvalue(), hum(0.5))).mean() == pytest.approx(GREYS[-1].mean(), abs=3)


def test_a_track_of_zeros_is_silent():
    tracks = [with_sound(SILENT, sound) for sound in (Sound(np.zeros((8000, 1)), 8000), hum(1))]
    assert [is_silent(video) for video in (SILENT, *tracks)] == [True, True, False]
