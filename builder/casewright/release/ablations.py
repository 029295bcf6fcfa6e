"""Variants of a suite's config that show which input a model's score depends on."""

from collections.abc import Collection, Sequence

from casewright.core.case import Case
from casewright.definition.suites import SuiteDefinition

PROMPT = "prompt"


def missing_input_configs(suite: str, roles: Collection[str]) -> dict[str, str]:
    """Name the configs that lack one input, each with the input that it lacks. A prompt alone is never taken away."""
    return {f"{suite.lower()}_no_{role}": role for role in (PROMPT, *roles) if roles}


def swapped_role(suite: SuiteDefinition) -> str | None:
    """Return the role whose sound is swapped: the first that decides the answer, or else the first."""
    return min(suite.roles("audio"), key=lambda role: role not in suite.decides, default=None)


def swapped_config(suite: str, role: str) -> str:
    """Name the config in which each case has a twin's sound."""
    return f"{suite.lower()}_swapped_{role}"


def sound_twin(case: Case, group: Sequence[Case], role: str | None) -> Case | None:
    """Return the twin whose sound a case gets: one with another outcome, and if possible the same other media."""
    if not role or role not in (own := case.inputs.media):
        return None
    at = [twin.id for twin in group].index(case.id)
    others = [
        twin
        for twin in (*group[at:], *group[:at])  # so that in a group of three, each sound is lent once
        if twin.hidden.outcome != case.hidden.outcome and twin.inputs.media.get(role) not in (None, own[role])
    ]
    return max(others, key=lambda twin: twin.inputs.media | {role: own[role]} == own, default=None)
