"""Five-fold accuracy of the search on a file of transitions: python benchmarks/rules/folds.py FILE

Each of five shuffles is split anew. The rules that are printed were learned from the whole file.
"""

import json
import random
import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

import casewright

FOLDS, MAX_RULES = 5, 15


def cross_validate(records: list[dict[str, Any]], seed: int, scratch: Path) -> tuple[float, int]:
    """Return the share that is predicted rightly, and the most rules that a fold had."""
    records, right, most = random.Random(seed).sample(records, len(records)), 0, 0
    for fold in range(FOLDS):
        held_out, rest = records[fold::FOLDS], [each for at, each in enumerate(records) if at % FOLDS != fold]
        learned = casewright.learn_rules(rest, scratch / f"{seed}-{fold}.yaml", max_rules=MAX_RULES)
        predictions = casewright.predict_with_rules(learned.path, held_out).predictions
        right += sum(guess.success == each["success"] for guess, each in zip(predictions, held_out, strict=True))
        most = max(most, len(learned.rules))
    return right / len(records), most


if __name__ == "__main__":
    records = list(map(json.loads, Path(sys.argv[1]).read_text("utf-8").splitlines()))
    with TemporaryDirectory() as scratch:
        shares, counts = zip(*(cross_validate(records, seed, Path(scratch)) for seed in range(5)), strict=True)
        for rule in casewright.learn_rules(records, Path(scratch, "all.yaml"), max_rules=MAX_RULES).rules:
            print(f"corrects {rule.corrects:3}, breaks {rule.breaks}: {rule.words}")
    print(f"{len(records)} transitions. With no rules: {mean(each['success'] for each in records):.3f}")
    print(f"With at most {max(counts)} rules: {mean(shares):.3f} ({min(shares):.3f} to {max(shares):.3f})")
