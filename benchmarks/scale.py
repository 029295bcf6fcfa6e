"""Measures each command's time and peak memory, for N and 10 N tiny cases: python benchmarks/scale.py [N]

The cases have ten rounds of scripted verdicts before `review status`. Each command is a process of its own.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import measured

HERE, CLI = Path(__file__).parent, ("-m", "casewright")


def costs(root: Path, count: int) -> dict[str, tuple[float, float]]:
    """Return each command's seconds and peak megabytes, on a new workspace of `count` cases."""
    measured(*CLI, "init", root)
    (root / "prompts" / "cases" / "noise.yaml").write_text("prompts: ['Continue from this picture, take {{ take }}.']")
    build = ("build", root, "--suite", "ADR", "--count", count, "--seed", 0, "--source", "noise")
    found = {"build": measured(HERE / "noise_source.py", *build)}
    found["audit"] = measured(*CLI, "audit", root)
    measured(HERE / "packing.py", "--accept", root)
    found["review status"] = measured(*CLI, "review", "status", root)
    found["release"] = measured(*CLI, "release", root, "v1")
    (root / "gallery.html").unlink()
    found["gallery"] = measured(*CLI, "gallery", root)
    print(f"{count:,} cases: a database of {(root / 'casewright.sqlite').stat().st_size / 2**20:.0f} MB")
    return found


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    with TemporaryDirectory() as scratch:
        few, many = (costs(Path(scratch, str(each)), each) for each in (count, 10 * count))
    print(f"| Command | {count:,} cases | {10 * count:,} cases | Time | Memory |\n|---|--:|--:|--:|--:|")
    for name in few:
        one, ten = few[name], many[name]
        cells = (f"{seconds:.1f} s, {megabytes:.0f} MB" for seconds, megabytes in (one, ten))
        print(f"| {name} | {' | '.join(cells)} | {ten[0] / one[0]:.1f} | {ten[1] / one[1]:.2f} |")
    ours, theirs = (min(measured(*each)[0] for _ in range(5)) for each in ((*CLI, "--help"), ("-c", "import datasets")))
    print(f"--help takes {ours:.2f} s, which is {ours / theirs:.2f} of `import datasets`.")
