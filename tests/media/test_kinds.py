import os
import random

import pytest
from PIL import Image

from casewright.core.errors import InputError
from casewright.media import media_kind, read_image
from casewright.media.sound import read_sound
from casewright.media.tags import read_tags
from casewright.media.video import Footage
from devices import CHIRP, PICTURE, bits, clip, hdr_clip, heic, png, recording, ycbcr


def picture(path, frames=1):
    Image.fromarray(PICTURE).save(path, save_all=frames > 1, append_images=[Image.fromarray(~PICTURE)] * (frames - 1))


FILES = {
    "a.HEIC": (heic, "image"),
    **{f"a.{end}": (picture, "image") for end in ("avif", "tif", "bmp", "gif")},
    "deep.png": (lambda path: png(path, bits(PICTURE / 255, 16), cICP=bytes([9, 16, 0, 1])), "image"),
    **{f"a.{end}": (lambda path: recording(path, CHIRP[:4000]), "audio") for end in ("m4a", "aac", "3gp", "mp4")},
    "moving.gif": (lambda path: picture(path, 2), "video"),
    "a.mov": (lambda path: hdr_clip(path, [PICTURE] * 2), "video"),
    "a.mkv": (lambda path: clip(path, [ycbcr(PICTURE / 255)] * 2), "video"),
}
READERS = {"image": read_image, "audio": read_sound, "video": lambda path: Footage(path).spread(2)}


@pytest.mark.parametrize("name", FILES)
def test_the_kind_is_found_with_or_without_an_ending(tmp_path, name):
    make, kind = FILES[name]
    make(path := tmp_path / name)
    assert media_kind(path) == kind
    assert media_kind(path.rename(tmp_path / "file")) == kind


def test_a_damaged_file_goes_by_its_ending(tmp_path):
    for name, kind in {"a.mp4": "video", "a.gif": "image", "a.m4a": "audio", "a.txt": None}.items():
        (tmp_path / name).write_text("nothing")
        assert media_kind(tmp_path / name) == kind


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_read_or_refused_by_name(tmp_path, name):
    make, kind = FILES[name]
    make(path := tmp_path / name)
    data, rng, refused = path.read_bytes(), random.Random(0), 0
    for _ in range(int(os.environ.get("CASEWRIGHT_TEST_FUZZ", 40))):
        at = rng.randrange(min(len(data), rng.choice((30, 600, 10**6))))
        patch = rng.choice((b"\0", b"\xff" * 4, rng.randbytes(2)))
        path.write_bytes(data[:at] + patch + data[at + rng.choice((len(patch), len(patch), 10**6)) :])
        media_kind(path, "")
        try:
            READERS[kind](path)
            read_tags(path, kind)
        except InputError as error:
            refused += 1
            assert name in str(error)
    assert refused
