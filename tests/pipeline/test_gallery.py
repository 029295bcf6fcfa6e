import re
import shutil
from collections import Counter

import pytest
from playwright.sync_api import sync_playwright

import casewright
from casewright.pipeline import gallery
from helpers import QUIET_BROWSER, groups, of_suite, submit
from tiny_source import build_tiny

MARKUP = "<img src=x onerror=\"document.title='run'\"> Carry on."


def test_the_gallery_plots_each_axis_and_a_reviewers_does_not(tiny, tmp_path):
    page, cases = (tiny / "gallery.html").read_text(), casewright.list_cases(tiny)
    charts = dict(re.findall(r'<figure id="by-(\w+)">(.*?)</figure>', page, re.DOTALL))
    assert list(charts) == ["suite", "category", *dict(cases[0].scene)]
    for axis in dict(cases[0].scene):
        counts = Counter(getattr(case.scene, axis).replace("_", " ") for case in cases)
        bars = re.findall(r"<span>([\w ]+)</span>.*?width: ([\d.]+)%.*?<span>(\d+)</span>", charts[axis], re.DOTALL)
        assert {name: (float(width), int(count)) for name, width, count in bars} == {
            name: (100 * count / max(counts.values()), count) for name, count in counts.items()
        }
    casewright.write_sheet(tiny, "script-a", tmp_path / "sheet.csv")
    [sheet] = tmp_path.glob("*.html")
    assert 'id="distribution"' not in sheet.read_text()


def test_a_large_gallery_has_pages_that_keep_twins_together(tiny, monkeypatch):
    monkeypatch.setattr(gallery, "PAGE", 3)
    build_tiny(tiny, 12)
    pages = [tiny / "gallery.html", *sorted(tiny.glob("gallery/*.html"))]
    texts, twins = [page.read_text() for page in pages], groups(tiny)
    assert len(pages) == 3 and all(sorted(sum(i in text for i in ids) for text in texts) == [0, 0, 2] for ids in twins)
    for page, text in zip(pages, texts, strict=True):
        assert {page, *((page.parent / link).resolve() for link in re.findall(r'href="(.*?html)"', text))} == {*pages}
    submit(tiny, "script-a", {ids[0]: {"decision": "reject"} for ids in twins[:4]})
    casewright.write_gallery(tiny)
    assert list(tiny.glob("gallery/*")) == []


@pytest.mark.slow
def test_in_a_browser_twins_stand_side_by_side_and_their_media_play(demo, tmp_path):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    submit(demo, "script-a", {of_suite(demo, "VDR")[0].id: {"decision": "revise", "new_prompt": MARKUP}})
    alone = shutil.copy(casewright.write_gallery(demo), tmp_path / "alone.html")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER).new_page()
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(alone.as_uri())

        assert page.locator("article").count() == 19
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
        assert page.get_by_text(MARKUP, exact=True).count() == 1
        for suite in ("MSR", "ADR", "VDR", "AVIR"):
            boxes = [page.locator(f"#{case.id}").bounding_box() for case in of_suite(demo, suite)]
            assert len({box["y"] for box in boxes}) == 1
            assert len({box["x"] for box in boxes}) == len(boxes)
        page.click("h1")  # a browser plays sound only after a gesture
        for suite in ("ADR", "VDR", "AVIR"):
            players = page.locator(f"#{of_suite(demo, suite)[0].id} :is(video, audio)")
            players.first.scroll_into_view_if_needed()
            players.first.evaluate("player => player.play()")  # AVIR's sound must follow its video unasked
            for player in players.element_handles():
                page.wait_for_function("player => player.currentTime > 0.5", arg=player)
                assert player.evaluate(
                    "player => player.webkitVideoDecodedByteCount || player.webkitAudioDecodedByteCount"
                )
        assert [url for url in fetched if not url.startswith("data:")] == [alone.as_uri()]
