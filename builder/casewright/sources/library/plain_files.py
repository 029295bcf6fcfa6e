"""Reads a table of plain files: labelled sounds, pictures and whole clips."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from casewright.core.case import Credit, Suite
from casewright.core.errors import Rejection, list_by_cause
from casewright.io import case_columns, table_cells
from casewright.io.case_columns import FIRST_INPUT
from casewright.io.files import resolve_listed_file
from casewright.io.tables import Row
from casewright.io.templates import join_words
from casewright.media import media_kind
from casewright.sources.library import entries
from casewright.sources.library.entries import WHOLE_CLIP, LibraryEntry, ReadContext
from casewright.sources.library.sound_labels import own_sound
from casewright.sources.library.sound_names import parse_shown, sounds_by_thing

_READ = (FIRST_INPUT, "label", "shows", "category", "suite", *table_cells.CREDIT_COLUMNS)
_LISTING = "a picture with 'shows'"


class FileTable:
    """The checked rows of a table of files. A file's path is in `file`, or in one of the `path_columns`."""

    def __init__(self, context: ReadContext, table: Path, rows: Sequence[Row], path_columns: Collection[str]) -> None:
        self._context, self._table, self._path_columns = context, table, path_columns
        self._known = {*_READ, *path_columns, *case_columns.SHARED_COLUMNS}
        self._notes: list[tuple[str, list[str]]] = []
        self.entries = table_cells.parse_rows(table, rows, (*_READ, *path_columns), self._read)
        unread = self._known - {*_READ, *path_columns}
        self.warnings = [
            *table_cells.unused_column_warnings(rows, {name for row in rows for name in row.cells} - unread),
            *case_columns.attribute_notes(rows, self._known),
            *(f"{line}." for line in list_by_cause(self._notes)),
        ]

    def _read(self, row: Row) -> LibraryEntry:
        context, path = self._context, self._path(row)
        credit = table_cells.parse_credit(row, context.credit).replace(file=path.name)
        category, kind = row.text("category") or context.category, media_kind(path)
        if row.text("shows") and kind != "image":
            raise ValueError(f"'shows' is for pictures, and {path.name} is not one. Empty it.")
        if kind == "audio":
            entry = self._sound(row, path, credit)
        elif kind != "image":
            place = context.place("continuation", WHOLE_CLIP, category, row.text("suite"))
            entry = entries.clip_entry(path, place, credit)
        elif written := table_cells.parse_list(row, "shows") or context.shows:
            shown = parse_shown(context.catalogue, written)
            entry = entries.picture_entry(path, self._shown_place(row, path, shown), credit, shown)
        else:
            try:
                place = context.place("first_frame", "a picture", category, row.text("suite"))
            except ValueError as error:
                raise ValueError(f"{error} To pair it with recordings, list its things in 'shows'.") from None
            entry = entries.picture_entry(path, place, credit)
        return entry.with_attributes(case_columns.parse_attributes(row, self._known))

    def _path(self, row: Row) -> Path:
        filled = [column for column in dict.fromkeys((FIRST_INPUT, *self._path_columns)) if row.text(column)]
        if len(filled) > 1:
            raise ValueError(
                f"it has a file in {join_words(map(repr, filled))}. Give each file a row, or add 'answer' to make "
                "them one episode."
            )
        name = table_cells.parse_text(row, filled[0] if filled else FIRST_INPUT, required=True)
        if not (path := resolve_listed_file(self._table, name)).is_file():
            raise ValueError(f"{path}: no such file. Check the path.")
        return path

    def _sound(self, row: Row, path: Path, credit: Credit) -> LibraryEntry:
        catalogue = self._context.catalogue
        if not (label := table_cells.parse_text(row, "label") or self._context.label or row.text("category")):
            raise ValueError(f"{path.name} has no 'label'. Name its sound there, or pass --label.")
        identify = partial(own_sound, catalogue, label, credit.title)
        with suppress(Rejection):  # its entry reports that
            if (kind := identify()) not in catalogue.labelled(label):
                self._notes.append((path.name, [f"The label '{label}' gives the answer \"{kind.event}\" to"]))
        return entries.sound_entry(self._context, path, identify, credit)

    def _shown_place(self, row: Row, path: Path, shown: Sequence[str]) -> tuple[Suite, str]:
        """Return the place of a picture that lists things. Left out, its category is that of most of their sounds."""
        context, suite = self._context, row.text("suite")
        if category := row.text("category") or context.category:
            return context.place("heard_source", _LISTING, category, suite)
        things = sounds_by_thing(context.catalogue, shown).values()
        counts = Counter(kinds[0].category for kinds in things if kinds)
        for name, _ in counts.most_common():
            for each in context.suites_for("heard_source", _LISTING, suite):
                if name in context.taxonomy.categories.get(each, {}):
                    if len(counts) > 1:
                        note = f"These show things of {join_words(counts)}, and go to {name} unless 'category' is given"
                        self._notes.append((path.name, [note]))
                    return each, name
        return context.place("heard_source", _LISTING, "", suite)
