"""Measures the time and memory of one Python process."""

import os
import subprocess
import sys
import time
from tempfile import TemporaryFile


def measured(*arguments: object) -> tuple[float, float]:
    """Run Python, and return its seconds and the peak megabytes of it or of its largest child.

    A child's peak starts at its parent's size.
    """
    with TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            output.seek(0)
            sys.exit(f"{arguments} failed:\n{output.read()[-2000:].decode(errors='replace')}")
        return time.perf_counter() - start, usage.ru_maxrss / 1024
