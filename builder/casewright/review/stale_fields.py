"""Removes from a case what a reviewer's correction has made untrue. A recorded continuation stays: it did happen."""

from collections.abc import Collection

from casewright.core.case import CORRECTED, Case, Corrected, correction

_PICTURE = "outcome"  # the role of the source's picture of the outcome
_SPAN = ("start", "cut")  # where a clip lies in its recording


def without_old_outcome(case: Case) -> Case:
    """Remove the source's picture, result, proof and checks, which all support the old outcome."""
    return _corrected(case, "outcome", kept=_SPAN)


def without_old_media(case: Case, roles: Collection[str]) -> Case:
    """Remove the picture, the proof and the checks of the media before its crop or cut. The result still holds."""
    result = case.hidden.proof.get("result")
    kept = set(result).difference(_SPAN) if isinstance(result, dict) else set()
    case = _corrected(case, "media", kept)
    cuts_sound = any(file.kind == "audio" for role, file in case.inputs.media.items() if role in roles)
    return _corrected(case, "sound", kept) if cuts_sound else case


def _corrected(case: Case, what: Corrected, kept: Collection[str]) -> Case:
    """Mark a case as corrected. Of its proof, keep the set-up, for new prompts, and the `kept` keys of the result."""
    hidden = case.hidden
    proof = {name: value for name, value in hidden.proof.items() if name == "setup"}
    if isinstance(result := hidden.proof.get("result"), dict):
        proof["result"] = {name: value for name, value in result.items() if name in kept}
    checks = dict.fromkeys((*(check for check in hidden.checks if check.name == CORRECTED), correction(what)))
    reference = {role: file for role, file in hidden.reference.items() if role != _PICTURE}
    return case.replace(hidden=hidden.replace(proof=proof, checks=tuple(checks), reference=reference))
