"""The cost of one Python process."""

import os
import subprocess
import sys
import time
from tempfile import TemporaryFile


def measured(*arguments: object) -> tuple[float, float]:
    """Seconds, and the peak megabytes of it or of its largest child. A child's peak starts at its parent's size."""
    with TemporaryFile() as said:
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            said.seek(0)
            sys.exit(f"{arguments} failed:\n{said.read()[-2000:].decode(errors='replace')}")
        return time.perf_counter() - start, usage.ru_maxrss / 1024
