import re
from collections import Counter

import pytest

import casewright
from casewright.review.gallery import api
from helpers import by_id, groups, set_policy, sql, submit


def statuses(root):
    page = casewright.write_gallery(root).read_text("utf-8")
    return dict(re.findall(r'<article id="(.+?)">.*?class="status (\w+)"', page, re.DOTALL))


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


def test_the_statuses_follow_the_review_and_the_policy(reviewed):
    assert set(statuses(reviewed).values()) == {"finished"}
    set_policy(reviewed, rounds=11)
    assert set(statuses(reviewed).values()) == {"in_review"}
    submit(reviewed, "script-a", {(case_id := groups(reviewed)[0][0]): {"decision": "revise"}})
    expected = {name: case.status for name, case in by_id(reviewed).items()}
    assert statuses(reviewed) == expected and expected[case_id] == "needs_revision"
    casewright.close_round(reviewed)
    assert statuses(reviewed) == {name: case.status for name, case in by_id(reviewed).items()} != expected


def test_an_objection_that_is_held_does_not_show(tiny):
    set_policy(tiny, verdicts_per_case=2)
    submit(tiny, "script-a", {groups(tiny)[0][0]: {"decision": "revise"}})
    assert set(statuses(tiny).values()) == {"in_review"}


def test_a_broken_log_gives_no_status(reviewed):
    sql(reviewed, "DELETE FROM log WHERE seq = 2")
    assert set(statuses(reviewed).values()) == {"unknown"}


@pytest.mark.parametrize("limit", ["EMBEDDED_CASES", "EMBEDDED_BYTES"])
def test_a_large_gallery_links_to_its_media_and_a_sheets_never_does(tiny, tmp_path, monkeypatch, limit):
    assert (tiny / "gallery.html").read_text("utf-8").count(";base64,") == 6
    monkeypatch.setattr(api, limit, -1)
    (tiny / "gallery.html").unlink()
    page = casewright.write_gallery(tiny).read_text("utf-8")
    assert ";base64," not in page
    assert [(tiny / name).is_file() for name in re.findall(r'data-file="(.+?)"', page)] == [True] * 6
    sheet = casewright.write_sheet(tiny, "script-a", tmp_path / "s.csv")
    assert sheet.gallery.read_text("utf-8").count(";base64,") == 6
