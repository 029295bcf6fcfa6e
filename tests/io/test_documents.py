import pytest

from casewright import InputError
from casewright.core.config import DatasetConfig
from casewright.io.documents import load_yaml
from casewright.io.yaml_comments import without_comments


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "a.yaml").write_text(text, "utf-8")
        return load_yaml(tmp_path / "a.yaml", DatasetConfig)

    return load


@pytest.mark.parametrize(
    "text",
    [
        "title: Bench #1 for video",
        "title: #1 for video",
        "description: two\n  lines #long",
        "authors:\n  - Lab #2",
        "contact: 频道  #基准",
    ],
)
def test_a_text_that_a_comment_would_cut_short_is_refused(load, text):
    with pytest.raises(InputError, match=f"line {text.count(chr(10)) + 2}: YAML would drop '#"):
        load(f"# About\n{text}\n")


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("title: Bench # one", "Bench"),
        ('title: "Bench #1" #quoted', "Bench #1"),
        ("title: C# bench\n#date: later", "C# bench"),
        ("title: >-\n  Bench #1\nsynthetic: true #yes\ndate: #2027-03-15\nauthors: #later\n  - Lab", "Bench #1"),
    ],
)
def test_ordinary_comments_pass(load, text, title):
    assert load(text).title == title


def test_a_point_with_a_colon_stays_as_typed(load):
    assert load("biases:\n  - Lighting: daylight only\n  - Two").biases == "- Lighting: daylight only\n- Two"


def test_removing_comments_keeps_every_value():
    text = '# top\na: "x # y" # gone\nb: | # gone\n  # text\n\n  more\n  # text\n# gone\nc: [1, # gone\n  2] # kept\n'
    assert without_comments(text, {"# kept"}) == 'a: "x # y"\nb: |\n  # text\n\n  more\n  # text\nc: [1,\n  2] # kept\n'
