"""Times one build with one single-threaded worker and with two: python benchmarks/workers.py

Drafts are always scalar, so the second build does not gain from kernels that the first left in Mitsuba's cache.
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import casewright

if __name__ == "__main__":
    seconds, hashes = {}, {}
    with TemporaryDirectory() as folder:
        for workers in (1, 2):
            root, start = Path(folder, str(workers)), time.perf_counter()
            casewright.build(root, preset="agentic", count=72, seed=0, quality="draft", workers=workers)
            seconds[workers] = time.perf_counter() - start
            hashes[workers] = sorted(case.content_hash for case in casewright.list_cases(root))
    print(f"{len(hashes[1])} draft cases: {seconds[1]:.0f} s with one worker, {seconds[2]:.0f} s with two")
    print(f"{seconds[1] / seconds[2]:.2f} times as fast; the same cases: {hashes[1] == hashes[2]}")
