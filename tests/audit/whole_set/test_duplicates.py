import subprocess
import sys
from itertools import combinations, pairwise

import numpy as np
import pytest
import soundfile
from scipy.sparse.csgraph import connected_components

import casewright
from casewright.audit.benchmark import AuditCase
from casewright.audit.leaks.checker import PromptCase
from casewright.audit.whole_set import neighbours
from casewright.audit.whole_set.duplicates import similar_prompts
from helpers import write_csv


@pytest.fixture
def small_blocks(monkeypatch):
    """Most pairs are then found through the index."""
    monkeypatch.setattr(neighbours, "_EXACT", 32)


def test_the_index_finds_the_pairs_of_an_exact_search(small_blocks):
    rng = np.random.default_rng(0)
    vectors = rng.normal(size=(600, 64))
    vectors[500:] = vectors[:100] + rng.uniform(0, 0.7, (100, 1)) * rng.normal(size=(100, 64))
    vectors = (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)
    vectors[200:300] = 0  # blank pictures
    exact = set(map(tuple, np.argwhere(np.tril(vectors @ vectors.T, -1) >= 0.9).tolist()))
    assert 30 < len(exact) < 100
    assert set(neighbours.near_pairs(vectors, 0.9)) == exact


def test_prompts_form_the_clusters_of_an_exact_search(small_blocks):
    rng = np.random.default_rng(0)
    templates = rng.integers(200, size=(150, 16))
    prompts = templates[np.minimum(rng.geometric(0.02, 400), 149)]
    changed = rng.random(prompts.shape) < 0.06
    prompts[changed] = rng.integers(200, size=changed.sum())
    terms = [{*words, *pairwise(words)} for words in prompts.tolist()]
    close = np.zeros((400, 400), bool)
    for a, b in combinations(range(400), 2):
        close[a, b] = len(terms[a] & terms[b]) >= 0.75 * len(terms[a] | terms[b])
    numbers = connected_components(close, directed=False)[1]
    exact = [np.flatnonzero(numbers == each).tolist() for each in np.flatnonzero(np.bincount(numbers) > 1)]
    cases = [AuditCase(PromptCase("", " ".join(f"w{word}" for word in words), "")) for words in prompts]
    assert len(exact) > 30
    assert sorted(similar_prompts(cases)) == sorted(exact)


def audio_clusters(folder, sounds, rate):
    for name, samples in sounds.items():
        soundfile.write(folder / name, samples, rate)
    rows = [{"id": name, "prompt": name, "answer": "A sound.", "audio": name} for name in sounds]
    report = casewright.audit_benchmark(write_csv(folder / "t.csv", rows), only=["duplicates"])
    return {each.ids for each in report.duplicates if each.kind == "audio"}


def test_excerpts_are_joined_and_other_recordings_of_the_same_kind_are_not(tmp_path):
    rng = np.random.default_rng(0)
    one, other = rng.normal(0, 0.1, (2, 48_000))
    room = np.convolve(rng.normal(0, 0.1, 96_000), rng.normal(0, 0.05, 600) * np.exp(-np.arange(600) / 300), "same")
    sounds = {"a.wav": one[:36_000], "b.wav": 0.3 * one[9_999:], "other.wav": other}
    sounds |= {"first.wav": room[:48_000], "second.wav": room[48_000:]}
    sounds |= {"silent.wav": np.zeros(8000), "click.wav": one[:50], "tone.wav": 0.5 * np.sin(np.arange(9000) / 3)}
    assert audio_clusters(tmp_path, sounds, 16_000) == {("a.wav", "b.wav"), ("first.wav", "second.wav")}


@pytest.mark.slow
@pytest.mark.parametrize("has_sound", [False, True])
def test_librosa_is_imported_only_for_a_set_with_sound(tmp_path, has_sound):
    soundfile.write(tmp_path / "a.wav", np.zeros(8000), 8000)
    table = write_csv(tmp_path / "t.csv", [{"prompt": "Go on.", "answer": "It barks.", "audio": "a.wav" * has_sound}])
    audit = f"casewright.audit_benchmark({str(table)!r}, only=['shortcuts', 'duplicates'])"
    code = f"import sys, casewright; {audit}; print('librosa' in sys.modules, 'torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [str(has_sound), "False"]


@pytest.mark.slow
def test_excerpts_of_real_recordings_are_joined_with_their_own_only(tmp_path, outside_data):
    sounds = {}
    for path in sorted((outside_data / "esc50" / "audio").glob("*.wav")):
        samples, rate = soundfile.read(path)
        if (excerpt := samples[4_321:110_000]).any():
            sounds |= {f"{path.stem}.wav": samples, f"{path.stem}.ogg": 0.5 * excerpt}
    names = list(sounds)
    assert len(names) > 20
    assert audio_clusters(tmp_path, sounds, rate) == set(zip(names[::2], names[1::2], strict=True))
