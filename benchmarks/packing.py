"""Time and peak memory of `casewright release`, for N cases and for ten times as many.

    python benchmarks/packing.py WS [N]

WS is a built workspace. Its groups are copied under new ids until there are enough, each with its real media and proof
and ten rounds of scripted verdicts. Each packing is a process of its own, and the best of two runs counts.
"""

import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from itertools import cycle
from pathlib import Path

from measuring import measured

from casewright.core.case import by_group
from casewright.core.hashing import digest
from casewright.definition.review_policy import policy_path
from casewright.review.entries import Closing, Verdict, entry_fields
from casewright.review.log import Log
from casewright.review.rubric import load_round_rules
from casewright.workspace.store import DATABASE, Store, StoredCase
from casewright.workspace.workspace import Workspace


def copy_cases(source: Path, root: Path, count: int) -> None:
    """Make a workspace of at least `count` accepted cases, by copying the source's groups under new ids."""
    shutil.copytree(source, root, ignore=shutil.ignore_patterns(DATABASE, "releases"))
    with Workspace(source) as ws:
        groups, audits = by_group(ws.store.cases()).values(), ws.store.audits(ws.store.cases())
    with closing(Store(root)) as store, store.transaction():
        for number, group in enumerate(cycle(groups)):
            if store.count() >= count:
                break
            for case in group:
                copy = case.replace(
                    id=f"{case.id}-{number}",
                    twin_group=case.twin_group and f"{case.twin_group}-{number}",
                    hidden=case.hidden.replace(salt=digest(case.hidden.salt, number)),
                )
                store.add_case(StoredCase(copy))
                store.add_audit(copy.content_hash, audits[case.content_hash].replace(id=copy.id))
    accept_all(root)


def accept_all(root: Path) -> None:
    """Add ten closed rounds of scripted verdicts."""
    policy_path(root).write_text("counted_kinds: [scripted]\n")
    with closing(Store(root)) as store, store.transaction():
        verdicts = [entry_fields(case, 0) | {"kind": "scripted", "decision": "accept"} for case in store.cases()]
        log, policy = Log(store), load_round_rules(root)
        scores = dict.fromkeys(policy.criteria, 4)
        for number in range(1, 11):
            for fields in verdicts:
                log.append(Verdict(**fields | {"round": number}, reviewer=f"r-{number % 2}", scores=scores))
            log.append(Closing(round=number, policy=policy))


def measure_packing(root: Path) -> tuple[float, float, float]:
    """Pack once. Return the seconds, the peak megabytes, and the release's megabytes."""
    shutil.rmtree(root / "releases", ignore_errors=True)
    cost = measured("-m", "casewright", "release", root, "v1")
    return *cost, sum(path.stat().st_size for path in (root / "releases").rglob("*") if path.is_file()) / 2**20


def main() -> None:
    if sys.argv[1] == "--accept":
        return accept_all(Path(sys.argv[2]))
    if sys.argv[1] == "--fill":  # in a process of its own, since a child's peak memory starts at its parent's
        return copy_cases(Path(sys.argv[2]), Path(sys.argv[3]), int(sys.argv[4]))
    few, results = int(sys.argv[2]) if len(sys.argv) > 2 else 100, []
    for count in (few, 10 * few):
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch) / "ws"
            subprocess.run([sys.executable, __file__, "--fill", sys.argv[1], root, str(count)], check=True)
            results.append(best := min(measure_packing(root) for _ in range(2)))
        print(f"{count} cases: {best[0]:.1f} s, {best[1]:.0f} MB at peak, for a release of {best[2]:.0f} MB")
    print(f"Ten times the cases: {results[1][0] / results[0][0]:.2f} times the time, ", end="")
    print(f"{results[1][1] / results[0][1]:.2f} times the memory")


if __name__ == "__main__":
    main()
