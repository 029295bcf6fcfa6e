"""Converts between an answer and the `plausible_outcomes` that MiniMax-H3-Reason's judge scores.

In AVIR, an output needs to meet any one entry. Elsewhere it must meet them all, and scores 2 less the number unmet.
A score of 1 can still pass, so a wrong outcome has to miss at least two.
"""

from collections.abc import Sequence

from casewright.core.case import Case
from casewright.formats.answer_joining import as_sentences

_OR = " Or: "
_CIRCLED = "A red circle marks this contradiction, and nothing else: {}"
_COMPLETED = "By the last frame this has happened in full, with no other outcome in its place or beside it: {}"
_AVOIDED = "The video does not show this wrong outcome: {}"


def answer_of(suite: str, entries: Sequence[str], stated: str | None = None, alternatives: Sequence[str] = ()) -> str:
    """Return the answer that the entries stand for.

    Casewright's own export has the answer `stated` beside them. It counts for as long as they are not edited.
    """
    if stated and list(entries) in (_entries(suite, stated, alternatives), [_CIRCLED.format(stated)]):
        return stated
    return _any_of(entries) if suite == "AVIR" else as_sentences(entries)


def entries_of(case: Case, imported: Sequence[str] = ()) -> list[str]:
    """Return a case's entries. Several `imported` ones stay as their authors wrote them, unless the answer changed."""
    answer = case.hidden.answer
    is_unchanged = bool(imported) and answer in (as_sentences(imported), _any_of(imported))
    if case.suite != "AVIR":
        is_enough = is_unchanged and len(imported) > 1
        return list(imported) if is_enough else _entries(case.suite, answer, case.hidden.alternatives)
    if is_unchanged:
        return list(imported)
    # A recipe's answer only names the contradiction, which the clip shows with or without a circle.
    was_circled = any(entry.startswith(_CIRCLED.format("")) for entry in imported)
    if was_circled or (case.annotates and case.provenance.recipe not in (None, "given")):
        return [_CIRCLED.format(answer)]
    return _entries(case.suite, answer, ())


def _entries(suite: str, answer: str, alternatives: Sequence[str]) -> list[str]:
    if suite == "AVIR":
        return answer.split(_OR)
    return [answer, _COMPLETED.format(answer), *map(_AVOIDED.format, alternatives)]


def _any_of(entries: Sequence[str]) -> str:
    return _OR.join(entry.strip() for entry in entries)
