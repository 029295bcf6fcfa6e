import pyarrow
import pyarrow.parquet
import pytest

from casewright import InputError
from casewright.core.tables import read_table

REQUIRED = ("prompt", "answer")
CLEAN = 'prompt,answer\n"Pour the café au lait, slowly",It spills\n'
ROW = ("Pour the café au lait, slowly", "It spills")


def cells(path):
    return [tuple(map(row.text, REQUIRED)) for row in read_table(path, REQUIRED)]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("t.csv", CLEAN.encode()),
        ("T.CSV", CLEAN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("t.csv", CLEAN.encode("cp1252")),
        ("t.txt", f"Prompt\t ANSWER \n{ROW[0]}\t{ROW[1]}\n".encode("utf-16")),
        ("t.csv", f"My prompts;\n\nprompt;answer\n;\n{ROW[0]};{ROW[1]}\n\n".encode()),
        ("t.jsonl", f'\n{{"Prompt": "{ROW[0]}", "answer": "{ROW[1]}"}}\r\n'.encode("utf-8-sig")),
    ],
)
def test_tables_as_people_save_them(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert cells(tmp_path / name) == [ROW]


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
def test_chinese_text(tmp_path, encoding):
    row = ("请根据声音生成对应的画面。", "水壶正在鸣笛。")
    (tmp_path / "t.csv").write_bytes(f"prompt,answer\n{','.join(row)}\n".encode(encoding))
    assert cells(tmp_path / "t.csv") == [row]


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
