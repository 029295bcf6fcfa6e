"""A lab's own suites get the generator that their inputs fit."""

import numpy as np
import pytest

import casewright
from casewright.core.hashing import derive_seed
from casewright.definition.suites import SuiteDefinition
from casewright.definition.taxonomy import Taxonomy
from casewright.media import encode_video
from casewright.media.sound import Sound
from casewright.models.backends import BACKENDS
from casewright.models.backends.base import Backend
from casewright.sources.designs import design_of
from casewright.sources.sounds import SoundCatalogue
from casewright.sources.vision.briefs import load_briefs
from helpers import configure, replace_in
from own_suites import declare

SUITES = """
act: {inputs: {still: image}, decides: text}
sides: {inputs: {front: image, back: image}, decides: [front, back]}
listen: {inputs: {mic: audio, photo: image}, decides: mic}
watch: {inputs: {cam: video}, decides: cam}
both: {inputs: {voice: audio, cam: video}, decides: [voice, cam]}
"""
CATEGORIES = """
act: {pushing: {about: Push a thing along.}}
sides: {chutes: {about: Drop a thing into a chute.}}
listen: {machinery: {about: A machine is heard.}}
watch: {rolling: {about: A thing rolls on.}}
both: {errands: {about: Do as the voice says.}}
"""


class Patterns(Backend):
    """Clips and sounds that differ with their prompts."""

    roles = ("video", "sound")
    is_local = True

    def video(self, request):
        shade = derive_seed(request.prompt) % 200
        return encode_video((np.full((48, 64, 3), shade + at, "uint8") for at in range(10)), 10)

    def sound(self, request):
        return Sound(0.3 * np.sin(np.arange(32_000) * (0.1 + derive_seed(request.prompt) % 97 / 100))[:, None], 16_000)


def define(workspace, suites, categories):
    for name, text in (("suites", suites), ("categories", categories)):
        (workspace / "taxonomy" / f"{name}.yaml").write_text(text)
    return workspace


def want_every_category(workspace):
    quotas = {suite: dict.fromkeys(names, 1) for suite, names in Taxonomy.load(workspace).categories.items()}
    (workspace / "taxonomy" / "presets.yaml").write_text(f"demo: {quotas}")


@pytest.mark.slow
@pytest.mark.parametrize("templates", ["today's", "an edited copy that tests for the default suites' names"])
def test_each_design_fills_the_roles_of_a_suite_that_it_fits(service, tmp_path, monkeypatch, templates):
    list(BACKENDS)
    monkeypatch.setitem(BACKENDS._entries, "patterns", Patterns)
    patterns = {"backend": "patterns", "model": "patterns"}
    workspace = configure(tmp_path / "ws", **service.roles(), video=patterns, sound=dict(patterns))
    want_every_category(define(workspace, SUITES, CATEGORIES))
    if templates != "today's":
        replace_in(workspace / "prompts/models/planner.j2", 'design == "first_frame"', 'suite == "agentic"')
        for design, suite in {"clip_with_sound": "AVIR", "continuation": "VDR", "heard_source": "ADR"}.items():
            replace_in(workspace / "prompts/models/validator.j2", f'design == "{design}"', f'suite == "{suite}"')
    report = casewright.build(workspace, sources=["generated"], seed=0)
    assert (report.made, report.rejected, report.shortfalls) == (14, {}, ())
    cases = {case.suite: case for case in casewright.list_cases(workspace)}
    assert {suite: [(role, path.suffix) for role, path in case.media.items()] for suite, case in cases.items()} == {
        "act": [("still", ".png")],
        "sides": [("front", ".png"), ("back", ".png")],
        "listen": [("mic", ".wav"), ("photo", ".png")],
        "watch": [("cam", ".mp4")],
        "both": [("voice", ".wav"), ("cam", ".mp4")],
    }
    assert not (cases["act"].controls or cases["act"].camera_path)
    assert '"seconds"' in service.asked("ControlPlan")[0].text
    validated = " ".join(call.text for call in service.asked("Verdict"))
    assert all(
        words in validated for words in ("It must show what follows", "must continue the video", "hears one of these")
    )
    assert any("before this: A thing rolls on." in call.text for call in service.asked("/v1/images/generations"))
    assert casewright.pack_release(workspace, "v0", draft=True).path.is_dir()


def test_the_dry_run_says_why_no_generator_fits(service, tmp_path):
    workspace = declare(configure(tmp_path / "ws", **service.roles()), alone=True)
    want_every_category(workspace)
    reasons = {each.suite: each.reason for each in casewright.estimate_build(workspace, sources=["generated"]).unserved}
    assert "no generator makes cases with no input media, so import" in reasons["story"]
    assert "with 3 pictures and 1 sound" in reasons["Three_Views"]
    assert "with 1 picture, 1 clip and 1 sound" in reasons["mixed"]


@pytest.mark.parametrize(
    ("inputs", "declared", "design"),
    [
        ({"a": "image"}, {"decides": "a"}, None),
        ({"a": "image"}, {"decides": "a", "controls": True}, "first_frame"),
        ({"a": "image", "b": "image"}, {"decides": "a"}, None),
        ({"a": "image", "b": "audio"}, {"decides": "a"}, None),
        ({"a": "image", "b": "audio"}, {"decides": ["a", "b"]}, "heard_source"),
        ({"a": "image", "b": "audio"}, {"decides": ["a", "b"], "together": True}, None),
        ({"a": "video"}, {"decides": "text"}, None),
        ({"a": "video", "b": "video"}, {"decides": ["a", "b"]}, None),
    ],
)
def test_a_design_fits_only_if_what_it_varies_is_what_decides(inputs, declared, design):
    assert design_of(SuiteDefinition(inputs=inputs, **declared)) == design


def test_briefs_and_sounds_outlive_removed_categories_but_not_misspellings(tmp_path):
    categories = "VDR: {physics: {about: x}, juggling: {about: Balls fly.}}\nADR: {pets: {about: x}}\n"
    categories += "agentic: {tour: {about: x, probe: drift_resistance}, tidy: {about: x, hides: null}}"
    workspace = casewright.init_workspace(tmp_path / "ws", preset="empty")
    (workspace / "taxonomy/categories.yaml").write_text(categories)
    (workspace / "taxonomy/presets.yaml").write_text("empty: {}")
    taxonomy = Taxonomy.load(workspace)
    briefs = load_briefs(taxonomy)
    assert (list(briefs["VDR"]), len(briefs["VDR"]["physics"].ideas) > 1) == (["physics", "juggling"], True)
    assert briefs["VDR"]["juggling"].ideas[0].shows.endswith("Balls fly.")
    assert [brief.probe for brief in briefs["agentic"].values()] == ["long_route", "action"]
    assert SoundCatalogue(taxonomy).named("dog")
    replace_in(workspace / "taxonomy/briefs.yaml", "  physics:", "  jugling:")
    with pytest.raises(casewright.InputError, match="Did you mean 'juggling'"):
        load_briefs(taxonomy)
    replace_in(workspace / "taxonomy/sounds.yaml", "thing: rooster,", "thing: rooser,")
    with pytest.raises(casewright.InputError, match="Did you mean 'rooster'"):
        SoundCatalogue(taxonomy)
