"""After a correction, nothing that speaks for the old case reaches a release, an export or a judge."""

import json

import pytest

import casewright
from app_clients import InProcessApp
from helpers import by_id, configure, count_scripted, manifest, of_suite, submit
from releases import rows
from videos import evaluated, showing

BOUNCES = "The glass bottle is pushed off and bounces."


def exported(root, version):
    """The references and the descriptions of sounds in MiniMax-H3-Reason's layout, each by id."""
    casewright.pack_release(root, version, draft=True)
    casewright.export_release(root, version, format="h3-reason", out=(out := root.parent / version))
    paths = (out / "data" / "evaluation" / f"{name}.jsonl" for name in ("references", "audio_evidence"))
    return [{line["id"]: line for line in map(json.loads, path.read_text().splitlines())} for path in paths]


@pytest.mark.slow
def test_an_exchange_reaches_the_release_the_export_and_the_judge(demo, service):
    one, other = of_suite(demo, "ADR")
    control = of_suite(demo, "AVIR")[0]
    submit(demo, "script-a", {one.id: {"decision": "revise", "new_outcome": other.answer.lower().rstrip(".")}})
    references, sounds = exported(demo, "v0")
    answers, cases = {row["id"]: row for row in rows(demo / "releases" / "v0", "answers")}, by_id(demo)
    for old, twin in ((one, other), (other, one)):
        new = cases[old.id]
        assert (new.answer, new.target, references[old.id]["target"]) == (twin.answer, twin.target, twin.target)
        assert (new.proof, new.reference) == ({"setup": old.proof["setup"], "result": {}}, {})
        assert [check.name for check in new.checks] == ["corrected"]
        assert answers[old.id]["outcome_image"] is None and old.target not in sounds[old.id]["description"]
    assert answers[control.id]["outcome_image"] and casewright.verify_release(demo / "releases" / "v0").intact

    evaluated(configure(demo, judge=service.role()), {one.id: showing()})
    asked = [call.text for call in service.calls]
    assert any(f'is: "{other.answer}"' in text for text in asked)
    assert {text.partition("described as: ")[2].partition("\n")[0] for text in asked} == {'"(not described)"'}
    assert "outcome was corrected" in casewright.render_rollouts(demo, demo.parent / "r", ids=[one.id]).skipped[one.id]


def test_a_new_outcome_keeps_only_a_target_that_twins_share_and_a_crop_keeps_the_result(demo):
    heard, twin = sorted(of_suite(demo, "ADR"), key=lambda case: case.target)
    thrown, cropped = of_suite(demo, "VDR")[0], of_suite(demo, "MSR")[0]
    with InProcessApp(demo) as app:
        reviewer = app.reviewer("script-a")
        reviewer.decide(heard.id, "revise", new_outcome=BOUNCES)
        reviewer.decide(thrown.id, "revise", new_outcome="It misses both.")
        reviewer.decide(cropped.id, "revise", crop={"view_1": (0, 0, 0.9, 0.9)})
        reviewer.accept_the_rest()
    casewright.close_round(demo)
    new = by_id(demo)
    assert [new[case.id].target for case in (heard, twin, thrown)] == [None, twin.target, thrown.target]
    assert (new[twin.id].reference, new[twin.id].alternatives) == (twin.reference, (BOUNCES,))
    assert BOUNCES in next(check.reason for check in new[twin.id].checks if check.name == "outcomes_balanced")
    assert new[cropped.id].reference == {}
    assert new[cropped.id].proof == {name: cropped.proof[name] for name in ("setup", "result")}


@pytest.mark.slow
def test_an_imported_case_does_not_get_its_old_records_back_on_export(demo, tmp_path):
    one, other = of_suite(demo, "ADR")
    assert exported(demo, "v0")[1][one.id]["description"] == f"The sound of the {one.target} as it lands."
    casewright.import_cases(root := tmp_path / "again", tmp_path / "v0", license="cc0-1.0")
    count_scripted(root)
    submit(root, "script-a", {one.id: {"decision": "revise", "new_outcome": other.answer}})
    references, sounds = exported(root, "v1")
    assert (references[one.id]["target"], list(references[one.id]["alternatives"])) == (other.target, [one.answer])
    assert one.target not in sounds[one.id]["description"]


def harnesseval_records(root, version):
    casewright.pack_release(root, version, draft=True)
    casewright.export_release(root, version, format="harnesseval", out=(out := root.parent / version))
    return {record["case_id"]: record for record in json.loads((out / "manifest.json").read_text())["cases"]}


@pytest.mark.slow
def test_an_exchange_reaches_the_harnesseval_export_of_built_and_of_imported_cases(demo, tmp_path):
    one, other = (case for case in of_suite(demo, "agentic") if case.category == "physical_transition")
    harnesseval_records(demo, "v0")
    casewright.import_cases(again := tmp_path / "again", tmp_path / "v0", license="cc0-1.0")
    count_scripted(again)
    for root, version in ((demo, "v1"), (again, "v2")):
        submit(root, "script-a", {one.id: {"decision": "revise", "new_outcome": other.answer.rstrip(".")}})
        records = harnesseval_records(root, version)
        for old, twin in ((one, other), (other, one)):
            hidden = records[old.id]["non_model_facing"]
            assert [records[old.id]["physics"]["expected_transition"]] == hidden["expected_outcome"] == [twin.answer]
            wrong = [line for line in hidden["negative_constraints"] if "wrong outcome" in line]
            others = [old.answer if text == twin.answer else text for text in old.alternatives]
            assert [line.partition(": ")[2] for line in wrong] == hidden["alternatives"] == others


def test_an_imported_series_loses_its_expected_relation_with_its_outcome_but_not_with_its_wording(tmp_path):
    def with_series(cases):
        for case in cases:
            relation = {"expected_group_relation": "more_heat_melts_more", "relation_eligible": True}
            case["counterfactual"] = {"group_id": case["case_id"], "variant_index": 1, **relation}

    casewright.import_cases(root := tmp_path / "ws", manifest(tmp_path / "source", with_series), license="cc0-1.0")
    count_scripted(root)
    changes = {"one": {"new_outcome": "Nothing changes."}, "two": {"new_answer": "A puddle forms."}}
    submit(root, "script-a", {name: {"decision": "revise", **change} for name, change in changes.items()})
    records = harnesseval_records(root, "v0")
    assert "melts" not in json.dumps(records["one"]) and not records["one"]["counterfactual"]["relation_eligible"]
    assert records["two"]["counterfactual"]["expected_group_relation"] == "more_heat_melts_more"
