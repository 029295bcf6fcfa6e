"""Which sound a recording's labels give, for FSD50K, ESC-50 and a user's own table."""

import json

import pytest

import casewright
from casewright.core.errors import Rejection
from casewright.definition.taxonomy import Taxonomy
from casewright.sources.library.sound_labels import esc50_sound, labelled_sound, own_sound
from casewright.sources.sounds import SoundCatalogue
from casewright.workspace.defaults import DEFAULTS
from helpers import replace_in, tone, write_csv

PET, ROAD = "Domestic_animals_and_pets,Animal", "Motor_vehicle_(road),Vehicle"
FOWL, PLAYED = "Chicken_and_rooster,Fowl,Livestock_and_farm_animals_and_working_animals", "Musical_instrument,Music"


@pytest.fixture(scope="module")
def catalogue():
    return SoundCatalogue(Taxonomy.load(DEFAULTS))


def outcome(identify, *arguments):
    """The sound's name, or the check that turned the recording down."""
    try:
        return identify(*arguments).name
    except Rejection as why:
        return why.check


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (f"Meow,Cat,{PET}", "cat"),
        (f"Purr,Cat,{PET}", "label"),
        (f"Hiss,Cat,{PET}", "label"),
        (f"Meow,Purr,Cat,{PET}", "one_sound"),
        ("Animal,Dog,Domestic_animals_and_pets,Bark", "dog"),
        (f"Growling,Dog,{PET}", "label"),
        (f"Dog,{PET}", "label"),
        (f"Bark,Dog,Cat,{PET}", "one_sound"),
        ("Bark,Speech,Music", "one_sound"),
        ("Bark,A_label_from_elsewhere", "one_sound"),
        (f"Motorcycle,Engine,{ROAD}", "one_sound"),
        (f"Idling,Truck,Engine,{ROAD}", "one_sound"),
        ("Engine_starting,Engine", "label"),
        (f"Idling,Engine_starting,Car,Engine,{ROAD}", "engine"),
        (f"Accelerating_and_revving_and_vroom,Car,Engine,{ROAD}", "engine"),
        (f"Car,{ROAD}", "label"),
        (f"Vehicle_horn_and_car_horn_and_honking,Car,Alarm,{ROAD}", "car_horn"),
        ("Fixed-wing_aircraft_and_airplane,Engine,Aircraft,Vehicle", "airplane"),
        ("Subway_and_metro_and_underground,Rail_transport,Vehicle", "label"),
        (f"Siren,Alarm,{ROAD}", "siren"),
        (f"Electric_guitar,Strum,Guitar,Plucked_string_instrument,{PLAYED}", "guitar"),
        (f"Hi-hat,Cymbal,Percussion,{PLAYED}", "cymbal"),
        (f"Snare_drum,Hi-hat,Drum,Cymbal,Percussion,{PLAYED}", "one_sound"),
        (f"Piano,Organ,Keyboard_(musical),{PLAYED}", "one_sound"),
        ("Church_bell,Bell", "church_bells"),
        ("Church_bell,Bell,Music", "one_sound"),
        ("Bicycle_bell,Bell,Alarm,Bicycle,Vehicle", "bicycle_bell"),
        ("Giggle,Laughter,Human_voice", "laughing"),
        ("Crackle,Fire", "crackling_fire"),
        ("Crackle", "label"),
        ("Tick,Clock,Mechanisms", "clock_tick"),
        ("Tick", "label"),
        ("Alarm,Clock,Mechanisms", "clock_alarm"),
        ("Telephone,Alarm", "label"),
        ("Rain,Water", "rain"),
        ("Raindrop,Rain,Water", "label"),
        ("Rain,Thunder,Thunderstorm,Water", "one_sound"),
        ("Drip,Raindrop,Rain,Liquid,Water", "one_sound"),
        ("Drip,Water_tap_and_faucet,Liquid,Domestic_sounds_and_home_sounds", "water_drops"),
        ("Knock,Wood,Door,Domestic_sounds_and_home_sounds", "door_wood_knock"),
        ("", "label"),
    ],
)
def test_the_most_specific_labels_must_all_describe_the_answer(catalogue, labels, expected):
    assert outcome(labelled_sound, catalogue, labels.split(","), "take 1.wav") == expected


@pytest.mark.parametrize(
    ("labels", "title", "tags", "expected"),
    [
        (FOWL, "Rooster_02.wav", ["hen"], "rooster"),
        (FOWL, "Chickens.wav", ["farm", "clucking"], "hen"),
        (FOWL, "hen and rooster", ["crowing"], "label"),
        (FOWL, "when the kitchen crowd wakes", [], "chicken"),
        (f"{FOWL},Speech", "rooster", [], "one_sound"),
        (f"Dog,{PET}", "bigDogBarking.wav", [], "dog"),
        (f"Growling,Dog,{PET}", "before the bark", [], "label"),
        ("Idling,Engine", "old car", [], "engine"),
        (f"Idling,Motorcycle,Engine,{ROAD}", "from a car", [], "one_sound"),
        ("Crying_and_sobbing,Human_voice", "baby 3", [], "crying_baby"),
        ("Crying_and_sobbing,Human_voice", "a man weeps", [], "label"),
        ("Siren,Alarm", "Air-raid test", [], "label"),
    ],
)
def test_a_title_or_tags_settle_what_a_broad_label_leaves_open(catalogue, labels, title, tags, expected):
    assert outcome(labelled_sound, catalogue, labels.split(","), title, tags) == expected


@pytest.mark.parametrize(
    ("identify", "label", "title", "expected"),
    [
        (esc50_sound, "dog", "take 1", "dog"),
        (esc50_sound, "thunderstorm", "take 1", "thunder"),
        (esc50_sound, "engine", "Car idling.wav", "engine"),
        (esc50_sound, "engine", "Moped.wav", "label"),
        (esc50_sound, "pig", "Pig squealing.mp3", "label"),
        (esc50_sound, "cat", "catHowling2.wav", "label"),
        (own_sound, "Engine", "a.wav", "engine"),
        (own_sound, "Idling", "tractor.wav", "label"),
        (own_sound, "Bark; Dog; Animal", "a.wav", "dog"),
        (own_sound, "Purr,Cat", "a.wav", "label"),
        (own_sound, "dog|cat", "a.wav", "one_sound"),
    ],
)
def test_esc50s_classes_and_a_users_labels_give_no_wrong_answer_either(catalogue, identify, label, title, expected):
    assert outcome(identify, catalogue, label, title) == expected


def test_fsd50k_is_read_with_the_workspaces_own_sounds(tmp_path):
    root, folder = casewright.init_workspace(tmp_path / "ws"), tmp_path / "fsd"
    own = "  purring: {thing: cat, event: The cat purrs., labels: [Purr, Frog]}\n  hen:"
    replace_in(root / "taxonomy/sounds.yaml", "  hen:", own)
    clips = {"1": f"Purr,Cat,{PET}", "2": FOWL, "3": f"Growling,Dog,{PET}", "4": "Bark,Speech,Music", "5": "Frog"}
    about = {"title": "farm.wav", "tags": ["cockerel"], "uploader": "u", "license": "cc0-1.0"}
    for number in clips:
        tone(folder / "FSD50K.eval_audio" / f"{number}.wav")
    for part in ("ground_truth", "metadata"):
        (folder / f"FSD50K.{part}").mkdir()
    write_csv(folder / "FSD50K.ground_truth/eval.csv", [{"fname": n, "labels": each} for n, each in clips.items()])
    (folder / "FSD50K.metadata/eval_clips_info_FSD50K.json").write_text(json.dumps(dict.fromkeys(clips, about)))
    reasons = [each.reason for each in casewright.add_to_library(root, folder).skipped]
    assert [item.label for item in casewright.list_library(root)] == ["purring", "rooster"]
    assert [reason.rpartition(": ")[2] for reason in reasons] == [
        "taxonomy/sounds.yaml has no sound labelled 'Growling'",
        "Bark, Speech and Music",
        "frog and purring",
    ]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig"])
def test_esc50s_credits_keep_their_accents(tmp_path, encoding):
    tone(tmp_path / "esc/audio/1-1-A-2.wav")
    (tmp_path / "esc/meta").mkdir()
    write_csv(tmp_path / "esc/meta/esc50.csv", [{"filename": "1-1-A-2.wav", "category": "pig", "esc10": "False"}])
    text = "# ESC-50\r\n- [1-1-A.ogg]: clip derived from Röh – ää, 5°C (http://x/1/) by Zoë [CC0]\r\n"
    (tmp_path / "esc/LICENSE").write_bytes(text.encode(encoding))
    casewright.add_to_library(tmp_path / "ws", tmp_path / "esc")
    [item] = casewright.list_library(tmp_path / "ws")
    assert (item.credit.title, item.credit.author) == ("Röh – ää, 5°C", "Zoë")
