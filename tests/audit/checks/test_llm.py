"""The model tier, against a scripted service."""

import json
import re
from collections import Counter

import pytest
from PIL import Image

import casewright
from casewright.workspace.records.audit import Audit, Finding
from helpers import configure, footage, tone, write_csv
from stand_in_models import completion, error

ROW = {"prompt": "Animate the picture.", "answer": "The dog barks.", "alternatives": "The cat meows.|The hen clucks."}


@pytest.fixture
def model(service, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    return service


def options_in(call):
    return [json.loads(text) for text in re.findall(r"^\d+\. (.*)", call.text, re.MULTILINE)]


def choosing(word, quote="picture"):
    def reply(call):
        choice = next((at for at, text in enumerate(options_in(call) or [call.text], start=1) if word in text), 0)
        return completion(json.dumps({"quote": quote, "notes": "Scripted.", "choice": choice}))

    return reply


def always(choice):
    return lambda call: completion(json.dumps({"quote": "picture", "notes": "Scripted.", "choice": choice}))


@pytest.mark.parametrize(
    ("reply", "verdict", "span"),
    [
        (choosing("dog", "PICTURE"), "leak", "picture"),
        (choosing("dog", "words that are not there"), "unsure", ROW["prompt"]),
        (choosing("cat"), "clean", None),
        (always(0), "clean", None),
    ],
)
def test_a_blind_guess_is_a_leak_if_it_holds_in_every_order_and_quotes_the_prompt(
    tmp_path, model, reply, verdict, span
):
    model.fault = reply
    report = casewright.audit_benchmark(write_csv(tmp_path / "t.csv", [ROW]), model="m", only=["blind"])
    [audit] = report.audits
    assert (audit.verdict, [each.span for each in audit.findings]) == (verdict, [span] * bool(span))
    assert (audit.tiers, audit.complete, [tier.name for tier in report.tiers if tier.ran]) == (
        ("blind",),
        False,
        ["model"],
    )
    assert len({tuple(options_in(call)) for call in model.calls}) == len(model.calls) == (3 if span else 1)


def test_the_order_hides_the_answer_and_a_habit_of_the_model_finds_no_leak(tmp_path, model):
    model.fault = always(1)
    table = write_csv(tmp_path / "t.csv", [ROW | {"prompt": f"Animate the picture {at}."} for at in range(45)])
    assert {each.verdict for each in casewright.audit_prompts(table, model="m", only=["blind"], concurrency=3)} == {
        "clean"
    }
    firsts = {}
    for call in model.calls:
        firsts.setdefault(re.search(r"picture \d+", call.text)[0], options_in(call).index(ROW["answer"]))
    assert min(Counter(firsts.values())[at] for at in range(3)) >= 8
    assert model.most_active <= 3
    asked = len(model.calls)
    casewright.audit_prompts(table, model="m", only=["blind"])
    assert len(model.calls) == asked


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (always(9), '1: the auditor.s reply was unusable.*"choice" must be from 0 to 3'),
        (lambda call: completion(None, refusal="No."), "1: the model declined"),
        (lambda call: error(404, message="no such model"), "no such model.*Check --model"),
    ],
)
def test_a_model_that_gives_no_answer_is_an_error_and_never_a_pass(tmp_path, model, reply, message):
    model.fault = reply
    with pytest.raises(casewright.ServiceError, match=message):
        casewright.audit_prompts(write_csv(tmp_path / "t.csv", [ROW]), model="m", only=["blind"])


def test_one_case_that_the_model_declines_is_unsure_and_the_rest_are_kept(tmp_path, model):
    model.fault = lambda call: completion(None, refusal="No.") if "picture" in call.text else always(0)(call)
    table = write_csv(tmp_path / "t.csv", [ROW, ROW | {"prompt": "Show it."}])
    report = casewright.audit_benchmark(table, model="m", only=["blind"])
    assert [(each.verdict, each.tiers) for each in report.audits] == [("unsure", ()), ("clean", ("blind",))]
    assert "did not judge 1 of the cases" in report.notes[0]


def test_a_row_with_no_answer_is_not_sent(tmp_path, model):
    model.fault = always(0)
    table = write_csv(tmp_path / "t.csv", [ROW, ROW | {"answer": ""}])
    audits = casewright.audit_prompts(table, model="m", only=["blind"])
    assert ([audit.verdict for audit in audits], len(model.calls)) == (["clean", "unchecked"], 1)


def test_sufficiency_shows_the_media_and_blind_does_not(tmp_path, model):
    Image.new("RGB", (8, 8)).save(tmp_path / "a.png")
    media = {
        "image": "a.png",
        "audio": tone(tmp_path / "a.wav", 0.5).name,
        "video": footage(tmp_path / "a.mp4", 1).name,
    }
    model.fault = lambda call: (choosing("dog") if call.form == "InformedGuess" else always(0))(call)
    twin = {"answer": "The cat meows.", "alternatives": "The dog barks."}
    table = write_csv(tmp_path / "t.csv", [ROW | media, ROW | twin | media])
    right, wrong = casewright.audit_prompts(table, model="m", skip=["answer_key"])
    assert (right.sufficient, right.findings, right.tiers) == (
        True,
        (),
        ("words", "entailment", "blind", "sufficiency"),
    )
    assert (wrong.sufficient, wrong.verdict) == (False, "clean")
    assert 'chose "The dog barks."' in wrong.findings[0].reason
    parts = {call.form: Counter(part["type"] for part in call.body["messages"][0]["content"]) for call in model.calls}
    assert parts == {"BlindGuess": {"text": 1}, "InformedGuess": {"text": 9, "image_url": 7, "input_audio": 1}}


@pytest.mark.parametrize(
    ("row", "options", "message"),
    [
        ({}, {"only": ["sufficiency"]}, "needs media"),
        ({"image": "lost.png"}, {}, "lost.png, was not found"),
        ({"image": "a.png", "local_only": "yes"}, {}, "marked local_only"),
    ],
)
def test_media_that_cannot_be_sent_is_refused_before_any_request(tmp_path, model, row, options, message):
    Image.new("RGB", (8, 8)).save(tmp_path / "a.png")
    with pytest.raises(casewright.InputError, match=message):
        casewright.audit_prompts(write_csv(tmp_path / "t.csv", [ROW | row]), model="m", **options)
    assert not model.calls


def test_a_models_finding_closes_the_gate_until_a_model_takes_it_back(imported, service):
    def blocked():
        return [case.id for case in casewright.list_cases(imported) if case.status == "needs_revision"]

    configure(imported, auditor=service.role())
    service.fault = choosing("heater one", "under the ice")
    for options in ({"model": "a", "skip": ["sufficiency"]}, {}):
        verdicts = {each.id: each.verdict for each in casewright.audit_prompts(imported, **options)}
        assert verdicts == {"one": "leak", "two": "clean"}
    assert blocked() == ["one"]
    service.fault = always(0)
    casewright.audit_prompts(imported, model="b", only=["blind"])
    assert blocked() == ["one"]
    casewright.audit_prompts(imported, model="b", skip=["sufficiency"])
    assert blocked() == []


def test_the_workspaces_budget_holds(imported, service):
    configure(imported, {"budget": 0.001}, auditor=service.role(price={"input": 10, "output": 10}, max_tokens=50))
    with pytest.raises(casewright.Refused, match="budget"):
        casewright.audit_prompts(imported, model="scripted", only=["blind"])
    with pytest.raises(casewright.InputError, match="a budget needs prices"):
        casewright.audit_prompts(imported, model="another", only=["blind"])
    assert not service.calls


@pytest.mark.parametrize(
    ("earlier", "found_by", "later", "replaced"),
    [
        (["blind", "sufficiency"], "blind", ["blind"], True),
        (["blind", "sufficiency"], "sufficiency", ["blind"], False),
        (["entailment"], None, ["blind"], True),
        (["blind"], None, [], False),
    ],
)
def test_an_audit_is_replaced_unless_that_would_lose_what_another_tier_said(earlier, found_by, later, replaced):
    plain = Audit(id="x", verdict="clean", score=0, findings=(), complete=True, fingerprint="f")
    findings = [Finding(check=found_by, span="", reason="Scripted.")] if found_by else []
    first = plain.replace(tiers=("words", *earlier)).with_findings(0.5 * len(findings), findings)
    assert plain.replace(tiers=("words", *later)).replaces(first) == replaced
