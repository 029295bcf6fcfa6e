"""A release's Parquet tables. They are written with pyarrow, because `datasets` needs torch to encode sound."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow
import pyarrow.parquet
from datasets import Audio, Features, Image, List, Value, Video

from casewright.core.case import AXES, SUITES, Case, MediaFile
from casewright.core.hashing import canonical
from casewright.core.release_reader import file_hash
from casewright.core.store import Store
from casewright.review.gate import Standing
from casewright.review.log import Log

_ROW_GROUP = 100
_TEXT, _NUMBER = Value("string"), Value("float64")
_MEDIA = {"image": Image(), "audio": Audio(), "video": Video()}
_AGENTIC = {
    "controls": List({"id": _TEXT, "keys": List(_TEXT), "text": _TEXT}),
    "camera_path": List({"time": _NUMBER, "position": List(_NUMBER), "yaw": _NUMBER, "pitch": _NUMBER, "fov": _NUMBER}),
    "parameters": _TEXT,
}
_ANSWERS = {
    **dict.fromkeys(("id", "suite", "category", "twin_group", "answer"), _TEXT),
    "alternatives": List(_TEXT),
    "scene": dict.fromkeys(AXES, _TEXT),
    "outcome_image": Image(),
    "credits": List(dict.fromkeys(("title", "author", "license", "url", "collection", "changes"), _TEXT)),
    **dict.fromkeys(("content_hash", "audit", "record"), _TEXT),
}
_LOG = {
    **dict.fromkeys(("seq", "round"), Value("int64")),
    **dict.fromkeys(("type", "case_id", "reviewer", "kind", "decision", "line", "hash"), _TEXT),
}


@dataclass(frozen=True)
class Table:
    """One config of the dataset."""

    name: str
    path: str
    sha256: str
    text_columns: tuple[str, ...]


def write_tables(folder: Path, store: Store, standings: Sequence[Standing], log: Log) -> list[Table]:
    """Rows are in the order of their ids, which says nothing about twins or answers."""

    def embedded(case: Case, role: str, file: MediaFile) -> dict[str, object]:
        return {"bytes": store.media_path(file).read_bytes(), "path": f"{case.id}-{role}.{file.format}"}

    def model_facing(case: Case) -> dict[str, object]:
        inputs = case.inputs.model_dump(mode="json") | {"parameters": canonical(case.inputs.parameters)}
        media = {role: embedded(case, role, file) for role, file in case.inputs.media.items()}
        return {"id": case.id, "category": case.category, **inputs, **media}

    def hidden(standing: Standing) -> dict[str, object]:
        case, outcome = standing.case, standing.case.hidden.reference.get("outcome")
        return case.model_dump(mode="json") | {
            "answer": case.hidden.answer,
            "alternatives": case.hidden.alternatives,
            "outcome_image": outcome and embedded(case, "outcome", outcome),
            **{role: embedded(case, role, file) for role, file in _clips(case).items()},
            "credits": [credit.model_dump() for credit in case.provenance.credits],
            "content_hash": case.content_hash,
            "audit": standing.audit and standing.audit.model_dump_json(),
            "record": case.model_dump_json(),
        }

    standings = sorted(standings, key=lambda standing: standing.case.id)
    tables = []
    for suite in SUITES:
        if cases := [standing.case for standing in standings if standing.case.suite == suite]:
            columns = dict.fromkeys(("id", "category", "prompt"), _TEXT)
            columns |= {role: _MEDIA[file.kind] for case in cases for role, file in case.inputs.media.items()}
            tables.append(
                _write(
                    folder, suite.lower(), columns | (_AGENTIC if suite == "agentic" else {}), map(model_facing, cases)
                )
            )
    clips = sorted({role for standing in standings for role in _clips(standing.case)})
    tables.append(_write(folder, "answers", _ANSWERS | dict.fromkeys(clips, Video()), map(hidden, standings)))
    if log.entries:
        chain = enumerate(zip(log.entries, log.lines, log.hashes, strict=True), start=1)
        rows = (
            entry.model_dump() | {"seq": seq, "line": line, "hash": line_hash}
            for seq, (entry, line, line_hash) in chain
        )
        tables.append(_write(folder, "review_log", _LOG, rows))
    return tables


def _clips(case: Case) -> dict[str, MediaFile]:
    """The real continuations, where a case has any."""
    return {role: file for role, file in case.hidden.reference.items() if file.kind == "video"}


def _write(folder: Path, name: str, columns: Mapping[str, Any], rows: Iterable[Mapping[str, object]]) -> Table:
    """Only `columns` are taken from the rows."""
    path, schema, rest = f"data/{name}/test-00000.parquet", Features(columns).arrow_schema, iter(rows)
    (folder / path).parent.mkdir(parents=True)
    with pyarrow.parquet.ParquetWriter(folder / path, schema, write_page_index=True) as writer:
        while batch := list(islice(rest, _ROW_GROUP)):
            writer.write_table(pyarrow.Table.from_pylist(batch, schema))
    return Table(
        name, path, file_hash(folder / path), tuple(column for column, kind in columns.items() if kind == _TEXT)
    )
