"""Says in words what a reviewer's changes will do to a case and to each of its twins."""

from collections.abc import Iterator, Sequence

from casewright.core.case import Case
from casewright.core.errors import joined
from casewright.review.entries import Note


def effects(before: Sequence[Case], after: Sequence[Case], case_id: str, note: Note) -> list[str]:
    """Give a sentence for each twin, and one for the case itself if it loses anything. `after` has the new words."""
    sentences = []
    for place, (old, new) in enumerate(zip(before, after, strict=True), 1):
        restarts = note.corrects_media or note.new_media or old.evidence_hash != new.evidence_hash
        changes = [] if old.id == case_id else list(_changes(old, new, note))
        if lost := _lost(old, new, note):
            changes.append(f"loses its {joined(lost)}")
        if restarts:
            changes.append("starts its rounds again")
        if old.id != case_id:
            sentences.append(f"Twin {place} {'; '.join(changes) or 'stays as it is'}.")
        elif changes:
            sentences.insert(0, f"This case {'; '.join(changes)}.")
    return sentences


def _changes(old: Case, new: Case, note: Note) -> Iterator[str]:
    if old.hidden.answer != new.hidden.answer:
        yield f"gets the answer “{new.hidden.answer}”"
    elif old.hidden.alternatives != new.hidden.alternatives:
        yield "lists the new answer among its wrong outcomes"
    shared = {
        "prompt": old.inputs.prompt != new.inputs.prompt,
        "steps": old.inputs.controls != new.inputs.controls,
        "crop": bool(note.crop),
        "cut": bool(note.cut),
    }
    if same := [name for name, changed in shared.items() if changed]:
        yield f"gets the same {joined(same)}"
    if note.new_media:
        yield "is made anew too"


def _lost(old: Case, new: Case, note: Note) -> list[str]:
    """Name what speaks for the old outcome or media, and so is removed."""
    outdated = note.corrects_media or old.hidden.outcome != new.hidden.outcome
    lost = {
        "outcome picture": outdated and "outcome" in old.hidden.reference,
        "proof": outdated and bool(old.hidden.proof.keys() - {"setup"}),
        "target": bool(old.hidden.target) and not new.hidden.target,
    }
    return [name for name, gone in lost.items() if gone]
