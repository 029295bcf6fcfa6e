"""The `models` section of casewright.yaml: which model serves each role."""

import re
from typing import Annotated, Literal, Self, get_args
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, JsonValue, field_validator, model_validator

from casewright.core.record import Record

AuthorRole = Literal["planner", "validator", "writer"]
MediaRole = Literal["image", "edit", "sound", "speech", "video"]
ChatRole = AuthorRole | Literal["auditor", "judge", "reasoner", "answerer"]
Role = ChatRole | MediaRole
AUTHOR_ROLES: tuple[AuthorRole, ...] = get_args(AuthorRole)
CHAT_ROLES: tuple[ChatRole, ...] = (*AUTHOR_ROLES, "auditor", "judge", "reasoner", "answerer")
MEDIA_ROLES: tuple[MediaRole, ...] = get_args(MediaRole)
ROLES: tuple[Role, ...] = (*CHAT_ROLES, *MEDIA_ROLES)
Money = Annotated[float, Field(ge=0, le=1e9)]
# Casewright sets these itself, and the budget's worst case depends on some of them.
_RESERVED = {"model", "messages", "prompt", "input", "image", "generator", "stream", "n", "response_format"}
_TOKEN_LIMITS = {"max_tokens", "max_completion_tokens"}


def plain_address(url: str) -> str:
    """Return an HTTP address. Raises `ValueError` if it is malformed, or has a part that could hold a key."""
    parts = urlsplit(url)
    if parts.username or parts.query:
        raise ValueError("Keep keys out of the address, and name their variable in api_key_env")
    if not re.fullmatch(r"https?://(\[[0-9a-f:]+\]|[\w.-]+)(:\d{1,5})?(/\S*)?", url, re.IGNORECASE | re.ASCII):
        raise ValueError("Write an address such as http://localhost:8000/v1")
    return url


class Price(Record):
    """A model's prices.

    `input` and `output` are for a million tokens, `characters` for a million spoken ones, and `call` for a request.
    """

    input: Money | None = None
    output: Money | None = None
    characters: Money | None = None
    call: Money | None = None


class ModelSettings(Record):
    """The settings of one role's model. `backend` names an entry of `BACKENDS`, which checks that it suits the role."""

    model: str = Field(min_length=1)
    backend: str = "openai"
    base_url: str | None = None
    api_key_env: str | None = None
    local: bool = False
    price: Price | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    max_completion_tokens: int | None = Field(default=None, ge=1)
    image_tokens: int = Field(default=8192, ge=1)
    structured: bool = True
    concurrency: int = Field(default=8, ge=1, le=512)
    timeout: float = Field(default=300, gt=0)
    retries: int = Field(default=6, ge=0, le=100)
    repairs: int = Field(default=2, ge=0, le=10)
    options: dict[str, JsonValue] = {}

    @property
    def token_limit(self) -> int | None:
        """The most tokens that a reply may have, under either of its two names."""
        return max(self.max_tokens or 0, self.max_completion_tokens or 0) or None

    @field_validator("base_url")
    @classmethod
    def _address(cls, url: str | None) -> str | None:
        return url if url is None else plain_address(url)

    @field_validator("api_key_env")
    @classmethod
    def _variable_name(cls, name: str | None) -> str | None:
        if name is not None and not (name.isidentifier() and name.isupper()):
            raise ValueError("Give the name of an environment variable, such as OPENAI_API_KEY, and not the key")
        return name

    @field_validator("options")
    @classmethod
    def _no_reserved_options(cls, options: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if taken := _TOKEN_LIMITS.intersection(options):
            raise ValueError(f"Put {min(taken)} beside `model`, not under options")
        if taken := _RESERVED.intersection(options):
            raise ValueError(f"Casewright sets '{min(taken)}' itself. Remove it")
        return options


class GeneratorSettings(ModelSettings):
    """The settings of a model that makes media. Its `backend` must be named."""

    backend: str
    pipeline: str | None = None
    revision: str | None = None
    device: str | None = None
    dtype: Literal["float32", "float16", "bfloat16"] | None = None
    offload: bool = False
    batch: int | None = Field(default=None, ge=1, le=64)
    from_image: bool = True
    fps: int = Field(default=24, ge=1, le=120)


class Roles(Record):
    """The settings of each role's model."""

    planner: ModelSettings | None = None
    validator: ModelSettings | None = None
    writer: ModelSettings | None = None
    auditor: ModelSettings | None = None
    judge: ModelSettings | None = None
    reasoner: ModelSettings | None = None
    answerer: ModelSettings | None = None
    image: GeneratorSettings | None = None
    edit: GeneratorSettings | None = None
    sound: GeneratorSettings | None = None
    speech: GeneratorSettings | None = None
    video: GeneratorSettings | None = None

    def of(self, role: Role) -> ModelSettings | None:
        """Return the settings that apply to a role, which may be those of another. See `key`."""
        service: ModelSettings | None = getattr(self, self.key(role))
        return service

    def key(self, role: Role) -> Role:
        """Name the section that holds a role's settings.

        If they have none of their own, the validator and the writer use the planner's, and `edit` uses those of
        `image`. `Models` allows the latter only if that backend can edit.
        """
        if getattr(self, role):
            return role
        if role == "edit" and self.image:
            return "image"
        return "planner" if role in AUTHOR_ROLES else role

    @model_validator(mode="after")
    def _generators_need_a_planner(self) -> Self:
        if (self.image or self.video) and not self.planner:
            raise ValueError("Add a planner: a vision model must look at what is generated")
        return self


ModelsConfig = Annotated[Roles, BeforeValidator(lambda section: section or {})]
