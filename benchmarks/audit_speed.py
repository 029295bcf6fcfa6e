"""The audit's time and memory: python benchmarks/audit_speed.py questions|rows|typed|blind [FILE...]

`questions` runs the default audit on 10,000 questions from the named sets, repeated with different openings.
`rows` runs it on 1,000 and 10,000 English prompts, and `typed` audits single prompts. `blind` runs
`--only blind` on 2,000 rows against a 200 ms mock, in turns with a bare asyncio loop. Rows come from
benchmarks/examples/ and from any JSONL files that are named. In a table, each prompt gets a second one added to it, so
that no two are alike.
"""

import json
import multiprocessing
import os
import random
import statistics
import subprocess
import sys
import time
import timeit
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from slow_service import CONCURRENCY, serve

HERE = Path(__file__).parent
AUDIT = [sys.executable, "-m", "casewright", "audit"]
BLIND_ROWS, ROUNDS = 2000, 5


def write_rows(path, count):
    from leak_training.examples import load_examples

    own = (each for each in load_examples() if not each.chinese)
    pool = [{"prompt": each.prompt, "answer": each.answer, "alternatives": each.alternatives} for each in own]
    pool += [json.loads(line) for name in sys.argv[2:] for line in Path(name).read_text("utf-8").splitlines()]
    rng = random.Random(0)
    with path.open("w") as file:
        for at, (row, other) in enumerate(rng.sample(pool, 2) for _ in range(count)):
            cells = {"id": at, "prompt": f"{row['prompt']} {other['prompt']}", "answer": row["answer"]}
            print(json.dumps(cells | {"alternatives": row["alternatives"]}), file=file)


def write_questions(path, count):
    from casewright.audit.options import AuditOptions
    from casewright.audit.readers import read_target
    from casewright.workspace.defaults import DEFAULTS

    sets = (read_target(name, None, DEFAULTS, AuditOptions(), path.parent) for name in sys.argv[2:])
    pool = [case.text for each in sets for case in each.cases if case.text.answer]
    with path.open("w") as file:
        for at, case in zip(range(count), cycle(pool)):
            cells = {"id": at, "prompt": f"In part {at // len(pool) + 1}: {case.prompt}", "answer": case.answer}
            print(json.dumps(cells | {"alternatives": case.alternatives}), file=file)


def table(folder, count, write=write_rows):
    """Write a table in another process, since a child's peak memory starts at its parent's."""
    writer = multiprocessing.Process(target=write, args=(path := Path(folder, f"{count}.jsonl"), count))
    writer.start()
    writer.join()
    return path


def run(command, **env):
    """Run a command. Return its seconds, its peak memory in MB, and the lines that it printed."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=os.environ | env) as process:
        lines = process.stdout.readlines()
        usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - start, usage.ru_maxrss / 1024, lines


def rows(folder, counts=(1000, 10_000), write=write_rows):
    """Time the default audit on tables of these sizes."""
    for count in counts:
        seconds, memory, lines = run([*AUDIT, table(folder, count, write), "--json"])
        assert len(lines) == count
        print(f"{count:7,} rows: {seconds:5.1f} s, {memory:5.0f} MB", flush=True)


def typed(folder):
    """Time the audit of one prompt in a process that has loaded its models, as the review app has."""
    from leak_training.examples import load_examples

    from casewright.audit.leaks.checker import LeakChecker, PromptCase
    from casewright.workspace.defaults import DEFAULTS

    checker, examples = LeakChecker(DEFAULTS), load_examples()
    for language, chinese in (("English", False), ("Chinese", True)):
        chosen = random.Random(0).sample([each for each in examples if each.chinese == chinese], 100)
        checker.preload(cases := [PromptCase("", each.prompt, each.answer, each.alternatives) for each in chosen])
        times = sorted(1000 * timeit.timeit(partial(checker.audit, case), number=1) for case in cases)
        print(f"{language}: median {times[50]:.0f} ms, 95th percentile {times[94]:.0f} ms, longest {times[-1]:.0f} ms")


def blind(folder):
    """Time the blind check against a mock service, in turns with a bare request loop."""
    url, sent = serve({"quote": "", "choice": 0})
    command = [*AUDIT, table(folder, BLIND_ROWS), "--json", "--model", "m", "--only", "blind"]
    found = []
    for turn in range(ROUNDS):
        bare, bare_memory, [rate] = run([sys.executable, HERE / "slow_service.py", url, str(BLIND_ROWS)])
        sent.value, env = 0, {"OPENAI_BASE_URL": url, "CASEWRIGHT_CACHE": f"{folder}/{turn}"}
        seconds, memory, lines = run([*command, "--concurrency", str(CONCURRENCY)], **env)
        assert len(lines) == BLIND_ROWS
        each = seconds / sent.value
        found.append((seconds, each * BLIND_ROWS / bare, each * float(rate), memory, bare_memory))
    seconds, whole, loop, memory, bare_memory = map(statistics.median, zip(*found, strict=True))
    print(f"{sent.value} requests in {seconds:.1f} s and {memory:.0f} MB (the bare process: {bare_memory:.0f} MB)")
    print(f"Per request, {whole:.2f} times the bare process, and {loop:.2f} times its loop without start-up")
    print("Rounds:", *(f"{each[1]:.2f}" for each in found))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        questions = partial(rows, counts=[10_000], write=write_questions)
        {"questions": questions, "rows": rows, "typed": typed, "blind": blind}[sys.argv[1]](scratch)
