"""Writes a release as a task for Inspect (inspect_ai)."""

import json
from collections.abc import Iterator

from casewright.formats.qa_tasks.questions import FILES, QuestionExport
from casewright.formats.writing import ExportRequest


def write_inspect(request: ExportRequest) -> Iterator[tuple[str, bytes]]:
    """Yield task.py, the questions that it reads, and their media."""
    export = QuestionExport(request)
    yield from export.shared_files("inspect", for_local="-T local=true")
    yield "questions.jsonl", "".join(f"{json.dumps(record)}\n" for record in export.records).encode()
    yield "task.py", (FILES / "inspect_task.py").read_bytes()
