"""casewright.yaml."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator

from casewright.core.case import SUITE_SPELLINGS, Record, Suite
from casewright.core.services import ModelsConfig, Money, Roles

Quality = Literal["draft", "standard", "high"]
Renderer = Literal["auto", "scalar", "vector", "cuda"]
MAX_COUNT = 100_000
Count = Annotated[int, Field(ge=1, le=MAX_COUNT)]
SuiteName = Annotated[Suite, BeforeValidator(lambda name: SUITE_SPELLINGS.get(str(name).casefold(), name))]


class BuildConfig(Record):
    """What to build."""

    seed: int = Field(ge=0)
    preset: str = "demo"
    suites: tuple[SuiteName, ...] | None = None
    counts: dict[SuiteName, Count] = {}
    quotas: dict[SuiteName, dict[str, Count]] = {}
    spares: int = Field(default=0, ge=0, le=MAX_COUNT)
    quality: Quality = "standard"
    renderer: Renderer = "auto"
    sources: tuple[str, ...] = ("sim",)
    speech: bool = False
    max_attempts: Count = 30


class DatasetConfig(Record):
    """What only the authors can state on the dataset card."""

    title: str | None = None
    description: str | None = None
    authors: tuple[str, ...] = ()
    license: str | None = None

    @field_validator("license")
    @classmethod
    def _hub_id(cls, name: str | None) -> str | None:
        if name and not re.fullmatch(r"[A-Za-z0-9.+-]+", name):
            raise ValueError("Give the licence's id on the Hub, such as cc-by-4.0")
        return name


class RunConfig(Record):
    """How to run. None of it changes a case."""

    workers: int | None = Field(default=None, ge=1, le=1024)
    budget: Money | None = None
    max_failures: Count = 12


class Config(Record):
    build: BuildConfig
    dataset: DatasetConfig = DatasetConfig()
    models: ModelsConfig = Roles()
    run: RunConfig = RunConfig()
