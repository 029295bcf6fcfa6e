"""Tables, workspaces, releases and Hub datasets."""

import io
import json

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from PIL import Image, PngImagePlugin

import casewright
from casewright.audit.options import TableLayout
from casewright.audit.readers.table import read_benchmark
from casewright.io.hub import parse_hub_address
from casewright.io.tables import write_table
from helpers import cli, json_lines, write_csv
from stand_in_hub import Repo

ANSWER, OTHER = "The kettle whistles.", "The toaster clicks."
PROMPTS = ("Show the kettle.", "Show it.")


def verdicts(target, **options):
    return [audit.verdict for audit in casewright.audit_prompts(target, **options)]


def test_a_leak_exits_with_1_and_json_is_a_line_a_row(tmp_path):
    rows = [{"Question": prompt, "Gold": ANSWER, "Wrong": OTHER} for prompt in PROMPTS]
    names = ("--prompt-column", "question", "--answer-column", "GOLD", "--alternatives-column", "Wrong")
    done = cli(
        "audit", write_csv(tmp_path / "t.csv", rows), *names, "--json", "--report", tmp_path / "r.json", expect=1
    )
    audits = json_lines(done)
    assert [(audit["id"], audit["verdict"]) for audit in audits] == [("1", "leak"), ("2", "clean")]
    assert {"check": "mention", "span": "kettle", "start": 9}.items() <= audits[0]["findings"][0].items()
    assert "Tiers run: words" in done.stderr
    report = json.loads((tmp_path / "r.json").read_text())
    assert report["audits"] == audits
    assert [(tier["name"], tier["ran"]) for tier in report["tiers"]] == [
        ("words", True),
        ("entailment", True),
        ("model", False),
    ]


@pytest.mark.parametrize("alternatives", [f'["{OTHER}"]', f"['{OTHER}']", f"{OTHER} | The tap drips."])
def test_every_kind_of_table_gives_the_same_audits(tmp_path, alternatives):
    rows = [{"prompt": prompt, "answer": ANSWER, "alternatives": alternatives} for prompt in PROMPTS]
    write_table(tmp_path / "t.xlsx", list(rows[0]), rows)
    (tmp_path / "t.jsonl").write_text("\n".join(map(json.dumps, rows)))
    lines = [
        "My prompts",
        "",
        *("\t".join(row) for row in (map(str.upper, rows[0]), *(r.values() for r in rows))),
        "\t\t",
    ]
    (tmp_path / "t.tsv").write_text("\r\n".join(lines), "utf-16")
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), tmp_path / "t.parquet")
    clean = casewright.audit_prompts(write_csv(tmp_path / "t.csv", rows))
    assert [audit.verdict for audit in clean] == ["leak", "clean"]
    for suffix in ("xlsx", "jsonl", "tsv", "parquet"):
        assert casewright.audit_prompts(tmp_path / f"t.{suffix}") == clean


@pytest.mark.parametrize(
    "answers",
    [("the kettle whistles", OTHER), (f"B. {ANSWER}", "(a)"), ("B", "A"), ("1.0", "0.0"), ("2", "1")],
)
@pytest.mark.parametrize(
    "options",
    [
        {"alternatives": f"{OTHER}|{ANSWER}"},
        {"alternatives": f"A. {OTHER}|B. {ANSWER}"},
        {"alternatives": json.dumps({"B": ANSWER, "A": OTHER})},
        {"B": ANSWER, "A": OTHER, "C": ""},
        {"Option 1": OTHER, "Option 2": ANSWER},
        {"a0": OTHER, "a1": ANSWER},
    ],
)
def test_a_multiple_choice_set_is_read_however_it_is_written(tmp_path, answers, options):
    rows = [{"prompt": "Which?", "answer": answer, **options} for answer in answers]
    cases = read_benchmark(write_csv(tmp_path / "t.csv", rows), TableLayout(), tmp_path).cases
    read = [(each.text.answer, each.text.alternatives, each.answer_index, each.metadata) for each in cases]
    assert read == [(ANSWER, (OTHER,), 1, {}), (OTHER, (ANSWER,), 0, {})]


@pytest.mark.parametrize("listing", [f"\nA. {OTHER}\nB. {ANSWER}\nGive a letter.", f" (A) {OTHER} (B) {ANSWER}"])
def test_options_inside_the_prompt_are_no_part_of_it(tmp_path, listing):
    (tmp_path / "t.json").write_text(json.dumps([{"Prompt": prompt + listing, "Answer": "B"} for prompt in PROMPTS]))
    assert verdicts(tmp_path / "t.json", reports=tmp_path / "r.html") == ["leak", "clean"]


def test_a_second_sheet_of_cases_is_not_dropped(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes on this set"])
    for name in ("dev", "test"):
        book.create_sheet(name).append(["prompt", "answer"])
    book["test"].append([PROMPTS[1], ANSWER])
    book.save(tmp_path / "t.xlsx")
    assert verdicts(tmp_path / "t.xlsx") == ["clean"]
    book["dev"].append([PROMPTS[1], ANSWER])
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(casewright.InputError, match="the sheets dev and test each hold"):
        verdicts(tmp_path / "t.xlsx")


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ([{"prompt": "a", "answer": "b"}, {"prompt": "", "answer": "b"}], {}, "row 3: 'prompt' is empty"),
        ([{"prompt": "a", "answer": "B"}], {}, "row 2: its answer is a letter, but it has no options"),
        ([{"prompt": "a", "answer": "B", "alternatives": "a dog, a cat"}], {}, "its options are one text"),
        ([{"prompt": "a", "answer": "b"}], {"media_folder": "nowhere"}, "nowhere: no such folder"),
        ([{"prompt": "a", "answer": "b"}], {"ignore": "notes"}, "no column named 'notes' to ignore"),
        ([{"wording": "a", "answer": "b"}], {}, "no column named 'prompt'.*--prompt-column"),
        ([{"prompt": "a", "answer": "b"}], {"columns": {"id": "key"}}, "no column named 'key'"),
        ([{"prompt": "a", "answer": "b", "alternative": "c"}], {}, "'alternative' would be ignored"),
        ([{"prompt": "a", "answer": "b"}], {"numeric_answers": "0"}, "Choose from: text, from-0, from-1"),
        ([{"id": "k", "prompt": "a", "answer": "b"}] * 2, {}, "row 3: it repeats row 2"),
        ([{"prompt": "a", "answer": "1", "alternatives": "a dog|a cat"}], {}, "counts from 0 or from 1"),
        ([{"prompt": "a", "answer": "b", "alternatives": "|".join(["other"] * 51)}], {}, "limit of 50"),
        ([{"prompt": "a", "answer": "b"}], {"only": ["blnd"]}, "Did you mean 'blind'"),
        ([{"prompt": "a", "answer": "b"}], {"only": ["blind"]}, "needs a language model"),
        ([{"prompt": "a", "answer": "b"}], {"only": ["literal"], "model": "m"}, "neither would run"),
        ([{"prompt": "a", "answer": "b"}], {"deciding": ["audio"]}, "no input is named 'audio'"),
        ([{"prompt": "a", "answer": "b"}], {"split": "test"}, "for a dataset on the Hub"),
        ([{"prompt": "a", "answer": "b"}], {"reports": ["r.pdf"]}, r"\.html or \.json"),
    ],
)
def test_what_is_wrong_is_named(tmp_path, rows, options, message):
    with pytest.raises(casewright.InputError, match=message):
        casewright.audit_benchmark(write_csv(tmp_path / "t.csv", rows), **options)


def test_a_tier_that_cannot_run_is_an_error(tmp_path, hub):
    table = write_csv(tmp_path / "t.csv", [{"prompt": PROMPTS[1], "answer": ANSWER}])
    assert (
        "all-MiniLM-L6-v2 could not be fetched"
        in cli("audit", table, env=hub.env | {"HF_HUB_CACHE": str(tmp_path)}, expect=1).stderr
    )


@pytest.mark.slow
def test_a_release_audits_as_its_workspace_does_and_its_twins_are_at_chance(demo):
    own = casewright.audit_benchmark(demo)
    casewright.pack_release(demo, "v0", draft=True)
    packed = casewright.audit_benchmark(demo / "releases" / "v0")
    assert set(own.audits) == set(packed.audits)
    assert {audit.verdict for audit in own.audits} == {"clean"}
    gains = {probe.reads: probe.gain for probe in packed.probes}
    assert (gains["prompt text"], gains["metadata"]) == (0, 0)
    assert not packed.shortcuts
    assert "media tags" not in gains  # what we write carries none
    with pytest.raises(casewright.InputError, match="inside the release"):
        casewright.audit_benchmark(demo / "releases" / "v0", reports=[demo / "releases" / "v0" / "audit.html"])


def test_what_could_be_a_mistyped_path_is_not_sent_to_the_hub(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    assert [parse_hub_address(name) for name in ("data/prompts", "dat/prompts.csv", "prompts", "/a/b", "a/b/c")] == [
        None
    ] * 5
    assert parse_hub_address("lab/bench@v1.0") == ("lab/bench", "v1.0")
    assert parse_hub_address("hf://datasets/data/prompts") == ("data/prompts", None)


WITHOUT_ENCODER = ("--skip", "paraphrase")  # the stand-in Hub has no models


@pytest.mark.slow
def test_a_dataset_on_the_hub_is_read_with_its_media(hub):
    tags = PngImagePlugin.PngInfo()
    tags.add_text("Title", "a whistling kettle")
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "PNG", pnginfo=tags)
    rows = [
        {
            "wording": PROMPTS[1],
            "answer": ANSWER,
            "alternatives": [OTHER],
            "image": {"bytes": picture.getvalue(), "path": None},
        }
    ]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), table := io.BytesIO())
    hub.repos["lab/bench"] = Repo(True, {"1" * 40: {"data/test-00000.parquet": table.getvalue()}})
    done = cli("audit", "lab/bench", "--prompt-column", "wording", *WITHOUT_ENCODER, "--json", env=hub.env, expect=1)
    assert [finding["channel"] for finding in json_lines(done)[0]["findings"]] == ["image tag Title"]
    assert "no column named 'prompt'" in cli("audit", "lab/bench", env=hub.env, expect=2).stderr
    assert "--split" in cli("audit", "lab/bench", "--split", "dev", env=hub.env, expect=2).stderr
    assert "no dataset on the Hub" in cli("audit", "lab/missing", env=hub.env, expect=2).stderr


@pytest.mark.slow
def test_a_published_release_is_read_whole(demo, hub):
    casewright.pack_release(demo, "v0", draft=True)
    folder = demo / "releases" / "v0"
    files = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    hub.repos["lab/bench"] = Repo(True, {"1" * 40: files}, {"v0": "1" * 40})
    audits = json_lines(cli("audit", "hf://datasets/lab/bench@v0", *WITHOUT_ENCODER, "--json", env=hub.env))
    assert {audit["id"] for audit in audits} == {case.id for case in casewright.list_cases(demo)}
