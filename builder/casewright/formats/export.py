"""Writes a release in another format, with the checks that hold for every format."""

import logging
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from casewright.core.errors import InputError
from casewright.core.hashing import sha256
from casewright.dataset.reader import ReleaseReader
from casewright.formats.base import FORMATS, Format, format_errors, get_format
from casewright.formats.writing import ExportRequest
from casewright.io.files import write_atomic
from casewright.io.templates import join_words
from casewright.workspace.workspace import PathLike, Workspace

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Export:
    """The result of an export.

    `other_suites` counts the cases of suites that the format does not take. `skipped` gives a reason for each id.
    So does `left_out`, for cases that are of no use in the format, such as one with no alternatives as a question.
    """

    path: Path
    format: str
    cases: int
    other_suites: int
    skipped: dict[str, str]
    left_out: dict[str, str]
    warnings: tuple[str, ...]


def export_release(workspace: PathLike, version: str, *, format: str, out: PathLike) -> Export:
    """Write a release, answers included, into a new or empty folder. It appears whole or not at all."""
    if not (chosen := get_format(format)).write:
        writable = sorted(name for name in FORMATS if get_format(name).write)
        raise InputError(f"The format '{chosen.name}' can only be imported. Export as {join_words(writable, 'or')}.")
    with Workspace(workspace) as ws:
        release, folder = ReleaseReader.in_workspace(ws.root, version), Path(out).resolve()
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError(f"{out} exists and is not an empty folder. Remove it, or give --out a new one.")
        if folder.is_relative_to(release.folder.resolve().parent):
            raise InputError(f"{out} is among the releases, and an export shows the answers. Write it elsewhere.")
        if faults := release.altered_files():
            raise InputError(f"{release.name} is damaged. Pack it again:", faults)
        if not (cases := [case for case in release.records() if chosen.takes(case.suite)]):
            raise InputError(
                f"{release.name} has no {join_words(chosen.suites, 'or')} case, and {chosen.name} takes no other."
            )
        logger.info("Exporting %d cases of %s as %s", len(cases), version, chosen.name)
        request = ExportRequest(release, ws.store, cases)
        _write_folder(folder, _checked_files(chosen, request))
    return Export(
        path=Path(out),
        format=chosen.name,
        cases=len(cases) - len(request.skipped | request.left_out),
        other_suites=len(release.manifest.cases) - len(cases),
        skipped=request.skipped,
        left_out=request.left_out,
        warnings=(
            *request.warnings,
            *_warnings(release, request, {case.id for case in cases} - request.left_out.keys()),
        ),
    )


def _checked_files(format: Format, request: ExportRequest) -> Iterator[tuple[str, bytes]]:
    """Yield a format's files. Refuse any that would leave the folder or overwrite another."""
    hashes: dict[str, str] = {}
    with format_errors(format, "write the release"):
        for path, data in format.write(request) if format.write else ():
            if not (isinstance(path, str) and isinstance(data, bytes)):
                raise TypeError("each file must be a path as str and its content as bytes")
            if not _stays_inside(path):
                raise ValueError(f"{path!r} is not a plain relative path inside the export's folder")
            content_hash = sha256(data)
            if hashes.setdefault(path, content_hash) != content_hash:
                raise ValueError(f"it gave two different files the path {path!r}")
            yield path, data
        if not hashes:
            raise ValueError("it gave no files")


def _stays_inside(path: str) -> bool:
    is_plain = "\\" not in path and "\0" not in path and not Path(path).drive
    return is_plain and all(part not in ("", ".", "..") for part in path.split("/"))


def _write_folder(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """Write the files in a scratch folder, and then move it into place."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(mkdtemp(prefix=f".{folder.name}-", dir=folder.parent))
    try:
        for path, data in files:
            write_atomic(scratch / "export" / path, data, sync=False)
        (scratch / "export").replace(folder)
    finally:
        shutil.rmtree(scratch)


def _warnings(release: ReleaseReader, request: ExportRequest, ids: set[str]) -> Iterator[str]:
    if request.private_fields:
        names = ", ".join(sorted(request.private_fields))
        yield f"these imported fields hold notes about people or local paths, and were left out: {names}"
    if release.manifest.answers_apart:
        yield "the release keeps its answers apart, but this folder shows them. Do not publish it"
    if release.manifest.draft:
        yield "this is a draft, which has not passed the review gate"
    if release.manifest.obstacles or any(case_id in ids for case_id, _ in release.references):
        yield "it holds media that may not be passed on"
