import csv
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

import casewright
from app_clients import InProcessApp
from casewright.core.agreement import krippendorff_alpha
from casewright.definition.review_policy import ReviewPolicy
from helpers import by_id, cli, filled_sheet, groups, hashes, read_csv, replace_in, review, set_policy, submit
from tiny_source import build_tiny


def two_sheets(root, first, second):
    """Submit two reviewers' sheets, both of which were written before either came back."""
    sheets = {name: filled_sheet(root, name, changes) for name, changes in (("script-a", first), ("script-b", second))}
    return [casewright.submit_sheet(root, sheet, name, kind="scripted") for name, sheet in sheets.items()]


def test_a_decision_waits_while_another_reviewer_holds_the_case(imported):
    changes = {"one": {"decision": "revise", "new_prompt": "Warm it."}, "two": {"decision": "reject"}}
    before = hashes(imported)
    first, second = two_sheets(imported, changes, changes | {"one": {"decision": "revise"}})
    assert (first.held, second.recorded, hashes(imported)) == (("one", "two"), 2, before)
    assert casewright.close_round(imported).disputed == ()
    assert [case.prompt for case in casewright.list_cases(imported)] == ["Warm it."]


def test_a_change_made_at_once_is_on_nobody_elses_sheet(imported):
    assert submit(imported, "script-a", {"one": {"decision": "revise", "new_prompt": "Warm it."}}).revised == ("one",)
    sheet = casewright.write_sheet(imported, "script-b", imported.parent / "b.csv")
    assert [row["case_id"] for row in read_csv(sheet.path)] == ["two"]
    page = sheet.gallery.read_text()
    assert "heater two" in page and "It favours no outcome" in page and "Warm it." not in page


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"decision": "reject", "comment": "dull"}, {}),
        (
            {"decision": "revise", "new_prompt": "Go on.", "comment": "dull"},
            {"decision": "revise", "new_prompt": "On."},
        ),
    ],
)
@pytest.mark.parametrize(("ruling", "left"), [("accept", 6), ("reject", 4)])
def test_a_disagreement_changes_nothing_until_it_is_adjudicated(tiny, first, second, ruling, left):
    case_id, before = groups(tiny)[0][0], hashes(tiny)
    two_sheets(tiny, {case_id: first}, {case_id: second})
    assert casewright.close_round(tiny).disputed == (case_id,)
    build_tiny(tiny)
    assert hashes(tiny) == before
    [row] = [row for row in read_csv(filled_sheet(tiny, "script-c")) if row["needed_for"] == "adjudication"]
    assert (row["case_id"], "dull" in row["disagreement"]) == (case_id, True)
    submit(tiny, "script-c", {case_id: {"decision": ruling}})
    status = casewright.close_round(tiny)
    assert (status.disputed, status.sent_back, status.cases) == ((), (), left)


def test_the_app_puts_a_disagreement_first_to_an_outsider_and_the_policy_can_bar_its_parties(tiny):
    case_id = groups(tiny)[1][0]
    two_sheets(tiny, {case_id: {"decision": "reject"}}, {})
    casewright.close_round(tiny)
    set_policy(tiny, adjudicator="outsider", blind_first=False)
    with InProcessApp(tiny) as app:
        party, outsider = app.reviewer("script-a"), app.reviewer("script-c")
        assert case_id not in party.accept_the_rest()
        with pytest.raises(casewright.InputError, match="took part"):
            party.decide(case_id)
        with pytest.raises(casewright.Refused, match="someone who took no part"):
            casewright.close_round(tiny)
        screen = outsider.open()
    assert (screen["case"]["id"], screen["need"]) == (case_id, "adjudication")
    assert sorted(verdict["decision"] for verdict in screen["history"]) == ["accept", "reject"]


def test_the_share_for_double_review_is_met_and_differs_by_round():
    policy = ReviewPolicy(double_review=0.2)
    first, second = ({n for n in range(2000) if policy.verdicts_for(f"g{n}", number) == 2} for number in (1, 2))
    assert 340 < len(first) < 460 and len(first & second) < 120


def test_each_round_has_its_own_policy_and_a_closed_one_keeps_them(imported):
    marks = {"prompt_implicitness": 5}
    set_policy(imported, by_round={2: {"double_review": 1, "pass_marks": marks, "focus": "Words."}})
    assert review(imported).focus == "Words."
    with pytest.raises(casewright.InputError, match="row 2: 'prompt_implicitness' is 4, under this round's pass mark"):
        submit(imported, "script-a")
    high = dict.fromkeys(("one", "two"), marks)
    submit(imported, "script-a", high)
    with pytest.raises(casewright.Refused, match="2 needed"):
        casewright.close_round(imported)
    submit(imported, "script-b", high)
    casewright.close_round(imported)
    set_policy(imported, by_round={})
    assert [each.focus for each in review(imported).rounds] == ["", "Words.", ""]


def test_a_pass_mark_raised_before_the_close_sends_a_case_back(imported):
    submit(imported, "script-a", {"one": {"scene_complexity": "2"}})
    set_policy(imported, pass_marks={"scene_complexity": 3})
    assert casewright.close_round(imported).sent_back == ("one",)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("double_review: 0 ", "double_review: 20", "double_review: Input should be less than or equal to 1"),
        ("pass_marks: {}", "pass_marks: {complexity: 3}", "pass_marks.complexity"),
        ("  2: {focus", "  2: {rounds: 3, focus", "by_round.2.rounds: unknown key"),
    ],
)
def test_a_faulty_policy_is_named_with_its_line(imported, old, new, cause):
    replace_in(imported / "review" / "policy.yaml", old, new)
    with pytest.raises(casewright.InputError, match=rf"line \d+, {cause}"):
        casewright.review_status(imported)


@pytest.mark.slow
def test_status_says_whether_a_spare_covers_a_rejection(tiny):
    replace_in(tiny / "casewright.yaml", "spares: 0", "spares: 1")
    build_tiny(tiny)
    found = []
    for _ in range(2):
        status = review(tiny, changes={groups(tiny)[0][0]: {"decision": "reject"}})
        found += [(each.rejected, each.missing) for each in status.replacements]
    assert found == [(2, 0), (4, 2)]
    build_tiny(tiny)
    assert casewright.review_status(tiny).replacements[0].missing == 0


def test_status_gives_scores_agreement_and_times_of_closed_rounds(tiny):
    set_policy(tiny, double_review=1)
    with InProcessApp(tiny) as app:
        for name, seconds in (("script-a", 2), ("script-b", 6)):
            reviewer = app.reviewer(name)
            for number, case_id in enumerate(by_id(tiny)):
                opposed = 1 + 4 * ((number + seconds // 6) % 2)
                reviewer.decide(case_id, scores=(1 + number % 5, opposed, 4, 4), seconds=seconds)
    assert casewright.review_status(tiny).agreement.units == 0
    status = casewright.close_round(tiny)
    assert list(status.agreement.alpha.values()) == [1, -0.833, None, None, None]
    assert (list(status.rounds[0].scores.values()), status.rounds[0].seconds) == ([2.67, 3, 4, 4], 4)
    assert [(each.name, each.owed, each.seconds) for each in status.reviewers] == [
        ("script-a", 6, 2),
        ("script-b", 6, 6),
    ]
    assert "reasoning_richness   -0.833" in cli("review", "status", tiny).stdout
    card = (casewright.pack_release(tiny, "v0", draft=True).path / "README.md").read_text()
    assert "| reasoning_richness | -0.83 |" in card and "| 1 | 1 | scripted | 1 | none | First impressions." in card


def test_alpha_gives_the_values_of_krippendorffs_worked_example():
    """Four observers and twelve units, some with values missing, from "Computing Krippendorff's Alpha-Reliability"."""
    units = [
        list(map(int, unit))
        for unit in ["111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11", "3"]
    ]
    assert (round(krippendorff_alpha(units, ordinal=False), 3), round(krippendorff_alpha(units, ordinal=True), 3)) == (
        0.743,
        0.815,
    )


def test_alpha_of_outside_verdicts(outside_data):
    units = defaultdict(list)
    with (outside_data / "scores" / "h3_table_verdicts.csv").open() as file:
        for row in csv.DictReader(file):
            units[row["case_id"]].append(int(row["success"]))
    assert round(krippendorff_alpha(units.values(), ordinal=False), 3) == 0.762


@given(st.lists(st.lists(st.integers(1, 5), max_size=4), max_size=12))
def test_alpha_is_at_most_one_and_the_same_on_a_reversed_scale(units):
    value = krippendorff_alpha(units, ordinal=True)
    assert krippendorff_alpha([[6 - score for score in unit] for unit in units], ordinal=True) == pytest.approx(value)
    assert value is None or value <= 1
