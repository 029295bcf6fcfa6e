from fractions import Fraction

import av
import numpy as np
import pytest

from casewright.core.errors import InputError
from casewright.media.video import Footage
from helpers import footage, frame_numbers


def numbers(blob, tmp_path):
    (tmp_path / "cut.mp4").write_bytes(blob.data)
    return frame_numbers(tmp_path / "cut.mp4")


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.mov", "a.ts"])
def test_a_late_cut_takes_exactly_the_frames_before_it(tmp_path, name):
    clip = Footage(footage(tmp_path / name, 50, fps=5))
    assert clip.seconds == pytest.approx(50)
    assert numbers(clip.cut(44, 46), tmp_path) == list(range(220, 230))
    assert numbers(clip.cut(1, 3, Fraction(2)), tmp_path) == [5, 7, 10, 12]


def test_a_phones_clip_comes_upright_with_even_sides(tmp_path):
    pixels = np.zeros((47, 65, 3), np.uint8)
    pixels[:10] = 255
    with av.open(tmp_path / "phone.mov", "w") as file:
        stream = file.add_stream("h264", rate=10, width=65, height=47, pix_fmt="yuv444p")
        stream.set_display_rotation(-90)  # a quarter turn clockwise, which takes the top to the right
        file.mux([*stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")), *stream.encode()])
    [frame] = Footage(tmp_path / "phone.mov").frames([0])
    assert (frame.shape, frame[:, -5:].min() > 200, frame[:, :30].max() < 50) == ((64, 46, 3), True, True)


def test_a_playlist_is_not_followed_and_a_broken_off_file_is_not_padded(tmp_path):
    whole = footage(tmp_path / "a.mkv", 20).read_bytes()
    (tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile a.mkv\n")
    with pytest.raises(InputError, match="not an MP4"):
        Footage(tmp_path / "list.mp4")
    (tmp_path / "half.mkv").write_bytes(whole[: len(whole) * 3 // 4])
    with pytest.raises(InputError, match="breaks off"):
        Footage(tmp_path / "half.mkv").cut(10, 19)


def test_one_cut_always_gives_the_same_bytes(tmp_path):
    clip, rng, found = Footage(footage(tmp_path / "a.mp4", 4)), np.random.default_rng(0), set()
    for _ in range(8):
        litter = [rng.bytes(size) for size in rng.integers(100, 200_000, 200)]
        del litter  # so that memory which the encoder leaves unset holds something else each time
        found.add(clip.cut(0, 2).data)
    assert len(found) == 1
