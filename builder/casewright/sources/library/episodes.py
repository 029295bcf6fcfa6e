"""Reads and checks an episode table: a lab's own recordings, with a column for each of their suite's roles."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

from casewright.core.case import Suite
from casewright.core.errors import InputError
from casewright.core.hashing import digest, sha256
from casewright.definition.suites import SuiteDefinition
from casewright.io import case_columns, table_cells
from casewright.io.case_columns import FIRST_INPUT
from casewright.io.files import resolve_listed_file
from casewright.io.tables import Row
from casewright.io.templates import join_words
from casewright.media import media_kind
from casewright.media.sound import read_sound
from casewright.media.video import CUT_LIMIT_SECONDS, Footage
from casewright.sources.library.entries import LibraryEntry, ReadContext
from casewright.sources.library.episode_media import (
    SLACK,
    CameraTrack,
    Microphone,
    RecordedEpisode,
    SoundPart,
    cut_group,
)
from casewright.workspace.records.library import LibraryItem

FIRST_CAMERA = ("view_1", "video")  # these name the first camera in any suite that has no role of that name
OPTIONAL = ("prompt", "alternatives", "controls", "twin_group", "target", "anchors")
_COLUMNS = (*case_columns.SHARED_COLUMNS, *OPTIONAL, "speech", "sound_part", "start", "cut", "end")
_DEFAULT_LENGTH, _LEAST_BEFORE, _LEAST_AFTER = 10.0, 0.5, 0.2  # seconds on either side of the cut


class EpisodeTable:
    """The checked rows of an episode table, with an entry for each twin group or single episode."""

    def __init__(self, context: ReadContext, table: Path, rows: Sequence[Row], path_columns: Collection[str]) -> None:
        self._context, self._table, self._suites = context, table, context.taxonomy.suites
        self._path_columns = path_columns
        cameras = range(1, max(2, *(len(suite.inputs) for suite in self._suites.values())) + 1)
        self._offsets = {f"offset_{name}" for name in (*path_columns, *cameras)}
        self._known = {*_COLUMNS, *path_columns, *self._offsets}
        episodes = table_cells.parse_rows(table, rows, self._known, self._read)
        groups: dict[str, list[RecordedEpisode]] = {}
        for episode in episodes:
            groups.setdefault(episode.item.twin_group or episode.item.id, []).append(episode)
        problems = table_cells.find_repeated_ids((episode.row, episode.item.id) for episode in episodes)
        if problems := [*problems, *(fault for group in groups.values() for fault in self._twin_faults(group))]:
            raise InputError(f"{table} needs correcting:", problems)
        self.entries = [self._entry(group) for group in groups.values()]
        self.warnings = case_columns.attribute_notes(rows, self._known)

    def _entry(self, group: Sequence[RecordedEpisode]) -> LibraryEntry:
        item = group[0].item
        cut = partial(cut_group, self._suites[item.suite], group)
        return LibraryEntry(f"row {group[0].row}", f"{item.suite}/{item.category}", cut)

    def _twin_faults(self, group: Sequence[RecordedEpisode]) -> Iterator[str]:
        first = group[0]
        if first.item.twin_group:
            shared = self._suites[first.item.suite].twins_share_prompt
            twins = [(each.item.suite, each.item.category, each.item.prompt if shared else "") for each in group]
            yield from (f"row {first.row}: {fault}" for fault in table_cells.twin_faults(first.item.twin_group, twins))

    def _read(self, row: Row) -> RecordedEpisode:
        context = self._context
        written = row.text("category") or context.category
        name, category = context.taxonomy.parse_category(
            written, row.text("suite") or ("" if "/" in written else context.suite)
        )
        suite, paths = self._suites[name], self._paths(row, name)
        visual = {role: path for role, path in paths.items() if suite.inputs.get(role) != "audio"}
        stills = {role: path for role, path in visual.items() if suite.inputs.get(role) == media_kind(path) == "image"}
        self._check_offsets(row, name)
        cameras = {
            role: CameraTrack(Footage(path), _offset(row, role, number))
            for number, (role, path) in enumerate(visual.items(), start=1)
            if role not in stills
        }
        timed = bool(cameras or (row.text("cut") and suite.roles("audio")))
        if row.text("cut") and not timed:
            raise ValueError("it has a 'cut', and no footage or sound to cut. Empty it.")
        episode = RecordedEpisode(
            row=row.number,
            item=self._item(row, (name, category), next(iter((visual or paths).values()), None), timed),
            cameras=cameras,
            stills=stills,
            microphones=dict(self._microphones(row, suite, paths, bool(cameras))),
        )
        return _with_times(row, suite, episode) if timed else episode

    def _item(self, row: Row, place: tuple[Suite, str], first_file: Path | None, timed: bool) -> LibraryItem:
        suite = self._suites[place[0]]
        prompt = table_cells.parse_text(row, "prompt", required=not suite.twins_share_prompt)
        name = f"episode/{table_cells.parse_text(row, 'id') or _default_id(first_file, prompt)}"
        changes = "cut from a longer recording" if timed else "saved without tags" if first_file else ""
        item = LibraryItem(
            id=name,
            kind="episode",
            suite=place[0],
            category=place[1],
            files={},
            credit=table_cells.parse_credit(row, self._context.credit).replace(item=name, changes=changes),
            outcome=table_cells.parse_text(row, "answer", required=True),
            alternatives=table_cells.parse_list(row, "alternatives"),
            prompt=prompt,
            controls=tuple(table_cells.parse_controls(row)),
            target=table_cells.parse_text(row, "target"),
            anchors=table_cells.parse_list(row, "anchors"),
            twin_group=table_cells.parse_text(row, "twin_group"),
            attributes=case_columns.parse_attributes(row, self._known),
        )
        if item.outcome in item.alternatives:
            raise ValueError("the answer is among its own alternatives. List only what did not happen.")
        if item.controls and not suite.controls:
            raise ValueError(f"'controls' is for a suite with `controls: true`, and {place[0]} is not one. Empty it.")
        return item

    def _paths(self, row: Row, name: Suite) -> dict[str, Path]:
        """Return a row's files by role. In a suite with no inputs, `file` is footage of what should be made."""
        suite = self._suites[name]
        roles = list(suite.inputs) or [FIRST_INPUT]
        camera = next((role for role in roles if suite.inputs.get(role) != "audio"), "")
        meaning = dict.fromkeys(FIRST_CAMERA, camera) | {FIRST_INPUT: roles[0]} | {role: role for role in roles}
        meaning.setdefault("speech", next(iter(suite.roles("audio")), ""))
        columns: dict[str, str] = {}
        for column in filter(row.text, dict.fromkeys((*self._path_columns, FIRST_INPUT, "speech"))):
            if not (role := meaning.get(column)):
                owners = [each for each, other in self._suites.items() if column in other.inputs]
                whose = f"{join_words(owners)} episodes" if owners else "another kind of suite"
                raise ValueError(f"'{column}' is for {whose}, and {name} has {_describe(suite)}. Empty it.")
            if role in columns and column != "speech":
                raise ValueError(f"'{columns[role]}' and '{column}' both give the {role} of {name}. Empty one.")
            columns[role] = column
        # The first sound can be the first camera's.
        for role in suite.inputs:
            if role not in columns and (role,) != suite.roles("audio")[:1]:
                raise ValueError(f"'{role}' is empty or missing. {name} has {_describe(suite)}. Fill it in.")
        paths = {
            role: resolve_listed_file(self._table, table_cells.parse_text(row, columns[role]))
            for role in roles
            if role in columns
        }
        if missing := [path for path in paths.values() if not path.is_file()]:
            raise ValueError(f"{missing[0]}: no such file. Check the path.")
        return paths

    def _check_offsets(self, row: Row, name: Suite) -> None:
        """Refuse an offset that is named after another suite's role, if this suite has a file that it may be for."""
        suite = self._suites[name]
        for other in self._suites.values():
            for role, kind in other.inputs.items():
                alike = [own for own, each in suite.inputs.items() if (each == "audio") == (kind == "audio")]
                if alike and role not in suite.inputs and _offset(row, role):
                    names = join_words((f"'offset_{own}'" for own in alike), "or")
                    raise ValueError(f"'offset_{role}' is for no role of {name}. Empty it, or use {names}.")

    def _microphones(
        self, row: Row, suite: SuiteDefinition, paths: Mapping[str, Path], filmed: bool
    ) -> Iterator[tuple[str, Microphone]]:
        for index, role in enumerate(suite.roles("audio")):
            part = "whole" if row.text("speech") and not index else _sound_part(row, suite, role)
            if role not in paths and (not filmed or part == "whole"):
                raise ValueError(f"'{role}' is empty or missing. Give the sound's file.")
            yield role, Microphone(paths.get(role), _offset(row, role), part)


def _describe(suite: SuiteDefinition) -> str:
    return join_words(suite.inputs) or "no input media"


def _default_id(first_file: Path | None, prompt: str) -> str:
    if not first_file:
        return digest(prompt)[:12]
    with first_file.open("rb") as file:
        return sha256(file.read(2**22))[:12]


def _offset(row: Row, *names: object) -> float:
    """Read a file's offset, which is named after its role or a camera's number."""
    given = {time for name in names if (time := table_cells.parse_seconds(row, f"offset_{name}")) is not None}
    if len(given) > 1:
        raise ValueError(f"{join_words(f'offset_{name}' for name in names)} are one offset, and differ. Empty one.")
    return given.pop() if given else 0


def _sound_part(row: Row, suite: SuiteDefinition, role: str) -> SoundPart:
    """Return the part of a sound that a model gets. Left out, it passes the cut only where it is the one evidence."""
    parts: Iterable[SoundPart] = get_args(SoundPart)
    if not (written := row.text("sound_part").casefold()):
        alone = set(suite.decides) == {role} and not suite.roles("video") and len(suite.inputs) > 1
        return "whole" if not row.text("cut") else "after" if alone else "before"
    if not (part := next((each for each in parts if each == written), None)):
        raise ValueError(f"'sound_part' is '{row.text('sound_part')}'. Write {join_words(parts, 'or')}.")
    if part != "whole" and not row.text("cut"):
        raise ValueError(
            f"'cut' is empty, so there is no sound {part} it. Give the time at which the model takes over."
        )
    return part


def _with_times(row: Row, suite: SuiteDefinition, episode: RecordedEpisode) -> RecordedEpisode:
    """Give an episode its start, cut and end, checked against its footage, or else against its sounds."""
    start, cut, end = (table_cells.parse_seconds(row, column) for column in ("start", "cut", "end"))
    if cut is None:
        raise ValueError("'cut' is empty. Give the time at which the model takes over. Finished clips go to `import`.")
    microphones = episode.microphones.values()
    spans = [(camera.offset, camera.footage.seconds) for camera in episode.cameras.values()]
    spans = spans or [(each.offset, read_sound(each.path).seconds) for each in microphones if each.path]
    first, last = max(0, *(-offset for offset, _ in spans)), min(seconds - offset for offset, seconds in spans)
    start = max(first, cut - _DEFAULT_LENGTH) if start is None else start
    end = min(last, cut + _DEFAULT_LENGTH) if end is None else end
    before = _LEAST_BEFORE if suite.roles("video") or any(each.part == "before" for each in microphones) else 0
    runs = f"with its offsets, the footage runs from {first:.2f} to {last:.2f} s."
    if not first + before <= cut <= last - _LEAST_AFTER:
        raise ValueError(f"{runs} Put 'cut' between {first + before:.2f} and {last - _LEAST_AFTER:.2f}.")
    if not (first <= start <= cut - before and cut + _LEAST_AFTER <= end <= last + SLACK):
        raise ValueError(
            f"{runs} Keep 'start' and 'end' inside, {before} s or more before the cut and {_LEAST_AFTER} s after."
        )
    if max(cut - start, end - cut) > CUT_LIMIT_SECONDS:
        raise ValueError(f"over the limit of {CUT_LIMIT_SECONDS} s on either side of the cut. Move 'start' or 'end'.")
    return replace(episode, start=start, cut=cut, end=min(end, last))
