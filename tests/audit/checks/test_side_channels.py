import pytest
import soundfile
from PIL import ExifTags, Image, PngImagePlugin

import casewright
from casewright.media.tags import read_tags
from helpers import footage, manifest, write_csv

ROW = {"prompt": "Show what happens.", "answer": "The cup falls.", "alternatives": "The plate spins."}
WORDS = "a falling cup"


def found(folder, *rows):
    audits = casewright.audit_prompts(write_csv(folder / "t.csv", [ROW | row for row in rows]))
    assert all((audit.verdict == "leak") == bool(audit.findings) for audit in audits)
    return [(finding.channel, finding.span) for audit in audits for finding in audit.findings]


def png_text(path, words=WORDS):
    tags = PngImagePlugin.PngInfo()
    tags.add_text("parameters", words, zip=True)
    Image.new("RGB", (8, 8)).save(path, pnginfo=tags)


def exif(tag, value, directory=None):
    def write(path):
        tags = Image.Exif()
        (tags.get_ifd(directory) if directory else tags)[tag] = value
        Image.new("RGB", (8, 8)).save(path, exif=tags)

    return write


def xmp(path):
    Image.new("RGB", (8, 8)).save(
        path, xmp=f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><li>{WORDS}</li></x:xmpmeta>'.encode()
    )


def titled_sound(path):
    with soundfile.SoundFile(path, "w", 8000, 1) as file:
        file.title = WORDS
        file.write([0.0] * 4000)


@pytest.mark.parametrize(
    ("name", "write", "tag"),
    [
        ("a.png", png_text, "parameters"),
        ("a.jpg", exif(ExifTags.Base.ImageDescription, WORDS), "EXIF ImageDescription"),
        ("a.jpg", exif(ExifTags.Base.XPTitle, WORDS.encode("utf-16-le")), "EXIF XPTitle"),
        (
            "a.jpg",
            exif(ExifTags.Base.UserComment, b"ASCII\0\0\0" + WORDS.encode(), ExifTags.IFD.Exif),
            "EXIF UserComment",
        ),
        ("a.webp", xmp, "xmp"),
        ("a.wav", titled_sound, "title"),
        ("a.flac", titled_sound, "title"),
        ("a.mp3", titled_sound, "title"),
        ("a.ogg", titled_sound, "stream 0 title"),
        ("a.mp4", lambda path: footage(path, 0.3), "title"),
        ("a.mkv", lambda path: footage(path, 0.3), "title"),
    ],
)
def test_an_answer_in_a_tag_is_a_leak(tmp_path, name, write, tag):
    write(tmp_path / name)
    [(channel, span)] = found(tmp_path, {"file": name})
    assert channel.casefold() == f"file tag {tag}".casefold()
    assert span in (WORDS, "the cup falls")


@pytest.mark.parametrize(
    ("row", "channel"),
    [
        ({"id": "take07_cupFalls"}, "id"),
        ({"image": "falling/0001.png"}, "file name"),
        ({"audio": "mug-03.wav"}, "file name"),
        ({"category": "杯子掉落"}, "category"),
    ],
)
def test_an_answer_in_a_name_is_a_leak(tmp_path, row, channel):
    assert found(tmp_path, row) == [(channel, *row.values())]


def test_names_that_favour_nothing_are_left_alone(tmp_path):
    png_text(tmp_path / "cupboard.png", "Made with Blender")
    assert not found(tmp_path, {"id": "vdr-3fa9c2d1", "image": "cupboard.png", "category": "physics", "notes": WORDS})
    assert not found(tmp_path, {"id": "3", "answer": "Three balls fall.", "alternatives": "Two balls fall."})
    sides = {"answer": "The left arm lifts it.", "alternatives": "The right arm lifts it."}
    assert not found(tmp_path, sides | {"view_1": "left.png", "view_2": "right.png"})
    twin = {"answer": ROW["alternatives"], "alternatives": ROW["answer"]}
    assert not found(tmp_path, *(row | {"category": "falling", "twin_group": "g"} for row in ({}, twin)))


@pytest.mark.parametrize("name", ["7c41e9e0-52e3-4c17-93e6-0192e5c81774", "take-c", "x9Cup7Qz_Lw"])
def test_random_codes_and_single_letters_are_no_words(tmp_path, name):
    assert not found(tmp_path, {"id": name, "audio": f"{name}.wav"})
    assert not found(tmp_path, {"id": name, "audio": f"{name}.wav", "answer": "C major", "alternatives": "G major"})


@pytest.mark.parametrize("column", ["category", "audio", "id"])
def test_a_shared_word_leaks_only_if_it_goes_with_the_answer(tmp_path, column):
    def rows(*words):
        answers = ["The cup falls.", "The cup falls.", "The door shuts.", "The bell rings.", "The tap drips."]
        names = (word if column == "category" else f"{word}/{at}.wav" for at, word in enumerate(words))
        return [{column: name, "answer": answer} for name, answer in zip(names, answers, strict=True)]

    assert not found(tmp_path, *rows(*["falling"] * 5))
    assert not found(tmp_path, *rows("falling", "other", "falling", "falling", "other"))
    assert len(found(tmp_path, *rows("falling", "falling", "other", "other", "other"))) == 2


def test_a_file_leaks_to_one_of_its_many_questions(tmp_path):
    others = [{"prompt": f"And at {at}?", "answer": "Loud.", "alternatives": "Quiet."} for at in range(4)]
    rows = [row | {"audio": "set/falling_cup.wav"} for row in ({}, *others)]
    assert found(tmp_path, *rows) == [("file name", "set/falling_cup.wav")]


def test_media_that_we_write_carries_no_tags(built, tmp_path):
    source = manifest(tmp_path / "source")
    png_text(source.with_name("one.png"), "the ice melts")
    casewright.import_cases(tmp_path / "imported", source)
    kinds = {".png": "image", ".wav": "audio", ".mp4": "video"}
    files = [path for root in (built, tmp_path / "imported") for path in (root / "media").rglob("*.*")]
    assert {path.suffix for path in files} == set(kinds)
    assert [tags for path in files if (tags := read_tags(path, kinds[path.suffix]))] == []
