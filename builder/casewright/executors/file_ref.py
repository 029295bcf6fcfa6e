"""Files that a job needs. They stay on disk unless the job goes to another machine."""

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
    path: Path
    data: bytes | None = field(default=None, repr=False)

    @contextmanager
    def opened(self) -> Iterator[Path]:
        if self.data is None:
            yield self.path
            return
        with TemporaryDirectory() as folder:
            (copy := Path(folder, self.path.name)).write_bytes(self.data)
            yield copy


class _Packer(CloudPickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, FileRef) and value.data is None and value.path.is_file():
            return FileRef, (value.path, value.path.read_bytes())
        return super().reducer_override(value)


def packed(value: object) -> bytes:
    """A pickle with the bytes of each parcel in it."""
    _Packer(out := io.BytesIO()).dump(value)
    return out.getvalue()
