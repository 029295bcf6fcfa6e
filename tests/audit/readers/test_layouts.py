"""Benchmarks' files in the layouts that their authors ship."""

import base64
import io
import json
import os
from pathlib import Path

import pytest
from PIL import Image

import casewright
from casewright.audit.options import TableLayout
from casewright.audit.readers.table import read_benchmark

ASK, OPTIONS = "What tips over?", ["the jug", "the tin", "the vase"]
LABELLED = ["A. the jug", "B. the tin", "C. the vase"]
RIGHT = [("the jug", 0), ("the vase", 2)]


def read(folder, content, name="t.json", **layout):
    (path := folder / name).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return read_benchmark(path, TableLayout(**layout), folder)


def keys(benchmark):
    return [(case.text.answer, case.answer_index) for case in benchmark.cases]


def asked(*answers, **more):
    return [{"question": ASK, "options": OPTIONS, "answer": answer, **more} for answer in answers or "AC"]


ONE, TWO = asked()


@pytest.mark.parametrize(
    ("document", "ids", "pattern"),
    [
        ({"q7": ONE, "q9": TWO}, ["q7", "q9"], "*"),
        ({"description": "A set.", "version": 2, "data": [ONE, TWO]}, ["1", "2"], "data[*]"),
        ([{"id": "v", "questions": [ONE]}, {"id": "w", "questions": [TWO]}], ["0/0", "1/0"], "[*].questions[*]"),
        ({"v": {"speed": [ONE]}, "w": {"order": [TWO]}}, ["v/speed/0", "w/order/0"], "*.*[*]"),
        ({v: {"qa": [q | {"id": 0}]} for v, q in (("v", ONE), ("w", TWO))}, ["v/0", "w/0"], "*.qa[*]"),
        ({"v": {"caption": "A shelf.", "task0": ONE, "task1": TWO}}, ["task0", "task1"], "v.*"),
    ],
)
def test_rows_are_found_in_keyed_and_nested_json(tmp_path, document, ids, pattern):
    found = read(tmp_path, document)
    assert ([case.text.id for case in found.cases], keys(found)) == (ids, RIGHT)
    assert found.reading.format == f"JSON, at {pattern}"


@pytest.mark.parametrize("name", ["t.jsonl", "t.json"])
def test_questions_get_what_their_video_states(tmp_path, name):
    videos = [{"video": f"{at}.mp4", "meta": {"room": at}, "qa": [q]} for at, q in enumerate(asked())]
    cases = read(tmp_path, "\n".join(map(json.dumps, [*videos, {"video": "2.mp4", "qa": []}])), name).cases
    assert [(case.media["video"].name, case.metadata) for case in cases] == [
        ("0.mp4", {"meta.room": "0"}),
        ("1.mp4", {"meta.room": "1"}),
    ]


@pytest.mark.parametrize(
    ("row", "column", "answers"),
    [
        ({"Question": ASK, "Choice": LABELLED}, "Answer", ["A", "C"]),
        ({"q": ASK, "a0": "the jug", "a1": "the tin", "a2": "the vase"}, "answer_idx", [0, 2]),
        ({"query": ASK, "candidates": OPTIONS}, "label", [1, 3]),
        ({"question": ASK, "choices": {"text": OPTIONS, "label": list("ABC")}}, "answerKey", ["A", "C"]),
        ({"question": ASK, "choices": [{"choice": each} for each in OPTIONS]}, "gt", ["the jug", "The vase."]),
        ({"question": ASK, "options": "the jug, the tin, the vase"}, "answer", ["the jug", "the vase"]),
        ({"question": ASK, "options": "(a) the jug, (b) the tin, (c) the vase"}, "answer", ["(a)", "(c)"]),
        ({"question": ASK, "options": "A.the jug\nB.the tin\nC.the vase"}, "answers", [["A"], ["C"]]),
        (
            {"question": ASK, "option1": "the jug", "option2": "x", "option3": "the vase"},
            "gold",
            ["option1", "option3"],
        ),
        ({"question": "\n".join([ASK, *LABELLED])}, "answer", ["A. the jug", "C. the vase"]),
        ({"question": "\n".join([ASK, *LABELLED]), "options": OPTIONS}, "answer", ["Option A", "Answer: C"]),
        ({"question": "\n".join([ASK, *LABELLED]), "options": list("ABC")}, "answer", ["A", "C"]),
        ({"question": f"{ASK} (A) the jug (B) the tin (C) the vase"}, "answer", ["the jug", "the vase"]),
    ],
)
def test_usual_names_options_and_answers_need_no_settings(tmp_path, row, column, answers):
    found = read(tmp_path, [row | {column: answer} for answer in answers])
    assert keys(found) == RIGHT
    assert [(case.text.prompt, case.key_faults, case.metadata) for case in found.cases] == [(ASK, [], {})] * 2


@pytest.mark.parametrize(
    ("prompt", "answer", "options"),
    [
        ("Who follows A. Lincoln?\nA. B. King\nB. C. Darwin\nReply with a letter.", "B", ["B. King", "C. Darwin"]),
        ("Is it (a) red or (b) blue?", "(b)", ["red", "blue"]),
        ("Which? A. red. B. blue. Answer with a letter.", "B", ["red.", "blue."]),
        ("Which?\nCaption 1: It rises.\nCaption 2: It sinks.", "Caption 2: It sinks.", ["It rises.", "It sinks."]),
        ("哪个？A、红色 B、蓝色", "B", ["红色", "蓝色"]),
        ("Order these: (1) a knock (2) a bark", "2", []),
        ("A: Hello. B: Go away. How does B feel?", "angry", []),
    ],
)
def test_options_inside_a_prompt_are_told_from_its_other_lists(tmp_path, prompt, answer, options):
    assert list(read(tmp_path, [{"prompt": prompt, "answer": answer}]).questions[0].options.texts) == options


def test_options_that_look_like_labels_stay_whole(tmp_path):
    for options, answer in ((["G", "A", "D"], "A"), (["A:min", "B:min"], "B:min"), (["1.5 m", "2.5 m"], "2.5 m")):
        assert keys(read(tmp_path, asked(answer, options=options))) == [(answer, 1)]
    assert keys(read(tmp_path, [*asked(), *asked("A", options=["G", "A", "D"])]))[2] == ("G", 0)


def test_a_letter_follows_its_label_and_not_its_place(tmp_path):
    assert keys(read(tmp_path, asked("C", options=["A. the", "jug", "B. the tin", "C. the vase"]))) == [("the vase", 3)]
    assert keys(read(tmp_path, asked("C", options={"A": "the jug", "C": "the vase"}))) == [("the vase", 1)]
    assert keys(read(tmp_path, "question,A,B,C,answer\nWhich?,the jug,,the vase,C", "t.csv")) == [("the vase", 2)]


def test_several_right_options_are_read_where_a_table_has_such_questions(tmp_path):
    [first, _, _] = read(tmp_path, asked("A, C", "AB", "B")).cases
    assert (first.text.answer, first.text.alternatives, first.key_faults) == ("the jug; the vase", ("the tin",), [])


def test_numbers_that_fit_both_ways_are_read_as_the_user_says(tmp_path):
    rows = [*asked(1, options=["3", "1", "2"]), *asked(2, options=["4", "6", "5"])]
    with pytest.raises(casewright.InputError, match=r"row 2: its answer '2' is ambiguous.*--numeric-answers"):
        read(tmp_path, rows)
    answers = {style: keys(read(tmp_path, rows, numeric_answers=style)) for style in ("text", "from-0", "from-1")}
    assert answers == {"text": [("1", 1), ("2", None)], "from-0": [("1", 1), ("5", 2)], "from-1": [("3", 0), ("6", 1)]}


def test_many_counts_show_whether_they_number_their_options(tmp_path):
    rows = [row for at in range(12) for row in asked(at % 3, options=["Twice", "5 times", "Four times"])]
    assert keys(read(tmp_path, rows))[:3] == [("Twice", 0), ("5 times", 1), ("Four times", 2)]
    with pytest.raises(casewright.InputError, match="is ambiguous"):
        read(tmp_path, [row | {"options": ["Twice", "Once", "Zero times"]} for row in rows])


def test_a_placeholder_is_an_answer_where_answers_are_texts(tmp_path):
    rows = [{"prompt": ASK, "answer": answer, "alternatives": "a jug|a tin"} for answer in ("unknown", "a cup")]
    assert keys(read(tmp_path, rows)) == [("unknown", None), ("a cup", None)]
    inline = [{"prompt": "\n".join([ASK, *LABELLED]), "answer": answer} for answer in ("NA", "NA", "C")]
    assert keys(read(tmp_path, inline)) == [("", None), ("", None), RIGHT[1]]


def test_a_pair_of_captions_is_an_answer_and_its_alternative(tmp_path):
    pair = {"filename": "1.jpg", "caption": "A cat; it sleeps.", "negative_caption": "A dog; it sleeps."}
    [text] = [case.text for case in read(tmp_path, {"0": pair}).cases]
    assert (text.prompt, text.answer, text.alternatives) == ("", pair["caption"], (pair["negative_caption"],))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.txt", "text, floating\n\nA cup falls.\n"),
        ("t.txt", "Prompt\ntext, floating\nA cup falls."),
        ("t.csv", "prompt\ntext, floating\nA cup falls."),
        ("t.csv", "My prompts\nscene;Description\n1;text, floating\n2;A cup falls."),
        ("t.json", ["text, floating", "A cup falls."]),
        ("t.json", {"prompts": ["text, floating", "A cup falls."]}),
        ("t.json", {"1": "text, floating", "2": "A cup falls."}),
        ("t.json", {"signs": ["text, floating"], "falls": ["A cup falls."]}),
        ("t.json", [{"prompt_en": "text, floating", "dimension": ["a"]}, {"prompt_en": "A cup falls."}]),
    ],
)
def test_a_file_of_prompts_alone_is_read(tmp_path, name, content):
    found = read(tmp_path, content, name)
    assert [(case.text.prompt, case.text.answer) for case in found.cases] == [
        ("text, floating", ""),
        ("A cup falls.", ""),
    ]
    assert found.reading.unanswered == ("1", "2")


@pytest.mark.parametrize("missing", ["", None, -1, float("nan"), "hidden"])
def test_a_row_with_no_answer_is_counted(tmp_path, missing):
    found = read(tmp_path, asked(0, 2, missing))
    assert (keys(found), found.reading.unanswered) == ([*RIGHT, ("", None)], ("3",))
    assert not found.cases[2].key_faults


def test_a_picture_in_base64_is_media(tmp_path):
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "JPEG")
    table = f"index\tquestion\tA\tB\tanswer\timage\n7\t{ASK}\tx\ty\tB\t{base64.b64encode(picture.getvalue()).decode()}"
    [case] = read(tmp_path, table, "t.tsv").cases
    assert (case.text.id, case.media["image"].path.read_bytes()) == ("7", picture.getvalue())


def test_questions_about_one_video_share_a_recording_and_get_ids_of_their_own(tmp_path):
    rows = [ONE | {"id": f"v{at // 2}", "video_id": f"v{at // 2}", "question": f"At {at}?"} for at in range(10)]
    cases = read(tmp_path, rows).cases
    assert [(case.text.id, case.recordings) for case in cases[:3]] == [("v0", ["v0"]), ("v0#2", ["v0"]), ("v1", ["v1"])]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([{"query": "a", "instruction": "b"}], "'query' and 'instruction' could both hold the prompt.*--prompt-column"),
        ([ONE | {"choices": OPTIONS}], "'options' and 'choices' could both.*--alternatives-column"),
        ([{"prompt": "a", "gt": "b", "gold": "c"}], "could both hold the answer, and they differ.*--answer-column"),
        (asked(0, 3), "row 1: nothing shows whether.*--numeric-answers"),
        ({"v": [ONE, {"answer": "A"}]}, r"at \['v'\]\[1\]: 'question' is empty"),
        ([ONE, ONE | {"question": ["a", "b"]}], "row 2: 'question' is not one text"),
        (asked(options=[{"x": 1}, {"x": 2}]), "objects with no 'text'"),
        ({"scores": {"a": 1}}, r"no column named 'prompt' \(found: a\).*--prompt-column"),
        ([], "no rows"),
        ({"question": ["Who is it?"], "answer": ["The cook."]}, "no column named 'prompt'"),
        ('{"1": {"prompt": "a"}, "1": {"prompt": "b"}}', "the key '1' is twice"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_remedy(tmp_path, content, message):
    with pytest.raises(casewright.InputError, match=message):
        read(tmp_path, content)


@pytest.mark.parametrize(
    ("name", "rows", "unanswered", "first_is_right", "right_twice"),
    [
        ("mmau-test-mini.json", 1000, 0, 395, 16),
        ("sugarcrepe-add_att.json", 692, 0, 0, 0),
        ("physics-iq-descriptions.csv", 396, 396, 0, 0),
    ],
)
def test_real_files_give_their_known_facts(tmp_path, name, rows, unanswered, first_is_right, right_twice):
    if not (path := Path(os.environ.get("CASEWRIGHT_TEST_DATA", tmp_path), "benchmarks", name)).exists():
        pytest.skip("CASEWRIGHT_TEST_DATA has no such benchmark")
    found = read_benchmark(path, TableLayout(), tmp_path)
    assert (len(found.cases), len(found.reading.unanswered)) == (rows, unanswered)
    assert sum(case.answer_index == 0 for case in found.cases) == first_is_right
    assert sum("the right option" in fault for case in found.cases for fault in case.key_faults) == right_twice
