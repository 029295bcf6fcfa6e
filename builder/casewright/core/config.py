"""The settings in a workspace's casewright.yaml."""

import datetime
import re
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from casewright.core.case import Suite
from casewright.core.licenses import license_id
from casewright.core.model_config import ModelsConfig, Money, Roles
from casewright.core.record import Record

Quality = Literal["draft", "standard", "high"]
Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Renderer = Literal["auto", "scalar", "vector", "cuda"]
MAX_COUNT = 100_000
Count = Annotated[int, Field(ge=1, le=MAX_COUNT)]
Access = Literal["private", "gated", "public"]
TOGETHER, WITHHELD = "together", "withheld"
REPO_PATTERN = r"[A-Za-z0-9_][A-Za-z0-9_.-]*/[A-Za-z0-9_][A-Za-z0-9_.-]*"
_EmptyIfNone = BeforeValidator(lambda names: () if names is None else names)
_Values = Annotated[tuple[str, ...], _EmptyIfNone, BeforeValidator(lambda one: [one] if isinstance(one, str) else one)]


def check_repo_name(name: str) -> str:
    """Check that a name has the form ORG/NAME, and return it."""
    if not re.fullmatch(REPO_PATTERN, name):
        raise ValueError("Write the repository's name as ORG/NAME")
    return name


def parse_answers_place(place: str) -> str:
    """Check where a release's answers are to go, and return `together`, `withheld` or a repository's name."""
    if place.casefold() in (TOGETHER, WITHHELD):
        return place.casefold()
    if not re.fullmatch(REPO_PATTERN, place):
        raise ValueError(f"Write {TOGETHER}, {WITHHELD}, or a repository for them as ORG/NAME")
    return place


def _restore_typed_text(point: object) -> str:
    """Return a list item as it was typed. YAML reads a point such as `Lighting: daylight only` as a mapping."""
    if isinstance(point, dict):
        return ", ".join(f"{key}: {'' if value is None else value}".strip() for key, value in point.items())
    return str(point)


def _levels(written: object) -> object:
    """Read one level, several with commas, or a list of them, in any letter case. None at all means every level."""
    names = written.split(",") if isinstance(written, str) else written or DIFFICULTIES
    return [str(name).strip().casefold() for name in names] if isinstance(names, list | tuple) else names


def _require_url(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>\"`{}\\]+", url):
        raise ValueError("Give an address that starts with https://")
    return url


_Url = Annotated[str, AfterValidator(_require_url)]


class BuildConfig(Record):
    """What to build. A suite is any of taxonomy/suites.yaml, in any letter case."""

    seed: int = Field(ge=0)
    preset: str = "demo"
    suites: tuple[Suite, ...] | None = None
    counts: dict[Suite, Count] = {}
    quotas: dict[Suite, dict[str, Count]] = {}
    where: Annotated[dict[str, _Values], BeforeValidator(lambda axes: {} if axes is None else axes)] = {}
    difficulty: Annotated[tuple[Difficulty, ...], BeforeValidator(_levels), Field(max_length=100)] = DIFFICULTIES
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
    authors: Annotated[tuple[str, ...], _EmptyIfNone] = ()
    contact: str | None = None
    date: datetime.date | None = None
    license: str | None = None
    license_link: _Url | None = None
    repo: Annotated[str, AfterValidator(check_repo_name)] | None = None
    paper: _Url | None = None
    citation: str | None = None
    uses: str | None = None
    limitations: str | None = None
    biases: str | None = None
    personal_information: str | None = None
    social_impact: str | None = None
    synthetic: bool | None = None

    @field_validator("date", mode="before")
    @classmethod
    def _require_whole_date(cls, written: object) -> object:
        if isinstance(written, int | str) and not re.match(r"\d{4}-\d\d-\d\d", str(written)):
            raise ValueError("Give the whole date, as year, month and day, such as 2027-03-15")
        return written

    @field_validator("uses", "limitations", "biases", "personal_information", "social_impact", mode="before")
    @classmethod
    def _as_bullet_list(cls, written: object) -> object:
        return (
            "\n".join(f"- {_restore_typed_text(point)}" for point in written) if isinstance(written, list) else written
        )

    @field_validator("license")
    @classmethod
    def _hub_id(cls, name: str | None) -> str | None:
        if name and not re.fullmatch(r"[a-z0-9.+-]+", name := license_id(name)):
            raise ValueError("Give the licence's id on the Hub, such as cc-by-4.0")
        return name


class ReleaseConfig(Record):
    """What a release holds.

    `answers` is `together`, `withheld`, or the name of a repository of their own. `attributes` are those to publish
    with the answers, beside difficulty.
    """

    answers: Annotated[str, AfterValidator(parse_answers_place)] = TOGETHER
    ablations: bool = False
    attributes: Annotated[tuple[str, ...], _EmptyIfNone] = ()
    named_reviewers: Annotated[tuple[str, ...], _EmptyIfNone] = ()


class AuditConfig(Record):
    """What `casewright audit` does by default. `checks` are run as well as the usual ones."""

    checks: Annotated[tuple[str, ...], _EmptyIfNone] = ()


class RunConfig(Record):
    """How to run. None of it changes a case."""

    workers: int | None = Field(default=None, ge=1, le=1024)
    budget: Money | None = None
    max_failures: Count = 12


class Config(Record):
    """The whole of casewright.yaml. Only `build` is required."""

    build: BuildConfig
    dataset: DatasetConfig = DatasetConfig()
    audit: AuditConfig = AuditConfig()
    release: ReleaseConfig = ReleaseConfig()
    models: ModelsConfig = Roles()
    run: RunConfig = RunConfig()
