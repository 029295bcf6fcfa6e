"""A workspace's pictures, sounds and clips, each named by its hash."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from casewright.core.case import Case, MediaFile
from casewright.core.errors import InputError
from casewright.core.hashing import sha256
from casewright.io.files import write_atomic
from casewright.io.shell import command

MEDIA = "media"


@dataclass(frozen=True)
class MediaStore:
    """The media files of the workspace at `root`."""

    root: Path

    def path(self, file: MediaFile) -> Path:
        return self.root / MEDIA / file.sha256[:2] / f"{file.sha256}.{file.format}"

    def put(self, file: MediaFile, data: bytes) -> None:
        """Write a file, unless an intact copy is there."""
        if self.fault(file):
            write_atomic(self.path(file), data)

    def fault(self, file: MediaFile) -> str | None:
        """Say that a file is missing or corrupt, or return None if it is intact."""
        path = self.path(file)
        if not path.is_file():
            return f"{path} is missing"
        return None if sha256(path.read_bytes()) == file.sha256 else f"{path} is corrupt (its hash has changed)"

    def read(self, case: Case, file: MediaFile) -> bytes:
        """Read one of a case's files, and check it against its hash."""
        path = self.path(file)
        if not path.is_file() or sha256(data := path.read_bytes()) != file.sha256:
            raise self._damaged([f"{case.id}: {self.fault(file)}"])
        return data

    def require(self, cases: Iterable[Case]) -> None:
        """Check that all the files of these cases are intact."""
        check = cache(self.fault)  # twins share files
        faults = [f"{case.id}: {fault}" for case in cases for file in case.files if (fault := check(file))]
        if faults:
            raise self._damaged(faults)

    def _damaged(self, faults: Iterable[str]) -> InputError:
        return InputError(
            f"Media is damaged. Restore it from a copy, run `{command('build', self.root, '--repair')}` "
            "to make built cases again, or repeat the import for imported ones.",
            faults,
        )
