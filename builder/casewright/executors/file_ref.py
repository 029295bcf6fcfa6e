"""File references: the files that a job needs. They stay on disk unless the job goes to another machine."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cloudpickle import CloudPickler


@dataclass(frozen=True)
class FileRef:
    """A reference to a file. `data` holds its bytes only after `pickle_with_files` has sent it elsewhere."""

    path: Path
    data: bytes | None = field(default=None, repr=False)

    @contextmanager
    def opened(self) -> Iterator[Path]:
        """Yield a path to read it from: its own, or that of a temporary copy."""
        if self.data is None:
            yield self.path
            return
        with TemporaryDirectory() as folder:
            (copy := Path(folder, self.path.name)).write_bytes(self.data)
            yield copy


class _FilePickler(CloudPickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, FileRef) and value.data is None and value.path.is_file():
            return FileRef, (value.path, value.path.read_bytes())
        return super().reducer_override(value)


def pickle_with_files(value: object) -> bytes:
    """Pickle a value, with the bytes of each file reference in it."""
    _FilePickler(out := io.BytesIO()).dump(value)
    return out.getvalue()
