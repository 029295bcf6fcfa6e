"""Says in words what a reviewer's changes will do to a case and to each of its twins."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from casewright.core.case import Case
from casewright.io.templates import join_words
from casewright.review.entries import Note


def describe_effects(before: Sequence[Case], after: Sequence[Case], case_id: str, note: Note) -> list[str]:
    """Return a sentence for the case itself if it loses anything, and one for each set of twins that change alike.

    `after` is the group with the new words.
    """
    sentences, twins = [], defaultdict[str, list[str]](list)
    for place, (old, new) in enumerate(zip(before, after, strict=True), 1):
        changes = [] if old.id == case_id else list(_changes(old, new, note))
        if lost := _lost(old, new, note):
            changes.append(f"loses its {join_words(lost)}")
        if note.corrects_media or note.new_media or old.evidence_hash != new.evidence_hash:
            changes.append("starts its rounds again")
        if old.id != case_id:
            twins["; ".join(changes) or "stays as it is"].append(str(place))
        elif changes:
            sentences.append(f"This case {'; '.join(changes)}.")
    for effect, places in twins.items():
        sentences.append(f"{'Each of twins' if len(places) > 1 else 'Twin'} {join_words(places)} {effect}.")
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
        yield f"gets the same {join_words(same)}"
    if note.new_media:
        yield "is made anew too"


def _lost(old: Case, new: Case, note: Note) -> list[str]:
    """Name what supports the old outcome or media, and so is removed."""
    outdated = note.corrects_media or old.hidden.outcome != new.hidden.outcome
    lost = {
        "outcome picture": outdated and "outcome" in old.hidden.reference,
        "proof": outdated and bool(old.hidden.proof.keys() - {"setup"}),
        "target": bool(old.hidden.target) and not new.hidden.target,
    }
    return [name for name, gone in lost.items() if gone]
