"""Questions to a vision model, whose replies are checked here and repaired a bounded number of times."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from casewright.core.errors import Rejection, one_line
from casewright.core.model_config import Chat, Service
from casewright.media import Blob, Pixels, jpeg
from casewright.models.backends.openai import Request
from casewright.models.client import ModelClient
from casewright.models.costs import Usage

_PICTURE_SIDE = 1024
_LONGEST_TEXT, _LONGEST_ECHO = 1000, 8000  # characters
_FRAMING = 200  # tokens; a bound on what a chat template adds to each message
_REFUSAL = re.compile(
    r"\b(i(?:'m| am) (?:\w+ )?sorry|i apologi[sz]e|as an ai\b|i(?:'m| am) (?:unable|not able) to"
    r"|i (?:can ?not|can't|won't|will not|must decline to) "
    r"(?:help|assist|comply|provide|fulfil|create|generate|write|do th))"
    r"|^sorry\b|抱歉",
    re.IGNORECASE,
)


class RepairableError(Rejection):
    """A fault in a reply that the model is told about, and may repair."""


def _refuses(text: str) -> bool:
    return bool(_REFUSAL.search(text.replace("’", "'")))


def _usable(text: str) -> str:
    text = " ".join(text.split())
    if _refuses(text):
        raise Rejection("refusal", "the model declined to answer")
    if not any(map(str.isalpha, text)) or len(text) > _LONGEST_TEXT or not text.isprintable():
        raise ValueError(f"must be plain words, in at most {_LONGEST_TEXT} characters")
    return text


def quotable(notes: object) -> str:
    """A model's remark, as far as it may stand in the reason for a rejection."""
    text = "".join(filter(str.isprintable, " ".join(str(notes or "").split())))
    return "" if _refuses(text) else one_line(text, 300)


Text = Annotated[str, AfterValidator(_usable)]


class Reply(BaseModel):
    """The base class of a model's structured reply.

    Strict JSON schemas allow no defaults and no other keys. Other keys in a reply are ignored all the same.
    A subclass's schema is sent with each request, and so is part of the cache key. That includes its docstring and its
    `title`, which defaults to the class's name. Changing either makes users pay for their cached answers again.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, json_schema_extra={"additionalProperties": False})


R = TypeVar("R", bound=Reply)


@dataclass(frozen=True, eq=False)
class Picture:
    caption: str
    pixels: Pixels


@dataclass(frozen=True)
class Recording:
    """`sound` is a WAV file."""

    caption: str
    sound: Blob


@dataclass(frozen=True)
class Question(Generic[R]):
    """`verify` raises `RepairableError` for a well-formed reply that is wrong. `repair` words that for the model."""

    text: str
    reply: type[R]
    repair: Callable[[str], str]
    exhibits: Sequence[Picture | Recording] = ()
    verify: Callable[[R], object] = lambda _: None
    variant: str = ""
    local_only: bool = False


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    """Gemini sends no message where its filter steps in."""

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


def ask(door: ModelClient, role: Chat, service: Service, question: Question[R]) -> R:
    """Raises `Rejection` if the model refuses, or its last repair is still flawed."""
    asked = {"role": "user", "content": _content(question)}
    exchange: list[dict[str, str]] = []
    for repairs in range(service.repairs + 1):
        request = _request(service, question, [asked, *exchange], repairs)
        choice = _Completion.model_validate_json(door.send(role, service, request)).choices[0]
        try:
            reply = _parse(choice, question.reply)
            question.verify(reply)
            return reply
        except RepairableError as flaw:
            last = flaw
            echo = choice.content.strip()[:_LONGEST_ECHO] or "..."
            exchange = [
                {"role": "assistant", "content": echo},
                {"role": "user", "content": question.repair(flaw.reason)},
            ]
    tries = f", in each of {service.repairs + 1} tries" if service.repairs else ""
    remedy = "; raise its max_tokens or max_completion_tokens" if last.check == "cut_off" else ""
    raise Rejection(last.check, f"the {role}'s reply was unusable{tries}: {last.reason}{remedy}")


def _content(question: Question[R]) -> list[dict[str, Any]]:
    parts: list[dict[str, Any]] = []
    for each in question.exhibits:
        parts.append({"type": "text", "text": each.caption})
        if isinstance(each, Picture):
            url = f"data:image/jpeg;base64,{b64encode(jpeg(each.pixels, _PICTURE_SIDE)).decode()}"
            parts.append({"type": "image_url", "image_url": {"url": url}})
        else:
            sound = {"data": b64encode(each.sound.data).decode(), "format": "wav"}
            parts.append({"type": "input_audio", "input_audio": sound})
    return [*parts, {"type": "text", "text": question.text}]


def _request(service: Service, question: Question[R], messages: Sequence[dict[str, Any]], repairs: int) -> Request:
    """Only what the user configured is sent: reasoning models refuse many of the usual settings."""
    body: dict[str, Any] = {"model": service.model, "messages": messages, **service.options}
    body |= service.model_dump(include={"max_tokens", "max_completion_tokens"}, exclude_none=True)
    if service.structured:
        form = _schema(question.reply)
        schema = {"name": form["title"], "strict": True, "schema": form}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    # No tokeniser makes more tokens of a text than it has bytes.
    texts = [question.text, *(each.caption for each in question.exhibits), *(each["content"] for each in messages[1:])]
    size = len(json.dumps([texts, body.get("response_format")])) + _FRAMING * len(messages)
    worst = Usage(size + service.image_tokens * len(question.exhibits), service.token_limit or 0)
    return Request("/chat/completions", body, worst, _usage, f"{question.variant}/{repairs}", question.local_only)


@cache
def _schema(reply: type[Reply]) -> dict[str, Any]:
    return reply.model_json_schema()


def _usage(answer: bytes) -> Usage | None:
    try:
        completion = _Completion.model_validate_json(answer)
    except ValidationError:
        raise ValueError("a reply with no choices") from None
    choice = completion.choices[0]
    if choice.finish_reason == "error" or not (choice.message or choice.finish_reason):
        raise ValueError("a reply that broke off")
    return completion.usage.billed() if completion.usage else None


def _parse(choice: _Choice, kind: type[R]) -> R:
    """Servers that ignore the schema put fences, prose or their reasoning around the object."""
    if choice.declined:
        raise Rejection("refusal", "the model declined to answer")
    if choice.finish_reason == "length":
        raise RepairableError("cut_off", "it is too long, and was cut off at the token limit")
    text = choice.content.rpartition("</think>")[2]
    try:
        start = text.index("{")
        _, end = json.JSONDecoder().raw_decode(text, start)
    except (ValueError, RecursionError):
        if _refuses(text):
            raise Rejection("refusal", "the model declined to answer") from None
        raise RepairableError("reply_format", "it holds no whole JSON object") from None
    try:
        return kind.model_validate_json(text[start:end])
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:5])
        raise RepairableError("reply_format", "; ".join(faults).replace("Value error, ", "")) from None
