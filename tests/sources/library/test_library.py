import json
import shutil

import pyarrow.parquet
import pytest
import soundfile
from PIL import Image

import casewright
from helpers import (
    cli,
    configure,
    count_scripted,
    footage,
    frame_numbers,
    json_lines,
    pitch,
    review,
    snapshot,
    tone,
    write_csv,
)
from stand_in_models import completion


def sounds(folder, **more):
    """A clock at 500 Hz and a chainsaw at 1500 Hz, which differ in every nuisance too."""
    tone(folder / "a.wav", 1.0, 500, 0.05, 44_100, after=2)
    tone(folder / "b.flac", 6.0, 1500, 0.8, 22_050)
    rows = [{"file": "a.wav", "label": "Clock tick"}, {"file": "b.flac", "label": "chainsaw"}]
    return write_csv(
        folder / "metadata.csv", [row | {"author": "Lab <b>", "licence": "cc0-1.0"} | more for row in rows]
    )


def credits(workspace):
    return {item.id: item.credit for item in casewright.list_library(workspace)}


@pytest.mark.slow
def test_esc50_gives_credited_twins_with_no_further_set_up(outside_data, tmp_path):
    workspace = tmp_path / "ws"
    [added] = json_lines(cli("library", "add", workspace, outside_data / "esc50", "--json"))
    assert (len(added["added"]), added["quotas"]) == (23, {"ADR/machinery": 2, "ADR/nature": 2})
    assert [(each["file"], each["check"]) for each in added["skipped"]] == [("1-100032-A-0.wav", "audible")]
    assert casewright.build(workspace, quality="draft", seed=0).made == 4
    cases = {case.id: case for case in casewright.list_cases(workspace) if case.source == "library"}
    assert {"The chainsaw runs.", "The fire flares and crackles."} < {case.answer for case in cases.values()}
    release = casewright.pack_release(workspace, "v0", draft=True).path
    card = (release / "README.md").read_text()
    rows = pyarrow.parquet.read_table(release / "data/answers/test-00000.parquet").to_pylist()
    assert len(cases) == 4
    for row in (row for row in rows if row["id"] in cases):
        [credit] = row["credits"]
        assert f"({credit['url']}) by {credit['author']} [" in (outside_data / "esc50" / "LICENSE").read_text()
        assert credit["license"] == "cc-by-3.0"
        assert credit["url"] in card and "Piczak" in card and row["id"] not in card


def test_recorded_twins_share_a_generated_picture_and_differ_only_in_content(service, tmp_path):
    workspace = configure(tmp_path / "ws", **service.roles())
    casewright.add_to_library(workspace, sounds(tmp_path / "sounds").parent)
    shutil.rmtree(tmp_path / "sounds")
    assert casewright.build(workspace, suites=["ADR"], count=2).made == 2
    saw, clock = sorted(casewright.list_cases(workspace), key=lambda case: case.answer)
    assert (saw.source, saw.category, saw.media["image"], saw.prompt) == (
        "library",
        "machinery",
        clock.media["image"],
        clock.prompt,
    )
    assert (pitch(saw.media["audio"]), pitch(clock.media["audio"])) == pytest.approx((1500, 500), abs=2)
    assert (saw.credits[0].title, clock.credits[0].title) == ("b.flac", "a.wav")
    (one, rate), (other, same) = (soundfile.read(case.media["audio"]) for case in (saw, clock))
    assert (len(one), rate, one.std()) == (len(other), same, pytest.approx(other.std(), rel=0.01))
    assert "by Lab &lt;b&gt;" in (workspace / "gallery.html").read_text()


def test_esc50_licences_follow_the_subset_and_the_source(tmp_path):
    terms = {
        "1-1-A": ("True", "CC-BY"),
        "1-2-A": ("False", "CC0"),
        "1-3-A": ("True", "CC-Sampling+"),
        "1-4-A": ("True", ""),
    }
    for name in terms:
        tone(tmp_path / "esc" / "audio" / f"{name}-0.wav")
    (tmp_path / "esc" / "meta").mkdir()
    rows = [{"filename": f"{name}-0.wav", "category": "dog", "esc10": ten} for name, (ten, _) in terms.items()]
    table = write_csv(
        tmp_path / "esc/meta/esc50.csv", [*rows, rows[0] | {"filename": "1-1-A-9.wav", "category": "yeti"}]
    )
    lines = [
        f"- [{n}.ogg]:  clip derived from Häly (2) (http://x/{n}/) by a by b [{t}]\r\n"
        for n, (_, t) in terms.items()
        if t
    ]
    (tmp_path / "esc" / "LICENSE").write_bytes("".join(lines).encode("latin-1"))
    report = casewright.add_to_library(tmp_path / "ws", table)
    assert [each.check for each in report.skipped] == ["credit", "label"]
    assert [(c.title, c.author, c.license) for c in credits(tmp_path / "ws").values()] == [
        ("Häly (2)", "a by b", license) for license in ("cc-by-3.0", "cc-by-nc-3.0", "cc-sampling-plus-1.0")
    ]
    assert "two different things" in report.idle["ADR/vocalizations"]


def test_fsd50k_takes_free_clips_of_one_sound_unless_told_otherwise(tmp_path):
    clips = {
        "1": ("Bark,Dog,Animal", "publicdomain/zero/1.0"),
        "2": ("Meow,Cat", "licenses/by/3.0"),
        "3": ("Bark,Dog", "licenses/by-nc/3.0"),
        "4": ("Bark,Meow", "licenses/by/3.0"),
        "5": ("Piano", "licenses/by/3.0"),
    }
    folder = tmp_path / "fsd"
    for number in "1234":
        tone(folder / "FSD50K.dev_audio" / f"{number}.wav")
    for part in ("ground_truth", "metadata"):
        (folder / f"FSD50K.{part}").mkdir()
    write_csv(
        folder / "FSD50K.ground_truth/dev.csv", [{"fname": n, "labels": labels} for n, (labels, _) in clips.items()]
    )
    about = {n: {"uploader": f"u{n}", "license": f"http://creativecommons.org/{url}/"} for n, (_, url) in clips.items()}
    (folder / "FSD50K.metadata/dev_clips_info_FSD50K.json").write_text(json.dumps(about))
    report = casewright.add_to_library(tmp_path / "ws", folder)
    assert [each.check for each in report.skipped] == ["license", "one_sound", "file"]
    assert casewright.add_to_library(tmp_path / "ws", folder, any_license=True, limit=1).added == ()
    assert casewright.add_to_library(tmp_path / "ws", folder, any_license=True).added == ("fsd50k/3",)
    assert [(c.author, c.license) for c in credits(tmp_path / "ws").values()] == [
        ("u1", "cc0-1.0"),
        ("u2", "cc-by-3.0"),
        ("u3", "cc-by-nc-3.0"),
    ]


@pytest.fixture
def video_list(tmp_path):
    (tmp_path / "llava" / "clips").mkdir(parents=True)
    captions = {"a": "A dog runs to a man, and the dog sits.", "b": "Two cats.", "c": "A bird.", "d": "Grey."}
    for index, name in enumerate(captions):
        footage(tmp_path / "llava" / "clips" / f"{name}.mp4", tone_from=2, first=8 * index)
    turns = {
        name: [{"from": "human", "value": "Any car?"}, {"from": "gpt", "value": text}]
        for name, text in captions.items()
    }
    rows = [
        {"id": n, "data_source": "0_30_s", "video": f"clips/{n}.mp4", "conversations": turns.get(n, [])}
        for n in "abcdea"
    ]
    (tmp_path / "llava" / "captions.json").write_text(json.dumps(rows))
    return tmp_path / "llava"


@pytest.mark.slow
def test_listed_clips_are_cut_by_the_planner_and_a_rejected_one_makes_way(service, video_list, tmp_path):
    workspace = tmp_path / "ws"
    report = casewright.add_to_library(workspace, video_list)
    assert ([each.check for each in report.skipped], report.quotas) == (["category", "file"], {"VDR/animals": 2})
    what = {"sources": ["library"], "count": 1, "suites": ["VDR"]}
    assert "clips need models.planner" in casewright.build(workspace, **what).shortfalls[0].reason

    service.amend = lambda call, fields: (
        call.form == "CutPlan" and call.pictures[0].getpixel((36, 0))[0] < 127 and fields.update(cut=9)
    )
    report = casewright.build(configure(workspace, planner=service.role()), **what)
    assert (report.made, report.rejected, report.shortfalls) == (1, {"cut_in_clip": 1}, ())
    [case] = casewright.list_cases(workspace)
    assert (case.credits[0].title, case.twin_group, len(case.alternatives)) == ("clips/b.mp4", None, 1)
    assert frame_numbers(case.media["video"], 8) == list(range(15))
    assert frame_numbers(case.reference["continuation"], 8) == list(range(15, 30))
    assert casewright.build(workspace).requests == {}

    count_scripted(workspace)
    review(workspace, 10)
    release = casewright.pack_release(workspace, "v1").path
    assert casewright.publish_release(workspace, "v1", "org/name", dry_run=True).tag == "v1"
    assert not any(b"ftyp" in data for data in snapshot(release).values())  # no clip, and no continuation
    assert not list(release.glob("figures/*.jpg"))
    assert [(each.media, each.missing) for each in casewright.load_cases(release)] == [({}, ("video",))]
    [rebuilt] = casewright.load_cases(release, sources=video_list)
    assert rebuilt.media["video"].data == case.media["video"].read_bytes()


@pytest.mark.slow
def test_a_local_only_picture_reaches_no_other_service_and_never_the_hub(service, tmp_path):
    tags = Image.Exif()
    tags[270] = "the mug falls"
    Image.new("RGB", (64, 48), "teal").save(tmp_path / "photo.jpg", exif=tags)
    table = write_csv(tmp_path / "photos.csv", [{"file": "photo.jpg"}])
    workspace, given = tmp_path / "ws", {"license": "cc0-1.0", "category": "Intentional transition"}
    casewright.add_to_library(workspace, table, **given, local_only=True)
    casewright.add_to_library(workspace, table, **given)  # forgetting the option does not clear the mark
    what = {"sources": ["library"], "count": 1, "suites": ["agentic"]}
    configure(workspace, planner=service.role(local=True), validator=service.role())
    assert "marked `local: true`" in casewright.build(workspace, **what).shortfalls[0].reason
    assert service.calls == []

    casewright.build(
        configure(workspace, planner=service.role(local=True), writer=service.role(model="outside")), **what
    )
    [case] = casewright.list_cases(workspace)
    assert b"falls" not in case.media["image"].read_bytes()
    count_scripted(workspace)
    review(workspace, changes={case.id: {"decision": "revise", "comment": "Reword it."}})
    assert casewright.build(workspace).rewritten == 1
    assert {call.body["model"] for call in service.calls} == {"scripted"}
    review(workspace, 9)
    casewright.pack_release(workspace, "v1")
    with pytest.raises(casewright.Refused, match="local_only"):
        casewright.publish_release(workspace, "v1", "org/name", dry_run=True)


@pytest.mark.slow
def test_a_picture_is_tried_again_with_other_settings_and_a_stand_in_is_named(service, tmp_path):
    Image.new("RGB", (64, 48), "teal").save(tmp_path / "photo.png")
    table = write_csv(
        tmp_path / "photos.csv", [{"file": "photo.png", "category": "drift_resistance", "license": "mit"}]
    )
    workspace = tmp_path / "ws"
    assert "need models.planner" in casewright.add_to_library(workspace, table).idle["agentic/drift_resistance"]
    service.fault = lambda call: completion("{", "length") if call.body.get("max_tokens") == 9 else None
    configure(workspace, planner=service.role(max_tokens=9), image=service.role(backend="openai"))
    assert [casewright.build(workspace).rejected for _ in range(2)] == [{"cut_off": 1}, {}]
    assert "raise its max_tokens" in casewright.list_cases(workspace, rejected=True)[0].reason
    configure(workspace, **service.roles())
    report = casewright.build(workspace, sources=["library", "generated"], count=2)
    assert sorted(case.source for case in casewright.list_cases(workspace)) == ["generated", "library"]
    assert "`generated` stands in for the library" in report.warnings[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"file": "gone.wav"}, "row 2: .*gone.wav: no such file"),
        ({"file": "../a.wav"}, "leaves the table's folder"),
        ({"file": "broken.wav"}, "broken.wav: corrupt"),
        ({"licence": ""}, "row 2: it has no licence"),
        ({"local only": "maybe"}, "Write yes or no"),
        ({"localonly": "yes"}, "looks like 'local_only'"),
        ({"label": "yeti"}, "has no sound labelled 'yeti'"),
    ],
)
def test_a_faulty_table_adds_nothing(tmp_path, change, message):
    table = sounds(tmp_path / "sounds", **change)
    (tmp_path / "sounds" / "broken.wav").write_text("RIFF")
    workspace = casewright.init_workspace(tmp_path / "ws")
    with pytest.raises(casewright.InputError, match=message):
        casewright.add_to_library(workspace, table)
    assert casewright.list_library(workspace) == []
