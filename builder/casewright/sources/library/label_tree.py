"""The hierarchy of FSD50K's labels, after the AudioSet ontology. Names are as `plain_name` gives them.

FSD50K lists a clip's broader labels beside the ones that were heard, so `Purr,Cat,Animal` is one sound.
"""

from collections.abc import Iterable
from functools import cache

BIRD_CALL = "bird_vocalization_and_bird_call_and_bird_song"
HORN, ROAD_VEHICLE = "vehicle_horn_and_car_horn_and_honking", "motor_vehicle_(road)"
LIVESTOCK, WOODWIND = "livestock_and_farm_animals_and_working_animals", "wind_instrument_and_woodwind_instrument"
# The ontology also puts `bell` under music, but FSD50K does not: with a bell, music is a second sound.
_NARROWER = {
    # Animals
    "animal": f"domestic_animals_and_pets wild_animals {LIVESTOCK}",
    "domestic_animals_and_pets": "dog cat",
    "dog": "bark growling",
    "cat": "meow purr hiss growling",
    LIVESTOCK: "fowl cowbell",
    "fowl": "chicken_and_rooster",
    "wild_animals": "bird frog insect growling hiss rattle",
    "bird": f"crow gull_and_seagull {BIRD_CALL}",
    BIRD_CALL: "chirp_and_tweet",
    "insect": "cricket buzz",
    # People
    "human_voice": "speech singing shout screaming whispering sigh laughter crying_and_sobbing",
    "speech": "male_speech_and_man_speaking female_speech_and_woman_speaking child_speech_and_kid_speaking "
    "conversation speech_synthesizer",
    "singing": "male_singing female_singing",
    "shout": "yell",
    "laughter": "giggle chuckle_and_chortle",
    "respiratory_sounds": "breathing cough sneeze",
    "breathing": "gasp",
    "hands": "clapping finger_snapping",
    "human_group_actions": "clapping applause cheering chatter crowd",
    # Music
    "music": "musical_instrument",
    "musical_instrument": "plucked_string_instrument bowed_string_instrument brass_instrument keyboard_(musical) "
    f"percussion accordion harmonica harp scratching_(performance_technique) {WOODWIND}",
    "plucked_string_instrument": "guitar",
    "guitar": "acoustic_guitar electric_guitar bass_guitar strum",
    "brass_instrument": "trumpet",
    "keyboard_(musical)": "piano organ",
    "percussion": "drum drum_kit cymbal gong tambourine cowbell rattle_(instrument) mallet_percussion",
    "drum": "snare_drum bass_drum tabla",
    "cymbal": "crash_cymbal hi_hat",
    "mallet_percussion": "marimba_and_xylophone glockenspiel",
    # Nature
    "water": "rain ocean stream gurgling hiss",
    "rain": "raindrop",
    "ocean": "waves_and_surf",
    "thunderstorm": "thunder",
    "fire": "crackle",
    # Vehicles and machines
    "vehicle": f"aircraft rail_transport boat_and_water_vehicle bicycle skateboard {ROAD_VEHICLE}",
    ROAD_VEHICLE: "car truck bus motorcycle traffic_noise_and_roadway_noise",
    "car": f"car_passing_by race_car_and_auto_racing {HORN}",
    "aircraft": "fixed_wing_aircraft_and_airplane",
    "rail_transport": "train subway_and_metro_and_underground",
    "bicycle": "bicycle_bell",
    "engine": "engine_starting idling accelerating_and_revving_and_vroom",
    "mechanisms": "clock mechanical_fan printer camera ratchet_and_pawl",
    "clock": "tick tick_tock",
    "tools": "hammer sawing power_tool",
    "power_tool": "drill",
    # Other things
    "alarm": f"telephone siren doorbell bicycle_bell {HORN}",
    "telephone": "ringtone",
    "bell": "church_bell bicycle_bell cowbell chime",
    "chime": "wind_chime",
    "domestic_sounds_and_home_sounds": "door typing writing scissors keys_jangling coin_(dropping) zipper_(clothing) "
    "packing_tape_and_duct_tape cupboard_open_or_close drawer_open_or_close cutlery_and_silverware frying_(food) "
    "dishes_and_pots_and_pans microwave_oven water_tap_and_faucet sink_(filling_or_washing) toilet_flush "
    "bathtub_(filling_or_washing)",
    "door": "knock tap slam squeak sliding_door doorbell",
    "typing": "computer_keyboard typewriter",
    "liquid": "drip pour boiling fill_(with_liquid) splash_and_splatter",
    "pour": "trickle_and_dribble",
    "glass": "shatter chink_and_clink",
    "wood": "crack",
    "explosion": "boom fireworks gunshot_and_gunfire",
}


@cache
def narrower(label: str) -> frozenset[str]:
    """Return every label below this one, at any depth."""
    return frozenset(each for child in _NARROWER.get(label, "").split() for each in (child, *narrower(child)))


def most_specific(labels: Iterable[str]) -> list[str]:
    """Return the labels that have no narrower one beside them, in their order."""
    listed = dict.fromkeys(labels)
    return [label for label in listed if narrower(label).isdisjoint(listed)]
