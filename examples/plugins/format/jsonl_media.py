"""Adds the format `jsonl-media`: a folder with items.jsonl, one case on each line, and the files in media/.

casewright export WS v1 --format jsonl-media --out FOLDER
casewright import OTHER_WS FOLDER --consent "no people"
"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from casewright.plugins.formats import (
    CaseReader,
    ExportRequest,
    Format,
    ImportRequest,
    read_json_lines,
    read_rows,
    register_format,
)

ITEMS = "items.jsonl"


def recognize(path: Path) -> bool:
    """Return whether the path is a folder with items.jsonl."""
    return (path / ITEMS).is_file()


def write(request: ExportRequest) -> Iterator[tuple[str, bytes]]:
    """Yield the path and the content of each file."""
    lines = []
    for case in request.cases:
        if len(credits := request.credits(case)) > 1:
            request.skip(case, "an item has room for only one credit")
            continue
        paths = {role: f"media/{case.id}-{role}.{file.format}" for role, file in case.inputs.media.items()}
        for role, path in paths.items():
            yield path, request.media(case, role)
        credit = {"license": request.license}
        if credits:
            credit = credits[0].model_dump(include={"license", "author", "title", "url", "local_only"})
        item = {
            "id": case.id,
            "task": f"{case.suite}/{case.category}",
            "group": case.twin_group,
            "question": case.inputs.prompt,
            "media": paths,
            "answer": case.hidden.answer,
            "distractors": case.hidden.alternatives,
            "credit": credit,
            "canary": request.canary,
        }
        lines.append(json.dumps(item) + "\n")
    yield ITEMS, "".join(lines).encode()


def read(request: ImportRequest) -> CaseReader:
    """Turn each line into a row of a table of cases. Casewright checks the rows and reads the media."""
    listing = request.path / ITEMS
    return read_rows(request, listing, (as_row(line.cells) for line in read_json_lines(listing, request.encoding)))


def as_row(item: Mapping[str, Any]) -> dict[str, Any]:
    """Give an item's fields the names of a table's columns."""
    return {
        "id": item.get("id"),
        "category": item.get("task"),
        "twin_group": item.get("group"),
        "prompt": item.get("question"),
        "answer": item.get("answer"),
        "alternatives": item.get("distractors"),
        **item.get("media", {}),
        **item.get("credit", {}),
    }


register_format(
    Format(name="jsonl-media", recognize=recognize, read=read, write=write, suites=("MSR", "ADR", "VDR", "AVIR"))
)
