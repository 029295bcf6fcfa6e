"""What the audit of a whole set finds in made-up sets: python benchmarks/shortcuts.py [planted|power|duplicates]

`planted` counts how often a shortcut is caught, or seen in a fair set. Each set has two balanced answers, and prompts
and sounds that are drawn at random. A shortcut agrees with the answer in 80% of the cases.

`power` plants a shortcut of just the size that the report says it can detect, in sets with four options.

`duplicates` times the search for near-duplicate prompts, and counts the planted copies that it finds.
"""

import json
import sys
import time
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


def planted_shortcuts(folder):
    for planted in PROBES:
        sets = 100 if planted == "nothing" else 20
        found = {size: sum(caught(folder, planted, size, seed) for seed in range(sets)) for size in (60, 200)}
        counts = "; ".join(f"{hits} of {sets} sets of {size} cases" for size, hits in found.items())
        print(f"{planted}: {counts}", flush=True)


def audit_rows(folder, rows, check):
    (folder / "set.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return casewright.audit_benchmark(folder / "set.jsonl", only=[check], skip=["paraphrase"])


def with_a_rule(folder, reads, count, accuracy, seed):
    """Audit a set in which the first option, or the longest, is right with this probability."""
    rng, rows = np.random.default_rng(seed), []
    for _ in range(count):
        options = [f"w{number}" for number in rng.choice(np.arange(10_000, 100_000), 4, replace=False)]
        marked = 0 if reads == "option position" else rng.integers(4)
        options[marked] += "x" * (reads == "outcome length")
        right = marked if rng.random() < accuracy else (marked + rng.integers(1, 4)) % 4
        prompt = " ".join(f"w{number}" for number in rng.zipf(1.3, 4))
        rows.append({"prompt": prompt, "alternatives": options, "answer": "ABCD"[right]})
    return audit_rows(folder, rows, "shortcuts")


def power(folder):
    for count in (30, 100, 400):
        [stated] = with_a_rule(folder, "option position", count, 0.25, 0).power
        print(stated)
        for reads in ("option position", "outcome length"):
            reports = (with_a_rule(folder, reads, count, stated.chance + stated.gain, seed) for seed in range(100))
            found = sum(any(probe.reads == reads for probe in report.shortcuts) for report in reports)
            print(f"  {reads}: found in {found} of 100 sets", flush=True)


def duplicates(folder):
    for count in (5000, 20_000, 80_000):
        rng = np.random.default_rng(0)
        prompts = [[f"w{number}" for number in rng.zipf(1.15, 24)] for _ in range(count - 500)]
        prompts += [[*words[:12], "changed", *words[13:]] for words in prompts[:500]]
        rows = [{"id": at, "prompt": " ".join(words), "answer": "A sound."} for at, words in enumerate(prompts)]
        start = time.process_time()
        found = {each.ids for each in audit_rows(folder, rows, "duplicates").duplicates}
        copies = {(str(at), str(count - 500 + at)) for at in range(500)}
        print(
            f"{count:,} prompts: {len(found & copies)} of 500 copies and {len(found - copies)} other clusters, "
            f"in {time.process_time() - start:.0f} CPU seconds",
            flush=True,
        )


with TemporaryDirectory() as scratch:
    parts = {"planted": planted_shortcuts, "power": power, "duplicates": duplicates}
    parts[sys.argv[1] if len(sys.argv) > 1 else "planted"](Path(scratch))
