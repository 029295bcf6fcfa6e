"""Rating outputs in the app, and sending cases back to review. Every rating is scripted."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import casewright
from app_clients import serving
from casewright.app.rating import RatingDesk
from casewright.app.rating_requests import Chosen, Mode, Rated
from casewright.core.workspace import Workspace
from casewright.review import team
from helpers import QUIET_BROWSER, configure, groups, review
from videos import GOOD, evaluated, showing, trees

RATE, CHOOSE = Mode(mode="rate"), Mode(mode="choose")


def everywhere(root, frames):
    return {name: frames for group in groups(root) for name in group}


@pytest.fixture
def desk(twins):
    """With two models' outputs, and four raters."""
    evaluated(twins, everywhere(twins, showing()), "aurora")
    evaluated(twins, everywhere(twins, showing(own=False)), "borealis")
    with Workspace(twins, any_thread=True) as ws:
        with ws.store.transaction():
            members = [team.invite(ws.store, f"script-{name}", "scripted", False)[0] for name in "abcd"]
        yield RatingDesk(ws.store), members


def rate_all(desk, member, verdict):
    screens = [desk.next(member, RATE)]
    while "outputs" in screens[-1]:
        key = screens[-1]["outputs"][0]["key"]
        screens.append(desk.rate(member, Rated(output=key, **{"failure": None} | verdict(key))))
    return screens[:-1]


def test_three_raters_see_each_output_blind_and_the_majority_decides(twins, desk):
    desk, (first, second, third, fourth) = desk
    good = {tree.output.key for tree in trees(twins, "aurora").values()}

    def fair(key):
        return {} if key in good else {"failure": "incomplete_event"}

    screens = rate_all(desk, first, fair)
    assert len(screens) == 12 and not any(name in json.dumps(screens) for name in ("aurora", "borealis"))
    assert [each.overall.value for each in casewright.score(twins, "v0").results] == [None, None]
    others = rate_all(desk, second, lambda key: {"twin_shown": True})
    assert [each["outputs"] for each in others] != [each["outputs"] for each in screens]
    rate_all(desk, third, fair)
    assert rate_all(desk, fourth, fair) == []

    done = casewright.score(twins, "v0")
    found = [(each.model, each.panel, each.overall.value, each.failures) for each in done.results]
    assert found == [("aurora", "scripted raters", 1, {}), ("borealis", "scripted raters", 0, {"incomplete_event": 6})]
    assert casewright.score(twins / "evaluations/v0/verdicts.csv").results == done.results


def test_undo_shows_the_output_again(desk):
    desk, (member, *_) = desk
    screen = desk.next(member, RATE)
    assert desk.rate(member, Rated(output=screen["outputs"][0]["key"], failure=None))["given"] == 1
    assert desk.undo(member, RATE) == screen
    with pytest.raises(casewright.Refused, match="nothing to undo"):
        desk.undo(member, RATE)


def test_choices_are_between_outputs_of_one_case_and_check_the_judge(twins, desk, service):
    desk, members = desk
    good, sides = {tree.output.key for tree in trees(twins, "aurora").values()}, set()
    for member in members[:2]:
        while outputs := tuple(each["key"] for each in desk.next(member, CHOOSE).get("outputs", ())):
            sides.add(outputs[0] in good)
            desk.choose(member, Chosen(outputs=outputs, better=good.intersection(outputs).pop()))
    assert sides == {True, False}
    with pytest.raises(casewright.InputError, match="no such pair"):
        desk.choose(members[0], Chosen(outputs=sorted(good)[:2], better=None))

    for name in ("aurora", "borealis"):
        evaluated(configure(twins, judge=service.role()), {}, name)
    done = casewright.score(twins, "v0")
    assert [(each.against, each.count, each.accuracy) for each in done.validation] == [("scripted raters", 12, 1)]
    assert done.results[0].unvalidated == ("ADR",)


def test_cases_that_tell_no_models_apart_go_back_to_review_and_the_card_says_so(twins, service):
    assert review(configure(twins, judge=service.role()), 10).gate_open
    casewright.pack_release(twins, "v1")
    easy, telling, hard = groups(twins)
    for name, solved in (("aurora", easy + telling), ("borealis", easy)):
        evaluated(twins, {case: showing(own=case in solved) for case in easy + telling + hard}, name, "v1")
    assert casewright.score(twins, "v1", send_back=True).sent_back == tuple(sorted(easy + hard))
    assert casewright.score(twins, "v1", send_back=True).sent_back == ()
    with pytest.raises(casewright.Refused, match="tells no models apart"):
        casewright.pack_release(twins, "v2")

    review(twins, changes={name: {"decision": "reject", "comment": "Too easy."} for name in easy})
    release = casewright.pack_release(twins, "v2", finished_only=True).path
    card = (release / "README.md").read_text()
    assert "or every model failed: 4\n- Of those, removed or left out: 2" in card
    assert casewright.verify_release(release).ok


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        page, faults = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER).new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        yield page
        assert faults == []


@pytest.mark.slow
def test_rating_and_choosing_by_keyboard_in_a_browser(twins, desk, page):
    with serving(twins) as server:
        page.goto(server.link("script-e"))
        page.click("a[href='rate.html']")
        for key, given in (("y", 1), ("2", 2), ("t", 3), ("u", 2), ("m", 0), ("a", 1)):
            page.wait_for_function("() => document.querySelector('main[aria-busy=false] .outputs video')?.readyState")
            page.keyboard.press(key)
            expect(page.locator(".count")).to_contain_text(f"{given} given")
        assert page.locator(".outputs video").count() == 2
    marks = casewright.score(twins, "v0") and (twins / "evaluations/v0/verdicts.csv").read_text()
    assert marks.count("incomplete_event") == 1 and "wrong_evidence" not in marks


@pytest.mark.slow
def test_a_score_on_the_page_opens_down_to_its_frames_and_reasons(judged, service, page):
    service.amend = lambda call, fields: "reason" in fields and fields.update(reason="<img src=x> It turns.")
    evaluated(judged, GOOD)
    page.goto(f"file://{casewright.score(judged, 'v0').report}")
    page.click("td.figure a >> nth=-2")
    page.click("summary:visible:has-text('mug')")
    page.click("summary:visible:has-text('intentional change')")
    evidence = page.locator(".evidence:visible", has_text="final_state")
    expect(evidence).to_contain_text("<img src=x> It turns.")
    evidence.scroll_into_view_if_needed()
    expect(evidence.locator("img").first).to_have_js_property("naturalWidth", 4 * 320)
