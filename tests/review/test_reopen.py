import json

import pytest

import casewright
from app_clients import InProcessApp
from helpers import by_id, cli, filled_sheet, groups, read_csv, review, sql, submit

slow = pytest.mark.slow
REASON = "=A reader says that the sound is unclear."


def unfinished(workspace):
    return [case.id for case in casewright.list_cases(workspace) if case.status != "finished"]


def test_a_reopened_group_alone_needs_two_new_acceptances(reviewed):
    pair = groups(reviewed)[0]
    done = casewright.reopen_cases(reviewed, pair[:1], reason=REASON)
    assert (done.reopened, done.twins, unfinished(reviewed)) == (tuple(pair), (pair[1],), pair)
    assert casewright.reopen_cases(reviewed, pair[0], reason=REASON).already == tuple(pair)
    cells = [row["reopened_because"] for row in read_csv(filled_sheet(reviewed, "script-a"))]
    assert cells == [f"Round 11: {REASON}", f"Round 11, about a twin: {REASON}"]
    assert not review(reviewed, reviewers=["script-a"]).gate_open
    assert review(reviewed, reviewers=["script-b"]).gate_open
    assert "unclear" not in str(sql(reviewed, "SELECT line FROM log"))
    sql(reviewed, "UPDATE notes SET record = replace(record, 'unclear', 'fine')")
    with pytest.raises(casewright.Refused, match="was altered"):
        casewright.verify_log(reviewed)


@slow
@pytest.mark.parametrize(("change", "rounds"), [("new_prompt", 3), ("new_outcome", 10)])
def test_a_corrected_case_is_not_finished_until_it_has_been_reviewed_as_it_stands(reviewed, change, rounds):
    pair = groups(reviewed)[0]
    text = "Go on." if change == "new_prompt" else by_id(reviewed)[pair[1]].answer
    casewright.reopen_cases(reviewed, pair, reason=REASON)
    submit(reviewed, "script-b", {pair[0]: {"decision": "revise", change: text}})
    review(reviewed, rounds - 1)
    assert unfinished(reviewed) == pair
    with pytest.raises(casewright.Refused, match="gate is closed"):
        casewright.pack_release(reviewed, "v2")
    assert review(reviewed).gate_open


def test_an_acceptance_from_before_the_reason_does_not_count(tiny):
    pair = groups(tiny)[0]
    sheet = filled_sheet(tiny, "script-a")
    casewright.submit_sheet(tiny, sheet, "script-a", kind="scripted")
    casewright.reopen_cases(tiny, pair, reason=REASON)
    assert casewright.review_status(tiny).owed == tuple(pair)
    with pytest.raises(casewright.InputError, match="reopened after this sheet was written"):
        casewright.submit_sheet(tiny, sheet, "script-a", kind="scripted")
    assert submit(tiny, "script-a").recorded == 2 and casewright.review_status(tiny).can_close


def test_the_app_shows_the_reason_only_after_the_blind_guesses(reviewed):
    with InProcessApp(reviewed) as app:
        new = app.reviewer("script-c")
        casewright.reopen_cases(reviewed, groups(reviewed)[0], reason=REASON)
        screen = new.call("next")
        while screen["stage"] != "review":
            assert "unclear" not in json.dumps([screen, new.call("status")])
            screen = new.guess(screen)
        assert screen["reopened"] == [f"Round 11: {REASON}"] and len(screen["guesses"]) == 2


@slow
def test_bad_input_reopens_nothing(reviewed):
    pair, gone = groups(reviewed)[:2]
    cli("review", "reopen", reviewed, gone[0], "--reason", REASON)
    submit(reviewed, "script-a", {gone[0]: {"decision": "reject"}})
    said = cli("review", "reopen", reviewed, pair[0], gone[0], f"{pair[1]}x", "--reason", "Why.", expect=2).stderr
    assert "was rejected" in said and f"Did you mean '{pair[1]}'" in said
    assert "Give a reason" in cli("review", "reopen", reviewed, pair[0], "--reason", " ", expect=2).stderr
    assert unfinished(reviewed) == []
