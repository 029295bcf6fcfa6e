import pytest

import casewright
from helpers import cli, manifest, review, snapshot


def path_is(written):
    return lambda cases: cases[1]["world"]["initial_observation"].update(path=written)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (path_is("../outside.png"), "two: the path '../outside.png' leaves the manifest's folder"),
        (path_is("..\\outside.png"), "leaves the manifest's folder"),
        (path_is("/outside.png"), "leaves the manifest's folder"),
        (path_is("link.png"), "is a link to a file outside the folder"),
        (path_is("gone.png"), "gone.png: no such file"),
        (path_is("cut.png"), "cut.png: corrupt"),
        (path_is("a\0.png"), "two: "),
        (lambda cases: cases[1].update(case_id="one"), "2 cases have this id"),
        (lambda cases: cases[1].update(case_id="../two"), "cases.1.case_id"),
        (lambda cases: cases[1].pop("world"), "cases.1.world: this key is required"),
        (lambda cases: cases[1]["taxonomy"].update(probe_family="physical"), "unknown probe family"),
    ],
)
@pytest.mark.slow
def test_a_bad_manifest_is_named_and_changes_nothing(imported, tmp_path, change, cause):
    path = manifest(tmp_path / "bad", change)
    picture = (tmp_path / "bad" / "one.png").read_bytes()
    (tmp_path / "outside.png").write_bytes(picture)
    (tmp_path / "bad" / "link.png").symlink_to(tmp_path / "outside.png")
    (tmp_path / "bad" / "cut.png").write_bytes(picture[:70])
    before = snapshot(tmp_path)
    assert cause in cli("import", imported, path, expect=2).stderr
    with pytest.raises(casewright.InputError):
        casewright.import_cases(tmp_path / "new", path)
    assert snapshot(tmp_path) == before


def test_importing_again_keeps_edits_and_rounds(imported, tmp_path):
    review(imported, changes={"one": {"decision": "revise", "new_prompt": "Warm the ice."}})
    assert casewright.import_cases(imported, tmp_path / "source").unchanged == ("one", "two")
    one = casewright.list_cases(imported)[0]
    assert (one.prompt, one.rounds) == ("Warm the ice.", 1)


def test_a_leaking_case_is_kept_and_flagged(tmp_path):
    path = manifest(
        tmp_path / "in", lambda cases: cases[0]["interaction"]["action"].update(text="The ice melts into a puddle.")
    )
    assert casewright.import_cases(tmp_path / "ws", path).leak == ("one",)
    assert [case.status for case in casewright.list_cases(tmp_path / "ws")] == ["needs_revision", "in_review"]
    assert casewright.build(tmp_path / "ws").cases == 2


@pytest.mark.parametrize(("variants", "group"), [((1, 2), "heat"), ((2, 3), None), ((1, 3), None)])
def test_cases_are_single_where_their_group_is_incomplete(tmp_path, variants, group):
    def grouped(cases):
        for case, variant in zip(cases, variants, strict=True):
            case["counterfactual"] = {"group_id": "heat", "variant_index": variant}

    casewright.import_cases(tmp_path / "ws", manifest(tmp_path / "in", grouped))
    assert [case.twin_group for case in casewright.list_cases(tmp_path / "ws")] == [group, group]
