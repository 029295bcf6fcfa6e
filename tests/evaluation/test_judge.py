"""Skills, plans and evidence trees, with a scripted judge on loopback."""

import pytest

import casewright
from helpers import cli, configure, groups, json_lines, replace_in
from stand_in_models import completion, error
from videos import GOOD, evaluated, showing, skills, trees, view

INTENDED = "intentional_change_verifier_vlm"
MUG = {"mug": GOOD["mug"]}
OWN_SKILL = """
shadows:
  role: diagnostic
  families: [intentional_transition]
  used: A change moves shadows.
  measurements: [sharpness]
  questions: {follow: "Do the shadows follow, in a case of {{ family }}?"}
  score: follow * .5
"""


def answering(service, **by_words):
    """Changes the answers to the questions that have these words."""

    def amend(call, fields):
        for words, given in by_words.items():
            if words.replace("_", " ") in call.question:
                fields.update(given(call) if callable(given) else given)

    service.amend = amend


def plans(root, version="v0"):
    return {name: answer.plan for name, answer in casewright.load_answers(root / "releases" / version).items()}


def test_a_release_ships_a_plan_with_a_reason_for_all_eleven_skills(walls):
    used = {name: [line["skill"] for line in plan if line["used"]][4:] for name, plan in plans(walls).items()}
    assert used == {
        "turn": ["viewpoint_trajectory_verifier"],
        "back": ["viewpoint_trajectory_verifier", "return_consistency_verifier"],
        "mug": [INTENDED],
    }
    assert all(len(plan) == 11 and all(line["reason"] for line in plan) for plan in plans(walls).values())


@pytest.mark.slow
def test_a_model_can_route_and_the_rules_can_take_over_again(judged, service):
    [done] = json_lines(cli("route", judged, "--json"))
    assert done["differ"] == ["back", "mug", "turn"]
    assert all(len(call.pictures) == 1 for call in service.calls)
    casewright.pack_release(judged, "v1", draft=True)
    assert {(line["by"], line["used"]) for line in plans(judged, "v1")["mug"][:10]} == {("scripted", True)}
    casewright.route_skills(judged, by_rule=True)
    casewright.pack_release(judged, "v2", draft=True)
    assert plans(judged, "v2") == plans(judged)


@pytest.mark.slow
def test_models_with_no_judge_in_common_are_named(walls, service):
    evaluated(walls, GOOD, "measured")
    for name, apart in (("judged", True), ("measured", False)):
        evaluated(configure(walls, judge=service.role()), GOOD, name)
        assert ("measured by measurements alone" in " ".join(casewright.score(walls, "v0").warnings)) == apart


def test_a_plan_with_no_core_skill_is_not_kept(judged, service):
    service.amend = lambda call, fields: [line.update(used="inspector" in line["skill"]) for line in fields["skills"]]
    done = casewright.route_skills(judged)
    assert not done.routed and "must use a core skill" in done.failed["mug"]


def test_a_skill_is_added_by_declaring_it(judged, service):
    with (judged / "taxonomy" / "skills.yaml").open("a") as file:
        file.write(OWN_SKILL)
    casewright.pack_release(judged, "v1", draft=True)
    evaluated(judged, GOOD, version="v1")
    found = skills(judged, "mug")["shadows"]
    assert (found.score, [each.name for each in found.evidence]) == (0.5, ["sharpness", "follow"])
    assert found.evidence[1].question == "Do the shadows follow, in a case of intentional_transition?"
    assert "shadows" not in skills(judged, "turn")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("score: sharpness", "score: sharpnes", "'sharpnes' is not among its measurements"),
        ("score: sharpness", "score: sharpness *", "skills.yaml"),
        ("score: sharpness", "score: sharpness * 5", "It must be from 0 to 1"),
        ("score: sharpness", "score: sharpness / 0", "render_quality_inspector"),
        ("score: sharpness", "score: sharpness.__class__.__mro__", "render_quality_inspector"),
        ("[sharpness]", "[sharpness, sharp]", "unknown metric 'sharp'"),
        ("families: [drift_resistance]", "families: [drift_resistence]", "Did you mean 'drift_resistance'"),
    ],
)
def test_a_fault_in_a_skill_is_named(walls, old, new, message):
    replace_in(walls / "taxonomy" / "skills.yaml", old, new)
    with pytest.raises(casewright.InputError, match=message):
        casewright.pack_release(walls, "v1", draft=True)
        evaluated(walls, MUG, version="v1")


def test_a_question_that_cannot_be_worded_never_reaches_a_release(walls):
    with (walls / "taxonomy" / "skills.yaml").open("a") as file:
        file.write(OWN_SKILL.replace("{{ family }}", "{{ famly }}"))
    with pytest.raises(casewright.InputError, match=r"shadows.*'famly' is undefined"):
        casewright.pack_release(walls, "v1", draft=True)


def test_with_no_judge_questions_are_shown_as_not_judged_and_give_no_score(walls):
    done = evaluated(walls, GOOD)
    assert (done.judge, done.skills) == (None, {"judged": 12, "not_judged": 4})
    assert (skills(walls, "mug")[INTENDED].status, skills(walls, "mug")[INTENDED].score) == ("not_judged", None)
    [result] = casewright.score(walls, "v0").results
    assert result.cases["mug"] is None and result.overall.judged == result.partial == 2
    assert result.settings["physical_plausibility"].value is result.family_mean is None


def test_the_outcome_is_predicted_blind_and_then_each_question_is_its_own_call(judged, service):
    evaluated(judged, MUG, frames=3)
    forecast, *questions = service.calls
    assert (forecast.form, len(forecast.pictures)) == ("Prediction", 1) and "upside down" not in forecast.text
    assert len(questions) == len({call.question for call in questions}) == 3 + 8
    assert all(len(call.pictures) == 1 + 3 and "A scripted forecast." in call.text for call in questions)
    assert {each.frames for each in skills(judged, "mug")[INTENDED].evidence if each.question} == {(1, 2)}


def test_answers_combine_by_the_papers_formula(judged, service):
    given = {"before_and_after": 0.75, "clear_enough": 0.5, "while_it_happens": 0.25, "last_frame": 0.5, "free_of": 0}
    answering(service, **{words: {"score": score} for words, score in given.items()})
    evaluated(judged, MUG)
    expected = 0.75 * 0.5 * (0.30 * (0.4 * 0.25 + 0.6) + 0.25 * 0.5 + 0.20 + 0.25 * 0.6)
    assert skills(judged, "mug")[INTENDED].score == pytest.approx(expected)


@pytest.mark.parametrize("frames", [[], [0], [5]])
def test_evidence_that_cites_no_real_frame_is_asked_again_and_then_unjudgeable(judged, service, frames):
    answering(service, last_frame={"frames": frames})
    evaluated(judged, MUG)
    found = skills(judged, "mug")[INTENDED]
    assert (found.status, found.score) == ("unjudgeable", None)
    assert sum("only frames 1 to 4" in (call.repair or "") for call in service.calls) == 2


def test_answers_that_conflict_are_asked_again(judged, service):
    answering(service, before_and_after=lambda call: {"score": 1 if "cannot all be right" in call.text else 0})
    evaluated(judged, MUG)
    found = skills(judged, "mug")[INTENDED]
    assert (found.status, found.score) == ("judged", 1)
    assert {e.name: e.first for e in found.evidence if e.first is not None} == {
        "target_visible": 0,
        "intended_change": 1,
    }


def test_a_judge_that_keeps_contradicting_a_measurement_gives_no_score(judged):
    evaluated(judged, {"mug": [view(), view(1), view(wall=1), view(1, wall=1)]})
    found = skills(judged, "mug")[INTENDED]
    assert (found.status, found.score) == ("unjudgeable", None) and "a cut was measured" in found.reason


def test_a_frozen_video_fails_whatever_a_judge_would_say(judged, service):
    evaluated(judged, {"mug": [view()] * 4})
    assert skills(judged, "mug")[INTENDED].score == 0 and len(service.asked("Answer")) == 3


def test_evaluation_resumes_without_paying_twice(judged, service, monkeypatch, tmp_path):
    service.fault = lambda call: error(401) if len(service.calls) > 7 else None
    with pytest.raises(casewright.ServiceError):
        evaluated(judged, GOOD)
    service.fault = lambda call: None
    assert len(evaluated(judged, GOOD).evaluated) == 3
    paid = [call.digest for call in service.calls if call.status == 200]
    assert len(paid) == len(set(paid)) == 3 + 3 * 3 + 8

    monkeypatch.setenv("CASEWRIGHT_CACHE", str(tmp_path / "an empty cache"))
    service.calls.clear()
    assert evaluated(judged, GOOD).kept == ("back", "mug", "turn") and not service.calls
    assert evaluated(judged, {"mug": showing(wall=1)}).kept == ("back", "turn")


def test_omni_success_needs_the_outcome_and_not_the_twins(twins, service):
    (right, both), (wrong, neither), (missing, corrupt) = groups(configure(twins, judge=service.role()))
    videos = {right: showing(), both: showing(rival=True), wrong: showing(False, True), neither: showing(False)}
    (folder := twins.parent / "rollouts" / "model").mkdir(parents=True)
    (folder / f"{corrupt}.mp4").write_text("no video")
    evaluated(twins, videos)
    failures = [skills(twins, name)["task_success"].failure for name in videos]
    assert failures == [None, "wrong_evidence", "wrong_evidence", "incomplete_event"]
    [result] = casewright.score(twins, "v0").results
    assert result.cases == {right: 1} | dict.fromkeys((both, wrong, neither, missing, corrupt), 0)
    assert result.failures == {"wrong_evidence": 2, "no_video": 2, "incomplete_event": 1}
    assert "2 of 6 cases fail for lack of a readable video" in " ".join(casewright.score(twins, "v0").warnings)
    assert (result.overall.clusters, result.twins.value, result.unvalidated) == (3, 0, ("ADR",))


def test_a_judges_error_is_no_failure_of_the_model_and_is_tried_again(twins, service):
    ids = [name for group in groups(configure(twins, judge=service.role(repairs=0))) for name in group]
    videos = dict.fromkeys(ids, showing()) | {ids[0]: [view(), *showing()]}
    service.fault = lambda call: "1 to 5" in call.text and "identity" in call.question and completion("It looks fine.")
    done = evaluated(twins, videos)
    assert done.skills == {"judged": 5, "error": 1} and "no whole JSON object" in done.warnings[0]
    [result] = casewright.score(twins, "v0").results
    assert (result.overall.value, result.failures) == (None, {})
    assert (result.overall.low, result.overall.high) == (pytest.approx(5 / 6, abs=1e-6), 1)

    service.fault, service.calls = lambda call: None, []
    assert evaluated(twins, videos).skills == {"judged": 6} and len(service.calls) == 1
    assert casewright.score(twins, "v0").results[0].overall.value == 1


def test_a_judge_that_never_answers_stops_the_run(judged, service):
    configure(judged, run={"max_failures": 2}, judge=service.role(repairs=0))
    service.fault = lambda call: completion("No.")
    with pytest.raises(casewright.ServiceError, match="no usable answer on 2 outputs"):
        evaluated(judged, GOOD)


def test_repeats_ask_anew_and_give_the_spread(judged, service):
    turns = iter([1, 0.5, 0])
    answering(service, last_frame=lambda call: {"score": next(turns)})
    evaluated(judged, MUG, repeats=3)
    assert [each.score for each in trees(judged)["mug"].skills if each.skill == INTENDED] == [1, 0.875, 0.75]
    assert len(service.asked("Prediction")) == 1
    assert casewright.score(judged, "v0").results[0].spread == pytest.approx(0.125 / 2)


@pytest.mark.slow
def test_an_ablation_is_set_against_the_same_cases_whole(twins, service):
    ids = [name for group in groups(configure(twins, judge=service.role())) for name in group]
    evaluated(twins, dict.fromkeys(ids, showing()))
    evaluated(twins, dict.fromkeys(ids[:4], showing(own=False)), config="adr_no_image")
    [found] = casewright.score(twins, "v0").ablations
    assert (found.ablation, found.delta.value) == ("no_image", pytest.approx(-4 / 6, abs=1e-6))


def test_with_a_swapped_sound_the_twins_answer_is_the_right_one(demo, service):
    answers = casewright.load_answers(casewright.pack_release(demo, "v0", draft=True, ablations=True).path)
    case = next(case for case in casewright.list_cases(demo) if case.suite == "ADR")
    evaluated(configure(demo, judge=service.role()), {case.id: showing()}, config="adr_swapped_audio")
    twin = answers[answers[case.id].sound_twin]
    assert twin.answer != case.answer
    assert f'is: "{twin.answer}"' in service.asked("Answer")[0].text.partition("A wrong outcome")[0]
