"""Opens each media file of a benchmark once, for its tags and its measures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.audit.benchmark import Attachment, AuditCase
from casewright.core.case import MediaKind
from casewright.core.errors import InputError
from casewright.core.hashing import file_hash
from casewright.core.progress import Progress
from casewright.executors.base import Executor
from casewright.executors.file_ref import FileRef
from casewright.media.features import MediaFeatures, measure
from casewright.media.tags import read_tags


@dataclass(frozen=True)
class ScannedFile:
    """A media file's hash and tags, and its measures if they were asked for."""

    sha256: str
    tags: dict[str, str]
    measures: MediaFeatures | None


@dataclass(frozen=True)
class _ScanResult:
    file: ScannedFile | None = None
    error: str = ""


def _scan_file(measured: bool, job: tuple[FileRef, MediaKind]) -> _ScanResult:
    file, kind = job
    try:
        with file.opened() as path:
            sha256, tags = file_hash(path), read_tags(path, kind)
            return _ScanResult(ScannedFile(sha256, tags, measure(path, kind) if measured else None))
    except InputError as error:
        return _ScanResult(error=error.message.partition(": ")[2])


class MediaScan:
    """The scan of a benchmark's media files. A file that does not decode is left out, and `notes` says so."""

    def __init__(self, cases: Sequence[AuditCase], measured: bool, executor: Executor, progress: Progress) -> None:
        owners = {
            (FileRef(file.path), file.kind): f"the {role} of {case.text.id}"
            for case in cases
            for role, file in case.media.items()
            if file.path
        }
        self._files: dict[Path | None, ScannedFile] = {}
        faults = []
        for done, (job, result) in enumerate(executor.calls(partial(_scan_file, measured), owners), start=1):
            if result.file:
                self._files[job[0].path] = result.file
            else:
                faults.append(f"{owners[job]}: {result.error}")
            progress(done, len(owners), "media files")
        self.notes = [f"{len(faults)} media files could not be checked, such as {min(faults)}"] if faults else []

    def of(self, file: Attachment) -> ScannedFile | None:
        """Return what was read from a file, or None if it is missing or does not decode."""
        return self._files.get(file.path)

    def tags(self, case: AuditCase) -> dict[str, str]:
        """Return the tags of a case's files, by role and name, such as 'image tag Title'."""
        opened = ((role, self.of(file)) for role, file in case.media.items())
        return {f"{role} tag {name}": text for role, file in opened if file for name, text in file.tags.items()}
