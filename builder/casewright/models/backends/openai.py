"""The `openai` backend: chat, pictures and speech from OpenAI-compatible services."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from PIL import Image
from pydantic import BaseModel, Field, ValidationError

from casewright.core.errors import InputError
from casewright.core.model_config import CHAT_ROLES, ModelSettings, Role
from casewright.media import Pixels, decode_image
from casewright.media.sound import Sound, decode_sound
from casewright.models.backends import BACKENDS
from casewright.models.backends.base import (
    Backend,
    BackendContext,
    BackendStatus,
    ChatAnswer,
    ChatRequest,
    MediaRequest,
)
from casewright.models.backends.openai_endpoint import Endpoint, HttpRequest, missing_key, response_format
from casewright.models.costs import Usage


@BACKENDS.register("openai")
class OpenAIBackend(Backend):
    """An OpenAI-compatible service. The model client caches, throttles and retries its requests."""

    roles = (*CHAT_ROLES, "image", "edit", "speech")
    image_model_edits = True
    is_metered = True  # even a local service can have a price

    def __init__(self, section: Role, settings: ModelSettings, context: BackendContext) -> None:
        if settings.local and not settings.base_url:
            raise InputError(
                f"models.{section} in casewright.yaml: `local: true` needs a base_url, so that the environment cannot "
                "send its media elsewhere."
            )
        super().__init__(section, settings, context)

    @property
    def is_local(self) -> bool:
        return self.settings.local

    @property
    def concurrency(self) -> int:
        return self.settings.concurrency

    def problems(self) -> Iterator[str]:
        if variable := missing_key(self.settings):
            yield f"needs a key. Set the environment variable {variable}."

    def status(self) -> BackendStatus:
        with closing(Endpoint(self.section, self.section, self.settings)) as endpoint:
            if refusal := endpoint.ping():
                detail = f"{endpoint.name} forbids its list of models ({refusal}), and may forbid other requests too"
                return BackendStatus(detail, warning=True)
        return BackendStatus(f"{endpoint.name} answers")

    def answer(self, request: ChatRequest) -> ChatAnswer:
        """Send only the settings that the user gave, since reasoning models refuse many of the usual ones."""
        settings = self.settings
        body: dict[str, Any] = {"model": settings.model, "messages": request.messages, **settings.options}
        body |= settings.model_dump(include={"max_tokens", "max_completion_tokens"}, exclude_none=True)
        if request.schema:
            body["response_format"] = response_format(request.schema)
        post = HttpRequest(
            path="/chat/completions", body=body, max_usage=request.max_usage, read=_usage, variant=request.variant
        )
        choice = _Completion.model_validate_json(self.context.client.send(request.role, settings, post)).choices[0]
        return ChatAnswer(choice.content, declined=choice.declined, cut_off=choice.finish_reason == "length")

    def picture(self, request: MediaRequest) -> Pixels:
        """Ask for a picture. The API takes no seed, so the seed goes in the cache key, which makes builds repeat."""

        def read(answer: bytes) -> None:
            _pixels(answer)

        post = HttpRequest(
            path="/images/edits" if request.source else "/images/generations",
            body={"model": self.settings.model, "prompt": request.prompt, **self.settings.options},
            max_usage=Usage(),
            read=read,
            variant=str(request.seed),
            files={"image": request.source} if request.source else {},
        )
        return _pixels(self.context.client.send(request.role, self.settings, post))

    def sound(self, request: MediaRequest) -> Sound:
        def read(answer: bytes) -> None:
            decode_sound(answer)

        body = {"model": self.settings.model, "input": request.prompt, "voice": "alloy", "response_format": "wav"}
        post = HttpRequest(
            path="/audio/speech",
            body=body | self.settings.options,
            max_usage=Usage(characters=len(request.prompt)),
            read=read,
            variant=str(request.seed),
        )
        return decode_sound(self.context.client.send(request.role, self.settings, post))


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    """One choice of a chat completion. Gemini sends no message if its content filter blocks the reply."""

    message: _Message | None = None
    finish_reason: str | None = None

    @property
    def content(self) -> str:
        return (self.message and self.message.content) or ""

    @property
    def declined(self) -> bool:
        return bool(self.message and self.message.refusal) or (self.finish_reason or "").startswith("content_filter")


class _Details(BaseModel):
    reasoning_tokens: int | None = None


class _Tokens(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    completion_tokens_details: _Details | None = None

    def billed(self) -> Usage | None:
        """Count thinking as output. Some services, Gemini among them, leave it out of `completion_tokens`."""
        prompt, stated, total = self.prompt_tokens or 0, self.completion_tokens, self.total_tokens or 0
        if prompt <= 0 or (stated is None and total < prompt):
            return None
        output = max(stated or 0, 0)
        thinking = (self.completion_tokens_details and self.completion_tokens_details.reasoning_tokens) or 0
        return Usage(prompt, max(output + thinking if thinking > output else output, total - prompt))


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Tokens | None = None


class _Image(BaseModel):
    b64_json: str


class _Images(BaseModel):
    data: list[_Image] = Field(min_length=1)


def _usage(answer: bytes) -> Usage | None:
    """Check a chat completion, and return its billed tokens if it states them."""
    try:
        completion = _Completion.model_validate_json(answer)
    except ValidationError:
        raise ValueError("a reply with no choices") from None
    choice = completion.choices[0]
    if choice.finish_reason == "error" or not (choice.message or choice.finish_reason):
        raise ValueError("a reply that broke off")
    return completion.usage.billed() if completion.usage else None


def _pixels(answer: bytes) -> Pixels:
    try:
        return decode_image(b64decode(_Images.model_validate_json(answer).data[0].b64_json))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise ValueError("a reply with no picture in base64") from None
