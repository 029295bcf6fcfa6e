"""Which checks an audit runs, and what its report says of the tiers."""

from collections.abc import Collection, Sequence
from typing import Final

from casewright.audit.leaks.checker import WORD_CHECKS
from casewright.audit.leaks.word_relations import PARAPHRASE
from casewright.audit.report import Tier
from casewright.core.errors import InputError, suggest
from casewright.models import entailment
from casewright.models.encoder import ENCODER
from casewright.workspace.records.audit import DEFAULT_TIER

ENTAILMENT, BLIND, SUFFICIENCY = "entailment", "blind", "sufficiency"
SIDE_CHANNELS, SHORTCUTS, DUPLICATES = "side_channels", "shortcuts", "duplicates"
MODEL_CHECKS: Final = (BLIND, SUFFICIENCY)
CHECKS: Final = (*WORD_CHECKS, ENTAILMENT, *MODEL_CHECKS, SIDE_CHANNELS, SHORTCUTS, DUPLICATES)


def select(only: Sequence[str], skip: Sequence[str], entail: bool, model: str | None) -> list[str]:
    """Nothing that was asked for is left out in silence."""
    named, skipped = _named(only), _named(skip)
    chosen = (named or set(CHECKS) - {ENTAILMENT, *MODEL_CHECKS}) | ({ENTAILMENT} if entail else set())
    chosen = (chosen | (set(MODEL_CHECKS) if model and not named else set())) - skipped
    if model is not None and not model.strip():
        raise InputError("--model is empty. Give the name of a model.")
    if not model and (needing := chosen.intersection(MODEL_CHECKS)):
        raise InputError(f"The {min(needing)} check needs a language model. Name one with --model.")
    if model and chosen.isdisjoint(MODEL_CHECKS):
        raise InputError("--model is for the blind and sufficiency checks, and neither would run. Choose one of them.")
    if not chosen:
        raise InputError("No check is left to run. Skip fewer.")
    return [name for name in CHECKS if name in chosen]


def tiers(checks: Collection[str], model: str | None) -> tuple[Tier, ...]:
    words, asked = any(name in checks for name in WORD_CHECKS), [name for name in MODEL_CHECKS if name in checks]
    lists = f"word lists and {ENCODER}" if PARAPHRASE in checks else "word lists"
    to_entail = "add --entailment" if entailment.installed() else "install the `local` extra, and add --entailment"
    return (
        Tier(name=DEFAULT_TIER, ran=words, detail=lists if words else "none of its checks was chosen"),
        Tier(
            name=ENTAILMENT, ran=ENTAILMENT in checks, detail=entailment.ENTAILER if ENTAILMENT in checks else to_entail
        ),
        Tier(
            name="model", ran=bool(asked), detail=f"{model}, for {' and '.join(asked)}" if asked else "add --model NAME"
        ),
    )


def _named(names: Sequence[str]) -> set[str]:
    found = {name.strip().casefold().replace("-", "_") for name in names}
    if unknown := found - set(CHECKS):
        raise InputError(f"Unknown check '{min(unknown)}'. {suggest(min(unknown), CHECKS)}")
    return found
