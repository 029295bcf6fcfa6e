"""Results on unchanged cases count in later versions, and no others do. Every verdict and rating is scripted."""

import shutil

import pytest

import casewright
from casewright.app.rating_schemas import NextItemRequest, RatingRequest
from casewright.app.rating_service import RatingService
from casewright.review import reviewers
from casewright.workspace.records.evaluation import EvaluatedFile
from casewright.workspace.workspace import Workspace
from helpers import cli, configure, count_scripted, replace_in, review, sql
from own_suites import declare, import_rows
from videos import save, showing

V1 = {
    "kept": ("A brick lies on a balance. Show what happens.", "The left pan sinks."),
    "failed": ("A stone lies on a slope. Show what happens.", "It rolls downhill."),
    "reworded": ("A cork is held under water. Show what happens.", "It bobs up."),
    "reanswered": ("A candle stands under a jar. Show what happens.", "The flame grows."),
    "withdrawn": ("A magnet is near a nail. Show what happens.", "They snap together."),
}
V2 = {
    "reworded": ("A cork is let go under water. Show what happens.", "It bobs up."),
    "reanswered": (V1["reanswered"][0], "The flame goes out."),
    "added": ("An ice cube lies on a hot plate. Show what happens.", "It melts."),
}
UNCHANGED, CHANGED = ("failed", "kept"), ("added", "reanswered", "reworded")


def add(root, cases):
    rows = [
        {"id": name, "suite": "story", "prompt": prompt, "answer": answer} for name, (prompt, answer) in cases.items()
    ]
    import_rows(root, rows, root.parent, replace=True)


def model(case, seed):
    return showing(own=case.id != "failed", wall=len(case.prompt)), 4


def run(root, version, out="first", **options):
    return casewright.run_model(root, version, out=root.parent / out, name="m", function=model, **options)


def evaluate(root, version, out="first", name="m", **options):
    return casewright.evaluate(root, version, rollouts=root.parent / out, name=name, **options)


def rate_all(root):
    """Have three raters call every open output a success, and return how many each saw."""
    with Workspace(root, any_thread=True) as ws:
        service = RatingService(ws.store)
        for name in "abc":
            with ws.store.transaction():
                rater = reviewers.invite(ws.store, f"script-rater-{name}", "scripted", False)[0]
            screen, seen = service.next(rater, NextItemRequest(mode="rate")), 0
            while "outputs" in screen:
                screen, seen = service.rate(rater, RatingRequest(**screen["target"], failure=None)), seen + 1
    return seen


def values(scores):
    return {each.panel.split()[0]: each.cases for each in scores.results}


@pytest.fixture(scope="module")
def _first(tmp_path_factory):
    add(root := declare(tmp_path_factory.mktemp("versions") / "ws", alone=True), V1)
    casewright.pack_release(root, "v1", draft=True)
    run(root, "v1")
    return root.parent


@pytest.fixture
def first(_first, tmp_path, service):
    """A workspace whose v1 has been run, with the stand-in as its judge."""
    return configure(shutil.copytree(_first, tmp_path / "copy") / "ws", judge=service.role())


def correct(root):
    count_scripted(root)
    review(root, changes={"withdrawn": {"decision": "reject", "comment": "It is unclear."}})
    add(root, V2)
    casewright.pack_release(root, "v2", draft=True)


@pytest.mark.slow
def test_only_what_changed_is_run_judged_and_rated_again(first, service):
    evaluate(first, "v1")
    rate_all(first)
    before = casewright.score(first, "v1")
    correct(first)
    scores, pending = casewright.score(first, "v2"), dict.fromkeys(CHANGED)
    assert values(scores) == {
        "judge": {"kept": 1, "failed": 0} | pending,
        "scripted": {"kept": 1, "failed": 1} | pending,
    }
    assert [each.overall.value for each in scores.results] == [None, None]  # only bounded, until the rest is done
    [carried] = scores.carried_over
    assert (carried.versions, carried.cases, carried.to_run) == (("v1",), UNCHANGED, CHANGED)
    assert (
        "2 unchanged cases carried over from v1. Still to run: 3" in (first / "evaluations/v2/report.html").read_text()
    )

    done = run(first, "v2", "second")
    assert (done.written, done.carried_over) == (CHANGED, UNCHANGED)
    asked = len(service.asked("Answer"))
    done = evaluate(first, "v2", "second")
    assert (done.evaluated, done.carried_over, done.missing, done.warnings) == (CHANGED, UNCHANGED, (), ())
    assert len(service.asked("Answer")) - asked == 4 * len(CHANGED)
    assert rate_all(first) == len(CHANGED)
    scores = casewright.score(first, "v2")
    assert [each.overall.value for each in scores.results] == [0.8, 1] and not scores.carried_over[0].to_run
    assert casewright.score(first, "v1").results == before.results


@pytest.mark.slow
def test_the_same_folder_serves_the_next_version(first):
    evaluate(first, "v1")
    correct(first)
    early = evaluate(first, "v2")
    assert (list(early.stale), early.missing, early.kept) == (["reworded"], ("added",), UNCHANGED)
    assert values(casewright.score(first, "v2"))["judge"]["reworded"] is None
    assert run(first, "v2").written == ("added", "reworded")  # a new answer needs no new video
    assert evaluate(first, "v2").carried_over == UNCHANGED
    assert "2 unchanged cases carried over from v1. Nothing is left" in cli("score", first, "v2").stdout


@pytest.mark.slow
@pytest.mark.parametrize("way", ["next version", "same draft", "no record of the file"])
def test_an_old_video_with_no_run_record_is_still_stale(first, way):
    for record in (first.parent / "first").glob("*.run.json"):
        record.unlink()
    evaluate(first, "v1")
    add(first, V2)
    casewright.pack_release(first, version := "v1" if way == "same draft" else "v2", draft=True)
    if way == "no record of the file":
        sql(first, "DELETE FROM evaluations WHERE kind = ?", EvaluatedFile.KIND)
    for name in ("m", "m", "renamed"):
        done = evaluate(first, version, name=name)
        assert list(done.stale) == ["reworded"] and "reanswered" in done.evaluated
    assert not evaluate(first, version, accept_same_videos=True).stale
    assert not evaluate(first, version).stale


@pytest.mark.slow
def test_a_changed_skill_keeps_the_videos_and_ratings_and_not_the_judges_scores(first):
    evaluate(first, "v1")
    rate_all(first)
    replace_in(first / "taxonomy/skills.yaml", "# The skills that judge", "# Our skills, which judge")
    replace_in(first / "taxonomy/skills.yaml", "score: sharpness", "score: sharpness / 2")
    casewright.pack_release(first, "v2", draft=True)
    assert values(casewright.score(first, "v2")) == values(casewright.score(first, "v1"))
    assert run(first, "v2", "second").written == () and evaluate(first, "v2", "second").evaluated == ()
    replace_in(first / "taxonomy/skills.yaml", "outcome_shown < .75", "outcome_shown < .5")
    casewright.pack_release(first, "v3", draft=True)
    scores = casewright.score(first, "v3")
    assert values(scores) == {"judge": dict.fromkeys(V1), "scripted": dict.fromkeys(V1, 1)}
    assert set(scores.carried_over[0].to_evaluate) == set(V1) == set(run(first, "v3", "third").written)


@pytest.mark.slow
def test_another_seed_or_the_users_word_runs_everything(first):
    evaluate(first, "v1")
    casewright.pack_release(first, "v2", draft=True)
    assert len(run(first, "v2", "second", seed=1).written) == len(V1)
    assert len(run(first, "v2", "third", carry_over=False).written) == len(V1)
    add(first, {"added": V2["added"]})
    casewright.pack_release(first, "v3", draft=True)
    run(first, "v3", "fourth", model_version="2")
    (first.parent / "fourth/kept.mp4").unlink()
    evaluate(first, "v3", "fourth")
    assert "mix the model versions '' and '2'" in " ".join(casewright.score(first, "v3").warnings)


@pytest.mark.slow
def test_new_cases_stay_among_a_judges_own_until_it_has_seen_them(first):
    evaluate(first, "v1")
    correct(first)
    run(first, "v2", "second")
    evaluate(configure(first), "v2", "second")
    scores = casewright.score(first, "v2")
    assert values(scores)["judge"] == {"kept": 1, "failed": 0} | dict.fromkeys(CHANGED)
    assert (scores.carried_over[0].to_run, scores.carried_over[0].to_evaluate) == ((), CHANGED)


@pytest.mark.slow
def test_later_work_on_a_draft_leaves_a_finished_release_as_it_was(first):
    evaluate(first, "v1")
    count_scripted(first)
    review(first, 10)
    casewright.pack_release(first, "final")
    before = values(casewright.score(first, "final"))
    add(first, V2)
    casewright.pack_release(first, "v1", draft=True)
    save(first.parent / "second", {"kept": showing(own=False)})
    evaluate(first, "v1", "second")
    assert values(casewright.score(first, "v1"))["judge"]["kept"] == 0
    assert values(casewright.score(first, "final")) == before and before["judge"]["kept"] == 1
