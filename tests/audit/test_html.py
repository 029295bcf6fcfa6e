import shutil

import pytest
from playwright.sync_api import sync_playwright

import casewright
from casewright.audit.benchmark import AuditCase
from casewright.audit.html import render_page
from casewright.audit.leaks.checker import PromptCase
from casewright.audit.report import AuditReport, Control
from casewright.workspace.records.audit import Audit
from helpers import QUIET_BROWSER, write_csv

MARKUP = "<img src=x onerror=\"document.title='run'\">"


def page_of(alternatives, control):
    audit = Audit(id="1", verdict="clean", score=0, findings=(), complete=True, fingerprint="")
    report = AuditReport(target="t", tiers=(), checks=(), audits=(audit,), control=control)
    return render_page(report, [AuditCase(PromptCase("1", "Go on.", "It barks.", alternatives))]).decode()


def test_the_control_is_shown_or_its_absence_is_explained():
    shown = page_of(["It meows."], Control(cases=200, leaks=1, unsure=4, true_leaks=30, true_unsure=10))
    assert shown.index("30 (15.0%)") < shown.index("A wrong option") < shown.index("1 (0.5%)")
    assert "no control here" in page_of([], None)
    assert "no control here" not in shown + page_of(["It meows."], None)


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
