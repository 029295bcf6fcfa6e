"""The columns and the rows of each config."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from datasets import List

from casewright.core.case import AXES, Case, MediaFile, Suite
from casewright.core.hashing import canonical
from casewright.dataset.manifest import ANSWERS, COMMENTS, LOG, REFERENCES, ConfigEntry
from casewright.dataset.reader import MediaReference
from casewright.definition.skills import PLAN_ADAPTER, ROUTED_PLAN_KEY, Skills
from casewright.release import ablations
from casewright.release.allow_list import public_credit, public_record
from casewright.release.inventory import ReleaseInventory
from casewright.release.parquet import INTEGER, MEDIA, NUMBER, TEXT, ShardWriter
from casewright.release.privacy import PrivateText
from casewright.review.entries import Advice, Verdict
from casewright.review.hash_chain import parse_entry
from casewright.review.log import parse_note
from casewright.review.log_reader import LogReader
from casewright.workspace.store import Store

_CONTROLS = {
    "controls": List({"id": TEXT, "keys": List(TEXT), "text": TEXT}),
    "camera_path": List({"time": NUMBER, "position": List(NUMBER), "yaw": NUMBER, "pitch": NUMBER, "fov": NUMBER}),
    "parameters": TEXT,
}
_ANSWERS = {
    **dict.fromkeys(("id", "suite", "category", "twin_group", "answer"), TEXT),
    "alternatives": List(TEXT),
    "scene": dict.fromkeys(AXES, TEXT),
    "outcome_image": MEDIA["image"],
    "credits": List(dict.fromkeys(("title", "author", "license", "url", "collection", "changes"), TEXT)),
    **dict.fromkeys(("sound_twin", "content_hash", "plan", "audit", "record"), TEXT),
}
_ENTRY = {"seq": INTEGER, "round": INTEGER, **dict.fromkeys(("type", "case_id", "reviewer", "kind", "decision"), TEXT)}
_REFERENCES = dict.fromkeys(MediaReference.model_fields, TEXT) | {"start": NUMBER, "end": NUMBER}


@dataclass(frozen=True)
class WrittenConfig:
    """A config that has been written. A `hidden` one goes wherever the answers do."""

    entry: ConfigEntry
    text_columns: tuple[str, ...]
    hidden: bool
    too_large: bool


class ConfigWriter:
    """The writer of all configs, a row at a time.

    `records` is a snapshot of `store`, and `hidden` is the answers' folder.
    """

    def __init__(
        self, *, folder: Path, hidden: Path, store: Store, records: Store, inventory: ReleaseInventory, canary: str
    ) -> None:
        self._folders, self._canary = {False: folder, True: hidden}, canary
        self._store, self._records, self._inventory = store, records, inventory
        self._open: dict[str, tuple[ShardWriter, bool]] = {}
        self.withheld_comments = 0
        self._skills = Skills.load(store.root)
        self._skills.require_known(inventory.taxonomy)

    def write(self, log: LogReader, with_ablations: bool, private: PrivateText) -> dict[str, WrittenConfig]:
        """Write every config, and return them by name. A config with no rows is left out."""
        clips = dict.fromkeys(sorted(self._inventory.clips), MEDIA["video"])
        names = dict.fromkeys(sorted(self._inventory.attributes), TEXT)
        answers = self._start(ANSWERS, _ANSWERS | clips | ({"attributes": names} if names else {}), True)
        references = self._start(REFERENCES, _REFERENCES)
        tables: dict[str, WrittenConfig] = {}
        for suite in (suite for suite in self._inventory.taxonomy.suites if suite in self._inventory.layouts):
            for case, held_back in self._write_suite(suite, with_ablations):
                answers.add(self._answer(case, with_media=not held_back))
                for reference in held_back:
                    references.add(reference.model_dump())
            tables |= self._close(*(name for name in self._open if name not in (ANSWERS, REFERENCES)))
        self._write_log(log, private)
        return tables | self._close(REFERENCES, ANSWERS, LOG, COMMENTS)

    def _start(self, name: str, columns: Mapping[str, Any], hidden: bool = False) -> ShardWriter:
        self._open[name] = (ShardWriter(self._folders[hidden], name, columns, self._canary), hidden)
        return self._open[name][0]

    def _close(self, *names: str) -> dict[str, WrittenConfig]:
        tables = {}
        for shards, hidden in map(self._open.pop, names):
            texts = tuple(column for column, kind in shards.columns.items() if kind == TEXT)
            if (entry := shards.close()).rows:
                tables[shards.name] = WrittenConfig(entry, texts, hidden, shards.too_large)
        return tables

    def _write_suite(self, suite: Suite, with_ablations: bool) -> Iterator[tuple[Case, list[MediaReference]]]:
        """Write a suite's model-facing rows, and yield each case with the references that replace its media."""
        layout, declared = self._inventory.layouts[suite], self._inventory.taxonomy.suites[suite]
        columns = dict.fromkeys(("id", "category", "prompt"), TEXT) | {r: MEDIA[k] for r, k in layout.media.items()}
        if declared.controls or layout.controlled:
            columns |= _CONTROLS
        whole, sound = self._start(suite.lower(), columns), ablations.swapped_role(declared)
        swapped = self._start(ablations.swapped_config(suite, sound), columns) if sound and with_ablations else None
        lacking = {
            role: self._start(name, {c: kind for c, kind in columns.items() if c != role or c == ablations.PROMPT})
            for name, role in (ablations.missing_input_configs(suite, layout.media) if with_ablations else {}).items()
        }
        for case in map(self._records.case, layout.ids):
            held_back, inputs = self._inventory.licensing.references(case), case.inputs
            row = inputs.model_dump(mode="json", exclude={"media"}) | {"parameters": canonical(inputs.parameters)}
            row |= {"id": case.id, "category": case.category}
            if not held_back:
                row |= {role: self._cell(case, role, file) for role, file in inputs.media.items()}
            whole.add(row)
            wordless = {"prompt": "", "controls": [chunk.replace(text="").model_dump() for chunk in inputs.controls]}
            for role, shards in lacking.items():
                shards.add(row | wordless if role == ablations.PROMPT else row)
            if swapped and sound and (twin := layout.sound_twins.get(case.id)):
                swapped.add(row | {sound: self._cell(case, sound, self._records.case(twin).inputs.media[sound])})
            yield case, held_back

    def _cell(self, case: Case, role: str, file: MediaFile) -> dict[str, object]:
        return {"bytes": self._store.media.read(case, file), "path": f"{case.id}-{role}.{file.format}"}

    def _answer(self, case: Case, with_media: bool) -> dict[str, object]:
        files = case.hidden.reference if with_media else {}
        audit = self._records.audit(self._inventory.entries[case.id].content_hash)
        plan = self._skills.plan(case, self._records.metadata(ROUTED_PLAN_KEY.format(case.content_hash)))
        return {
            **case.model_dump(mode="json", include={"id", "suite", "category", "twin_group", "scene"}),
            **{"outcome_image" if r == "outcome" else r: self._cell(case, r, file) for r, file in files.items()},
            "answer": case.hidden.answer,
            "alternatives": case.hidden.alternatives,
            "credits": [public_credit(credit, not with_media).model_dump() for credit in case.provenance.credits],
            "sound_twin": self._inventory.layouts[case.suite].sound_twins.get(case.id),
            "content_hash": self._inventory.entries[case.id].content_hash,
            "plan": PLAN_ADAPTER.dump_json(plan).decode(),
            "audit": audit and audit.model_dump_json(),
            "record": public_record(case, not with_media, self._inventory.attributes),
            "attributes": {name: case.provenance.attributes.get(name) for name in self._inventory.attributes},
        }

    def _write_log(self, log: LogReader, private: PrivateText) -> None:
        """Write the review log and the comments, less those on unreleased cases and those with `private` text."""
        lines = self._start(LOG, _ENTRY | {"line": TEXT, "hash": TEXT})
        comments = self._start(COMMENTS, _ENTRY | dict.fromkeys(("comment", "note", "record"), TEXT), True)
        for seq, line, line_hash in log.lines():
            row = (entry := parse_entry(line)).model_dump(include={*_ENTRY, "note"}) | {"seq": seq}
            lines.add(row | {"line": line, "hash": line_hash})
            if isinstance(entry, Verdict | Advice) and entry.note and entry.case_id in self._inventory.entries:
                record = self._records.note(entry.note)
                if private.found_in(json.loads(record or "null")):
                    self.withheld_comments += 1
                else:
                    comments.add(row | {"comment": parse_note(record).comment, "record": record})
