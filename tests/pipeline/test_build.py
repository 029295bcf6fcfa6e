import shutil
from collections import Counter

import av
import numpy as np
import pytest
import soundfile
from PIL import Image

import casewright
from casewright.sources.sim.proofs import recheck
from helpers import cli, hashes, json_lines, of_suite, replace_in, review, snapshot, submit
from tiny_source import OUTCOMES, build_tiny

DRAFT = ("--seed", "0", "--quality", "draft")


def test_the_demo_has_six_families_and_a_twin_group_in_each_omni_suite(built):
    cases = json_lines(cli("cases", built, "--json"))
    assert Counter(case["suite"] for case in cases) == {"agentic": 7, "MSR": 4, "ADR": 2, "VDR": 2, "AVIR": 4}
    assert len({case["category"] for case in cases if case["suite"] == "agentic"}) == 6
    for case in cases:
        assert (case["source"], case["status"]) == ("sim", "in_review")
        assert all(case["scene"].values())
        assert all(check["passed"] for check in case["checks"])
        assert "deciding_objects_visible" in case["proof"]["claims"]
        assert all(recheck(name, claim).passed for name, claim in case["proof"]["claims"].items())
        if case["suite"] == "agentic":
            assert len(case["camera_path"]) == len(case["controls"]) + 1 > 1
            assert len(case["anchors"]) >= 2
        if case["category"] == "drift_resistance":
            assert len(case["controls"]) >= 8


@pytest.mark.parametrize(
    ("suite", "files"),
    [
        ("MSR", {"view_1": 2, "view_2": 2}),
        ("ADR", {"image": 1, "audio": 2}),
        ("VDR", {"video": 2}),
        ("AVIR", {"video": 2, "audio": 2}),
    ],
)
def test_twins_differ_only_in_the_deciding_evidence(built, suite, files):
    twins = of_suite(built, suite)
    assert len({(case.twin_group, case.prompt, case.scene) for case in twins}) == 1
    assert {role: len({case.media[role] for case in twins}) for role in twins[0].media} == files
    answers = {case.answer for case in twins}
    assert len(answers) == 2
    assert all({case.answer, *case.alternatives} >= answers for case in twins)
    if len(twins) == 4:  # exclusive-or: each file comes once with each answer
        assert all(len({(case.media[role], case.answer) for case in twins}) == 4 for role in files)


def test_sounds_have_one_length_and_loudness_and_pictures_no_tags(built):
    one, other = (soundfile.read(case.media["audio"])[0] for case in of_suite(built, "ADR"))
    assert len(one) == len(other)
    assert np.std(one) == pytest.approx(np.std(other), rel=0.01)
    with Image.open(of_suite(built, "ADR")[0].media["image"]) as picture:
        assert picture.info == {}


def test_clips_move_under_a_fixed_camera(built):
    with av.open(of_suite(built, "VDR")[0].media["video"]) as clip:
        frames = [frame.to_ndarray(format="rgb24").astype(int) for frame in clip.decode(video=0)]
    assert len(frames) >= 6
    assert 0.001 < (np.abs(frames[-1] - frames[0]).max(-1) > 30).mean() < 0.05


def test_a_repeated_build_makes_nothing_again(demo):
    written = {path: path.stat().st_mtime_ns for path in [*demo.glob("media/*/*"), demo / "gallery.html"]}
    report = casewright.build(demo)
    assert (report.cases, report.made, report.rejected) == (19, 0, {})
    assert {path: path.stat().st_mtime_ns for path in [*demo.glob("media/*/*"), demo / "gallery.html"]} == written


@pytest.mark.slow
def test_raising_a_quota_keeps_what_is_built_and_rounds_up_to_groups(demo):
    before = hashes(demo)
    assert casewright.build(demo, suites=["adr"], count=3).made == 4  # a hard group
    assert before.items() < hashes(demo).items()
    assert Counter(case.suite for case in casewright.plan_build(demo))["ADR"] == 6


@pytest.mark.slow
def test_a_rejected_group_is_kept_with_its_reason_and_its_slot_refilled(demo):
    old = {case.id for case in of_suite(demo, "ADR")}
    assert set(submit(demo, "script-a", {min(old): {"decision": "reject", "comment": "too dull"}}).rejected) == old
    assert casewright.build(demo).made == 2
    assert old.isdisjoint(case.id for case in of_suite(demo, "ADR"))
    rejected = json_lines(cli("cases", demo, "--rejected", "--json"))
    assert {(case["id"], case["status"], case["reason"]) for case in rejected} >= {
        (i, "rejected", "too dull") for i in old
    }


@pytest.mark.slow
def test_revise_without_new_words_gets_the_next_prompt_and_keeps_its_rounds(demo):
    old = of_suite(demo, "VDR")
    review(demo, changes={old[0].id: {"decision": "revise"}})
    assert of_suite(demo, "VDR")[0].status == "needs_revision"
    assert [casewright.build(demo).rewritten for _ in range(2)] == [2, 0]
    new = of_suite(demo, "VDR")
    [(prompt, rounds, status)] = {(case.prompt, case.rounds, case.status) for case in new}
    assert (prompt != old[0].prompt, rounds, status) == (True, 1, "in_review")
    assert [case.media for case in new] == [case.media for case in old]


@pytest.mark.slow
def test_a_leaking_prompt_is_passed_over_or_else_rejected_and_resampled(tiny):
    leak, before = OUTCOMES[0], hashes(tiny)
    sometimes = f"{{% if lucky %}}Show it.{{% else %}}{leak}{{% endif %}}"
    (tiny / "prompts" / "cases" / "tiny.yaml").write_text(f"prompts: {[leak, sometimes]}")
    report = build_tiny(tiny, 30)
    assert [case.prompt for case in casewright.list_cases(tiny) if case.id not in before] == 24 * ["Show it."]
    rejected = casewright.list_cases(tiny, rejected=True)
    assert len(rejected) == report.rejected["leak"] > 0
    assert all("marble" in case.reason and not case.media for case in rejected)


@pytest.mark.slow
def test_a_quota_that_cannot_be_met_says_which_and_why(tmp_path):
    workspace = casewright.init_workspace(tmp_path / "ws")
    (workspace / "taxonomy" / "recipes.yaml").write_text("VDR: {synthetic: {ring_chase: [geometric_solids]}}")
    wording = "{prompts: ['The balloon bursts and the dog barks.'], answer: 'The balloon bursts and the dog barks.'}"
    (workspace / "prompts" / "cases" / "ring_chase.yaml").write_text(wording)
    replace_in(workspace / "casewright.yaml", "max_attempts: 30", "max_attempts: 2")
    done = cli("build", workspace, "--preset", "omni", "--suite", "VDR", "--count", 4, *DRAFT, expect=1)
    assert "Short by 2 in VDR synthetic: all 2 attempts at a slot were rejected, most by `leak`" in done.stdout
    assert "Short by 2 in VDR humans: no configured source" in done.stdout


@pytest.mark.slow
def test_repair_makes_damaged_media_again_and_keeps_the_rounds(demo):
    review(demo)
    before, picture = hashes(demo), of_suite(demo, "ADR")[0].media["image"]
    data = picture.read_bytes()
    picture.write_bytes(data[:99])
    assert casewright.build(demo, repair=True).made == 2
    assert (picture.read_bytes(), hashes(demo), of_suite(demo, "ADR")[0].rounds) == (data, before, 1)


@pytest.mark.parametrize(("options", "cause"), [({"seed": 1}, "another seed"), ({"quality": "high"}, "rounds again")])
def test_a_build_never_throws_reviews_away(demo, options, cause):
    review(demo)
    before = snapshot(demo)
    with pytest.raises(casewright.InputError, match=cause):
        casewright.build(demo, **options)
    assert snapshot(demo) == before


@pytest.mark.slow
def test_a_dry_run_plans_what_a_build_makes_and_creates_nothing(built, tmp_path):
    planned = json_lines(cli("build", tmp_path / "ws", "--seed", 0, "--dry-run", "--json"))
    made = json_lines(cli("cases", built, "--json")) + json_lines(cli("cases", built, "--rejected", "--json"))
    assert len(planned) == 19
    assert all(any(case.items() <= real.items() for real in made) for case in planned)
    assert not (tmp_path / "ws").exists()
    paper = casewright.plan_build(tmp_path / "ws", preset="paper")
    assert sum(case.suite == "agentic" for case in paper) in range(330, 337)  # three families end on a group of up to 3
    assert {case.source for case in paper if case.category == "humans"} == {None}
    assert all(case.scene.foreground for case in paper)


@pytest.mark.slow
def test_standard_quality_remakes_a_draft_under_the_same_ids(built, tmp_path):
    workspace = shutil.copytree(built, tmp_path / "ws")
    casewright.build(workspace, suites=["ADR"], quality="standard")
    assert [case.id for case in of_suite(workspace, "ADR")] == [case.id for case in of_suite(built, "ADR")]
    with Image.open(of_suite(workspace, "ADR")[0].media["image"]) as picture:
        assert picture.size == (640, 360)
