"""Reads benchmarks that are already packed: a release's folder, or a dataset on the Hub."""

from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from casewright.audit.benchmark import AuditCase, Benchmark
from casewright.audit.options import AuditOptions
from casewright.audit.readers.media_cells import MediaCells, save_embedded
from casewright.audit.readers.table import from_rows
from casewright.audit.readers.table_file import TableFile, document_rows
from casewright.core.case import Suite
from casewright.core.errors import InputError, one_line
from casewright.dataset.manifest import DEFINITION, MANIFEST
from casewright.dataset.reader import ReleaseReader
from casewright.io.hub import HubRevision, translate_hub_errors
from casewright.io.tables import plain_name

HidesOutcome = Callable[[Suite, str], bool]


def read_release(release: ReleaseReader, hides: HidesOutcome, scratch: Path) -> Benchmark:
    """Read a release that holds its answers.

    The prompts, media and order are those of the model-facing tables, even if they were changed after packing.
    """
    if not release.has_answers:
        raise InputError(f"{release.name} does not hold its answers, and an audit needs them. Audit its workspace.")
    notes = [f"{fault}." for fault in release.altered_files()]
    records, cases = {case.id: case for case in release.records()}, []
    for row in (row for suite in release.suites for row in release.input_rows(suite)):
        if not (case := records.get(row.id)):
            raise InputError(f"{release.name}: its cases and its answers do not match. Pack the release again.")
        case = case.replace(category=row.category, inputs=row.inputs)
        media = {role: save_embedded(row.names[role], data, scratch) for role, data in row.files.items()}
        cases.append(AuditCase.of(case, hides(case.suite, case.category), media))
    return Benchmark(release.name, cases, notes)


def read_hub(repo: str, revision: str | None, options: AuditOptions, hides: HidesOutcome, scratch: Path) -> Benchmark:
    """Read a dataset on the Hub.

    A Casewright release is read whole. Any other dataset is read as a table, with all its splits by default.
    """
    commit = HubRevision(repo, revision)
    if MANIFEST in commit.files and f"{DEFINITION}/review/policy.yaml" in commit.files and not options.config:
        return read_release(ReleaseReader(commit), hides, scratch)
    with translate_hub_errors(commit.name):
        loaded = list(_load_rows(repo, commit.sha, options.config, options.split, scratch))
    file = TableFile("a dataset on the Hub", document_rows(commit.name, loaded, options.layout))
    return from_rows(commit.name, file, options.layout, MediaCells(options.layout.folder or scratch, scratch))


def _load_rows(
    repo: str, revision: str | None, config: str | None, split: str | None, scratch: Path
) -> Iterator[dict[str, Any]]:
    """Yield a Hub dataset's rows, with their media as attachments."""
    import datasets
    from datasets.exceptions import DatasetsError

    def stored(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(stored, value))
        if isinstance(value, dict) and isinstance(value.get("bytes"), bytes):
            return save_embedded(value.get("path") or "", value["bytes"], scratch)
        if isinstance(value, dict) and _is_downloaded(Path(str(value.get("path")))):
            return save_embedded(PurePosixPath(value["path"]).name, Path(value["path"]).read_bytes(), scratch)
        return value

    try:
        loaded = datasets.load_dataset(repo, config, split=split, revision=revision)
    except (ValueError, RuntimeError, DatasetsError) as error:
        raise InputError(
            f"{repo} does not load: {one_line(error, 400).rstrip('.')}. See --config and --split."
        ) from None
    for part in [loaded] if split else loaded.values():
        for batch in part.with_format("arrow").iter(16):  # Arrow leaves media undecoded
            for cells in batch.to_pylist():
                yield {plain_name(column): stored(value) for column, value in cells.items()}


def _is_downloaded(path: Path) -> bool:
    """Return whether `datasets` fetched this file. A dataset must not make us read any other file on this machine."""
    from huggingface_hub.constants import HF_HUB_CACHE

    return path.resolve().is_relative_to(Path(HF_HUB_CACHE).resolve()) and path.is_file()
