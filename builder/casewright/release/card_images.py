"""The card's pictures: bar charts, and a strip of an example's inputs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from casewright.media import Blob, decode_image, jpeg
from casewright.media.sound import decode_sound
from casewright.media.video import Footage

_HEIGHT, _GAP, _FRAMES, _WIDEST, _IN_A_ROW = 270, 8, 3, 1600, 4
_INK, _PAPER = "#3b6ea5", "#f3f5f8"


@dataclass(frozen=True)
class ChartPanel:
    """One titled bar chart. Each bar is a label, and its count in each series."""

    title: str
    bars: Sequence[tuple[str, Mapping[str, int]]]


def chart(panels: Sequence[ChartPanel], columns: int) -> dict[str, object]:
    """Lay out panels for the SVG template.

    Each goes into the column that is shortest so far, and all share one scale.
    """
    rows, placed = [0] * min(columns, len(panels)), []
    for panel in panels:
        column = rows.index(min(rows))
        placed.append({"title": panel.title, "bars": panel.bars, "column": column, "row": rows[column]})
        rows[column] += len(panel.bars) + 2
    counts = [each for panel in panels for _, each in panel.bars]
    return {
        "panels": placed,
        "columns": len(rows),
        "rows": max(rows),
        "series": list(dict.fromkeys(name for each in counts for name in each)),
        "most": max(sum(each.values()) for each in counts),
    }


def input_strip(inputs: Sequence[Blob]) -> bytes:
    """Draw inputs side by side as a JPEG: a clip as a few frames, and a sound as its waveform.

    More than `_IN_A_ROW` tiles go in several rows, so that each stays large enough to read. A clip is never split.
    """
    rows: list[list[Image.Image]] = [[]]
    for blob in inputs:
        tiles = [
            tile.resize((max(round(tile.width * _HEIGHT / tile.height), 1), _HEIGHT), Image.Resampling.LANCZOS)
            for tile in _tiles(blob)
        ]
        if len(rows[-1]) + len(tiles) > _IN_A_ROW:
            rows.append([])
        rows[-1] += tiles
    width = max(sum(tile.width + _GAP for tile in row) for row in rows) - _GAP
    whole = Image.new("RGB", (width, len(rows) * (_HEIGHT + _GAP) - _GAP), "white")
    for at, row in enumerate(rows):
        left = 0
        for tile in row:
            whole.paste(tile, (left, at * (_HEIGHT + _GAP)))
            left += tile.width + _GAP
    return jpeg(np.asarray(whole), _WIDEST)


def _tiles(blob: Blob) -> list[Image.Image]:
    if blob.file.kind == "video":
        return [Image.fromarray(pixels) for _, pixels in Footage(blob).spread(_FRAMES)]
    return [Image.fromarray(decode_image(blob.data)) if blob.file.kind == "image" else _waveform(blob.data)]


def _waveform(data: bytes) -> Image.Image:
    tile = Image.new("RGB", (_HEIGHT * 16 // 9, _HEIGHT), _PAPER)
    levels = np.abs(decode_sound(data).samples).max(1)
    peaks = np.array([part.max(initial=0) for part in np.array_split(levels, tile.width)])
    draw, middle = ImageDraw.Draw(tile), _HEIGHT / 2
    for x, reach in enumerate(0.85 * middle * peaks / max(peaks.max(), 1e-9)):
        draw.line([(x, middle - reach), (x, middle + reach)], _INK)
    return tile
