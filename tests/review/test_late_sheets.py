"""Sheets that are out when their round closes, and sheets of revoked reviewers."""

import pytest

import casewright
from app_clients import InProcessApp, verdict_on
from helpers import by_id, cli, filled_sheet, groups, read_csv, review, set_policy, submit

ASKED = {"decision": "revise", "comment": "=too plain", "new_prompt": "Go on."}


@pytest.fixture
def late(tiny):
    """A filled sheet of round 1, which has closed. It asks for a new prompt for the first case."""
    set_policy(tiny, blind_first=False)
    sheet = filled_sheet(tiny, "Script-Late", {groups(tiny)[0][0]: ASKED})
    submit(tiny, "script-a")
    assert "warning: The sheet of Script-Late (6 cases" in cli("review", "close", tiny).stderr
    return sheet


def hand_in(root, sheet):
    return casewright.submit_sheet(root, sheet, "script-late", kind="scripted")


def test_a_round_stays_open_unless_its_warnings_are_accepted(tiny):
    with InProcessApp(tiny) as app:
        lead = app.reviewer("script-a", lead=True)
        lead.accept_the_rest()
        casewright.write_sheet(tiny, "script-b", tiny.parent / "b.csv")
        with pytest.raises(casewright.Refused, match="new warning"):
            lead.call("close", round=1)
        with pytest.raises(casewright.Refused, match="left open"):
            casewright.close_round(tiny, confirm=lambda warnings: "script-b" not in warnings[0])
        assert lead.close()["round"] == 2


def test_the_last_round_warns_of_a_missing_acceptance(tiny):
    review(tiny, 9, ["script-a"])
    submit(tiny, "script-a")
    casewright.invite_reviewer(tiny, "script-b", kind="scripted")
    [warning] = casewright.review_status(tiny).warnings
    assert "acceptance is missing for 6 cases" in warning and warning.endswith("Ask script-b.")


def test_late_rows_count_for_nothing_until_a_new_sheet_confirms_them(tiny, late):
    log, first = casewright.verify_log(tiny), groups(tiny)[0][0]
    assert [(done.recorded, done.carried) for done in (hand_in(tiny, late), hand_in(tiny, late))] == [(0, 6), (0, 0)]
    assert casewright.verify_log(tiny) == log
    submit(tiny, "script-a")
    [warning] = casewright.review_status(tiny).warnings
    assert warning.startswith("Script-Late has yet to confirm") and warning.endswith("and 3 more.")
    assert casewright.write_sheet(tiny, "script-late", late).set_aside is None
    assert sorted(row["decision"] for row in read_csv(late)) == [*["accept"] * 5, "revise"]
    assert hand_in(tiny, late).recorded == 6
    after = casewright.close_round(tiny)
    assert (after.disputed, after.warnings) == ((first,), ())
    with InProcessApp(tiny) as app:
        screen = app.reviewer("script-late").open(first)
    assert (screen["history"][0]["note"]["comment"], screen["drafts"]) == ("=too plain", [])


def test_late_rows_wait_in_the_app_as_drafts(tiny, late):
    first = groups(tiny)[0][0]
    with InProcessApp(tiny) as app:
        hand_in(tiny, late)
        screen = (reviewer := app.reviewer("script-late")).open(first)
        [draft] = screen["drafts"]
        assert (screen["carried"]["decision"], draft["turn"], draft["note"]["new_prompt"]) == ("revise", 0, "Go on.")
        reviewer.call("verdict", **verdict_on(screen, "revise", **draft["note"]))
        reviewer.accept_the_rest()
    assert casewright.close_round(tiny).warnings == () and by_id(tiny)[first].prompt == "Go on."


def test_a_late_row_on_a_changed_or_rejected_case_is_kept_and_decides_nothing(tiny, late):
    (first, _), (second, _), _ = groups(tiny)
    submit(tiny, "script-a", {first: {"decision": "revise", "new_prompt": "Carry on."}, second: {"decision": "reject"}})
    assert hand_in(tiny, late).carried == 6
    casewright.write_sheet(tiny, "script-late", late)
    rows = {row["case_id"]: row for row in read_csv(late)}
    assert second not in rows and rows[first]["decision"] == ""
    assert 'You wrote: revise; =too plain; new prompt "Go on."' in rows[first]["carried_over"]


def test_a_revoked_reviewer_can_neither_get_nor_submit_a_sheet(tiny):
    sheet = filled_sheet(tiny, "script-late")
    casewright.revoke_reviewer(tiny, "Script-Late")
    for attempt in (lambda: hand_in(tiny, sheet), lambda: casewright.write_sheet(tiny, "script-late", sheet)):
        with pytest.raises(casewright.Refused, match="was revoked"):
            attempt()
    assert casewright.review_status(tiny).warnings == ()
    casewright.invite_reviewer(tiny, "script-late")
    assert hand_in(tiny, sheet).recorded == 6


@pytest.mark.parametrize("remedy", ["confirm", "revoke"])
def test_a_late_objection_holds_back_the_release_until_it_is_dealt_with(tiny, remedy):
    review(tiny, 9)
    sheet = filled_sheet(tiny, "script-late", {(first := groups(tiny)[0][0]): {"decision": "reject"}})
    assert review(tiny).gate_open and hand_in(tiny, sheet).carried == 6
    with pytest.raises(casewright.Refused, match=f"script-late asked to reject {first}"):
        casewright.pack_release(tiny, "v1")
    if remedy == "revoke":
        casewright.revoke_reviewer(tiny, "script-late")
    else:
        assert hand_in(tiny, casewright.write_sheet(tiny, "script-late", sheet).path).recorded == 1
        casewright.close_round(tiny)
    assert casewright.pack_release(tiny, "v1").cases == (6 if remedy == "revoke" else 4)


def test_a_sheet_that_comes_again_leaves_a_later_verdict_from_the_app(tiny):
    first, sheet = groups(tiny)[0][0], filled_sheet(tiny, "script-late")
    hand_in(tiny, sheet)
    with InProcessApp(tiny) as app:
        app.reviewer("script-late").decide(first, "reject")
    assert hand_in(tiny, sheet).recorded == 0
    assert casewright.close_round(tiny).cases == 4 and hand_in(tiny, sheet).carried == 0
