"""The app in a real browser, by keyboard alone."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

import casewright
from app_clients import serving
from helpers import (
    SCORES,
    by_id,
    configure,
    count_scripted,
    footage,
    frame_numbers,
    groups,
    of_suite,
    set_policy,
    submit,
    tone,
    write_csv,
)
from stand_in_models import completion
from tabs import Tab, entries

pytestmark = pytest.mark.slow
MARKUP = "<img src=x onerror=\"document.title='run'\"><b>{{ 7 }}</b>"


def test_two_rounds_of_every_suite_by_keyboard_with_video_and_sound_playing(demo, browser):
    cases, played = by_id(demo), set()
    with serving(demo) as server:
        tab = Tab(browser, server.link("script-a", lead=True))
        while tab.stage != "dashboard":
            if tab.stage != "review":
                assert tab.page.locator("main :is(img, video, audio)").count() == 0 or tab.stage == "media"
                tab.press("q")
                continue
            case = cases[tab.case]
            expect(tab.page.locator(".answer")).to_contain_text(case.answer)
            assert tab.page.locator(".card", has_text="Twin").count() == sum(
                twin.twin_group == case.twin_group for twin in cases.values() if twin.twin_group and twin is not case
            )
            assert tab.page.locator(".route svg").count() == (case.suite == "agentic")
            cards = tab.page.locator(".card").all_inner_texts()
            tab.press(*"v" * (len(cards) + 1))
            assert tab.page.locator(".card").all_inner_texts() == cards
            if players := tab.page.locator(".boards :is(video, audio)").element_handles():
                tab.press("Home", "Space")
                for player in players:
                    tab.page.wait_for_function("player => player.currentTime > 0.4", arg=player)
                    assert player.evaluate(
                        "p => p.webkitVideoDecodedByteCount || (!p.muted && p.webkitAudioDecodedByteCount)"
                    )
                    played.add((case.suite, player.evaluate("player => player.localName")))
            if "audio" in case.media:
                tab.page.wait_for_selector(".timeline .wave path[d]")
            tab.press(*"5434a")
        tab.press("c", "Enter", "d")
        for _ in cases:
            tab.press("a")
        tab.press("c", "Enter")
        expect(tab.page.locator("tr", has_text="5.00")).to_have_count(2)
    assert played == {("ADR", "audio"), ("VDR", "video"), ("AVIR", "audio"), ("AVIR", "video")}
    status = casewright.review_status(demo)
    assert status.cases_by_rounds == {2: 19} and {each.suite for each in status.guesses} >= {
        "MSR",
        "ADR",
        "VDR",
        "AVIR",
    }
    assert all(list(each.scores.values()) == [5, 4, 3, 4] and each.seconds is not None for each in status.rounds)
    assert tab.faults == [] and all(url.startswith((server.url, "data:")) for url in tab.fetched)


def test_each_step_shows_the_next_frame_with_its_sound_and_the_cut_falls_after_it(tmp_path, browser):
    footage(tmp_path / "a.mp4", 3, fps=24), tone(tmp_path / "a.wav", 3)
    row = {
        "id": "bell",
        "category": "cues",
        "video": "a.mp4",
        "audio": "a.wav",
        "prompt": "Go on.",
        "answer": "It rings.",
    }
    casewright.import_cases(root := tmp_path / "ws", write_csv(tmp_path / "cases.csv", [row]))
    count_scripted(root)
    times = "() => ['audio', 'video'].map(name => document.querySelector(`.boards ${name}`).currentTime)"
    with serving(root) as server:
        tab = Tab(browser, server.link("script-a"))
        tab.press("Home", "Space")
        tab.page.evaluate("() => { document.querySelector('.boards video').currentTime += 0.25; }")  # out of step
        in_step = "([heard, seen]) => 0.5 < heard && heard < 2.6 && Math.abs(heard - seen) < 1 / 24"
        tab.page.wait_for_function(f"() => ({in_step})(({times})())")
        tab.press("Home")
        for key, frame in [*(("ArrowRight", number) for number in range(1, 15)), ("ArrowLeft", 13)]:
            tab.press(key)
            tab.page.wait_for_function("() => !document.querySelector('.boards video').seeking")
            stripes = tab.page.evaluate("""() => {
                const pen = new OffscreenCanvas(64, 48).getContext("2d");
                pen.drawImage(document.querySelector(".boards video"), 0, 0);
                const lit = bit => +(pen.getImageData(8 * bit + 4, 24, 1, 1).data[0] > 127);
                return [...Array(8).keys()].map(lit).join("");
            }""")
            assert (int(stripes, 2), tab.page.evaluate(times)[0]) == (frame, pytest.approx(frame / 24, abs=1e-3))
        tab.press(*"t4444r")
    casewright.close_round(root)
    assert frame_numbers(by_id(root)["bell"].media["video"]) == list(range(14))


def test_a_crop_keeps_what_the_zoom_showed_of_the_chosen_view(demo, browser):
    set_policy(demo, blind_first=False)
    case = of_suite(demo, "MSR")[0]
    with serving(demo) as server:
        tab = Tab(browser, server.link("script-a"))
        tab.go_to(case.id)
        tab.press("z", "+", *["Shift+ArrowRight", "Shift+ArrowDown"] * 3, *"k4444r")
    submit(demo, "script-a")
    casewright.close_round(demo)
    new = by_id(demo)[case.id].media
    before, after = Image.open(case.media["view_2"]), Image.open(new["view_2"])
    left, top = round(before.width / 5), round(before.height / 5)
    assert after.width == pytest.approx(0.8 * before.width, abs=2) and new["view_1"] == case.media["view_1"]
    assert after.tobytes() == before.crop((left, top, left + after.width, top + after.height)).tobytes()


def test_words_are_audited_as_typed_and_markup_stays_text(tiny, browser):
    set_policy(tiny, blind_first=False)
    case_id, name = groups(tiny)[0][0], f"script {MARKUP}"
    with serving(tiny) as server:
        tab = Tab(browser, server.link(name, lead=True))
        tab.go_to(case_id)
        tab.write("e", by_id(tiny)[case_id].answer)
        expect(tab.page.locator(".prompt mark")).to_be_visible()
        expect(tab.page.locator(".audit")).to_have_text("audit: leak")
        tab.press("Escape", *"4444r")
        expect(tab.page.locator("#notice")).to_contain_text("would leak")
        tab.write("e", MARKUP)
        expect(tab.page.locator(".prompt")).to_have_text(MARKUP)
        expect(tab.page.locator(".audit")).to_have_text("audit: unchecked")
        tab.press("Escape")
        tab.write("c", MARKUP)
        tab.press("Escape", "r", "u")
        assert (tab.case, tab.page.input_value("[aria-label=Comment]")) == (case_id, MARKUP)
        tab.press("r")
        while tab.stage != "dashboard":
            tab.press(*"4444a")
        tab.press("c", "Enter")
        expect(tab.page.locator("td", has_text=name)).to_be_visible()
        tab.go_to(case_id)
        tab.press("h")
        for place in (".who", ".prompt", ".history li b", ".history li p:first-of-type"):
            expect(tab.page.locator(place)).to_contain_text(MARKUP)
        expect(tab.page.locator(".changed del").first).to_be_visible()
        assert tab.page.locator("img[src=x]").count() == 0 and tab.page.title() != "run"
    assert len(entries(tiny, "undo")) == 1


def test_a_models_comment_is_marked_as_such_also_once_it_is_taken(tiny, browser, service):
    set_policy(tiny, blind_first=False)
    service.fault = lambda _: completion(json.dumps({"comment": MARKUP, **dict.fromkeys(SCORES, 3)}))
    casewright.prereview(configure(tiny, auditor=service.role()))
    with serving(tiny) as server:
        tab = Tab(browser, server.link("script-a"))
        expect(tab.page.locator(".advice")).to_contain_text(f"Model: scripted {MARKUP}")
        tab.press("m", "m")
        assert tab.page.input_value("[aria-label=Comment]") == f"[Suggested by a model] {MARKUP}"


def test_unsent_work_outlasts_a_reload_and_a_skip_but_not_its_verdict(tiny, browser):
    set_policy(tiny, blind_first=False)
    case_id, twin = groups(tiny)[0]
    with serving(tiny) as server:
        tab = Tab(browser, server.link("script-a"))
        tab.go_to(case_id)
        tab.write("c", "mixed up")
        tab.press("Escape", "w", "Tab", "Space", "Escape", "2", "3")
        tab.reload()
        tab.press(*"4444s")
        tab.go_to(case_id)
        assert tab.page.input_value("[aria-label=Comment]") == "mixed up"
        assert tab.page.input_value("[aria-label=Answer]") == (other := by_id(tiny)[twin].answer)
        tab.press("r")
        assert tab.drafts(tiny) == []
    submit(tiny, "script-a"), casewright.close_round(tiny)
    assert by_id(tiny)[case_id].answer == other


def test_a_waiting_reviewer_sees_the_figures_change_and_is_offered_the_next_round(tiny, browser):
    with serving(tiny) as server:
        submit(tiny, "script-a")
        tab = Tab(browser, server.link("script-b"))
        tab.press("f", "a")
        server.link("Script-Late")
        expect(tab.page.locator("td", has_text="Script-Late")).to_be_visible(timeout=120_000)
        casewright.close_round(tiny)
        expect(tab.page.locator("#bar")).to_contain_text("Round 2", timeout=120_000)
        expect(tab.page.locator(":focus")).to_have_value("a")
        assert [each.on_screen for each in casewright.review_status(tiny).reviewers] == [None] * 3
        tab.click("text=Review your 6 open cases")
        assert tab.stage == "text"


def test_a_held_key_accepts_one_case_and_the_next_needs_no_download(tiny, browser):
    set_policy(tiny, blind_first=False)
    submit(tiny, "script-a"), casewright.close_round(tiny)
    with serving(tiny) as server:
        tab = Tab(browser, server.link("script-a"))
        tab.page.wait_for_load_state("networkidle")
        for _ in range(10):
            tab.page.keyboard.down("a")
            tab.page.wait_for_timeout(50)
        tab.page.keyboard.up("a")
        tab.settle()
        assert len(entries(tiny, "verdict")) == 6 + 1
        tab.press("a", "0")
        address = tab.page.locator(".boards img").evaluate("image => image.src")
        loads = tab.page.evaluate(
            "url => performance.getEntriesByName(url).map(e => [e.initiatorType, e.transferSize])", address
        )
        assert [kind for kind, size in loads if size] == ["fetch"] and len(loads) > 1


@pytest.mark.parametrize(("width", "height"), [(1366, 650), (1024, 768), (820, 1180)])
def test_the_media_and_the_decision_are_on_one_screen(demo, browser, width, height):
    set_policy(demo, blind_first=False)
    with serving(demo) as server:
        tab = Tab(browser, server.link("script-a"), width, height)
        for suite in ("agentic", "MSR", "ADR", "VDR", "AVIR"):
            tab.go_to(of_suite(demo, suite)[0].id)
            for part in tab.page.locator(".frame, .timeline, .prompt, .answer, .decisions").all():
                expect(part).to_be_in_viewport(ratio=0.99)
                assert part.bounding_box()["width"] > 250
            tab.press("w")
            for part in tab.page.locator(".check, [aria-label=Answer], .answer").all():
                expect(part).to_be_in_viewport(ratio=0.99)
            tab.press("Escape")


def test_nothing_is_wider_than_a_phone(demo, browser):
    set_policy(demo, blind_first=False)
    with serving(demo) as server:
        tab = Tab(browser, server.link("script-a"), 390, 760)
        for suite in ("agentic", "MSR", "ADR", "VDR", "AVIR", None):
            tab.go_to(of_suite(demo, suite)[0].id) if suite else tab.press("d")
            assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
            assert all(part.bounding_box()["width"] > 300 for part in tab.page.locator(".frame, .timeline").all())
