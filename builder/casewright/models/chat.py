"""Asks a vision model questions, checks its replies, and asks for a limited number of repairs."""

import json
import logging
import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from casewright.core.errors import Rejection, one_line
from casewright.core.model_config import ChatRole, ModelSettings
from casewright.media import Blob, Pixels, jpeg
from casewright.models.backends.base import Backend, ChatAnswer, ChatRequest
from casewright.models.backends.openai_endpoint import response_format
from casewright.models.costs import Usage

logger = logging.getLogger(__name__)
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
    """Return a model's remark in a form that a rejection's reason can quote: short, printable, and no refusal."""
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
    """A picture that is attached to a question, with the caption that goes before it."""

    caption: str
    pixels: Pixels


@dataclass(frozen=True)
class Recording:
    """A WAV file that is attached to a question, with the caption that goes before it."""

    caption: str
    sound: Blob


@dataclass(frozen=True)
class VideoAttachment:
    """An MP4 file that is attached to a question, with its caption. The budget counts it as so many `pictures`."""

    caption: str
    video: Blob
    pictures: int


Attachment = Picture | Recording | VideoAttachment


@dataclass(frozen=True, kw_only=True)
class Question(Generic[R]):
    """A question, and the `reply` class that its answer must fit.

    `verify` raises `RepairableError` for a well-formed reply that is wrong, and `repair` words that for the model.
    `variant` separates the cached answers of questions that are otherwise the same.
    """

    text: str
    reply: type[R]
    repair: Callable[[str], str]
    attachments: Sequence[Picture | Recording] = ()
    verify: Callable[[R], object] = lambda _: None
    variant: str = ""


def ask(backend: Backend, role: ChatRole, question: Question[R]) -> R:
    """Ask a question, and return the checked reply. Raises `Rejection` if the model refuses, or no repair works."""
    asked = {"role": "user", "content": _content(question.text, question.attachments)}
    exchange: list[dict[str, str]] = []
    max_repairs = backend.settings.repairs
    for repairs in range(max_repairs + 1):
        answer = backend.answer(_request(role, backend.settings, question, [asked, *exchange], repairs))
        try:
            reply = _parse(answer, question.reply)
            question.verify(reply)
            return reply
        except RepairableError as error:
            last = error
            echo = answer.text.strip()[:_LONGEST_ECHO] or "..."
            exchange = [
                {"role": "assistant", "content": echo},
                {"role": "user", "content": question.repair(error.reason)},
            ]
            logger.debug("%s: reply %d of at most %d fails `%s`", role, repairs + 1, max_repairs + 1, error.check)
    tries = f", in each of {max_repairs + 1} tries" if max_repairs else ""
    remedy = "; raise its max_tokens or max_completion_tokens" if last.check == "cut_off" else ""
    raise Rejection(last.check, f"the {role}'s reply was unusable{tries}: {last.reason}{remedy}")


def ask_once(
    backend: Backend, role: ChatRole, text: str, attachments: Sequence[Attachment], variant: str
) -> ChatAnswer:
    """Ask a question with no schema and no repair, and return whatever the model says."""
    settings, size = backend.settings, len(json.dumps([text, *(each.caption for each in attachments)])) + _FRAMING
    pictures = sum(each.pictures if isinstance(each, VideoAttachment) else 1 for each in attachments)
    max_usage = Usage(size + settings.image_tokens * pictures, settings.token_limit or 0)
    messages = [{"role": "user", "content": _content(text, attachments)}]
    return backend.answer(ChatRequest(role=role, messages=messages, schema=None, variant=variant, max_usage=max_usage))


def _content(text: str, attachments: Sequence[Attachment]) -> list[dict[str, Any]]:
    parts: list[dict[str, Any]] = []
    for each in attachments:
        parts.append({"type": "text", "text": each.caption})
        if isinstance(each, Picture):
            url = f"data:image/jpeg;base64,{b64encode(jpeg(each.pixels, _PICTURE_SIDE)).decode()}"
            parts.append({"type": "image_url", "image_url": {"url": url}})
        elif isinstance(each, VideoAttachment):
            url = f"data:video/mp4;base64,{b64encode(each.video.data).decode()}"
            parts.append({"type": "video_url", "video_url": {"url": url}})
        else:
            sound = {"data": b64encode(each.sound.data).decode(), "format": "wav"}
            parts.append({"type": "input_audio", "input_audio": sound})
    return [*parts, {"type": "text", "text": text}]


def _request(
    role: ChatRole, settings: ModelSettings, question: Question[R], messages: Sequence[dict[str, Any]], repairs: int
) -> ChatRequest:
    schema = _schema(question.reply) if settings.structured else None
    # No tokeniser makes more tokens of a text than it has bytes.
    captions = (each.caption for each in question.attachments)
    texts = [question.text, *captions, *(each["content"] for each in messages[1:])]
    size = len(json.dumps([texts, schema and response_format(schema)])) + _FRAMING * len(messages)
    max_usage = Usage(size + settings.image_tokens * len(question.attachments), settings.token_limit or 0)
    variant = f"{question.variant}/{repairs}"
    return ChatRequest(role=role, messages=messages, schema=schema, variant=variant, max_usage=max_usage)


@cache
def _schema(reply: type[Reply]) -> dict[str, Any]:
    return reply.model_json_schema()


def _parse(answer: ChatAnswer, kind: type[R]) -> R:
    """Find and validate the reply's JSON object.

    Servers that ignore the schema put code fences, prose or their reasoning around it.
    """
    if answer.declined:
        raise Rejection("refusal", "the model declined to answer")
    if answer.cut_off:
        raise RepairableError("cut_off", "it is too long, and was cut off at the token limit")
    text = answer.text.rpartition("</think>")[2]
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
