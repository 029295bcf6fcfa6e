"""Merges a table's new version of a twin group into the stored one, which reviewers may have edited."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from casewright.authoring.paraphrase import is_rewording
from casewright.core.case import AXES, Case

IMPORTED = "imported"  # the cause, in the review log, of an edit that a table made
_FIELDS = {  # each one's part of a case, if it is not at the top, and its name there
    **{name: ("", name) for name in ("suite", "category", "twin_group")},
    **{axis: ("scene", axis) for axis in AXES},
    **{name: ("inputs", name) for name in ("prompt", "media", "controls", "camera_path", "parameters")},
    **{name: ("hidden", name) for name in ("answer", "alternatives", "target", "anchors")},
    "continuation": ("hidden", "reference"),
}
FIELDS = frozenset(_FIELDS)
_CORRECTIONS = ("media", "continuation")
Values = Mapping[str, Any]
Change = tuple[Case, Case, str]  # a case before and after an edit, and the edit's cause


@dataclass(frozen=True)
class CaseUpdate:
    """A stored case, the edits that it has had in order, and what a table now gives for it, less the `omitted`."""

    stored: Case
    history: Sequence[Change]
    given: Case
    omitted: Collection[str] = ()


@dataclass(frozen=True)
class MergeResult:
    """A merged case. `overwritten` names the fields in which the table's value replaces a reviewer's."""

    case: Case
    overwritten: tuple[str, ...]


def merge_group(updates: Sequence[CaseUpdate]) -> list[MergeResult]:
    """Give each field the table's value if the table has changed it, and otherwise keep the stored one."""
    stored = [{name: _get(each.stored, name) for name in _FIELDS} for each in updates]
    given = [{name: _get(each.given, name) for name in _FIELDS if name not in each.omitted} for each in updates]
    unedited = [now | _before_review(each.history) for now, each in zip(stored, updates, strict=True)]
    versions = list(zip(stored, given, unedited, strict=True))
    # Twins are cropped and cut alike, so new media for one undoes those corrections for all.
    reverted = _CORRECTIONS if any("media" in _changes(*each, ()) for each in versions) else ()
    answers = [(each[0] | _changes(*each, reverted))["answer"] for each in versions]
    for version in (stored, given, unedited):
        _rename_alternatives(version, answers)
    merged = []
    for update, (now, new, old), answer in zip(updates, versions, answers, strict=True):
        if "alternatives" in new:
            twins = answers if "twin_group" in update.omitted else ()
            others = tuple(dict.fromkeys((*new["alternatives"], *(text for text in twins if text != answer))))
            same = (each["alternatives"] for each in (now, old) if set(each["alternatives"]) == set(others))
            new["alternatives"] = next(same, others)  # another order is no change
        changes = _changes(now, new, old, reverted)
        overwritten = tuple(name for name in changes if now[name] != old[name])
        merged.append(MergeResult(_updated_case(update, now | changes, changes), overwritten))
    return merged


def _get(case: Case, name: str) -> Any:
    part, field = _FIELDS[name]
    return getattr(getattr(case, part) if part else case, field)


def _before_review(history: Sequence[Change]) -> dict[str, Any]:
    """Return the table's own last value of each field that a review has changed since."""
    values: dict[str, Any] = {}
    for before, after, cause in history:
        for name in (name for name in _FIELDS if _get(before, name) != _get(after, name)):
            if cause != IMPORTED:
                values.setdefault(name, _get(before, name))
            elif name != "alternatives" or _get(before, "answer") != _get(after, "answer"):
                values.pop(name, None)
    return values


def _changes(stored: Values, given: Values, unedited: Values, reverted: Collection[str]) -> dict[str, Any]:
    """Return the fields that the table changes. In the `reverted` fields, that includes undoing a reviewer's edit."""
    return {
        name: value
        for name, value in given.items()
        if value != stored[name] and (name in reverted or value != unedited[name])
    }


def _rename_alternatives(group: Sequence[dict[str, Any]], answers: Sequence[str]) -> None:
    """Reword each alternative that is a twin's answer, as that answer will read after the merge."""
    renamed = {each["answer"]: answer for each, answer in zip(group, answers, strict=True) if "answer" in each}
    for each in (each for each in group if "alternatives" in each):
        each["alternatives"] = tuple(dict.fromkeys(renamed.get(text, text) for text in each["alternatives"]))


def _updated_case(update: CaseUpdate, values: Values, changes: Collection[str]) -> Case:
    old = update.stored
    parts: dict[str, dict[str, Any]] = {"": {}, "scene": {}, "inputs": {}, "hidden": {}}
    for name, (part, field) in _FIELDS.items():
        parts[part][field] = values[name]
    parts["hidden"]["alternatives"] = tuple(text for text in values["alternatives"] if text != values["answer"])
    if "answer" in changes and not is_rewording(old.hidden.answer, values["answer"], old.hidden.alternatives):
        parts["hidden"]["outcome"] = update.given.hidden.outcome
    provenance = old.provenance.replace(uncorrected=()) if "media" in changes else old.provenance
    return old.replace(
        **parts.pop(""),
        **{part: getattr(old, part).replace(**fields) for part, fields in parts.items()},
        provenance=provenance,
    )
