"""Users' text and paths go through each command as they were typed."""

import shlex

import pytest
from PIL import Image

import casewright
from helpers import cli, count_scripted, filled_sheet, json_lines, tone


def test_ids_and_answers_that_look_like_gaps_stay_as_typed(tmp_path):
    ids = ["001", "NA", "nan", "NULL", "1e5", "None"]
    (table := tmp_path / "t.csv").write_text("id,prompt,answer\n" + "".join(f"{each},Go on.,{each}\n" for each in ids))
    assert [audit.id for audit in casewright.audit_prompts(table, skip=["side_channels"])] == ids


@pytest.mark.slow
def test_each_command_refuses_another_encoding_until_it_is_named(tmp_path):
    workspace = tmp_path / "ws"

    def run(text, *words, expect=0):
        (tmp_path / "t.csv").write_bytes(text.encode("gb18030"))
        words = [tmp_path / "t.csv" if word == "FILE" else word for word in words]
        assert "t.csv, line 2: the byte" in cli(*words, expect=2).stderr
        return json_lines(cli(*words, "--encoding", "gb18030", "--json", expect=expect))[0]

    assert (
        run("prompt,answer\n狗在叫。,狗在叫。\n", "audit", "FILE", "--only", "literal", expect=1)["verdict"] == "leak"
    )
    verdicts = "model,case_id,suite,category,rater,success\n模型,1,VDR,physics,r,1\n"
    assert run(verdicts, "score", "FILE")["results"][0]["model"] == "模型"
    run(
        f"file,label,license,author\n{tone(tmp_path / 'a.wav').name},dog,mit,声学室\n",
        "library",
        "add",
        workspace,
        "FILE",
    )
    assert casewright.list_library(workspace)[0].credit.author == "声学室"
    Image.new("RGB", (64, 36), "teal").save(tmp_path / "a.png")
    cases = "id,category,prompt,answer,image\nc,physical_transition,Heat it to 45°C.,It melts.,a.png\n"
    run(cases, "import", workspace, "FILE")
    assert casewright.list_cases(workspace)[0].prompt == "Heat it to 45°C."
    count_scripted(workspace)
    sheet = filled_sheet(workspace, "script-a").read_text("utf-8")
    assert run(sheet, "review", "submit", workspace, "FILE", "--reviewer", "script-a", "--kind", "scripted")["recorded"]


@pytest.mark.slow
def test_a_terminal_that_lacks_a_letter_gets_its_code(tmp_path):
    assert "caf\\xe9" in cli("init", tmp_path / "café", env={"PYTHONIOENCODING": "ascii"}).stdout


def test_a_printed_command_can_be_pasted(tmp_path):
    workspace = tmp_path / "my lab's $bench"
    assert shlex.split(cli("init", workspace).stdout.partition("then: ")[2]) == ["casewright", "build", str(workspace)]


@pytest.mark.parametrize("command", [casewright.audit_benchmark, casewright.score])
def test_a_report_that_cannot_be_written_is_refused_before_the_work(tmp_path, command):
    (tmp_path / "file").write_text("")
    report = tmp_path / "file" / "report.html"
    with pytest.raises(casewright.InputError, match="cannot be written"):
        command(
            tmp_path / "unread.csv", **({"report": report} if command is casewright.score else {"reports": [report]})
        )


def test_help_gives_a_flag_no_value():
    assert "bool" not in cli("library", "add", "--help").stdout + cli("--help").stdout
