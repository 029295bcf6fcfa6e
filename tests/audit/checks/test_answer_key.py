"""Faults of a table's options and answers."""

import json

import pytest

import casewright
from helpers import cli

SOUND = [
    {"question": "What rolls off?", "options": ["the cork", "the lime", "None"], "answer": "B", "video_id": "v1"},
    {"question": "What cracks?", "options": ["the bowl", "the cup"], "answer": "A", "video_id": "v1"},
]
ROW = {"question": "What tips over?", "options": ["the jug", "the tin"], "answer": "A", "video_id": "v2"}


def table(folder, rows):
    (path := folder / "t.json").write_text(json.dumps(rows))
    return path


def faults(folder, *rows, beside=SOUND):
    report = casewright.audit_benchmark(table(folder, [*rows, *beside]), only=["answer_key"])
    assert not report.leaks
    return [(audit.id, finding.reason) for audit in report.key_faults for finding in audit.findings]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"options": ["the jug", "the tin", "The jug."]}, "the right option 'the jug' is listed twice"),
        ({"options": ["the jug", "the tin", "the tin"]}, "the option 'the tin' is listed twice"),
        ({"options": ["the jug", " ", "the tin"]}, "option 2 is empty"),
        ({"options": "['the jug', nan, 'the tin']"}, "option 2 is empty"),
        ({"options": "the jug||the tin"}, "option 2 is empty"),
        ({"options": ["A. the jug", "B. nan"]}, "option 2 is 'nan', which stands for a missing value"),
        ({"options": ["A. the jug", "B. the tin", "B. the cup"]}, "the options' labels are A, B, B"),
        ({"options": "A. the jug | B. the tin | D. the cup"}, "the options' labels are A, B, D"),
        ({"options": ["the jug"]}, "the answer is the only option"),
        ({"options": []}, "the answer is 'A', but the row has no options"),
        ({"answer": "the mirror"}, "the answer 'the mirror' is not among the options"),
        ({"answer": "E"}, "the answer 'E' names none of the 2 options"),
        ({"answer": "BB"}, "the answer 'BB' names none of the 2 options"),
        ({"answer": "A. the tin"}, "the label and the text of the answer 'A. the tin' name different options"),
    ],
)
def test_a_fault_is_found_in_its_row_alone(tmp_path, change, reason):
    assert faults(tmp_path, ROW | change) == [("1", reason)]


def test_alternatives_need_not_offer_the_answer_unless_most_rows_do(tmp_path):
    rows = [{"prompt": "Which?", "answer": answer, "alternatives": "a jug|a tin"} for answer in ("a cup", "a jug")]
    assert faults(tmp_path, rows[0], *rows, beside=[]) == []
    assert faults(tmp_path, *rows, rows[1], beside=[]) == [("1", "the answer 'a cup' is not among the options")]


def test_a_negative_caption_must_differ(tmp_path):
    assert faults(
        tmp_path, {"caption": "A cat.", "foil": "a cat"}, beside=[{"caption": "A cat.", "foil": "A dog."}]
    ) == [("1", "the answer 'A cat.' is also listed as a wrong option")]


def test_two_columns_of_answers_must_agree(tmp_path):
    rows = [ROW | {"question": f"At {at}?", "answer_idx": 0} for at in range(10)]
    assert faults(tmp_path, ROW | {"answer_idx": 1}, beside=rows) == [
        ("1", "'answer' and 'answer_idx' name different options")
    ]


def test_one_question_has_one_answer_on_the_same_media(tmp_path):
    other = ROW | {"answer": "B"}
    assert faults(tmp_path, ROW, other) == [
        ("1", "2 asks the same about the same media, and its answer is 'the tin'"),
        ("2", "1 asks the same about the same media, and its answer is 'the jug'"),
    ]
    assert (
        len(faults(tmp_path, *({"prompt": "Who?", "answer": a, "image": "1.png"} for a in ("Al", "Bo")), beside=[]))
        == 2
    )
    for change in ({"video_id": "v3"}, {"start": 4}, {"options": ["the tin", "the jug"]}, {"options": ["a", "a cup"]}):
        assert faults(tmp_path, ROW, other | change) == []
    assert faults(tmp_path, ROW | {"video_id": ""}, other | {"video_id": ""}) == []


def test_faults_are_shown_with_the_reading_and_fail_only_a_strict_audit(tmp_path):
    words = ("audit", table(tmp_path, [ROW | {"answer": "E"}, *SOUND]), "--only", "answer_key")
    printed = cli(*words, "--report", tmp_path / "r.html", "--report", tmp_path / "r.json").stdout
    for text in (printed, (tmp_path / "r.html").read_text()):
        assert all(each in text for each in ("names none of the 2", "faulty answer key", "as prompt: question"))
    reading = json.loads((tmp_path / "r.json").read_text())["reading"]
    assert (reading["columns"]["options"], reading["answers"]) == (["options"], {"letters": 3})
    cli(*words, "--strict", expect=1)
