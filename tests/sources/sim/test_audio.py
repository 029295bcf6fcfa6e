import io
import re
import sys
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import soundfile
from scipy.signal import resample_poly

from casewright import media
from casewright.core.errors import InputError
from casewright.definition.taxonomy import Taxonomy
from casewright.sampling.scenes import SceneSampler
from casewright.sources.base import CaseRequest
from casewright.sources.sim.audio import distance
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import shifted
from casewright.sources.sim.proofs.audibility import Audible, TellsApart
from casewright.sources.sim.recipes.adr.picture import sources_alike
from casewright.sources.sim.sound import RATE
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS

TAXONOMY = Taxonomy.load(DEFAULTS)
ALERT, KNOCK = ("ADR", "alerts", "sounding_alert", "telephone"), ("ADR", "contact", "knock_over", "wooden_block")
NAILING = ("AVIR", "making", "silent_tool", "hammer")
SPOKEN = [("AVIR", "cues", "called_ball", "ball"), ("AVIR", "making", "called_block", "block_tower")]


@cache
def group(suite, category, recipe, foreground):
    simulator = Simulator(TAXONOMY, speech=recipe.startswith("called"))
    only = replace(simulator.recipe_indexes[suite, category], foregrounds={recipe: (foreground,)})
    scene = SceneSampler(TAXONOMY.axes, TAXONOMY.categories[suite][category], only.shown, only.allows).draw(1)
    return simulator.stage(CaseRequest(suite, category, scene, 1, "draft"), SegmentationCache(), only.recipes[0])


def heard(take):
    return take.inputs["audio"].samples


def verdict(claim, take, samples):
    dubbed = replace(take, inputs={**take.inputs, "audio": replace(take.inputs["audio"], samples=samples)})
    return claim.measure(dubbed, [dubbed], SegmentationCache()).verdict()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (lambda samples: 0 * samples, "reaches -120 dB"),
        (lambda samples: samples / 30, "(-42 and 20 needed)"),
        (lambda samples: (100 * samples).clip(-1, 1), "clipped"),
        (lambda samples: samples + np.random.default_rng(0).normal(0, 0.05, len(samples)), "above the rest"),
    ],
    ids=["silent", "faint", "clipped", "drowned"],
)
def test_a_sound_that_cannot_be_heard_well_is_rejected(fault, reason):
    take = group(*ALERT)[0]
    assert verdict(Audible, take, heard(take))[0]
    passed, why = verdict(Audible, take, fault(heard(take)))
    assert not passed
    assert reason in why


@pytest.mark.parametrize(
    ("recipe", "by"), [(ALERT, "timbre"), (NAILING, "timing"), pytest.param(SPOKEN[0], "words", marks=pytest.mark.slow)]
)
def test_the_twins_sound_or_both_at_once_is_rejected(recipe, by):
    if by == "words":
        pytest.importorskip("piper")
    take, twin = group(*recipe)[:2]
    passed, why = verdict(TellsApart, take, heard(take))
    assert passed
    assert f"by its {by}" in why
    assert not verdict(TellsApart, take, heard(twin))[0]
    assert not all(verdict(TellsApart, each, heard(take) + heard(twin))[0] for each in (take, twin))


def test_a_source_that_is_partly_out_of_the_picture_is_rejected():
    take = group(*ALERT)[0]
    aside = Camera.at(take.camera.position, take.camera.yaw + 8, take.camera.pitch, take.camera.fov)
    assert sources_alike([take], SegmentationCache()).passed
    assert "not wholly in the frame" in sources_alike([replace(take, camera=aside)], SegmentationCache()).reason


@pytest.mark.slow
@pytest.mark.parametrize("recipe", [ALERT, KNOCK])
def test_twins_are_alike_in_length_loudness_and_onset_and_the_source_moves_as_it_is_heard(recipe):
    one, other = takes = group(*recipe)
    assert one.outcome != other.outcome
    assert len(heard(one)) == len(heard(other))
    assert heard(one).std() == pytest.approx(heard(other).std(), rel=0.01)
    starts = [distance.onsets(heard(take))[0] for take in takes]
    assert starts[0] == pytest.approx(starts[1], abs=0.05)
    assert one.decided_at == pytest.approx(starts[0], abs=0.15)


def test_each_blow_that_is_heard_drives_the_other_hammers_nail_further():
    for take in group(*NAILING):
        bodies = take.motion.world.bodies
        silent, *_ = nails = sorted(
            (bodies["nail"], bodies["nail 2"]), key=lambda nail: abs(nail.centre[0] - bodies[take.outcome].centre[0])
        )
        blows = distance.onsets(heard(take))
        assert len(blows) >= 2
        for time in blows:
            before, after = take.motion.at(time - 0.03), take.motion.at(time + 0.1)
            driven = [(shifted(before, nail) - shifted(after, nail))[2] > 0.008 for nail in nails]
            assert driven == [False, True]
        assert shifted(take.motion.at(), silent)[2] < -0.04


def test_speech_without_its_extra_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "piper", None)
    with pytest.raises(InputError, match=r'pip install "\.\[speech\]"'):
        Simulator(TAXONOMY, speech=True)


@pytest.mark.slow
def test_whisper_hears_each_spoken_constraint_in_the_finished_sound():
    pytest.importorskip("piper")
    transformers = pytest.importorskip("transformers")
    processor = transformers.WhisperProcessor.from_pretrained("openai/whisper-base")
    whisper = transformers.WhisperForConditionalGeneration.from_pretrained("openai/whisper-base")
    for take in (take for recipe in SPOKEN for take in group(*recipe)[:2]):
        samples, rate = soundfile.read(io.BytesIO(media.encode_sound(heard(take), RATE).data))
        features = processor(resample_poly(samples, 16_000, rate), sampling_rate=16_000, return_tensors="pt")
        [text] = processor.batch_decode(whisper.generate(**features, language="en"), skip_special_tokens=True)
        assert re.findall(r"\w+", text.lower()) == re.findall(r"\w+", take.result["spoken"].lower())
