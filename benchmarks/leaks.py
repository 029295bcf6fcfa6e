"""Scores the leak checker: python benchmarks/leaks.py [--words] [FILE...]

A JSONL file with a `leak` label in each row is scored against its labels, and the checker gets only each row's prompt,
answer and alternatives. Any other file is audited as a question set, with the wrong-answer control. With no file, it
scores the held-out topics of benchmarks/examples/, and benchmarks/unseen/. `--words` leaves out the sentence models.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from leak_training.examples import load_examples
from sklearn.metrics import roc_auc_score

import casewright

SKIP = ["entailment"] if "--words" in sys.argv else []


def audits_of(rows):
    """Audit the rows, without their labels."""
    with TemporaryDirectory() as folder:
        bare = ({name: row[name] for name in ("prompt", "answer", "alternatives")} for row in rows)
        (table := Path(folder, "rows.jsonl")).write_text("\n".join(map(json.dumps, bare)))
        return casewright.audit_prompts(table, skip=SKIP)


def auroc(labels, scores, pairs):
    """Describe the AUROC with a 95% interval, from resampled pairs."""
    places, rng = [np.flatnonzero(pairs == pair) for pair in np.unique(pairs)], np.random.default_rng(0)
    draws = (np.concatenate([places[at] for at in rng.integers(len(places), size=len(places))]) for _ in range(500))
    low, high = np.quantile([roc_auc_score(labels[each], scores[each]) for each in draws], [0.025, 0.975])
    return f"AUROC {roc_auc_score(labels, scores):.2f} ({low:.2f} to {high:.2f})"


def describe(chosen):
    """Describe in one line how well the audits match their rows' labels."""
    labels, pairs = (np.array([row[name] for row, _ in chosen]) for name in ("leak", "pair"))
    scores, verdicts = (np.array([getattr(audit, name) for _, audit in chosen]) for name in ("score", "verdict"))
    called, flagged = verdicts == "leak", verdicts != "clean"
    clean = (
        f"of {(~labels).sum()} clean rows, {called[~labels].sum()} leak and {(flagged & ~called)[~labels].sum()} unsure"
    )
    if not labels.any():
        return clean
    leaks = f"of {labels.sum()} leaks, {called[labels].sum()} leak and {(flagged & ~called)[labels].sum()} unsure"
    return f"{auroc(labels, scores, pairs)}; precision {labels[called].mean():.0%}; {leaks}; {clean}"


def score_labelled(name, rows):
    scored = list(zip(rows, audits_of(rows), strict=True))
    parts = {"all": scored, "length-matched": [each for each in scored if each[0].get("length_matched")]}
    if len(sources := sorted({row.get("source", "") for row in rows})) > 1:
        parts |= {source: [each for each in scored if each[0]["source"] == source] for source in sources}
    for part, chosen in parts.items():
        if chosen:
            print(f"{name}, {part} ({len(chosen)}): {describe(chosen)}", flush=True)


def score_questions(path):
    report = casewright.audit_benchmark(path, skip=[*SKIP, "shortcuts", "duplicates"])
    channels = sum(any(finding.channel for finding in audit.findings) for audit in report.audits)
    print(f"{path.name} ({len(report.audits)}): control {report.control!r}; {channels} side channels", flush=True)


def score_held_out():
    held_out = [each for each in load_examples() if each.held_out]
    for name, chinese in (("English", False), ("Chinese", True)):
        own = (each for each in held_out if each.chinese == chinese)
        score_labelled(f"held-out {name}", [vars(each) | {"pair": each.answer} for each in own])


if __name__ == "__main__":
    if not (paths := [Path(name) for name in sys.argv[1:] if not name.startswith("--")]):
        score_held_out()
    for path in paths or sorted(Path(__file__).with_name("unseen").glob("*.jsonl")):
        rows = list(map(json.loads, path.read_text("utf-8").splitlines())) if path.suffix == ".jsonl" else []
        score_labelled(path.name, rows) if rows and "leak" in rows[0] else score_questions(path)
