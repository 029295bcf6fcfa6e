"""Writes one config as Parquet shards. It uses pyarrow, because `datasets` needs torch to encode sound."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyarrow
import pyarrow.parquet
from datasets import Audio, Features, Image, Value, Video

from casewright.core.case import MediaKind
from casewright.dataset.manifest import ConfigEntry
from casewright.io.files import MEGABYTE

TEXT, NUMBER, INTEGER = Value("string"), Value("float64"), Value("int64")
MEDIA: Mapping[MediaKind, Any] = {"image": Image(), "audio": Audio(), "video": Video()}
# The Hub's viewer reads a row group at a time, shows 100 rows a page, and wants a group under 100 MB.
ROWS, ROWS_OF_TEXT = 100, 1000  # in a row group
GROUP_BYTES, SHARD_BYTES, VIEWER_BYTES = 8 * MEGABYTE, 400 * MEGABYTE, 100 * MEGABYTE


class ShardWriter:
    """The writer of one config's Parquet files.

    Only `columns` are taken from the rows, and every row gets the canary.
    """

    def __init__(self, folder: Path, name: str, columns: Mapping[str, Any], canary: str) -> None:
        self.name, self.columns, self._folder, self._canary = name, {**columns, "canary": TEXT}, folder, canary
        self._media = {column: kind for column in columns for kind in MEDIA if columns[column] == MEDIA[kind]}
        self._schema = Features(self.columns).arrow_schema
        self._waiting: list[Mapping[str, Any]] = []
        self._files: list[str] = []
        self._writer: Any = None
        self._rows = self._waiting_bytes = self._shard_bytes = 0
        self.too_large = False

    def add(self, row: Mapping[str, Any]) -> None:
        size = sum(len(row[column]["bytes"]) for column in self._media if row.get(column))
        size += sum(len(cell) for cell in row.values() if isinstance(cell, str))
        if self._waiting_bytes + size > GROUP_BYTES or len(self._waiting) == (ROWS if self._media else ROWS_OF_TEXT):
            self._flush()
        self._waiting.append({**row, "canary": self._canary})
        self._rows, self._waiting_bytes = self._rows + 1, self._waiting_bytes + size
        self.too_large |= size > VIEWER_BYTES

    def close(self) -> ConfigEntry:
        """Write the remaining rows, and return the config's entry for the manifest."""
        self._flush()
        self._end_shard()
        return ConfigEntry(rows=self._rows, files=tuple(self._files), media=self._media)

    def _flush(self) -> None:
        if not self._waiting:
            return
        if self._shard_bytes + self._waiting_bytes > SHARD_BYTES:
            self._end_shard()
        if not self._writer:
            self._files.append(f"data/{self.name}/test-{len(self._files):05}.parquet")
            (path := self._folder / self._files[-1]).parent.mkdir(parents=True, exist_ok=True)
            # Statistics would copy each row group's least and greatest cells, whole files among them, to the footer.
            self._writer = pyarrow.parquet.ParquetWriter(
                path, self._schema, write_page_index=True, write_statistics=["id", "case_id", "seq", "category"]
            )
        self._writer.write_table(pyarrow.Table.from_pylist(self._waiting, self._schema))
        self._waiting, self._shard_bytes, self._waiting_bytes = [], self._shard_bytes + self._waiting_bytes, 0

    def _end_shard(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer, self._shard_bytes = None, 0
