"""Reads a lab's own recordings from an episode table, and cuts each into a model's input and what came next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.core.case import MediaFile, Suite
from casewright.core.errors import InputError
from casewright.core.hashing import sha256
from casewright.io import table_cells
from casewright.io.files import resolve_listed_file
from casewright.io.tables import Row
from casewright.media import Blob, encode_image
from casewright.media.sound import Sound, levelled, read_sound, require_audible
from casewright.media.video import CUT_LIMIT_SECONDS, Footage
from casewright.sources.library.entries import LibraryEntry, Loaded, ReadContext
from casewright.workspace.records.library import LibraryItem

COLUMNS = (
    *("id", "suite", "category", "twin_group", "file", "view_2", "audio", "speech"),
    *("offset_1", "offset_2", "offset_audio", "start", "cut", "end", "outcome", "alternatives", "prompt", "controls"),
    *table_cells.CREDIT_COLUMNS,
)
_DEFAULT_LENGTH, _LEAST_BEFORE, _LEAST_AFTER = 10.0, 0.5, 0.2  # seconds on either side of the cut
_SLACK = 0.05  # seconds by which a time may pass the end of its file
_ONLY_FOR = {"view_2": ("MSR",), "audio": ("ADR", "AVIR"), "speech": ("AVIR",), "controls": ("agentic",)}


@dataclass(frozen=True)
class _Episode:
    """One row of an episode table.

    Times are on the episode's clock. A file's offset is its own time when that clock reads 0.
    """

    row: int
    item: LibraryItem
    views: Sequence[tuple[Footage, float]]
    audio: tuple[Path, float] | None
    speech: Path | None
    start: float
    cut: float
    end: float


def episode_entries(context: ReadContext, table: Path, rows: Sequence[Row]) -> list[LibraryEntry]:
    """Check an episode table, and return an entry for each twin group or single episode."""
    episodes = table_cells.parse_rows(table, rows, COLUMNS, partial(_read_episode, context, table))
    groups: dict[str, list[_Episode]] = {}
    for episode in episodes:
        groups.setdefault(episode.item.twin_group or episode.item.id, []).append(episode)
    problems = table_cells.find_repeated_ids((episode.row, episode.item.id) for episode in episodes)
    for first, *others in groups.values():
        if first.item.twin_group:
            twins = [(each.item.suite, each.item.category, each.item.prompt) for each in (first, *others)]
            problems += (f"row {first.row}: {fault}" for fault in table_cells.twin_faults(first.item.twin_group, twins))
    if problems:
        raise InputError(f"{table} needs correcting:", problems)
    return [
        LibraryEntry(
            f"row {group[0].row}", f"{group[0].item.suite}/{group[0].item.category}", partial(_cut_group, group)
        )
        for group in groups.values()
    ]


def _read_episode(context: ReadContext, table: Path, row: Row) -> _Episode:
    suite, category = context.taxonomy.parse_category(
        row.text("category") or context.category or table_cells.parse_text(row, "category", True), row.text("suite")
    )
    for column, suites in _ONLY_FOR.items():
        if row.text(column) and suite not in suites:
            raise ValueError(
                f"'{column}' is for {' and '.join(suites)} episodes, and {category} is in {suite}. Empty it."
            )
    paths = [resolve_listed_file(table, table_cells.parse_text(row, "file", required=True))]
    paths += (
        [resolve_listed_file(table, table_cells.parse_text(row, "view_2", required=True))] if suite == "MSR" else []
    )
    views = [
        (Footage(path), table_cells.parse_seconds(row, f"offset_{n}") or 0) for n, path in enumerate(paths, start=1)
    ]
    audio, speech = (
        resolve_listed_file(table, row.text(name)) if row.text(name) else None for name in ("audio", "speech")
    )
    with paths[0].open("rb") as file:
        name = f"episode/{table_cells.parse_text(row, 'id') or sha256(file.read(2**22))[:12]}"
    item = LibraryItem(
        id=name,
        kind="episode",
        suite=suite,
        category=category,
        files={},
        credit=table_cells.parse_credit(row, context.credit).replace(item=name, changes="cut from a longer recording"),
        outcome=table_cells.parse_text(row, "outcome", required=True),
        alternatives=table_cells.parse_list(row, "alternatives"),
        prompt=table_cells.parse_text(row, "prompt", required=suite == "agentic"),
        controls=tuple(table_cells.parse_controls(row)),
        twin_group=table_cells.parse_text(row, "twin_group"),
    )
    if item.outcome in item.alternatives:
        raise ValueError("the outcome is among its own alternatives. List only what did not happen.")
    track = (audio, table_cells.parse_seconds(row, "offset_audio") or 0) if audio else None
    start, cut, end = _read_times(row, suite, views)
    return _Episode(row=row.number, item=item, views=views, audio=track, speech=speech, start=start, cut=cut, end=end)


def _read_times(row: Row, suite: Suite, views: Sequence[tuple[Footage, float]]) -> tuple[float, float, float]:
    """Return an episode's start, cut and end, checked against its footage."""
    first = max(0, *(-offset for _, offset in views))
    last = min(footage.seconds - offset for footage, offset in views)
    start, cut, end = (table_cells.parse_seconds(row, column) for column in ("start", "cut", "end"))
    if cut is None:
        raise ValueError("'cut' is empty. Give the time at which the model takes over.")
    start = max(first, cut - _DEFAULT_LENGTH) if start is None else start
    end = min(last, cut + _DEFAULT_LENGTH) if end is None else end
    before = _LEAST_BEFORE if suite in ("VDR", "AVIR") else 0
    runs = f"with its offsets, the footage runs from {first:.2f} to {last:.2f} s."
    if not first + before <= cut <= last - _LEAST_AFTER:
        raise ValueError(f"{runs} Put 'cut' between {first + before:.2f} and {last - _LEAST_AFTER:.2f}.")
    if not (first <= start <= cut - before and cut + _LEAST_AFTER <= end <= last + _SLACK):
        raise ValueError(
            f"{runs} Keep 'start' and 'end' inside, {before} s or more before the cut and {_LEAST_AFTER} s after."
        )
    if max(cut - start, end - cut) > CUT_LIMIT_SECONDS:
        raise ValueError(f"over the limit of {CUT_LIMIT_SECONDS} s on either side of the cut. Move 'start' or 'end'.")
    return start, cut, min(end, last)


def _cut_group(group: Sequence[_Episode]) -> Loaded:
    """Cut a group's media. Twins get one length and one frame rate.

    Every clip is silent, since the sound of what comes next would reveal the outcome.
    """
    length = min(each.cut - each.start for each in group)
    fps = min(footage.fps for each in group for footage, _ in each.views)
    suite, items, blobs = group[0].item.suite, [], []
    tracks = (
        levelled([_read_audio(each, length) for each in group], whole=suite == "AVIR")
        if suite in ("ADR", "AVIR")
        else []
    )
    for index, episode in enumerate(group):
        (footage, offset), cut = episode.views[0], episode.cut
        inputs: dict[str, Blob] = {"audio": tracks[index]} if tracks else {}
        if suite in ("VDR", "AVIR"):
            inputs = {"video": footage.cut(offset + cut - length, offset + cut, fps), **inputs}
        else:
            stills = [encode_image(next(view.frames([shift + cut]))) for view, shift in episode.views]
            inputs = dict(zip(("view_1", "view_2") if suite == "MSR" else ("image",), stills, strict=True)) | inputs
        after = (view.cut(shift + cut, shift + episode.end, fps) for view, shift in episode.views)
        reference = dict(zip(("continuation", "continuation_2"), after, strict=False))
        items.append(episode.item.replace(files=_files(inputs), reference=_files(reference)))
        blobs += [*inputs.values(), *reference.values()]
    return items, blobs


def _read_audio(episode: _Episode, length: float) -> Sound:
    """Return an episode's audio: for ADR the sound after the cut, and for AVIR the sound before it or a spoken line."""
    start, end = (episode.cut, episode.end) if episode.item.suite == "ADR" else (episode.cut - length, episode.cut)
    if episode.speech:
        sound = read_sound(episode.speech)
    elif episode.audio:
        path, offset = episode.audio
        whole = read_sound(path)
        if start + offset < 0 or end + offset > whole.seconds + _SLACK:
            raise InputError(f"{path} does not cover {start:g} to {end:g} s. Correct 'offset_audio', 'start' or 'end'.")
        sound = whole.between(start + offset, end + offset)
    else:
        footage, offset = episode.views[0]
        sound = footage.sound(start + offset, end + offset)
    require_audible(sound)
    return sound


def _files(blobs: Mapping[str, Blob]) -> dict[str, MediaFile]:
    return {role: blob.file for role, blob in blobs.items()}
