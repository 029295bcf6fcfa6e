"""Candidates wasted for each accepted case, with and without learned rules: python benchmarks/rules/builds.py

Two faults recur. The definition asks to tip over a desk telephone, which the simulator's validator rejects. And a
scripted reviewer rejects every cinematic picture. Rules are learned from one seed, and used on others.
"""

import csv
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from ruamel.yaml import YAML

import casewright
from casewright.rules.rulebook import FILE

CASES, NEW_SEEDS = 32, (2, 3)
SCORES = dict.fromkeys(("scene_complexity", "reasoning_richness", "condition_alignment", "prompt_implicitness"), "4")


def faulty_workspace(root: Path) -> Path:
    casewright.init_workspace(root)
    changes = {
        "taxonomy/recipes.yaml": lambda d: d["agentic"]["intentional_transition"]["tip_over"].append("telephone"),
        "taxonomy/presets.yaml": lambda d: d.update(faulty={"agentic": {"intentional_transition": CASES}}),
        "review/policy.yaml": lambda d: d.update(counted_kinds=["scripted"]),
    }
    for name, change in changes.items():
        change(document := YAML().load(root / name))
        YAML().dump(document, root / name)
    return root


def reject_cinematic(root: Path) -> int:
    """Reject every cinematic case in review, and return how many there were."""
    disliked = {case.id for case in casewright.list_cases(root) if case.scene.appearance == "cinematic"}
    if disliked:
        (sheet := root.with_suffix(".csv")).unlink(missing_ok=True)
        casewright.write_sheet(root, "script", sheet)
        with sheet.open(encoding="utf-8-sig", newline="") as file:
            rows = [row | SCORES | {"decision": "reject"} for row in csv.DictReader(file) if row["case_id"] in disliked]
        with sheet.open("w", encoding="utf-8", newline="") as file:
            (writer := csv.DictWriter(file, list(rows[0]))).writeheader()
            writer.writerows(rows)
        casewright.submit_sheet(root, sheet, "script", kind="scripted")
    return len(disliked)


def finish(root: Path, seed: int) -> str:
    """Build and review until nothing more is rejected, and return the table's cells."""
    by_validator = by_reviewer = 0
    while True:
        done = casewright.build(root, preset="faulty", seed=seed, quality="draft")
        by_validator += sum(done.rejected.values())
        by_reviewer += (rejected := reject_cinematic(root))
        if not rejected:
            break
    skipped, tried, false = (sum(getattr(r, n) for r in done.rules.rules) for n in ("skipped", "tried", "false_skips"))
    waste, covered = (by_validator + by_reviewer) / done.cases, done.coverage.whole.share
    return (
        f"{done.cases} | {by_validator} | {by_reviewer} | {waste:.2f} | {skipped} | {false} of {tried} | {covered:.1%}"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        scratch = Path(name)
        print("| Seed | Rules | Accepted | Validator | Reviewer | Wasted for each | Skipped | False skips | Coverage |")
        print(f"| 1 | none | {finish(first := faulty_workspace(scratch / 'first'), 1)} |", flush=True)
        learned = casewright.learn_rules(first)
        for seed in NEW_SEEDS:
            print(f"| {seed} | none | {finish(faulty_workspace(scratch / f'plain{seed}'), seed)} |")
            shutil.copy(learned.path, faulty_workspace(aware := scratch / f"aware{seed}") / FILE)
            print(f"| {seed} | learned | {finish(aware, seed)} |", flush=True)
        print(*(rule.words for rule in learned.rules if rule.action == "build"), sep="\n")
