"""What to do about a shortcut, by its cause."""

from collections.abc import Sequence

from casewright.audit.whole_set.shortcut_features import (
    ALONE,
    ATTRIBUTES,
    METADATA,
    NAMES,
    NUISANCES,
    PROMPT_TEXT,
    ROW_ORDER,
    TAGS,
)

POSITION, FAVOURITES, LENGTH = "option position", "favourite outcomes", "outcome length"
PROMPT_AND_OPTIONS = "prompt and options"
SHUFFLED = (POSITION, ROW_ORDER)  # the causes that are fixed without a change to any case
_BY_PROBE = {
    POSITION: "Shuffle the options, so that each position is right equally often: `casewright audit TABLE --fix OUT` "
    "writes such a copy.",
    FAVOURITES: "Balance the answers: add cases in which the favourite outcomes are wrong, or use their wording in "
    "the wrong options too.",
    LENGTH: "Rewrite the wrong options (the distractors), so that they match the answer in length and detail.",
    PROMPT_AND_OPTIONS: "Common sense or answer priors solve these cases without the media. Rewrite the wrong options "
    "(the distractors), so that each is as plausible for its prompt as the answer, or add twins with the same prompt "
    "and another answer.",
    PROMPT_TEXT: "Use the same wording for cases with different answers: reword the prompts, or add twins with the "
    "same prompt and another answer.",
    METADATA: "Keep this metadata from the models. If a model can tell it from the prompt or the media, also balance "
    "the answers within each of its values. For a column that no model sees, pass --ignore-column.",
    ATTRIBUTES: "No model sees an attribute, but what it stands for, such as a lab's camera, may show in the media. "
    "Balance the answers within each of its values. If it only restates the answer, pass --ignore-column.",
    NAMES: "Give the cases and their files random names.",
    TAGS: "Remove the tags from the media files.",
    ROW_ORDER: "Shuffle the rows.",
}
_BY_INPUT = {
    NUISANCES: "Bring every {role} to one length, loudness, size and format, or vary them alike for every answer.",
    ALONE: "Add twins with the same {role} and another answer. If the {role} is meant to decide the answer, pass "
    "--deciding {role}.",
}


def advice_for(reads: str, cause: str | None, likely_causes: Sequence[str]) -> str:
    """Return the advice for a probe that found a shortcut.

    `cause` is the probe whose advice fits better than its own. `likely_causes` are simpler probes that do as well.
    """
    if cause:
        return f"It mostly predicts the answer's position. {_BY_PROBE[cause]}"
    if likely_causes:
        return f"The probe '{likely_causes[0]}' does about as well, so follow its advice first, and audit again."
    role, _, kind = reads.rpartition(" ")
    return _BY_PROBE.get(reads) or _BY_INPUT[kind].format(role=role)
