"""Passes a library item's new wording on to the reviewed cases that were built from it."""

from collections.abc import Sequence

from casewright.core.case import Case, by_group
from casewright.definition.case_templates import CaseTemplates
from casewright.formats.merge import FIELDS
from casewright.formats.reimport import ReimportRules
from casewright.sources.library.sync import Items, built_cases
from casewright.workspace.records.library import LibraryItem
from casewright.workspace.workspace import Workspace

_WORDING = {"prompt": "prompt", "outcome": "answer", "alternatives": "alternatives"}  # an item's field, and its case's


def update_wording(ws: Workspace, before: Items, now: Items, reimport: ReimportRules) -> list[LibraryItem]:
    """Give reviewed cases their episodes' new wording.

    Returns those items, each with `built_as` set to the version that its slot names.
    """
    kept, templates = [], CaseTemplates(ws.root)
    for group in by_group(case for _, case in built_cases(ws.store)).values():
        names = [case.provenance.credits[0].item for case in group]
        pairs = [(before[name], now[name]) for name in names if name in before and name in now]
        if len(pairs) < len(group) or not any(map(reimport.is_reviewed, group)) or not _only_reworded(pairs):
            continue
        answers = [_answer(case, new, templates) for case, (_, new) in zip(group, pairs, strict=True)]
        given = [
            (case, _with_item_wording(case, new, answers, templates), _unchanged_fields(old, new))
            for case, (old, new) in zip(group, pairs, strict=True)
        ]
        merged = reimport.merge_twins(given)
        if all(new.evidence_hash == old.evidence_hash for old, new in zip(group, merged, strict=True)):
            for old_case, new_case, (old, new) in zip(group, merged, pairs, strict=True):
                reimport.store(old_case, _with_proof(new_case, new))
                kept.append(new.replace(built_as=old.version))
    return kept


def _only_reworded(pairs: Sequence[tuple[LibraryItem, LibraryItem]]) -> bool:
    differing = {name for old, new in pairs for name in old.differences(new)}
    return bool(differing) and differing <= _WORDING.keys() and all(new.prompt or not old.prompt for old, new in pairs)


def _unchanged_fields(old: LibraryItem, new: LibraryItem) -> frozenset[str]:
    """Return the fields of its case for which an item has nothing new."""
    return FIELDS - {_WORDING[name] for name in old.differences(new)}


def _answer(case: Case, item: LibraryItem, templates: CaseTemplates) -> str:
    return templates.answer(str(case.provenance.recipe), _setup(case, item), {"outcome": item.outcome})


def _with_item_wording(case: Case, item: LibraryItem, answers: Sequence[str], templates: CaseTemplates) -> Case:
    """Return the case with its item's present wording. `answers` are those of its group."""
    answer = _answer(case, item, templates)
    others = tuple(text for text in dict.fromkeys((*answers, *item.alternatives)) if text != answer)
    return case.replace(
        inputs=case.inputs.replace(prompt=" ".join(item.prompt.split())),
        hidden=case.hidden.replace(outcome=item.outcome, answer=answer, alternatives=others),
    )


def _setup(case: Case, item: LibraryItem) -> dict[str, object]:
    setup = case.hidden.proof.get("setup")
    return {**(setup if isinstance(setup, dict) else {}), **({"prompt": item.prompt} if item.prompt else {})}


def _with_proof(case: Case, item: LibraryItem) -> Case:
    """Copy the item's wording into the case's proof, which later rewrites and the sound's description read."""
    result = {} if case.was_corrected("outcome") else {"result": {"outcome": item.outcome}}
    proof = {**case.hidden.proof, "setup": _setup(case, item), **result}
    return case.replace(hidden=case.hidden.replace(proof=proof))
