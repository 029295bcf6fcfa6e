"""Drafts, as the server keeps them."""

import pytest

import casewright
from app_clients import InProcessApp, named, verdict_on
from helpers import groups, set_policy, snapshot, submit


@pytest.fixture
def app(tiny):
    set_policy(tiny, blind_first=False)
    with InProcessApp(tiny) as opened:
        yield opened


def save(reviewer, screen, name, edits, comment, replaces=()):
    draft = {"id": name, "edits": edits, "turn": screen["turn"], **named(screen), "note": {"comment": comment}}
    reviewer.call("draft", draft=draft, replaces=[{"id": each, "edits": count} for each, count in replaces])


def comments(reviewer, screen):
    return [draft["note"]["comment"] for draft in reviewer.open(screen["case"]["id"])["drafts"]]


def test_a_draft_is_its_reviewers_alone_and_outlasts_its_round_and_a_restart(app):
    root, screen = app.root, (one := app.reviewer("script-a")).open()
    save(one, screen, "tab", 1, "half a thought")
    submit(root, "script-b"), casewright.close_round(root)
    with InProcessApp(root) as restarted:
        assert comments(restarted.reviewer("script-a"), screen) == ["half a thought"]
        assert comments(restarted.reviewer("script-b"), screen) == []
    release = casewright.pack_release(root, "v0", draft=True).path
    assert not any(b"half a thought" in data for data in snapshot(release).values())


def test_two_tabs_overwrite_nothing_and_a_delayed_save_brings_nothing_back(app):
    screen = (one := app.reviewer("script-a")).open()
    save(one, screen, "first", 2, "dark")
    save(one, screen, "first", 1, "d")
    save(one, screen, "second", 1, "dark and blurred", replaces=[("first", 2)])
    assert comments(one, screen) == ["dark and blurred"]
    save(one, screen, "first", 3, "dark and small")
    assert comments(one, screen) == ["dark and blurred", "dark and small"]
    one.call("verdict", **verdict_on(screen, comment="dark and smallish"), drafts=[{"id": "first", "edits": 4}])
    save(one, screen, "first", 4, "dark and smallish")
    assert comments(one, screen) == ["dark and blurred"]


def test_a_draft_of_a_rejected_case_can_still_be_read_and_discarded(app):
    case_id, one = groups(app.root)[0][0], app.reviewer("script-a")
    screen = one.open(case_id)
    submit(app.root, "script-b", {case_id: {"decision": "reject"}}), casewright.close_round(app.root)
    save(one, screen, "tab", 1, "a long remark")
    [draft] = one.call("status")["drafts"]["items"]
    assert (draft["note"]["comment"], draft["rejected"]) == ("a long remark", True)
    one.call("discard", case_id=case_id, drafts=[{"id": "tab", "edits": 1}])
    assert one.call("status")["drafts"]["count"] == 0
