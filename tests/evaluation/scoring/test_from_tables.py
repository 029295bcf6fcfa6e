"""Scores from tables. Every verdict and choice here is scripted."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import casewright
from casewright.evaluation.scoring.inputs import CaseMetadata
from casewright.evaluation.scoring.intervals import ClusterBootstrap, significant_pairs
from casewright.workspace.records.evaluation import Result
from casewright.workspace.workspace import Workspace
from helpers import cli, json_lines
from score_tables import choices, skill_scores, verdicts
from videos import GOOD, evaluated, save

VERDICTS = "model,case_id,suite,category,rater,success\nm,a,ADR,music,x,1\nm,b,ADR,music,x,0\n"
COMPOSED, DECOMPOSED, WIDE = "Vid\u00e9o 2", "Vide\u0301o 2", "Ｖｉｄ\u00e9ｏ\u3000２"


def test_the_authors_skill_scores_give_their_leaderboard(outside_data):
    [done] = json_lines(cli("score", outside_data / "harnesseval" / "skill_scores.csv", "--json"))
    [result] = done["results"]
    assert result["overall"]["value"] == result["family_mean"] == 0.787629
    families = [each["value"] for each in result["settings"].values()][2:]
    assert families == [0.866805, 0.854834, 0.858426, 0.804672, 0.715636, 0.625403]


def test_three_raters_verdicts_give_the_papers_table(outside_data):
    done = casewright.score(outside_data / "scores" / "h3_table_verdicts.csv")
    [result], [agreement] = done.results, done.agreement
    whole = result.overall
    assert [round(100 * each, 2) for each in (whole.value, whole.low, whole.high)] == [41.97, 37.79, 46.27]
    rates = {suite: round(100 * each.value, 2) for suite, each in result.suites.items()}
    assert rates == {"MSR": 43.5, "ADR": 27.4, "VDR": 56, "AVIR": 47.89}
    assert (len(result.categories), round(agreement.alpha, 3)) == (29, 0.762)
    assert result.categories["VDR/cartoons"].small and not result.suites["MSR"].small


def test_cases_and_families_are_averaged_apart_and_a_diagnostic_is_not_scored(scored):
    rows = skill_scores("m", [1, 1, 0.4])
    rows[-1]["family"] = rows[-2]["family"] = "offscreen_evolution"
    [result] = scored([*rows, rows[0] | {"skill": "law", "role": "diagnostic", "score": 0}]).results
    assert (result.overall.value, result.family_mean) == (0.8, 0.7)


@pytest.mark.parametrize(
    ("votes", "value"),
    [((1, 1, 0), 1), ((0, 0, 1), 0), ((1, 0), None), ((1, 1, None), 1), ((1, 0, None), None), ((1, None, None), None)],
)
def test_the_majority_decides(scored, votes, value):
    rows = [row for at, vote in enumerate(votes) for row in verdicts("m", [vote], rater=f"r{at}")]
    assert scored(rows).results[0].overall.value == value


def test_showing_the_twins_outcome_too_is_a_failure(scored):
    [result] = scored(verdicts("m", [1, 1], twin_shown=lambda at: at)).results
    assert (result.overall.value, result.failures) == (0.5, {"wrong_evidence": 1})


@pytest.mark.parametrize("link", ["twin_group", "recordings"])
def test_cases_that_share_something_count_as_one(scored, link):
    successes = [at // 4 % 2 for at in range(160)]
    apart = scored(verdicts("m", successes)).results[0].overall
    linked = scored(verdicts("m", successes, **{link: lambda at: f"g{at // 4}"})).results[0].overall
    assert (apart.clusters, linked.clusters) == (160, 40)
    assert (apart.low, apart.high) == pytest.approx(stats.binomtest(80, 160).proportion_ci(method="wilson"), abs=1e-6)
    assert (linked.high - linked.low) / (apart.high - apart.low) == pytest.approx(2, rel=0.1)


def test_a_few_clusters_never_narrow_an_interval(scored):
    successes = [0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1]
    apart = scored(verdicts("m", successes)).results[0].overall
    assert scored(verdicts("m", successes, twin_group=lambda at: f"g{at // 3}")).results[0].overall.low <= apart.low


def test_names_that_may_be_one_are_pointed_out(scored):
    rows = skill_scores("A1", [1, 1, 1]) + skill_scores("A2", [1])
    rows[4:6] = [row | {"model": "a1", "family": "drift_resistence"} for row in rows[4:6]]
    found = [each.partition(" are")[0] for each in scored(rows).warnings if "counted apart" in each]
    assert found == ["'A1' and 'a1'", "'drift_resistance' and 'drift_resistence'"]


def test_intervals_of_clustered_cases_hold_the_truth_about_95_times_in_100():
    rng, names = np.random.default_rng(0), [f"c{at}" for at in range(120)]
    bootstrap = ClusterBootstrap({name: CaseMetadata("ADR", "music", f"g{at // 3}") for at, name in enumerate(names)})
    draws = (rng.random(120) < rng.beta(0.4, 0.6, 40).repeat(3) for _ in range(200))
    found = [bootstrap.rate(dict(zip(names, map(float, draw), strict=True))) for draw in draws]
    assert 0.9 <= np.mean([each.low <= 0.4 <= each.high for each in found]) <= 0.99


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from([0.0, 1.0, None]), st.integers(0, 5)), min_size=1, max_size=20))
def test_a_rate_lies_within_its_interval_whatever_the_order(cases):
    metadata = {f"c{at}": CaseMetadata("ADR", "music", f"g{group}") for at, (_, group) in enumerate(cases)}
    values = {f"c{at}": value for at, (value, _) in enumerate(cases)}
    found = ClusterBootstrap(metadata).rate(values)
    assert found == ClusterBootstrap(dict(reversed(metadata.items()))).rate(dict(reversed(values.items())))
    assert (found.value is None) == (None in values.values())
    assert 0 <= found.low <= (found.low if found.value is None else found.value) <= found.high <= 1


def test_twin_accuracy_needs_every_twin_right(scored):
    [result] = scored(verdicts("m", [1, 1, 1, 0, 0, 1, 1, 0], twin_group=lambda at: f"g{at // 2}")).results
    assert (result.overall.value, result.twins.value, result.twins.cases) == (0.625, 0.25, 4)


def test_a_leaderboard_marks_real_gaps_and_lists_the_cases_that_separate_no_models(scored):
    wins = {"weak": 10, "best": 39, "close": 37}
    [board] = scored([row for m, n in wins.items() for row in verdicts(m, [at < n for at in range(40)])]).leaderboards
    assert [(each.model, each.beats) for each in board.places] == [
        ("best", ("weak",)),
        ("close", ("weak",)),
        ("weak", ()),
    ]
    assert (len(board.all_pass), board.all_fail) == (10, ("c039",))


def test_many_comparisons_control_the_family_wise_error_rate():
    assert significant_pairs({("a", "b"): 0.03}) and not significant_pairs({("a", "b"): 0.03, ("a", "c"): 0.04})


def test_a_model_gains_no_place_by_leaving_hard_cases_out(scored):
    [board] = scored(skill_scores("whole", [0.9, 0.1]) + skill_scores("choosy", [0.8])).leaderboards
    assert ([place.model for place in board.places], board.cases, board.any_model) == (["whole", "choosy"], 1, 2)


def test_real_and_generated_sources_are_compared_only_within_a_category(scored):
    sources, categories = ["library"] * 2 + ["generated"] * 6, ["music"] * 6 + ["alerts"] * 2
    rows = verdicts("m", [1, 1, 1, 0, 0, 0, 1, 1], source=sources.__getitem__, category=categories.__getitem__)
    [found] = scored(rows).sources
    assert (found.category, found.real.value, found.other.value, found.gap.value) == ("ADR/music", 1, 0.25, 0.75)


def test_choices_alone_give_strengths(scored, tmp_path):
    [found] = scored(choices("p", "q", ["A", "A", "tie", "tie"]), report=tmp_path / "report.html").choices
    assert found.strengths["p"] - found.strengths["q"] == pytest.approx(np.log(3), abs=0.02)


def test_a_judge_is_compared_with_choices(scored):
    judge = [
        row
        for m, values in {"p": [1, 1, 1, 0.5], "q": [0.5] * 4, "r": [0] * 4}.items()
        for row in skill_scores(m, values)
    ]
    picks = choices("p", "q", ["A", "A", "B", "A"]) + choices("q", "r", ["q", "q", "q", "r"])
    found = scored(judge, picks).validation[0]
    assert (found.count, found.accuracy, found.draw_rate, found.spearman, found.kendall) == (8, 5 / 8, 1 / 8, 1, 1)
    assert found.brier == pytest.approx((5 * 0.25**2 + 2 * 0.75**2 + 0.5**2) / 8, abs=1e-6)
    assert found.strengths == pytest.approx({"p": np.log(3), "q": 0, "r": -np.log(3)}, abs=0.02)


@pytest.mark.parametrize(
    ("kind", "count", "unvalidated"), [("person", 30, ()), ("person", 29, ("ADR",)), ("scripted", 30, ("ADR",))]
)
def test_only_enough_verdicts_marked_as_peoples_validate_a_judge(scored, kind, count, unvalidated):
    done = scored(verdicts("m", [1] * 40, "vlm", kind="model") + verdicts("m", [0] + [1] * (count - 1), kind=kind))
    judge, raters = done.results
    assert (judge.panel, judge.unvalidated, raters.unvalidated) == ("judge vlm", unvalidated, ())
    assert done.validation[0].accuracy == pytest.approx(1 - 1 / count, abs=1e-6)


def test_a_table_as_a_spreadsheet_saves_it_scores_the_same(tmp_path):
    (clean := tmp_path / "clean.csv").write_text(VERDICTS)
    saved = "Our ratings\r\n\r\nModel;Case ID;Suite;Subcategory;Rater;Success\r\n"
    saved += "m;a;adr;Music;x;TRUE\r\n;;;;;\r\nm;b;ADR;music;x;no\r\n"
    (other := tmp_path / "other.csv").write_text(saved, "utf-8-sig")
    assert casewright.score(other).results == casewright.score(clean).results


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VERDICTS + "m,c,ADR,music,x,maybe\n", "row 4.*'success' is 'maybe'"),
        (VERDICTS + "m,a,ADR,music,x,0\n", "row 4.*repeats row 2"),
        (VERDICTS + "m,a,MSR,music,y,0\n", "another suite"),
        (VERDICTS.replace("rater", "who"), "rater"),
        ("model,case_id,family,skill,role,score\nm,a,f,s,core,87\n", "from 0 to 1"),
    ],
)
def test_a_fault_in_a_table_is_named(tmp_path, text, message):
    (tmp_path / "table.csv").write_text(text)
    with pytest.raises(casewright.InputError, match=f"(?s)table.csv.*{message}"):
        casewright.score(tmp_path / "table.csv")


def test_a_name_is_one_however_unicode_writes_it(scored):
    def tables(names):
        def spelled(at):
            return names[at % len(names)]

        rated = verdicts("", [1, 0, 1], kind="model", twin_group=spelled)
        rated = [row | {"model": spelled(at), "rater": spelled(at + 1)} for at, row in enumerate(rated)]
        rated += [row | {"case_id": spelled(0)} for row in verdicts("b", [1], "y")]
        rated += [row | {"case_id": spelled(1)} for row in verdicts("c", [0], "y")]
        skills = [
            row | {"case_id": f"s{at // 2}", "model": spelled(at), "judge": spelled(at + 1)}
            for at, row in enumerate(skill_scores("", [0.5, 1]))
        ]
        choice = {"model_b": "b", "rater": "x"}
        return rated, skills, [choice | {"case_id": n, "model_a": spelled(n), "choice": spelled(n + 1)} for n in (1, 2)]

    mixed = scored(*tables([DECOMPOSED, WIDE, COMPOSED]))
    assert mixed == scored(*tables([COMPOSED]))
    assert [each.model for each in mixed.results if each.model not in "bc"] == [COMPOSED] * 2
    assert {each.model for each in scored(*tables([WIDE])).results} == {WIDE, "b", "c"}  # as typed


def test_two_spellings_are_no_second_rater_and_no_rival(scored):
    with pytest.raises(casewright.InputError, match="repeats row 2"):
        scored(verdicts("m", [1], COMPOSED), verdicts("m", [1], DECOMPOSED))
    with pytest.raises(casewright.InputError, match="a model with itself"):
        scored([{"case_id": "a", "model_a": WIDE, "model_b": DECOMPOSED, "rater": "x", "choice": "A"}])
    apart = [row | {"case_id": name} for name in ("x2", "x²") for row in verdicts("m", [1])]
    assert set(scored(apart).results[0].cases) == {"x2", "x²"}


def test_a_workspace_has_one_model_under_all_of_its_spellings(walls, tmp_path):
    folder = save(tmp_path / "videos", {"turn": GOOD["turn"]})
    casewright.evaluate(walls, "v0", rollouts=folder, name=DECOMPOSED)
    again = casewright.evaluate(walls, "v0", rollouts=folder, name=WIDE)
    assert (again.model, again.kept) == (DECOMPOSED, ("turn",))
    evaluated(walls, {"back": GOOD["back"]}, "other")
    with Workspace(walls) as ws, ws.store.transaction():  # as an earlier version stored a second spelling
        for result in [each.replace(model=WIDE) for each in ws.store.list_records(Result) if each.model == "other"]:
            ws.store.put_record(result.key, result)
    [own] = casewright.score(walls, "v0", without=["ｏｔｈｅｒ"]).results
    judged = {name for name, value in own.cases.items() if value is not None}
    assert (own.model, len(own.cases), judged) == (COMPOSED, 3, {"turn", "back"})
    assert [each.model for each in casewright.score(walls, "v0", without=[DECOMPOSED]).results] == ["other"]


def test_names_stay_text_on_the_page(scored, tmp_path):
    scored(verdicts("<script>{{ 7 * 7 }}", [1], "<b>") + verdicts("b", [0]), report=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert "&lt;script&gt;{{ 7 * 7 }}" in page and "<script>" not in page and "<li><b>" not in page
