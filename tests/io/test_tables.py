import datetime
import json

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest

from casewright import InputError
from casewright.io import tables
from casewright.io.tables import read_table

REQUIRED = ("prompt", "answer")
CLEAN = 'prompt,answer\n"Pour the café au lait, slowly",It spills\n'
ROW = ("Pour the café au lait, slowly", "It spills")


def cells(path, encoding=None):
    return [tuple(map(row.text, REQUIRED)) for row in read_table(path, REQUIRED, encoding=encoding)]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("t.csv", CLEAN.encode()),
        ("T.CSV", CLEAN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("t.txt", f"Prompt\t ANSWER \n{ROW[0]}\t{ROW[1]}\n".encode("utf-16")),
        ("t.csv", f"My prompts;\n\nprompt;answer\n;\n{ROW[0]};{ROW[1]}\n\n".encode()),
        ("t.jsonl", f'\n{{"Prompt": "{ROW[0]}", "answer": "{ROW[1]}"}}\r\n'.encode("utf-8-sig")),
    ],
)
def test_tables_as_people_save_them(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert cells(tmp_path / name) == [ROW]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("gb18030", "水壶正在鸣笛。"),
        ("cp1252", "Heat it to 45°C."),
        ("cp1251", "Собака лает."),
        ("shift_jis", "犬が吠える。"),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_another_encoding_is_refused_with_its_line_and_read_once_it_is_named(tmp_path, encoding, text, ending):
    (path := tmp_path / "t.csv").write_bytes(ending.join(["prompt,answer", "a,b", f"{text},c", ""]).encode(encoding))
    with pytest.raises(InputError, match=r"t\.csv, line 3: the byte 0x.. is not valid UTF-8.*--encoding"):
        cells(path)
    assert cells(path, encoding) == [("a", "b"), (text, "c")]


@pytest.mark.parametrize("marked", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_outranks_a_named_encoding(tmp_path, marked):
    (tmp_path / "t.csv").write_bytes(CLEAN.encode(marked))
    assert cells(tmp_path / "t.csv", "gb18030") == [ROW]


@pytest.mark.parametrize("name", ["ansi?", "zip", "rot13"])
def test_what_is_no_text_encoding_is_named(tmp_path, name):
    (tmp_path / "t.csv").write_text(CLEAN, "utf-8")
    with pytest.raises(InputError, match="is not a text encoding"):
        cells(tmp_path / "t.csv", name)


def test_quotes_and_long_cells_stay_as_typed(tmp_path):
    long = "x" * 140_000
    (tmp_path / "t.csv").write_text(f'"A" title\nprompt,answer\n"""Stop"" it" , a 5" nail\n{long},007\n')
    assert cells(tmp_path / "t.csv") == [('"Stop" it', 'a 5" nail'), (long, "007")]


@pytest.mark.parametrize("name", ["t.csv", "t.jsonl", "t.parquet", "t.xlsx"])
def test_the_limit_on_cells_holds_for_every_kind_of_table(tmp_path, monkeypatch, name):
    path, rows = tmp_path / name, [{"prompt": "a", "answer": "b"}] * 6
    if name == "t.parquet":
        pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)
    elif name == "t.jsonl":
        path.write_text("\n".join(map(json.dumps, rows)))
    else:
        tables.write_table(path, REQUIRED, rows)
    assert len(cells(path)) == 6
    monkeypatch.setattr(tables, "_MAX_CELLS", 11)
    with pytest.raises(InputError, match="over the limit of 11 cells"):
        cells(path)


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    sheet = (book := openpyxl.Workbook()).active
    for row in (["A title"], REQUIRED, [7, "no"], [0.5], [datetime.date(2027, 3, 15), 1.5]):
        sheet.append(row)
    sheet["A3"].number_format, sheet["A4"].number_format = "000", "0%"
    for merged in ("A1:B1", "B3:B4"):
        sheet.merge_cells(merged)
    book.save(tmp_path / "t.xlsx")
    assert cells(tmp_path / "t.xlsx") == [("007", "no"), ("50%", "no"), ("2027-03-15", "1.5")]
    sheet["B5"] = '=IF(1=1,"no","yes")'
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(InputError, match="row 5: a formula has no saved result"):
        cells(tmp_path / "t.xlsx")


def test_parquet(tmp_path):
    pyarrow.parquet.write_table(pyarrow.table({"prompt": [ROW[0]], "Answer": [ROW[1]]}), tmp_path / "t.parquet")
    assert cells(tmp_path / "t.parquet") == [ROW]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("t.csv", "prompt,anwser\na,b\n", "no column named 'answer' (found: prompt, anwser)"),
        ("t.csv", "", "no column named"),
        ("t.csv", "prompt,answer,Prompt\na,b,c\n", "two columns are named 'prompt'"),
        ("t.csv", "prompt,answer\nPour, slowly,It spills\n", "row 2: more cells than the header"),
        ("t.csv", 'prompt,answer\na,"b\nc,d\ne,f\n', "quotation mark"),
        ("t.tsv", 'prompt\tanswer\na\tb\n"Stop" is on the sign\tb\n', "row 3: a cell goes on after its closing"),
        ("t.jsonl", '{"prompt": "a", "answer": "b"}\n[1]\n', "line 2: not a JSON object"),
        ("t.xlsx", "text", "not a readable workbook"),
        ("t.parquet", "text", "not a readable Parquet file"),
        ("t.docx", "text", "not a known kind of table"),
    ],
)
def test_a_bad_table_names_its_file_and_cause(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError) as refusal:
        cells(tmp_path / name)
    assert name in str(refusal.value)
    assert cause in str(refusal.value)
