import pytest

import casewright
from helpers import write_csv

pytestmark = pytest.mark.slow


def test_entailment_finds_what_words_miss_and_passes_over_chinese(tmp_path):
    pytest.importorskip("transformers")
    outcomes = {"answer": "The lamp is switched off.", "alternatives": "The lamp is switched on."}
    prompts = ["Hold the shot. The lamp is now giving no light at all.", "Hold the shot on the lamp.", "请继续生成。"]
    table = write_csv(tmp_path / "t.csv", [outcomes | {"prompt": prompt} for prompt in prompts])
    before, report = casewright.audit_prompts(table), casewright.audit_benchmark(table, entailment=True)
    implied, fair, chinese = report.audits
    assert implied.score > before[0].score + 0.2
    assert ("entailment", "The lamp is now giving no light at all.") in {(f.check, f.span) for f in implied.findings}
    assert (fair.verdict, fair.tiers, chinese.tiers) == ("clean", ("words", "entailment"), ("words",))
    assert [tier.name for tier in report.tiers if tier.ran] == ["words", "entailment"]
    assert any("with Chinese" in note for note in report.notes)
