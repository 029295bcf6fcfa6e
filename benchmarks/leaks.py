"""Scores the leak checker on JSONL files whose rows have a `leak` label: python benchmarks/leaks.py FILE..."""

import json
import sys
from pathlib import Path

import casewright

for path in map(Path, sys.argv[1:]):
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    pairs = list(zip(rows, casewright.audit_prompts(path), strict=True))
    for name, chosen in (("all rows", pairs), ("length-matched", [p for p in pairs if p[0].get("length_matched")])):
        leaks, clean = ([audit for row, audit in chosen if row["leak"] == label] for label in (True, False))
        caught, false_alarms = (sum(audit.verdict == "leak" for audit in audits) for audits in (leaks, clean))
        wins = sum((one.score > other.score) + (one.score == other.score) / 2 for one in leaks for other in clean)
        auroc = f", AUROC {wins / len(leaks) / len(clean):.2f}" if leaks and clean else ""
        if chosen:
            print(f"{path.name}, {name}: {caught}/{len(leaks)} caught, {false_alarms}/{len(clean)} false alarms{auroc}")
