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
from casewright.media.features import Measures, measure
from casewright.media.tags import read_tags


@dataclass(frozen=True)
class Inspected:
    sha256: str
    tags: dict[str, str]
    measures: Measures | None


def _inspect(measured: bool, job: tuple[FileRef, MediaKind]) -> Inspected | str:
    try:
        with job[0].opened() as path:
            return Inspected(file_hash(path), read_tags(path, job[1]), measure(path, job[1]) if measured else None)
    except InputError as error:
        return error.message.partition(": ")[2]


class Inspection:
    """A file that does not decode is left out, and `notes` says so."""

    def __init__(self, members: Sequence[AuditCase], measured: bool, executor: Executor, tell: Progress) -> None:
        owners = {
            (FileRef(file.path), file.kind): f"the {role} of {member.subject.id}"
            for member in members
            for role, file in member.media.items()
            if file.path
        }
        self._files: dict[Path | None, Inspected] = {}
        faults = []
        for done, (job, result) in enumerate(executor.calls(partial(_inspect, measured), owners), start=1):
            if isinstance(result, str):
                faults.append(f"{owners[job]}: {result}")
            else:
                self._files[job[0].path] = result
            tell(done, len(owners), "media files")
        self.notes = [f"{len(faults)} media files could not be checked, such as {min(faults)}"] if faults else []

    def of(self, file: Attachment) -> Inspected | None:
        return self._files.get(file.path)

    def tags(self, member: AuditCase) -> dict[str, str]:
        """By role and name, such as 'image tag Title'."""
        opened = ((role, self.of(file)) for role, file in member.media.items())
        return {f"{role} tag {name}": text for role, file in opened if file for name, text in file.tags.items()}
