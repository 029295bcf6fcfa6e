import json

import pytest

import casewright
from app_clients import InProcessApp
from helpers import SCORES, by_id, configure, footage, groups, review, set_policy, write_csv
from stand_in_models import completion


def reply(score, comment=""):
    return completion(json.dumps({"comment": comment, **dict.fromkeys(SCORES, score)}))


def test_a_models_low_scores_order_the_queue_and_count_for_nothing(tiny, service):
    low_scored = groups(tiny)[1]
    review(tiny, changes={low_scored[0]: {"decision": "revise", "new_prompt": "Go on."}})
    review(tiny, 2)
    service.fault = lambda call: reply(2, "Too vague.") if '"Go on."' in call.text else reply(4)
    configure(tiny, auditor=service.role())
    set_policy(tiny, counted_kinds=["scripted", "model"])
    assert len(casewright.prereview(tiny).advised) == 6
    assert all(len(call.pictures) == 1 and "It favours no outcome" in call.text for call in service.calls)
    assert (len(casewright.prereview(tiny).unchanged), len(service.calls)) == (6, 6)
    assert casewright.review_status(tiny).verdicts_owed == 6
    with InProcessApp(tiny) as app:
        reviewer = app.reviewer("script-a")
        for _ in range(3):  # each round draws another order, but for the model's low scores
            assert reviewer.open()["advice"] == {"model": "scripted", "comment": "Too vague."}
            assert reviewer.accept_the_rest()[:2] == low_scored
            casewright.close_round(tiny)
    card = (casewright.pack_release(tiny, "v0", draft=True).path / "README.md").read_text()
    assert "A model, scripted, pre-reviewed 6 cases" in card


def test_a_model_with_no_usable_answers_fails_and_logs_nothing(tiny, service):
    with pytest.raises(casewright.InputError, match="--model"):
        casewright.prereview(tiny)
    service.fault = lambda call: reply(9)
    configure(tiny, auditor=service.role(repairs=0))
    with pytest.raises(casewright.ServiceError, match=f"{min(by_id(tiny))}: .*from 1 to 5"):
        casewright.prereview(tiny)
    assert casewright.verify_log(tiny).entries == 0


def test_local_only_media_goes_to_no_outside_model(tmp_path, service):
    footage(tmp_path / "a.mp4")
    row = {"id": "own", "category": "physics", "video": "a.mp4", "prompt": "Continue.", "answer": "It falls."}
    casewright.import_cases(tmp_path / "ws", write_csv(tmp_path / "cases.csv", [row | {"local_only": "yes"}]))
    configure(tmp_path / "ws", auditor=service.role())
    assert (casewright.prereview(tmp_path / "ws").local_only, service.calls) == (("own",), [])
