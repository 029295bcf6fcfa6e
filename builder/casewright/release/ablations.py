"""Variants of a suite's config that show which input a model's score depends on."""

from collections.abc import Iterable, Sequence

from casewright.core.case import Case

SOUND, PROMPT = "audio", "prompt"


def without(suite: str, roles: Iterable[str]) -> dict[str, str]:
    """Each config's name, and the input that it lacks."""
    return {f"{suite.lower()}_no_{role}": role for role in (PROMPT, *roles)}


def swapped(suite: str) -> str:
    return f"{suite.lower()}_swapped_{SOUND}"


def lender(case: Case, group: Sequence[Case]) -> Case | None:
    """The twin whose sound it gets: one with another outcome, and if possible with all of its other media."""
    if SOUND not in (own := case.inputs.media):
        return None
    at = [twin.id for twin in group].index(case.id)
    others = [
        twin
        for twin in (*group[at:], *group[:at])  # so that in a group of three, each sound is lent once
        if twin.hidden.outcome != case.hidden.outcome and twin.inputs.media.get(SOUND) not in (None, own[SOUND])
    ]
    return max(others, key=lambda twin: twin.inputs.media | {SOUND: own[SOUND]} == own, default=None)
