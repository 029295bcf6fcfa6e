"""The score report: each figure opens to the cases that it rests on. Every verdict and choice is scripted."""

import json
import re
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest
from playwright.sync_api import expect

import casewright
from score_tables import choices, skill_scores, verdicts
from videos import GOOD, evaluated, showing, turning

LINK = re.compile(r'<a href="#(\w+)">(.*?)</a>')
MARKUP = "</script><img src=x onerror=alert(1)><!-- {{ 7 * 7 }}"


def every_kind_of_figure(count):
    """Tables that give each section of the report, for two models."""
    rng = np.random.default_rng(0)
    about = {
        "suite": lambda at: ("ADR", "VDR")[at // 2 % 2],
        "category": lambda at: ("music", "alerts")[at // 4 % 2],
        "twin_group": lambda at: f"g{at // 2}",
        "source": lambda at: ("real", "sim")[at // 8 % 2],
    }
    panels = [(f"r{n}", "scripted", 1) for n in range(3)] + [("vlm", "model", n) for n in (1, 2, 3)]
    rated = []
    for model, ablation, share, cases in (("p", "", 0.9, count), ("q", "", 0.3, count - 2), ("p", "no_audio", 0.5, 8)):
        for rater, kind, repeat in panels:
            rows = verdicts(model, rng.random(cases) < share, rater, kind=kind, repeat=repeat, **about)
            for row in rows:
                failure = "" if row["success"] else rng.choice(["wrong_evidence", "incomplete_event"])
                rated.append(row | {"ablation": ablation, "failure": failure})
    skills = [
        row | {"case_id": f"a{row['case_id']}", "family": ("drift", "return")[at // 2 % 2]}
        for model in "pq"
        for at, row in enumerate(skill_scores(model, rng.random(6).round(2)))
    ]
    return rated, skills, choices("p", "q", rng.choice(["A", "A", "B", "tie"], count - 2))


class Report:
    def __init__(self, path):
        text = Path(path).read_text()
        self.tables = text.partition("</style>")[2].partition("<dialog")[0]
        self.data = json.loads(re.search(r'id="data">(.*?)</script>', text)[1])
        self.links = [(name, re.sub("<.*?>", "", words)) for name, words in LINK.findall(self.tables)]

    def figure(self, title):
        """What the page prints for the figure with this title, and its rows."""
        [name] = (name for name, each in self.data["lists"].items() if each["title"] == title)
        fields = ("label", "note", "value", "number", "group")
        rows = [dict(zip(fields, self.data["rows"][at], strict=False)) for at in self.data["lists"][name]["rows"]]
        return [words for link, words in self.links if link == name], rows


def unlinked_figures(html):
    """Numbers in table cells that are no link. Intervals and counts of cases belong to the figure above them."""
    tables = " ".join(re.findall(r"<table>.*?</table>", html, re.DOTALL))
    return re.findall(r"\d[\d.]*", re.sub(r"(?s)<a .*?</a>|<small>.*?</small>|<.*?>", " ", tables))


def test_every_figure_opens_to_the_rows_that_give_it(scored, tmp_path):
    done = scored(*every_kind_of_figure(32), report=tmp_path / "report.html")
    assert all((done.leaderboards, done.agreement, done.ablations, done.sources, done.choices, done.validation))
    report = Report(done.report)
    assert unlinked_figures(report.tables) == [] and {name for name, _ in report.links} == set(report.data["lists"])
    assert unlinked_figures(LINK.sub(r"\2", report.tables))

    def mean(rows):
        return fmean(row["number"] for row in rows)

    rates = [(name, words) for name, words in report.links if words.endswith("%")]
    titles = [title for name, _ in rates if "spread" not in (title := report.data["lists"][name]["title"])]
    assert len(titles) > 50
    for title in titles:
        printed, rows = report.figure(title)
        assert set(printed) == {f"{mean(rows):.1%}"}, title

    own = "omni-modal, by scripted raters"
    assert len(report.figure(f"p, {own}: cases that were judged for every model")[1]) == 30
    assert len(report.figure(f"p, {own}: groups with every twin right")[1]) == 16
    printed, rows = report.figure(f"q, {own}: failures of the kind undecided")
    assert printed == [str(len(rows))] and {row["value"] for row in rows} == {"failure: kind undecided"}
    printed, rows = report.figure(f"p (no audio), {own}: change in ADR")
    assert printed == [f"{100 * mean(rows):+.1f}".replace("-", "−")]
    printed, rows = report.figure("p, agentic, by skill scores: drift")
    assert printed == [f"{mean(rows):.3f}"] and len(rows) == 3
    assert len(report.figure("A/B choices by scripted raters: q")[1]) == 30

    compared = "judge vlm against scripted raters: choices in ADR"
    printed, rows = report.figure(f"{compared} that were no tie")
    assert printed == [f"{fmean(row['value'] == 'agrees' for row in rows):.2f}"]
    (count, _, brier), rows = report.figure(compared)
    assert (count, brier) == (str(len(rows)), f"{mean(rows):.3f}")


@pytest.mark.slow
def test_a_figure_opens_down_to_its_reasons_and_every_cited_frame(judged, service, page):
    cited = [1, 2, 3, 5, 6, 8, 9]
    service.amend = lambda call, fields: "reason" in fields and fields.update(reason=MARKUP, frames=cited)
    evaluated(judged, GOOD | {"mug": turning(0, 0, 1, 1, 2) + showing()}, MARKUP.replace("/", ""))
    page.goto(Path(casewright.score(judged, "v0").report).as_uri())
    page.click("td.figure a >> nth=-2")
    page.click("summary:has-text('mug')")
    page.click("summary:has-text('intentional change')")
    evidence = page.locator(".evidence", has_text="final_state")
    expect(evidence).to_contain_text(MARKUP)
    assert [each.get_attribute("alt") for each in evidence.locator("img").all()] == [f"Frame {n}" for n in cited]
    expect(evidence.locator("img").last).to_have_js_property("naturalWidth", 9 * 320)
    page.wait_for_function("() => document.querySelector('video').readyState")
    assert page.locator("img[src=x]").count() == 0

    for sheet in (judged / "media").rglob("*.jpg"):
        sheet.unlink()
    page.reload()
    page.click("summary:has-text('mug')")
    expect(page.locator(".frames").first).to_contain_text("did not load")


@pytest.mark.slow
def test_a_thousand_cases_are_listed_a_page_at_a_time(scored, tmp_path, page):
    done = scored(*every_kind_of_figure(1000), report=tmp_path / "report.html")
    page.goto(Path(done.report).as_uri())
    assert page.evaluate("document.querySelectorAll('*').length") < 2000
    opened = page.evaluate("""async () => {
        const counts = [];
        for (const link of new Set([...document.links].map((each) => each.hash))) {
            await new Promise((done) => {
                addEventListener("hashchange", done, { once: true });
                location.replace(link);
            });
            counts.push(document.querySelectorAll("dialog[open] .row").length);
        }
        return counts;
    }""")
    assert len(opened) > 100 and max(opened) == 50 and opened.count(0) <= 2
    page.keyboard.press("Escape")

    page.click("h2:text('Omni-modal, by scripted raters') + section td.figure a")
    expect(page.locator("output")).to_have_text("1 to 50 of 1000")
    page.click("text=Next")
    expect(page.locator(".row").first).to_contain_text("c050")
    page.select_option("[aria-label=Show]", "failure")
    result = next(each for each in done.results if (each.panel, each.model) == ("scripted raters", "p"))
    expect(page.locator("output")).to_contain_text(f"of {sum(result.failures.values())}")
    page.reload()
    page.fill("input", "C999")
    page.click(".row summary")
    expect(page.locator(".row li")).to_have_count(3)
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
