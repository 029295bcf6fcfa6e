"""How well Whisper hears the spoken constraints: python benchmarks/hearing.py [MODEL] [--counting]

Every line of prompts/spoken.yaml is said in every voice, recorded in a room, and encoded as a case's sound is.
`--counting` takes lines with an ordinal instead, each ordinal six times. It needs the `speech` and `local` extras.
"""

import re
import sys
from dataclasses import replace
from itertools import product

import numpy as np
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from casewright import media
from casewright.core.case import Scene
from casewright.definition.taxonomy import Taxonomy
from casewright.media.sound import decode_sound
from casewright.sources.sim.audio.speech import SpokenStage, VoiceLibrary
from casewright.sources.sim.recipes.avir.twins import SpokenCommands
from casewright.sources.sim.room import Stage
from casewright.sources.sim.settings import SimSettings
from casewright.sources.sim.sound import RATE
from casewright.sources.sim.world import World
from casewright.workspace.defaults import DEFAULTS

COUNTING = "--counting" in sys.argv
MODEL = next((each for each in sys.argv[1:] if each != "--counting"), "openai/whisper-base")
SCENE = Scene(environment="kitchen", density="sparse", appearance="cinematic")


def words(text):
    return re.findall(r"[a-z]+", text.lower())


def edits(said, heard):
    """Return the edit distance between two lists of words."""
    row = np.arange(len(heard) + 1)
    for word in said:
        row = np.r_[row[0] + 1, np.minimum(row[1:] + 1, row[:-1] + [word != each for each in heard])]
        row = np.minimum.accumulate(row - np.arange(len(row))) + np.arange(len(row))
    return int(row[-1])


def transcript(samples):
    """Return what Whisper hears, once the samples are encoded as a case's sound is."""
    sound = decode_sound(media.encode_sound(samples, RATE).data)
    features = processor(
        resample_poly(sound.samples[:, 0], 16_000, sound.rate), sampling_rate=16_000, return_tensors="pt"
    )
    return processor.batch_decode(whisper.generate(**features, language="en"), skip_special_tokens=True)[0]


processor, whisper = WhisperProcessor.from_pretrained(MODEL), WhisperForConditionalGeneration.from_pretrained(MODEL)
taxonomy = Taxonomy.load(DEFAULTS)
cast, settings, scores = VoiceLibrary.load(taxonomy), SimSettings.load(taxonomy), []
pairs = [(recipe, pair) for recipe, listed in cast.script.lines.items() for pair in listed]
for seed, (voice, (recipe, pair)) in enumerate(product(cast.script.voices, pairs)):
    speaker = replace(cast.speaker(recipe, seed), voice=voice, lines=(pair,))
    stage, events = SpokenStage.around(Stage.of(settings, SCENE, seed), speaker), (seed % 12, (seed + 6) % 12)
    commands = SpokenCommands(stage, World(), events if COUNTING else ())
    for index, line in enumerate(commands.lines):
        heard = transcript(commands.sound(index, ["one", "other"]).samples)
        scores.append((edits(words(line), words(heard)), len(words(line))))
        if scores[-1][0]:
            print(f"{voice}: '{line}' was heard as '{heard.strip()}'", flush=True)
wrong, total = np.transpose(scores)
print(f"{MODEL}: {1 - wrong.sum() / total.sum():.1%} of {total.sum()} words")
print(f"{(wrong == 0).sum()} of {len(wrong)} lines word for word")
