from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from casewright.core.errors import InputError
from casewright.definition.case_templates import CaseTemplates
from casewright.definition.taxonomy import Taxonomy
from casewright.sources.sim.audio import distance
from casewright.sources.sim.audio.speech import VoiceLibrary, load_script
from casewright.sources.sim.motion import TICK
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.recipes.avir.stacking import draw_histories
from casewright.sources.sim.recipes.avir.turns import Turns
from casewright.sources.sim.shortcut_solvers import loudest_octave
from casewright.sources.sim.sound import RATE, between
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import SegmentationCache
from casewright.workspace.defaults import DEFAULTS

TAXONOMY = Taxonomy.load(DEFAULTS)
PAIRS_ONLY = "voices: [en_US-john-medium]\nlines:\n  called_ball: [{first: The first., last: The last.}]\n"


@cache
def group(name, difficulty, seed=0):
    simulator = Simulator(TAXONOMY, speech=RECIPES.get(name).speaks)
    request, recipe = simulator.trial(name, seed, difficulty)
    return simulator.stage(request, SegmentationCache(), recipe)


def path(take, name):
    """Return where a body is at each tick of a take's clip."""
    clip = take.inputs["video"]
    return clip.motion.poses[name][: round(clip.seconds / TICK), :3, 3]


def strikes(take, ball):
    """Return the times at which a ball stops dead."""
    speed = np.linalg.norm(np.diff(path(take, ball), axis=0), axis=1) / TICK
    return (np.flatnonzero((speed[:-2] > 0.3) & (speed[2:] < 0.15))[::2] + 1) * TICK


def script(tmp_path, text):
    (tmp_path / "prompts").mkdir()
    (tmp_path / "prompts/spoken.yaml").write_text(text)
    return load_script(Taxonomy.load(tmp_path))


def test_only_the_silent_ball_has_a_strike_that_is_not_heard():
    for take in group("silent_strike", "hard"):
        heard = distance.onsets(take.inputs["audio"].samples)
        unheard = [ball for ball in take.options for time in strikes(take, ball) if abs(heard - time).min() > 0.05]
        assert len(heard) == 8
        assert unheard == [take.outcome]


def test_the_gap_of_a_missing_turn_is_like_a_pause():
    level = RECIPES.get("silent_strike").level("hard")
    for seed in range(20):
        turns = Turns.draw(np.random.default_rng(seed), 3, level)
        for part, missing in enumerate(turns.marked):
            gaps = np.round(np.diff(np.delete(turns.starts, missing)) / level["pace"])
            assert turns.parts[missing] == part
            assert sorted(gaps) == [1, 1, 1, 2, 2, 2, 2]


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_each_turn_that_a_voice_calls_ends_at_each_place_once(difficulty):
    level = RECIPES.get("called_block").level(difficulty)
    count, called, filled = level["blocks"], [], set()
    for history in draw_histories(np.random.default_rng(3), level):
        at = list(history.starts)
        for block, to in history.moves:
            assert to not in at or level["spots"] == count
            at[block] = to
        assert at == sorted(at)
        called.append([block for block, _ in history.moves[:count]])
        filled.add((*sorted(history.starts), *at))
    assert all(sorted(line) == list(range(count)) for line in (*called, *np.transpose(called)))
    assert len(filled) == 1


@pytest.mark.slow
def test_the_lane_opens_whose_sign_has_as_many_dots_as_there_are_counted_beeps():
    for take in group("beeped_ball", "hard"):
        samples, bodies = take.inputs["audio"].samples, take.motion.world.bodies
        beeps = [between(samples, time, time + 0.1) for time in distance.onsets(samples)]
        pitches = np.array([np.abs(np.fft.rfft(each, RATE)).argmax() for each in beeps])
        high = pitches > (pitches.min() + pitches.max()) / 2
        count = np.sum(high if take.setup["counted"] == "high" else ~high)
        signs = [body for name, body in bodies.items() if name.startswith("sign") and body.moves]
        [sign] = [each for each in signs if len(list(each.prop.parts.values())[-1]) == count]
        assert len(beeps) == 9
        assert path(take, sign.name)[-1, 0] == pytest.approx(bodies[take.outcome].centre[0], abs=0.01)


@pytest.mark.slow
def test_the_job_is_done_on_the_one_piece_that_the_tool_never_rested_on():
    takes = group("heard_job", "hard")
    for take in takes:
        bodies = take.motion.world.bodies
        tool = bodies[take.result["tool"]]
        places = path(take, tool.name)
        still = (np.abs(places[50:] - places[:-50]).max(1) < 1e-6) & (np.abs(places[50:] - places[0]).max(1) > 0.05)
        done = take.motion.at()[tool.name][0, 3] - bodies[take.outcome].pose[0, 3]
        offsets = {label: places[50:][still, 0] - bodies[label].pose[0, 3] - done for label in take.options}
        assert [label for label, each in offsets.items() if np.abs(each).min() > 0.12] == [take.outcome]
    assert len({loudest_octave(take.inputs["audio"].samples) for take in takes}) == 1


@pytest.mark.slow
def test_the_ball_is_let_through_that_made_the_move_which_the_voice_names():
    pytest.importorskip("piper")
    ordinals = load_script(TAXONOMY).ordinals
    for take in group("called_ball", "medium", 1):
        [nth] = [index for index, word in enumerate(ordinals) if f" {word} " in take.result["spoken"]]
        moves = sorted((time, ball) for ball in take.options for time in strikes(take, ball))
        assert moves[nth][1] == take.outcome


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "difficulty"),
    [("silent_strike", "hard"), ("beeped_ball", "hard"), ("heard_job", "hard"), ("silent_tool", "medium")],
)
def test_the_clips_of_a_group_end_on_one_frame(name, difficulty):
    clips, segmentation = dict.fromkeys(take.inputs["video"] for take in group(name, difficulty)), SegmentationCache()
    ends = [segmentation.view(clip.motion.world, clip.camera, clip.motion.at(clip.seconds - 1 / 24)) for clip in clips]
    assert len(ends) > 1
    assert all(one.differs_from(other).sum() <= 4 for one, other in pairwise(ends))


def test_a_script_with_pairs_alone_gets_the_default_counting_lines(tmp_path):
    speaker = VoiceLibrary(tmp_path, script(tmp_path, PAIRS_ONLY)).speaker("called_ball", 0)
    third, twelfth = speaker.counting_lines(np.random.default_rng(0), [2, 11])
    assert speaker.lines[0].first == "The first."
    assert third.replace("third", "twelfth") == twelfth != third


@pytest.mark.parametrize(
    ("more", "message"),
    [("counting: {called_ball: [Release it.]}", "no place for an ordinal"), ("ordinals: [erste]", "List the first 12")],
)
def test_a_faulty_script_is_refused(tmp_path, more, message):
    with pytest.raises(InputError, match=message):
        script(tmp_path, PAIRS_ONLY + more)


def test_a_case_that_was_stored_without_a_level_is_worded_as_a_pair():
    templates = CaseTemplates(DEFAULTS)
    for name in ("silent_strike", "beeped_ball", "called_ball", "silent_tool", "heard_job", "called_block"):
        answer = templates.answer(name, {}, {"silent": "thing", "chosen": "thing"})
        assert all("three" not in text.lower() for text in templates.prompts(name, {"place": "kitchen"}))
        assert "the other " in answer or "and makes no sound" in answer
