"""How often the whole-set audit catches a planted shortcut, or sees one in a fair set: python benchmarks/shortcuts.py

Each set has two balanced answers, and prompts and sounds that are drawn at random. A shortcut agrees with the answer in
80% of the cases, and is otherwise the other answer's.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

import casewright

OUTCOMES, AGREEMENT = ("The dog barks.", "The cat meows."), 0.8
PROBES = {"nothing": None, "a word": "prompt text", "a length": "audio nuisances", "a loudness": "audio nuisances"}


def caught(folder, planted, count, seed):
    """Make a set with a planted shortcut, and return whether the audit finds it (or any, if none was planted)."""
    rng, rows = np.random.default_rng(seed), []
    for at, which in enumerate(rng.permutation(count) % 2):
        sign = {planted: which if rng.random() < AGREEMENT else 1 - which}
        words = [f"w{number}" for number in rng.zipf(1.3, 12)] + ["gently"] * sign.get("a word", 0)
        seconds = rng.uniform(0.3, 0.4) + 0.1 * sign.get("a length", 0)
        level = rng.uniform(0.02, 0.04) * (1 + sign.get("a loudness", 0))
        soundfile.write(folder / f"{at}.wav", rng.normal(0, level, round(8000 * seconds)), 8000)
        cells = {"prompt": " ".join(words), "answer": OUTCOMES[which], "alternatives": [OUTCOMES[1 - which]]}
        rows.append(cells | {"audio": f"{at}.wav", "category": f"c{rng.integers(6)}"})
    (folder / "set.jsonl").write_text("\n".join(map(json.dumps, rows)))
    found = casewright.audit_benchmark(folder / "set.jsonl", only=["shortcuts"]).shortcuts
    return any(PROBES[planted] in (None, probe.reads) for probe in found)


with TemporaryDirectory() as scratch:
    for planted in PROBES:
        sets = 100 if planted == "nothing" else 20
        found = {size: sum(caught(Path(scratch), planted, size, seed) for seed in range(sets)) for size in (60, 200)}
        print(
            f"{planted}:",
            "; ".join(f"{hits} of {sets} sets of {size} cases" for size, hits in found.items()),
            flush=True,
        )
