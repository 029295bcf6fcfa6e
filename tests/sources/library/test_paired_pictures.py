"""Real pictures that list what they show, paired with real recordings."""

from collections import Counter

import pytest
from PIL import Image

import casewright
from casewright.core.errors import Rejection
from casewright.definition.taxonomy import Taxonomy
from casewright.sources.library.sound_labels import own_sound
from casewright.sources.library.sound_names import parse_shown
from casewright.sources.sounds import SoundCatalogue
from casewright.workspace.defaults import DEFAULTS
from helpers import cli, count_scripted, hashes, pitch, replace_in, review, tone, write_csv

TERMS = {"license": "cc-by-4.0", "consent": "no people"}
COLOURS = ("teal", "olive", "navy", "maroon")


@pytest.fixture(scope="module")
def catalogue():
    return SoundCatalogue(Taxonomy.load(DEFAULTS))


def add_sounds(workspace, labels, **options):
    """Add a recording for each pitch, with its label."""
    rows = [{"file": tone(workspace.parent / f"{hz}.wav", 1, hz).name, "label": label} for hz, label in labels.items()]
    return casewright.add_to_library(workspace, write_csv(workspace.parent / "sounds.csv", rows), **TERMS | options)


def add_pictures(workspace, *lists, **options):
    rows = []
    for colour, shows in zip(COLOURS, lists, strict=False):
        Image.new("RGB", (64, 48), colour).save(workspace.parent / f"{colour}.png")
        rows.append({"file": f"{colour}.png", "shows": shows, "lab": colour})
    return casewright.add_to_library(workspace, write_csv(workspace.parent / "photos.csv", rows), **TERMS | options)


def built(workspace):
    report = casewright.build(workspace, workers=1)
    assert (report.shortfalls, report.rejected, report.requests) == ((), {}, {})
    return casewright.list_cases(workspace)


def heard(cases):
    return Counter(round(pitch(case.media["audio"]), -1) for case in cases)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Dogs; a ROOSTER", ("dog", "rooster")),
        ("babies and the dog", ("dog", "baby")),
        ("Bark | Gull_and_seagull", ("dog", "gull")),
        ("crying baby, people, Alarm-clocks", ("crying_baby", "person", "alarm_clock")),
        ("sneezing, rain", ("rain", "sneezing")),
    ],
)
def test_things_are_matched_forgivingly(catalogue, written, shown):
    assert parse_shown(catalogue, [written]) == shown


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("dog, roster", "Did you mean 'rooster'"),
        ("dog, sofa", "List only what can be heard"),
        ("dog, Dogs, bark", "lists only the dog"),
        ("coughing, sneezing", "lists only the person"),
        ("dog, sleeping baby", "Did you mean"),
    ],
)
def test_a_list_that_cannot_make_twins_is_refused(catalogue, written, message):
    with pytest.raises(ValueError, match=message):
        parse_shown(catalogue, [written])


def test_a_recordings_label_may_be_loose_but_never_says_another_sound(catalogue):
    labels = {"Dogs barking": "dog", "roosters": "rooster", "Baby": "crying_baby", "baby_cry": "crying_baby"}
    assert {label: own_sound(catalogue, label, "a.wav").name for label in labels} == labels
    for label, why in {"baby laughing": "no sound labelled", "person": "several sounds", "roster": "'rooster'"}.items():
        with pytest.raises(Rejection, match=why):
            own_sound(catalogue, label, "a.wav")


@pytest.mark.slow
def test_pictures_wait_for_recordings_and_then_share_them_evenly(tmp_path):
    workspace = tmp_path / "ws"
    report = add_pictures(workspace, "dog, rooster, baby", "dog, rooster", "dog, clock", "dog, cat")
    assert (report.quotas, "recordings of the dog (label dog)" in report.idle["ADR/vocalizations"]) == ({}, True)
    assert any("vocalizations and machinery" in warning for warning in report.warnings)
    add_sounds(workspace, {300: "dog", 400: "dog"}, local_only=True)
    report = add_sounds(workspace, {500: "dog", 600: "Dogs", 700: "rooster", 800: "baby", 900: "clock_tick"})
    assert report.quotas == {"ADR/vocalizations": 7}
    assert all(
        words in " ".join(report.warnings) for words in ("no recording of the cat", "up to 2", "The baby cries.")
    )
    cases = built(workspace)
    assert heard(cases) == {500: 2, 600: 1, 700: 2, 800: 1, 900: 1}  # none that could not be published
    three = [case for case in cases if case.attributes == {"lab": "teal"}]
    assert len({(case.twin_group, case.prompt, case.media["image"]) for case in three}) == 1
    assert {(case.answer, round(pitch(case.media["audio"])), case.credits[1].title) for case in three} == {
        ("The dog barks.", 500, "500.wav"),
        ("The rooster crows.", 700, "700.wav"),
        ("The baby cries.", 800, "800.wav"),
    }
    case = three[0]
    assert (len(case.alternatives), case.credits[0].title, list(case.tools)) == (2, "teal.png", ["casewright"])
    assert "no model has checked" in case.checks[0].reason
    assert not any(thing in case.prompt for thing in case.anchors)


@pytest.mark.slow
def test_reviewed_twins_outlast_additions_and_follow_removals(tmp_path):
    workspace = tmp_path / "ws"
    add_sounds(workspace, {500: "dog", 700: "rooster"})
    add_pictures(workspace, "dog, rooster, baby", "dog, rooster")
    assert heard(built(workspace)) == {500: 2, 700: 2}
    count_scripted(workspace)
    review(workspace)
    before = hashes(workspace)
    report = add_sounds(workspace, {600: "dog", 800: "baby"})
    assert (report.withdrawn, any("are in review" in warning for warning in report.warnings)) == ((), True)
    assert len(add_pictures(workspace, "Roosters|baby|dog", "rooster, dog").unchanged) == 2
    with pytest.raises(casewright.InputError, match="would discard the review"):
        add_pictures(workspace, "dog, baby")
    assert (len(built(workspace)), hashes(workspace)) == (4, before)

    items = {item.credit.file: item.id for item in casewright.list_library(workspace)}
    assert len(casewright.remove_from_library(workspace, [items["500.wav"]])) == 4
    assert heard(built(workspace)) == {600: 2, 700: 2, 800: 1}
    casewright.remove_from_library(workspace, [items["700.wav"]])
    assert heard(built(workspace)) == {600: 1, 800: 1}
    casewright.remove_from_library(workspace, [items["teal.png"]])
    assert casewright.list_cases(workspace) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("picture", "sound", "obstacle"),
    [
        ({}, {}, None),
        ({"consent": None}, {}, "no consent stated"),
        ({}, {"consent": "no"}, "consent is `no`"),
        ({"license": "cc-by-nd-4.0"}, {}, "used alone"),
    ],
)
def test_the_picture_and_the_recording_must_both_be_cleared(tmp_path, picture, sound, obstacle):
    workspace = tmp_path / "ws"
    add_sounds(workspace, {500: "dog", 700: "rooster"}, author="Recordist", **sound)
    add_pictures(workspace, "dog, rooster", author="Photographer", **picture)
    built(workspace)
    count_scripted(workspace)
    review(workspace, 10)
    card = (casewright.pack_release(workspace, "v1").path / "README.md").read_text()
    assert "Recordist" in card and "Photographer" in card
    if obstacle:
        with pytest.raises(casewright.Refused, match=obstacle):
            casewright.publish_release(workspace, "v1", "org/name", dry_run=True)
    else:
        casewright.publish_release(workspace, "v1", "org/name", dry_run=True)


@pytest.mark.slow
def test_a_labs_own_suite_takes_loose_files_and_a_sound_of_its_own(tmp_path):
    workspace = casewright.init_workspace(tmp_path / "ws", preset="empty")
    (workspace / "taxonomy/suites.yaml").write_text("farm: {inputs: {mic: audio, photo: image}, decides: mic}")
    (workspace / "taxonomy/categories.yaml").write_text("farm: {yard: {about: An animal is heard.}}")
    replace_in(
        workspace / "taxonomy/sounds.yaml",
        "nature:\n",
        "yard:\n  goat: {thing: goat, event: The goat bleats.}\nnature:\n",
    )
    Image.new("RGB", (64, 48), "teal").save(tmp_path / "yard.jpg")
    for label, hertz in (("goats", 500), ("dog", 700)):
        folder = tone(tmp_path / label / "1.wav", 1, hertz).parent
        casewright.add_to_library(workspace, folder, label=label, license="mit")
    cli("library", "add", workspace, tmp_path / "yard.jpg", "--shows", "goat,dog", "--license", "mit")
    assert {(case.suite, case.category, *case.media, case.answer) for case in built(workspace)} == {
        ("farm", "yard", "mic", "photo", answer) for answer in ("The goat bleats.", "The dog barks.")
    }


@pytest.mark.slow
def test_esc50s_dogs_roosters_and_babies_need_no_model(outside_data, tmp_path):
    workspace = tmp_path / "ws"
    casewright.add_to_library(workspace, outside_data / "esc50")
    replace_in(workspace / "casewright.yaml", "machinery: 2, nature: 2", "")
    replace_in(workspace / "casewright.yaml", "{ADR: {}}", "{}")
    add_pictures(workspace, "dog, rooster", "dog, baby", "baby, rooster")
    cases = built(workspace)
    assert set(Counter(case.answer for case in cases).values()) == {2}
    assert len({case.credits[1].item for case in cases}) == 6
