"""Variants of a suite's config that show which input a model's score depends on."""

from collections.abc import Iterable, Sequence

from casewright.core.case import Case

SOUND, PROMPT = "audio", "prompt"


def missing_input_configs(suite: str, roles: Iterable[str]) -> dict[str, str]:
    """Name the configs that lack one input, each with the input that it lacks."""
    return {f"{suite.lower()}_no_{role}": role for role in (PROMPT, *roles)}


def swapped_config(suite: str) -> str:
    """Name the config in which each case has a twin's sound."""
    return f"{suite.lower()}_swapped_{SOUND}"


def sound_twin(case: Case, group: Sequence[Case]) -> Case | None:
    """Return the twin whose sound a case gets: one with another outcome, and if possible the same other media."""
    if SOUND not in (own := case.inputs.media):
        return None
    at = [twin.id for twin in group].index(case.id)
    others = [
        twin
        for twin in (*group[at:], *group[:at])  # so that in a group of three, each sound is lent once
        if twin.hidden.outcome != case.hidden.outcome and twin.inputs.media.get(SOUND) not in (None, own[SOUND])
    ]
    return max(others, key=lambda twin: twin.inputs.media | {SOUND: own[SOUND]} == own, default=None)
