import json

import pytest

import casewright
from app_clients import InProcessApp, named, verdict_on
from casewright.app.schemas import StaleScreen
from casewright.review import assignments
from helpers import by_id, groups, hashes, review, set_policy, sql, submit
from tiny_source import OUTCOMES, build_tiny


@pytest.fixture
def app(tiny):
    with InProcessApp(tiny) as opened:
        yield opened


def test_a_blind_round_gives_the_text_then_the_media_and_only_then_the_answer(app):
    one = app.reviewer("script-a")
    text = one.call("next")
    case = by_id(app.root)[text["case"]["id"]]
    assert (text["stage"], sorted(text["options"])) == ("text", sorted(OUTCOMES))
    assert "media/" not in json.dumps(text)
    for route, body in (("verdict", verdict_on(text)), ("audit", {"case_id": case.id})):
        with pytest.raises(StaleScreen, match="guesses come first"):
            one.call(route, **body)
    twin = next(name for group in groups(app.root) if case.id in group for name in group if name != case.id)
    assert named(one.call("next", case_id=twin)) == named(text)

    media = one.guess(text)
    assert [file["url"] for file in media["case"]["media"]] == [f"media/{case.media['image'].name}"]
    assert not {"answer", "reference", "scene"} & set(media["case"]) and "twins" not in media
    assert one.guess(text, 0) == media  # sent again, it changes nothing
    whole = one.guess(media, media["options"].index(case.answer))
    assert (whole["case"]["answer"], whole["guesses"]) == (case.answer, {"text": None, "media": True})
    assert one.call("verdict", **verdict_on(whole))["stage"] == "review"  # the twin, which is no longer asked blind


def test_guesses_count_at_first_sight_alone_and_reach_the_card(app):
    root, one, answers = app.root, app.reviewer("script-a"), by_id(app.root)
    casewright.write_sheet(root, "script-b", root.parent / "seen.csv")
    assert app.reviewer("script-b").call("next")["stage"] == "review"
    for case_id, _ in groups(root):
        media = one.guess(one.call("next", case_id=case_id))
        one.guess(media, media["options"].index(answers[media["case"]["id"]].answer))
    one.decide(groups(root)[0][0], "revise", new_prompt="Go on.")
    submit(root, "script-b", {groups(root)[0][0]: {"decision": "revise"}})
    assert casewright.review_status(root).guesses == ()
    found = [(g.stage, g.guesses, g.right, g.accuracy, g.chance) for g in casewright.close_round(root).guesses]
    assert found == [("text", 2, 0, 0.5, 0.5), ("media", 2, 2, 1.0, 0.5)]  # the reworded group's are left out
    assert one.call("next")["stage"] == "review"
    card = (casewright.pack_release(root, "v0", draft=True).path / "README.md").read_text()
    assert "| ADR | media | 2 | 2 | 0 | 100% | 50% |" in card
    assert "reviewers of kind scripted guessed" in card


def test_the_case_drawn_for_a_guess_is_one_that_still_needs_a_verdict(app):
    judged, waiting = groups(app.root)[0]
    app.reviewer("script-a").decide(judged)
    assert {app.reviewer(f"script-{n}").call("next", case_id=judged)["case"]["id"] for n in range(12)} == {waiting}


def test_a_guess_counts_though_another_reviewer_has_judged_its_case_since_it_was_shown(app):
    one = app.reviewer("script-a")
    text = one.call("next")
    app.reviewer("script-b").decide(text["case"]["id"])
    with pytest.raises(StaleScreen):
        one.call("guess", **named(text) | {"content_hash": "0" * 64}, stage="text", choice=0)
    media = one.guess(text, 0)
    assert (media["stage"], named(media)) == ("media", named(text))


def test_nothing_of_a_verdict_shows_before_its_round_closes(app):
    root, one, other = app.root, app.reviewer("script-a"), app.reviewer("script-b")
    set_policy(root, verdicts_per_case=2)
    (first, _), (second, _), _ = groups(root)

    def all_that_shows():
        one.call("hold", case_id=first, on_screen=True)
        screens = [other.open(case_id) | {"preload": None} for case_id in (first, second)]
        sheet = casewright.write_sheet(root, "script-c", root.parent / "c.csv")
        status = other.call("status") | {"warnings": None}  # they hold the sheet's time
        return screens, status, by_id(root), sheet.path.read_text(), sheet.gallery.read_text()

    one.decide(first), one.decide(second)
    after_accepting = all_that_shows()
    one.decide(first, "revise", (1, 2, 1, 2), comment="murky", new_prompt="Go on.")
    one.decide(second, "revise", (2, 2, 2, 2), new_media=True)
    build_tiny(root)
    assert all_that_shows() == after_accepting

    one.accept_the_rest(), other.accept_the_rest()
    casewright.close_round(root)
    assert [(v["reviewer"], v["note"]["comment"]) for v in other.open(first)["history"]] == [
        ("script-b", ""),
        ("script-a", "murky"),
    ]


def test_undo_is_a_new_entry_and_gives_the_verdict_back_to_edit(app):
    root, one = app.root, app.reviewer("script-a")
    (first, _), (second, _), _ = groups(root)
    one.decide(first)
    assert one.decide(second, "reject", comment="dull")["left"] == 3  # its twin goes with it
    before = sql(root, "SELECT * FROM log")
    asked = one.call("status")["bar"]["undo"]
    screen = one.call("undo", **asked)
    assert (screen["case"]["id"], screen["drafts"][0]["note"]["comment"], screen["left"]) == (second, "dull", 5)
    assert one.call("undo", **asked) == screen  # sent again, it takes back no second verdict
    *kept, added = sql(root, "SELECT * FROM log")
    assert kept == before and json.loads(added[1])["entry"]["type"] == "undo"
    assert [(last := one.undo())["case"]["id"], last["undo"]] == [first, None]
    one.accept_the_rest()
    assert one.call("undo", **asked)["given"] == 6  # nor one that was given since
    with pytest.raises(StaleScreen, match="no longer your latest"):
        one.call("undo", round=1, case_id=first, turn=3)
    assert casewright.close_round(root).cases == 6


def test_a_verdict_sent_twice_is_logged_once_and_a_stale_one_never(app):
    root, one = app.root, app.reviewer("script-a")
    sent = verdict_on(one.open(), comment="fine")
    one.call("verdict", **sent)
    log = casewright.verify_log(root)
    one.call("verdict", **sent)
    for stale in ({"round": 2}, {"content_hash": "0" * 64}, {"case_id": "nobody"}, {"decision": "reject"}):
        with pytest.raises(StaleScreen):
            one.call("verdict", **sent | stale)
    assert casewright.verify_log(root) == log
    one.undo()
    with pytest.raises(StaleScreen):  # a copy that was held up on the way does not bring the verdict back
        one.call("verdict", **sent | {"turn": 1})
    assert one.call("verdict", **sent)["given"] == 0


def test_an_unchanged_case_comes_with_its_scores_and_a_changed_one_with_the_change(app):
    root, one = app.root, app.reviewer("script-a")
    (first, _), (second, _), _ = groups(root)
    old = by_id(root)[second].prompt
    one.decide(first, scores=(5, 3, 4, 5))
    one.decide(second, "revise", new_prompt=old.replace("picture", "scene"))
    one.accept_the_rest()
    casewright.close_round(root)
    same, changed = one.open(first), one.open(second)
    assert (list(same["start"]["scores"].values()), same["last"]["unchanged"]) == ([5, 3, 4, 5], True)
    assert changed["start"] is None
    [change] = changed["last"]["changes"]
    assert [piece for piece in change["words"] if piece[0] != "same"] == [["removed", "picture"], ["added", "scene"]]


def test_typed_words_are_audited_against_every_twin(app):
    one, cases = app.reviewer("script-a"), by_id(app.root)
    first, twin = groups(app.root)[0]
    one.open(first)
    note = {"new_prompt": f"🎬 Go on. {cases[twin].answer}"}
    found = one.call("audit", case_id=first, note=note)
    assert found["audit"]["verdict"] == "leak"
    assert [text in cases[twin].answer for quoted, text in found["prompt"] if quoted] == [True]
    assert one.call("audit", case_id=first, note={"new_prompt": "Go on."})["audit"]["verdict"] == "clean"
    with pytest.raises(casewright.InputError, match="would leak"):
        one.decide(first, "revise", **note)


def test_reviewers_are_kept_off_one_anothers_groups(app, monkeypatch):
    team = [app.reviewer(f"script-{letter}") for letter in "abcd"]
    group_of = {case_id: group[0] for group in groups(app.root) for case_id in group}
    screens = [each.call("next") for each in team]
    assert len({group_of[screen["case"]["id"]] for screen in screens[:3]}) == 3
    assert screens[3]["stage"] == "done"
    monkeypatch.setattr(assignments, "LEASE_SECONDS", 0)
    assert team[3].call("next")["stage"] == "text"


def test_the_preloaded_group_comes_next_and_a_skipped_one_last(app):
    set_policy(app.root, blind_first=False)
    one = app.reviewer("script-a")
    first = one.open()
    second = one.call("next", skip=first["case"]["id"])
    assert second["case"]["media"][0]["url"] in first["preload"]
    assert one.accept_the_rest()[-2] == first["case"]["id"]


def test_a_lone_reviewers_cases_go_to_another_in_the_last_round(app):
    root, one, other = app.root, app.reviewer("script-a"), app.reviewer("script-b")
    review(root, 8, ["script-a"])
    one.accept_the_rest()
    assert other.open()["stage"] == "done"
    casewright.close_round(root)
    one.accept_the_rest()
    assert [(each.owed, each.acceptances) for each in casewright.review_status(root).reviewers] == [(0, 0), (0, 6)]
    assert len(other.accept_the_rest()) == 6
    assert casewright.close_round(root).gate_open


def test_only_a_lead_closes_and_never_on_an_altered_log(app):
    one, lead = app.reviewer("script-a"), app.reviewer("script-b", lead=True)
    one.accept_the_rest()
    with pytest.raises(casewright.Refused, match="Only a lead"):
        one.call("close", round=1)
    assert lead.call("close", round=1)["round"] == 2
    one.accept_the_rest()
    assert lead.call("close", round=1)["round"] == 2  # sent again, it closes no second round
    sql(app.root, "UPDATE log SET line = replace(line, 'accept', 'revise')")
    with pytest.raises(casewright.Refused, match="was altered"):
        lead.call("close", round=2)


def test_a_write_that_fails_is_forgotten_and_the_app_goes_on(app):
    root, one = app.root, app.reviewer("script-a")
    sent = verdict_on(one.open())
    sql(root, "CREATE TRIGGER fault BEFORE INSERT ON facts BEGIN SELECT no_such_column; END")
    with pytest.raises(casewright.ServiceError):
        one.call("verdict", **sent)
    sql(root, "DROP TRIGGER fault")
    assert one.call("next")["given"] == 0
    assert one.call("verdict", **sent)["given"] == 1
    assert casewright.review_status(root).verdicts_owed == len(hashes(root)) - 1
