"""`build --repair`, when the source no longer makes the stored bytes."""

from dataclasses import replace

import pytest

import casewright
import tiny_source
from casewright.core.case import Check
from helpers import by_id, groups, hashes, review, snapshot


def repair(root, **options):
    return casewright.build(root, suites=["ADR"], repair=True, executor="inline", **options)


def change_source(monkeypatch, keep=0, **fields):
    """Make the source draw other pictures, except for the first `keep` twins."""
    draft = tiny_source.draft

    def changed(seed):
        pictures = [*draft(seed).render()[:keep], *draft(seed + 1).render()[keep:]]
        return replace(draft(seed), render=lambda: pictures, **fields)

    monkeypatch.setattr(tiny_source, "draft", changed)


def lose_picture(root):
    pair = groups(root)[0]
    (picture := by_id(root)[pair[0]].media["image"]).unlink()
    return pair, picture


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "an older version of Casewright"),
        ({"checks": (Check(name="steady", passed=False, reason="it wobbles"),)}, "now fails the check `steady`"),
    ],
)
def test_a_reviewed_group_with_other_bytes_is_left_as_it_was(tiny, monkeypatch, fields, cause):
    review(tiny)
    before, (pair, picture) = hashes(tiny), lose_picture(tiny)
    files = snapshot(tiny / "media")
    change_source(monkeypatch, **fields)
    with pytest.raises(casewright.Refused, match="--repair --replace") as refusal:
        repair(tiny)
    [problem] = refusal.value.problems
    assert all(part in problem for part in (*pair, picture.name, cause))
    assert (hashes(tiny), snapshot(tiny / "media")) == (before, files)
    assert {case.rounds for case in by_id(tiny).values()} == {1}


def test_a_file_that_comes_out_the_same_is_restored_though_its_twin_would_not(tiny, monkeypatch):
    review(tiny)
    before = by_id(tiny), snapshot(tiny / "media")
    change_source(monkeypatch, keep=1)
    first = next(name for name in groups(tiny)[0] if by_id(tiny)[name].answer == tiny_source.OUTCOMES[0])
    by_id(tiny)[first].media["image"].unlink()
    assert repair(tiny).warnings == ()
    assert (by_id(tiny), snapshot(tiny / "media")) == before


@pytest.mark.parametrize("reviewed", [False, True])
def test_new_media_is_taken_if_no_round_is_lost_or_if_that_is_accepted(tiny, monkeypatch, reviewed):
    if reviewed:
        review(tiny)
    before, (pair, _) = hashes(tiny), lose_picture(tiny)
    change_source(monkeypatch)
    [warning] = repair(tiny, replace=reviewed).warnings
    assert pair[0] in warning and "has new media" in warning and ("rounds start again" in warning) == reviewed
    assert {name for name, content in hashes(tiny).items() if content != before[name]} == set(pair)
    assert all(case.rounds == (reviewed and name not in pair) for name, case in by_id(tiny).items())
    assert tiny_source.build_tiny(tiny).made == 0


def test_replace_needs_repair(tiny):
    with pytest.raises(casewright.InputError, match="Add --repair"):
        casewright.build(tiny, replace=True)
