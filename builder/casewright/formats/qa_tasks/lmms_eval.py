"""Writes a release as tasks for lmms-eval: one with every question, and one for each suite."""

from collections.abc import Iterator, Sequence

from casewright.formats.qa_tasks.questions import FILES, QuestionExport
from casewright.formats.writing import ExportRequest, Json
from casewright.io.templates import render

_LOCAL = "local_"  # before a task's name, where no suite's name can be taken for it


def write_lmms_eval(request: ExportRequest) -> Iterator[tuple[str, bytes]]:
    """Yield each task's YAML and questions, utils.py and the media."""
    export = QuestionExport(request)
    yield from export.shared_files("lmms-eval", for_local=f"--tasks {_LOCAL}{export.name}")
    yield "utils.py", (FILES / "lmms_utils.py").read_bytes()
    for_any_model = [record for record in export.records if not record["local_only"]]
    yield from _tasks(export.name, for_any_model, request.version)
    if len(for_any_model) < len(export.records):
        yield from _tasks(f"{_LOCAL}{export.name}", export.records, request.version)


def _tasks(name: str, records: Sequence[Json], version: str) -> Iterator[tuple[str, bytes]]:
    """Yield a task and its suites' tasks. A group of lmms-eval would weigh paired accuracy by questions, not twins."""
    suites: dict[str, list[Json]] = {}
    for record in records:
        suites.setdefault(record["suite"], []).append(record)
    if records:
        by_suite = [f"{suite}/{metric}" for suite, own in suites.items() for metric in _metrics(own)]
        yield from _task(name, records, [*_metrics(records), *by_suite], version)
    for suite, own in suites.items():
        yield from _task(f"{name}_{suite.lower()}", own, _metrics(own), version)


def _metrics(records: Sequence[Json]) -> list[str]:
    return ["accuracy", "chance", "unparsed", *(["paired_accuracy"] if any(each["twins"] for each in records) else [])]


def _task(name: str, records: Sequence[Json], metrics: Sequence[str], version: str) -> Iterator[tuple[str, bytes]]:
    """Yield one task. Its questions are Parquet, since the JSON loader would turn an option like a date into one."""
    import pyarrow
    import pyarrow.parquet

    by_suite = any("/" in metric for metric in metrics)
    values = {"name": name, "metrics": metrics, "version": version, "by_suite": by_suite}
    yield f"{name}.yaml", render((path := FILES / "task.yaml.j2").read_text("utf-8"), values, path).encode()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(list(records)), sink := pyarrow.BufferOutputStream())
    yield f"questions/{name}.parquet", sink.getvalue().to_pybytes()
