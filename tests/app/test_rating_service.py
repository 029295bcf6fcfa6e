"""Rating outputs, without a browser, and sending cases back to review. Every rating is scripted."""

import json
import shutil

import pytest

import casewright
from casewright.app.rating_schemas import ChoiceRequest, ItemRequest, NextItemRequest, RatingRequest
from casewright.app.rating_service import RatingService
from casewright.app.schemas import StaleScreen
from casewright.review import reviewers
from casewright.workspace.workspace import Workspace
from helpers import configure, groups, read_csv, review
from videos import evaluated, showing, trees

RATE, CHOOSE = NextItemRequest(mode="rate"), NextItemRequest(mode="choose")
INCOMPLETE, BROKEN, DRIFTING = "incomplete_event", "physical_violation", "inconsistent_state"


@pytest.fixture
def rating(rivals):
    """The rating service, and five raters."""
    with Workspace(rivals, any_thread=True) as ws:
        with ws.store.transaction():
            raters = [reviewers.invite(ws.store, f"script-{name}", "scripted", False)[0] for name in "abcde"]
        yield RatingService(ws.store), raters


def rated(screen, failure=None, **more):
    return RatingRequest(**screen["target"], failure=failure, **more)


def rate_all(ratings, rater, verdict):
    screens = [ratings.next(rater, RATE)]
    while "outputs" in screens[-1]:
        screens.append(ratings.rate(rater, rated(screens[-1], **verdict(screens[-1]["outputs"][0]["key"]))))
    return screens[:-1]


def choose_all(ratings, rater, good=()):
    screens = [ratings.next(rater, CHOOSE)]
    while "outputs" in screens[-1]:
        better = next((each["key"] for each in screens[-1]["outputs"] if each["key"] in good), None)
        screens.append(ratings.choose(rater, ChoiceRequest(**screens[-1]["target"], better=better)))
    return screens[:-1]


def keys_of(root, model):
    return {tree.output.key for tree in trees(root, model).values()}


def shown_keys(screens):
    return {each["key"] for screen in screens for each in screen["outputs"]}


def test_three_raters_see_each_output_blind_and_the_majority_decides(rivals, rating):
    ratings, (first, second, third, fourth, _) = rating
    good = keys_of(rivals, "aurora")

    def fair(key):
        return {} if key in good else {"failure": INCOMPLETE}

    screens = rate_all(ratings, first, fair)
    assert len(screens) == 12 and not any(name in json.dumps(screens) for name in ("aurora", "borealis"))
    assert [each.overall.value for each in casewright.score(rivals, "v0").results] == [None, None]
    others = rate_all(ratings, second, lambda key: {"twin_shown": True})
    assert [each["outputs"] for each in others] != [each["outputs"] for each in screens]
    rate_all(ratings, third, fair)
    assert rate_all(ratings, fourth, fair) == []

    done = casewright.score(rivals, "v0")
    found = [(each.model, each.panel, each.overall.value, each.failures) for each in done.results]
    assert found == [("aurora", "scripted raters", 1, {}), ("borealis", "scripted raters", 0, {INCOMPLETE: 6})]
    assert casewright.score(rivals / "evaluations/v0/verdicts.csv").results == done.results


@pytest.mark.parametrize(
    ("votes", "tie", "before", "after"),
    [
        ((None, None, BROKEN, BROKEN), "success", {}, {BROKEN: 1}),
        ((INCOMPLETE, BROKEN, DRIFTING), "the kind of failure", {"undecided": 1}, {BROKEN: 1}),
        ((None, INCOMPLETE, BROKEN), "the kind of failure", {"undecided": 1}, {BROKEN: 1}),
    ],
)
def test_a_tie_is_undecided_until_another_rater_breaks_it(rivals, rating, votes, tie, before, after):
    ratings, (*raters, last) = rating
    screen = ratings.next(raters[0], RATE)
    for rater, failure in zip(raters, votes, strict=False):
        ratings.rate(rater, rated(screen, failure))
    done = casewright.score(rivals, "v0")
    assert done.results[0].failures == before and f"a tie leaves {tie} undecided in 1 of 6" in " ".join(done.warnings)
    assert ratings.next(last, RATE)["left"]["rate"] == 12

    ratings.rate(last, rated(screen, BROKEN))
    done = casewright.score(rivals, "v0")
    assert done.results[0].failures == after and "a tie" not in " ".join(done.warnings)
    assert ratings.next(last.replace(id="r-another"), RATE)["left"]["rate"] == 11


def test_a_request_that_comes_again_changes_nothing_more(rating):
    ratings, (rater, *_) = rating
    first = ratings.next(rater, RATE)
    second = ratings.rate(rater, rated(first))
    third = ratings.rate(rater, rated(second))
    assert ratings.rate(rater, rated(first)) == third and third["last"] == second["target"]
    with pytest.raises(StaleScreen, match="another answer"):
        ratings.rate(rater, rated(first, BROKEN))

    again = ratings.undo(rater, undo := ItemRequest(**third["last"]))
    assert (again["outputs"], again["given"]) == (second["outputs"], 1) and ratings.undo(rater, undo) == again
    with pytest.raises(StaleScreen, match="took back"):
        ratings.rate(rater, rated(second))
    ratings.rate(rater, rated(again, BROKEN))
    assert ratings.undo(rater, undo)["answer"]["failure"] == BROKEN


def test_undo_takes_the_last_answer_in_either_mode_and_no_other(rating):
    ratings, (rater, other, *_) = rating
    pair = ratings.next(rater, CHOOSE)
    ratings.choose(rater, ChoiceRequest(**pair["target"], better=None))
    ratings.rate(rater, rated(single := ratings.next(rater, RATE)))
    for who, screen in ((rater, pair), (other, single)):
        with pytest.raises(StaleScreen, match="Nothing was undone"):
            ratings.undo(who, ItemRequest(**screen["target"]))
    assert ratings.next(rater, CHOOSE)["last"] == single["target"]
    assert ratings.undo(rater, ItemRequest(**single["target"]))["last"] == pair["target"]


def test_a_skipped_output_comes_back_after_the_others(rating):
    ratings, (rater, *_) = rating
    target = ItemRequest(**ratings.next(rater, RATE)["target"])
    assert ratings.skip(rater, target) == ratings.skip(rater, target)
    screens = rate_all(ratings, rater, lambda key: {})
    assert (len(screens), screens[-1]["target"]["item"], screens[-1]["skipped"]) == (12, target.item, True)


@pytest.mark.slow
def test_choices_are_between_outputs_of_one_case_and_check_the_judge(rivals, rating, service):
    ratings, raters = rating
    good = keys_of(rivals, "aurora")
    screens = [screen for rater in raters[:2] for screen in choose_all(ratings, rater, good)]
    assert {screen["outputs"][0]["key"] in good for screen in screens} == {True, False}
    with pytest.raises(casewright.InputError, match="not one of this pair"):
        ratings.choose(raters[2], ChoiceRequest(**screens[0]["target"], better=screens[1]["outputs"][0]["key"]))

    for name in ("aurora", "borealis"):
        evaluated(configure(rivals, judge=service.role()), {}, name)
    done = casewright.score(rivals, "v0")
    assert [(each.against, each.count, each.accuracy) for each in done.validation] == [("scripted raters", 12, 1)]
    assert done.results[0].unvalidated == ("ADR",)
    [judge] = {tree.judge for tree in trees(rivals, "aurora").values()}
    assert casewright.score(rivals, "v0", without=[judge]).choices == done.choices


def test_new_videos_replace_the_old_in_the_queue_and_in_the_report(rivals, rating):
    ratings, (rater, other, *_) = rating
    old, [case, _] = trees(rivals, "aurora"), groups(rivals)[0]
    screens = rate_all(ratings, rater, lambda key: {}) + choose_all(ratings, rater)
    on_screen = next(screen for screen in screens if shown_keys([screen]) == {old[case].output.key})
    report = rivals / casewright.score(rivals, "v0").report
    assert old[case].output.video.sha256 in report.read_text()

    [warning] = evaluated(rivals, {case: showing(wall=1)}, "aurora").warnings
    assert "replace 1 of" in warning and trees(rivals, "aurora")[case].output.video.sha256 in report.read_text()
    assert ratings.next(rater, RATE)["left"] == {"rate": 1, "choose": 1}
    with pytest.raises(StaleScreen, match=r"Not recorded.*replaced"):
        ratings.rate(other, rated(on_screen))
    screens = rate_all(ratings, other, lambda key: {}) + choose_all(ratings, other)
    assert len(screens) == 18 and shown_keys(screens) == keys_of(rivals, "aurora") | keys_of(rivals, "borealis")
    with pytest.raises(StaleScreen, match=r"Nothing was undone.*replaced"):
        ratings.withdraw(rater, ItemRequest(**on_screen["target"]))
    notes = [each for each in casewright.score(rivals, "v0").warnings if "because a video was replaced: 1." in each]
    assert len(notes) == 2 and len(read_csv(rivals / "evaluations/v0/choices.csv")) == 11

    evaluated(rivals, {case: showing()}, "aurora")
    assert ratings.next(rater, RATE)["left"] == {"rate": 0, "choose": 0}


def test_a_video_that_two_models_made_counts_once_towards_agreement(rivals, rating):
    ratings, raters = rating
    evaluated(rivals, {groups(rivals)[0][0]: showing()}, "copy")
    for rater in raters[:2]:
        rate_all(ratings, rater, lambda key: {})
    assert [each.outputs for each in casewright.score(rivals, "v0").agreement] == [12]


def test_a_new_output_is_paired_with_those_that_carry_over(rivals, rating):
    ratings, (rater, *_) = rating
    casewright.pack_release(rivals, "v1", draft=True)
    evaluated(rivals, {groups(rivals)[0][0]: showing(wall=1)}, "third", "v1")
    assert ratings.next(rater, RATE)["left"] == {"rate": 13, "choose": 8}
    shutil.rmtree(rivals / "releases/v1")
    assert ratings.next(rater, RATE)["left"] == {"rate": 12, "choose": 6}


def test_a_judge_keeps_no_score_from_a_video_that_was_replaced(twins, service):
    [case, twin], *_ = groups(twins)
    evaluated(configure(twins, judge=service.role()), {case: showing(), twin: showing()})
    evaluated(configure(twins), {case: showing(own=False)})
    [result] = casewright.score(twins, "v0").results
    assert (result.overall.value, result.overall.cases, result.cases[case]) == (None, 6, None)
    evaluated(twins, {twin: showing(own=False)})
    assert casewright.score(twins, "v0").results == ()


@pytest.mark.slow
def test_cases_that_tell_no_models_apart_go_back_to_review_and_the_card_says_so(twins, service):
    assert review(configure(twins, judge=service.role()), 10).gate_open
    casewright.pack_release(twins, "v1")
    easy, telling, hard = groups(twins)
    for name, solved in (("aurora", easy + telling), ("borealis", easy)):
        evaluated(twins, {case: showing(own=case in solved) for case in easy + telling + hard}, name, "v1")
    assert casewright.score(twins, "v1", send_back=True).sent_back == tuple(sorted(easy + hard))
    assert casewright.score(twins, "v1", send_back=True).sent_back == ()
    with pytest.raises(casewright.Refused, match="tells no models apart"):
        casewright.pack_release(twins, "v2")

    review(twins, changes={name: {"decision": "reject", "comment": "Too easy."} for name in easy})
    release = casewright.pack_release(twins, "v2", finished_only=True).path
    card = (release / "README.md").read_text()
    assert "or every model failed: 4\n- Of those, removed or left out: 2" in card
    assert casewright.verify_release(release).ok
