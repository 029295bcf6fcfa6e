"""The checks that every twin group must pass, whichever source made it."""

from collections import Counter
from collections.abc import Sequence

from casewright.core.case import Case, Check


def outcomes_balanced(group: Sequence[Case]) -> Check:
    """Check that the group has at least two outcomes, and the same number of cases for each."""
    counts = Counter(case.hidden.outcome for case in group)
    passed = len(counts) > 1 and len(set(counts.values())) == 1
    return Check(
        name="outcomes_balanced", passed=passed, reason=", ".join(f"{n} x {outcome}" for outcome, n in counts.items())
    )


def inputs_differ(group: Sequence[Case]) -> Check:
    """Check that twins whose text decides do not give a model the same inputs."""
    passed = len({case.inputs.model_dump_json() for case in group}) == len(group)
    reason = "each twin has its own inputs" if passed else "two twins have the same prompt and media"
    return Check(name="inputs_differ", passed=passed, reason=reason)


def evidence_decides(group: Sequence[Case]) -> Check:
    """Check that twins share a prompt and differ in their media, and that no shared file favours an outcome."""

    def verdict(passed: bool, reason: str) -> Check:
        return Check(name="evidence_decides", passed=passed, reason=reason)

    if len({case.inputs.prompt for case in group}) > 1:
        return verdict(False, "the twins' prompts differ")
    if len({tuple(case.inputs.media.values()) for case in group}) < len(group):
        return verdict(False, "two twins have the same media")
    for role in group[0].inputs.media:
        for file in {case.inputs.media[role] for case in group}:
            sharing = [case for case in group if case.inputs.media[role] == file]
            if len(sharing) > 1 and not outcomes_balanced(sharing).passed:
                return verdict(False, f"the {role} alone favours one outcome")
    return verdict(True, "the twins share a prompt, and no file that they share favours an outcome")
