import json

import pytest

import casewright
from app_clients import InProcessApp, verdict_on
from casewright.review.rubric import load_rubric
from helpers import SCORES, configure, filled_sheet, groups, read_csv, review, set_policy, submit
from rubrics import scored_sheet, set_criteria, submit_scored
from stand_in_models import completion

slow = pytest.mark.slow


@pytest.mark.parametrize("name", ["decision", "Comment", "new-prompt", "round", "Scene complexity", "=1+1", "2nd"])
def test_a_criterion_that_cannot_be_a_column_is_refused(tmp_path, name):
    casewright.init_workspace(root := tmp_path / "ws")
    set_criteria(root, *SCORES, name)
    with pytest.raises(casewright.InputError, match=r"(?s)rubric\.yaml.*(Rename it|Start with a letter)"):
        load_rubric(root)


def test_an_added_criterion_asks_again_for_acceptances_and_keeps_objections(tiny):
    objected = groups(tiny)[0][0]
    old = filled_sheet(tiny, "script-b")
    submit(tiny, "script-a", {objected: {"decision": "revise", "comment": "Vague."}})
    set_criteria(tiny, *SCORES, "safety")
    assert casewright.review_status(tiny).verdicts_owed == 5
    with pytest.raises(casewright.Refused, match="count once they score safety"):
        casewright.close_round(tiny)
    with pytest.raises(casewright.InputError, match="no column named 'safety'"):
        casewright.submit_sheet(tiny, old, "script-b", kind="scripted")
    rows = read_csv(casewright.write_sheet(tiny, "script-a", tiny.parent / "new.csv").path)
    assert [(row["scene_complexity"], row["safety"], row["decision"]) for row in rows] == [("4", "", "accept")] * 5
    submit_scored(tiny, "script-a")
    done = casewright.close_round(tiny)
    assert done.sent_back == (objected,) and done.cases_by_rounds == {1: 6}
    assert done.rounds[0].criteria == (*SCORES, "safety") and done.rounds[0].scores["safety"] == 3


def test_a_removed_criterion_costs_no_verdict_and_no_pass_mark_may_name_it(tiny):
    sheet = filled_sheet(tiny, "script-a")
    casewright.submit_sheet(tiny, sheet, "script-a", kind="scripted")
    set_criteria(tiny, "scene_complexity")
    assert casewright.submit_sheet(tiny, sheet, "script-a", kind="scripted").repeated == 6
    set_policy(tiny, by_round={1: {"pass_marks": {"prompt_implicitness": 4}}})
    with pytest.raises(casewright.InputError, match=r"by_round\.1\.pass_marks\.prompt_implicitness: .* no such"):
        casewright.close_round(tiny)
    set_policy(tiny, by_round={})
    assert casewright.close_round(tiny).rounds[0].scores == {"scene_complexity": 4}


@slow
def test_closed_rounds_releases_and_late_sheets_outlive_the_rubric(tiny):
    set_policy(tiny, by_round={1: {"pass_marks": {"prompt_implicitness": 4}, "verdicts_per_case": 2}})
    late = filled_sheet(tiny, "script-c")
    submit(tiny, "script-a")
    before = review(tiny)
    set_criteria(tiny, "Sound quality", "scene_complexity")
    assert casewright.review_status(tiny).rounds == before.rounds
    assert casewright.submit_sheet(tiny, late, "script-c", kind="scripted").carried == 6
    row = read_csv(casewright.write_sheet(tiny, "script-c", late).path)[0]
    assert row["scene_complexity"] == "4" and "Also score: Sound quality" in row["carried_over"]
    for number in range(9):
        submit_scored(tiny, f"script-{'ac'[number % 2]}")
        status = casewright.close_round(tiny)
    assert status.gate_open and status.agreement.measured == dict.fromkeys([*SCORES, "decision"], 6) | {
        "Sound quality": 0
    }
    card = (casewright.pack_release(tiny, "v1").path / "README.md").read_text()
    assert "in rounds 2 to 10: Sound quality and scene_complexity." in card
    assert "| Sound quality | not measured |" in card
    set_criteria(tiny)
    assert casewright.review_status(tiny).gate_open and casewright.verify_release(tiny, "v1").ok


@slow
def test_a_rubric_with_no_criteria_needs_only_decisions(tiny):
    set_criteria(tiny)
    casewright.submit_sheet(tiny, scored_sheet(tiny, "script-a"), "script-a", kind="scripted")
    assert casewright.close_round(tiny).cases_by_rounds == {1: 6}


def test_the_app_follows_the_rubric_while_it_runs(tiny):
    with InProcessApp(tiny) as app:
        one = app.reviewer("script-a")
        screen = one.open()
        set_criteria(tiny, "safety")
        with pytest.raises(casewright.Refused, match="the criteria are now: safety"):
            one.call("verdict", **verdict_on(screen))
        screen = one.open()
        assert screen["rubric"]["criteria"]["safety"]["name"] == "Safety"
        assert one.call("verdict", **verdict_on(screen) | {"scores": {"safety": 5}})["given"] == 1


@slow
def test_a_model_scores_the_rubrics_criteria_and_is_asked_again_for_a_new_one(tiny, service):
    names = ("schema", "model_config", "Sound quality")
    service.fault = lambda call: completion(json.dumps({"comment": "", **dict.fromkeys((*SCORES, *names), 2)}))
    configure(tiny, auditor=service.role())
    casewright.prereview(tiny)
    set_criteria(tiny, *names)
    assert len(casewright.prereview(tiny).advised) == 6 and '"Sound quality": a whole' in service.calls[-1].text
    assert len(casewright.prereview(tiny).unchanged) == 6
