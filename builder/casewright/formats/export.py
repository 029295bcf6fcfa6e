"""Writes a release in the format of another evaluator."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from casewright.core.case import Case
from casewright.core.errors import InputError, suggest
from casewright.dataset.reader import ReleaseReader
from casewright.definition.case_templates import CaseTemplates
from casewright.formats.base import Exporter, as_imported
from casewright.formats.h3_reason.writer import H3ReasonWriter
from casewright.formats.harnesseval.writer import HarnessEvalWriter
from casewright.io.files import write_atomic
from casewright.io.templates import listed
from casewright.workspace.store import Store
from casewright.workspace.workspace import PathLike, Workspace

_FORMATS: dict[str, type[Exporter]] = {"harnesseval": HarnessEvalWriter, "h3-reason": H3ReasonWriter}


@dataclass(frozen=True)
class Export:
    """`other_suites` counts the cases that belong in the other format. `skipped` gives a reason for each id."""

    path: Path
    format: str
    cases: int
    other_suites: int
    skipped: dict[str, str]
    warnings: tuple[str, ...]


def export_release(workspace: PathLike, version: str, *, format: str, out: PathLike) -> Export:
    """Write a release, answers included, into a new or empty folder. It appears whole or not at all."""
    if (name := format.casefold().replace("_", "-")) not in _FORMATS:
        raise InputError(f"Unknown format '{format}'. {suggest(format, _FORMATS)}")
    with Workspace(workspace) as ws:
        release, folder = ReleaseReader.in_workspace(ws.root, version), Path(out).resolve()
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError(f"{out} exists and is not an empty folder. Remove it, or give --out a new one.")
        if folder.is_relative_to(release.folder.resolve().parent):
            raise InputError(f"{out} is among the releases, and an export shows the answers. Write it elsewhere.")
        if faults := release.altered():
            raise InputError(f"{release.name} is damaged. Pack it again:", faults)
        writer = _FORMATS[name](release, ws.store, CaseTemplates(release.definition))
        if not (cases := [_with_original(case, ws.store) for case in release.records() if case.suite in writer.suites]):
            raise InputError(f"{release.name} has no {listed(writer.suites, 'or')} case, and {name} takes no other.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(mkdtemp(prefix=f".{folder.name}-", dir=folder.parent))
        try:
            for path, data in writer.files(sorted(cases, key=as_imported)):
                write_atomic(scratch / "export" / path, data, sync=False)
            (scratch / "export").replace(folder)
        finally:
            shutil.rmtree(scratch)
    manifest, held_back = release.manifest, {case_id for case_id, _ in release.references}
    notes = {
        "these imported fields hold notes about people or local paths, and were left out: "
        + ", ".join(sorted(writer.private_fields)): writer.private_fields,
        "this is a draft, which has not passed the review gate": manifest.draft,
        "it holds media that may not be passed on": manifest.obstacles or held_back & {case.id for case in cases},
    }
    warnings = (*writer.warnings, *(note for note, due in notes.items() if due))
    written = len(cases) - len(writer.skipped)
    return Export(Path(out), name, written, len(manifest.cases) - len(cases), writer.skipped, warnings)


def _with_original(case: Case, store: Store) -> Case:
    """Give a released case back the records that it was imported with, which stay in the workspace."""
    if not store.has_case(case.id):
        raise InputError(f"{store.root} has no case {case.id}. Export the release from the workspace that packed it.")
    now = store.case(case.id)
    stored = (now if now.content_hash == case.content_hash else store.version(case.content_hash) or now).provenance
    return case.replace(provenance=case.provenance.replace(original=stored.original, beside=stored.beside))
