"""Scores the leak checker on JSONL rows with a `leak` label: python benchmarks/leaks.py [--entailment] FILE...

The checker gets only each row's prompt, answer and alternatives. No such file is used to fit it. A third of the pairs,
chosen by a hash of `pair`, was read while the checks were written, so the rest is also scored by itself.
"""

import hashlib
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.metrics import roc_auc_score

import casewright


def audits_of(rows):
    """Audit the rows, without their labels."""
    with TemporaryDirectory() as folder:
        bare = ({name: row[name] for name in ("prompt", "answer", "alternatives")} for row in rows)
        (table := Path(folder, "rows.jsonl")).write_text("\n".join(map(json.dumps, bare)))
        english = any(row["prompt"].isascii() for row in rows)
        return casewright.audit_prompts(table, entailment=english and "--entailment" in sys.argv)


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


for path in (Path(name) for name in sys.argv[1:] if not name.startswith("--")):
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    scored = list(zip(rows, audits_of(rows), strict=True))
    parts = {
        "all": scored,
        "held out": [each for each in scored if hashlib.sha256(str(each[0]["pair"]).encode()).digest()[0] % 3],
        "length-matched": [each for each in scored if each[0].get("length_matched")],
    }
    if len(sources := sorted({row.get("source", "") for row in rows})) > 1:
        parts |= {source: [each for each in scored if each[0]["source"] == source] for source in sources}
    for name, chosen in parts.items():
        if chosen:
            print(f"{path.name}, {name} ({len(chosen)}): {describe(chosen)}")
