"""Loads review/policy.yaml: how much review a case needs before it can be released."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from casewright.core.errors import InputError, suggest
from casewright.core.hashing import derive_seed
from casewright.core.record import Record
from casewright.definition.loader import definition_path
from casewright.io.documents import load_yaml

ReviewerKind = Literal["person", "model", "scripted"]
REVIEWER_KINDS: tuple[ReviewerKind, ...] = get_args(ReviewerKind)
FORMAT_1_CRITERIA = ("scene_complexity", "reasoning_richness", "condition_alignment", "prompt_implicitness")
TOP_SCORE = 5
Score = Annotated[int, Field(ge=1, le=TOP_SCORE, strict=True)]
_OrEmpty = BeforeValidator(lambda section: {} if section is None else section)


class RoundPolicy(Record):
    """The settings that can differ from round to round."""

    verdicts_per_case: int = Field(default=1, ge=1)
    double_review: float = Field(default=0, ge=0, le=1)
    blind_first: bool = False
    pass_marks: Annotated[dict[str, Score], _OrEmpty] = {}
    focus: Annotated[str, BeforeValidator(lambda text: text or "")] = Field(default="", max_length=500)


class ReviewPolicy(RoundPolicy):
    """The whole review policy. It may ask for more rounds and reviewers than the defaults, but never for fewer."""

    rounds: int = Field(default=10, ge=10)
    accepting_reviewers: int = Field(default=2, ge=2)
    counted_kinds: tuple[ReviewerKind, ...] = Field(default=("person",), min_length=1)
    adjudicator: Literal["anyone", "outsider"] = "anyone"
    by_round: Annotated[dict[Annotated[int, Field(ge=1)], RoundPolicy], _OrEmpty] = {}

    def for_round(self, round_number: int, criteria: Iterable[str]) -> "RoundRules":
        """Return the policy in force in one round, with the criteria that are scored in it."""
        overrides = self.by_round.get(round_number, RoundPolicy())
        changed = {name: getattr(overrides, name) for name in overrides.model_fields_set}
        return RoundRules.model_validate(dict(self) | changed | {"by_round": {}, "criteria": tuple(criteria)})

    def verdicts_for(self, group: str, round_number: int) -> int:
        """Return how many verdicts a twin group needs in a round.

        Each round draws its own groups for double review, and draws the same ones at every call.
        """
        drawn = derive_seed("double review", round_number, group) < self.double_review * 2**128
        return max(self.verdicts_per_case, 2 if drawn else 1)


class RoundRules(ReviewPolicy):
    """The policy and the criteria of one round, as the review log records them. Logs of format 1 name no criteria."""

    criteria: tuple[str, ...] = FORMAT_1_CRITERIA

    def missed_criteria(self, scores: Mapping[str, int]) -> list[str]:
        """Return the criteria whose scores are below their pass marks."""
        return [name for name, least in self.pass_marks.items() if scores.get(name, least) < least]

    def unscored_criteria(self, scores: Mapping[str, int]) -> list[str]:
        """Return the round's criteria that have no score."""
        return [name for name in self.criteria if name not in scores]


def policy_path(root: Path) -> Path:
    """Return the path of the review/policy.yaml that is in force."""
    return definition_path(root, "review/policy.yaml")


def load_policy(root: Path) -> ReviewPolicy:
    """Load and validate the review policy."""
    return load_yaml(policy_path(root), ReviewPolicy)


def parse_kind(name: str) -> ReviewerKind:
    """Return the kind of reviewer that a user named, or raise `InputError`."""
    for kind in REVIEWER_KINDS:
        if kind == name:
            return kind
    raise InputError(f"Unknown kind of reviewer '{name}'. {suggest(name, REVIEWER_KINDS)}")
