"""Double input, lost replies, blocked media, reloads and second tabs, in a real browser."""

import pytest
from playwright.sync_api import expect

import casewright
from app_clients import serving
from helpers import by_id, filled_sheet, groups, of_suite, set_policy, submit
from tabs import UnreliableTab, entries

pytestmark = pytest.mark.slow
REWRITE = ("Go on from here.", "too wordy")


@pytest.fixture
def server(tiny):
    set_policy(tiny, blind_first=False)
    with serving(tiny) as running:
        yield running


@pytest.fixture
def tab(server, browser):
    opened = UnreliableTab(browser, server.link("script-a", lead=True))
    yield opened
    assert opened.crashes == []
    opened.page.context.close()


def rewrite(tab):
    tab.write("e", REWRITE[0]), tab.press("Escape")
    tab.write("c", REWRITE[1]), tab.press("Escape")
    return tab.case


def shown(tab):
    return tab.field("Prompt"), tab.field("Comment")


def logged(root):
    return [entry.get("decision", entry["type"]) for entry in entries(root, "verdict", "undo", "guess")]


def test_a_rewrite_outlasts_undo_reload_skip_back_and_backspace(tiny, tab):
    first = tab.case
    tab.press(*"4444a")
    case_id = rewrite(tab)
    tab.press("Backspace", "r", "u")
    tab.reload()
    assert (tab.case, shown(tab)) == (case_id, REWRITE) and tab.page.url.endswith(f"?case={case_id}")
    tab.press("s")
    assert tab.case != case_id
    tab.back()
    assert (tab.case, shown(tab)) == (case_id, REWRITE)
    tab.press("u")
    assert tab.case == first
    tab.go_to(case_id)
    assert shown(tab) == REWRITE
    tab.click("text=Drop it")
    assert shown(tab) == (by_id(tiny)[case_id].prompt, REWRITE[1])
    tab.reload()
    tab.click(".draft >> text=Use")
    assert shown(tab) == REWRITE and logged(tiny) == ["accept", "revise", "undo", "undo"]


def test_a_rewrite_outlasts_its_round_and_a_change_to_its_case(tiny, tab):
    case_id = rewrite(tab)
    tab.press(*"4444")
    submit(tiny, "script-b", {case_id: {"decision": "revise", "new_prompt": "Carry on."}}), casewright.close_round(tiny)
    tab.press("r")
    assert "round 1 is not open" in tab.notice and (tab.case, shown(tab)) == (case_id, REWRITE)
    tab.press("r")
    assert "has no score yet" in tab.notice  # those were for other words
    tab.press(*"4444r")
    assert (entries(tiny, "verdict")[-1]["round"], tab.drafts(tiny)) == (2, [])


def test_what_was_typed_while_the_server_was_down_reaches_it_after_a_restart(tiny, browser):
    set_policy(tiny, blind_first=False)
    with serving(tiny) as server:
        tab = UnreliableTab(browser, link := server.link("script-a"))
    case_id = rewrite(tab)
    tab.press(*"4444r")
    assert "does not answer" in tab.notice
    with serving(tiny, "--port", server.url.rpartition(":")[2]):
        tab.reload()
        assert (tab.case, shown(tab)) == (case_id, REWRITE)
        elsewhere = UnreliableTab(browser, link.replace("#", f"?case={case_id}#"))
        assert shown(elsewhere) == REWRITE and logged(tiny) == []


def test_two_tabs_keep_both_drafts_and_give_one_verdict(tiny, tab, browser):
    case_id = rewrite(tab)
    other = UnreliableTab(browser, tab.page.url, beside=tab)
    assert shown(other) == REWRITE
    other.write("c", "from the second tab"), other.press("Escape")
    tab.write("c", "from the first tab"), tab.press("Escape", *"4444r")
    other.press(*"4444r")
    assert "already given a verdict" in other.notice and logged(tiny) == ["revise"]
    assert (other.case, other.field("Comment")) == (case_id, "from the first tab")
    expect(other.page.locator(".draft")).to_contain_text("from the second tab")


def test_a_reload_stays_on_the_guessed_case_and_a_double_press_guesses_once(tiny, browser):
    with serving(tiny) as server:
        tab = UnreliableTab(browser, server.link("script-a"))
        case_id = tab.case
        tab.press_twice("1")
        assert (tab.stage, logged(tiny)) == ("media", ["guess"]) and case_id not in tab.page.url
        with tab.blocking("*/media/*"):
            tab.reload()
            tab.press("1")
            assert "did not load" in tab.notice and logged(tiny) == ["guess"]
        tab.reload()
        tab.click_twice(".option >> nth=0")
        tab.write("c", "seen"), tab.reload()
        assert (tab.stage, tab.case, tab.field("Comment"), logged(tiny)) == ("review", case_id, "seen", ["guess"] * 2)


def test_double_input_judges_and_undoes_one_case(tiny, tab):
    tab.press(*"4444")
    tab.press_twice("a")  # its twin comes with these scores, so a second press would accept it
    assert logged(tiny) == ["accept"]
    tab.press("a", *"4444")
    tab.click_twice("button.accept")
    assert logged(tiny) == ["accept"] * 3
    tab.press_twice("u")
    tab.click_twice("#bar >> text=Undo")
    assert logged(tiny) == [*["accept"] * 3, "undo", "undo"]
    tab.click(".card")
    tab.press_twice("x")  # the first only brings the case back onto the stage
    assert len(logged(tiny)) == 5


def test_a_lost_reply_counts_once_however_often_it_is_tried(tiny, tab):
    first = tab.case
    with tab.losing_replies("verdict", 1):
        tab.press(*"4444a")
    assert tab.case != first and logged(tiny) == ["accept"]
    with tab.losing_replies("verdict", 3):
        tab.press("a")
        assert "does not answer" in tab.notice
        tab.press("a")
    with tab.losing_replies("undo", 3):
        tab.press("u", "u")
    assert logged(tiny) == ["accept", "accept", "undo"]


def test_typing_decides_nothing_and_space_does_not_untick(tiny, tab):
    case_id = tab.case
    tab.press(*"4444c")
    tab.page.keyboard.type("first line\na rare exception")
    tab.press("Tab"), tab.page.keyboard.type("as next words\n"), tab.settle()
    assert (tab.case, tab.field("Comment"), logged(tiny)) == (case_id, "first line\na rare exception", [])
    tab.press("Escape", "w")
    tab.click("[type=checkbox]")
    tab.press("Space")
    expect(tab.page.locator("[type=checkbox]")).to_be_checked()
    expect(tab.page.locator(".effects")).to_contain_text(f"Twin 2 gets the answer “{by_id(tiny)[case_id].answer}”")


def test_words_that_miss_their_field_decide_nothing(tiny, tab):
    tab.press(*"4444")
    with tab.holding_replies("verdict"):
        tab.page.keyboard.press("a")
        tab.page.wait_for_selector("main[inert]")
        tab.page.keyboard.press("c")
    tab.settle()  # on its twin, which comes with these scores
    tab.page.keyboard.type("a box", delay=500)
    tab.press("Escape")
    tab.type_at_once("box")
    assert logged(tiny) == ["accept"]
    tab.press("Escape", "x")
    assert logged(tiny) == ["accept", "reject"]


def test_a_failed_audit_leaves_no_clean_badge(tab):
    expect(tab.page.locator(".audit")).to_have_text("audit: clean")
    with tab.blocking("*/api/audit"):
        rewrite(tab)
        expect(tab.page.locator(".audit")).to_have_text("audit: not checked", timeout=30_000)
    assert tab.page.locator(".audit.clean").count() == 0


def test_no_verdict_is_taken_while_a_picture_a_clip_or_a_sound_is_blocked(demo, browser):
    set_policy(demo, blind_first=False)
    with serving(demo) as server:
        tab = UnreliableTab(browser, server.link("script-a"))
        for suite, role, key in (("MSR", "view_2", "a"), ("AVIR", "video", "r"), ("AVIR", "audio", "x")):
            case = of_suite(demo, suite)[0]
            with tab.blocking(f"*/media/{case.media[role].name}"):
                tab.go_to(case.id), tab.reload()
                tab.press(*"4444", key)
                assert "did not load" in tab.notice and logged(demo) == []
        tab.reload()
        tab.press("x")
    assert logged(demo) == ["reject"]


def test_the_dashboard_warns_before_closing_and_the_late_sheet_is_confirmed(tiny, server, tab, browser):
    case_id = groups(tiny)[0][0]
    sheet = filled_sheet(tiny, "script-late", {case_id: {"decision": "reject", "comment": "blurred"}})
    tab.press("d")
    expect(tab.page.locator(".waiting li").first).to_contain_text("on script-late's sheet")
    submit(tiny, "script-b"), tab.reload()
    tab.click_twice(".closer")
    assert casewright.review_status(tiny).round == 1 and "is still out" in tab.page.inner_text(".warnings")
    with tab.losing_replies("close", 1):
        tab.click("text=Close round 1 anyway")
    expect(tab.page.locator("#bar")).to_contain_text("Round 2")
    casewright.submit_sheet(tiny, sheet, "script-late", kind="scripted")
    late = UnreliableTab(browser, server.link("script-late"))
    late.go_to(case_id)
    expect(late.page.locator(".dispute")).to_contain_text("Your sheet of round 1 said: reject")
    late.press("x")
    assert [entries(tiny, "verdict")[-1][key] for key in ("round", "case_id", "decision")] == [2, case_id, "reject"]


def test_the_dashboard_lists_every_case_on_request(demo, browser):
    with serving(demo) as server:
        tab = UnreliableTab(browser, server.link("script-a").replace("#", "?view=dashboard#"))
        tab.page.click(".waiting + .more")
        expect(tab.page.locator(".waiting .link")).to_have_text(sorted(by_id(demo)))
        assert "`" not in tab.page.inner_text("main")
