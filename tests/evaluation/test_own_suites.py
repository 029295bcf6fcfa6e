"""Suites that no code knows go through run, evaluate and score. The judge is scripted."""

import shlex
import shutil
import sys

import pytest

import casewright
from casewright.media import decode_image
from casewright.media.video import Footage
from helpers import cli, configure, footage, replace_in, tone
from own_suites import NAMES, declare, import_rows, own_workspace, rows
from videos import save, showing, skills, trees, view


def play(case, seed):
    return showing(own=case.id[-1] in "01"), 4  # right on the easy groups


@pytest.fixture(scope="module")
def _own(tmp_path_factory):
    root = own_workspace(tmp_path_factory.mktemp("own"), groups=2, alone=True)
    replace_in(
        root / "taxonomy/suites.yaml", "  decides: [clip, voice]\n", "  decides: [clip, voice]\n  keeps_sound: true\n"
    )
    casewright.pack_release(root, "v0", draft=True, ablations=True)
    return root


@pytest.fixture
def own(_own, tmp_path, service):
    return configure(shutil.copytree(_own, tmp_path / "ws"), judge=service.role())


def run_and_evaluate(root, out="out", **options):
    casewright.run_model(root, "v0", out=root.parent / out, name="m", function=play, **options)
    return casewright.evaluate(root, "v0", rollouts=root.parent / out, name="m", **options)


@pytest.mark.slow
def test_three_suites_are_run_judged_and_scored(own, service, tmp_path):
    done = run_and_evaluate(own)
    assert done.skills == {"judged": 12}
    assert [Footage(tmp_path / f"out/c{at}0.mp4").has_sound for at in range(3)] == [False, False, True]
    shown = {(len(call.pictures), "a sound" in call.text, "above" in call.text) for call in service.asked("Prediction")}
    assert shown == {(0, False, False), (3, True, True), (7, True, True)}
    scores = casewright.score(own, "v0", by=["Difficulty", "lab"])
    [result] = scores.results
    assert {name: each.value for name, each in result.suites.items()} == dict.fromkeys(NAMES, 0.5)
    assert list(result.suites) == list(NAMES) and result.by["lab"]["north"].cases == 12
    assert {name: each.value for name, each in result.by["difficulty"].items()} == {"easy": 1, "hard": 0}
    [again] = casewright.score(*done.tables, by=["difficulty", "lab"]).results
    assert (again.suites, again.by) == (result.suites, result.by)
    printed = cli("score", own, "v0", "--by", "difficulty", "--where", "suite=story").stdout
    assert "m: story, by judge" in printed and "difficulty = hard" in printed and "mixed" not in printed


@pytest.mark.slow
def test_an_ablation_of_a_suite_with_an_underscore_and_where(own):
    assert run_and_evaluate(own, suites=["three_views"], where={"difficulty": "easy"}).evaluated == ("c10", "c11")
    run_and_evaluate(own, "swapped", config="three_views_swapped_mic")
    cases = {tree.case_id: tree for tree in trees(own, "m").values() if tree.ablation == "swapped_mic"}
    assert cases["c10"].output.subject == cases["c11"].content_hash
    [effect] = casewright.score(own, "v0").ablations
    assert (effect.suite, effect.ablation, effect.delta.judged) == ("Three_Views", "swapped_mic", 2)
    with pytest.raises(casewright.InputError, match="made with no --config"):
        casewright.evaluate(own, "v0", rollouts=own.parent / "out", name="m", config="three_views_no_top")


@pytest.mark.slow
def test_own_suites_that_are_scored_by_skills(tmp_path, service):
    root = configure(declare(tmp_path / "ws"), judge=service.role())
    for name, text in {
        "suites": "pair:\n  inputs: {request: video, output: video, near: audio, far: audio}\n  decides: [far]\n",
        "categories": "pair:\n  duets: {about: Go on.}\n",
    }.items():
        with (root / f"taxonomy/{name}.yaml").open("a") as file:
            file.write(text)
    for old in ("decides: text\n", "decides: [mic]\n"):
        replace_in(root / "taxonomy/suites.yaml", f"  {old}", f"  {old}  scoring: skills\n")
    for old in ("set-up.", "one door."):
        replace_in(root / "taxonomy/categories.yaml", f"{old}}}", f"{old}, probe: intentional_transition}}")
    folder = tmp_path / "table"
    table = [row for row in rows(folder) if row["suite"] != "mixed"]
    import_rows(root, table, folder)
    clips = {role: footage(folder / f"{role}.mp4", 1, first=at).name for at, role in enumerate(("request", "output"))}
    sounds = {role: tone(folder / f"{role}.wav", 1, 300 * (at + 1)).name for at, role in enumerate(("near", "far"))}
    import_rows(
        root, [{"id": "duet", "suite": "pair", "prompt": "Go on.", "answer": "It ends."} | clips | sounds], folder
    )
    casewright.pack_release(root, "v0", draft=True)

    idle = shlex.join([sys.executable, "-Sc", "pass"]) + " {request} {output}"
    failed = casewright.run_model(root, "v0", out=tmp_path / "idle", name="m", command=idle, suites=["pair"]).failed
    assert failed == {"duet": "it wrote no video"}  # its input of that name is not taken for one
    top = decode_image((folder / "top0.png").read_bytes())
    videos = {
        "c00": showing(),
        "c01": showing(),
        "c10": [top, top, top[::-1].copy()],
        "c11": [view()] * 3,
        "duet": showing(),
    }
    casewright.evaluate(root, "v0", rollouts=save(tmp_path / "out", videos), name="model")
    starts = {
        name: skills(root, name)["appearance_consistency_inspector"].evidence[0].score
        for name in videos
        if name != "duet"
    }
    assert starts["c00"] is None and starts["c10"] > 0.9 > starts["c11"]
    by_skills, by_outcome = casewright.score(root, "v0").results
    assert list(by_skills.suites) == ["story", "Three_Views"] and by_skills.settings["story/weights"].judged == 2
    assert by_outcome.cases == {"duet": 1}
