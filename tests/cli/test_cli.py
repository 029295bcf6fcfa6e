import os
import subprocess
import sys
from importlib.metadata import version

import pytest

import casewright
from helpers import cli, json_lines, of_suite, replace_in, snapshot, sql

HEAVY = {
    "numpy",
    "scipy",
    "pandas",
    "pyarrow",
    "datasets",
    "huggingface_hub",
    "mujoco",
    "mitsuba",
    "av",
    "PIL",
    "pydantic",
    "torch",
}


def test_help_imports_no_heavy_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "casewright", "--help"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "publish" in done.stdout
    assert "typer" in imported
    assert imported & HEAVY == set()


def test_onnxruntime_keeps_no_identifier_to_report_under(tmp_path):
    """It makes one in the cache folder whenever its telemetry is on."""
    env = {name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "CI")}
    env |= {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", "import casewright, onnxruntime"], env=env, check=True)
    assert list(tmp_path.iterdir()) == []


def test_every_exported_name_loads():
    assert all(callable(getattr(casewright, name)) for name in casewright.__all__)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("casewright.yaml", "quality:", "qualty:", "line 9, build.qualty: unknown key. Did you mean 'quality'?"),
        ("casewright.yaml", "counts: {}", "counts: {ARD: 2}", "build.counts: unknown suite 'ARD'"),
        ("casewright.yaml", "authors:", "authors: the lab", "write a list in square brackets, such as [the lab]"),
        ("casewright.yaml", "license:", "license: https://example.org/terms", "such as cc-by-4.0"),
        ("casewright.yaml", "spares: 0", "spares: [0", "not valid YAML"),
        ("casewright.yaml", "[sim]", "[simm]", "unknown source 'simm'. Did you mean 'sim'?"),
        (
            "taxonomy/scenes.yaml",
            "guitar: {affords",
            "guitar: {afords",
            "foreground.guitar.afords: unknown key. Did you mean 'affords'?",
        ),
        ("taxonomy/scenes.yaml", "fits: [beach]", "fits: [beech]", "unknown name 'beech'. Did you mean 'beach'?"),
        ("taxonomy/presets.yaml", "{loading: 4}", "{lodaing: 4}", "Did you mean 'loading'?"),
        ("taxonomy/sim.yaml", "above_table: painting", "above_table: paintin", "Did you mean 'painting'?"),
        ("taxonomy/sim.yaml", "elevation: [48, 64]", "elevation: [64, 48]", "the lowest and then the highest"),
        ("taxonomy/recipes.yaml", "tip_over: [mug", "tip_over: [dog", "no prop for 'dog'"),
        ("review/policy.yaml", "rounds: 10", "rounds: 9", "rounds: Input should be greater than or equal to 10"),
        ("prompts/cases/shove.yaml", "answer:", "anwser:", "Did you mean 'answer'?"),
    ],
)
@pytest.mark.slow
def test_a_fault_in_yaml_is_named_and_changes_nothing(demo, file, old, new, message):
    replace_in(demo / file, old, new)
    before = snapshot(demo)
    error = cli("build", demo, "--count", 30, expect=2).stderr
    assert file.rpartition("/")[2] in error
    assert message in error
    assert snapshot(demo) == before


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--suite", "ADRR", "Unknown suite 'ADRR'"),
        ("--preset", "dmeo", "Did you mean 'demo'?"),
        ("--quality", "best", "Unknown quality"),
        ("--executor", "cloud", "Unknown executor"),
        ("--count", "0", "--count must be"),
        ("--workers", "0", "--workers must be"),
        ("--address", "127.0.0.1:1", "Add --executor ray"),
    ],
)
def test_a_bad_option_creates_nothing(tmp_path, option, value, message):
    done = cli("build", tmp_path / "ws", option, value, "--json", expect=2)
    assert message in done.stderr
    assert message in json_lines(done)[0]["error"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("damage", "word"), [(lambda path: path.unlink(), "missing"), (lambda path: path.write_bytes(b"x"), "corrupt")]
)
@pytest.mark.slow
def test_damaged_media_is_named_and_changes_nothing(demo, damage, word):
    case = of_suite(demo, "VDR")[0]
    damage(case.media["video"])
    before = snapshot(demo.parent)
    sheet = ["review", "sheet", demo, "--reviewer", "script-a", "--out", demo.parent / "sheet.csv"]
    for command in (["build", demo], ["release", demo, "v1", "--draft"], sheet):
        assert f"{case.id}: {case.media['video']} is {word}" in cli(*command, expect=2).stderr
    assert snapshot(demo.parent) == before


def test_a_folder_of_other_files_is_not_taken_over(tmp_path):
    (tmp_path / "thesis.tex").write_text("years of work")
    assert "not an empty folder" in cli("build", tmp_path, expect=2).stderr
    assert "not a workspace" in cli("cases", tmp_path, expect=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.tex"]


def test_a_newer_or_damaged_database_is_refused(imported):
    sql(imported, "UPDATE cases SET record = '{}'")
    assert "is damaged" in cli("cases", imported, expect=2).stderr
    sql(imported, "PRAGMA user_version = 2")
    assert "newer Casewright" in cli("cases", imported, expect=2).stderr
    (imported / "casewright.sqlite").write_bytes(b"not a database" * 99)
    assert "is damaged" in cli("cases", imported, expect=2).stderr


@pytest.mark.slow
def test_new_workspaces_draw_different_long_seeds(tmp_path):
    cli("init", tmp_path / "a")
    cli("init", tmp_path / "b")
    assert (
        casewright.plan_build(tmp_path / "a")
        == casewright.plan_build(tmp_path / "a")
        != casewright.plan_build(tmp_path / "b")
    )
    assert len((tmp_path / "a" / "casewright.yaml").read_text().split("seed:")[1].split()[0]) > 30


def test_the_version_is_printed():
    assert cli("--version").stdout == f"casewright {version('casewright')}\n"
