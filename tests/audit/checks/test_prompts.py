"""The wrong-answer control, and the choice of the sentence model."""

import pytest

import casewright
from casewright.audit.checks import prompts
from casewright.audit.options import TableLayout
from casewright.audit.readers.table import read_benchmark
from helpers import cli, write_csv

PETS = {"answer": "The dog barks.", "alternatives": "The cat meows."}


def table(tmp_path, *texts, outcomes=PETS):
    return write_csv(tmp_path / "t.csv", [{"prompt": text} | outcomes for text in texts])


def report(path, **options):
    return casewright.audit_benchmark(path, skip=["shortcuts", "duplicates"], **options)


def test_the_control_counts_prompts_that_point_to_a_wrong_option(tmp_path):
    path = table(tmp_path, "Show the dog barking.", "Let the hound bark.", "Show the cat meowing.", "Go on.", "Собака.")
    control = report(path).control
    assert (control.cases, control.leaks, control.true_leaks) == (4, 1, 2)


def test_the_summary_shows_the_control(tmp_path):
    done = cli(
        "audit", table(tmp_path, "Show the cat meowing.", "Go on."), "--skip", "shortcuts", "--skip", "duplicates"
    )
    assert "Control: " in done.stdout and "1 of 2" in done.stdout


def test_a_large_set_is_sampled_and_one_without_alternatives_has_no_control(tmp_path, monkeypatch):
    monkeypatch.setattr(prompts, "CONTROL_CASES", 3)
    assert report(table(tmp_path, *["Go on."] * 5)).control.cases == 3
    assert report(table(tmp_path, "Go on.", outcomes={"answer": "The dog barks."})).control is None


@pytest.mark.parametrize(
    ("options", "tiers", "complete"),
    [
        ({}, ("words", "entailment"), True),
        ({"entailment": True}, ("words", "entailment"), True),
        ({"only": ["entailment"]}, ("entailment",), False),
        ({"skip": ["entailment"]}, ("words",), False),
        ({"skip": ["paraphrase"]}, ("words",), False),
        ({"skip": ["paraphrase"], "entailment": True}, ("words", "entailment"), False),
    ],
)
def test_the_sentence_model_runs_unless_it_or_downloads_are_skipped(tmp_path, options, tiers, complete):
    [audit] = casewright.audit_prompts(table(tmp_path, "Show the dog as it barks."), **options)
    assert (audit.verdict, audit.tiers, audit.complete) == ("leak", tiers, complete)


def test_a_row_with_no_answer_is_never_clean(tmp_path):
    rows = [{"prompt": "Go on.", "answer": answer} for answer in ("The dog barks.", "")]
    audits = casewright.audit_prompts(write_csv(tmp_path / "t.csv", rows))
    assert [audit.verdict for audit in audits] == ["clean", "unchecked"]


def lettered(tmp_path, rows):
    options = {"A": "a cup", "B": "a pen", "C": "a hat"}
    path = write_csv(tmp_path / "t.csv", [{"question": text, **options, "answer": key} for text, key in rows])
    return [audit.verdict for audit in casewright.audit_prompts(path, only=["literal"])]


def test_a_prompt_that_names_the_right_option_leaks(tmp_path):
    named = [
        ("Which? (Answer: B)", "B"),
        ("The correct answer is C.", "C"),
        ("Pick the first option.", "A"),
        ("答案：B", "B"),
    ]
    fair = [("Which? Answer: A, B or C.", "A"), ("Which? Answer: C", "A")]
    assert lettered(tmp_path, named + fair) == ["leak"] * 4 + ["clean"] * 2


def test_an_example_of_the_replys_format_does_not(tmp_path):
    assert lettered(tmp_path, [("Which? Reply like this. Answer: A", key) for key in "AAAB"]) == ["clean"] * 4


def test_a_full_width_bar_separates_alternatives(tmp_path):
    path = table(
        tmp_path, "Not the cat, nor the hen.", outcomes=PETS | {"alternatives": "The cat meows.｜The hen clucks."}
    )
    assert read_benchmark(path, TableLayout(), tmp_path).cases[0].text.alternatives == (
        "The cat meows.",
        "The hen clucks.",
    )
