"""The fixed copy of a table."""

import base64
import io
import json
import random
from collections import Counter

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from PIL import Image

import casewright
from casewright.audit.options import TableLayout
from casewright.audit.readers.table import read_benchmark
from helpers import cli, write_csv

WORDS = ["a jug", "the cook's tin", 'a "red" vase', "=SUM(A1)", "杯子", "-3 dB", "a cork, whole", "a lime", "1.5 m"]


def labelled(options, pattern="{}. {}", names="ABCD"):
    return [pattern.format(*each) for each in zip(names, options, strict=False)]


OPTIONS = {
    "list": lambda texts: {"Choices": texts},
    "labelled list": lambda texts: {"options": labelled(texts)},
    "mapping": lambda texts: {"options": dict(zip("ABCD", texts, strict=False))},
    "objects": lambda texts: {"options": [{"label": a, "text": b} for a, b in zip("ABCD", texts, strict=False)]},
    "Python": lambda texts: {"candidates": repr(texts)},
    "labelled Python": lambda texts: {"candidates": repr(labelled(texts))},
    "bars": lambda texts: {"alternatives": " | ".join(texts)},
    "one cell": lambda texts: {"options": " ".join(labelled(texts, "({}) {}", "abcd"))},
    "columns": lambda texts: {f"Option {at + 1}": text for at, text in enumerate([*texts, ""][:4])},
    "inline": lambda texts: {"Question": "\n".join(["Which?", *labelled(texts), "Give a letter."])},
    "twice": lambda texts: {"Question": "\n".join(["Which?", *labelled(texts)]), "options": texts},
}
ANSWERS = {
    "text": lambda at, text: {"Answer": text},
    "letter": lambda at, text: {"Answer": "ABCD"[at]},
    "brackets": lambda at, text: {"Answer": f"({'abcd'[at]})"},
    "both": lambda at, text: {"Answer": f"{'ABCD'[at]}. {text}"},
    "from 0": lambda at, text: {"answer_id": at},
    "from 1": lambda at, text: {"Answer": f"{at + 1}.0"},
    "two columns": lambda at, text: {"Answer": text, "gt": at},
}


def flat(rows):
    return [{k: json.dumps(v) if isinstance(v, list | dict) else v for k, v in row.items()} for row in rows]


def videos(rows):
    return [{"video": f"{at}.mp4", "qa": rows[at : at + 3]} for at in range(0, len(rows), 3)]


def write_workbook(path, rows):
    book = openpyxl.Workbook()
    for cells in (["My set"], list(rows[0]), *(list(row.values()) for row in flat(rows))):
        book.active.append(cells)
    for cell in (cell for cells in book.active.rows for cell in cells if cell.data_type == "f"):
        cell.data_type = "s"
    book.save(path)


def write_parquet(path, rows):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)


FILES = {
    "t.csv": lambda path, rows: write_csv(path, flat(rows)),
    "t.xlsx": write_workbook,
    "t.json": lambda path, rows: path.write_text(json.dumps({f"q{at}": row for at, row in enumerate(rows)})),
    "nested.json": lambda path, rows: path.write_text(json.dumps({"data": videos(rows)}, indent=1)),
    "t.jsonl": lambda path, rows: path.write_text("\n".join(map(json.dumps, rows))),
    "t.parquet": write_parquet,
    "nested.parquet": lambda path, rows: write_parquet(path, videos(rows)),
}


def fix(path, name="fixed", **options):
    out = path.with_stem(name)
    return out, casewright.audit_benchmark(path, fix=out, **{"only": ["answer_key"]} | options)


def fixed_rows(folder, rows, **options):
    (path := folder / "t.json").write_text(json.dumps(rows))
    return json.loads(fix(path, **options)[0].read_text())


@pytest.mark.parametrize("seed", range(len(OPTIONS) * len(ANSWERS)))
def test_a_copy_holds_the_same_questions_with_balanced_positions(tmp_path, seed):
    rng, rows, truth = random.Random(seed), [], []
    options, answers = list(OPTIONS.values())[seed % len(OPTIONS)], list(ANSWERS.values())[seed // len(OPTIONS)]
    for number in range(18):
        texts = rng.sample(WORDS, 4) if number < 12 else ["left", "right", f"away from {'uvwxyz'[number - 12]}"]
        at = {12: 2, 13: 1}.get(number, 0)
        rows.append({"Question": "Which?", "take": number} | options(texts) | answers(at, texts[at]))
        truth.append((texts[at], sorted(texts)))
    name = rng.choice(list(FILES))
    FILES[name](path := tmp_path / name, rows)
    original, (out, report) = path.read_bytes(), fix(path, seed=seed)
    before, after = (read_benchmark(each, TableLayout(), tmp_path) for each in (path, out))
    assert path.read_bytes() == original
    assert [(each.answer, sorted(each.options.texts)) for each in after.questions] == truth
    assert (after.reading, report.fixed.shuffled) == (before.reading, 18)
    assert [(case.text.id, case.metadata, case.key_faults) for case in after.cases] == [
        (case.text.id, case.metadata, []) for case in before.cases
    ]
    assert Counter((len(each.options.texts), each.position) for each in after.questions) == {
        (size, at): 3 if size == 4 else 2 for size in (3, 4) for at in range(size)
    }


@pytest.mark.parametrize("answers", [(0, 1), (4, 3)])
def test_a_short_copy_still_shows_where_its_numbers_start(tmp_path, answers):
    rows = [{"prompt": "Which?", "options": WORDS[:4], "answer_idx": answer} for answer in answers]
    for seed in range(4):
        assert answers[0] in [row["answer_idx"] for row in fixed_rows(tmp_path, rows, seed=seed)]


def test_the_seed_decides_the_order(tmp_path):
    rows = [{"prompt": f"At {at}?", "options": WORDS[:4], "answer": "A"} for at in range(8)]
    assert fixed_rows(tmp_path, rows) == fixed_rows(tmp_path, rows, seed=0) != fixed_rows(tmp_path, rows, seed=1)


def test_options_that_refer_to_others_stay_and_the_rest_make_up_for_them(tmp_path):
    referring = ["Both A and B", "All of the above.", "none of these", "(a) or (b)", "Same as option 1", "以上都不是"]
    kept = [{"prompt": "Which?", "options": ["a jug", "a tin", last], "answer": "C"} for last in referring]
    free = [
        {"prompt": f"At {at}?", "options": ["A jug or a tin", "both a cat and a dog", "x"], "answer": "C"}
        for at in range(12)
    ]
    rows = fixed_rows(tmp_path, kept + free)
    assert rows[:6] == [row | {"audit_fix": ""} for row in kept]
    assert Counter(row["answer"] for row in rows) == dict.fromkeys("ABC", 6)


def test_options_stay_if_they_count_others_or_are_in_another_language(tmp_path):
    lasts = ["Neither of the first two", "The first two", "All three above", "Ninguna de las anteriores"]
    rows = [{"prompt": "Which?", "options": ["a jug", "a tin", last], "answer": "C"} for last in lasts] * 3
    (table := tmp_path / "t.json").write_text(json.dumps(rows))
    casewright.audit_benchmark(table, only=["literal"], fix=tmp_path / "out.json")
    assert [row["options"] for row in json.loads((tmp_path / "out.json").read_text())] == [r["options"] for r in rows]


def test_options_that_questions_share_stay(tmp_path):
    video = {"options": ["yes", "no"], "qa": [{"question": f"At {at}?", "answer": "A"} for at in range(4)]}
    assert fixed_rows(tmp_path, [video]) == [video | {"qa": [each | {"audit_fix": ""} for each in video["qa"]]}]


def test_rows_are_marked_with_their_reasons(tmp_path):
    row = {
        "prompt": "Show it.",
        "options": ["The kettle whistles.", "The toaster clicks."],
        "answer": "A",
        "video": "1",
    }
    rows = [row, row, row | {"prompt": "The kettle whistles."}, row | {"answer": "F", "video": "2"}]
    assert [each["audit_fix"] for each in fixed_rows(tmp_path, rows, only=["literal", "answer_key"])] == [
        "",
        "drop: it repeats 1",
        'rewrite: leak: "kettle whistles": repeats the answer',
        "rewrite: the answer 'F' names none of the 2 options",
    ]


def test_delimited_text_keeps_its_form_and_holds_no_formula(tmp_path):
    (path := tmp_path / "t.csv").write_bytes("Café\r\nPrompt;Answer;Gain\r\n\r\n=1+1;@b;-5\r\n".encode("cp1252"))
    expected = "Café\r\nPrompt;Answer;Gain;audit_fix\r\n\r\n'=1+1;'@b;-5;\r\n".encode("cp1252")
    done = cli("audit", path, "--only", "answer_key", "--encoding", "cp1252", "--fix", out := tmp_path / "out.csv")
    assert f"Wrote {out}." in done.stdout
    assert out.read_bytes() == expected == fix(out, encoding="cp1252")[0].read_bytes()


def test_a_workbook_keeps_its_other_sheets_and_its_merged_values(tmp_path):
    write_workbook(path := tmp_path / "t.xlsx", [{"prompt": p, "A": "=B1", "B": "y", "answer": "A"} for p in "pq"])
    book = openpyxl.load_workbook(path)
    book.active.merge_cells("B3:B4")
    book.create_sheet("Notes").append(["Kept"])
    book.save(path)
    book = openpyxl.load_workbook(fix(path)[0])
    assert (book["Notes"]["A1"].value, book.active["A1"].value, book.active["E2"].value) == (
        "Kept",
        "My set",
        "audit_fix",
    )
    assert {cells[1:4] for cells in list(book.active.values)[2:]} == {("=B1", "y", "A"), ("y", "=B1", "B")}
    assert "f" not in {cell.data_type for cells in book.active.rows for cell in cells}


def test_parquet_options_move_between_columns_of_different_types(tmp_path):
    write_parquet(path := tmp_path / "t.parquet", [{"prompt": p, "A": 3, "B": "none", "answer": "A"} for p in "pq"])
    rows = pyarrow.parquet.read_table(fix(path)[0]).to_pylist()
    assert {(row["A"], row["B"], row["answer"]) for row in rows} == {("3", "none", "A"), ("none", "3", "B")}


def test_a_copy_that_cannot_be_made_is_refused_before_the_audit(tmp_path):
    (table := tmp_path / "t.json").write_text('["A cup falls."]')
    (tmp_path / "link.json").hardlink_to(table)
    for target, options, message in (
        (table, {"fix": tmp_path / "link.json"}, "is the table itself"),
        (table, {"reports": [table]}, "is the table itself"),
        (table, {"fix": tmp_path / "out.csv"}, r"End the name in \.json"),
        (table, {"fix": tmp_path / "out.json", "reports": [tmp_path / "out.json"]}, "both --fix and --report"),
        (table, {"fix": tmp_path / "out.json"}, "has no columns"),
        (tmp_path, {"fix": tmp_path / "out.json"}, "copies a table file"),
    ):
        with pytest.raises(casewright.InputError, match=message):
            casewright.audit_benchmark(target, **options)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["link.json", "t.json"]


def test_rotated_copies_share_a_fold_and_keep_their_order_and_a_hint_is_checked(tmp_path):
    rng, rows = random.Random(0), []
    for number in range(1, 13):
        words = rng.sample(["cat", "dog", "hen", "fox", "owl", "cow", "bee", "ant", "elk", "yak", "ram", "eel"], 4)
        Image.new("RGB", (8, 8), (20 * number, 0, 0)).save(picture := io.BytesIO(), "PNG")
        hint = f"It shows a {words[0]}." if number == 1 else "Look closely."
        for turn in range(4):
            image = str(number) if turn else base64.b64encode(picture.getvalue()).decode()
            cells = {"index": number + 1_000_000 * turn, "question": f"What is in picture {number}?", "hint": hint}
            options = dict(zip("ABCD", words[-turn:] + words[:-turn], strict=True))
            rows.append(cells | options | {"answer": "ABCD"[turn], "image": image})
    table = write_csv(tmp_path / "circular.csv", rows)
    report = casewright.audit_benchmark(
        table, only=["shortcuts", "side_channels"], skip="paraphrase", fix=tmp_path / "fixed.csv"
    )
    assert not report.shortcuts and (report.power[0].cases, report.power[0].groups) == (48, 12)
    assert [each.id for each in report.audits if each.verdict == "leak"] == ["1", "1000001", "2000001", "3000001"]
    assert (report.fixed.shuffled, report.fixed.drop, report.fixed.rewrite) == (0, 0, 4)


def test_a_repeated_prompt_is_marked_with_what_differs(tmp_path):
    rows = [{"prompt": "A red car.", "dimension": each} for each in (["colour"], ["motion", "style"], ["colour"])]
    marks = [each["audit_fix"] for each in fixed_rows(tmp_path, rows, only=["literal"])]
    assert marks == ["", "drop: it repeats 1, apart from dimension", "drop: it repeats 1"]
