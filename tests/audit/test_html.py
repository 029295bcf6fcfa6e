import shutil

import pytest
from playwright.sync_api import sync_playwright

import casewright
from helpers import QUIET_BROWSER, write_csv

MARKUP = "<img src=x onerror=\"document.title='run'\">"


@pytest.mark.slow
def test_in_a_browser_the_spans_are_highlighted_and_text_stays_text(tmp_path):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    row = {"id": MARKUP, "answer": "The cat meows.", "alternatives": f"The dog barks.|{MARKUP}"}
    table = write_csv(tmp_path / "t.csv", [row | {"prompt": "A category <b>{{ 1 + 1 }}</b>: show the cat."}])
    casewright.audit_benchmark(table, reports=[report := tmp_path / "audit.html"])
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER).new_page()
        page.goto(report.as_uri())
        assert page.locator(".prompt").inner_html().endswith("{{ 1 + 1 }}&lt;/b&gt;: show the <mark>cat</mark>.")
        assert page.locator("mark").count() == 1
        assert (page.locator("img").count(), page.get_by_text(MARKUP, exact=True).count()) == (0, 2)
