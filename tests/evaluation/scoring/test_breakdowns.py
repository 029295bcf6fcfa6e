"""`--by` and `--where` on tables, and suites that no definition has."""

import pytest

import casewright
from score_tables import choices, skill_scores, verdicts

LEVELS = ("hard", "Easy", "easy", "", "medium", "hard")
ROWS = verdicts("m", [0, 1, 1, 1, 0, 1], difficulty=LEVELS.__getitem__, offset=lambda at: (10, -1, 1)[at % 3])


def test_a_tables_extra_columns_break_its_scores_down(scored, tmp_path):
    [result] = scored(ROWS, by=["Difficulty", "offset"], report=tmp_path / "page.html").results
    figures = [(name, each.value, each.cases) for name, each in result.by["difficulty"].items()]
    assert figures == [("easy", 1, 2), ("medium", 0, 1), ("hard", 0.5, 2), ("(none)", 1, 1)]
    assert list(result.by["offset"]) == ["-1", "1", "10"] and result.by["offset"]["1"].low < 1
    assert "By difficulty" in (tmp_path / "page.html").read_text()


def test_where_takes_any_value_of_a_column_and_every_column(scored):
    def ids(**where):
        return list(scored(ROWS, choices("m", "n", "AB"), where=where).results[0].cases)

    assert ids(difficulty=["HARD", "medium"]) == ["c000", "c004", "c005"]
    assert (ids(difficulty="hard", offset=1), ids(difficulty="")) == (["c005"], ["c003"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"by": "dificulty"}, "--by: .*Did you mean 'difficulty'"),
        ({"by": "note"}, "c000 has both 'first' and 'second'"),
        ({"where": {"difficulty": "hardd"}}, "Did you mean 'hard'"),
        ({"where": {"difficulty": "medium", "offset": "1"}}, "no case has difficulty medium and offset 1"),
    ],
)
def test_a_column_or_value_that_cannot_be_used_is_named(scored, options, message):
    notes = verdicts("a", [1], note="first") + verdicts("b", [1], note="second")
    assert scored(ROWS, notes).results
    with pytest.raises(casewright.InputError, match=message):
        scored(ROWS, notes, **options)


def test_a_table_can_name_any_suite(scored):
    named = verdicts("m", [1, 0, 1, 1], suite=("My_Suite", "my suite", "adr", "ADRR").__getitem__)
    walks = [row | {"case_id": "w"} for row in skill_scores("m", [0.5], suite="walks")]
    scores = scored(named, walks)
    assert {name: each.cases for name, each in scores.results[1].suites.items()} == {"ADR": 1, "ADRR": 1, "My_Suite": 2}
    assert "'ADRR' is counted as a suite of its own. If it is ADR, correct it." in scores.warnings
    assert scores.results[0].unvalidated == ("walks",)


def test_a_value_stays_text_on_the_page(scored, tmp_path):
    scored(verdicts("m", [1], suite="<i>s", **{"<u>": "<img src=x>"}), by="<u>", report=tmp_path / "page.html")
    assert not any(tag in (tmp_path / "page.html").read_text() for tag in ("<img src=x", "<u>", "<i>s"))
