"""What phones save goes through every command that reads media."""

from fractions import Fraction

import numpy as np
import pyarrow.parquet
import pytest

import casewright
from casewright.media import read_pixels
from casewright.media.sound import read_sound
from casewright.media.tags import read_tags
from casewright.media.video import Footage
from casewright.workspace.workspace import Workspace
from devices import (
    CHIRP,
    PICTURE,
    RATE,
    TO_P3,
    bits,
    clip,
    error,
    hdr_clip,
    heic,
    linear,
    p3_profile,
    recording,
    srgb,
    ycbcr,
)
from helpers import write_csv
from videos import agentic_workspace, trees

CASE = {"prompt": "Show what happens.", "answer": "The cup falls.", "image": "", "audio": "", "video": ""}


@pytest.fixture
def phone(tmp_path):
    heic(tmp_path / "photo.heic", bits(srgb(linear() @ TO_P3.T)), icc_profile=p3_profile())
    recording(tmp_path / "memo.m4a", np.concatenate([0 * CHIRP, CHIRP, 0 * CHIRP]))
    hdr_clip(tmp_path / "film.mov", [PICTURE] * 25)
    return tmp_path


def check(media):
    """Every stored file shows the patches, and has lost the source's title and place."""
    for role, path in media.items():
        kind = {".png": "image", ".wav": "audio", ".mp4": "video"}[path.suffix]
        assert not {"the cup falls", "+48.8577+002.2950/"} & set(read_tags(path, kind).values())
        if kind != "audio":
            assert error(read_pixels(path) if kind == "image" else next(Footage(path).frames([0]))) <= 6, role


def test_import_stores_them_as_they_look_and_sound(phone):
    heard = CASE | {"id": "a", "category": "vocalizations", "image": "photo.heic", "audio": "memo.m4a"}
    seen = CASE | {"id": "b", "category": "VDR/physics", "video": "film.mov"}
    casewright.import_cases(phone / "ws", write_csv(phone / "cases.csv", [heard, seen]), license="mit")
    media = {role: path for case in casewright.list_cases(phone / "ws") for role, path in case.media.items()}
    assert set(media) == {"image", "audio", "video"}
    check(media)
    assert np.corrcoef(read_sound(media["audio"]).samples[RATE : 2 * RATE, 0], CHIRP)[0, 1] > 0.98


@pytest.mark.slow
def test_the_audit_reads_their_tags_from_files_and_from_cells(phone):
    row = {"prompt": "Show what happens.", "answer": "The cup falls.", "alternatives": "The plate spins."}
    names = ("photo.heic", "memo.m4a", "film.mov")
    write_csv(phone / "t.csv", [row | {"file": name} for name in names])
    cells = [row | {"file": {"bytes": (phone / name).read_bytes()}} for name in names]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(cells), phone / "t.parquet")
    for table in ("t.csv", "t.parquet"):
        assert [audit.verdict for audit in casewright.audit_prompts(phone / table)] == ["clean", "leak", "clean"]


@pytest.mark.slow
def test_the_library_knows_each_ones_kind(phone):
    rows = [("photo.heic", "", "intentional_transition"), ("memo.m4a", "dog", ""), ("film.mov", "", "physics")]
    table = [dict(zip(("file", "label", "category"), row, strict=True)) | {"license": "cc0-1.0"} for row in rows]
    report = casewright.add_to_library(phone / "ws", write_csv(phone / "files.csv", table))
    assert sorted(name.partition("/")[0] for name in report.added) == ["clip", "picture", "sound"]


@pytest.mark.slow
def test_an_episode_takes_its_sound_from_an_m4a_microphone(phone):
    row = {"view_1": "film.mov", "audio": "memo.m4a", "category": "contact", "cut": "1", "end": "2"}
    row |= {"outcome": "The cup falls.", "alternatives": "The cup rolls.", "license": "cc0-1.0", "consent": "no people"}
    casewright.add_to_library(phone / "ws", write_csv(phone / "episodes.csv", [row]))
    casewright.build(phone / "ws", workers=1)
    [case] = casewright.list_cases(phone / "ws")
    check({**case.media, **case.reference})
    assert np.corrcoef(read_sound(case.media["audio"]).samples[:RATE, 0], CHIRP)[0, 1] > 0.98


@pytest.mark.slow
def test_a_rollout_in_hdr_or_with_wide_pixels_is_measured_as_it_looks(tmp_path):
    root = agentic_workspace(tmp_path / "ws")
    (folder := tmp_path / "rollouts").mkdir()
    hdr_clip(folder / "turn.mov", [PICTURE] * 4)
    clip(folder / "back.m2ts", [ycbcr(PICTURE[:, ::2] / 255) for _ in range(4)], sample_aspect_ratio=Fraction(2))
    casewright.evaluate(root, "v0", rollouts=folder, name="model")
    results = trees(root)
    with Workspace(root) as ws:
        for name in ("turn", "back"):
            [seen] = Footage(ws.store.media.path(results[name].output.video)).frames([0])
            assert seen.shape == PICTURE.shape and error(seen) <= 8
