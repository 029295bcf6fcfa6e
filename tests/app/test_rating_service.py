"""Rating outputs, without a browser, and sending cases back to review. Every rating is scripted."""

import json
import shutil

import pytest

import casewright
from casewright.app.rating_schemas import Chosen, Rated, Target, Wanted
from casewright.app.rating_service import RatingService
from casewright.app.schemas import Stale
from casewright.review import reviewers
from casewright.workspace.workspace import Workspace
from helpers import configure, groups, read_csv, review
from videos import evaluated, showing, trees

RATE, CHOOSE = Wanted(mode="rate"), Wanted(mode="choose")
INCOMPLETE, BROKEN, DRIFTING = "incomplete_event", "physical_violation", "inconsistent_state"


@pytest.fixture
def desk(rivals):
    """With five raters."""
    with Workspace(rivals, any_thread=True) as ws:
        with ws.store.transaction():
            members = [reviewers.invite(ws.store, f"script-{name}", "scripted", False)[0] for name in "abcde"]
        yield RatingService(ws.store), members


def rated(screen, failure=None, **more):
    return Rated(**screen["target"], failure=failure, **more)


def rate_all(desk, member, verdict):
    screens = [desk.next(member, RATE)]
    while "outputs" in screens[-1]:
        screens.append(desk.rate(member, rated(screens[-1], **verdict(screens[-1]["outputs"][0]["key"]))))
    return screens[:-1]


def choose_all(desk, member, good=()):
    screens = [desk.next(member, CHOOSE)]
    while "outputs" in screens[-1]:
        better = next((each["key"] for each in screens[-1]["outputs"] if each["key"] in good), None)
        screens.append(desk.choose(member, Chosen(**screens[-1]["target"], better=better)))
    return screens[:-1]


def keys_of(root, model):
    return {tree.output.key for tree in trees(root, model).values()}


def shown_keys(screens):
    return {each["key"] for screen in screens for each in screen["outputs"]}


def test_three_raters_see_each_output_blind_and_the_majority_decides(rivals, desk):
    desk, (first, second, third, fourth, _) = desk
    good = keys_of(rivals, "aurora")

    def fair(key):
        return {} if key in good else {"failure": INCOMPLETE}

    screens = rate_all(desk, first, fair)
    assert len(screens) == 12 and not any(name in json.dumps(screens) for name in ("aurora", "borealis"))
    assert [each.overall.value for each in casewright.score(rivals, "v0").results] == [None, None]
    others = rate_all(desk, second, lambda key: {"twin_shown": True})
    assert [each["outputs"] for each in others] != [each["outputs"] for each in screens]
    rate_all(desk, third, fair)
    assert rate_all(desk, fourth, fair) == []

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
def test_a_tie_is_undecided_until_another_rater_breaks_it(rivals, desk, votes, tie, before, after):
    desk, (*members, last) = desk
    screen = desk.next(members[0], RATE)
    for member, failure in zip(members, votes, strict=False):
        desk.rate(member, rated(screen, failure))
    done = casewright.score(rivals, "v0")
    assert done.results[0].failures == before and f"a tie leaves {tie} undecided in 1 of 6" in " ".join(done.warnings)
    assert desk.next(last, RATE)["left"]["rate"] == 12

    desk.rate(last, rated(screen, BROKEN))
    done = casewright.score(rivals, "v0")
    assert done.results[0].failures == after and "a tie" not in " ".join(done.warnings)
    assert desk.next(last.replace(id="r-another"), RATE)["left"]["rate"] == 11


def test_a_request_that_comes_again_changes_nothing_more(desk):
    desk, (member, *_) = desk
    first = desk.next(member, RATE)
    second = desk.rate(member, rated(first))
    third = desk.rate(member, rated(second))
    assert desk.rate(member, rated(first)) == third and third["last"] == second["target"]
    with pytest.raises(Stale, match="another answer"):
        desk.rate(member, rated(first, BROKEN))

    again = desk.undo(member, undo := Target(**third["last"]))
    assert (again["outputs"], again["given"]) == (second["outputs"], 1) and desk.undo(member, undo) == again
    with pytest.raises(Stale, match="took back"):
        desk.rate(member, rated(second))
    desk.rate(member, rated(again, BROKEN))
    assert desk.undo(member, undo)["answer"]["failure"] == BROKEN


def test_undo_takes_the_last_answer_in_either_mode_and_no_other(desk):
    desk, (member, other, *_) = desk
    pair = desk.next(member, CHOOSE)
    desk.choose(member, Chosen(**pair["target"], better=None))
    desk.rate(member, rated(single := desk.next(member, RATE)))
    for who, screen in ((member, pair), (other, single)):
        with pytest.raises(Stale, match="Nothing was undone"):
            desk.undo(who, Target(**screen["target"]))
    assert desk.next(member, CHOOSE)["last"] == single["target"]
    assert desk.undo(member, Target(**single["target"]))["last"] == pair["target"]


def test_a_skipped_output_comes_back_after_the_others(desk):
    desk, (member, *_) = desk
    target = Target(**desk.next(member, RATE)["target"])
    assert desk.skip(member, target) == desk.skip(member, target)
    screens = rate_all(desk, member, lambda key: {})
    assert (len(screens), screens[-1]["target"]["item"], screens[-1]["skipped"]) == (12, target.item, True)


def test_choices_are_between_outputs_of_one_case_and_check_the_judge(rivals, desk, service):
    desk, members = desk
    good = keys_of(rivals, "aurora")
    screens = [screen for member in members[:2] for screen in choose_all(desk, member, good)]
    assert {screen["outputs"][0]["key"] in good for screen in screens} == {True, False}
    with pytest.raises(casewright.InputError, match="not one of this pair"):
        desk.choose(members[2], Chosen(**screens[0]["target"], better=screens[1]["outputs"][0]["key"]))

    for name in ("aurora", "borealis"):
        evaluated(configure(rivals, judge=service.role()), {}, name)
    done = casewright.score(rivals, "v0")
    assert [(each.against, each.count, each.accuracy) for each in done.validation] == [("scripted raters", 12, 1)]
    assert done.results[0].unvalidated == ("ADR",)
    [judge] = {tree.judge for tree in trees(rivals, "aurora").values()}
    assert casewright.score(rivals, "v0", without=[judge]).choices == done.choices


def test_new_videos_replace_the_old_in_the_queue_and_in_the_report(rivals, desk):
    desk, (member, other, *_) = desk
    old, [case, _] = trees(rivals, "aurora"), groups(rivals)[0]
    screens = rate_all(desk, member, lambda key: {}) + choose_all(desk, member)
    on_screen = next(screen for screen in screens if shown_keys([screen]) == {old[case].output.key})
    report = rivals / casewright.score(rivals, "v0").report
    assert old[case].output.video.sha256 in report.read_text()

    [warning] = evaluated(rivals, {case: showing(wall=1)}, "aurora").warnings
    assert "replace 1 of" in warning and trees(rivals, "aurora")[case].output.video.sha256 in report.read_text()
    assert desk.next(member, RATE)["left"] == {"rate": 1, "choose": 1}
    with pytest.raises(Stale, match=r"Not recorded.*replaced"):
        desk.rate(other, rated(on_screen))
    screens = rate_all(desk, other, lambda key: {}) + choose_all(desk, other)
    assert len(screens) == 18 and shown_keys(screens) == keys_of(rivals, "aurora") | keys_of(rivals, "borealis")
    with pytest.raises(Stale, match=r"Nothing was undone.*replaced"):
        desk.withdraw(member, Target(**on_screen["target"]))
    notes = [each for each in casewright.score(rivals, "v0").warnings if "because a video was replaced: 1." in each]
    assert len(notes) == 2 and len(read_csv(rivals / "evaluations/v0/choices.csv")) == 11

    evaluated(rivals, {case: showing()}, "aurora")
    assert desk.next(member, RATE)["left"] == {"rate": 0, "choose": 0}


def test_a_video_that_two_models_made_counts_once_towards_agreement(rivals, desk):
    desk, members = desk
    evaluated(rivals, {groups(rivals)[0][0]: showing()}, "copy")
    for member in members[:2]:
        rate_all(desk, member, lambda key: {})
    assert [each.outputs for each in casewright.score(rivals, "v0").agreement] == [12]


def test_outputs_of_two_versions_are_never_paired(rivals, desk):
    desk, (member, *_) = desk
    casewright.pack_release(rivals, "v1", draft=True)
    evaluated(rivals, {groups(rivals)[0][0]: showing(wall=1)}, "third", "v1")
    assert desk.next(member, RATE)["left"] == {"rate": 13, "choose": 6}
    shutil.rmtree(rivals / "releases/v0")
    assert desk.next(member, RATE)["left"] == {"rate": 1, "choose": 0}


def test_a_judge_keeps_no_score_from_a_video_that_was_replaced(twins, service):
    [case, twin], *_ = groups(twins)
    evaluated(configure(twins, judge=service.role()), {case: showing(), twin: showing()})
    evaluated(configure(twins), {case: showing(own=False)})
    [result] = casewright.score(twins, "v0").results
    assert (result.overall.value, result.overall.cases, result.cases[case]) == (None, 6, None)
    evaluated(twins, {twin: showing(own=False)})
    assert casewright.score(twins, "v0").results == ()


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
