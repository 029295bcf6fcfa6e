"""Applies reviewers' changes to a twin group. A change that cannot be made raises `ValueError`, with the remedy."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from casewright.authoring.template_writer import Auditor, with_answers, with_prompt, with_steps, without_leaking_clauses
from casewright.authoring.twin_checks import evidence_decides
from casewright.core.case import Case, MediaFile
from casewright.review.entries import Note
from casewright.review.outcome_edits import named_answer, plain_answer, with_outcomes
from casewright.review.stale_fields import without_old_media

T = TypeVar("T")
Notes = Sequence[tuple[str, Note]]  # each with the id of the case that it was written on


def revise_group(group: Sequence[Case], notes: Notes, auditor: Auditor) -> list[Case]:
    """Return the group with every change made. Raises `ValueError` if it then leaks or is no longer a twin group."""
    if not any(note.edits for _, note in notes):
        return list(group)
    edited = reword_group(group, notes, auditor)
    _agreed(
        "the crop or the cut", (note.corrects_media and (str(note.crop), note.cut, note.cut_role) for _, note in notes)
    )
    if files := next((note.files for _, note in notes if note.files), None):
        if files.keys() != {case.evidence_hash for case in group}:
            raise ValueError("a twin has changed since the crop or the cut was asked for. Ask for it again.")
        edited = [_with_files(new, files[old.evidence_hash]) for old, new in zip(group, edited, strict=True)]
        if auditor.taxonomy.suites.shares_prompt(group[0]) and not (check := evidence_decides(edited)).passed:
            raise ValueError(f"after the crop or the cut, {check.reason}. Keep what tells them apart.")
    if not (check := auditor.check([new for old, new in zip(group, edited, strict=True) if new != old])).passed:
        raise ValueError(f"the revised case would leak its answer: {check.reason}. Reword it.")
    return edited


def reword_group(group: Sequence[Case], notes: Notes, auditor: Auditor) -> list[Case]:
    """Return the group with its new words and outcomes, whether or not they leak."""
    if any(note.new_media for _, note in notes) and any(note.edits for _, note in notes):
        raise ValueError("new media brings its own words, so it cannot go with other changes. Keep one of the two.")
    outcomes = {case.id: case.hidden.outcome for case in group}

    def by_outcome(field: str, read: Callable[[str], str] = str) -> dict[str, str]:
        texts = [(outcomes[name], read(text)) for name, note in notes if (text := getattr(note, field))]
        given = {
            outcome: _agreed(f"'{field}'", (text for own, text in texts if own == outcome))
            for outcome in outcomes.values()
        }
        return {outcome: text for outcome, text in given.items() if text}

    answers, others = by_outcome("new_answer"), by_outcome("new_outcome", lambda text: named_answer(group, text))
    if answers and others:
        raise ValueError("an answer is both reworded and replaced. Make one change now, and the other next round.")
    for case in group:
        text = answers.get(case.hidden.outcome)
        if text and named_answer(group, text) in case.hidden.alternatives:
            raise ValueError("the new answer is one of the other outcomes. Give it as a new outcome, not as new words.")
    edited, suites = [], auditor.taxonomy.suites
    for case in with_outcomes(group, others, suites.of(group[0])) if others else with_answers(group, answers):
        own = [note for case_id, note in notes if case_id == case.id or suites.shares_prompt(case)]
        if prompt := _agreed("'new_prompt'", (note.new_prompt for note in own)):
            case = with_prompt(case, prompt)
            case = without_leaking_clauses(case, auditor.audit(case))
        steps = [pair for note in own for pair in note.new_steps.items()]
        for step in dict(steps):
            _agreed(f"step {step}", (text for name, text in steps if name == step))
        edited.append(with_steps(case, dict(steps)))
    if _distinct_answers(edited) < _distinct_answers(group):
        raise ValueError("twins with different outcomes would have the same answer. Word them apart.")
    return edited


def _distinct_answers(group: Sequence[Case]) -> int:
    return len({plain_answer(case.hidden.answer) for case in group})


def _with_files(case: Case, files: Mapping[str, MediaFile]) -> Case:
    inputs, hidden, provenance = case.inputs, case.hidden, case.provenance
    return without_old_media(
        case.replace(
            inputs=inputs.replace(media={role: files.get(role, file) for role, file in inputs.media.items()}),
            hidden=hidden.replace(reference={role: files.get(role, file) for role, file in hidden.reference.items()}),
            provenance=provenance.replace(uncorrected=provenance.uncorrected or case.files),
        ),
        files,
    )


def _agreed(what: str, values: Iterable[T]) -> T | None:
    """Return the one value that was given, or None. Raises `ValueError` if different ones were."""
    given = {value for value in values if value}
    if len(given) > 1:
        raise ValueError(f"the group is given different values of {what}. Keep one.")
    return given.pop() if given else None
