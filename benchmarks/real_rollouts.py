"""Our scores for the four real rollouts of the HarnessEval-W sample, beside its authors'.

    python benchmarks/real_rollouts.py SAMPLE [MODEL]

SAMPLE has manifest.json, rollouts/ and skill_scores.csv. MODEL is a small vision model on the Hub, to serve as the
judge under `transformers serve`.
"""

import csv
import sys
import tempfile
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path

from ruamel.yaml import YAML

import casewright
from casewright.workspace.records.evaluation import Result
from casewright.workspace.workspace import Workspace


def main() -> None:
    sample, model = Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else None
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    with (sample / "skill_scores.csv").open() as table:
        theirs = {(row["case_id"], row["skill"]): row["score"] for row in csv.DictReader(table)}
    with (
        tempfile.TemporaryDirectory() as scratch,
        import_module("local_server").serving(Path(scratch), model) if model else nullcontext() as judge,
    ):
        casewright.import_cases(root := Path(scratch) / "ws", sample, license="apache-2.0")
        if judge:
            with (root / "casewright.yaml").open("a") as settings:
                YAML().dump({"models": {"judge": judge | {"max_tokens": 150}}}, settings)
        casewright.pack_release(root, "v0", draft=True)
        done = casewright.evaluate(root, "v0", rollouts=sample / "rollouts", name="seedance", frames=4)
        with Workspace(root) as ws:
            results = sorted(ws.store.list_records(Result), key=lambda result: result.case_id)
    print(f"Missing: {', '.join(done.missing)}\nSkills: {done.skills}\n\n| Case | Skill | Ours | Authors' |")
    for result in results:
        for each in result.skills:
            ours = f"{each.status}: {each.reason}" if each.score is None else f"{each.score:.2f}"
            print(f"| {result.case_id} | {each.skill} | {ours} | {theirs[result.case_id, each.skill]} |")
        if result.prediction:
            print(f"Predicted: {result.prediction}")


if __name__ == "__main__":
    main()
