"""Answers that are numbers, and options that look like something other than text."""

import pytest

import casewright
from casewright.audit.options import TableLayout
from casewright.audit.readers.table import read_benchmark
from helpers import write_csv

PETS, BALLS = "The dog barks|The cat meows", "One ball|Three balls"


def read(folder, *rows):
    table = write_csv(folder / "t.csv", [{"prompt": "Which?", "answer": a, "alternatives": b} for a, b in rows])
    cases = read_benchmark(table, TableLayout(), folder).cases
    return [(each.text.answer, *each.text.alternatives) for each in cases]


@pytest.mark.parametrize(
    "rows",
    [
        [("2", BALLS)],
        [("0", "Once|Twice")],
        [("2", "Una pelota|Tres pelotas")],
        [("2", "一个球|三个球"), ("1", "两个球|三个球")],
        [("2", BALLS), ("1", "2 cups|4 cups")],
        [("2", "Left|Right"), ("The dog barks", PETS)],
        [("2", "3|5"), ("1", "4|1")],
    ],
)
def test_a_number_that_can_be_read_in_two_ways_is_refused(tmp_path, rows):
    with pytest.raises(casewright.InputError, match=r"row 2: its answer '\d' is ambiguous.*Add '\d' to the options"):
        read(tmp_path, *rows)


def test_a_number_that_is_offered_or_can_name_no_option_is_the_answer_itself(tmp_path):
    assert read(tmp_path, ("2", f"{BALLS}|2"), ("7", BALLS), ("02", BALLS)) == [
        (answer, "One ball", "Three balls") for answer in ("2", "7", "02")
    ]
    assert read(tmp_path, ("2", "1|3"), ("1", "2|3")) == [("2", "1", "3"), ("1", "2", "3")]


def test_a_table_that_numbers_its_options_does_so_in_every_row(tmp_path):
    found = read(tmp_path, ("0", PETS), ("1", PETS), ("1", BALLS), ("2", "2|4|6"))
    assert [each[0] for each in found] == ["The dog barks", "The cat meows", "Three balls", "6"]


@pytest.mark.parametrize(
    "options",
    [
        "None|NA|007|1.10",
        "[None, NA, 007, 1.10]",
        """["None", 'NA', "007", 1.10, null]""",
        "['None' 'NA' '007'\n '1.10']",
    ],
)
@pytest.mark.parametrize("answer", ["1.10", "D"])
def test_options_stay_as_typed(tmp_path, options, answer):
    assert read(tmp_path, (answer, options)) == [("1.10", "None", "NA", "007")]
