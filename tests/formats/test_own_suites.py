"""Importing cases of suites that no code knows, and their attributes."""

import random

import pytest

import casewright
import own_suites
from casewright.workspace.workspace import Workspace
from releases import rows as release_rows
from releases import state


@pytest.fixture
def table(tmp_path):
    return own_suites.rows(tmp_path / "table")


@pytest.fixture
def load(tmp_path):
    workspace = own_suites.declare(tmp_path / "own", alone=True)

    def run(rows):
        report = own_suites.import_rows(workspace, rows, tmp_path / "table")
        with Workspace(workspace) as ws:
            return report, {case.id: case for case in ws.store.cases()}

    return run


def test_each_role_is_read_as_its_kind(table, load):
    _, cases = load(table)
    kinds = {case.suite: {role: file.kind for role, file in case.inputs.media.items()} for case in cases.values()}
    assert kinds == {
        "story": {},
        "Three_Views": {"left": "image", "top": "image", "right": "image", "mic": "audio"},
        "mixed": {"photo": "image", "clip": "video", "voice": "audio"},
    }


def test_attributes_change_without_a_new_hash_and_stay_when_left_out(table, load):
    report, cases = load([row | {"Unnamed: 0": "7"} for row in table])
    assert cases["c00"].provenance.attributes == {"difficulty": "easy", "lab": "north"}
    assert any("difficulty, lab" in warning for warning in report.warnings)
    before = [case.content_hash for case in cases.values()]
    without_lab = [{name: cell for name, cell in row.items() if name != "lab"} for row in table]
    report, cases = load([row | {"difficulty": "", "Take": "2"} for row in without_lab])
    assert cases["c00"].provenance.attributes == {"lab": "north", "take": "2"}
    assert len(report.updated) == len(table)
    assert [case.content_hash for case in cases.values()] == before


def test_the_librarys_column_names_give_the_same_cases(table, load):
    rows = [row for row in table if row["suite"] == "mixed"]
    load(rows)
    renamed = {"answer": "Outcome", "photo": "file"}
    report, _ = load([{renamed.get(name, name): cell for name, cell in row.items()} for row in rows])
    assert len(report.unchanged) == 2


def test_prompts_without_ids_are_told_apart(table, load):
    report, _ = load([row | {"id": ""} for row in table if row["suite"] == "story"])
    assert len(set(report.added)) == 2


@pytest.mark.parametrize(
    ("suite", "cells", "message"),
    [
        ("story", {"prompt": "A balance is let go."}, "the same prompt and media"),
        ("story", {"mic": "0.wav"}, "only a prompt, and no mic"),
        ("Three_Views", {"top": ""}, "'top' is empty"),
        ("Three_Views", {"mic": "0.wav"}, "the same media"),
        ("mixed", {"suite": "mixd"}, "unknown suite 'mixd'"),
    ],
)
def test_rows_that_do_not_fit_their_suite_are_refused(table, load, suite, cells, message):
    with pytest.raises(casewright.InputError) as caught:
        load([row | cells for row in table if row["suite"] == suite])
    assert message in " ".join([caught.value.message, *caught.value.problems])


def test_an_attribute_that_predicts_the_answer_is_found_and_another_is_not(tmp_path):
    workspace = own_suites.declare(tmp_path / "own", alone=True)
    rng, pans = random.Random(0), ("The left pan sinks.", "The right pan sinks.")
    sides = [rng.randrange(2) for _ in range(80)]

    def probe(labs):
        cells = {"suite": "story", "prompt": "Two boxes lie on a balance. Show what happens."}
        rows = [
            cells | {"id": f"c{at}", "answer": pans[side], "alternatives": pans[1 - side], "lab": lab}
            for at, (side, lab) in enumerate(zip(sides, labs, strict=True))
        ]
        own_suites.import_rows(workspace, rows, tmp_path)
        probes = casewright.audit_benchmark(workspace, only="shortcuts", skip="paraphrase").probes
        return next(each for each in probes if each.reads == "attributes")

    planted = probe([("north", "south")[side] for side in sides])
    assert planted.shortcut and "lab" in planted.features[0].feature
    assert not probe([rng.choice(("north", "south")) for _ in sides]).shortcut


def test_a_release_publishes_only_the_listed_attributes(table, load, tmp_path):
    load(table[:1] + table[3:4])
    workspace = tmp_path / "own"

    def published(version):
        release = casewright.pack_release(workspace, version, draft=True)
        return release_rows(release.path, "answers")[0]["attributes"]

    assert published("v1") == {"difficulty": "easy"}
    state(workspace, "release", attributes=["lab"])
    assert published("v2") == {"difficulty": "easy", "lab": "north"}


def test_a_role_that_was_renamed_after_the_import_stops_a_release(table, load, tmp_path):
    load(table[1:2] + table[4:5])
    path = tmp_path / "own/taxonomy/suites.yaml"
    path.write_text(path.read_text().replace("mic", "noise"))
    with pytest.raises(casewright.InputError, match=r"'noise: audio', but the case c1. has 'mic: audio'"):
        casewright.pack_release(tmp_path / "own", "v1", draft=True)
