"""Passes a library item's new wording on to the reviewed cases that were built from it."""

from collections.abc import Sequence

from casewright.core.case import Case, by_group
from casewright.definition.case_templates import CaseTemplates
from casewright.formats.merge import FIELDS
from casewright.formats.reimport import Reimport
from casewright.sources.library.sync import Items, built_cases
from casewright.workspace.records.library import LibraryItem
from casewright.workspace.workspace import Workspace

_WORDING = {"prompt": "prompt", "outcome": "answer", "alternatives": "alternatives"}  # an item's field, and its case's


def reword(ws: Workspace, before: Items, now: Items, rules: Reimport) -> list[LibraryItem]:
    """Give reviewed cases their episodes' new wording. Returns those items, with the versions that their slots name."""
    kept, wording = [], CaseTemplates(ws.root)
    for group in by_group(case for _, case in built_cases(ws.store)).values():
        names = [case.provenance.credits[0].item for case in group]
        pairs = [(before[name], now[name]) for name in names if name in before and name in now]
        if len(pairs) < len(group) or not any(map(rules.is_reviewed, group)) or not _only_reworded(pairs):
            continue
        answers = [_answer(case, new, wording) for case, (_, new) in zip(group, pairs, strict=True)]
        given = [
            (case, _as_given(case, new, answers, wording), _same(old, new))
            for case, (old, new) in zip(group, pairs, strict=True)
        ]
        merged = rules.merged(given)
        if all(new.evidence_hash == old.evidence_hash for old, new in zip(group, merged, strict=True)):
            for old_case, new_case, (old, new) in zip(group, merged, pairs, strict=True):
                rules.store(old_case, _with_proof(new_case, new))
                kept.append(new.replace(built_as=old.version))
    return kept


def _only_reworded(pairs: Sequence[tuple[LibraryItem, LibraryItem]]) -> bool:
    differing = {name for old, new in pairs for name in old.differences(new)}
    return bool(differing) and differing <= _WORDING.keys() and all(new.prompt or not old.prompt for old, new in pairs)


def _same(old: LibraryItem, new: LibraryItem) -> frozenset[str]:
    """The fields of its case for which an item has nothing new."""
    return FIELDS - {_WORDING[name] for name in old.differences(new)}


def _answer(case: Case, item: LibraryItem, wording: CaseTemplates) -> str:
    return wording.answer(str(case.provenance.recipe), _setup(case, item), {"outcome": item.outcome})


def _as_given(case: Case, item: LibraryItem, answers: Sequence[str], wording: CaseTemplates) -> Case:
    """The case in its item's present words. `answers` are its group's."""
    answer = _answer(case, item, wording)
    others = tuple(text for text in dict.fromkeys((*answers, *item.alternatives)) if text != answer)
    return case.replace(
        inputs=case.inputs.replace(prompt=" ".join(item.prompt.split())),
        hidden=case.hidden.replace(outcome=item.outcome, answer=answer, alternatives=others),
    )


def _setup(case: Case, item: LibraryItem) -> dict[str, object]:
    setup = case.hidden.proof.get("setup")
    return {**(setup if isinstance(setup, dict) else {}), **({"prompt": item.prompt} if item.prompt else {})}


def _with_proof(case: Case, item: LibraryItem) -> Case:
    """A later rewrite, and the sound's description, draw on these."""
    result = {} if case.was_corrected("outcome") else {"result": {"outcome": item.outcome}}
    proof = {**case.hidden.proof, "setup": _setup(case, item), **result}
    return case.replace(hidden=case.hidden.replace(proof=proof))
