"""What the checker cannot read is never called clean."""

import pytest

import casewright
from app_clients import InProcessApp
from casewright.audit.leaks.checker import LeakChecker, PromptCase
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.records.audit import UNSURE, Finding
from helpers import cli, count_scripted, filled_sheet, manifest, read_csv, review, write_csv

CHECKER = LeakChecker(DEFAULTS)
KETTLE = ("The kettle whistles.", ["The toaster clicks."])
SPANISH = "Haz que suene la tetera."


@pytest.mark.parametrize(
    "prompt",
    [
        SPANISH,
        SPANISH.upper(),
        f"Keep the camera fixed, and use the light that is there. {SPANISH}",
        "Lass den Wasserkocher pfeifen.",
        "Fais siffler la bouilloire.",
        "Fai fischiare il bollitore.",
        "Laat de ketel fluiten.",
        "Buat ketel bersiul.",
        "Cho ấm nước reo.",
        "Пусть чайник свистит.",
        "Δείξε τον βραστήρα.",
        "やかんを見せて。",
        "주전자를 보여줘.",
    ],
)
def test_a_prompt_in_another_language_is_unchecked(prompt):
    audit = CHECKER.audit(PromptCase("x", prompt, *KETTLE))
    assert (audit.verdict, audit.complete, audit.findings[-1].check) == ("unchecked", True, "language")
    assert audit.findings[-1].span in prompt and "camera" not in audit.findings[-1].span


@pytest.mark.parametrize(
    "subject",
    [
        PromptCase("x", "Show the kettle.", "Der Kessel pfeift.", ["The tap drips."]),
        PromptCase("x", "Not the toaster.", "The tap drips.", ["Тостер щёлкает."]),
        PromptCase("x", "Show the dog.", "perro", ["gato"]),
        PromptCase("x", "Go on.", *KETTLE, steps={"c01": SPANISH}),
    ],
)
def test_outcomes_or_steps_in_another_language_are_unchecked(subject):
    assert CHECKER.audit(subject).verdict == "unchecked"


@pytest.mark.parametrize(
    "prompt",
    [
        "Continue.",
        "42",
        "Ferrofluid spikes.",
        "José García",
        "Show Müller and Søren in Zürich.",
        "Set μ = 0.3 and θ = 30°, at 10 cm a stripe.",
        "ＳＨＯＷ ＩＴ",
        "用iPhone拍摄，保持camera不动。",
        "鏡頭保持不動，繼續這段影片。",
    ],
)
def test_names_numbers_and_rare_words_are_no_other_language(prompt):
    assert CHECKER.audit(PromptCase("x", prompt, *KETTLE)).verdict == "clean"


def test_only_a_leak_overrules_unchecked():
    assert CHECKER.audit(PromptCase("x", "Собака лает.", "Собака лает.", ["Кошка спит."])).verdict == "leak"
    audit, findings = (
        CHECKER.audit(PromptCase("x", SPANISH, *KETTLE)),
        [Finding(check="blind", span="", reason="a guess")],
    )
    assert [audit.with_findings(score, findings).verdict for score in (0, UNSURE, 1)] == [
        "unchecked",
        "unchecked",
        "leak",
    ]


@pytest.mark.slow
def test_the_totals_and_the_page_count_unchecked_prompts(tmp_path):
    rows = [{"prompt": prompt, "answer": KETTLE[0]} for prompt in (SPANISH, "Go on.")]
    table = write_csv(tmp_path / "t.csv", rows)
    done = cli("audit", table, "--skip", "shortcuts", "--skip", "duplicates", "--report", tmp_path / "r.html")
    assert "0 leak, 0 unsure, 1 unchecked, 1 clean." in done.stdout
    assert (tmp_path / "r.html").read_text("utf-8").count('<article class="unchecked">') == 1
    assert {each.verdict for each in casewright.audit_benchmark(table, only=["duplicates"]).audits} == {"unchecked"}


@pytest.mark.slow
def test_an_unchecked_prompt_goes_to_reviewers_and_does_not_block_the_gate(tmp_path):
    source = manifest(tmp_path / "source", lambda cases: cases[0]["interaction"]["action"].update(text=SPANISH))
    casewright.import_cases(root := tmp_path / "ws", source, license="cc0-1.0")
    count_scripted(root)
    sheet = {row["case_id"]: row["audit"].split(";")[0] for row in read_csv(filled_sheet(root, "script-a"))}
    assert sheet == {"one": "unchecked", "two": "clean"}
    assert "<b>unchecked</b>" in casewright.write_gallery(root).read_text("utf-8")
    with InProcessApp(root) as app:
        assert app.reviewer("script-a").open("one")["case"]["audit"]["verdict"] == "unchecked"
    assert review(root, 10).gate_open
    casewright.pack_release(root, "v1")
    assert casewright.verify_release(root / "releases" / "v1").intact
    assert "unchecked" in (root / "releases" / "v1" / "README.md").read_text("utf-8")
