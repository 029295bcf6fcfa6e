import io
import shutil
from base64 import b64encode
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image

from casewright.core.errors import InputError
from casewright.media import encode_video
from casewright.media.video import Footage
from devices import PATCHES, PICTURE, TO_BT2020, TO_P3, clip, error, hdr_clip, heic, hlg, pq, recording, ycbcr
from helpers import QUIET_BROWSER

SIGNAL = PICTURE / 255
TALL = SIGNAL.repeat(12, 0)  # 768 rows, which counts as high definition


def stored(path):
    """The first frame of the clip that would be stored, as FFmpeg alone reads it."""
    with av.open(io.BytesIO(Footage(path).cut(0, 0.1).data)) as file:
        return next(file.decode(video=0)).to_ndarray(format="rgb24")


@pytest.mark.parametrize("curve", [hlg, pq])
def test_hdr_gives_back_the_colours_that_it_was_made_from(tmp_path, curve):
    assert error(stored(hdr_clip(tmp_path / "a.mov", [PICTURE], curve))) <= 5
    untagged = clip(tmp_path / "b.mov", [ycbcr(curve(SIGNAL**2.4 @ TO_BT2020.T), 9, 10)], colorspace=9)
    assert error(stored(untagged)) > 30


@pytest.mark.parametrize(("transfer", "white"), [(18, 0.75), (16, 0.58)])
def test_hdr_highlights_are_compressed_and_not_clipped(tmp_path, transfer, white):
    """The signals of a grey card and of reference white are those of ITU-R BT.2408."""
    signal = np.array([[0, 0.38, white, white + 0.08, white + 0.16]]).repeat(16, 0).repeat(16, 1)
    frame = ycbcr(np.dstack([signal] * 3), 9, 10)
    [pixels] = Footage(clip(tmp_path / "a.mp4", [frame], colorspace=9, color_trc=transfer)).frames([0])
    black, card, paper, *highlights = pixels[8, 8::16, 1]
    assert black == 0 and abs(card - 255 * (26 / 203) ** (1 / 2.4)) < 4
    assert 225 < paper < highlights[0] < highlights[1] < 255


@pytest.mark.parametrize(("code", "matrix"), [(9, TO_BT2020), (12, TO_P3)])
def test_wide_primaries_are_converted(tmp_path, code, matrix):
    frame = ycbcr((SIGNAL**2.4 @ matrix.T) ** (1 / 2.4), 1, 10)
    assert error(stored(clip(tmp_path / "a.mp4", [frame], colorspace=1, color_primaries=code, color_trc=1))) <= 5


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize(("matrix", "depth"), [(1, 8), (6, 8), (1, 10)])
def test_the_tagged_matrix_and_range_are_followed(tmp_path, matrix, depth, full):
    path = clip(tmp_path / "a.mp4", [ycbcr(TALL, matrix, depth, full)], colorspace=matrix, color_range=1 + full)
    assert error(stored(path)) <= 4


@pytest.mark.parametrize(("tags", "right", "wrong"), [({}, 6, 1), ({"color_primaries": 1}, 1, 6)])
def test_an_untagged_matrix_follows_the_primaries_or_is_ffmpegs_own(tmp_path, tags, right, wrong):
    assert error(stored(clip(tmp_path / "a.mp4", [ycbcr(TALL, right)], **tags))) <= 4
    assert error(stored(clip(tmp_path / "a.mp4", [ycbcr(TALL, wrong)], **tags))) > 10


def test_an_ordinary_clip_is_stored_as_plainly_converted(tmp_path):
    """Other bytes would give the case another hash."""
    path = clip(tmp_path / "a.mp4", [ycbcr(TALL, 1)], colorspace=1, color_primaries=1, color_trc=1)
    with av.open(path) as file:
        plain = encode_video([frame.to_ndarray(format="rgb24") for frame in file.decode(video=0)], 10)
    assert Footage(path).cut(0, 0.1) == plain


def test_pixels_are_made_square_before_the_turn(tmp_path):
    wide = clip(tmp_path / "a.mp4", [ycbcr(SIGNAL[:, ::2])], sample_aspect_ratio=Fraction(2))
    tall = clip(tmp_path / "b.mkv", [ycbcr(SIGNAL[::2])], sample_aspect_ratio=Fraction(1, 2))
    turned = clip(tmp_path / "c.mov", [ycbcr(np.rot90(SIGNAL)[:, ::2])], turn=[-90], sample_aspect_ratio=Fraction(2))
    for pixels in map(stored, (wide, tall, turned)):
        assert pixels.shape == PICTURE.shape and error(pixels) <= 4


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("quarters", range(4))
def test_rotation_and_mirroring_are_applied(tmp_path, quarters, mirrored):
    filmed = np.rot90(SIGNAL[:, ::-1] if mirrored else SIGNAL, -quarters)
    assert error(stored(clip(tmp_path / "a.mov", [ycbcr(filmed)], turn=[90 * quarters, mirrored]))) <= 4


def test_interlaced_motion_has_no_comb(tmp_path):
    woven = np.zeros((5, 64, 96, 3))
    for index, picture in enumerate(woven):
        picture[1::2, : 16 * index + 8] = picture[0::2, : 16 * index + 16] = 1
    for options, combed in (({"x264-params": "bff=1"}, False), ({}, True)):
        footage = Footage(clip(tmp_path / "a.ts", list(map(ycbcr, woven)), options=options))
        frames = np.array(list(footage.frames([0.1, 0.2, 0.3])), int)[:, 8:-8]
        assert (np.abs(np.diff(frames, axis=1)).max() > 100) == combed
        assert np.abs((frames[:, 1::2].mean((1, 3)) > 128).sum(1) - [24, 40, 56]).max() <= 1


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_variable_rate_keeps_its_motion_and_its_pauses(tmp_path, name):
    times = [0, 1, 2, 3, 4, 5, 28, 29]
    footage = Footage(clip(tmp_path / name, [ycbcr(np.full((16, 16, 3), n / 8)) for n in range(8)], times=times))
    cut = Footage(footage.cut(0, 3))
    shown = [round(each.mean() / 255 * 8) for each in cut.frames(np.arange(30) / 10)]
    assert shown == [0, 1, 2, 3, 4, *[5] * 23, 6, 7]


def test_a_last_frame_that_is_held_is_not_a_broken_off_file(tmp_path):
    first, *others = (Image.new("RGB", (16, 16), (level,) * 3) for level in (0, 50, 100, 200))
    first.save(tmp_path / "a.gif", save_all=True, append_images=others, duration=[100, 100, 100, 3000])
    footage = Footage(tmp_path / "a.gif")
    assert Footage(footage.cut(0, footage.seconds)).spread(2)[1][1].mean() == pytest.approx(200, abs=3)


@pytest.mark.parametrize(
    ("name", "codec", "layout"), [("a.mov", "prores_ks", "yuva444p10le"), ("a.webm", "libvpx-vp9", "yuva420p")]
)
def test_transparent_video_is_shown_over_white(tmp_path, name, codec, layout):
    values, wanted = np.dstack([PICTURE, np.full(PICTURE.shape[:2], 255, np.uint8)]), PATCHES.copy()
    values[:32, :, 3], wanted[0] = 0, 255
    frame = av.VideoFrame.from_ndarray(values, format="rgba").reformat(format=layout)
    assert error(stored(clip(tmp_path / name, [frame], codec)), wanted) <= 6


def test_a_cover_picture_is_not_taken_for_the_video(tmp_path):
    with av.open(tmp_path / "a.mp4", "w") as file:
        cover, video = (file.add_stream(codec, rate=10, width=96, height=64) for codec in ("png", "h264"))
        cover.pix_fmt, cover.disposition = "rgb24", av.stream.Disposition.attached_pic
        for stream, pixels in ((cover, ~PICTURE), (video, PICTURE)):
            file.mux([*stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")), *stream.encode()])
    data = (tmp_path / "a.mp4").read_bytes()
    track, tags = data.index(b"trak") - 4, data.index(b"udta") - 4
    (tmp_path / "a.mp4").write_bytes(data[:track] + data[tags:] + data[track:tags])
    with av.open(tmp_path / "a.mp4") as file:
        assert file.streams.video[0].codec_context.name == "png"
    assert error(stored(tmp_path / "a.mp4")) <= 6


def test_what_is_not_a_video_or_is_too_large_is_refused(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="no video track"):
        Footage(recording(tmp_path / "a.m4a"))
    with pytest.raises(InputError, match="not an MP4"):
        Footage(heic(tmp_path / "a.heic"))
    paths = [clip(tmp_path / name, [ycbcr(SIGNAL)] * 3) for name in ("a.mp4", "a.mkv", "a.ts")]
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 6000)
    for path in paths:
        with pytest.raises(InputError, match="over the limit of 6,000 pixels"):
            Footage(path)


@pytest.mark.slow
def test_a_browser_shows_converted_and_small_clips_in_their_colours(tmp_path):
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    converted = Footage(hdr_clip(tmp_path / "a.mov", [PICTURE.repeat(12, 0)])).cut(0, 0.1)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER).new_page()
        for blob in (converted, encode_video([PICTURE], 10)):
            page.set_content(f'<video src="data:video/mp4;base64,{b64encode(blob.data).decode()}"></video>')
            page.wait_for_function("document.querySelector('video').readyState >= 2")
            shown = Image.open(io.BytesIO(page.locator("video").screenshot())).convert("RGB")
            assert error(np.asarray(shown)) <= 7
