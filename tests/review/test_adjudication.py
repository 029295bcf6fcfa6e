"""One adjudication settles a group, and a round that cannot close says why."""

import pytest

import casewright
from app_clients import InProcessApp
from helpers import by_id, cli, groups, review, set_policy, submit

REWORDED = {"new_prompt": "Go on."}


@pytest.fixture
def app(tiny):
    set_policy(tiny, blind_first=False)
    with InProcessApp(tiny) as opened:
        yield opened


def disagree(app, case_id, names="ab"):
    one, *others = (app.reviewer(f"script-{letter}") for letter in names)
    one.decide(case_id, "revise", **REWORDED)
    for each in others:
        each.decide(case_id)
    for each in (one, *others):
        each.accept_the_rest()
    assert casewright.close_round(app.root).disputed == (case_id,)


@pytest.mark.parametrize("policy_values", [{"double_review": 1}, {"verdicts_per_case": 2}])
def test_a_ruling_is_carried_out_though_another_reviewer_accepts_the_twin(app, policy_values):
    root, (disputed, twin) = app.root, groups(app.root)[0]
    set_policy(root, **policy_values)
    disagree(app, disputed)
    one, other = app.reviewer("script-a"), app.reviewer("script-b")
    one.decide(disputed, "revise", **REWORDED)
    assert other.open(twin)["dispute"].items() >= {("about_twin", True), ("taken", True)}
    other.decide(twin)
    one.accept_the_rest(), other.accept_the_rest()
    after = casewright.close_round(root)
    assert (after.disputed, after.cases_by_rounds) == ((), {2: 6})
    assert [by_id(root)[name].prompt for name in (disputed, twin)] == ["Go on."] * 2


def test_an_acceptance_on_a_sheet_settles_nothing_before_the_close(app):
    root, (disputed, _) = app.root, groups(app.root)[0]
    set_policy(root, verdicts_per_case=2)
    disagree(app, disputed)
    submit(root, "script-a")
    assert (casewright.review_status(root).disputed, casewright.review_status(root).verdicts_owed) == ((disputed,), 4)


def test_an_objection_that_the_ruling_overrules_is_not_carried_out_and_is_shown_as_such(app):
    root, (disputed, twin) = app.root, groups(app.root)[0]
    disagree(app, disputed)
    one, other = app.reviewer("script-a"), app.reviewer("script-b")
    other.decide(disputed)
    one.decide(twin, "reject", comment="still wrong")
    other.accept_the_rest(), one.accept_the_rest()
    after = casewright.close_round(root)
    assert (after.cases, after.disputed, after.sent_back) == (6, (), ())
    assert [(each["decision"], each["overruled"]) for each in one.open(twin)["history"]].count(("reject", True)) == 1


@pytest.mark.parametrize("first", [0, 1])
def test_of_two_rulings_that_conflict_the_earlier_stands_and_the_later_is_warned(app, first):
    root, pair = app.root, groups(app.root)[0]
    one, other = app.reviewer("script-a"), app.reviewer("script-b")
    one.decide(pair[0], "revise", **REWORDED), other.decide(pair[1], "revise", new_prompt="Carry on.")
    one.accept_the_rest(), other.accept_the_rest()
    assert casewright.close_round(root).disputed == tuple(sorted(pair))
    one.decide(pair[first], "revise", **REWORDED)
    assert other.open(pair[1 - first])["dispute"]["shared"]
    other.decide(pair[1 - first], "revise", new_prompt="Carry on.")
    one.accept_the_rest(), other.accept_the_rest()
    assert casewright.close_round(root).disputed == () and by_id(root)[pair[0]].prompt == "Go on."


def test_an_outsider_and_two_parties_suffice_and_until_then_the_status_asks_for_one(app):
    root, (disputed, twin) = app.root, groups(app.root)[0]
    set_policy(root, double_review=1, adjudicator="outsider")
    disagree(app, disputed)
    app.reviewer("script-a").accept_the_rest(), app.reviewer("script-b").accept_the_rest()
    remedy = f"{disputed} needs an adjudication: invite a reviewer other than script-a and script-b"
    assert remedy in cli("review", "status", root).stdout and remedy in cli("review", "close", root, expect=1).stderr
    outsider = app.reviewer("Script-C")
    assert [each["needs"] for each in outsider.call("status")["waiting"]["items"]] == [
        "an adjudication from Script-C",
        "a verdict for its twin's adjudication from Script-C",
    ]
    assert outsider.accept_the_rest() == [disputed, twin]
    assert casewright.close_round(root).disputed == ()


@pytest.mark.slow
def test_a_disagreement_costs_no_eleventh_round_and_its_release_verifies(app):
    root = app.root
    set_policy(root, verdicts_per_case=2)
    disagree(app, groups(root)[0][0])
    for _ in range(9):
        submit(root, "script-a")
        status = review(root, reviewers=["script-b"])
    assert (status.gate_open, status.round) == (True, 11)
    assert casewright.verify_release(casewright.pack_release(root, "v1").path).intact


def test_only_a_case_on_screen_is_held_and_the_status_names_its_holder(app):
    root, lead, other = app.root, app.reviewer("Script-Lead", lead=True), app.reviewer("script-b")

    def holders():
        return {each.case_id: each.on_screen_of for each in casewright.review_status(root).waiting if each.on_screen_of}

    lead.call("status")
    assert holders() == {}
    held = lead.open()["case"]["id"]
    assert holders()[held] == ("Script-Lead",) and len(other.accept_the_rest()) == 4
    assert "on the screen of Script-Lead" in cli("review", "status", root).stdout
    assert (other.call("status")["has_free"], other.call("status")["bar"]["left"]) == (False, 2)
    lead.call("hold", case_id=held, on_screen=False)
    assert holders() == {} and other.call("status")["has_free"]
    lead.open()
    casewright.revoke_reviewer(root, "script-lead")
    assert len(other.accept_the_rest()) == 2
