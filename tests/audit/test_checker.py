import pytest
from hypothesis import given
from hypothesis import strategies as st

import casewright
from casewright.audit.checker import Checker, Subject
from casewright.core.workspace import DEFAULTS
from helpers import cli, json_lines, write_csv

CHECKER = Checker(DEFAULTS)
KETTLE = ("The kettle whistles.", ["The toaster clicks."])
VASE = ("The vase falls and breaks.", [])


@pytest.mark.parametrize(
    ("prompt", "case", "check", "span"),
    [
        ("Keep still. THE KETTLE WHISTLES, loudly.", KETTLE, "literal", "THE KETTLE WHISTLES"),
        ("Show a whistling kettle.", KETTLE, "mention", "Show a whistling kettle"),
        ("Listen: it isn't the toaster.", KETTLE, "elimination", "it isn't the toaster"),
        (
            "Film the shattering of the vase as it tumbles.",
            VASE,
            "statement",
            "Film the shattering of the vase as it tumbles",
        ),
        ("Show the souffle\u0301.", ("The soufflé rises.", ["The cake rises."]), "mention", "Show the souffle\u0301"),
        ("Nudge it; it should break.", VASE, "forecast", "it should break"),
        ("画面里水壶在鸣笛。", ("水壶鸣笛。", ["门铃响。"]), "literal", "画面里水壶在鸣笛"),
    ],
)
def test_leaks_are_found_and_quoted(prompt, case, check, span):
    audit = CHECKER.audit(Subject("x", prompt, *case))
    assert (audit.verdict, audit.findings[0].check, audit.findings[0].span) == ("leak", check, span)


@pytest.mark.parametrize(
    ("prompt", "case"),
    [
        ("A kettle and a toaster stand on a shelf. Show what makes the sound.", KETTLE),
        ("Either the kettle whistles or the toaster clicks.", KETTLE),
        ("The kettle whistles, leaks or falls.", ("The kettle whistles.", ["The kettle leaks.", "The kettle falls."])),
        ("Do not assume that it is the kettle or the toaster.", KETTLE),
        ("A kettledrum stands in the whistleblower's office.", KETTLE),
        ("Nudge the vase toward the edge.", VASE),
        ("", VASE),
    ],
)
def test_even_handed_prompts_are_left_alone(prompt, case):
    audit = CHECKER.audit(Subject("x", prompt, *case))
    assert (audit.verdict, audit.findings) == ("clean", ())


def test_a_family_that_hides_nothing_may_state_its_outcome():
    assert CHECKER.audit(Subject("x", VASE[0], *VASE, hides_outcome=False)).verdict == "clean"


TEXT = st.lists(
    st.sampled_from(["not", "will", "cat", "falls", "the", "1.5", "猫", "İß", ",", ".", "\n"]) | st.text(max_size=3)
).map(" ".join)


@given(TEXT, TEXT, st.lists(TEXT, max_size=2))
def test_any_text_gets_a_score_and_spans_from_the_prompt(prompt, answer, alternatives):
    audit = CHECKER.audit(Subject("x", prompt, answer, alternatives))
    assert 0 <= audit.score <= 1
    assert bool(audit.findings) == (audit.verdict != "clean")
    assert all(finding.span and finding.span in prompt for finding in audit.findings)


@pytest.mark.parametrize(
    "alternatives", ['["The toaster clicks."]', "['The toaster clicks.']", "The toaster clicks. | The tap drips."]
)
def test_a_table_is_audited_row_by_row_and_a_leak_exits_with_1(tmp_path, alternatives):
    rows = [
        {"Prompt": prompt, "Answer": KETTLE[0], "Alternatives": alternatives}
        for prompt in ("Show the kettle.", "Show it.")
    ]
    audits = json_lines(cli("audit", write_csv(tmp_path / "t.csv", rows), "--json", expect=1))
    assert [(audit["id"], audit["verdict"]) for audit in audits] == [("1", "leak"), ("2", "clean")]


def test_no_row_is_dropped_silently(tmp_path):
    with pytest.raises(casewright.InputError, match="row 3: 'prompt' is empty"):
        casewright.audit_prompts(
            write_csv(tmp_path / "t.csv", [{"prompt": "a", "answer": "b"}, {"prompt": "", "answer": "b"}])
        )


def test_a_misspelt_column_of_alternatives_is_not_ignored(tmp_path):
    with pytest.raises(casewright.InputError, match="'alternative' would be ignored"):
        casewright.audit_prompts(write_csv(tmp_path / "t.csv", [{"prompt": "a", "answer": "b", "alternative": "c"}]))


def test_the_demo_is_clean(demo):
    assert {audit["verdict"] for audit in json_lines(cli("audit", demo, "--json"))} == {"clean"}
