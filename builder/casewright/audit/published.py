"""Benchmarks that are already packed: a release's folder, or a dataset on the Hub."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import ValidationError

from casewright.audit.benchmark import Benchmark, Member
from casewright.audit.table import Layout, embedded, from_rows
from casewright.core.case import SUITES, Case, Suite
from casewright.core.errors import InputError, ServiceError, one_line
from casewright.core.release_reader import MANIFEST, altered_files, read_manifest
from casewright.core.tables import TABLE_SUFFIXES, Row, plain_name

Hides = Callable[[Suite, str], bool]
_HUB = re.compile(r"(?P<explicit>hf://datasets/)?(?P<repo>\w[\w.-]*/\w[\w.-]*)(?:@(?P<revision>\S+))?", re.ASCII)
_ANSWERS = "data/answers"


def hub_address(target: str) -> tuple[str, str | None] | None:
    """The repository and revision that `target` names. What could be a mistyped path is never sent to the Hub."""
    if not (match := _HUB.fullmatch(target)):
        return None
    path = Path(match["repo"])
    local = path.parent.exists() or path.suffix.lower() in (*TABLE_SUFFIXES, ".json", ".xls")
    return (match["repo"], match["revision"]) if match["explicit"] or not local else None


def read_release(name: str, folder: Path, hides: Hides, scratch: Path) -> Benchmark:
    """The prompts, media and order are those of the model-facing tables, even if they were changed after packing."""
    if not (answers := sorted((folder / _ANSWERS).glob("*.parquet"))):
        raise InputError(f"{name} has no {_ANSWERS}, and an audit needs the answers. Audit its workspace instead.")
    notes = [f"{problem}." for problem in altered_files(folder, read_manifest(folder))]
    try:
        cases = {row["id"]: Case.model_validate_json(row["record"]) for row in _rows(answers, ["id", "record"])}
        members = []
        for row in _rows(path for suite in SUITES for path in sorted(folder.glob(f"data/{suite.lower()}/*.parquet"))):
            case = cases[row["id"]]
            case = case.replace(category=row["category"], inputs=case.inputs.replace(prompt=row["prompt"]))
            media = {role: embedded(row[role]["path"], row[role]["bytes"], scratch) for role in case.inputs.media}
            members.append(Member.of(case, hides(case.suite, case.category), media))
    except (KeyError, TypeError, ValidationError):
        raise InputError(f"{name}: its cases and its answers do not match. Pack the release again.") from None
    return Benchmark(name, members, notes)


def _rows(paths: Iterable[Path], columns: list[str] | None = None) -> Iterator[dict[str, Any]]:
    import pyarrow
    import pyarrow.parquet

    for path in paths:
        try:
            for batch in pyarrow.parquet.ParquetFile(path).iter_batches(16, columns=columns):
                yield from batch.to_pylist()
        except pyarrow.ArrowException as error:
            raise InputError(f"{path}: not a readable Parquet file ({error}). Pack the release again.") from None


def read_hub(
    repo: str, revision: str | None, config: str | None, split: str | None, layout: Layout, hides: Hides, scratch: Path
) -> Benchmark:
    """A Casewright release is read whole. Any other dataset is read as a table, with all its splits by default."""
    import httpx2
    from huggingface_hub import HfApi, errors

    api, name = HfApi(), f"{repo}@{revision}" if revision else repo
    try:
        info = api.dataset_info(repo, revision=revision)
        files = [each.rfilename for each in info.siblings or ()]
        if MANIFEST in files and any(each.startswith(_ANSWERS) for each in files) and not config:
            folder = api.snapshot_download(repo, repo_type="dataset", revision=info.sha)
            return read_release(name, Path(str(folder)), hides, scratch)
        rows = [Row(at, cells) for at, cells in enumerate(_loaded(repo, info.sha, config, split, scratch), start=1)]
    except (errors.RepositoryNotFoundError, errors.RevisionNotFoundError, errors.HFValidationError):
        raise InputError(
            f"{name} is no file or folder here, and no dataset on the Hub that you can read. Check the name. A private "
            "or gated dataset needs `hf auth login`."
        ) from None
    except (httpx2.HTTPError, OSError) as error:
        raise ServiceError(f"{name} is no file or folder here, and the Hub did not give it: {_said(error)}") from None
    return from_rows(name, rows, layout, layout.folder or scratch, scratch)


def _loaded(
    repo: str, revision: str | None, config: str | None, split: str | None, scratch: Path
) -> Iterator[dict[str, Any]]:
    import datasets
    from datasets.exceptions import DatasetsError

    def stored(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(stored, value))
        if isinstance(value, dict) and isinstance(value.get("bytes"), bytes):
            return embedded(value.get("path") or "", value["bytes"], scratch)
        if isinstance(value, dict) and _downloaded(Path(str(value.get("path")))):
            return embedded(PurePosixPath(value["path"]).name, Path(value["path"]).read_bytes(), scratch)
        return value

    try:
        loaded = datasets.load_dataset(repo, config, split=split, revision=revision)
    except (ValueError, RuntimeError, DatasetsError) as error:
        raise InputError(f"{repo} does not load: {_said(error)} See --config and --split.") from None
    for part in [loaded] if split else loaded.values():
        for batch in part.with_format("arrow").iter(16):  # Arrow leaves media undecoded
            for cells in batch.to_pylist():
                yield {plain_name(column): stored(value) for column, value in cells.items()}


def _downloaded(path: Path) -> bool:
    """Whether `datasets` fetched it. A dataset's own text can name no other file on this machine."""
    from huggingface_hub.constants import HF_HUB_CACHE

    return path.resolve().is_relative_to(Path(HF_HUB_CACHE).resolve()) and path.is_file()


def _said(error: Exception) -> str:
    return f"{one_line(error, 400).rstrip('.')}."
