import pytest

import casewright
from casewright.workspace.defaults import DEFAULTS
from helpers import cli, configure, json_lines

KEY = "sk-test-0123456789abcdef"
AGENTIC = {"sources": ["generated"], "suites": ["agentic"]}


@pytest.mark.parametrize(
    ("roles", "message"),
    [
        ({"planer": {"model": "m"}}, "Did you mean 'planner'"),
        ({"planner": {"model": "m", "api_key": KEY}}, "Did you mean 'api_key_env'"),
        ({"planner": {"model": "m", "api_key_env": KEY}}, "and not the key"),
        ({"planner": {"model": "m", "base_url": f"https://me:{KEY}@localhost/v1"}}, "Keep keys out"),
        ({"planner": {"model": "m", "base_url": "localhost:8000"}}, "such as http://"),
        ({"planner": {"model": "m", "local": True}}, "needs a base_url"),
        ({"planner": {"model": "m", "options": {"n": 9}}}, "sets 'n' itself"),
        ({"planner": {"model": "m"}, "video": {"model": "m", "backend": "openai"}}, "must be diffusers"),
        ({"planner": {"model": "m", "backend": "opnai"}}, "unknown model backend 'opnai'. Did you mean 'openai'"),
        ({"planner": {"model": "m", "backend": "piper"}}, "must be openai"),
        ({"image": {"model": "m", "backend": "openai"}}, "Add a planner"),
        ({}, "needs models"),
        ({"planner": {"model": "m"}, "image": {"model": "m", "backend": "openai"}}, "variable OPENAI_API_KEY"),
    ],
)
def test_a_fault_in_the_models_is_named_and_no_key_is_shown(tmp_path, roles, message):
    with pytest.raises(casewright.InputError, match=message) as caught:
        casewright.build(configure(tmp_path / "ws", **roles), **AGENTIC)
    assert KEY not in str(caught.value)


def test_a_budget_requires_prices_and_a_token_limit_before_any_request(service, tmp_path):
    with pytest.raises(casewright.InputError) as caught:
        casewright.build(configure(tmp_path / "ws", **service.roles()), **AGENTIC, budget=5)
    assert [problem.split(", add ")[1][:13] for problem in caught.value.problems] == [
        "price: {call:",
        "price: {input",
        "max_completio",
    ]
    assert service.calls == []


def test_a_missing_extra_gets_its_install_command(service, tmp_path, monkeypatch):
    monkeypatch.setattr("casewright.models.pipeline_files.find_spec", lambda name: None)
    workspace = configure(tmp_path / "ws", planner=service.role(), image={"backend": "diffusers", "model": "m"})
    with pytest.raises(casewright.InputError, match=r'pip install "\.\[local\]"'):
        casewright.build(workspace, **AGENTIC)


@pytest.mark.slow
def test_a_dry_run_counts_the_calls_that_a_build_then_makes(service, tmp_path):
    roles = service.roles(price={"input": 0, "output": 0, "call": 0.25}, max_tokens=500)
    workspace = configure(tmp_path / "ws", **roles)
    options = ("--source", "generated", "--suite", "agentic", "--suite", "MSR")
    done = cli("build", workspace, *options, "--dry-run", "--json", "--budget", 1)
    assert ({case["source"] for case in json_lines(done)}, service.calls) == ({"generated"}, [])
    assert "image (scripted): 7 calls, about 1.75" in done.stderr
    assert "The budget of 1 would stop" in done.stderr
    what = {"sources": ["generated"], "suites": ["agentic", "MSR"]}
    estimate, report = casewright.estimate_build(workspace, **what), casewright.build(workspace, **what)
    assert {each.role: each.calls for each in estimate.roles} == report.requests
    assert estimate.cost == pytest.approx(report.spent) == 0.25 * len(service.calls)
    assert casewright.estimate_build(workspace, **what).roles == ()


@pytest.mark.parametrize(
    ("example", "suites"),
    [("hosted-api", {"agentic", "MSR"}), ("local-server", {"agentic", "MSR"}), ("one-gpu", {"agentic", "MSR", "VDR"})],
)
def test_each_example_can_be_appended_to_a_new_workspace(tmp_path, example, suites):
    workspace = casewright.init_workspace(tmp_path / "ws")
    with (workspace / "casewright.yaml").open("a") as settings:
        settings.write((DEFAULTS / "examples" / f"{example}.yaml").read_text())
    assert {case.suite for case in casewright.plan_build(workspace, sources=["generated"]) if case.source} >= suites
