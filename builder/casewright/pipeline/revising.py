"""Carries out what the open round's counted verdicts ask for. Doing so twice changes nothing."""

from collections.abc import Iterable, Sequence

from casewright.authoring.writer import Auditor, with_answers, with_prompt, with_steps, without_leaking_clauses
from casewright.core.case import Case, Check, by_group
from casewright.core.errors import InputError
from casewright.core.workspace import Workspace
from casewright.pipeline.definition import load_auditor
from casewright.review.log import Note, Verdict
from casewright.review.rounds import Review


def carry_out(ws: Workspace, review: Review, refusal: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The ids of the cases revised, and of those rejected. Call it in a transaction, which a refusal undoes."""
    log, auditor = review.log, load_auditor(ws.root)
    objections: dict[str, list[Verdict]] = {}
    for verdict in log.unanswered():
        standing = review.standings.get(verdict.case_id)
        objects = verdict.decision != "accept" and verdict.kind in review.policy.counted_kinds
        if objects and standing:
            objections.setdefault(standing.case.group, []).append(verdict)
    groups = by_group(standing.case for standing in review.standings.values())
    revised, rejected, problems = [], [], []
    for name, verdicts in objections.items():
        if rejection := next((verdict for verdict in verdicts if verdict.decision == "reject"), None):
            why = Check(
                name="review", passed=False, reason=log.note(rejection).comment or f"rejected in round {review.round}"
            )
            for case in groups[name]:
                ws.store.reject_case(case.id, why)
                rejected.append(case.id)
            continue
        try:
            edited = _edited(groups[name], [(verdict.case_id, log.note(verdict)) for verdict in verdicts], auditor)
        except ValueError as error:
            problems.append(f"{verdicts[0].case_id}: {error}")
            continue
        for old, new in zip(groups[name], edited, strict=True):
            if new != old:
                log.edit(old, new, auditor.audit(new), "revised")
                revised.append(new.id)
    if problems:
        raise InputError(refusal, problems)
    return tuple(revised), tuple(rejected)


def _edited(group: Sequence[Case], notes: Sequence[tuple[str, Note]], auditor: Auditor) -> list[Case]:
    if not any(note.edits for _, note in notes):
        return list(group)
    outcomes = {case.id: case.hidden.outcome for case in group}
    answers = {
        outcome: _agreed("new_answer", (note.new_answer for case_id, note in notes if outcomes[case_id] == outcome))
        for outcome in outcomes.values()
    }
    edited = []
    for case in with_answers(group, {outcome: answer for outcome, answer in answers.items() if answer}):
        own = [note for case_id, note in notes if case_id == case.id or case.shares_prompt]
        if prompt := _agreed("new_prompt", (note.new_prompt for note in own)):
            case = with_prompt(case, prompt)
            case = without_leaking_clauses(case, auditor.audit(case))
        edited.append(with_steps(case, {step: text for note in own for step, text in note.new_steps.items()}))
    if not (check := auditor.check([new for old, new in zip(group, edited, strict=True) if new != old])).passed:
        raise ValueError(f"the revised case would leak its answer: {check.reason}. Reword it.")
    return edited


def _agreed(column: str, texts: Iterable[str]) -> str:
    given = set(texts) - {""}
    if len(given) > 1:
        raise ValueError(f"its twins are given different values of '{column}'. Keep one.")
    return given.pop() if given else ""
