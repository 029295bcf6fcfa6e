import shutil
from statistics import median

import pytest
from playwright.sync_api import expect

import casewright
from casewright.review.gallery import api
from helpers import footage, groups, of_suite, read_csv, submit, tone, write_csv
from tiny_source import build_tiny

pytestmark = pytest.mark.slow
MARKUP = "</script><!--<script><img src=x onerror=\"document.title='run'\"> 'Carry' on."
PLAYABLE = "player => player.readyState > 1"
OFFSETS = """async (figure) => {
  const [video, audio] = ["video", "audio"].map((name) => figure.querySelector(name)), found = [];
  while (found.length < 20) {
    await new Promise((done) => setTimeout(done, 20));
    if ([video, audio].some((track) => track.paused || track.seeking)) continue;
    found.push(video.currentTime - audio.currentTime);
  }
  return found.map(Math.abs);
}"""


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(viewport={"width": 1366, "height": 650}), []
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    page.close()
    assert faults == []


def shown(page):
    return page.locator("article:visible").evaluate_all("cases => cases.map(each => each.id)")


def until(page, condition, locator):
    page.wait_for_function(condition, arg=locator.element_handle())


def test_twins_stand_side_by_side_and_their_media_play_with_no_other_file(page, demo, tmp_path):
    submit(demo, "script-a", {of_suite(demo, "VDR")[0].id: {"decision": "revise", "new_prompt": MARKUP}})
    alone, fetched = shutil.copy(casewright.write_gallery(demo), tmp_path / "alone.html"), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(alone.as_uri())

    assert len(shown(page)) == 19 and page.get_by_text(MARKUP, exact=True).count() == 1
    until(page, "image => image.naturalWidth > 0", page.locator("img").first)
    assert page.locator("video[src], audio[src]").count() == 0
    for suite in ("MSR", "ADR", "VDR", "AVIR"):
        boxes = [page.locator(f"#{case.id}").bounding_box() for case in of_suite(demo, suite)]
        assert len({box["y"] for box in boxes}) == 1
        assert len({box["x"] for box in boxes}) == len(boxes)
    page.click("h1")  # a browser plays sound only after a gesture
    for suite in ("ADR", "VDR", "AVIR"):
        players = page.locator(f"#{of_suite(demo, suite)[0].id} .inputs :is(video, audio)")
        players.first.scroll_into_view_if_needed()
        until(page, PLAYABLE, players.first)
        players.first.evaluate("player => { player.play().catch(() => {}) }")  # AVIR's sound must follow unasked
        for player in players.all():
            until(page, "player => player.currentTime > 0.3", player)
            assert player.evaluate("player => player.webkitVideoDecodedByteCount || player.webkitAudioDecodedByteCount")
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_function("() => [...document.querySelectorAll('video, audio')].every(p => !p.readyState && p.paused)")
    assert [url for url in fetched if not url.startswith("data:")] == [alone.as_uri()]

    page.get_by_label("Suite").select_option("AVIR")
    assert sorted(shown(page)) == sorted(case.id for case in of_suite(demo, "AVIR"))
    page.get_by_label("Category").select_option(of_suite(demo, "ADR")[0].category)
    assert shown(page) == []
    page.set_viewport_size({"width": 390, "height": 650})
    page.get_by_text("Clear the filters").click()
    expect(page.locator("article")).to_have_count(19)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_search_and_filters_cover_every_page_and_stay_in_the_address(page, tiny, monkeypatch):
    monkeypatch.setattr(api, "EMBEDDED_CASES", 100)
    build_tiny(tiny, 104)
    twins, every = groups(tiny)[-1], sorted(case_id for ids in groups(tiny) for case_id in ids)
    submit(tiny, "script-a", {twins[0]: {"decision": "revise"}})
    page.goto(casewright.write_gallery(tiny).as_uri())
    first = shown(page)
    page.get_by_role("button", name="Next").first.click()
    page.reload()
    assert len(first) == 100 and sorted(first + shown(page)) == every and twins[0] not in first
    until(page, "image => image.naturalWidth > 0", page.locator("img").first)

    page.get_by_label("Status").select_option("needs_revision")
    page.get_by_label("Audit verdict").select_option("clean")
    assert page.url.endswith("#status=needs_revision&audit=clean")
    page.reload()
    assert shown(page) == twins[:1] and page.get_by_role("status").inner_text() == "1 of 104 cases"
    page.get_by_role("button", name="Show its twin").click()
    assert sorted(shown(page)) == sorted(twins)

    page.get_by_label("Status").select_option("")
    for words, count in ((twins[1].upper(), 1), ('"LID  swings"', 52), ("lid marble", 0), (MARKUP, 0)):
        page.get_by_role("searchbox").fill(words)
        assert page.get_by_role("status").inner_text() == f"{count} of 104 cases"
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("104 of 104 cases")
    page.goto(f"{page.url}&suite=gone&page=-x")
    expect(page.get_by_role("status")).to_have_text("0 of 104 cases")

    page.goto(shutil.copy(tiny / "gallery.html", tiny.parent / "moved.html").as_uri())
    page.wait_for_selector("[data-note*='Keep this page in its workspace']")
    sheet = casewright.write_sheet(tiny, "script-b", tiny.parent / "s.csv")
    page.goto(sheet.gallery.as_uri())
    until(page, "image => image.naturalWidth > 0", page.locator("img").first)
    assert shown(page) == [row["case_id"] for row in read_csv(sheet.path)][:100]


@pytest.mark.parametrize(("clip", "sound"), [(1.5, 2.0), (2.0, 1.5)])
def test_a_clip_stays_with_its_sound_until_the_longer_one_ends(page, tmp_path, clip, sound):
    footage(tmp_path / "a.mp4", clip, fps=24), tone(tmp_path / "a.wav", sound)
    row = {"category": "AVIR/animals", "prompt": "Go on.", "answer": "It barks.", "video": "a.mp4", "audio": "a.wav"}
    page.goto(casewright.import_cases(tmp_path / "ws", write_csv(tmp_path / "t.csv", [row])).gallery.as_uri())
    figure = page.locator(".synced")

    def offset():
        return median(figure.evaluate(OFFSETS))

    figure.get_by_text("Play").click()
    assert offset() < 0.04
    figure.get_by_text("Pause").click()
    figure.get_by_label("Time").fill("0.5")
    for top, condition in ((4000, "video => !video.readyState"), (0, "video => video.currentTime")):
        page.evaluate("top => { document.body.style.height = '5000px'; scrollTo(0, top) }", top)
        until(page, condition, figure.locator("video"))
    assert figure.locator("video").evaluate("video => video.paused && video.currentTime") == 0.5
    figure.get_by_text("Play").click()
    assert offset() < 0.04
    expect(figure.locator("button")).to_have_text("Play")
    expect(figure.locator("output")).to_have_text("2.00 / 2.00 s")

    figure.get_by_label("Loop").check()
    figure.get_by_label("Time").fill("1.7")
    figure.get_by_text("Play").click()
    until(page, "audio => audio.currentTime < 0.5", figure.locator("audio"))
    assert offset() < 0.04
    # The control: with a clip whose speed cannot be corrected, the same measure must fail.
    figure.locator("video").evaluate(
        "v => { v.playbackRate = 0.25; Object.defineProperty(v, 'playbackRate', {set() {}}) }"
    )
    assert offset() > 0.04
