"""review/policy.yaml."""

from pathlib import Path
from typing import Literal, get_args

from pydantic import Field

from casewright.core.case import Record
from casewright.core.documents import load_yaml

Kind = Literal["person", "model", "scripted"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Policy(Record):
    """It may ask for more than the floor, never for less."""

    rounds: int = Field(default=10, ge=10)
    accepting_reviewers: int = Field(default=2, ge=2)
    verdicts_per_case: int = Field(default=1, ge=1)
    counted_kinds: tuple[Kind, ...] = Field(default=("person",), min_length=1)


def load_policy(root: Path) -> Policy:
    return load_yaml(root / "review" / "policy.yaml", Policy)
