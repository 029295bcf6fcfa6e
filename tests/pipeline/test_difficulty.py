"""Levels in a build's quotas, with a source that builds in milliseconds."""

from collections import Counter
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import casewright
from casewright.core.config import DIFFICULTIES
from casewright.media import encode_image
from casewright.sampling.difficulty import level_order
from casewright.sources.base import SOURCES, Capability, CaseSpec, GroupDraft, Media, Task
from helpers import cli, hashes, replace_in
from tiny_source import Tiny, build_tiny, init_tiny

SIZES = {"easy": 2, "medium": 2, "hard": 3}
ENDS = [f"The marble drops into the {colour} tray." for colour in ("red", "green", "blue", "white")]


@SOURCES.register("levelled")
class Levelled(Tiny):
    def capability(self, suite, category):
        return Capability(2, levels=SIZES)

    def task(self, request):
        return Task(partial(draft, request.seed, request.difficulty))


def draft(seed, difficulty):
    noise = np.random.default_rng(seed).integers(0, 256, (SIZES[difficulty], 48, 64, 3), np.uint8)
    others = [{"outcome": end} for end in ENDS]
    specs = [
        CaseSpec(end, {}, {"outcome": end}, attributes={"difficulty": difficulty}, other_results=others)
        for end in ENDS[: len(noise)]
    ]
    return GroupDraft("tiny", specs, (), {}, lambda: [Media({"image": encode_image(each)}) for each in noise])


def build(root, count, **options):
    if not root.exists():
        init_tiny(root)
    return casewright.build(
        root, suites=["ADR"], count=count, sources=["levelled"], executor="inline", seed=3, **options
    )


@given(st.lists(st.sampled_from(DIFFICULTIES), min_size=1, max_size=5), st.integers(0, 99))
def test_every_wanted_level_has_its_turn_and_a_smallest_group_comes_first(wanted, turn):
    order = level_order(wanted, SIZES, turn)
    assert Counter(order) == Counter(wanted) and SIZES[order[0]] == min(SIZES[name] for name in wanted)


def test_a_build_meets_its_count_with_equal_groups_of_each_level_and_lists_every_outcome(tmp_path):
    init_tiny(ws := tmp_path / "ws")
    planned = casewright.plan_build(ws, suites=["ADR"], count=60, sources=["levelled"], seed=3)
    done, cases = build(ws, 60), casewright.list_cases(ws)
    assert 60 <= done.cases < 63 and not done.shortfalls and not done.warnings
    assert done.difficulty == Counter(c.difficulty for c in cases) == Counter(c.difficulty for c in planned)
    for category in {case.category for case in cases}:
        groups = [len({c.twin_group for c in cases if (c.category, c.difficulty) == (category, n)}) for n in SIZES]
        assert max(groups) - min(groups) <= 1
    assert all(sorted([case.answer, *case.alternatives]) == sorted(ENDS) for case in cases)


def test_a_larger_count_gives_the_cases_of_one_build(tmp_path):
    build(tmp_path / "steps", 17)
    build(tmp_path / "steps", 40)
    build(tmp_path / "whole", 40)
    assert hashes(tmp_path / "steps") == hashes(tmp_path / "whole")


def test_another_difficulty_is_saved_and_keeps_what_is_built(tmp_path):
    build(ws := tmp_path / "ws", 12, difficulty="Easy")
    before, done = hashes(ws), build(ws, None, difficulty=["hard"])
    assert done.made == 0 and "Cases built earlier that are not hard: 12." in done.warnings[0]
    assert build(ws, 18).difficulty == {"easy": 12, "hard": 6} and before.items() <= hashes(ws).items()


def test_groups_from_before_there_were_levels_keep_their_size_and_fill_the_quota(tmp_path):
    build_tiny(ws := tmp_path / "ws", 40)
    done = casewright.build(ws, suites=["ADR"], sources=["levelled"], executor="inline")
    assert (done.cases, done.made, done.shortfalls, done.difficulty) == (40, 0, (), {})


def test_a_source_without_levels_says_so_when_a_level_is_asked_for(tmp_path):
    init_tiny(ws := tmp_path / "ws")
    done = casewright.build(ws, suites=["ADR"], count=2, sources=["tiny"], executor="inline", difficulty=["hard"])
    assert done.difficulty == {} and "has no levels" in done.warnings[0]


@pytest.mark.parametrize("typed", ["HARD", "Hard, hard", "[ hard ]"])
def test_the_setting_is_read_as_people_type_it(tmp_path, typed):
    init_tiny(ws := tmp_path / "ws")
    replace_in(ws / "casewright.yaml", "[easy, medium, hard]", typed)
    assert build(ws, 3).difficulty == {"hard": 3}


def test_an_unknown_level_is_refused_before_anything_is_created(tmp_path):
    assert "Did you mean 'hard'" in cli("build", tmp_path / "ws", "--difficulty", "hrad", expect=2).stderr
    assert not (tmp_path / "ws").exists()


def test_the_card_counts_each_levels_cases_and_groups(tmp_path):
    levels = build(ws := tmp_path / "ws", 30).difficulty
    card = (casewright.pack_release(ws, "v0", draft=True).path / "README.md").read_text()
    assert f"| ADR | {' | '.join(f'{cases} ({cases // SIZES[name]})' for name, cases in levels.items())} |\n" in card
