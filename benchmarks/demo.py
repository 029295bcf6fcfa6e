"""Times the demo at standard and draft quality: python benchmarks/demo.py"""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory


def build(workspace: Path, quality: str) -> float:
    """Build the demo, and return the seconds that it took."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "casewright", "build", workspace, "--seed", "0", "--quality", quality]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


with TemporaryDirectory() as folder:
    standard = build(Path(folder, "standard"), "standard")
    draft = build(Path(folder, "draft"), "draft")
print(f"standard {standard:.0f} s")
print(f"draft    {draft:.0f} s, {draft / standard:.2f} of standard")
