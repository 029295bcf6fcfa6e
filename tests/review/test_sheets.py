import openpyxl
import pytest

import casewright
from helpers import (
    SCORES,
    count_scripted,
    filled_sheet,
    hashes,
    manifest,
    of_suite,
    read_csv,
    replace_in,
    review,
    snapshot,
    sql,
    submit,
    write_csv,
)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"decision": "acept"}, "row 3: 'decision' is 'acept'. Did you mean 'accept'?"),
        ({"decision": ""}, "row 3: 'decision'"),
        ({"decision": "revise", "new_prompt": "?????."}, "row 3: 'new_prompt' has ? in place of letters"),
        ({"scene_complexity": "6"}, "row 3: 'scene_complexity' is '6'"),
        ({"scene_complexity": "3.5"}, "whole number from 1 to 5"),
        ({"content_hash": "0" * 64}, "row 3: two has changed since it was shown"),
        ({"case_id": "three", "content_hash": "0" * 64}, "row 3: there is no case 'three'"),
        ({"case_id": "one"}, "row 3: one is also in row 2"),
        ({"prompt": "Warm it."}, "row 3: 'prompt' was typed over"),
        ({"reviewer": "script-b"}, "made for 'script-b'"),
        ({"new_prompt": "Warm it."}, "needs the decision 'revise'"),
        ({"decision": "revise", "new_steps": "c09: Wait."}, "has no step 'c09'"),
        ({"decision": "revise", "new_prompt": "The ice melts into a puddle."}, "would leak its answer"),
    ],
)
def test_one_bad_row_refuses_the_whole_sheet(imported, cells, cause):
    sheet = filled_sheet(imported, "script-a", {"two": cells})
    before = snapshot(imported)
    with pytest.raises(casewright.InputError) as refusal:
        casewright.submit_sheet(imported, sheet, "script-a", kind="scripted")
    assert cause in str(refusal.value)
    assert snapshot(imported) == before


def test_submitting_twice_adds_nothing_even_after_an_edit(imported):
    sheet = filled_sheet(
        imported, "script-a", {"one": {"decision": "revise", "new_prompt": "Warm it."}, "two": {"decision": "reject"}}
    )
    casewright.submit_sheet(imported, sheet, "script-a", kind="scripted")
    log = casewright.verify_log(imported)
    again = casewright.submit_sheet(imported, sheet, "script-a", kind="scripted")
    assert (again.recorded, again.repeated, casewright.verify_log(imported)) == (0, 2, log)


def test_an_edit_that_is_edited_back_stays_undone(imported):
    before = hashes(imported)
    sheet = filled_sheet(imported, "script-a", {"one": {"decision": "revise", "new_prompt": "Warm it."}})
    casewright.submit_sheet(imported, sheet, "script-a", kind="scripted")
    row = read_csv(sheet)[0]
    back = {"content_hash": hashes(imported)["one"], "prompt": "", "new_prompt": row["prompt"]}
    casewright.submit_sheet(imported, write_csv(sheet, [row | back]), "script-a", kind="scripted")
    casewright.close_round(imported)
    assert hashes(imported) == before


def test_blank_rows_still_need_a_verdict(imported):
    blank = dict.fromkeys([*SCORES, "decision"], "")
    assert submit(imported, "script-a", {"two": blank}).blank == 1
    with pytest.raises(casewright.Refused, match="two"):
        casewright.close_round(imported)
    assert [row["case_id"] for row in read_csv(filled_sheet(imported, "script-a"))] == ["two"]


def test_a_kind_that_does_not_count_changes_nothing_until_the_policy_counts_it(imported):
    sheet = filled_sheet(imported, "a-model", {"one": {"decision": "reject"}})
    assert not casewright.submit_sheet(imported, sheet, "a-model", kind="model").counted
    assert set(hashes(imported)) == {"one", "two"}
    with pytest.raises(casewright.Refused, match="kind model are not in counted_kinds"):
        casewright.close_round(imported)
    replace_in(imported / "review" / "policy.yaml", "[scripted]", "[model]")
    assert casewright.close_round(imported).cases_by_rounds == {1: 1}


def test_the_policy_can_ask_for_more(imported):
    replace_in(imported / "review" / "policy.yaml", "verdicts_per_case: 1", "verdicts_per_case: 2")
    submit(imported, "script-a")
    with pytest.raises(casewright.Refused):
        casewright.close_round(imported)
    submit(imported, "script-b")
    assert casewright.close_round(imported).round == 2


def test_finished_cases_are_not_asked_for_again(imported):
    review(imported, 9)
    review(imported, changes={"two": {"decision": "revise"}})
    assert [row["case_id"] for row in read_csv(filled_sheet(imported, "script-a"))] == ["two"]


def test_new_wording_reaches_the_twins_and_keeps_the_rounds(demo):
    one, other = of_suite(demo, "ADR")
    review(demo, 2)
    submit(
        demo,
        "script-a",
        {one.id: {"decision": "revise", "new_prompt": "Show what is heard.", "new_answer": f"{one.answer} Hard."}},
    )
    one, other = of_suite(demo, "ADR")
    assert one.prompt == other.prompt == "Show what is heard."
    assert one.answer.endswith("Hard.")
    assert other.alternatives == (one.answer,)
    assert one.rounds == other.rounds == 2


def test_twins_cannot_be_given_different_prompts(demo):
    changes = {
        case.id: {"decision": "revise", "new_prompt": f"Show take {n}."} for n, case in enumerate(of_suite(demo, "ADR"))
    }
    with pytest.raises(casewright.InputError, match="different values of 'new_prompt'"):
        submit(demo, "script-a", changes)


def test_an_altered_comment_breaks_the_log(imported):
    submit(imported, "script-a", {"one": {"comment": "blurred"}})
    sql(imported, "UPDATE notes SET record = replace(record, 'blurred', 'lovely')")
    with pytest.raises(casewright.Refused, match="comment of entry 1 was altered"):
        casewright.verify_log(imported)


def test_a_sheet_survives_a_spreadsheet_and_no_cell_becomes_a_formula(tmp_path):
    workspace, formula = tmp_path / "ws", '=HYPERLINK("x")'
    casewright.import_cases(
        workspace, manifest(tmp_path / "in", lambda cases: cases[0]["interaction"]["action"].update(text=formula))
    )
    assert (
        read_csv(casewright.write_sheet(workspace, "script-a", tmp_path / "s.csv").path)[0]["prompt"] == f"'{formula}"
    )
    book = openpyxl.load_workbook(casewright.write_sheet(workspace, "script-a", tmp_path / "s.xlsx").path)
    column = {cell.value: cell.column for cell in book.active[1]}
    cell = book.active.cell(2, column["prompt"])
    assert (cell.value, cell.data_type) == (formula, "s")
    for name, value in (dict.fromkeys(SCORES, 5.0) | {"round": 1, "decision": "Accept "}).items():
        book.active.cell(2, column[name], value)
    book.active.insert_rows(1, 2)
    book.active["A1"] = "Round one"
    book.save(tmp_path / "s.xlsx")
    assert casewright.submit_sheet(workspace, tmp_path / "s.xlsx", "script-a", kind="scripted").recorded == 1


def test_an_id_that_a_spreadsheet_took_for_a_number_is_known_by_its_hash(tmp_path):
    casewright.import_cases(root := tmp_path / "ws", manifest(tmp_path / "in", lambda c: c[0].update(case_id="007")))
    count_scripted(root)
    sheet = filled_sheet(root, "script-a", {"007": {"case_id": "7", "decision": "revise", "new_prompt": "Warm it."}})
    assert casewright.submit_sheet(root, sheet, "script-a", kind="scripted").revised == ("007",)
    assert casewright.submit_sheet(root, sheet, "script-a", kind="scripted").repeated == 2


def test_a_new_sheet_never_loses_work(imported, tmp_path):
    sheet = filled_sheet(imported, "script-b")
    work = sheet.read_bytes()
    submit(imported, "script-a")
    kept = casewright.write_sheet(imported, "script-b", sheet).set_aside
    assert kept.read_bytes() == work
    casewright.submit_sheet(imported, kept, "script-b", kind="scripted")
    assert casewright.write_sheet(imported, "script-b", kept).set_aside is None
    with pytest.raises(casewright.InputError, match="not a review sheet"):
        casewright.write_sheet(imported, "script-a", write_csv(tmp_path / "results.csv", [{"model": "m"}]))
