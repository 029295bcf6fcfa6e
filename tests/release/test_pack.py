import json
import shutil
import subprocess
import sys
from itertools import pairwise

import mlcroissant
import pyarrow.parquet
import pytest
from ruamel.yaml import YAML

import casewright
from casewright.release import parquet
from helpers import by_id, cli, of_suite, replace_in, review, snapshot
from releases import files, rows
from tiny_source import build_tiny


@pytest.mark.slow
def test_the_same_workspace_packs_to_the_same_bytes_wherever_it_is(reviewed, tmp_path):
    copy = shutil.copytree(reviewed, tmp_path / "elsewhere" / "copy")
    here = casewright.pack_release(reviewed, "v1", ablations=True).path
    cli("release", copy, "v1", "--ablations", env={"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"})
    assert files(here) == files(copy / "releases" / "v1")
    assert {"definition/taxonomy/scenes.yaml", "definition/review/policy.yaml"} < set(files(here))
    assert [name for name in files(here) if "prompts/cases" in name] == ["definition/prompts/cases/tiny.yaml"]


def test_with_the_answers_apart_nothing_in_the_release_reveals_them(tiny):
    cases = casewright.list_cases(tiny)
    review(tiny, 10, changes={cases[0].id: {"comment": "a private remark"}})
    release = casewright.pack_release(tiny, "v1", answers="Withheld", ablations=True)
    records = [json.loads(row["record"]) for row in rows(release.answers, "answers")]
    secrets = [*(case.answer for case in cases), *(case.twin_group for case in cases), "private remark", "script-"]
    secrets += [record["hidden"]["salt"] for record in records] + [record["provenance"]["seed"] for record in records]
    secrets += [str(YAML().load(tiny / "casewright.yaml")["build"]["seed"])]
    public = str([rows(release.path, each.name) for each in (release.path / "data").iterdir()])
    public += str([*files(release.path).items(), (release.answers / "README.md").read_text()])
    assert [secret for secret in secrets if secret in public] == []
    assert {row["comment"] for row in rows(release.answers, "review_comments")} == {"a private remark"}
    assert casewright.load_answers(release.path)[cases[0].id].answer == cases[0].answer
    assert casewright.pack_release(tiny, "v2").answers.name == "v2+answers"  # the choice is saved
    [canary] = {row["canary"] for each in (release.path / "data").iterdir() for row in rows(release.path, each.name)}
    assert canary in (release.path / "README.md").read_text()


@pytest.mark.slow
def test_the_order_follows_neither_ids_nor_twins(tmp_path):
    build_tiny(tmp_path / "ws", 30)
    order = [case.id for case in casewright.load_cases(casewright.pack_release(tmp_path / "ws", "v0", draft=True).path)]
    cases = by_id(tmp_path / "ws")
    assert sorted(order) == sorted(cases) != order
    assert sum(cases[one].twin_group == cases[other].twin_group for one, other in pairwise(order)) < 8


def test_ablations_lack_one_input_or_have_the_sound_of_a_twin_with_the_other_answer(whole):
    cases, answers = {case.id: case for case in casewright.load_cases(whole)}, casewright.load_answers(whole)
    for config, lacks in (("adr_no_audio", "audio"), ("msr_no_view_2", "view_2"), ("avir_no_video", "video")):
        ablated = list(casewright.load_cases(whole, config))
        assert {case.id for case in ablated} == {name for name in cases if config.startswith(name.split("-")[0])}
        for case in ablated:
            assert case.media == {role: each for role, each in cases[case.id].media.items() if role != lacks}
    assert {case.prompt for case in casewright.load_cases(whole, "vdr_no_prompt")} == {""}
    swapped = [*casewright.load_cases(whole, "adr_swapped_audio"), *casewright.load_cases(whole, "avir_swapped_audio")]
    assert len(swapped) == sum("audio" in case.media for case in cases.values())
    for case in swapped:
        twin = answers[case.id].sound_twin
        assert case.media == cases[twin].media != cases[case.id].media
        assert answers[twin].answer != answers[case.id].answer


def test_the_loader_decodes_every_kind_of_media_without_torch(whole):
    script = (
        "import casewright, json, sys\n"
        "cases = casewright.load_cases(sys.argv[1])\n"
        "shapes = {role: (m.decoded().shape, m.rate) for case in cases for role, m in case.media.items()}\n"
        "print(json.dumps([shapes, 'torch' in sys.modules]))"
    )
    shapes, torch = json.loads(subprocess.check_output([sys.executable, "-c", script, whole]))
    assert not torch
    assert shapes["view_1"] == [[144, 256, 3], None]
    assert shapes["video"][0][1:] == [144, 256, 3] and shapes["video"][0][0] > shapes["video"][1] > 1
    assert shapes["audio"][0][0] > shapes["audio"][1] >= 16_000
    with pytest.raises(casewright.InputError, match="no config of cases named 'answers'"):
        casewright.load_cases(whole, "answers")


def test_shards_and_row_groups_stay_within_their_sizes(reviewed, monkeypatch):
    monkeypatch.setattr(parquet, "GROUP_BYTES", 20_000)  # two pictures
    monkeypatch.setattr(parquet, "SHARD_BYTES", 40_000)
    folder = casewright.pack_release(reviewed, "v1").path
    shards = [pyarrow.parquet.ParquetFile(path).metadata for path in sorted(folder.glob("data/adr/*"))]
    assert [[shard.row_group(at).num_rows for at in range(shard.num_row_groups)] for shard in shards] == [[2, 2], [2]]
    assert shards[0].row_group(0).column(0).has_offset_index
    assert casewright.verify_release(folder).ok
    assert len(list(mlcroissant.Dataset(folder / "croissant.json").records("adr"))) == 6


def test_finished_only_leaves_whole_groups_out_and_states_the_shortfall(nine_rounds):
    twins = of_suite(nine_rounds, "ADR")
    review(nine_rounds, changes={twins[0].id: {"decision": "revise"}})
    release = casewright.pack_release(nine_rounds, "v1", finished_only=True)
    assert set(release.left_out) == {case.id for case in twins}
    assert "ADR falls short of its quota: 0 of 2 cases" in (release.path / "README.md").read_text()
    assert casewright.publish_release(nine_rounds, "v1", "lab/bench", dry_run=True).tag == "v1"


@pytest.mark.slow
def test_a_draft_can_be_replaced_but_a_release_cannot(finished):
    assert "**Draft.**" in (casewright.pack_release(finished, "v1", draft=True).path / "README.md").read_text()
    folder = casewright.pack_release(finished, "v1").path
    before = snapshot(folder)
    casewright.pack_release(finished, "v1")
    replace_in(finished / "casewright.yaml", "title:", "title: Another")
    with pytest.raises(casewright.InputError, match="holds a different release"):
        casewright.pack_release(finished, "v1")
    assert snapshot(finished / "releases") == before


@pytest.mark.parametrize("version", ["../up", "a/b", "", "v 1", "main", ".packing"])
def test_a_version_must_be_safe_as_a_folder_and_a_tag(imported, version):
    with pytest.raises(casewright.InputError, match="cannot be a version"):
        casewright.pack_release(imported, version, draft=True)
